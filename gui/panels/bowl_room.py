"""The room that a surface stands in, and the camera that first shows it."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import QRectF

from core.arrays import Array
from core.surface.cross_section import CrossSection, Span
from core.text.number_format import round_up
from gui.drawing.camera import Camera, Lens, Room
from gui.drawing.surface import Solid, Surface
from gui.drawing.ticks import Axis, drawable

_GRID = 41
_TILTS = (45.0, 50.0, 55.0, 60.0, 66.0, 73.0, 80.0)


def room_for(
    section: CrossSection, anchors: Array, axes: tuple[Axis, Axis, Axis], spans: Sequence[Span] = ()
) -> tuple[Room, Array]:
    """With points that outline the surface in it. A bowl reaches a little above its highest anchor.

    `spans` are those of a room that is to be built again.
    """
    if bowl := section.closed_bowl:
        highest = float(section.cost(section.project(anchors)).max())
        if highest <= 1.001 * bowl.floor or not highest:
            highest = max(float(section.cost(np.zeros(2))), 2 * bowl.floor) or 1.0
        ceiling = round_up(min(max(1.1 * highest, 1.6 * bowl.floor), 1e290))
        if spans and bowl.floor < spans[2][1] <= 1e290:
            ceiling = spans[2][1]
        half = np.maximum(bowl.reach() * bowl.radius(ceiling), 1e-12 * np.abs(bowl.centre))
        across, along = zip((bowl.centre - half).tolist(), (bowl.centre + half).tolist(), strict=True)
        rim = section.ring(ceiling)
        return Room((across, along, (0.0, ceiling)), axes, 1.15), np.insert(rim, 2, ceiling, axis=1)
    box = (spans[0], spans[1]) if spans else section.first_view(anchors)
    points, costs = section.grid(box, _GRID)
    content = np.dstack([points, costs])[np.isfinite(costs)]
    low, high = (float(content[:, 2].min()), float(content[:, 2].max())) if len(content) else (0.0, 1.0)
    depth = max(high - low, 1e-9 * abs(high)) or 1.0
    return Room((*box, (0.0 if section.ellipses else low, low + depth)), axes, 0.56, 2.1), content


def holds(room: Room, section: CrossSection) -> bool:
    """Whether a bowl that has moved still has its bottom well inside, and its rim not far outside."""
    (low, high), bowl = np.array(room.spans).T, section.closed_bowl
    if not bowl or not bowl.floor < 0.8 * high[2]:
        return False
    reach = np.abs(bowl.centre - (low + high)[:2] / 2) + bowl.reach() * bowl.radius(high[2])
    return bool((reach < 0.7 * (high - low)[:2]).all())


def solid_of(section: CrossSection, room: Room, share: Callable[[Array], Array]) -> Solid:
    if section.closed_bowl:
        return Solid(section.cost, share, section.ring(room.spans[2][1], every=1), glass=True)
    (left, right), (near, far) = map(drawable, room.spans[:2])
    corners = np.array([(left, near), (right, near), (right, far), (left, far), (left, near)])
    return Solid(section.cost, share, corners, glass=False)


def first_camera(section: CrossSection, room: Room) -> Camera:
    """Across a bowl's valley, not down it; over a landscape, just high enough to see every valley floor."""
    if bowl := section.closed_bowl:
        leans = np.linalg.inv(bowl.factor)
        return Camera(turn=math.copysign(28.0, -(leans[0] @ leans[1]) or 1.0), tilt=27.0)
    points, costs = section.grid(room.spans[:2], _GRID)
    around = np.lib.stride_tricks.sliding_window_view(np.pad(costs, 1, mode="edge"), (3, 3))
    floors = np.dstack([points, costs])[1:-1, 1:-1][(costs <= around.min(axis=(2, 3)))[1:-1, 1:-1]]
    solid, place = solid_of(section, room, np.sign), QRectF(0, 0, 240, 240)
    corners = np.vstack([np.insert(solid.outline, 2, height, axis=1) for height in room.spans[2]])
    for tilt in _TILTS:
        lower = Lens(room, Camera(turn=-18.0, tilt=tilt - 5), corners, place)  # so that it is plainly in view
        if not Surface(solid, lower, place, 1, 64).hides(floors).any():
            break
    return Camera(turn=-18.0, tilt=tilt)
