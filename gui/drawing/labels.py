"""Keeps labels off the data and off each other."""

import numpy as np

from core.arrays import Array

LINE, POINT, GROUND_LABEL, LABEL = 1, 4, 30, 10_000  # how bad it is to cover one


class Crowd:
    """What is in a picture already: segments, each with a margin across and down and a weight."""

    def __init__(self) -> None:
        self._parts: list[tuple[Array, tuple[float, float], float]] = []
        self._table: Array | None = None
        self._boxes: list[list[float]] = []

    def add(self, segments: Array, margin: tuple[float, float], weight: float) -> None:
        self._parts.append((segments, margin, weight))
        self._table = None

    def add_points(self, pixels: Array, radius: float) -> None:
        self.add(np.concatenate([pixels, pixels], axis=1), (radius, radius), POINT)

    def add_box(self, middle: Array, size: Array, weight: float = LABEL) -> None:
        self._boxes.append([*middle.tolist(), *size.tolist()])
        self.add(np.concatenate([middle, middle])[None], (size[0] / 2, size[1] / 2), weight)

    def overlaps_a_box(self, middle: Array, size: Array) -> bool:
        """For a row of ticks, where `harm` would build its table again after each one."""
        (x, y), (width, height) = middle.tolist(), size.tolist()
        return any(
            2 * abs(x - its_x) < width + wide and 2 * abs(y - its_y) < height + tall
            for its_x, its_y, wide, tall in self._boxes
        )

    def harm(self, middles: Array, size: Array, least: float = 0) -> Array:
        """Of a label of this size at each of these places, counting only what weighs at least so much."""
        if not self._parts:
            return np.zeros(len(middles))
        if self._table is None:
            counts = [len(segments) for segments, _, _ in self._parts]
            about = np.repeat([(*margin, weight) for _, margin, weight in self._parts], counts, axis=0)
            ends = np.concatenate([segments for segments, _, _ in self._parts])
            self._table = np.vstack(
                [(ends[:, :2] + ends[:, 2:]).T / 2, (ends[:, 2:] - ends[:, :2]).T / 2, about.T]
            )
        x, y, run, rise, across, down, weights = self._table
        gap_x, gap_y, wide, tall = (
            middles[:, :1] - x,
            middles[:, 1:] - y,
            across + size[0] / 2,
            down + size[1] / 2,
        )
        overlap = (np.abs(gap_x) < wide + np.abs(run)) & (np.abs(gap_y) < tall + np.abs(rise))
        crosses = np.abs(gap_x * rise - gap_y * run) <= wide * np.abs(rise) + tall * np.abs(run)
        return np.asarray((overlap & crosses) @ np.where(weights >= least, weights, 0))
