import numpy as np

from tests.gui.panels.textbook import FIT, FIVE_POINTS, IN_DATA_UNITS, PATH, STANDARDISED, Fit, X, Y, written


def test_each_parameter_stands_beside_its_best_value(look):
    picture = look("parameters", FIVE_POINTS, 2)
    assert picture.row("now", "best")
    for name, now, best in zip(("θ₀", "θ₁"), PATH[2], FIT.optimum, strict=True):
        assert picture.row(name, written(now, 6), written(best, 6))


def test_scaled_parameters_are_given_in_the_datas_units_first(look):
    picture = look("parameters", STANDARDISED)
    values = (IN_DATA_UNITS[1], FIT.optimum[1], 2, Fit(X, Y, scale="standard").optimum[1])
    assert picture.row("now", "best", "now, scaled", "best, scaled")
    assert picture.row("θ₁", *(written(value, 6) for value in values))


def test_hidden_answers_leave_out_the_best_values(look):
    picture = look("parameters", FIVE_POINTS, 2, hide_answers=True)
    assert picture.row("θ₁", written(PATH[2, 1], 6), "?")
    assert not picture.find(written(FIT.optimum[1], 6))


def test_the_quality_of_the_fit_is_written(look):
    mean_square = np.mean(FIT.errors(PATH[2]) ** 2)
    cost, rmse, r2 = (
        written(mean_square / 2, 5),
        written(mean_square**0.5, 4),
        written(1 - mean_square / Y.var(), 4),
    )
    assert look("parameters", FIVE_POINTS, 2).find(f"Training: J = {cost}, RMSE = {rmse}, R² = {r2}")
