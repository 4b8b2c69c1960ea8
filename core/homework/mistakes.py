"""The mistakes that learners make, each as the run that their code would carry out."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from core.arrays import Array
from core.descent.gradient_descent import Gradient, Memory, Move, Rates
from core.descent.method import Method
from core.descent.optimizers import METHODS
from core.descent.runs import Run, new_run
from core.descent.settings import RunSettings
from core.model.least_squares import LeastSquares
from core.model.problem import Convention, Scale
from core.text.messages import Message, Refusal, say


@dataclass(frozen=True)
class Attempt:
    """A run, and what is printed at its end."""

    bowl: LeastSquares
    run: Run
    steps: int
    scaled_units: bool
    theta: Array
    cost: float
    drawn: Callable[[Array], Array] = np.asarray  # from its own θ to the units of the right run

    def redone(self, steps: int | None = None, scaled_units: bool | None = None) -> Attempt:
        units = self.scaled_units if scaled_units is None else scaled_units
        return replace(
            attempt(self.bowl, self.run, self.steps if steps is None else steps, units), drawn=self.drawn
        )

    def with_run(self, settings: RunSettings, **model: Any) -> Attempt:
        bowl = LeastSquares(replace(self.bowl.problem, **model)) if model else self.bowl
        return attempt(bowl, new_run(bowl, settings), self.steps, self.scaled_units)


def attempt(bowl: LeastSquares, run: Run, steps: int, scaled_units: bool) -> Attempt:
    theta = run.theta(steps)
    printed = theta if scaled_units else bowl.in_data_units(theta)
    return Attempt(bowl, run, steps, scaled_units, printed, float(bowl.cost(theta)))


class Suspect(NamedTuple):
    """One name can come in several forms, the likeliest first."""

    name: str
    title: Message
    explanation: Message
    attempt: Attempt
    right_elsewhere: bool = False  # in a course that defines things so


def suspects(right: Attempt, with_cost: bool) -> Iterator[Suspect]:
    families = [_updates, _loops, _factors, _scalings, _columns, _intercepts]
    if not right.run.settings.optimizer.takes_steps:
        families = families[2:]
    elif not right.steps:  # no update has been made, so none can be at fault
        families = families[1:]
    for family in families:
        try:
            yield from family(right, with_cost)
        except Refusal:  # numbers that overflow when read that way
            continue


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


def _updates(right: Attempt, with_cost: bool) -> Iterator[Suspect]:
    settings = right.run.settings
    if settings.optimizer.is_plain and len(settings.start) > 1:
        title = say("updating one parameter after the other")
        yield Suspect(
            "sequential-update",
            title,
            say(
                "θ₀ was changed before the next slope was taken. "
                "Work out every slope from the old θ first, then change all the parameters."
            ),
            right.with_run(replace(settings, method="sequential")),
        )
        yield Suspect(
            "sequential-update",
            title,
            say(
                "θ₁ was changed before θ₀'s slope was taken. "
                "Work out every slope from the old θ first, then change all the parameters."
            ),
            right.with_run(_WeightsFirst(**vars(settings))),
        )
    yield Suspect(
        "ascent",
        say("stepping uphill"),
        say("The step has the wrong sign. Subtract α times the slope, and take the error as h − y."),
        right.with_run(replace(_Uphill(**vars(settings)), alpha=-settings.alpha)),
    )


def _loops(right: Attempt, with_cost: bool) -> Iterator[Suspect]:
    if right.steps:
        short, title = right.redone(right.steps - 1), say("stopping one step short")
        yield Suspect(
            "one-step-short",
            title,
            say(
                "These are the numbers one update earlier. "
                "See whether the loop starts at 1 and leaves out its end, or prints before it updates."
            ),
            short,
        )
        if with_cost:
            yield Suspect(
                "one-step-short",
                title,
                say("θ is right, but J was taken before the last update. Work J out again after the loop."),
                replace(right, cost=short.cost),
            )
    yield Suspect(
        "one-step-over",
        say("taking one step too many"),
        say(
            "These are the numbers one update later. See whether the loop counts from 0 and includes its end."
        ),
        right.redone(right.steps + 1),
    )


# What can stand before Σ(h − y)², as a multiple of one of the conventions.
_FACTORS = {convention.fraction: (convention, 1) for convention in Convention} | {
    "1": (Convention.HALF_SUM, 2)
}


def _factor_name(own: str, used: str) -> tuple[str, Message]:
    dropped = set(own) - set(used) - {"/"} if set(used) <= set(own) else set()
    if dropped == {"2"}:
        return "missing-half", say("leaving out the ½")
    if dropped == {"m"}:
        return "missing-mean", say("leaving out the 1/m")
    if dropped:
        return "missing-half-and-mean", say("leaving out both the ½ and the 1/m")
    return "other-cost", say("defining J with another factor")


def _factors(right: Attempt, with_cost: bool) -> Iterator[Suspect]:
    bowl, settings = right.bowl, right.run.settings
    own = bowl.problem.convention.fraction
    for fraction, (convention, times) in _FACTORS.items():
        used = say("no factor") if fraction == "1" else fraction
        if fraction == own or not (with_cost or right.steps):
            continue
        alpha = settings.alpha * (1 if settings.optimizer.adaptive else times)
        theirs = right.with_run(replace(settings, alpha=alpha), convention=convention)
        ratio = times * theirs.bowl.weight / bowl.weight
        name, title = _factor_name(own, fraction)
        if fraction == "1":
            explanation = say(
                "This is right for a J that is the plain sum of squares. "
                "If your course has {own} before the sum, use that in J and in its slopes.",
                own=own,
            )
        else:
            explanation = say(
                "This is right for a course that defines J with {used} before the sum of squares. "
                "If yours does, choose that cost here; if it has {own}, use that in J and in its slopes.",
                used=used,
                own=own,
            )
        yield Suspect(
            name, title, explanation, replace(theirs, cost=times * theirs.cost), right_elsewhere=True
        )
        if not (with_cost and right.steps):
            continue
        yield Suspect(
            name,
            say("{mistake} in J alone", mistake=title),
            say(
                "θ is right, but J has {used} before the sum, where it should have {own}.", used=used, own=own
            ),
            replace(right, cost=ratio * right.cost),
        )
        yield Suspect(
            name,
            say("{mistake} in the slopes alone", mistake=title),
            say(
                "J has {own} before the sum, but the slopes are those of a J with {used}.", used=used, own=own
            ),
            replace(theirs, cost=times * theirs.cost / ratio),
        )


def _scalings(right: Attempt, with_cost: bool) -> Iterator[Suspect]:
    scale = right.bowl.problem.scale

    def rescaled(other: Scale) -> Attempt:
        theirs = right.with_run(right.run.settings, scale=other)
        return replace(
            theirs, drawn=lambda theta: right.bowl.from_data_units(theirs.bowl.in_data_units(theta))
        )

    if scale is Scale.NONE:
        for other in (Scale.STANDARD, Scale.STANDARD_SAMPLE, Scale.RANGE) if right.steps else ():
            explanation = say(
                "This is right with x {scale}. If your course scales x so, choose that scaling here.",
                scale=other.title,
            )
            scaled = rescaled(other)
            for form in (scaled, scaled.redone(scaled_units=not scaled.scaled_units)):
                yield Suspect(
                    "other-scaling", say("scaling x first"), explanation, form, right_elsewhere=True
                )
        return
    yield Suspect(
        "wrong-units",
        say("giving θ in the other units"),
        say("The descent is right, but this θ is in the data's own units, and the scaled θ was asked for.")
        if right.scaled_units
        else say("The descent is right, but this θ is the scaled one. Convert it to the data's own units."),
        right.redone(scaled_units=not right.scaled_units),
    )
    if scale in (Scale.STANDARD, Scale.STANDARD_SAMPLE):
        other = Scale.STANDARD_SAMPLE if scale is Scale.STANDARD else Scale.STANDARD
        yield Suspect(
            "other-sigma",
            say("using the other σ"),
            say(
                "Your features are {theirs}. NumPy's std divides by m unless given ddof=1; pandas, MATLAB "
                "and Octave divide by m − 1. Use the one that your course does, here and in your code.",
                theirs=other.title,
            ),
            rescaled(other),
        )
    yield Suspect(
        "no-scaling",
        say("not scaling the features"),
        say("The descent ran on the features as they are in the table. Scale them first."),
        rescaled(Scale.NONE),
    )


def _columns(right: Attempt, with_cost: bool) -> Iterator[Suspect]:
    problem = right.bowl.problem
    dataset, settings = problem.dataset, right.run.settings
    if len(dataset.x) == 1:
        swapped = replace(dataset, x=(dataset.y,), y=dataset.x[0])
        explanation = say("x and y have changed places: y is {name}.", name=dataset.label(dataset.y))
    else:
        swapped = replace(dataset, x=dataset.x[::-1])
        explanation = say(
            "The features are in reverse order: the first is {name}.", name=dataset.label(dataset.x[0])
        )
    yield Suspect(
        "swapped-columns", say("swapping the columns"), explanation, right.with_run(settings, dataset=swapped)
    )
    if right.bowl.split.skipped.size:
        yield Suspect(
            "missing-values",
            say("keeping rows with a missing value"),
            say("One missing value turns every sum into nan. Leave those rows out first."),
            replace(right, theta=right.theta * np.nan, cost=np.nan, steps=0),
        )


def _intercepts(right: Attempt, with_cost: bool) -> Iterator[Suspect]:
    bowl, settings = right.bowl, right.run.settings
    if not bowl.problem.intercept:
        return
    yield Suspect(
        "intercept-last",
        say("giving θ₀ last"),
        say("The numbers are right, but in another order. Give the intercept first."),
        replace(right, theta=np.roll(right.theta, -1)),
    )
    through_zero = right.with_run(replace(settings, start=settings.start[1:]), intercept=False)
    forms = [
        replace(
            through_zero,
            theta=np.append(0.0, through_zero.theta),
            drawn=lambda theta: bowl.from_data_units(np.append(0.0, through_zero.bowl.in_data_units(theta))),
        )
    ]
    if bowl.problem.is_scaled and right.scaled_units and not settings.optimizer.by_rows:
        # Centred features have the same slopes whatever θ₀ is.
        theta = np.append(0.0, right.theta[1:])
        forms.append(
            replace(
                right, theta=theta, cost=float(bowl.cost(theta)), drawn=lambda own: np.append(0.0, own[1:])
            )
        )
    for form in forms:
        yield Suspect(
            "no-intercept",
            say("leaving out θ₀"),
            say("The model has no intercept. Put a column of ones in front of the features."),
            form,
        )
