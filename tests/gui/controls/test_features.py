"""Several features, curves, scaling, the normal equation and test data, through the window."""

import numpy as np
import pytest
from PySide6.QtCore import QEvent, Qt

from core.model.problem import Convention, Scale


@pytest.fixture
def app(start_app):
    app = start_app(size=(1600, 1400))
    app.press("features_fold")
    return app


def test_ticking_a_column_adds_a_feature_that_converges(app):
    app.drag_pixels(
        app.widget("feature_list").viewport(), [(8, 1.5 * app.widget("feature_list").sizeHintForRow(0))]
    )
    app.key(Qt.Key.Key_Tab)
    app.type("step_field", "100000")
    app.type("predict_field_0", "1.65")
    app.type("predict_field_1", "3")
    assert app.frame.prediction == pytest.approx(293.081464335)
    assert "held" in app.shown("contour")["held"] and "held" in app.shown("bowl")["held"]
    assert app.widget("data_panel").view.axes[1].title == "Price ($1000), predicted"


@pytest.mark.parametrize(
    ("scale", "slope"), [(Scale.STANDARD_SAMPLE, "100,087"), (Scale.STANDARD, "99,411.4")]
)
def test_the_table_of_parameters_reproduces_either_course(app, scale, slope):
    app.choose("example_choice", "portland-bedrooms")
    app.choose("scale_choice", scale)
    app.type("alpha_field", "0.01")
    app.type("step_field", "400")
    app.press("parameters_link")
    name, feature, _, best, scaled, _ = app.shown("parameters")["rows"][1]
    assert (name, feature, best, scaled) == ("θ₁", "Size (ft²)", "139.211", slope)


def test_one_feature_is_drawn_with_the_other_at_its_mean_and_two_as_a_plane(app):
    app.choose("example_choice", "portland-bedrooms")
    app.type("step_field", "100000")
    app.choose("feature_choice", 0)
    line = app.shown("data")["hypothesis"]
    assert line[:, 1] == pytest.approx(89597.9095428 + 139.210674018 * line[:, 0] - 8738.01911233 * 149 / 47)
    app.press("plane_link")
    size, bedrooms, price = app.shown("plane")["hypothesis"].reshape(-1, 3).T
    assert price == pytest.approx(89597.9095428 + 139.210674018 * size - 8738.01911233 * bedrooms)


def test_the_user_picks_the_contours_parameters(app):
    app.choose("example_choice", "portland-bedrooms")
    app.choose("axis_choice_0", 2)
    assert app.widget("contour_panel").heading.text() == "Contours of J(θ₂, θ₁)"
    assert app.shown("contour")["optimum"] == pytest.approx((-6649.47427, 110631.05028))


def test_raw_and_scaled_stand_side_by_side(app):
    app.choose("example_choice", "portland-ft2")
    app.press("scaling_link")
    assert app.widget("raw_panel").hint.text == "condition number 3.45e7"
    assert app.widget("scaled_panel").hint.text == "condition number 1"
    assert "780,000,000" in app.shown("raw")["steps"] and "About 5 " in app.shown("scaled")["steps"]
    app.choose("example_choice", "hills")
    assert app.showing("contour_panel")


def test_the_convention_changes_the_cost_and_the_limit(app):
    app.press("zero_button")
    app.choose("convention_choice", Convention.MEAN)
    assert app.shown("curve")["now"][1] == pytest.approx(2 * 65591.548106)
    assert app.widget("alpha_section").limit.text == "limit 0.182"


def test_the_normal_equation_jumps_to_the_answer_and_says_how_far_descent_is(app):
    app.press("solve_button")
    assert app.shown("contour")["now"] == pytest.approx((71.270492448729, 134.52528772024))
    assert f"{np.hypot(300 - 71.27, -150 - 134.53):.0f} away" in app.status
    assert not app.showing("alpha_field")


def test_pointing_at_a_matrix_entry_names_it_and_lights_its_point(app):
    app.choose("example_choice", "three-houses")
    assert "more parameters (5) than rows (3)" in app.status
    panel = app.widget("matrix_panel")
    assert panel.sheet.shown[1] == ["i = 2", "1", "1,416", "3", "2", "40", "232"]
    assert panel.products.shown[2][3] == str(5 * 5 + 3 * 3 + 3 * 3)
    app.mouse(panel.sheet.viewport(), QEvent.Type.MouseMove, (panel.sheet._edges[4] + 5, 50))
    app.settle()
    assert panel.hint.text == "row 2, feature 3: Floors"
    assert app.shown("data")["lit"][0, 0] == 232


def test_a_high_degree_overfits_the_test_rows(app):
    app.choose("example_choice", "curve")
    app.choose("test_choice", 0.3)
    app.press("degree_link")
    points, tested = app.shown("data")["points"], app.shown("data")["test points"]
    assert (len(points), len(tested)) == (14, 6)
    parabola = np.polynomial.Polynomial.fit(*points.T, 2)
    training, test = (10 ** app.shown("degree")[name][:, 1] for name in ("training", "test"))
    assert test[1] == pytest.approx(np.mean((parabola(tested[:, 0]) - tested[:, 1]) ** 2) / 2)
    assert training[-1] < training[1] and test[-1] > 10 * test[1]
    app.type("step_field", "100000")
    curve = app.shown("data")["hypothesis"]
    assert curve[:, 1] == pytest.approx(parabola(curve[:, 0]))
    assert app.shown("curve")["test now"][1] == pytest.approx(test[1])


def test_a_prediction_that_overflows_is_a_dash_and_is_not_drawn(app):
    app.choose("example_choice", "curve")
    app.choose("degree_choice", 12)
    app.type("predict_field_0", "-1e100")
    assert app.widget("predict_section").answer.text.startswith("→ —")
    assert "prediction" not in app.shown("data") and len(app.shown("data")["points"]) == 20
