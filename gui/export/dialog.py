"""Asks which pictures to export. Every answer is filled in already, so Return is enough."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from core.export.sizes import parse_size, usual_size
from core.lessons.talk import asks_anything
from core.text.messages import say
from gui.appearance import theme
from gui.appearance.language import spell, tr
from gui.export import actions, pictures, slides
from gui.export.on_screen import OnScreen
from gui.export.stage import drawable
from gui.files.dialogs import may_replace
from gui.panels import PANELS
from gui.widgets.form import Form
from gui.widgets.parts import Choice, check_box


def _ask_where(screen: OnScreen, suffix: str, part: str) -> Path | None:
    return screen.saving.ask_where(tr("Export"), f"{suffix[1:].upper()} (*{suffix})", suffix, part)


class PictureDialog(Form):
    def __init__(self, screen: OnScreen, panel: str = "", suffix: str = "") -> None:
        super().__init__(screen.window, tr("Export a picture or an animation"), tr("Save…"), self._save)
        self.setMinimumWidth(screen.board.theme.size(380))
        self._screen, self._kept = screen, screen.saving.preferences
        self._showing = drawable(screen.session.frame)
        panels = [(tr("The whole view"), ""), *((spell(PANELS[name].title), name) for name in self._showing)]
        self._panel = self._choice(
            tr("Show"), tr("One panel, or all that are showing"), "panel", panels, panel
        )
        formats = [
            (tr("PNG: a picture for slides"), ".png"),
            (tr("SVG: vector, for the web and for editing"), ".svg"),
            (tr("PDF: vector, for print and LaTeX"), ".pdf"),
            (tr("GIF: the whole run, animated"), ".gif"),
        ]
        suffix = suffix or self._kept.text("export format")
        self._format = self._choice(tr("Format"), tr("The kind of file"), "format", formats, suffix)
        tip = tr("Width × height in pixels; a PDF has 96 to the inch")
        self._size = self.add_text(tr("Size"), tip, "", "size_field")
        sizes = [(tr("usual"), "1"), (tr("larger"), "1.3"), (tr("smaller"), "0.75")]
        tip = tr("How large they are against the picture")
        self._text = self._choice(tr("Type and lines"), tip, "text", sizes, self._kept.text("export text"))
        colours = [(tr("Light"), "light"), (tr("Dark"), "dark")]
        on_screen = "dark" if screen.board.theme.is_dark else "light"
        tip = tr("Light suits paper and most projectors")
        self._colours = self._choice(tr("Colours"), tip, "colours", colours, on_screen)
        self._sized_for = ""
        self._offer_size()

    def _choice(
        self, name: str, tip: str, key: str, entries: Sequence[tuple[str, str]], current: str
    ) -> Choice:
        choice = self.add(Choice(name, tip, self._offer_size, f"{key}_choice"))
        choice.offer(entries, current if current in dict(entries).values() else entries[0][1])
        return choice

    def _offer_size(self, _: Any = None) -> None:
        """One size is remembered for stills and one for animations, of a panel and of the whole view."""
        suffix, alone = self._format.value, bool(self._panel.value) or len(self._showing) == 1
        key = "export size alone" if alone else "export size"
        if suffix == ".gif":
            key += " animated"
        if key != self._sized_for and not self._size.isModified():
            self._size.setText(self._kept.text(key, "{} × {}".format(*usual_size(suffix, alone))))
        self._sized_for = key

    def _save(self) -> None:
        screen, panel, suffix = self._screen, self._panel.value, self._format.value
        shot = replace(
            actions.shot_of(screen, (panel,) if panel else ()),
            size=parse_size(self._size.text(), suffix),
            text_size=float(self._text.value),
            theme=theme.DARK if self._colours.value == "dark" else theme.LIGHT,
        )
        self._kept.keep(self._sized_for, self._size.text())
        self._kept.keep("export text", self._text.value)
        if suffix != ".gif":
            self._kept.keep("export format", suffix)
        self.hide()
        if path := _ask_where(screen, suffix, panel):
            actions.save(screen, pictures.write(shot, path), path)


class ScenesDialog(Form):
    def __init__(self, screen: OnScreen) -> None:
        super().__init__(screen.window, tr("Export the scenes"), tr("Save…"), self._save)
        self._screen = screen
        kinds = [
            (tr("Slides: one PDF"), ".pdf"),
            (tr("Handout: one PDF, on A4"), "handout"),
            (tr("PNG: a picture for each scene"), ".png"),
            (tr("SVG: a picture for each scene"), ".svg"),
        ]
        self._kind = self.add(Choice(tr("Format"), tr("The kind of file"), lambda _: None, "format_choice"))
        self._kind.offer(kinds, ".pdf")
        self._kind.setMinimumWidth(screen.board.theme.size(260))
        tip = tr("Each question is followed by its answer, and the picture shows it")
        self._answers = check_box(tr("With the answers"), tip, lambda _: None, "answers_box")
        self.form.addRow("", self._answers)
        self.form.setRowVisible(1, asks_anything(screen.session.document))

    def _save(self) -> None:
        screen, handout, answers = self._screen, self._kind.value == "handout", self._answers.isChecked()
        suffix, scenes = ".pdf" if handout else self._kind.value, screen.session.document.scenes
        look = slides.Look(theme.LIGHT, slides.A4 if handout else slides.SLIDE, handout, answers)
        self.hide()
        part = "answers" if answers else "handout" if handout else "slides"
        if path := _ask_where(screen, suffix, part):
            paths = slides.numbered(path, len(scenes))
            if paths == [path] or may_replace(screen.saving.window, paths):
                done = (
                    say("Saved {first} to {last}.", first=paths[0], last=paths[-1].name)
                    if paths[1:]
                    else None
                )
                actions.save(screen, slides.write(dict(enumerate(scenes, 1)), look, paths), paths[0], done)
