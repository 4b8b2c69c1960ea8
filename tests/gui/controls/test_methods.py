"""Other methods, compared runs and landscapes, through the window."""

import numpy as np
import pytest
from PySide6.QtCore import Qt

from core.descent.optimizers import METHODS
from core.document.examples import catalogue


@pytest.fixture
def line(start_app, table):
    app = start_app(table, size=(1600, 1000))
    app.press("method_fold")
    app.press("compare_fold")
    return app


def test_sequential_is_a_staircase_beside_the_simultaneous_update(line):
    line.type("alpha_field", "0.1")
    line.press("keep_button")
    line.choose("method_choice", "sequential")
    line.press("step_button")
    shown = line.shown("contour")
    assert shown["path"] == pytest.approx(np.array([(0, 0), (0.5, 0), (0.5, 1.033333)]))
    assert shown["now A"] == pytest.approx((0.5, 1.133333))


def test_stochastic_lights_the_row_that_it_reads_and_shows_no_batch_zones(line):
    line.choose("method_choice", "stochastic")
    line.press("step_button")
    assert line.shown("data")["lit"] == pytest.approx(np.array([(2, 5)]))
    assert "row 2" in line.widget("step_panel").hint.text
    assert not line.widget("alpha_section").zone.text and not line.showing("fastest_button")


def test_the_step_panel_gives_momentums_own_numbers(line):
    line.choose("method_choice", "momentum")
    line.type("alpha_field", "0.1")
    line.press("step_button")
    # After one step θ = v = (0.5, 1.1333), where ∂J/∂θ₀ = 0.5 + 2 × 1.1333 − 5.
    assert line.shown("step")["update 0.0"] == "v₀ := 0.9 × 0.5 − 0.1 × (−2.2333) = 0.6733"
    assert line.shown("step")["update 0.1"] == "θ₀ := 0.5 + 0.6733 = 1.1733"


@pytest.mark.parametrize("method", METHODS)
def test_every_method_comes_down(line, method):
    line.choose("method_choice", method)
    line.key(Qt.Key.Key_End)
    assert line.shown("contour")["now"] == pytest.approx((1, 2), abs=0.1)


def test_the_three_rates_play_together_with_their_statuses(line):
    line.press("compare_rates")
    line.key(Qt.Key.Key_End)
    assert [row[1] for row in line.shown("runs")["rows"]] == ["converged", "converged", "diverged"]
    assert {"now", "now B", "now C"} <= line.shown("curve").keys()
    line.drag_pixels(line.widget("runs_panel").sheet.viewport(), [(30, 70)])
    assert line.status.startswith("Diverged")


def test_a_ninth_run_is_disabled_with_its_reason(line):
    for _ in range(7):
        line.press("keep_button")
    assert not line.widget("keep_button").isEnabled()
    assert "At most 8" in line.widget("keep_button").toolTip()


def test_by_rows_stochastic_is_close_before_batch_has_moved(app):
    app.choose("example_choice", "many-points")
    app.press("compare_fold")
    app.press("compare_batches")
    app.type("step_field", "20000")
    shown = app.shown("contour")
    assert shown["now A"] == pytest.approx((-4, -5))
    assert shown["now"] == pytest.approx((4, 3), abs=0.3)


def test_neighbouring_starts_on_the_hills_end_in_different_valleys(app):
    app.choose("example_choice", "hills")
    assert not app.showing("data_panel")
    ends = []
    for start in ("-0.35", "-0.05"):
        app.type("start_field_0", start)
        app.key(Qt.Key.Key_End)
        assert "local minimum" in app.status
        ends.append(app.shown("contour")["now"][0])
    assert ends[0] < -1 < 1 < ends[1]


def test_the_basin_map_has_one_colour_on_the_bowl_and_four_on_himmelblau(app):
    app.trigger("basins_action")
    assert set(app.shown("contour")["basins"].flat) == {0}
    app.choose("example_choice", "himmelblau")
    app.trigger("basins_action")
    assert set(app.shown("contour")["basins"].flat) == {0, 1, 2, 3}


def test_a_typo_is_pointed_at_and_the_landscape_stays(app):
    app.choose("example_choice", "waves")
    app.type("formula_field", "t0^2 + sine(t1)")
    assert "sine" in app.widget("data_problem").text()
    assert app.widget("formula_field").selectionStart() == 7
    assert app.frame.document.problem.expression == catalogue()["waves"]["expression"]


def test_a_run_stops_at_a_hole_and_says_so(app):
    app.choose("example_choice", "typed")
    app.type("formula_field", "sqrt(θ₀) + θ₁^2")
    app.key(Qt.Key.Key_End)
    assert "undefined" in app.status and app.shown("contour")["now"][0] > 0
    start = app.frame.document.run.start
    app.click("contour", (-2, 0))
    assert app.frame.document.run.start == start
