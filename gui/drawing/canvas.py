"""Marks in a panel's own coordinates, cut down to the view and added to a sketch."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Protocol

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QPainterPath

from core.arrays import Array, Mask
from gui.appearance.theme import TICK_SIZE, Theme, colour
from gui.drawing import labels
from gui.drawing.labels import Crowd
from gui.drawing.looks import Mark, Pixels, Shape, Stroke
from gui.drawing.segments import clipped, dashed, segments_of
from gui.drawing.sketch import Sketch
from gui.drawing.text import LABEL_SIZE, elided, metrics_of

type Points = Array | Sequence[Any]
type Dash = tuple[float, float]
type Sides = Sequence[tuple[float, float]]
DASHED: Dash = (5, 4)
DOTTED: Dash = (1.8, 3.2)
_NEAR = ((1, -1), (-1, -1), (1, 1), (-1, 1), (0, -1), (0, 1), (1, 0), (-1, 0))
_AROUND = (*_NEAR, (1, -3), (-1, -3), (1, 3), (-1, 3), (0, -3), (0, 3))
_BOLD = 1.3  # a line at least this wide is data, which labels keep off
_FAINT = 0.45  # of what lies behind a surface


class Projection(Protocol):
    area: QRectF
    theme: Theme

    def project(self, points: Array) -> Array: ...

    def hides(self, points: Array) -> Mask | None:
        """Which points lie behind something; None where nothing can."""


class Canvas:
    """Each mark has a role, under which `shown` records its points or its text."""

    def __init__(self, view: Projection, beneath: Sequence[Crowd] = ()) -> None:
        self.sketch, self.area, self.theme, self._view = Sketch(view.theme), view.area, view.theme, view
        self.bounds = (self.area.left(), self.area.top(), self.area.right(), self.area.bottom())
        self.crowd, self._beneath = Crowd(), beneath
        self.shown: dict[str, Any] = {}
        self._labels: list[Callable[[], None]] = []

    def finish(self) -> None:
        """Labels come last, when all that they must avoid is known."""
        for place in self._labels:
            place()
        self._labels.clear()

    def pixels(self, points: Points) -> Array:
        return self._view.project(np.asarray(points, dtype=float))

    def sees(self, point: Points) -> bool:
        return bool(self.covers(self.pixels(point)))

    def covers(self, pixels: Array, margin: float = 0) -> Mask:
        left, top, right, bottom = self.bounds
        x, y = pixels.tolist() if pixels.ndim == 1 else (pixels[..., 0], pixels[..., 1])
        inside = (left - margin <= x) & (x <= right + margin) & (top - margin <= y) & (y <= bottom + margin)
        return np.asarray(inside)

    # Lines

    def line(
        self,
        role: str,
        points: Points,
        ink: str,
        width: float,
        opacity: float = 1.0,
        dash: Dash | None = None,
        halo: bool = False,
    ) -> None:
        """Where a surface hides it, it is faint and dashed."""
        self.shown[role] = points
        pixels, hidden = self.pixels(points), self._view.hides(np.asarray(points, dtype=float))
        if hidden is None or not hidden.any():
            self.strokes(segments_of(pixels), ink, width, opacity, dash, halo)
            return
        segments, behind = np.hstack([pixels[:-1], pixels[1:]]), hidden[:-1] & hidden[1:]
        self.strokes(segments[behind], ink, min(width, 1.4), opacity * _FAINT, (3, 3))
        self.strokes(segments[~behind], ink, width, opacity, dash, halo)

    def lines(self, role: str, pairs: Points, ink: str, width: float, opacity: float = 1.0) -> None:
        self.shown[role] = pairs
        self.strokes(self.pixels(pairs).reshape(-1, 4), ink, width, opacity)

    def strokes(
        self,
        segments: Array,
        ink: str,
        width: float,
        opacity: float = 1.0,
        dash: Dash | None = None,
        halo: bool = False,
    ) -> None:
        """In pixels."""
        # Some readers of SVG ignore its clipping.
        scale, segments = self.theme.scale, clipped(segments, self.bounds, exactly=self.theme.vector)
        if len(segments) and width >= _BOLD and opacity == 1:
            self.crowd.add(segments, (1, 1), labels.LINE)
        if dash:
            segments = dashed(segments, dash[0] * scale, dash[1] * scale)
        if len(segments):
            self.sketch.strokes(
                segments, Stroke(ink, width * scale, opacity, self.theme.card if halo else "")
            )

    def arrows(
        self,
        tails: Array,
        tips: Array,
        ink: str,
        width: float,
        opacity: float = 1.0,
        dash: Dash | None = None,
    ) -> None:
        """In pixels."""
        lengths = np.hypot(*(tips - tails).T)[:, None]
        back = (tails - tips) / lengths * np.minimum(self.theme.scale * (2 + 3.5 * width), 0.8 * lengths)
        across = 0.45 * back[:, ::-1] * (1, -1)
        heads = np.hstack([np.vstack([tips + back + across, tips + back - across]), np.vstack([tips, tips])])
        if dash:
            self.strokes(np.hstack([tips, tails]), ink, width, opacity, dash)
        self.strokes(heads if dash else np.vstack([np.hstack([tails, tips]), heads]), ink, width, opacity)

    # Areas

    def fill(self, outlines: Iterable[Array], inside: QColor | QBrush, edge: QColor | None = None) -> None:
        """In pixels."""
        room = QPainterPath()
        room.addRect(self.area)
        for outline in outlines:
            x, y = np.nan_to_num(np.vstack([outline, outline[:1]])).clip(-3e4, 3e4).T
            path = pg.arrayToQPath(x, y)
            self.sketch.fill(path & room if self.theme.vector else path, inside, edge)

    def image(self, pixels: Pixels, place: QRectF | None = None) -> None:
        self.sketch.image(pixels, place or self.area)

    # Marks

    def marks(self, role: str, points: Points, ink: str, radius: float, shape: Shape = Shape.DOT) -> None:
        self.shown[role] = points
        self.spots(points, ink, radius, shape)

    def spots(self, points: Points, ink: str, radius: float, shape: Shape = Shape.DOT) -> None:
        places = np.atleast_2d(np.asarray(points, dtype=float))
        pixels, hidden = self.pixels(places), self._view.hides(places)
        if hidden is not None and hidden.any():
            self.stamp(pixels[hidden], ink, radius, shape, opacity=_FAINT)
            pixels = pixels[~hidden]
        self.stamp(pixels, ink, radius, shape)

    def markers(self, points: Array, looks: Sequence[tuple[str, float, str]]) -> None:
        """Each with an ink, a radius and a letter of its own."""
        pixels, hidden = self.pixels(points), self._view.hides(points)
        for place, (ink, radius, letter) in enumerate(looks):
            opacity = _FAINT if hidden is not None and hidden[place] else 1.0
            self.stamp(pixels[place : place + 1], ink, radius, Shape.DOT, letter, opacity)

    def stamp(
        self,
        pixels: Array,
        ink: str,
        radius: float,
        shape: Shape = Shape.DOT,
        letter: str = "",
        opacity: float = 1.0,
    ) -> None:
        """In pixels."""
        radius *= self.theme.scale
        if len(pixels) > 1:
            pixels = pixels[self.covers(pixels, radius / 2)]
        if not (len(pixels) and self.covers(pixels[0], radius / 2)):
            return
        self.crowd.add_points(pixels, radius)
        self.sketch.marks(pixels, Mark(shape, radius, ink, opacity))
        if letter:
            self.text(pixels[0], letter, self.theme.card, round(1.35 * radius / self.theme.scale), bold=True)

    # Text

    def size_of(self, text: str, size: float) -> Array:
        metrics = metrics_of(self.theme, size)
        return np.array([metrics.horizontalAdvance(text), metrics.height()])

    def text(
        self,
        middle: Array,
        text: str,
        ink: str,
        size: float = TICK_SIZE,
        degrees: float = 0,
        bold: bool = False,
    ) -> None:
        """Centred on a pixel."""
        (half_x, half_y), (x, y) = (self.size_of(text, size) / 2).tolist(), middle.tolist()
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        corner = QPointF(round(x - half_x * cos + half_y * sin), round(y - half_x * sin - half_y * cos))
        self.sketch.text(corner, text, ink, self.theme.font(size, bold), degrees)

    def label(self, role: str, point: Points, text: str, ink: str, sides: Sides = _AROUND) -> None:
        """Beside the point, or one of the points, where it covers least. Left out if none is in view."""
        anchors = self.pixels(np.atleast_2d(point))
        anchors = anchors[self.covers(anchors, 1)]
        text, size = self._fitted(text)
        away = np.array(sides) * size / 2 + np.sign(sides) * self.theme.size(7)
        middles = (anchors[:, None] + away).reshape(-1, 2)
        self._labels.append(partial(self._place, role, text, ink, middles, size, 0))

    def note(self, role: str, text: str, ink: str = "", bottom: bool = False) -> None:
        """In a corner. It does not dodge lines, or it would jump about as they move."""
        text, size = self._fitted(text)
        (left, top), (right, low) = self._room(size)
        rows = np.arange(5) * (size[1] + 1)
        heights = (low - rows, top + rows) if bottom else (top + rows, low - rows)
        middles = np.array([(x, y) for ys in heights for x in (left + 3, right - 3) for y in ys])
        self._labels.append(
            partial(self._place, role, text, ink or self.theme.muted, middles, size, labels.POINT)
        )

    def headline(self, role: str, text: str, ink: str) -> None:
        """At the top, in the middle."""
        text, size = self._fitted(text)
        middle = np.array([self.area.center().x(), self.area.top() + size[1] / 2 + self.theme.size(3)])
        self._labels.insert(0, partial(self._write, role, text, ink, middle, size))

    def has_room_for(self, label: str) -> bool:
        return self._fitted(label)[0] == label

    def _fitted(self, text: str) -> tuple[str, Array]:
        text = elided(self.theme, text, LABEL_SIZE, self.area.width() - 12)
        return text, self.size_of(text, LABEL_SIZE) + np.array([8, 1])

    def _room(self, size: Array) -> tuple[Array, Array]:
        """The corners between which the middle of such a label can lie."""
        return self.bounds[:2] + size / 2 + 1, self.bounds[2:] - size / 2 - 1

    def _place(self, role: str, text: str, ink: str, middles: Array, size: Array, least: float) -> None:
        middles = np.clip(middles, *self._room(size))
        harm = sum(
            (crowd.harm(middles, size, least) for crowd in self._beneath),
            self.crowd.harm(middles, size, least),
        )
        if len(middles) and harm.min() < labels.LABEL:
            self._write(role, text, ink, middles[harm.argmin()], size)

    def _write(self, role: str, text: str, ink: str, middle: Array, size: Array) -> None:
        self.shown[role] = text
        self.crowd.add_box(middle, size)
        plate = QPainterPath()
        plate.addRoundedRect(QRectF(*(middle - size / 2), *size), 3, 3)
        self.sketch.fill(plate, colour(self.theme.card, 0.85))
        self.text(middle, text, ink, LABEL_SIZE)
