"""What needs no pointer, and so runs on every system. Between them, these load each library that we ship."""

import json
import sys

import numpy as np
import pytest
from PIL import Image

from gui.app.version import VERSION
from tests.core.homework.code.programs import VECTORS, planted
from tests.smoke.program import BEST, HOUSES
from tests.smoke.screen import shows_a_descent

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="about Linux desktops")


def test_it_knows_its_version(program):
    assert program.run("--version").split()[-1] == VERSION


def test_the_window_opens_on_a_workbook(program, screen, workbook):
    desktop = np.asarray(screen.picture().convert("RGB"))
    program.start(screen, workbook)

    def what_came():
        now = np.asarray(screen.picture().convert("RGB"))
        return Image.fromarray(now * (now != desktop).any(axis=2, keepdims=True))

    within = 6 if sys.platform == "linux" else 24  # a display's colour profile shifts a screenshot
    screen.until("a descent", lambda: shows_a_descent(what_came(), within))


def test_a_workbook_is_fitted_saved_and_read_back(program, workbook):
    program.run("export", workbook, "--out", "saved.descent")
    assert np.allclose(json.loads(program.run("fit", "saved.descent", "--json"))["theta"], BEST, rtol=1e-3)


def test_a_chinese_text_file_is_read(program):
    rows = "".join(f"{x},{y}\n" for x, y in HOUSES)
    (program.folder / "房价.csv").write_text(f"房屋面积,房屋价格\n{rows}", encoding="gbk")
    found = json.loads(program.run("fit", "房价.csv", "--y", "房屋价格", "--json"))
    assert np.allclose(found["optimum"], BEST)


def test_a_typed_function_is_descended_and_drawn(program):
    options = ("--function", "(t0-1)^2 + sin(t1)", "--start", "3,0", "--alpha", "0.25", "--steps", "1")
    assert np.allclose(json.loads(program.run("fit", *options, "--json"))["theta"], [2, -0.25])
    program.run("export", *options, "--panel", "contour", "--out", "function.svg")
    assert (program.folder / "function.svg").read_text(encoding="utf-8").count("<path") > 5


def test_pictures_are_exported(program, workbook):
    for name in ("a.png", "a.gif", "a.pdf"):
        program.run("export", workbook, "--steps", "5", "--language", "en", "--out", name)
    with Image.open(program.folder / "a.png") as still, Image.open(program.folder / "a.gif") as film:
        assert shows_a_descent(still)
        assert film.n_frames > 1
    assert (program.folder / "a.pdf").read_bytes().startswith(b"%PDF")


@on_linux
def test_chinese_is_written_on_a_system_with_no_fonts(program):
    """Empty boxes would make two names of the same length look alike."""
    (program.folder / "fonts.conf").write_text("<fontconfig/>")
    for name in ("面积", "楼层"):
        (program.folder / "a.csv").write_text(f"{name},y\n1,2\n2,5\n4,7\n", encoding="utf-8")
        options = ("--panel", "data", "--language", "zh_CN", "--out", f"{name}.png")
        program.run("export", "a.csv", *options, FONTCONFIG_FILE=str(program.folder / "fonts.conf"))
    assert (program.folder / "面积.png").read_bytes() != (program.folder / "楼层.png").read_bytes()


@on_linux
def test_no_display_gets_a_sentence_in_either_language(program):
    assert "no display" in program.run(status=2)
    assert "显示" in program.run(status=2, LANG="zh_CN.UTF-8")


@on_linux
def test_a_missing_library_gets_a_sentence(program):
    (program.folder / "libEGL.so.1").touch()
    assert "apt install libegl1\n" in program.run(status=2, LD_LIBRARY_PATH=str(program.folder))


@on_linux
def test_the_menu_entry_comes_and_goes(program):
    entry = program.folder / ".local" / "share" / "applications" / "descent-lab.desktop"
    program.run("--add-to-menu")
    assert f'Exec="{program.path.resolve().parent}/' in entry.read_text(encoding="utf-8")
    program.run("--remove-from-menu")
    assert not entry.exists()


def test_a_learners_code_runs_with_the_modules_that_homework_imports(program, workbook):
    uses = "import copy, math, random, statistics, time\nimport numpy.linalg, numpy.matlib\n"
    (program.folder / "作业.py").write_text(uses + planted(VECTORS, "np.sum(", "len(y) * statistics.fmean("))
    options = ("--alpha", "1e-8", "--steps", "9", "--code", "作业.py", "--json")
    assert json.loads(program.run("check", workbook, *options))["correct"]
