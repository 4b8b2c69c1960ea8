"""A flat view with two axes. pyqtgraph draws the axes, and the layers what is inside."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGraphicsView

from core.arrays import Array
from core.document.frame import Frame
from core.surface.cross_section import Box
from gui.appearance.theme import Theme
from gui.drawing.canvas import LABEL_SIZE, MIDDLE, metrics_of, write
from gui.drawing.layers import Layers, Picture
from gui.drawing.pointer import Pointed, Pointer
from gui.drawing.ticks import Axis, drawable

_TICK_SIZE = 11
_FURTHEST = 12  # times the fitted view; beyond it, all that there is to see is a speck


class Plot(pg.GraphicsView):  # type: ignore[misc]
    moved = Signal()  # by the user
    rearranged = Signal()

    def __init__(self, picture: Picture, pointed: Pointed, theme: Theme) -> None:
        super().__init__(background=None)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        self.theme = theme
        self.layers = Layers(self.viewport(), picture, theme)
        self.pointer = Pointer(self.viewport(), pointed, self)
        self.frame: Frame | None = None
        self.axes = (Axis(""), Axis(""))
        self.area = QRectF(0, 0, 1, 1)
        self.box: Box = ((0.0, 1.0), (0.0, 1.0))
        self._asked, self._equal = self.box, False
        self._zoomed_out = 1.0
        edge, muted = (pg.mkPen(ink, cosmetic=not theme.vector) for ink in (theme.edge, theme.muted))
        self._rulers = [
            pg.AxisItem(side, pen=edge, textPen=theme.muted, tickPen=muted) for side in ("bottom", "left")
        ]
        for ruler in self._rulers:
            ruler.setStyle(
                tickFont=theme.font(_TICK_SIZE),
                tickLength=3,
                tickAlpha=255,
                hideOverlappingLabels=False,
                autoReduceTextSpace=False,
                textFillLimits=[(0, 9)],
            )
            ruler.setStyle(tickTextOffset=3, autoExpandTextSpace=False)
            self.addItem(ruler)
        self._arrange()

    def show_frame(self, frame: Frame) -> None:
        self.frame = frame
        self.viewport().update()

    def look_at(
        self, box: Box | None, axes: tuple[Axis, Axis] | None = None, equal: bool | None = None
    ) -> None:
        """None keeps what is there."""
        if axes:
            self._zoomed_out = 1.0
        wanted = (
            _drawable(box) if box else self._asked,
            axes or self.axes,
            self._equal if equal is None else equal,
        )
        if wanted != (self._asked, self.axes, self._equal):
            self._asked, self.axes, self._equal = wanted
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
        self._move_to(np.array(self.box) - (by / self.pixels_per_unit)[:, None])

    def zoom(self, factor: float, pixel: Array) -> None:
        fixed, factor = self.point_at(pixel)[:, None], min(factor, _FURTHEST / self._zoomed_out)
        self._zoomed_out = max(self._zoomed_out * factor, 1e-15)
        self._move_to(fixed + (np.array(self.box) - fixed) * factor)

    def _move_to(self, spans: Array) -> None:
        (left, right), (bottom, top) = spans.tolist()
        box = ((left, right), (bottom, top))
        if box == _drawable(box) and self.axes[0].movable and self.axes[1].movable:
            self.look_at(box)
            self.moved.emit()

    def _arrange(self) -> None:
        """The left margin fits its labels, which can depend on the margin when the scales are equal."""
        size, metrics = self.theme.size, metrics_of(self.theme, _TICK_SIZE)
        width, height, left = max(self.width(), size(140)), max(self.height(), size(70)), size(56)
        for _ in range(2):
            self.area = QRectF(left, size(7), width - left - size(14), height - size(7) - size(36))
            self._fit_range()
            upright = self.axes[1].ticks(*self.box[1], self.area.height() / size(34))
            needed = size(25) + max(map(metrics.horizontalAdvance, upright.values()), default=0)
            if needed <= left or left > size(56):
                break
            left = min(size(8) * int(needed / size(8) + 1), width // 2)
        room = size(44)
        for _ in range(3):
            level = self.axes[0].ticks(*self.box[0], self.area.width() / room)
            widest = max(map(metrics.horizontalAdvance, level.values()), default=0)
            if widest + size(10) <= room:
                break
            room = int(widest) + size(12)
        self._ticks = [{at: text for at, text in level.items() if self._fits(at, text, width)}, upright]
        self.rearranged.emit()
        self.viewport().update()

    def _fits(self, at: float, text: str, width: int) -> bool:
        x = self.project(np.array([at, 0.0]))[0]
        return bool(x + metrics_of(self.theme, _TICK_SIZE).horizontalAdvance(text) / 2 <= width)

    def _fit_range(self) -> None:
        self.box = self._asked
        if self._equal:
            spans, sides = np.array(self._asked), np.array(self.area.size().toTuple())
            halves = sides * (np.ptp(spans, axis=1) / sides).max() / 2
            (left, right), (bottom, top) = spans.mean(axis=1, keepdims=True) + np.outer(halves, (-1, 1))
            self.box = _drawable(((left, right), (bottom, top)))
        self._corner, upper = np.array(self.box).T
        self._origin = np.array(self.area.bottomLeft().toTuple())
        self.pixels_per_unit: Array = np.array([self.area.width(), -self.area.height()]) / (
            upper - self._corner
        )

    def _draw_axes(self, painter: QPainter) -> None:
        area, size = self.area, self.theme.size
        places = (
            QRectF(area.left(), area.bottom(), area.width(), size(20)),
            QRectF(0, area.top(), area.left(), area.height()),
        )
        self._rulers[0].setHeight(places[0].height())
        self._rulers[1].setWidth(places[1].width())
        for ruler, place, (low, high), ticks in zip(self._rulers, places, self.box, self._ticks, strict=True):
            ruler.setGeometry(place)
            ruler.setRange(0, 1)
            ruler.setTicks(
                [[((at - low) / (high - low), text) for at, text in ticks.items() if low <= at <= high]]
            )
            painter.save()
            painter.translate(place.topLeft())
            painter.setFont(self.theme.font(_TICK_SIZE))
            if specs := ruler.generateDrawSpecs(painter):
                ruler.drawPicture(painter, *specs)
            painter.restore()
        below = QRectF(area.left(), area.bottom() + size(19), area.width(), size(16))
        write(painter, self.theme, below, self.axes[0].title, self.theme.ink, LABEL_SIZE, MIDDLE)
        painter.save()
        beside = QRectF(0, area.top(), size(19), area.height())
        if len(self.axes[1].title) > 2:
            painter.rotate(-90)
            beside = QRectF(-area.bottom(), 0, area.height(), size(17))
        write(painter, self.theme, beside, self.axes[1].title, self.theme.ink, LABEL_SIZE, MIDDLE)
        painter.restore()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if hasattr(self, "_rulers"):  # pyqtgraph calls this while it is being built
            self._arrange()

    def hideEvent(self, event: QHideEvent) -> None:
        self.layers.forget()  # its pictures take megabytes

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.frame is not None:
            self.layers.paint(self.frame, (self.box, self.axes), self.area, self.project, self._draw_axes)


def _drawable(box: Box) -> Box:
    return drawable(box[0]), drawable(box[1])
