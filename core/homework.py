"""Whether the θ or J that a learner's own code printed is right, and else which mistake prints it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from core.advice import zones_of
from core.document import Document
from core.edits import regression
from core.least_squares import EPSILON
from core.mistakes import Attempt, Suspect, attempt, suspects
from core.naming import joined
from core.numerals import LARGEST, Printed, count, listed, parse_list, parse_printed, short
from core.objective import least_squares_of
from core.optimizers import Kind
from core.runs import Status, new_run
from core.runs.walking import WalkingRun
from core.status import why_the_limit_is_low
from core.table import Array
from core.words import Message, Refusal, say

RIGHT_WITHIN = 1e-9
_OVERFLOWS_ABOVE = 1e290  # a sum over the rows overflows a few steps before θ itself does
_FIRST_STEPS = 3
_DIGITS = 10


@dataclass(frozen=True, eq=False)
class Mistake:
    name: str
    title: Message
    explanation: Message
    path: Array  # one θ in each row, in the document's descent units; it stops short of an overflow


class Step(NamedTuple):
    step: int
    theta: Array  # in the units of the answer
    cost: float


@dataclass(frozen=True, eq=False)
class Judgement:
    correct: bool
    mistakes: tuple[Mistake, ...]  # those that give a wrong answer
    also_fits: tuple[Mistake, ...]  # those that would print the same digits as a right one
    sentences: tuple[Message, ...]
    expected: Step
    first_steps: tuple[Step, ...]
    path: Array  # the right one, sampled like a mistake's


@dataclass(frozen=True)
class _Answer:
    theta: tuple[Printed, ...]
    cost: Printed | None
    noise: Array  # how far rounding alone can move each θⱼ, and then J

    def theta_fits(self, other: Attempt, within: float = RIGHT_WITHIN) -> bool:
        given = self.theta
        if len(given) == len(other.theta) - 1:  # no θ₀ was printed
            given = (Printed(0.0, 0.0), *given)
        values = other.theta if np.isfinite(other.theta).all() else other.theta * np.nan
        if not all(np.isfinite(number.value) for number in given):
            return not np.abs(values).max() < _OVERFLOWS_ABOVE
        return all(map(_agrees, given, values, within * np.abs(values) + self.noise[:-1]))

    def cost_fits(self, other: Attempt, within: float = RIGHT_WITHIN) -> bool:
        if self.cost is None:
            return True
        if not np.isfinite(self.cost.value):
            return not other.cost < _OVERFLOWS_ABOVE
        return _agrees(self.cost, other.cost, within * other.cost + self.noise[-1])

    def fits(self, other: Attempt, within: float = RIGHT_WITHIN) -> bool:
        return self.theta_fits(other, within) and self.cost_fits(other, within)

    @property
    def overflowed(self) -> bool:
        return not all(np.isfinite(number.value) for number in (*self.theta, self.cost) if number)


def _agrees(given: Printed, value: float, slack: float) -> bool:
    return bool(np.isfinite(value) and abs(given.value - value) <= max(given.unit * (1 + 1e-9), slack))


@np.errstate(all="ignore")
def judge(
    document: Document, steps: int, answer: str, cost: str = "", scaled_units: bool = True
) -> Judgement:
    """θ is typed in the units that descent runs in, like the start, unless `scaled_units` is off."""
    theta = tuple(map(parse_printed, parse_list(answer)))
    typed_cost = parse_printed(cost.strip(" \t\n[]()")) if cost.strip() else None
    if not theta and typed_cost is None:
        raise Refusal(say("Give the θ or the J that your code printed."))
    right = _right_attempt(document, steps, scaled_units)
    size = len(right.theta)
    if len(theta) == 1 and not np.isfinite(theta[0].value):  # “nan” stands for all of θ
        theta *= size
    miscounted = Refusal(
        say("This model has {size} parameters, but θ has {given}.", size=size, given=len(theta))
    )
    if len(theta) not in (0, size - right.bowl.problem.intercept, size):
        raise miscounted

    given = _Answer(theta, typed_cost, _noise(right))
    whole = len(theta) in (0, size)
    correct = whole and given.fits(right)
    fitting: dict[str, Suspect] = {}
    for suspect in suspects(right, typed_cost is not None):
        if (whole or suspect.name == "no-intercept") and given.fits(suspect.attempt):
            fitting.setdefault(suspect.name, suspect)
    if not theta:  # J says nothing of how θ was written down
        fitting = {
            name: fit for name, fit in fitting.items() if name not in ("wrong-units", "intercept-last")
        }
    if not whole and not fitting:
        raise miscounted
    if not correct:
        _require_one_right_answer(right, given)

    found = tuple(Mistake(*fit[:3], _path(fit.attempt)) for fit in fitting.values())
    return Judgement(
        correct,
        mistakes=() if correct else found,
        also_fits=found if correct else (),
        sentences=(*(_praise if correct else _blame)(right, given, found), *_too_large_alpha(right)),
        expected=_step(right),
        first_steps=tuple(_step(right.redone(k)) for k in range(min(_FIRST_STEPS, right.run.limit) + 1)),
        path=_path(right),
    )


def _right_attempt(document: Document, steps: int, scaled_units: bool) -> Attempt:
    bowl = least_squares_of(regression(document))
    if not bowl.m:
        raise Refusal(say("There is no data to check the answer on."))
    run = new_run(bowl, replace(document.run, steps=steps))
    most = max(100_000, 200 * run.stepper.stride)
    if isinstance(run, WalkingRun) and steps > most:
        raise Refusal(say("With this method, up to {most} steps can be checked.", most=count(most)))
    return attempt(bowl, run, min(steps, run.limit), scaled_units)


def _noise(right: Attempt) -> Array:
    """Two right programs differ by rounding: near a θⱼ or J of zero, and where a method magnifies it."""
    bowl, settings = right.bowl, right.run.settings
    y_size = max(-bowl.split.low[-1], bowl.split.high[-1])
    error = 256 * EPSILON * (y_size * bowl.weight**0.5 + np.linalg.norm(bowl.factor @ right.run.start))
    lengths = np.linalg.norm(bowl.factor, axis=0)
    theta = error / np.where(lengths > 0, lengths, np.inf)
    if settings.optimizer.kind is Kind.ADAPTIVE:
        theta = theta + 4 * _magnified(right, error * lengths / 64)
        error = lengths @ theta
    theta = theta if right.scaled_units else np.abs(bowl.scaling.to_data) @ theta
    noise = np.append(theta, error * (np.sqrt(2 * right.cost) + error))
    return np.where(np.isfinite(noise), noise, 0.0)


def _magnified(right: Attempt, slope_error: Array) -> Array:
    """How far runs with such errors in their slopes have strayed: dividing by √s can magnify them."""
    stepper, random = right.run.stepper, np.random.default_rng(0)

    def rounded(thetas: Array) -> Array:
        return right.bowl.gradient(thetas) + slope_error * random.standard_normal(thetas.shape)

    states, strayed = np.tile(right.run.state(0), (4, 1)), np.zeros(stepper.size)
    for step in range(right.steps):
        states = stepper.next_state(states, step, rounded)
        if step >= right.steps - 20:
            strayed = np.maximum(
                strayed, np.abs(states[:, : stepper.size] - right.run.theta(step + 1)).max(axis=0)
            )
    return strayed


def _require_one_right_answer(right: Attempt, given: _Answer) -> None:
    settings, bowl = right.run.settings, right.bowl
    shuffled = settings.shuffled and settings.optimizer.kind is Kind.BY_ROWS
    if shuffled or (bowl.split.test and bowl.problem.dataset.test_table is None):
        raise Refusal(
            say(
                "This cannot be checked: rows are drawn at random here, and your code draws others. "
                "Use all the rows, in file order."
            )
        )
    if settings.optimizer.kind is Kind.DIRECT and not bowl.unique and given.cost_fits(right):
        raise Refusal(say("This cannot be checked: many θ are equally good here. Give J alone."))


def _step(made: Attempt) -> Step:
    return Step(made.steps, made.theta, made.cost)


def _path(made: Attempt) -> Array:
    late = np.geomspace(1, max(made.steps, 1), 150).round().astype(np.int64)
    steps = np.unique(np.minimum(np.concatenate([np.arange(100), late, [made.steps]]), made.steps))
    thetas = np.array([made.drawn(made.run.theta(int(step))) for step in steps])
    return np.asarray(thetas[np.logical_and.accumulate(np.abs(thetas).max(axis=1) <= LARGEST)])


def _praise(right: Attempt, given: _Answer, also_fits: tuple[Mistake, ...]) -> list[Message]:
    if given.overflowed:
        return [
            say("Right code overflows here too, so nan or inf is what it prints."),
            say("That says nothing about the rest of your code. Check θ after step 1."),
        ]
    finer = any(
        number.unit < RIGHT_WITHIN * abs(number.value) for number in (*given.theta, given.cost) if number
    )
    said = [
        say("Right, to the nine digits that are compared.") if finer else say("Right, to the digits given.")
    ]
    typed = np.array([number.unit for number in given.theta])
    if typed.size and (given.noise[:-1] > np.maximum(typed, 1e-6 * np.abs(right.theta).max())).any():
        said = [
            say("This could be right: by this step, rounding alone moves θ that far. Check an earlier step.")
        ]
    if also_fits:
        titles = joined([mistake.title for mistake in also_fits], "; ")
        if finer:
            said.append(say("But these mistakes would agree to as many digits: {mistakes}.", mistakes=titles))
        else:
            said.append(say("But these mistakes would print the same digits: {mistakes}.", mistakes=titles))
        said.append(_how_to_tell(right))
    return said


def _how_to_tell(right: Attempt) -> Message:
    if right.steps != 1 and right.run.limit:
        return say("To be sure, check θ and J after step 1, with six digits or more.")
    return say("Giving both θ and J, with more digits, may tell them apart.")


def _blame(right: Attempt, given: _Answer, mistakes: tuple[Mistake, ...]) -> list[Message]:
    said = [_expected(right, given)]
    if len(mistakes) == 1:
        said += [
            say("A known mistake gives your numbers: {mistake}.", mistake=mistakes[0].title),
            mistakes[0].explanation,
        ]
    elif mistakes:
        said.append(say("Several known mistakes give your numbers."))
        for mistake in mistakes:
            said += [say("It could be {mistake}.", mistake=mistake.title), mistake.explanation]
        said.append(_how_to_tell(right))
    if mistakes:
        return said
    if given.overflowed:
        said.append(
            say(
                "No known mistake overflows here. Look for a larger α, a division by zero or a missing value."
            )
        )
    elif given.fits(right, within=1e-4):
        said.append(say("The first four digits agree, so it may be rounding, as with 32-bit numbers."))
    else:
        said.append(say("No known mistake gives your numbers."))
    return said + [say("Compare your first steps with the right ones.")] * bool(right.run.limit)


def _expected(right: Attempt, given: _Answer) -> Message:
    if not np.isfinite(right.theta).all():
        return say("With these settings θ overflows before this step, so right code prints nan or inf.")
    theta = listed(right.theta, _DIGITS, most=12)
    if not np.isfinite(right.cost):
        return say("These settings give θ = {theta}, where J overflows.", theta=theta)
    cost = short(right.cost, _DIGITS)
    if len(given.theta) == len(right.theta) and given.theta_fits(right):
        return say("θ is right to the digits given, but these settings give J = {cost}.", cost=cost)
    return say("That is not what these settings give: θ = {theta}, with J = {cost}.", theta=theta, cost=cost)


def _too_large_alpha(right: Attempt) -> list[Message]:
    zones = zones_of(right.bowl, right.run.settings)
    if zones is None or right.run.ending.status is not Status.DIVERGED:
        return []
    return [
        say(
            "This α makes descent diverge: on this data it must stay below {limit}.",
            limit=short(zones.limit, 6),
        ),
        *why_the_limit_is_low(right.bowl),
    ]
