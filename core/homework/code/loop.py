"""Judges a learner's loop: where it starts, each of its updates, and where it stops."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from core.document.edits import as_theta
from core.homework.code.caller import Caller
from core.homework.code.descent import Descent, descent_in
from core.homework.code.shapes import Reading, readings_of
from core.homework.findings import Finding, Grade, Mistake
from core.homework.mistakes import ONE_STEP_OVER, ONE_STEP_SHORT
from core.homework.names import PARAMETERS, Role
from core.homework.steps import Steps, judge_steps
from core.homework.task import Task
from core.text.messages import Message, say
from core.text.number_format import LARGEST, count, listed, short

_FLAT = 1e-2  # a test for convergence may stop the loop once an update changes J by less than this share
_EARLY_RETURN = Mistake(
    "early-return",
    say("leaving the loop after one update"),
    say("See whether return is indented into the loop, or a test to stop holds at once."),
)


class Looped(NamedTuple):
    finding: Finding
    task: Task  # with what the loop has chosen for itself
    steps: Steps
    reading: Reading | None


def judge_loop(
    caller: Caller, may_be_single: bool, reading: Reading | None, briefly: bool, other_costs: bool
) -> Looped:
    """`briefly` stops a loop that takes no number of steps, once it has made those of the task."""
    task, function = caller.task, caller.outline.parts[Role.LOOP]
    most = task.steps if briefly and function.repeats and not function.takes(Role.STEPS) else None
    outcome = caller.call(Role.LOOP, task.run.start, task.steps, most)
    ways = [reading] if reading else readings_of(outcome.items, len(task.run.start), function, caller.shape)
    tried = []
    for way in [*ways] or (None,):
        tried.append(_judged(caller, descent_in(caller, outcome, way), way, may_be_single, other_costs))
        if tried[-1].finding.correct:
            return tried[-1]
    return tried[0]


def _judged(
    caller: Caller, descent: Descent, reading: Reading | None, may_be_single: bool, other_costs: bool
) -> Looped:
    asked, function = caller.task, caller.outline.parts[Role.LOOP]
    steps, start = replace(descent.steps, may_be_single=may_be_single), descent.steps.thetas[0]
    settings, said = asked.settings, []
    own_start = not np.allclose(start, asked.run.start, 1e-6, 0) and np.abs(start).max() <= LARGEST
    if own_start:
        settings = replace(settings, start=as_theta(start))
        said.append(
            say("It starts from a θ of its own, {theta}, and was judged from there.", theta=listed(start))
        )
    if descent.alpha:
        settings = replace(settings, alpha=descent.alpha)
        said.append(say("It sets α = {alpha} itself, and was judged with that.", alpha=short(descent.alpha)))
    counts = function.takes(Role.STEPS) or not function.repeats
    total = asked.steps if counts else descent.updates
    task = replace(asked.changed(replace(settings, steps=total)), steps=total)
    finding = judge_steps(task, steps, other_costs)
    if finding.correct:
        ending = _ending(caller, task, descent, reading, counts)
        finding = replace(ending, sentences=(*ending.sentences, *finding.sentences))
    if own_start and function.takes(*PARAMETERS):
        said.append(say("So it makes no use of the θ that it is given."))
    return Looped(replace(finding, sentences=(*finding.sentences, *said)), task, steps, reading)


def _ending(caller: Caller, task: Task, descent: Descent, reading: Reading | None, counts: bool) -> Finding:
    """Of a loop whose updates are all right."""
    made, asked = descent.updates, task.steps
    if descent.cut_off or (made == asked and (counts or made > 1)):
        return Finding(
            Grade.RIGHT,
            () if counts else (say("It chooses its own number of steps: {made}.", made=count(made)),),
        )
    if 0 < made <= asked and (reason := _reason_to_stop(caller, task, descent, reading)):
        return Finding(Grade.RIGHT, (reason,))
    known = {1: _EARLY_RETURN, asked - 1: ONE_STEP_SHORT, asked + 1: ONE_STEP_OVER}.get(made)
    mistakes = (known,) if known else ()
    sentence = say(
        "Each update is right, but the loop makes {made} of them, not {asked}.",
        made=count(made),
        asked=count(asked),
    )
    return Finding(
        Grade.WRONG,
        (
            sentence if counts else say("The loop ends before it has got anywhere."),
            *([] if known else [say("Look at what the loop counts, and at any test that stops it.")]),
        ),
        mistakes=mistakes,
        first_wrong_step=min(made, asked) + 1,
        wrong_parameters=task.bowl.problem.parameters,
    )


def _reason_to_stop(caller: Caller, task: Task, descent: Descent, reading: Reading | None) -> Message | None:
    bowl, made = task.bowl, descent.updates
    before, last = bowl.cost(np.array([task.run.theta(made - 1), task.run.theta(made)]))
    if not last <= before and not bowl.settled(task.run.theta(made)):
        return say("It stops at step {step}, where J has risen.", step=count(made))
    if not (bowl.is_close(task.run.theta(made)) or before - last <= _FLAT * last):
        return None
    if not bowl.settled(task.run.start) and caller.outline.parts[Role.LOOP].takes(Role.ALPHA):
        # A test for convergence stops at another step when α changes, and a wrong count does not.
        slower = caller.call(Role.LOOP, task.run.start, task.steps, share=0.7)
        if descent_in(caller, slower, reading, share=0.7).updates == made:
            return None
    if bowl.settled(task.run.theta(made)):
        return say("It stops at step {step}, once it has converged.", step=count(made))
    return say(
        "It stops by its own test at step {step}, where J is {cost} and still falling. "
        "A smaller tolerance would get closer to the best fit.",
        step=count(made),
        cost=short(last, 6),
    )
