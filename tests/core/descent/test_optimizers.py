from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from core.descent.runs import Status
from core.descent.suggestions import zones_of
from core.model.objective import objective_of
from core.model.problem import Convention, Landscape, Scale
from tests.core.oracles import DESCENTS, descend, design, follow, random_data, regression, run


@pytest.mark.parametrize("method", DESCENTS)
@pytest.mark.parametrize("seed", range(24))
def test_every_method_matches_a_plain_loop(method, seed):
    random = np.random.default_rng(seed)
    x, y = random_data(random, features=1 + seed % 5)
    intercept, degree = seed % 4 != 3, 1 + (seed % 7 == 0)
    scale, convention = list(Scale)[seed // 2 % 4], list(Convention)[seed % 3]
    matrix = design(x, intercept, degree, scale.value)
    descent = run(
        regression(x, y, intercept=intercept, degree=degree, scale=scale, convention=convention),
        # RMSProp magnifies rounding once it begins to bounce, so it is kept on its way.
        1e-5 if method == "rmsprop" else 0.3 / (matrix**2).sum(axis=1).max() / convention.weight(len(y)),
        random.normal(size=matrix.shape[1]),
        method=method,
        decay=random.choice([0, 0.05]),
        beta=random.choice([0.9, 0.5]),
        batch_size=int(random.integers(2, 9)),
        shuffled=bool(random.integers(2)),
        seed=seed,
    )
    path = descend(matrix, y, descent.settings, 70, convention.value)
    for step in (69, 0, 1, 2, 33):
        assert descent.theta(step) == approx(path[step], rel=1e-9, abs=1e-11)
        assert descent.move(step).change == approx(path[step + 1] - path[step], rel=1e-7, abs=1e-11)


@pytest.mark.parametrize("method", [name for name in DESCENTS if name not in ("stochastic", "minibatch")])
def test_every_method_matches_a_plain_loop_on_a_landscape(method):
    def gradient(theta):
        a, b = theta
        return np.array([np.cos(a) * np.cos(b) + 0.2 * a, -np.sin(a) * np.sin(b) + 0.2 * b])

    descent = run(
        Landscape("sin(t0)*cos(t1) + 0.1*(t0^2 + t1^2)"), 0.05, (2.2, 0.6), method=method, decay=0.01
    )
    assert descent.theta(40) == approx(follow(lambda: gradient, descent.settings, 40)[-1], rel=1e-10)


def zoned(seed, method):
    x, y = random_data(np.random.default_rng(seed))
    problem = regression(x, y)
    settings = run(problem, 1, method=method, beta=(0.9, 0.5, 0.2)[seed % 3]).settings
    return problem, design(x), y, settings, zones_of(objective_of(problem), settings)


@pytest.mark.parametrize("method", ["batch", "sequential", "momentum", "nesterov"])
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("share", "status"), [(0.97, Status.CONVERGED), (1.03, Status.DIVERGED)])
def test_the_alpha_limit_parts_converging_from_diverging(method, seed, share, status):
    problem, matrix, y, settings, zones = zoned(seed, method)
    settings = replace(settings, alpha=share * zones.limit)
    gaps = np.linalg.norm(descend(matrix, y, settings, 600) - np.linalg.lstsq(matrix, y)[0], axis=1)
    assert (gaps[-100:].max() > max(gaps[200:300].max(), 1e-9)) == (status is Status.DIVERGED)
    assert run(problem, settings.alpha, method=method, beta=settings.beta).ending.status is status


@pytest.mark.parametrize("method", ["batch", "momentum", "nesterov"])
@pytest.mark.parametrize("seed", range(1, 3))
@pytest.mark.parametrize("share", [0.95, 1.3])
def test_overshooting_begins_where_the_zone_does(method, seed, share):
    _, matrix, y, settings, zones = zoned(seed, method)
    steepest = np.linalg.eigh(matrix.T @ matrix)[1][:, -1]
    settings = replace(settings, alpha=share * zones.overshoots_above, start=tuple(steepest))
    along = descend(matrix, 0 * y, settings, 30) @ steepest
    assert (along < 0).any() == (share > 1)


@pytest.mark.parametrize("method", ["batch", "momentum"])
@pytest.mark.parametrize("seed", range(6))
def test_no_alpha_shrinks_the_gap_faster_than_the_fastest(method, seed):
    _, matrix, y, settings, zones = zoned(seed, method)
    beta = settings.beta * (method == "momentum")

    def shrinks_by(alpha):
        curvatures = np.linalg.eigvalsh(matrix.T @ matrix / len(y))
        return max(np.abs(np.roots([1, alpha * value - 1 - beta, beta])).max() for value in curvatures)

    assert shrinks_by(zones.fastest) <= min(map(shrinks_by, np.linspace(0, zones.limit, 50))) + 1e-6


@pytest.mark.parametrize("settings", [{"method": "adam"}, {"method": "stochastic"}, {"decay": 0.1}])
def test_there_are_no_zones_where_no_formula_gives_them(settings):
    descent = run(regression([1, 2, 3], [3, 5, 7]), 0.1, **settings)
    assert zones_of(descent.objective, descent.settings) is None
