from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from core.document import edits, table_edits
from core.document.examples import example
from core.document.frame import Frame, finished
from core.document.history import History
from core.explain.status import report
from core.model.problem import Scale
from core.text.messages import Refusal
from tests.core.oracles import HOUSE, dataset, regression

PORTLAND = replace(example("portland"), step=12)


def test_a_new_start_goes_back_to_step_0_and_a_new_alpha_keeps_its_place():
    assert (edits.with_start(PORTLAND, (1, 2)).step, edits.with_suggested_alpha(PORTLAND).step) == (0, 12)


@pytest.mark.parametrize("scale", Scale)
def test_scaling_keeps_the_hypothesis_of_the_start_and_of_each_pin(scale):
    frame = Frame(edits.with_model(edits.with_pin(PORTLAND, np.array([50.0, 60])), scale=scale))
    assert frame.objective.in_data_units(frame.runs[0].start) == approx((300, -150))
    assert frame.objective.cost(frame.pins) == approx([18287.919155])


def test_another_model_keeps_the_terms_that_both_have():
    assert edits.with_model(PORTLAND, intercept=False, degree=2).run.start == (-150, 0)


def test_an_opened_table_converges_and_can_be_run_as_in_the_course():
    opened = edits.opened(dataset(*HOUSE))
    assert 10 < finished(opened).end < 2000
    course = edits.as_in_the_course(opened.with_run(alpha=1e-7, steps=1000))
    assert Frame(course).runs[0].theta(Frame(course).end) == approx((3.908026e-5, 0.200370350))


def test_a_typed_landscape_starts_where_j_is_defined():
    typed = edits.typed_landscape("t1^2 + t0 - log(t0)")
    run = finished(typed).now.run
    assert run.theta(run.end) == approx((1, 0), abs=1e-4)
    with pytest.raises(Refusal, match="undefined"):
        edits.with_start(typed, (-1, 0))


def test_points_can_be_added_moved_and_deleted_from_an_empty_plot():
    document = table_edits.empty("mine")
    assert "no data" in str(report(Frame(document)).sentence)
    for row, x, y in [(0, 1, 3), (1, 5, 5), (2, 9, 9), (1, 2, 5)]:
        document = table_edits.with_point(document, row, x, y)
    assert Frame(table_edits.without_rows(document, [2])).bowl.optimum == approx((1, 2))


def test_undo_and_redo_retrace_the_edits_and_a_new_edit_drops_the_future():
    history, first, second = History(), PORTLAND, PORTLAND.with_run(alpha=0.2)
    history.record(first)
    assert history.undo(second) is first
    assert history.redo(first) is second
    history.undo(second)
    history.record(first)
    assert (history.past, history.future) == ([first], [])


@pytest.mark.parametrize("degree", [1, 3])
def test_a_point_dragged_among_many_gives_the_fit_of_the_table_as_it_stands(degree):
    x, y = np.random.default_rng(3).normal(size=(2, 5000))
    document = edits.with_degree(edits.fresh(regression(x, y)), degree)
    points = dict(enumerate(zip(x, y, strict=True)))
    moves = [(7, 1, 90), (7, 40, -1e9), (7, 0.5, 2), (0, -3, 70), (7, 1, 1), (5000, 2, 50), (5000, -1, 80)]
    for row, *point in moves:
        document = table_edits.with_point(document, row, *point)
        points[row] = point
        x, y = np.transpose([*points.values()])
        fit = Frame(document).fit
        assert np.array_equal([column.values for column in document.problem.dataset.table.columns], [x, y])
        assert fit.optimum == pytest.approx(np.polyfit(x, y, degree)[::-1], rel=1e-8)
        assert [*fit.split.low, *fit.split.high] == [x.min(), y.min(), x.max(), y.max()]
