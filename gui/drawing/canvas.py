"""Marks in a panel's own coordinates, painted in pixels so that no scale or offset can distort them."""

import math
from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from pyqtgraph.functions import create_qpolygonf, ndarray_from_qpolygonf
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from core.arrays import Array, Mask
from gui.appearance.theme import Theme, colour, font_of
from gui.drawing.segments import clipped, dashed, segments_of

Points = Array | Sequence[Any]
Dash = tuple[float, float]

DASHED: Dash = (5, 4)
DOTTED: Dash = (1.8, 3.2)
LABEL_SIZE = 12
LEFT, MIDDLE, RIGHT = 0.0, 0.5, 1.0
_FEW = 5  # marks: fewer are quicker one by one than through NumPy
_FAR = 2e4  # pixels
_AROUND = ((1, -1), (-1, -1), (1, 1), (-1, 1), (0, -1), (0, 1), (1, -3), (-1, -3), (1, 3), (-1, 3))

_lines = PrimitiveArray(QLineF, 4)
_fragments = PrimitiveArray(QPainter.PixmapFragment, 10)


class Shape(Enum):
    DOT = auto()
    RING = auto()
    SQUARE = auto()
    DIAMOND = auto()
    TRIANGLE = auto()
    STAR = auto()


def polygon(pixels: Array) -> QPolygonF:
    made: QPolygonF = create_qpolygonf(len(pixels))
    ndarray_from_qpolygonf(made)[:] = pixels
    return made


@cache
def _pen(name: str, width: float, opacity: float) -> QPen:
    return QPen(
        colour(name, opacity), width, c=Qt.PenCapStyle.SquareCap if opacity == 1 else Qt.PenCapStyle.FlatCap
    )


class Mark(NamedTuple):
    shape: Shape
    radius: float
    ink: str
    paper: str
    letter: str = ""


def _draw_mark(painter: QPainter, mark: Mark) -> None:
    shape, radius, name, paper, letter = mark
    hollow = shape in (Shape.RING, Shape.SQUARE, Shape.TRIANGLE)
    painter.setPen(QPen(colour(name if hollow else paper), radius * 0.35 if hollow else min(radius / 4, 1.4)))
    painter.setBrush(colour(paper if hollow else name))
    if shape in (Shape.DOT, Shape.RING):
        painter.drawEllipse(QPointF(), radius, radius)
        if letter:
            font = painter.font()
            font.setPixelSize(round(1.35 * radius))
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(colour(paper))
            painter.drawText(
                QRectF(-radius, -radius, 2 * radius, 2 * radius), Qt.AlignmentFlag.AlignCenter, letter
            )
        return
    corners = {Shape.SQUARE: 4, Shape.DIAMOND: 4, Shape.TRIANGLE: 3, Shape.STAR: 10}[shape]
    angles = 2 * np.pi * (np.arange(corners) + 0.5 * (shape is Shape.SQUARE)) / corners
    radii = 1.3 * radius * (np.tile([1, 0.45], 5) if shape is Shape.STAR else 1)
    painter.drawPolygon(polygon(np.column_stack([radii * np.sin(angles), -radii * np.cos(angles)])))


@cache
def _sprite(mark: Mark, ratio: float) -> QPixmap:
    half = math.ceil((1.3 * mark.radius + 2) * ratio)
    sprite = QPixmap(2 * half, 2 * half)
    sprite.fill(Qt.GlobalColor.transparent)
    with QPainter(sprite) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(half, half)
        painter.scale(ratio, ratio)
        _draw_mark(painter, mark)
    sprite.setDevicePixelRatio(ratio)
    return sprite


class Canvas:
    """Each mark has a role, under which `shown` records its points or its text."""

    def __init__(
        self, painter: QPainter, area: QRectF, project: Callable[[Array], Array], theme: Theme
    ) -> None:
        self.painter, self.area, self.theme = painter, area, theme
        self._project = project
        self._bounds = (area.left(), area.top(), area.right(), area.bottom())
        self.taken: list[QRectF] = []  # where a label must not go
        self.beneath: list[QRectF] = []
        self._ratio = painter.device().devicePixelRatioF()
        self.shown: dict[str, Any] = {}
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def pixels(self, points: Points) -> Array:
        return self._project(np.asarray(points, dtype=float))

    def sees(self, point: Points) -> bool:
        return bool(self.covers(self.pixels(point)))

    def _near(self, x: float, y: float, margin: float) -> bool:
        """Not QRectF.contains, which takes NaN to be inside."""
        left, top, right, bottom = self._bounds
        return left - margin <= x <= right + margin and top - margin <= y <= bottom + margin

    def covers(self, pixels: Array) -> Mask:
        return np.asarray(((self._bounds[:2] <= pixels) & (pixels <= self._bounds[2:])).all(axis=-1))

    def line(
        self,
        role: str,
        points: Points,
        name: str,
        width: float,
        opacity: float = 1.0,
        dash: Dash | None = None,
    ) -> None:
        self.shown[role] = points
        self.strokes(segments_of(self.pixels(points)), name, width, opacity, dash)

    def lines(self, role: str, pairs: Points, name: str, width: float, opacity: float = 1.0) -> None:
        self.shown[role] = pairs
        self.strokes(self.pixels(pairs).reshape(-1, 4), name, width, opacity)

    def strokes(
        self, segments: Array, name: str, width: float, opacity: float = 1.0, dash: Dash | None = None
    ) -> None:
        """In pixels."""
        scale = self.theme.scale
        self.painter.setPen(_pen(name, width * scale, opacity))
        if len(segments) < _FEW and not dash:
            ends = segments.tolist()
            if all(abs(x1) + abs(y1) + abs(x2) + abs(y2) < _FAR for x1, y1, x2, y2 in ends):
                self.painter.drawLines([QLineF(*line) for line in ends])
                return
        segments = clipped(segments, self._bounds)
        if dash:
            segments = dashed(segments, dash[0] * scale, dash[1] * scale)
        if len(segments):
            _lines.resize(len(segments))
            _lines.ndarray()[:] = segments
            self.painter.drawLines(*_lines.drawargs())

    def fill(self, outlines: Iterable[Array], fill: QColor) -> None:
        path = QPainterPath()
        for outline in outlines:
            path.addPolygon(polygon(np.nan_to_num(self.pixels(outline)).clip(-3e4, 3e4)))
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, self.theme.vector)
        self.painter.fillPath(path, fill)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def marks(self, role: str, points: Points, name: str, radius: float, shape: Shape = Shape.DOT) -> None:
        self.shown[role] = points
        self.stamp(self.pixels(points).reshape(-1, 2), name, radius, shape)

    def stamp(
        self, pixels: Array, name: str, radius: float, shape: Shape = Shape.DOT, letter: str = ""
    ) -> None:
        """In pixels."""
        painter, mark = self.painter, Mark(shape, radius * self.theme.scale, name, self.theme.card, letter)
        sprite = _sprite(mark, self._ratio)
        if self.theme.vector or len(pixels) < _FEW:
            half = sprite.width() / self._ratio / 2
            for x, y in pixels.tolist():
                if self.theme.vector and self._near(x, y, half):
                    painter.translate(x, y)
                    _draw_mark(painter, mark)
                    painter.translate(-x, -y)
                elif not self.theme.vector and abs(x) + abs(y) < _FAR:
                    painter.drawPixmap(QPointF(x - half, y - half), sprite)
            return
        pixels = pixels[np.abs(pixels).max(axis=1) < _FAR]
        if len(pixels):
            _fragments.resize(len(pixels))
            fields, shrink = _fragments.ndarray(), 1 / self._ratio
            fields[:, :2], fields[:, 2:] = (
                pixels,
                (0, 0, sprite.width(), sprite.height(), shrink, shrink, 0, 1),
            )
            painter.drawPixmapFragments(*_fragments.drawargs(), sprite)  # type: ignore[call-arg]

    def arrow(self, role: str, tail: Points, tip: Points, name: str) -> None:
        self.shown[role] = np.array([tail, tip])
        first, last = self.pixels([tail, tip])
        length = math.hypot(*(last - first))
        if 1 < length < math.inf:
            x, y = (last - first) / length * min(9 * self.theme.scale, length)
            barbs = last - np.array([[x - 0.45 * y, y + 0.45 * x], [x + 0.45 * y, y - 0.45 * x]])
            self.strokes(np.column_stack([np.vstack([first, barbs]), np.tile(last, (3, 1))]), name, 1.8)

    def keep_clear(self, point: Points, radius: float = 7) -> None:
        x, y = self.pixels(point).tolist()
        radius *= self.theme.scale
        if self._near(x, y, radius):
            self.taken.append(QRectF(x - radius, y - radius, 2 * radius, 2 * radius))

    def label(
        self, role: str, point: Points, text: str, name: str, sides: Sequence[tuple[int, int]] = _AROUND
    ) -> None:
        """Beside a point, on the first side that is free; left out if the point is out of view or none is."""
        x, y = self.pixels(point).tolist()
        if not self._near(x, y, 1):
            return
        box, gap = self._box(text), 5 * self.theme.scale
        # What is written on the ground is avoided if it can be, and otherwise covered.
        for avoided, (across, down) in product((self.taken + self.beneath, self.taken), sides):
            box.moveCenter(
                QPointF(
                    x + across * (box.width() / 2 + gap),
                    y + down * (box.height() / 2) + gap * ((down > 0) - (down < 0)),
                )
            )
            box.moveLeft(max(min(box.left(), self.area.right() - box.width()), self.area.left() + 1))
            fits = self.area.top() <= box.top() and box.bottom() <= self.area.bottom()
            if fits and not any(map(box.intersects, avoided)):
                self._write(role, box, text, name)
                return

    def note(self, role: str, text: str, name: str = "", bottom: bool = False) -> None:
        """In a corner on the left, under or over the notes that are already there."""
        box = self._box(text)
        box.moveTopLeft(
            QPointF(
                self.area.left() + 4, self.area.bottom() - box.height() - 3 if bottom else self.area.top() + 1
            )
        )
        while any(box.intersects(other) for other in self.taken):
            box.translate(0, -box.height() if bottom else box.height())
        self._write(role, box, text, name or self.theme.muted)

    def _box(self, text: str) -> QRectF:
        metrics = metrics_of(self.theme, LABEL_SIZE)
        return QRectF(
            0, 0, min(metrics.horizontalAdvance(text) + 6, self.area.width() - 4), metrics.height() + 1
        )

    def _write(self, role: str, box: QRectF, text: str, name: str) -> None:
        self.shown[role] = text
        self.taken.append(box)
        self.painter.fillRect(box.toRect(), colour(self.theme.card, 0.78))
        write(self.painter, self.theme, box, text, name, LABEL_SIZE, MIDDLE)

    def turned_text(
        self, x: float, y: float, degrees: float, text: str, name: str, paper: QColor | None = None
    ) -> None:
        """Centred on a pixel."""
        box = QRectF(0, 0, metrics_of(self.theme, 11).horizontalAdvance(text) + 4, self.theme.size(13))
        box.moveCenter(QPointF())
        self.painter.save()
        self.painter.translate(x, y)
        self.painter.rotate(degrees)
        if paper:
            self.painter.fillRect(box.adjusted(0, 2, 0, -2), paper)
        write(self.painter, self.theme, box, text, name, 11, MIDDLE)
        self.painter.restore()


@cache
def _metrics(pixels: int, vector: bool) -> QFontMetricsF:
    return QFontMetricsF(font_of(pixels, vector=vector))


def metrics_of(theme: Theme, size: float) -> QFontMetricsF:
    return _metrics(theme.size(size), theme.vector)


@lru_cache(maxsize=512)
def _fitted(text: str, room: float, pixels: int, least: int, vector: bool) -> tuple[str, QFont, float, float]:
    """The text as it fits, its font, its width, and how far its baseline lies below its middle."""
    width = _metrics(pixels, vector).horizontalAdvance(text)
    if width > room:
        pixels = max(math.floor(pixels * room / width), min(pixels, least))
        text = _metrics(pixels, vector).elidedText(text, Qt.TextElideMode.ElideRight, room + 1)
        width = _metrics(pixels, vector).horizontalAdvance(text)
    metrics = _metrics(pixels, vector)
    return text, font_of(pixels, vector=vector), width, (metrics.ascent() - metrics.descent()) / 2


def write(
    painter: QPainter,
    theme: Theme,
    box: QRectF,
    text: str,
    name: str,
    size: float,
    align: float = LEFT,
) -> None:
    """One line of plain text, centred in the box's height. It shrinks a little to fit, then is cut."""
    left, top, room, height = box.x(), box.y(), box.width(), box.height()
    text, font, width, drop = _fitted(text, room, theme.size(size), theme.size(10), theme.vector)
    painter.setFont(font)
    painter.setPen(colour(name))
    painter.drawText(round(left + align * (room - width)), round(top + height / 2 + drop), text)
