"""A fast path for `cost` and `gradient` of `linear_regression.py`, whose time does not grow with m.

J = J* + ½‖R(weights − best weights)‖², where the small triangle R sums up all the rows.
"""

from functools import cached_property

import numpy as np

from core.arrays import Array, Indices, Mask
from core.data.split import split_of
from core.model import linear_regression
from core.model.problem import Regression, Scale
from core.model.qr_basis import Reduction, reduction_of
from core.model.scaling import scaling_of, spreads
from core.text.messages import Refusal, say

MACHINE_EPSILON = float(np.finfo(float).eps)
THETA_WITHIN = 1e-4  # of its best value, relatively, for each θⱼ of a converged run
CONVERGED_WITHIN, CLOSE_WITHIN = 1e-3, 0.1  # of y's spread, for h's distance from the best h
_RANK_TOLERANCE = 1e-13


def best_weights(columns: Array, y: Array, resolution: float = 0.0) -> tuple[Array, Array]:
    """A least-squares solution, and the directions (as columns) along which it is not determined."""
    tolerance = min(max(4 * resolution, _RANK_TOLERANCE), 1e-9)
    lengths = np.linalg.norm(columns, axis=0)
    lengths[lengths == 0] = 1
    left, singular, right = np.linalg.svd(columns / lengths, full_matrices=False)
    firm = singular > tolerance * singular[0]
    solution = right[firm].T @ (left[:, firm].T @ y / singular[firm])
    free = np.where(np.abs(right[~firm]) > tolerance, right[~firm], 0.0)
    return solution / lengths, (free / lengths).T


def _valleys(factor: Array, rank: int) -> tuple[Indices, Array]:
    """The places in θ whose columns repeat the others, and for each a direction that leaves J unchanged.

    Gram–Schmidt, longest column first, stays accurate when the columns' units are far apart.
    """
    rest, mixes = factor.copy(), np.eye(factor.shape[1])
    spare, noise = np.ones(len(mixes), dtype=bool), _RANK_TOLERANCE * np.linalg.norm(factor, axis=0)
    if rank == len(mixes):
        return np.flatnonzero(~spare), mixes[:0]
    for _ in range(rank):
        lengths = np.linalg.norm(rest, axis=0)
        place = np.lexsort([lengths, lengths > noise, spare])[-1]
        spare[place] = False
        shares = spare * (rest[:, place] @ rest) / (lengths[place] ** 2 or 1.0)
        rest -= np.outer(rest[:, place], shares)
        mixes -= np.outer(shares, mixes[place])
    return np.flatnonzero(spare), mixes[spare]


def _times(vectors: Array, matrix: Array) -> Array:
    """The matrix applied to each vector. A long stack is far quicker stored column by column."""
    return np.asarray((matrix @ vectors.T).T if vectors.ndim <= 2 else vectors @ matrix.T)


def model_columns(reduction: Reduction, factor: Array) -> Array:
    return factor[:, int(not reduction.basis.intercept) : -1]


def reduced_cost(weights: Array, columns: Array, y: Array) -> Array:
    """Σ(h − y)²/2m over all the rows that a reduction stands for: its own few are already divided by √m."""
    return len(y) * linear_regression.cost(weights, columns, y)


class LeastSquares:
    """Every θ here is in the units that descent runs in. Methods take one θ or a stack of them."""

    terrain = None

    def __init__(self, problem: Regression) -> None:
        self.problem = problem
        self.split = split_of(problem.dataset)
        self.rows = self.split.train
        self.m = self.rows.m
        self.weight = problem.convention.weight(self.m)
        try:
            with np.errstate(over="raise", invalid="raise", divide="raise"):
                self.reduction = reduction_of(problem.dataset, problem.intercept, problem.degree)
                self.basis = self.reduction.basis
                self.scaling = scaling_of(self.reduction, self.rows, problem.scale)
                self._solve()
        except (FloatingPointError, np.linalg.LinAlgError) as error:
            raise Refusal(
                say("These values or their powers are too large or small. Change the unit or the degree.")
            ) from error

    def _solve(self) -> None:
        self._columns = model_columns(self.reduction, self.reduction.train)
        y, to_powers = self.reduction.train[:, -1], self.basis.to_powers()
        weights, free = best_weights(self._columns, y, self.basis.resolution)
        misfit = float(np.linalg.norm(self._columns @ weights - y))
        perfect = misfit <= 8 * MACHINE_EPSILON * np.linalg.norm(np.abs(self._columns) @ np.abs(weights))
        self.lowest_cost = 0.0 if perfect else self.weight * misfit**2 / 2
        weights[np.abs(weights) < 4 * MACHINE_EPSILON * np.linalg.norm(y)] = 0
        weights[0] += self.basis.y_centre
        self.free_weights = free
        self.rank = len(weights) - free.shape[1]
        self.unique = self.rank == len(weights)
        if not self.unique:  # the shortest θ in the data's units, as the pseudo-inverse gives
            along = to_powers @ free
            along[np.abs(along) < _RANK_TOLERANCE * (np.abs(to_powers) @ np.abs(free))] = 0  # only rounding
            weights -= free @ np.linalg.lstsq(along, to_powers @ weights, rcond=None)[0]
        self._best = weights
        self._rounding = 4 * MACHINE_EPSILON * np.abs(weights).max()

        optimum = to_powers @ weights
        optimum[np.abs(optimum) < 8 * MACHINE_EPSILON * (np.abs(to_powers) @ np.abs(weights))] = 0
        self.optimum_in_data_units: Array = optimum
        scaled = self.problem.scale is not Scale.NONE
        self.optimum: Array = (
            np.asarray(np.linalg.solve(self.scaling.to_weights, weights)) if scaled else optimum
        )

        self.factor: Array = np.sqrt(self.weight) * self._columns @ self.scaling.to_weights
        self.spare, self.valleys = _valleys(self.factor, self.rank)
        self._flat = np.linalg.qr(self.valleys.T)[0]
        self.hessian: Array = self.factor.T @ self.factor
        curvatures = np.linalg.svd(self.factor, compute_uv=False)[: self.rank] ** 2
        self.steepest = float(curvatures[0]) if self.rank else 1.0
        self.flattest = float(curvatures[-1]) if self.rank else 1.0

    @property
    def bowl(self) -> LeastSquares:
        return self

    @property
    def usual_cost(self) -> float:
        return float(self.cost(np.zeros_like(self.optimum)))

    @property
    def condition(self) -> float:
        """λmax/λmin over the directions in which J bends at all."""
        return self.steepest / self.flattest if self.flattest else np.inf

    def weights(self, theta: Array) -> Array:
        # The optimum's θ can be too coarse to hold it (x⁸ with x in the millions); its weights are not.
        at_optimum = (theta == self.optimum).all(axis=-1, keepdims=True)
        return np.where(at_optimum, self._best, _times(theta, self.scaling.to_weights))

    def misfit(self, theta: Array) -> Array:
        """The vector whose squared length is 2(J − J*). A gap as small as rounding counts as none."""
        gap = self.weights(theta) - self._best
        return np.asarray(self.weight**0.5 * _times(gap * (np.abs(gap) > self._rounding), self._columns))

    def excess(self, theta: Array) -> Array:
        return np.asarray((self.misfit(theta) ** 2).sum(axis=-1) / 2)

    def cost(self, theta: Array) -> Array:
        return self.lowest_cost + self.excess(theta)

    def gradient(self, theta: Array) -> Array:
        return np.asarray(self.misfit(theta) @ self.factor)

    def test_cost(self, theta: Array) -> Array | None:
        factor, rows = self.reduction.test, self.split.test
        if factor is None or rows is None:
            return None
        weights = self.weights(theta)
        weights[..., 0] -= self.basis.y_centre
        return self.problem.convention.weight(rows.m) * reduced_cost(
            weights, model_columns(self.reduction, factor), factor[:, -1]
        )

    def hypothesis(self, theta: Array, inputs: Array) -> Array:
        """h at each row of inputs, which are in the data's own units."""
        return linear_regression.hypothesis(self.weights(theta), self.basis.columns(inputs))

    def design(self, rows: slice | Indices) -> Array:
        """Rows of X as descent sees them."""
        return _times(self.basis.columns(self.rows.inputs(rows)), self.scaling.to_weights.T)

    def in_data_units(self, theta: Array) -> Array:
        at_optimum = (theta == self.optimum).all(axis=-1, keepdims=True)
        return np.where(at_optimum, self.optimum_in_data_units, theta @ self.scaling.to_data.T)

    def from_data_units(self, theta: Array) -> Array:
        return np.asarray(np.linalg.solve(self.scaling.to_data, theta))

    def nearest_optimum(self, theta: Array) -> Array:
        """The optimum; or, where many θ are equally good, the closest of them."""
        return np.asarray(self.optimum + (theta - self.optimum) @ self._flat @ self._flat.T)

    def way_to_go(self, theta: Array) -> float:
        return float(np.abs(self.nearest_optimum(theta) - theta).max())

    @cached_property
    def means(self) -> Array:
        return np.array([x.mean() if self.m else 0.0 for x in self.rows.x])

    @cached_property
    def spread(self) -> float:
        """σ of y. A constant y has none, and is given one so small that only rounding lies within it."""
        if self.split.low[-1] == self.split.high[-1]:
            return 1e-9 * (abs(float(self.split.high[-1])) or 1.0)
        return float(np.linalg.norm(self.reduction.train[1:, -1]))

    @cached_property
    def column_sizes(self) -> Array:
        """The root mean square of each column of X as descent sees it."""
        return np.asarray(np.hypot.reduce(self._columns @ self.scaling.to_weights, initial=0))

    @cached_property
    @np.errstate(over="ignore")
    def data_column_sizes(self) -> Array:
        """The same in the data's own units."""
        return np.asarray(np.hypot.reduce(self._columns @ self.basis.from_powers(), initial=0))

    def distance(self, theta: Array) -> Array:
        """How far h is from the best h: the root mean square of their difference over the rows."""
        return np.asarray(np.sqrt(2 * self.excess(theta) / (self.weight or 1.0)))

    @np.errstate(all="ignore")
    def is_close(self, theta: Array) -> bool:
        return bool(self.distance(theta) <= CLOSE_WITHIN * self.spread)

    @cached_property
    def _floors(self) -> Array:
        """A θⱼ near zero is held to 10⁻⁵ of its natural size, σ(y)/σ(xⱼ), in place of its own."""
        y_size = np.linalg.norm(self.reduction.train[1:, -1]) or np.abs(self._best).max() or 1.0
        with np.errstate(over="ignore"):
            sigma = spreads(self.reduction, self.basis.from_powers())
        return np.asarray(1e-5 * y_size / np.where(sigma > 0, sigma, 1.0))

    @np.errstate(all="ignore")
    def settled(self, theta: Array) -> Mask:
        """Whether both θ, in the data's units, and h are as good as the best ones, up to rounding.

        Neither test implies the other: θ₀ = 101,320 has four digits of 101,323, yet may miss every point.
        """
        target = self.optimum if self.unique else self.nearest_optimum(theta)
        gap, sizes, to_data = theta - target, np.abs(target), self.scaling.to_data.T
        if not self.unique:
            sizes = sizes + sizes @ np.abs(self._flat) @ np.abs(self._flat.T)
        allowed = THETA_WITHIN * np.maximum(np.abs(target @ to_data), self._floors)
        theta_agrees = np.abs(gap @ to_data) <= allowed + 64 * MACHINE_EPSILON * sizes @ np.abs(to_data)
        allowed = np.maximum(CONVERGED_WITHIN * self.spread, 4 * MACHINE_EPSILON * sizes @ self.column_sizes)
        h_agrees = np.linalg.norm(gap @ self.factor.T, axis=-1) <= self.weight**0.5 * allowed
        return np.asarray(theta_agrees.all(axis=-1) & h_agrees)
