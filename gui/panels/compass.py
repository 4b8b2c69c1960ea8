"""Standing at θ and looking round: an arrow that tells J's slope the way that it points."""

import numpy as np

from core.arrays import Array
from core.document.frame import Frame
from core.surface.cross_section import Box
from core.text.number_format import short
from gui.appearance.language import tr
from gui.drawing.canvas import DOTTED, Canvas
from gui.drawing.looks import Shape

_TURN = np.linspace(0, 2 * np.pi, 73)


def reach(box: Box) -> float:
    return 0.19 * float(np.ptp(box, axis=1).min())


def towards(frame: Frame, point: Array) -> float:
    across, up = point - frame.section.project(frame.now.theta)
    return float(round(np.degrees(np.arctan2(up, across))) % 360)


def draw_arrows(canvas: Canvas, frame: Frame, box: Box) -> None:
    theme, here, radius = canvas.theme, frame.section.project(frame.now.theta), reach(box)
    slopes, facing = frame.section.project(
        np.array([frame.objective.gradient(frame.now.theta), frame.facing])
    )
    canvas.line(
        "compass",
        here + radius * np.column_stack([np.cos(_TURN), np.sin(_TURN)]),
        theme.ink,
        1.2,
        0.7,
        DOTTED,
    )
    tail, ink = canvas.pixels([here]), theme.runs[frame.now.index]
    canvas.shown["facing"] = tip = here + radius * facing
    canvas.arrows(tail, canvas.pixels([tip]), ink, 3)
    if frame.may_change("look") and theme.interactive:
        canvas.marks("grip", tip, ink, 5, Shape.RING)
    canvas.label("facing label", tip, tr("slope {slope}", slope=short(round(float(slopes @ facing), 3))), ink)
    if frame.shows_answers and slopes.any():
        canvas.shown["steepest"] = tip = here - 1.45 * radius * slopes / np.hypot(*slopes)
        canvas.arrows(tail, canvas.pixels([tip]), theme.ink, 1.5)
        canvas.label("steepest label", tip, "−∇J", theme.ink)
