"""From a room to pixels, by a parallel projection."""

import math
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF

from core.arrays import Array
from core.surface.cross_section import Span
from gui.drawing.ticks import Axis, drawable

_TALLEST = 1.15  # how far the picture may be stretched upwards to fill its place


class Camera(NamedTuple):
    turn: float = 35.0  # degrees
    tilt: float = 26.0
    nearness: float = 1.0

    def towards(self, other: Camera, share: float) -> Camera:
        turn = (other.turn - self.turn + 180) % 360 - 180
        changes = (turn, other.tilt - self.tilt, other.nearness - self.nearness)
        return Camera(*(own + share * change for own, change in zip(self, changes, strict=True)))


OVERHEAD = Camera(turn=0.0, tilt=90.0)


class Room(NamedTuple):
    spans: tuple[Span, Span, Span]
    axes: tuple[Axis, Axis, Axis]
    height: float = 1.0  # against the floor's side
    widest: float = 1.6  # how far it may be stretched across


class Lens:
    """The floor is a unit square around zero. `across` and `away` are places on it as the camera faces it."""

    def __init__(self, room: Room, camera: Camera, content: Array, place: QRectF) -> None:
        """`content` is the points that must fit in the place."""
        self.room = room
        low, high = np.array([*map(drawable, room.spans)]).T
        self._middle, self._sides = (low + high) / 2, high - low
        turn, tilt = math.radians(camera.turn), math.radians(camera.tilt)
        self._turning = np.array([[math.cos(turn), math.sin(turn)], [-math.sin(turn), math.cos(turn)]])
        self._sin, self._cos = math.sin(tilt), math.cos(tilt)
        across, away = self.on_the_floor(content[:, :2])
        up = away * self._sin + self.lift(content[:, 2]) * self._cos
        wide, tall = place.width() / (np.ptp(across) or 1), place.height() / (np.ptp(up) or 1)
        self._wide = camera.nearness * min(wide, room.widest * tall)
        self._tall = camera.nearness * min(tall, _TALLEST * wide)
        self._x = place.center().x() - self._wide * (across.min() + across.max()) / 2
        self._y = place.center().y() + self._tall * (up.min() + up.max()) / 2

    def on_the_floor(self, points: Array) -> tuple[Array, Array]:
        turned = (points - self._middle[:2]) / self._sides[:2] @ self._turning
        return turned[..., 0], turned[..., 1]

    def floor_at(self, across: Array, away: Array) -> Array:
        """Stored one parameter after the other, as J reads them."""
        (right, behind), (middle, sides) = self._turning.T, (self._middle, self._sides)
        points = np.array(
            [middle[j] + sides[j] * right[j] * across + sides[j] * behind[j] * away for j in range(2)]
        )
        return np.moveaxis(points, 0, -1)

    def lift(self, heights: Array) -> Array:
        return np.asarray((heights - self._middle[2]) * (self.room.height / self._sides[2]))

    def x_of(self, across: Array) -> Array:
        return np.asarray(self._x + self._wide * across)

    def across_at(self, x: Array) -> Array:
        return np.asarray((x - self._x) / self._wide)

    def y_of(self, away: Array, lifted: Array) -> Array:
        return np.asarray(self._y - self._tall * self._sin * away - self._tall * self._cos * lifted)

    def project(self, points: Array) -> Array:
        across, away = self.on_the_floor(points[..., :2])
        return np.stack([self.x_of(across), self.y_of(away, self.lift(points[..., 2]))], axis=-1)
