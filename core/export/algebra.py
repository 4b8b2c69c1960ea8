"""A typed J and its derivatives as NumPy source.

The formula is evaluated on symbols that record what is done to them, so no typed text reaches the source.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from core.expression import parse
from core.problem import Landscape

_SIGNS = {"add": ("+", 1), "subtract": ("-", 1), "multiply": ("*", 2), "divide": ("/", 2), "power": ("**", 4)}
_PRODUCT, _NEGATIVE, _ATOM = 2, 3, 5  # how tightly they bind, beside the signs
_NAMED = {math.pi: "np.pi", math.e: "np.e", math.inf: "np.inf"}


@dataclass(frozen=True, eq=False)
class _Term(NDArrayOperatorsMixin):
    """A variable, or a NumPy function of terms and numbers."""

    name: str
    operands: tuple[Any, ...] = ()

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *operands: Any, **options: Any) -> _Term:
        return _Term(ufunc.__name__, operands)


def number(value: float) -> str:
    """The shortest source that gives exactly this float."""
    return repr(float(value)).removesuffix(".0")


def _source(term: Any, at_least: int = 0) -> str:
    """In brackets if it binds less tightly than its place needs."""
    if not isinstance(term, _Term):
        size = "np.nan" if math.isnan(term) else _NAMED.get(abs(term), number(abs(term)))
        text, binds = (f"-{size}", _NEGATIVE) if term < 0 else (size, _ATOM)
    elif term.name in _SIGNS:
        (sign, binds), (left, right) = _SIGNS[term.name], term.operands
        gap = "" if sign == "**" else " "
        text = f"{_source(left, binds + (sign == '**'))}{gap}{sign}{gap}{_source(right, binds + 1)}"
    elif term.name == "negative":
        text, binds = f"-{_source(term.operands[0], _PRODUCT)}", _PRODUCT  # −(ab) is exactly (−a)b
    elif term.operands:
        name = "abs" if term.name == "absolute" else term.name
        text, binds = f"np.{name}({', '.join(map(_source, term.operands))})", _ATOM
    else:
        text, binds = term.name, _ATOM
    return f"({text})" if binds < at_least else text


def _is(term: Any, value: float) -> bool:
    return not isinstance(term, _Term) and bool(term == value)


def _is_negative(term: Any) -> bool:
    return term.name == "negative" if isinstance(term, _Term) else bool(term < 0)


def _negated(term: Any) -> Any:
    return term.operands[0] if isinstance(term, _Term) and _is_negative(term) else -term


def _times(first: Any, second: Any) -> Any:
    """With any minus sign in front, and a number before a term."""
    if _is(first, 0) or _is(second, 0):
        return 0.0
    if _is_negative(first):
        return _negated(_times(_negated(first), second))
    if _is_negative(second):
        return _negated(_times(first, _negated(second)))
    if _is(first, 1) or _is(second, 1):
        return second if _is(first, 1) else first
    if isinstance(second, _Term) and second.name == "multiply":
        return _times(first, second.operands[0]) * second.operands[1]
    return first * second if isinstance(second, _Term) else second * first


def _plus(first: Any, second: Any) -> Any:
    if _is(first, 0) or _is(second, 0):
        return second if _is(first, 0) else first
    return first - _negated(second) if _is_negative(second) else first + second


def _power(base: Any, exponent: Any) -> Any:
    return 1.0 if _is(exponent, 0) else base if _is(exponent, 1) else base**exponent


# Each function's derivative by each of its operands.
_PARTIALS: dict[str, Callable[..., tuple[Any, ...]]] = {
    "add": lambda a, b: (1.0, 1.0),
    "subtract": lambda a, b: (1.0, -1.0),
    "multiply": lambda a, b: (b, a),
    "divide": lambda a, b: (np.divide(1, b), -(a / b**2)),
    "power": lambda a, b: (_times(b, _power(a, b - 1)), _times(np.log(a), a**b)),
    "negative": lambda a: (-1.0,),
    "sin": lambda a: (np.cos(a),),
    "cos": lambda a: (-np.sin(a),),
    "tan": lambda a: (1 / np.cos(a) ** 2,),
    "sinh": lambda a: (np.cosh(a),),
    "cosh": lambda a: (np.sinh(a),),
    "tanh": lambda a: (1 / np.cosh(a) ** 2,),
    "exp": lambda a: (np.exp(a),),
    "log": lambda a: (1 / a,),
    "log10": lambda a: (1 / (a * _Term("log", (10,))),),
    "sqrt": lambda a: (0.5 / np.sqrt(a),),
    "absolute": lambda a: (np.sign(a),),
    "arcsin": lambda a: (1 / np.sqrt(1 - a**2),),
    "arccos": lambda a: (-(1 / np.sqrt(1 - a**2)),),
    "arctan": lambda a: (1 / (1 + a**2),),
    "minimum": lambda a, b: (np.heaviside(b - a, 0.5), np.heaviside(a - b, 0.5)),
    "maximum": lambda a, b: (np.heaviside(a - b, 0.5), np.heaviside(b - a, 0.5)),
}


def _derivative(term: Any, variable: _Term) -> Any:
    """The chain rule."""
    if not isinstance(term, _Term) or not term.operands:
        return float(term is variable)
    total = 0.0
    for partial, operand in zip(_PARTIALS[term.name](*term.operands), term.operands, strict=True):
        total = _plus(total, _times(partial, _derivative(operand, variable)))
    return total


@np.errstate(all="ignore")
def cost_and_slopes(landscape: Landscape) -> tuple[str, list[str]]:
    """In the variables t0 and t1."""
    variables = _Term("t0"), _Term("t1")
    cost = parse(landscape.expression).evaluate(*variables)
    return _source(cost), [_source(_derivative(cost, variables[j])) for j in landscape.parameters]
