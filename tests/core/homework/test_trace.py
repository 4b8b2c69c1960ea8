import time
from contextlib import suppress

import numpy as np
import pytest
from pytest import approx

from core.homework.findings import Grade
from core.homework.trace import review_trace
from core.text.messages import Refusal
from tests.core.oracles import HOUSE, cost, descend, design, document, random_data, regression

X, Y = np.array([[1.0], [2], [4], [5], [7]]), np.array([3.0, 4, 8, 11, 14])
TASK = document(regression(X, Y), 0.02)
RIGHT = descend(design(X), Y, TASK.run, 300)


def without_x(steps):
    thetas = [np.zeros(2)]
    for _ in range(steps):
        thetas.append(thetas[-1] - 0.02 * (design(X) @ thetas[-1] - Y).mean())
    return thetas


def printed(line, thetas, steps):
    return "\n".join(
        line.format(k=k, i=k - 1, b=thetas[k][0], w=thetas[k][1], J=cost(design(X), Y, thetas[k]))
        for k in steps
    )


LINES = [
    "{b:.6f} {w:.6f}",
    "{b:.6f},{w:.6f}",
    "{k}\t{b:.6f}\t{w:.6f}\t{J:.4f}",
    "{J:.4f} {b:.6f} {w:.6f}",
    "{w:.6f} {b:.6f}",
    "[1] {b:.7g} {w:.7g}",
    "          [,1]\n[1,] {b:.7f}\n[2,] {w:.7f}",
    "theta =\n\n   {b:.5f}\n   {w:.5f}\n\nJ = {J:.4f}",
    "iter {i}: [[{b:.8f}]\n [{w:.8f}]]",
    "Epoch {k}/300 - loss: {J:.4f} - w: {w:.5f} - b: {b:.5f}",
    "Iteration {i:4}: Cost {J:.2e}  dj_dw: -6.5e+02, dj_db: -4.0e+02  w: {w: .3e}, b:{b: .5e}",
    "step={k} (w, b) = (np.float64({w}), np.float64({b}))",
    "2027-01-04 10:03:59,120 INFO theta_0={b:.6f} theta_1={w:.6f} at step {k}",
    "theta(1) = {b:.6f}; theta(2) = {w:.6f}; J(theta) = {J:.3f}",
    "After {k} iterations my line has m = {w:.6f} and c = {b:.6f}, error {J:.3f}",
    "After step {k} the numbers are {b:.6f} and {w:.6f}",
    "Theta after iteration {k}: array([{b:.6f}, {w:.6f}])",
    "第{k}次迭代：θ₀＝{b:.6f}，θ₁＝{w:.6f}，损失：{J:.4f}",
    "(i, θ, J) = ({k}, [{b:.6f}, {w:.6f}], {J:.4f})",
    "Epoch {k}/200: h(x) = {b:.6g} + {w:.6g}x",
    "y = {w:.6f} * x + {b:.6f}",
    "┌ Info: step\n│   θ =\n│    2-element Vector{{Float64}}:\n│     {b:.6f}\n└     {w:.6f}",
    "theta: {b:.6f} {w:.6f} {J:.4f}",
    "k={k} theta[0]={b:.6f} theta[1]={w:.6f} alpha=0.02",
]


@pytest.mark.parametrize("line", LINES)
def test_steps_are_read_however_they_are_printed(line):
    preamble = "Running gradient descent on 5 rows ...\n"
    review = review_trace(TASK, preamble + printed(line, RIGHT, range(1, 9)))
    assert review.overall.grade is Grade.RIGHT
    assert review.overlay.run.track.thetas == approx(RIGHT[:9], rel=1e-3)
    found = review_trace(TASK, preamble + printed(line, without_x(8), range(1, 9))).overall
    assert ([each.name for each in found.mistakes], found.first_wrong_step, found.wrong_parameters) == (
        ["missing-x"],
        1,
        (1,),
    )


@pytest.mark.parametrize(
    "text",
    [
        "   theta0  theta1  cost\n"
        + printed("{i} {b:.6f} {w:.6f} {J:.4f}", RIGHT, range(1, 5))
        + "\n[4 rows x 3 columns]",
        "iter  w  b  cost\n" + printed("{k} {w:.6f} {b:.6f} 9.9", RIGHT, range(5)),
        printed("{b:.6f}; {w:.6f}", RIGHT, range(5)).replace(".", ","),
        "\n".join(f"theta =\n\n   1.0e-03 *\n\n   {1e3 * b:.4f}\n   {1e3 * w:.4f}" for b, w in RIGHT[1:5]),
        "Initial theta: [0. 0.]\n"
        + printed("step {k}: theta {b:.6f} {w:.6f}", RIGHT, range(1, 5))
        + "\nFinal theta: 1 2",
    ],
)
def test_headers_commas_common_factors_and_remarks_are_understood(text):
    review = review_trace(TASK, text)
    assert review.overall.correct and review.overlay.run.last == 4


@pytest.mark.parametrize(
    "line", ["step {k}: {b:.7f} {w:.7f}", "step {i}: {b:.7f} {w:.7f}", "{b:.7f} {w:.7f}"]
)
@pytest.mark.parametrize("first", [1, 50])
def test_every_fiftieth_step_is_placed_whatever_the_count_begins_with(line, first):
    review = review_trace(TASK, printed(line, RIGHT, range(first, 300, 50)))
    assert review.overall.correct and review.overlay.run.track.steps.tolist() == [0, *range(first, 300, 50)]
    assert review.overlay.run.known(first + 49) == first


def test_between_printed_steps_the_first_wrong_one_cannot_be_told():
    found = review_trace(TASK, printed("step {k}: {b:.6f} {w:.6f}", without_x(40), range(0, 41, 10))).overall
    assert ([each.name for each in found.mistakes], found.first_wrong_step) == (["missing-x"], None)


def test_one_wrong_step_late_in_the_run_is_found():
    thetas = RIGHT.copy()
    thetas[200, 0] *= 1.01
    found = review_trace(TASK, printed("{b:.6f} {w:.6f}", thetas, range(300))).overall
    assert (found.correct, found.first_wrong_step) == (False, 200)


def test_another_alpha_is_named():
    review = review_trace(TASK.with_run(alpha=0.003), printed("{b:.4f} {w:.4f}", RIGHT, range(1, 6)))
    assert review.overall.grade is Grade.OTHER_SETTINGS and "α = 0.02," in str(review.overall.hints[1])


def test_two_digits_are_too_few():
    assert (
        review_trace(TASK, printed("{b:.2f} {w:.1f}", RIGHT, range(1, 6))).overall.grade
        is Grade.TOO_FEW_DIGITS
    )


def test_a_program_in_32_bit_numbers_is_right():
    theta, lines, matrix = np.zeros(2, np.float32), [], design(X).astype(np.float32)
    for _ in range(300):
        theta = theta - np.float32(0.02) * (matrix @ theta - Y.astype(np.float32)) @ matrix / 5
        lines.append(f"{theta[0]:.9f} {theta[1]:.9f}")
    assert review_trace(TASK, "\n".join(lines)).overall.correct


@np.errstate(all="ignore")
def test_a_right_run_that_overflows_is_right_and_told_why():
    task = document(regression(*HOUSE), 0.01)
    review = review_trace(task, "\n".join(map(str, descend(design(HOUSE[0]), HOUSE[1], task.run, 90))))
    assert review.overall.correct and "diverge" in str(review.notes[0])


def test_several_weights_and_a_bias():
    x, y = random_data(np.random.default_rng(0), 12, 3)
    task = document(regression(x, y), 0.05)
    thetas = descend(design(x), y, task.run, 5)[1:]
    assert review_trace(task, "\n".join(f"w: {theta[1:]}, b: {theta[0]}" for theta in thetas)).overall.correct


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("hello", "No θ was found"),
        (printed("{k} {J:.4f}", RIGHT, range(1, 6)), "No θ was found"),
        (printed("iteration {k}: cost {J:.4f}", RIGHT, range(1, 6)), "No θ was found"),
        ("0.5 0.6 0.7\n0.8 0.9 0.1", "more numbers than θ"),
        (printed("theta =\n {b:.4f}\n {w:.4f}\n 0.1234", RIGHT, range(1, 4)), "more numbers than θ"),
        ("[0. 0.]", "Only the start"),
        (printed("step {k}: {b} {w}", RIGHT, [1, 2, 3, 1]), "go back at line 4"),
        ("0.5 1e-" + "9" * 30, "is not a number"),
        ("0.5 ınf", "is not a number"),
        pytest.param("theta" + "9" * 5000, "No θ was found", id="long name"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_cause(text, says):
    with pytest.raises(Refusal, match=says):
        review_trace(TASK, text)


@pytest.mark.parametrize(
    "line",
    ["0.5 " * 5000, "9" * 40_000, "y = " + "9" * 40_000, "1,1" * 30_000, "1,1" + " " * 60_000],
    ids=["numbers", "digits", "term", "commas", "spaces"],
)
def test_a_very_long_line_is_read_in_a_moment(line):
    began = time.process_time()
    with suppress(Refusal):
        review_trace(TASK, line)
    assert time.process_time() - began < 2
