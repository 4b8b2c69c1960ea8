"""The linked window: click, step, go back and play, and what each panel then shows."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from tests.gui.driver import RIGHT
from tests.gui.panels.textbook import HOUSES

SIZE, PRICE = HOUSES[:, 0] / 1000, HOUSES[:, 2] / 1000
OPTIMUM = (71.270492448729, 134.52528772024)


def cost(theta):
    return np.mean((theta[0] + theta[1] * SIZE - PRICE) ** 2) / 2


def descend(theta, alpha, steps):
    theta = np.array(theta, dtype=float)
    for _ in range(steps):
        error = theta[0] + theta[1] * SIZE - PRICE
        theta -= alpha * np.array([error.mean(), (error * SIZE).mean()])
    return theta


def assert_every_panel_shows(app, theta, step):
    line = app.shown("data")["hypothesis"]
    assert line[:, 1] == pytest.approx(theta[0] + theta[1] * line[:, 0])
    assert app.shown("contour")["now"] == pytest.approx(theta)
    assert app.shown("bowl")["now"] == pytest.approx([*theta, cost(theta)])
    assert app.shown("slice")["now"] == pytest.approx([theta[1], cost(theta)])
    assert app.shown("curve")["now"] == pytest.approx([step, cost(theta)])
    written = app.shown("step")["update 0.0"].split()[2]
    assert float(written.replace("−", "-").replace(",", "")) == pytest.approx(theta[0], rel=1e-4)
    assert app.widget("step_field").text() == f"{step:,}"


def test_it_opens_on_portland_well_off_the_optimum(app):
    assert app.window.windowTitle().endswith("Descent Lab")
    assert len(app.shown("data")["points"]) == 47
    assert_every_panel_shows(app, (300, -150), 0)
    assert app.shown("contour")["optimum"] == pytest.approx(OPTIMUM)
    assert app.widget("alpha_section").steps.text == "About 940 steps from this start"


def test_click_step_and_back_move_every_panel_together(app):
    app.press("step_button")
    app.click("contour", (-400, 300))
    start = app.frame.document.run.start
    assert start == pytest.approx((-400, 300), abs=2)
    assert_every_panel_shows(app, start, 0)
    app.press("step_button")
    app.key(Qt.Key.Key_Right)
    assert_every_panel_shows(app, descend(start, 0.1, 2), 2)
    app.press("back_button")
    assert_every_panel_shows(app, descend(start, 0.1, 1), 1)
    app.key(Qt.Key.Key_Home)
    assert_every_panel_shows(app, start, 0)


def test_play_runs_to_convergence_and_stops(app):
    app.choose("pace_choice", 1e6)
    app.key(Qt.Key.Key_Space)
    assert_every_panel_shows(app, descend((300, -150), 0.1, 943), 943)
    assert app.status.startswith("Converged")
    assert "Play" in app.widget("play_button").text()


def test_a_step_glides_along_the_straight_line_to_the_next(app):
    seen = []
    app.session.framed.connect(lambda frame: seen.append(frame.now.theta))
    app.press("step_button")
    shares = (np.array(seen) - (300, -150)) / (descend((300, -150), 0.1, 1) - (300, -150))
    assert shares[:, 0] == pytest.approx(shares[:, 1])
    assert ((shares[:, 0] > 0.01) & (shares[:, 0] < 0.99)).any()


def test_a_click_in_mid_play_pauses_at_step_zero(app, qtbot):
    app.widget("play_button").click()
    qtbot.waitUntil(lambda: app.frame.now.glide > 0)
    app.click("contour", (0, 0))
    assert (app.frame.now.step, app.frame.now.glide, app.session.playback.playing) == (0, 0, False)


def test_the_course_start_gives_the_published_first_step(app):
    app.press("zero_button")
    app.press("step_button")
    assert_every_panel_shows(app, (34.041265957, 76.420912819), 1)


def test_a_typed_step_is_reached_at_once(app):
    app.choose("example_choice", "portland-ft2")
    app.press("zero_button")
    app.type("step_field", "10⁹")
    assert app.shown("contour")["now"] == pytest.approx((71.2703819152, 0.134525335578), rel=1e-7)


def test_the_timeline_reaches_its_end_and_comes_back(app):
    timeline = app.widget("timeline")
    app.drag_pixels(timeline, [(20, 10), (timeline.width(), 10)])
    assert app.frame.now.step == 943
    app.drag_pixels(timeline, [(timeline.x_of(0.4), 10)])
    step = app.frame.now.step
    assert 0 < step < 400
    assert_every_panel_shows(app, descend((300, -150), 0.1, step), step)


def test_changing_alpha_keeps_the_timeline_where_it_is(app):
    app.type("step_field", "5")
    app.type("alpha_field", "０。０１")
    assert_every_panel_shows(app, descend((300, -150), 0.01, 5), 5)


@pytest.mark.parametrize(
    ("alpha", "zone"), [("0.001", "slow"), ("0.1", "steady"), ("0.3", "zigzagging"), ("0.37", "diverging")]
)
def test_alpha_is_named_by_its_zone(app, alpha, zone):
    app.type("alpha_field", alpha)
    assert app.widget("alpha_section").zone.text == zone


def test_dragging_alpha_is_one_edit_and_is_never_capped(app):
    slider = app.widget("alpha_slider")
    app.drag_pixels(slider, [(40, 10), (120, 10), (slider.width(), 10)])
    assert app.frame.document.run.alpha > 0.3630666773
    app.trigger("undo_action")
    assert app.widget("alpha_field").text() == "0.1"


def test_a_diverged_run_stops_on_a_finite_picture_and_offers_a_fix(app):
    app.choose("example_choice", "four-houses")
    app.type("alpha_field", "0,01")
    app.key(Qt.Key.Key_End)
    assert app.status.startswith("Diverged") and "5.93e-7" in app.status
    assert np.isfinite(app.shown("slice")["now"]).all()
    assert "lost" in app.shown("contour")
    app.trigger("fit_action")
    assert "lost" not in app.shown("contour")
    app.press("fix_button")
    assert app.frame.document.run.alpha < 5.925924e-7


def test_a_crawl_is_not_called_converged_and_scaling_mends_it(app):
    app.choose("example_choice", "four-houses")
    app.type("step_field", "1,000")
    assert app.status.startswith("Crawling")
    app.press("fix_button")
    assert app.widget("standardise_box").isChecked() and app.status.startswith("Converged")
    assert app.shown("contour")["now"] == pytest.approx((350, 114.0395), rel=1e-6)
    assert app.widget("data_panel").hint.text == "h(x) = −7 + 0.204x"
    app.trigger("copy_theta_action")
    assert [*map(float, QApplication.clipboard().text().split(","))] == pytest.approx([-7, 0.204], rel=1e-11)


@pytest.mark.parametrize(
    ("typed", "cause"), [("fast", "not a number"), ("-1", "greater than 0"), ("1e300", "too large")]
)
def test_a_bad_alpha_is_named_and_changes_nothing(app, typed, cause):
    app.type("alpha_field", typed)
    assert cause in app.widget("alpha_problem").text()
    assert app.frame.document.run.alpha == 0.1
    app.key(Qt.Key.Key_Escape)
    assert app.widget("alpha_field").text() == "0.1" and not app.showing("alpha_problem")


def test_hovering_shows_the_cost_there_and_a_ghost_line(app):
    app.hover("contour", (360, 0))
    theta, ghost = app.shown("contour")["hover"], app.shown("data")["ghost"]
    assert app.shown("contour")["hover label"] == f"J = {cost(theta):,.1f}".removesuffix(".0")
    assert ghost[:, 1] == pytest.approx(theta[0] + theta[1] * ghost[:, 0])


def test_the_level_through_theta_has_thetas_cost(app):
    app.type("step_field", "2")
    ring = app.shown("contour")["level now"]
    assert len(ring) > 10
    assert [cost(point) for point in ring] == pytest.approx([cost(descend((300, -150), 0.1, 2))] * len(ring))


def test_with_equal_scales_a_step_leaves_its_contour_at_a_right_angle(app):
    app.key(Qt.Key.Key_E)
    view = app.widget("contour_panel").view
    tail, tip = view.project(app.shown("contour")["arrow"])
    slope = (300, -150) - descend((300, -150), 0.1, 1)
    along = view.project(np.array((300 - slope[1], -150 + slope[0]))) - tail
    assert (tip - tail) @ along / np.linalg.norm(tip - tail) / np.linalg.norm(along) == pytest.approx(
        0, abs=1e-6
    )


def test_zoom_pan_and_fit_leave_the_run_alone(app):
    view = app.widget("contour_panel").view
    first, document = view.box, app.frame.document
    wheel = (QPointF(150, 100), QPointF(), QPoint(), QPoint(0, 360), Qt.MouseButton.NoButton)
    QApplication.sendEvent(
        view.viewport(),
        QWheelEvent(*wheel, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False),
    )
    assert np.ptp(view.box[0]) == pytest.approx(0.85**3 * np.ptp(first[0]))
    zoomed = view.box
    app.drag_pixels(view.viewport(), [(150, 100), (190, 100)], RIGHT)
    assert view.box[0][0] < zoomed[0][0]
    app.key(Qt.Key.Key_F)
    assert (view.box, app.frame.document) == (first, document)


def test_the_bowl_turns_and_a_click_on_it_lands_under_the_pointer(app):
    view = app.widget("bowl_panel").view
    before = view.camera
    app.drag_pixels(view, [(150, 120), (190, 130)])
    assert view.camera != before and app.frame.document.run.start == (300, -150)
    app.drag_pixels(view, [(190, 120)])
    assert app.frame.document.run.start != (300, -150)
    assert view.project(app.shown("bowl")["now"]) == pytest.approx((190, 120), abs=3)


def test_the_slice_is_a_labelled_cut_and_a_click_sets_theta_one(app):
    assert app.widget("slice_panel").hint.text == "a cut through the bowl at θ₀ = 300"
    assert app.shown("slice")["slope"] == "slope −857.1: θ₁ moves right"
    curve = app.shown("slice")["curve"]
    curve = curve[np.isfinite(curve[:, 1])][1:-1]  # its ends are cut off below the words
    assert len(curve) > 10
    assert curve[:, 1] == pytest.approx([cost((300, slope)) for slope in curve[:, 0]])
    assert "optimum" not in app.shown("slice")
    app.click("slice", (200, 50_000))
    assert app.frame.document.run.start == pytest.approx((300, 200), abs=2)
    assert app.shown("slice")["slope"].endswith("moves left")


def test_with_one_parameter_the_slice_leads_and_pins_trace_it(app):
    app.choose("example_choice", "three-points")
    assert not app.showing("contour_panel") and not app.showing("bowl_panel")
    assert app.widget("slice_panel").hint.text == "the whole cost function"
    for slope in ("1", "0.5", "0"):
        app.type("start_field_0", slope)
        app.press("pin_button")
    pins = [app.shown("slice")[f"pin {index}"] for index in range(3)]
    assert np.array(pins) == pytest.approx(np.array([(1, 0), (0.5, 3.5 / 6), (0, 14 / 6)]))
    app.type("alpha_field", "0.3")
    app.type("step_field", "4")
    assert app.shown("slice")["path"][:, 0] == pytest.approx([0, 1.4, 0.84, 1.064, 0.9744])


def test_a_pin_shows_in_every_panel_and_a_right_click_removes_it(app):
    app.key(Qt.Key.Key_P)
    app.click("contour", (300, 300), button=RIGHT)
    for panel in ("data", "contour", "bowl", "slice", "curve"):
        assert app.shown(panel)["pin 0 label"] == "J(300, −150) = 85,053"
    app.click("contour", (300, 300), button=RIGHT)
    assert app.frame.document.pins == ((300, -150),)


def test_a_handle_turns_the_line_about_the_other(app):
    fixed, held = app.shown("data")["handles"].copy()
    app.drag("data", held, (held[0], 300), (held[0], 500))
    intercept, slope = app.frame.document.run.start
    assert intercept + slope * fixed[0] == pytest.approx(fixed[1])
    assert intercept + slope * held[0] == pytest.approx(500, abs=2)


def test_a_prediction_is_marked_and_copied_in_full(app):
    app.type("step_field", "100000")
    app.type("predict_field_0", "1,25")
    assert app.shown("data")["prediction"] == pytest.approx((1.25, 239.427102))
    app.trigger("copy_prediction_action")
    assert float(QApplication.clipboard().text()) == pytest.approx(OPTIMUM[0] + 1.25 * OPTIMUM[1], rel=1e-12)


def test_row_by_row_adds_up_to_the_cost(app):
    app.choose("example_choice", "three-points")
    app.type("start_field_0", "0.5")
    app.press("row_by_row")
    rows = app.shown("step")["rows"]
    assert rows[2] == ["3", "3", "3", "1.5", "−1.5", "2.25", "−4.5"]
    assert [row[-2:] for row in rows[3:]] == [["3.5", "−7"], ["0.583333", ""], ["", "−2.33333"]]


def test_hiding_answers_hides_them_all(app):
    app.key(Qt.Key.Key_B)
    assert {"optimum", "to come"} <= app.shown("contour").keys() and "best fit" in app.shown("data")
    app.press("hide_box")
    for panel in ("data", "contour", "bowl", "slice", "curve"):
        assert not {"optimum", "to come", "best fit", "lowest"} & app.shown(panel).keys()
    assert not app.widget("alpha_section").steps.text and app.widget("steps_field").placeholderText() == "?"
    assert app.shown("step")["update 0.0"].endswith("= ?") and not app.widget("alpha_section").zone.text
    assert "curve" in app.shown("slice")
    app.trigger("hide_curve_too_action")
    assert "curve" not in app.shown("slice")


def test_logarithmic_axes_show_the_same_cost(app):
    app.type("step_field", "100")
    app.key(Qt.Key.Key_L)
    assert 10 ** app.shown("curve")["now"] == pytest.approx((100, cost(descend((300, -150), 0.1, 100))))
