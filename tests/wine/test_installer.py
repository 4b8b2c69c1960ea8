"""The installer and what it installs, used in order as a student would. Screenshots go to build/screens."""

import os
import shutil
import subprocess
import threading
import time

import numpy as np
import openpyxl
import psutil
import pytest
from PIL import Image

from gui.appearance.theme import LIGHT
from resources import FOLDER
from resources.bundle.build import BUNDLE, FILES
from resources.bundle.installer import SETUP
from tests.smoke.program import BEST, HOUSES, PATIENCE
from tests.smoke.screen import Screen, pixels_of, shows_a_descent, x_server
from tests.smoke.test_window import TITLE, changed_theta
from tests.wine import prefix

DRIVE = prefix.PREFIX / "drive_c"
PLACE = "C:\\我的 程序\\Descent Lab"
INSTALLED, WORKED = DRIVE / "我的 程序" / "Descent Lab", DRIVE / "作业 一"
FILES_FOLDER = DRIVE / "files"  # xdotool types its name, so that is in Latin letters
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


def is_running():
    """Asked of Linux, since Wine's own list of tasks misses it."""
    lines = (each.info["cmdline"] or [""] for each in psutil.process_iter(["cmdline"]))
    return any(line[0].lower().endswith("descent-lab-gui.exe") for line in lines)


class Windows(Screen):
    def __init__(self, display):
        super().__init__(display)
        self.watched, self.said = self, []
        self._environment = {
            "PATH": os.environ["PATH"],
            **prefix.ENVIRONMENT,
            **prefix.CHINESE,
            **self.environment,
        }

    def check(self):
        assert b"Traceback" not in b"".join(self.said), b"".join(self.said).decode(errors="replace")

    def start(self, *words):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        process = subprocess.Popen([prefix.WINE, *words], env=self._environment, **pipes)
        threading.Thread(target=self.said.extend, args=[process.stdout], daemon=True).start()
        return process

    def run(self, *words):
        command = [prefix.WINE, *words]
        return subprocess.run(
            command, env=self._environment, input=b"", capture_output=True, timeout=PATIENCE
        )

    def install(self):
        """NSIS wants its folder unquoted, and Wine would quote a word with a space in it."""
        return self.run(SETUP, "/S", *f"/D={PLACE}".split()).returncode

    def open_the_app(self, file):
        self.start("start", "/unix", file)
        self.until("the first picture", lambda: shows_a_descent(self.picture()))
        self.focus(TITLE)

    def known_theta(self):
        return changed_theta(self, None)

    def quit(self):
        assert is_running()
        self.keys("ctrl+q")
        self.until("the window close", lambda: not self.windows(TITLE))
        self.until("the program end", lambda: not is_running())

    def name_a_file(self, title, name):
        self.focus(title)
        self.keys("ctrl+a")
        self.type(f"C:\\files\\{name}")
        self.keys("Return")
        self.until("the dialog close", lambda: not self.windows(title))
        self.focus(TITLE)

    def keep(self, name):
        """For people to read, so it lets the painting finish."""
        time.sleep(0.7)
        self.picture().save(SCREENS / f"{name}.png")


@pytest.fixture(scope="module")
def windows():
    for folder in (INSTALLED.parent, WORKED, FILES_FOLDER, SCREENS):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    for kept in DRIVE.glob("users/*/AppData/*/descent-lab"):
        shutil.rmtree(kept)
    with x_server() as display:
        try:
            yield (found := Windows(display))
            found.keep("last")
        finally:
            prefix.stop()


def settings():
    return next(DRIVE.glob("users/*/AppData/Roaming")) / "descent-lab" / "descent-lab.ini"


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


def test_from_the_shortcut_the_contour_is_clicked_and_the_run_played(windows):
    settings().parent.mkdir(exist_ok=True)
    settings().write_text("[General]\nlanguage=en\n")
    windows.open_the_app(shortcuts()[0])
    windows.keep("en-first")
    first = windows.known_theta()
    windows.click(900, 200)
    changed_theta(windows, first)
    windows.keys("space")
    size, _, price = np.loadtxt(FOLDER / "examples" / "portland.csv", delimiter=",", skiprows=1).T
    best = np.polyfit(size / 1000, price / 1000, 1)[::-1]
    windows.until("the run arrive", lambda: np.allclose(windows.theta(), best, rtol=1e-3))
    windows.keep("en-played")


@pytest.mark.parametrize(("name", "times"), [("gbk.csv", 2), ("book.xlsx", 1)])
def test_a_gbk_table_and_a_workbook_are_opened(windows, name, times):
    rows, book = [("房屋面积", "成交价格"), *(HOUSES * (1, times)).tolist()], openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(FILES_FOLDER / "book.xlsx")
    (FILES_FOLDER / "gbk.csv").write_text("".join(f"{x},{y}\r\n" for x, y in rows), encoding="gbk")
    windows.keys("ctrl+o")
    windows.name_a_file("^Open$", name)

    def ends_at_its_best():
        windows.keys("End")  # again and again, as the table may not be read yet
        return np.allclose(windows.theta(), times * BEST, rtol=1e-3)

    windows.until("its best θ", ends_at_its_best)
    windows.keep(f"en-{name}")


def test_a_picture_is_exported_and_the_work_saved(windows):
    windows.keys("ctrl+e")
    windows.focus("^Export a picture")
    windows.keys("Return")
    windows.name_a_file("^Export$", (picture := FILES_FOLDER / "picture.png").name)
    windows.until("the picture's file", picture.exists)
    assert shows_a_descent(Image.open(picture))
    windows.keys("ctrl+s")
    windows.name_a_file("^Save$", "work.descent")
    windows.until("the saved file", (FILES_FOLDER / "work.descent").exists)


def test_a_learners_code_runs_with_no_console(windows):
    (FILES_FOLDER / "mine.py").write_text(CODE, encoding="utf-8")
    windows.keys("ctrl+o")
    windows.name_a_file("^Open$", "mine.py")
    windows.until(
        "the Run button", lambda: bool(pixels_of(windows.picture(), LIGHT.accent)[:, 1042:1046].sum() > 80)
    )
    windows.keys("ctrl+Return")
    windows.until("the learner's path", lambda: bool(pixels_of(windows.picture(), LIGHT.runs[1]).sum() > 50))
    windows.keep("en-code")
    assert (WORKED / "console.txt").read_text() == "0"


def test_an_upgrade_waits_for_the_app_and_spares_settings_and_files(windows):
    assert windows.install() == 2
    shutil.copy(FILES_FOLDER / "work.descent", INSTALLED / "作业.descent")
    windows.keys("ctrl+s")
    windows.quit()
    before = settings().read_bytes()
    (stale := INSTALLED / FILES / "of-an-older-version.dll").touch()
    assert windows.install() == 0 and not stale.exists() and (INSTALLED / "作业.descent").exists()
    assert b"geometry" in before and settings().read_bytes() == before


@pytest.mark.parametrize("percent", [125, 150])
def test_a_saved_file_opens_by_its_kind_in_chinese_on_a_fine_screen(windows, percent):
    prefix.stop()
    settings().unlink()  # and with it the choice of English
    # Windows looks a kind of file up among the user's classes too. Wine looks only among the machine's.
    for key in (".descent", "DescentLab.File"):
        windows.run("reg", "delete", rf"HKLM\Software\Classes\{key}", "/f")
        windows.run(
            "reg", "copy", rf"HKCU\Software\Classes\{key}", rf"HKLM\Software\Classes\{key}", "/s", "/f"
        )
    dpi = ("/v", "LogPixels", "/t", "REG_DWORD", "/d", str(96 * percent // 100), "/f")
    windows.run("reg", "add", r"HKCU\Control Panel\Desktop", *dpi)
    windows.open_the_app(INSTALLED / "作业.descent")
    assert np.allclose(windows.known_theta(), BEST, rtol=1e-3)
    windows.keep(f"zh-{percent}")
    windows.quit()
    windows.run("reg", "delete", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/f")


def test_uninstalling_leaves_only_the_users_own(windows):
    windows.run(INSTALLED / "uninstall-descent-lab.exe", "/S")
    windows.until("the entry go", lambda: windows.run("reg", "query", ENTRY).returncode != 0)
    assert [file.name for file in INSTALLED.iterdir()] == ["作业.descent"] and not shortcuts()
    assert windows.run("reg", "query", r"HKCU\Software\Classes\.descent").returncode


@pytest.mark.parametrize(
    ("language", "key", "wizard", "farewell", "kind"),
    [
        ("en", "Home", "^Descent Lab Setup", "^Descent Lab Uninstall", "Descent Lab file"),
        ("zh", "End", "^Descent Lab 安装", "^Descent Lab .*(卸载|解除)", "Descent Lab 文件"),
    ],
)
def test_the_wizard_installs_and_starts_the_app_and_removes_it(
    windows, language, key, wizard, farewell, kind
):
    windows.start(SETUP)
    windows.focus("^Descent Lab$")
    windows.keys(key)
    windows.keep(f"{language}-setup-language")
    windows.keys("Return")
    windows.focus(wizard)
    windows.keep(f"{language}-setup-folder")

    def goes_on_until(done):
        windows.keys("Return")
        return done()

    windows.until(
        "the entry", lambda: goes_on_until(lambda: not windows.run("reg", "query", ENTRY).returncode)
    )
    windows.keep(f"{language}-setup-finished")
    windows.until("the wizard close", lambda: goes_on_until(lambda: not windows.windows(wizard)))
    windows.until("the first picture", lambda: shows_a_descent(windows.picture()))
    windows.focus(TITLE)
    windows.quit()
    said = windows.run("reg", "query", r"HKCU\Software\Classes\DescentLab.File", "/ve").stdout
    assert kind in said.decode("gbk")

    [remover] = DRIVE.glob("users/*/AppData/Local/Programs/Descent Lab/uninstall-descent-lab.exe")
    windows.start(remover)
    windows.focus(farewell)
    windows.keep(f"{language}-setup-remove")
    windows.until("the wizard close", lambda: goes_on_until(lambda: not windows.windows(farewell)))
    assert not remover.parent.exists() and not shortcuts()
