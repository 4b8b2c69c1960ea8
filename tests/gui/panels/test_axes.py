"""The other tests find their pixels through the view's own mapping; these hold it to the painted axes."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from core.data.dataset import Dataset
from core.data.table import Column, Table
from core.document.examples import example
from core.lessons.staging import staged
from core.model.problem import Regression
from tests.gui.panels.textbook import FIVE_POINTS, TWO_FEATURES
from tests.gui.pixels import Picture

PORTLAND = example("portland")


def plain(*values):
    return {f"{value}".replace("-", "−"): value for value in values}


# The panel, its document, and some of the labels along each axis with the places where they belong.
FLAT = {
    "data": ("data", PORTLAND, plain(1, 2, 4), plain(200, 400, 600)),
    "contour": ("contour", PORTLAND, plain(-400, 200, 600), plain(-100, 200, 400)),
    "raw": ("raw", PORTLAND, plain(-400, 200, 600), plain(-200, 200, 400)),
    "scaled": ("scaled", PORTLAND, plain(-200, 200, 600), plain(-200, 200, 400)),
    "slice": ("slice", FIVE_POINTS, plain(-2, 2, 4), plain(10, 20, 40)),
    "curve": ("curve", PORTLAND, plain(4, 10, 20), {"20k": 2e4, "60k": 6e4}),
    "log curve": ("curve", PORTLAND.with_display(log_axes=True), {"1": 0, "100": 2}, {"10k": 4, "100k": 5}),
    "degree": ("degree", example("curve"), plain(2, 6, 10), {"0.1": -1, "1": 0}),
}
SOLID = {
    "bowl": (FIVE_POINTS, plain(6, 10), plain(-2, 4), plain(20, 30)),
    "plane": (example("portland-bedrooms"), plain(1000, 3000), plain(2, 4), {"200k": 2e5, "600k": 6e5}),
}


@pytest.mark.parametrize("case", FLAT)
def test_ticks_and_labels_stand_at_their_values(look, case):
    name, document, *axes = FLAT[case]
    picture = look(name, document)
    for axis, (labels, outwards) in enumerate(zip(axes, np.array([(0, 1), (-1, 0)]), strict=True)):
        along = np.abs(outwards[::-1])
        for text, value in labels.items():
            foot = picture.pixels(np.where(along, value, picture.spans[:, 0]))
            offsets = [middle - foot for middle in picture.find(text)]
            assert any(abs(off[axis]) < 2.5 and 0 < off @ outwards < 35 for off in offsets), (text, offsets)
            tick = foot + 2 * outwards
            inked = picture.inked(picture.theme.muted, [tick, tick + 6 * along], least=0.4)
            assert inked.tolist() == [True, False], text


@pytest.mark.parametrize("case", FLAT)
def test_x_runs_right_and_y_runs_up(look, case):
    origin, right, up = look(*FLAT[case][:2]).pixels([(0, 0), (1, 0), (0, 1)])
    assert np.sign([right - origin, up - origin]).tolist() == [[1, 0], [0, -1]]


@pytest.mark.parametrize(
    ("name", "across", "upright"),
    [
        ("data", "Size (1000 ft²)", "Price ($1000)"),
        ("contour", "θ₀", "θ₁"),
        ("scaled", "θ₀ (scaled)", "θ₁ (scaled)"),
        ("slice", "θ₁", "J"),
        ("curve", "step", "J"),
        ("degree", "degree", "J"),
    ],
)
def test_each_title_stands_by_its_own_axis(look, name, across, upright):
    picture = look(name, PORTLAND)
    (left, bottom), (_, top) = picture.pixels(picture.spans.T)
    assert any(y > bottom for _, y in picture.find(across))
    assert any(x < left and y > top for x, y in picture.find(upright) + picture.find(upright, turn=-90))


def test_a_short_title_too_wide_for_the_margin_is_turned_and_whole(look):
    table = Table("", (Column("面积", np.array([1.0, 2, 3])), Column("价格", np.array([3.0, 5, 8]))))
    picture = look("data", replace(PORTLAND, problem=Regression(Dataset(table, (0,), 1))))
    assert picture.find("价格", turn=-90)


@pytest.mark.parametrize("name", SOLID)
def test_labels_in_3d_stand_at_their_values_along_one_edge(look, name):
    document, *axes = SOLID[name]
    picture = look(name, document)

    def stands_by(corner, axis, value, middles):
        foot, onwards = picture.pixels([np.insert(corner, axis, at) for at in (value, value + 1)])
        along = (onwards - foot) / np.linalg.norm(onwards - foot)
        near = any(
            abs((middle - foot) @ along) < 6 and np.linalg.norm(middle - foot) < 35 for middle in middles
        )
        return near and picture.inked(picture.theme.muted, foot, least=0.4)

    for axis, labels in enumerate(axes):
        found = {value: picture.find(text) for text, value in labels.items()}
        edges = product(*np.delete(picture.spans, axis, axis=0))
        assert any(all(stands_by(edge, axis, *each) for each in found.items()) for edge in edges), found


@pytest.mark.parametrize(("name", "document"), [("bowl", FIVE_POINTS), ("plane", TWO_FEATURES)])
def test_height_runs_up_and_the_floor_is_not_mirrored(look, name, document):
    pixels = look(name, document).pixels(np.vstack([np.zeros(3), np.eye(3)]))
    first, second, up = (pixels[1:] - pixels[0]) * (1, -1)
    assert up[0] == pytest.approx(0, abs=1e-6) and up[1] > 0
    assert np.linalg.det([first, second]) > 0  # anticlockwise, as on the contour


def test_a_long_label_at_the_left_end_is_kept(app, look):
    far = np.array([(1e9 + 1, 1.0), (1e9 + 2, 3.0), (1e9 + 4, 2.0)])
    look("data", staged(PORTLAND, {"points": far, "start": (0, 0)}))
    (panel := app.widget("data_panel")).view.look_at(((1e9 + 0.99, 1e9 + 4.5), (0, 4)))
    assert Picture(panel).find("1.000000001e9")
