"""Holds a learner's steps against the right ones, and tells where and how they part."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from core.arrays import Array, Indices, Mask
from core.descent.runs import Run
from core.descent.runs.recorded import RecordedRun
from core.explain.labels import parameter, parameters
from core.homework.answers import OVERFLOWS_ABOVE, RIGHT_WITHIN, prints_as
from core.homework.findings import Finding, Grade, Mistake, wrong_grade
from core.homework.mistakes import Suspect, fitting
from core.homework.task import Program, Task
from core.model.least_squares import MACHINE_EPSILON
from core.text.messages import Message, say
from core.text.number_format import count, digits_to_tell, listed, short

SINGLE_EPSILON = float(np.finfo(np.float32).eps)
IN_SINGLE = say("They agree as closely as 32-bit numbers can.")
_TOLD_IN_FULL = 3  # parameters
_WILD = 1e30  # a mistake is recognised by its steps below this


@dataclass(frozen=True)
class Steps:
    """Each array has a row for each step that is known, from step 0."""

    numbers: Indices
    thetas: Array
    units: Array  # of the last digit printed; 0 where all are known
    may_be_single: bool = False  # worked out in 32-bit numbers

    def __getitem__(self, rows: slice | Indices | list[int]) -> Steps:
        return Steps(self.numbers[rows], self.thetas[rows], self.units[rows], self.may_be_single)

    def as_run(self, task: Task) -> Run:
        return RecordedRun(task.bowl, replace(task.settings, steps=None), self.numbers, self.thetas)


def right_thetas(task: Task, numbers: Indices) -> Array:
    return np.vstack([task.run.start, *(thetas for _, thetas in task.run.thetas_at(numbers[1:]))])


def agreeing(task: Task, steps: Steps, true: Array, epsilon: float, within: float = RIGHT_WITHIN) -> Mask:
    """Each update may add a rounding error, and a diverging run magnifies those made before."""
    bowl, alpha, k = task.bowl, task.settings.alpha, steps.numbers[:, None]
    reach, sizes = np.fmax.accumulate(np.abs(true)), bowl.column_sizes
    summed = max(-bowl.split.low[-1], bowl.split.high[-1]) + (reach @ sizes)[:, None]
    summed = np.maximum(summed, summed[0] * max(alpha * bowl.steepest - 1, 1.0) ** k)
    slack = epsilon * (k + 8) * (reach + (4 + bowl.m**0.5) * alpha * bowl.weight * sizes * summed)
    agrees = prints_as(steps.thetas, steps.units, true, slack + within * np.abs(true), np.inf, 0)
    largest = OVERFLOWS_ABOVE if epsilon < SINGLE_EPSILON else _WILD
    both_overflow = ~(np.abs(true).max(axis=1) < largest) & ~(np.abs(steps.thetas).max(axis=1) < largest)
    return np.asarray(agrees | both_overflow[:, None])


@np.errstate(all="ignore")
def judge_steps(task: Task, steps: Steps, other_costs: bool = True) -> Finding:
    right = right_thetas(task, steps.numbers)
    for epsilon in (MACHINE_EPSILON, SINGLE_EPSILON)[: 1 + steps.may_be_single]:
        agrees = agreeing(task, steps, right, epsilon)
        if agrees.all():
            return Finding(Grade.RIGHT, (IN_SINGLE,) if epsilon == SINGLE_EPSILON else ())
        row = int(agrees.all(axis=1).argmin())
        if mistakes := mistakes_that_give(task, steps, row, epsilon, other_costs):
            break
    step, wrong = int(steps.numbers[row]), ~agrees[row]
    follows = row > 0 and steps.numbers[row - 1] == step - 1
    if follows:
        sentences = _update(task, step, right[row - 1], right[row], steps[[row]], wrong)
        mistakes = mistakes or _other_alpha(task, steps, row, right, epsilon)
    else:
        sentences = [
            say(
                "θ is wrong at step {step}. The fault begins after step {last}, "
                "and no step between is known.",
                step=count(step),
                last=count(int(steps.numbers[max(row - 1, 0)])),
            )
        ]
    values = told_apart(steps.thetas[row], right[row])
    return Finding(
        wrong_grade(mistakes),
        tuple(sentences),
        (say("At step {step} your θ is {theirs}, and the right θ is {right}.", step=count(step), **values),),
        mistakes,
        first_wrong_step=step if follows else None,
        wrong_parameters=task.marked(wrong & follows),
    )


def _follows(task: Task, program: Program, steps: Steps, row: int, epsilon: float) -> bool:
    """At a sample of the rows, beginning with this one."""
    last = max(int(np.logical_and.accumulate(np.abs(steps.thetas).max(axis=1) < _WILD).sum()) - 1, row)
    sample = [
        row,
        *range(1, min(last, 4) + 1),
        *np.geomspace(max(row, 1), max(last, 1), 6).astype(int).tolist(),
    ]
    for each in dict.fromkeys(sample):
        if (result := program(int(steps.numbers[each]))) is None:
            return each != row  # as far as it can be followed
        if not agreeing(
            task, steps[[0, each]], np.array([task.run.start, result.theta]), epsilon, 1e-7
        ).all():
            return False
    return True


def mistakes_that_give(
    task: Task, steps: Steps, row: int, epsilon: float, other_costs: bool = True
) -> tuple[Mistake, ...]:
    def fits(suspect: Suspect) -> bool:
        return _follows(task, suspect.program, steps, row, epsilon)

    return tuple(suspect.mistake for suspect in fitting(task, fits, other_costs=other_costs))


def _other_alpha(task: Task, steps: Steps, row: int, right: Array, epsilon: float) -> tuple[Mistake, ...]:
    change = right[row] - right[row - 1]
    place = np.abs(change).argmax()
    guess = task.settings.alpha * (steps.thetas[row] - right[row - 1])[place] / change[place]
    for alpha in (float(f"{guess:.{digits}g}") for digits in (1, 2, 3, 17) if 0 < guess < np.inf):
        if _follows(task, task.changed(replace(task.settings, alpha=alpha)).after, steps, row, epsilon):
            explanation = say(
                "These are the right steps for α = {theirs}, and α here is {alpha}. "
                "If your α is {alpha} too, look at the factor before the sum.",
                theirs=short(alpha),
                alpha=short(task.settings.alpha),
            )
            return (Mistake("other-alpha", say("using another α"), explanation, right_elsewhere=True),)
    return ()


def _update(task: Task, step: int, before: Array, right: Array, theirs: Steps, wrong: Mask) -> list[Message]:
    made, due, units = theirs.thetas[0] - before, right - before, theirs.units[0]
    first = (
        say("Your first update is already wrong.")
        if step == 1
        else say(
            "All is right up to step {last}. Update {step} is the first to differ.",
            last=count(step - 1),
            step=count(step),
        )
    )
    return [
        first,
        *of_each(task, wrong, lambda name, place: _move(name, made[place], due[place], units[place])),
    ]


def of_each(task: Task, wrong: Mask, fault: Callable[[Message, int], Message]) -> Iterator[Message]:
    """Which parameters are right, and the fault of the first few others, from their names and places."""
    problem, places = task.bowl.problem, np.flatnonzero(wrong)
    if not wrong.all():
        yield say("It gets {names} right.", names=parameters(problem, np.flatnonzero(~wrong)))
    yield from (fault(parameter(problem, place), place) for place in places[:_TOLD_IN_FULL].tolist())
    if len(places) > _TOLD_IN_FULL:
        yield say("Wrong too: {names}.", names=parameters(problem, places[_TOLD_IN_FULL:]))


def _move(name: Message, made: float, due: float, unit: float) -> Message:
    if not np.isfinite(made):
        return say("{name} becomes nan or inf.", name=name)
    if not made:
        return say("{name} does not move.", name=name)
    if unit > abs(made) / 100 or not abs(made) < 1e12 * abs(due):  # a ratio would mean nothing
        if made > due:
            return say("{name} ends too high.", name=name)
        return say("{name} ends too low.", name=name)
    times = times_as_much(abs(made / due))
    if made * due > 0:
        return say("{name} moves {times} times as far as it should.", name=name, times=times)
    if abs(made / due + 1) <= max(unit / abs(made), 1e-5):
        return say("{name} moves the right distance, but the wrong way.", name=name)
    return say("{name} moves the wrong way, and {times} times as far as it should.", name=name, times=times)


def times_as_much(ratio: float) -> str:
    return short(ratio, digits_to_tell(abs(ratio), 1, least=3))


def told_apart(theirs: Array, right: Array) -> dict[str, str]:
    """Both, with enough digits to show where they differ."""
    digits = max(
        digits_to_tell(*pair, least=6) for pair in zip(theirs, right, strict=True) if pair[0] != pair[1]
    )
    return {"theirs": listed(theirs, digits, most=12), "right": listed(right, digits, most=12)}
