"""A group of settings under a heading, with its own place to say what is wrong."""

from collections.abc import Callable
from typing import Any, ClassVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLayout, QPushButton, QWidget
from shiboken6 import isValid

from core.document.document import Document
from core.document.edits import Edit
from core.document.frame import Frame
from core.text.messages import Message, Refusal
from gui.appearance.language import spell
from gui.appearance.theme import Theme
from gui.state.session import Session
from gui.widgets.field import Field
from gui.widgets.parts import Choice, button, check_box, column, holding, label, note, row, tell


class Section(QWidget):
    name: ClassVar[str]
    folds: ClassVar[bool] = False
    opened = Signal()  # by the user

    def __init__(self, session: Session, theme: Theme, title: str, tip: str = "") -> None:
        super().__init__()
        self.setObjectName(f"{self.name}_section")
        self.session, self.theme, self._title = session, theme, title
        self._problem = note("problem", f"{self.name}_problem")
        self.items = column()
        self._body = holding(self.items)
        self.heading = (
            button(title, tip, self._toggle, "fold", f"{self.name}_fold")
            if self.folds
            else label(title, "heading")
        )
        self.setLayout(column(self.heading, self._body, self._problem, spacing=4))
        self.unfold(not self.folds)

    @property
    def unfolded(self) -> bool:
        return not self._body.isHidden()

    def unfold(self, unfolded: bool) -> None:
        self._body.setHidden(not unfolded)
        self.set_title(self._title)

    def _toggle(self) -> None:
        self.unfold(not self.unfolded)
        if self.unfolded:
            self.opened.emit()

    def set_title(self, title: str) -> None:
        self._title = title
        self.heading.setText(("▾  " if self.unfolded else "▸  ") * self.folds + title)

    def applies(self, frame: Frame) -> bool:
        return True

    def show_settings(self, frame: Frame) -> None:
        """Called when anything but the timeline's place has changed."""

    def show_instant(self, frame: Frame) -> None:
        """Called for every frame."""

    def add(self, *items: QWidget | QLayout | None) -> QWidget:
        """One line of the section, which can be hidden as a whole."""
        line = holding(row(*items))
        self.items.addWidget(line)
        return line

    def add_named(self, widget: QWidget) -> QWidget:
        widget.setFixedWidth(self.theme.size(120))
        return self.add(label(widget.accessibleName()), None, widget)

    def complain(self, problem: Message | None) -> None:
        tell(self._problem, problem)

    def ask(self, edit: Edit) -> None:
        self.complain(None)
        self.session.slow_edits.ask(edit, self._refused)

    def _refused(self, refusal: Refusal) -> None:
        # In the meantime a new language may have replaced this section, or other data taken it away.
        if isValid(self) and self.applies(self.session.frame):
            self.show_settings(self.session.frame)
            self.complain(refusal.message)

    def field(
        self, name: str, tip: str, edit: Callable[[Document, str], Document], object_name: str
    ) -> Field:
        return Field(
            name,
            tip,
            lambda text: self.session.attempt(lambda document: edit(document, text)),
            self.complain,
            object_name,
        )

    def choice(
        self, name: str, tip: str, edit: Callable[[Document, Any], Document], object_name: str
    ) -> Choice:
        return Choice(name, tip, lambda value: self.ask(lambda document: edit(document, value)), object_name)

    def check_box(
        self, text: str, tip: str, edit: Callable[[Document, bool], Document], object_name: str
    ) -> QCheckBox:
        return check_box(
            text, tip, lambda ticked: self.ask(lambda document: edit(document, ticked)), object_name
        )

    def button(self, text: str, tip: str, edit: Edit, object_name: str, kind: str = "") -> QPushButton:
        return button(text, tip, lambda: self.ask(edit), kind, object_name)


def enable(widget: QWidget, obstacle: Message | None) -> None:
    """Disabled, its tooltip gives the reason."""
    if widget.property("usual_tip") is None:
        widget.setProperty("usual_tip", widget.toolTip())
    widget.setEnabled(obstacle is None)
    widget.setToolTip(spell(obstacle) if obstacle else widget.property("usual_tip"))
