"""Whether the θ or J that a learner's own code printed is right, and else which mistake prints it."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from core.arrays import Array
from core.descent.runs import Status, new_run, rounding
from core.descent.suggestions import zones_of
from core.document.document import Document
from core.document.edits import regression
from core.explain.status import why_the_limit_is_low
from core.homework.answers import RIGHT_WITHIN, Answer, answer_to
from core.homework.mistakes import Attempt, Suspect, attempt, suspects
from core.model.objective import least_squares_of
from core.text.messages import Message, Refusal, joined, say
from core.text.number_format import LARGEST, count, listed, short
from core.text.number_parsing import Printed, parse_list, parse_printed, unwrapped

_FIRST_STEPS = 3
_DIGITS = 10


class Grade(Enum):
    RIGHT = auto()
    WITHIN_ROUNDING = auto()  # right code can print this, but could print much else
    OVERFLOWS = auto()  # and so does right code
    TOO_FEW_DIGITS = auto()
    OTHER_SETTINGS = auto()  # right for a course with another J or another scaling
    WRONG = auto()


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
    grade: Grade
    mistakes: tuple[Mistake, ...]  # those that give a wrong answer
    also_fits: tuple[Mistake, ...]  # those that would print the same digits as a right one
    sentences: tuple[Message, ...]
    expected: Step
    prediction: float | None  # the right h, if the document asks for one
    first_steps: tuple[Step, ...]  # to compare with, where no known mistake fits
    path: Array  # the right one, sampled like a mistake's

    @property
    def correct(self) -> bool:
        return self.grade in (Grade.RIGHT, Grade.WITHIN_ROUNDING, Grade.OVERFLOWS)


@np.errstate(all="ignore")
def judge(
    document: Document, steps: int, answer: str, cost: str = "", scaled_units: bool = True
) -> Judgement:
    """θ is typed in the units that descent runs in, like the start, unless `scaled_units` is off."""
    theta = tuple(map(parse_printed, parse_list(answer)))
    typed_cost = parse_printed(unwrapped(cost)) if cost.strip() else None
    if not theta and typed_cost is None:
        raise Refusal(say("Give the θ or the J that your code printed."))
    right = _right_attempt(document, steps, scaled_units)
    size = len(right.theta)
    if len(theta) == 1 and not np.isfinite(theta[0].value):  # “nan” stands for all of θ
        theta *= size
    if len(theta) not in (0, size - right.bowl.problem.intercept, size):
        raise _miscounted(theta, size)

    given, whole = answer_to(right, theta, typed_cost), len(theta) in (0, size)
    fitting = _fitting(right, given, whole)
    if not whole and not fitting:
        raise _miscounted(theta, size)
    grade = _grade(right, given, fitting) if whole else Grade.WRONG
    if grade is Grade.TOO_FEW_DIGITS:
        fitting = []  # they cannot tell a mistake either
    found = tuple(Mistake(fit.name, fit.title, fit.explanation, _path(fit.attempt)) for fit in fitting)
    if grade in (Grade.RIGHT, Grade.WITHIN_ROUNDING, Grade.OVERFLOWS):
        mistakes, also_fits, sentences = found[:0], found, _praise(right, given, grade, found)
    else:
        _require_one_right_answer(right, given)
        mistakes, also_fits, sentences = found, found[:0], _blame(right, given, grade, found)
    prediction = None
    if inputs := document.display.predict:
        prediction = float(right.bowl.hypothesis(right.run.theta(right.steps), np.array([inputs]))[0])
    return Judgement(
        grade,
        mistakes,
        also_fits,
        sentences=(*sentences, *_too_large_alpha(right)),
        expected=_step(right),
        prediction=prediction,
        first_steps=_first_steps(right) if grade is Grade.WRONG and not fitting else (),
        path=_path(right),
    )


def _miscounted(theta: tuple[Printed, ...], size: int) -> Refusal:
    return Refusal(say("This model has {size} parameters, but θ has {given}.", size=size, given=len(theta)))


def _fitting(right: Attempt, given: Answer, whole: bool) -> list[Suspect]:
    """Of each mistake, the likeliest form that prints the answer."""
    found: dict[str, Suspect] = {}
    for suspect in suspects(right, with_cost=given.cost is not None):
        if not given.theta and suspect.name in ("wrong-units", "intercept-last"):
            continue  # J says nothing of how θ was written down
        if (whole or suspect.name == "no-intercept") and given.fits(suspect.attempt):
            found.setdefault(suspect.name, suspect)
    return list(found.values())


def _grade(right: Attempt, given: Answer, fitting: list[Suspect]) -> Grade:
    if not given.fits(right):
        as_typed = replace(given, least_digits=0, negligible=np.full_like(given.negligible, np.inf))
        if as_typed.fits(right):
            return Grade.TOO_FEW_DIGITS
        elsewhere = fitting and all(fit.right_elsewhere for fit in fitting)
        return Grade.OTHER_SETTINGS if elsewhere else Grade.WRONG
    if given.overflowed:
        return Grade.OVERFLOWS
    units = np.array([number.unit for number in given.theta])
    if units.size and (given.noise[:-1] > np.maximum(units, 1e-6 * np.abs(right.theta).max())).any():
        return Grade.WITHIN_ROUNDING
    return Grade.RIGHT


def _right_attempt(document: Document, steps: int, scaled_units: bool) -> Attempt:
    bowl = least_squares_of(regression(document))
    if not bowl.m:
        raise Refusal(say("There is no data to check the answer on."))
    run = new_run(bowl, replace(document.run, steps=steps))
    most = max(100_000, 200 * run.stepper.stride)
    if not run.leaps and run.limit and steps > most:
        raise Refusal(say("With this method, up to {most} steps can be checked.", most=count(most)))
    steps = min(steps, run.limit)
    if rounding.decides(bowl, run, steps):
        raise Refusal(
            say(
                "This cannot be checked: α is too large, and by this step rounding errors alone decide θ. "
                "Check an earlier step, such as step 1."
            )
        )
    return attempt(bowl, run, steps, scaled_units)


def _require_one_right_answer(right: Attempt, given: Answer) -> None:
    settings, bowl = right.run.settings, right.bowl
    shuffled = settings.shuffled and settings.optimizer.by_rows
    if shuffled or (bowl.split.test and bowl.problem.dataset.test_table is None):
        raise Refusal(
            say(
                "This cannot be checked: rows are drawn at random here, and your code draws others. "
                "Use all the rows, in file order."
            )
        )
    if not settings.optimizer.takes_steps and not bowl.unique and given.cost_fits(right):
        raise Refusal(say("This cannot be checked: many θ are equally good here. Give J alone."))


def _step(made: Attempt) -> Step:
    return Step(made.steps, made.theta, made.cost)


def _first_steps(right: Attempt) -> tuple[Step, ...]:
    return tuple(_step(right.redone(step)) for step in range(_FIRST_STEPS + 1)) if right.steps else ()


def _path(made: Attempt) -> Array:
    late = np.geomspace(1, max(made.steps, 1), 150).round().astype(np.int64)
    steps = np.unique(np.minimum(np.concatenate([np.arange(100), late, [made.steps]]), made.steps))
    thetas = np.array([made.drawn(made.run.theta(int(step))) for step in steps])
    return np.asarray(thetas[np.logical_and.accumulate(np.abs(thetas).max(axis=1) <= LARGEST)])


def _praise(right: Attempt, given: Answer, grade: Grade, also_fits: tuple[Mistake, ...]) -> list[Message]:
    if grade is Grade.OVERFLOWS:
        return [
            say("Right code overflows here too, so nan or inf is what it prints."),
            say("That says nothing about the rest of your code. Check θ after step 1."),
        ]
    finer = any(number.unit < RIGHT_WITHIN * abs(number.value) for number in given.numbers)
    if grade is Grade.WITHIN_ROUNDING:
        said = [
            say("This could be right: by this step, rounding alone moves θ that far. Check an earlier step.")
        ]
    elif finer:
        said = [say("Right, to the nine digits that are compared.")]
    else:
        said = [say("Right, to the digits given.")]
    if also_fits:
        titles = joined([mistake.title for mistake in also_fits], "; ")
        if finer:
            said.append(say("But these mistakes would agree to as many digits: {mistakes}.", mistakes=titles))
        else:
            said.append(say("But these mistakes would print the same digits: {mistakes}.", mistakes=titles))
        said.append(_how_to_tell(right))
    return said


def _how_to_tell(right: Attempt) -> Message:
    if right.run.limit and not right.steps:
        return say("To be sure, check J at another θ as well, with no zero in it.")
    if right.steps > 1:
        return say("To be sure, check θ and J after step 1, with six digits or more.")
    return say("Giving both θ and J, with more digits, may tell them apart.")


def _blame(right: Attempt, given: Answer, grade: Grade, mistakes: tuple[Mistake, ...]) -> list[Message]:
    if grade is Grade.TOO_FEW_DIGITS:
        return [
            say(
                "There are too few digits to tell, so this does not count as right. "
                "Print three significant digits or more of each number."
            )
        ]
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
    elif replace(given, within=1e-4).fits(right):
        said.append(say("The first four digits agree, so it may be rounding, as with 32-bit numbers."))
    else:
        said.append(say("No known mistake gives your numbers."))
    if right.steps:
        said.append(say("Compare your first steps with the right ones."))
    return said


def _expected(right: Attempt, given: Answer) -> Message:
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
    if zones is None or not right.steps or right.run.ending.status is not Status.DIVERGED:
        return []
    return [
        say(
            "This α makes descent diverge: on this data it must stay below {limit}.",
            limit=short(zones.limit, 6),
        ),
        *why_the_limit_is_low(right.bowl),
    ]
