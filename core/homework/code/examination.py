"""From a learner's code to a review of it.

The code is first rehearsed on made-up data with nothing special about it. That shows which shapes it is
written for and which factor its J has, and brings out bugs that the user's data would hide. Then it runs
on that data.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from core.data.dataset import Dataset
from core.data.table import Column, Table
from core.descent.settings import RunSettings
from core.document.document import Document
from core.document.edits import as_theta
from core.homework.code import shapes, starter
from core.homework.code.caller import Caller, Raised
from core.homework.code.outline import Outline
from core.homework.code.process import Process
from core.homework.code.protocol import Print
from core.homework.code.trial import Trial
from core.homework.findings import Finding, Grade, wrong_grade
from core.homework.names import Role, roles_of
from core.homework.review import Review
from core.homework.slips import FACTORS
from core.homework.task import Task, batch_task_of, task_of
from core.homework.wrong_loops import INTEGER_THETA
from core.model.problem import Convention, Regression
from core.text.messages import Message, Refusal, say

_MOST_ROWS = 300  # up to here the made-up data has as many as the user's, which the code may count on
_PROMISED = {
    starter.THETA_SHAPES: shapes.PLAIN,
    starter.ONE_X_SHAPES: shapes.ONE_X,
    starter.WEIGHT_SHAPES: shapes.NO_ONES,
}


class Examined(NamedTuple):
    review: Review
    prints: list[Print]


@np.errstate(all="ignore")
def examine(document: Document, steps: int, outline: Outline, process: Process) -> Examined:
    task = batch_task_of(document, steps)
    process.load(outline.kept.module)
    rehearsal = _rehearsed(process, outline, task)
    own, used = task.bowl.problem.convention, rehearsal.task.bowl.problem.convention
    caller = Caller(
        process, outline, task if used is own else task.changed(convention=used), rehearsal.caller.shape
    )
    trial = Trial(caller, rehearsal, document.display.axes if len(task.run.start) > 1 else (0,))
    if caller.lacking and not trial.is_right:
        lacking = ", ".join(sorted(caller.lacking))
        raise Refusal(
            say(
                "Your code uses {modules}, which is not here. Use NumPy and Python's own modules.",
                modules=lacking,
            )
        )
    findings = {part: _merged(finding, rehearsal.findings[part]) for part, finding in trial.findings.items()}
    if Role.LOOP in findings and findings[Role.LOOP].correct and _spoilt_by_integers(rehearsal):
        sentence = say("The θ that your file starts from holds integers, and this loop keeps it in them.")
        findings[Role.LOOP] = Finding(Grade.WRONG, (sentence,), mistakes=(INTEGER_THETA,))
    if Role.COST in findings and len(findings) > 1:
        findings = {part: _without_excuse(finding, findings) for part, finding in findings.items()}
    notes = [*trial.task.too_large_alpha(), *_how_it_was_read(outline), caller.description()]
    if used is not own:
        notes.insert(
            0,
            say(
                "Your J has {used} before the sum, as in some courses, "
                "so it was judged by that and not by {own}.",
                used=used.fraction,
                own=own.fraction,
            ),
        )
    notes += _warning_about_shapes(rehearsal) if rehearsal.is_right else []
    prints = [line for lines in caller.prints.values() for line in lines]
    return Examined(Review(trial.task, findings, tuple(notes), trial.overlay), prints)


def _made_up(task: Task, convention: Convention) -> Task:
    size, problem, random = len(task.run.start), task.bowl.problem, np.random.default_rng(0)
    features = size - problem.intercept
    m = task.bowl.m if size + 1 < task.bowl.m <= _MOST_ROWS else size + 5
    x = random.uniform(0.5, 3, (features, m))
    y = 40 + random.uniform(10, 30, features) @ x + random.normal(0, 8, m)
    table = Table("", tuple(Column("", values) for values in (*x, y)))
    made_up = Regression(
        Dataset(table, tuple(range(features)), features), problem.intercept, convention=convention
    )
    settings = RunSettings(as_theta(random.uniform(1, 5, size)), 0.07 / size / convention.weight(m))
    return task_of(Document(made_up, (settings,)), steps=size % 2 + 5)  # never as many as θ has numbers


def _rehearsed(process: Process, outline: Outline, task: Task) -> Trial:
    """In the first shape that makes the code right, or else in the one that makes the most sense of it."""
    own = task.bowl.problem.convention
    made_up, written = _made_up(task, own), [each for each in outline.parts.values() if each.written]
    fitting = shapes.shapes_for(written, len(task.run.start) - task.bowl.problem.intercept)
    promised = [shape for line, shape in _PROMISED.items() if line in outline.text and shape in fitting]
    trials = []
    for shape in promised or fitting:
        trials.append(trial := Trial(Caller(process, outline, made_up, shape)))
        if trial.convention not in (None, own) and len(written) > 1:
            trials.append(Trial(Caller(process, outline, _made_up(task, trial.convention or own), shape)))
        if trials[-1].is_right:
            break
    return min(trials, key=lambda trial: trial.doubt)


def _warning_about_shapes(rehearsal: Trial) -> list[Message]:
    caller = rehearsal.caller
    promised = any(line in caller.outline.text for line in _PROMISED)
    if promised or caller.shape not in (shapes.PLAIN, shapes.COLUMNS):
        return []
    mixed = caller.shape._replace(y=shapes.COLUMN if caller.shape.y == shapes.FLAT else shapes.FLAT)
    found = Trial(Caller(caller.process, caller.outline, caller.task, mixed)).findings
    silent = [caller.outline.parts[part].name for part, each in found.items() if each.grade is Grade.WRONG]
    sentence = say(
        "Take care when you call {functions}: "
        "if one of y and θ is a column and the other flat, it runs and is wrong.",
        functions=", ".join(silent),
    )
    return [sentence] if silent else []


def _spoilt_by_integers(rehearsal: Trial) -> bool:
    caller, reading = rehearsal.caller, rehearsal.readings.get(Role.LOOP)
    function, zeros = caller.outline.parts[Role.LOOP], np.zeros(len(caller.task.run.start))
    if not (
        reading
        and function.takes(Role.STEPS)
        and Role.THETA in roles_of(caller.outline.kept.of_integers).values()
    ):
        return False
    try:
        ends = [
            reading.of(caller.call(Role.LOOP, start, 2).items, len(start))
            for start in (zeros, zeros.astype(int))
        ]
    except Raised:
        return True
    return not np.array_equal(*np.array(ends, dtype=float))


def _merged(finding: Finding, rehearsed: Finding) -> Finding:
    """Where the user's data fits several mistakes, or hides one, the made-up data tells more."""
    if finding.correct and rehearsed.mistakes and not rehearsed.inherited:
        hidden = say("On this data the numbers happen to be right, but on other data they are not.")
        return Finding(Grade.WRONG, (hidden,), mistakes=rehearsed.mistakes)
    names = {mistake.name for mistake in rehearsed.mistakes}
    both = tuple(mistake for mistake in finding.mistakes if mistake.name in names)
    if (
        finding.correct
        or finding.inherited
        or finding.grade is Grade.FAILS
        or not names
        or (finding.mistakes and not both)
    ):
        return finding
    mistakes = both or rehearsed.mistakes
    return replace(finding, grade=wrong_grade(mistakes), mistakes=mistakes)


def _without_excuse(finding: Finding, findings: dict[Role, Finding]) -> Finding:
    """Another course's factor is right only if J and its slopes both have it."""
    if sum(each.grade is not Grade.UNWRITTEN for each in findings.values()) < 2:
        return finding
    disagree = say("Your J and your slopes must have the same factor before the sum, and they do not.")
    mistakes = tuple(
        mistake._replace(explanation=disagree, right_elsewhere=False) if mistake.name in FACTORS else mistake
        for mistake in finding.mistakes
    )
    return replace(finding, grade=wrong_grade(mistakes), mistakes=mistakes) if mistakes else finding


def _how_it_was_read(outline: Outline) -> list[Message]:
    said = []
    if outline.untried:
        said.append(say("Not tried: {functions}.", functions=", ".join(outline.untried)))
    if outside := sorted({name for function in outline.parts.values() for name in function.outside}):
        said.append(
            say("These globals were set from the data and settings here: {names}.", names=", ".join(outside))
        )
    if outline.kept.skipped:
        said.append(
            say("Only imports, constants and functions were run. The rest of the top level was skipped.")
        )
    return said
