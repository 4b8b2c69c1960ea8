"""Arranges the window for the lesson, homework, scenes or presentation. It outlives each rebuild."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from core.lessons.first_talk import first_talk
from core.lessons.questions import question_of
from core.lessons.talk import asks_anything, talk_of
from gui.app.shell import Shell
from gui.appearance import language
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.export.menu import ask_about_scenes
from gui.export.on_screen import OnScreen
from gui.teaching.caption import SceneCaption
from gui.teaching.deck import Deck
from gui.teaching.footer import Footer
from gui.teaching.lesson_pane import LessonPane
from gui.teaching.presentation import Presentation
from gui.teaching.scenes_pane import ScenesPane
from gui.teaching.tutor import Tutor

if TYPE_CHECKING:
    from gui.export.thumbnails import Thumbnails
    from gui.homework.code_pane import Desk
    from gui.homework.workbench import Workbench


class Classroom(QObject):
    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self.window = window
        self.on_screen = OnScreen(window, window.session, window.files.saving, lambda: window.workspace.board)
        self.tutor = Tutor(window.files.saving)
        self.deck = Deck(window.session, lambda: window.workspace.board.sights())
        self.presentation = Presentation(window, window.rescale)
        self._listing = False  # whether the list of scenes was open before presenting
        self.tutor.turned.connect(self._show_page)
        window.files.code_chosen.connect(self.write_code)
        window.files.saving.taken_up.connect(self._take_up)

    def _take_up(self) -> None:
        document = self.window.session.document
        self.deck.look_as_composed()
        if document.code.text:
            self.write_code()
        if asks_anything(document) and not self.presentation.on:
            self.take_as_a_student()

    def take_as_a_student(self) -> None:
        path = self.window.files.saving.path
        self.window.session.release()
        self.tutor.take(talk_of(path.stem if path else tr("Scenes"), self.deck.scenes))

    def _leave_the_talk(self) -> None:
        place = self.tutor.place
        self.window.session.give_back()
        self.deck.go_to(place)

    def _edit_the_talk(self) -> None:
        self._leave_the_talk()
        if not self.presentation.on:
            self.list_scenes()

    def open_the_first_talk(self) -> None:
        if self.window.files.saving.take_up_ready_made(first_talk(spell, language.current.notation)):
            self._edit_the_talk()

    @cached_property
    def thumbnails(self) -> Thumbnails:
        from gui.export.thumbnails import Thumbnails

        return Thumbnails(self.window.session, lambda: self.window.theme)

    @cached_property
    def bench(self) -> Workbench:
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
        SceneCaption(self.deck, self.window.theme, workspace.stage)
        if self.presentation.on:
            workspace.whole.removeWidget(workspace.transport)
            footer = Footer(self.presentation, workspace.board, workspace.transport, self.window.theme)
            workspace.whole.addWidget(footer)
        self._show_controls()

    def _show_controls(self) -> None:
        """A lesson brings its own. If any page needs the transport it stays, so that no plot moves."""
        workspace, lesson = self.window.workspace, self.tutor.lesson
        workspace.sidebar.setHidden(self.presentation.on or lesson is not None)
        needed = lesson is None or any("step" in page.free for page in lesson.pages)
        workspace.transport.setVisible(needed and not self.presentation.on)

    def _desk(self, theme: Theme) -> Desk:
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
        window.show_pane(
            partial(LessonPane, self.tutor, self._desk, self._edit_the_talk) if self.tutor.lesson else None
        )
        if isinstance(window.workspace.pane, LessonPane):
            window.workspace.whole.activate()
            window.session.look(self.tutor.page.scene.sights)
            window.workspace.pane.take_focus()
        else:
            window.workspace.setFocus()

    def _scenes_pane(self, theme: Theme) -> ScenesPane:
        export = partial(ask_about_scenes, self.on_screen)
        pane = ScenesPane(self.deck, self.thumbnails.of, self.toggle_presentation, export, theme)
        self.thumbnails.drawn.connect(pane.show_scenes)
        return pane

    def list_scenes(self) -> ScenesPane:
        if not isinstance(self.window.workspace.pane, ScenesPane):
            self.window.show_pane(self._scenes_pane)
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
        elif (
            self.presentation.on
            and by > 0
            and not (self.tutor.passed or self.tutor.tries.shown or self.tutor.closing)
        ):
            self.tutor.show_answer()
        else:
            self.tutor.turn(by)

    def toggle_presentation(self) -> None:
        deck, session = self.deck, self.window.session
        deck.asking, deck.answered = not self.presentation.on, False
        if self.tutor.talk:
            self._leave_the_talk()
        elif not (self.presentation.on or self.tutor.lesson):
            self._listing = isinstance(self.window.workspace.pane, ScenesPane)
            self.window.show_pane(None)
            if not session.history.past and deck.place:  # a deck that has just been opened
                deck.go_to(0)
            elif deck.showing and deck.place is not None and question_of(deck.showing):
                deck.go_to(deck.place)
        if not self.presentation.on:
            self.window.session.notify(None)
            self.window.files.saving.recovery.notify(None)
        self.presentation.toggle()
        if self._listing and not (self.presentation.on or self.tutor.lesson):
            self._listing = False
            self.list_scenes()
