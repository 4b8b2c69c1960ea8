"""Wrong formulas for the slopes and for J, as learners write them beside the right 1/2m.

Each is to be read against `core/model/linear_regression.py`.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from core.arrays import Array, Mask
from core.homework.findings import Mistake
from core.model.linear_regression import cost, gradient, hypothesis, residuals
from core.model.problem import Convention
from core.text.messages import Message, joined, say

type Formula = Callable[[Array, Array, Array], Array | float]  # of θ, X and y
_ALL, _FIRST, _OTHERS = slice(None), slice(1), slice(1, None)


class Slip(NamedTuple):
    mistake: Mistake
    forms: tuple[Formula, ...]
    linear: bool = True  # in θ and y together
    where: tuple[slice, ...] = (_ALL, _OTHERS, _FIRST)  # if slopes have a line each, it can be in one alone

    def places(self, size: int) -> Iterator[Mask]:
        for part in self.where if size > 1 else (_ALL,):
            yield np.isin(np.arange(size), np.arange(size)[part])


def _times(factor: Callable[[int, int], float], formula: Formula) -> Formula:
    """The factor is made from the numbers of rows and of columns."""
    return lambda theta, X, y: factor(*X.shape) * formula(theta, X, y)


def _on_rows(rows: slice, formula: Formula) -> tuple[Formula, Formula]:
    """The sum over these rows, divided by all of m or by their own number."""

    def by_their_number(theta: Array, X: Array, y: Array) -> Array | float:
        return formula(theta, X[rows], y[rows])

    return _times(lambda m, _: len(range(m)[rows]) / m, by_their_number), by_their_number


def _h_against_every_y(theta: Array, X: Array, y: Array) -> Array:
    return gradient(theta, X, np.full_like(y, y.mean()))


def _y_against_every_h(theta: Array, X: Array, y: Array) -> Array:
    return np.asarray((hypothesis(theta, X).mean() - y) @ X / len(y))


def _cost_of_all_pairs(theta: Array, X: Array, y: Array) -> Array:
    return np.asarray(cost(theta, X, np.full_like(y, y.mean())) + y.var() / 2)


def _squared_slopes(theta: Array, X: Array, y: Array) -> Array:
    return np.asarray(residuals(theta, X, y) ** 2 @ X / len(y))


def _averaged_or_summed(formula: Formula) -> tuple[Formula, Formula]:
    return formula, _times(lambda m, _: m, formula)


BROADCAST = Mistake(
    "broadcast",
    say("subtracting arrays of different shapes"),
    say(
        "One of h and y has the shape (m, 1) and the other (m,), so NumPy makes m × m errors. "
        "Print the shape of your errors."
    ),
)
_LAST_ROW_ONLY = Mistake(
    "last-row-only",
    say("keeping only the last row"),
    say("Each row replaces the sum instead of adding to it. Look for = where += was meant."),
)
_SKIPPED_ROW = Mistake(
    "skipped-row",
    say("skipping a row"),
    say("The first row or the last is left out of the sum. In Python, range(m) counts from 0 to m − 1."),
)
ASCENT = Mistake(
    "ascent",
    say("stepping uphill"),
    say("The step has the wrong sign. Subtract α times the slope, and take the error as h − y."),
)


def _row_slips(formula: Formula) -> tuple[Slip, ...]:
    first_row_only = Mistake(
        "first-row-only",
        say("reading only the first row"),
        say("See whether return is indented into the loop over the rows."),
    )
    return (
        Slip(first_row_only, _on_rows(slice(1), formula), where=(_ALL,)),
        Slip(_LAST_ROW_ONLY, _on_rows(slice(-1, None), formula)),
        Slip(_SKIPPED_ROW, (*_on_rows(slice(1, None), formula), *_on_rows(slice(-1), formula))),
    )


def _divisor_slip(explanation: Message, *forms: Formula) -> Slip:
    return Slip(Mistake("wrong-divisor", say("dividing by the wrong number"), explanation), forms)


IN_THE_SLOPES = (
    Slip(ASCENT, (_times(lambda m, n: -1, gradient),)),
    Slip(
        Mistake(
            "missing-x",
            say("leaving x out of J's slope along θ₁"),
            say("Each error must be multiplied by its own x before it is added to θ₁'s sum."),
        ),
        (lambda theta, X, y: np.full(len(theta), residuals(theta, X, y).mean()),),
    ),
    Slip(
        BROADCAST,
        (*_averaged_or_summed(_h_against_every_y), *_averaged_or_summed(_y_against_every_h)),
        where=(_ALL, _OTHERS),
    ),
    Slip(
        Mistake("missing-mean", say("leaving out the 1/m"), say("One of the sums is not divided by m.")),
        (_times(lambda m, n: m, gradient),),
        where=(_FIRST, _OTHERS),
    ),
    *_row_slips(gradient),
    Slip(
        Mistake(
            "missing-axis",
            say("adding all the slopes together"),
            say("Every parameter gets the same slope. Without an axis, np.sum adds up a whole table."),
        ),
        (lambda theta, X, y: np.full(len(theta), gradient(theta, X, y).sum()),),
        where=(_ALL,),
    ),
    Slip(
        Mistake(
            "squared-error",
            say("squaring the error in the slope"),
            say("The square belongs to J alone. The slope takes the error itself, with its sign."),
        ),
        (_squared_slopes, _times(lambda m, n: 1 / 2, _squared_slopes)),
        linear=False,
    ),
    _divisor_slip(
        say("The slopes are halved. Differentiating the square brings a factor of 2."),
        _times(lambda m, n: 1 / 2, gradient),
    ),
    _divisor_slip(say("The sum is divided by m twice."), _times(lambda m, n: 1 / m, gradient)),
    _divisor_slip(
        say("The sum is divided by a number of columns. m is the number of rows."),
        _times(lambda m, n: m / n, gradient),
        _times(lambda m, n: m / (n - 1) if n > 2 else np.nan, gradient),
    ),
    Slip(
        Mistake(
            "swapped-slopes",
            say("swapping the slopes"),
            say("Each parameter gets the other's slope. Return them and use them in the same order."),
        ),
        (lambda theta, X, y: gradient(theta, X, y)[::-1],),
        where=(_ALL,),
    ),
)

IN_THE_COST = (
    Slip(BROADCAST, _averaged_or_summed(_cost_of_all_pairs)),
    *_row_slips(cost),
    _divisor_slip(
        say("The sum is multiplied by m. 1 / 2 * m means m/2: put brackets around 2 * m."),
        _times(lambda m, n: m * m, cost),
    ),
    _divisor_slip(say("The sum is divided by m twice."), _times(lambda m, n: 1 / m, cost)),
    _divisor_slip(
        say("The sum is divided by a number of columns. m is the number of rows."),
        _times(lambda m, n: m / n, cost),
    ),
    Slip(
        Mistake(
            "missing-square",
            say("not squaring the errors"),
            say("Errors above and below the line cancel unless each is squared. Python writes that as ** 2."),
        ),
        (
            lambda theta, X, y: residuals(theta, X, y).mean() / 2,
            lambda theta, X, y: -residuals(theta, X, y).mean() / 2,
        ),
    ),
    Slip(
        Mistake(
            "squared-sum", say("squaring the sum"), say("Square each error first, and then add them up.")
        ),
        (lambda theta, X, y: residuals(theta, X, y).sum() ** 2 / (2 * len(y)),),
    ),
)


FACTORS = {
    "missing-half": say("leaving out the ½"),
    "missing-mean": say("leaving out the 1/m"),
    "missing-half-and-mean": say("leaving out both the ½ and the 1/m"),
    "other-cost": say("defining J with another factor"),
}


def other_factor(own: Convention, used: Convention) -> Mistake:
    signs, kept = set(own.fraction), set(used.fraction)
    dropped = "".join(sorted(signs - kept - {"/"})) if kept <= signs else ""
    name = dict(zip(("2", "m", "2m", ""), FACTORS, strict=True))[dropped]
    explanation = say(
        "This is right for a course that defines J with {used} before the sum of squares. "
        "If yours does, choose that cost (Features and scaling ▸ J has, or --cost); "
        "if it has {own}, use that in J and in its slopes.",
        used=used.fraction,
        own=own.fraction,
    )
    return Mistake(name, FACTORS[name], explanation, right_elsewhere=True)


def under_another_factor(mistake: Mistake, own: Convention, used: Convention) -> Mistake:
    also = say(
        "Your numbers are also those of a J with {used} before the sum of squares, not {own}.",
        used=used.fraction,
        own=own.fraction,
    )
    return mistake._replace(explanation=joined([mistake.explanation, also], " "), with_another_factor=True)
