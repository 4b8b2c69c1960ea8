"""The data, the hypothesis and its residuals, always in the data's own units."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtWidgets import QMenu

from core.arrays import Array, Indices
from core.data.split import Rows
from core.document.comparisons import RUN_LETTERS
from core.document.document import Residuals
from core.document.frame import Frame
from core.explain import availability, labels
from core.model.least_squares import LeastSquares
from core.text.messages import say
from core.text.number_format import count, short
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme, colour
from gui.drawing.canvas import DASHED, DOTTED, Canvas
from gui.drawing.looks import Shape
from gui.drawing.plot import Plot
from gui.drawing.ticks import Axis
from gui.panels import by_hand
from gui.panels.data_hands import DataHands, is_editing
from gui.panels.drawn import DrawnPanel, pin_label, role
from gui.panels.scatter import MOST_DOTS, draw_points, draw_test_points, sample, span_of
from gui.state.session import Session
from gui.widgets.commands import Commands

_MOST_RESIDUALS, _SAMPLED_RESIDUALS = 200, 50
_MOST_MOVING_DOTS = 400
_EARLIER_LINES = 5


class Ground(NamedTuple):
    train: Rows
    test: Rows | None
    feature: int | None


def _feature(frame: Frame) -> int | None:
    """The feature along the horizontal axis; None when that is the actual y."""
    return 0 if frame.dataset and len(frame.dataset.x) == 1 else frame.display.feature


@lru_cache(maxsize=1)
def _sampled_columns(bowl: LeastSquares) -> Array:
    return bowl.basis.columns(bowl.rows.inputs(sample(bowl.m, _MOST_MOVING_DOTS)))


class DataPanel(DrawnPanel[Plot]):
    name, title, view_type = "data", say("Data and hypothesis"), Plot
    about = say(
        "Each point is one row of the data, and the line is the hypothesis h for the current θ. "
        "The thin strokes are its errors, which J squares and adds up."
    )
    obstacle = staticmethod(availability.no_table)

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        self._hands = DataHands(self)

    @classmethod
    def add_options(cls, commands: Commands, menu: QMenu) -> None:
        commands.switch(menu, tr("Best fit"), "best_fit", "B")
        commands.switch(menu, tr("Earlier lines"), "earlier_lines")
        menu.addSeparator()
        commands.switch(menu, tr("Errors as lines"), "residuals", value=Residuals.LINES)
        commands.switch(menu, tr("Errors as squares"), "residuals", value=Residuals.SQUARES)
        commands.switch(menu, tr("No errors"), "residuals", value=Residuals.HIDDEN)

    def subject(self, frame: Frame) -> object:
        return _feature(frame)

    def _extent(self, frame: Frame) -> Array:
        """The corners of all that must be in view."""
        split, feature = self.frame.fit.split, _feature(frame)
        columns = [-1 if feature is None else feature, -1]
        corners = np.array([split.low[columns], split.high[columns]])
        if feature is not None and frame.display.predict:
            inputs = np.array([frame.display.predict])
            corners = np.vstack(
                [corners, (inputs[0, feature], self.frame.fit.hypothesis(self.frame.fit.optimum, inputs)[0])]
            )
        return np.asarray(corners[np.isfinite(corners).all(axis=1)])  # a far-off power can overflow

    def frame_view(self, frame: Frame) -> None:
        dataset, feature, corners = self.frame.fit.problem.dataset, _feature(frame), self._extent(frame)
        self._kept_in_view = corners
        if test := self.frame.fit.split.test:
            tested = np.array([test.y if feature is None else test.x[feature], test.y])
            corners = np.vstack([corners, tested.min(axis=1), tested.max(axis=1)])
        if not self.frame.fit.m:
            corners = np.array([[0.0, 0.0], [10.0, 10.0]])
        through_zero = feature is None or not self.frame.fit.problem.intercept  # predictions start at 0
        across, upright = (
            span_of(low, high, through_zero)
            for low, high in zip(corners.min(axis=0), corners.max(axis=0), strict=True)
        )

        def axis(column: int) -> Axis:
            return Axis(spell(dataset.label(column)), first_date=dataset.table.columns[column].first_date)

        if feature is None:
            name = dataset.label(dataset.y)
            axes = Axis(tr("{name}, actual", name=name)), Axis(tr("{name}, predicted", name=name))
        else:
            axes = axis(dataset.x[feature]), axis(dataset.y)
        self.view.look_at((across, upright), axes)

    def follow(self, frame: Frame) -> None:
        corners = self._extent(frame)
        if not np.array_equal(corners, self._kept_in_view):
            self._kept_in_view = corners
            if self.frame.fit.m and not self.view.sees(corners[:2] if is_editing(frame) else corners):
                self.frame_view(frame)

    def describe(self, frame: Frame) -> None:
        has_a_line = self.frame.fit.m and "hypothesis" not in frame.display.unshown
        self.set_heading(
            spell(self.title) if has_a_line and self.width() > self.theme.size(400) else tr("Data"),
            spell(labels.hypothesis(self.frame.fit, frame.now.theta)) if has_a_line else "",
        )

    def ground(self, frame: Frame) -> Ground:
        return Ground(self.frame.fit.rows, self.frame.fit.split.test, _feature(frame))

    def draw_ground(self, canvas: Canvas, ground: Ground) -> None:
        if ground.feature is None:
            canvas.line(
                "perfect", [(edge, edge) for edge in self.view.box[0]], self.theme.muted, 1, dash=DASHED
            )
            return
        draw_points(canvas, ground.train, ground.feature, self.view.box)
        if ground.test:
            draw_test_points(canvas, ground.test.x[ground.feature], ground.test.y)

    def curves(self, thetas: Array, feature: int) -> Array:
        """h across the view for each θ, with any other features at their means."""
        bowl = self.frame.fit
        xs = np.linspace(*self.view.box[0], 2 if bowl.problem.degree == 1 else 140)
        inputs = np.tile(bowl.means if len(bowl.rows.x) > 1 else 0.0, (len(xs), 1))
        inputs[:, feature] = xs
        heights = bowl.hypothesis(thetas, inputs)
        return np.stack([np.broadcast_to(xs, heights.shape), heights], axis=-1)

    def draw_live(self, canvas: Canvas, frame: Frame) -> None:
        feature = _feature(frame)
        has_a_line = frame.fit.m and "hypothesis" not in frame.display.unshown
        if feature is None or not has_a_line:
            self._hands.show_handles(canvas, np.zeros((0, 2)), self.theme.accent)
        if is_editing(frame) and self.gives_advice:
            canvas.note("editing", tr("click to add, drag to move"))
            canvas.note("deleting", tr("right-click to delete"))
        if not has_a_line:
            return
        if feature is None:
            self._draw_against_actual(canvas, frame)
        else:
            self._draw_hypotheses(canvas, frame, feature)
            by_hand.draw_rows(canvas, frame)
        if self.frame.fit.split.test:
            canvas.note("test", tr("△ test rows"), self.theme.ink)
        lit = (
            frame.now.run.stepper.rows(frame.now.step) if frame.lit_row is None else np.array([frame.lit_row])
        )
        if lit is not None:
            points = self._points(self.frame.fit.rows, lit[:_MOST_RESIDUALS], frame.now.theta)
            canvas.marks("lit", points, self.theme.runs[frame.now.index], 6, Shape.RING)
            canvas.stamp(canvas.pixels(points), self.theme.data, 3.5)

    def _points(self, rows: Rows, chosen: Indices, theta: Array) -> Array:
        feature = _feature(self.frame)
        if feature is None:
            return np.column_stack([rows.y[chosen], self.frame.fit.hypothesis(theta, rows.inputs(chosen))])
        return np.column_stack([rows.x[feature][chosen], rows.y[chosen]])

    def _draw_against_actual(self, canvas: Canvas, frame: Frame) -> None:
        bowl, theme = self.frame.fit, self.theme
        chosen = sample(bowl.m, _MOST_MOVING_DOTS)
        others = {f"pin {index}": (pin, theme.pin(index)) for index, pin in enumerate(frame.pins)}
        if frame.display.best_fit and frame.shows_answers:
            others["best fit"] = (bowl.optimum, theme.best)
        if frame.hover is not None:
            others["ghost"] = (frame.hover, theme.muted)
        others |= {
            role("hypothesis", frame, now): (now.theta, theme.runs[now.index]) for now in frame.layered
        }
        heights = np.array([bowl.weights(theta) for theta, _ in others.values()]) @ _sampled_columns(bowl).T
        for (name, (_, ink)), predicted in zip(others.items(), heights, strict=True):
            points = np.column_stack([bowl.rows.y[chosen], predicted])
            if name == "hypothesis":
                some = points[sample(len(points), _SAMPLED_RESIDUALS if bowl.m > _MOST_RESIDUALS else bowl.m)]
                self._draw_residuals(canvas, frame, some, some[:, 0])
            canvas.marks(name, points, ink, 3.5 if name == "hypothesis" and bowl.m < 200 else 2.5)
        if test := bowl.split.test:
            actual, predicted = self._points(test, sample(test.m, _MOST_MOVING_DOTS), frame.now.theta).T
            draw_test_points(canvas, actual, predicted)
        canvas.note("perfect note", tr("on the dashed line, h = y"))
        if bowl.m > len(chosen):
            canvas.note("sample", tr("{shown} of {m} rows shown", shown=len(chosen), m=count(bowl.m)))
        for index in range(len(frame.pins)):
            canvas.note(f"pin {index} label", pin_label(frame, index), theme.pin(index))

    def _draw_hypotheses(self, canvas: Canvas, frame: Frame, feature: int) -> None:
        bowl, theme, now = self.frame.fit, self.theme, frame.now
        ink, alone = theme.runs[now.index], len(bowl.rows.x) == 1
        if frame.display.earlier_lines and len(frame.layered) == 1:
            behind = now.passed - (not now.glide and now.track.steps[now.passed - 1] == now.step)
            earlier = self.curves(now.track.thetas[max(behind - _EARLIER_LINES, 0) : behind], feature)
            for age, curve in enumerate(earlier[::-1]):
                canvas.line(f"earlier {age}", curve, ink, 1, 0.4 - 0.07 * age)
        if alone:
            chosen = sample(bowl.m, _SAMPLED_RESIDUALS if bowl.m > _MOST_RESIDUALS else bowl.m)
            points = self._points(bowl.rows, chosen, now.theta)
            self._draw_residuals(canvas, frame, points, bowl.hypothesis(now.theta, points[:, :1]))
        else:
            canvas.note("means", tr("other features at their means"))
        if bowl.m > MOST_DOTS:
            canvas.note("density note", tr("{m} rows, drawn as a density", m=count(bowl.m)), theme.data)
        if frame.display.best_fit and frame.shows_answers:
            canvas.line("best fit", self.curves(bowl.optimum, feature), theme.best, 1.6, dash=DASHED)
            canvas.note("best fit note", tr("- - best fit"), theme.best)
        if frame.hover is not None:
            canvas.line("ghost", self.curves(frame.hover, feature), theme.ink, 2, 0.35)
        named = []
        for index, curve in enumerate(self.curves(frame.pins, feature) if len(frame.pins) else ()):
            canvas.line(f"pin {index}", curve, theme.pin(index), 1.6)
            named.append((f"pin {index} label", curve, pin_label(frame, index), theme.pin(index)))
        for moment, curve in zip(
            frame.layered, self.curves(np.array([now.theta for now in frame.layered]), feature), strict=True
        ):
            canvas.line(
                role("hypothesis", frame, moment),
                curve,
                theme.runs[moment.index],
                2.6 if moment is now else 1.6 * self.boldness(moment) ** 1.5,
            )
            if len(frame.runs) > 1:
                self._draw_letter(canvas, moment.index, curve)
            if moment is frame.yours:
                named.append(("yours", curve, tr("yours"), theme.runs[moment.index]))
        if not len(seen := self.part_in_view(curve)):
            canvas.note("lost", tr("h is out of view"), ink)
        self._hands.show_handles(canvas, seen, ink)
        if frame.prediction is not None and np.isfinite(frame.prediction) and alone:
            self._draw_prediction(canvas, frame.display.predict[0], frame.prediction)
        for name, curve, text, its_ink in named:
            if len(seen := self.part_in_view(curve)):
                canvas.label(name, seen[:: -max(len(seen) // 8, 1)], text, its_ink)

    def _draw_letter(self, canvas: Canvas, index: int, curve: Array) -> None:
        """Each run's at its own distance along, so that lines which coincide still show all their letters."""
        place = (0.2 + 0.08 * index) * (len(curve) - 1)
        before, after = canvas.pixels(curve[int(place) : int(place) + 2])
        spot = before + place % 1 * (after - before)
        canvas.stamp(spot[None], self.theme.runs[index], 7.5, letter=RUN_LETTERS[index])

    def part_in_view(self, curve: Array) -> Array:
        low, high = self.view.box[1]
        if len(curve) == 2:
            rise = curve[1, 1] - curve[0, 1]
            first, last = (
                np.sort(np.clip((np.array([low, high]) - curve[0, 1]) / rise, 0, 1)) if rise else (0, 1)
            )
            curve = curve[0] + np.linspace(first, last, 60)[:, None] * (curve[1] - curve[0])
        return curve[(low < curve[:, 1]) & (curve[:, 1] < high)]

    def _draw_residuals(self, canvas: Canvas, frame: Frame, points: Array, others: Array) -> None:
        style, ink = frame.display.residuals, self.theme.runs[frame.now.index]
        if style is Residuals.HIDDEN:
            return
        pairs = np.stack([points, np.column_stack([points[:, 0], others])], axis=1)
        canvas.shown["residuals"], ends = pairs, np.nan_to_num(canvas.pixels(pairs)).clip(-5e3, 5e3)
        (x, y), end = ends[:, 0].T, ends[:, 1, 1]
        off_the_dot = y + np.clip(end - y, -self.theme.size(4), self.theme.size(4))
        canvas.strokes(np.column_stack([x, off_the_dot, x, end]), ink, 1, 0.45)
        if style is Residuals.SQUARES:
            canvas.shown["squares"] = pairs
            far = x + np.abs(end - y) * np.where(x < canvas.area.center().x(), 1, -1)
            squares = np.array([(x, y), (far, y), (far, end), (x, end)]).transpose(2, 0, 1)
            canvas.fill(squares, colour(ink, min(0.16, 2.5 / len(pairs))), colour(ink, 0.35))
        if len(points) < self.frame.fit.m:
            canvas.note("residual sample", tr("errors of {shown} rows", shown=len(points)), ink)

    def _draw_prediction(self, canvas: Canvas, x: float, y: float) -> None:
        (left, _), (bottom, _) = self.view.box
        canvas.line("prediction guide", [(x, bottom), (x, y), (left, y)], self.theme.ink, 1.2, 0.8, DOTTED)
        canvas.marks("prediction", np.array([x, y]), self.theme.ink, 4, Shape.DIAMOND)
        canvas.label(
            "prediction label", (left, y), short(y), self.theme.ink, [(1, 1), (1, -1), (1, 3), (1, -3)]
        )

    def grabs(self, pixel: Array) -> bool:
        return self._hands.grabs(pixel)

    def dragged(self, pixel: Array) -> None:
        self._hands.dragged(pixel)

    def right_clicked(self, pixel: Array) -> None:
        self._hands.delete(pixel)
