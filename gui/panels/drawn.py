"""What the panels that hold a picture share: the view, the pointer, and the marks of runs and pins."""

from __future__ import annotations

import math
from dataclasses import replace
from itertools import pairwise
from typing import Any, Generic, TypeVar

import numpy as np

from core.arrays import Array
from core.descent.runs import Status
from core.document import edits
from core.document.comparisons import RUN_LETTERS
from core.document.frame import Frame, Moment
from core.model.problem import Problem
from core.text.number_format import round_down, short
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.drawing.canvas import DASHED, DOTTED, Canvas, Shape
from gui.drawing.plot import Plot
from gui.drawing.segments import segments_of
from gui.drawing.space import Space
from gui.drawing.ticks import compact
from gui.panels.base import Panel
from gui.state.changes import Changes
from gui.state.session import Session
from gui.widgets.parts import described

View = TypeVar("View", Plot, Space)

REACH = 11  # pixels within which the pointer takes hold of a mark
_SHORTEST_ARROW = 16  # pixels
_WILD_STEPS = 7  # of the path to come, for a run that would go on to scribble over everything
_DOTTED_STEPS = 60  # the first steps each get a dot


def same_ground(old: Problem | None, new: Problem) -> bool:
    """The same problem, but for points that were edited: the view then has no reason to jump."""
    before, after = old and old.dataset, new.dataset
    if before and after and (before.edited or after.edited) and before.table.name == after.table.name:
        return vars(old) | {"dataset": replace(before, table=after.table, edited=after.edited)} == vars(new)
    return old == new


class DrawnPanel(Panel, Generic[View]):
    """A `Picture` for the view's layers, and `Pointed` for its pointer."""

    view_type: type[View]
    shows_whole_runs = False

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        self.view: View = self.view_type(self, self, theme)
        described(self.view, spell(self.title), "")
        self.body.addWidget(self.view, 1)
        self.frame: Frame = session.frame
        self.moved_by_user: bool = False
        self.fit_tool = self.add_tool(tr("Fit"), tr("Fit the view (F)"), self.fit_on_request)
        self.fit_tool.hide()
        self.view.moved.connect(self._was_moved)
        self._problem: Problem | None = None
        self._subject: object = None
        self.changes = Changes()  # of what the view was last fitted to

    def show_frame(self, frame: Frame) -> None:
        self.frame = frame
        subject, problem = self.subject(frame), frame.document.problem
        with np.errstate(all="ignore"):
            if subject != self._subject or not (
                problem is self._problem or same_ground(self._problem, problem)
            ):
                self._subject, self._problem = subject, problem
                self._fit()
            elif not (self.moved_by_user or self.view.pointer.grabbed):
                self.follow(frame)
            self._problem = problem
            self.describe(frame)
        self.view.show_frame(frame)

    @property
    def shown(self) -> dict[str, Any]:
        return self.view.layers.shown

    # The view

    def subject(self, frame: Frame) -> object:
        """Beside the problem, what the axes stand for. When it changes, the view is fitted afresh."""
        return None

    def frame_view(self, frame: Frame) -> None:
        """Fits the view to this frame."""
        raise NotImplementedError

    def follow(self, frame: Frame) -> None:
        """Keeps what matters in view, while the user has not moved it."""
        self.frame_view(frame)

    def describe(self, frame: Frame) -> None:
        """Sets the heading and the hint."""

    @np.errstate(all="ignore")
    def fit_on_request(self) -> None:
        self._fit()

    def _fit(self) -> None:
        self.moved_by_user = False
        self.fit_tool.hide()
        self.frame_view(self.frame)
        self.view.show_frame(self.frame)

    def _was_moved(self) -> None:
        self.moved_by_user = True
        self.fit_tool.show()

    # The picture

    def ground(self, frame: Frame) -> Any:
        return None

    def draw_ground(self, canvas: Canvas, ground: Any) -> None:
        pass

    def draw_route_to_come(self, canvas: Canvas, frame: Frame, moment: Moment) -> None:
        pass

    def draw_route(self, canvas: Canvas, frame: Frame, moment: Moment, first: int) -> None:
        pass

    def draw_live(self, canvas: Canvas, frame: Frame) -> None:
        pass

    def place_thetas(self, thetas: Array) -> Array:
        """Where each θ stands in the view, in a panel that shows θ as a point."""
        raise NotImplementedError

    def draw_dotted(self, canvas: Canvas, moment: Moment, points: Array) -> None:
        if moment.run.ending.status in (Status.DIVERGED, Status.BOUNCING) and not self.shows_whole_runs:
            points = points[:_WILD_STEPS]
        canvas.line(
            role("to come", self.frame, moment), points, self.theme.runs[moment.index], 1.7, 0.8, DOTTED
        )

    def draw_steps(
        self, canvas: Canvas, moment: Moment, points: Array, first: int, dots: Array | None = None
    ) -> None:
        ink = self.theme.runs[moment.index]
        canvas.shown[role("path", self.frame, moment)] = points
        pixels = canvas.pixels(points)
        if (
            moment.run.ending.status is Status.DIVERGED
        ):  # steps that only pass through the view would smear it
            segments, seen = np.hstack([pixels[:-1], pixels[1:]]), canvas.covers(pixels)
            canvas.strokes(segments[seen[:-1] | seen[1:]], ink, 1.8)
        else:
            canvas.strokes(segments_of(pixels), ink, 1.8)
        if first < _DOTTED_STEPS:  # but not where dots would crowd out the line
            spots = (pixels if dots is None else canvas.pixels(dots))[: _DOTTED_STEPS - first].tolist()
            apart = [spot for before, spot in pairwise(spots) if math.dist(before, spot) > self.theme.size(7)]
            if apart := spots[: first == 0] + apart:
                canvas.stamp(np.array(apart), ink, 2.8)

    def draw_next_step(
        self: DrawnPanel[Plot],
        canvas: Canvas,
        frame: Frame,
        here: Array,
        change: Array,
        most: float = math.inf,
    ) -> tuple[Array, str] | None:
        """An arrow. One too short to read is enlarged; its tip and a label for it are then given."""
        now, length = frame.now, math.hypot(*(change * self.view.pixels_per_unit)) / self.theme.scale
        if now.following is None or now.glide or now.status.arrived or not frame.shows_answers:
            return None
        if not 1e-200 < length < math.inf:
            return None
        times = 1.0 if length > _SHORTEST_ARROW else round_down(2.6 * _SHORTEST_ARROW / length)
        if times > most:
            return None
        canvas.arrow("arrow", here, here + times * change, self.theme.ink)
        return (here + times * change, tr("arrow ×{times}", times=compact(times))) if times > 1 else None

    def draw_runs(self, canvas: Canvas, frame: Frame, moments: list[Moment], tails: Array) -> None:
        """Each run's marker, at the end of its tail. When runs are compared, it bears the run's letter."""
        pixels, compared = canvas.pixels(tails), len(frame.runs) > 1
        for moment, tail in zip(moments, pixels, strict=True):
            if len(tail) > 1 and moment.has_tail:
                canvas.strokes(segments_of(tail), self.theme.runs[moment.index], 1.8)
        for moment, points, tail in zip(moments, tails, pixels, strict=True):
            canvas.shown[role("now", frame, moment)] = points[-1]
            radius = (8.5 if moment is frame.now else 7.5) if compared else 6.5
            letter = RUN_LETTERS[moment.index] if compared else ""
            canvas.stamp(tail[-1:], self.theme.runs[moment.index], radius, letter=letter)
        canvas.keep_clear(tails[-1, -1])

    def draw_traces(self, canvas: Canvas, frame: Frame) -> None:
        for index, (trace, ink) in enumerate(zip(frame.traces, self.theme.runs[::-1], strict=False)):
            points = self.place_thetas(trace.thetas)
            canvas.line(f"trace {index}", points, ink, 1.8, dash=DASHED)
            canvas.marks(f"trace end {index}", points[-1:], ink, 4.5, Shape.RING)
            canvas.note(f"trace note {index}", f"- - {spell(trace.title)}", ink)

    def draw_pins(self, canvas: Canvas, frame: Frame, points: dict[int, Array]) -> None:
        for index, point in points.items():
            canvas.marks(f"pin {index}", point, self.theme.pin, 4.5, Shape.DIAMOND)
            canvas.keep_clear(point, 4)
        for index, point in points.items():
            canvas.label(f"pin {index} label", point, pin_label(frame, index), self.theme.pin)

    # The pointer

    def grabs(self, pixel: Array) -> bool:
        return False

    def dragged(self, pixel: Array) -> None:
        pass

    def clicked(self, pixel: Array) -> None:
        pass

    def right_clicked(self, pixel: Array) -> None:
        pass

    def hovered(self, pixel: Array | None) -> None:
        pass

    def released(self) -> None:
        self.session.release()

    def nearest(self, points: Array, pixel: Array) -> int | None:
        """The point within reach of a pixel, if there is one."""
        with np.errstate(all="ignore"):
            distances = np.nan_to_num(np.abs(self.view.project(points) - pixel).max(axis=-1), nan=np.inf)
        return int(distances.argmin()) if len(points) and distances.min() <= self.theme.size(REACH) else None

    def toggle_pin(self, pixel: Array, theta: Array | None) -> None:
        """Removes the pin under a pixel, or pins θ."""
        index = self.nearest(self.place_thetas(self.frame.pins), pixel)
        if index is not None:
            self.session.edit(lambda document: edits.without_pin(document, index))
        elif theta is not None:
            self.session.edit(lambda document: edits.with_pin(document, theta))


def staircase(points: Array, axis: int) -> Array:
    """With a corner between each two points, where this axis has changed and the other not yet."""
    stairs = np.repeat(points, 2, axis=0)[:-1]
    stairs[1::2, axis] = points[1:, axis]
    return stairs


def role(name: str, frame: Frame, moment: Moment) -> str:
    return name if moment.index == frame.document.active else f"{name} {RUN_LETTERS[moment.index]}"


def pin_label(frame: Frame, index: int) -> str:
    return f"#{index + 1} J = {short(frame.pin_costs[index])}"
