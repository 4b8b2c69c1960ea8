"""Batch descent with one bug in its slopes or in its loop, followed for any number of steps."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

import numpy as np

from core.arrays import Array, Mask
from core.homework.findings import Mistake
from core.homework.slips import IN_THE_SLOPES, Formula
from core.homework.task import Task
from core.model.least_squares import LeastSquares
from core.model.problem import Convention
from core.text.messages import say

type Path = Callable[[int], Array | None]  # θ after so many steps; None if that is too long to work out

MOST_CELLS = 10**7  # m × parameters²: on a larger table, no bug that must read the rows is tried
MOST_WALKED = 10_000  # steps, for a bug that cannot leap

NEVER_UPDATED = Mistake(
    "never-updated",
    say("never updating θ"),
    say(
        "θ never moved. See that the new θ is stored under the name that the loop reads and returns. "
        "In C, C++ and Java, look too for 1/m with a whole m, which is 0."
    ),
)
INTEGER_THETA = Mistake(
    "integer-theta",
    say("keeping θ in whole numbers"),
    say("An array made from 0 and not 0.0 holds integers, and cuts the decimals off each new θ."),
)


def wrong_loops(task: Task) -> Iterator[tuple[Mistake, Path]]:
    yield from _in_the_loop(task)
    if task.bowl.m * len(task.run.start) ** 2 <= MOST_CELLS:
        yield from _in_the_slopes(task)
        yield from _row_by_row(task)


# On (θ, 1), most of these updates are a matrix, and many steps are a power of it.


def _leaping(update: Array, state: Array, size: int) -> Path:
    return lambda steps: (np.linalg.matrix_power(update, steps) @ state)[:size]


def _descending(task: Task, slopes: Array) -> Path:
    """Where the slopes are this matrix times (θ, 1)."""
    update = np.eye(len(slopes) + 1)
    update[:-1] -= task.settings.alpha * slopes
    return _leaping(update, np.append(task.run.start, 1.0), len(slopes))


def _walking(task: Task, update: Callable[[Array], Array], most: int) -> Path:
    thetas = [task.run.start]

    def ended() -> bool:
        return not np.isfinite(thetas[-1]).all() or (
            len(thetas) > 1 and np.array_equal(thetas[-1], thetas[-2])
        )

    def theta(steps: int) -> Array | None:
        while len(thetas) <= min(steps, most) and not ended():
            thetas.append(update(thetas[-1]))
        return thetas[min(steps, len(thetas) - 1)] if steps < len(thetas) or ended() else None

    return theta


def _right_slopes(bowl: LeastSquares) -> Array:
    return np.column_stack([bowl.hessian, bowl.gradient(np.zeros(len(bowl.hessian)))])


def _same(slopes: Array, others: Array) -> bool:
    return bool((np.abs(slopes - others) <= 1e-12 * np.abs(others).max(axis=1, keepdims=True)).all())


@lru_cache(maxsize=1)
def design_of(bowl: LeastSquares) -> Array:
    return bowl.design(slice(None))


def _in_the_slopes(task: Task) -> Iterator[tuple[Mistake, Path]]:
    bowl, size = task.bowl, len(task.run.start)
    X, y, right = design_of(bowl), bowl.rows.y, _right_slopes(bowl)
    of_any_cost = [right * convention.weight(bowl.m) / bowl.weight for convention in Convention]

    def update(form: Formula, places: Mask, theta: Array) -> Array:
        slopes = np.where(places, bowl.weight * form(theta, X, y), bowl.gradient(theta))
        return np.asarray(theta - task.settings.alpha * slopes)

    for slip in IN_THE_SLOPES:
        for form in slip.forms:
            if not slip.linear:
                most = min(MOST_WALKED, MOST_CELLS // X.size)
                for places in slip.places(size):
                    yield slip.mistake, _walking(task, partial(update, form, places), most)
                continue
            columns = [*(form(unit, X, 0 * y) for unit in np.eye(size)), form(np.zeros(size), X, y)]
            wrong = bowl.weight * np.column_stack(columns)
            for places in slip.places(size):
                slopes = np.where(places[:, None], wrong, right)
                # On some data a slip cannot be made, or gives the slopes of a J that some course has.
                if np.isfinite(slopes).all() and not any(_same(slopes, its) for its in of_any_cost):
                    yield slip.mistake, _descending(task, slopes)


def _in_the_loop(task: Task) -> Iterator[tuple[Mistake, Path]]:
    bowl, start, alpha, size = task.bowl, task.run.start, task.settings.alpha, len(task.run.start)
    yield NEVER_UPDATED, lambda steps: start
    yield (
        Mistake(
            "stale-prediction",
            say("working out h only once"),
            say("Every step is the same as the first. h and the slopes must be worked out inside the loop."),
        ),
        lambda steps: start - steps * alpha * bowl.gradient(start),
    )
    accumulated = Mistake(
        "accumulated-gradient",
        say("never clearing the sum"),
        say("Each step still carries the sum of the step before. Set the sum to zero inside the loop."),
    )
    for kept in (1, 1 / bowl.m):  # the old sum itself may be divided by m
        totals = np.hstack([_right_slopes(bowl), kept * np.eye(size)])  # from (θ, 1, the last total)
        update = np.vstack([np.eye(size + 1, 2 * size + 1), totals])
        update[:size] -= alpha * totals
        yield accumulated, _leaping(update, np.concatenate([start, [1], np.zeros(size)]), size)
    yield (
        INTEGER_THETA,
        _walking(task, lambda theta: np.trunc(theta - alpha * bowl.gradient(theta)), MOST_WALKED),
    )


def _row_by_row(task: Task) -> Iterator[tuple[Mistake, Path]]:
    bowl, size = task.bowl, len(task.run.start)
    mistake = Mistake(
        "per-row-updates",
        say("updating after each row"),
        say("That is stochastic descent. Batch descent adds up all the rows first, and then updates θ once."),
    )
    X = design_of(bowl)
    slopes = np.einsum("ij,ik->ijk", X, np.column_stack([X, -bowl.rows.y]))
    for share in (1, 1 / bowl.m):
        updates = np.tile(np.eye(size + 1), (bowl.m, 1, 1))
        updates[:, :-1] -= task.settings.alpha * bowl.problem.convention.weight(1) * share * slopes
        while len(updates) > 1:  # neighbours merge, until one matrix stands for the whole pass
            paired = len(updates) // 2 * 2
            updates = np.concatenate([updates[1:paired:2] @ updates[:paired:2], updates[paired:]])
        yield mistake, _leaping(updates[0], np.append(task.run.start, 1.0), size)
