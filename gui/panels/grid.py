"""Lays out the panels that the frame asks for, and hands each the frame."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QTabBar, QWidget

from core.document.document import FIRST_PANELS, Sight
from core.document.frame import Frame
from core.explain import availability
from core.text.messages import Message
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.panels import PANELS
from gui.panels.base import Panel
from gui.state.changes import Changes
from gui.state.session import Session
from gui.widgets.commands import Commands
from gui.widgets.parts import described, label

_LEAST, _LEAST_PRESENTED = (290, 235), (235, 150)  # a panel's width and height
_GAP = 6
_FIRST_ROWS = ["data", "contour", "curve"], ["slice", "bowl"]  # the bowl stands under its contour


def wanted_panels(frame: Frame) -> list[str]:
    """On an empty plot the panels keep their places, so that the first point does not move the plot."""
    display, empty = frame.display, availability.no_cost(frame)
    names = [
        name
        for name, panel in PANELS.items()
        if name in display.panels and panel.obstacle(frame) in (None, empty)
    ]
    if display.first_leads:
        names.sort(key=display.panels.index)
    return [display.enlarged] if display.enlarged in names else names


def _rows(names: list[str], columns: int, aspect: float) -> list[list[str]]:
    """As even as they can be, with the shorter rows on top: the first panels get the most room."""
    if tuple(names[:5]) == FIRST_PANELS[:5] and 3 <= len(names) - 3 <= columns:
        return [_FIRST_ROWS[0], _FIRST_ROWS[1] + names[5:]]
    if names[:1] == ["apart"] and len(names) > 1:
        return [names[:1], *_rows(names[1:], columns, math.inf)]
    in_a_line = len(names) == 1 or (
        len(names) <= columns and aspect > (0.65 if len(names) == 2 else 0.8) * len(names)
    )
    count = 1 if in_a_line else max(math.ceil(len(names) / columns), 2)
    edges = [len(names) * row // count for row in range(count + 1)]
    return [names[edges[row] : edges[row + 1]] for row in range(count) if names]


class Board(QWidget):
    panel_menu_opened = Signal(str, Commands, QMenu)

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__()
        self.session, self.theme = session, theme
        self.panels: dict[str, Panel] = {}
        self.visible: list[Panel] = []
        self._frame = session.frame
        self._wanted: list[str] = []
        self._lacking: Message | None = None
        self._blanks: list[QWidget] = []
        self._sharing: list[str] = []  # panels that take turns in the last place
        self._front = ""
        self._staging = -1
        self._changes = Changes()
        self._tabs = described(
            QTabBar(self, drawBase=False, expanding=False),
            tr("More panels"),
            tr("These panels share one place"),
        )
        self._tabs.setAutoFillBackground(theme.presenting)
        self._tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._tabs.currentChanged.connect(self._bring_forward)
        self._empty = label(tr("No panel is showing. Choose some under View ▸ Panels."), "hint")
        self._empty.setParent(self)
        self._empty.move(20, 20)

    def show_frame(self, frame: Frame) -> None:
        self._frame, wanted = frame, wanted_panels(frame)
        empty = availability.no_cost(frame)
        staged, self._staging = frame.staging != self._staging, frame.staging
        lines = [PANELS[name].lines_in(frame) for name in wanted if self.theme.presenting and not empty]
        if self._changes.seen(wanted, empty, lines, frame.display.first_leads, frame.free is None) or staged:
            added = [name for name in frame.display.panels if name in wanted and name not in self._wanted]
            chosen = added if len(added) == 1 else [name for name in added if name not in FIRST_PANELS]
            self._front = chosen[-1] if chosen else self._front
            self._wanted, self._lacking = wanted, empty
            self._arrange()
            if staged:
                self._take_up(frame.sights)
        else:
            for panel in self.visible:
                panel.show_frame(frame)

    def sights(self) -> tuple[Sight, ...]:
        return tuple(sight for panel in self.visible for sight in panel.sights())

    def _take_up(self, sights: tuple[Sight, ...]) -> None:
        """The rest of a sight is its plot's affair."""
        seen = {sight.panel: sight for sight in sights}
        if front := next((name for name in self._sharing if name in seen), None):
            self._bring_forward(self._sharing.index(front))
        for panel in self.visible:
            if panel.name in seen:
                panel.scroll_to(seen[panel.name])

    def show_tools(self, shown: bool) -> None:
        self._tabs.setVisible(shown and bool(self._sharing))
        for panel in self.panels.values():
            if panel.tools.isHidden() == shown:
                panel.tools.setVisible(shown)
                if panel in self.visible:
                    panel.show_frame(self._frame)

    def fit(self) -> None:
        for panel in self.visible:
            panel.fit_on_request()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _bring_forward(self, index: int) -> None:
        self._front = self._sharing[index]
        self._arrange()

    def _arrange(self) -> None:
        tables, strip = self._short_tables()
        names, height = [name for name in self._wanted if name not in tables], self.height() - strip
        least_width, least_height = map(
            self.theme.size, _LEAST_PRESENTED if self.theme.presenting else _LEAST
        )
        crowded = self.theme.presenting and len(names) > 4 and self._frame.free is None
        columns = max(self.width() // least_width, 1 if crowded else 2)
        places = columns * max(height // least_height, 2)
        if places < len(names):  # data, landscape and slice come first
            names = sorted(names, key=lambda name: name == "bowl" and places < 5)
        self._share(names[places - 1 :] if places < len(names) else [])
        front = self._front if self._front in self._sharing else next(iter(self._sharing), "")
        names = [name for name in names if name not in self._sharing or name == front]
        self.visible = [self.panel(name) for name in names + tables if not PANELS[name].obstacle(self._frame)]
        for panel in self.panels.values():
            if panel not in self.visible:
                panel.hide()
        while self._blanks:
            self._blanks[-1].hide()
            self._blanks.pop().deleteLater()
        self._empty.setVisible(not names)

        leading = self._frame.display.first_leads and len(names) > 1
        above = self._beside_the_first(names, height) if leading else self._in_rows(names, columns, height)
        below = [
            QRect(left, height + _GAP, width, strip - _GAP)
            for left, width in _spread(self.width(), [PANELS[name].width_share for name in tables])
        ]
        for name, place in (*above, *zip(tables, below, strict=True)):
            if name == front:
                place = self._with_tabs(place)
            (self._blank(name) if PANELS[name].obstacle(self._frame) else self.panels[name]).setGeometry(
                place
            )
        self._tabs.blockSignals(True)
        self._tabs.setCurrentIndex(self._sharing.index(front) if front else -1)
        self._tabs.blockSignals(False)
        for panel in self.visible:
            panel.menu_button.setVisible(self.theme.interactive and self._frame.free is None)
            panel.show()  # first, so that it has its size
            panel.show_frame(self._frame)

    def _with_tabs(self, place: QRect) -> QRect:
        """What they leave of it. Before an audience they lie over its foot, and only now and then."""
        height = self._tabs.sizeHint().height()
        top = place.bottom() + 1 - height if self.theme.presenting else place.top()
        self._tabs.setGeometry(place.left(), top, place.width(), height)
        self._tabs.raise_()
        return place if self.theme.presenting else place.adjusted(0, height, 0, 0)

    def _short_tables(self) -> tuple[list[str], int]:
        """Before an audience they stand in a strip under the pictures, and this is its height."""
        names = self._wanted if self.theme.presenting and not self._lacking else []
        lines = {name: PANELS[name].lines_in(self._frame) for name in names}
        heights = {name: self.theme.size(34 + 21 * count) + _GAP for name, count in lines.items() if count}
        short = {name: height for name, height in heights.items() if height < 0.4 * self.height()}
        return ([*short], max(short.values())) if 0 < len(short) < len(names) else ([], 0)

    def _in_rows(self, names: list[str], columns: int, room: int) -> Iterator[tuple[str, QRect]]:
        rows = _rows(names, min(columns, 4), self.width() / max(room, 1))
        usual = len(names) == 6 and rows[0] is _FIRST_ROWS[0]
        roomy_top = len(rows) == 2 < len(names) and room > self.theme.size(640) and not usual
        heights = [1.2, 1.0] if roomy_top else [1.0] * len(rows)
        for row, (top, height) in zip(rows, _spread(room, heights), strict=True):
            leads = len(self._frame.document.run.start) == 1
            shares = [1.35 if name == "slice" and leads else PANELS[name].width_share for name in row]
            if usual:
                shares = [1.0, 1.0, 0.8]
            for name, (left, width) in zip(row, _spread(self.width(), shares), strict=True):
                yield name, QRect(left, top, width, height)

    def _beside_the_first(self, names: list[str], room: int) -> Iterator[tuple[str, QRect]]:
        """Where there is no room beside it, they stand under it."""
        left, width = 0, self.width()
        if self.width() > 0.95 * room:
            (_, first), (left, width) = _spread(self.width(), [1, 1])
            yield names[0], QRect(0, 0, first, room)
            names = names[1:]
        for name, (top, height) in zip(names, _spread(room, [1] * len(names)), strict=True):
            yield name, QRect(left, top, width, height)

    def _share(self, names: list[str]) -> None:
        self._tabs.setVisible(bool(names) and not self.theme.presenting)
        if names != self._sharing:
            self._sharing = names
            self._tabs.blockSignals(True)
            while self._tabs.count():
                self._tabs.removeTab(0)
            for name in names:
                self._tabs.addTab(spell(PANELS[name].title))
            self._tabs.blockSignals(False)

    def _blank(self, name: str) -> QWidget:
        blank = label(
            f"{spell(PANELS[name].title)}\n\n{spell(self._lacking) if self._lacking else ''}", "blank"
        )
        blank.setParent(self)
        blank.show()
        self._blanks.append(blank)
        return blank

    def panel(self, name: str) -> Panel:
        if name not in self.panels:
            self.panels[name] = PANELS[name](self.session, self.theme)
            self.panels[name].setParent(self)
            self.panels[name].menu_opened.connect(self.panel_menu_opened)
        return self.panels[name]


def _spread(length: int, shares: list[float]) -> list[tuple[int, int]]:
    """The start and the size of each part, with gaps between."""
    edges = (
        [round((length + _GAP) * sum(shares[:place]) / sum(shares)) for place in range(len(shares) + 1)]
        if shares
        else []
    )
    return [(edges[place], edges[place + 1] - edges[place] - _GAP) for place in range(len(shares))]
