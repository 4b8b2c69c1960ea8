"""Each status, against its definition applied to a plain loop."""

import numpy as np
import pytest

from core.descent.runs import Status
from core.document.examples import example
from core.model.problem import Landscape, Scale
from tests.core.oracles import (
    HOUSE,
    LINE,
    SCATTER,
    cost,
    descend,
    design,
    ended,
    random_data,
    regression,
    run,
)


@pytest.mark.parametrize("method", ["batch", "sequential", "momentum", "nesterov", "adagrad", "adam"])
@pytest.mark.parametrize("seed", range(8))
def test_converged_is_the_step_from_which_every_parameter_stays_close(method, seed):
    x, y = random_data(np.random.default_rng(seed))
    matrix = design(x)
    alpha = {"adagrad": 1.0, "adam": 0.03}.get(method, 0.4 * len(y) / np.linalg.norm(matrix, 2) ** 2)
    descent = ended(
        run(regression(x, y), alpha, method=method, beta=0.99 if (seed, method) == (0, "momentum") else 0.9)
    )
    status, step = descent.ending
    path = descend(matrix, y, descent.settings, step + step // 2)
    close = (np.abs(path / np.linalg.lstsq(matrix, y)[0] - 1) <= 1e-4).all(axis=1)
    assert status is Status.CONVERGED
    assert step == np.flatnonzero(~close)[-1] + 1
    assert descent.status(step) is Status.CONVERGED is not descent.status(step - 1)


def test_crawling_means_over_100_000_steps_to_go():
    descent = run(regression(*HOUSE), 1e-7)
    assert descent.status(descent.ending.step - 100_001) is Status.CRAWLING
    assert descent.status(descent.ending.step - 100_000) is Status.DESCENDING


@pytest.mark.parametrize("start", [(1e30, -1e30), (1e90, 0)])
def test_a_start_however_far_off_still_converges(start):
    descent = run(regression(*LINE), 0.3, start)
    path = descend(design(LINE[0]), LINE[1], descent.settings, 7000)
    steps = np.flatnonzero((np.abs(path / (1, 2) - 1) > 1e-4).any(axis=1))[-1] + 1
    assert descent.ending == (Status.CONVERGED, steps)


@pytest.mark.parametrize("alpha", [0.3606, 0.4, 5, 1e6])
def test_a_diverging_run_is_called_so_at_once_and_plays_until_j_has_grown_a_million_times(alpha):
    descent, matrix = run(regression(*LINE), alpha), design(LINE[0])
    first, before, last = (cost(matrix, LINE[1], descent.theta(k)) for k in (0, descent.end - 1, descent.end))
    assert descent.status(0) is Status.DIVERGED
    assert before < 1e6 * first <= last


@pytest.mark.parametrize("method", ["batch", "stochastic", "momentum", "adam"])
@pytest.mark.parametrize("alpha", [1e30, 1e100, 1e300])
def test_an_absurd_alpha_leaves_a_last_good_picture(method, alpha):
    descent = ended(run(regression(*LINE), alpha, method=method, steps=50))
    assert np.isfinite(descent.track.costs).all()
    assert np.isfinite(descent.theta(descent.last)).all()


def test_a_start_at_the_optimum_stays_there_whatever_alpha_is():
    descent = run(regression(*LINE), 5, (1, 2))
    assert descent.ending == (Status.CONVERGED, 0)
    assert descent.theta(1000).tolist() == [1, 2]


def test_a_cost_that_rises_under_momentum_is_not_divergence():
    descent = run(regression(*LINE), 0.3, method="momentum")
    assert (np.diff(descent.track.costs) > 0).any()
    assert Status.DIVERGED not in {descent.status(step) for step in range(descent.end + 1)}


@pytest.mark.parametrize("method", ["stochastic", "minibatch"])
@pytest.mark.parametrize("seed", range(5))
def test_hovering_follows_the_best_cost_of_each_half_of_the_passes(method, seed):
    x, y = random_data(np.random.default_rng(seed), 11, 1)
    descent = ended(run(regression(x, y), 0.02, method=method, batch_size=4, shuffled=True, seed=seed))
    length = {"stochastic": 11, "minibatch": 3}[method]  # the steps in a pass over 11 rows
    status, step = descent.ending
    costs = [
        cost(design(x), y, theta) for theta in descend(design(x), y, descent.settings, step)[length::length]
    ]
    hovers = [n >= 20 and min(costs[n // 2 : n]) >= min(costs[: n // 2]) for n in range(len(costs) + 1)]
    assert status is Status.HOVERING
    assert step == hovers.index(True) * length
    assert descent.status(step) is Status.HOVERING is not descent.status(step - 1)


def test_a_batch_of_all_the_rows_bounces_and_does_not_hover():
    assert (
        ended(run(example("three-points").problem, 3 / 7, method="minibatch")).ending.status
        is Status.BOUNCING
    )


@pytest.mark.parametrize("start", [0.3, 1.1, -2.3])
def test_swings_that_die_down_slowly_are_not_bouncing(start):
    descent = run(Landscape("t1^2", (1,)), 0.029, (start,), method="momentum", beta=0.99)
    assert ended(descent).ending.status is Status.STATIONARY


def test_with_x_far_from_zero_the_line_itself_must_be_close():
    x = 1e6 + np.arange(5.0)
    descent = run(regression(x, 2 * (x - 1e6), scale=Scale.STANDARD), 0.1, (40, 2 * x.std()))
    assert descent.theta(descent.end)[0] == pytest.approx(4, abs=0.01)


def test_stochastic_descent_on_a_perfect_fit_converges():
    assert ended(run(regression(*LINE), 0.1, method="stochastic")).ending.status is Status.CONVERGED


def test_a_decaying_alpha_ends_nearer_than_a_fixed_one():
    fixed, decaying = (
        run(regression(*SCATTER), 0.1, method="stochastic", decay=decay) for decay in (0, 0.005)
    )
    assert fixed.objective.excess(decaying.theta(30_000)) < fixed.objective.excess(fixed.theta(30_000)) / 100


def test_a_decaying_alpha_above_the_limit_recovers():
    assert ended(run(regression(*LINE), 0.5, decay=0.02)).ending.status is not Status.DIVERGED


@pytest.mark.parametrize(
    ("expression", "alpha", "start", "status"),
    [
        ("t1^2", 0.2, 3, Status.STATIONARY),
        ("t1^2", 1, 3, Status.BOUNCING),
        ("t1^2", 1.1, 3, Status.DIVERGED),
        ("abs(t1)", 0.4, 1, Status.BOUNCING),
        ("-t1^2", 0.2, 3, Status.DIVERGED),
        ("sqrt(t1)", 0.2, 1, Status.DIVERGED),
        ("t1^2 + 1e12", 0.001, 3, Status.STATIONARY),
    ],
)
def test_how_a_run_on_a_curve_ends(expression, alpha, start, status):
    descent = ended(run(Landscape(expression, (1,)), alpha, (start,)))
    assert descent.status(descent.end) is status
    assert np.isfinite(descent.track.costs).all()


def test_the_normal_equation_is_there_at_once():
    direct = run(example("portland").problem, 1, method="normal")
    assert (direct.end, direct.status(0)) == (0, Status.CONVERGED)
    assert direct.theta(0) == pytest.approx((71.270492448729, 134.52528772024))
