"""Steps that some other program took, as a run that can be played."""

from functools import cached_property

import numpy as np

from core.arrays import Array, Indices
from core.descent.gradient_descent import Move
from core.descent.runs.base import DENSE_STEPS, DIVERGED_AT, DRAWABLE, Ending, Run, Status, Track, spacing
from core.descent.settings import RunSettings
from core.model.objective import Objective


class RecordedRun(Run):
    @np.errstate(all="ignore")
    def __init__(self, objective: Objective, settings: RunSettings, steps: Indices, thetas: Array) -> None:
        """The steps rise from 0, and some may be missing."""
        super().__init__(objective, settings)
        costs = objective.cost(thetas)
        drawable = np.logical_and.accumulate(costs < DRAWABLE)
        self._steps, self._thetas, self._costs = steps[drawable], thetas[drawable], costs[drawable]
        self._overflows, self.limit = not drawable.all(), int(self._steps[-1])

    @cached_property
    def ending(self) -> Ending:
        wild = self._steps[self._costs > DIVERGED_AT * max(self._costs[0], self.objective.usual_cost)]
        if wild.size or self._overflows:
            return Ending(Status.DIVERGED, int(wild.min(initial=self.limit)))
        return Ending(None, self.limit)

    @cached_property
    def track(self) -> Track:
        sampled = (self._steps % spacing(self._steps) == 0) | (len(self._steps) <= 4 * DENSE_STEPS)
        kept = (sampled & (self._steps < self.end)) | (self._steps == self.end)
        costs = self._costs[kept]
        return Track(self._steps[kept], self._thetas[kept], costs, costs, costs)

    def _row(self, step: int) -> int:
        return int(self._steps.searchsorted(step, side="right")) - 1

    def known(self, step: int) -> int:
        return int(self._steps[self._row(min(step, self.last))])

    def state(self, step: int) -> Array:
        return np.asarray(self._thetas[self._row(step)])

    def move(self, step: int) -> Move:
        change = self.state(step + 1) - self.state(step)
        return Move(change, -change / self.settings.alpha)
