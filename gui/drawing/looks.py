"""How lines and marks look."""

from enum import Enum
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QPen

from gui.appearance.theme import colour

type Pixels = NDArray[np.uint8]  # rows of red, green, blue and opacity


class Shape(Enum):
    DOT = "o", 2.0, False
    RING = "o", 2.0, True
    SQUARE = "s", 1.85, True
    DIAMOND = "d", 2.9, False
    TRIANGLE = "t1", 2.2, True
    STAR = "star", 2.7, False

    def __init__(self, symbol: str, size: float, hollow: bool) -> None:
        """pyqtgraph's symbol, and its size for a radius of 1."""
        self.symbol, self.size, self.hollow = symbol, size, hollow


class Mark(NamedTuple):
    shape: Shape
    radius: float
    ink: str
    opacity: float = 1.0

    @property
    def size(self) -> float:
        return self.shape.size * self.radius

    def tools(self, paper: str) -> tuple[QPen, QBrush]:
        """For the symbol at a size of 1."""
        if self.shape.hollow:
            return _pen(self.ink, 0.35 / self.shape.size), QBrush(colour(paper))
        return _pen(paper, min(self.radius / 4, 1.4) / self.size), QBrush(colour(self.ink))


class Stroke(NamedTuple):
    ink: str
    width: float
    opacity: float = 1.0
    halo: str = ""  # an edge in this colour keeps the line clear on any ground

    def pens(self, scale: float) -> tuple[QPen | None, QPen]:
        """The halo's, then its own."""
        halo = _pen(self.halo, self.width + 2 * scale, 0.8) if self.halo else None
        return halo, _pen(self.ink, self.width, self.opacity)


@cache
def _pen(ink: str, width: float, opacity: float = 1.0) -> QPen:
    cap = (
        Qt.PenCapStyle.SquareCap if opacity == 1 else Qt.PenCapStyle.FlatCap
    )  # or the joints would be darker
    return QPen(colour(ink, opacity), width, c=cap)
