"""The program under test, in a folder of its own and with an empty environment."""

import os
import subprocess
import sys

import numpy as np

HOUSES = np.array([(50, 100), (60, 130), (80, 155), (100, 210), (120, 236), (75, 170)])
BEST = np.polyfit(*HOUSES.T, 1)[::-1]
PATIENCE = 90  # seconds; only a failure ever waits this long


class Program:
    def __init__(self, path, folder):
        self.path, self.folder, self.window = path, folder, None
        self._log = folder / "stderr.txt"
        # HOME keeps it away from the settings of whoever runs the tests. Windows needs the rest.
        needed = ("SYSTEMROOT", "TEMP", "USERPROFILE") if sys.platform == "win32" else ()
        self.environment = {"HOME": str(folder), **{name: os.environ[name] for name in needed}}

    def run(self, *words, status=0, **environment):
        done = subprocess.run(
            [self.path, *words],
            cwd=self.folder,
            env=self.environment | environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=3 * PATIENCE,
        )
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout

    def start(self, screen, *words, **environment):
        """As by a double-click: through descent-lab-gui, where there is one."""
        windowed = self.path.with_stem("descent-lab-gui")
        with self._log.open("wb") as log:
            self.window = subprocess.Popen(
                [windowed if windowed.exists() else self.path, *words],
                cwd=self.folder,
                env=self.environment | screen.environment | environment,
                stdin=subprocess.DEVNULL,
                stderr=log,
            )
        screen.watched = self

    def check(self):
        said = self._log.read_text(encoding="utf-8", errors="replace")
        assert self.window.poll() is None and "Traceback" not in said, said

    def stop(self):
        if self.window and sys.platform == "win32":  # an installed script runs Python as its child
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(self.window.pid)], capture_output=True)
        if self.window:
            self.window.kill()
            self.window.wait()
