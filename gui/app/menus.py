"""The menu bar, and with it every key."""

import sys
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar

from core.document import comparisons, edits, table_edits
from core.document.document import FIRST_PANELS, Document
from core.document.frame import Frame
from core.explain import availability
from core.lessons.glossary import glossary
from core.text.messages import Message, Refusal, say
from core.text.notation import Notation
from gui.app import linux_menu, teaching_menu
from gui.app.classroom import Classroom
from gui.app.shell import Shell
from gui.appearance import language
from gui.appearance.language import spell, tr
from gui.controls.start import pin_here
from gui.export import menu as export_menu
from gui.export.on_screen import OnScreen
from gui.files.generator import Generator
from gui.panels import PANELS
from gui.state.changes import Changes
from gui.state.notice import Notice
from gui.teaching.glossary import LookUp, worded
from gui.widgets.commands import Commands

Keys = QKeySequence.StandardKey


class Menus(QMenuBar):
    def __init__(self, window: Shell, classroom: Classroom) -> None:
        super().__init__()
        self.owner, self.session, self.files = window, window.session, window.files
        self.commands = Commands(self.session)
        self._changes = Changes()
        self._file(self.addMenu(tr("&File")), classroom.on_screen)
        self._edit(self.addMenu(tr("&Edit")))
        self._view(self.addMenu(tr("&View")))
        self._run(self.addMenu(tr("&Run")), classroom)
        teaching_menu.fill(self.commands, classroom, self.addMenu(tr("&Lessons")))
        self._help(self.addMenu(tr("&Help")))

    def show_frame(self, frame: Frame) -> None:
        history = self.session.history
        if not frame.dragging and self._changes.seen(
            replace(frame.document, step=0), bool(history.past), bool(history.future)
        ):
            self.commands.show_frame(frame)

    def _file(self, menu: QMenu, on_screen: OnScreen) -> None:
        add, files = partial(self.commands.add, menu), self.files
        add(tr("New empty plot"), self._new, Keys.New, name="new_action")
        add(tr("Generate data…"), lambda: Generator(files).show(), name="generate_action")
        menu.addSeparator()
        add(tr("Open…"), files.choose_file, Keys.Open, name="open_action")
        add(tr("Open x and y from two files…"), files.choose_two_files)
        recent = menu.addMenu(tr("Open recent"))
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        add(tr("How the table was read…"), files.preview, name="preview_action", obstacle=self._no_source)
        menu.aboutToShow.connect(lambda: self.commands.show_frame(self.session.frame))
        menu.addSeparator()
        add(tr("Save"), files.saving.save, Keys.Save, name="save_action")
        add(tr("Save as…"), files.saving.save_as, "Ctrl+Shift+S")
        on_screen.board.panel_menu_opened.connect(partial(export_menu.add_panel_entries, on_screen))
        export_menu.fill(self.commands, on_screen, menu.addMenu(tr("Export")))
        menu.addSeparator()
        add(tr("Quit"), self.owner.close, "Ctrl+Q", name="quit_action")

    def _new(self) -> None:
        self.files.saving.switch_to(table_edits.empty(tr("My points")))

    def _no_source(self, _: Frame) -> Message | None:
        return None if self.files.source else say("Open or paste a table first.")

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self.files.preferences.recent:
            self.commands.add(menu, str(path).replace("&", "&&"), partial(self.files.open, path))
        if menu.isEmpty():
            menu.addAction(tr("none")).setEnabled(False)

    def _edit(self, menu: QMenu) -> None:
        add, session, no_cost = partial(self.commands.add, menu), self.session, availability.no_cost
        nothing = say("There is nothing to take back or do again.")
        add(
            tr("Undo"),
            session.undo,
            Keys.Undo,
            name="undo_action",
            obstacle=lambda _: None if session.history.past else nothing,
        )
        add(
            tr("Redo"),
            session.redo,
            "Ctrl+Shift+Z",
            "Ctrl+Y",
            name="redo_action",
            obstacle=lambda _: None if session.history.future else nothing,
        )
        menu.addSeparator()
        add(tr("Paste data"), self.files.paste, Keys.Paste, name="paste_action")
        add(tr("Copy θ"), self._copy_theta, Keys.Copy, name="copy_theta_action", obstacle=no_cost)
        add(
            tr("Copy the prediction"),
            lambda: _copy(repr(session.frame.prediction)),
            name="copy_prediction_action",
            obstacle=availability.no_prediction,
        )
        menu.addSeparator()
        add(tr("Pin this θ"), partial(pin_here, session), "P", name="pin_action", obstacle=no_cost)
        self.commands.edit(
            menu, tr("Remove all pins"), partial(replace, pins=()), "Shift+P", name="unpin_action"
        )

    def _copy_theta(self) -> None:
        frame = self.session.frame
        _copy(", ".join(map(repr, frame.objective.in_data_units(frame.now.theta_at_step).tolist())))

    def _view(self, menu: QMenu) -> None:
        commands, panels = self.commands, menu.addMenu(tr("Panels"))
        for name, panel in PANELS.items():
            commands.add(
                panels,
                spell(panel.title),
                partial(self.session.slow_edits.ask, partial(edits.toggle_panel, name=name)),
                name=f"{name}_panel_action",
                checked=partial(_shows, name),
                obstacle=panel.obstacle,
            )
        enlarge = menu.addMenu(tr("Fill the window with"))
        for number, name in enumerate(FIRST_PANELS, 1):
            commands.edit(
                enlarge,
                spell(PANELS[name].title),
                partial(_enlarged, name),
                str(number),
                obstacle=PANELS[name].obstacle,
            )
        commands.edit(menu, tr("The usual six panels"), edits.with_usual_panels, "0")
        commands.add(
            menu, tr("Fit the views"), lambda: self.owner.workspace.board.fit(), "F", name="fit_action"
        )
        menu.addSeparator()
        commands.switch(menu, tr("Hide answers"), "hide_answers", "H")
        for name in ("data", "contour", "slice", "curve", "step"):
            PANELS[name].add_options(commands, menu.addMenu(spell(PANELS[name].title)))
        menu.addSeparator()
        themes = {"": tr("As the system"), "light": tr("Light"), "dark": tr("Dark")}
        self._preference(menu.addMenu(tr("Colours")), "theme", themes, self.owner.preferences.text("theme"))
        notations = {Notation.THETA.value: "θ₀, θ₁, h", Notation.WEIGHTS.value: "b, w, f"}
        self._preference(menu.addMenu(tr("Notation")), "notation", notations, language.current.notation.value)
        self._preference(
            menu.addMenu("Language / 语言"), "language", language.LANGUAGES, language.current.language
        )

    def _preference(self, menu: QMenu, key: str, choices: dict[str, str], current: str) -> None:
        for value, text in choices.items():
            action = self.commands.add(
                menu, text, partial(self.owner.choose, key, value), name=f"{key}_{value}_action"
            )
            action.setCheckable(True)
            action.setChecked(value == current)

    def _run(self, menu: QMenu, classroom: Classroom) -> None:
        add, edit, session = partial(self.commands.add, menu), partial(self.commands.edit, menu), self.session
        no_rows, no_room = availability.no_rows, availability.no_room_for_a_run
        steer = partial(add, obstacle=availability.no_cost)
        steer(tr("Play or pause"), session.toggle_play, "Space", name="play_action")
        steer(tr("Step"), partial(session.nudge, 1), "Right", name="step_action")
        steer(tr("Back"), partial(session.nudge, -1), "Left", name="back_action")
        steer(tr("Reset"), partial(session.go_to, 0), "Home", name="reset_action")
        steer(tr("Go to the end"), lambda: session.go_to(session.frame.end), "End", name="end_action")
        menu.addSeparator()
        edit(tr("Larger α"), partial(edits.with_next_alpha, larger=True), "+", "=", name="larger_action")
        edit(tr("Smaller α"), partial(edits.with_next_alpha, larger=False), "-", name="smaller_action")
        edit(tr("Start at zero"), edits.with_zero_start, "Z", name="zero_action")
        edit(tr("As in the course"), edits.as_in_the_course, name="course_action", obstacle=no_rows)
        edit(tr("Keep this run"), comparisons.keep_run, "K", name="keep_action", obstacle=no_room)
        edit(tr("Choose the next run"), comparisons.with_next_active, "N", name="next_run_action")
        menu.addSeparator()
        add(tr("Write it yourself…"), classroom.write_code, "W", name="write_action", obstacle=no_rows)
        add(tr("Check my homework…"), classroom.check_homework, name="homework_action", obstacle=no_rows)

    def _help(self, menu: QMenu) -> None:
        self.commands.add(menu, tr("Panels and keys"), self._guide, "F1", name="guide_action")
        self.commands.add(menu, tr("Glossary"), self._glossary, name="glossary_action")
        menu.addSeparator()
        if sys.platform == "linux":
            text = tr("Show in the applications menu")
            self.commands.add(
                menu, text, self._toggle_entry, name="desktop_action", checked=lambda _: linux_menu.added()
            )
        self.commands.add(menu, tr("About Descent Lab"), self._about, name="about_action")

    def _guide(self) -> None:
        keys = (
            f"{action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)}:  {action.text()}"
            for action in self.commands.with_keys
        )
        in_order = sorted(PANELS.values(), key=lambda panel: panel.name not in FIRST_PANELS)
        panels = [(spell(panel.title), spell(panel.about)) for panel in in_order]
        LookUp(self.owner, tr("Panels and keys"), [*panels, (tr("Keys"), "\n".join(keys))]).show()

    def _glossary(self) -> None:
        LookUp(self.owner, tr("Glossary"), [*map(worded, glossary())]).show()

    def _toggle_entry(self) -> None:
        try:
            self.session.notify(Notice(linux_menu.set_added(not linux_menu.added())))
        except Refusal as refusal:
            self.session.refuse(refusal.message)

    def _about(self) -> None:
        from gui.app.about import About

        About(self.owner).show()


def _copy(text: str) -> None:
    QApplication.clipboard().setText(text)


def _shows(name: str, frame: Frame) -> bool:
    return name in frame.display.panels


def _enlarged(name: str, document: Document) -> Document:
    return edits.with_panels(document, name).with_display(
        enlarged="" if document.display.enlarged == name else name
    )
