"""J from above: its heights as colours, the runs' paths, and the next step."""

from typing import NamedTuple

import numpy as np
from PySide6.QtWidgets import QMenu

from core.arrays import Array
from core.descent.runs import Run, Status
from core.document.frame import Frame
from core.explain import availability
from core.explain.labels import parameter
from core.surface.basins import NOWHERE, BasinMap
from core.surface.contours import Contours, contours_of
from core.surface.relief import Relief, relief_in_view
from core.text.messages import say
from core.text.number_format import short
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.drawing import labels
from gui.drawing.canvas import Canvas
from gui.drawing.plot import Plot
from gui.drawing.segments import clipped, segments_of
from gui.drawing.text import LABEL_SIZE
from gui.panels import by_hand, compass, height_map, yours
from gui.panels.landscape import LandscapePanel, parameter_axes, starts
from gui.panels.picker import ThetaPicker
from gui.panels.step_arrow import draw_step_arrow
from gui.state.changes import Changes
from gui.state.session import Session
from gui.widgets.commands import Commands


class Ground(NamedTuple):
    contours: Contours
    relief: Relief
    field: bool
    runs: list[tuple[Run, Status | None]]  # which the levels' labels keep off
    basins: BasinMap | None
    unlabelled: int  # starts that the basin map has yet to place


class ContourPanel(LandscapePanel[Plot], ThetaPicker):
    name, title = "contour", say("Contours")
    about = say(
        "This is J seen from above: each place is one θ, blue is low, and J is the same all along a line. "
        "Click a place to start descent there."
    )

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        self._basins: BasinMap | None = None
        self._basin_changes = Changes()
        self.view.rearranged.connect(self._choose_basin_map)
        self._kept_in_view = np.zeros(0)
        self._avoided: list[tuple[Run, Status | None]] = []
        self._stretched = False

    @classmethod
    def add_options(cls, commands: Commands, menu: QMenu) -> None:
        commands.switch(menu, tr("Equal axis scales"), "equal_axes", "E")
        commands.switch(menu, tr("Path to come"), "path_to_come")
        commands.switch(menu, tr("Split the step into its parts"), "step_parts", "A")
        commands.switch(menu, tr("Downhill arrows"), "gradient_field", "G")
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
            self.how_to(tr("click to start")) if frame.free is None else f"J = {short(frame.now.cost, 5)}",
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
        if not frame.dragging:
            self._avoided = [(now.run, now.run.ending.status) for now in frame.layered]
        return Ground(
            contours_of(frame.section, self.view.box),
            relief_in_view(frame.relief, frame.section, self.view.box),
            frame.display.gradient_field,
            self._avoided,
            basins,
            int((basins.labels < NOWHERE).sum()) if basins else 0,
        )

    def draw_ground(self, canvas: Canvas, ground: Ground) -> None:
        section, box = ground.contours.section, ground.contours.box
        if ground.basins:
            height_map.draw_basins(canvas, ground.basins)
        else:
            height_map.draw_colours(canvas, section, box, ground.relief, self.view.draft)
        for run, _ in ground.runs if not self.view.draft else ():
            thetas = run.track.thetas
            path = canvas.pixels(
                section.project(np.vstack([thetas[:40], thetas[40 :: len(thetas) // 20 + 1], thetas[-1:]]))
            )
            canvas.crowd.add(clipped(segments_of(path), canvas.bounds), (1, 1), labels.LINE)
            last_cut = canvas.pixels(self.cut(section.project(thetas[-1]), 1)).reshape(1, 4)
            canvas.crowd.add(clipped(last_cut, canvas.bounds), (1, 1), labels.LINE)
        if self.view.draft:  # labels would only jump about
            height_map.draw_bare_levels(canvas, ground.contours, ground.relief)
        else:
            height_map.draw_levels(canvas, ground.contours, ground.relief, on_colours=not ground.basins)
        if ground.field:
            height_map.draw_field(canvas, section, box, self.view.pixels_per_unit)

    def margins(self, frame: Frame) -> bool:
        return not self._basins

    def draw_margins(self, canvas: Canvas, margins: bool) -> None:
        if margins:
            title = canvas.size_of(self.view.axes[0].title, LABEL_SIZE)[0]
            height_map.draw_key(canvas, (canvas.area.width() - title) / 2)

    def ring(self, cost: float) -> Array:
        section = self.frame.section
        if section.closed_bowl and self.view.sees(ring := section.ring(cost)):
            return ring
        return contours_of(section, self.view.box).curves([cost])[0]

    def cut(self, here: Array, side: int) -> Array:
        ends = np.tile(here, (2, 1))
        ends[:, side] = self.view.box[side]
        return ends

    def draw_under_the_runs(self, canvas: Canvas, frame: Frame) -> None:
        by_hand.draw_moves(canvas, frame)
        if frame.display.look is not None:
            compass.draw_arrows(canvas, frame, self.view.box)
        elif frame.overlay.slopes:
            yours.draw_arrows(canvas, frame, self.view.pixels_per_unit)
        else:
            draw_step_arrow(canvas, frame, self.view.pixels_per_unit)
        invites = self.gives_advice and len(frame.layered) == 1 and not frame.document.step
        if invites and frame.free is None and not self.session.has_chosen_a_start:
            canvas.headline("invitation", tr("Click anywhere to start there"), self.theme.accent)

    def grabs(self, pixel: Array) -> bool:
        turns = self.frame.display.look is not None and self.frame.may_change("look")
        return super().grabs(pixel) or (turns and self.view.covers(pixel))

    def dragged(self, pixel: Array) -> None:
        if self.frame.display.look is None:
            super().dragged(pixel)
        else:
            look = compass.towards(self.frame, self.view.point_at(pixel))
            self.session.drag(lambda document: document.with_display(look=look))

    def theta_at(self, pixel: Array) -> Array:
        return self.frame.section.lift(self.view.point_at(pixel))
