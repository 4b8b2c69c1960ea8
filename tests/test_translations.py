"""After changing any sentence, run `python -m resources.tools.translations`."""

import os
import re
import subprocess
import sys
from string import Formatter

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractButton, QComboBox, QDialog, QLabel, QLineEdit, QMenu, QTabBar, QWidget

from core.descent.optimizers import METHODS
from core.document import comparisons
from core.document.examples import catalogue
from core.text.notation import Notation
from gui.appearance.language import CONTEXT
from gui.panels import PANELS
from resources import FOLDER
from resources.tools import translations
from resources.tools.translations import COMPILED, INTERFACE, LESSONS, literals, read
from tests.gui.conftest import app, own_folders, start_app  # noqa: F401

CATALOGUES = pytest.mark.parametrize("path", [INTERFACE, LESSONS], ids=["interface", "lessons"])
CHINESE = re.compile("[一-鿿]")
# Names, keys and functions, which Chinese writes in Latin letters too.
KEPT = re.compile(
    r"Descent Lab|Language / 语言|English|Nesterov|AdaGrad|RMSProp|Adam|Rosenbrock|Himmelblau|Andrew Ng|RMSE"
    r"|NumPy|LaTeX|PNG|SVG|PDF|GIF|CSV|Home|End|Esc|Page ?(Up|Down)|Ctrl|Shift|sin|cos|exp|log|sqrt|abs"
    r"|temp[01]|Python|Enter|Tab|LMS|epoch|ipynb"
)


def english_in(text):
    return re.findall("[A-Za-z]{3,}", KEPT.sub("", text))


def fields(template):
    return {part[1:] for part in Formatter().parse(template) if part[1] is not None}


@CATALOGUES
def test_every_sentence_is_translated_and_none_is_stale(path):
    wanted, found = translations.wanted()[path], read(path)
    assert sorted(template for template in wanted if not found.get(template)) == []
    assert sorted(set(found) - wanted) == []


@CATALOGUES
def test_no_translation_is_a_copy_of_the_english(path):
    words = {template: re.sub(r"\{.*?\}|\$.*?\$", "", text) for template, text in read(path).items()}
    assert [
        template for template, text in words.items() if english_in(text) and not CHINESE.search(text)
    ] == []


@CATALOGUES
@pytest.mark.parametrize("notation", Notation)
def test_placeholders_are_the_same_in_both_languages(path, notation):
    differing = [
        template
        for template, text in read(path).items()
        if text and fields(notation.text(text)) != fields(template)
    ]
    assert differing == []


def test_the_symbols_that_the_notation_rewrites_survive():
    def symbols(text):
        return set(re.findall(r"θ[₀₁]?|(?<![A-Za-z{])h(?![A-Za-z}])", text))

    assert [key for key, text in read(INTERFACE).items() if text and symbols(key) != symbols(text)] == []


def test_the_compiled_file_is_up_to_date(qapp, tmp_path):
    translations.compile_to(tmp_path / "fresh.qm")
    assert (tmp_path / "fresh.qm").read_bytes() == COMPILED.read_bytes()
    assert (translator := QTranslator()).load(str(COMPILED))
    for template, text in (read(INTERFACE) | read(LESSONS)).items():
        assert translator.translate(CONTEXT, template) == text


@pytest.mark.parametrize("call", ['say(f"{x}")', "tr(name)", 'tr("a" + b)', 'language.tr("a" if b else "c")'])
def test_a_template_that_is_not_a_literal_is_refused(call):
    with pytest.raises(ValueError, match="file:2"):
        list(literals(f'say("fine")\n{call}', "file"))


def test_merging_keeps_adds_and_drops(tmp_path):
    path = tmp_path / "x.ts"
    translations.merge(["kept <θ>", "gone"], path, {"kept <θ>": "保留 <θ>", "gone": "没了"})
    translations.merge(["kept <θ>", "new"], path, {})
    assert read(path) == {"kept <θ>": "保留 <θ>", "new": ""}


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the language is not in the environment")
@pytest.mark.parametrize("locale, title", [("zh_CN.UTF-8", "文件(&F)"), ("de_DE.UTF-8", "&File")])
def test_the_window_starts_in_the_systems_language(tmp_path, locale, title):
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("LC_", "LANG"))}
    own = {"LANG": locale, "XDG_CONFIG_HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    code = (
        "from gui.app.launch import *; application(); w = start(); print(ascii(w.menus.actions()[0].text()))"
    )
    done = subprocess.run(
        [sys.executable, "-c", code], env=kept | own, cwd=FOLDER.parent, capture_output=True
    )
    assert done.stdout.decode().strip() == ascii(title), done.stderr


def words_of(window):
    for menu in window.findChildren(QMenu):
        menu.aboutToShow.emit()
    for widget in window.findChildren(QWidget):
        yield from (words for action in widget.actions() for words in (action.text(), action.toolTip()))
        yield from (widget.toolTip(), widget.accessibleName(), widget.windowTitle())
        if isinstance(widget, QLabel | QAbstractButton):
            yield re.sub("<[^>]*>", "", widget.text())
        elif isinstance(widget, QLineEdit):
            yield widget.placeholderText()
        elif isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
        elif isinstance(widget, QTabBar):
            yield from map(widget.tabText, range(widget.count()))


def test_no_english_is_left_after_switching_the_live_window(start_app, monkeypatch):  # noqa: F811
    driver = start_app(size=(1900, 1200))
    window, seen, draw = driver.window, set(), QPainter.drawText
    assert "&File" in words_of(window)
    driver.trigger("language_zh_CN_action")
    monkeypatch.setattr(QPainter, "drawText", lambda *parts: (seen.add(parts[-1]), draw(*parts))[1])
    for section in window.workspace.sidebar.sections:
        section.unfold(True)

    def look(edit=lambda document: document):
        driver.session.edit(
            lambda document: edit(document).with_display(panels=tuple(PANELS), row_by_row=True)
        )
        driver.settle()
        seen.update(words_of(window))

    for name in reversed(catalogue()):
        driver.choose("example_choice", name)
        look(lambda document: document.with_run(steps=20))
    for method in METHODS:
        look(lambda document, method=method: document.with_run(method=method, alpha=0.01))
    for comparison in comparisons.COMPARISONS.values():
        look(comparison.apply)
    for name in (
        "generate_action",
        "export_picture_action",
        "homework_action",
        "write_action",
        "glossary_action",
    ):
        driver.trigger(name)
        seen.update(words_of(window))
        for dialog in window.findChildren(QDialog):
            dialog.close()
    assert {"学习率 α", "正规方程", "等高线图", "数据与假设函数", "步数"} <= seen
    assert sorted(text for text in seen if english_in(text)) == []
