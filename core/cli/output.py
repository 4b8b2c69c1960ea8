"""What the commands print for programs, and beside their results."""

import json
import math
import sys
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from core.text.messages import Message


def finite(value: Any) -> Any:
    """None in place of a number, or a whole θ, that is not finite."""
    if isinstance(value, np.ndarray):
        return (value + 0.0).tolist() if np.isfinite(value).all() else None
    return None if isinstance(value, float) and not math.isfinite(value) else value


def print_json(found: Mapping[str, object]) -> None:
    print(json.dumps({name: finite(value) for name, value in found.items()}, allow_nan=False))


def print_notes(notes: Iterable[Message]) -> None:
    for note in notes:
        print(note, file=sys.stderr)
