"""Exports through the real menus and the command line, read back by other software."""

import csv
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageColor, ImageSequence
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.document import edits, storage, table_edits
from core.document.examples import example
from core.text.notation import Notation
from gui.app.export_command import main as export_main
from gui.appearance import language, theme
from gui.export.dialog import PictureDialog
from gui.export.task import Task
from gui.panels import PANELS
from resources import FOLDER

SVG = "{http://www.w3.org/2000/svg}"
PORTLAND = "--example portland --alpha 0.1 --start 300,-150"


def busy(app):
    return any(task.busy for task in app.session.findChildren(Task))


def finish(app):
    app.qtbot.waitUntil(lambda: not busy(app), timeout=120_000)
    app.settle()


def fill_in(app, size=None, **choices):
    for name, value in choices.items():
        app.choose(f"{name}_choice", value)
    field = app.widget("size_field")
    if size:
        field.selectAll()
        QTest.keyClicks(field, size)
    QTest.keyClick(field, Qt.Key.Key_Return)


def export(app, size=None, **choices):
    app.trigger("export_picture_action")
    fill_in(app, size, **choices)
    finish(app)


def from_panel(app, panel, name):
    menu = app.widget(f"{panel}_panel").menu_button.menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.objectName() == name).trigger()
    finish(app)


def pixels(image):
    return np.asarray((Image.open(image) if isinstance(image, Path) else image).convert("RGB")).astype(int)


def share_in(colour, picture):
    return (picture == ImageColor.getrgb(colour)).all(axis=-1).mean()


def unlike(first, second):
    """The share of pixels that plainly differ."""
    return (np.abs(first - second).max(axis=-1) > 80).mean()


def texts(path):
    return [element.text for element in ElementTree.parse(path).iter(f"{SVG}text")]


@pytest.fixture
def export_command(qapp, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(line):
        return export_main(shlex.split(line)), capsys.readouterr().err

    yield run
    language.use("en", Notation.THETA)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_return_alone_saves_a_slide_of_the_whole_view(app, out):
    before = app.session.document
    export(app)
    picture = pixels(out / "descent.png")
    assert picture.shape == (1080, 1920, 3)
    assert all(
        share_in(ink, picture) > 1e-4 for ink in (theme.LIGHT.data, theme.LIGHT.accent, theme.LIGHT.best)
    )
    assert "descent.png" in app.notice and app.session.document == before


def test_a_small_window_still_exports_every_panel_with_its_numbers_and_no_controls(start_app, out):
    app = start_app(size=(900, 560))
    app.trigger("step_action")
    assert len(app.window.workspace.board.visible) < 6
    export(app, format=".svg")
    found = texts(out / "descent.svg")
    assert {"h(x) = 334.1 − 64.29x", "Contours of J(θ₀, θ₁)", "The bowl", "J by step", "1 → 2"} <= set(found)
    assert not [text for text in found if any(word in text for word in ("⋯", "click", "drag", "Row by row"))]
    bitmaps = list(ElementTree.parse(out / "descent.svg").iter(f"{SVG}image"))
    assert len(bitmaps) == 3  # the contour's colours, their key and the surface; all else is vector


def test_a_panel_is_exported_as_the_user_has_zoomed_or_turned_it(app, out):
    app.widget("contour_panel").view.zoom(
        0.01, app.widget("contour_panel").view.project(np.array([70.0, 135]))
    )
    from_panel(app, "contour", "export_panel_action")
    fill_in(app, format=".svg")
    finish(app)
    found = texts(out / "descent-contour.svg")
    assert {"70", "135"} <= set(found) or {"70", "134"} <= set(found)
    assert "400" not in found and "The bowl" not in found

    export(app, "400x300", panel="bowl", format=".png")
    first = pixels(out / "descent-bowl.png")
    app.drag_pixels(app.widget("bowl_panel").view, [(100, 100), (150, 120), (220, 140)])
    export(app, panel="bowl")  # the size is remembered
    assert unlike(first, pixels(out / "descent-bowl.png")) > 0.03


def test_a_dark_window_exports_in_either_colours(app, out):
    app.trigger("theme_dark_action")
    export(app, "400x300", panel="slice")
    assert share_in(theme.DARK.card, pixels(out / "descent-slice.png")) > 0.7
    export(app, panel="slice", colours="light")
    light = pixels(out / "descent-slice.png")
    assert share_in(theme.LIGHT.card, light) > 0.7 and light[:25, :100].min() < 60  # the heading


def test_pictures_go_to_the_clipboard(app):
    app.trigger("copy_picture_action")
    finish(app)
    assert QApplication.clipboard().image().size().toTuple() == (1920, 1080)
    from_panel(app, "data", "copy_panel_action")
    picture = pixels(Image.fromqimage(QApplication.clipboard().image()))
    assert picture.shape == (1200, 1600, 3) and share_in(theme.LIGHT.data, picture) > 0.003


def test_an_empty_plot_can_be_exported_but_has_no_steps(app, out):
    app.trigger("new_action")
    export(app, format=".svg")
    assert "Table" in texts(out / "descent.svg")
    for name in ("export_gif_action", "export_steps_action", "copy_numpy_action"):
        assert not app.window.menus.findChild(QAction, name).isEnabled()


@pytest.mark.parametrize("size", ["big", "100x100", "9000x900"])
def test_a_bad_size_is_explained_in_the_dialog(app, out, size):
    export(app, size)
    assert "height" in app.window.findChild(PictureDialog).problem.text()
    assert not list(out.iterdir())


def test_a_file_that_cannot_be_written_is_a_sentence(app, out):
    out.rmdir()
    export(app)
    assert "could not be written" in app.notice


def test_the_animation_plays_the_run_while_the_window_stays_usable(app, out):
    app.trigger("export_gif_action")
    fill_in(app, "400x300", panel="contour")
    app.qtbot.waitUntil(lambda: bool(app.notice))
    assert busy(app) and "descent-contour.gif" in app.notice and "%" in app.notice
    app.session.go_to(app.frame.end)
    finish(app)
    with Image.open(out / "descent-contour.gif") as gif:
        frames = [(pixels(frame), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]
        assert gif.info["loop"] == 0
    assert 9500 < sum(duration for _, duration in frames[1:-1]) < 10_500
    assert len({picture.tobytes() for picture, _ in frames}) > 100
    for step, (picture, _) in ((app.frame.end, frames[-1]), (0, frames[0])):
        app.session.go_to(step)
        export(app, "400x300", panel="contour", format=".png")
        assert np.abs(picture - pixels(out / "descent-contour.png")).max() < 60


@pytest.mark.parametrize("by", ["button", "language"])
def test_an_animation_that_is_cut_short_leaves_the_old_file(app, out, by):
    (out / "descent.gif").write_text("old")
    app.trigger("export_gif_action")
    fill_in(app)
    app.qtbot.waitUntil(lambda: bool(re.search(r"[1-9]\d*%", app.notice)), timeout=60_000)
    if by == "button":
        app.answer("Cancel")
        assert not busy(app) and not app.notice
    else:
        app.trigger("language_zh_CN_action")
        finish(app)
        assert app.session.notice.problem
    assert [(file.name, file.read_text()) for file in out.iterdir()] == [("descent.gif", "old")]


def test_the_steps_are_saved_from_the_menu(app, out):
    app.trigger("export_steps_action")
    finish(app)
    steps = np.loadtxt(out / "descent-steps.csv", delimiter=",", skiprows=1, encoding="utf-8")
    assert steps[:, 0].tolist() == list(range(app.frame.end + 1))
    assert steps[0, 1:3].tolist() == [300, -150]
    assert steps[-1, 1:] == pytest.approx([71.2705, 134.5253, 2058.13], rel=2e-4)


@pytest.mark.parametrize("name", ["portland", "hills", "many-points"])
@pytest.mark.parametrize("words", ["language_en_action", "language_zh_CN_action", "notation_weights_action"])
def test_the_copied_code_gives_the_theta_on_screen(app, out, name, words):
    app.trigger(words)
    app.choose("example_choice", name)
    app.type("step_field", "7")
    app.trigger("copy_numpy_action")
    if name == "many-points":
        app.press(app.window.workspace.banner.buttons[0])
        finish(app)
    names = {}
    exec(QApplication.clipboard().text(), names)
    assert names["steps"] == 7 and names["theta"] == pytest.approx(app.frame.now.theta, rel=1e-10)


def test_the_command_needs_no_display_and_tables_need_no_qt(tmp_path):
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "QT_" not in name}
    for name, loads_qt in (("a.png", True), ("a.csv", False), ("a.descent", False)):
        words = [sys.executable, "-X", "importtime", FOLDER.parent / "main.py", "export", *PORTLAND.split()]
        done = subprocess.run(
            [*words, "--steps", "2", "--out", tmp_path / name], env=bare, capture_output=True
        )
        assert (done.returncode, b"PySide6" in done.stderr) == (0, loads_qt)
    assert Image.open(tmp_path / "a.png").size == (1920, 1080)
    assert storage.load(tmp_path / "a.descent").step == 2
    with (tmp_path / "a.csv").open(encoding="utf-8-sig") as file:
        assert float([*csv.DictReader(file)][-1]["theta0"]) == pytest.approx(347.549, abs=1e-3)


@pytest.mark.parametrize(
    "suffix, reader",
    [("svg", "rsvg-convert a.svg -o read.png"), ("pdf", "pdftoppm -r 96 -png -singlefile a.pdf read")],
)
def test_vector_files_look_like_the_png_in_another_program(export_command, suffix, reader):
    if not shutil.which(reader.split()[0]):
        pytest.skip(f"needs {reader.split()[0]}")
    for ending in ("png", suffix):
        assert export_command(f"{PORTLAND} --steps 9 --size 1200x720 --out a.{ending}") == (0, "")
    subprocess.run(reader.split(), check=True)
    assert unlike(pixels(Path("a.png")), pixels(Path("read.png"))) < 0.015
    assert b"/Subtype /Image" not in Path(f"a.{suffix}").read_bytes()


@pytest.mark.parametrize("size", ["200x200", "4000x200", "200x3000"])
def test_every_panel_fits_in_at_any_shape(export_command, size):
    storage.save(example("portland-bedrooms").with_display(panels=tuple(PANELS)), Path("all.descent"))
    assert export_command(f"all.descent --size {size} --out a.svg") == (0, "")
    assert {"Matrices", "Table", "Runs", "Parameters", "The fitted plane"} <= set(texts("a.svg"))


def test_a_basin_map_is_whole_in_the_picture(export_command):
    document = edits.with_panels(example("himmelblau").with_display(basins=True), "contour")
    for basins, name in ((True, "with"), (False, "without")):
        storage.save(document.with_display(basins=basins), Path("basins.descent"))
        assert export_command(f"basins.descent --panel contour --size 400x300 --out {name}.png") == (0, "")
    plot = np.s_[40:260, 60:380]
    assert (pixels(Path("with.png"))[plot] != pixels(Path("without.png"))[plot]).any(axis=-1).mean() > 0.9


def test_column_names_stay_text_in_an_svg(export_command):
    document = table_edits.with_column_name(example("two-points"), 0, '<g a font-family="b"> & <b>x</b>')
    storage.save(table_edits.with_column_name(document, 1, "=1+1\x08]]>"), Path("odd.descent"))
    assert export_command("odd.descent --panel data --out a.svg") == (0, "")
    assert '<g a font-family="b"> & <b>x</b>' in texts("a.svg")
    assert "=1+1]]>" in "".join(texts("a.svg")).replace(" ", "")


def test_the_command_draws_in_chinese_and_in_the_other_notation(export_command):
    assert export_command(f"{PORTLAND} --language zh_CN --notation weights --out a.svg") == (0, "")
    assert {"J(b, w) 的等高线图", "价格（千美元）"} <= set(texts("a.svg"))


def test_a_diverged_run_stops_at_its_last_picture_and_says_so(export_command):
    status, said = export_command("--example three-points --alpha 1 --steps 5000 --out a.csv")
    last = Path("a.csv").read_text().splitlines()[-1].split(",")
    assert status == 0 and f"stops at step {last[0]}." in said and np.isfinite(float(last[-1]))


@pytest.mark.parametrize(
    "line, cause",
    [
        ("line.csv", "--out"),
        ("line.csv --out a.jpg", ".png"),
        ("line.csv --out ./line.csv", "holds the data"),
        ("line.csv --out nowhere/a.png", "could not be written"),
        ("line.csv --out a.csv --size 800x600", "--size"),
        ("line.csv --out a.png --size 10x10", "from 200"),
        ("line.csv --out a.gif --size 4000x3000", "to 1920"),
        ("line.csv --out a.png --text-size 0", "--text-size"),
        ("line.csv --out a.png --panel pie", "contour"),
        ("line.csv --out a.png --panel bowl --no-intercept", "two parameters"),
        ("line.csv --out a.gif --method normal", "nothing to animate"),
    ],
)
def test_bad_input_is_one_line_and_writes_nothing(export_command, tmp_path, line, cause):
    Path("line.csv").write_text(table := "x,y\n1,3\n2,5\n3,7\n")
    status, said = export_command(line)
    assert (status, said.count("\n")) == (2, 1) and cause in said
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("line.csv", table)]


def test_the_command_writes_the_data(tmp_path):
    assert export_main(["--example", "three-points", "--data", "--out", str(tmp_path / "d.csv")]) == 0
    assert (tmp_path / "d.csv").read_text("utf-8-sig").split() == ["x,y", "1.0,1.0", "2.0,2.0", "3.0,3.0"]


@pytest.mark.parametrize("cells", [("03/04/2020", "05/04/2020", "06/04/2020"), ("1 kg", "500 g", "2 kg")])
def test_a_column_with_an_open_question_is_left_out_of_the_data_and_named(export_command, cells):
    Path("odd.csv").write_text("x,odd,y\n1,{},3\n2,{},5\n4,{},6\n".format(*cells))
    status, said = export_command("odd.csv --data --out a.csv")
    assert Path("a.csv").read_text("utf-8-sig").split()[:2] == ["x,y", "1.0,3.0"]
    assert status == 0 and "“odd" in said and "is left out" in said and "on line" in said


def test_no_line_leaves_its_plot_in_a_reader_that_ignores_clipping(app, out):
    export(app, "1280x720", format=".svg")
    image = QImage(1280, 720, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        QSvgRenderer(str(out / "descent.svg")).render(painter)  # which is such a reader
    assert {image.pixelColor(x, 2).name() for x in range(1280)} == {theme.LIGHT.desk}


def test_the_dialog_outlives_a_change_of_colours_behind_it(app, out):
    app.trigger("export_picture_action")
    app.trigger("theme_dark_action")  # as the system may do at dusk
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    fill_in(app, "640x360", format=".png")
    finish(app)
    assert pixels(out / "descent.png").shape == (360, 640, 3)
