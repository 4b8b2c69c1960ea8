"""Tries a learner's cost and gradient, each apart from the loop."""

import numpy as np

from core.arrays import Array, Mask
from core.document.overlay import Samples
from core.homework.answers import RIGHT_WITHIN
from core.homework.code.caller import Caller, Misshapen
from core.homework.code.shapes import Reading, readings_of
from core.homework.findings import Finding, Grade, Mistake, wrong_grade
from core.homework.names import Role
from core.homework.slips import IN_THE_COST, IN_THE_SLOPES, Slip, other_factor, under_another_factor
from core.homework.steps import IN_SINGLE, SINGLE_EPSILON, of_each, times_as_much, told_apart
from core.homework.task import Task
from core.homework.wrong_loops import MOST_CELLS, design_of
from core.model.least_squares import MACHINE_EPSILON
from core.model.problem import Convention
from core.text.messages import Message, say
from core.text.number_format import listed, short

_ALONG_A_CUT = np.linspace(-0.7, 0.7, 9)
PROBES = 4  # the start, and three others


def probes(task: Task) -> Array:
    """The start, and then places about as far from the bottom in which no θⱼ is zero."""
    bowl, start = task.bowl, task.run.start
    reach = _reach(task) / np.sqrt(len(start))
    shares = np.random.default_rng(1).uniform(0.3, 0.9, (PROBES - 1, len(start)))
    signs = np.resize([[1, 1], [-1, 1], [1, -1]], (PROBES - 1, 2))[:, np.arange(len(start)) % 2]
    return np.vstack([start, bowl.optimum + signs * shares * reach])


def _reach(task: Task) -> Array:
    """How far each θⱼ alone must go from the bottom for J to be as high as at the start."""
    bowl = task.bowl
    height = max(float(bowl.cost(task.run.start)), bowl.weight * bowl.spread**2 / 2)
    bends = np.diag(bowl.hessian)
    return np.asarray(np.sqrt(2 * height / np.where(bends > 0, bends, 1.0)))


def along_the_cuts(task: Task, axes: tuple[int, ...]) -> Array:
    """On each parabola through the start, evenly about its lowest point."""
    bowl, start, found = task.bowl, task.run.start, []
    for axis in axes[: len(start)]:
        thetas = np.tile(start, (len(_ALONG_A_CUT), 1))
        bottom = start[axis] - bowl.gradient(start)[axis] / (bowl.hessian[axis, axis] or 1.0)
        thetas[:, axis] = bottom + _ALONG_A_CUT * _reach(task)[axis]
        found.append(thetas)
    return np.vstack(found)


def costs_at(caller: Caller, thetas: Array) -> Samples:
    values = []
    for theta in thetas:
        items = caller.call(Role.COST, theta).items
        first = items[0].values if items else None
        if first is None or first.size != 1:
            raise Misshapen(items)
        values.append(first.item())
    return Samples(thetas, np.array(values))


def slopes_at(caller: Caller, thetas: Array, reading: Reading | None = None) -> list[tuple[Reading, Samples]]:
    """For each way of reading what the gradient returns, or for the one given."""
    returned, size = [caller.call(Role.GRADIENT, theta).items for theta in thetas], thetas.shape[1]
    ways = (
        [reading]
        if reading
        else readings_of(returned[0], size, caller.outline.parts[Role.GRADIENT], caller.shape)
    )
    read = [(way, [way.of(items, size) for items in returned]) for way in ways]
    found = [
        (way, Samples(thetas, np.array(values)))
        for way, values in read
        if all(each is not None for each in values)
    ]
    if not found:
        raise Misshapen(returned[0])
    return found


def _slack(task: Task, samples: Samples, epsilon: float) -> Array:
    """What rounding can do to a sum over the rows."""
    bowl = task.bowl
    summed = max(-bowl.split.low[-1], bowl.split.high[-1]) + np.abs(samples.thetas) @ bowl.column_sizes
    error = epsilon * (32 + 8 * bowl.m**0.5) * summed * bowl.weight
    if samples.values.ndim == 2:
        return np.asarray(error[:, None] * bowl.column_sizes)
    return np.asarray(error * (np.sqrt(2 * bowl.cost(samples.thetas) / bowl.weight) + epsilon * summed))


def agree(task: Task, samples: Samples, true: Array, epsilon: float = MACHINE_EPSILON) -> Mask:
    return np.asarray(
        np.abs(samples.values - true) <= RIGHT_WITHIN * np.abs(true) + _slack(task, samples, epsilon)
    )


def convention_of(task: Task, costs: Samples, epsilon: float) -> Convention | None:
    """The factor that these costs have before the sum, if it is one that courses use."""
    bowl = task.bowl
    plain = bowl.cost(costs.thetas) / bowl.weight
    fitting = (
        each
        for each in (bowl.problem.convention, *Convention)
        if agree(
            task,
            costs._replace(values=costs.values * bowl.weight / each.weight(bowl.m)),
            bowl.weight * plain,
            epsilon,
        ).all()
    )
    return next(fitting, None)


def _mistakes(
    task: Task, samples: Samples, true: Array, slips: tuple[Slip, ...], epsilon: float
) -> tuple[Mistake, ...]:
    """Other factors first; then the slips under the task's own factor; then under each of the others."""
    bowl, own = task.bowl, task.bowl.problem.convention
    samples, true = Samples(*(each[:PROBES] for each in samples)), true[:PROBES]

    def fits(values: Array, convention: Convention) -> bool:
        return bool(agree(task, samples, values * convention.weight(bowl.m) / bowl.weight, epsilon).all())

    others = [each for each in Convention if each is not own]
    if factors := tuple(other_factor(own, each) for each in others if fits(true, each)):
        return factors
    X, y = design_of(bowl), bowl.rows.y
    slipped = [
        (
            slip.mistake,
            np.where(places, bowl.weight * np.array([form(theta, X, y) for theta in samples.thetas]), true),
        )
        for slip in (slips if X.size <= MOST_CELLS else ())
        for form in slip.forms
        for places in slip.places(true[0].size)
    ]
    for used in (own, *others):
        if found := {mistake.name: mistake for mistake, values in slipped if fits(values, used)}.values():
            return tuple(each if used is own else under_another_factor(each, own, used) for each in found)
    return ()


def judge_values(task: Task, samples: Samples, may_be_single: bool) -> Finding:
    """Of the cost or of the gradient."""
    is_cost = samples.values.ndim == 1
    true = task.bowl.cost(samples.thetas) if is_cost else task.bowl.gradient(samples.thetas)
    for epsilon in (MACHINE_EPSILON, SINGLE_EPSILON)[: 1 + may_be_single]:
        if (agrees := agree(task, samples, true, epsilon)).all():
            return Finding(Grade.RIGHT, (IN_SINGLE,) if epsilon == SINGLE_EPSILON else ())
        if mistakes := _mistakes(task, samples, true, IN_THE_COST if is_cost else IN_THE_SLOPES, epsilon):
            break
    row = int(agrees.reshape(len(agrees), -1).all(axis=1).argmin())
    theirs, right = np.atleast_1d(samples.values[row], true[row])
    values = told_apart(theirs, right) | {"theta": listed(samples.thetas[row], 6, 12)}
    wrong = np.atleast_1d(~agrees.all(axis=0))

    def fault(name: Message, place: int) -> Message:
        return _how_wrong(say("J's slope along {name}", name=name), samples.values[:, place], true[:, place])

    if is_cost:
        sentences = [_how_wrong(say("The cost"), samples.values, true)]
        numbers = say("At θ = {theta} your J is {theirs}, and the right J is {right}.", **values)
    else:
        sentences = [*of_each(task, wrong, fault)]
        numbers = say("At θ = {theta} your slopes are {theirs}, and the right ones are {right}.", **values)
    return Finding(
        wrong_grade(mistakes),
        tuple(sentences),
        (numbers,),
        mistakes,
        wrong_parameters=() if is_cost else task.marked(wrong),
    )


def most_telling(task: Task, slopes: Samples) -> Samples:
    """The start's, unless they are right only there."""
    row = int(agree(task, slopes, task.bowl.gradient(slopes.thetas), SINGLE_EPSILON).all(axis=1).argmin())
    return Samples(slopes.thetas[row], slopes.values[row])


def common_ratio(theirs: Array, true: Array) -> float | None:
    """If they are one multiple of the true values throughout."""
    ratio = float(theirs.flat[np.abs(true).argmax()] / true.flat[np.abs(true).argmax()])
    close = np.abs(theirs - ratio * true) <= 1e-6 * np.abs(theirs).max(axis=0)
    return ratio if np.isfinite(ratio) and close.all() else None


def _how_wrong(what: Message, theirs: Array, true: Array) -> Message:
    ratio = common_ratio(theirs, true)
    if not np.isfinite(theirs).all():
        return say("{what} comes out as nan or inf.", what=what)
    if (theirs == theirs[0]).all():
        return say("{what} is {value} whatever θ is.", what=what, value=short(theirs[0]))
    if ratio is None:
        return say("{what} is wrong, and not by one constant factor.", what=what)
    if abs(ratio + 1) < 1e-6:
        return say("{what} has the right size, but the wrong sign.", what=what)
    return say("{what} is {times} times the right one.", what=what, times=times_as_much(ratio))
