import re
from datetime import date

import numpy as np
import pytest
from PySide6.QtCore import Qt

from gui.app import launch
from gui.appearance.theme import LIGHT
from gui.drawing.ruler import Ruler
from gui.drawing.segments import clipped, dashed
from gui.drawing.text import elided
from gui.drawing.ticks import Axis, Marks, drawable

BOUNDS = (9, 9, 91, 91)  # with the margin, 0 to 100


def test_a_line_to_a_diverged_point_keeps_its_direction():
    assert clipped(np.array([[2e200, 1e200, 50, 50]]), BOUNDS) == pytest.approx(np.array([[50, 50, 100, 75]]))


def test_lines_that_miss_the_view_or_end_in_a_hole_are_left_out():
    assert not len(
        clipped(np.array([[-1e6, 500, 1e6, 500], [50, 50, np.nan, 0], [50, 50, np.inf, 0]]), BOUNDS)
    )


def test_dashes_keep_their_rhythm_round_a_corner():
    dashes = dashed(np.array([[0, 0, 10, 0], [10, 0, 10, 10.0]]), 2, 4)
    assert dashes.tolist() == [[0, 0, 2, 0], [6, 0, 8, 0], [10, 2, 10, 4], [10, 8, 10, 10]]


@pytest.mark.parametrize(
    ("axis", "low", "high", "texts"),
    [
        (Axis(""), -0.1, 0.31, ["−0.1", "0", "0.1", "0.2", "0.3"]),
        (Axis(""), 0, 20_000, ["0", "5k", "10k", "15k", "20k"]),
        (Axis(""), 2000, 2020, ["2000", "2005", "2010", "2015", "2020"]),
        (Axis(""), 1e9, 1e9 + 2, ["1e9", "1.000000001e9", "1.000000002e9"]),
        (Axis(""), 101_324, 101_336, ["101,325", "101,330", "101,335"]),
        (Axis("", Marks.WHOLE), 0, 2, ["0", "1", "2"]),
        (Axis("", Marks.LOG), 4, 7, ["10k", "100k", "10⁶", "10⁷"]),
        (Axis("", first_date=date(2020, 2, 28)), -0.1, 2.1, ["2020-02-28", "2020-02-29", "2020-03-01"]),
    ],
)
def test_ticks_tell_their_values_apart(qapp, axis, low, high, texts):
    ruler = Ruler("bottom", LIGHT)
    ruler.axis = axis
    assert list(ruler.marks(low, high, 400 if axis.first_date else 220).values()) == texts


def test_going_back_leaves_no_trace_in_the_cached_layers(app):
    board = app.window.workspace.board
    first = board.grab().toImage()
    app.key(Qt.Key.Key_End)
    assert board.grab().toImage() != first
    app.key(Qt.Key.Key_Home)
    assert board.grab().toImage() == first


def test_the_marker_is_painted_where_theta_is(app):
    app.click("contour", (-400, 300))
    view = app.widget("contour_panel").view
    x, y = view.project(np.array([-400.0, 300.0]))
    assert view.grab().toImage().pixelColor(round(x - 3), round(y)).name() == app.window.theme.accent


@pytest.mark.parametrize(
    "span", [(0, 5e-324), (3, 3), (np.nan, 1), (-np.inf, np.inf), (1e300, np.inf), (1e-300, 1e-300)]
)
def test_any_span_can_be_divided_into_pixels(span):
    low, high = drawable(span)
    assert 0 < 4000 / (high - low) < np.inf


def test_a_line_is_never_cut_inside_a_number(qapp):
    launch.application()
    cuts = {elided(LIGHT, "θ = (1,269.5, −2.8e-9) now", 12, room) for room in range(20, 200)}
    numbers = {number for cut in cuts for number in re.findall(r"−?\d[^ )…]*", cut)}
    assert {number.rstrip(",") for number in numbers} == {"1,269.5", "−2.8e-9"} and "θ = (…" in cuts
