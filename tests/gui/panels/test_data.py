import numpy as np
import pytest

from core.document import table_edits
from core.document.document import Residuals
from core.document.examples import example
from tests.core import oracles
from tests.gui.panels.textbook import (
    FIT,
    FIVE_POINTS,
    IN_DATA_UNITS,
    INPUTS,
    OTHER_PATH,
    PATH,
    PIN,
    PIN_LABEL,
    STANDARDISED,
    TWO_FEATURES,
    TWO_RUNS,
    X,
    Y,
    written,
)
from tests.gui.pixels import FEW, MOST, Picture

ACROSS = np.linspace(-1, 3, 50)


def line(theta):
    """h over the data, for θ₀ + θ₁x + θ₂x² + …"""
    return np.column_stack([ACROSS, np.polyval(np.flip(theta), ACROSS)])


def residuals(theta):
    return [[(x, y), (x, theta[0] + theta[1] * x)] for x, y in zip(X, Y, strict=True)]


@pytest.mark.parametrize("colours", ["light", "dark"])
def test_each_row_is_a_point(app, look, colours):
    app.trigger(f"theme_{colours}_action")
    picture = look("data", FIVE_POINTS)
    assert picture.marks(picture.theme.data, np.column_stack([X, Y])).all()
    assert not picture.marks(picture.theme.data, np.column_stack([X, Y - 0.2])).any()


def test_the_hypothesis_moves_with_the_step(look):
    for step, other in ((2, 4), (4, 2)):
        picture = look("data", FIVE_POINTS, step, earlier_lines=False)
        assert picture.line(picture.theme.accent, line(PATH[step])) > MOST
        assert picture.line(picture.theme.accent, line(PATH[other])) < FEW


def test_the_hypothesis_is_written_out(look):
    first, second = (written(value, 4) for value in PATH[2])
    assert look("data", FIVE_POINTS, 2).find(f"h(x) = {first} + {second}x")


def test_earlier_lines_stay_but_later_ones_do_not_show(look):
    picture = look("data", FIVE_POINTS, 3)
    assert picture.line(picture.theme.accent, line(PATH[2])) > MOST
    assert picture.line(picture.theme.accent, line(PATH[4])) < FEW


def test_residuals_run_from_each_point_to_the_line_and_no_further(look):
    picture = look("data", FIVE_POINTS, 2, earlier_lines=False)
    for point, foot in residuals(PATH[2]):
        assert picture.line(picture.theme.accent, [point, foot]) > MOST
        assert picture.line(picture.theme.accent, [point, np.add(point, (0, 0.4))]) < FEW
    for _, foot in residuals(PATH[2])[-2:]:  # the others meet the line below the view
        assert (
            picture.line(picture.theme.accent, [np.subtract(foot, (0, 0.1)), np.subtract(foot, (0, 0.8))])
            < FEW
        )


def test_residuals_can_be_hidden(look):
    picture = look("data", FIVE_POINTS, 2, earlier_lines=False, residuals=Residuals.HIDDEN)
    assert max(picture.line(picture.theme.accent, each) for each in residuals(PATH[2])) < FEW


def test_a_residuals_square_is_as_wide_as_it_is_tall(look):
    picture = look("data", FIVE_POINTS, 2, earlier_lines=False, residuals=Residuals.SQUARES)
    point, foot = picture.pixels(residuals(PATH[2])[0])
    side, middle = abs(foot[1] - point[1]), point + 0.2 * (foot - point)
    assert not picture.bare(np.add(middle, (side - 6, 0)))
    assert picture.bare(np.add(middle, (side + 6, 0)))


@pytest.mark.parametrize("hidden", [False, True])
def test_the_best_fit_shows_unless_answers_are_hidden(look, hidden):
    picture = look("data", FIVE_POINTS, best_fit=True, hide_answers=hidden)
    share = picture.line(picture.theme.best, line(FIT.optimum), dashed=True)
    assert share < FEW if hidden else share > MOST


def test_a_pin_is_a_line_with_its_cost(look):
    picture = look("data", FIVE_POINTS, pins=[PIN])
    assert picture.line(picture.theme.pin(0), line(PIN)) > MOST
    assert picture.find(PIN_LABEL, picture.theme.pin(0))


def test_each_run_has_its_own_line_and_colour(look):
    picture = look("data", TWO_RUNS, 4)
    first, second = picture.theme.runs[:2]
    assert picture.line(first, line(PATH[4])) > MOST
    assert picture.line(second, line(OTHER_PATH[4])) > MOST
    assert picture.line(first, line(OTHER_PATH[4])) < FEW


def test_a_scaled_hypothesis_is_drawn_and_written_in_the_datas_units(look):
    picture = look("data", STANDARDISED)
    assert picture.find(f"h(x) = {written(IN_DATA_UNITS[0], 4)} + {written(IN_DATA_UNITS[1], 4)}x")
    assert picture.line(picture.theme.accent, line(IN_DATA_UNITS)) > MOST
    assert picture.line(picture.theme.accent, line((5, 2))) < FEW


def test_a_polynomial_is_a_curve(look):
    theta = (4, -1, 0.7)
    picture = look("data", oracles.document(oracles.regression(X, Y, degree=2), 0.01, theta))
    assert picture.line(picture.theme.accent, line(theta)) > MOST
    assert picture.line(picture.theme.accent, line(theta)[[0, -1]]) < FEW


def test_a_prediction_is_marked_on_the_line_and_led_to_both_axes(look):
    picture, y = look("data", FIVE_POINTS, 2, predict=(1.5,)), PATH[2] @ (1, 1.5)
    assert picture.marks(picture.theme.ink, (1.5, y))
    assert picture.line(picture.theme.ink, [(1.5, 0), (1.5, y), (-1, y)], dashed=True) > MOST
    assert picture.find(written(y, 4))


def test_several_features_plot_the_predicted_against_the_actual(look):
    picture, predicted = look("data", TWO_FEATURES), oracles.design(INPUTS) @ TWO_FEATURES.run.start
    assert picture.marks(picture.theme.accent, np.column_stack([Y, predicted])).all()
    assert picture.line(picture.theme.muted, [(3, 3), (9, 9)], dashed=True) > MOST


def test_many_rows_are_a_cloud_where_they_lie(look):
    x = np.linspace(1, 9, 20_000)
    y = 10 + 2 * x + np.random.default_rng(0).uniform(-1, 1, len(x))
    picture = look("data", oracles.document(oracles.regression(x, y), 0.01), residuals=Residuals.HIDDEN)
    assert not picture.bare(picture.trace([(1.2, 12.4), (8.8, 27.6)])).any()
    assert picture.bare(picture.trace([(1.2, 10.4), (8.8, 25.6)])).all()


def test_pointing_at_the_contour_previews_that_hypothesis(app, look):
    before = look("data", FIVE_POINTS, panels=("data", "contour"), enlarged="")
    app.hover("contour", PIN)
    picture = Picture(app.widget("data_panel"))
    assert before.line(picture.theme.ink, line(PIN)) < FEW
    assert picture.line(picture.theme.ink, line(PIN)) > MOST


def test_five_pins_have_five_colours_and_their_labels_cover_nothing(look):
    slopes = (1, 0.5, 0, 1.5, 2)
    picture = look("data", example("three-points"), pins=[(slope,) for slope in slopes])
    for side in (-3, 3):  # the first pin's line runs through the points
        assert picture.inked(
            picture.theme.data, picture.pixels([(1, 1), (2, 2), (3, 3)]) + side, least=0.9
        ).all()
    assert len({picture.theme.pin(index) for index in range(5)}) == 5
    for index, slope in enumerate(slopes):
        ink = picture.theme.pin(index)
        assert picture.find(f"J({slope}) = {written(14 / 6 * (slope - 1) ** 2, 3)}", ink)
        assert not slope or picture.line(ink, [(0.3, 0.3 * slope), (3.2, 3.2 * slope)]) > 0.9


def test_the_axes_span_the_data_and_not_zero(look):
    far = FIVE_POINTS
    for row in range(5):
        far = table_edits.with_point(far, row, 57.0 + 10 * row, 3.0 + row)
    low, high = look("data", far).spans[0]
    assert 50 < low < 57 and 97 < high < 104
