import numpy as np
import pytest

from core.descent.runs import Status
from core.document.comparisons import (
    COMPARISONS,
    at_its_best,
    keep_run,
    only_active,
    with_normal_equation,
    without_run,
)
from core.document.examples import example
from core.document.frame import finished
from core.explain.status import report
from core.text.messages import Refusal
from tests.core.oracles import at


def test_the_three_rates_are_too_small_right_and_too_large():
    small, right, large = (
        run.ending for run in finished(COMPARISONS["rates"].apply(example("portland"))).runs
    )
    assert small.step > 20 * right.step
    assert (right.status, large.status) == (Status.CONVERGED, Status.DIVERGED)


def test_counted_by_rows_stochastic_descent_is_close_before_batch_has_stepped():
    batch, _, stochastic = at(COMPARISONS["batches"].apply(example("many-points")), 50_000).moments
    assert batch.step == 0
    lowest = batch.run.objective.lowest_cost
    assert stochastic.cost - lowest < 0.05 * (batch.cost - lowest)


def test_the_stochastic_path_wanders_where_the_batch_path_does_not():
    batch, _, stochastic = finished(COMPARISONS["batches"].apply(example("portland"))).runs
    walked = []
    for run in (batch, stochastic):
        path = np.array([run.theta(step) for step in range(300)])
        walked.append(np.hypot(*np.diff(path, axis=0).T).sum() / np.hypot(*(path[-1] - path[0])))
    assert walked[0] < 1.5 and walked[1] > 5


def test_the_three_rates_stand_apart_until_one_run_is_left():
    apart = COMPARISONS["rates"].apply(example("portland"))
    assert "apart" in apart.display.panels and "contour" not in apart.display.panels
    for after in (only_active(apart), COMPARISONS["orders"].apply(apart)):
        assert "apart" not in after.display.panels and "contour" in after.display.panels


def test_scaling_turns_a_hundred_million_steps_into_a_few():
    raw, scaled = (finished(at_its_best(example("portland-ft2"), scaled)).end for scaled in (False, True))
    assert raw > 10**8
    assert scaled < 10


def test_the_normal_equation_tells_how_far_descent_still_is():
    frame = finished(with_normal_equation(example("two-points")))
    assert "run A is still 224 away in θ and 85,000 higher in J" in str(report(frame).sentence)


def test_up_to_eight_runs_are_kept_and_removing_one_keeps_the_active_run():
    document = example("portland")
    for number in range(7):
        document = keep_run(document).with_run(alpha=0.01 * (number + 1))
    fewer = without_run(document, 2)
    assert (fewer.run, fewer.runs) == (document.run, document.runs[:2] + document.runs[3:])
    with pytest.raises(Refusal, match="8 runs"):
        keep_run(document)
