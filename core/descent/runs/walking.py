"""Runs that must take every step. They fill in a slice at a time and keep a bounded set of checkpoints."""

from functools import cache

import numpy as np

from core.arrays import Array, Indices
from core.descent.runs.base import DENSE_STEPS, Ending, Run, Status, Track, spacing
from core.descent.runs.verdict import Verdict
from core.descent.settings import RunSettings
from core.model.objective import Objective

_CHECKPOINTS = 4096


@cache
def _keep_pages_in_the_process() -> None:
    """Until glibc has freed a block this large, it hands each slice's arrays back to the system.

    Fetching their pages again takes longer than the steps.
    """
    np.empty(2**20)


class WalkingRun(Run):
    @np.errstate(all="ignore")
    def __init__(self, objective: Objective, settings: RunSettings) -> None:
        super().__init__(objective, settings)
        _keep_pages_in_the_process()
        self.limit = self.stepper.limit
        self.reached = 0
        self._widest = 1  # the gap between late checkpoints, doubled whenever there are too many
        self._states = self.stepper.first_state(self.start)[None]
        costs = objective.cost(self.start[None])
        self._kept = Track(np.zeros(1, dtype=np.int64), self.start[None], costs, costs, costs)
        self._verdict = Verdict(self.stepper)
        self._replayed = (0, self._states)  # the steps last looked at, so that playing does not redo them

    @property
    def ending(self) -> Ending:
        return self._verdict.ending or Ending(None, min(self.reached, self.stepper.horizon))

    def has_work(self, step: int = 0) -> bool:
        wanted = max(step + 1, self.settings.steps or 0, 0 if self._verdict.ending else self.stepper.horizon)
        return self.reached < min(wanted, self.limit) and not self._verdict.lost

    @np.errstate(all="ignore")
    def work(self) -> None:
        count = min(self.stepper.stride, max(self.reached, 16))  # the first steps arrive soonest
        states = self.stepper.advance(self._states[-1], self.reached, count)
        steps = np.arange(self.reached + 1, self.reached + count + 1)
        thetas = states[:, : len(self.start)]
        costs = self.objective.cost(thetas)
        self._verdict.read(steps, thetas, costs)
        self.reached += count
        self._keep(Track(steps, thetas, costs, costs, costs), states)

    def _keep(self, new: Track, states: Array) -> None:
        if len(self._states) > _CHECKPOINTS:
            self._widest *= 2
        new, states = self._thinned(new, states)
        joined = Track._make(np.concatenate(parts) for parts in zip(self._kept, new, strict=True))
        self._kept, self._states = self._thinned(joined, np.concatenate([self._states, states]))

    def _thinned(self, track: Track, states: Array) -> tuple[Track, Array]:
        steps: Indices = track.steps
        gap = (
            self._widest
            if steps[0] > 64 * self._widest + DENSE_STEPS
            else np.minimum(spacing(steps), self._widest)
        )
        keep = (steps & (gap - 1)) == 0
        keep[-1] = True
        places = np.flatnonzero(keep)
        since = np.append(0, places[:-1] + 1)
        low, high = np.minimum.reduceat(track.low, since), np.maximum.reduceat(track.high, since)
        states = states[places]
        return Track(steps[places], states[:, : len(self.start)], track.costs[places], low, high), states

    @property
    def track(self) -> Track:
        shown = int(np.searchsorted(self._kept.steps, self.end, side="right"))
        return Track._make(part[:shown] for part in self._kept)

    @np.errstate(all="ignore")
    def state(self, step: int) -> Array:
        while self.reached < step and not self._verdict.lost:
            self.work()
        if step > self.reached:
            return np.full(self._states.shape[1], np.nan)
        place = int(np.searchsorted(self._kept.steps, step, side="right")) - 1
        first, states = self._replayed
        if not self._kept.steps[place] < first + len(states) or first > step:
            first, states = int(self._kept.steps[place]), self._states[place : place + 1]
        while first + len(states) <= step:
            first += len(states) - 1
            count = min(step + 1 - first, self.stepper.stride)
            states = np.vstack([states[-1], self.stepper.advance(states[-1], first, count)])
        self._replayed = (first, states)
        return np.asarray(states[step - first])

    @np.errstate(all="ignore")
    def status(self, step: int) -> Status:
        return self._verdict.status(step, self.theta(step)) or self._under_way(step)
