"""Two features and the target in 3-D, with the hypothesis as a surface."""

import numpy as np

from core.arrays import Array
from core.data.split import Rows
from core.document.frame import Frame
from core.explain import availability
from core.text.messages import say
from gui.appearance.language import spell, tr
from gui.appearance.theme import colour
from gui.drawing.camera import Camera, Room
from gui.drawing.canvas import Canvas
from gui.drawing.looks import Shape
from gui.drawing.space import Space
from gui.drawing.ticks import Axis
from gui.panels.drawn import DrawnPanel, role
from gui.panels.scatter import sample, span_of

_MOST_POINTS = 300


def _points(rows: Rows) -> Array:
    chosen = sample(rows.m, _MOST_POINTS)
    return np.column_stack([rows.inputs(chosen), rows.y[chosen]])


class PlanePanel(DrawnPanel[Space]):
    name, title, view_type = "plane", say("The fitted plane"), Space
    about = say(
        "With two features each row is a point in space, and the hypothesis is a surface among them. "
        "The upright strokes are its errors."
    )
    obstacle = staticmethod(availability.not_two_features)

    def frame_view(self, frame: Frame) -> None:
        self.view.look_at(camera=Camera(turn=30.0, tilt=18.0))
        self.follow(frame)

    def follow(self, frame: Frame) -> None:
        split, dataset = self.frame.fit.split, self.frame.fit.problem.dataset
        first, second, third = (span_of(low, high) for low, high in zip(split.low, split.high, strict=True))
        across, along, up = (Axis(spell(dataset.label(column))) for column in (*dataset.x, dataset.y))
        if (room := Room((first, second, third), (across, along, up), 0.8)) != self.view.room:
            self.view.look_at(room)

    def describe(self, frame: Frame) -> None:
        flat = self.frame.fit.problem.degree == 1
        self.set_heading(
            tr("The fitted plane") if flat else tr("The fitted surface"), self.how_to(tr("drag to turn"))
        )

    def _wires(self, theta: Array) -> Array:
        first, second, _ = self.view.room.spans
        fineness = 7 if self.frame.fit.problem.degree == 1 else 19
        inputs = np.stack(np.meshgrid(np.linspace(*first, fineness), np.linspace(*second, fineness)), axis=-1)
        return np.dstack(
            [inputs, self.frame.fit.hypothesis(theta, inputs.reshape(-1, 2)).reshape(fineness, fineness)]
        )

    def _draw_wires(self, canvas: Canvas, name: str, wires: Array, ink: str, opacity: float) -> None:
        both = np.concatenate([wires, wires.swapaxes(0, 1)])
        canvas.lines(name, np.stack([both[:, :-1], both[:, 1:]], axis=2).reshape(-1, 2, 3), ink, 1, opacity)

    def draw_live(self, canvas: Canvas, frame: Frame) -> None:
        bowl, theme, ink = self.frame.fit, self.theme, self.theme.runs[frame.now.index]
        if frame.display.best_fit and frame.shows_answers:
            self._draw_wires(canvas, "best fit", self._wires(bowl.optimum), theme.best, 0.6)
        for index, pin in enumerate(frame.pins):
            self._draw_wires(canvas, f"pin {index}", self._wires(pin), theme.pin(index), 0.4)
        for moment in frame.layered:
            wires = self._wires(moment.theta)
            self._draw_wires(canvas, role("hypothesis", frame, moment), wires, theme.runs[moment.index], 0.7)
        edge = np.concatenate([wires[0], wires[:, -1], wires[-1, ::-1], wires[::-1, 0]])
        canvas.fill([canvas.pixels(edge)], colour(ink, 0.12))
        points = _points(bowl.rows)
        on_plane = np.column_stack([points[:, :2], bowl.hypothesis(frame.now.theta, points[:, :2])])
        canvas.lines("residuals", np.stack([points, on_plane], axis=1), ink, 1, 0.4)
        canvas.marks("points", points, theme.data, 3.5)
        if bowl.split.test:
            canvas.marks("test points", _points(bowl.split.test), theme.ink, 3.4, Shape.TRIANGLE)
        if bowl.m > len(points):
            canvas.note("sample", tr("{shown} of {m} rows shown", shown=len(points), m=f"{bowl.m:,}"))
