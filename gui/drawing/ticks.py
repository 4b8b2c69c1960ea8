"""What an axis stands for, and how its values are written."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto

import numpy as np

from core.arrays import Array
from core.surface.cross_section import Span
from core.text.number_format import short

ZERO_ON_LOG = 0.4  # decades between 0 and 1 on a logarithmic count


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
    return np.where(counts >= 1, np.log10(np.maximum(counts, 1)), (counts - 1) * ZERO_ON_LOG)


def from_log_count(position: float) -> float:
    return 10**position if position >= 0 else max(position / ZERO_ON_LOG + 1, 0)


def written(values: Sequence[float], spacing: float) -> list[str]:
    """Exact down to the spacing, and all in one style: 101,330 or 20k or 3e9, whichever is shortest."""
    largest = max(map(abs, values), default=0)
    if not largest > spacing / 2:
        return ["0"] * len(values)
    power = math.floor(math.log10(largest))
    digits = min(power - math.floor(math.log10(spacing)) + 1, 16)

    def styled(unit: float, suffix: str) -> list[str]:
        texts = [
            "0" if abs(value) < spacing / 2 else short(value / unit, digits) + suffix for value in values
        ]
        return texts if largest / unit >= 1e4 else [text.replace(",", "") for text in texts]

    plain = styled(1, "")
    if -4 < power < 4:
        return plain
    other = (
        styled(10.0**power, f"e{power}")
        if not 0 < power < 9
        else styled(1e3, "k")
        if power < 6
        else styled(1e6, "M")
    )
    shorter = max(map(len, other)) < max(map(len, plain))
    return other if shorter or any("e" in text for text in plain) else plain


def compact(value: float) -> str:
    """A round value in as few signs as it needs: 98k, 1.2M."""
    digits = len(f"{abs(value):.12e}".partition("e")[0].rstrip("0")) - 1
    return written([value], abs(value) / 10 ** max(digits - 1, 0))[0] if value else "0"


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
