"""Applies a run's rule, step after step. A state is θ followed by the rule's memory."""

from __future__ import annotations

import numpy as np

from core.document import RunSettings
from core.least_squares import LeastSquares
from core.objective import Objective
from core.optimizers import Gradient, Kind, Memory, Move, Rates
from core.rows import Indices
from core.runs.shuffle import shuffled
from core.table import Array

LANDSCAPE_HORIZON = 50_000
LONGEST_APPROACH = 1_000_000  # steps that are waited for, where their number can be foreseen


class Stepper:
    """For rules that read the whole of J at every step."""

    steps_per_pass = 1
    has_a_short_batch = False

    def __init__(self, objective: Objective, settings: RunSettings) -> None:
        self.objective = objective
        self.settings = settings
        self.size = len(settings.start)
        # Steps in a few milliseconds; how far to look for an ending; the last step that can be asked for.
        if isinstance(objective, LeastSquares):
            self.stride, self.horizon, self.limit = 128 if self.size < 100 else 32, 200_000, 10**7
        else:
            self.stride = min(12_000 // len(objective.problem.expression), 128)
            self.horizon, self.limit = LANDSCAPE_HORIZON, 10**6
        if isinstance(objective, LeastSquares) and settings.optimizer.never_rests:
            approach = float(np.abs(objective.optimum - settings.start).max()) / settings.alpha
            self.horizon += int(approach) if approach <= LONGEST_APPROACH else 0
        if settings.method == "sequential":
            self.stride = max(self.stride // self.size, 1)

    def first_state(self, start: Array) -> Array:
        return np.concatenate([start, *[np.zeros_like(start)] * self.settings.optimizer.memories], axis=-1)

    def memory(self, state: Array) -> Memory:
        return tuple(
            state[..., first : first + self.size] for first in range(self.size, state.shape[-1], self.size)
        )

    def rates(self, step: int) -> Rates:
        return Rates(self.settings.alpha / (1 + self.settings.decay * step), self.settings.beta, step + 1)

    def rows(self, step: int) -> Indices | None:
        """The rows that this step reads, unless it reads them all."""
        return None

    def move(self, state: Array, step: int, gradient: Gradient | None = None) -> Move:
        theta, rule = state[..., : self.size], self.settings.optimizer.rule
        return rule(theta, self.memory(state), gradient or self.objective.gradient, self.rates(step))

    def next_state(self, state: Array, step: int, gradient: Gradient | None = None) -> Array:
        move = self.move(state, step, gradient)
        return np.concatenate([state[..., : self.size] + move.change, *move.memory], axis=-1)

    def advance(self, state: Array, first: int, count: int) -> Array:
        """The states after each of the next `count` updates."""
        states = np.empty((count, len(state)))
        for offset in range(count):
            states[offset] = state = self.next_state(state, first + offset)
        return states


class RowStepper(Stepper):
    """For rules that read a few rows at a time. The last batch of a pass may be short."""

    objective: LeastSquares

    def __init__(self, objective: LeastSquares, settings: RunSettings) -> None:
        super().__init__(objective, settings)
        self.batch_size = min(settings.optimizer.batch_size or settings.batch_size, objective.m)
        self.steps_per_pass = -(-objective.m // self.batch_size)
        self.has_a_short_batch = objective.m % self.batch_size > 0
        self._composes = self.size <= 4  # composing costs size³ a step, and a loop does not
        most = 16_384 if self._composes else 256
        passes = 256 * self.steps_per_pass if settings.shuffled else most
        self.stride = max(min(most, passes, 131_072 // (self.batch_size * self.size)), 1)
        self.limit = 10**8 if self._composes else 10**7
        self.horizon = min(max(64 * self.stride, 200_000, 41 * self.steps_per_pass), self.limit)

    def _read(self, first: int, count: int) -> tuple[Indices, Indices]:
        """The rows that these steps read, in order, and how many of them each step takes."""
        m, settings = self.objective.m, self.settings
        passes, batches = np.divmod(np.arange(first, first + count + 1), self.steps_per_pass)
        edges = passes * m + batches * self.batch_size
        start, stop = int(edges[0]), int(edges[-1])
        rows = shuffled(m, settings.seed, start, stop) if settings.shuffled else np.arange(start, stop) % m
        return rows, np.diff(edges)

    def rows(self, step: int) -> Indices:
        return self._read(step, 1)[0]

    def _batches(self, first: int, count: int) -> tuple[Array, Array]:
        """[X, −y] by column, step and row, and the factor before Σ(h − y)x in each step's slope."""
        rows, sizes = self._read(first, count)
        columns = np.empty((self.size + 1, len(rows)))
        columns[:-1], columns[-1] = self.objective.design(rows).T, -self.objective.rows.y[rows]
        if missing := self.batch_size - int(sizes.min()):  # rows of zeros fill up a short batch
            ends = np.cumsum(sizes)[sizes < self.batch_size]
            columns = np.insert(columns, np.repeat(ends, missing), 0.0, axis=1)
        factors = np.empty(count)
        for size in {self.batch_size - missing, self.batch_size}:
            factors[sizes == size] = self.objective.problem.convention.weight(size) / size
        return columns.reshape(-1, count, self.batch_size), factors

    def move(self, state: Array, step: int, gradient: Gradient | None = None) -> Move:
        return super().move(state, step, gradient or _slope_on(*self._batches(step, 1), 0))

    def advance(self, state: Array, first: int, count: int) -> Array:
        columns, factors = self._batches(first, count)
        if not self._composes or self.settings.optimizer.memories:
            states = np.empty((count, len(state)))
            for i in range(count):
                states[i] = state = self.next_state(state, first + i, _slope_on(columns, factors, i))
            return states
        # On (θ, 1) each update is a matrix: the change is −α·factor·xᵀ[x, −y].
        alphas = self.settings.alpha / (1 + self.settings.decay * np.arange(first, first + count))
        changes = np.zeros((self.size + 1, self.size + 1, count + 1))
        changes[:-1, :, :-1] = np.einsum("ikb,jkb->ijk", columns[:-1], columns) * (-alphas * factors)
        return _scan(changes, np.append(state, 1.0))[:-1, 1:].T


def _slope_on(columns: Array, factors: Array, step: int) -> Gradient:
    x, minus_y = columns[:-1, step], columns[-1, step]
    return lambda theta: factors[step] * (x @ (theta @ x + minus_y))


def _scan(changes: Array, state: Array) -> Array:
    """The state before each of a series of updates s := s + Ns, found by merging neighbours pairwise."""
    count = changes.shape[-1]
    if count == 1:
        return state[:, None]
    even, odd = changes[..., 0::2].copy(), changes[..., 1::2]
    first = even[..., : count // 2]
    pairs = even.copy()
    pairs[..., : count // 2] += odd + np.einsum("ijk,jlk->ilk", odd, first)
    states = np.empty((len(state), count))
    states[:, 0::2] = before = _scan(pairs, state)
    states[:, 1::2] = before[:, : count // 2] + np.einsum("ijk,jk->ik", first, before[:, : count // 2])
    return states


def stepper_of(objective: Objective, settings: RunSettings) -> Stepper:
    if isinstance(objective, LeastSquares) and objective.m and settings.optimizer.kind is Kind.BY_ROWS:
        return RowStepper(objective, settings)
    return Stepper(objective, settings)
