"""Panels that nobody sees, laid out afresh for a picture of any size."""

import math
from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QAbstractButton, QTableView, QWidget

from core.document.document import Sight
from core.document.frame import Frame
from core.export.sizes import Size
from core.text.messages import Refusal, say
from gui.appearance.theme import Theme, colour, style_sheet
from gui.drawing.view import View
from gui.panels import PANELS
from gui.panels.base import Panel
from gui.panels.grid import Board, wanted_panels
from gui.state.session import Session

_PANEL_AREA, _LONE_AREA = 380 * 320, 520 * 390  # in a screen's pixels, before it is magnified
_LEAST_PANEL = (300, 220)
_MARGIN = 6
_SMALLEST_FOR_TABLES = 0.6  # of the usual type, to get all of a table's columns in
# The application's palette may be another theme's.
_INKS = """
QLabel, QAbstractItemView {{ color: {ink}; background: {card}; }}
QHeaderView::section, QTableCornerButton::section {{ color: {muted}; background: {card}; border: none; }}
"""


def drawable(frame: Frame) -> tuple[str, ...]:
    """The panels of the whole view, less those that only keep a place."""
    return tuple(name for name in wanted_panels(frame) if not PANELS[name].obstacle(frame))


def _strip(panel: Panel) -> None:
    """Of all that is only there to be clicked."""
    for control in panel.findChildren(QAbstractButton):
        control.hide()
    for area in panel.scrolling:
        area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    panel.header.setContentsMargins(0, 0, _MARGIN, 0)
    panel.body.activate()
    for table in panel.findChildren(QTableView):  # SVG and PDF would not clip half a row
        panel.body.addSpacing(table.viewport().height() % table.rowHeight(0))
        panel.body.activate()


@dataclass(frozen=True)
class Shot:
    """All that decides a picture."""

    frame: Frame
    theme: Theme
    size: Size  # in pixels; a PDF has 96 to the inch
    panels: tuple[str, ...] = ()  # none stands for the whole view
    text_size: float = 1.0  # of type and lines, against the usual share of the picture
    sights: tuple[Sight, ...] = ()


class Painted:
    size: Size
    theme: Theme

    def painting(self, painter: QPainter) -> Iterator[None]:
        """Yields between its parts, so that the window gets its turn."""
        raise NotImplementedError

    def image(self, share: float = 0.0) -> Generator[float, None, QImage]:
        image = QImage(*self.size, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            yield from (share for _ in self.painting(painter))
        return image


class Stage(Painted):
    """Use it in a `with`, which takes the widgets down again, and go through `setting_up` first."""

    def __init__(self, shot: Shot) -> None:
        self.shot, self.theme = shot, replace(shot.theme, scale=1.0, vector=True, interactive=False, screen=0)
        self.size = shot.size
        for name in shot.panels:
            if reason := PANELS[name].obstacle(shot.frame):
                raise Refusal(reason)
        self._names = shot.panels or drawable(shot.frame)
        if not self._names:
            raise Refusal(say("No panel is showing. Choose some under View ▸ Panels."))
        self._sights: tuple[Sight, ...] = ()  # they wait until the panels have their sizes
        self._staging, self._animated = 0, False
        self._session = Session(shot.frame.document)
        self._board = Board(self._session, self.theme)
        self._board.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self._board.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)  # or it would keep the app running
        self._board.setStyleSheet(style_sheet(self.theme) + _INKS.format_map(vars(self.theme)))

    def setting_up(self) -> Iterator[float]:
        for name in self._names:
            self._board.panel(name).ensurePolished()
            yield 0.0
        self._board.show()
        self._board.setAttribute(Qt.WidgetAttribute.WA_Mapped, False)  # or each frame is painted twice
        yield from self._laying_out()
        for panel in self._board.visible:
            _strip(panel)
        self._sights = tuple(replace(sight, moved=True) for sight in self.shot.sights)
        yield from self.beginning()

    def __enter__(self) -> Stage:
        return self

    def __exit__(self, *problem: object) -> None:
        self._session.fill(None)
        self._session.stop()
        self._board.hide()
        self._board.deleteLater()

    def _laying_out(self) -> Iterator[float]:
        """Magnified as far as leaves every panel a place of its own."""
        (width, height), count = self.shot.size, len(self._names)
        zoom = self.shot.text_size * math.sqrt(width * height / max(_LONE_AREA, count * _PANEL_AREA))
        self._zoom = usual = min(zoom, width / _LEAST_PANEL[0], height / _LEAST_PANEL[1])
        for _ in range(40):
            self._board.resize(*(round(side / self._zoom) - 2 * _MARGIN for side in self.shot.size))
            self.show(self.shot.frame)
            yield 0.0
            areas = [area for panel in self._board.visible for area in panel.scrolling if area.isVisible()]
            cut = any(area.horizontalScrollBar().maximum() for area in areas)
            roomy = [
                panel for panel in self._board.visible if panel.height() >= _LEAST_PANEL[1] - 2 * _MARGIN
            ]
            if len(roomy) == count and not (cut and self._zoom > _SMALLEST_FOR_TABLES * usual):
                return
            self._zoom *= 0.95

    def show(self, frame: Frame) -> None:
        document = frame.document.with_display(panels=self._names, enlarged="")
        self._board.show_frame(replace(frame, document=document, sights=self._sights, staging=self._staging))

    def beginning(self) -> Iterator[float]:
        """Puts every view as the shot has it, whatever it has followed since, and fills in any basin map."""
        self._staging += 1
        self.show(self.shot.frame)
        yield 0.0
        while self.shot.frame.display.basins and not self._session.idle:
            self._session.tick()
            yield 0.0

    def keep_pixels(self) -> None:
        """For many pictures in a row, and none of them an SVG or a PDF."""
        self._animated = True
        for view in self._board.findChildren(View):
            view.magnified, view.inset = self._zoom, _MARGIN

    def painting(self, painter: QPainter) -> Iterator[None]:
        width, height = self.shot.size
        alone = len(self._names) == 1
        painter.fillRect(0, 0, width, height, colour(self.theme.card if alone else self.theme.desk))
        painter.scale(self._zoom, self._zoom)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for panel in self._board.visible:
            for view in [] if self._animated else panel.findChildren(View):
                view.draw()
                yield None
            corner = panel.pos() + QPoint(_MARGIN, _MARGIN)
            # A lone panel needs no card around it.
            parts = panel.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
            for part in [part for part in parts if part.isVisible()] if alone else [panel]:
                painter.save()
                painter.translate(corner + (part.pos() if alone else QPoint()))
                QWidget.render(part, painter, QPoint(), renderFlags=QWidget.RenderFlag.DrawChildren)
                painter.restore()
            yield None
