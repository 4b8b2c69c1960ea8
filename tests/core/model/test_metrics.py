import numpy as np
import pytest
from pytest import approx

from core.data.split import split_of
from core.model.least_squares import LeastSquares
from core.model.metrics import costs_by_degree, quality
from core.model.problem import Convention, Regression
from tests.core.oracles import cost, dataset, design, exact_fit, random_data, regression


@pytest.mark.parametrize("convention", Convention)
@pytest.mark.parametrize("intercept", [True, False])
def test_rmse_and_r2_follow_their_definitions_on_both_parts(convention, intercept):
    x, y = random_data(np.random.default_rng(0), 30, 2)
    bowl = LeastSquares(Regression(dataset(x, y, test_fraction=0.3), intercept, convention=convention))
    theta = bowl.optimum + 0.1
    for found, rows in zip(
        quality(bowl, theta), (bowl.split.train.places, bowl.split.test.places), strict=True
    ):
        mean_square = ((design(x[rows], intercept) @ theta - y[rows]) ** 2).mean()
        assert (found.rmse, found.r2) == approx((mean_square**0.5, 1 - mean_square / y[rows].var()))


def test_a_constant_y_has_no_r2():
    bowl = LeastSquares(regression([1, 2, 3], [0.1] * 3))
    assert np.isnan(quality(bowl, bowl.optimum)[0].r2)


@pytest.mark.parametrize("intercept", [True, False])
def test_costs_by_degree_are_those_of_each_fit_while_it_is_unique(intercept):
    x, y = random_data(np.random.default_rng(1), 12, 1)
    problem = Regression(dataset(x, y, test_fraction=0.25), intercept)
    degrees, train, test = costs_by_degree(problem)
    split = split_of(problem.dataset)
    used, held = split.train.places, split.test.places
    assert degrees.tolist() == list(range(1, 10 - intercept))
    for degree, on_train, on_test in zip(range(1, 10 - intercept), train, test, strict=True):
        theta, _, lowest = exact_fit(x[used], y[used], intercept, degree)
        assert on_train == approx(lowest, abs=1e-12)
        assert on_test == approx(cost(design(x[held], intercept, degree), y[held], theta))
