"""What passes between Descent Lab and the process that runs a learner's code."""

import ast
from typing import Any, NamedTuple

from core.arrays import Array, Indices

OPTION = "--run-learners-code"  # makes the program that process
FILE_NAME = "<your code>"
LAST_WORDS = "last-words.txt"  # where it stood when it crashed, or ran out of time


class Load(NamedTuple):
    module: ast.Module
    seconds: float


class Named(NamedTuple):
    """As an argument: the learner's own function of this name."""

    name: str


class Call(NamedTuple):
    function: str
    arguments: dict[str, Any]
    outside: dict[str, Any]  # globals
    watched: int = 0  # its variables of up to this many numbers are recorded as it loops
    most_turns: int | None = None  # of its loop; it is then stopped


class Print(NamedTuple):
    line: int | None
    text: str


class Item(NamedTuple):
    """One of the things that a function returned."""

    name: str  # its key, in a dict
    values: Array | None  # unless they are no numbers
    was_a_list: bool


class Turns(NamedTuple):
    """A loop's variables before some of its turns, and then when its function ended."""

    numbers: Indices  # of turns made
    variables: dict[str, Array]  # a row for each; nan before it exists


class Failure(NamedTuple):
    kind: str
    text: str
    line: int | None


class Outcome(NamedTuple):
    items: tuple[Item, ...] = ()
    loops: tuple[Turns, ...] = ()
    failure: Failure | None = None
    cut_off: bool = False
    lacking: tuple[str, ...] = ()  # modules that it used, and that are not here
