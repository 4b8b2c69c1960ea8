import pytest

from core.model.problem import Scale


def verdict(pane):
    return pane.report.text.partition("\n")[0]


@pytest.fixture
def check(start_app, table):
    app = start_app(table)
    app.trigger("homework_action")

    def checked(steps, theta):
        app.widget("homework_alpha").setText("0.1")
        app.widget("homework_steps").setText(steps)
        app.type("homework_theta", theta)
        app.qtbot.waitUntil(lambda: verdict(app.widget("side_pane")) != "Working…")
        app.settle()
        return app, app.widget("side_pane")

    return checked


def test_a_right_answer_matches(check):
    app, pane = check("10", "0.910486, 2.038628")
    assert verdict(pane).startswith("✓") and "trace 0" not in app.shown("contour")


def test_a_mistake_is_named_and_both_paths_are_drawn(check):
    app, pane = check("1", "[0.5 1.033333]")
    assert verdict(pane).startswith("✗")
    assert app.shown("contour")["trace 0"][-1] == pytest.approx((0.5, 1.033333))
    assert app.shown("contour")["now"] == pytest.approx((0.5, 1.133333))
    app.type("alpha_field", "0.2")
    assert not verdict(pane) and "trace 0" not in app.shown("contour")


def test_an_unknown_mistake_gets_the_first_steps_to_compare(check):
    _, pane = check("10", "17.25, -4.5")
    assert "Step 1: θ = (0.5, 1.133333)" in pane.report.text


def test_text_in_place_of_a_number_is_named(check):
    _, pane = check("ten", "1, 2")
    assert "“ten”" in pane.report.text


def test_code_that_standardises_is_right_once_it_says_so(check):
    # With σ over m − 1 the column is −1, 0, 1, so one step from zero gives 0.1 × (5, 4/3).
    app, pane = check("1", "0.500000, 0.133333")
    assert "other settings" in verdict(pane) and "σ over m − 1" in pane.report.text
    app.choose("homework_scale", Scale.STANDARD_SAMPLE)
    check("1", "0.500000, 0.133333")
    assert verdict(pane).startswith("✓") and app.widget("standardise_box").isChecked()


@pytest.mark.parametrize(
    ("steps", "theta", "heading", "reason"),
    [
        ("1", "[0. 0.]", "✗", "not what these settings give"),
        ("1", "1.1333", "✗", "leaving out θ₀"),
        ("10", "0.9 2.0", "Too few digits", "three significant digits"),
    ],
)
def test_the_window_gives_the_command_lines_verdict(check, steps, theta, heading, reason):
    _, pane = check(steps, theta)
    assert verdict(pane).startswith(heading) and reason in pane.report.text


def test_the_learners_own_start_is_used(check):
    app, pane = check("1", "1.2000, 1.4667")
    assert verdict(pane).startswith("✗")
    app.widget("homework_start").setText("1, 1")
    check("1", "1.2000, 1.4667")
    assert verdict(pane).startswith("✓")


def test_a_missing_half_is_right_for_another_course(check):
    _, pane = check("1", "1.0000, 2.2667")
    assert verdict(pane) == "It matches other settings than these"


def test_a_lone_nan_is_put_down_to_alpha_and_large_x(app):
    app.choose("example_choice", "four-houses")
    app.trigger("homework_action")
    app.widget("homework_alpha").setText("0.01")
    app.widget("homework_steps").setText("1500")
    app.type("homework_theta", "nan")
    pane = app.widget("side_pane")
    app.qtbot.waitUntil(lambda: verdict(pane) == "α is too large for this data")
    assert "x reaches 2,500" in pane.report.text and "mistake" not in pane.report.text


def test_pasted_steps_are_read_drawn_and_diagnosed(check):
    app, pane = check("1", "1, 2")
    app.choose("homework_kind", True)
    app.widget("homework_printout").setPlainText("iter 0 w=0.5000 b=0.5000\niter 1 w=0.8500 b=0.8500")
    app.press("homework_check")
    app.qtbot.waitUntil(lambda: verdict(pane).startswith("✗"))
    app.settle()
    assert "Line 1 was read as step 1: θ₀ = 0.5, θ₁ = 0.5" in pane.report.text
    assert "leaving x out" in pane.report.text and "1.13333" not in pane.report.text
    app.press("show_numbers")
    app.trigger("end_action")
    assert "(0.5, 1.13333)" in pane.report.text and app.shown("contour")["now B"] == pytest.approx(
        (0.85, 0.85)
    )


@pytest.mark.parametrize(
    "change",
    [
        lambda app: app.widget("homework_theta").insert("9"),
        lambda app: app.choose("homework_scale", Scale.RANGE),
        lambda app: app.choose("homework_kind", True),
    ],
)
def test_a_verdict_does_not_pass_for_one_on_what_is_typed_after_it(check, change):
    app, _ = check("10", "0.910486, 2.038628")
    assert not app.showing("homework_changed")
    change(app)
    assert app.showing("homework_changed")
    app.press("homework_check")
    assert not app.showing("homework_changed")
