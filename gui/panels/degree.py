"""The lowest training J and its test J against the degree: overfitting, in one picture."""

import math

import numpy as np

from core.arrays import Array
from core.document import edits
from core.document.frame import Frame
from core.explain import availability
from core.model.metrics import costs_by_degree
from core.model.problem import MAX_DEGREE, Regression
from core.text.messages import say
from gui.appearance.language import tr
from gui.drawing.canvas import DASHED, Canvas
from gui.drawing.looks import Shape
from gui.drawing.plot import Plot
from gui.drawing.ticks import Axis, Marks
from gui.panels.drawn import DrawnPanel


def _curves(problem: Regression) -> list[Array]:
    """Training, then test if there is any; heights are log₁₀ J, with a perfect fit at the bottom edge."""
    found = costs_by_degree(problem)
    costs = [found.train] + ([] if found.test is None else [found.test])
    floor = 1e-12 * (found.train.max(initial=0) or 1.0)
    return [np.column_stack([found.degrees, np.log10(np.clip(cost, floor, 1e290))]) for cost in costs]


class DegreePanel(DrawnPanel[Plot]):
    name, title, view_type = "degree", say("J by degree"), Plot
    about = say(
        "This is the cost of the best polynomial of each degree. "
        "More powers never raise the training J, so a rising test J is the sign of overfitting."
    )
    obstacle = staticmethod(availability.no_best_fits)

    def frame_view(self, frame: Frame) -> None:
        heights = np.concatenate(_curves(edits.regression(frame.document)))[:, 1]
        low, high = (
            (math.floor(4 * heights.min() - 1) / 4, math.ceil(4 * heights.max() + 1) / 4)
            if heights.size
            else (0, 1)
        )
        self.view.look_at(
            ((0.5, MAX_DEGREE + 0.5), (low, high)), (Axis(tr("degree"), Marks.WHOLE), Axis("J", Marks.LOG))
        )

    def follow(self, frame: Frame) -> None:
        if self.changes.seen(frame.objective):
            self.frame_view(frame)

    def describe(self, frame: Frame) -> None:
        self.set_heading(tr("J by degree"), tr("at each degree's best fit"))

    def ground(self, frame: Frame) -> Regression:
        return edits.regression(frame.document)

    def draw_ground(self, canvas: Canvas, ground: Regression) -> None:
        theme, curves = self.theme, _curves(ground)
        canvas.line(
            "degree now", [(ground.degree, edge) for edge in self.view.box[1]], theme.accent, 1.2, dash=DASHED
        )
        styles = (
            ("training", tr("● training rows"), theme.data, Shape.DOT),
            ("test", tr("△ test rows"), theme.ink, Shape.TRIANGLE),
        )
        for curve, (name, text, ink, shape) in zip(curves, styles, strict=False):
            canvas.line(name, curve, ink, 1.6)
            canvas.marks(name, curve, ink, 3.6, shape)
            canvas.note(f"{name} note", text, ink)
        if len(curves) == 1:
            canvas.note("no test", tr("hold out test rows to see overfitting"))

    def clicked(self, pixel: Array) -> None:
        degree = min(max(round(self.view.point_at(pixel)[0]), 1), MAX_DEGREE)
        if self.frame.may_change("degree"):
            self.session.slow_edits.ask(lambda document: edits.with_degree(document, degree))
