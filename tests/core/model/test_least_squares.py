from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from core.model.least_squares import LeastSquares
from core.model.problem import Convention, Scale
from core.text.messages import Refusal
from tests.core.oracles import before_sum, cost, design, exact_fit, random_data, regression


def far_from_zero(random):
    x = 1e9 + random.uniform(0, 100, 20)
    return x, 3 * (x - 1e9) + random.normal(size=20), {}, 1e-11


def nearly_collinear(random):
    first = random.normal(size=20)
    x = np.column_stack([first, first + 1e-7 * random.normal(size=20)])
    return x, first + random.normal(size=20), {}, 1e-7


def perfect(random):
    x = random.integers(-1000, 1000, (12, 2)) + 10.0 ** random.integers(0, 9)
    return x, 7 + x @ [3, -2], {}, 1e-11


def degree_twelve(random):
    x = random.uniform(1e6, 3e6, 30)
    return x, np.sin(x / 3e5) + random.normal(0, 0.1, 30), {"degree": 12}, 1e-8


def through_the_origin(random):
    x = random.uniform(1e6, 1.1e6, 20)
    return x, random.normal(5, 1, 20), {"degree": 5, "intercept": False}, 1e-9


def unlike_units(random):
    x, y = random_data(random, features=3)
    return x * [1e-40, 1, 1e40], y * 1e20, {}, 1e-11


@pytest.mark.parametrize(
    "case", [far_from_zero, nearly_collinear, perfect, degree_twelve, through_the_origin, unlike_units]
)
@pytest.mark.parametrize("seed", range(4))
def test_the_optimum_is_the_exact_one_under_every_scaling(case, seed):
    x, y, model, within = case(np.random.default_rng(seed))
    theta, fitted, lowest = exact_fit(x, y, **model)
    for scale in Scale:
        bowl = LeastSquares(regression(x, y, scale=scale, **model))
        assert bowl.unique
        assert bowl.hypothesis(bowl.optimum, x.reshape(len(y), -1)) == approx(
            fitted, abs=within * np.abs(y).max()
        )
        assert bowl.cost(bowl.optimum) == bowl.lowest_cost == approx(lowest, rel=within, abs=0)
        slopes = slice(case is perfect, None)  # there θ₀ is the small difference of terms near 10⁹
        assert bowl.optimum_in_data_units[slopes] == approx(theta[slopes], rel=100 * within, abs=0)


def test_the_cost_of_a_perfect_fit_is_zero_and_never_negative():
    random = np.random.default_rng(0)
    for _ in range(300):
        x = random.normal(size=random.integers(2, 30)) * 10.0 ** random.integers(-3, 6)
        theta = random.normal(size=2)
        bowl = LeastSquares(regression(x, theta[0] + theta[1] * x))
        assert 0 <= bowl.lowest_cost <= bowl.cost(theta) < 1e-27 * (1 + x @ x)


@pytest.mark.parametrize("scale", list(Scale)[:4])
@pytest.mark.parametrize("convention", Convention)
@pytest.mark.parametrize("intercept", [True, False])
def test_cost_gradient_and_units_follow_their_definitions(scale, convention, intercept):
    random = np.random.default_rng(1)
    x, y = random_data(random, features=2)
    bowl = LeastSquares(regression(x, y, intercept=intercept, degree=2, scale=scale, convention=convention))
    matrix = design(x, intercept, 2, scale.value)
    theta = random.normal(size=matrix.shape[1])
    assert bowl.design(slice(None)) == approx(matrix)
    assert bowl.cost(theta) == approx(cost(matrix, y, theta, convention.value), rel=1e-12)
    assert bowl.gradient(theta) == approx(
        2 * before_sum(convention.value, len(y)) * (matrix @ theta - y) @ matrix
    )
    assert design(x, intercept, 2) @ bowl.in_data_units(theta) == approx(matrix @ theta)
    assert bowl.from_data_units(bowl.in_data_units(theta)) == approx(theta)


@pytest.mark.parametrize(("m", "features"), [(300_001, 1), (30_001, 40)])
def test_a_table_of_many_chunks_gives_the_same_fit(m, features):
    x, y = random_data(np.random.default_rng(2), m, features)
    assert LeastSquares(regression(x, y)).optimum == approx(np.linalg.lstsq(design(x), y)[0], rel=1e-9)


@pytest.mark.parametrize(
    ("x", "y", "model"),
    [
        ([5, 5, 5], [1, 2, 6], {}),
        ([0.1, 0.1, 0.1], [1, 2, 6], {}),
        ([0, 0, 0], [1, 2, 6], {"intercept": False}),
        ([[1, 2], [2, 4], [4, 8], [5, 10]], [1, 3, 2, 5], {}),
        (
            [[0.1, 0.7, 0.8], [0.2, 0.1, 0.3], [0.4, 0.3, 0.7], [0.5, 0.9, 1.4], [0.3, 0.3, 0.6]],
            [1, 3, 2, 5, 4],
            {},
        ),
        ([[2104, 5, 1, 45], [1416, 3, 2, 40], [1534, 3, 2, 30]], [460, 232, 315], {}),
        ([1, 2, 1, 2], [1, 2, 3, 5], {"degree": 3}),
        ([4], [2], {}),
    ],
)
@pytest.mark.parametrize("scale", Scale)
def test_without_a_unique_optimum_the_shortest_is_given(x, y, model, scale):
    bowl, matrix = LeastSquares(regression(x, y, scale=scale, **model)), design(x, **model)
    assert not bowl.unique
    assert bowl.rank == np.linalg.matrix_rank(matrix)
    assert bowl.optimum_in_data_units == approx(np.linalg.pinv(matrix) @ y, rel=1e-7, abs=1e-10)
    elsewhere = bowl.nearest_optimum(bowl.optimum + np.arange(1.0, matrix.shape[1] + 1))
    assert bowl.cost(elsewhere) == approx(bowl.lowest_cost, abs=1e-12)
    assert bowl.settled(elsewhere)


@pytest.mark.parametrize("seed", range(5))
def test_a_column_that_repeats_another_in_a_shifted_unit_is_seen_through_its_rounding(seed):
    random = np.random.default_rng(seed)
    days = random.uniform(0, 30, 25).round(1)
    julian = days + 2_460_000.3
    assert not LeastSquares(regression(np.column_stack([days, julian]), random.normal(size=25))).unique


def test_a_low_cost_alone_is_not_convergence():
    x = np.arange(1.0, 101)
    bowl = LeastSquares(regression(x, 100 * x + 3))
    assert not bowl.settled(np.array([0.15, 100.04]))
    assert not bowl.settled(np.array([3.0004, 100]))
    assert bowl.settled(np.array([3.0002, 100.009]))


@pytest.mark.parametrize(("size", "degree"), [(1e300, 1), (1e-300, 1), (1e90, 12)])
def test_values_that_would_overflow_are_refused(size, degree):
    with pytest.raises(Refusal, match="too large"):
        LeastSquares(replace(regression(size * np.arange(1, 20), np.arange(19)), degree=degree))
