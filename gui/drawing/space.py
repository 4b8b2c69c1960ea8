"""A 3-D view, with its axes and a camera that the pointer turns."""

import itertools
from collections.abc import Hashable

import numpy as np
from PySide6.QtCore import QEasingCurve, QRectF, QTimer, QVariantAnimation
from PySide6.QtGui import QResizeEvent

from core.arrays import Array, Mask
from core.surface.cross_section import Span
from gui.appearance.theme import TICK_SIZE, Theme
from gui.drawing.camera import Camera, Lens, Room
from gui.drawing.canvas import Canvas
from gui.drawing.pointer import Pointed
from gui.drawing.ruler import Ruler
from gui.drawing.surface import Solid, Surface
from gui.drawing.text import LABEL_SIZE, elided
from gui.drawing.ticks import Axis, drawable
from gui.drawing.view import Picture, View

_SWING_MS, _REST_MS = 1100, 140
# The most that a surface takes.
_MOVING_PIXELS, _RESTING_PIXELS, _EXPORTED_PIXELS = 50_000, 900_000, 2_000_000


class Space(View):
    _lens: Lens | None = None

    def __init__(self, picture: Picture, pointed: Pointed, theme: Theme) -> None:
        super().__init__(picture, pointed, theme)
        self.camera = Camera()
        self.room = Room(((0, 1),) * 3, (Axis(""),) * 3)
        self.surface: Surface | None = None
        self._content = np.eye(3)
        self._ruler = Ruler("bottom", theme)
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self.come_to_rest)
        self._swing = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_SWING_MS)
        self._swing.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._swing.valueChanged.connect(lambda share: self._move(self._from.towards(self._to, share)))

    @property
    def aim(self) -> Hashable:
        return self.camera, self.room, self._content.tobytes()

    @property
    def in_motion(self) -> bool:
        return self._rest.isActive() or self._swing.state() is QVariantAnimation.State.Running

    def _stir(self) -> None:
        """The next picture is quick and coarse. A fine one follows when nothing has changed for a moment."""
        self._lens = None
        if self.theme.interactive:
            self._rest.start()
        self.viewport().update()

    def come_to_rest(self) -> None:
        self._rest.stop()
        self.viewport().update()

    def look_at(
        self, room: Room | None = None, camera: Camera | None = None, content: Array | None = None
    ) -> None:
        """None keeps what is there. The content, and the floor, are made to fill the view."""
        if room:
            corners = np.array(list(itertools.product(*map(drawable, room.spans))))
            self.room, self._content = (
                room,
                corners if content is None else np.vstack([corners[::2], content]),
            )
        if camera:
            self._swing.stop()
        self.camera = camera or self.camera
        self._stir()

    def swing_to(self, camera: Camera) -> None:
        self._from, self._to = self.camera, camera
        self._swing.stop()
        self._swing.start()

    def pull(self, by: Array) -> None:
        self._swing.stop()
        tilt = min(max(self.camera.tilt + 0.4 * by[1], 3), 90)
        self._move(self.camera._replace(turn=self.camera.turn + 0.5 * by[0], tilt=tilt))

    def zoom(self, factor: float, pixel: Array) -> None:
        self._move(self.camera._replace(nearness=min(max(self.camera.nearness / factor, 0.5), 6)))

    def _move(self, camera: Camera) -> None:
        self.camera = camera
        self._stir()
        self.moved.emit()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        self.area, self._lens = QRectF(self.rect()), None
        if event:  # pyqtgraph also calls this while it is being built
            self._stir()

    @property
    def lens(self) -> Lens:
        if self._lens is None:
            size, room, camera = self.theme.size, self.room, self.camera
            upright = self._upright_edge(Lens(room, camera, self._content, self.area))
            place = self.area.adjusted(size(44), size(24), -size(16), -size(32))
            self._lens = Lens(
                room, camera, np.vstack([self._content, upright]), place if place.isValid() else self.area
            )
        return self._lens

    def project(self, points: Array) -> Array:
        return self.lens.project(points)

    def hides(self, points: Array) -> Mask | None:
        return self.surface.hides(points) if self.surface and not self.surface.solid.glass else None

    def draw_surface(self, canvas: Canvas, solid: Solid) -> Surface:
        """Coarse while it moves; at rest, finer than the screen, so that its edges are smooth."""
        if self.theme.vector:
            finest, most = 2 * (self.magnified or 1.3), _EXPORTED_PIXELS
        elif self.draft or self.in_motion:
            finest, most = 1.0, max(_MOVING_PIXELS, self.width() * self.height() // 8)
        else:
            finest, most = (
                max(1.6, self.devicePixelRatioF()),
                max(_RESTING_PIXELS, self.width() * self.height()),
            )
        per_pixel = min(finest, (most / (self.width() * self.height() or 1)) ** 0.5)
        depths = int(np.clip(per_pixel * self.height() / 4, 64, 320))
        self.surface = Surface(solid, self.lens, self.area, per_pixel, depths)
        if found := self.surface.image(self.theme):
            canvas.image(*found)
        return self.surface

    # The axes

    def _floor(self) -> Array:
        across, along, (low, _) = map(drawable, self.room.spans)
        return np.array([(x, y, low) for x, y in itertools.product(across, along)])

    def _upright_edge(self, lens: Lens) -> Array:
        floor = self._floor()
        edge: Array = np.tile(floor[lens.project(floor)[:, 0].argmin()], (2, 1))
        edge[:, 2] = drawable(self.room.spans[2])
        return edge

    def draw_axes(self, canvas: Canvas) -> None:
        floor, spans = self._floor(), [*map(drawable, self.room.spans)]
        near = floor[(self.project(floor) @ (-1e-3, 1)).argmax()]
        for along, (axis, span) in enumerate(zip(self.room.axes, spans, strict=True)):
            edge = self._upright_edge(self.lens) if along == 2 else np.tile(near, (2, 1))
            edge[:, along] = span
            ends = self.project(edge)
            length = float(np.linalg.norm(ends[1] - ends[0]))
            self._ruler.axis = axis
            ticks = self._ruler.marks(*span, 1.6 * length)
            if along < 2:
                grid = np.tile(near, (len(ticks) + 2, 2, 1))
                grid[:, :, along], grid[:, :, 1 - along] = (
                    np.array([*ticks, *span])[:, None],
                    spans[1 - along],
                )
                canvas.lines("grid", grid, self.theme.edge, 1, 0.7)
            if length > self.theme.size(30):
                self._label_edge(canvas, axis, span, ticks, ends, upright=along == 2)

    def _label_edge(
        self, canvas: Canvas, axis: Axis, span: Span, ticks: dict[float, str], ends: Array, upright: bool
    ) -> None:
        theme, (right, down) = self.theme, (ends[1] - ends[0]) / np.linalg.norm(ends[1] - ends[0])
        outwards = np.array([-down, right])
        if upright or (ends.mean(axis=0) - self.project(self._floor()).mean(axis=0)) @ outwards < 0:
            outwards = np.array([-1.0, 0.0]) if upright else -outwards

        corner = np.array(self.size().toTuple())

        def put(foot: Array, way: Array, text: str, ink: str, size: int, gap: float) -> float:
            box = canvas.size_of(text, size)
            middle = np.minimum(
                np.maximum(foot + way * (theme.size(gap) + box / 2), box / 2), corner - box / 2
            )
            if canvas.crowd.overlaps_a_box(middle, box):
                return 0
            canvas.crowd.add_box(middle, box * (1, 0.8) + (theme.size(8), 0))
            canvas.text(middle, text, ink, size)
            return float(np.abs(way) @ box)

        feet = [ends[0] + (at - span[0]) / (span[1] - span[0]) * (ends[1] - ends[0]) for at in ticks]
        canvas.strokes(
            np.array([ends.ravel(), *(np.append(foot, foot + 3 * outwards) for foot in feet)]), theme.muted, 1
        )
        depths = [
            put(foot, outwards, text, theme.muted, TICK_SIZE, 8)
            for foot, text in zip(feet, ticks.values(), strict=True)
        ]
        title = elided(theme, axis.title, LABEL_SIZE, self.width() / 2)
        if upright:
            put(ends[1], np.array([0.0, -1.0]), title, theme.ink, LABEL_SIZE, 8)
            return
        gap = 10 + max(depths, default=0) / theme.scale
        for share in (0.5, 0.4, 0.6, 0.3, 0.7):
            if put(ends[0] + share * (ends[1] - ends[0]), outwards, title, theme.ink, LABEL_SIZE, gap):
                break
