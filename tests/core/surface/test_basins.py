import numpy as np
import pytest
from pytest import approx

from core.document.examples import example
from core.model.objective import objective_of
from core.model.problem import Landscape
from core.surface.basins import NOWHERE, BasinMap
from core.surface.cross_section import section_of
from tests.core.oracles import LINE, document, ended, regression, run

BOX = ((-3.1, 3.0), (-3.0, 3.2))


def filled(some_document, size, box=BOX):
    basins = BasinMap(
        section_of(objective_of(some_document.problem), (0, 1), (0, 0)), some_document.run, box, size
    )
    while not basins.done:
        basins.work()
    return basins


@pytest.mark.parametrize(
    ("problem", "alpha", "method", "valleys"),
    [
        (example("hills").problem, 0.3, "batch", 2),
        (example("himmelblau").problem, 0.003, "nesterov", 4),
        (Landscape("t0^2 + t1^3/3 - t1"), 0.1, "batch", 1),
    ],
)
def test_each_start_is_coloured_by_where_its_own_run_ends(problem, alpha, method, valleys):
    basins = filled(document(problem, alpha, method=method), 3)
    for (row, column), label in np.ndenumerate(basins.labels):
        start = [
            low + (at + 0.5) / 3 * (high - low) for at, (low, high) in zip((column, row), BOX, strict=True)
        ]
        alone = ended(run(problem, alpha, start, method=method))
        assert alone.ending.status.arrived == (label != NOWHERE)
        assert label == NOWHERE or alone.theta(alone.end) == approx(basins.ends[label], abs=1e-3)
    assert len(basins.ends) == valleys


def test_starts_that_bounce_at_the_bottom_of_a_valley_take_its_colour():
    basins = filled(
        document(Landscape("t1^2 + (t0^2 - 1)^2"), 0.02, method="rmsprop"), 10, ((-2, 2), (-2, 2))
    )
    assert NOWHERE not in basins.labels
    assert [basins.ends[label][0] for label in basins.labels[0, [0, -1]]] == approx([-1, 1], abs=1e-3)


def test_slow_starts_that_run_together_keep_their_own_valleys():
    basins = filled(document(Landscape("50*t1^2 + 0.1*(t0^2 - 1)^2"), 0.005), 20, ((-2, 2), (-2, 2)))
    sides = np.array([end[0] for end in basins.ends])[basins.labels]
    assert sides == approx(np.tile(np.repeat([-1, 1], 10), (20, 1)), abs=1e-3)


@pytest.mark.parametrize(
    ("method", "alpha", "label"),
    [("batch", 0.1, 0), ("batch", 0.4, NOWHERE), ("adam", 0.1, 0), ("stochastic", 0.1, 0)],
)
def test_a_bowl_is_one_colour(method, alpha, label):
    assert set(filled(document(regression(*LINE), alpha, method=method), 10).labels.ravel()) == {label}


def test_a_stochastic_map_follows_the_rows_and_not_the_batch_slope():
    problem = regression([0, 0, 0, 4.5], [1, 2, 3, 4])
    labels = [
        filled(document(problem, 0.3, method=method), 4).labels[0, 0] for method in ("batch", "stochastic")
    ]
    assert labels == [0, NOWHERE]
