"""Well-behaved columns that span the same hypotheses as 1, x, x², …, and the data reduced onto them.

Each x is moved and shrunk to z in [−1, 1] before any power is taken, so nothing is lost when x is in
the millions. A hypothesis written in these columns is called its *weights*.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import comb

import numpy as np

from core.arrays import Array
from core.data.dataset import Dataset
from core.data.split import Rows, split_of

_CHUNK_CELLS = 65_536  # a chunk stays in the processor's cache


def triangular(matrix: Array) -> Array:
    """The R of its QR factorisation."""
    return np.asarray(np.linalg.qr(matrix, mode="r"))


def _power_of_two(size: Array) -> Array:
    """Dividing by one of these is exact."""
    return np.asarray(2.0 ** np.ceil(np.log2(np.where(size > 0, size, 1))))


@dataclass(frozen=True, eq=False)
class Basis:
    """With an intercept: 1, z, z², … Without: u, uz, uz², … where u is x shrunk but not moved."""

    intercept: bool
    degree: int
    centre: Array
    spread: Array
    size: Array
    y_centre: float

    @property
    def width(self) -> int:
        return self.intercept + len(self.centre) * self.degree

    @property
    def resolution(self) -> float:
        """How finely z is known: x itself was rounded at its own, perhaps far greater, size."""
        return float((np.spacing(np.abs(self.centre)) / self.spread).max())

    def columns(self, inputs: Array) -> Array:
        """One row of basis values for each row of inputs."""
        out = np.ones((self.width, len(inputs)))
        self._fill(list(inputs.T), out[self.intercept :])
        return out.T

    def _fill(self, features: list[Array], out: Array) -> None:
        for j, x in enumerate(features):
            first = out[j * self.degree]
            z = first if self.intercept else np.empty_like(first)
            np.subtract(x, self.centre[j], out=z)
            z *= 1 / self.spread[j]
            if not self.intercept:
                np.divide(x, self.size[j], out=first)
            for k in range(j * self.degree + 1, (j + 1) * self.degree):
                np.multiply(out[k - 1], z, out=out[k])

    def from_powers(self) -> Array:
        """The matrix that turns θ in the data's units into weights: x = centre + spread·z, expanded."""
        return self._expansion(self.centre, self.spread, self.size)

    def to_powers(self) -> Array:
        """Its inverse: z = −centre/spread + x/spread, expanded."""
        return self._expansion(-self.centre / self.spread, 1 / self.spread, 1 / self.size)

    def _expansion(self, shift: Array, stretch: Array, size: Array) -> Array:
        matrix = np.eye(self.width)
        for j in range(len(shift)):
            own = range(self.intercept + j * self.degree, self.intercept + (j + 1) * self.degree)
            places = [0, *own] if self.intercept else list(own)
            lead = 1.0 if self.intercept else size[j]
            for k, column in enumerate(places):
                for i in range(k + 1):
                    matrix[places[i], column] = lead * comb(k, i) * shift[j] ** (k - i) * stretch[j] ** i
        return matrix

    def reduce(self, rows: Rows) -> Array:
        """The triangular R of [1, other columns, y − y_centre]/√m. After this, nothing costs more with m."""
        factors = rows.in_parts(
            self._triangle, "triangle", [np.asarray(it).tolist() for it in vars(self).values()]
        )
        whole = factors[0] if len(factors) == 1 else triangular(np.vstack(factors))
        return np.asarray(whole / np.sqrt(max(rows.m, 1)))

    def _triangle(self, rows: Rows) -> Array:
        width = len(self.centre) * self.degree + 2
        length = max(_CHUNK_CELLS // width, 20 * width)
        factors = [np.zeros((width, width))]
        for first in range(0, rows.m, length):
            part = slice(first, first + length)
            chunk = np.empty((width, len(rows.y[part])))
            chunk[0] = 1
            self._fill([x[part] for x in rows.x], chunk[1:-1])
            np.subtract(rows.y[part], self.y_centre, out=chunk[-1])
            factors.append(triangular(chunk.T))
            if len(factors) > 20:
                factors = [triangular(np.vstack(factors))]
        return triangular(np.vstack(factors[::-1]))


@dataclass(frozen=True, eq=False)
class Reduction:
    basis: Basis
    train: Array
    test: Array | None


@lru_cache(maxsize=3)
def reduction_of(dataset: Dataset, intercept: bool, degree: int) -> Reduction:
    split = split_of(dataset)
    low, high = split.low, split.high
    middle = (low + high) / 2
    basis = Basis(
        intercept,
        degree,
        centre=middle[:-1],
        spread=_power_of_two((high - low)[:-1] / 2),
        size=_power_of_two(np.maximum(-low, high)[:-1]),
        y_centre=float(middle[-1]) if intercept else 0.0,
    )
    return Reduction(basis, basis.reduce(split.train), basis.reduce(split.test) if split.test else None)
