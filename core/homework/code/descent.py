"""Finds out what steps a learner's loop takes."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from core.arrays import Array, Indices
from core.homework.code.caller import Caller, Misshapen
from core.homework.code.protocol import Item, Outcome, Turns
from core.homework.code.shapes import Reading, theta_in
from core.homework.names import Role, roles_of
from core.homework.steps import Steps, agreeing, right_thetas
from core.model.least_squares import MACHINE_EPSILON
from core.text.messages import Refusal, say

_ONE_BY_ONE = 20  # steps, where each must be a call of its own


class Descent(NamedTuple):
    steps: Steps
    alpha: float | None  # if it sets its own
    cut_off: bool = False

    @property
    def updates(self) -> int:
        return int(self.steps.numbers[-1])


def _exact(numbers: list[int] | Indices, thetas: list[Array] | Array) -> Steps:
    return Steps(np.array(numbers, dtype=np.int64), np.array(thetas), np.zeros_like(thetas))


def descent_in(caller: Caller, outcome: Outcome, reading: Reading | None, share: float = 1) -> Descent:
    """From one call for all the steps; or, if its variables do not show them, from many calls."""
    task, function = caller.task, caller.outline.parts[Role.LOOP]
    start, asked = task.run.start, task.steps

    def read(items: tuple[Item, ...]) -> Array:
        if (theta := reading and reading.of(items, len(start))) is None:
            raise Misshapen(items)
        return theta

    def after(steps: int, theta: Array = start) -> Array:
        return read(caller.call(Role.LOOP, theta, steps, share=share).items)

    last = None if outcome.cut_off else read(outcome.items)
    alpha = None if function.takes(Role.ALPHA) else _own_alpha(outcome)
    if not function.repeats:
        thetas = [start]
        while len(thetas) <= asked:
            thetas.append(after(1, thetas[-1]))
        return Descent(_exact([*range(asked + 1)], thetas), alpha)
    paths = (path for turns in outcome.loops if (path := _recorded(caller, turns, last)) is not None)
    path = max(paths, key=lambda path: (_moves(path), len(path.numbers)), default=None)
    if path is not None and not function.takes(Role.STEPS):
        return Descent(_without_an_idle_turn(path), alpha, outcome.cut_off)
    if last is None or not function.takes(Role.STEPS):
        raise Refusal(
            say(
                "The steps of {function} cannot be followed. Keep θ in a variable called theta.",
                function=function.name,
            )
        )
    turns = 0 if path is None else int(path.numbers[-1])
    if path is not None and turns == asked:
        return Descent(path, alpha)
    if (
        path is not None and turns and (turns != len(start) or (after(1) == path.thetas[1]).all())
    ):  # not one for each θⱼ
        return Descent(_without_an_idle_turn(path), alpha)
    return Descent(_by_many_calls(caller, last, after), alpha)


def _moves(path: Steps) -> int:
    return int(np.diff(path.thetas, axis=0).any(axis=1).sum())


def _without_an_idle_turn(path: Steps) -> Steps:
    """A last turn may do nothing but leave the loop."""
    return path[:-1] if len(path.numbers) > 2 and (path.thetas[-1] == path.thetas[-2]).all() else path


def _own_alpha(outcome: Outcome) -> float | None:
    for turns in outcome.loops:
        for name, role in roles_of(turns.variables).items():
            if role is Role.ALPHA and 0 < (alpha := turns.variables[name][0, 0]) < np.inf:
                return float(alpha)
    return None


def _recorded(caller: Caller, turns: Turns, last: Array | None) -> Steps | None:
    """For each θⱼ, the variable that ends as the θⱼ returned; or, with none returned, that has its name."""
    start, roles = caller.task.run.start, roles_of(turns.variables)
    held = theta_in(caller.shape, np.arange(float(len(start))))  # which θⱼ each entry of theta, w and b is
    columns = []
    for place, first in enumerate(start):
        ranked = []
        for name, values in turns.variables.items():
            its = np.ravel(held.get(roles.get(name, Role.NOTHING), ()))
            for index, column in enumerate(values.T):
                is_named = len(its) == values.shape[1] and its[index] == place
                if is_named if last is None else np.array_equal(column[-1], last[place], equal_nan=True):
                    moves = last is None and np.diff(column).any()
                    ranked.append(((not np.isnan(column[0]), moves, is_named, column[0] == first), column))
        if not ranked:
            return None
        columns.append(max(ranked, key=lambda pair: pair[0])[1])
    thetas = np.column_stack(columns)
    thetas[0] = np.where(np.isnan(thetas[0]), start, thetas[0])
    return _exact(turns.numbers, thetas)


def _by_many_calls(caller: Caller, last: Array, end_of: Callable[[int], Array]) -> Steps:
    """The first steps and the last. If it goes wrong between them, halving finds the place."""
    task = caller.task
    known = {0: task.run.start, task.steps: last}
    known |= {steps: end_of(steps) for steps in range(1, min(_ONE_BY_ONE + 1, task.steps))}

    def is_right(step: int) -> bool:
        steps = _exact([0, step], [task.run.start, known[step]])
        return bool(agreeing(task, steps, right_thetas(task, steps.numbers), MACHINE_EPSILON).all())

    low, high = _ONE_BY_ONE, task.steps
    if low < high and is_right(low) and not is_right(high):
        while high - low > 1:
            middle = (low + high) // 2
            known[middle] = end_of(middle)
            low, high = (middle, high) if is_right(middle) else (low, middle)
        if (known[low] == last).all():  # it has stopped there
            known = {step: theta for step, theta in known.items() if step <= low}
    return _exact(sorted(known), [known[step] for step in sorted(known)])
