"""J over two chosen parameters, with any others held: the ground under the contour and the bowl."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from core.arrays import Array, Theta
from core.model.least_squares import best_weights
from core.model.objective import Objective
from core.model.qr_basis import triangular

type Span = tuple[float, float]
type Box = tuple[Span, Span]
_MANY = 3000


class Ellipses(NamedTuple):
    """J = floor + ½‖factor·(p − centre)‖². A factor of rank 1 makes a flat valley."""

    centre: Array
    factor: Array
    floor: float
    closed: bool

    def reach(self) -> Array:
        """Half the width and height of the ring on which ‖factor·(p − centre)‖ = 1."""
        if self.closed:
            return np.asarray(np.linalg.norm(np.linalg.inv(self.factor), axis=1))
        lengths = np.linalg.norm(self.factor, axis=0)
        return np.asarray(1 / np.where(lengths > 0, lengths, lengths.max() or 1.0))

    def radius(self, cost: float) -> float:
        return float(np.sqrt(2 * max(cost - self.floor, 0.0)))

    def chord(self, point: Array, side: int, cost: float) -> Span:
        """The stretch of one parameter over which J stays below this cost, the other being the point's."""
        way, away = self.factor[:, side], self.factor @ (point - self.centre)
        shift = -(way @ away) / (way @ way)
        half = np.sqrt((self.radius(cost) ** 2 - ((away + shift * way) ** 2).sum()) / (way @ way))
        return point[side] + shift - half, point[side] + shift + half

    def rings(self, costs: Array, box: Box, points: int = 64) -> Array:
        """The level curve at each J as a closed outline, exact inside the box however far it is zoomed in."""
        corner, size = (
            np.array([box[0][0], box[1][0]]),
            np.array([box[0][1] - box[0][0], box[1][1] - box[1][0]]),
        )
        _, (steep, flat), (across, along) = np.linalg.svd(self.factor * size)
        middle = (corner + size / 2 - self.centre) / size
        radii = np.sqrt(2 * np.maximum(costs - self.floor, 0.0))[:, None]
        with np.errstate(all="ignore"):
            length = radii / flat if self.closed and flat else np.full_like(radii, np.inf)
            first, last = (np.clip(middle @ along + side, -length, length) for side in (-1, 1))
            u = first + (last - first) * (1 - np.cos(np.linspace(0, np.pi, points))) / 2
            v = np.nan_to_num(radii * np.sqrt(np.maximum(1 - (u / length) ** 2, 0)) / steep)
        u, v = np.hstack([u, u[:, ::-1], u[:, :1]]), np.hstack([v, -v[:, ::-1], v[:, :1]])
        v = np.clip(v, middle @ across - 1, middle @ across + 1)
        return np.asarray(self.centre + (u[..., None] * along + v[..., None] * across) * size)


@dataclass(frozen=True)
class CrossSection:
    objective: Objective
    axes: tuple[int, int]
    held: Theta  # zero at the two axes

    @property
    def is_whole(self) -> bool:
        return len(self.held) == 2

    def lift(self, points: Array) -> Array:
        thetas = np.empty((*points.shape[:-1], len(self.held)))
        thetas[:] = self.held
        thetas[..., self.axes] = points
        return thetas

    def project(self, thetas: Array) -> Array:
        return thetas[..., self.axes]

    @np.errstate(all="ignore")
    def cost(self, points: Array) -> Array:
        """A few points get the very J that the run shows; a grid gets it by a quicker way."""
        if self.ellipses is None or (self.is_whole and points.size < _MANY):
            return self.objective.cost(self.lift(points))
        centre, factor, floor, _ = self.ellipses
        first, second = points[..., 0] - centre[0], points[..., 1] - centre[1]
        return np.asarray(floor + sum((a * first + b * second) ** 2 for a, b in factor.tolist()) / 2)

    @cached_property
    def ellipses(self) -> Ellipses | None:
        bowl = self.objective.bowl
        if bowl is None:
            return None
        columns, best = bowl.factor[:, self.axes], self.project(bowl.optimum)
        shift, free = best_weights(columns, -bowl.misfit(self.lift(best)))
        centre = best + shift
        closed = bowl.unique or not free.size
        return Ellipses(centre, triangular(columns), float(bowl.cost(self.lift(centre))), closed)

    @property
    def closed_bowl(self) -> Ellipses | None:
        return self.ellipses if self.ellipses and self.ellipses.closed else None

    @cached_property
    def _unit_ring(self) -> Array:
        assert self.closed_bowl
        angles = np.linspace(0, 2 * np.pi, 181)
        return np.asarray(np.linalg.solve(self.closed_bowl.factor, [np.cos(angles), np.sin(angles)]).T)

    def ring(self, cost: float, every: int = 3) -> Array:
        """The whole level curve of a closed bowl, with a point for every so many times two degrees."""
        assert self.closed_bowl
        return np.asarray(self.closed_bowl.centre + self.closed_bowl.radius(cost) * self._unit_ring[::every])

    def first_view(self, starts: Array) -> Box:
        """Shaped like the ellipses, so that a thin valley reads as a bowl. Holds the starts and zero."""
        points = self.project(starts)
        if terrain := self.objective.terrain:
            low, high = terrain.spans[list(self.axes)].T
            margin = 0.05 * np.ptp(np.vstack([points, low, high]), axis=0)
            low, high = (
                np.minimum(low, points.min(axis=0) - margin),
                np.maximum(high, points.max(axis=0) + margin),
            )
        else:
            assert self.ellipses
            centre, reach = self.ellipses.centre, self.ellipses.reach()
            away = np.abs(np.vstack([points, np.zeros(2)]) - centre) / reach
            half = 1.25 * reach * (max(away.max(), self.ellipses.radius(2 * self.ellipses.floor)) or 1.0)
            low, high = centre - half, centre + half
        return (float(low[0]), float(high[0])), (float(low[1]), float(high[1]))

    def grid(self, box: Box, points: int) -> tuple[Array, Array]:
        """Points over the box, rows running up the second axis, and J at each; NaN marks a hole."""
        sides = np.empty((2, points, points))  # one parameter after the other, as J reads them
        sides[0], sides[1] = np.linspace(*box[0], points), np.linspace(*box[1], points)[:, None]
        grid = sides.transpose(1, 2, 0)
        costs = self.cost(grid)
        return grid, np.where(np.abs(costs) < 1e250, costs, np.nan)


@lru_cache(maxsize=4)
def ordered_costs(section: CrossSection, box: Box) -> Array:
    costs = section.grid(box, 40)[1]
    return np.sort(costs[np.isfinite(costs)])


@lru_cache(maxsize=4)
def _section(objective: Objective, axes: tuple[int, int], held: Theta) -> CrossSection:
    return CrossSection(objective, axes, held)


def section_of(objective: Objective, axes: tuple[int, int], held: Theta | Array) -> CrossSection:
    others = np.array(held)
    others[list(axes)] = 0
    return _section(objective, axes, tuple(others.tolist()))
