"""What parameters, terms and hypotheses are called."""

from __future__ import annotations

from core.comparisons import RUN_LETTERS
from core.document import RunSettings
from core.numerals import short, subscript, superscript
from core.optimizers import Kind
from core.problem import Problem, Regression, Scale
from core.table import Array
from core.words import Message, say, verbatim


def parameter(problem: Problem, place: int) -> Message:
    """The name of θ[place]. A lone slope has a template of its own, since it is then plain w."""
    j = problem.parameters[place]
    if j == 0 or problem.parameters[-1] == 1:
        return Message(f"θ{subscript(j)}", {})
    return Message("θ{j}", {"j": subscript(j)})


def axis_title(problem: Problem, place: int) -> Message:
    scaled = isinstance(problem, Regression) and problem.scale is not Scale.NONE
    return say("{name} (scaled)", name=parameter(problem, place)) if scaled else parameter(problem, place)


def term(problem: Regression, place: int) -> str:
    """What θ[place] multiplies: nothing, x, x² or x₂."""
    j = problem.parameters[place]
    if j == 0:
        return ""
    feature, power = divmod(j - 1, problem.degree)
    return "x" + subscript(feature + 1) * (len(problem.dataset.x) > 1) + superscript(power + 1) * (power > 0)


def feature(problem: Regression, place: int) -> Message:
    """The same, by the column's name."""
    j = problem.parameters[place]
    if j == 0:
        return say("intercept")
    column, power = divmod(j - 1, problem.degree)
    name = problem.dataset.label(problem.dataset.x[column])
    if not power:
        return name
    template = "{name}{power}" if str(name).isalnum() else "({name}){power}"
    return Message(template, {"name": name, "power": superscript(power + 1)})


def hypothesis(problem: Regression, theta: Array, most: int = 3) -> Message:
    """With θ in the data's units: h(x) = 347.5 − 24.99x."""
    text = ""
    for place, value in enumerate(theta[:most]):
        sign = (" − " if value < 0 else " + ") if place else "−" * bool(value < 0)
        number, times = short(abs(value)), term(problem, place)
        text += sign + number + "·" * ("e" in number and bool(times)) + times
    return Message("h(x) = {sum}", {"sum": text + " + …" * (len(theta) > most)})


def joined(parts: list[Message], between: str = ", ") -> Message:
    names = [f"p{index}" for index in range(len(parts))]
    return Message(between.join(f"{{{name}}}" for name in names), dict(zip(names, parts, strict=True)))


def assignment(problem: Problem, place: int, value: float) -> Message:
    return joined([parameter(problem, place), verbatim(short(value))], " = ")


def run_title(index: int, settings: RunSettings) -> Message:
    method = settings.optimizer
    parts = [method.title] + [verbatim(f"α = {short(settings.alpha, 3)}")] * (method.kind is not Kind.DIRECT)
    return joined([verbatim(RUN_LETTERS[index]), joined(parts)], "  ")
