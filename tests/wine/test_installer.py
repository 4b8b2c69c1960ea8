"""The installer and what it installs, used in order as a student would. Screenshots go to build/screens."""

import os
import shutil
import subprocess
import threading

import numpy as np
import pytest

from resources.bundle.build import BUNDLE
from resources.bundle.installer import SETUP
from tests.smoke.program import PATIENCE
from tests.smoke.screen import Screen, shows_a_descent, x_server
from tests.smoke.test_window import TITLE
from tests.wine import prefix

DRIVE = prefix.PREFIX / "drive_c"
PLACE, WORK = "C:\\我的 程序\\Descent Lab", "C:\\作业 一"
INSTALLED, WORKED = DRIVE / "我的 程序" / "Descent Lab", DRIVE / "作业 一"
SCREENS = prefix.ROOT / "build" / "screens"
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\DescentLab"
CODE = """
def descend(X, y, theta, alpha, steps):
    import ctypes, pathlib
    shown = ctypes.windll.kernel32.GetConsoleWindow()
    pathlib.Path(r"C:\\作业 一\\console.txt").write_text(str(shown))
    for _ in range(steps):
        theta = theta - alpha * X.T @ (X @ theta - y) / len(y)
    return theta
"""


class Windows(Screen):
    def __init__(self, display):
        super().__init__(display)
        self.watched, self.said = self, []
        self._environment = {"PATH": os.environ["PATH"], **prefix.ENVIRONMENT, **self.environment}

    def check(self):
        assert b"Traceback" not in b"".join(self.said), b"".join(self.said).decode(errors="replace")

    def start(self, *words, **environment):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        process = subprocess.Popen([prefix.WINE, *words], env=self._environment | environment, **pipes)
        threading.Thread(target=self.said.extend, args=[process.stdout], daemon=True).start()
        return process

    def run(self, *words):
        command = [prefix.WINE, *words]
        return subprocess.run(
            command, env=self._environment, input=b"", capture_output=True, timeout=PATIENCE
        )

    def install(self):
        """NSIS wants its folder last and unquoted, which only a script can give."""
        (WORKED / "setup.bat").write_text(f"chcp 65001\r\n{prefix.windows_path(SETUP)} /S /D={PLACE}\r\n")
        return self.run("cmd", "/c", f"{WORK}\\setup.bat").returncode

    def open_the_app(self, *words, **environment):
        self.start("start", "/unix", *words, **environment)
        self.until("the first picture", lambda: shows_a_descent(self.picture()))
        self.focus(TITLE)
        self.until("that keys arrive", lambda: bool(np.isfinite(self.theta()).all()))

    def quit(self):
        self.keys("ctrl+q")
        self.until("the window close", lambda: not self.windows(TITLE))
        self.until("the program end", lambda: b"descent-lab" not in self.run("tasklist").stdout)

    def name_a_file(self, title, name):
        self.focus(title)
        self.keys("ctrl+a")
        self.type(f"C:\\files\\{name}")
        self.keys("Return")
        self.until("the dialog close", lambda: not self.windows(title))
        self.focus(TITLE)

    def keep(self, name):
        self.picture().save(SCREENS / f"{name}.png")


@pytest.fixture(scope="module")
def windows():
    for folder in (INSTALLED.parent, WORKED, DRIVE / "files", SCREENS):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    with x_server() as display:
        try:
            yield (found := Windows(display))
            found.keep("last")
        finally:
            prefix.stop()


def shortcuts():
    return [*DRIVE.glob("users/*/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Descent Lab.lnk")]


def test_it_installs_for_one_user_and_with_nothing_of_wines(windows):
    assert windows.install() == 0 and len(shortcuts()) == 1
    assert b'level="asInvoker"' in SETUP.read_bytes()
    ours = {file.relative_to(BUNDLE) for file in BUNDLE.rglob("*")}
    assert ours < {file.relative_to(INSTALLED) for file in INSTALLED.rglob("*")}
    assert not [file for file in ours if file.name.lower().startswith(("icu", "mscms", "bcryptprim"))]


def test_redirected_output_is_readable(windows):
    assert "θ₀" in windows.run(INSTALLED / "descent-lab.exe", "fit", "--example", "portland").stdout.decode()
