"""The numbers that a learner's code printed, and whether they are those of a given run."""

import math
from dataclasses import dataclass

import numpy as np

from core.arrays import Array, Mask
from core.descent.runs import rounding
from core.homework.task import Result, Task
from core.text.messages import say
from core.text.number_parsing import Printed

type Numbers = Array | float

RIGHT_WITHIN = 1e-9
LEAST_DIGITS = 3
TOO_FEW_DIGITS = say(
    "There are too few digits to tell, so this does not count as right. "
    "Print three significant digits or more of each number."
)
OVERFLOWS_TOO = say("Right code overflows here too, so nan or inf is what it prints.")
_NEGLIGIBLE = 1e-3  # of h and of y's spread: a term smaller than this may be printed as zero
OVERFLOWS_ABOVE = 1e290  # a sum over the rows overflows a few steps before θ itself does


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

    def fits(self, other: Result | None) -> bool:
        return other is not None and self.theta_fits(other) and self.cost_fits(other)

    def theta_fits(self, other: Result) -> bool:
        values = other.theta if np.isfinite(other.theta).all() else other.theta * np.nan
        if not all(math.isfinite(number.value) for number in self.theta):
            return not np.abs(values).max() < OVERFLOWS_ABOVE
        return bool(np.isfinite(values).all() or not self.theta) and bool(
            self.parameters_that_fit(other).all()
        )

    def parameters_that_fit(self, other: Result) -> Mask:
        first = len(other.theta) - len(self.theta)  # 1 if no θ₀ was printed
        return np.array(
            [self._agrees(number, other.theta[j], j) for j, number in enumerate(self.theta, first)], bool
        )

    def cost_fits(self, other: Result) -> bool:
        if self.cost is None:
            return True
        if not math.isfinite(self.cost.value):
            return not other.cost < OVERFLOWS_ABOVE
        return self._agrees(self.cost, other.cost, -1)

    def _agrees(self, printed: Printed, value: float, place: int) -> bool:
        slack = self.within * abs(value) + self.noise[place]
        return bool(
            prints_as(printed.value, printed.unit, value, slack, self.negligible[place], self.least_digits)
        )


@np.errstate(all="ignore")
def prints_as(
    printed: Numbers, unit: Numbers, true: Numbers, slack: Numbers, negligible: Numbers, least_digits: int
) -> Mask:
    """Whether each true value, rounded or cut to the digits given, prints like this."""
    size = np.abs(printed)
    zero_fits = np.abs(true) <= np.maximum(np.minimum(unit / 2, negligible), slack)
    unit = np.minimum(unit, 10.0 ** (np.floor(np.log10(size)) + 1 - least_digits))
    beyond = (true - printed) * np.sign(printed)
    fits = (np.abs(beyond) <= unit / 2 + slack) | ((beyond > 0) & (beyond < unit * (1 - 1e-6)))
    return np.asarray(np.isfinite(true) & np.where(size == 0, zero_fits, fits))


@np.errstate(all="ignore")
def answer_to(right: Task, theta: tuple[Printed, ...], cost: Printed | None) -> Answer:
    bowl = right.bowl
    noise = rounding.noise(bowl, right.run, right.steps)
    h_noise = bowl.weight**0.5 * noise @ bowl.column_sizes
    cost_noise = h_noise * (np.sqrt(2 * right.result.cost) + h_noise)
    h_size = np.hypot.reduce(bowl.factor @ right.result.drawn) / bowl.weight**0.5
    sizes = bowl.column_sizes
    if not right.scaled_units:
        noise, sizes = np.abs(bowl.scaling.to_data) @ noise, bowl.data_column_sizes
    unnoticed = _NEGLIGIBLE * min(h_size, bowl.spread)
    negligible = np.append(unnoticed / sizes, bowl.weight * (_NEGLIGIBLE * bowl.spread) ** 2 / 2)
    noise = np.append(noise, cost_noise)
    return Answer(theta, cost, np.nan_to_num(noise, posinf=0), np.nan_to_num(negligible, posinf=0))
