"""A formula as a tree of NumPy calls, which can be worked out and written as source but is never executed."""

import itertools
import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

# The sign, how tightly it binds, and the operator: on single numbers that is ten times as quick as NumPy.
_SIGNS: dict[str, tuple[str, int, Callable[..., Any]]] = {
    "add": ("+", 1, operator.add),
    "subtract": ("-", 1, operator.sub),
    "multiply": ("*", 2, operator.mul),
    "divide": ("/", 2, operator.truediv),
    "power": ("**", 4, operator.pow),
}
_PRODUCT, _NEGATIVE, _ATOM = 2, 3, 5  # how tightly they bind, beside the signs
_NAMED = {math.pi: "np.pi", math.e: "np.e", math.inf: "np.inf"}


@dataclass(frozen=True, eq=False)
class Term(NDArrayOperatorsMixin):
    """A variable, or a NumPy function of terms and numbers. Arithmetic on terms gives a larger term."""

    name: str
    operands: tuple[Any, ...] = ()
    age: int = field(default_factory=itertools.count().__next__)  # greater than that of any operand

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *operands: Any, **options: Any) -> Term:
        return Term(ufunc.__name__, operands)


def in_order(*formulas: Any) -> list[Term]:
    """All their terms, each after its operands. A long formula is too deep for recursion."""
    found: dict[int, Term] = {}
    waiting = list(formulas)
    while waiting:
        term = waiting.pop()
        if isinstance(term, Term) and term.age not in found:
            found[term.age] = term
            waiting += term.operands
    return [found[age] for age in sorted(found)]


class Program:
    """Several formulas as one flat list of calls, in which nothing is worked out twice."""

    def __init__(self, variables: Sequence[Term], formulas: Sequence[Any]) -> None:
        self._constants: list[Any] = []  # and a place for the result of each call
        places: dict[object, int] = {variable.age: j for j, variable in enumerate(variables)}

        def place_of(key: object, value: Any = None) -> int:
            if key not in places:
                places[key] = len(variables) + len(self._constants)
                self._constants.append(value)
            return places[key]

        def operand(term: Any) -> int:
            return places[term.age] if isinstance(term, Term) else place_of(number(term), np.float64(term))

        calls: dict[int, tuple[Callable[..., Any], tuple[int, ...]]] = {}
        for term in in_order(*formulas):
            if term.operands:
                function = _SIGNS[term.name][2] if term.name in _SIGNS else getattr(np, term.name)
                call = function, tuple(map(operand, term.operands))
                places[term.age] = place_of(call)
                calls[places[term.age]] = call
        self._results = [operand(formula) for formula in formulas]
        # A result is dropped after its last use, so that a stack of θ stays in the processor's cache.
        last_use = {used: place for place, (_, operands) in calls.items() for used in operands}
        self._calls = [
            (
                place,
                function,
                operands,
                [at for at in operands if last_use[at] == place and at not in self._results],
            )
            for place, (function, operands) in calls.items()
        ]

    def run(self, *variables: Any) -> list[Any]:
        """A formula with no variable in it comes as a single number."""
        values = [*variables, *self._constants]
        for place, function, operands, spent in self._calls:
            values[place] = function(*[values[at] for at in operands])
            for at in spent:
                values[at] = None
        return [values[place] for place in self._results]


def number(value: float) -> str:
    """The shortest source that gives exactly this float."""
    return repr(float(value)).removesuffix(".0")


def source(term: Any, at_least: int = 0) -> str:
    """In NumPy, with brackets if it binds less tightly than its place needs. No typed text reaches it."""
    if not isinstance(term, Term):
        size = "np.nan" if math.isnan(term) else _NAMED.get(abs(term), number(abs(term)))
        text, binds = (f"-{size}", _NEGATIVE) if term < 0 else (size, _ATOM)
    elif term.name in _SIGNS:
        (sign, binds, _), (left, right) = _SIGNS[term.name], term.operands
        gap = "" if sign == "**" else " "
        text = f"{source(left, binds + (sign == '**'))}{gap}{sign}{gap}{source(right, binds + 1)}"
    elif term.name == "negative":
        text, binds = f"-{source(term.operands[0], _PRODUCT)}", _PRODUCT  # −(ab) is exactly (−a)b
    elif term.operands:
        name = "abs" if term.name == "absolute" else term.name
        text, binds = f"np.{name}({', '.join(map(source, term.operands))})", _ATOM
    else:
        text, binds = term.name, _ATOM
    return f"({text})" if binds < at_least else text
