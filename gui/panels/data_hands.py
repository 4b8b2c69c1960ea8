"""What the pointer does on the data: drags the line by its handles, and adds, moves and deletes points."""

import numpy as np

from core.arrays import Array
from core.document import edits, table_edits
from core.document.document import Document
from core.document.frame import Frame
from gui.drawing.canvas import Canvas
from gui.drawing.plot import Plot
from gui.panels.drawn import REACH, DrawnPanel


def is_editing(frame: Frame) -> bool:
    one_x = frame.dataset is not None and len(frame.dataset.x) == 1
    return one_x and "table" in frame.display.panels and frame.may_change("table")


class DataHands:
    def __init__(self, panel: DrawnPanel[Plot]) -> None:
        self._panel = panel
        self._handles = np.zeros((0, 2))
        panel.view.handle_dragged.connect(self._drag_handle)
        panel.view.handle_released.connect(panel.released)

    def show_handles(self, canvas: Canvas, line: Array, ink: str) -> None:
        """Two points on the visible part of a straight line; one, if it must pass through the origin."""
        frame, view = self._panel.frame, self._panel.view
        problem = frame.fit.problem
        if not view.holds_a_handle:
            straight = problem.parameters[-1] == 1 and len(line) > 3
            places = [len(line) // 10, -1 - len(line) // 10][not problem.intercept :]
            movable = canvas.theme.interactive and frame.may_change("start") and not is_editing(frame)
            self._handles = line[places if straight and movable else []]
        view.show_handles(self._handles, ink)
        if len(self._handles):
            canvas.shown["handles"] = self._handles
            canvas.crowd.add_points(canvas.pixels(self._handles), canvas.theme.size(6))

    def _drag_handle(self, held: int, pixel: Array) -> None:
        if held < len(self._handles):
            self._handles[held] = self._panel.view.point_at(pixel)
            points = self._handles.copy()
            self._panel.session.drag(lambda document: self._through(document, points))

    def grabs(self, pixel: Array) -> bool:
        if not (is_editing(self._panel.frame) and self._panel.view.covers(pixel)):
            return False
        found = self._row_at(pixel)
        self._row = self._panel.frame.fit.problem.dataset.table.rows if found is None else found
        self._offset = np.zeros(2) if found is None else self._pixel_of(found) - pixel
        self._pressed = None if found is None else pixel
        return True

    def dragged(self, pixel: Array) -> None:
        if pixel is not self._pressed:  # taking hold of a point does not move it yet
            point, row = self._panel.view.point_at(pixel + self._offset), self._row
            self._panel.session.drag(lambda document: table_edits.with_point(document, row, *point))

    def delete(self, pixel: Array) -> None:
        if is_editing(self._panel.frame) and (row := self._row_at(pixel)) is not None:
            self._panel.session.edit(lambda document: table_edits.without_rows(document, [row]))

    def _through(self, document: Document, points: Array) -> Document:
        bowl = self._panel.frame.fit
        (x0, y0), (x1, y1) = points if bowl.problem.intercept else ((0.0, 0.0), points[0])
        slope = (y1 - y0) / (x1 - x0) if x1 != x0 else 0.0
        return edits.with_start(
            document, bowl.from_data_units(np.array([y0 - slope * x0, slope][not bowl.problem.intercept :]))
        )

    def _columns(self) -> list[Array]:
        dataset = self._panel.frame.fit.problem.dataset
        return [dataset.table.columns[index].values for index in (dataset.x[0], dataset.y)]

    def _row_at(self, pixel: Array) -> int | None:
        view, (x, y) = self._panel.view, self._columns()
        middle = view.point_at(pixel)[0]
        reach = 2 * view.theme.size(REACH) / view.pixels_per_unit[0]
        rows = np.flatnonzero((middle - reach <= x) & (x <= middle + reach))
        found = self._panel.nearest(np.array([x[rows], y[rows]]).T, pixel)
        return None if found is None else int(rows[found])

    def _pixel_of(self, row: int) -> Array:
        return self._panel.view.project(np.array([column[row] for column in self._columns()]))
