from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader
from PySide6.QtWidgets import QMessageBox

from core.document import storage
from core.document.document import Sight
from core.lessons.first_talk import first_talk
from core.text.notation import Notation
from gui.app.export_command import main
from tests.gui.export.test_export import finish


@pytest.fixture
def talk(tmp_path, qapp):
    document = first_talk(str, Notation.THETA)
    first, _, number, choice, *_ = document.scenes
    first = replace(first, caption="房价 <b>&amp;")
    storage.save(replace(document, scenes=(first, number, choice)), path := tmp_path / "talk.descent")
    return path


def export(talk, name, *words):
    return main([str(talk), "--language", "en", "--out", str(talk.with_name(name)), *words])


def texts(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_slides_have_a_page_each_with_real_text_and_no_answers(talk):
    assert export(talk, "a.pdf", "--scenes", "all") == 0
    first, number, choice = texts(talk.with_name("a.pdf"))
    assert "房价" in first and "<b>&amp;" in first and "Each dot is a house." in first
    assert "after one step?" in number and "0.4667" not in number
    assert "B. Grow at every step" in choice and "Answer" not in choice


def test_a_handout_is_on_a4_and_can_have_the_answers(talk):
    assert export(talk, "a.pdf", "--scenes", "all", "--handout", "--answers") == 0
    page = PdfReader(talk.with_name("a.pdf")).pages[0].mediabox
    assert (page.width, page.height) == pytest.approx((595, 842), abs=1)
    assert "Answer: 0.4667" in texts(talk.with_name("a.pdf"))[1]


def test_pictures_are_numbered_and_one_scene_keeps_the_name_given(talk):
    assert export(talk, "a.png", "--scenes", "all") == export(talk, "b.png", "--scenes", "2") == 0
    assert sorted(path.stem for path in talk.parent.glob("*.png")) == ["a-1", "a-2", "a-3", "b"]
    assert talk.with_name("a-2.png").read_bytes() == talk.with_name("b.png").read_bytes()
    assert export(talk, "c.svg", "--scenes", "3") == 0
    assert "What will J do?" in talk.with_name("c.svg").read_text(encoding="utf-8")


def test_a_picture_keeps_the_scenes_zoom(talk):
    def dots(name):
        assert export(talk, name, "--scenes", "1") == 0
        return (
            (np.asarray(Image.open(talk.with_name(name)).convert("RGB")) == (0, 0x72, 0xB2)).all(axis=2).sum()
        )

    assert dots("all.png") > 5000
    document = storage.load(talk)
    empty_corner = replace(document.scenes[0], sights=(Sight("data", ((0, 0.5), (600, 700))),))
    storage.save(replace(document, scenes=(empty_corner,)), talk)
    assert dots("none.png") == 0


@pytest.mark.parametrize(
    ("name", "words", "cause"),
    [
        ("a.pdf", ["--scenes", "4"], "from 1 to 3"),
        ("a.gif", ["--scenes", "all"], ".pdf, .png, .svg"),
        ("a.pdf", ["--scenes", "all", "--alpha", "0.2"], "--alpha"),
        ("a.pdf", ["--answers"], "goes with --scenes"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(talk, capsys, name, words, cause):
    assert export(talk, name, *words) == 2
    assert cause in capsys.readouterr().err and not talk.with_name(name).exists()


def test_the_window_asks_before_it_replaces_a_numbered_file(talk, start_app, out, answers):
    app = start_app(talk)
    app.press("edit_talk")
    (old := out / "talk-slides-2.png").write_text("mine")
    for answer in (QMessageBox.StandardButton.Cancel, QMessageBox.StandardButton.Yes):
        assert old.read_text() == "mine"
        answers.append(answer)
        app.trigger("export_scenes_action")
        app.choose("format_choice", ".png")
        app.press("go_button")
        finish(app)
    assert Image.open(old).size == (1920, 1080)
