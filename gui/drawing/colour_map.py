"""The colour of each height, the same on the contour as on the surface."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from core.arrays import Array
from gui.appearance.theme import Theme, colour
from gui.drawing.looks import Pixels

_SHADES, _LIGHTS, _BRIGHTEST = 512, 256, 1.28


@cache
def _table(heights: tuple[str, ...]) -> NDArray[np.uint32]:
    """Every shade in every light, and last a clear pixel."""
    stops = np.array([colour(name).getRgb() for name in heights], dtype=float)
    along = np.linspace(0, len(stops) - 1, _SHADES)
    lights, lit = np.arange(_LIGHTS) / _LIGHTS * _BRIGHTEST, np.full((_SHADES, _LIGHTS, 4), 255, np.uint8)
    by_level = (np.arange(256)[:, None] * lights).round().clip(max=255).astype(np.uint8)
    for channel in range(3):
        shades = np.interp(along, np.arange(len(stops)), stops[:, channel])
        lit[..., channel] = by_level[shades.round().astype(int)]
    return np.append(lit.view(np.uint32), np.uint32(0))


def coloured(theme: Theme, shares: Array, light: Array | float = 1.0) -> Pixels:
    """Shares of the height run from 0 to 1, and NaN is clear. A light of 1 leaves a colour as it is."""
    with np.errstate(invalid="ignore"):
        entries = (shares * (_SHADES - 1)).astype(np.int32) * _LIGHTS
        entries += np.asarray(light * (_LIGHTS / _BRIGHTEST) + 0.5).astype(np.int32)
    entries[np.isnan(shares)] = _SHADES * _LIGHTS
    return _table(theme.heights).take(entries, mode="clip")[..., None].view(np.uint8)


def ink_on(theme: Theme, share: float) -> str:
    """Whichever of the theme's ink and paper reads better at this height."""
    ground = float(coloured(theme, np.array([share]))[0, :3] @ (0.3, 0.59, 0.11))
    return max((theme.ink, theme.card), key=lambda name: abs(colour(name).lightness() - ground - 25))
