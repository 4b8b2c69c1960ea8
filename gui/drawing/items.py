"""pyqtgraph's items, kept from one frame to the next and reused in the order that they are asked for.

Items stand in the view's pixels. Qt's transforms cannot carry data such as 10⁹ + 0.5 or a θ of 10²⁰⁰.
"""

from collections.abc import Callable
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsSimpleTextItem

from core.arrays import Array
from gui.appearance.theme import Theme, colour
from gui.drawing.looks import Mark, Pixels, Stroke


def _curve_item() -> Any:
    item = pg.PlotCurveItem(antialias=True, connect="pairs", skipFiniteCheck=True)
    item.setSegmentedLineMode("on")
    return item


class Layer:
    def __init__(self, parent: QGraphicsItem, theme: Theme, depth: int) -> None:
        self._parent, self._theme, self._depth = parent, theme, depth
        self._items: dict[str, list[Any]] = {}
        self._used: dict[str, int] = {}
        self._count = 0

    def begin(self) -> None:
        self._used, self._count = {}, 0

    def end(self) -> None:
        for kind, items in self._items.items():
            for item in items[self._used.get(kind, 0) :]:
                item.hide()

    def _next(self, kind: str, make: Callable[[], Any], style: object) -> tuple[Any, bool]:
        """An item, and whether it must be given this style."""
        items, place = self._items.setdefault(kind, []), self._used.get(kind, 0)
        if place == len(items):
            items.append(make())
            items[-1].setParentItem(self._parent)
            items[-1].given = None
        item, self._used[kind], self._count = items[place], place + 1, self._count + 1
        item.setZValue(self._depth + self._count / 1e4)
        item.show()
        restyle, item.given = item.given != style, style
        return item, restyle

    def strokes(self, segments: Array, stroke: Stroke) -> None:
        """Rows of (x₁, y₁, x₂, y₂)."""
        item, restyle = self._next("curve", _curve_item, stroke)
        if restyle:
            halo, pen = stroke.pens(self._theme.scale)
            item.setPen(pen)
            item.setShadowPen(halo)
        item.setData(*segments.reshape(-1, 2).T)

    def marks(self, pixels: Array, mark: Mark) -> None:
        item, _ = self._next("marks", pg.ScatterPlotItem, None)
        (pen, brush), in_pixels = mark.tools(self._theme.card), not self._theme.vector
        if in_pixels:  # as sprites, whose pens are not scaled with them
            pen = pg.mkPen(pen.color(), width=pen.widthF() * mark.size)
        look = {"symbol": mark.shape.symbol, "size": mark.size, "pen": pen, "brush": brush}
        item.setData(*pixels.T, pxMode=in_pixels, antialias=True, **look)
        item.setOpacity(mark.opacity)

    def text(self, corner: QPointF, text: str, ink: str, font: QFont, degrees: float = 0) -> None:
        """From its top left corner, around which it is turned clockwise."""
        item, restyle = self._next("text", QGraphicsSimpleTextItem, (ink, font, degrees))
        if restyle:
            item.setBrush(colour(ink))
            item.setFont(font)
            item.setRotation(degrees)
        item.setText(text)
        item.setPos(corner)

    def fill(self, outline: QPainterPath, inside: QColor | QBrush, edge: QColor | None = None) -> None:
        item, _ = self._next("fill", QGraphicsPathItem, None)
        item.setPen(QPen(edge) if edge else QPen(Qt.PenStyle.NoPen))
        item.setBrush(inside)
        item.setPath(outline)

    def image(self, pixels: Pixels, place: QRectF) -> None:
        item, _ = self._next("image", lambda: pg.ImageItem(axisOrder="row-major"), None)
        item.setImage(pixels, autoLevels=False)
        item.setRect(place)
