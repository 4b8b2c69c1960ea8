"""Runs on a least-squares J that reach any step at once.

There the update is s := s + Ns for one matrix N, and two updates are 2N + N². Working with N and not with
I + N keeps a change of one part in 10¹⁸, which 1 − αλ would round away.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from core.document import MAX_STEPS, RunSettings
from core.least_squares import EPSILON, LeastSquares
from core.optimizers import Move
from core.rows import Indices
from core.runs.base import DENSE_STEPS, DIVERGED_AT, DRAWABLE, Ending, Run, Status, Track
from core.table import Array

_AT_THE_LIMIT = 1e-11
_BOUNCES_SHOWN = 40
_DOUBLINGS = MAX_STEPS.bit_length()
# Neighbouring pairs, so that a zigzag shows both of its sides.
_SPARSE = np.concatenate([np.arange(32, 64) << shift for shift in range(4, _DOUBLINGS - 5)])
_SAMPLES = np.concatenate([np.arange(DENSE_STEPS), np.stack([_SPARSE, _SPARSE + 1], axis=1).ravel()])


class LeapingRun(Run):
    objective: LeastSquares

    @np.errstate(all="ignore")
    def __init__(self, objective: LeastSquares, settings: RunSettings) -> None:
        super().__init__(objective, settings)
        zones = settings.optimizer.zones
        self._over_limit = settings.alpha / zones(objective, settings.beta).limit - 1 if zones else -1.0
        self._resting = not objective.misfit(self.start).any()
        # Measuring from the optimum makes a run end exactly on it, unless it is too far off for any run.
        self._origin = objective.optimum if objective.condition < 1e15 else np.zeros_like(self.start)
        self._leaps, self._still_after = self._doubled(self._one_step())
        self._recent: dict[int, Array] = {}

    def _one_step(self) -> Array:
        """N, by applying the rule to each basis vector of (θ − origin, memory, 1)."""
        basis = np.eye(len(self.stepper.first_state(self.start)) + 1)
        states, slope_at_origin = basis[:, :-1], basis[:, -1:] * self.objective.gradient(self._origin)
        move = self.stepper.move(states, 0, lambda theta: theta @ self.objective.hessian + slope_at_origin)
        remembered = [new - old for new, old in zip(move.memory, self.stepper.memory(states), strict=True)]
        return np.hstack([move.change, *remembered, np.zeros((len(basis), 1))])

    def _doubled(self, leap: Array) -> tuple[list[Array], int]:
        """N for 1, 2, 4, … steps, and the step after which nothing but rounding would change."""
        leaps, unit = [leap], np.eye(len(leap))
        while len(leaps) < _DOUBLINGS:
            last = leaps[-1]
            leaps.append(2 * last + last @ last)
            if self.objective.unique:
                done = np.abs((unit + last)[:-1, :-1]).max() < 1e-10
            else:  # along a flat valley, rounding would drift for ever
                done = (
                    np.abs(leaps[-1] - last).max()
                    < min(2.0 ** len(leaps) * EPSILON, 1e-3) * np.abs(last).max()
                )
            if done or not np.isfinite(last).all():
                return leaps, 1 << len(leaps) - 1
        return leaps, MAX_STEPS

    @np.errstate(all="ignore")
    def states(self, steps: Indices, starts: Array) -> Array:
        """One state for each step, from one start or from a start each."""
        steps = np.minimum(steps, self._still_after)
        first = self.stepper.first_state(starts)
        origin = self.stepper.first_state(self._origin)
        state = np.ones((len(steps), len(origin) + 1))
        state[:, :-1] = first - origin
        moved = np.zeros_like(state)
        bits = int(np.bitwise_or.reduce(steps))
        for bit, leap in enumerate(self._leaps):
            if bits >> bit & 1:
                chosen = np.flatnonzero(steps & 1 << bit) if len(steps) > 1 else slice(None)
                change = state[chosen] @ leap
                state[chosen] += change
                moved[chosen] += change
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

    def _thetas(self, steps: Indices) -> Array:
        if self._resting:
            return np.tile(self.start, (len(steps), 1))
        return self.states(steps, self.start)[:, : len(self.start)]

    @cached_property
    def _samples(self) -> tuple[Indices, Array]:
        steps = np.append(_SAMPLES[: np.searchsorted(_SAMPLES, self._still_after)], self._still_after)
        return steps, self._thetas(steps)

    def _holds_from(self, holds: Callable[[Array], NDArray[np.bool_]]) -> int | None:
        """The step from which a condition holds for good, closed in on from the samples."""
        steps, thetas = self._samples
        while True:
            failing = np.flatnonzero(~holds(thetas))
            if not failing.size:
                return int(steps[0])
            if failing[-1] == len(steps) - 1:
                return None
            low, high = int(steps[failing[-1]]), int(steps[min(failing[-1] + 6, len(steps) - 1)])
            if high - low <= 6:
                return int(steps[failing[-1] + 1])
            between = np.arange(low, high - 1, max((high - low) // 128, 1))
            steps = np.unique(np.concatenate([between, between + 1, [high]]))
            thetas = self._thetas(steps)

    @cached_property
    @np.errstate(all="ignore")
    def ending(self) -> Ending:
        bowl = self.objective
        if self._over_limit > _AT_THE_LIMIT and not self._resting:
            ceiling = min(DIVERGED_AT * float(bowl.cost(self.start)), DRAWABLE)
            step = self._holds_from(lambda thetas: ~(bowl.cost(thetas) < ceiling))
            if step is not None:
                overflows = not bowl.cost(self.theta(step)) < DRAWABLE
                return Ending(Status.DIVERGED, max(step - overflows, 0))
        if abs(self._over_limit) <= _AT_THE_LIMIT and not bowl.settled(self.theta(10**6)):
            return Ending(Status.BOUNCING, _BOUNCES_SHOWN)
        step = self._holds_from(bowl.settled)
        return Ending(None, MAX_STEPS) if step is None else Ending(Status.CONVERGED, step)

    def status(self, step: int) -> Status:
        return Status.BOUNCING if self.ending.status is Status.BOUNCING else super().status(step)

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
