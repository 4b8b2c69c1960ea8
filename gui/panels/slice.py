"""J along one parameter, with the tangent at the current θ."""

from dataclasses import replace
from itertools import compress

import numpy as np
from PySide6.QtWidgets import QMenu

from core.arrays import Array, Mask
from core.descent.runs import Status
from core.document.frame import Frame, Moment
from core.explain import availability
from core.explain.labels import assignment, axis_title, parameter
from core.surface.cross_section import Box
from core.surface.poles import without_poles
from core.text.messages import say
from core.text.number_format import round_up, short
from gui.appearance.language import spell, tr
from gui.drawing.canvas import Canvas
from gui.drawing.looks import Shape
from gui.drawing.segments import below
from gui.drawing.ticks import Axis
from gui.panels import yours
from gui.panels.picker import ThetaPicker
from gui.widgets.commands import Commands

_TANGENT = 42  # pixels to each side, at least
_SAMPLES = np.linspace(0, 1, 97)


def _is_whole(frame: Frame) -> bool:
    return len(frame.document.run.start) == 1


def _along(frame: Frame, theta: Array, values: Array) -> Array:
    """This θ, with each of the values in the slice's place."""
    thetas = np.tile(theta, (len(values), 1))
    thetas[:, frame.slice_axis] = values
    return thetas


def _place(frame: Frame, thetas: Array) -> Array:
    return np.stack([thetas[..., frame.slice_axis], frame.objective.cost(thetas)], axis=-1)


def _lies_on(frame: Frame, thetas: Array) -> Mask:
    same = np.abs(thetas - frame.now.theta) <= 1e-12 * np.abs(thetas)
    same[..., frame.slice_axis] = True
    return np.asarray(same.all(axis=-1))


class SlicePanel(ThetaPicker):
    name, title = "slice", say("J along one parameter")
    about = say(
        "This is J as one parameter changes and any others stay where they are. "
        "The tangent's slope is the derivative, and a plain step moves against it by α times as much."
    )

    @classmethod
    def add_options(cls, commands: Commands, menu: QMenu) -> None:
        commands.switch(
            menu, tr("Cut along the other parameter"), "cut_across", "X", obstacle=availability.no_plane
        )
        commands.switch(menu, tr("Hide the curve with the answers"), "hide_curve_too")

    def subject(self, frame: Frame) -> object:
        return frame.slice_axis

    def frame_view(self, frame: Frame) -> None:
        self.changes.seen(self._needs(frame))
        thetas = [frame.pins[_lies_on(frame, frame.pins)]]
        for moment in frame.layered if _is_whole(frame) else [frame.now]:
            wild = moment.run.ending.status is Status.DIVERGED  # then the view widens as the run does
            thetas += [moment.track.thetas[: moment.passed + 1 if wild else None], moment.theta[None]]
        axes = (
            Axis(spell(axis_title(frame.document.problem, frame.slice_axis))),
            Axis("J", least=0 if frame.bowl else -np.inf),
        )
        self.view.look_at(self._box(frame, np.concatenate(thetas)), axes)

    def _needs(self, frame: Frame) -> object:
        return [(run, run.ending.status) for run in frame.runs], frame.document.active, frame.document.pins

    def follow(self, frame: Frame) -> None:
        changed = not frame.dragging and self.changes.seen(self._needs(frame))
        if changed or not self.view.sees(_place(frame, frame.now.theta)):
            self.frame_view(frame)

    def _box(self, frame: Frame, thetas: Array) -> Box:
        axis, terrain = frame.slice_axis, frame.objective.terrain
        if terrain:
            points = _place(frame, np.vstack([thetas, terrain.survey, terrain.spans.T]))
            costs = points[np.isfinite(points[:, 1]), 1]
            low, high = (costs.min(), costs.max()) if costs.size else (0.0, 1.0)
            left, right, depth = points[:, 0].min(), points[:, 0].max(), high - low
            margin = 0.03 * (right - left)
            return (left - margin, right + margin), (low - 0.12 * depth, high + 0.2 * depth)
        bowl, points = frame.fit, _place(frame, thetas)
        if _is_whole(frame):
            points = np.vstack([points, _place(frame, np.zeros(1))])
        top = round_up(min(1.5 * max(points[:, 1].max(initial=0), 1.5 * bowl.lowest_cost), 1e290) or 1.0)
        bend = bowl.hessian[axis, axis] or 1.0
        bottoms = thetas[:, axis] - bowl.gradient(thetas)[:, axis] / bend
        half = 1.1 * np.sqrt(2 * (top - bowl.lowest_cost)) / np.sqrt(bend)
        unit = round_up(half / 8)
        left, right = (
            np.floor((np.nanmin(bottoms) - half) / unit),
            np.ceil((np.nanmax(bottoms) + half) / unit),
        )
        return (left * unit, right * unit), (-0.07 * top, 1.1 * top)

    def describe(self, frame: Frame) -> None:
        problem, theta = frame.document.problem, frame.now.theta
        if _is_whole(frame):
            hint = tr("the whole cost function")
        elif len(theta) == 2:
            other = 1 - frame.slice_axis
            held = spell(assignment(problem, other, theta[other]))
            hint = (
                tr("a cut through the bowl at {held}", held=held)
                if frame.bowl
                else tr("a cut at {held}", held=held)
            )
        else:
            hint = tr("a cut at the current θ")
        self.set_heading(f"J({spell(parameter(problem, frame.slice_axis))})", hint)

    def draw_route_to_come(self, canvas: Canvas, frame: Frame, moment: Moment) -> None:
        if _is_whole(frame):
            self.draw_dotted(canvas, moment, _place(frame, self.thetas_to_come(moment)))

    def draw_route(self, canvas: Canvas, frame: Frame, moment: Moment, part: slice) -> None:
        if _is_whole(frame):
            points = _place(frame, moment.track.thetas[part])
            self.draw_steps(canvas, moment, points, points, part)

    def ground(self, frame: Frame) -> object:
        """With one parameter the curve stands still, and belongs under the hops."""
        return (frame.objective, self.view.box) if _is_whole(frame) and self._shows_curve(frame) else None

    def _shows_curve(self, frame: Frame) -> bool:
        return frame.shows_answers or not frame.display.hide_curve_too

    def _curve(self, frame: Frame, theta: Array) -> Array:
        """The cut through θ. It stops short of the top, where the words are."""
        (left, right), (_, top) = self.view.box
        values = left + (right - left) * (_SAMPLES if frame.bowl else np.linspace(0, 1, 301))
        curve = _place(frame, _along(frame, theta, values))
        if not frame.bowl:
            curve[:, 1] = without_poles(curve[:, 1])
        return below(curve, top + self.theme.size(24) / self.view.pixels_per_unit[1])

    def draw_ground(self, canvas: Canvas, ground: object) -> None:
        if ground:
            self._draw_curve(canvas, self.frame)

    def _draw_curve(self, canvas: Canvas, frame: Frame) -> None:
        canvas.line("curve", self._curve(frame, frame.now.theta), self.theme.cut, 2)

    def draw_live(self, canvas: Canvas, frame: Frame) -> None:
        theme, now = self.theme, frame.now
        if not _is_whole(frame) and self._shows_curve(frame):
            self._draw_curve(canvas, frame)
        if frame.shown_optimum is not None and _lies_on(frame, frame.shown_optimum):
            canvas.marks("optimum", _place(frame, frame.shown_optimum), theme.best, 7, Shape.STAR)
        here = np.array([now.theta[frame.slice_axis], now.cost])
        if _is_whole(frame):
            self.draw_traces(canvas, frame)
            yours.draw_tangent(canvas, frame, self.view.pixels_per_unit)
        if frame.overlay.costs and not _lies_on(frame, now.run.start):
            canvas.line("first cut", self._curve(frame, now.run.start), theme.cut, 1.25, 0.45)
        yours.draw_costs(canvas, frame)
        words = "" if "tangent" in frame.display.unshown else self._draw_tangent(canvas, frame, here)
        if _is_whole(frame):
            self.draw_runs(
                canvas, frame, frame.layered, _place(frame, np.array([each.tail for each in frame.layered]))
            )
        else:
            thetas = np.array([each.theta for each in frame.layered])
            on_cut = _lies_on(frame, thetas)
            self.draw_runs(
                canvas, frame, list(compress(frame.layered, on_cut)), _place(frame, thetas[on_cut, None])
            )
        if words:
            canvas.headline("slope", words, theme.ink)
        pins = {index: _place(frame, pin) for index, pin in enumerate(frame.pins) if _lies_on(frame, pin)}
        self.draw_pins(canvas, frame, pins)
        if frame.hover is not None and self._shows_curve(frame):
            if not _lies_on(frame, frame.hover):
                canvas.line("ghost", self._curve(frame, frame.hover), theme.ink, 1.25, 0.35)
            point = _place(frame, frame.hover)
            self.draw_hover(canvas, point, point[1])

    def _draw_tangent(self, canvas: Canvas, frame: Frame, here: Array) -> str:
        """And the move that comes next. Gives the words for both."""
        now, axis = frame.now, frame.slice_axis
        slope = float(now.gradient[axis])
        if not np.isfinite([slope, now.cost]).all():
            return ""
        along = np.array([1.0, slope]) / max(abs(slope), 1.0)
        along *= max(self.theme.size(_TANGENT), canvas.area.height() / 6) / np.hypot(
            *(along * self.view.pixels_per_unit)
        )
        canvas.line("tangent", [here - along, here + along], self.theme.ink, 1.4)
        values = {"slope": short(slope), "name": spell(parameter(frame.document.problem, axis))}
        if now.following is None or now.glide or not frame.shows_answers:
            return tr("slope {slope}", **values)
        change = float(now.move.change[axis])
        ends = canvas.pixels([here, here + np.array([change, 0.0])])
        if self.theme.size(9) < abs(ends[1, 0] - ends[0, 0]) < np.inf and not now.status.arrived:
            canvas.shown["arrow"] = change
            side = (
                frame.display.axes.index(axis) if frame.display.step_parts and not _is_whole(frame) else None
            )
            canvas.arrows(
                ends[:1], ends[1:], self.theme.ink if side is None else self.theme.pin(2 * side), 1.8
            )
        if change > 0:
            return (
                tr("slope {slope}, yet {name} moves right", **values)
                if slope > 0
                else tr("slope {slope}: {name} moves right", **values)
            )
        if change < 0:
            return (
                tr("slope {slope}, yet {name} moves left", **values)
                if slope < 0
                else tr("slope {slope}: {name} moves left", **values)
            )
        return tr("slope {slope}: {name} stays", **values)

    def place_thetas(self, thetas: Array) -> Array:
        return _place(self.frame, thetas)

    def theta_at(self, pixel: Array) -> Array:
        theta: Array = _along(self.frame, self.frame.now.theta, self.view.point_at(pixel)[:1])[0]
        return theta


class CrossPanel(SlicePanel):
    name, title = "cross", say("J along the other parameter")
    about = say(
        "This is the second cut through θ, across the first. The slopes of the two together are the gradient."
    )
    obstacle = staticmethod(availability.no_plane)

    def show_frame(self, frame: Frame) -> None:
        across = frame.document.with_display(cut_across=not frame.display.cut_across)
        super().show_frame(replace(frame, document=across))
