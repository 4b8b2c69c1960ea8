from functools import cache

import numpy as np
import pytest
from pytest import approx

from core.descent.runs import Status
from core.document import edits
from core.document.examples import catalogue, example, example_name
from core.document.frame import finished
from core.model.terrain import Spot
from core.text.messages import Refusal


@cache
def finished_example(name):
    return finished(example(name))


def end(document):
    run = finished(document).now.run
    return run.theta(run.end)


@pytest.mark.parametrize("name", catalogue())
def test_every_example_arrives_after_some_steps(name):
    frame = finished_example(name)
    status, step = frame.now.run.ending
    assert status.arrived
    assert step > 10
    assert frame.bowl or frame.objective.spot(end(frame.document)) is Spot.MINIMUM
    assert example_name(frame.document.problem) == name


def test_on_the_hills_two_neighbouring_starts_end_in_different_valleys():
    hills = example("hills")
    beside = edits.with_start(hills, np.add(hills.run.start, (0.3, 0)))
    assert end(hills)[0] < -1 < 1 < end(beside)[0]


def test_the_curve_has_a_valley_on_either_side():
    curve = example("two-valleys")
    low, _, high = np.sort(np.roots([4, 0, -8, 1]))
    assert [*end(edits.with_start(curve, [-0.5])), *end(curve)] == approx([low, high], abs=1e-5)


def test_a_start_on_the_ridge_stops_at_the_saddle():
    ridge = edits.with_start(example("saddle"), (-2.5, 0))
    assert finished(ridge).objective.spot(end(ridge)) is Spot.SADDLE


def test_the_plateau_is_slow_before_it_is_fast():
    run = finished(example("plateau")).now.run
    lengths = np.linalg.norm(np.diff(run.track.thetas, axis=0), axis=1)
    assert lengths.max() > 20 * lengths[0]


@pytest.mark.parametrize(("name", "minimum"), [("rosenbrock", (1, 1)), ("himmelblau", (-2.805118, 3.131312))])
def test_the_classic_landscapes_end_at_their_published_minima(name, minimum):
    run = finished_example(name).now.run
    assert run.theta(run.end) == approx(minimum, abs=1e-4)


@pytest.mark.parametrize("name", ["portland-ft2", "four-houses"])
def test_sizes_in_square_feet_crawl(name):
    assert finished(example(name)).now.status is Status.CRAWLING


def test_an_unknown_example_is_refused_with_the_known_ones():
    with pytest.raises(Refusal, match="portland"):
        example("boston")
