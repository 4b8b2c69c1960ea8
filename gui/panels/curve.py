"""J by step: the plot that a learner makes to see whether descent is working."""

import math
from typing import NamedTuple

import numpy as np
from PySide6.QtWidgets import QMenu

from core.arrays import Array
from core.descent.runs import Status, Track
from core.document.document import Sight
from core.document.frame import Frame, Moment
from core.explain import availability
from core.text.messages import say
from core.text.number_format import round_up, short
from gui.appearance.language import tr
from gui.drawing.canvas import DASHED, Canvas
from gui.drawing.looks import Shape
from gui.drawing.plot import Plot
from gui.drawing.ticks import Axis, Marks, from_log_count, log_count
from gui.panels.drawn import DrawnPanel, pin_label, role, staircase
from gui.widgets.commands import Commands

_FIRST_STEPS = 30
_DECADES = 16  # the most that a logarithmic J shows


class Ground(NamedTuple):
    lowest: float | None
    pins: tuple[tuple[float, str], ...]


def _unit(frame: Frame, moment: Moment) -> float:
    return moment.rows_per_step if frame.display.by_rows else 1


class CurvePanel(DrawnPanel[Plot]):
    name, title, view_type = "curve", say("J by step"), Plot
    about = say(
        "This is the cost J after each step. "
        "In batch descent it falls at every step if α is small enough, so a rise means that α is too large."
    )
    quiet = True

    @classmethod
    def add_options(cls, commands: Commands, menu: QMenu) -> None:
        commands.switch(menu, tr("Logarithmic axes"), "log_axes", "L")
        commands.switch(menu, tr("Count rows read, not steps"), "by_rows", obstacle=availability.no_rows)

    def subject(self, frame: Frame) -> object:
        return frame.display.log_axes, frame.display.by_rows

    def _reach(self, frame: Frame) -> float:
        """How many steps the axis shows: it widens by threes as the run goes on."""
        step, end = frame.document.step + 1, max(frame.end, frame.document.step, 5)
        if frame.display.log_axes and frame.shows_answers:
            return 10 ** math.ceil(math.log10(end)) if frame.unfinished else end
        decade = 10 ** math.floor(math.log10(step))
        reach = max(3 * decade if step <= 3 * decade else 10 * decade, _FIRST_STEPS)
        return min(reach, end) if frame.shows_answers and not frame.unfinished else reach

    def _shown_steps(self, frame: Frame, moment: Moment, reach: float) -> int:
        """The samples that set the height: a diverging run's only as it gets to them."""
        if moment.run.ending.status is Status.DIVERGED or not frame.shows_answers:
            return moment.passed + 1
        pace = 1 if moment is frame.yours else frame.paces[moment.index]
        return int(moment.track.steps.searchsorted(reach * pace, side="right"))

    def follow(self, frame: Frame) -> None:
        here = self._place(frame, frame.now, np.array([frame.now.step], float), np.array([frame.now.cost]))
        if (not frame.dragging and self.changes.seen(self._needs(frame))) or not self.view.sees(here):
            self.frame_view(frame)

    def _needs(self, frame: Frame) -> object:
        reach = self._reach(frame)
        runs = [
            (
                now.run,
                self._shown_steps(frame, now, reach).bit_length()
                if now.run.has_work()
                else self._shown_steps(frame, now, reach),
            )
            for now in frame.layered
        ]
        return (
            reach,
            runs,
            self.view.area.height(),
            frame.document.pins,
            frame.document.active,
            frame.dragging,
        )

    def frame_view(self, frame: Frame) -> None:
        self.changes.seen(self._needs(frame))
        reach = self._reach(frame)
        wild = [now.run.ending.status is Status.DIVERGED for now in frame.layered]
        lowest = frame.objective.lowest_cost
        costs = [frame.pin_costs, np.array([] if lowest is None else [lowest])]
        for moment, diverges in zip(frame.layered, wild, strict=True):
            # Beside runs that arrive, a diverging one may leave the picture rather than flatten them.
            leaves = diverges and not all(wild) and moment is not frame.now and not frame.display.log_axes
            track, shown = moment.track, 1 if leaves else self._shown_steps(frame, moment, reach)
            costs += [
                track.low[:shown],
                track.high[:shown],
                2 * track.high[:1] if leaves else np.array([moment.cost]),
            ]
            if (tested := frame.objective.test_cost(track.thetas[:shown])) is not None:
                costs.append(tested)
        found = np.concatenate(costs)
        found = found[np.abs(found) < 1e290]
        low, high = (float(found.min()), float(found.max())) if found.size else (0.0, 1.0)
        if frame.dragging:  # or the axis would change with every move
            high += high - low

        across = Axis(tr("rows read") if frame.display.by_rows else tr("step"), Marks.WHOLE)
        right = reach * _unit(frame, frame.now)
        left = 0.0
        if frame.display.log_axes:
            across, (left, right) = Axis(across.title, Marks.LOG_COUNT), log_count(np.array([0, right]))
        upright = Axis(
            "J",
            Marks.LOG if frame.display.log_axes and low >= 0 and high > 0 else Marks.PLAIN,
            least=0 if frame.bowl else -math.inf,
        )
        below = self.theme.size(25) / max(self.view.area.height() - self.theme.size(25), 60)
        if upright.marks is Marks.LOG:
            high = math.ceil(4 * math.log10(high) + 0.1) / 4
            low = max(math.floor(4 * math.log10(found[found > 0].min()) - 0.1) / 4, high - _DECADES)
        else:
            unit = round_up((high - min(low, 0)) / 10 or 0.1)
            low = math.floor(min(low, 0) / unit) * unit
            high = math.ceil((high + 0.4 * below * (high - low)) / unit + 0.01) * unit  # room for the marker
        margins = (
            0.025 * (right - left),
            (0.04 if lowest is None else below) * (high - low),
        )  # the lowest J has its label below
        self.view.look_at(
            ((left - margins[0], right + margins[0]), (low - margins[1], high)), (across, upright)
        )

    def take_in(self, sight: Sight) -> None:
        if sight.moved:  # otherwise the room for its labels is worked out for the size that it has now
            super().take_in(sight)

    def describe(self, frame: Frame) -> None:
        tested = frame.objective.test_cost(frame.now.theta)
        hint = f"J = {short(frame.now.cost, 6)}"
        if tested is not None:
            hint = tr("J = {train}; test J = {test}", train=short(frame.now.cost), test=short(float(tested)))
        self.set_heading(tr("J by rows read") if frame.display.by_rows else tr("J by step"), hint)

    def _height(self, costs: Array) -> Array:
        return np.log10(np.maximum(costs, 1e-320)) if self.view.axes[1].marks is Marks.LOG else costs

    def _on_axes(self, points: Array) -> Array:
        """From (steps or rows, J)."""
        if self.frame.display.log_axes:
            return np.stack([log_count(points[..., 0]), self._height(points[..., 1])], axis=-1)
        return points

    def _place(self, frame: Frame, moment: Moment, steps: Array, costs: Array) -> Array:
        return self._on_axes(np.array([steps * _unit(frame, moment), costs]).T)

    def _trace(self, frame: Frame, moment: Moment, steps: Array, costs: Array) -> Array:
        """Counted by rows, J stays where it is until a step has read all of its rows."""
        points = self._place(frame, moment, steps, costs)
        return staircase(points, 0) if _unit(frame, moment) > 1 else points

    def ground(self, frame: Frame) -> Ground:
        lowest = frame.objective.lowest_cost if frame.shows_answers else None
        pins = tuple((cost, pin_label(frame, index)) for index, cost in enumerate(frame.pin_costs.tolist()))
        return Ground(lowest, pins)

    def draw_ground(self, canvas: Canvas, ground: Ground) -> None:
        (lowest, pins), (left, right) = ground, self.view.box[0]
        levels = [
            (f"pin {index}", cost, text, self.theme.pin(index)) for index, (cost, text) in enumerate(pins)
        ]
        if lowest is not None:
            levels.insert(
                0, ("lowest", lowest, self._lowest_label(canvas, short(lowest, 5)), self.theme.best)
            )
        for name, cost, text, ink in levels:
            height = float(self._height(np.array(cost)))
            canvas.line(name, [(left, height), (right, height)], ink, 1.2, dash=DASHED)
            canvas.label(
                f"{name} label",
                [(right - share * (right - left), height) for share in (0, 0.25, 0.5)],
                text,
                ink,
                [(-1, 1 if name == "lowest" else -1), (-1, 1), (-1, -1)],
            )

    def _lowest_label(self, canvas: Canvas, cost: str) -> str:
        words = tr("lowest possible: {cost}", cost=cost)
        return words if canvas.has_room_for(words) else tr("lowest: {cost}", cost=cost)

    def draw_route_to_come(self, canvas: Canvas, frame: Frame, moment: Moment) -> None:
        right = self.view.box[0][1]
        last = (from_log_count(right) if frame.display.log_axes else right) / _unit(frame, moment)
        steps = moment.track.steps.astype(float)
        seen = slice(steps.searchsorted(last) + 1)
        self.draw_dotted(canvas, moment, self._trace(frame, moment, steps[seen], moment.track.costs[seen]))

    def draw_route(self, canvas: Canvas, frame: Frame, moment: Moment, part: slice) -> None:
        steps, thetas, costs, low, high = Track._make(each[part] for each in moment.track)
        ink, counts = self.theme.runs[moment.index], steps.astype(float)
        if moment.track.low is not moment.track.high and (low < high).any():
            ends = [self._place(frame, moment, counts[1:], bound[1:]) for bound in (low, high)]
            canvas.lines("spread", np.stack(ends, axis=1), ink, 1, 0.45)
        if (tested := frame.objective.test_cost(thetas)) is not None:
            canvas.line(role("test path", frame, moment), self._place(frame, moment, counts, tested), ink, 1)
        points = self._trace(frame, moment, counts, costs)
        self.draw_steps(canvas, moment, points, points[::2] if len(points) > len(steps) else points, part)

    def draw_live(self, canvas: Canvas, frame: Frame) -> None:
        tails = []
        for moment in frame.layered:
            track, last, unit = moment.track, moment.passed - 1, _unit(frame, moment)
            tails.append(
                [
                    (track.steps[last] * unit, track.costs[last]),
                    ((moment.step + moment.glide) * unit, moment.cost),
                ]
            )
        placed = self._on_axes(np.array(tails))
        self.draw_runs(canvas, frame, frame.layered, placed)
        if (tested := frame.objective.test_cost(frame.now.theta)) is not None:
            point, ink = (placed[-1, -1, 0], self._height(tested)), self.theme.runs[frame.now.index]
            canvas.marks("test now", point, ink, 4.5, Shape.TRIANGLE)
            canvas.label("test label", point, tr("test"), ink)

    def clicked(self, pixel: Array) -> None:
        at = float(self.view.point_at(pixel)[0])
        count = from_log_count(at) if self.frame.display.log_axes else max(at, 0)
        self.session.go_to(round(count / _unit(self.frame, self.frame.now)))
