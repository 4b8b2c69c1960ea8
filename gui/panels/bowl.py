"""J as a lit surface, coloured as the contour is, with the runs' paths on it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtWidgets import QMenu

from core.arrays import Array
from core.document.document import Sight
from core.document.frame import Frame
from core.surface.contours import contours_of
from core.surface.cross_section import CrossSection, Span
from core.surface.relief import Relief, relief_in_view
from core.text.messages import say
from gui.appearance.language import tr
from gui.appearance.theme import Theme
from gui.drawing.camera import OVERHEAD, Room
from gui.drawing.canvas import Canvas
from gui.drawing.segments import clipped, joined, subdivided
from gui.drawing.space import Space
from gui.drawing.ticks import Axis
from gui.panels import bowl_room, compass
from gui.panels.landscape import LandscapePanel, parameter_axes, starts
from gui.state.session import Session
from gui.widgets.commands import Commands

_MOST_PATH_POINTS = 300


class Ground(NamedTuple):
    section: CrossSection
    room: Room
    relief: Relief


def _rings(section: CrossSection, room: Room, costs: Array) -> Array:
    """Level curves in the room, with a NaN after each."""
    box, ceiling = room.spans[:2], room.spans[2][1]
    costs = costs[costs < ceiling]
    if section.closed_bowl:
        curves = [section.ring(cost, every=2) for cost in costs]
    else:
        low, high = np.array(box).T
        curves = contours_of(section, box).curves(costs)
        if section.ellipses:  # a flat valley's levels are straight, and run on past the room
            curves = [np.where((low <= curve) & (curve <= high), curve, np.nan) for curve in curves]
    lifted = [
        np.column_stack([curve, np.full(len(curve), cost)]) for curve, cost in zip(curves, costs, strict=True)
    ]
    return joined(lifted, 3)


@lru_cache(maxsize=2)
def _levels(ground: Ground) -> Array:
    return _rings(ground.section, ground.room, ground.relief.levels)


def _anchors(frame: Frame) -> Array:
    return np.vstack([starts(frame), frame.pins])


class BowlPanel(LandscapePanel[Space]):
    name, title, view_type = "bowl", say("The bowl"), Space
    about = say(
        "Each place on the floor is one θ, and the height above it is its cost J. "
        "Descent walks downhill on this surface, whose colours and levels are the contour's."
    )

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        self._swing = self.add_tool(
            tr("From above"), tr("Swing the camera: from above, this is the contour"), self.swing
        )
        self._swing.setObjectName("overhead_button")
        self.menu_opened.connect(self._offer_the_swing)
        self._side = self.view.camera
        self.view.moved.connect(self._name_the_swing)

    def _offer_the_swing(self, _: str, commands: Commands, menu: QMenu) -> None:
        commands.add(menu, self._swing.text(), self.swing, name="overhead_action")

    def swing(self) -> None:
        self.view.swing_to(self._side if self._is_overhead else OVERHEAD)

    @property
    def _is_overhead(self) -> bool:
        return self.view.camera.tilt > 88

    def take_in(self, sight: Sight) -> None:
        if len(sight.spans) == 3:
            self._furnish(self.frame, sight.spans)
        super().take_in(sight)

    def _furnish(self, frame: Frame, spans: Sequence[Span] = ()) -> None:
        axes, self._section = (*parameter_axes(frame), Axis("J")), frame.section
        room, content = bowl_room.room_for(frame.section, _anchors(frame), axes, spans)
        self.view.look_at(room, content=content)

    def fit_on_request(self) -> None:
        super().fit_on_request()
        self._name_the_swing()

    def frame_view(self, frame: Frame) -> None:
        self._furnish(frame)
        self._side = bowl_room.first_camera(frame.section, self.view.room)
        self.view.look_at(camera=self._side)

    def follow(self, frame: Frame) -> None:
        """The room follows the data and the starts, but during a drag only if the bowl would leave it."""
        if frame.dragging and bowl_room.holds(self.view.room, frame.section):
            return
        changed = self.changes.seen(frame.runs, frame.document.pins, frame.dragging)
        if frame.section is self._section:
            if not changed:
                return
            anchors, (low, high) = self.place_thetas(_anchors(frame)), np.array(self.view.room.spans).T
            if frame.dragging or not ((anchors < low) | (anchors > high)).any():
                return
        self._furnish(frame)

    def describe(self, frame: Frame) -> None:
        if self.moved_by_user:  # turning the camera is no reason to stop following
            self.follow(frame)
        self._name_the_swing()
        self.set_heading(tr("The bowl") if frame.bowl else tr("The surface"), self.how_to(tr("drag to turn")))

    def _name_the_swing(self) -> None:
        """The first screen does without the button."""
        self._swing.setVisible(self.theme.interactive and (self.moved_by_user or self.frame.free is not None))
        self._swing.setText(tr("From the side") if self._is_overhead else tr("From above"))

    def place(self, points: Array) -> Array:
        return np.concatenate([points, self.frame.section.cost(points)[..., None]], axis=-1)

    def along(self, points: Array) -> Array:
        """It ends where the floor does."""
        low, high = np.array(self.view.room.spans[:2]).T
        steps, leaves = (
            np.stack([points[:-1], points[1:]], axis=1),
            not ((low <= points) & (points <= high)).all(),
        )
        if leaves:
            on_floor = ((steps - low) / (high - low) * 1000).reshape(-1, 4)
            steps = low + clipped(on_floor, (0, 0, 1000, 1000), exactly=True).reshape(-1, 2, 2) / 1000 * (
                high - low
            )
        if not len(steps):
            return np.full((1, 3), np.nan)
        between = subdivided(steps, int(np.clip(_MOST_PATH_POINTS // len(steps), 1, 60 if leaves else 12)))
        if leaves:
            return self.place(np.insert(between, between.shape[1], np.nan, axis=1).reshape(-1, 2))
        return self.place(np.vstack([between[:, :-1].reshape(-1, 2), points[-1:]]))

    def ring(self, cost: float) -> Array:
        section, room = self.frame.section, self.view.room
        if section.closed_bowl and cost < room.spans[2][1]:
            return np.column_stack([ring := section.ring(cost), np.full(len(ring), cost)])
        return _rings(section, room, np.array([cost]))

    def cut(self, here: Array, side: int) -> Array:
        spans, bowl = self.view.room.spans, self.frame.section.closed_bowl
        first, last = bowl.chord(here, side, spans[2][1]) if bowl else spans[side]
        points = np.tile(here, (33 if bowl else 97, 1))
        points[:, side] = np.linspace(first, last, len(points))
        return self.place(points)

    def ground(self, frame: Frame) -> Ground:
        section, room = frame.section, self.view.room
        relief = (
            frame.relief if section.closed_bowl else relief_in_view(frame.relief, section, room.spans[:2])
        )
        return Ground(section, room, relief)

    def draw_ground(self, canvas: Canvas, ground: Ground) -> None:
        solid = bowl_room.solid_of(ground.section, ground.room, ground.relief.share)
        surface, levels, ink = self.view.draw_surface(canvas, solid), _levels(ground), self.theme.ink
        canvas.shown["levels"], pixels = levels, canvas.pixels(levels)
        segments, behind = np.hstack([pixels[:-1], pixels[1:]]), surface.hides(levels)
        seen, glass = ~(behind[:-1] | behind[1:]), surface.is_glass(levels[1:]) & solid.glass
        canvas.strokes(segments[seen & ~glass], ink, 1, 0.3)
        if solid.glass:
            canvas.strokes(segments[glass], ink, 1, 0.1)
            canvas.line("rim", self.place(solid.outline), ink, 1.25, 0.6)

    def draw_under_the_runs(self, canvas: Canvas, frame: Frame) -> None:
        if frame.display.look is not None:
            here, facing = frame.section.project(np.array([frame.now.theta, frame.facing]))
            walk = self.along(np.array([here, here + compass.reach(self.view.room.spans[:2]) * facing]))
            canvas.line("facing", walk, self.theme.runs[frame.now.index], 3, halo=True)

    def _theta_at(self, pixel: Array | None) -> Array | None:
        surface = self.view.surface
        point = surface.point_at(pixel) if surface and pixel is not None else None
        return (
            None
            if point is None
            else self.frame.section.lift(np.array([float(f"{value:.6g}") for value in point]))
        )

    def clicked(self, pixel: Array) -> None:
        if (theta := self._theta_at(pixel)) is not None:
            self.start_at(theta)
            self.released()

    def right_clicked(self, pixel: Array) -> None:
        self.toggle_pin(pixel, self._theta_at(pixel))

    def hovered(self, pixel: Array | None) -> None:
        self.session.point_at(self._theta_at(pixel))
