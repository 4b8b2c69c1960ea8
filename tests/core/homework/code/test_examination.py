import numpy as np
import pytest
from pytest import approx

from core.homework.findings import Grade
from core.homework.names import Role
from core.model.problem import Convention, Scale
from core.text.messages import Refusal
from tests.core.homework.code.conftest import X, Y
from tests.core.homework.code.programs import (
    COLUMNS,
    GLOBALS,
    IN_A_DICT,
    MANY_W,
    MATRIX,
    ONE_UPDATE,
    OWN_START,
    POINTS,
    TWO_THETAS,
    VECTORS,
    W_AND_B,
    planted,
)
from tests.core.oracles import HOUSE, cost, descend, design, document, random_data, regression

COST, GRADIENT, LOOP = Role.COST, Role.GRADIENT, Role.LOOP
TASK = document(regression(X, Y), 0.01)
UPDATE = "        theta = theta - alpha * compute_gradient(X, y, theta)\n"
SINGLE = planted(
    VECTORS,
    "    history = []\n",
    "    history = []\n    X, y, theta = (a.astype(np.float32) for a in (X, y, theta))\n",
)


def told(review):
    found = review.findings.values()
    return " ".join(
        map(str, [*(each for part in found for each in (*part.sentences, *part.hints)), *review.notes])
    )


def at_fault(review):
    return [part for part, found in review.findings.items() if not (found.correct or found.inherited)]


@pytest.mark.parametrize(
    "text", [VECTORS, W_AND_B, MANY_W, COLUMNS, MATRIX, TWO_THETAS, OWN_START, GLOBALS, ONE_UPDATE, SINGLE]
)
def test_right_code_is_right_in_every_shape_and_its_steps_are_drawn(reviewed, text):
    review = reviewed(text)
    assert review.overall.grade is Grade.RIGHT and not review.overall.mistakes
    assert review.overlay.run.track.thetas == approx(descend(design(X), Y, TASK.run, 40), rel=1e-5)


# A program, a bug planted in it, its name, where it lies, the first wrong update and its wrong parameters.
BUGS = [
    (W_AND_B, ("    return dj_dw / m", "        return dj_dw / m"), "first-row-only", [GRADIENT], 1, (0, 1)),
    (
        OWN_START,
        ("(X @ theta - y) @ X / m", "np.sum((X @ theta - y) * X.T) / m"),
        "missing-axis",
        [LOOP],
        1,
        (0, 1),
    ),
    (
        VECTORS,
        ("X.T @ (X @ theta - y) / m", "np.full(2, (X @ theta - y).mean())"),
        "missing-x",
        [GRADIENT],
        1,
        (1,),
    ),
    (VECTORS, ("X.T @ (X @ theta - y) / m", "X.T @ (y - X @ theta) / m"), "ascent", [GRADIENT], 1, (0, 1)),
    (VECTORS, ("- alpha *", "+ alpha *"), "ascent", [LOOP], 1, (0, 1)),
    (VECTORS, ("y) / m", "y) ** 2 / m"), "squared-error", [GRADIENT], 1, (0, 1)),
    (VECTORS, ("y) / m", "y) / (2 * m)"), "wrong-divisor", [GRADIENT], 1, (0, 1)),
    (VECTORS, ("y) / m", "y) / len(theta)"), "wrong-divisor", [GRADIENT], 1, (0, 1)),
    (VECTORS, ("- alpha *", "- alpha / len(y) *"), "wrong-divisor", [LOOP], 1, (0, 1)),
    (VECTORS, ("y) / m", "y)"), "missing-mean", [GRADIENT], 1, (0, 1)),
    (VECTORS, ("/ (2 * m)", "/ 2 * m"), "wrong-divisor", [COST], None, ()),
    (VECTORS, ("/ (2 * m)", "/ m"), "missing-half", [COST], None, ()),
    (
        VECTORS,
        ("np.sum((X @ theta - y) ** 2)", "np.sum(X @ theta - y) ** 2"),
        "squared-sum",
        [COST],
        None,
        (),
    ),
    (VECTORS, ("- y) ** 2)", "- y))"), "missing-square", [COST], None, ()),
    (VECTORS, ("range(num_iters)", "range(1, num_iters)"), "one-step-short", [LOOP], 40, (0, 1)),
    (VECTORS, ("    return theta, h", "        return theta, h"), "early-return", [LOOP], 2, (0, 1)),
    (VECTORS, ("        theta = theta -", "        better = theta -"), "never-updated", [LOOP], 1, (0, 1)),
    (
        VECTORS,
        (
            "    history = []\n",
            "    history, slope = [], compute_gradient(X, y, theta)\n",
            UPDATE,
            "        theta = theta - alpha * slope\n",
        ),
        "stale-prediction",
        [LOOP],
        2,
        (0, 1),
    ),
    (W_AND_B, ("dj_dw += ", "dj_dw = "), "last-row-only", [GRADIENT], 1, (1,)),
    (W_AND_B, ("range(0, m)", "range(1, m)"), "skipped-row", [GRADIENT], 1, (0, 1)),
    (W_AND_B, ("total = total + (", "total = ("), "last-row-only", [COST], None, ()),
    (
        W_AND_B,
        ("dj_dw, dj_db = gradient_f", "dj_db, dj_dw = gradient_f"),
        "swapped-slopes",
        [LOOP],
        1,
        (0, 1),
    ),
    (
        W_AND_B,
        ("        w = w - alpha * dj_dw", "        w = w - alpha * gradient_function(x, y, w, b)[0]"),
        "sequential-update",
        [LOOP],
        1,
        (1,),
    ),
    (
        W_AND_B,
        ("function(x, y, w, b)\n        b", "function(x, y, w_in, b_in)\n        b"),
        "stale-prediction",
        [LOOP],
        2,
        (0, 1),
    ),
    (MANY_W, ("err * X[i, j]", "err"), "missing-x", [GRADIENT], 1, (1,)),
    (MANY_W, ("in range(m)", "in range(m - 1)"), "skipped-row", [GRADIENT], 1, (0, 1)),
    (COLUMNS, ("errors * X[:, 1:2]", "errors * X[:, 1]"), None, [LOOP], 1, (1,)),
    (
        COLUMNS,
        ("        errors = X.dot(theta) - y", "        errors = X.dot(theta) - y.ravel()"),
        "broadcast",
        [LOOP],
        1,
        (0, 1),
    ),
    (MATRIX, ("alpha / len(X)", "alpha"), "missing-mean", [LOOP], 1, (0, 1)),
    (MATRIX, ("np.mat(np.zeros(theta.shape))", "np.mat([0, 0])"), "integer-theta", [LOOP], 1, (0, 1)),
    (
        TWO_THETAS,
        ("        sum0 = sum1 = 0\n", "", "    k = 0", "    k = sum0 = sum1 = 0"),
        "accumulated-gradient",
        [LOOP],
        2,
        (0, 1),
    ),
    (TWO_THETAS, ("k < epochs", "k <= epochs"), "one-step-over", [LOOP], 41, (0, 1)),
    (TWO_THETAS, ("- y) * x", "- y) * x * x"), None, [LOOP], 1, (1,)),
    (OWN_START, ("np.zeros(X.shape[1])", "np.array([0, 0])"), "integer-theta", [LOOP], 1, (0, 1)),
    (
        OWN_START,
        (
            "        theta[:] = theta - lr * (X @ theta - y) @ X / m",
            "        for row, t in zip(X, y):\n            theta = theta - lr * (row @ theta - t) * row",
        ),
        "per-row-updates",
        [LOOP],
        1,
        (0, 1),
    ),
    (GLOBALS, ("- y) / m\n", "- y.reshape(-1, 1)).mean(axis=1) / m\n"), "broadcast", [LOOP], 2, (1,)),
    (ONE_UPDATE, ("errors.mean()", "errors.sum()"), "missing-mean", [LOOP], 1, (0,)),
    (
        IN_A_DICT,
        (
            "    for step in range(steps):\n",
            "    for step in range(steps):\n        alpha /= 1 + (step == 30)\n",
        ),
        None,
        [LOOP],
        31,
        (0, 1),
    ),
    (POINTS, ("/ N * x *", "/ N *"), "missing-x", [LOOP], 1, (1,)),
]


@pytest.mark.parametrize(
    ("program", "bug", "name", "parts", "step", "parameters"), BUGS, ids=map(str, range(len(BUGS)))
)
def test_a_planted_bug_is_located_and_named(reviewed, program, bug, name, parts, step, parameters):
    review = reviewed(planted(program, *bug))
    found = review.overall
    assert not found.correct and at_fault(review) == parts
    assert (found.first_wrong_step, found.wrong_parameters) == (step, parameters)
    assert [mistake.name for mistake in found.mistakes] == ([name] if name else [])


def test_the_hint_tells_the_factor_and_keeps_the_right_numbers_back(reviewed):
    review = reviewed(planted(ONE_UPDATE, "errors.mean()", "-3 * errors.mean()"))
    right = f"{0.01 * Y.mean():.6g}"
    assert "It gets θ₁ right. θ₀ moves the wrong way, and 3 times as far" in told(review)
    assert right not in told(review) and right in str(review.overall.numbers[0])


def test_another_factor_is_right_when_cost_and_slopes_agree_on_it(reviewed):
    review = reviewed(POINTS)
    assert review.overall.correct and "Your J has 1/m before the sum" in told(review)
    assert review.task.result.theta == approx(descend(design(X), Y, TASK.run, 40, "mean")[-1])


def test_with_no_cost_function_the_chosen_cost_decides(reviewed):
    doubled = planted(OWN_START, "lr * (X", "2 * lr * (X")
    assert reviewed(doubled).overall.grade is Grade.OTHER_SETTINGS
    assert reviewed(doubled, document(regression(X, Y, convention=Convention.MEAN), 0.01)).overall.correct


def test_two_bugs_are_each_laid_at_their_own_door(reviewed):
    review = reviewed(planted(W_AND_B, "1 / (2 * m)", "1 / m", "error * x[i]", "error"))
    assert [[each.name for each in review.findings[part].mistakes] for part in at_fault(review)] == [
        ["missing-half"],
        ["missing-x"],
    ]


def test_a_gradient_that_leaves_the_division_to_its_loop_is_right(reviewed):
    review = reviewed(planted(VECTORS, "y) / m", "y)", "- alpha *", "- alpha / len(y) *"))
    assert review.overall.correct and "13 times the slopes" in told(review)


@pytest.mark.parametrize("tolerance", ["1e-4", "1e-10"])
@pytest.mark.parametrize("program", [VECTORS, IN_A_DICT])
def test_a_loop_may_stop_once_it_has_converged(reviewed, program, tolerance):
    stops = {
        VECTORS: (
            "    return theta, h",
            f"        if i and history[-2] - history[-1] < {tolerance}: break\n    return theta, h",
        ),
        IN_A_DICT: (
            "        model = {",
            f"        if errors.mean() ** 2 < {tolerance}:\n            break\n        model = {{",
        ),
    }
    review = reviewed(planted(program, *stops[program]), steps=9000)
    assert review.overall.correct and 100 < review.overlay.run.last < 9000 and "It stops" in told(review)


def test_a_loop_that_counts_rows_for_steps_is_not_taken_for_converged(reviewed):
    review = reviewed(planted(VECTORS, "range(num_iters)", "range(len(y))"))
    assert not review.overall.correct and "makes 13 of them, not 40" in told(review)


def test_a_loop_may_choose_its_own_alpha_and_when_to_end(reviewed):
    text = """
def gradient_descent(x, y):
    w, b, alpha = 1.0, 2.0, 0.02
    while True:
        errors = w * x + b - y
        if abs(errors.mean()) < 1e-6:
            return w, b
        w, b = w - alpha * (errors * x).mean(), b - alpha * errors.mean()
"""
    review = reviewed(text)
    assert review.overall.correct and (review.task.settings.alpha, review.task.settings.start) == (
        0.02,
        (2, 1),
    )
    assert review.task.result.theta == approx(np.polyfit(X[:, 0], Y, 1)[::-1], rel=1e-4)


def test_a_bug_that_standardised_data_hides_is_still_found(reviewed):
    sequential = planted(W_AND_B, "w - alpha * dj_dw", "w - alpha * gradient_function(x, y, w, b)[0]")
    review = reviewed(sequential, document(regression(X, Y, scale=Scale.STANDARD), 0.1))
    assert not review.overall.correct and [each.name for each in review.overall.mistakes] == [
        "sequential-update"
    ]
    assert "happen to be right" in told(review) and review.overall.first_wrong_step is None


@pytest.mark.parametrize("text", [VECTORS, MANY_W, MATRIX, OWN_START, SINGLE])
@pytest.mark.parametrize(
    "case", ["four features", "far from zero", "tiny", "constant", "diverging", "crawling"]
)
def test_right_code_is_right_on_awkward_data(reviewed, text, case):
    task = {
        "four features": document(regression(*random_data(np.random.default_rng(1), 20, 4)), 0.01),
        "far from zero": document(regression(X + 1e6, Y + 1e8), 1e-13),
        "tiny": document(regression(X * 1e-6, Y * 1e-9), 0.5),
        "constant": document(regression(X, 0 * Y + 3), 0.01),
        "diverging": document(regression(*HOUSE), 0.01),
        "crawling": document(regression(*HOUSE), 1e-7),
    }[case]
    assert reviewed(text, task, steps=300).overall.correct


def test_the_cost_and_the_gradient_are_sampled_for_drawing(reviewed):
    overlay = reviewed(planted(VECTORS, "/ (2 * m)", "/ (3 * m)", "y) / m", "y) / m * [1, 5]")).overlay
    assert overlay.costs.values == approx([cost(design(X), Y, theta) / 1.5 for theta in overlay.costs.thetas])
    assert overlay.slopes.values == approx([-Y.mean(), -5 * (Y * X[:, 0]).mean()])


def test_shapes_that_would_make_right_code_silently_wrong_get_a_warning(reviewed):
    assert "it runs and is wrong" in told(reviewed(VECTORS))
    assert "it runs and is wrong" not in told(reviewed(MATRIX))


@pytest.mark.parametrize(
    ("bug", "says"),
    [
        (("return np.sum((X", "return ((X"), "J is one number"),
        (("    return theta, history\n", ""), "returns nothing"),
        (("return X.T @ (X @ theta - y) / m", "return 'slopes'"), "not made of numbers"),
    ],
)
def test_a_function_that_returns_the_wrong_kind_of_thing_is_told_so(reviewed, bug, says):
    review = reviewed(planted(VECTORS, *bug))
    assert not review.overall.correct and says in told(review)


def test_an_error_in_one_function_leaves_the_others_judged(reviewed):
    findings = reviewed(planted(VECTORS, "y) / m", "y) / rows")).findings
    assert findings[COST].correct and (findings[GRADIENT].grade, findings[GRADIENT].line) == (Grade.FAILS, 9)
    assert "NameError: name 'rows'" in str(findings[GRADIENT].sentences[0])


def test_prints_come_with_their_line_and_only_from_the_users_data(examined):
    prints = examined(W_AND_B).prints
    assert [line for line, _ in prints] == [35] * 10
    assert (
        prints[0].text
        == f"Iteration    0: Cost {cost(design(X), Y, descend(design(X), Y, TASK.run, 1)[1]):0.2e}"
    )


def test_plotting_and_progress_bars_do_nothing(reviewed):
    plots = "    import matplotlib.pyplot as plt\n"
    plots += "    fig, (top, low) = plt.subplots(2)\n    top.plot(history)\n    return theta, h"
    text = planted(
        VECTORS,
        "import numpy",
        "from tqdm import tqdm\nimport numpy",
        "range(num_iters)",
        "tqdm(range(num_iters))",
        "    return theta, h",
        plots,
    )
    assert reviewed(text).overall.correct


def test_a_library_that_is_not_here_is_named_and_no_verdict_given(reviewed):
    with pytest.raises(Refusal, match="uses fast_algebra, which is not here"):
        reviewed(
            "import fast_algebra\n" + planted(VECTORS, "X.T @ (X @ theta - y)", "fast_algebra.dot(X, y)")
        )


def test_a_loop_that_changes_theta_where_it_stands_need_not_return_it(reviewed):
    in_place = planted(VECTORS, "theta = theta - alpha", "theta -= alpha", "    return theta, history\n", "")
    assert reviewed(in_place).overall.correct
