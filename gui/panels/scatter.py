"""Rows as points; past a few thousand, as a density."""

import numpy as np

from core.arrays import Array, Indices
from core.data.split import Rows
from core.surface.cross_section import Box, Span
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


def draw_test_points(canvas: Canvas, x: Array, y: Array) -> None:
    chosen = sample(len(x), MOST_DOTS // 10)
    canvas.marks(
        "test points", np.column_stack([x[chosen], y[chosen]]), canvas.theme.ink, 3.4, Shape.TRIANGLE
    )


def draw_points(canvas: Canvas, rows: Rows, feature: int, box: Box) -> None:
    if rows.m <= MOST_DOTS:
        radius = 5 if rows.m < 10 else 4 if rows.m < 200 else 2.5
        canvas.marks("points", np.column_stack([rows.x[feature], rows.y]), canvas.theme.data, radius)
        return
    cells = int(canvas.area.width() / _CELL), int(canvas.area.height() / _CELL)
    parts = rows.in_parts(
        lambda part: _counts(part.x[feature], part.y, box, cells), "density", (feature, box, cells)
    )
    weights = np.log1p(np.add.reduce(parts, dtype=np.float32))
    pixels = np.full(weights.shape, np.array(colour(canvas.theme.data).getRgb(), np.uint8).view(np.uint32))[
        ..., None
    ].view(np.uint8)
    pixels[..., 3] = (weights > 0) * (60 + 195 / (weights.max(initial=0) or 1) * weights)
    canvas.image(pixels)
    canvas.shown["density"] = rows.m


def _counts(x: Array, y: Array, box: Box, cells: tuple[int, int]) -> Indices:
    """Of the rows in each cell of the view, from the top down."""
    width, height = cells
    counts = np.zeros((height + 2) * (width + 2), np.int64)  # a border collects what is out of view
    for start in range(0, len(x), _CHUNK):
        across, up = (
            np.clip((values[start : start + _CHUNK] - low) * (most / (high - low)) + 1, 0, most + 1).astype(
                np.int32
            )
            for values, (low, high), most in zip((x, y), box, cells, strict=True)
        )
        counts += np.bincount(up * (width + 2) + across, minlength=len(counts))
    return counts.reshape(height + 2, width + 2)[-2:0:-1, 1:-1]
