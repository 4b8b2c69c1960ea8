"""Lines as arrays of (x₁, y₁, x₂, y₂) in pixels, cut down to what Qt can draw quickly and rightly."""

from collections.abc import Iterable

import numpy as np

from core.arrays import Array

type Bounds = tuple[float, float, float, float]  # left, top, right, bottom

_MOST_DASHES = 1500


def segments_of(pixels: Array) -> Array:
    """A polyline's segments, without points that fall on the same pixel as the one before."""
    if len(pixels) > 200:
        cells = np.rint(pixels)
        keep = np.ones(len(pixels), dtype=bool)
        keep[1:-1] = (cells[1:-1, 0] != cells[:-2, 0]) | (cells[1:-1, 1] != cells[:-2, 1])
        pixels = pixels[keep]
    return np.concatenate([pixels[:-1], pixels[1:]], axis=1)


def joined(curves: Iterable[Array], dimensions: int) -> Array:
    """As one polyline, with a NaN for each gap."""
    gap = np.full((1, dimensions), np.nan)
    return np.concatenate([gap, *(part for curve in curves for part in (curve, gap))])


def clipped(segments: Array, bounds: Bounds, exactly: bool = False) -> Array:
    """The parts within the bounds. Qt mislays lines that are billions of pixels long, and holes are NaN."""
    left, top, right, bottom = bounds
    furthest = np.abs(segments).max(initial=0)
    if not furthest < np.inf:
        segments = segments[np.isfinite(segments).all(axis=1)]
        furthest = np.abs(segments).max(initial=0)
    if not len(segments) or (not exactly and furthest < max(right, bottom) + 500):
        return segments
    swapped = np.abs(segments[:, :2]).sum(axis=1) > 1e6 + np.abs(segments[:, 2:]).sum(axis=1)
    segments = np.where(swapped[:, None], segments[:, [2, 3, 0, 1]], segments)  # measure from the nearer end
    first, along = segments[:, :2], segments[:, 2:] - segments[:, :2]
    with np.errstate(all="ignore"):
        spare = 0.5 if exactly else 9
        low, high = (
            ((left - spare, top - spare) - first) / along,
            ((right + spare, bottom + spare) - first) / along,
        )
        enters = np.fmin(low, high).max(axis=1, initial=0.0)[:, None]
        leaves = np.fmax(low, high).min(axis=1, initial=1.0)[:, None]
        inside = np.concatenate([first + enters * along, first + leaves * along], axis=1)
    return np.asarray(inside[(enters < leaves)[:, 0] & (np.abs(inside).max(axis=1, initial=0) < 1e5)])


def dashed(segments: Array, dash: float, gap: float) -> Array:
    """Dashes as segments of their own: Qt's dashed pens are ten times slower."""
    along = segments[:, 2:] - segments[:, :2]
    lengths = np.hypot(along[:, 0], along[:, 1])
    ends = np.cumsum(lengths)
    if not len(ends) or not ends[-1]:
        return segments[:0]
    starts = np.arange(0, ends[-1], max(dash + gap, ends[-1] / _MOST_DASHES))
    which = np.minimum(np.searchsorted(ends, starts, side="right"), len(ends) - 1)
    direction = along[which] / np.maximum(lengths[which], 1e-9)[:, None]
    first = segments[which, 2:] - direction * (ends[which] - starts)[:, None]
    return np.concatenate([first, first + direction * np.minimum(dash, ends[-1] - starts)[:, None]], axis=1)


def subdivided(pairs: Array, parts: int) -> Array:
    """For each pair of points, so many steps from the one to the other, both included."""
    shares = np.arange(parts + 1)[:, None] / parts
    return np.asarray(pairs[:, :1] + shares * (pairs[:, 1:] - pairs[:, :1]))


def below(curve: Array, top: float) -> Array:
    """With NaN for what lies higher, but for an end at each crossing."""
    over, cut = curve[:, 1] > top, curve.copy()
    cut[over] = np.nan
    for first in np.flatnonzero(over[:-1] != over[1:]):
        (x0, y0), (x1, y1) = curve[first : first + 2]
        cut[first + over[first + 1]] = x0 + (top - y0) / (y1 - y0) * (x1 - x0), top
    return cut
