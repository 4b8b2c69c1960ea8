"""A surface painted pixel by pixel in NumPy, so that it needs no mesh and no graphics card.

In a parallel projection each column of the screen is one line across the floor. J is sampled along each such
line from front to back, and a running maximum tells which stretch of it owns each pixel.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF

from core.arrays import Array, Indices, Mask
from core.surface.poles import without_poles
from gui.appearance.theme import Theme
from gui.drawing.camera import Lens
from gui.drawing.colour_map import coloured
from gui.drawing.looks import Pixels

type Looks = NDArray[np.complex128]  # height and light, so that one interpolation does both

_LIGHT = np.array([-0.55, -0.1, 0.83])  # from the right, from behind, from above
_AMBIENT, _UNDERSIDE = 0.68, 0.72


class Solid(NamedTuple):
    cost: Callable[[Array], Array]
    share: Callable[[Array], Array]  # of the colour map, for each J
    outline: Array  # convex, and closed
    glass: bool  # the near wall of a bowl is left out


class Surface:
    """Arrays run over columns and then depths. Heights on screen count upwards, in pixels."""

    @np.errstate(all="ignore")
    def __init__(self, solid: Solid, lens: Lens, area: QRectF, per_pixel: float, depths: int) -> None:
        self.solid, self._lens, self._per_pixel = solid, lens, per_pixel
        across, away = lens.on_the_floor(solid.outline)
        edges = np.clip(lens.x_of(np.array([across.min(), across.max()])), area.left(), area.right())
        self._left = float(np.floor(edges[0]))
        columns = max(int(np.ceil((edges[1] - self._left) * per_pixel)), 2)
        self._across = lens.across_at(self._left + (np.arange(columns) + 0.5) / per_pixel)
        self._front, self._back = _ends(across, away, self._across)
        self._away = self._front[:, None] + (self._back - self._front)[:, None] * np.linspace(0, 1, depths)
        self._costs = solid.cost(lens.floor_at(self._across[:, None], self._away))
        self._costs = self._costs if solid.glass else without_poles(self._costs)
        self._costs[~(np.abs(lens.lift(self._costs)) <= 0.6 * lens.room.height)] = np.nan
        self._up = -lens.y_of(self._away, lens.lift(self._costs))
        self._first = np.zeros(columns, dtype=np.int64)
        if solid.glass:
            self._first = np.nan_to_num(self._up, nan=np.inf).argmin(axis=1)
            self._up[np.arange(depths) < self._first[:, None]] = np.nan
        self._horizon = np.fmax.accumulate(self._up, axis=1)
        self._area = area

    @np.errstate(all="ignore")
    def image(self, theme: Theme) -> tuple[Pixels, QRectF] | None:
        if np.isnan(self._up).all():
            return None
        top = np.floor(max(-np.nanmax(self._up), self._area.top()))
        rows = int(np.ceil((min(-np.nanmin(self._up), self._area.bottom()) - top) * self._per_pixel))
        if rows < 1:
            return None
        bottom = top + rows / self._per_pixel
        look = self.solid.share(self._costs) + 1j * self._light()
        look[np.isnan(self._up)] = np.nan
        seen = _spread((self._horizon + bottom) * self._per_pixel, look, rows)
        lowest = np.fmin.accumulate(self._up, axis=1)
        if (lowest[:, -1] < lowest[:, 0] - 1).any():  # where it dips below its own front edge
            under = _spread(-(lowest + top) * self._per_pixel, look.real + 1j * _UNDERSIDE, rows)[:, ::-1]
            seen = np.where(np.isnan(seen), under, seen)
        pixels = coloured(theme, seen.real, seen.imag).view(np.uint32)[:, ::-1, 0].T
        place = QRectF(self._left, top, len(self._up) / self._per_pixel, rows / self._per_pixel)
        return np.ascontiguousarray(pixels)[..., None].view(np.uint8), place

    def _light(self) -> Array:
        heights, step = self._lens.lift(self._costs), self._across[1] - self._across[0]
        backwards = np.gradient(heights, axis=1) / np.gradient(self._away, axis=1)
        sideways = (np.gradient(heights, axis=0) - backwards * np.gradient(self._away, axis=0)) / step
        if self.solid.glass:  # its walls are all but upright, and would be all but black
            backwards, sideways = backwards / 12, sideways / 12
        facing = (_LIGHT[2] - _LIGHT[0] * sideways - _LIGHT[1] * backwards) / np.sqrt(
            1 + sideways**2 + backwards**2
        )
        return np.asarray(
            _AMBIENT + (1 - _AMBIENT) * np.nan_to_num(facing, nan=_LIGHT[2]).clip(0, 1) / _LIGHT[2]
        )

    def _places(self, points: Array) -> tuple[Indices, Array, Array, Mask]:
        """Each point's column, depth and height on screen, and whether it is over the surface at all."""
        across, away = self._lens.on_the_floor(points[..., :2])
        at = np.nan_to_num((across - self._across[0]) / (self._across[1] - self._across[0]), nan=-9)
        column = at.round().clip(0, len(self._up) - 1).astype(np.int64)
        depth = (away - self._front[column]) / (self._back - self._front)[column] * (self._up.shape[1] - 1)
        over = (np.abs(at - column) < 1) & (depth >= 0)
        return column, np.nan_to_num(depth), -self._lens.y_of(away, self._lens.lift(points[..., 2])), over

    @np.errstate(all="ignore")
    def hides(self, points: Array) -> Mask:
        column, depth, up, over = self._places(points)
        before = (depth - 1).clip(0, self._up.shape[1] - 1).astype(np.int64)
        here = self._up[column, np.minimum(before + 1, self._up.shape[1] - 1)]
        behind = self._horizon[column, before]
        # On a steep flank a column's own samples lie a few pixels off the point, so both must be lower.
        return np.asarray(over & (up < behind - 1.5) & ~(here >= behind))

    @np.errstate(all="ignore")
    def is_glass(self, points: Array) -> Mask:
        column, depth, _, _ = self._places(points)
        return np.asarray(depth < self._first[column])

    def point_at(self, pixel: Array) -> Array | None:
        """The place on the floor whose height is seen at this pixel."""
        column = int(np.floor((pixel[0] - self._left) * self._per_pixel))
        if not 0 <= column < len(self._up):
            return None
        up = self._up[column] + pixel[1]
        rising = np.flatnonzero((up[:-1] <= 0) & (up[1:] > 0))
        if not rising.size:
            return None
        pair = slice(rising[0], rising[0] + 2)
        return self._lens.floor_at(
            self._lens.across_at(pixel[0]), np.array(np.interp(0, up[pair], self._away[column, pair]))
        )


def _ends(across: Array, away: Array, columns: Array) -> tuple[Array, Array]:
    """Where each column enters and leaves a convex outline."""
    first, last = int(across.argmin()), int(across.argmax())
    ring = np.roll(np.arange(len(across)), -first)
    turn = (last - first) % len(across)
    sides = ring[: turn + 1], np.append(ring[turn:], first)[::-1]
    one, other = (np.interp(columns, across[side], away[side]) for side in sides)
    return np.minimum(one, other), np.maximum(one, other) + 1e-9


def _spread(reached: Array, look: Looks, rows: int) -> Looks:
    """Each column's pixels from its samples, which have `reached` so many rows. NaN where there are none."""
    columns = len(reached)
    reached = np.where(np.isnan(reached), np.fmin.reduce(reached, axis=1, keepdims=True), reached)
    # All columns are laid end to end, with NaN between, so that one call interpolates them all.
    places = np.pad(np.nan_to_num(reached), ((0, 0), (1, 1)), mode="edge")
    values = np.pad(look, ((0, 0), (1, 1)), constant_values=np.nan)
    span = float(max(np.abs(places).max(), rows)) * 2 + 8
    offsets = np.arange(columns)[:, None] * span
    found = np.interp((offsets + np.arange(0.5, rows)).ravel(), (places + offsets).ravel(), values.ravel())
    return np.asarray(found).reshape(columns, rows)
