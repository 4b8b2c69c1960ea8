"""A picture in layers, so that a frame redraws only what moves.

The *ground* changes with the problem or the view. *Routes* are the runs' tracks on it, to which playing only
adds. The *live* layer is drawn afresh for each frame. On screen the first two are painted into pixmaps, and
their items then made transparent, so that a frame costs nothing for them.
"""

from collections.abc import Callable, Hashable
from typing import Any, Protocol

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QGraphicsScene, QGraphicsView

from core.arrays import Array, Mask
from core.document.frame import Frame, Moment
from gui.appearance.theme import Theme, colour
from gui.drawing.canvas import Canvas
from gui.drawing.items import Layer
from gui.drawing.pointer import Pointed, Pointer
from gui.drawing.sketch import Sketch
from gui.state.changes import Changes

_SETTLE_EVERY = 16  # samples of a track: only those since are drawn again at each step
_HOLDERS = {
    "margins": "margins",
    "ground": "ground",
    "to come": "routes",
    "earlier": "routes",
    "latest": "live",
    "live": "live",
}


class Picture(Protocol):
    def ground(self, frame: Frame) -> Any:
        """All that `draw_ground` needs. The ground is drawn again when this value changes."""

    def draw_ground(self, canvas: Canvas, ground: Any) -> None: ...

    def draw_margins(self, canvas: Canvas, ground: Any) -> None:
        """What belongs with the ground, but outside the axes."""

    def draw_route_to_come(self, canvas: Canvas, frame: Frame, moment: Moment) -> None: ...

    def draw_route(self, canvas: Canvas, frame: Frame, moment: Moment, part: slice) -> None:
        """These samples of a run's track."""

    def draw_live(self, canvas: Canvas, frame: Frame) -> None: ...


class View(pg.GraphicsView):  # type: ignore[misc]
    """Its scene is in its own pixels."""

    moved = Signal()  # by the user
    area = QRectF(0, 0, 1, 1)  # all that is drawn in a panel's coordinates is cut off here

    def __init__(self, picture: Picture, pointed: Pointed, theme: Theme) -> None:
        super().__init__(background=theme.card)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        self.picture, self.theme = picture, theme
        self.pointer = Pointer(self.viewport(), pointed, self)
        self.frame: Frame | None = None
        self._holders = {name: QGraphicsRectItem() for name in ("margins", "ground", "routes", "live")}
        for depth, holder in enumerate(self._holders.values(), 1):
            holder.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape, depth > 1)
            holder.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
            holder.setPen(QPen(Qt.PenStyle.NoPen))
            holder.setZValue(depth)
            self.scene().addItem(holder)
        self._layers = {
            name: (Sketch if holder == "live" else Layer)(self._holders[holder], theme, depth)
            for depth, (name, holder) in enumerate(_HOLDERS.items())
        }
        self.ground_items: list[QGraphicsItem] = [self._holders["margins"], self._holders["ground"]]
        self.moving_items: list[QGraphicsItem] = [self._holders["live"]]
        self._ground_pixels = self._still_pixels = QPixmap()
        self._changes = {name: Changes() for name in _HOLDERS}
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

    def project(self, points: Array) -> Array:
        raise NotImplementedError

    def hides(self, points: Array) -> Mask | None:
        return None

    def takes_the_press(self, pixel: Array) -> bool:
        """Whether an item of the scene will see to it."""
        return False

    def draw_axes(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:
        if self._still_pixels:
            painter.setRenderHints(self.renderHints(), False)  # or at 125% it would blur, and leave a seam
            painter.drawPixmap(0, 0, self._still_pixels)
            painter.setRenderHints(self.renderHints())
        else:
            super().drawBackground(painter, rect)

    def _painted(self, items: list[QGraphicsItem], pixels: QPixmap) -> QPixmap:
        """With these items alone painted on it."""
        self._swap(self.moving_items, items)
        with QPainter(pixels) as painter:
            painter.setRenderHints(self.renderHints())
            self.scene().render(painter, QRectF(self.rect()), QRectF(self.rect()))
        self._swap(items, self.moving_items)
        return pixels

    @staticmethod
    def _swap(leaving: list[QGraphicsItem], coming: list[QGraphicsItem]) -> None:
        for opacity, items in enumerate((leaving, coming)):
            for item in items:
                item.setOpacity(opacity)

    def _keep_the_ground(self) -> None:
        if not self.theme.vector:
            # With a pixel to spare: at 125% or 150%, the view's edge may fall within one.
            paper = QPixmap(self.size() * self.devicePixelRatioF() + QSize(1, 1))
            paper.setDevicePixelRatio(self.devicePixelRatioF())
            paper.fill(colour(self.theme.card))
            self._holders["routes"].setOpacity(0)
            self._ground_pixels = self._painted(self.ground_items, paper)

    def _keep_the_routes(self) -> None:
        self._still_pixels = self._ground_pixels
        if not self.theme.vector and any(self._canvases[name].shown for name in ("to come", "earlier")):
            self._still_pixels = self._painted([self._holders["routes"]], self._ground_pixels.copy())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.frame is not None:
            self._draw(self.frame)
        # pyqtgraph's own first prepares every item, which those in the pixmaps do not need.
        (pg.GraphicsView if self.theme.vector else QGraphicsView).paintEvent(self, event)

    @np.errstate(all="ignore")  # a diverged run overflows in pixels; the canvas leaves out what is not finite
    def _draw(self, frame: Frame) -> None:
        picture, ground = self.picture, self.picture.ground(frame)
        runs = [(now.run, now.run.ending.status, now.run.end.bit_length()) for now in frame.layered]
        settled = [(now.passed - 1) // _SETTLE_EVERY * _SETTLE_EVERY for now in frame.layered]

        def margins(canvas: Canvas) -> None:
            self.draw_axes(canvas)
            picture.draw_margins(canvas, ground)

        def to_come(canvas: Canvas) -> None:
            for moment in frame.layered if frame.shows_answers and frame.display.path_to_come else ():
                picture.draw_route_to_come(canvas, frame, moment)

        def routes(canvas: Canvas, parts: list[slice]) -> None:
            for moment, part in zip(frame.layered, parts, strict=True):
                if part.stop - part.start > 1:
                    picture.draw_route(canvas, frame, moment, part)

        earlier = [slice(0, last + 1) for last in settled]
        latest = [slice(first, now.passed) for first, now in zip(settled, frame.layered, strict=True)]
        if self._changes["ground"].seen(ground, self.aim, self.size(), self.devicePixelRatioF()):
            for holder in self._holders.values():
                holder.setRect(self.area.toRect())
            self._redraw("ground", lambda canvas: picture.draw_ground(canvas, ground))
            self._redraw("margins", margins)
            self._keep_the_ground()
            self._changes["to come"].forget()
        # A run that is still filling in is drawn anew each time that it has doubled.
        if self._changes["to come"].seen(frame.display, runs):
            self._redraw("to come", to_come)
            self._changes["earlier"].forget()
        if self._changes["earlier"].seen(earlier):
            self._redraw("earlier", lambda canvas: routes(canvas, earlier))
            self._keep_the_routes()
            self._changes["latest"].forget()
        if self._changes["latest"].seen(latest):
            self._redraw("latest", lambda canvas: routes(canvas, latest))
        self._redraw("live", lambda canvas: picture.draw_live(canvas, frame))

    def _redraw(self, name: str, draw: Callable[[Canvas], None]) -> None:
        others = [canvas.crowd for other, canvas in self._canvases.items() if name == "live" != other]
        self._canvases[name] = canvas = Canvas(self._layers[name], self, others)
        draw(canvas)
        canvas.finish()
