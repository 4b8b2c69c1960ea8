"""Numbers as people type them and programs print them."""

import math
import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

from core.text.messages import Refusal, say
from core.text.number_format import LARGEST

_KEYBOARDS = str.maketrans({"。": ".", "、": "/", "−": "-", "–": "-", "×": "*", " ": None, "_": None})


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


def as_printed(plain: str, typed: str = "") -> Printed:
    """Of a number as Python would write it."""
    above, bar, below = plain.partition("/")
    try:
        if bar:
            return Printed(float(above) / float(below), 0.0)
        value, exponent = float(above), Decimal(above).as_tuple().exponent
    except (ValueError, ArithmeticError) as error:
        raise _not_a_number(typed or plain) from error
    return Printed(value, float(f"1e{exponent}") if math.isfinite(value) else 0.0)


def parse_printed(typed: str) -> Printed:
    return as_printed(_plain(typed), typed)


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
    """Without the brackets, and the names such as np.float64 or “theta =”, that programs print."""
    return re.sub(r"^\s*[^\W\d]\w*\s*=|(?:\b(?:np\.)?[a-z]+\d*)?[(（]|[)）\[\]]", " ", typed).strip()


def parse_list(typed: str) -> list[str]:
    """The items of “1, -2”, “[[1] [-2]]”, “array([1, -2])” or “1,5; -2”, each still as typed."""
    bare = unwrapped(typed)
    between = r"[;；\s]+" if re.search("[;；]", bare) else r"[,，\s]+"
    return [item for part in re.split(between, bare) if (item := part.strip(",，"))]
