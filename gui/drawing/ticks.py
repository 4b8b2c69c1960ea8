"""Where an axis is marked, and with what."""

import math
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto

import numpy as np

from core.arrays import Array
from core.surface.cross_section import Span
from core.text.number_format import short, superscript

_ZERO_ON_LOG = 0.4  # decades between 0 and 1 on a logarithmic count


class Marks(Enum):
    PLAIN = auto()
    WHOLE = auto()
    LOG = auto()  # positions are log₁₀ of the values
    LOG_COUNT = auto()  # the same, with room for 0


def drawable(span: Span) -> Span:
    """Widened or cut down to what floats can still divide into pixels."""
    low, high = max(span[0], -1e260), min(span[1], 1e260)
    if high - low >= max(1e-11 * max(abs(low), abs(high)), 1e-260):
        return float(low), float(high)
    middle = float(np.clip(np.nan_to_num(low), -1e259, 1e259))
    half = 1e-10 * abs(middle) if abs(middle) > 1e-240 else 1.0
    return middle - half, middle + half


def log_count(counts: Array) -> Array:
    return np.where(counts >= 1, np.log10(np.maximum(counts, 1)), (counts - 1) * _ZERO_ON_LOG)


def from_log_count(position: float) -> float:
    return 10**position if position >= 0 else max(position / _ZERO_ON_LOG + 1, 0)


def compact(value: float, unit: float | None = None, thousands_from: float = 1e4) -> str:
    """98k, 1.2M; exact down to `unit`, or in as few digits as a round value needs."""
    if unit and abs(value) < unit / 2:
        return "0"
    digits = (
        min(max(math.floor(math.log10(abs(value))) - math.floor(math.log10(unit)) + 1, 1), 16) if unit else 13
    )
    for size, letter in ((1e6, "M"), (1e3, "k")):
        if max(size, thousands_from) <= abs(value) < 1e3 * size:
            return min(short(value / size, digits) + letter, short(value, digits), key=len)
    text = short(value, digits).replace(",", "")
    mantissa, _, power = f"{abs(value):.{digits - 1}e}".partition("e")
    scientific = f"{short(math.copysign(float(mantissa), value), digits)}e{int(power)}"
    return scientific if len(scientific) + 2 < len(text) else text


@dataclass(frozen=True)
class Axis:
    title: str
    marks: Marks = Marks.PLAIN
    first_date: date | None = None
    least: float = -math.inf  # the view may have a margin below this, but no marks there

    @property
    def movable(self) -> bool:
        """Counts and logarithms have ends that panning would run past."""
        return self.marks is Marks.PLAIN

    def ticks(self, low: float, high: float, most: float) -> dict[float, str]:
        if not 0 < high - low < math.inf:
            return {}
        logarithmic = self.marks in (Marks.LOG, Marks.LOG_COUNT)
        if logarithmic and high - low < 1.2 and self.marks is Marks.LOG:
            values = Axis("").ticks(10**low, 10**high, most)
            return {math.log10(value): text for value, text in values.items() if value > 0}
        whole = logarithmic or self.marks is Marks.WHOLE or self.first_date is not None
        rough = max((high - low) / min(max(most, 2), 10), 1.0 if whole else 0.0)
        power = 10.0 ** math.floor(math.log10(rough))
        unit = next(power * step for step in (1, 2, 5, 10) if power * step >= rough * 0.999)
        values = {
            n * unit: "" for n in range(math.ceil(low / unit - 1e-9), math.floor(high / unit + 1e-9) + 1)
        }
        if logarithmic:
            powers = {at: compact(10**at) if -3 < at < 6 else f"10{superscript(round(at))}" for at in values}
            return powers | ({-_ZERO_ON_LOG: "0"} if self.marks is Marks.LOG_COUNT and high < 6 else {})
        return {at: self._text(at, unit, max(-low, high)) for at in values if at >= self.least}

    def _text(self, value: float, unit: float, largest: float) -> str:
        if self.first_date is None:
            return compact(value, unit, 1e3 if largest >= 1e4 else 1e4)
        in_calendar = 1 <= self.first_date.toordinal() + value <= date.max.toordinal()
        return (self.first_date + timedelta(value)).isoformat() if in_calendar else ""
