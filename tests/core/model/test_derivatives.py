"""Our derivatives against autograd's, on random formulas and on their kinks and holes."""

import re

import autograd.numpy as anp
import numpy as np
import pytest
from autograd import make_vjp

from core.model.problem import Landscape
from core.model.terrain import Terrain

_SHAPES = (
    *("({} + {})", "({} - {})", "({} * {})", "({} / {})", "({})^({})", "min({}, {})", "max({}, {})"),
    *("(-{})", "abs({})", "sqrt({})", "exp({})", "sin({})", "log({})", "tanh({})", "({})^2"),
)


def formula(random, depth):
    if not depth or random.random() < 0.1:
        return random.choice(["t0", "t1", "t0", "t1", "1", "0", "2.5"])
    return random.choice(_SHAPES).format(formula(random, depth - 1), formula(random, depth - 1))


def by_autograd(text, thetas):
    names = vars(anp) | {"min": anp.minimum, "max": anp.maximum, "number": np.float64}
    python = re.sub(r"(?<![t\d.])\d[\d.]*", r"number(\g<0>)", text).replace("^", "**")
    backwards, cost = make_vjp(lambda theta: eval(python, names | {"t0": theta[0], "t1": theta[1]}))(thetas.T)
    return cost, backwards(np.ones_like(cost)).T


@pytest.mark.filterwarnings("ignore:Output seems independent")
@pytest.mark.parametrize("seed", range(150))
@np.errstate(all="ignore")
def test_the_slopes_are_those_of_autograd_wherever_it_has_any(seed):
    random = np.random.default_rng(seed)
    text = f"{formula(random, 4)} + {random.choice(['t0', 't1'])}"
    terrain = Terrain(Landscape(text))
    thetas = np.vstack([random.uniform(-2, 3, (20, 2)), [[0, 0], [1, 1], [1, 0], [0, 1], [2.5, 2.5]]])
    cost, slopes = by_autograd(text, thetas)
    defined = np.isfinite(cost) & np.isfinite(slopes).all(axis=1)
    np.testing.assert_allclose(terrain.cost(thetas), cost, rtol=1e-12, err_msg=text)
    for found in (terrain.gradient(thetas), np.array([terrain.gradient(theta) for theta in thetas])):
        np.testing.assert_allclose(found[defined], slopes[defined], rtol=1e-9, atol=1e-12, err_msg=text)
        assert not np.isfinite(found[~np.isfinite(cost)]).any()


@pytest.mark.parametrize("sign", "+*/")
def test_the_longest_formula_has_its_slopes(sign):
    slopes = Terrain(Landscape(sign.join("bw" * 125))).gradient(np.ones(2))
    assert slopes.tolist() == {"+": [125, 125], "*": [125, 125], "/": [-123, -125]}[sign]
