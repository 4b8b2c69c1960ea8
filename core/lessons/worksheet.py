"""One whole step by hand: the cells of its table, and what is said to each number typed into one."""

from typing import NamedTuple

import numpy as np

from core.document.frame import Frame
from core.explain.worked_step import row_by_row
from core.text.messages import Message, say

_WITHIN = 0.005


class Cell(NamedTuple):
    column: str
    place: int  # the row; or j, in the columns that have a cell for each θⱼ


def cells_of(frame: Frame) -> dict[Cell, float]:
    """In the order that they are worked out."""
    rows = row_by_row(frame.fit, frame.now.theta, slice(None))
    products = rows.error * rows.x[:, 0]
    columns = {
        "h": rows.h,
        "error": rows.error,
        "product": products,
        "sum": np.array([rows.error.sum(), products.sum()]),
        "slope": frame.now.move.slope,
        "theta": frame.now.theta + frame.now.move.change,
    }
    return {
        Cell(name, place): float(value)
        for name, values in columns.items()
        for place, value in enumerate(values)
    }


def is_right(typed: float, true: float) -> bool:
    return abs(typed - true) <= _WITHIN * max(abs(true), 1)


def praise(cell: Cell) -> Message:
    return {
        "h": say("Your h lies on the line."),
        "error": say("Your error reaches from the point to the line."),
        "product": say("Error × x is the area of that rectangle, with the error's sign."),
        "sum": say("Right. Times α, that sum would move θ m times too far."),
        "slope": say("That slope of J asks for the move drawn on the contour plot."),
        "theta": say("Your new value lies at the tip of its arrow."),
    }[cell.column]


def hints(cell: Cell) -> tuple[Message, Message]:
    """The first only points at the picture."""
    return {
        "h": (say("Your h is not on the line."), say("Multiply this row's x by θ₁, and add θ₀.")),
        "error": (
            say("Your error does not end on the line."),
            say("Take y from this row's h, and keep the sign."),
        ),
        "product": (
            say("Your rectangle does not have the height of the error."),
            say("Multiply this row's error by its x."),
        ),
        "sum": (say("That is not this column's sum."), say("Add the cells above it, with their signs.")),
        "slope": (say("That is not J's slope along this parameter."), say("Divide the sum above it by m.")),
        "theta": (
            say("Your new value is not where its slope leads."),
            say("From the old value, subtract α times the slope above."),
        ),
    }[cell.column]
