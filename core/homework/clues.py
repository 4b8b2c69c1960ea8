"""What can still be said of a final θ that no known mistake gives."""

from collections.abc import Callable

import numpy as np

from core.arrays import Array
from core.descent.settings import MAX_STEPS
from core.explain.labels import parameters
from core.homework.answers import Answer
from core.homework.task import Task
from core.text.messages import Message, say
from core.text.number_format import count


def clues(task: Task, given: Answer) -> list[Message]:
    if not given.theta or given.theta_fits(task.result):
        return []
    if not task.run.limit:
        return _right_parts(task, given)
    if given.theta_fits(task.printing(task.run.start)):
        return [say("θ never moved: this is where it started.")]
    if given.theta_fits(task.printing(task.bowl.optimum)):
        return [say("This is the best θ, but these settings have not reached it by this step.")]
    typed = np.array([number.value for number in given.theta])
    step = step_that_gives(task, typed, lambda step: given.theta_fits(task.after(step)))
    if step is not None:
        return [
            say(
                "This is the right θ for step {step}, not for step {asked}. Count your updates.",
                step=count(step),
                asked=count(task.steps),
            )
        ]
    return _right_parts(task, given)


def step_that_gives(task: Task, theta: Array, fits: Callable[[int], bool]) -> int | None:
    """The roundest step at which the right descent prints this θ."""

    def miss(step: int) -> float:
        gap = np.abs(task.after(step).theta - theta) / np.where(theta, np.abs(theta), np.inf)
        return float(np.nan_to_num(gap.max(), nan=np.inf))

    low, high = 1, MAX_STEPS if task.run.leaps else min(10 * task.steps, 100_000, task.run.limit)
    steps = np.unique(np.geomspace(low, high, 200).round().astype(np.int64)).tolist()
    while True:
        place = int(np.argmin([miss(step) for step in steps]))
        low, nearest, high = steps[max(place - 1, 0)], steps[place], steps[min(place + 1, len(steps) - 1)]
        if high - low <= 2:
            break
        steps = sorted({*np.linspace(low, high, 9).round().astype(np.int64).tolist(), nearest})
    rounded = (round(nearest, -zeros) for zeros in reversed(range(len(str(nearest)))))
    return next((step for step in rounded if step <= task.run.limit and fits(step)), None)


def _right_parts(task: Task, given: Answer) -> list[Message]:
    right = given.parameters_that_fit(task.result)
    if not right.any():
        return []
    problem = task.bowl.problem
    return [
        say(
            "Right to the digits given: {right}. Wrong: {wrong}.",
            right=parameters(problem, np.flatnonzero(right)),
            wrong=parameters(problem, np.flatnonzero(~right)),
        )
    ]
