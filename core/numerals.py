"""Numbers as people read them and type them."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from core.words import Refusal, say

LARGEST = 1e100  # squares and sums of squares stay far from overflow

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_KEYBOARDS = str.maketrans({"。": ".", "、": "/", "−": "-", "–": "-", "×": "*", " ": None, "_": None})


def subscript(number: int) -> str:
    return str(number).translate(_SUBSCRIPTS)


def superscript(number: int) -> str:
    return str(number).translate(_SUPERSCRIPTS)


def short(value: float, digits: int = 4) -> str:
    """Rounded for reading: 347.5, 10,841, 3.908e-5."""
    if not math.isfinite(value):
        return "—"
    mantissa, exponent = f"{abs(value):.{digits - 1}e}".split("e")
    power = int(exponent)
    plain = -4 < power < max(digits, 7)
    text = f"{abs(value):,.{max(digits - 1 - power, 0)}f}" if plain else mantissa
    if "." in text:
        text = text.rstrip("0").rstrip(".")
    return ("−" if value < 0 else "") + text + ("" if plain else f"e{power}")


def factor(value: float, digits: int = 4) -> str:
    """As it stands after an operator: a negative number gets brackets."""
    return f"({short(value, digits)})" if value < 0 else short(value, digits)


def listed(values: Iterable[float], digits: int = 4, most: int = 4) -> str:
    texts = [short(value, digits).replace(",", "") for value in values]
    if len(texts) == 1:
        return texts[0]
    return f"({first_few(texts, most)})"


def first_few(texts: Sequence[str], most: int) -> str:
    return ", ".join(texts if len(texts) <= most else [*texts[:most], "…"])


def typeable(value: float, digits: int = 12) -> str:
    """For a field, so that typing it back gives the same number."""
    return re.sub(r"e\+?(-?)0*", r"e\1", f"{value + 0.0:.{digits}g}")


def count(number: int) -> str:
    return f"{number:,}" if number < 10**10 else short(number, 3)


def roughly(number: int) -> str:
    """Two significant digits."""
    rounded = int(float(f"{number:.2g}"))
    return count(rounded) if rounded < 10**9 else short(rounded, 2)


def digits_to_tell(first: float, second: float, least: int = 5, most: int = 10) -> int:
    """How many digits show the difference between two numbers."""
    gap, size = abs(first - second), max(abs(first), abs(second))
    if not 0 < gap < math.inf:
        return least
    return min(max(least, math.ceil(math.log10(size / gap)) + 2), most)


def round_down(value: float) -> float:
    """To 1, 2, 3 or 5 times a power of ten."""
    mantissa, exponent = f"{value:.6e}".split("e")
    return float(f"{max(step for step in (1, 2, 3, 5) if step <= float(mantissa))}e{exponent}")


def round_up(value: float) -> float:
    """To the next of ten round numbers in each decade."""
    if not math.isfinite(value):
        return value
    mantissa, exponent = f"{value:.6e}".split("e")
    steps = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10)
    return float(f"{min(step for step in steps if step >= float(mantissa))}e{exponent}")


def _plain(typed: str) -> str:
    """The same number as Python would write it."""
    text = re.sub(r"[⁰¹²³⁴-⁹⁻]+", r"^\g<0>", typed)
    text = re.sub(
        r"(^[-+]?|\*)10\^",
        lambda m: "e" if m[1] == "*" else m[1] + "1e",
        unicodedata.normalize("NFKC", text).strip().translate(_KEYBOARDS),
    )
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
        raise Refusal(
            say(
                "“{text}” can be read two ways: type {whole} or {decimal}.",
                text=typed,
                whole=text.replace(",", ""),
                decimal=text.replace(",", "."),
            )
        )
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?", text):
        text = text.replace(",", "")
    elif re.fullmatch(r"[-+]?[1-9]\d{0,2}(\.\d{3})+,\d+", text):
        text = text.replace(".", "")
    return text.replace(",", ".")


def _not_a_number(typed: str) -> Refusal:
    return Refusal(say("“{text}” is not a number.", text=typed))


class Printed(NamedTuple):
    """A number that a program printed, so perhaps nan or inf."""

    value: float
    unit: float  # of its last digit; 0 for a fraction, which is exact


def parse_printed(typed: str) -> Printed:
    above, bar, below = _plain(typed).partition("/")
    try:
        if bar:
            return Printed(float(above) / float(below), 0.0)
        value, exponent = float(above), Decimal(above).as_tuple().exponent
    except (ValueError, ArithmeticError) as error:
        raise _not_a_number(typed) from error
    return Printed(value, float(f"1e{exponent}") if math.isfinite(value) else 0.0)


def parse_number(typed: str) -> float:
    """Takes 0.01, 0,01, 0。01, full-width digits, 1e-7, 10^9 and 3/7."""
    value = parse_printed(typed).value
    if math.isnan(value):
        raise _not_a_number(typed)
    if abs(value) > LARGEST:
        raise Refusal(say("{text} is too large: numbers must stay within ±1e100.", text=typed))
    return value


def parse_count(typed: str) -> int:
    """A whole number from 0; commas can only mark thousands here."""
    value = parse_number(re.sub(r"[,，](?=\d{3}\b)", "", typed))
    if value < 0 or value != int(value):
        raise Refusal(say("“{text}” is not a whole number from 0 up.", text=typed))
    return int(value)


def unwrapped(typed: str) -> str:
    """Without the brackets, and the names such as np.float64, that programs print around numbers."""
    return re.sub(r"(?:\b(?:np\.)?[a-z]+\d*)?[(（]|[)）\[\]]", " ", typed).strip()


def parse_list(typed: str) -> list[str]:
    """The items of “1, -2”, “[[1] [-2]]”, “array([1, -2])” or “1,5; -2”, each still as typed."""
    bare = unwrapped(typed)
    between = r"[;；\s]+" if re.search("[;；]", bare) else r"[,，\s]+"
    return [item for part in re.split(between, bare) if (item := part.strip(",，"))]
