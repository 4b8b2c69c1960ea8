"""Level curves of a section within a box: exact ellipses for least squares, traced ones for a landscape."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from core.arrays import Array
from core.surface.cross_section import Box, CrossSection
from core.surface.poles import without_poles

_GRID = 161


class Contours:
    def __init__(self, section: CrossSection, box: Box) -> None:
        self.section, self.box = section, box

    @cached_property
    def _tracer(self) -> Any:
        from contourpy import contour_generator

        points, costs = self.section.grid(self.box, _GRID)
        return contour_generator(
            points[..., 0], points[..., 1], without_poles(costs), line_type="ChunkCombinedNan"
        )

    def curves(self, costs: Sequence[float] | Array) -> list[Array]:
        """For each J its curves as one array of points, with a NaN between two curves."""
        if self.section.ellipses:
            return list(self.section.ellipses.rings(np.array(costs), self.box))
        traced = (self._tracer.lines(cost)[0][0] if np.isfinite(cost) else None for cost in costs)
        return [np.zeros((0, 2)) if points is None else points for points in traced]


@lru_cache(maxsize=4)
def contours_of(section: CrossSection, box: Box) -> Contours:
    return Contours(section, box)
