"""Each learner here is a plain loop, with or without one slip."""

from dataclasses import replace
from decimal import ROUND_DOWN, ROUND_HALF_EVEN, Context, Decimal

import numpy as np
import pytest
from pytest import approx

from core.document.examples import example
from core.homework.check import judge
from core.homework.findings import Grade
from core.model.problem import Convention, Regression, Scale
from core.text.messages import Refusal
from tests.core.oracles import (
    DESCENTS,
    HOUSE,
    LINE,
    PARABOLA,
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
    assert judgement.paths[0].shape[1] == 2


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


def test_rounding_may_leave_any_parameter_on_the_other_side_of_rmsprops_bounce():
    for seed in range(10, 40):
        x, _ = random_data(np.random.default_rng(seed))
        task = document(regression(x, 3 * x[:, 0], scale=Scale.RANGE), 0.1, method="rmsprop")
        theta = descend(design(x, scale="range"), 3 * x[:, 0], task.run, 400)[-1]
        assert judge(task, 400, typed(*theta, digits=17)).correct, seed


@pytest.mark.parametrize(
    ("answer", "grade"),
    [
        ("0.910, 2.039", Grade.RIGHT),
        ("0.910, 2.038", Grade.RIGHT),
        ("[0.91 2.04]", Grade.RIGHT),
        ("0.911, 2.039", Grade.WRONG),
        ("0.909, 2.039", Grade.WRONG),
        ("0.9100, 2.039", Grade.WRONG),
        ("0.9, 2.0", Grade.TOO_FEW_DIGITS),
        ("[1. 2.]", Grade.TOO_FEW_DIGITS),
        ("[0. 0.]", Grade.WRONG),
        ("1, 3", Grade.WRONG),
    ],
)
def test_an_answer_is_the_true_one_rounded_or_cut_to_three_digits_or_more(answer, grade):
    judgement = judge(document(regression(*LINE), 0.1), 10, answer)  # (0.910486, 2.038628)
    assert (judgement.grade, judgement.correct) == (grade, grade is Grade.RIGHT)
    assert ("too few digits" in told(judgement)) is (grade is Grade.TOO_FEW_DIGITS)


@pytest.mark.parametrize("seed", range(30))
def test_only_a_rounded_or_a_cut_number_passes(seed):
    random = np.random.default_rng(seed)
    x, y = random_data(random, features=1)
    y = y * 10.0 ** random.integers(-8, 8)
    task, digits = document(regression(x, y), 0.05), int(random.integers(3, 8))
    first, second = descend(design(x), y, task.run, 7)[-1]
    rounded, cut = (
        Context(digits, rounding=way).create_decimal(first) for way in (ROUND_HALF_EVEN, ROUND_DOWN)
    )
    for units in range(-2, 4):
        number = cut + units * Decimal(1).scaleb(cut.adjusted() + 1 - digits).copy_sign(cut)
        assert judge(task, 7, f"{number:e}, {second:.12e}").correct is (number in (rounded, cut))


@pytest.mark.parametrize(
    ("data", "alpha", "steps", "answer", "correct"),
    [
        (LINE, 0.1, 1500, "[1. 2.]", True),
        (LINE, 0.1, 1500, "[0 1]", False),
        (LINE, 0.01, 1, "[0. 0.]", False),
        (LINE, 1e-7, 2, "0.0000, 0.0000", False),
        (([1, 2, 3], [1, 2, 3]), 0.1, 800, "0.0000, 1.0000", True),
        (([1, 2, 3], [1, 2, 3]), 0.1, 800, "0.0000000, 1.0000", False),
        (([1, 2, 3], [1, 2, 3]), 0.1, 150, "0, 0.975", False),
        (([1, 2, 3], [1013.2, 1013.3, 1013.4]), 0.1, 4000, "[1013.1 0.]", False),
        (([1, 2, 3], [1013.2, 1013.3, 1013.4]), 0.1, 4000, "[1013.1 0.1]", True),
    ],
)
def test_a_zero_stands_only_for_a_term_that_h_would_not_miss(data, alpha, steps, answer, correct):
    assert judge(document(regression(*data), alpha), steps, answer).correct is correct


@pytest.mark.parametrize(("alpha", "steps"), [(1.2, 1500), (1.2, 10**6), (2.5, 100)])
def test_a_theta_that_rounding_decides_is_refused(alpha, steps):
    task = document(regression(*PARABOLA), alpha)
    with pytest.raises(Refusal, match=r"rounding errors alone.*earlier step"):
        judge(task, steps, "[2. 0.]")
    assert judge(task, 3, typed(*descend(design(PARABOLA[0]), PARABOLA[1], task.run, 3)[-1])).correct


def test_a_theta_that_truly_diverges_is_checked():
    task = document(regression(*LINE), 0.5)
    theta = descend(design(LINE[0]), LINE[1], task.run, 200)[-1]
    assert judge(task, 200, typed(*theta)).correct
    assert not judge(task, 200, typed(*1.001 * theta)).correct


def test_w_before_b_is_a_sequential_update():
    w = 0.1 * 34 / 3
    judgement = judge(document(regression(*LINE), 0.1), 1, typed(0.1 * (5 - 2 * w), w))
    assert names(judgement.mistakes) == ["sequential-update"] and "θ₁ was changed before" in told(judgement)


def test_the_first_cost_raises_no_doubt_about_the_updates():
    task = document(regression(*LINE), 0.1, (1, 1))
    assert told(judge(task, 0, "", "np.float64(2.3333)")) == "Right, to the digits given."


def test_a_plain_sum_is_right_once_that_cost_is_chosen():
    assert judge(document(regression(*LINE, convention=Convention.SUM), 0.1), 0, "", "83.0").correct
    judgement = judge(document(regression(*LINE), 0.1), 0, "", "83.0")
    assert names(judgement.mistakes) == ["missing-half-and-mean"] and "choose that cost" in told(judgement)


def test_scaling_that_was_not_asked_for_is_named_and_is_not_right():
    for theta in (loop(), np.linalg.lstsq(design(X), MATRIX @ loop())[0]):
        judgement = judge(RAW, 12, typed(*theta))
        assert (judgement.grade, names(judgement.mistakes)) == (Grade.OTHER_SETTINGS, ["other-scaling"])
        assert judgement.paths[0][-1] @ design(X).T == approx(MATRIX @ loop())


def test_after_convergence_it_does_not_vouch_but_asks_for_step_two():
    task = document(regression(*LINE), 0.1)
    late = judge(task, 5000, "1.0000, 2.0000")
    assert late.correct
    assert {"sequential-update", "missing-half", "one-step-short"} <= set(names(late.also_fits))
    assert "after step 2" in told(late)
    assert told(judge(task, 2, "0.723333, 1.637778")) == "Right, to the digits given."


def test_a_missing_half_is_right_for_a_course_that_defines_j_so():
    assert "right for a course that defines J with 1/m" in told(
        judge(document(regression(*LINE), 0.15), 1, "1.50, 3.40")
    )


def test_all_the_mistakes_that_fit_are_listed():
    judgement = judge(document(example("two-points").problem, 0.1), 1, "80.00, 130.00")
    assert names(judgement.mistakes) == ["missing-half", "missing-mean", "broadcast"]


def test_an_unknown_mistake_gets_the_first_steps_to_compare():
    judgement = judge(RAW, 12, "17.25, -4.5")
    assert (judgement.correct, judgement.mistakes) == (False, ())
    assert np.array([step.theta for step in judgement.first_steps]) == approx(
        descend(design(X), Y, RAW.run, 3)
    )


def test_a_mistakes_path_comes_in_the_units_of_the_descent():
    theirs = descend(design(X, scale="standard-sample"), Y, TASK.run, 12)
    judgement = judge(TASK, 12, typed(*theirs[-1]))
    assert judgement.paths[0] @ MATRIX.T == approx(theirs @ design(X, scale="standard-sample").T)
    assert len(judge(TASK, 10**9, "0.00, 0.00").paths[0]) < 300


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


def test_nan_where_right_code_converges_gets_its_likely_causes():
    x, y = [*HOUSE[0], 3000], [*HOUSE[1], np.nan]
    judgement = judge(document(regression(x, y, scale=Scale.STANDARD), 0.1), 1000, "nan, -inf")
    assert names(judgement.mistakes) == ["no-scaling", "missing-values", "squared-error"]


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


def test_rounding_in_the_mean_of_x_is_allowed_for():
    x, y = np.array([2000.82, 2000.96, 2000.02]), np.array([103111.082, 103111.207, 103110.368])
    task = document(regression(x, y, scale=Scale.STANDARD), 1)
    slope = (x - x.mean()) / x.std() @ y / 3
    assert judge(task, 1, typed(y.mean(), slope, digits=9)).correct
    assert not judge(task, 1, typed(y.mean(), slope + 1e-6, digits=9)).correct


@pytest.mark.parametrize("answer", ["theta =\n\n   0.5000\n   1.1333\n", "θ = (0.5000, 1.1333)"])
def test_the_name_that_octave_prints_is_passed_over(answer):
    assert judge(document(regression(*LINE), 0.1), 1, answer, "J = 2.7443").grade is Grade.RIGHT


def slipped(slopes, steps=5, alpha=0.03):
    theta, matrix = np.zeros(2), design(X)
    for _ in range(steps):
        theta = theta - alpha * np.array(slopes(matrix @ theta - Y, matrix))
    return theta


def row_by_row(passes=5):
    return descend(design(X), Y, replace(RAW.run, method="stochastic"), 9 * passes)[-1]


@pytest.mark.parametrize(
    ("theta", "name"),
    [
        (slipped(lambda errors, X: [errors.mean()] * 2), "missing-x"),
        (
            slipped(lambda errors, X: [errors.mean(), (((errors + Y)[:, None] - Y) * X[:, 1]).mean()]),
            "broadcast",
        ),
        (5 * slipped(lambda errors, X: errors @ X / 9, steps=1), "stale-prediction"),
        (slipped(lambda errors, X: errors[-1] * X[-1] / 9), "last-row-only"),
        (slipped(lambda errors, X: errors[1:] @ X[1:] / 9), "skipped-row"),
        (slipped(lambda errors, X: errors**2 @ X / 9), "squared-error"),
        (slipped(lambda errors, X: errors @ X / 81), "wrong-divisor"),
        (row_by_row(), "per-row-updates"),
        (slipped(lambda errors, X: -2 * errors @ X / 9), "ascent"),
        (slipped(lambda errors, X: [errors.sum()] * 2), "missing-x"),
    ],
)
def test_a_bug_in_the_formulas_is_named_from_the_final_theta_under_any_cost(theta, name):
    assert names(judge(RAW, 5, typed(*theta)).mistakes) == [name]


@pytest.mark.parametrize(
    ("theta", "says"),
    [
        (loop(design(X), steps=2000, alpha=0.0003), "right θ for step 2,000, not for step 12"),
        (np.linalg.lstsq(design(X), Y)[0], "This is the best θ"),
        ((loop(design(X), alpha=0.0003)[0], 77.7), "Right to the digits given: θ₀. Wrong: θ₁."),
        ((0, 0), "θ never moved"),
    ],
)
def test_with_no_mistake_to_name_it_says_what_it_can(theta, says):
    assert says in told(judge(RAW.with_run(alpha=0.0003), 12, typed(*theta, digits=5)))
