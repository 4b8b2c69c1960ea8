"""A 3-D view, projected with NumPy and painted back to front: it needs no graphics card."""

import itertools
import math
from typing import NamedTuple

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.arrays import Array
from core.document.frame import Frame
from core.surface.cross_section import Span
from gui.appearance.theme import Theme
from gui.drawing.canvas import LABEL_SIZE, Canvas, metrics_of, write
from gui.drawing.layers import Layers, Picture
from gui.drawing.pointer import Pointed, Pointer
from gui.drawing.ticks import Axis, drawable

_corners = PrimitiveArray(QPointF, 2)
_LIGHT = np.array([-0.45, 0.6, 0.66])  # right, up, towards the viewer


class Camera(NamedTuple):
    turn: float = 35.0  # degrees
    tilt: float = 26.0
    nearness: float = 1.0

    def axes(self) -> Array:
        """Columns: right, up and towards the viewer."""
        turn, tilt = math.radians(self.turn), math.radians(self.tilt)
        right, away = (
            np.array([math.cos(turn), -math.sin(turn), 0]),
            np.array([math.sin(turn), math.cos(turn), 0]),
        )
        sky = np.array([0, 0, 1.0])
        up, towards = (
            sky * math.cos(tilt) + away * math.sin(tilt),
            sky * math.sin(tilt) - away * math.cos(tilt),
        )
        return np.column_stack([right, up, towards])


class Room(NamedTuple):
    spans: tuple[Span, Span, Span]
    axes: tuple[Axis, Axis, Axis]
    height: float = 1.0  # against the floor's side


class Space(QWidget):
    moved = Signal()  # by the user

    def __init__(self, picture: Picture, pointed: Pointed, theme: Theme) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.theme = theme
        self.layers = Layers(self, picture, theme)
        self.pointer = Pointer(self, pointed, self)
        self.frame: Frame | None = None
        self.camera = Camera()
        self.room = Room(((0, 1),) * 3, (Axis(""),) * 3)
        self._aimed_for: object = None
        self._rough = False

    def show_frame(self, frame: Frame) -> None:
        self.frame = frame
        self.update()

    @property
    def _in_motion(self) -> bool:
        return self.pointer.pressed or bool(self.frame and self.frame.dragging)

    def pull(self, by: Array) -> None:
        tilt = min(max(self.camera.tilt + 0.4 * by[1], 3), 87)
        self._move(self.camera._replace(turn=self.camera.turn + 0.5 * by[0], tilt=tilt))

    def zoom(self, factor: float, pixel: Array) -> None:
        self._move(self.camera._replace(nearness=min(max(self.camera.nearness / factor, 0.5), 6)))

    def _move(self, camera: Camera) -> None:
        self.camera = camera
        self.update()
        self.moved.emit()

    def _aim(self) -> None:
        if self._aimed_for == (self.camera, self.room, self.size()):
            return
        self._aimed_for = (self.camera, self.room, self.size())
        low, high = np.array([*map(drawable, self.room.spans)]).T
        self._middle: Array = (low + high) / 2
        self._seen: Array = (np.array([1, 1, self.room.height]) / (high - low))[:, None] * self.camera.axes()
        size, tilt = self.theme.size, math.radians(self.camera.tilt)
        tall = self.room.height * math.cos(tilt) + math.sqrt(2) * math.sin(tilt)
        across, down = max(self.width() - size(66), 20), max(self.height() - size(54), 20)
        wide, upright = self.camera.nearness * across / math.sqrt(2), self.camera.nearness * down / tall
        self._to_pixels: Array = self._seen[:, :2] * (min(wide, 1.6 * upright), -min(upright, 1.25 * wide))
        self._origin = np.array([self.width() / 2 + size(16), self.height() / 2 - size(14)])

    def project(self, points: Array) -> Array:
        self._aim()
        return np.asarray((points - self._middle) @ self._to_pixels + self._origin)

    def draw_surface(self, canvas: Canvas, mesh: Array, colours: Array, opacity: float) -> None:
        """A grid of points as lit cells, with a colour (red, green, blue from 0 to 1) for each cell."""
        cells = _cells(mesh)
        whole = np.isfinite(cells).all(axis=(1, 2))
        cells, colours = cells[whole], colours.reshape(-1, 3)[whole]
        seen = (cells - self._middle) @ self._seen
        normals = np.cross(seen[:, 2] - seen[:, 0], seen[:, 3] - seen[:, 1])
        normals *= np.sign(normals[:, 2:]) / np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-30)
        lit = np.clip(colours * (0.93 + 0.16 * (normals @ _LIGHT))[:, None], 0, 1)
        packed = (255 * lit).astype(np.int64) @ (1 << 16, 1 << 8, 1) + (round(255 * opacity) << 24)
        order = np.argsort(seen[..., 2].mean(axis=1))
        _corners.resize(4 * len(cells))
        _corners.ndarray()[:] = self.project(cells[order]).reshape(-1, 2).clip(-3e4, 3e4)
        corners, painter = _corners.instances(), canvas.painter
        # Smooth edges need an outline to hide the seams between cells, and take three times as long.
        smooth = opacity == 1 and not self._in_motion
        self._rough = opacity == 1 and not smooth
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
        painter.setPen(Qt.PenStyle.NoPen)
        for place, rgba in enumerate(packed[order].tolist()):
            painter.setBrush(fill := QColor.fromRgba(rgba))
            if smooth:
                painter.setPen(fill.darker(112))
            painter.drawConvexPolygon(corners[4 * place : 4 * place + 4])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    @np.errstate(all="ignore")
    def point_on(self, mesh: Array, pixel: Array) -> Array | None:
        """The nearest point of a surface under a pixel."""
        cells = _cells(mesh)
        triangles = np.concatenate([cells[:, :3], cells[:, [2, 3, 0]]])
        flat = self.project(triangles) - pixel
        one, other = np.roll(flat, 1, axis=1), np.roll(flat, 2, axis=1)
        shares = one[..., 0] * other[..., 1] - one[..., 1] * other[..., 0]
        shares /= shares.sum(axis=1, keepdims=True)
        hit = (shares >= 0).all(axis=1) & np.isfinite(shares).all(axis=1)
        points = (shares[hit, :, None] * triangles[hit]).sum(axis=1)
        return points[np.argmax((points - self._middle) @ self._seen[:, 2])] if len(points) else None

    def _draw_axes(self, painter: QPainter) -> None:
        canvas, theme, spans = (
            Canvas(painter, QRectF(self.rect()), self.project, self.theme),
            self.theme,
            [*map(drawable, self.room.spans)],
        )
        floor = np.array([(x, y, spans[2][0]) for x, y in itertools.product(*spans[:2])])
        pixels = self.project(floor)
        near, leftmost = floor[pixels[:, 1].argmax()], floor[pixels[:, 0].argmin()]
        far = np.append(2 * self._middle[:2] - near[:2], near[2])
        for along, (axis, span) in enumerate(zip(self.room.axes, spans, strict=True)):
            edge = np.tile(leftmost if along == 2 else near, (2, 1))
            edge[:, along] = span
            ends = self.project(edge)
            length = float(np.linalg.norm(ends[1] - ends[0]))
            ticks = axis.ticks(*span, max(length / theme.size(36), 5.2))
            for other in {0, 1, 2} - {along}:  # grid lines on the floor and the two far walls
                grid = np.tile(far, (len(ticks) + 2, 2, 1))
                grid[:, :, along], grid[:, :, other] = np.array([*ticks, *span])[:, None], spans[other]
                canvas.lines("grid", grid, theme.edge, 1, 0.7)
            canvas.line("edge", edge, theme.muted, 1)
            if length > theme.size(30):
                self._label_edge(canvas, axis, span, ticks, ends, upright=along == 2)

    def _label_edge(
        self, canvas: Canvas, axis: Axis, span: Span, ticks: dict[float, str], ends: Array, upright: bool
    ) -> None:
        theme, direction = self.theme, (ends[1] - ends[0]) / np.linalg.norm(ends[1] - ends[0])
        outwards = (
            np.array([-1.0, 0.0])
            if upright
            else np.array([-direction[1], direction[0]]) * np.sign(direction[0])
        )
        taken = QRectF()

        def put(place: Array, text: str, name: str, size: int, gap: float, unless: QRectF) -> QRectF:
            box = QRectF(0, 0, metrics_of(theme, size).horizontalAdvance(text) + 2, theme.size(size + 1))
            box.moveCenter(QPointF(*(place + outwards * (gap + np.array(box.size().toTuple()) / 2))))
            left = max(min(box.left(), self.width() - box.width()), 0)
            if unless.isNull() and abs(left - box.left()) > 3:  # a title that the edge pushes onto the marks
                box.translate(0, box.height())
            box.moveLeft(left)
            if box.intersects(unless):
                return unless
            write(canvas.painter, theme, box, text, name, size)
            return box

        for at, text in ticks.items():
            share = (at - span[0]) / (span[1] - span[0])
            if upright or 0.06 < share < 0.94:  # corners belong to two axes
                place = ends[0] + share * (ends[1] - ends[0])
                canvas.strokes(np.append(place, place + 3 * outwards)[None], theme.muted, 1)
                taken = put(place, text, theme.muted, 11, theme.size(5), taken)
        if upright:
            outwards = np.array([0.0, -1.0])
        put(
            ends[1] if upright else ends.mean(axis=0),
            axis.title,
            theme.ink,
            LABEL_SIZE,
            theme.size(9) if upright else theme.size(20) + abs(outwards[0]) * taken.width() * 0.9,
            QRectF(),
        )

    def hideEvent(self, event: QHideEvent) -> None:
        self.layers.forget()  # its pictures take megabytes

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.frame is not None:
            self._aim()
            if self._rough and not self._in_motion:
                self.layers.forget()
            self.layers.paint(
                self.frame, (self.camera, self.room), QRectF(self.rect()), self.project, self._draw_axes
            )


def _cells(mesh: Array) -> Array:
    return np.stack([mesh[:-1, :-1], mesh[1:, :-1], mesh[1:, 1:], mesh[:-1, 1:]], axis=2).reshape(-1, 4, 3)
