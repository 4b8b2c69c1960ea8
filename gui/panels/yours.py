"""What a learner's own cost and gradient gave, drawn on the true ones."""

import numpy as np

from core.arrays import Array
from core.document.frame import Frame
from gui.appearance.language import tr
from gui.drawing.canvas import Canvas

_ARROW = 60  # pixels, for the true one
_LONGEST = 1e4  # pixels: far out of any view


def _ink(canvas: Canvas, frame: Frame) -> str:
    return canvas.theme.runs[len(frame.runs)]


def draw_costs(canvas: Canvas, frame: Frame) -> None:
    """As dots, on the slice through the start."""
    if (samples := frame.overlay.costs) is None:
        return
    axis, start = frame.slice_axis, frame.now.run.start
    on_the_cut = (np.delete(samples.thetas, axis, axis=1) == np.delete(start, axis)).all(axis=1)
    points, ink = np.column_stack([samples.thetas[:, axis], samples.values])[on_the_cut], _ink(canvas, frame)
    canvas.marks("your costs", points, ink, 4)
    if canvas.covers(canvas.pixels(points)).any():
        canvas.label("your costs label", points[::-1], tr("your J"), ink)
    else:
        canvas.note("your costs label", tr("your J is out of view"), ink)


def draw_tangent(canvas: Canvas, frame: Frame, pixels_per_unit: Array) -> None:
    """Where θ is one number, and so has no contour for arrows."""
    if (slopes := frame.overlay.slopes) is None or not np.isfinite(slopes.values).all():
        return
    here, along = np.append(slopes.thetas, frame.objective.cost(slopes.thetas)), np.append(1.0, slopes.values)
    along *= canvas.theme.size(_ARROW) / np.hypot(*(along * pixels_per_unit))
    canvas.line("your tangent", [here - along, here + along], _ink(canvas, frame), 3.5)
    canvas.label("your tangent label", [here + along, here - along], tr("your slope"), _ink(canvas, frame))


def draw_arrows(canvas: Canvas, frame: Frame, pixels_per_unit: Array) -> None:
    """Downhill by the learner's gradient and by the true one, both to one scale."""
    section, theme, slopes = frame.section, canvas.theme, frame.overlay.slopes
    if slopes is None or not canvas.sees(place := section.project(slopes.thetas)):
        return
    true, theirs = (
        -section.project(np.array([frame.objective.gradient(slopes.thetas), slopes.values])) * pixels_per_unit
    )
    tail, scale = canvas.pixels([place]), theme.size(_ARROW) / np.hypot(*true)
    for name, arrow, ink, width, words in (
        ("your gradient", theirs * scale, _ink(canvas, frame), 3.0, tr("your −∇J")),
        ("true gradient", true * scale, theme.ink, 1.4, tr("true −∇J")),
    ):
        if 0 < (length := np.hypot(*arrow)) < np.inf:
            arrow = arrow * min(1, _LONGEST / length)
            canvas.shown[name] = tip = place + arrow / pixels_per_unit
            canvas.arrows(tail, tail + arrow, ink, width)
            canvas.label(f"{name} label", tip if canvas.sees(tip) else place, words, ink)
