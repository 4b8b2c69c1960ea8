"""One layer of a picture: calls on a painter, kept so that they can be played again.

They are in the view's pixels. Qt's transforms cannot carry data such as 10⁹ + 0.5 or a θ of 10²⁰⁰.
"""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import numpy as np
from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QImage, QPainter, QPainterPath, QPixmap
from shiboken6 import Shiboken

from core.arrays import Array
from gui.appearance.theme import Theme, colour
from gui.drawing.looks import Mark, Pixels, Stroke


def _rows_as(kind: type, rows: Array) -> Any:
    """Qt's own view of a contiguous array: making an object of each row takes longer than drawing it."""
    return Shiboken.wrapInstance(rows.ctypes.data, kind)


def _draw_mark(painter: QPainter, mark: Mark, paper: str, x: float, y: float) -> None:
    pen, brush = mark.tools(paper)
    painter.save()
    painter.translate(x, y)
    painter.scale(mark.size, mark.size)
    painter.setOpacity(mark.opacity)
    painter.setPen(pen)
    painter.setBrush(brush)
    painter.drawPath(Symbols[mark.shape.symbol])
    painter.restore()


@lru_cache(maxsize=128)
def _sprite(mark: Mark, paper: str, ratio: float) -> QPixmap:
    side = math.ceil((mark.size + 4) * ratio)
    sprite = QPixmap(side, side)
    sprite.fill(Qt.GlobalColor.transparent)
    with QPainter(sprite) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(ratio, ratio)
        _draw_mark(painter, mark, paper, *[side / ratio / 2] * 2)
    return sprite


class Sketch:
    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._calls: list[Callable[[QPainter], None]] = []

    def __bool__(self) -> bool:
        return bool(self._calls)

    def paint(self, painter: QPainter) -> None:
        for call in self._calls:
            call(painter)

    def strokes(self, segments: Array, stroke: Stroke) -> None:
        """Rows of (x₁, y₁, x₂, y₂)."""
        lines, pens = np.ascontiguousarray(segments, dtype=float), stroke.pens(self._theme.scale)

        def draw(painter: QPainter) -> None:
            for pen in filter(None, pens):
                painter.setPen(pen)
                painter.drawLines(_rows_as(QLineF, lines), len(lines))

        self._calls.append(draw)

    def marks(self, pixels: Array, mark: Mark) -> None:
        paper = self._theme.card

        def stamp(painter: QPainter) -> None:
            ratio = painter.device().devicePixelRatioF()
            sprite = _sprite(mark, paper, ratio)
            # Each one's middle; the part of the sprite; its scales, its turn and its opacity.
            rows = np.empty((len(pixels), 10))
            rows[:, :2] = pixels
            rows[:, 2:] = 0, 0, sprite.width(), sprite.height(), 1 / ratio, 1 / ratio, 0, 1
            painter.drawPixmapFragments(_rows_as(QPainter.PixmapFragment, rows), len(rows), sprite)

        if self._theme.vector:
            self._calls += [partial(_draw_mark, mark=mark, paper=paper, x=x, y=y) for x, y in pixels.tolist()]
        else:
            self._calls.append(stamp)

    def text(self, corner: QPointF, text: str, ink: str, font: QFont, degrees: float = 0) -> None:
        """From its top left corner, around which it is turned clockwise."""

        def draw(painter: QPainter) -> None:
            painter.save()
            painter.translate(corner)
            painter.rotate(degrees)
            painter.setFont(font)
            painter.setPen(colour(ink))
            painter.drawText(0, painter.fontMetrics().ascent(), text)
            painter.restore()

        self._calls.append(draw)

    def fill(self, outline: QPainterPath, inside: QColor | QBrush, edge: QColor | None = None) -> None:
        def draw(painter: QPainter) -> None:
            painter.setPen(edge or Qt.PenStyle.NoPen)
            painter.setBrush(inside)
            painter.drawPath(outline)

        self._calls.append(draw)

    def image(self, pixels: Pixels, place: QRectF) -> None:
        height, width, _ = pixels.shape
        image = QImage(np.ascontiguousarray(pixels).data, width, height, QImage.Format.Format_RGBA8888)
        own = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
        self._calls.append(lambda painter: painter.drawImage(place, own))
