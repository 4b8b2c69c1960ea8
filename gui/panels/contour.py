"""J from above: filled levels, the runs' paths, and the next step."""

import math
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage
from PySide6.QtWidgets import QMenu

from core.arrays import Array
from core.descent.runs import Status
from core.document.frame import Frame
from core.explain import availability
from core.explain.labels import parameter
from core.surface.basins import HORIZON, NOWHERE, BasinMap
from core.surface.contours import Contours, contours_of
from core.text.messages import say
from core.text.number_format import short
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme, colour
from gui.drawing.canvas import DASHED, Canvas, Shape, metrics_of
from gui.drawing.plot import Plot
from gui.drawing.ticks import compact
from gui.panels.landscape import LandscapePanel, held_note, parameter_axes, starts
from gui.panels.picker import ThetaPicker
from gui.state.changes import Changes
from gui.state.session import Session
from gui.widgets.commands import Commands

_BASINS = ("#88ccee", "#ddcc77", "#44aa99", "#cc99cc", "#99bb55", "#ee9988", "#7788dd")


class Ground(NamedTuple):
    contours: Contours
    basins: BasinMap | None
    unlabelled: int  # starts that the basin map has yet to place


class ContourPanel(LandscapePanel[Plot], ThetaPicker):
    name, title = "contour", say("Contours")

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        self._basins: BasinMap | None = None
        self._basin_changes = Changes()
        self.view.rearranged.connect(self._choose_basin_map)
        self._kept_in_view = np.zeros(0)
        self._stretched = False

    @classmethod
    def add_options(cls, commands: Commands, menu: QMenu) -> None:
        commands.switch(menu, tr("Equal axis scales"), "equal_axes", "E")
        commands.switch(menu, tr("Path to come"), "path_to_come")
        commands.switch(menu, tr("Basin map"), "basins", obstacle=availability.no_basins)

    def subject(self, frame: Frame) -> object:
        return frame.display.axes, frame.display.equal_axes

    def _anchors(self, frame: Frame) -> Array:
        optimum = frame.objective.optimum
        return np.vstack([starts(frame), frame.pins, *([] if optimum is None else [optimum])])

    def frame_view(self, frame: Frame) -> None:
        """Reaches out to a diverged θ only when the user asks."""
        self._kept_in_view = self._anchors(frame)
        box = frame.section.first_view(self._kept_in_view)
        self.view.look_at(box, parameter_axes(frame), frame.display.equal_axes)
        self._stretched = False

    def fit_on_request(self) -> None:
        super().fit_on_request()
        if self._lost(self.frame):
            thetas = np.vstack([self._kept_in_view, self.frame.now.track.thetas[: self.frame.now.passed]])
            self.view.look_at(self.frame.section.first_view(thetas))
            self._stretched = True

    def _lost(self, frame: Frame) -> bool:
        return not self.view.sees(frame.section.project(frame.now.theta))

    def follow(self, frame: Frame) -> None:
        if frame.dragging:
            return
        anchors = self._anchors(frame)
        if self._stretched and (frame.now.step == 0 or frame.now.status is not Status.DIVERGED):
            self.frame_view(frame)
        elif not np.array_equal(anchors, self._kept_in_view):
            self._kept_in_view = anchors
            if not self.view.sees(frame.section.project(anchors)) or (frame.dataset and frame.fit.m < 3):
                self.frame_view(frame)
        self.fit_tool.setVisible(self.theme.interactive and self._lost(frame))

    def describe(self, frame: Frame) -> None:
        first, second = (spell(parameter(frame.document.problem, place)) for place in frame.display.axes)
        self.set_heading(
            tr("Contours of J({first}, {second})", first=first, second=second),
            self.how_to(tr("click to start")),
        )

    def show_frame(self, frame: Frame) -> None:
        super().show_frame(frame)
        self._choose_basin_map()

    def _choose_basin_map(self) -> None:
        frame, box = self.frame, self.view.box
        wanted = frame.display.basins and frame.shows_answers and not availability.no_basins(frame)
        task = (frame.section, frame.document.with_run(start=frame.section.held).run, box) if wanted else None
        # During a drag a new map would be out of date before it was drawn.
        if self._basin_changes.seen(task) or (task and not self._basins and not frame.dragging):
            self._basins = BasinMap(*task) if task and not frame.dragging else None
            self.session.fill(self._basins)

    def ground(self, frame: Frame) -> Ground:
        basins = self._basins
        return Ground(
            contours_of(frame.section, self.view.box),
            basins,
            int((basins.labels < NOWHERE).sum()) if basins else 0,
        )

    def draw_ground(self, canvas: Canvas, ground: Ground) -> None:
        theme, contours = self.theme, ground.contours
        levels = contours.levels.tolist()
        canvas.painter.fillRect(canvas.area, QBrush(colour(theme.edge), Qt.BrushStyle.BDiagPattern))  # holes
        fills = [theme.height_colour(place / max(len(levels), 1)) for place in range(len(levels) + 1)]
        for level, fill in reversed(list(zip([*levels, math.inf], fills, strict=True))):
            canvas.fill(contours.below(level), fill)
        if ground.basins:
            self._draw_basins(canvas, ground.basins)
        placed: list[Array] = []
        curves = [contours.curves(level) for level in levels]
        for curve in (curve for level in curves for curve in level):
            canvas.line("level", curve, theme.data, 1.05, 0.5)
        papers = [colour(theme.card, 0.3)] * len(levels) if ground.basins else fills
        labels = zip(levels, curves, papers, strict=False)
        canvas.shown["levels"] = [label[0] for label in labels if self._label_level(canvas, *label, placed)]

    def _label_level(
        self, canvas: Canvas, level: float, curves: list[Array], paper: QColor, placed: list[Array]
    ) -> bool:
        """As near the middle as there is room, where the curves are straightest."""
        if not curves:
            return False
        text, area, size = compact(level), canvas.area, self.theme.size
        pixels = [canvas.pixels(curve) for curve in curves]
        spots = np.concatenate([(curve[1:] + curve[:-1]) / 2 for curve in pixels])
        along = np.concatenate([np.diff(curve, axis=0) for curve in pixels])
        half = metrics_of(self.theme, 11).horizontalAdvance(text) / 2 + size(4)
        away = np.abs(spots - area.center().toTuple())
        free = (away < np.array(area.size().toTuple()) / 2 - half - (0, size(14))).all(axis=1) & (
            away.max(axis=1) > size(26)
        )
        free &= np.ptp(spots, axis=0).max() > 3 * half
        for other in placed:
            free &= np.hypot(*(spots - other).T) > 2 * half + size(6)
        if not free.any():
            return False
        best = np.flatnonzero(free)[np.hypot(*away[free].T).argmin()]
        placed.append(spots[best])
        canvas.taken.append(QRectF(spots[best, 0] - half, spots[best, 1] - half, 2 * half, 2 * half))
        degrees = (math.degrees(math.atan2(along[best, 1], along[best, 0])) + 90) % 180 - 90
        canvas.turned_text(spots[best, 0], spots[best, 1], degrees, text, self.theme.ink, paper)
        return True

    def _draw_basins(self, canvas: Canvas, basins: BasinMap) -> None:
        # Coloured by where each end lies, not by when it was found, so that a valley keeps its colour.
        ranks = np.argsort(np.argsort([end[0] + 0.01 * end[-1] for end in basins.ends]))
        strength = 0.8 if colour(self.theme.card).lightness() > 128 else 0.4
        table = [colour(_BASINS[rank % len(_BASINS)], strength).rgba() for rank in ranks]
        labels = basins.labels[::-1]
        pixels = np.array([*table, 0, colour(self.theme.muted, 0.7).rgba()], dtype=np.uint32)[labels]
        image = QImage(pixels.tobytes(), len(pixels), len(pixels), QImage.Format.Format_ARGB32).copy()
        corners = canvas.pixels(np.array(basins.box).T)
        canvas.painter.drawImage(QRectF(QPointF(*corners[0]), QPointF(*corners[1])).normalized(), image)
        canvas.shown["basins"] = basins.labels.copy()
        if not basins.section.ellipses:
            canvas.marks("basin ends", np.reshape(basins.ends, (-1, 2)), self.theme.ink, 3.5, Shape.RING)
        if pending := float((labels < NOWHERE).mean()):
            canvas.note("filling", tr("basin map: {percent}%", percent=int(100 - 100 * pending)), bottom=True)
        elif (labels == NOWHERE).any():
            canvas.note(
                "unsettled",
                tr("grey: not at rest in {steps} steps", steps=f"{HORIZON:,}"),
                bottom=True,
            )

    def draw_live(self, canvas: Canvas, frame: Frame) -> None:
        theme, section, now = self.theme, frame.section, frame.now
        ink, here = theme.runs[now.index], section.project(now.theta)
        if "slice" in frame.display.panels and section.is_whole:
            canvas.line("cut", [(here[0], edge) for edge in self.view.box[1]], theme.data, 1, 0.8)
        for curve in contours_of(section, self.view.box).curves(float(section.cost(here))):
            canvas.line("level now", curve, ink, 1.2, dash=DASHED)
        if not section.is_whole:
            canvas.note("held", held_note(frame), bottom=True)
        enlarged = self.draw_next_step(canvas, frame, here, section.project(now.move.change))
        super().draw_live(canvas, frame)
        if frame.hover is not None:
            point, cost = section.project(frame.hover), float(frame.objective.cost(frame.hover))
            canvas.marks("hover", point, theme.ink, 3.5, Shape.RING)
            canvas.label(
                "hover label",
                point,
                f"J = {short(cost, 5)}" if np.isfinite(cost) else tr("J is undefined"),
                theme.ink,
            )
        if enlarged:
            canvas.label("enlarged", *enlarged, theme.ink)

    def theta_at(self, pixel: Array) -> Array:
        return self.frame.section.lift(self.view.point_at(pixel))
