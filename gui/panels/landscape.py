"""What the contour and the bowl share: θ as a place on a section, with paths, starts and the optimum."""

import numpy as np

from core.arrays import Array
from core.document.frame import Frame, Moment
from core.explain import availability
from core.explain.labels import axis_title
from gui.appearance.language import spell, tr
from gui.drawing.canvas import Canvas, Shape
from gui.drawing.ticks import Axis
from gui.panels.drawn import DrawnPanel, View, role, staircase


def parameter_axes(frame: Frame) -> tuple[Axis, Axis]:
    first, second = (Axis(spell(axis_title(frame.document.problem, place))) for place in frame.display.axes)
    return first, second


def starts(frame: Frame) -> Array:
    return np.array([run.start for run in frame.runs])


def held_note(frame: Frame) -> str:
    if frame.display.hold_at_optimum:
        return tr("other parameters held at their best")
    return tr("other parameters held as they are now")


class LandscapePanel(DrawnPanel[View]):
    obstacle = staticmethod(availability.no_plane)

    def place(self, points: Array) -> Array:
        """From the section's two coordinates to the view's."""
        return points

    def place_thetas(self, thetas: Array) -> Array:
        return self.place(self.frame.section.project(thetas))

    def subject(self, frame: Frame) -> object:
        return frame.display.axes

    def _route(self, frame: Frame, moment: Moment, thetas: Array) -> Array:
        points, axes = frame.section.project(thetas), frame.display.axes
        return self.place(
            staircase(points, int(axes[0] > axes[1]))
            if moment.run.settings.optimizer.one_at_a_time
            else points
        )

    def draw_route_to_come(self, canvas: Canvas, frame: Frame, moment: Moment) -> None:
        self.draw_dotted(canvas, moment, self._route(frame, moment, moment.track.thetas))

    def draw_route(self, canvas: Canvas, frame: Frame, moment: Moment, first: int) -> None:
        thetas = moment.track.thetas[first : moment.passed]
        dots = self.place_thetas(thetas) if moment.run.settings.optimizer.one_at_a_time else None
        self.draw_steps(canvas, moment, self._route(frame, moment, thetas), first, dots)

    def draw_live(self, canvas: Canvas, frame: Frame) -> None:
        theme = self.theme
        if frame.shown_optimum is not None:
            best = self.place_thetas(frame.shown_optimum)
            canvas.marks("optimum", best, theme.best, 7, Shape.STAR)
            canvas.keep_clear(best)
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
        if not canvas.sees(ends[-1, -1]):
            canvas.note("lost", tr("θ is out of view"), theme.runs[frame.now.index])
