"""Finds the θ of each step in what a program printed, whatever its language."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from core.arrays import Array
from core.homework.names import NUMBERED, Role, roles_of, stem
from core.model.least_squares import LeastSquares
from core.model.problem import Convention
from core.text.messages import Refusal, say
from core.text.number_parsing import Printed, as_printed

MOST_CHARACTERS = 10**7

_IN_CHINESE = {"step": "第 迭代 轮", "cost": "代价 损失 误差", "gradient": "梯度", "alpha": "学习率"}
_IN_CHINESE |= {"theta": "参数", "w": "斜率 权重", "b": "截距 偏置"}
_IN_ENGLISH = {word: english for english, words in _IN_CHINESE.items() for word in words.split()}
_CLUTTER = re.compile(
    r"\x1b\[[\d;]*m|\d{4}-\d\d-\d\d|\d\d?:\d\d:\d\d([.,]\d+)?"  # colours, dates and times
    r"|\b(np\.)?float\d+|\[\d+,\]|\[,\d+\]|(?<=\d) ?(/|of) ?\d+\b(?!\.)"  # types, R's margins, “of 100”
    r"|columns? \d+( (through|and) \d+)?|gradient[ _]?descent|梯度下降|(?<!\d)\d++([x×]\d+|-element \S+)",
    re.IGNORECASE,
)
_TOKEN = re.compile(
    r"(?P<number>[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|\b(?:nan|inf|infinity)\b))(?P<times> *\* *$)?"
    rf"|(?P<word>[a-zθα][a-zθ\d_]*(?:\[\d+\]|\(\d+\)(?= *[=:]))?|{'|'.join(_IN_ENGLISH)})",
    re.IGNORECASE,
)
_DIGITS = r"\d++\.?\d*(?:e[-+]?\d+)?"
_TERM = rf"(-?{_DIGITS})( ?\*? ?x)?"
_LINE = re.compile(rf"\b(?:[hfy](?:\(x\))?) ?= ?{_TERM} ?([-+]) ?{_TERM}")  # h(x) = 0.5 + 2x, or y = 2x − 1
_TWO_COMMAS = re.compile(r"^(?>.*?\d,\d)((?>.*?[\s;])|.*\n).*\d,\d", re.MULTILINE)  # in numbers apart
_STEP = re.compile("step|round|it|i|k|t")
_SLOPE = re.compile(r"(dj|dl|grad|gradient|delta)?d?(w|b|m|c|theta|θ)\d*(grad|gradient)?")
_OTHER = re.compile("err|error|rmse|r2|time|elapsed|diff|change|delta")


class _Slot(Enum):
    STEP = auto()
    OTHER = auto()


type Slot = _Slot | int  # or the j of θⱼ


@dataclass
class Row:
    line: int  # from 1
    step: int | None
    values: dict[int, Printed] = field(default_factory=dict)
    last_line: int = 0

    @property
    def theta(self) -> list[Printed]:
        return [self.values[place] for place in sorted(self.values)]


class Printout(NamedTuple):
    rows: list[Row]
    in_known_order: bool  # the parameters have a name each


def read(text: str, bowl: LeastSquares) -> Printout:
    if len(text) > MOST_CHARACTERS:
        raise Refusal(say("That is too much to read: the limit is 10 million characters."))
    size, lines = len(bowl.problem.parameters), _plain(text).splitlines()
    slots = _slots({token["word"] for line in lines for token in _TOKEN.finditer(line)} - {None}, size)
    labelled: list[Row] = []
    bare: dict[int, Row] = {}
    for line, step, slot, number in _numbers(lines, slots):
        if slot is None:
            if step is None and size > 1 and line not in bare and _is_prose(lines[line - 1]):
                continue
            row = bare.setdefault(line, Row(line, step))
            row.values[len(row.values)] = number
            continue
        if not labelled or slot in labelled[-1].values or len(labelled[-1].values) == size:
            labelled.append(Row(line, step))
        labelled[-1].values[slot], labelled[-1].last_line = number, line
    rows = [row for row in labelled if len(row.values) == size]
    _require_no_more(rows, {row.line: row for row in labelled if len(row.values) < size} | bare, bowl)
    named = any(len(its) == 1 and isinstance(its[0], int) for its in slots.values())
    if len(rows) < 2 and len(plain := _unlabelled(list(bare.values()), bowl, strict=not rows)) > len(rows):
        rows, named = plain, False
    if not rows:
        raise Refusal(say("No θ was found. Print one θ on each line, with its {size} numbers.", size=size))
    numbered = [row for row in rows if row.step is not None]
    if 2 * len(numbered) >= len(rows):  # the others are a first or a last θ, said again
        return Printout(numbered, named)
    return Printout([Row(row.line, None, row.values) for row in rows], named)


def _too_many(line: int, size: int) -> Refusal:
    return Refusal(
        say(
            "From line {line} there are more numbers than θ, which has {size} for the columns in use. "
            "Choose all your features, print θ alone, or name each number.",
            line=line,
            size=size,
        )
    )


def _require_no_more(rows: list[Row], spare: dict[int, Row], bowl: LeastSquares) -> None:
    """A number with no name straight after every θ is J, or else a parameter that this model lacks."""
    following = [spare.get(row.last_line) or spare.get(row.last_line + 1) for row in rows]
    surplus = [each.theta[0].value for each in following if each and each.theta[0].unit != 1]
    if len(surplus) == len(rows) > 1:
        thetas = np.array([row.theta for row in rows])[..., 0]
        if not _is_j(bowl, thetas, np.array(surplus)):
            raise _too_many(rows[0].line, thetas.shape[1])


def _is_prose(line: str) -> bool:
    """One number among words, as in “Loaded 97 rows”."""
    numbers = [bool(token["number"]) for token in _TOKEN.finditer(line)]
    return sum(numbers) == 1 < len(numbers)


def _named_terms(line: re.Match[str]) -> str:
    first, has_x, sign, second, other_has_x = line.groups()
    if bool(has_x) == bool(other_has_x):
        return line[0]
    second = (sign + second).replace("--", "").replace("+-", "-")
    return f"theta1 {first} theta0 {second}" if has_x else f"theta0 {first} theta1 {second}"


def _plain(text: str) -> str:
    text = _CLUTTER.sub(" ", unicodedata.normalize("NFKC", text).replace("−", "-"))
    text = _LINE.sub(_named_terms, text)
    if set(re.findall(r"^ *\[(\d+)\]", text, re.MULTILINE)) == {"1"}:  # R begins each vector so
        text = re.sub(r"^ *\[1\]", "", text, flags=re.MULTILINE)
    if re.search(r"\d\.\d", text):
        return re.sub(r"(?<![\d.,])(\d{1,3}),(\d{3})(?=[:\s])", r"\1\2", text)  # step 1,000
    return re.sub(r"(?<=\d),(?=\d)", ".", text) if _TWO_COMMAS.search(text) else text


def _slots(words: set[str], size: int) -> dict[str, list[Slot]]:
    """What the numbers after each label are. A word that is no label has none."""
    english = {word: _IN_ENGLISH.get(word, word) for word in words}
    roles = roles_of(english.values())
    slots: dict[str, list[Slot]] = {}
    for word, name in english.items():
        role, numbered = roles.get(name), NUMBERED.fullmatch(stem(name))
        if numbered:
            slots[word] = [int(numbered[1])]
        elif role in (Role.THETA, Role.W, Role.B):
            slots[word] = [*{Role.THETA: range(size), Role.W: range(1, size), Role.B: range(1)}[role]]
        elif role is Role.STEPS or _STEP.fullmatch(stem(name)):
            slots[word] = [_Slot.STEP]
        elif role is Role.GRADIENT or _SLOPE.fullmatch(stem(name)):
            slots[word] = [_Slot.OTHER] * size
        elif role or _OTHER.fullmatch(stem(name)):
            slots[word] = [_Slot.OTHER]
    return slots


def _printed(text: str, factor: float) -> Printed:
    value, unit = as_printed(text)
    return Printed(value * factor, unit * factor if math.isfinite(value * factor) else 0.0)


def _numbers(
    lines: list[str], slots: dict[str, list[Slot]]
) -> Iterator[tuple[int, int | None, int | None, Printed]]:
    """Each number that may be part of θ: its line, its step, and its j if a label gives one."""
    waiting: list[Slot] = []
    header: list[Slot] = []
    step, factor = None, 1.0
    for place, line in enumerate(lines, 1):
        tokens = list(_TOKEN.finditer(line))
        labels = [slots.get(token["word"], []) for token in tokens if token["word"]]
        if labels:
            waiting, header, factor = [], [], 1.0
        if labels and len(labels) == len(tokens):  # words alone: the heads of columns, or “theta =”
            if all(labels) and any(isinstance(its[0], int) for its in labels):
                header = [slot for its in labels for slot in its]
            elif line.rstrip().endswith(("=", ":")):
                waiting = next(([*its] for its in reversed(labels) if its and its != [_Slot.STEP]), [])
            continue
        if tokens and tokens[-1]["times"]:  # MATLAB's common factor
            factor = float(tokens[-1]["number"])
            continue
        found = [(slot, _printed(text, factor)) for slot, text in _on_a_line(tokens, slots, waiting, header)]
        steps = [number.value for slot, number in found if slot is _Slot.STEP and number.value.is_integer()]
        step = int(steps[0]) if steps else step
        thetas = [(slot, number) for slot, number in found if not isinstance(slot, _Slot)]
        yield from ((place, step, slot, number) for slot, number in thetas)
        step = None if thetas else step


def _on_a_line(
    tokens: list[re.Match[str]], slots: dict[str, list[Slot]], waiting: list[Slot], header: list[Slot]
) -> Iterator[tuple[Slot | None, str]]:
    """Labels queue up for their numbers, as in “w, b = 2, 1”. Those still waiting go on to the next line."""
    is_step = [slots.get(token["word"]) == [_Slot.STEP] for token in tokens] + [False]
    is_count = [bool(token["number"]) and token["number"].isdigit() for token in tokens]
    counts = [place for place, whole in enumerate(is_count) if whole and is_step[place - 1]]
    counts += [place for place, whole in enumerate(is_count) if whole and is_step[place + 1]]  # “5 steps”
    if header and not any(token["word"] for token in tokens):
        if len(tokens) == len(header) + 1 and is_count[0]:  # pandas heads no column of row numbers
            counts = [0]
        elif len(header) > 1 < len(tokens) != len(header):
            return
    served = True
    for place, token in enumerate(tokens):
        if place in counts[:1]:
            yield _Slot.STEP, token["number"]
        elif token["number"]:
            waiting += [] if waiting else header
            if waiting[:1] == [_Slot.STEP] and not is_count[place]:
                waiting.pop(0)
            yield waiting.pop(0) if waiting else None, token["number"]
            served = True
        elif (its := slots.get(token["word"])) and not (is_step[place] and counts):
            if served or its[0] in waiting:
                waiting.clear()
            waiting += its
            served = False


def _unlabelled(lines: list[Row], bowl: LeastSquares, strict: bool) -> list[Row]:
    """From the lines of the commonest length, less a column of step numbers and one of J."""
    size, lengths = len(bowl.problem.parameters), Counter(len(row.values) for row in lines)
    length = max(lengths, key=lambda length: length * lengths[length], default=0)
    lines = [row for row in lines if len(row.values) == length]
    if length == 1 and size > 1:  # θ runs down a column
        if any(row.step is not None for row in lines[1::size]):
            return []
        groups = [lines[first : first + size] for first in range(0, len(lines) - size + 1, size)]
        return [
            Row(group[0].line, group[0].step, dict(enumerate(row.values[0] for row in group)))
            for group in groups
        ]
    if not lines:
        return []
    values, units = np.array([row.theta for row in lines]).transpose(2, 0, 1)
    counts = (units[:, 0] == 1).all() and (np.diff(values[:, 0]) > 0).all() and lines[0].step is None
    first = int(counts and (length > size or (len(lines) > 1 and (units[:, 1:] < 1).any())))
    steps = [int(step) for step in values[:, 0]] if first else [row.step for row in lines]
    if length - first > size:
        beside_j = (each for each in (first, first + 1) if length - first == size + 1)
        found = [
            each
            for each in beside_j
            if _is_j(bowl, values[:, each : each + size], values[:, first if each > first else -1])
        ]
        if not found and strict:
            raise _too_many(lines[0].line, size)
        first = found[0] if found else length
    return [
        Row(row.line, step, dict(enumerate(row.theta[first : first + size])))
        for row, step in zip(lines, steps, strict=True)
        if length - first >= size
    ]


@np.errstate(all="ignore")
def _is_j(bowl: LeastSquares, thetas: Array, column: Array) -> bool:
    """Of the same line or of the one before, with any factor before the sum, in either order of θ."""
    for order in (thetas, np.roll(thetas, 1, axis=1)):
        costs = bowl.cost(order) / bowl.weight
        for ratios in (column / costs, column[1:] / costs[:-1]):
            ratios = ratios[np.isfinite(ratios)]
            if ratios.size and any(
                np.median(np.abs(ratios / each.weight(bowl.m) - 1)) < 0.05 for each in Convention
            ):
                return True
    return False
