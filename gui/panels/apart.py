"""The runs side by side, each in a small plot of its own."""

import math
from dataclasses import replace

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout

from core.arrays import Array
from core.document import comparisons
from core.document.frame import Frame
from core.explain import availability, labels
from core.text.messages import say
from gui.appearance.language import spell
from gui.appearance.theme import Theme
from gui.panels.base import Panel
from gui.panels.contour import ContourPanel
from gui.panels.picker import ThetaPicker
from gui.panels.runs import status_of
from gui.panels.slice import SlicePanel
from gui.state.changes import Changes
from gui.state.session import Session

_MOST_IN_A_ROW = 4


class _OneRun(ThetaPicker):
    """A press moves every run's start, so that the comparison stays fair."""

    def describe(self, frame: Frame) -> None:
        title = spell(labels.run_title(frame.now.index, frame.now.run.settings))
        self.set_heading(title, status_of(frame, frame.now))

    def start_at(self, theta: Array) -> None:
        self.session.drag(lambda document: comparisons.with_common_start(document, theta))

    def paintEvent(self, event: QPaintEvent) -> None:
        """It has no card of its own."""


class _OneContour(_OneRun, ContourPanel):
    pass


class _OneSlice(_OneRun, SlicePanel):
    pass


class ApartPanel(Panel):
    name, title = "apart", say("Runs side by side")
    about = say(
        "Each run has a plot to itself, so that no path hides another. "
        "Click in any of them to start all the runs there."
    )
    obstacle = staticmethod(availability.one_run)

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        self.plots: list[_OneRun] = []
        self._built: dict[type[_OneRun], list[_OneRun]] = {}
        self._changes, self._grid = Changes(), QGridLayout()
        self._grid.setSpacing(0)
        self.body.addLayout(self._grid, 1)

    def show_frame(self, frame: Frame) -> None:
        kind = _OneSlice if len(frame.document.run.start) == 1 else _OneContour
        if self._changes.seen(kind, len(frame.runs)):
            self._lay_out(kind, len(frame.runs))
        for index, plot in enumerate(self.plots):
            plot.show_frame(
                replace(frame, document=comparisons.with_active(frame.document, index), alone=True)
            )

    def _lay_out(self, kind: type[_OneRun], count: int) -> None:
        for plot in self.plots:
            self._grid.removeWidget(plot)
            plot.hide()
        built = self._built.setdefault(kind, [])  # and kept, as destroying a plot can crash pyqtgraph
        built += [kind(self.session, self.theme) for _ in range(len(built), count)]
        self.plots = built[:count]
        columns = math.ceil(count / math.ceil(count / _MOST_IN_A_ROW))
        for column in range(_MOST_IN_A_ROW):
            self._grid.setColumnStretch(column, column < columns)
        for index, plot in enumerate(self.plots):
            plot.menu_button.hide()
            plot.body.setContentsMargins(0, 0, 0, 0)
            plot.header.setContentsMargins(self.theme.size(40), 0, self.theme.size(12), 0)
            plot.heading.setStyleSheet(f"color: {self.theme.runs[index]}")
            self._grid.addWidget(plot, *divmod(index, columns))
            plot.show()
        self.body.activate()

    def fit_on_request(self) -> None:
        for plot in self.plots:
            plot.fit_on_request()
