"""Level curves of a section within a box: exact ellipses for least squares, traced ones for a landscape."""

from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from core.arrays import Array
from core.surface.cross_section import Box, CrossSection

_GRID = 161


class Contours:
    def __init__(self, section: CrossSection, box: Box) -> None:
        self.section, self.box = section, box

    @cached_property
    def levels(self) -> Array:
        return self.section.levels(self.box)

    @cached_property
    def _tracer(self) -> Any:
        from contourpy import contour_generator

        points, costs = self.section.grid(self.box, _GRID)
        return contour_generator(
            points[..., 0], points[..., 1], costs, line_type="Separate", fill_type="OuterOffset"
        )

    def curves(self, cost: float) -> list[Array]:
        if not np.isfinite(cost):
            return []
        if self.section.ellipses:
            return list(self.section.ellipses.rings(np.array([cost]), self.box))
        return list(self._tracer.lines(cost))

    def below(self, cost: float) -> list[Array]:
        """Outlines that enclose, by the odd-even rule, where J is defined and less than this."""
        if self.section.ellipses:
            (left, right), (bottom, top) = self.box
            return self.curves(cost) or [
                np.array([[left, bottom], [right, bottom], [right, top], [left, top]])
            ]
        regions, offsets = self._tracer.filled(-np.inf, cost)
        return [
            part
            for points, cuts in zip(regions, offsets, strict=True)
            for part in np.split(points, cuts[1:-1])
        ]


@lru_cache(maxsize=6)
def contours_of(section: CrossSection, box: Box) -> Contours:
    return Contours(section, box)
