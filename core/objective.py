"""J and ∇J for a problem. Optimisers and most panels do not care which kind it is."""

from __future__ import annotations

from functools import lru_cache

from core.least_squares import LeastSquares
from core.problem import Problem, Regression
from core.terrain import Terrain

Objective = LeastSquares | Terrain


@lru_cache(maxsize=4)
def objective_of(problem: Problem) -> Objective:
    return LeastSquares(problem) if isinstance(problem, Regression) else Terrain(problem)


def least_squares_of(problem: Regression) -> LeastSquares:
    objective = objective_of(problem)
    assert isinstance(objective, LeastSquares)
    return objective
