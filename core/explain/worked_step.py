"""A step written out with the solver's own numbers."""

from typing import NamedTuple

import numpy as np

from core.arrays import Array, Indices
from core.document.frame import Frame, Moment
from core.explain.labels import parameter
from core.model.least_squares import LeastSquares
from core.model.linear_regression import hypothesis, residuals
from core.text.messages import Message, say, verbatim
from core.text.number_format import digits_to_tell, factor, listed, short, subscript


def update_lines(frame: Frame, place: int) -> list[Message]:
    """The rule's lines for one parameter."""
    now, problem = frame.now, frame.document.problem
    stepper, move = now.run.stepper, now.move
    rates = now.run.settings.rates.at(now.step)
    old, new = float(now.theta_at_step[place]), float(now.theta_at_step[place] + move.change[place])
    digits = digits_to_tell(old, new, most=8)
    values: dict[str, object] = {
        "θ": parameter(problem, place),
        "j": subscript(problem.parameters[place]),
        "old": short(old, digits),
        "new": short(new, digits),
        "g": factor(move.slope[place], 5),
        "α": short(float(rates.alpha), 5),
        "β": short(rates.beta, 15),
        "1−β": short(1 - rates.beta, 6),
    }
    before = stepper.memory(now.run.state(now.step))
    for letter, terms in (("m", before), ("n", move.memory), ("t", move.terms)):
        values |= {f"{letter}{index}": factor(term[place]) for index, term in enumerate(terms)}
    values |= {f"new{index}": short(term[place]) for index, term in enumerate(move.memory)}
    if not frame.shows_answers:
        values["new"] = "?"
    return [Message(line, values) for line in now.run.settings.optimizer.working]


def cost_change(now: Moment) -> Message:
    with np.errstate(all="ignore"):
        old, new = map(
            float, now.run.objective.cost(np.array([now.theta_at_step, now.theta_at_step + now.move.change]))
        )
    digits = digits_to_tell(old, new, least=6, most=9)
    before, after = short(old, digits), short(new, digits)
    if not np.isfinite(new):
        return say("J is {before}, and has no finite value after this step", before=before)
    if before == after:
        return say("J stays at {before}, to the digits shown", before=before)
    if new < old:
        return say("J falls from {before} to {after}", before=before, after=after)
    return say("J rises from {before} to {after}", before=before, after=after)


@np.errstate(all="ignore")
def program(frame: Frame, simultaneous: bool) -> list[list[Message]]:
    """The four lines of the first update of two parameters, each with its numbers."""
    theta, temps, alpha = frame.now.run.start.copy(), np.zeros(2), frame.document.run.alpha
    lines = []
    for j, finds in (
        [(0, True), (1, True), (0, False), (1, False)]
        if simultaneous
        else [(0, True), (0, False), (1, True), (1, False)]
    ):
        values = {"temp": f"temp{j}", "θ": parameter(frame.document.problem, j)}
        if finds:
            slope = frame.objective.gradient(theta)[j]
            temps[j] = theta[j] - alpha * slope
            working = f"{short(theta[j])} − {short(alpha)} × {factor(slope)} = {short(temps[j])}"
            where = say("slope at {theta}: {slope}", theta=listed(theta), slope=short(slope))
            lines.append([Message("{temp} := {θ} − α ∂J/∂{θ}", values), where, verbatim(working)])
        else:
            theta[j] = temps[j]
            lines.append([Message("{θ} := {temp}", values), say("now at {theta}", theta=listed(theta))])
    return lines


class RowByRow(NamedTuple):
    x: Array
    y: Array
    h: Array
    error: Array
    square: Array


@np.errstate(all="ignore")
def row_by_row(bowl: LeastSquares, theta: Array, rows: slice | Indices) -> RowByRow:
    x, y = bowl.rows.inputs(rows), bowl.rows.y[rows]
    weights, X = bowl.weights(theta), bowl.basis.columns(x)  # the same h, in columns that lose no digits
    error = residuals(weights, X, y)
    error[np.abs(error) <= 1e-14 * np.abs(y)] = 0
    return RowByRow(x, y, hypothesis(weights, X), error, error**2)


def sum_of_squares(bowl: LeastSquares, theta: Array) -> float:
    return float(bowl.cost(theta)) * 2 * bowl.m / bowl.weight


def sums_of_products(bowl: LeastSquares, theta: Array) -> Array:
    """Σ error × xⱼ for each θⱼ, with xⱼ as descent sees it."""
    return np.asarray(bowl.gradient(theta) * bowl.m / bowl.weight)
