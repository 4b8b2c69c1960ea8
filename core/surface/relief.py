"""How high each J counts as, and which levels are drawn. The contour and the surface share both."""

from functools import cached_property, lru_cache

import numpy as np

from core.arrays import Array, Theta
from core.surface.cross_section import Box, CrossSection, ordered_costs

_LEVELS, _FEWEST_LEVELS = 12, 4
_BOWL_RINGS = np.concatenate([np.arange(1, 8) / 6, 7 / 6 * 1.25 ** np.arange(1, 16)])  # of its radius


class Relief:
    """Over a box: halfway between equal heights and equal areas, which suits ravines and plateaus alike."""

    def __init__(self, section: CrossSection, box: Box) -> None:
        costs = ordered_costs(section, box)
        self._costs = costs[np.linspace(0, len(costs) - 1, 41).astype(int)] if costs.size else np.zeros(1)
        heights = (self._costs - self._costs[0]) / (np.ptp(self._costs) or 1.0)
        # Where the top is far above most of the ground, as with steep walls, areas must count for more.
        by_area = float(np.clip(1 - 2.5 * np.median(heights), 0.15, 0.7))
        self._shares = by_area * np.linspace(0, 1, len(heights)) + (1 - by_area) * heights

        self.highest = float(self._costs[-1])

    def share(self, costs: Array) -> Array:
        """From 0 at the lowest to 1 at the highest."""
        return np.asarray(np.interp(costs, self._costs, self._shares))

    def cost_at(self, shares: Array) -> Array:
        return np.interp(shares, self._shares, self._costs)

    @cached_property
    def levels(self) -> Array:
        return _rounded(self.cost_at((np.arange(_LEVELS) + 0.6) / _LEVELS), float(self._costs[0]))


class BowlRelief(Relief):
    """By √(J − J*), the distance from the bottom. It has no top, so the colours level off beyond `radius`."""

    def __init__(self, floor: float, radius: float) -> None:
        self._floor, self._radius, self.highest = floor, radius, np.inf

    def share(self, costs: Array) -> Array:
        above = np.maximum(costs - self._floor, 0)
        return np.asarray(np.sqrt(above / (above + (0.85 * self._radius) ** 2 / 2)))

    def cost_at(self, shares: Array) -> Array:
        return np.asarray(self._floor + (0.85 * self._radius * shares) ** 2 / (1 - shares**2) / 2)

    @cached_property
    def levels(self) -> Array:
        return _rounded(self._floor + (self._radius * _BOWL_RINGS) ** 2 / 2, self._floor)


def _rounded(levels: Array, lowest: float) -> Array:
    gaps = np.diff(levels, prepend=lowest)
    gaps = np.minimum(gaps, np.append(gaps[1:], np.inf))
    apart = (gaps > 0) & (gaps < np.inf)
    units = 10.0 ** np.floor(np.log10(gaps[apart] / 1.3))
    return np.array(sorted({*(np.round(levels[apart] / units) * units).tolist()}))


@lru_cache(maxsize=4)
@np.errstate(all="ignore")
def relief_of(section: CrossSection, starts: tuple[Theta, ...]) -> Relief:
    """It does not follow the starts, unless they lie far out, so that a click changes no colours."""
    if terrain := section.objective.terrain:
        across, upright = (terrain.problem.spans[axis] for axis in section.axes)
        return relief_within(section, (across, upright))
    bowl = section.ellipses
    assert bowl
    radius = bowl.radius(max(float(section.cost(np.zeros(2))), 2 * bowl.floor)) or 1.0
    farthest = bowl.radius(min(float(section.cost(section.project(np.array(starts))).max()), 1e290))
    return _bowl_relief(bowl.floor, radius * 4 ** np.floor(np.log2(max(farthest / radius / 2, 1)) / 2))


@lru_cache(maxsize=4)
def relief_in_view(shared: Relief, section: CrossSection, box: Box) -> Relief:
    """The shared one, unless the view is so near or so far that it would be all one colour."""
    costs = ordered_costs(section, box)
    if not costs.size:
        return shared
    levels = ((costs[0] < shared.levels) & (shared.levels < costs[-1])).sum()
    suits = levels >= _FEWEST_LEVELS and costs[int(0.85 * len(costs))] <= shared.highest
    return shared if suits else relief_within(section, box)


relief_within = lru_cache(maxsize=4)(Relief)
_bowl_relief = lru_cache(maxsize=4)(BowlRelief)
