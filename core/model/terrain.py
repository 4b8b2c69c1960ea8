"""J for a typed landscape, with its exact gradient."""

from enum import Enum, auto
from functools import cached_property

import numpy as np

from core.arrays import Array, Mask
from core.model.derivatives import derivative
from core.model.expression import VARIABLES, parse
from core.model.problem import Landscape
from core.model.terms import Program
from core.text.messages import Refusal, say


class Spot(Enum):
    """What kind of place a zero gradient marks."""

    MINIMUM = auto()
    SADDLE = auto()
    PEAK = auto()
    FLAT = auto()


class Terrain:
    """Methods take one θ or a stack of them. Where the formula is undefined, J is NaN."""

    bowl = optimum = lowest_cost = None

    def __init__(self, problem: Landscape) -> None:
        self.problem = problem
        expression = parse(problem.expression)
        if not set(expression.parameters) <= set(problem.parameters):
            raise Refusal(say("The formula uses a parameter that this landscape does not have."))
        self.formula = expression.formula
        self.slopes = [derivative(self.formula, VARIABLES[j]) for j in problem.parameters]
        variables = [VARIABLES[j] for j in problem.parameters]
        self._cost = Program(variables, [self.formula])
        self._cost_and_slopes = Program(variables, [self.formula, *self.slopes])
        self.spans: Array = np.array([problem.spans[j] for j in problem.parameters])
        self.size = float(np.ptp(self.spans, axis=1).max())

    @np.errstate(all="ignore")
    def cost(self, theta: Array) -> Array:
        return np.asarray(self._cost.run(*theta.T)[0]).T

    @np.errstate(all="ignore")
    def gradient(self, theta: Array) -> Array:
        cost, *slopes = self._cost_and_slopes.run(*theta.T)
        gradient = np.empty(theta.T.shape)
        for j, slope in enumerate(slopes):
            gradient[j] = slope + 0 * cost  # NaN where J is not finite
        return gradient.T

    @property
    def terrain(self) -> Terrain:
        return self

    def excess(self, theta: Array) -> Array:
        return self.cost(theta)

    def test_cost(self, theta: Array) -> None:
        return None

    def is_close(self, theta: Array) -> bool:
        return False

    def way_to_go(self, theta: Array) -> float:
        return self.size / 3

    def in_data_units(self, theta: Array) -> Array:
        return theta

    def from_data_units(self, theta: Array) -> Array:
        return theta

    @cached_property
    def survey(self) -> Array:
        """A coarse grid over the first view, off the axes, where special cases tend to lie."""
        shares = (np.arange(16) + 0.37) / 16
        axes = [low + shares * (high - low) for low, high in self.spans]
        return np.stack(np.meshgrid(*axes), axis=-1).reshape(-1, len(axes))

    @cached_property
    def usual_cost(self) -> float:
        return _typical(self.cost(self.survey))

    @cached_property
    def flat_below(self) -> float:
        """A millionth, less where J is gentle, and more only where all of it is too steep to get there."""
        slopes = np.abs(self.gradient(self.survey)).max(axis=-1)
        return max(1e-6 * min(_typical(slopes), 1.0), 1e-13 * _typical(slopes, 0.0))

    def settled(self, theta: Array) -> Mask:
        return np.asarray(np.abs(self.gradient(theta)).max(axis=-1) <= self.flat_below)

    @np.errstate(all="ignore")
    def spot(self, theta: Array) -> Spot:
        """Judged on a small ring around θ: second derivatives alone cannot tell θ³ from θ⁴."""
        angles = np.linspace(0, 2 * np.pi, 720, endpoint=False)
        ring = (
            np.stack([np.cos(angles), np.sin(angles)], axis=-1) if len(theta) == 2 else np.array([[-1], [1]])
        )
        here, radius = float(self.cost(theta)), 2e-3 * self.size
        around = self.cost(theta + radius * ring) - here - radius * ring @ self.gradient(theta)
        noise = 1e-14 * abs(here) + 1e-12 * _typical(self.cost(self.survey), 0.0)
        higher, lower = bool((around > noise).any()), bool((around < -noise).any())
        if np.nanmax(np.abs(around), initial=0) < radius * self.flat_below:
            return Spot.FLAT
        return {(True, False): Spot.MINIMUM, (True, True): Spot.SADDLE, (False, True): Spot.PEAK}.get(
            (higher, lower), Spot.FLAT
        )


def _typical(values: Array, share: float = 0.8) -> float:
    sizes = np.abs(values[np.isfinite(values) & (values != 0)])
    return float(np.quantile(sizes, share)) if sizes.size else 1.0
