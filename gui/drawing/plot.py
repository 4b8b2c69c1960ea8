"""A flat view: pyqtgraph's plot, with its range, zoom and axes."""

from collections.abc import Hashable
from functools import partial
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QResizeEvent

from core.arrays import Array
from core.surface.cross_section import Box
from gui.appearance.theme import TICK_SIZE, Theme, colour
from gui.drawing.canvas import Canvas
from gui.drawing.pointer import Pointed
from gui.drawing.ruler import RIGHT_MARGIN, Ruler
from gui.drawing.text import LABEL_SIZE, elided, metrics_of
from gui.drawing.ticks import Axis, drawable
from gui.drawing.view import Picture, View

_FURTHEST, _NEAREST = 12, 1e-9  # times the fitted view; beyond the first, all there is to see is a speck

pg.setConfigOption("mouseRateLimit", 0)  # the session already makes one edit a frame


class Plot(View):
    rearranged = Signal()
    handle_dragged = Signal(int, object)  # which, and to what pixel
    handle_released = Signal()
    _plot: Any = None

    def __init__(self, picture: Picture, pointed: Pointed, theme: Theme) -> None:
        super().__init__(picture, pointed, theme)
        self.axes = (Axis(""), Axis(""))
        self.box: Box = ((0.0, 1.0), (0.0, 1.0))
        self._asked: object = None
        self._equal = False
        self.rulers = Ruler("bottom", theme), Ruler("left", theme)
        self._plot = pg.PlotItem(
            axisItems={ruler.orientation: ruler for ruler in self.rulers}, enableMenu=False
        )
        self.setCentralItem(self._plot)
        self.axis_items.append(self._plot)
        self._plot.hideButtons()
        self.scene().setMoveDistance(0)
        self.scene().setClickRadius(2 * theme.size(6))
        self._plot.setMouseEnabled(False, False)  # the pointer shares the mouse out between panel and view
        self._plot.disableAutoRange()
        self._plot.layout.setContentsMargins(0, theme.size(7), theme.size(RIGHT_MARGIN), 0)
        self.rulers[0].setHeight(theme.size(35))
        self.look_at(self.box)

    @property
    def aim(self) -> Hashable:
        return self.box, self.axes, self.area.getRect()

    def look_at(
        self, box: Box | None, axes: tuple[Axis, Axis] | None = None, equal: bool | None = None
    ) -> None:
        """None keeps what is there."""
        self.axes, self._equal = axes or self.axes, self._equal if equal is None else equal
        across, upright = map(drawable, box or self.box)
        if (across, upright, self.axes, self._equal) != self._asked:
            self._asked = (across, upright, self.axes, self._equal)
            self._plot.setAspectLocked(self._equal)
            self._plot.setRange(xRange=across, yRange=upright, padding=0)
            self._arrange()

    def project(self, points: Array) -> Array:
        return np.asarray((points - self._corner) * self.pixels_per_unit + self._origin)

    def point_at(self, pixel: Array) -> Array:
        """The point under a pixel, or the nearest in view, in no more digits than a pixel can tell."""
        inside = np.clip(pixel, self.area.topLeft().toTuple(), self.area.bottomRight().toTuple())
        point = (inside - self._origin) / self.pixels_per_unit + self._corner
        digits = -np.floor(np.log10(1 / np.abs(self.pixels_per_unit)))
        return np.array(
            [round(value, int(places)) for value, places in zip(point.tolist(), digits, strict=True)]
        )

    def covers(self, pixel: Array) -> bool:
        return self.area.contains(*pixel.tolist())

    def sees(self, points: Array) -> bool:
        low, high = np.array(self.box).T
        return bool(((low <= points) & (points <= high)).all())

    def pull(self, by: Array) -> None:
        if self._begin_to_move():
            self._plot.vb.translateBy((-by / self.pixels_per_unit).tolist())
            self._arrange()

    def zoom(self, factor: float, pixel: Array) -> None:
        if self._begin_to_move():
            spans = np.ptp(self.box, axis=1)
            factor = float(np.clip(factor, (self._least / spans).max(), (self._most / spans).min()))
            self._plot.vb.scaleBy((factor, factor), self.point_at(pixel).tolist())
            self._arrange()

    def _begin_to_move(self) -> bool:
        if not (self.axes[0].movable and self.axes[1].movable):
            return False
        if self._asked:
            spans, self._asked = np.ptp(self.box, axis=1), None
            self._least = np.minimum(
                np.maximum(_NEAREST * spans, 1e-11 * np.abs(self.box).max(axis=1)), spans
            )
            self._most = _FURTHEST * spans
        self.moved.emit()
        return True

    def _arrange(self) -> None:
        """The left margin fits its labels, which can depend on the margin when the scales are equal."""
        size, metrics, box = self.theme.size, metrics_of(self.theme, TICK_SIZE), self._plot.vb
        for ruler, axis in zip(self.rulers, self.axes, strict=True):
            if ruler.axis != axis:
                ruler.axis = axis
                ruler.setStyle()  # has it choose its ticks again
        for _ in range(2):
            self._plot.layout.activate()
            low, high = box.viewRange()[1]
            texts = self.rulers[1].marks(low, high, self.rulers[1].height()).values()
            needed = size(26) + max(map(metrics.horizontalAdvance, texts), default=0)
            width = min(max(size(8) * int(needed / size(8) + 1), size(48)), self.width() // 2)
            if width == self.rulers[1].fixedWidth:
                break
            self.rulers[1].setWidth(width)
        self._plot.layout.activate()
        self.area = QRectF(box.pos().x(), box.pos().y(), max(box.width(), 1), max(box.height(), 1))
        across, upright = (drawable((low, high)) for low, high in box.viewRange())
        self.box = across, upright
        self._corner, upper = np.array(self.box).T
        self._origin = np.array(self.area.bottomLeft().toTuple())
        self.pixels_per_unit: Array = np.array([self.area.width(), -self.area.height()]) / (
            upper - self._corner
        )
        self.rearranged.emit()
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self._plot is not None:  # pyqtgraph calls this while it is being built
            self._arrange()

    def draw_axes(self, canvas: Canvas) -> None:
        """Their titles, as plain text: pyqtgraph's own would take a column's name for HTML."""
        area, size, ink = self.area, self.theme.size, self.theme.ink
        across = elided(self.theme, self.axes[0].title, LABEL_SIZE, area.width())
        upright = elided(self.theme, self.axes[1].title, LABEL_SIZE, area.height())
        canvas.text(np.array([area.center().x(), area.bottom() + size(27)]), across, ink, LABEL_SIZE)
        turn = -90 if canvas.size_of(upright, LABEL_SIZE)[0] > 2 * size(9) else 0
        canvas.text(np.array([size(9), area.center().y()]), upright, ink, LABEL_SIZE, turn)

    # Handles

    def show_handles(self, points: Array, ink: str) -> None:
        while len(self.handles) < len(points):
            handle = pg.TargetItem(
                size=self.theme.size(10), symbol="o", brush=self.theme.card, hoverBrush=self.theme.card
            )
            handle.setZValue(9)
            handle.sigPositionChanged.connect(partial(self._report, len(self.handles)))
            handle.sigPositionChangeFinished.connect(self.handle_released)
            self.scene().addItem(handle)
            self.handles.append(handle)
        for place, handle in enumerate(self.handles):
            handle.setVisible(place < len(points))
        for handle, pixel in zip(self.handles, self.project(points).tolist(), strict=False):
            if handle.pen.color() != colour(ink):
                handle.setPen(ink, width=self.theme.size(2))
                handle.setHoverPen(ink, width=self.theme.size(2))
            if not handle.moving:
                handle.setPos(pixel)

    @property
    def holds_a_handle(self) -> bool:
        return any(handle.moving for handle in self.handles)

    def takes_the_press(self, pixel: Array) -> bool:
        reach = self.theme.size(10)
        return any(
            each.isVisible() and np.abs(pixel - tuple(each.pos())).max() <= reach for each in self.handles
        )

    def _report(self, place: int, handle: Any) -> None:
        if handle.moving:
            self.handle_dragged.emit(place, np.array(tuple(handle.pos())))
