"""The mistakes that learners make, each as the program that their code would be."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from core.arrays import Array
from core.descent.gradient_descent import Gradient, Memory, Move, Rates
from core.descent.method import Method
from core.descent.optimizers import METHODS
from core.descent.settings import RunSettings
from core.homework.findings import Mistake
from core.homework.slips import ASCENT, other_factor, under_another_factor
from core.homework.task import Program, Result, Task
from core.homework.wrong_loops import INTEGER_THETA, NEVER_UPDATED, Path, wrong_loops
from core.model.problem import Scale
from core.text.messages import Refusal, say

ONE_STEP_SHORT = Mistake(
    "one-step-short",
    say("stopping one step short"),
    say("See whether the loop starts at 1 and leaves out its end, or prints before it updates."),
)
ONE_STEP_OVER = Mistake(
    "one-step-over",
    say("taking one step too many"),
    say("See whether the loop counts from 0 and includes its end."),
)


class Suspect(NamedTuple):
    """One mistake can come in several forms, the likeliest first."""

    mistake: Mistake
    program: Program


def fitting(
    task: Task, fits: Callable[[Suspect], bool], with_cost: bool = False, other_costs: bool = True
) -> list[Suspect]:
    """Of each mistake, the likeliest form that fits. If none does, each is tried under the other costs."""
    found: dict[str, Suspect] = {}
    for suspects in (_suspects(task, with_cost), _under_other_costs(task) if other_costs else ()):
        for suspect in suspects:
            if suspect.mistake.name not in found and fits(suspect):
                found[suspect.mistake.name] = suspect
        if found:
            break
    if NEVER_UPDATED.name in found:  # any step that is too small to print would look the same
        return [found[name] for name in (NEVER_UPDATED.name, INTEGER_THETA.name) if name in found]
    return list(found.values())


def _suspects(task: Task, with_cost: bool, factors: bool = True) -> Iterator[Suspect]:
    families = [_scalings(task), _columns(task), _intercepts(task)]
    if factors:
        families.insert(0, _factors(task, with_cost))
    if task.settings.optimizer.takes_steps:
        families.insert(0, _counts(task, with_cost))
        if task.steps:  # else no update has been made, so none can be at fault
            families = [_updates(task), *families, _bugs(task)]
    for family in families:
        try:
            yield from family
        except Refusal:  # numbers that overflow when read that way
            continue


def _under_other_costs(task: Task) -> Iterator[Suspect]:
    for other in task.under_other_costs:
        conventions = task.bowl.problem.convention, other.bowl.problem.convention
        for mistake, program in _suspects(other, with_cost=False, factors=False):
            yield Suspect(under_another_factor(mistake, *conventions), program)


def _altered(task: Task, change: Callable[[Result], Result]) -> Program:
    return lambda steps: change(task.after(steps))


class _Uphill(RunSettings):
    def __post_init__(self) -> None:
        """No document may hold a negative α, but a wrong sign amounts to one."""


def _intercept_after_the_others(theta: Array, memory: Memory, gradient: Gradient, rates: Rates) -> Move:
    slope = gradient(theta)
    slope[..., 0] = 0
    slope[..., 0] = gradient(theta - rates.alpha * slope)[..., 0]
    return Move(-rates.alpha * slope, slope)


class _WeightsFirst(RunSettings):
    """w is updated, and then b from the new w."""

    @property
    def optimizer(self) -> Method:
        return replace(METHODS["sequential"], rule=_intercept_after_the_others)


def _updates(task: Task) -> Iterator[Suspect]:
    settings = task.settings
    if settings.optimizer.is_plain and len(settings.start) > 1:
        sequential = partial(Mistake, "sequential-update")
        yield Suspect(
            sequential(
                say("updating one parameter after the other"),
                say(
                    "One parameter was changed before the next slope was taken. "
                    "Work out every slope from the old θ first, then change all the parameters."
                ),
            ),
            task.changed(replace(settings, method="sequential")).after,
        )
        yield Suspect(
            sequential(
                say("updating θ₀ last, with a slope taken anew"),
                say(
                    "θ₁ was changed before J's slope along θ₀ was taken. "
                    "Work out every slope from the old θ first, then change all the parameters."
                ),
            ),
            task.changed(_WeightsFirst(**vars(settings))).after,
        )
    yield Suspect(ASCENT, task.changed(replace(_Uphill(**vars(settings)), alpha=-settings.alpha)).after)


def _bugs(task: Task) -> Iterator[Suspect]:
    def result(path: Path, steps: int) -> Result | None:
        theta = path(steps)
        return None if theta is None else task.printing(theta)

    if task.settings.optimizer.is_plain and not task.settings.decay:
        for mistake, path in wrong_loops(task):
            yield Suspect(mistake, partial(result, path))


def _counts(task: Task, with_cost: bool) -> Iterator[Suspect]:
    def short(steps: int) -> Result:
        return task.after(max(steps - 1, 0))

    if task.steps:
        yield Suspect(ONE_STEP_SHORT, short)
    if task.steps and with_cost:
        early = say("θ is right, but J was taken before the last update. Work J out again after the loop.")
        yield Suspect(
            ONE_STEP_SHORT._replace(explanation=early),
            lambda steps: task.after(steps)._replace(cost=short(steps).cost),
        )
    yield Suspect(ONE_STEP_OVER, lambda steps: task.after(steps + 1))


def _factors(task: Task, with_cost: bool) -> Iterator[Suspect]:
    def cost_times(factor: float, result: Result) -> Result:
        return result._replace(cost=factor * result.cost)

    own = task.bowl.problem.convention
    for theirs in task.under_other_costs if with_cost or task.steps else ():
        used, ratio = theirs.bowl.problem.convention, theirs.bowl.weight / task.bowl.weight
        mistake, fractions = other_factor(own, used), {"used": used.fraction, "own": own.fraction}
        yield Suspect(mistake, theirs.after)
        if not (with_cost and task.steps):
            continue
        yield Suspect(
            Mistake(
                mistake.name,
                say("{mistake} in J alone", mistake=mistake.title),
                say("θ is right, but J has {used} before the sum, where it should have {own}.", **fractions),
            ),
            _altered(task, partial(cost_times, ratio)),
        )
        yield Suspect(
            Mistake(
                mistake.name,
                say("{mistake} in the slopes alone", mistake=mistake.title),
                say("J has {own} before the sum, but the slopes are those of a J with {used}.", **fractions),
            ),
            _altered(theirs, partial(cost_times, 1 / ratio)),
        )


def _scalings(task: Task) -> Iterator[Suspect]:
    scale, other_units = task.bowl.problem.scale, replace(task, scaled_units=not task.scaled_units)

    def rescaled(other: Scale, printed_as: Task = task) -> Program:
        theirs = printed_as.changed(scale=other)
        return _altered(
            theirs,
            lambda result: result._replace(
                drawn=task.bowl.from_data_units(theirs.bowl.in_data_units(result.drawn))
            ),
        )

    if scale is Scale.NONE:
        for other in (Scale.STANDARD, Scale.STANDARD_SAMPLE, Scale.RANGE) if task.steps else ():
            explanation = say(
                "This is right with x {scale}. If your course scales x so, choose that scaling here.",
                scale=other.title,
            )
            mistake = Mistake("other-scaling", say("scaling x first"), explanation, right_elsewhere=True)
            yield from (Suspect(mistake, rescaled(other, units)) for units in (task, other_units))
        return
    explanation = (
        say("The descent is right, but this θ is in the data's own units, and the scaled θ was asked for.")
        if task.scaled_units
        else say("The descent is right, but this θ is the scaled one. Convert it to the data's own units.")
    )
    yield Suspect(Mistake("wrong-units", say("giving θ in the other units"), explanation), other_units.after)
    if scale in (Scale.STANDARD, Scale.STANDARD_SAMPLE):
        other = Scale.STANDARD_SAMPLE if scale is Scale.STANDARD else Scale.STANDARD
        explanation = say(
            "Your features are {theirs}. NumPy's std divides by m unless given ddof=1; pandas, MATLAB "
            "and Octave divide by m − 1. Use the one that your course does, here and in your code.",
            theirs=other.title,
        )
        yield Suspect(Mistake("other-sigma", say("using the other σ"), explanation), rescaled(other))
    explanation = say("The descent ran on the features as they are in the table. Scale them first.")
    yield Suspect(Mistake("no-scaling", say("not scaling the features"), explanation), rescaled(Scale.NONE))


def _columns(task: Task) -> Iterator[Suspect]:
    dataset = task.bowl.problem.dataset
    if len(dataset.x) == 1:
        swapped = replace(dataset, x=(dataset.y,), y=dataset.x[0])
        explanation = say("x and y have changed places: y is {name}.", name=dataset.label(dataset.y))
    else:
        swapped = replace(dataset, x=dataset.x[::-1])
        explanation = say(
            "The features are in reverse order: the first is {name}.", name=dataset.label(dataset.x[0])
        )
    yield Suspect(
        Mistake("swapped-columns", say("swapping the columns"), explanation),
        task.changed(dataset=swapped).after,
    )
    if task.bowl.split.skipped.size:
        explanation = say("One missing value turns every sum into nan. Leave those rows out first.")
        yield Suspect(
            Mistake("missing-values", say("keeping rows with a missing value"), explanation),
            lambda steps: task.printing(task.run.start * (np.nan if steps or not task.steps else 1)),
        )


def _intercepts(task: Task) -> Iterator[Suspect]:
    bowl, settings = task.bowl, task.settings
    if not bowl.problem.intercept:
        return
    explanation = say("The numbers are right, but in another order. Give the intercept first.")
    yield Suspect(
        Mistake("intercept-last", say("giving θ₀ last"), explanation),
        _altered(task, lambda result: result._replace(theta=np.roll(result.theta, -1))),
    )
    explanation = say("The model has no intercept. Put a column of ones in front of the features.")
    mistake = Mistake("no-intercept", say("leaving out θ₀"), explanation)
    through_zero = task.changed(replace(settings, start=settings.start[1:]), intercept=False)

    def with_a_zero(result: Result) -> Result:
        drawn = bowl.from_data_units(np.append(0.0, through_zero.bowl.in_data_units(result.drawn)))
        return Result(np.append(0.0, result.theta), result.cost, drawn)

    yield Suspect(mistake, _altered(through_zero, with_a_zero))
    if bowl.problem.is_scaled and task.scaled_units and not settings.optimizer.by_rows:
        # Centred features have the same slopes whatever θ₀ is.
        yield Suspect(mistake, _altered(task, lambda result: task.printing(np.append(0.0, result.theta[1:]))))
