"""The runs side by side, each in a small plot of its own."""

import math
from dataclasses import replace

from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout

from core.arrays import Array
from core.descent.settings import MAX_RUNS
from core.document import comparisons
from core.document.comparisons import RUN_LETTERS
from core.document.document import Sight
from core.document.frame import Frame
from core.explain import availability, labels
from core.text.messages import say
from core.text.number_format import short
from gui.appearance.language import spell
from gui.appearance.theme import Theme
from gui.panels.base import Panel
from gui.panels.contour import ContourPanel
from gui.panels.picker import ThetaPicker
from gui.panels.runs import status_of
from gui.panels.slice import SlicePanel
from gui.state.changes import Changes
from gui.state.session import Session


class _OneRun(ThetaPicker):
    """A press moves every run's start, so that the comparison stays fair."""

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.header.setContentsMargins(0, 0, theme.size(12), 0)
        self.heading.hide()
        self.menu_button.hide()

    def describe(self, frame: Frame) -> None:
        """All in the hint, which is shortened where a heading would be cut off in the middle of a number."""
        now = frame.now
        title = spell(labels.run_title(now.index, now.run.settings))
        if len({run.method for run in frame.document.runs}) == 1:
            title = f"{RUN_LETTERS[now.index]}  α = {short(now.run.settings.alpha)}"
        self.hint.say(f"{title}: {status_of(frame, now)}", self.theme.runs[now.index])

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
        built = self._built.setdefault(kind, [])  # and kept, as destroying a plot can crash pyqtgraph
        built += [kind(self.session, self.theme) for _ in range(len(built), len(frame.runs))]
        self.plots = built[: len(frame.runs)]
        self._lay_out()
        for index, plot in enumerate(self.plots):
            plot.sight_name = f"{self.name} {index}"
            plot.show_frame(
                replace(frame, document=comparisons.with_active(frame.document, index), alone=True)
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        """In as many rows as makes the plots largest; three always stand in one."""
        count = len(self.plots) or 1
        columns = max(
            range(min(count, 3), count + 1),
            key=lambda each: min(self.width() / each, 1.1 * self.height() / math.ceil(count / each)),
        )
        if not self._changes.seen(self.plots, columns):
            return
        for plot in self.findChildren(_OneRun):
            self._grid.removeWidget(plot)
            plot.hide()
        for column in range(MAX_RUNS):
            self._grid.setColumnStretch(column, column < columns)
        for index, plot in enumerate(self.plots):
            self._grid.addWidget(plot, *divmod(index, columns))
            plot.show()
        self.body.activate()

    def sights(self) -> list[Sight]:
        return [*super().sights(), *(sight for plot in self.plots for sight in plot.sights())]

    def fit_on_request(self) -> None:
        for plot in self.plots:
            plot.fit_on_request()
