"""What the panels that hold a picture share: the view, the pointer, and the marks of runs and pins."""

from dataclasses import replace
from typing import Any

import numpy as np

from core.arrays import Array
from core.descent.runs import Status
from core.document import edits
from core.document.comparisons import RUN_LETTERS
from core.document.document import Sight
from core.document.frame import Frame, Moment
from core.model.problem import Problem
from core.text.number_format import short
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.drawing.camera import Camera
from gui.drawing.canvas import DASHED, DOTTED, Canvas
from gui.drawing.looks import Shape
from gui.drawing.plot import Plot
from gui.drawing.space import Space
from gui.drawing.ticks import drawable
from gui.panels.base import Panel
from gui.state.changes import Changes
from gui.state.session import Session
from gui.widgets.parts import described

REACH = 11  # pixels within which the pointer takes hold of a mark
_PATH = 2.0  # pixels
_WILD_STEPS = 7  # of the path to come, for a run that would go on to scribble over everything
_DOTTED_STEPS = 60  # the first steps each get a dot


def same_ground(old: Problem | None, new: Problem) -> bool:
    """The same problem, but for points that were edited: the view then has no reason to jump."""
    before, after = old and old.dataset, new.dataset
    if before and after and (before.edited or after.edited) and before.table.name == after.table.name:
        return vars(old) | {"dataset": replace(before, table=after.table, edited=after.edited)} == vars(new)
    return old == new


class DrawnPanel[ViewType: (Plot, Space)](Panel):
    """A `Picture` for the view's layers, and `Pointed` for its pointer."""

    view_type: type[ViewType]
    on_colours = False  # up to three paths then get an edge, to stand clear of them

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        self.view: ViewType = self.view_type(self, self, theme)
        described(self.view, spell(self.title), "")
        self.body.addWidget(self.view, 1)
        self.frame: Frame = session.frame
        self.moved_by_user: bool = False
        self.fit_tool = self.add_tool(tr("Fit"), tr("Fit the view (F)"), self.fit_on_request)
        self.fit_tool.hide()
        self.view.moved.connect(self._was_moved)
        self._problem: Problem | None = None
        self._subject: object = None
        self.sight_name: str = self.name
        self._staging = -1
        self._held = False  # by a lesson's sight
        self.changes = Changes()  # of what the view was last fitted to

    def show_frame(self, frame: Frame) -> None:
        self.frame = frame
        subject, problem = self.subject(frame), frame.document.problem
        with np.errstate(all="ignore"):
            same = problem is self._problem or same_ground(self._problem, problem)
            if subject != self._subject or not same or frame.staging != self._staging:
                self._subject, self._problem, self._staging = subject, problem, frame.staging
                self._fit(frame.sights)
            elif not (self.moved_by_user or self._held or self.view.pointer.grabbed):
                self.follow(frame)
            self._problem = problem
            self.describe(frame)
        self.view.show_frame(frame)

    @property
    def shown(self) -> dict[str, Any]:
        return self.view.shown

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

    def take_in(self, sight: Sight) -> None:
        if isinstance(self.view, Plot) and len(sight.spans) == 2:
            self.view.look_at((sight.spans[0], sight.spans[1]))
        elif isinstance(self.view, Space) and sight.camera:
            self.view.look_at(camera=Camera(*sight.camera))

    def sights(self) -> list[Sight]:
        view, moved = self.view, self.moved_by_user or self._held
        spans = tuple(
            (float(low), float(high))
            for low, high in map(drawable, view.box if isinstance(view, Plot) else view.room.spans)
        )
        if isinstance(view, Plot):
            return [Sight(self.sight_name, spans, moved=moved)]
        turn, tilt, nearness = map(float, view.camera)
        return [Sight(self.sight_name, spans, (turn, tilt, nearness), moved=moved)]

    def describe(self, frame: Frame) -> None:
        """Sets the heading and the hint."""

    @np.errstate(all="ignore")
    def fit_on_request(self) -> None:
        self._fit(() if self.frame.free is None else self.frame.sights)

    def _fit(self, sights: tuple[Sight, ...]) -> None:
        self.frame_view(self.frame)
        sight = next((each for each in sights if each.panel == self.sight_name), None)
        moved = bool(sight and sight.moved)
        self._held = moved and self.frame.free is not None
        self.moved_by_user = moved and not self._held
        self.fit_tool.setVisible(self.moved_by_user and self.theme.interactive)
        if sight:
            self.take_in(sight)
        self.view.show_frame(self.frame)

    def _was_moved(self) -> None:
        self.moved_by_user = True
        self.fit_tool.show()

    # The picture

    def ground(self, frame: Frame) -> Any:
        return None

    def draw_ground(self, canvas: Canvas, ground: Any) -> None:
        pass

    def margins(self, frame: Frame) -> object:
        return None

    def draw_margins(self, canvas: Canvas, margins: Any) -> None:
        pass

    def draw_route_to_come(self, canvas: Canvas, frame: Frame, moment: Moment) -> None:
        pass

    def draw_route(self, canvas: Canvas, frame: Frame, moment: Moment, part: slice) -> None:
        pass

    def draw_live(self, canvas: Canvas, frame: Frame) -> None:
        pass

    def place_thetas(self, thetas: Array) -> Array:
        """Where each θ stands in the view, in a panel that shows θ as a point."""
        raise NotImplementedError

    def thetas_to_come(self, moment: Moment) -> Array:
        wild = moment.run.ending.status in (Status.DIVERGED, Status.BOUNCING)
        return moment.track.thetas[: _WILD_STEPS if wild else None]

    def boldness(self, moment: Moment) -> float:
        """The learner's run is broad, so that it shows on both sides of the right one where they agree."""
        return 2.4 if moment is self.frame.yours else 1.0

    def draw_dotted(self, canvas: Canvas, moment: Moment, points: Array) -> None:
        ink = self.theme.runs[moment.index]
        canvas.line(
            role("to come", self.frame, moment), points, ink, 1.7 * self.boldness(moment) ** 0.5, 0.9, DOTTED
        )

    def draw_steps(self, canvas: Canvas, moment: Moment, points: Array, dots: Array, part: slice) -> None:
        ink, name = self.theme.runs[moment.index], role("path", self.frame, moment)
        if moment.run.ending.status is Status.DIVERGED:  # steps that only cross the view would smear it
            seen = canvas.covers(canvas.pixels(points))
            steps = np.stack([points[:-1], points[1:], np.nan * points[1:]], axis=1)
            points = steps[seen[:-1] | seen[1:]].reshape(-1, points.shape[1])
        halo = self.on_colours and len(self.frame.layered) <= 3 and self.frame.yours is None
        canvas.line(name, points, ink, _PATH * self.boldness(moment), halo=halo)
        if part.start < _DOTTED_STEPS:  # but not where dots would crowd out the line
            dots = dots[: _DOTTED_STEPS - part.start]
            apart = np.hypot(*np.diff(canvas.pixels(dots), axis=0).T) > self.theme.size(7)
            if (apart := np.append(apart[:1].any(), apart)).any():
                canvas.spots(dots[apart], ink, 3)

    def draw_runs(self, canvas: Canvas, frame: Frame, moments: list[Moment], tails: Array) -> None:
        """Each run's marker, at the end of its tail. When runs are compared, it bears the run's letter."""
        compared, looks = len(frame.runs) > 1, []
        for moment, tail in zip(moments, tails, strict=True):
            if len(tail) > 1 and moment.has_tail:
                canvas.line("tail", tail, self.theme.runs[moment.index], _PATH * self.boldness(moment))
        for moment, tail in zip(moments, tails, strict=True):
            canvas.shown[role("now", frame, moment)] = tail[-1]
            radius = (8.5 if moment is frame.now else 7.5) if compared else 6.5
            letter = RUN_LETTERS[moment.index] if compared else ""
            ink = self.theme.runs[moment.index]
            if moment is frame.yours:
                radius = 9.5
                canvas.label("yours", tail[-1], tr("yours"), ink)
            looks.append((ink, radius, letter))
        canvas.markers(tails[:, -1], looks)

    def draw_traces(self, canvas: Canvas, frame: Frame) -> None:
        for index, (trace, ink) in enumerate(zip(frame.overlay.traces, self.theme.runs[::-1], strict=False)):
            points = self.place_thetas(trace.thetas)
            canvas.line(f"trace {index}", points, ink, 1.8, dash=DASHED)
            canvas.marks(f"trace end {index}", points[-1:], ink, 4.5, Shape.RING)
            canvas.note(f"trace note {index}", f"- - {spell(trace.title)}", ink)

    def draw_pins(self, canvas: Canvas, frame: Frame, points: dict[int, Array]) -> None:
        for index, point in points.items():
            canvas.marks(f"pin {index}", point, self.theme.pin(index), 4.5, Shape.DIAMOND)
            canvas.label(f"pin {index} label", point, pin_label(frame, index), self.theme.pin(index))

    def draw_hover(self, canvas: Canvas, point: Array, cost: float) -> None:
        canvas.marks("hover", point, self.theme.ink, 3.5, Shape.RING)
        text = f"J = {short(cost, 5)}" if np.isfinite(cost) else tr("J is undefined")
        canvas.label("hover label", point, text, self.theme.ink)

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

    def start_at(self, theta: Array) -> None:
        if self.session.frame.may_change("start"):
            self.session.has_chosen_a_start |= not self.session.borrowed
            self.session.drag(lambda document: edits.with_start(document, theta))

    def toggle_pin(self, pixel: Array, theta: Array | None) -> None:
        """Removes the pin under a pixel, or pins θ."""
        if not self.session.frame.may_change("pins"):
            return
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
    theta = frame.pins[index]
    inside = ", ".join(short(value) for value in theta) if len(theta) < 3 else f"#{index + 1}"
    return f"J({inside}) = {short(frame.pin_costs[index], 3)}"
