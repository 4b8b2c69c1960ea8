"""This step: the formulas as the course writes them, then the update with its numbers."""

import re
from typing import Any

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QWidget

from core.arrays import Array
from core.document.frame import Frame
from core.explain import availability, labels, worked_step
from core.model.least_squares import LeastSquares
from core.model.precision import digits_for
from core.text.messages import say
from core.text.number_format import count, first_few, listed, short
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme, colour
from gui.drawing.formulas import Formula
from gui.drawing.sheet import Heading, Row, Sheet
from gui.drawing.text import metrics_of, write
from gui.panels.base import Panel
from gui.state.session import Session
from gui.widgets.commands import Commands
from gui.widgets.parts import button, described

_LINE = 25  # pixels, where there is room


type Line = tuple[str, str, bool]  # role, text, and whether it is an aside


def _broken(lines: list[Line]) -> list[Line]:
    """With each result on a line of its own."""
    broken = []
    for role, text, aside in lines:
        before, equals, result = text.rpartition(" = ") if ":=" in text else (text, "", "")
        broken.append((role, before, aside))
        if equals:
            broken.append((role, f"      = {result}", aside))
    return broken


class Blackboard(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.theme = theme
        self.frame: Frame | None = None
        self.shown: dict[str, Any] = {}

    @np.errstate(all="ignore")
    def _lines(self, frame: Frame, room: int) -> list[Line]:
        """With many parameters, those on the contour come first."""
        now, problem, method = frame.now, frame.document.problem, frame.document.run.optimizer
        told = frame.shows_answers and not frame.is_direct
        closing = [
            ("cost", spell(worked_step.cost_change(now)) if told else f"J = {short(now.cost, 7)}", False)
        ]
        if (yours := frame.yours) and yours.step == now.step < yours.run.known(now.step + 1):
            theta = listed(yours.theta_at_step + yours.move.change, 5)
            closing.append(("yours", tr("Your loop: θ := {theta}", theta=theta), False))
        if problem.is_scaled:
            own = listed(
                frame.objective.in_data_units(now.theta_at_step), digits_for(frame.fit, now.theta_at_step, 5)
            )
            closing.append(("units", tr("Scaled above; in the data's units θ = {theta}", theta=own), True))
        size, fit = len(now.theta_at_step), max((room - len(closing)) // len(method.working), 1)
        places = sorted([*dict.fromkeys([*frame.display.axes, *range(size)] if size > 1 else [0])][:fit])
        lines = [
            (f"update {place}.{part}", spell(line), False)
            for place in places
            for part, line in enumerate(worked_step.update_lines(frame, place))
        ]
        if len(places) < size:
            others = labels.parameters(problem, np.setdiff1d(range(size), places))
            lines.append(("more", tr("and likewise for {names}", names=others), True))
        elif len(lines) + len(closing) < room and (size > 1 or method.needs_data or method.is_accelerated):
            lines.append(("remark", spell(method.remark), True))
        if problem.expression:
            lines.insert(0, ("function", f"J = {problem.expression}", True))
        return lines + closing

    def paintEvent(self, event: QPaintEvent) -> None:
        frame, theme = self.frame, self.theme
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour(theme.card))
            if frame is None:
                return
            zoom = min(max(min(self.width() / theme.size(400), self.height() / theme.size(230)), 1), 2.2)
            top = self._draw_formulas(painter, frame, zoom) if self.height() > theme.size(90) else 0
            room = int((self.height() - top) / theme.size(17))
            lines = self._lines(frame, room)
            self.shown = {role: text for role, text, _ in lines}
            if self._fitting_size(lines) < 12 and len(broken := _broken(lines)) <= room:
                lines = broken
            # The remark gives way before any numbers are cut short.
            choices = map(self._wrapped, (lines, [line for line in lines if line[0] != "remark"]))
            lines = next((wrapped for wrapped in choices if len(wrapped) <= room), lines)
            height = min((self.height() - top) / len(lines), theme.size(_LINE) * zoom * 1.15)
            size = max(min(int(14 * zoom), int(height / theme.scale * 0.76), self._fitting_size(lines)), 9)
            for place, (role, text, aside) in enumerate(lines):
                box = QRectF(2, top + place * height, self.width() - 4, height)
                write(
                    painter,
                    theme,
                    box,
                    text,
                    theme.runs[len(frame.runs)] if role == "yours" else theme.muted if aside else theme.ink,
                    min(int(12 * zoom), size) if aside else size,
                )

    def _wrapped(self, lines: list[Line]) -> list[Line]:
        """With each aside that is too wide broken near its middle."""
        wrapped = []
        for role, text, aside in lines:
            gaps = [gap.end() for gap in re.finditer("[ ，；]", text)] if aside and role != "function" else []
            if gaps and metrics_of(self.theme, 11).horizontalAdvance(text) > self.width() - 4:
                middle = min(gaps, key=lambda gap: abs(2 * gap - len(text)))
                wrapped += [(role, text[:middle], aside), (role, text[middle:], aside)]
            else:
                wrapped.append((role, text, aside))
        return wrapped

    def _fitting_size(self, lines: list[Line]) -> int:
        widest = max(
            metrics_of(self.theme, 15).horizontalAdvance(text) for _, text, aside in lines if not aside
        )
        return int(15 * (self.width() - 4) / widest)

    def _draw_formulas(self, painter: QPainter, frame: Frame, zoom: float) -> float:
        """One under the other. Where there is little room, J's gives way to the update."""
        theme, sources = self.theme, [frame.document.run.optimizer.formula]
        if frame.dataset and self.height() > theme.size(170):
            sources.insert(0, frame.fit.problem.convention.formula)
        formulas = [Formula(latex, theme) for latex in sources]
        widest = max(formula.extent(1).width() for formula in formulas)
        size = int(min(theme.size(15) * zoom, (self.width() - 4) / widest, self.height() / 7 / len(formulas)))
        for place, formula in enumerate(formulas):
            formula.draw(painter, 0, 2.9 * size * (place + 0.5), size)
        return 2.9 * size * len(formulas) + theme.size(2)


class StepPanel(Panel):
    name, title = "step", say("This step")
    about = say(
        "These are the formulas, and then the next update with its numbers filled in. "
        "Work one out by hand, and press Step to check it."
    )
    quiet = True

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        self.board = Blackboard(theme)
        self.fold = button(
            "", tr("Show how each row adds to J and to its slopes"), self._toggle, "fold", "row_by_row"
        )
        self.fold.setAccessibleName(tr("Row by row"))
        self.sheet = described(
            Sheet(theme), tr("Row by row"), tr("J and its slopes at this step, row by row")
        )
        self.sheet.pointed.connect(self._point)
        self.body.addWidget(self.board, 2)
        self.body.addWidget(self.fold)
        self.body.addWidget(self.sheet, 3)

    @classmethod
    def add_options(cls, commands: Commands, menu: QMenu) -> None:
        commands.switch(menu, tr("Row by row"), "row_by_row", obstacle=availability.no_rows)

    @property
    def shown(self) -> dict[str, Any]:
        return self.board.shown | {"rows": self.sheet.shown}

    def _toggle(self) -> None:
        self.session.edit(lambda document: document.with_display(row_by_row=not document.display.row_by_row))

    def _point(self, line: int, _: int) -> None:
        frame = self.session.frame
        self.session.point_at(row=line if frame.dataset and 0 <= line < frame.fit.m else None)

    def show_frame(self, frame: Frame) -> None:
        now, last = frame.now, self.board.frame
        rows = now.run.stepper.rows(now.step)
        steps = "" if frame.is_direct else f"{count(now.step)} → {count(now.step + 1)}"
        if rows is not None:
            which = first_few([str(frame.fit.rows.place(row) + 1) for row in rows[:4]], 3)
            steps = tr("{steps}, reading row {rows}", steps=steps, rows=which)
        self.set_heading(tr("This step"), steps)
        self.board.frame = frame
        if last is None or (last.document, last.now.step, last.overlay) != (
            frame.document,
            now.step,
            frame.overlay,
        ):
            self.board.update()
        unfolded = frame.display.row_by_row and frame.dataset is not None
        self.fold.setVisible(
            frame.dataset is not None and self.theme.interactive and not self.theme.presenting
        )
        self.fold.setText(("▾  " if unfolded else "▸  ") + tr("Row by row"))
        self.sheet.setVisible(unfolded)
        if unfolded:
            self._fill_sheet(frame)

    def _fill_sheet(self, frame: Frame) -> None:
        bowl, theta = frame.fit, frame.now.theta_at_step
        problem, used = bowl.problem, frame.now.run.stepper.rows(frame.now.step)
        inputs = [
            labels.term(problem, place) for place in range(problem.intercept, len(theta), problem.degree)
        ]
        headings = [Heading("i", 22 + 7 * len(str(bowl.m))), *(Heading(name, 52) for name in (*inputs, "y"))]
        headings += [Heading(tr("h(x)"), 56), Heading(tr("error"), 56), Heading(tr("square"), 62)]
        sloped = [place for place in sorted(frame.display.axes) if problem.intercept <= place < len(theta)]
        for term in (labels.term(problem, place) for place in sloped):
            words = tr("error × scaled {x}", x=term) if problem.is_scaled else tr("error × {x}", x=term)
            headings.append(Heading(words, 112 if problem.is_scaled else 68))

        def rows(lines: range) -> list[Row]:
            part = slice(lines.start, lines.stop)
            found = worked_step.row_by_row(bowl, theta, part)
            products = found.error[:, None] * bowl.design(part)[:, sloped]
            made = [
                Row(
                    [str(bowl.rows.place(line) + 1), *(short(value, 5) for value in (*x, *rest, *its))],
                    lit=line == frame.lit_row or (used is not None and line in used),
                )
                for line, its, x, *rest in zip(lines, products, *found, strict=False)
            ]
            totals = [Row([""] * (len(inputs) + 2) + cells) for cells in _totals(bowl, theta, sloped)]
            return made + totals[max(lines.start - bowl.m, 0) : max(lines.stop - bowl.m, 0)]

        self.sheet.fill(headings, bowl.m + 3, rows)


def _totals(bowl: LeastSquares, theta: Array, sloped: list[int]) -> list[list[str]]:
    """Under the errors, their squares and their products: the sums, then J, then J's slopes."""

    def under_the_columns(values: Array, square: str) -> list[str]:
        first = short(values[0], 6) if bowl.problem.intercept else ""
        return [first, square, *(short(values[place], 6) for place in sloped)]

    squares = short(worked_step.sum_of_squares(bowl, theta), 6)
    return [
        ["Σ", *under_the_columns(worked_step.sums_of_products(bowl, theta), squares)],
        [f"× {bowl.problem.convention.fraction}", "", short(float(bowl.cost(theta)), 6), *[""] * len(sloped)],
        [tr("J's slope"), *under_the_columns(bowl.gradient(theta), "")],
    ]
