"""How well a hypothesis fits: RMSE, R², and both costs against the degree."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from core.arrays import Array
from core.data.split import split_of
from core.model.least_squares import LeastSquares, best_weights, model_columns, reduced_cost
from core.model.problem import MAX_DEGREE, MAX_FEATURES, Regression
from core.model.qr_basis import reduction_of


class Quality(NamedTuple):
    cost: float
    rmse: float
    r2: float  # 1 − Σ(h − y)²/Σ(y − ȳ)²; NaN when y is constant


def _quality(cost: float, weight: float, factor: Array) -> Quality:
    mean_square, variance = 2 * cost / weight, float((factor[1:, -1] ** 2).sum())
    varies = variance > 1e-28 * float(factor[0, -1]) ** 2
    return Quality(cost, mean_square**0.5, 1 - mean_square / variance if varies else np.nan)


@np.errstate(all="ignore")
def quality(bowl: LeastSquares, theta: Array) -> tuple[Quality, Quality | None]:
    """On the training rows and on the test rows."""
    train = _quality(float(bowl.cost(theta)), bowl.weight or 1.0, bowl.reduction.train)
    cost, rows, factor = bowl.test_cost(theta), bowl.split.test, bowl.reduction.test
    if cost is None or rows is None or factor is None:
        return train, None
    return train, _quality(float(cost), bowl.problem.convention.weight(rows.m), factor)


class CostsByDegree(NamedTuple):
    degrees: Array
    train: Array
    test: Array | None


@lru_cache(maxsize=1)
@np.errstate(all="ignore")
def costs_by_degree(problem: Regression) -> CostsByDegree:
    """J at each degree's optimum, for as long as that is unique. One reduction serves all degrees."""
    split = split_of(problem.dataset)
    highest = min(MAX_DEGREE, MAX_FEATURES // len(problem.dataset.x))
    reduction = reduction_of(problem.dataset, problem.intercept, highest)
    powers = np.tile(np.arange(1, highest + 1), len(problem.dataset.x))
    if problem.intercept:
        powers = np.append(0, powers)
    parts = [(reduction.train, split.train.m)]
    if reduction.test is not None and split.test is not None:
        parts.append((reduction.test, split.test.m))
    costs = []
    for degree in range(1, highest + 1):
        used = powers <= degree
        weights, free = best_weights(
            model_columns(reduction, reduction.train)[:, used],
            reduction.train[:, -1],
            reduction.basis.resolution,
        )
        if free.size:
            break
        costs.append(
            [
                problem.convention.weight(m)
                * reduced_cost(weights, model_columns(reduction, factor)[:, used], factor[:, -1])
                for factor, m in parts
            ]
        )
    table = np.array(costs).reshape(len(costs), len(parts))
    return CostsByDegree(np.arange(1.0, len(costs) + 1), table[:, 0], table[:, 1] if len(parts) > 1 else None)
