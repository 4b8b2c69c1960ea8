"""The built program's window, under a real pointer and real keys."""

import sys
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from core.document import storage
from core.lessons import course
from core.lessons.first_talk import first_talk
from core.lessons.page import latex_of
from core.text.notation import Notation
from gui.appearance.theme import LIGHT
from resources import FOLDER
from tests.smoke.formulas import shows_formula
from tests.smoke.program import BEST
from tests.smoke.screen import pixels_of, shows_a_descent

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the pointer and the keys are xdotool's")

TITLE = "Descent Lab$"


@pytest.fixture
def window(program, screen):
    program.start(screen)
    screen.until("the first picture", lambda: shows_a_descent(screen.picture()))
    screen.focus(TITLE)
    screen.until("that keys arrive", lambda: bool(np.isfinite(screen.theta()).all()))
    return screen


def changed_theta(screen, before):
    def new():
        now = screen.theta()
        return None if np.isnan(now).any() or np.array_equal(now, before) else now

    return screen.until("a new θ", new)


def answer_file_dialog(screen, title, path):
    screen.focus(title)
    screen.keys("ctrl+a")
    screen.type(path.name)  # the dialog opens in the program's folder
    screen.keys("Return")
    screen.until("the dialog close", lambda: not screen.windows(title))
    screen.focus(TITLE)


def test_a_click_on_the_contour_sets_the_start_and_a_step_follows_the_gradient(window):
    first, (x, y) = window.theta(), (700, 300)
    window.keys("2")  # the contour fills the window

    def coloured():
        patch = np.asarray(window.picture(), dtype=int)[y - 20 : y + 300, x - 20 : x + 500, :3]
        return bool((np.ptp(patch, axis=-1) > 12).mean() > 0.95)

    window.until("the contour alone", coloured)
    window.click(x, y)
    start = changed_theta(window, first)
    window.until(
        "the marker under the pointer",
        lambda: bool(pixels_of(window.picture(), LIGHT.accent)[y - 3 : y + 4, x - 3 : x + 4].mean() > 0.5),
    )
    window.keys("Right")
    size, _, price = np.loadtxt(FOLDER / "examples" / "portland.csv", delimiter=",", skiprows=1).T
    inputs = np.column_stack([np.ones(47), size / 1000])
    gradient = inputs.T @ (inputs @ start - price / 1000) / 47
    assert np.allclose(changed_theta(window, start), start - 0.1 * gradient, rtol=1e-9)


def test_a_workbook_is_opened_descended_and_exported_as_a_picture(window, workbook, tmp_path):
    first = window.theta()
    window.keys("ctrl+o")
    answer_file_dialog(window, "^Open$", workbook)
    changed_theta(window, first)
    window.keys("End")
    window.until("the workbook's best θ", lambda: np.allclose(window.theta(), BEST, rtol=1e-3))

    window.keys("ctrl+e")
    window.focus("^Export a picture")
    window.keys("Return")
    answer_file_dialog(window, "^Export$", picture := tmp_path / "picture.png")
    window.until("the picture's file", lambda: picture.exists() and b"IEND" in picture.read_bytes()[-12:])
    with Image.open(picture) as exported:
        assert shows_a_descent(exported)


def test_a_lesson_shows_its_formula(window):
    before = window.picture()
    place, latex = next(
        (place, latex)
        for place, lesson in enumerate(course())
        for latex in filter(None, (latex_of(text) for text, _ in lesson.pages[0].paragraphs))
        if not shows_formula(before, latex)
    )
    window.keys("alt+l", *["Down"] * place, "Return")
    window.until(latex, lambda: shows_formula(window.picture(), latex))


def test_a_lecturers_file_is_taken_as_a_lesson_and_its_formulas_are_typeset(program, screen, tmp_path):
    document = first_talk(str, Notation.THETA)
    scenes = (*document.scenes[2:], replace(document.scenes[2], text=r"$\frac{1}{2$"))
    storage.save(replace(document, scenes=scenes), talk := tmp_path / "talk.descent")
    for number, is_bad in ((1, False), (len(scenes), True)):
        program.run("export", talk, "--scenes", str(number), "--out", picture := tmp_path / f"{number}.png")
        assert pixels_of(Image.open(picture), LIGHT.danger).any() == is_bad
    program.start(screen, talk)
    screen.until("the question", lambda: pixels_of(screen.picture(), LIGHT.cut).sum() > 300)
    screen.focus(TITLE)
    before = pixels_of(screen.picture(), LIGHT.best).sum()
    screen.type("0.467")
    screen.keys("Return")
    screen.until(
        "the green of a right answer", lambda: pixels_of(screen.picture(), LIGHT.best).sum() > before + 60
    )
