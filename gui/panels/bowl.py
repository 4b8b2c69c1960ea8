"""J as a lit surface, with contours on the floor and the runs' paths on it."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from core.arrays import Array
from core.document import edits
from core.document.frame import Frame
from core.surface.contours import contours_of
from core.surface.cross_section import CrossSection
from core.text.messages import say
from core.text.number_format import round_up
from gui.appearance.language import tr
from gui.appearance.theme import colour
from gui.drawing.canvas import Canvas
from gui.drawing.space import Camera, Room, Space
from gui.drawing.ticks import Axis
from gui.panels.landscape import LandscapePanel, held_note, parameter_axes, starts

_RINGS, _SPOKES, _GRID = 12, 48, 37


class Ground(NamedTuple):
    section: CrossSection
    room: Room


@lru_cache(maxsize=2)
def _mesh(ground: Ground) -> Array:
    """A bowl in rings around its optimum, up to the room's ceiling; anything else as a grid."""
    section, (across, along, (_, ceiling)) = ground.section, ground.room.spans
    ellipses = section.ellipses
    if ellipses is None or not ellipses.closed:
        points, costs = section.grid((across, along), _GRID)
        return np.dstack([points, np.where(costs <= ceiling, costs, np.nan)])
    angles, radii = (
        np.linspace(0, 2 * np.pi, _SPOKES + 1),
        np.linspace(0, ellipses.radius(ceiling), _RINGS + 1),
    )
    rim = np.linalg.solve(ellipses.factor, [np.cos(angles), np.sin(angles)]).T
    heights = np.broadcast_to((ellipses.floor + radii**2 / 2)[:, None], (_RINGS + 1, _SPOKES + 1))
    return np.dstack([ellipses.centre + radii[:, None, None] * rim, heights])


def _anchors(frame: Frame) -> Array:
    return np.vstack([starts(frame), frame.pins])


class BowlPanel(LandscapePanel[Space]):
    name, title, view_type = "bowl", say("The bowl"), Space

    def _room(self, frame: Frame) -> Room:
        section, anchors = frame.section, _anchors(frame)
        axes, ellipses = (*parameter_axes(frame), Axis("J")), section.ellipses
        if ellipses and ellipses.closed:
            highest = float(section.cost(section.project(anchors)).max())
            if highest <= 1.001 * ellipses.floor or not highest:
                highest = max(float(section.cost(np.zeros(2))), 2 * ellipses.floor) or 1.0
            ceiling = round_up(min(max(1.1 * highest, 1.6 * ellipses.floor), 1e290))
            half = np.maximum(ellipses.reach() * ellipses.radius(ceiling), 1e-12 * np.abs(ellipses.centre))
            across, along = zip(
                (ellipses.centre - half).tolist(), (ellipses.centre + half).tolist(), strict=True
            )
            return Room((across, along, (0.0, ceiling)), axes)
        box = section.first_view(anchors)
        costs = np.nan_to_num(section.grid(box, _GRID)[1], nan=float(np.nan_to_num(frame.now.cost)))
        low, high = float(costs.min()), float(costs.max())
        depth = max(high - low, 1e-9 * abs(high)) or 1.0
        return Room((*box, (0.0 if ellipses else low - 0.45 * depth, low + depth)), axes, 0.8)

    def frame_view(self, frame: Frame) -> None:
        self.view.room, ellipses = self._room(frame), frame.section.ellipses
        self.view.camera = Camera(turn=-30.0, tilt=36.0)
        if ellipses and ellipses.closed:  # look across the valley, not down it
            leans = np.linalg.inv(ellipses.factor)
            self.view.camera = Camera(turn=math.copysign(22.0, -(leans[0] @ leans[1]) or 1.0), tilt=27.0)
        self._section = frame.section

    def follow(self, frame: Frame) -> None:
        """The room follows the data at once, and a start only when that has come to rest outside it."""
        changed = self.changes.seen(frame.runs, frame.document.pins, frame.dragging)
        if frame.section is self._section:
            if not changed:
                return
            anchors, (low, high) = self.place_thetas(_anchors(frame)), np.array(self.view.room.spans).T
            if frame.dragging or not ((anchors < low) | (anchors > high)).any():
                return
        self.view.room, self._section = self._room(frame), frame.section

    def describe(self, frame: Frame) -> None:
        if self.moved_by_user:  # turning the camera is no reason to stop following
            self.follow(frame)
        self.set_heading(tr("The bowl") if frame.bowl else tr("The surface"), self.how_to(tr("drag to turn")))

    def place(self, points: Array) -> Array:
        return np.concatenate([points, self.frame.section.cost(points)[..., None]], axis=-1)

    def ground(self, frame: Frame) -> Ground:
        return Ground(frame.section, self.view.room)

    def draw_ground(self, canvas: Canvas, ground: Ground) -> None:
        theme, mesh, (across, along, (floor, _)) = self.theme, _mesh(ground), ground.room.spans
        rings = ground.section.ellipses is not None and ground.section.ellipses.closed
        if rings:
            curves = list(mesh[2::2, :, :2])
        else:
            contours = contours_of(ground.section, (across, along))
            low, high = np.array([across, along]).T
            curves = [curve for level in contours.levels for curve in contours.curves(level)]
            if ground.section.ellipses:  # a flat valley's levels are straight, and run on past the room
                curves = [_within(curve, low, high) for curve in curves]
        for curve in curves:
            canvas.line("floor", np.column_stack([curve, np.full(len(curve), floor)]), theme.data, 1.05, 0.5)

        heights = (mesh[:-1, :-1, 2] + mesh[1:, 1:, 2]) / 2
        if np.isfinite(heights).any():
            shares = ((heights - np.nanmin(heights)) / (np.nanmax(heights) - np.nanmin(heights) or 1.0))[
                ..., None
            ] ** 0.7
            pale, deep = (np.array(colour(name).getRgbF()[:3]) for name in theme.surface)  # type: ignore[index]
            self.view.draw_surface(canvas, mesh, pale + shares * (deep - pale), 0.62 if rings else 1.0)
        if rings:
            for wire in (*mesh[2::2], *mesh[:, :-1:4].swapaxes(0, 1)):
                canvas.line("wire", wire, theme.data, 1.05, 0.25)
            canvas.line("rim", mesh[-1], theme.data, 1.3)

    def draw_live(self, canvas: Canvas, frame: Frame) -> None:
        if not frame.section.is_whole:
            canvas.note("held", held_note(frame), bottom=True)
        super().draw_live(canvas, frame)

    def _theta_at(self, pixel: Array) -> Array | None:
        point = self.view.point_on(_mesh(self.ground(self.frame)), pixel)
        return (
            None
            if point is None
            else self.frame.section.lift(np.array([float(f"{value:.6g}") for value in point[:2]]))
        )

    def clicked(self, pixel: Array) -> None:
        if (theta := self._theta_at(pixel)) is not None:
            self.session.edit(lambda document: edits.with_start(document, theta))

    def right_clicked(self, pixel: Array) -> None:
        self.toggle_pin(pixel, self._theta_at(pixel))


def _within(curve: Array, low: Array, high: Array) -> Array:
    return np.where(((low <= curve) & (curve <= high)).all(axis=1, keepdims=True), curve, np.nan)
