"""J, and all that descent and the panels ask of it. It comes from data, or from a typed formula."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Protocol

from core.arrays import Array, Mask
from core.model.least_squares import LeastSquares
from core.model.problem import Problem, Regression
from core.model.terrain import Terrain


class Objective(Hashable, Protocol):
    """Every θ is in the units that descent runs in. J and ∇J take one θ or a stack of them."""

    def cost(self, theta: Array) -> Array: ...

    def gradient(self, theta: Array) -> Array: ...

    def excess(self, theta: Array) -> Array:
        """J less a constant, with all its digits near the bottom."""

    def test_cost(self, theta: Array) -> Array | None:
        """On the test rows, if there are any."""

    def settled(self, theta: Array) -> Mask:
        """Whether descent has nowhere left to go."""

    def is_close(self, theta: Array) -> bool:
        """Whether θ is known to be nearly as good as the best."""

    def way_to_go(self, theta: Array) -> float:
        """Roughly how far a parameter must travel from here."""

    def in_data_units(self, theta: Array) -> Array: ...

    def from_data_units(self, theta: Array) -> Array: ...

    @property
    def problem(self) -> Problem: ...

    @property
    def optimum(self) -> Array | None:
        """Where it is known."""

    @property
    def lowest_cost(self) -> float | None: ...

    @property
    def usual_cost(self) -> float:
        """The size of J, to tell when it has blown up."""

    @property
    def bowl(self) -> LeastSquares | None:
        """Itself, if J is a quadratic: its contours, its limits for α and its far steps are then exact."""

    @property
    def terrain(self) -> Terrain | None:
        """Itself, if all that is known of J comes from sampling it."""


@lru_cache(maxsize=4)
def objective_of(problem: Problem) -> Objective:
    return LeastSquares(problem) if isinstance(problem, Regression) else Terrain(problem)


def least_squares_of(problem: Regression) -> LeastSquares:
    bowl = objective_of(problem).bowl
    assert bowl is not None
    return bowl
