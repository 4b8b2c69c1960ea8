"""X, y, XᵀX, Xᵀy and θ of the normal equation, in the data's own units."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from core.arrays import Array
from core.model.least_squares import MACHINE_EPSILON, LeastSquares, model_columns


class NormalEquation(NamedTuple):
    gram: Array  # XᵀX
    moments: Array  # Xᵀy


@np.errstate(all="ignore")
def data_row(bowl: LeastSquares, row: int) -> Array:
    """One row of X, and then its y."""
    powers = [x[row] ** power for x in bowl.rows.x for power in range(1, bowl.problem.degree + 1)]
    inputs = [1.0, *powers] if bowl.problem.intercept else powers
    return np.array([*inputs, bowl.rows.y[row]])


@lru_cache(maxsize=1)
@np.errstate(all="ignore")
def normal_equation(bowl: LeastSquares) -> NormalEquation:
    factor = bowl.reduction.train
    y = factor[:, -1] + bowl.basis.y_centre * factor[:, 0]
    both = np.column_stack([model_columns(bowl.reduction, factor) @ bowl.basis.from_powers(), y])
    products, lengths = both.T @ both, np.linalg.norm(both, axis=0)
    products[np.abs(products) < 64 * MACHINE_EPSILON * np.outer(lengths, lengths)] = 0
    return NormalEquation(bowl.m * products[:-1, :-1], bowl.m * products[:-1, -1])
