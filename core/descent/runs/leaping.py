"""A fast path for `descend` on a least-squares J: any step is reached at once.

There the update is s := s + Ns for one matrix N, and two updates are 2N + N². Working with N and not with
I + N keeps a change of one part in 10¹⁸, which 1 − αλ would round away.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from core.arrays import Array, Indices, Mask
from core.descent.gradient_descent import Move
from core.descent.runs.base import DENSE_STEPS, DIVERGED_AT, DRAWABLE, Ending, Run, Status, Track
from core.descent.settings import MAX_STEPS, RunSettings
from core.model.least_squares import LeastSquares

_AT_THE_LIMIT = 1e-11
_BOUNCES_SHOWN = 40
_DOUBLINGS = MAX_STEPS.bit_length()
# Neighbouring pairs, so that a zigzag shows both of its sides.
_SPARSE = np.concatenate([np.arange(32, 64) << shift for shift in range(4, _DOUBLINGS - 5)])
_SAMPLES = np.concatenate([np.arange(DENSE_STEPS), np.stack([_SPARSE, _SPARSE + 1], axis=1).ravel()])


class _Leap(NamedTuple):
    matrix: Array
    whole: bool  # I + N itself: once little of the gap is left, N would round that little away


def _valley_floor(bowl: LeastSquares, size: int) -> tuple[Array, Mask]:
    """Coordinates s − sE in which each flat direction is one idle entry, like the final 1.

    N is then exactly zero there; a rounding error in its place would grow over 10¹⁵ steps.
    """
    shear, idle = np.zeros((size, size)), np.zeros(size, dtype=bool)
    shear[bowl.spare, : len(bowl.optimum)] = bowl.valleys
    shear[:, bowl.spare] = 0
    idle[[*bowl.spare, -1]] = True
    return shear, idle


class LeapingRun(Run):
    objective: LeastSquares
    leaps = True

    @np.errstate(all="ignore")
    def __init__(self, objective: LeastSquares, settings: RunSettings) -> None:
        super().__init__(objective, settings)
        zones = settings.optimizer.zones
        self._over_limit = settings.alpha / zones(objective, settings.beta).limit - 1 if zones else -1.0
        self._resting = not objective.misfit(self.start).any()
        # Measuring from the optimum makes a run end exactly on it, unless it is too far off for any run.
        self._origin = objective.optimum if objective.condition < 1e15 else np.zeros_like(self.start)
        self._shear, self._idle = _valley_floor(objective, len(self.stepper.first_state(self.start)) + 1)
        self._doublings = self._doubled(self._one_step())
        self._still_after = min(1 << len(self._doublings) - 1, MAX_STEPS)
        self._recent: dict[int, Array] = {}

    def _one_step(self) -> Array:
        """N, by applying the rule to each basis vector of (θ − origin, memory, 1)."""
        basis = np.eye(len(self._idle))
        states, slope_at_origin = basis[:, :-1], basis[:, -1:] * self.objective.gradient(self._origin)
        move = self.stepper.move(states, 0, lambda theta: theta @ self.objective.hessian + slope_at_origin)
        remembered = [new - old for new, old in zip(move.memory, self.stepper.memory(states), strict=True)]
        leap = np.hstack([move.change, *remembered, np.zeros((len(basis), 1))])
        leap[:-1][self._idle[:-1]] = 0
        return np.asarray(leap - leap @ self._shear)

    def _doubled(self, leap: Array) -> list[_Leap]:
        """For 1, 2, 4, … steps, until nothing but rounding would change."""
        leaps, unit = [_Leap(leap, False)], np.eye(len(leap))
        moving = np.ix_(~self._idle, ~self._idle)
        far = np.abs(self.start).max() / (np.abs(self.objective.optimum).max() or 1.0)
        while len(leaps) <= _DOUBLINGS:
            last, whole = leaps[-1]
            kept = last if whole else unit + last
            left = np.abs(kept[moving]).max(initial=0)
            whole = bool(left < 1e-3)
            leaps.append(_Leap(kept @ kept if whole else 2 * last + last @ last, whole))
            if not 1e-10 < left * max(far, 1.0) ** 0.5 < np.inf:
                break
        return leaps

    @np.errstate(all="ignore")
    def states(self, steps: Indices, starts: Array) -> Array:
        """One state for each step, from one start or from a start each."""
        steps = np.minimum(steps, self._still_after)
        first = self.stepper.first_state(starts)
        origin = self.stepper.first_state(self._origin)
        state = np.ones((len(steps), len(origin) + 1))
        state[:, :-1] = first - origin
        state -= state @ self._shear
        moved = np.zeros_like(state)
        bits, in_all = int(np.bitwise_or.reduce(steps)), int(np.bitwise_and.reduce(steps))
        for bit, (matrix, whole) in enumerate(self._doublings):
            if bits >> bit & 1:
                chosen = slice(None) if in_all >> bit & 1 else np.flatnonzero(steps & 1 << bit != 0)
                before = state[chosen]
                product = before @ matrix
                moved[chosen] += np.inf if whole else product
                state[chosen] = product if whole else before + product
        if not self.objective.unique:
            state, moved = state + state @ self._shear, moved + moved @ self._shear
        # Add the smaller of the two, so that neither the first steps nor the last lose digits.
        state, moved = state[:, :-1], moved[:, :-1]
        return np.where(np.abs(moved) < np.abs(state), first + moved, origin + state)

    def state(self, step: int) -> Array:
        if step not in self._recent:
            if len(self._recent) > 64:
                self._recent.clear()
            still = self._resting or step == 0
            found = (
                self.stepper.first_state(self.start)
                if still
                else self.states(np.array([step]), self.start)[0]
            )
            self._recent[step] = found
        return self._recent[step]

    def thetas_at(self, steps: Indices) -> Iterator[tuple[Indices, Array]]:
        for part in np.array_split(steps, 1 + len(steps) * len(self.start) // 4000):
            yield part, self._thetas(part)

    def _thetas(self, steps: Indices) -> Array:
        if self._resting:
            return np.tile(self.start, (len(steps), 1))
        return self.states(steps, self.start)[:, : len(self.start)]

    @cached_property
    def _samples(self) -> tuple[Indices, Array]:
        steps = np.append(_SAMPLES[: np.searchsorted(_SAMPLES, self._still_after)], self._still_after)
        return steps, self._thetas(steps)

    def _holds_from(self, holds: Callable[[Array], Mask]) -> int | None:
        """The step from which a condition holds for good, closed in on from the samples."""
        steps, thetas = self._samples
        while True:
            failing = np.flatnonzero(~holds(thetas))
            if not failing.size:
                return int(steps[0])
            if failing[-1] == len(steps) - 1:
                return None
            low, high = int(steps[failing[-1]]), int(steps[min(int(failing[-1]) + 6, len(steps) - 1)])
            if high - low <= 6:
                return int(steps[failing[-1] + 1])
            between = np.arange(low, high - 1, max((high - low) // 128, 1))
            # Not np.unique, whose first call costs the app's start 10 ms of imports.
            steps = np.array(sorted({*between.tolist(), *(between + 1).tolist(), high}))
            thetas = self._thetas(steps)

    @cached_property
    @np.errstate(all="ignore")
    def ending(self) -> Ending:
        bowl, at_the_limit = self.objective, abs(self._over_limit) <= _AT_THE_LIMIT
        if at_the_limit and not bowl.settled(self.theta(10**6)):
            return Ending(Status.BOUNCING, _BOUNCES_SHOWN)
        blows_up = self._over_limit > _AT_THE_LIMIT or not np.isfinite(self._samples[1][-1]).all()
        if blows_up and not self._resting:
            ceiling = min(DIVERGED_AT * float(bowl.cost(self.start)), DRAWABLE)
            step = self._holds_from(lambda thetas: ~(bowl.cost(thetas) < ceiling))
            if step is not None:
                overflows = not bowl.cost(self.theta(step)) < DRAWABLE
                return Ending(Status.DIVERGED, max(step - 1, 0) if overflows else step)
        step = self._holds_from(bowl.settled)
        return Ending(None, MAX_STEPS) if step is None else Ending(Status.CONVERGED, step)

    def status(self, step: int) -> Status:
        final = self.ending.status
        if final is None:  # not there after 10¹⁵ steps
            return Status.CRAWLING
        if final is Status.CONVERGED and not self.objective.settled(self.theta(step)):
            return self._under_way(
                step
            )  # the ending is found from samples, and a swing can fall between them
        return final if final is Status.BOUNCING else super().status(step)

    @cached_property
    def track(self) -> Track:
        steps, thetas = self._samples
        before = steps < self.end
        steps, thetas = np.append(steps[before], self.end), np.vstack([thetas[before], self.theta(self.end)])
        with np.errstate(over="ignore"):
            costs = self.objective.cost(thetas)
        return Track(steps, thetas, costs, costs, costs)


class DirectRun(Run):
    """The normal equation: at the optimum from the first."""

    objective: LeastSquares
    limit = 0

    def __init__(self, objective: LeastSquares, settings: RunSettings) -> None:
        super().__init__(objective, settings)
        self.start = objective.optimum

    @property
    def ending(self) -> Ending:
        return Ending(Status.CONVERGED, 0)

    @property
    def track(self) -> Track:
        costs = np.array([self.objective.lowest_cost])
        return Track(np.zeros(1, dtype=np.int64), self.start[None], costs, costs, costs)

    def state(self, step: int) -> Array:
        return self.start

    def move(self, step: int) -> Move:
        return Move(np.zeros_like(self.start), np.zeros_like(self.start))
