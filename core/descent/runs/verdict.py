"""Decides from the steps themselves how a run ends, where no formula can."""

import numpy as np

from core.arrays import Array, Indices, Mask
from core.descent.runs.base import DIVERGED_AT, DRAWABLE, Ending, Status
from core.descent.runs.stepper import Stepper
from core.descent.settings import MAX_STEPS

_HOVERS_AFTER = 20  # passes
_BOUNCES_AFTER = 400  # steps
_SWINGS_SHOW_IN = 2048  # steps, for a rule that never rests


def _coarse(values: Array) -> Array:
    """Ten digits, so that rounding noise does not count as getting closer."""
    mantissa, exponent = np.frexp(values)
    return np.asarray(np.ldexp(np.round(mantissa * 2.0**34), exponent - 34))


class Verdict:
    def __init__(self, stepper: Stepper) -> None:
        objective, settings = stepper.objective, stepper.settings
        self.objective, self.horizon = objective, stepper.horizon
        self.steps_per_pass = stepper.steps_per_pass
        self.by_rows = stepper.steps_per_pass > 1
        start = np.array(settings.start, dtype=float)
        first = float(objective.cost(start))
        self.arrival = Status.STATIONARY if objective.optimum is None else Status.CONVERGED
        # An adaptive rule's steps are bounded by α, so a large J is no sign that it will grow for ever.
        bounded = settings.optimizer.adaptive
        self.ceiling = (
            DRAWABLE if bounded else min(DIVERGED_AT * max(abs(first), objective.usual_cost), DRAWABLE)
        )
        self.lost = not abs(first) < DRAWABLE  # overflowed, or in a hole
        self.ending = Ending(Status.DIVERGED, 0) if self.lost else None
        self.settled_from = 0 if objective.settled(start) else 1
        self.best, self.best_pass = np.inf, 0
        self.stalls: list[int] = []  # the steps at which it stops, then resumes, getting closer
        self.latest = 0
        # How long a stretch of steps need ever be watched, and the worst J in each stretch.
        restless = settings.optimizer.never_rests and not settings.decay
        self.patience = _SWINGS_SHOW_IN if restless else MAX_STEPS
        self.peaks = np.full(8192 if restless else 64, -np.inf)
        self.latest_thetas = start[None]

    def read(self, steps: Indices, thetas: Array, costs: Array) -> None:
        self.latest = int(steps[-1])
        wild = np.flatnonzero(~(np.abs(costs) <= self.ceiling))
        if wild.size and not self.ending:
            drawable = abs(costs[wild[0]]) < DRAWABLE and np.abs(thetas[wild[0]]).max() < DRAWABLE
            self.ending = Ending(Status.DIVERGED, int(steps[wild[0]]) - (0 if drawable else 1))
        self.lost = not np.isfinite(thetas[-1]).all()

        if not self.objective.settled(thetas[-1]):
            self.settled_from = self.latest + 1
        elif (unsettled := np.flatnonzero(~self.objective.settled(thetas))).size:
            self.settled_from = int(steps[unsettled[-1]]) + 1
        self._watch_progress(steps, thetas)
        if self.ending:
            return
        if self._stays_settled:
            self.ending = Ending(self.arrival, self.settled_from)
        elif self.stalls and self.settled_from > self.latest:
            self.ending = Ending(self._stalled, self.stalls[0])

    @property
    def _stays_settled(self) -> bool:
        watched = max(min(self.settled_from // 2, 4 * self.patience), 200, 2 * self.steps_per_pass)
        waited = self.latest >= self.settled_from + watched
        return waited or self.settled_from <= self.horizon <= self.latest

    @property
    def _stalled(self) -> Status:
        return Status.HOVERING if self.by_rows else Status.BOUNCING

    def _watch_progress(self, steps: Indices, thetas: Array) -> None:
        """By rows: the later half of the passes beat nothing. Else: the last three quarters of the steps."""
        ends = slice(int(-steps[0] % self.steps_per_pass), None, self.steps_per_pass)
        passes = steps[ends] // self.steps_per_pass
        if not passes.size:
            return
        scores = _coarse(self.objective.excess(thetas[ends]))
        best = np.minimum.accumulate(np.append(self.best, scores))
        best_pass = np.maximum.accumulate(np.where(scores < best[:-1], passes, self.best_pass))
        self.best, self.best_pass = best[-1], int(best_pass[-1])
        if self.by_rows:
            stalled = (passes >= _HOVERS_AFTER) & (2 * best_pass <= passes)
        else:
            stalled = (passes >= _BOUNCES_AFTER) & (
                passes - best_pass >= np.minimum(3 * best_pass, self.patience)
            )
            swings = self._swings_undamped(steps, thetas, scores)
            if not self.stalls:
                stalled &= swings
        turns = np.flatnonzero(np.diff(np.append(len(self.stalls) % 2 == 1, stalled)))
        self.stalls += [int(step) for step in steps[ends][turns]]

    def _swings_undamped(self, steps: Indices, thetas: Array, scores: Array) -> Mask:
        """A lucky early J can stand for long while momentum's swings die down, and that is no bouncing."""
        stretches = (
            np.frexp(np.minimum(steps, self.patience))[1] + steps // self.patience
        )  # each twice the last
        np.maximum.at(self.peaks, stretches, scores)
        self.latest_thetas = np.vstack([self.latest_thetas[-2:], thetas])
        changes = np.diff(self.latest_thetas, axis=0)
        undamped = self.peaks[stretches - 1] - self.best >= 0.97 * (self.peaks[stretches - 2] - self.best)
        return np.asarray(undamped & (changes[1:] * changes[:-1] < 0).any())

    def status(self, step: int, theta: Array) -> Status | None:
        """The final status, if one holds at this step."""
        diverged = self.ending and self.ending.status is Status.DIVERGED
        if (
            self.ending
            and diverged
            and (step <= self.ending.step or not abs(self.objective.cost(theta)) <= self.ceiling)
        ):
            return Status.DIVERGED
        if self.ending and self.ending.status is self.arrival:
            # Long after arriving, an adaptive rule can kick θ out again.
            if step >= self.ending.step and self.objective.settled(theta):
                return self.arrival
        elif self._stays_settled and step >= self.settled_from:
            return self.arrival
        return self._stalled if sum(turn <= step for turn in self.stalls) % 2 else None
