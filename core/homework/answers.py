"""The numbers that a learner's code printed, and whether they are those of a given run."""

import math
from dataclasses import dataclass

import numpy as np

from core.arrays import Array
from core.descent.runs import rounding
from core.homework.mistakes import Attempt
from core.text.number_parsing import Printed

RIGHT_WITHIN = 1e-9
LEAST_DIGITS = 3
_NEGLIGIBLE = 1e-3  # of h and of y's spread: a term smaller than this may be printed as zero
_OVERFLOWS_ABOVE = 1e290  # a sum over the rows overflows a few steps before θ itself does


@dataclass(frozen=True)
class Answer:
    """Each array has an entry for every θⱼ, and then one for J."""

    theta: tuple[Printed, ...]
    cost: Printed | None
    noise: Array  # how far rounding alone can move it
    negligible: Array  # what a printed zero can stand for
    least_digits: int = LEAST_DIGITS
    within: float = RIGHT_WITHIN

    @property
    def numbers(self) -> tuple[Printed, ...]:
        return (*self.theta, self.cost) if self.cost else self.theta

    @property
    def overflowed(self) -> bool:
        return not all(math.isfinite(number.value) for number in self.numbers)

    def fits(self, other: Attempt) -> bool:
        return self.theta_fits(other) and self.cost_fits(other)

    def theta_fits(self, other: Attempt) -> bool:
        values = other.theta if np.isfinite(other.theta).all() else other.theta * np.nan
        if not all(math.isfinite(number.value) for number in self.theta):
            return not np.abs(values).max() < _OVERFLOWS_ABOVE
        first = len(values) - len(self.theta) if self.theta else 0  # 1 if no θ₀ was printed
        return all(self._agrees(number, values[j], j) for j, number in enumerate(self.theta, first))

    def cost_fits(self, other: Attempt) -> bool:
        if self.cost is None:
            return True
        if not math.isfinite(self.cost.value):
            return not other.cost < _OVERFLOWS_ABOVE
        return self._agrees(self.cost, other.cost, -1)

    def _agrees(self, printed: Printed, value: float, place: int) -> bool:
        """Whether the value, rounded or cut to the digits given, prints like this."""
        if not math.isfinite(value):
            return False
        slack = self.within * abs(value) + self.noise[place]
        if not printed.value:
            return bool(abs(value) <= max(min(printed.unit / 2, self.negligible[place]), slack))
        leading = math.floor(math.log10(abs(printed.value)))
        unit = min(printed.unit, 10.0 ** (leading + 1 - self.least_digits))
        beyond = (value - printed.value) * math.copysign(1, printed.value)
        return bool(abs(beyond) <= unit / 2 + slack or 0 < beyond < unit * (1 - 1e-6))


@np.errstate(all="ignore")
def answer_to(right: Attempt, theta: tuple[Printed, ...], cost: Printed | None) -> Answer:
    bowl = right.bowl
    noise = rounding.noise(bowl, right.run, right.steps)
    h_noise = bowl.weight**0.5 * noise @ bowl.column_sizes
    cost_noise = h_noise * (np.sqrt(2 * right.cost) + h_noise)
    h_size = np.hypot.reduce(bowl.factor @ right.run.theta(right.steps)) / bowl.weight**0.5
    sizes = bowl.column_sizes
    if not right.scaled_units:
        noise, sizes = np.abs(bowl.scaling.to_data) @ noise, bowl.data_column_sizes
    unnoticed = _NEGLIGIBLE * min(h_size, bowl.spread)
    negligible = np.append(unnoticed / sizes, bowl.weight * (_NEGLIGIBLE * bowl.spread) ** 2 / 2)
    noise = np.append(noise, cost_noise)
    return Answer(theta, cost, np.nan_to_num(noise, posinf=0), np.nan_to_num(negligible, posinf=0))
