"""The ways in which courses hold X, y and θ, and in which their functions hand θ back."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from core.arrays import Array
from core.homework.code.outline import Function
from core.homework.code.protocol import Item
from core.homework.names import PARAMETERS, Role, roles_of, words_of
from core.homework.wrong_loops import design_of
from core.model.least_squares import LeastSquares

type Form = tuple[int, ...]  # for reshape
NUMBER: Form = ()
FLAT: Form = (-1,)
COLUMN: Form = (-1, 1)
ROW: Form = (1, -1)


class Shape(NamedTuple):
    y: Form
    theta: Form
    ones: bool = True  # X has its column of ones; it never has for a function of b and w
    x: Form | None = None  # a lone x can come in any form; else X is a table
    transposed: bool = False
    matrix: bool = False
    intercept_last: bool = False


PLAIN = Shape(FLAT, FLAT)
COLUMNS = Shape(COLUMN, COLUMN)
ONE_X = Shape(FLAT, NUMBER, ones=False, x=FLAT)
NO_ONES = Shape(FLAT, FLAT, ones=False)
_SHAPES = (
    PLAIN,
    COLUMNS,
    Shape(COLUMN, ROW, matrix=True),
    Shape(COLUMN, COLUMN, matrix=True),
    Shape(COLUMN, ROW),
    ONE_X,
    NO_ONES,
    Shape(COLUMN, COLUMN, ones=False),
    Shape(COLUMN, NUMBER, ones=False, x=COLUMN),
    Shape(FLAT, FLAT, ones=False, intercept_last=True),
    Shape(FLAT, FLAT, transposed=True),
    Shape(ROW, COLUMN, ones=False, transposed=True),
)


def shapes_for(functions: list[Function], features: int) -> list[Shape]:
    apart = bool(functions) and all(function.takes(Role.B) for function in functions)
    return [
        shape
        for shape in _SHAPES
        if (shape.x is None or features == 1) and not (apart and (shape.ones or shape.intercept_last))
    ]


def _formed(values: Array, form: Form, matrix: bool) -> Any:
    if form == NUMBER:
        return values[0] if len(values) == 1 else values
    return values.reshape(form).view(np.matrix if matrix else np.ndarray)


def data_in(shape: Shape, function: Function, bowl: LeastSquares) -> dict[Role, Any]:
    X, y = design_of(bowl), bowl.rows.y
    inputs = X[:, int(bowl.problem.intercept) :]
    table = X if shape.ones and not function.takes(Role.B) else inputs
    x = table.T if shape.transposed else table
    return {
        Role.X: _formed(x, shape.x or x.shape, shape.matrix),
        Role.Y: _formed(y, shape.y, shape.matrix),
        Role.POINTS: np.column_stack([inputs, y]) if function.takes(Role.POINTS) else None,
        Role.ROWS: len(y),
        Role.COLUMNS: table.shape[1],
    }


def theta_in(shape: Shape, theta: Array) -> dict[Role, Any]:
    whole = np.roll(theta, -1) if shape.intercept_last else theta
    return {
        Role.THETA: _formed(whole, shape.theta, shape.matrix),
        Role.W: _formed(theta[1:], shape.theta, shape.matrix),
        Role.B: theta[0],
    }


class Reading(NamedTuple):
    """Where θ, or its slopes, stand among the things that a function returns."""

    places: range
    intercept_last: bool

    def of(self, items: tuple[Item, ...], size: int) -> Array | None:
        parts = [_numbers(item, size) for item in items[self.places.start : self.places.stop]]
        whole = np.concatenate([np.zeros(0), *parts])
        return np.roll(whole, int(self.intercept_last)) if len(whole) == size else None


def _numbers(item: Item, size: int) -> Array:
    if item.values is None:
        return np.zeros(size + 1)
    is_history = item.was_a_list and item.values.size > size and item.values[-1].size == size > 1
    return np.asarray(item.values[-1] if is_history else item.values).ravel()


def _of_a_slope(name: str) -> str:
    """dj_dw, grad_w and w_gradient all become w."""
    words = [
        word for word in words_of(name) if not re.fullmatch("d[jl]?|grad|gradient|deriv|delta|sum", word)
    ]
    return re.sub("^(grad|d)(?=w|b$|m$|c$|k$|t|θ)", "", "_".join(words))


def readings_of(items: tuple[Item, ...], size: int, function: Function, shape: Shape) -> list[Reading]:
    """The likeliest first. Names decide where they can; else both orders of b and w are tried."""
    names = [*map(_of_a_slope, [item.name for item in items if item.name] or function.returns)]
    found = roles_of(names)
    roles = [found.get(name) for name in names]
    ranked = sorted(_readings(items, size, roles, function, shape), key=lambda pair: pair[0])
    return [reading for _, reading in ranked]


def _readings(
    items: tuple[Item, ...], size: int, roles: list[Role | None], function: Function, shape: Shape
) -> Iterator[tuple[tuple[bool, bool], Reading]]:
    taken = [role for role in function.arguments.values() if role in (Role.W, Role.B)]
    for first in range(len(items)):
        for stop in range(first + 1, len(items) + 1):
            places = range(first, stop)
            if Reading(places, False).of(items, size) is None:
                continue
            its = roles if len(items) == 1 else roles[first:stop]
            if Role.B in its and Role.W in its:
                orders = [its[0] is Role.W]
            elif taken or len(places) > 1:
                orders = [taken[:1] == [Role.W], taken[:1] != [Role.W]]
            else:
                orders = [shape.intercept_last]
            unnamed = not any(role in PARAMETERS for role in its)
            yield from (((unnamed, items[first].was_a_list), Reading(places, order)) for order in orders)
