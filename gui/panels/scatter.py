"""Rows as points; past a few thousand, as a density."""

import numpy as np

from core.arrays import Array, Indices
from core.surface.cross_section import Span
from gui.appearance.theme import colour
from gui.drawing.canvas import Canvas
from gui.drawing.looks import Shape

MOST_DOTS = 3000
_CELL = 2  # pixels
_CHUNK = 65_536


def sample(m: int, most: int) -> Indices:
    """Evenly spread rows."""
    return np.arange(m) if m <= most else np.linspace(0, m - 1, most).astype(np.int64)


def span_of(low: float, high: float, to_zero: bool = False) -> Span:
    """With a margin, and reaching to zero when that is near or asked for."""
    near = 1 if to_zero else 0.26
    low, high = (0.0 if 0 < low <= near * high else low), (0.0 if near * low <= high < 0 else high)
    margin = 0.08 * (high - low) or 0.2 * abs(high) or 1.0
    return low - margin * (0.4 if low == 0 else 1), high + margin


def draw_points(canvas: Canvas, role: str, x: Array, y: Array, test: bool = False) -> None:
    ink = canvas.theme.ink if test else canvas.theme.data
    if test:
        chosen = sample(len(x), MOST_DOTS // 10)
        canvas.marks(role, np.column_stack([x[chosen], y[chosen]]), ink, 3.4, Shape.TRIANGLE)
    elif len(x) <= MOST_DOTS:
        canvas.marks(role, np.column_stack([x, y]), ink, 5 if len(x) < 10 else 4 if len(x) < 200 else 2.5)
    else:
        _draw_density(canvas, x, y)
        canvas.shown["density"] = len(x)


def _draw_density(canvas: Canvas, x: Array, y: Array) -> None:
    area = canvas.area
    width, height = int(area.width() / _CELL), int(area.height() / _CELL)
    first = np.array([x[0], y[0]])
    size = np.maximum(np.abs(first), np.ptp([x[:99], y[:99]], axis=1))
    size[size == 0] = 1
    origin = canvas.pixels(first)
    stretch = (canvas.pixels(first + size) - origin) / size * (width / area.width(), height / area.height())
    origin = (origin - area.topLeft().toTuple()) * (width / area.width(), height / area.height()) + 1
    counts = np.zeros((height + 2) * (width + 2))  # a border collects what is out of view
    for start in range(0, len(x), _CHUNK):
        across, down = (
            np.clip(
                (values[start : start + _CHUNK] - first[axis]) * stretch[axis] + origin[axis], 0, most + 1
            ).astype(np.int32)
            for axis, (values, most) in enumerate(((x, width), (y, height)))
        )
        counts += np.bincount(down * (width + 2) + across, minlength=len(counts))
    inside = np.log1p(counts.reshape(height + 2, width + 2)[1:-1, 1:-1])
    pixels = np.tile(np.array(colour(canvas.theme.data).getRgb(), np.uint8), (height, width, 1))
    pixels[..., 3] = np.where(inside > 0, 60 + 195 * inside / (inside.max() or 1), 0)
    canvas.image(pixels)
