"""Calls a learner's functions on one task's data, held in one shape."""

from typing import Any

import numpy as np

from core.arrays import Array
from core.homework.code.outline import Broken, Outline
from core.homework.code.process import TOO_MUCH_MEMORY, Process
from core.homework.code.protocol import Call, Failure, Item, Named, Outcome, Print
from core.homework.code.shapes import Shape, data_in, theta_in
from core.homework.names import PARAMETERS, Role
from core.homework.task import Task
from core.text.messages import Message, Refusal, say, verbatim

_TOLERANCE = 1e-9


class Raised(Broken):
    def __init__(self, failure: Failure) -> None:
        super().__init__(_in_words(failure), failure.line)
        self.may_be_the_shape = failure.kind in ("ValueError", "IndexError", "TypeError", "AttributeError")


def _in_words(failure: Failure) -> Message:
    if failure.kind == "MemoryError":
        return TOO_MUCH_MEMORY
    if failure.kind == "EOFError":
        return say("Nobody can answer input() here. Use the values that your function is given.")
    return verbatim(f"{failure.kind}: {failure.text}")


class Caller:
    def __init__(self, process: Process, outline: Outline, task: Task, shape: Shape) -> None:
        self.process, self.outline, self.task, self.shape = process, outline, task, shape
        self.prints: dict[Role, list[Print]] = {}  # from the first call of each part
        self.lacking: set[str] = set()

    def call(
        self, part: Role, theta: Array, steps: int = 0, most_turns: int | None = None, share: float = 1
    ) -> Outcome:
        """With this share of the task's α."""
        function, task = self.outline.parts[part], self.task
        if function.takes(Role.B) and not task.bowl.problem.intercept:
            raise Refusal(
                say("{function} has an intercept, and this model has none.", function=function.name)
            )
        values: dict[Role, Any] = {
            **data_in(self.shape, function, task.bowl),
            **{role: Named(each.name) for role, each in self.outline.parts.items()},
            Role.ALPHA: share * task.settings.alpha,
            Role.STEPS: steps,
            Role.TOLERANCE: _TOLERANCE,
            Role.ZERO: 0,
        }
        # A function that is given θ and reads a global one finds the start there, as in its own script.
        given = any(role in PARAMETERS for role in function.arguments.values())
        inside = values | theta_in(self.shape, theta)
        outside = values | theta_in(self.shape, task.run.start.copy() if given else theta)
        outcome = self.process.call(
            Call(
                function.name,
                {name: inside.get(role) for name, role in function.arguments.items()},
                {name: outside.get(role) for name, role in function.outside.items()},
                len(theta) if part is Role.LOOP else 0,
                most_turns,
            )
        )
        self.prints.setdefault(part, self.process.prints)
        self.lacking.update(outcome.lacking)
        if outcome.failure:
            raise Raised(outcome.failure)
        return outcome

    def description(self) -> Message:
        """How the arrays were given."""
        task, parts = self.task, self.outline.parts
        function = parts.get(Role.LOOP) or next(iter(parts.values()))
        values = data_in(self.shape, function, task.bowl) | theta_in(self.shape, task.run.start)
        shown = (Role.X, Role.Y, Role.POINTS, *PARAMETERS)
        shapes = ", ".join(
            f"{name} {np.shape(values[role]) or ''}".strip()
            for name, role in (function.arguments | function.outside).items()
            if role in shown
        )
        if self.shape.matrix:
            return say("Shapes given, as np.matrix: {shapes}.", shapes=shapes)
        return say("Shapes given: {shapes}.", shapes=shapes)


class Misshapen(Exception):
    """A function returned something other than the numbers that are due."""

    def __init__(self, items: tuple[Item, ...]) -> None:
        self.items = items
