"""The settings at the left: the few that a beginner needs, and the rest folded."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QScrollArea

from core.document.frame import Frame
from gui.appearance.theme import Theme
from gui.controls.alpha import AlphaSection
from gui.controls.data import DataSection, ModelSection
from gui.controls.features import FeaturesSection
from gui.controls.method import CompareSection, MethodSection
from gui.controls.section import Section
from gui.controls.start import PredictSection, StartSection
from gui.files.opening import Files
from gui.state.changes import Changes
from gui.state.session import Session
from gui.widgets.parts import column, holding

_WIDTH = 232


class Sidebar(QScrollArea):
    def __init__(self, session: Session, theme: Theme, files: Files) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedWidth(theme.size(_WIDTH))
        self.session = session
        self.sections: list[Section] = [
            DataSection(session, theme, files),
            ModelSection(session, theme),
            AlphaSection(session, theme),
            StartSection(session, theme),
            PredictSection(session, theme),
            MethodSection(session, theme),
            FeaturesSection(session, theme, files),
            CompareSection(session, theme),
        ]
        layout = column(*self.sections, None, spacing=theme.size(10))
        layout.setContentsMargins(theme.size(12), theme.size(10), theme.size(8), theme.size(4))
        inside = holding(layout)
        inside.setFixedWidth(theme.size(_WIDTH) - 8)  # leaves room for the scroll bar
        self.setWidget(inside)
        for section in self.sections:
            section.opened.connect(partial(QTimer.singleShot, 0, self, partial(self._reveal, section)))
        self._changes = Changes()
        self._visible: list[Section] = []

    def _reveal(self, section: Section) -> None:
        self.ensureVisible(0, section.geometry().bottom(), 0, 4)
        self.ensureVisible(0, section.geometry().top(), 0, 4)

    def show_frame(self, frame: Frame) -> None:
        run = frame.now.run
        settings, busy = replace(frame.document, step=0), self.session.slow_edits.busy
        if self._changes.seen(settings, run.has_work() or run.ending, frame.dragging, busy):
            self._visible = [section for section in self.sections if section.applies(frame)]
            for section in self.sections:
                if section in self._visible and not (frame.dragging and section.folds):
                    section.show_settings(frame)
                section.setVisible(section in self._visible)
        for section in self._visible:
            section.show_instant(frame)
