"""J and its slopes as one flat list of NumPy calls.

Autograd works out the chain rule afresh at each call, which costs far more than the arithmetic. A formula
has no branches, so the calls that it makes once are the calls that it makes everywhere.
"""

from __future__ import annotations

import operator
import warnings
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from autograd import make_vjp
from autograd.extend import VSpace
from autograd.tracer import Node, isbox, new_box, trace_stack

# On single numbers an operator is ten times as quick as its NumPy function.
_OPERATORS: dict[object, Callable[..., Any]] = {
    np.add: operator.add,
    np.subtract: operator.sub,
    np.multiply: operator.mul,
    np.divide: operator.truediv,
    np.power: operator.pow,
    np.negative: operator.neg,
}


class _Entry(Node):  # type: ignore[misc]
    """Autograd makes one of these for each call that it sees."""

    def __init__(
        self, value: Any, fun: Any, args: Any, kwargs: Any, parent_argnums: Any, parents: Sequence[_Entry]
    ) -> None:
        self.tape: Tape = parents[0].tape
        known = dict(zip(parent_argnums, parents, strict=True))
        sums = isinstance(args[0], VSpace)  # autograd's way of adding two shares of a slope
        places = [
            known[i].place if i in known else self.tape.constant(args[i]) for i in range(sums, len(args))
        ]
        self.place: int = self.tape.call(np.add if sums else fun.fun, tuple(places))

    def initialize_root(self, tape: Tape, place: int) -> None:
        self.tape, self.place = tape, place


class Tape:
    """A place holds a parameter, a constant or a call's result. Nothing is worked out twice."""

    @np.errstate(all="ignore")
    def __init__(self, formula: Callable[[Sequence[Any]], Any], size: int) -> None:
        self._values: list[Any] = [None] * size
        self._places: dict[object, int] = {}
        self._calls: list[tuple[int, Callable[..., Any], tuple[int, ...]]] = []
        # Autograd warns of a parameter that the formula lacks, whose slope is rightly 0.
        with trace_stack.new_trace() as trace, warnings.catch_warnings(action="ignore"):
            theta = [new_box(np.ones(2), trace, _Entry.new_root(self, j)) for j in range(size)]
            results = [formula(theta)]
            self._calls_for_cost = len(self._calls)
            for j in range(size):
                backwards, _ = make_vjp(lambda *each: formula(each), j)(*theta)
                results.append(backwards(1.0))
        self._results = [
            each._node.place if isbox(each) else self.constant(np.ravel(each)[0]) for each in results
        ]
        self._reuse_places()

    def constant(self, value: Any) -> int:
        return self._place(repr(float(value)), np.float64(value))

    def call(self, function: Callable[..., Any], places: tuple[int, ...]) -> int:
        if function is np.multiply and (one := self.constant(1.0)) in places:
            return places[places[0] == one]
        if (function, places) not in self._places:
            self._calls.append((len(self._values), _OPERATORS.get(function, function), places))
        return self._place((function, places), None)

    def _place(self, key: object, value: Any) -> int:
        if key not in self._places:
            self._places[key] = len(self._values)
            self._values.append(value)
        return self._places[key]

    def _reuse_places(self) -> None:
        """Each result overwrites one that is spent, so that a stack of θ stays in the processor's cache."""
        last_read = {place: i for i, (_, _, operands) in enumerate(self._calls) for place in operands}
        moved: dict[int, int] = {}
        spent: list[int] = []
        for i, (place, function, operands) in enumerate(self._calls):
            spent += [
                moved[at] for at in {*operands} - {*self._results} if at in moved and last_read[at] == i
            ]
            moved[place] = spent.pop() if spent else place
            self._calls[i] = (moved[place], function, tuple(moved.get(at, at) for at in operands))
        self._results = [moved.get(at, at) for at in self._results]

    def cost(self, theta: Sequence[Any]) -> Any:
        return self._play(theta, self._calls_for_cost)[self._results[0]]

    def cost_and_slopes(self, theta: Sequence[Any]) -> list[Any]:
        """A slope that is the same everywhere comes as a single number."""
        values = self._play(theta, len(self._calls))
        return [values[place] for place in self._results]

    def _play(self, theta: Sequence[Any], calls: int) -> list[Any]:
        values = [*theta, *self._values[len(theta) :]]
        for place, function, operands in self._calls[:calls]:
            values[place] = function(*[values[each] for each in operands])
        return values
