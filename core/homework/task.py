"""The descent that a learner's code was meant to carry out."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from core.arrays import Array, Mask
from core.descent.runs import Run, Status, new_run, rounding
from core.descent.settings import RunSettings
from core.descent.suggestions import zones_of
from core.document.document import Document
from core.document.edits import regression
from core.explain.remarks import why_the_limit_is_low
from core.model.least_squares import LeastSquares
from core.model.objective import least_squares_of
from core.model.problem import Convention
from core.text.messages import Message, Refusal, say
from core.text.number_format import count, short


class Result(NamedTuple):
    """What some code prints when it ends."""

    theta: Array
    cost: float
    drawn: Array  # the same hypothesis, in the units of the right descent


type Program = Callable[[int], Result | None]  # from a number of steps; None if that is too long to work out


@dataclass(frozen=True)
class Task:
    bowl: LeastSquares
    run: Run
    steps: int
    scaled_units: bool = True  # θ is printed in the units that descent runs in

    @property
    def settings(self) -> RunSettings:
        return self.run.settings

    def printing(self, theta: Array) -> Result:
        printed = theta if self.scaled_units else self.bowl.in_data_units(theta)
        return Result(printed, float(self.bowl.cost(theta)), theta)

    def after(self, steps: int) -> Result:
        return self.printing(self.run.theta(steps))

    @cached_property
    def result(self) -> Result:
        return self.after(self.steps)

    def changed(self, settings: RunSettings | None = None, **model: Any) -> Task:
        bowl = LeastSquares(replace(self.bowl.problem, **model)) if model else self.bowl
        return replace(self, bowl=bowl, run=new_run(bowl, settings or self.settings))

    @cached_property
    def under_other_costs(self) -> list[Task]:
        own = self.bowl.problem.convention
        return [self.changed(convention=other) for other in Convention if other is not own]

    def marked(self, places: Mask) -> tuple[int, ...]:
        """The j of each of these θⱼ."""
        return tuple(np.compress(places, self.bowl.problem.parameters).tolist())

    def require_known_rows(self) -> None:
        shuffled = self.settings.shuffled and self.settings.optimizer.by_rows
        if shuffled or (self.bowl.split.test and self.bowl.problem.dataset.test_table is None):
            raise Refusal(
                say(
                    "This cannot be checked: rows are drawn at random here, and your code draws others. "
                    "Use all the rows, in file order."
                )
            )

    def too_large_alpha(self) -> list[Message]:
        zones = zones_of(self.bowl, self.settings)
        if zones is None or not self.steps or self.run.ending.status is not Status.DIVERGED:
            return []
        return [
            say(
                "This α makes descent diverge: on this data it must stay below {limit}.",
                limit=short(zones.limit, 6),
            ),
            *why_the_limit_is_low(self.bowl),
        ]


@np.errstate(all="ignore")
def task_of(document: Document, steps: int, scaled_units: bool = True) -> Task:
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
    return Task(bowl, run, steps, scaled_units)


def batch_task_of(document: Document, steps: int) -> Task:
    if not document.run.optimizer.is_plain or document.run.decay:
        raise Refusal(say("Code and printed steps are checked against batch descent with a fixed α."))
    return task_of(document, steps)
