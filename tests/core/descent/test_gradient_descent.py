"""The loop against published values, and each fast path against the loop."""

from functools import partial

import numpy as np
import pytest
from pytest import approx

from core.descent.gradient_descent import Rates, descend
from core.descent.optimizers import METHODS
from core.model.linear_regression import gradient
from tests.core.oracles import design, random_data, regression, run

x, y = random_data(np.random.default_rng(1), 12, 2)
X = design(x)


def test_the_steps_on_the_lectures_three_points_shrink_as_published():
    slope = partial(gradient, X=np.array([[1.0], [2], [3]]), y=np.array([1.0, 2, 3]))
    path = [theta[0] for theta, _ in descend(np.zeros(1), [slope] * 4, Rates(alpha=0.1))]
    assert path == approx([0.466667, 0.715556, 0.848296, 0.919091], abs=1e-6)


@pytest.mark.parametrize("name", [name for name, method in METHODS.items() if method.leaps])
def test_a_leap_lands_where_the_loop_does(name):
    fast, method = run(regression(x, y), 0.01, method=name), METHODS[name]
    memory = tuple(np.zeros(3) for _ in method.memories)
    *_, (theta, _) = descend(
        np.zeros(3), [partial(gradient, X=X, y=y)] * 77, Rates(0.01, 0.9), method.rule, memory
    )
    assert fast.leaps and fast.theta(77) == approx(theta, rel=1e-10)


@pytest.mark.parametrize("size", [1, 5])
def test_composed_updates_land_where_the_loop_does(size):
    fast = run(regression(x, y), 0.01, method="minibatch", batch_size=size, decay=0.02)
    one_pass = [partial(gradient, X=X[i : i + size], y=y[i : i + size]) for i in range(0, 12, size)]
    *_, (theta, _) = descend(np.zeros(3), one_pass * 9, Rates(0.01, decay=0.02))
    assert fast.theta(9 * len(one_pass)) == approx(theta, rel=1e-10)
