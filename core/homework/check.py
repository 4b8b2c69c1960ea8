"""Whether the θ or J that a learner's own code printed is right, and else which mistake prints it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from core.arrays import Array
from core.document.document import Document
from core.homework.answers import OVERFLOWS_TOO, RIGHT_WITHIN, TOO_FEW_DIGITS, Answer, answer_to
from core.homework.clues import clues
from core.homework.findings import Finding, Grade, Mistake, named, wrong_grade
from core.homework.mistakes import Suspect, fitting
from core.homework.task import Program, Result, Task, task_of
from core.text.messages import Message, Refusal, joined, say
from core.text.number_format import LARGEST, listed, short
from core.text.number_parsing import Printed, parse_list, parse_printed, unwrapped

_FIRST_STEPS = 3
_DIGITS = 10


class Step(NamedTuple):
    step: int
    theta: Array  # in the units of the answer
    cost: float


@dataclass(frozen=True, kw_only=True)
class Judgement(Finding):
    task: Task
    first_steps: tuple[Step, ...]  # to compare with, where no known mistake fits
    paths: tuple[Array, ...]  # of each mistake, in the units of descent; one stops short of an overflow


@np.errstate(all="ignore")
def judge(
    document: Document, steps: int, answer: str, cost: str = "", scaled_units: bool = True
) -> Judgement:
    """θ is typed in the units that descent runs in, like the start, unless `scaled_units` is off."""
    theta = tuple(map(parse_printed, parse_list(answer)))
    typed_cost = parse_printed(unwrapped(cost)) if cost.strip() else None
    if not theta and typed_cost is None:
        raise Refusal(say("Give the θ or the J that your code printed."))
    right = task_of(document, steps, scaled_units)
    size = len(right.run.start)
    if len(theta) == 1 and not np.isfinite(theta[0].value):  # “nan” stands for all of θ
        theta *= size
    if len(theta) not in (0, size - right.bowl.problem.intercept, size):
        raise _miscounted(theta, size)

    given, whole = answer_to(right, theta, typed_cost), len(theta) in (0, size)
    suspects = _fitting(right, given, whole)
    if not whole and not suspects:
        raise _miscounted(theta, size)
    found = tuple(suspect.mistake for suspect in suspects)
    grade = _grade(right, given, found) if whole else Grade.WRONG
    if grade.passes:
        sentences = _praise(right, given, grade, found)
    else:
        _require_one_right_answer(right, given)
        sentences = _blame(right, given, grade, found)
    blamed = suspects if grade in (Grade.OTHER_SETTINGS, Grade.WRONG) else []
    first_wrong_step, wrong_parameters = _first_update(right, given) if grade is Grade.WRONG else (None, ())
    return Judgement(
        grade,
        (*sentences, *right.too_large_alpha()),
        mistakes=found if blamed else (),
        also_fits=found if grade.passes else (),
        first_wrong_step=first_wrong_step,
        wrong_parameters=wrong_parameters,
        task=right,
        first_steps=_first_steps(right) if grade is Grade.WRONG and not suspects else (),
        paths=tuple(_path(suspect.program, right.steps) for suspect in blamed),
    )


def _miscounted(theta: tuple[Printed, ...], size: int) -> Refusal:
    return Refusal(say("This model has {size} parameters, but θ has {given}.", size=size, given=len(theta)))


def _fitting(right: Task, given: Answer, whole: bool) -> list[Suspect]:
    def fits(suspect: Suspect) -> bool:
        name = suspect.mistake.name
        if not given.theta and name in ("wrong-units", "intercept-last"):
            return False  # J says nothing of how θ was written down
        return (whole or name == "no-intercept") and given.fits(suspect.program(right.steps))

    # nan tells too little to pin two mistakes on it at once.
    return fitting(right, fits, given.cost is not None, not (given.overflowed or given.fits(right.result)))


def _grade(right: Task, given: Answer, mistakes: tuple[Mistake, ...]) -> Grade:
    if not given.fits(right.result):
        as_typed = replace(given, least_digits=0, negligible=np.full_like(given.negligible, np.inf))
        return Grade.TOO_FEW_DIGITS if as_typed.fits(right.result) else wrong_grade(mistakes)
    if given.overflowed:
        return Grade.OVERFLOWS
    units = np.array([number.unit for number in given.theta])
    if units.size and (given.noise[:-1] > np.maximum(units, 1e-6 * np.abs(right.result.theta).max())).any():
        return Grade.WITHIN_ROUNDING
    return Grade.RIGHT


def _require_one_right_answer(right: Task, given: Answer) -> None:
    right.require_known_rows()
    if not right.settings.optimizer.takes_steps and not right.bowl.unique and given.cost_fits(right.result):
        raise Refusal(say("This cannot be checked: many θ are equally good here. Give J alone."))


def _first_update(right: Task, given: Answer) -> tuple[int | None, tuple[int, ...]]:
    """A final θ shows which update is wrong only if it was the one update."""
    if right.steps != 1 or len(given.theta) != len(right.run.start) or given.theta_fits(right.result):
        return None, ()
    return 1, right.marked(~given.parameters_that_fit(right.result))


def _first_steps(right: Task) -> tuple[Step, ...]:
    return (
        tuple(Step(step, *right.after(step)[:2]) for step in range(_FIRST_STEPS + 1)) if right.steps else ()
    )


def _path(program: Program, last: int) -> Array:
    late = np.geomspace(1, max(last, 1), 150).round().astype(np.int64)
    steps = np.unique(np.minimum(np.concatenate([np.arange(100), late, [last]]), last))
    thetas = np.array([result.drawn for step in steps.tolist() if (result := program(step))])
    return np.asarray(thetas[np.logical_and.accumulate(np.abs(thetas).max(axis=1) <= LARGEST)])


def _praise(right: Task, given: Answer, grade: Grade, also_fits: tuple[Mistake, ...]) -> list[Message]:
    if grade is Grade.OVERFLOWS:
        return [OVERFLOWS_TOO, say("That says nothing about the rest of your code. Check θ after step 1.")]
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


def _how_to_tell(right: Task) -> Message:
    if right.run.limit and not right.steps:
        return say("To be sure, check J at another θ as well, with no zero in it.")
    if right.run.limit and right.steps != 2:
        return say("To be sure, check θ and J after step 2, with six digits or more.")
    return say("Giving both θ and J, with more digits, may tell them apart.")


def _blame(right: Task, given: Answer, grade: Grade, mistakes: tuple[Mistake, ...]) -> list[Message]:
    if grade is Grade.TOO_FEW_DIGITS:
        return [TOO_FEW_DIGITS]
    said = [_expected(right.result, given), *named(mistakes)]
    if mistakes:
        return said if len(mistakes) == 1 else [*said, _how_to_tell(right)]
    if given.overflowed:
        said.append(
            say(
                "No known mistake overflows here. Look for a larger α, a division by zero or a missing value."
            )
        )
    elif replace(given, within=1e-4).fits(right.result):
        said.append(say("The first four digits agree, so it may be rounding, as with 32-bit numbers."))
    else:
        said += [say("No known mistake gives your numbers."), *clues(right, given)]
    if right.steps:
        said.append(say("Compare your first steps with the right ones."))
    return said


def _expected(right: Result, given: Answer) -> Message:
    if not np.isfinite(right.theta).all():
        return say("With these settings θ overflows before this step, so right code prints nan or inf.")
    theta = listed(right.theta, _DIGITS, most=12)
    if not np.isfinite(right.cost):
        return say("These settings give θ = {theta}, where J overflows.", theta=theta)
    cost = short(right.cost, _DIGITS)
    if len(given.theta) == len(right.theta) and given.theta_fits(right):
        return say("θ is right to the digits given, but these settings give J = {cost}.", cost=cost)
    return say("That is not what these settings give: θ = {theta}, with J = {cost}.", theta=theta, cost=cost)
