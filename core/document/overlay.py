"""What a learner's own work adds to the pictures. It is worked out on request, and never saved."""

from dataclasses import dataclass
from typing import NamedTuple

from core.arrays import Array
from core.descent.runs import Run
from core.text.messages import Message


class Trace(NamedTuple):
    """The path that a known mistake takes."""

    title: Message
    thetas: Array


class Samples(NamedTuple):
    """What one of the learner's functions gave at each θ."""

    thetas: Array
    values: Array


class Entry(NamedTuple):
    """A number typed into the table of one step by hand."""

    column: str
    place: int  # the row; or j, in the columns that have a cell for each θⱼ
    value: float
    right: bool


@dataclass(frozen=True, eq=False)
class Overlay:
    traces: tuple[Trace, ...] = ()
    run: Run | None = None  # the learner's descent
    costs: Samples | None = None  # along the cuts through the start, among other places
    slopes: Samples | None = None  # at one θ
    entries: tuple[Entry, ...] = ()
