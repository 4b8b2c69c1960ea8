"""A picture in three layers, so that a frame repaints only what moves.

The *ground* changes with the problem or the view. *Routes* are the runs' tracks on it, to which playing only
adds. The *live* layer is drawn afresh for each frame.
"""

from collections.abc import Callable, Hashable
from typing import Any, Protocol

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from core.arrays import Array
from core.document.frame import Frame, Moment
from gui.appearance.theme import Theme, colour
from gui.drawing.canvas import Canvas


class Picture(Protocol):
    def ground(self, frame: Frame) -> Any:
        """All that `draw_ground` needs. The ground is drawn again when this value changes."""

    def draw_ground(self, canvas: Canvas, ground: Any) -> None: ...

    def draw_route_to_come(self, canvas: Canvas, frame: Frame, moment: Moment) -> None: ...

    def draw_route(self, canvas: Canvas, frame: Frame, moment: Moment, first: int) -> None:
        """The part of a run's track from sample `first` up to where it stands."""

    def draw_live(self, canvas: Canvas, frame: Frame) -> None: ...


class Layers:
    def __init__(self, widget: QWidget, picture: Picture, theme: Theme) -> None:
        self.widget, self.picture, self.theme = widget, picture, theme
        self._ground_of: object = None
        self._routes_of: object = None
        self._drawn: dict[int, int] = {}  # the step up to which each run's route is there
        self._taken: list[QRectF] = []
        self._ground = self._routes = QPixmap()
        self._shown: list[dict[str, Any]] = [{}, {}, {}]

    @property
    def shown(self) -> dict[str, Any]:
        return self._shown[0] | self._shown[1] | self._shown[2]

    def forget(self) -> None:
        self._ground_of = self._routes_of = None
        self._ground = self._routes = QPixmap()

    @np.errstate(all="ignore")  # a diverged run overflows in pixels; the canvas leaves out what is not finite
    def paint(
        self,
        frame: Frame,
        view: Hashable,
        area: QRectF,
        project: Callable[[Array], Array],
        draw_axes: Callable[[QPainter], None],
    ) -> None:
        def canvas(painter: QPainter) -> Canvas:
            painter.setClipRect(area.toRect())
            return Canvas(painter, area, project, self.theme)

        def draw_ground(painter: QPainter) -> None:
            painter.fillRect(self.widget.rect(), colour(self.theme.card))
            draw_axes(painter)
            self.picture.draw_ground(on := canvas(painter), ground)
            self._shown[0], self._taken = on.shown, on.taken

        ground, ratio = self.picture.ground(frame), self.widget.devicePixelRatioF()
        ground_of = (ground, view, self.widget.size(), ratio)
        if self.theme.vector:
            with QPainter(self.widget) as painter:
                draw_ground(painter)
                self._drawn = {}
                self._draw_routes(canvas(painter), frame)
                self._draw_live(canvas(painter), frame)
            return

        if ground_of != self._ground_of:
            self._ground = QPixmap(self.widget.size() * ratio)
            self._ground.setDevicePixelRatio(ratio)
            with QPainter(self._ground) as painter:
                draw_ground(painter)
            self._ground_of, self._routes_of = ground_of, None
        # A run that is still filling in is drawn anew each time that it has doubled.
        routes_of = (frame.display, [(run, run.ending.status, run.end.bit_length()) for run in frame.runs])
        if routes_of != self._routes_of or any(now.step < self._drawn[now.index] for now in frame.moments):
            self._routes, self._routes_of, self._drawn = self._ground.copy(), routes_of, {}
        if any(now.step != self._drawn.get(now.index) for now in frame.moments):
            with QPainter(self._routes) as painter:
                self._draw_routes(canvas(painter), frame)
        with QPainter(self.widget) as painter:
            painter.drawPixmap(0, 0, self._routes)
            self._draw_live(canvas(painter), frame)

    def _draw_routes(self, canvas: Canvas, frame: Frame) -> None:
        if not self._drawn:
            self._shown[1] = {}
            for moment in frame.layered if frame.shows_answers and frame.display.path_to_come else ():
                self.picture.draw_route_to_come(canvas, frame, moment)
        for moment in frame.layered:
            first = int(moment.track.steps.searchsorted(self._drawn.get(moment.index, 0), side="right")) - 1
            if first < moment.passed - 1:
                self.picture.draw_route(canvas, frame, moment, first)
        self._drawn = {moment.index: moment.step for moment in frame.moments}
        self._shown[1] |= canvas.shown

    def _draw_live(self, canvas: Canvas, frame: Frame) -> None:
        canvas.beneath = self._taken
        self.picture.draw_live(canvas, frame)
        self._shown[2] = canvas.shown
