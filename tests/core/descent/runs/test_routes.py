"""Step k is the same θ however it is reached."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from core.document import storage
from core.document.examples import example
from core.document.frame import Frame
from core.model.problem import Scale
from tests.core.oracles import DESCENTS, descend, design, document, random_data, regression, run


@pytest.mark.parametrize("method", DESCENTS)
@pytest.mark.parametrize("decay", [0, 0.01])
def test_stepping_going_back_jumping_and_reloading_agree(method, decay, tmp_path):
    x, y = random_data(np.random.default_rng(5), 21, 2)
    problem, settings = regression(x, y), {"method": method, "decay": decay, "shuffled": True, "seed": 3}
    stepped = run(problem, 0.001, **settings)
    path = np.array([stepped.theta(step) for step in range(301)])
    assert np.array([stepped.theta(step) for step in range(300, 200, -1)]) == approx(path[:200:-1], rel=1e-11)
    assert run(problem, 0.001, **settings).theta(300) == approx(path[300], rel=1e-11)
    storage.save(replace(document(problem, 0.001, **settings), step=300), tmp_path / "a.descent")
    assert Frame(loaded := storage.load(tmp_path / "a.descent")).runs[0].theta(loaded.step) == approx(
        path[300], rel=1e-11
    )


@pytest.mark.parametrize(("method", "steps"), [("stochastic", 40_000), ("adam", 10_000)])
def test_steps_between_thinned_checkpoints_are_exact(method, steps):
    random = np.random.default_rng(6)
    x, y = random_data(random, 50, 1)
    descent = run(regression(x, y), 1e-4, method=method, shuffled=True)
    path = descend(design(x), y, descent.settings, steps)
    for step in (steps, *random.integers(0, steps, 40).tolist()):
        assert descent.theta(step) == approx(path[step], rel=1e-9)


def test_a_long_run_keeps_a_bounded_track_that_still_bounds_j():
    x, y = random_data(np.random.default_rng(7), 50, 1)
    descent = run(regression(x, y), 0.05, method="stochastic", steps=3_000_000)
    descent.theta(3_000_000)
    track = descent.track
    assert len(track.steps) < 6000
    assert track.steps[-1] > 2_995_000
    between = np.array([descent.theta(step) for step in range(track.steps[-4] + 1, track.steps[-3] + 1)])
    costs = descent.objective.cost(between)
    assert (track.low[-3], track.high[-3]) == approx((costs.min(), costs.max()))


@pytest.mark.parametrize("offset", [1e3, 1e7, 1e9])
def test_a_leap_keeps_the_digits_of_a_crawling_intercept(offset):
    x, y = offset + np.arange(10.0), 5 + np.arange(10.0) ** 1.5
    descent = run(regression(x, y), 0.5 / offset**2)
    path = descend(design(x), y, descent.settings, 2000)
    for step in (1, 2, 50, 2000):
        assert descent.theta(step) == approx(path[step], rel=1e-7, abs=0)


@pytest.mark.parametrize("method", ["batch", "momentum", "sequential"])
def test_along_a_flat_valley_descent_stops_where_a_plain_loop_does(method):
    x, y = [[1, 2], [2, 4], [4, 8], [5, 10]], [1, 3, 2, 5]
    descent = run(regression(x, y, scale=Scale.STANDARD), 0.2, (1, 2, -3), method=method)
    end = descend(design(x, scale="standard"), y, descent.settings, 1000)[-1]
    assert descent.theta(10**15) == approx(end, rel=1e-9)


def test_the_track_holds_the_steps_that_it_names():
    descent = run(example("portland-ft2").problem, 1e-7)
    steps, thetas, costs, _, _ = descent.track
    assert (steps[0], steps[-1]) == (0, descent.end)
    assert (np.diff(steps) > 0).all()
    assert thetas[::50] == approx(np.array([descent.theta(int(step)) for step in steps[::50]]), rel=1e-12)
    assert (np.diff(costs) <= 1e-9).all()
