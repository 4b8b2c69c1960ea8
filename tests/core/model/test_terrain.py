import math

import numpy as np
import pytest
from pytest import approx

from core.model.problem import Landscape
from core.model.terrain import Spot, Terrain
from core.text.messages import Refusal

FUNCTIONS = "sin cos tan sinh cosh tanh exp log ln log10 sqrt abs asin acos atan".split()  # noqa: SIM905


@pytest.mark.parametrize("name", FUNCTIONS)
def test_each_function_is_the_one_of_that_name(name):
    function = getattr(math, {"ln": "log", "abs": "fabs"}.get(name, name))
    assert Terrain(Landscape(f"{name}(t0)")).cost(np.array([0.7, 0])) == approx(function(0.7))


@pytest.mark.parametrize(
    "expression",
    [
        *(f"{name}(t0*t1) - t1" for name in FUNCTIONS),
        "t0^t1 / t1",
        "min(t0, t1)*max(t0^2, 0.3)",
        "abs(t0-t1)",
    ],
)
def test_the_gradient_matches_finite_differences(expression):
    terrain, thetas = Terrain(Landscape(expression)), np.random.default_rng(0).uniform(0.1, 0.9, (20, 2))
    slopes = [
        (terrain.cost(thetas + nudge) - terrain.cost(thetas - nudge)) / 2e-6 for nudge in 1e-6 * np.eye(2)
    ]
    assert terrain.gradient(thetas) == approx(np.transpose(slopes), rel=1e-6, abs=1e-8)
    assert terrain.gradient(thetas[0]) == approx(terrain.gradient(thetas)[0])


@pytest.mark.parametrize("expression", ["log(t0) + t1", "sqrt(t0)", "t0^0.5", "1/(t0 + 1)", "t1 + 9^9^9^9"])
def test_a_hole_has_no_cost_and_no_slope(expression):
    terrain, theta = Terrain(Landscape(expression)), np.array([-1.0, 2.0])
    assert not np.isfinite(terrain.cost(theta))
    assert np.isnan(terrain.gradient(theta)).all()
    assert not terrain.settled(theta)


@pytest.mark.parametrize(
    ("expression", "theta", "spot"),
    [
        ("t0^2 + t1^2", (0, 0), Spot.MINIMUM),
        ("t0^4 + t1^4", (0, 0), Spot.MINIMUM),
        ("(t0 - t1)^2", (1, 1), Spot.MINIMUM),
        ("1e-9*(t0^2 + t1^2)", (0, 0), Spot.MINIMUM),
        ("exp(10*t0^2) + t1^2", (0, 0), Spot.MINIMUM),
        ("t0*t1", (0, 0), Spot.SADDLE),
        ("t0^3 + t1^2", (0, 0), Spot.SADDLE),
        ("t0^2 - 0.01*t1^2", (0, 0), Spot.SADDLE),
        ("cos(t0) + cos(t1)", (0, 0), Spot.PEAK),
        ("1 - exp(-t0^2 - t1^2)", (4, 4), Spot.FLAT),
    ],
)
def test_a_zero_gradient_is_told_for_what_it_is(expression, theta, spot):
    terrain, theta = Terrain(Landscape(expression)), np.array(theta, dtype=float)
    assert terrain.settled(theta)
    assert terrain.spot(theta) is spot


def test_a_slope_is_not_flat_because_the_edges_are_far_steeper():
    assert not Terrain(Landscape("exp(10*t0^2) + t1^2")).settled(np.array([0.1, 0.1]))


def test_a_formula_cannot_use_a_parameter_that_the_landscape_lacks():
    with pytest.raises(Refusal, match="parameter"):
        Terrain(Landscape("t0*t1", (1,)))
