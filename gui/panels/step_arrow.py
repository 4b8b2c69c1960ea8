"""The next step on the contour, as an arrow and as its two parts."""

import math

import numpy as np

from core.arrays import Array
from core.document.frame import Frame
from core.explain.labels import parameter
from core.text.number_format import short
from gui.appearance.language import spell, tr
from gui.drawing.canvas import DOTTED, Canvas

_SHORTEST = 9  # pixels: an arrow shorter than this is lost under the marker
_ENLARGEMENTS = (2, 5, 10)


def draw_step_arrow(canvas: Canvas, frame: Frame, pixels_per_unit: Array) -> None:
    """A true step is solid. One too short to see is enlarged only at the start or to show its parts.

    It is then dotted and says so. Near the minimum it is never enlarged.
    """
    now, theme = frame.now, canvas.theme
    if now.following is None or now.glide or now.status.arrived or not frame.shows_answers:
        return
    here, change = frame.section.project(now.theta), frame.section.project(now.move.change)
    length = math.hypot(*(change * pixels_per_unit)) / theme.scale
    if not length < math.inf:
        return
    times = 1
    if length < _SHORTEST:
        wanted = (frame.display.step_parts or not now.step) and not frame.objective.is_close(now.theta)
        times = next((each for each in _ENLARGEMENTS if wanted and each * length > 2.5 * _SHORTEST), 0)
    if frame.display.step_parts:
        _draw_parts(canvas, frame, here, change, times)
    if times:
        _draw_arrow(canvas, "arrow", here, here + times * change, theme.ink, 1.8, times)
    if times > 1:
        words = tr("step ×{times}", times=times)
        canvas.label("enlarged", here + times * change, words, theme.muted)


def _draw_parts(canvas: Canvas, frame: Frame, here: Array, change: Array, times: int) -> None:
    tips, theme = here + times * np.diag(change), canvas.theme
    corners = np.array([tips[0], here + times * change, tips[1]])
    canvas.line("step box", corners, theme.ink, 1, 0.5, DOTTED)
    for side, place in enumerate(frame.display.axes):
        ink, name = theme.pin(2 * side), spell(parameter(frame.document.problem, place))
        _draw_arrow(canvas, f"part {side}", here, tips[side], ink, 1.6, times)
        anchor = tips[side] if canvas.sees(tips[side]) else here
        canvas.label(f"part {side} label", anchor, f"Δ{name} = {short(change[side], 3)}", ink)


def _draw_arrow(
    canvas: Canvas, role: str, tail: Array, tip: Array, ink: str, width: float, times: int
) -> None:
    ends = canvas.pixels([tail, tip])
    if math.dist(*ends) > 2:
        canvas.shown[role] = np.array([tail, tip])
        canvas.arrows(ends[:1], ends[1:], ink, width, dash=DOTTED if times > 1 else None)
