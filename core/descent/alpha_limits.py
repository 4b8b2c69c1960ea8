"""The α above which a rule overshoots and diverges on a bowl. docs/model.md gives the formulas."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from core.model.least_squares import LeastSquares


class Zones(NamedTuple):
    """Exact landmarks for α on a least-squares J."""

    overshoots_above: float
    limit: float
    fastest: float | None = None  # in the long run


def batch_zones(bowl: LeastSquares, beta: float) -> Zones:
    return Zones(1 / bowl.steepest, 2 / bowl.steepest, 2 / (bowl.steepest + bowl.flattest))


def sequential_zones(bowl: LeastSquares, beta: float) -> Zones:
    steepest = float(bowl.hessian.diagonal().max()) or 1.0  # along one axis
    return Zones(1 / steepest, _sequential_limit(bowl, 2 / steepest))


@lru_cache(maxsize=2)
def _sequential_limit(bowl: LeastSquares, safe: float) -> float:
    """No formula gives it, so search upwards from the α at which each single change still lowers J."""

    def grows(alpha: float) -> bool:
        earlier = np.eye(len(bowl.hessian)) + alpha * np.tril(bowl.hessian, -1)
        changes = np.linalg.eigvals(np.linalg.solve(earlier, -alpha * bowl.hessian))
        return bool(((np.abs(1 + changes) > 1) & (np.abs(changes) > 1e-6)).any())

    low, high = safe, 1.05 * safe
    while bowl.rank and not grows(high):
        low, high = high, 1.05 * high
    while high > low * (1 + 1e-12):
        middle = (low + high) / 2
        low, high = (low, middle) if grows(middle) else (middle, high)
    return low


def momentum_zones(bowl: LeastSquares, beta: float) -> Zones:
    swings = (1 - beta**0.5) ** 2
    fastest = min(swings / bowl.flattest, 2 * (1 + beta) / (bowl.steepest + bowl.flattest))
    return Zones(swings / bowl.steepest, 2 * (1 + beta) / bowl.steepest, fastest)


def nesterov_zones(bowl: LeastSquares, beta: float) -> Zones:
    swings = ((1 - beta) / (1 + beta)) ** 2
    return Zones(swings / bowl.steepest, 2 * (1 + beta) / (1 + 2 * beta) / bowl.steepest)
