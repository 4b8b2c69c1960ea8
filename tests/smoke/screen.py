"""The screen's pixels, and under X its pointer, keys and clipboard. Each wait is for a sight."""

import contextlib
import os
import subprocess
import threading
import time

import numpy as np
from PIL import ImageColor, ImageGrab

from gui.appearance.theme import LIGHT
from tests.smoke.program import PATIENCE


def pixels_of(picture, colour, within=6):
    return (
        np.abs(np.asarray(picture.convert("RGB"), dtype=int) - ImageColor.getrgb(colour)).max(axis=2)
        <= within
    )


def shows_a_descent(picture, within=6):
    """The data's points, the run and the optimum each have a colour of their own."""
    return all(
        pixels_of(picture, colour, within).sum() > 20 for colour in (LIGHT.data, LIGHT.accent, LIGHT.best)
    )


@contextlib.contextmanager
def x_server():
    # With -r, a key that a busy machine releases late does not repeat.
    options = ["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset", "-r"]
    for display in (f":{number}" for number in range(63, 99)):
        with subprocess.Popen(["Xvfb", display, *options], stdout=subprocess.PIPE) as server:
            try:
                if server.stdout.readline():  # it says its number when ready, and ends if that is taken
                    yield display
                    return
            finally:
                server.terminate()
    raise AssertionError("Xvfb did not start")


class Screen:
    def __init__(self, display):
        self.display, self.watched = display, None
        self.environment = {"DISPLAY": display} if display else {}

    def picture(self):
        return ImageGrab.grab(xdisplay=self.display)

    def until(self, what, look):
        deadline = time.monotonic() + PATIENCE
        while (found := look()) is None or found is False:
            self.watched.check()
            assert time.monotonic() < deadline, f"never saw {what}"
            threading.Event().wait(0.05)
        self.watched.check()
        return found

    def _call(self, *command):
        environment = {"PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8", **self.environment}
        words = list(map(str, command))
        return subprocess.run(words, env=environment, capture_output=True, text=True, timeout=PATIENCE).stdout

    def windows(self, title):
        return self._call("xdotool", "search", "--onlyvisible", "--name", title).split()

    def focus(self, title):
        """There is no window manager to do it."""
        window = self.until(f"the window {title}", lambda: next(iter(self.windows(title)), None))

        def focused():
            return self._call("xdotool", "windowfocus", window, "getwindowfocus").strip() == window

        self.until(f"the focus in {title}", focused)

    def keys(self, *keys):
        self._call("xdotool", "key", *keys)

    def type(self, text):
        self._call("xdotool", "type", text)

    def click(self, x, y):
        self._call("xdotool", "mousemove", x, y, "click", 1)

    def theta(self):
        """By Edit ▸ Copy θ. It may lag behind what was just done, so ask until it is right."""
        self.keys("ctrl+c")
        text = self._call(
            "timeout", 2, "xclip", "-selection", "clipboard", "-out"
        )  # a change of owner hangs it
        return np.array(text.split(", "), dtype=float) if text else np.full(2, np.nan)
