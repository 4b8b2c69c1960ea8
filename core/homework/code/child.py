"""The process that runs a learner's code. It makes the calls that it is sent, and judges nothing."""

import ast
import faulthandler
import io
import os
import pickle
import random
import sys
import traceback
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np

from core.homework.code import stand_ins, watching
from core.homework.code.protocol import (
    FILE_NAME,
    LAST_WORDS,
    Call,
    Failure,
    Item,
    Load,
    Named,
    Outcome,
    Print,
)

MOST_PRINTS, LONGEST_PRINT = 200, 300  # lines for each call, and characters in a line


class _Prints(io.TextIOBase):
    """Sends each line on at once, so that a crash loses none."""

    def __init__(self, send: Callable[[Print], None]) -> None:
        self._send, self._begun, self.lines = send, "", 0

    def write(self, text: str) -> int:
        if self.lines > MOST_PRINTS:
            return len(text)
        *whole, rest = (self._begun + text).split("\n", MOST_PRINTS + 1)
        self._begun = rest[:LONGEST_PRINT]
        frames = traceback.walk_stack(sys._getframe())
        line = next((line for frame, line in frames if frame.f_code.co_filename == FILE_NAME), None)
        for each in whole[: MOST_PRINTS + 1 - self.lines]:
            self.lines += 1
            self._send(Print(line, each[:LONGEST_PRINT]) if self.lines <= MOST_PRINTS else Print(None, "…"))
        return len(text)

    def finish(self) -> None:
        if self._begun:
            self.write("\n")
        self._begun, self.lines = "", 0


def _failure(error: BaseException) -> Failure:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE_NAME]
    kind = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__
    return Failure(kind, str(error).strip()[:LONGEST_PRINT], lines[-1] if lines else None)


def _items(returned: Any) -> tuple[Item, ...]:
    def item(name: str, value: Any) -> Item:
        try:
            numbers = None if value is None else np.array(value, dtype=float)
        except TypeError, ValueError, OverflowError:
            numbers = None
        return Item(name, numbers, isinstance(value, list))

    if isinstance(returned, dict):
        return tuple(item(str(name), value) for name, value in returned.items())
    whole = None if isinstance(returned, tuple) else item("", returned)
    if whole and not (whole.was_a_list and whole.values is None):
        return () if returned is None else (whole,)
    return tuple(item("", value) for value in returned[:50])


class _Bench:
    def __init__(self, module: ast.Module) -> None:
        stand_ins.allow_single_arrays(module)
        watching.add_hooks(module)
        self._code = [
            compile(ast.Module([each], []), FILE_NAME, "exec", dont_inherit=True) for each in module.body
        ]
        self._lacking: set[str] = set()
        self._builtins = stand_ins.builtins_with_stand_ins(self._lacking)

    def call(self, call: Call) -> Outcome:
        """Each call finds the code as it was first loaded, with the same random numbers to come."""
        names: dict[str, Any] = {"__builtins__": self._builtins, "__name__": "homework"}
        watch = watching.Watch(
            call.function if call.watched else "", call.watched, call.most_turns, names, [*call.outside]
        )
        names[watching.HOOK] = watch
        self._lacking.clear()
        random.seed(0)
        np.random.seed(0)  # noqa: NPY002  (it is the learner's code that draws on this)
        try:
            for statement in self._code:
                exec(statement, names)
            names.update(call.outside)
            arguments = {
                name: names[value.name] if isinstance(value, Named) else value
                for name, value in call.arguments.items()
            }
            before = watch.numbers_in(arguments)
            if (
                returned := names[call.function](**arguments)
            ) is None:  # it may have changed θ where it stands
                returned = {
                    name: now for name, now in watch.numbers_in(arguments).items() if now != before.get(name)
                }
            outcome = Outcome(_items(returned), watch.loops())
        except watching.Enough:
            outcome = Outcome(loops=watch.loops(), cut_off=True)
        except BaseException as error:
            outcome = Outcome(failure=_failure(error))
        return outcome._replace(lacking=tuple(sorted(self._lacking)))


def main() -> int:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)

    def send(message: Print | Outcome) -> None:
        pickle.dump(message, replies)
        replies.flush()

    load: Load = pickle.load(requests)
    warnings.simplefilter("ignore")
    sys.stdout = sys.stderr = prints = _Prints(send)
    with open(LAST_WORDS, "w") as last_words:
        faulthandler.enable(last_words)
        faulthandler.dump_traceback_later(
            load.seconds, exit=True, file=last_words
        )  # even if Descent Lab has gone
        bench = _Bench(load.module)
        while requests.peek():
            outcome = bench.call(pickle.load(requests))
            prints.finish()
            send(outcome)
    return 0
