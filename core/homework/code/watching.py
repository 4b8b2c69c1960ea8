"""Records a function's variables at each turn of its outer loops, by calls that are written into it."""

import ast
from collections.abc import Mapping
from typing import Any

import numpy as np

from core.homework.code.protocol import Turns

HOOK = "__watch__"
EVERY_TURN = 20_000  # up to here; then 256 in each doubling


class Enough(BaseException):
    """Not an Exception, which the learner's code might catch."""


def _hook(function: ast.FunctionDef, loop: ast.stmt | None = None) -> ast.stmt:
    (call,) = ast.parse(f"{HOOK}({function.name!r}, {loop.lineno if loop else 0}, locals())").body
    for node in ast.walk(call):
        ast.copy_location(node, loop or function)
    return call


def add_hooks(module: ast.Module) -> None:
    """Each loop is known by its line, and the function's end by 0."""

    def visit(node: ast.AST, function: ast.FunctionDef) -> None:
        if isinstance(node, ast.For | ast.While):
            node.body.insert(0, _hook(function, node))
        elif not isinstance(node, ast.FunctionDef | ast.ClassDef):
            for child in ast.iter_child_nodes(node):
                visit(child, function)

    for function in module.body:
        if isinstance(function, ast.FunctionDef):
            for statement in function.body:
                visit(statement, function)
            function.body = [ast.copy_location(ast.Try(function.body, [], [], [_hook(function)]), function)]


class Watch:
    def __init__(
        self, function: str, size: int, most_turns: int | None, outside: Mapping[str, Any], names: list[str]
    ) -> None:
        self._function, self._size, self._most = function, size, most_turns
        self._outside, self._names = outside, names
        self._turns: dict[int, int] = {}
        self._seen: dict[int, list[tuple[int, dict[str, list[float]]]]] = {}
        self._last: dict[str, list[float]] = {}

    def __call__(self, function: str, loop: int, variables: dict[str, Any]) -> None:
        if function != self._function:
            return
        if not loop:
            self._last = self.numbers_in(variables)
            return
        turn = self._turns.get(loop, 0)
        if turn == self._most:
            raise Enough
        self._turns[loop] = turn + 1
        if turn <= EVERY_TURN or not turn % (1 << turn.bit_length() - 9):
            self._seen.setdefault(loop, []).append((turn, self.numbers_in(variables)))

    def numbers_in(self, variables: dict[str, Any]) -> dict[str, list[float]]:
        """Of these and of the watched globals, those that are small enough to be θ."""
        found = {}
        for name, value in ({name: self._outside.get(name) for name in self._names} | variables).items():
            if isinstance(value, list | tuple) and len(value) <= self._size:
                try:
                    value = np.array(value, dtype=float)
                except TypeError, ValueError:
                    continue
            if isinstance(value, float | np.floating | np.integer) or (
                isinstance(value, int) and abs(value) < 1e300
            ):
                found[name] = [float(value)]
            elif isinstance(value, np.ndarray) and value.size <= self._size and value.dtype.kind in "fiu":
                found[name] = np.asarray(value).ravel().tolist()
        return found

    def loops(self) -> tuple[Turns, ...]:
        """A function with no loop has one row all the same, for its end."""
        found = []
        for loop, seen in (self._seen or {0: []}).items():
            numbers, rows = zip(*seen, (self._turns.get(loop, 0), self._last), strict=True)
            variables = {}
            for name, last in self._last.items():
                column = [row.get(name, [np.nan] * len(last)) for row in rows]
                if all(len(values) == len(last) for values in column):
                    variables[name] = np.array(column, dtype=float)
            found.append(Turns(np.array(numbers), variables))
        return tuple(found)
