"""What the contour and the bowl share: θ as a place on a section, with paths, starts and the optimum."""

import numpy as np

from core.arrays import Array
from core.document.frame import Frame, Moment
from core.explain import availability
from core.explain.labels import axis_title
from gui.appearance.language import spell, tr
from gui.drawing.canvas import DASHED, Canvas
from gui.drawing.looks import Shape
from gui.drawing.plot import Plot
from gui.drawing.space import Space
from gui.drawing.ticks import Axis
from gui.panels.drawn import DrawnPanel, role, staircase


def parameter_axes(frame: Frame) -> tuple[Axis, Axis]:
    first, second = (Axis(spell(axis_title(frame.document.problem, place))) for place in frame.display.axes)
    return first, second


def starts(frame: Frame) -> Array:
    return np.array([run.start for run in frame.runs])


def _held_note(frame: Frame) -> str:
    if frame.display.hold_at_optimum:
        return tr("other parameters held at their best")
    return tr("other parameters held as they are now")


class LandscapePanel[ViewType: (Plot, Space)](DrawnPanel[ViewType]):
    obstacle = staticmethod(availability.no_plane)
    on_colours = True

    def place(self, points: Array) -> Array:
        """From the section's two coordinates to the view's."""
        return points

    def along(self, points: Array) -> Array:
        """The same for a path, which keeps to the ground between its points."""
        return points

    def ring(self, cost: float) -> Array:
        """The level curve, in the view's coordinates."""
        raise NotImplementedError

    def cut(self, here: Array, side: int) -> Array:
        """The line through a point along one of the section's two parameters."""
        raise NotImplementedError

    def place_thetas(self, thetas: Array) -> Array:
        return self.place(self.frame.section.project(thetas))

    def subject(self, frame: Frame) -> object:
        return frame.display.axes

    def _route(self, frame: Frame, moment: Moment, thetas: Array) -> Array:
        points, axes = frame.section.project(thetas), frame.display.axes
        return self.along(
            staircase(points, int(axes[0] > axes[1]))
            if moment.run.settings.optimizer.one_at_a_time
            else points
        )

    def draw_route_to_come(self, canvas: Canvas, frame: Frame, moment: Moment) -> None:
        self.draw_dotted(canvas, moment, self._route(frame, moment, self.thetas_to_come(moment)))

    def draw_route(self, canvas: Canvas, frame: Frame, moment: Moment, part: slice) -> None:
        thetas = moment.track.thetas[part]
        self.draw_steps(canvas, moment, self._route(frame, moment, thetas), self.place_thetas(thetas), part)

    def draw_under_the_runs(self, canvas: Canvas, frame: Frame) -> None:
        pass

    def draw_live(self, canvas: Canvas, frame: Frame) -> None:
        theme, section = self.theme, frame.section
        here = section.project(frame.now.theta)
        for panel, name, across in (("slice", "cut", False), ("cross", "other cut", True)):
            if panel in frame.display.panels and section.is_whole:
                canvas.line(name, self.cut(here, int(across == frame.display.cut_across)), theme.cut, 1.25)
        if "level" not in frame.display.unshown:
            ring = self.ring(float(section.cost(here)))
            canvas.line("level now", ring, theme.runs[frame.now.index], 1.25, dash=DASHED)
        if not section.is_whole:
            canvas.note("held", _held_note(frame), bottom=isinstance(self.view, Plot))
        self.draw_under_the_runs(canvas, frame)
        if frame.shown_optimum is not None:
            canvas.marks("optimum", self.place_thetas(frame.shown_optimum), theme.best, 7, Shape.STAR)
        self.draw_traces(canvas, frame)
        ends = self.place_thetas(np.array([np.vstack([each.run.start, each.tail]) for each in frame.layered]))
        topmost: dict[tuple[float, ...], Moment] = {
            tuple(start): each for start, each in zip(ends[:, 0].tolist(), frame.layered, strict=True)
        }
        for start, moment in topmost.items():
            canvas.marks(role("start", frame, moment), start, theme.runs[moment.index], 5.5, Shape.SQUARE)
        self.draw_runs(canvas, frame, frame.layered, ends[:, 1:])
        if len(frame.pins):
            self.draw_pins(canvas, frame, dict(enumerate(self.place_thetas(frame.pins))))
        if frame.hover is not None:
            self.draw_hover(canvas, self.place_thetas(frame.hover), float(frame.objective.cost(frame.hover)))
        if not canvas.sees(ends[-1, -1]):
            canvas.note("lost", tr("θ is out of view"), theme.runs[frame.now.index])
