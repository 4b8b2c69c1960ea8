"""The blackboard's formulas against published values, and their fast path against them."""

import numpy as np
import pytest
from pytest import approx

from core.model.linear_regression import cost, gradient, hypothesis, residuals
from core.model.objective import objective_of
from core.model.problem import Scale
from tests.core.oracles import LINE, design, random_data, regression


def test_the_lectures_three_points_have_the_lectures_costs():
    X, y = np.array([[1.0], [2], [3]]), np.array([1.0, 2, 3])
    assert cost(np.array([[1], [0.5], [0]]), X, y) == approx([0, 3.5 / 6, 14 / 6])


def test_one_step_on_a_line_comes_out_as_by_hand():
    X, y, theta = design(LINE[0]), np.array(LINE[1]), np.array([1.0, 1])
    assert hypothesis(theta, X).tolist() == [2, 3, 4]
    assert residuals(theta, X, y).tolist() == [-1, -2, -3]
    assert gradient(theta, X, y) == approx([-6 / 3, -14 / 3])


@pytest.mark.parametrize("seed", range(8))
def test_the_summary_of_the_data_gives_the_same_j_and_gradient(seed):
    random = np.random.default_rng(seed)
    x, y = random_data(random)
    scale = list(Scale)[seed % 4]
    fast, X = objective_of(regression(x, y, scale=scale)), design(x, scale=scale.value)
    thetas = random.normal(size=(5, X.shape[1]))
    assert fast.cost(thetas) == approx(cost(thetas, X, y), rel=1e-11)
    assert fast.gradient(thetas) == approx(gradient(thetas, X, y), rel=1e-9)
