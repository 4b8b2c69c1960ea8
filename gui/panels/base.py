"""A panel: a titled card that renders a frame and asks for edits."""

import html
from collections.abc import Callable
from typing import Any, ClassVar

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractScrollArea, QGraphicsView, QMenu, QToolButton, QWidget

from core.document import edits
from core.document.document import Sight
from core.document.frame import Frame
from core.explain import availability
from core.text.messages import Message
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme, colour
from gui.state.session import Session
from gui.widgets.commands import Commands
from gui.widgets.parts import Caption, clickable, column, described, holding, label, row


class Panel(QWidget):
    name: ClassVar[str]
    title: ClassVar[Message]
    obstacle = staticmethod(availability.no_cost)  # why a frame cannot be shown here
    about: ClassVar[Message]  # what it shows, in two sentences
    width_share: ClassVar[float] = 1.0
    quiet: ClassVar[bool] = False  # it steps back behind the panels that lead
    menu_opened = Signal(str, Commands, QMenu)  # for others to add their entries

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__()
        self.setObjectName(f"{self.name}_panel")
        self.setAccessibleName(spell(self.title))
        self.session, self.theme = session, theme
        self.heading = label(spell(self.title), "quiet" if self.quiet else "heading")
        self.heading.setToolTip(f"<p>{html.escape(spell(self.about))}</p>")  # a paragraph wraps
        self.hint = Caption(theme, theme.card, 12, right=True)
        self.header = row(self.heading, self.hint, spacing=8)
        self.header.setContentsMargins(0, 0, theme.size(3), 0)
        self.body = column(self.header, spacing=2)
        self.body.setContentsMargins(theme.size(8), theme.size(6), theme.size(4), theme.size(4))
        self.setLayout(self.body)
        self.explanation = label(spell(self.about), "hint", wrap=True)
        self.body.addWidget(self.explanation)
        self.explanation.hide()
        self.menu_button = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        self.menu_button.setText("⋯")
        self.menu_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        described(self.menu_button, tr("Panel options"), tr("Options for this panel"))
        self.menu_button.setMenu(menu := QMenu(self))
        menu.aboutToShow.connect(self._fill_menu)
        self._tools = row(self.menu_button, spacing=8)
        self.tools = holding(self._tools)
        self.header.addWidget(self.tools)
        if theme.presenting:  # so that the plot stays where it is as they come and go
            self.tools.setFixedHeight(self.hint.height())
            self.tools.hide()

    def show_frame(self, frame: Frame) -> None:
        raise NotImplementedError

    def fit_on_request(self) -> None:
        """Undoes any zooming and turning."""

    @property
    def scrolling(self) -> list[QAbstractScrollArea]:
        return [
            area for area in self.findChildren(QAbstractScrollArea) if not isinstance(area, QGraphicsView)
        ]

    def sights(self) -> list[Sight]:
        bars = [(area.horizontalScrollBar(), area.verticalScrollBar()) for area in self.scrolling]
        scrolled = tuple((across.value(), down.value()) for across, down in bars)
        return [Sight(self.name, scrolled=scrolled, moved=any(map(any, scrolled)))]

    def scroll_to(self, sight: Sight) -> None:
        self.body.activate()
        for area, (across, down) in zip(self.scrolling, sight.scrolled, strict=False):
            area.horizontalScrollBar().setValue(across)
            area.verticalScrollBar().setValue(down)

    @classmethod
    def lines_in(cls, frame: Frame) -> int | None:
        """Of a table, with its headings. A picture can use any room."""
        return None

    @property
    def shown(self) -> dict[str, Any]:
        """What was last painted, by role."""
        return {}

    @classmethod
    def add_options(cls, commands: Commands, menu: QMenu) -> None:
        """The panel's own switches."""

    def add_tool(self, text: str, tip: str, run: Callable[[], object]) -> QToolButton:
        tool = clickable(QToolButton(), text, tip, run)
        self._tools.insertWidget(self._tools.count() - 1, tool)
        return tool

    def set_heading(self, text: str, hint: str) -> None:
        self.heading.setText(text)
        self.hint.say(hint, self.theme.muted)

    def how_to(self, text: str) -> str:
        """Advice on using the pointer, which an exported picture leaves out."""
        return text if self.gives_advice else ""

    @property
    def gives_advice(self) -> bool:
        return self.theme.interactive and not self.tools.isHidden()

    def _fill_menu(self) -> None:
        menu, commands = self.menu_button.menu(), Commands(self.session)
        menu.clear()
        commands.add(
            menu,
            tr("What does this show?"),
            lambda: self.explanation.setVisible(self.explanation.isHidden()),
            name="about_panel_action",
            checked=lambda _: not self.explanation.isHidden(),
        )
        menu.addSeparator()
        self.add_options(commands, menu)
        menu.addSeparator()
        enlarged = self.session.document.display.enlarged == self.name
        commands.edit(
            menu,
            tr("Back to all panels") if enlarged else tr("Fill the window"),
            lambda document: document.with_display(enlarged="" if enlarged else self.name),
        )
        commands.edit(
            menu, tr("Hide this panel"), lambda document: edits.with_panels(document, self.name, shown=False)
        )
        menu.addSeparator()
        self.menu_opened.emit(self.name, commands, menu)
        commands.show_frame(self.session.frame)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour(self.theme.edge))
            painter.setBrush(colour(self.theme.card))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
