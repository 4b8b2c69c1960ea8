"""Numbers as people read them."""

import math
import re
from collections.abc import Iterable, Sequence

LARGEST = 1e100  # squares and sums of squares stay far from overflow

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")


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
