import numpy as np

from core.model.problem import Regression
from tests.core import oracles
from tests.gui.panels.textbook import (
    ALPHA,
    FIT,
    FIVE_POINTS,
    OTHER_PATH,
    PATH,
    PIN,
    START,
    TWO_RUNS,
    Fit,
    X,
    Y,
    written,
)
from tests.gui.pixels import FEW, MOST


def costs(path):
    return np.column_stack([np.arange(len(path)), FIT.cost(path)])


def level(cost):
    return [(0, cost), (12, cost)]


COSTS, LOWEST = costs(PATH), FIT.cost(FIT.optimum)


def test_j_is_drawn_up_to_the_current_step(look):
    for step in (2, 4, 3):
        picture = look("curve", FIVE_POINTS, step, path_to_come=False)
        assert picture.line(picture.theme.accent, COSTS[: step + 1]) > MOST
        assert picture.line(picture.theme.accent, COSTS[step:]) < FEW
        assert picture.marks(picture.theme.accent, COSTS[step : step + 2]).tolist() == [True, False]
        assert picture.find(f"J = {written(COSTS[step, 1], 6)}")


def test_j_to_come_is_dotted_ahead(look):
    picture = look("curve", FIVE_POINTS)
    assert picture.line(picture.theme.accent, COSTS, dashed=True) > MOST


def test_the_lowest_possible_j_is_a_labelled_line(look):
    picture = look("curve", FIVE_POINTS, path_to_come=False)
    assert picture.line(picture.theme.best, level(LOWEST), dashed=True) > MOST
    assert picture.line(picture.theme.best, level(2 * LOWEST), dashed=True) < FEW
    assert picture.find(f"lowest possible: {written(LOWEST, 5)}", picture.theme.best)


def test_hidden_answers_leave_out_the_lowest_j_and_what_is_to_come(look):
    picture = look("curve", FIVE_POINTS, hide_answers=True)
    assert picture.marks(picture.theme.accent, COSTS[0])
    assert picture.line(picture.theme.best, level(LOWEST), dashed=True) < FEW
    assert picture.line(picture.theme.accent, COSTS, dashed=True) < FEW


def test_a_pin_is_a_line_at_its_cost(look):
    picture = look("curve", FIVE_POINTS, pins=[PIN])
    assert picture.line(picture.theme.pin(0), level(FIT.cost(PIN)), dashed=True) > MOST


def test_each_run_has_its_own_curve_and_colour(look):
    picture = look("curve", TWO_RUNS, 6)
    first, second = picture.theme.runs[:2]
    assert picture.line(first, COSTS[:3]) > MOST
    assert picture.line(second, costs(OTHER_PATH)[:3]) > MOST
    assert picture.line(first, costs(OTHER_PATH)[:3]) < FEW


def test_logarithmic_axes_place_j_by_its_logarithm(look):
    picture = look("curve", FIVE_POINTS, 6, log_axes=True)
    assert picture.line(picture.theme.accent, np.log10(COSTS[1:7])) > MOST
    assert (
        picture.line(picture.theme.best, [(0, np.log10(LOWEST)), (0.8, np.log10(LOWEST))], dashed=True) > MOST
    )


def test_counted_by_rows_j_falls_only_once_all_rows_are_read(look):
    picture, m = look("curve", FIVE_POINTS, 2, by_rows=True), len(X)
    before, after = COSTS[:2, 1]
    assert picture.line(picture.theme.accent, [(0, before), (m, before), (m, after), (2 * m, after)]) > MOST
    assert picture.line(picture.theme.accent, [(0, before), (m, after)]) < FEW


def test_held_out_rows_have_a_curve_of_their_own(look):
    held = ([0.5, 1.5, 2.5], [9, 8, 12])
    problem = Regression(oracles.dataset(X, Y, test_table=oracles.dataset(*held).table))
    picture = look("curve", oracles.document(problem, ALPHA, START), 5)
    assert picture.line(picture.theme.accent, list(enumerate(Fit(*held).cost(PATH[:6])))) > MOST
    assert picture.line(picture.theme.accent, COSTS[:6]) > MOST
