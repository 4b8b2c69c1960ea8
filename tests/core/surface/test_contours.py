import numpy as np
import pytest

from core.document.examples import example
from core.document.frame import Frame
from core.surface.contours import Contours
from core.surface.relief import relief_within
from tests.core.oracles import HOUSE


def section_and_view(name):
    frame = Frame(example(name))
    return frame.section, frame.section.first_view(np.array([frame.document.run.start]))


def house_cost(points):
    x, y = map(np.array, HOUSE)
    return ((points[:, :1] + points[:, 1:] * x - y) ** 2).mean(axis=1) / 2


def inside(points, box):
    low, high = np.array(box).T
    return ((low < points) & (points < high)).all(axis=1)


@pytest.mark.parametrize("zoom", [1, 1e-3, 1e-7])
def test_each_level_has_the_cost_on_its_label_at_any_zoom(zoom):
    section, view = section_and_view("four-houses")
    box = tuple(tuple(at + zoom * (np.array(span) - at)) for at, span in zip((3, 0.15), view, strict=True))
    levels = relief_within(section, box).levels
    assert len(levels) >= 6
    for level, ring in zip(levels[:-2], Contours(section, box).curves(levels[:-2]), strict=True):
        seen = ring[inside(ring, box)]
        assert len(seen) and house_cost(seen) == pytest.approx(level, rel=1e-9)


def test_a_thin_valley_shows_closed_rings_in_the_first_view():
    section, box = section_and_view("four-houses")
    levels = Frame(example("four-houses")).relief.levels
    assert inside(Contours(section, box).curves(levels)[0], box).all()


def test_a_landscapes_levels_are_traced_closely():
    section, box = section_and_view("himmelblau")
    (points,) = Contours(section, box).curves([5.0])
    gaps = np.isnan(points[:, 0])
    x, y = points[~gaps].T
    assert gaps.sum() == 3  # between a ring around each of the four minima
    assert (x**2 + y - 11) ** 2 + (x + y**2 - 7) ** 2 == pytest.approx(5, rel=0.02)
