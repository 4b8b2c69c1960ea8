"""What parameters, terms and hypotheses are called."""

from core.arrays import Array, Indices
from core.descent.settings import RunSettings
from core.document.comparisons import RUN_LETTERS
from core.model.least_squares import LeastSquares
from core.model.precision import MOST_LOST, centred, digits_for_centred, digits_lost
from core.model.problem import Problem, Regression
from core.text.messages import Message, joined, say, verbatim
from core.text.number_format import short, subscript, superscript, typeable


def parameter(problem: Problem, place: int) -> Message:
    """The name of θ[place]. A lone slope has a template of its own, since it is then plain w."""
    j = problem.parameters[place]
    if j == 0 or problem.parameters[-1] == 1:
        return Message(f"θ{subscript(j)}", {})
    return Message("θ{j}", {"j": subscript(j)})


def parameters(problem: Problem, places: Indices) -> Message:
    """The first few of them, by name."""
    names = [parameter(problem, int(place)) for place in places[:4]]
    return joined(names if len(places) <= 4 else [*names, verbatim("…")])


def axis_title(problem: Problem, place: int) -> Message:
    name = parameter(problem, place)
    return say("{name} (scaled)", name=name) if problem.is_scaled else name


def term(problem: Regression, place: int) -> str:
    """What θ[place] multiplies: nothing, x, x² or x₂."""
    j = problem.parameters[place]
    if j == 0:
        return ""
    feature, power = divmod(j - 1, problem.degree)
    name = f"x{subscript(feature + 1)}" if len(problem.dataset.x) > 1 else "x"
    return name + superscript(power + 1) if power else name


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


def hypothesis(bowl: LeastSquares, theta: Array, digits: int = 4, most: int = 3) -> Message:
    """In the data's units, as in h(x) = 347.5 − 24.99x; or in powers of x − c, if that is far shorter."""
    problem, places = bowl.problem, range(len(theta))
    values, terms = bowl.in_data_units(theta), [term(problem, place) for place in places]
    if (lost := digits_lost(bowl, theta)) > MOST_LOST:
        middles, values = centred(bowl, theta)
        terms = [_centred_term(problem, place, middles) for place in places]
        digits = digits_for_centred(bowl, theta, digits)
    else:
        digits += lost
    text = ""
    for value, times in zip(values[:most], terms, strict=False):
        number = short(abs(value), digits)
        if text:
            text += " − " if value < 0 else " + "
        elif value < 0:
            text = "−"
        text += f"{number}·{times}" if times and "e" in number else number + times
    return Message("h(x) = {sum}", {"sum": text if len(theta) <= most else f"{text} + …"})


def _centred_term(problem: Regression, place: int, middles: Array) -> str:
    if problem.parameters[place] == 0:
        return ""
    feature, power = divmod(problem.parameters[place] - 1, problem.degree)
    x, middle = term(problem, place - power), float(middles[feature])
    moved = f"({x} {'+' if middle < 0 else '−'} {typeable(abs(middle), 15)})"
    lead, power = ("", power + 1) if problem.intercept else (x, power)
    return lead + {0: "", 1: moved}.get(power, moved + superscript(power))


def assignment(problem: Problem, place: int, value: float) -> Message:
    return joined([parameter(problem, place), verbatim(short(value))], " = ")


def run_title(index: int, settings: RunSettings) -> Message:
    method = settings.optimizer
    parts = [method.title]
    if method.takes_steps:
        parts.append(verbatim(f"α = {short(settings.alpha, 3)}"))
    return joined([verbatim(RUN_LETTERS[index]), joined(parts)], "  ")
