"""Arranges the window for the lesson, homework, scenes or presentation. It outlives each rebuild."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from gui.app.shell import Shell
from gui.appearance.theme import Theme
from gui.teaching.caption import SceneCaption
from gui.teaching.deck import Deck
from gui.teaching.lesson_pane import LessonPane
from gui.teaching.presentation import Keys, Presentation
from gui.teaching.scenes_pane import ScenesPane
from gui.teaching.tutor import Tutor

if TYPE_CHECKING:
    from gui.homework.code_pane import Desk
    from gui.homework.workbench import Workbench


class Classroom(QObject):
    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self.window = window
        self.tutor, self.deck = Tutor(window.files.saving), Deck(window.session)
        self.presentation = Presentation(window, window.rescale)
        self._listing = False  # whether the list of scenes was open before presenting
        self.tutor.turned.connect(self._show_page)
        window.files.code_chosen.connect(self.write_code)
        window.files.saving.taken_up.connect(self._show_any_code)

    def _show_any_code(self) -> None:
        if self.window.session.document.code.text:
            self.write_code()

    @cached_property
    def bench(self) -> "Workbench":
        from gui.homework.workbench import Workbench  # on first use, so that the window opens sooner

        bench = Workbench(self.window.files.saving)
        bench.changed.connect(self._judge_code)
        return bench

    def write_code(self, path: Path | None = None) -> None:
        from gui.homework.code_pane import CodePane

        self.window.session.give_back()
        if not isinstance(self.window.workspace.pane, CodePane):
            self.window.show_pane(partial(CodePane, self.bench, partial(self.check_homework, printed=True)))
        if path:
            self.bench.file.open(path)

    def check_homework(self, printed: bool = False) -> None:
        from gui.homework.check_pane import HomeworkPane

        self.window.session.give_back()
        self.window.show_pane(partial(HomeworkPane, self.window.session, printed=printed))

    def furnish(self) -> None:
        """Adds to a workspace that has just been built."""
        workspace = self.window.workspace
        caption = SceneCaption(self.deck, self.window.theme)
        workspace.middle.insertWidget(0, caption)
        caption.show_scene()
        if self.presentation.on:
            workspace.middle.addWidget(Keys(self.window.session, self.window.theme))
        self._show_controls()

    def _show_controls(self) -> None:
        """A lesson brings its own. If any page needs the transport it stays, so that no plot moves."""
        workspace, lesson = self.window.workspace, self.tutor.lesson
        workspace.sidebar.setHidden(self.presentation.on or lesson is not None)
        workspace.transport.setVisible(lesson is None or any("step" in page.free for page in lesson.pages))

    def _desk(self, theme: Theme) -> "Desk":
        from gui.homework.code_pane import Desk

        return Desk(self.bench, theme, names_mistakes=not self.tutor.page.unnamed)

    def _judge_code(self) -> None:
        result = self.bench.result
        self.tutor.judge_code(result.text if result else "", result.review if result else None)

    def _show_page(self) -> None:
        window = self.window
        if "bench" in vars(self) and not self.tutor.closing:
            self.bench.clear()
        self._show_controls()
        window.show_pane(partial(LessonPane, self.tutor, self._desk) if self.tutor.lesson else None)
        if isinstance(window.workspace.pane, LessonPane):
            window.workspace.board.fit()
            window.workspace.pane.take_focus()
        else:
            window.workspace.setFocus()

    def list_scenes(self) -> ScenesPane:
        if not isinstance(self.window.workspace.pane, ScenesPane):
            self.window.show_pane(partial(ScenesPane, self.deck))
        assert isinstance(self.window.workspace.pane, ScenesPane)
        return self.window.workspace.pane

    def add_scene(self) -> None:
        if self.presentation.on:
            self.deck.add()
        else:
            self.list_scenes().add()

    def turn(self, by: int) -> None:
        """A lecturer who presents a lesson gets each answer first, and then the next page."""
        if not self.tutor.lesson:
            self.deck.turn(by)
            self.window.workspace.board.fit()
        elif (
            self.presentation.on
            and by > 0
            and not (self.tutor.passed or self.tutor.tries.shown or self.tutor.closing)
        ):
            self.tutor.show_answer()
        else:
            self.tutor.turn(by)

    def toggle_presentation(self) -> None:
        if not (self.presentation.on or self.tutor.lesson):
            self._listing = isinstance(self.window.workspace.pane, ScenesPane)
            self.window.show_pane(None)
            if not self.window.session.history.past and self.deck.place:  # a deck that has just been opened
                self.deck.go_to(0)
        if not self.presentation.on:
            self.window.session.notify(None)
            self.window.files.saving.recovery.notify(None)
        self.presentation.toggle()
        if self._listing and not (self.presentation.on or self.tutor.lesson):
            self._listing = False
            self.list_scenes()
