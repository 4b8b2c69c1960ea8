"""Starts the process that runs a learner's code, holds it to its limits, and ends it and its children."""

import ast
import contextlib
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import psutil

from core.homework.code.outline import Broken
from core.homework.code.protocol import FILE_NAME, LAST_WORDS, OPTION, Call, Load, Outcome, Print
from core.text.messages import Message, Refusal, say
from core.text.number_format import short
from resources import FOLDER

SECONDS = 10.0
MOST_BYTES = 2 * 10**9
TOO_MUCH_MEMORY = say("Your code asked for more than 2 GB of memory. Look at the shapes of your arrays.")
_LOOKS_EVERY = 0.03  # seconds
_GRACE = 6.0  # seconds for it to start, even under a virus scanner, and to end itself


class Process:
    """No sandbox: the code has the user's own rights. It works in an empty folder that is then deleted."""

    STOPPED = say("You stopped it.")

    def __init__(self, seconds: float = SECONDS) -> None:
        self.seconds = seconds
        self.prints: list[Print] = []  # of the latest call
        self._cause: Message | None = None
        self._ended, self._ending = threading.Event(), threading.Lock()
        self._folder = TemporaryDirectory(prefix="descent-lab-", ignore_cleanup_errors=True)
        script = [] if getattr(sys, "frozen", False) else [str(FOLDER.parent / "main.py")]
        self._process = subprocess.Popen(
            [sys.executable, *script, OPTION],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self._folder.name,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        threading.Thread(target=self._guard, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        for pipe in (self._process.stdin, self._process.stdout):
            with contextlib.suppress(OSError):
                pipe and pipe.close()

    def stop(self) -> None:
        """From any thread. A call under way ends with a refusal."""
        self._kill(self.STOPPED)
        self._folder.cleanup()

    def load(self, module: ast.Module) -> None:
        self._send(Load(module, self.seconds))

    def call(self, call: Call) -> Outcome:
        self.prints = []
        self._send(call)
        assert self._process.stdout
        try:
            while isinstance(reply := pickle.load(self._process.stdout), Print):
                self.prints.append(reply)
        except EOFError, pickle.UnpicklingError, OSError:
            raise self._why_it_ended() from None
        assert isinstance(reply, Outcome)
        return reply

    def _send(self, request: Load | Call) -> None:
        assert self._process.stdin
        try:
            pickle.dump(request, self._process.stdin)
            self._process.stdin.flush()
        except OSError:
            raise self._why_it_ended() from None

    @property
    def _too_long(self) -> Message:
        return say(
            "Your code did not finish within {seconds} seconds. Look for a loop that never ends.",
            seconds=short(self.seconds),
        )

    def _why_it_ended(self) -> Refusal:
        last_words = ""
        with contextlib.suppress(OSError):
            last_words = Path(self._folder.name, LAST_WORDS).read_text(errors="replace")
        self._kill(
            self._too_long if "Timeout" in last_words else say("Your code crashed Python, or ended it.")
        )
        assert self._cause
        line = re.search(rf'"{FILE_NAME}", line (\d+)', last_words)
        return Broken(self._cause, int(line[1]) if line else None)

    def _guard(self) -> None:
        deadline = time.monotonic() + self.seconds + _GRACE
        with contextlib.suppress(psutil.Error):
            while not self._ended.wait(_LOOKS_EVERY):
                if time.monotonic() > deadline:
                    self._kill(self._too_long)
                elif sum(each.memory_info().rss for each in self._family()) > MOST_BYTES:
                    self._kill(TOO_MUCH_MEMORY)

    def _family(self) -> list[psutil.Process]:
        """On Windows, an environment's Python only starts the real one. Elsewhere there is the group."""
        own = psutil.Process(self._process.pid)
        return [own, *own.children(recursive=True)] if sys.platform == "win32" else [own]

    def _kill(self, cause: Message) -> None:
        with self._ending:
            if self._ended.is_set():
                return
            self._cause = cause
            self._ended.set()
            with contextlib.suppress(OSError, psutil.Error):
                if sys.platform != "win32":
                    os.killpg(self._process.pid, signal.SIGKILL)
                for each in reversed(self._family()):
                    each.kill()
            self._process.wait()
