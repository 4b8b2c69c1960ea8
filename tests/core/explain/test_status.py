"""Each sentence is said when it should be, is true then, and its fix works."""

import numpy as np
import pytest

from core.document import edits
from core.document.examples import example
from core.document.frame import Frame, finished
from core.explain.remarks import rows_left_out
from core.explain.status import report, steps_needed
from core.model.objective import objective_of
from core.model.problem import Landscape, Scale
from tests.core.oracles import HOUSE, LINE, PARABOLA, SCATTER, at, document, regression

ON_LINE, ON_HOUSE, THREE = regression(*LINE), regression(*HOUSE), example("three-points").problem
END = None


def on_curve(expression, alpha, start, **settings):
    return document(Landscape(expression, (1,)), alpha, (start,), **settings)


def reported(some_document, step):
    return report(at(some_document, finished(some_document).end if step is END else step))


@pytest.mark.parametrize(
    ("some_document", "step", "says"),
    [
        (document(ON_LINE, 0.1), 0, "Ready."),
        (document(ON_LINE, 0.1), 1, "steps shrink"),
        (document(regression(*PARABOLA), 1.2), 0, "what grows is rounding error"),
        (document(regression(*SCATTER), 0.003, method="stochastic"), END, "Hovering close"),
        (document(regression(*SCATTER), 0.1, method="stochastic"), END, "Hovering: each"),
        (on_curve("cos(t1)", 0.5, 0.1), 1, "steps grow"),
        (document(ON_LINE, 0.3), 1, "Zigzagging"),
        (document(ON_LINE, 0.1), END, "Converged: h"),
        (document(ON_LINE, 0.1, steps=5), 5, "Stopped at step 5"),
        (document(ON_LINE, 0.1).with_display(hide_answers=True), 0, "hidden"),
        (document(ON_LINE, 0.4), 0, "Diverging: α is above the limit of 0.361"),
        (document(ON_LINE, 0.3606), END, "Diverged: α is above the limit of 0.36059,"),
        (document(ON_LINE, 0.1, method="stochastic"), 1, "only the rows"),
        (document(ON_LINE, 1, method="normal"), 0, "θ = (1, 2)"),
        (document(regression([2, 2, 2], [1, 2, 3]), 0.1), END, "c0 is the same in every row"),
        (
            document(regression([[1, 2, 5], [2, 4, 1], [3, 6, 2], [5, 10, 7]], [1, 2, 4, 3]), 0.01),
            END,
            "(c0, c1)",
        ),
        (example("three-houses"), END, "more parameters (5) than rows (3)"),
        (on_curve("t1^2", 0.1, 1), END, "local minimum"),
        (on_curve("-t1^2", 0.1, 0), 0, "peak"),
        (on_curve("-t1^2", 0.1, 1), END, "downhill"),
        (on_curve("sqrt(t1)", 0.2, 1), END, "undefined where it would go next"),
        (on_curve("sqrt(t1)", 0.2, -1), 0, "undefined at the start"),
    ],
)
def test_the_sentence_fits_the_run(some_document, step, says):
    assert says in str(reported(some_document, step).sentence)


@pytest.mark.parametrize(
    ("some_document", "step", "says"),
    [
        (document(ON_HOUSE, 0.01, steps=10), 0, "above the limit"),
        (document(ON_HOUSE, 1e-7), 1000, "narrow valley, and there are about 990,000,000 steps"),
        (document(ON_LINE, 1e-6), 0, "α is very small"),
        (document(THREE, 3 / 7 * (1 - 1e-6)), 0, "near its limit"),
        (document(THREE, 3 / 7), 3, "Bouncing"),
        (document(ON_LINE, 1, method="stochastic"), 0, "α is too large"),
        (on_curve("t1^2", 1.5, 1), 0, "α is too large"),
    ],
)
def test_the_fix_leads_to_a_run_that_arrives(some_document, step, says):
    found = reported(some_document, step)
    assert says in str(found.sentence)
    assert finished(found.fix.edit(some_document)).now.run.ending.status.arrived


def test_a_short_last_batch_that_holds_the_run_off_is_named_and_mended():
    x = np.arange(9.0) - 4
    held_off = edits.tuned(document(regression(x, x + 9 * (x == 4)), 1, method="minibatch"))
    found = reported(held_off, END)
    assert "short last batch" in str(found.sentence) and "whatever α is" in str(found.sentence)
    assert "close to the best fit" in str(reported(found.fix.edit(held_off), END).sentence)


def test_where_no_alpha_brings_rmsprop_close_in_time_it_says_so_and_offers_another_method():
    far = edits.tuned(document(regression([1, 2, 3], [101325, 101327, 101329]), 1, method="rmsprop"))
    found = reported(far, END)
    assert "million steps" in str(found.sentence)
    assert finished(found.fix.edit(far)).now.run.ending.status.arrived


def test_hovering_offers_a_decaying_alpha():
    hovering = document(regression(*SCATTER), 0.1, method="stochastic")
    assert reported(hovering, END).fix.edit(hovering).run.decay > 0


@pytest.mark.parametrize("method", ["batch", "sequential", "momentum", "nesterov", "adam", "rmsprop"])
@pytest.mark.parametrize("problem", [regression(*SCATTER, scale=Scale.RANGE), example("waves").problem])
def test_what_is_said_of_a_step_is_what_the_step_does(method, problem):
    some_document = document(problem, 0.5, (2.2, 0.6), method=method)
    run, cost = Frame(some_document).runs[0], objective_of(problem).cost
    said = set()
    for step in range(25):
        sentence = str(reported(some_document, step).sentence)
        here, following, after = (run.theta(step + ahead) for ahead in range(3))
        first, second = np.linalg.norm(following - here), np.linalg.norm(after - following)
        claims = {
            "Descending": cost(following) <= cost(here),
            "uphill": cost(following) > cost(here),
            "overshoots the lowest": cost(following) > cost(here + 0.9999 * (following - here)),
            "shrink": second < first,
            "grow although": second > first,
        }
        assert all(true for words, true in claims.items() if words in sentence), sentence
        said |= {words for words in claims if words in sentence}
    assert said, "no sentence has the words that are checked"


def test_the_steps_needed_are_those_of_the_chosen_method():
    said = [str(steps_needed(finished(document(THREE, alpha)))) for alpha in (0.1, 3 / 14, 0.5)]
    assert said == [
        "About 15 steps from this start",
        "One step from this start",
        "Does not arrive from this start",
    ]


def test_rows_left_out_are_counted_and_named():
    bowl = objective_of(regression([1, np.nan, 3, 4], [1, 2, 3, np.nan]))
    assert str(rows_left_out(bowl)) == "2 rows have a missing value and are left out: 2, 4."
