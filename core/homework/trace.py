"""Checks the steps that a program printed."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from core.arrays import Array, Indices
from core.descent.settings import check_step
from core.document.document import Document
from core.document.overlay import Overlay
from core.explain.labels import assignment
from core.homework import printout
from core.homework.answers import OVERFLOWS_TOO, TOO_FEW_DIGITS, answer_to
from core.homework.clues import step_that_gives
from core.homework.findings import Finding, Grade
from core.homework.mistakes import ONE_STEP_OVER, ONE_STEP_SHORT
from core.homework.names import Role
from core.homework.review import Review
from core.homework.steps import Steps, judge_steps, mistakes_that_give
from core.homework.task import Task, batch_task_of
from core.model.least_squares import MACHINE_EPSILON
from core.text.messages import Message, Refusal, joined, say
from core.text.number_format import count, first_few, listed, short
from core.text.number_parsing import Printed


class _Reading(NamedTuple):
    steps: Steps
    intercept_last: bool


@np.errstate(all="ignore")
def review_trace(document: Document, text: str) -> Review:
    """A printout can often be read in several ways. It gets the one that makes the most sense of it."""
    task = batch_task_of(document, 1)
    rows, in_known_order = printout.read(text, task.bowl)
    tried: list[tuple[Finding, _Reading]] = []
    for reading in _readings(task, rows, in_known_order):
        check_step(int(reading.steps.numbers[-1]))
        tried.append((judge_steps(task, reading.steps), reading))
        if tried[-1][0].correct:
            break
    finding, reading = min(tried, key=lambda pair: (not pair[0].correct, not _explains(pair[0])))
    task = batch_task_of(document, int(reading.steps.numbers[-1]))
    if finding.correct:
        finding = _right(task, reading.steps, finding)
    if not finding.correct:
        task.require_known_rows()
    notes = (*task.too_large_alpha(), *_how_it_was_read(task, reading, rows))
    return Review(task, {Role.LOOP: finding}, notes, Overlay(run=reading.steps.as_run(task)))


def _explains(finding: Finding) -> bool:
    """By more than another way of reading it."""
    of_reading = {ONE_STEP_SHORT.name, ONE_STEP_OVER.name, "intercept-last"}
    return any(mistake.name not in of_reading for mistake in finding.mistakes)


def _shows(theta: Array, printed: Array, units: Array) -> bool:
    return bool(
        (np.abs(printed - theta) <= np.minimum(units, 1e-2 * np.abs(theta)) + 1e-12 * np.abs(theta)).all()
    )


def _readings(task: Task, rows: list[printout.Row], in_known_order: bool) -> Iterator[_Reading]:
    start, printed = task.run.start, np.array([row.theta for row in rows]).transpose(2, 0, 1)
    for intercept_last in (False, True)[: 1 if in_known_order or len(start) == 1 else 2]:
        thetas, units = np.roll(printed, int(intercept_last), axis=2)
        first = int(_shows(start, thetas[0], units[0]))
        if first == len(rows):
            raise Refusal(say("Only the start was found. Paste the steps that follow it too."))
        for numbers in _numberings(task, rows, first, thetas[first:], units[first:]):
            steps = Steps(
                np.append(0, numbers),
                np.vstack([start, thetas[first:]]),
                np.vstack([0 * start, units[first:]]),
                may_be_single=True,
            )
            yield _Reading(steps, intercept_last)


def _numberings(
    task: Task, rows: list[printout.Row], first: int, thetas: Array, units: Array
) -> Iterator[Indices]:
    """How many updates stand behind each θ, the likeliest first. `first` is 1 if the start is printed."""
    if rows[0].step is None:
        yield np.arange(1, len(thetas) + 1)
        found = [
            step_that_gives(task, theta, lambda step: _shows(task.run.theta(step), theta, unit))  # noqa: B023
            for theta, unit in zip(thetas[:2], units[:2], strict=True)
        ]
        if len(found) == 2 and found[0] and found[1] and found[0] < found[1]:  # every so many steps
            yield found[0] + (found[1] - found[0]) * np.arange(len(thetas))
        return
    numbers = np.array([min(row.step or 0, 10**16) for row in rows])
    if (back := np.flatnonzero(np.diff(numbers[first:]) <= 0)).size:
        raise Refusal(
            say(
                "The step numbers go back at line {line}. Paste one run only.",
                line=rows[first + back[0] + 1].line,
            )
        )
    if first and numbers[0] <= 1 and numbers[1] == numbers[0] + 1:
        offsets = [-int(numbers[0])]
    elif numbers[first] <= 1:
        offsets = [1 - int(numbers[first])]
    else:  # the count may begin at 0 or at 1, and θ be printed before its update or after
        offsets = [-1, 0, 1] if first and numbers[0] == 1 else [0, 1, -1]
    yield from (numbers[first:] + offset for offset in offsets)


def _right(task: Task, steps: Steps, finding: Finding) -> Finding:
    row = int(np.logical_and.accumulate(np.isfinite(steps.thetas).all(axis=1)).sum()) - 1
    if not row:
        return Finding(Grade.OVERFLOWS, (OVERFLOWS_TOO,))
    latest = replace(task, steps=int(steps.numbers[row]))
    given = answer_to(latest, tuple(map(Printed, steps.thetas[row], steps.units[row], strict=True)), None)
    if not (finding.sentences or given.fits(latest.result)):
        return Finding(Grade.TOO_FEW_DIGITS, (TOO_FEW_DIGITS,))
    said = [say("Every step that was printed is right, to the digits given."), *finding.sentences]
    if also_fits := mistakes_that_give(task, steps, 1, MACHINE_EPSILON, other_costs=False):
        titles = joined([mistake.title for mistake in also_fits], "; ")
        said.append(say("But these mistakes would print the same digits: {mistakes}.", mistakes=titles))
    return Finding(Grade.RIGHT, tuple(said), also_fits=also_fits)


def _how_it_was_read(task: Task, reading: _Reading, rows: list[printout.Row]) -> tuple[Message, ...]:
    numbers, thetas, problem = reading.steps.numbers[1:], reading.steps.thetas[1:], task.bowl.problem
    shown = [count(number) for number in numbers[:4].tolist()]
    values = [assignment(problem, place, value) for place, value in enumerate(thetas[0, :4])]
    return (
        say(
            "Steps read: {steps}.",
            steps=first_few(shown, 4)
            if len(numbers) <= 4
            else f"{first_few(shown, 3)} {count(int(numbers[-1]))}",
        ),
        say(
            "Line {line} was read as step {step}: {values}.",
            line=rows[len(rows) - len(numbers)].line,
            step=shown[0],
            values=joined(values),
        ),
        say(
            "They were compared with batch descent from θ = {start} with α = {alpha}.",
            start=listed(task.run.start, 7),
            alpha=short(task.settings.alpha, 7),
        ),
    )
