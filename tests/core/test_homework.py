"""Each learner here is a plain loop, with or without one slip."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from core.examples import example
from core.homework import judge
from core.problem import Convention, Regression, Scale
from core.words import Refusal
from tests.core.oracles import (
    DESCENTS,
    HOUSE,
    LINE,
    cost,
    dataset,
    descend,
    design,
    document,
    random_data,
    regression,
)

X, Y = random_data(np.random.default_rng(3), 9, 1)
MATRIX = design(X, scale="standard")
TASK = document(regression(X, Y, scale=Scale.STANDARD), 0.03)
RAW = document(regression(X, Y), 0.03)


def typed(*values, digits=8):
    return ", ".join(f"{value:.{digits - 1}e}" for value in values)


def names(mistakes):
    return [mistake.name for mistake in mistakes]


def told(judgement):
    return " ".join(map(str, judgement.sentences))


def loop(matrix=MATRIX, y=Y, steps=12, convention="half-mean", **settings):
    return descend(matrix, y, replace(TASK.run, **settings), steps, convention)[-1]


def uphill():
    theta = np.zeros(2)
    for _ in range(12):
        theta += 0.03 * (MATRIX @ theta - Y) @ MATRIX / 9
    return theta


@pytest.mark.parametrize(
    ("task", "theta", "name"),
    [
        (RAW, loop(design(X), method="sequential"), "sequential-update"),
        (TASK, loop(convention="mean"), "missing-half"),
        (TASK, loop(convention="half-sum"), "missing-mean"),
        (TASK, loop(convention="half-sum", alpha=0.06), "missing-half-and-mean"),
        (document(replace(TASK.problem, convention=Convention.MEAN), 0.03), loop(), "other-cost"),
        (TASK, loop(steps=11), "one-step-short"),
        (TASK, loop(steps=13), "one-step-over"),
        (TASK, uphill(), "ascent"),
        (TASK, loop(design(X, scale="standard-sample")), "other-sigma"),
        (TASK, np.linalg.lstsq(design(X), MATRIX @ loop())[0], "wrong-units"),
        (TASK, loop(design(X)), "no-scaling"),
        (TASK, loop(design(Y, scale="standard"), X[:, 0]), "swapped-columns"),
        (TASK, loop()[::-1], "intercept-last"),
        (TASK, loop(MATRIX[:, 1:], start=(0.0,)), "no-intercept"),
        (RAW, loop(X, start=(0.0,)), "no-intercept"),
        (RAW, (0, *loop(X, start=(0.0,))), "no-intercept"),
    ],
)
def test_each_mistake_is_named_and_explained(task, theta, name):
    judgement = judge(task, 12, typed(*theta))
    assert (judgement.correct, names(judgement.mistakes), judgement.also_fits) == (False, [name], ())
    assert judgement.mistakes[0].explanation in judgement.sentences
    assert judgement.mistakes[0].path.shape[1] == 2


@pytest.mark.parametrize("method", DESCENTS)
@pytest.mark.parametrize("seed", range(4))
def test_a_right_answer_is_never_accused(method, seed):
    x, y = random_data(np.random.default_rng(seed))
    scale, steps = list(Scale)[seed], (1, 30, 400, 400)[seed]
    y = [y, y - y.mean(), y, 3 * x[:, 0]][seed]  # a θⱼ or J of zero prints as rounding noise
    task, matrix = document(regression(x, y, scale=scale), 0.1, method=method), design(x, scale=scale.value)
    theta = descend(matrix, y, task.run, steps)[-1]
    for digits in (3, 17):
        judgement = judge(
            task, steps, typed(*theta, digits=digits), typed(cost(matrix, y, theta), digits=digits)
        )
        assert (judgement.correct, judgement.mistakes) == (True, ())


@pytest.mark.parametrize(
    ("answer", "correct"),
    [
        ("0.910, 2.039", True),
        ("0.911, 2.038", True),
        ("0.912, 2.039", False),
        ("0.9100, 2.039", False),
        ("[0.91 2.04]", True),
    ],
)
def test_an_answer_is_right_within_one_unit_of_its_last_digit(answer, correct):
    assert judge(document(regression(*LINE), 0.1), 10, answer).correct is correct


def test_after_convergence_it_does_not_vouch_but_asks_for_step_one():
    task = document(regression(*LINE), 0.1)
    late = judge(task, 5000, "1.0000, 2.0000")
    assert late.correct
    assert {"sequential-update", "missing-half", "one-step-short"} <= set(names(late.also_fits))
    assert "after step 1" in told(late)
    assert told(judge(task, 1, "0.500000, 1.133333")) == "Right, to the digits given."


def test_a_missing_half_is_right_for_a_course_that_defines_j_so():
    assert "right for a course that defines J with 1/m" in told(
        judge(document(regression(*LINE), 0.15), 1, "1.50, 3.40")
    )


def test_all_the_mistakes_that_fit_are_listed():
    judgement = judge(document(example("two-points").problem, 0.1), 1, "80.00, 130.00")
    assert names(judgement.mistakes) == ["missing-half", "missing-mean"]


def test_an_unknown_mistake_gets_the_first_steps_to_compare():
    judgement = judge(RAW, 12, "17.25, -4.5")
    assert (judgement.correct, judgement.mistakes) == (False, ())
    assert np.array([step.theta for step in judgement.first_steps]) == approx(
        descend(design(X), Y, RAW.run, 3)
    )


def test_both_paths_come_in_the_units_of_the_descent():
    theirs = descend(design(X, scale="standard-sample"), Y, TASK.run, 12)
    judgement = judge(TASK, 12, typed(*theirs[-1]))
    assert judgement.path == approx(descend(MATRIX, Y, TASK.run, 12))
    assert judgement.mistakes[0].path @ MATRIX.T == approx(theirs @ design(X, scale="standard-sample").T)
    assert len(judge(TASK, 10**9, "1.234, 5.678").path) < 300


def test_the_answer_can_be_in_the_units_of_the_data():
    assert judge(TASK, 12, typed(*np.linalg.lstsq(design(X), MATRIX @ loop())[0]), scaled_units=False).correct
    assert names(judge(TASK, 12, typed(*loop()), scaled_units=False).mistakes) == ["wrong-units"]


@pytest.mark.parametrize(
    ("theta", "j", "found", "says"),
    [
        ((), cost(MATRIX, Y, loop()), [], "Right"),
        ((), cost(MATRIX, Y, loop(convention="mean"), "mean"), ["missing-half"], "right for a course"),
        (loop(), 2 * cost(MATRIX, Y, loop()), ["missing-half"], "θ is right, but J has 1/m"),
        (loop(), cost(MATRIX, Y, loop(steps=11)), ["one-step-short"], "before the last update"),
        (
            loop(convention="mean"),
            cost(MATRIX, Y, loop(convention="mean")),
            ["missing-half"],
            "the slopes are",
        ),
        (loop(), 123.456, [], "θ is right to the digits given, but"),
    ],
)
def test_j_is_checked_alone_or_beside_theta(theta, j, found, says):
    judgement = judge(TASK, 12, typed(*theta), typed(j))
    assert (judgement.correct, names(judgement.mistakes)) == (says == "Right", found)
    assert says in told(judgement)


def test_nan_is_right_where_right_code_overflows():
    judgement = judge(document(regression(*HOUSE), 0.01), 1000, "[nan nan]", "inf")
    assert judgement.correct
    assert "says nothing about the rest" in told(judgement)
    assert "below 5.92592e-7" in told(judgement)
    assert np.isfinite(judgement.path).all()


def test_nan_where_right_code_converges_gets_its_likely_causes():
    x, y = [*HOUSE[0], 3000], [*HOUSE[1], np.nan]
    judgement = judge(document(regression(x, y, scale=Scale.STANDARD), 0.1), 1000, "nan, -inf")
    assert names(judgement.mistakes) == ["no-scaling", "missing-values"]


@pytest.mark.parametrize(
    ("task", "answer", "says"),
    [
        (RAW, "", "Give the θ or the J"),
        (RAW, "1, 2, 3", "2 parameters"),
        (RAW, "17.25", "2 parameters"),
        (RAW, "1, two", "not a number"),
        (example("hills"), "1, 2", "needs data"),
        (RAW.with_run(method="stochastic", shuffled=True), "17.25, 1", "at random"),
        (document(Regression(dataset(X, Y, test_fraction=0.3)), 0.1), "17.25, 1", "at random"),
        (document(regression([2, 2], [1, 3]), 1, method="normal"), "2.000, 0.000", "equally good"),
    ],
)
def test_what_cannot_be_judged_is_refused(task, answer, says):
    with pytest.raises(Refusal, match=says):
        judge(task, 12, answer)
