"""The contour's ground: colours, labelled levels, the key, the downhill arrows and the basins."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush

from core.arrays import Array
from core.surface.basins import HORIZON, NOWHERE, BasinMap
from core.surface.contours import Contours
from core.surface.cross_section import Box, CrossSection, ordered_costs
from core.surface.relief import Relief
from gui.appearance.language import tr
from gui.appearance.theme import TICK_SIZE, colour
from gui.drawing import labels
from gui.drawing.canvas import Canvas
from gui.drawing.colour_map import coloured, ink_on
from gui.drawing.looks import Shape
from gui.drawing.segments import clipped, joined, segments_of, subdivided
from gui.drawing.ticks import compact

_BASINS = ("#88ccee", "#ddcc77", "#44aa99", "#cc99cc", "#99bb55", "#ee9988", "#7788dd")
_MOST_TRIED = 32  # places for a level's label
_ARROW_SPACING, _ARROW = 32, 15  # pixels


def draw_colours(canvas: Canvas, section: CrossSection, box: Box, relief: Relief, draft: bool) -> None:
    area = canvas.area
    count = (
        400
        if canvas.theme.vector
        else int(np.clip(max(area.size().toTuple()) / 2, 100, 100 if draft else 400))
    )
    costs = section.grid(box, count)[1][::-1]
    if np.isnan(costs).any():
        corners = [area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft()]
        hatching = QBrush(colour(canvas.theme.edge), Qt.BrushStyle.BDiagPattern)
        canvas.fill([np.array([corner.toTuple() for corner in corners])], hatching)
    across, down = (area.size() / (2 * count - 2)).toTuple()  # the samples are at the middles of pixels
    canvas.image(coloured(canvas.theme, relief.share(costs)), area.adjusted(-across, -down, across, down))


def _levels(contours: Contours, relief: Relief) -> Array:
    highest = ordered_costs(contours.section, contours.box).max(initial=-np.inf)
    return np.asarray(relief.levels[relief.levels < highest])


def draw_bare_levels(canvas: Canvas, contours: Contours, relief: Relief) -> None:
    pixels = canvas.pixels(joined(contours.curves(_levels(contours, relief)), 2))
    canvas.strokes(segments_of(pixels), canvas.theme.ink, 1, 0.3)


def draw_levels(canvas: Canvas, contours: Contours, relief: Relief, on_colours: bool) -> None:
    levels = _levels(contours, relief)
    canvas.shown["levels"], lines = [], [np.zeros((0, 4))]
    for level, curve in zip(levels.tolist(), contours.curves(levels), strict=True):
        segments = clipped(segments_of(canvas.pixels(curve)), canvas.bounds)
        ink = ink_on(canvas.theme, float(relief.share(np.array(level)))) if on_colours else canvas.theme.ink
        lines.append(_labelled(canvas, segments, level, ink))
    canvas.strokes(np.concatenate(lines), canvas.theme.ink, 1, 0.3)


def _labelled(canvas: Canvas, segments: Array, level: float, ink: str) -> Array:
    """Writes the level where its line is flattest and there is room, and gives its line with a gap there."""
    text, area, size = compact(level), canvas.area, canvas.theme.size
    spots, (width, height) = (segments[:, :2] + segments[:, 2:]) / 2, canvas.size_of(text, TICK_SIZE)
    half = width / 2 + size(3)
    away = np.abs(spots - area.center().toTuple())
    inside = (away < np.array(area.size().toTuple()) / 2 - half - size(4)).all(axis=1)
    inside &= spots[:, 1] > area.top() + size(22) + half  # the top is for a headline
    free = np.flatnonzero(inside & (away.max(axis=1) > size(26)))
    if not free.size or np.ptp(spots[free], axis=0).max() < 3 * half:
        return segments
    free = free[:: len(free) // _MOST_TRIED + 1]
    along = segments[free, 2:] - segments[free, :2]
    degrees = (np.degrees(np.arctan2(along[:, 1], along[:, 0])) + 90) % 180 - 90
    clear = canvas.crowd.harm(spots[free], np.full(2, width + height)) == 0
    if not clear.any():
        return segments
    best = np.where(
        clear, np.abs(degrees) + 0.15 * np.hypot(*away[free].T) / canvas.theme.scale, np.inf
    ).argmin()
    spot, turn = spots[free[best]], math.radians(degrees[best])
    cos, sin = abs(math.cos(turn)), abs(math.sin(turn))
    canvas.crowd.add_box(spot, np.array([[cos, sin], [sin, cos]]) @ (width, height), labels.GROUND_LABEL)
    canvas.text(spot, text, ink, TICK_SIZE, float(degrees[best]))
    canvas.shown["levels"].append(level)
    near = np.hypot(*(spots - spot).T) < half + np.hypot(*(segments[:, 2:] - segments[:, :2]).T)
    pieces = subdivided(segments[near].reshape(-1, 2, 2), 8)
    pieces = np.concatenate([pieces[:, :-1], pieces[:, 1:]], axis=-1).reshape(-1, 4)
    return np.concatenate([segments[~near], pieces[np.hypot(*(pieces[:, :2] - spot).T) > half]])


def draw_key(canvas: Canvas, room: float) -> None:
    """Under the right end of the axis, in so many pixels."""
    theme, words = canvas.theme, (tr("low J"), tr("high"))
    (first, _), (second, _) = (canvas.size_of(text, TICK_SIZE) + theme.size(6) for text in words)
    length = min(room - first - second, theme.size(64))
    if length < theme.size(16):
        return
    right, y = canvas.area.right() + theme.size(8) - second, canvas.area.bottom() + theme.size(27)
    bar = QRectF(right - length, y - theme.size(3), length, theme.size(7))
    canvas.image(coloured(theme, np.linspace(0, 1, 64)[None]), bar)
    for x, text in zip((bar.left() - first / 2, right + second / 2), words, strict=True):
        canvas.text(np.array([x, y]), text, theme.muted)
    canvas.shown["key"] = bar


def draw_field(canvas: Canvas, section: CrossSection, box: Box, pixels_per_unit: Array) -> None:
    """The way that a plain step would go from each place, all at one length."""
    counts = np.array(canvas.area.size().toTuple()) // canvas.theme.size(_ARROW_SPACING) + 1
    sides = [
        low + (np.arange(n) + 0.5) / n * (high - low) for (low, high), n in zip(box, counts, strict=True)
    ]
    points = np.stack(np.meshgrid(*sides), axis=-1).reshape(-1, 2)
    ways = -section.project(section.objective.gradient(section.lift(points))) * pixels_per_unit
    ways *= canvas.theme.size(_ARROW) / 2 / np.hypot(*ways.T)[:, None]
    known = np.isfinite(ways).all(axis=1)
    known &= canvas.crowd.harm(canvas.pixels(points), np.full(2, 0.7 * _ARROW), labels.GROUND_LABEL) == 0
    middles, ways = canvas.pixels(points[known]), ways[known]
    canvas.shown["field"] = points[known]
    canvas.arrows(middles - ways, middles + ways, canvas.theme.ink, 1, 0.7)
    canvas.note("field note", tr("arrows: downhill, not to scale"), bottom=True)


def draw_basins(canvas: Canvas, basins: BasinMap) -> None:
    # Coloured by where each end lies, not by when it was found, so that a valley keeps its colour.
    theme, ranks = canvas.theme, np.argsort(np.argsort([end[0] + 0.01 * end[-1] for end in basins.ends]))
    inks = [colour(_BASINS[rank % len(_BASINS)], 0.4 if theme.is_dark else 0.8) for rank in ranks]
    inks += [colour(theme.card, 0), colour(theme.muted, 0.7)]  # for PENDING and NOWHERE
    table, corners = np.array([ink.getRgb() for ink in inks], np.uint8), canvas.pixels(np.array(basins.box).T)
    canvas.image(table[basins.labels[::-1]], QRectF(QPointF(*corners[0]), QPointF(*corners[1])).normalized())
    canvas.shown["basins"] = basins.labels.copy()
    if not basins.section.ellipses:
        canvas.marks("basin ends", np.reshape(basins.ends, (-1, 2)), theme.ink, 3.5, Shape.RING)
    if pending := float((basins.labels < NOWHERE).mean()):
        canvas.note("filling", tr("basin map: {percent}%", percent=int(100 - 100 * pending)), bottom=True)
    elif (basins.labels == NOWHERE).any():
        canvas.note("unsettled", tr("grey: not at rest in {steps} steps", steps=f"{HORIZON:,}"), bottom=True)
