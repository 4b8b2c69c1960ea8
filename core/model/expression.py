"""A typed formula in θ₀ and θ₁, read into terms without ever being executed."""

import ast
import math
import operator
import re
import unicodedata
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import numpy as np

from core.model.terms import Term
from core.text.messages import Message, Refusal, say
from core.text.number_parsing import parse_number

MAX_LENGTH = 500
MAX_DEPTH = 60

VARIABLES = Term("t0"), Term("t1")

_NAMES = {"t0": 0, "t1": 1, "θ0": 0, "θ1": 1, "theta0": 0, "theta1": 1, "b": 0, "w": 1}
_CONSTANTS = {"pi": math.pi, "π": math.pi, "e": math.e}
_FUNCTIONS = {
    **{
        name: name
        for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh", "exp", "log", "log10", "sqrt", "abs")
    },
    "ln": "log",
    "asin": "arcsin",
    "acos": "arccos",
    "atan": "arctan",
}
_PAIR_FUNCTIONS = {"min": "minimum", "max": "maximum"}
_OPERATORS: dict[type[ast.operator], Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}
_RAISED = frozenset("⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_SPELLINGS = {"^": "**", "⁻": "-", "−": "-", "×": "*", "·": "*", "÷": "/", "。": "."}


class Typo(Refusal):
    def __init__(self, cause: Message, position: int) -> None:
        super().__init__(say("At character {place}: {cause}", place=position + 1, cause=cause))
        self.position = position


@dataclass(frozen=True)
class Expression:
    formula: Term
    parameters: tuple[int, ...]


@np.errstate(all="ignore")
def parse(typed: str) -> Expression:
    if len(typed) > MAX_LENGTH:
        raise Refusal(say("The formula is too long: the limit is {most} characters.", most=MAX_LENGTH))
    reader = _Reader(typed)
    formula = reader.build(reader.tree(), 0)
    if not reader.used:
        raise Refusal(say("The formula must use t0 or t1."))
    return Expression(formula, tuple(sorted(reader.used)))


@np.errstate(all="ignore")
def worked_out(typed: str) -> float:
    """A number as `parse_number` takes it, or else a sum such as 71.27 + 0.1345 × 1250."""
    if not re.search(r"[\d.)）] *[-+*×·÷^−＋－＊]|[(（]|/.*/", typed):
        return parse_number(typed)
    reader = _Reader(typed[:MAX_LENGTH])
    value = reader.build(reader.tree(), 0)
    if reader.used or not np.isfinite(value):
        raise Refusal(say("“{text}” is not a number.", text=typed))
    return float(value)


class _Reader:
    def __init__(self, typed: str) -> None:
        self.used: set[int] = set()
        self.text = ""
        self.origins: list[int] = []  # where each character of text stood as typed
        for place, character in enumerate(typed):
            spelt = _SPELLINGS.get(character) or unicodedata.normalize("NFKC", character)
            if re.search(r"[^\w\s.+\-*/(),'\"]", spelt):
                raise Typo(say("“{text}” has no meaning here.", text=character), place)
            if character in _RAISED:
                if typed[place - 1 : place] not in _RAISED:
                    spelt = f"**({spelt}"
                if typed[place + 1 : place + 2] not in _RAISED:
                    spelt += ")"
            if self.text or not character.isspace():
                spelt = " " if character.isspace() else spelt
                self.text += spelt
                self.origins += [place] * len(spelt)
        self.origins.append(len(typed))

    def tree(self) -> ast.expr:
        if max(accumulate({"(": 1, ")": -1}.get(sign, 0) for sign in self.text), default=0) > MAX_DEPTH:
            raise _too_deep()
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(self.text, mode="eval").body
        except SyntaxError as error:
            place = min((error.offset or len(self.text) + 1) - 1, len(self.text))
            cause = say("something is missing here, such as a bracket, a number or a * sign.")
            raise Typo(cause, self.origins[place]) from error
        except (RecursionError, MemoryError) as error:
            raise _too_deep() from error

    def typo(self, node: ast.expr, cause: Message) -> Typo:
        return Typo(cause, self.origins[len(self.text.encode()[: node.col_offset].decode())])

    def build(self, node: ast.expr, depth: int) -> Any:
        """A term; or a NumPy number, which overflows to inf where Python's would raise or fill the memory."""
        if depth > MAX_DEPTH:
            raise _too_deep()
        match node:
            case ast.Constant(value=int() | float() as number) if (
                not isinstance(number, bool) and number < 1e300
            ):
                return np.float64(number)
            case ast.Name(id=name) if name in _CONSTANTS:
                return np.float64(_CONSTANTS[name])
            case ast.Name(id=name) if name in _NAMES:
                self.used.add(_NAMES[name])
                return VARIABLES[_NAMES[name]]
            case ast.UnaryOp(op=ast.UAdd()):
                return self.build(node.operand, depth + 1)
            case ast.UnaryOp(op=ast.USub()):
                return -self.build(node.operand, depth + 1)
            case ast.BinOp() if type(node.op) in _OPERATORS:
                return self.chain(node, depth)
            case ast.Call(func=ast.Name(id=name), args=[operand], keywords=[]) if name in _FUNCTIONS:
                return getattr(np, _FUNCTIONS[name])(self.build(operand, depth + 1))
            case ast.Call(func=ast.Name(id=name), args=[_, _], keywords=[]) if name in _PAIR_FUNCTIONS:
                return getattr(np, _PAIR_FUNCTIONS[name])(
                    *(self.build(each, depth + 1) for each in node.args)
                )
            case ast.Name(id=name) | ast.Call(func=ast.Name(id=name)):
                raise self.typo(node, _misused(name))
        raise self.typo(
            node, say("“{text}” has no meaning here.", text=ast.get_source_segment(self.text, node))
        )

    def chain(self, node: ast.expr, depth: int) -> Any:
        """a + b − c is a tree that leans left, yet to a reader it is not nested."""
        links = []
        while isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS:
            links.append((_OPERATORS[type(node.op)], node.right))
            node = node.left
        value = self.build(node, depth + 1)
        for combine, operand in reversed(links):
            value = combine(value, self.build(operand, depth + 1))
        return value


def _misused(name: str) -> Message:
    if name in _FUNCTIONS:
        return say("{name} takes one number in brackets.", name=name)
    if name in _PAIR_FUNCTIONS:
        return say("{name} takes two numbers in brackets.", name=name)
    if name in _NAMES or name in _CONSTANTS:
        return say("a * sign is missing after {name}.", name=name)
    known = ", ".join(["t0", "t1", "pi", "e", *_FUNCTIONS, *_PAIR_FUNCTIONS])
    return say("“{name}” is not known. Use {known}.", name=name, known=known)


def _too_deep() -> Refusal:
    return Refusal(say("The formula is nested too deeply: the limit is {most} levels.", most=MAX_DEPTH))
