"""How to write θ so that the numbers written give the h that is shown.

With x far from zero the terms θⱼxⱼ are huge and nearly cancel, and the leading digits of θ go with them.
"""

import math

import numpy as np

from core.arrays import Array
from core.model.least_squares import LeastSquares

FLOAT_DIGITS = 16
MOST_LOST = 5  # digits; past this, h is written in powers of x − c


def _lost(bowl: LeastSquares, theta: Array, terms: float) -> int:
    """How many powers of ten the terms of h exceed what a plot of it shows."""
    y_varies = bowl.split.low[-1] < bowl.split.high[-1]
    seen = bowl.spread if y_varies else abs(bowl.split.high[-1])
    if 10 * seen <= terms < math.inf:
        seen = max(seen, float(bowl.distance(theta)))
    return min(int(math.log10(terms / seen)), FLOAT_DIGITS) if 0 < seen < terms < 1e300 * seen else 0


@np.errstate(all="ignore")
def digits_lost(bowl: LeastSquares, theta: Array) -> int:
    return _lost(bowl, theta, float(np.abs(bowl.in_data_units(theta)) @ bowl.data_column_sizes))


def digits_for(bowl: LeastSquares | None, theta: Array, usual: int) -> int:
    """The digits that θ needs, in the data's units, for h to come out with the usual number."""
    return min(usual + digits_lost(bowl, theta), FLOAT_DIGITS) if bowl else usual


def digits_for_centred(bowl: LeastSquares, theta: Array, usual: int) -> int:
    """The same for the coefficients of `centred`: y too may lie far from zero."""
    return min(usual + _lost(bowl, theta, np.abs(bowl.weights(theta)).sum()), FLOAT_DIGITS)


@np.errstate(all="ignore")
def centred(bowl: LeastSquares, theta: Array) -> tuple[Array, Array]:
    """The middle c of each x, and the coefficients of h in powers of x − c, where nothing cancels.

    Without an intercept the powers are x, x(x − c), x(x − c)², and so on.
    """
    basis = bowl.basis
    powers = np.arange(basis.degree) + basis.intercept
    divisors = basis.spread[:, None] ** powers
    if basis.intercept:
        return basis.centre, bowl.weights(theta) / np.append(1.0, divisors)
    return basis.centre, bowl.weights(theta) / (divisors * basis.size[:, None]).ravel()
