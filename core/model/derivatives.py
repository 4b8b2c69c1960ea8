"""The exact derivative of a formula, simplified so that it reads as in a textbook."""

from collections.abc import Callable
from typing import Any

import numpy as np

from core.model.terms import Term, in_order


def _is(term: Any, value: float) -> bool:
    return not isinstance(term, Term) and bool(term == value)


def _is_negative(term: Any) -> bool:
    return term.name == "negative" if isinstance(term, Term) else bool(term < 0)


def _negated(term: Any) -> Any:
    return term.operands[0] if isinstance(term, Term) and _is_negative(term) else -term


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
    if isinstance(second, Term) and second.name == "multiply":
        return _times(first, second.operands[0]) * second.operands[1]
    return first * second if isinstance(second, Term) else second * first


def _plus(first: Any, second: Any) -> Any:
    if _is(first, 0) or _is(second, 0):
        return second if _is(first, 0) else first
    return first - _negated(second) if _is_negative(second) else first + second


def _power(base: Any, exponent: Any) -> Any:
    return 1.0 if _is(exponent, 0) else base if _is(exponent, 1) else base**exponent


def _power_partials(a: Any, b: Any) -> tuple[Any, Any]:
    """a⁰ is 1 whatever a is, and 0ᵇ is 0 whatever b is, so neither slope may come out as 0 × ∞."""
    if not isinstance(b, Term):
        return _times(b, _power(a, b - 1)), 0.0
    return b * a ** (b - (b != 0)), _times(np.log(a + (a == 0)), a**b)


# Each function's derivative by each of its operands.
_PARTIALS: dict[str, Callable[..., tuple[Any, ...]]] = {
    "add": lambda a, b: (1.0, 1.0),
    "subtract": lambda a, b: (1.0, -1.0),
    "multiply": lambda a, b: (b, a),
    "divide": lambda a, b: (np.divide(1, b), -(a / b**2)),
    "power": _power_partials,
    "negative": lambda a: (-1.0,),
    "sin": lambda a: (np.cos(a),),
    "cos": lambda a: (-np.sin(a),),
    "tan": lambda a: (1 / np.cos(a) ** 2,),
    "sinh": lambda a: (np.cosh(a),),
    "cosh": lambda a: (np.sinh(a),),
    "tanh": lambda a: (1 / np.cosh(a) ** 2,),
    "exp": lambda a: (np.exp(a),),
    "log": lambda a: (1 / a,),
    "log10": lambda a: (1 / (a * Term("log", (10,))),),
    "sqrt": lambda a: (0.5 / np.sqrt(a),),
    "absolute": lambda a: (np.sign(a),),
    "arcsin": lambda a: (1 / np.sqrt(1 - a**2),),
    "arccos": lambda a: (-(1 / np.sqrt(1 - a**2)),),
    "arctan": lambda a: (1 / (1 + a**2),),
    "minimum": lambda a, b: (np.heaviside(b - a, 0.5), np.heaviside(a - b, 0.5)),
    "maximum": lambda a, b: (np.heaviside(a - b, 0.5), np.heaviside(b - a, 0.5)),
}


@np.errstate(all="ignore")
def derivative(formula: Term, variable: Term) -> Any:
    """The chain rule, from the variable outwards."""
    slopes: dict[int, Any] = {variable.age: 1.0}
    for term in in_order(formula):
        if term.operands:
            slope = 0.0
            for partial, operand in zip(_PARTIALS[term.name](*term.operands), term.operands, strict=True):
                if isinstance(operand, Term):
                    slope = _plus(slope, _times(partial, slopes.get(operand.age, 0.0)))
            slopes[term.age] = slope
    return slopes.get(formula.age, 0.0)
