import gc
import os
import shlex
import subprocess
import sys
import threading
import tomllib
from configparser import RawConfigParser
from pathlib import Path

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QAction, QFileOpenEvent, QRawFont, QTextLayout
from PySide6.QtWidgets import QApplication, QLabel, QMenu

from gui.app import launch, linux_menu
from gui.app.version import VERSION
from resources import FOLDER
from resources.bundle.notices import crates, dependencies

ROOT = FOLDER.parent
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="about Linux desktops")


@pytest.fixture
def run(tmp_path):
    """main.py in a process of its own, with no display and no programs to call but those in tmp_path."""

    def run(*words, **environment):
        environment = {"HOME": str(tmp_path), "PATH": str(tmp_path), "LANG": "C.UTF-8", **environment}
        command = [sys.executable, ROOT / "main.py", *words]
        return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", timeout=120)

    return run


def refusal(done):
    assert (done.returncode, done.stdout) == (2, "")
    (line,) = done.stderr.splitlines()
    return line


def test_version_is_printed(run):
    assert run("--version").stdout == f"Descent Lab {VERSION}\n"


def test_help_names_every_command(run):
    assert all(f"descent-lab {command}" in run("-h").stdout for command in ("fit", "check", "export"))


@pytest.mark.parametrize(
    ("words", "named"),
    [(["--alpha", "1"], "--alpha"), (["a.csv", "-x"], "-x"), (["a", "b", "c"], "one file")],
)
def test_words_that_the_window_does_not_take_get_one_line(run, words, named):
    assert named in refusal(run(*words))


@on_linux
def test_no_display_gets_a_sentence(run):
    assert "no display" in refusal(run())


@on_linux
def test_the_sentence_is_in_the_systems_language(run):
    assert "显示" in refusal(run(LANGUAGE="zh_CN"))


@on_linux
def test_a_display_that_does_not_answer_gets_a_sentence(run):
    assert "display nonsense does not answer" in refusal(run(DISPLAY="nonsense"))


@on_linux
def test_a_platform_that_qt_lacks_is_named(run):
    assert '"nonsense"' in refusal(run(DISPLAY="nonsense", QT_QPA_PLATFORM="nonsense"))


@on_linux
@pytest.mark.parametrize(
    ("libraries", "packages"),
    [
        (["libxcb-cursor.so.0"], "libxcb-cursor0"),
        (["libEGL.so.1"], "libegl1"),
        (["libglib-2.0.so.0"], "libglib2.0-0"),
        (["libEGL.so.1", "libxcb-util.so.1"], "libegl1 libxcb-util1"),
    ],
)
def test_missing_libraries_are_named_with_their_packages(run, tmp_path, libraries, packages):
    for library in libraries:
        (tmp_path / library).touch()  # found before the real one, and cannot be loaded
    line = refusal(run(DISPLAY="nonsense", LD_LIBRARY_PATH=str(tmp_path)))
    assert line.endswith(f"sudo apt install {packages}")


@on_linux
def test_export_names_a_missing_library_too(run, tmp_path):
    (tmp_path / "libEGL.so.1").touch()
    done = run("export", "--example", "portland", "--out", tmp_path / "a.png", LD_LIBRARY_PATH=str(tmp_path))
    assert refusal(done).endswith("sudo apt install libegl1")


@on_linux
def test_with_no_console_the_desktop_shows_the_sentence(run, tmp_path, qtbot):
    (tmp_path / "libEGL.so.1").touch()
    box, shown = tmp_path / "zenity", tmp_path / "shown"
    box.write_text(f'#!/bin/sh\necho "$@" > "{shown}"\n')
    box.chmod(0o755)
    line = refusal(run(DISPLAY="nonsense", LD_LIBRARY_PATH=str(tmp_path)))
    qtbot.waitUntil(lambda: shown.exists() and line in shown.read_text(), timeout=60_000)


def test_the_first_picture_loads_nothing_that_only_later_work_needs(tmp_path):
    script = "from gui.app.launch import *; application(); start().grab(); print(*sys.modules)"
    environment = os.environ | {"XDG_CONFIG_HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, text=True
    )
    loaded = set(done.stdout.split())
    assert "gui.panels.contour" in loaded
    assert not loaded & {"chardet", "python_calamine", "xlrd", "autograd", "contourpy", "PIL", "cattrs"}


def test_a_file_open_event_opens_the_file(app, tmp_path):
    table = tmp_path / "three.csv"
    table.write_text("x,y\n1,2\n2,5\n4,7\n")
    launch.FileOpener(app.window)
    QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(QUrl.fromLocalFile(table)))
    app.settle()
    assert app.frame.document.problem.dataset.table.columns[1].values.tolist() == [2, 5, 7]


def test_our_fonts_hold_every_character_that_we_write(qapp):
    fonts = [QRawFont(str(FOLDER / "fonts" / name), 12) for name in ("symbols.ttf", "chinese.otf")]
    files = [*(ROOT / "core").rglob("*.py"), *(ROOT / "gui").rglob("*.py")]
    files += [*FOLDER.rglob("*.toml"), *FOLDER.rglob("*.ts")]
    written = set("".join(file.read_text(encoding="utf-8") for file in files)) | set(
        "θ₀θⱼᵀ⁽ⁱ⁾▸▾❚▶⋯✕✓△●→價鑫喆"
    )
    drawn = {char for char in written if any(font.glyphIndexesForString(char) != [0] for font in fonts)}
    assert "".join(sorted(filter(str.isprintable, written - drawn))) == ""


def test_chinese_is_drawn_from_our_font(app):
    layout = QTextLayout("面积", app.window.theme.font())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    assert [run.rawFont().familyName() for run in layout.glyphRuns()] == ["Descent Lab Chinese"]


def test_about_gives_the_version_the_credits_and_the_notices(app):
    app.trigger("about_action")
    text = " ".join(label.text() for label in app.widget("about_box").findChildren(QLabel))
    examples = tomllib.loads((FOLDER / "examples" / "examples.toml").read_text(encoding="utf-8"))
    credits = {entry["credit"] for entry in examples.values() if "credit" in entry}
    assert all(part in text for part in (VERSION, "model-written", *credits))
    notices = app.widget("notices").toPlainText()
    assert all(name.lower() in notices.lower() for name in (*dependencies(), "SIL Open Font License"))


@on_linux
def test_the_menu_entry_can_be_added_and_removed(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(sys, "executable", '/my "lab" 100%/python')
    linux_menu.set_added(True)
    entry = RawConfigParser()
    entry.read(tmp_path / "applications" / "descent-lab.desktop", encoding="utf-8")
    words = shlex.split(entry["Desktop Entry"]["Exec"].replace("\\\\", "\\"))
    assert words == ['/my "lab" 100%%/python', str(ROOT / "main.py"), "%f"]
    kind = entry["Desktop Entry"]["MimeType"].rstrip(";")
    assert kind in (tmp_path / "mime" / "packages" / "descent-lab.xml").read_text(encoding="utf-8")
    assert linux_menu.added()
    linux_menu.set_added(False)
    assert not linux_menu.added()
    assert not list(filter(Path.is_file, tmp_path.rglob("*")))


@on_linux
def test_a_menu_that_cannot_be_written_gets_one_line(run, tmp_path):
    (tmp_path / "file").touch()
    assert "could not be changed" in refusal(run("--add-to-menu", XDG_DATA_HOME=str(tmp_path / "file")))


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_macos_is_left_to_guess_no_menu_entrys_role_or_key(app, language):
    app.trigger("lesson_1_action")
    app.press("lesson_show")
    app.trigger(f"language_{language}_action")
    menus = app.window.menus.findChildren(QMenu)
    for menu in menus:
        menu.aboutToShow.emit()
    openers = [menu.menuAction() for menu in menus]
    entries = [
        each
        for menu in menus
        for each in menu.actions()
        if each.isEnabled() and each.text() and each not in openers
    ]
    roles = {
        each.objectName(): each.menuRole() for each in entries if each.menuRole() != QAction.MenuRole.NoRole
    }
    assert roles == {"quit_action": QAction.MenuRole.QuitRole, "about_action": QAction.MenuRole.AboutRole}
    assert not [each.text() for each in entries if "\t" in each.text()]


def test_quit_is_shown_again_once_the_old_menu_bar_is_gone(app, qtbot):
    app.window.rebuild()
    entry = app.window.menus.findChild(QAction, "quit_action")
    qtbot.waitSignal(entry.visibleChanged).wait()
    assert entry.isVisible()


def test_garbage_is_collected_on_the_windows_thread_alone(app, qtbot):
    threads, kept = [], []

    def litter():
        kept.extend([] for _ in range(50_000))

    gc.callbacks.append(lambda *_: threads.append(threading.current_thread()))
    try:
        (other := threading.Thread(target=litter)).start()
        other.join()
        qtbot.waitUntil(lambda: bool(threads))
    finally:
        gc.callbacks.pop()
    assert set(threads) == {threading.main_thread()}


def test_the_notices_name_the_rust_crates_inside_the_workbook_reader():
    assert any(line.startswith("calamine ") and ": MIT" in line for line in crates())
