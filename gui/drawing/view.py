"""A picture in layers, so that a frame redraws only what moves.

The *margins* change with the view, and the *ground* with the problem too. *Routes* are the runs' tracks,
to which playing only adds. Each of these is kept as pixels, laid over those before it. The *live* layer is
drawn afresh for each frame.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, Protocol

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QGraphicsView

from core.arrays import Array, Mask
from core.document.frame import Frame, Moment
from gui.appearance.theme import Theme, colour
from gui.drawing.canvas import Canvas
from gui.drawing.pointer import Pointed, Pointer
from gui.state.changes import Changes

_SETTLE_EVERY = 16  # samples of a track: only those since are drawn again at each step
_LAYERS = ("margins", "ground", "to come", "earlier", "latest", "live")
_HINTS = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


def _swap(leaving: list[QGraphicsItem], coming: list[QGraphicsItem]) -> None:
    for opacity, items in enumerate((leaving, coming)):
        for item in items:
            item.setOpacity(opacity)


class Picture(Protocol):
    def ground(self, frame: Frame) -> Any:
        """All that `draw_ground` needs. The ground is drawn again when this value changes."""

    def draw_ground(self, canvas: Canvas, ground: Any) -> None: ...

    def margins(self, frame: Frame) -> object:
        """Likewise for what stands outside the axes."""

    def draw_margins(self, canvas: Canvas, margins: Any) -> None: ...

    def draw_route_to_come(self, canvas: Canvas, frame: Frame, moment: Moment) -> None: ...

    def draw_route(self, canvas: Canvas, frame: Frame, moment: Moment, part: slice) -> None:
        """These samples of a run's track."""

    def draw_live(self, canvas: Canvas, frame: Frame) -> None: ...


class View(pg.GraphicsView):  # type: ignore[misc]
    """Its scene is in its own pixels."""

    moved = Signal()  # by the user
    draft = False  # the ground is being dragged, and is drawn roughly until it is let go
    magnified: float | None = None  # for an animation, which keeps pixels too; other exports keep none
    inset = 0  # of its window in that animation
    area = QRectF(0, 0, 1, 1)  # all that is drawn in a panel's coordinates is cut off here

    def __init__(self, picture: Picture, pointed: Pointed, theme: Theme) -> None:
        super().__init__(background=theme.card)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.setRenderHints(_HINTS)
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        self.picture, self.theme = picture, theme
        self.pointer = Pointer(self.viewport(), pointed, self)
        self.frame: Frame | None = None
        self.axis_items: list[QGraphicsItem] = []
        self.handles: list[Any] = []
        self._kept: dict[str, QPixmap] = {}  # each with all the layers up to the one named
        self._changes = {name: Changes() for name in _LAYERS}
        self._canvases: dict[str, Canvas] = {}

    def show_frame(self, frame: Frame) -> None:
        self.frame = frame
        self.viewport().update()

    @property
    def shown(self) -> dict[str, Any]:
        return {role: mark for canvas in self._canvases.values() for role, mark in canvas.shown.items()}

    @property
    def aim(self) -> Hashable:
        """All that decides where a point falls."""
        raise NotImplementedError

    @property
    def in_motion(self) -> bool:
        return False

    def project(self, points: Array) -> Array:
        raise NotImplementedError

    def hides(self, points: Array) -> Mask | None:
        return None

    def takes_the_press(self, pixel: Array) -> bool:
        """Whether an item of the scene will see to it."""
        return False

    def draw_axes(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def _fineness(self) -> float | None:
        return self.magnified if self.theme.vector else self.devicePixelRatioF()

    @property
    def _offset(self) -> QPointF:
        """Of its corner from that of a real pixel, as at 125%."""
        corner, fineness = self.viewport().mapTo(self.window(), QPoint()), self._fineness or 1
        return QPointF(*((at + self.inset) * fineness % 1 / fineness for at in (corner.x(), corner.y())))

    def paintEvent(self, event: QPaintEvent) -> None:
        self.draw()
        # pyqtgraph's own first prepares the axes, which those kept as pixels do not need.
        (QGraphicsView if self._kept else pg.GraphicsView).paintEvent(self, event)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:
        if self._kept:
            painter.setRenderHints(_HINTS, False)
            painter.drawPixmap(-self._offset, self._kept["earlier"])
            self._paint(painter, _LAYERS[-2:])
        else:
            painter.fillRect(rect, colour(self.theme.card))

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:
        if not self._kept:
            self._paint(painter, _LAYERS)

    def _paint(self, painter: QPainter, names: Iterable[str]) -> None:
        painter.save()
        painter.setRenderHints(_HINTS)
        for name in filter(self._canvases.get, names):
            if name != "margins":
                painter.setClipRect(self.area.toRect(), Qt.ClipOperation.IntersectClip)
            self._canvases[name].sketch.paint(painter)
        painter.restore()

    def _keep_the_margins(self, fineness: float) -> None:
        self._kept["margins"] = paper = QPixmap(self.size() * fineness + QSize(2, 2))
        paper.setDevicePixelRatio(fineness)
        paper.fill(colour(self.theme.card))
        with QPainter(paper) as painter:
            painter.setRenderHints(_HINTS)
            painter.translate(self._offset)
            _swap(self.handles, self.axis_items)
            self.scene().render(painter, QRectF(self.rect()), QRectF(self.rect()))
            _swap(self.axis_items, self.handles)
            self._paint(painter, ["margins"])

    def _keep(self, beneath: str, *names: str) -> None:
        if pixels := self._kept.get(beneath):
            if any(self._canvases[name].sketch for name in names):
                with QPainter(pixels := pixels.copy()) as painter:
                    painter.translate(self._offset)
                    self._paint(painter, names)
            self._kept[names[-1]] = pixels

    @np.errstate(all="ignore")  # a diverged run overflows in pixels; the canvas leaves out what is not finite
    def draw(self) -> None:
        """Brings the layers up to date."""
        if (frame := self.frame) is None:
            return
        picture, ground, beside = self.picture, self.picture.ground(frame), self.picture.margins(frame)
        runs = [(now.run, now.run.ending.status, now.run.end.bit_length()) for now in frame.layered]
        settled = [(now.passed - 1) // _SETTLE_EVERY * _SETTLE_EVERY for now in frame.layered]

        def margins(canvas: Canvas) -> None:
            self.draw_axes(canvas)
            picture.draw_margins(canvas, beside)

        def to_come(canvas: Canvas) -> None:
            for moment in frame.layered if frame.shows_answers and frame.display.path_to_come else ():
                picture.draw_route_to_come(canvas, frame, moment)

        def routes(canvas: Canvas, parts: list[slice]) -> None:
            for moment, part in zip(frame.layered, parts, strict=True):
                if part.stop - part.start > 1:
                    picture.draw_route(canvas, frame, moment, part)

        earlier = [slice(0, last + 1) for last in settled]
        latest = [slice(first, now.passed) for first, now in zip(settled, frame.layered, strict=True)]
        if self._changes["margins"].seen(beside, self.aim, self.size(), self._fineness, self._offset):
            self._redraw("margins", margins)
            if self._fineness:
                self._keep_the_margins(self._fineness)
            self._changes["ground"].forget()
        if self._changes["ground"].seen(ground, self.in_motion) or (self.draft and not frame.dragging):
            self.draft = frame.dragging
            self._redraw("ground", lambda canvas: picture.draw_ground(canvas, ground))
            self._keep("margins", "ground")
            self._changes["to come"].forget()
        # A run that is still filling in is drawn anew each time that it has doubled.
        if self._changes["to come"].seen(frame.display, runs):
            self._redraw("to come", to_come)
            self._changes["earlier"].forget()
        if self._changes["earlier"].seen(earlier):
            self._redraw("earlier", lambda canvas: routes(canvas, earlier))
            self._keep("ground", "to come", "earlier")
            self._changes["latest"].forget()
        if self._changes["latest"].seen(latest):
            self._redraw("latest", lambda canvas: routes(canvas, latest))
        self._redraw("live", lambda canvas: picture.draw_live(canvas, frame))

    def _redraw(self, name: str, draw: Callable[[Canvas], None]) -> None:
        others = [canvas.crowd for other, canvas in self._canvases.items() if name == "live" != other]
        self._canvases[name] = canvas = Canvas(self, others)
        draw(canvas)
        canvas.finish()
