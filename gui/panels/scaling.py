"""The raw and the scaled contour side by side, with equal axis scales so that their true shapes show."""

import contextlib
from dataclasses import replace
from functools import lru_cache
from typing import ClassVar

from PySide6.QtWidgets import QMenu

from core.arrays import Array
from core.document.comparisons import at_its_best
from core.document.document import Document
from core.document.frame import Frame
from core.explain import availability
from core.explain.status import steps_needed
from core.text.messages import Refusal, say
from core.text.number_format import short
from gui.appearance.language import spell, tr
from gui.drawing.canvas import Canvas
from gui.panels.contour import ContourPanel
from gui.widgets.commands import Commands


@lru_cache(maxsize=2)
def _side(document: Document, scaled: bool) -> Document:
    side = replace(document, runs=(document.run,), active=0)
    if document.problem.is_scaled != scaled:
        with contextlib.suppress(Refusal):  # the raw powers overflow; only one side exists
            side = at_its_best(document, scaled)
    return side.with_display(equal_axes=True, basins=False, panels=(), by_rows=False)


class RawPanel(ContourPanel):
    name, title = "raw", say("Not scaled")
    about = say(
        "These are J's contours for the features as they are, with both axes to one scale. "
        "The longer and thinner they are, the more steps descent needs."
    )
    obstacle = staticmethod(availability.no_scaling_contest)
    scaled: ClassVar[bool] = False

    @classmethod
    def add_options(cls, commands: Commands, menu: QMenu) -> None:
        pass

    def show_frame(self, frame: Frame) -> None:
        """The side with the document's scaling shows its own run, which the timeline and status follow."""
        self._own = frame.document.problem.is_scaled == self.scaled
        side = _side(replace(frame.document, step=0), self.scaled)
        super().show_frame(
            Frame(replace(side, step=frame.now.step), frame.glide, dragging=frame.dragging, free=frame.free)
        )

    def describe(self, frame: Frame) -> None:
        title = spell(frame.fit.problem.scale.title)
        self.set_heading(
            title[:1].upper() + title[1:],
            tr("condition number {number}", number=short(frame.fit.condition, 3)),
        )

    def draw_live(self, canvas: Canvas, frame: Frame) -> None:
        alpha = short(frame.document.run.alpha)
        chosen = tr("α = {alpha}, near the largest that never overshoots", alpha=alpha)
        canvas.note("alpha", f"α = {alpha}" if self._own else chosen, self.theme.ink)
        if frame.shows_answers:
            canvas.note("steps", spell(steps_needed(frame)), self.theme.ink)
        super().draw_live(canvas, frame)

    def theta_at(self, pixel: Array) -> Array:
        """In the document's own scaling, which need not be this panel's."""
        in_data_units = self.frame.objective.in_data_units(super().theta_at(pixel))
        return self.session.frame.objective.from_data_units(in_data_units)

    def hovered(self, pixel: Array | None) -> None:
        pass


class ScaledPanel(RawPanel):
    name, title = "scaled", say("Scaled")
    about = say(
        "These are J's contours after scaling the features, with both axes to one scale. "
        "The rounder they are, the straighter descent heads for the minimum."
    )
    scaled = True
