"""Feeds the loop of `gradient_descent.py` with a run's gradients. A state is θ and then the rule's memory."""

from collections.abc import Iterable, Iterator
from itertools import repeat

import numpy as np

from core.arrays import Array, Indices
from core.descent.gradient_descent import Gradient, Memory, Move, descend, downhill
from core.descent.runs.shuffle import shuffled
from core.descent.settings import RunSettings
from core.model import linear_regression
from core.model.least_squares import LeastSquares
from core.model.objective import Objective

LANDSCAPE_HORIZON = 50_000
LONGEST_APPROACH = 1_000_000  # steps that are waited for, where their number can be foreseen


class Stepper:
    """For rules that read the whole of J at every step."""

    steps_per_pass = 1
    batch_size = 0  # unless it reads a few rows at a time
    has_a_short_batch = False

    def __init__(self, objective: Objective, settings: RunSettings) -> None:
        self.objective = objective
        self.settings = settings
        self.size = len(settings.start)
        # Steps in a few milliseconds; how far to look for an ending; the last step that can be asked for.
        if objective.terrain:
            self.stride = min(12_000 // len(objective.problem.expression), 128)
            self.horizon, self.limit = LANDSCAPE_HORIZON, 10**6
        else:
            self.stride, self.horizon, self.limit = 128 if self.size < 100 else 32, 200_000, 10**7
        if objective.optimum is not None and settings.optimizer.never_rests:
            approach = objective.way_to_go(np.array(settings.start)) / settings.alpha
            self.horizon += int(approach) if approach <= LONGEST_APPROACH else 0
        if settings.optimizer.one_at_a_time:
            self.stride = max(self.stride // self.size, 1)

    def first_state(self, start: Array) -> Array:
        return np.concatenate(
            [start, *(np.zeros_like(start) for _ in self.settings.optimizer.memories)], axis=-1
        )

    def memory(self, state: Array) -> Memory:
        return tuple(
            state[..., first : first + self.size] for first in range(self.size, state.shape[-1], self.size)
        )

    def rows(self, step: int) -> Indices | None:
        """The rows that this step reads, unless it reads them all."""
        return None

    def gradients(self, first: int, count: int) -> Iterator[Gradient]:
        """One for each of these steps."""
        return repeat(self.objective.gradient, count)

    def move(self, state: Array, step: int, gradient: Gradient | None = None) -> Move:
        settings, gradient = self.settings, gradient or next(self.gradients(step, 1))
        return settings.optimizer.rule(
            state[..., : self.size], self.memory(state), gradient, settings.rates.at(step)
        )

    def walk(self, state: Array, first: int, gradients: Iterable[Gradient]) -> Iterator[Array]:
        """The state after each update, from one state or from a stack of them."""
        theta, settings = state[..., : self.size], self.settings
        for after, memory in descend(
            theta, gradients, settings.rates, settings.optimizer.rule, self.memory(state), first
        ):
            yield np.concatenate([after, *memory], axis=-1) if memory else after

    def advance(self, state: Array, first: int, count: int) -> Array:
        """The states after each of the next `count` updates."""
        return np.array(list(self.walk(state, first, self.gradients(first, count))))


class RowStepper(Stepper):
    """For rules that read a few rows at a time. The last batch of a pass may be short."""

    objective: LeastSquares

    def __init__(self, objective: LeastSquares, settings: RunSettings) -> None:
        super().__init__(objective, settings)
        self.batch_size = min(settings.rows_in_a_batch, objective.m)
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

    def gradients(self, first: int, count: int) -> Iterator[Gradient]:
        rows, sizes = self._read(first, count)
        X, y, convention = (
            self.objective.design(rows),
            self.objective.rows.y[rows],
            self.objective.problem.convention,
        )
        for stop, size in zip(np.cumsum(sizes).tolist(), sizes.tolist(), strict=True):
            yield _gradient_on(X[stop - size : stop], y[stop - size : stop], convention.weight(size))

    def advance(self, state: Array, first: int, count: int) -> Array:
        """A fast path for `descend` with `downhill`: on (θ, 1) each update is a matrix, and those compose."""
        if not self._composes or self.settings.optimizer.rule is not downhill:
            return super().advance(state, first, count)
        columns, factors = self._batches(first, count)
        alphas = self.settings.rates.alpha_at(np.arange(first, first + count, dtype=float))
        changes = np.zeros((self.size + 1, self.size + 1, count + 1))  # each is −α·factor·xᵀ[x, −y]
        changes[:-1, :, :-1] = np.einsum("ikb,jkb->ijk", columns[:-1], columns) * (-alphas * factors)
        return _scan(changes, np.append(state, 1.0))[:-1, 1:].T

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


def _gradient_on(X: Array, y: Array, weight: float) -> Gradient:
    return lambda theta: weight * linear_regression.gradient(theta, X, y)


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
    if settings.optimizer.by_rows and objective.bowl and objective.bowl.m:
        return RowStepper(objective.bowl, settings)
    return Stepper(objective, settings)
