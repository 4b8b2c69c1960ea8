"""What the commands print for programs, and beside their results."""

import json
import math
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np

from core.text.messages import Message

_BEGAN = time.monotonic()  # a process carries out one command
_QUIET_FOR, _SHOWS_EVERY = 1.0, 0.2  # seconds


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


@contextmanager
def progress(title: str) -> Iterator[Callable[[float | str], None]]:
    """A line on a terminal, once the command has taken a second. Print nothing until it is wiped, at the end.

    It shows what it was last told: words, or the share done. For none or 0, it counts the seconds.
    """
    told: float | str = 0
    ended = threading.Event()

    def tell(news: float | str) -> None:
        nonlocal told
        told = news

    def show() -> None:
        line = ""
        while not ended.wait(_SHOWS_EVERY):
            news, seconds = told, time.monotonic() - _BEGAN
            if seconds >= _QUIET_FOR:
                words = news if isinstance(news, str) else f"{news:.0%}" if news else f"{int(seconds)} s"
                line = f"{title}: {words}".ljust(len(line))
                print(line, end="\r", file=sys.stderr, flush=True)
        if line:
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)

    if not (sys.stderr and sys.stderr.isatty()):
        yield tell
        return
    (thread := threading.Thread(target=show, daemon=True)).start()
    try:
        yield tell
    finally:
        ended.set()
        thread.join()
