"""What the pointer does on the data: drags the line by its handles, and adds, moves and deletes points."""

from collections.abc import Callable

import numpy as np

from core.arrays import Array
from core.document import edits, table_edits
from core.document.document import Document
from core.document.frame import Frame
from gui.drawing.plot import Plot
from gui.panels.drawn import DrawnPanel


def is_editing(frame: Frame) -> bool:
    return "table" in frame.display.panels and frame.dataset is not None and len(frame.dataset.x) == 1


class DataHands:
    def __init__(self, panel: DrawnPanel[Plot]) -> None:
        self._panel = panel
        self._handles = np.zeros((0, 2))
        self._edit: Callable[[Document, Array], Document] = lambda document, _: document
        self._holds_handle = False

    def handles(self, line: Array) -> Array | None:
        """Two points on the visible part of a straight line; one, if it must pass through the origin."""
        problem = self._panel.frame.fit.problem
        if not (self._holds_handle and self._panel.view.pointer.grabbed):
            straight = problem.parameters[-1] == 1 and len(line) > 3 and not is_editing(self._panel.frame)
            self._handles = (
                line[[len(line) // 10, -1 - len(line) // 10][not problem.intercept :]]
                if straight
                else line[:0]
            )
        return self._handles if len(self._handles) else None

    def grabs(self, pixel: Array) -> bool:
        panel = self._panel
        self._holds_handle = False
        if is_editing(panel.frame) and panel.view.covers(pixel):
            found = self._row_at(pixel)
            row = panel.frame.fit.problem.dataset.table.rows if found is None else found
            self._edit = lambda document, point: table_edits.with_point(document, row, *point)
            self._offset = np.zeros(2) if found is None else self._pixel_of(row) - pixel
            self._pressed = None if found is None else pixel
            return True
        held = panel.nearest(self._handles, pixel)
        if held is not None:
            self._holds_handle, self._handles = True, self._handles.copy()
            self._edit = lambda document, point: self._through(document, held, point[1])
            self._offset, self._pressed = panel.view.project(self._handles[held]) - pixel, pixel
        return self._holds_handle

    def dragged(self, pixel: Array) -> None:
        if pixel is not self._pressed:  # taking hold of something does not move it yet
            point, edit = self._panel.view.point_at(pixel + self._offset), self._edit
            self._panel.session.drag(lambda document: edit(document, point))

    def delete(self, pixel: Array) -> None:
        if is_editing(self._panel.frame) and (row := self._row_at(pixel)) is not None:
            self._panel.session.edit(lambda document: table_edits.without_rows(document, [row]))

    def _through(self, document: Document, held: int, y: float) -> Document:
        bowl, self._handles[held, 1] = self._panel.frame.fit, y
        (x0, y0), (x1, y1) = self._handles if bowl.problem.intercept else ((0.0, 0.0), self._handles[0])
        slope = (y1 - y0) / (x1 - x0) if x1 != x0 else 0.0
        return edits.with_start(
            document, bowl.from_data_units(np.array([y0 - slope * x0, slope][not bowl.problem.intercept :]))
        )

    def _table_points(self) -> Array:
        dataset = self._panel.frame.fit.problem.dataset
        return np.column_stack([dataset.table.columns[index].values for index in (dataset.x[0], dataset.y)])

    def _row_at(self, pixel: Array) -> int | None:
        return self._panel.nearest(self._table_points(), pixel)

    def _pixel_of(self, row: int) -> Array:
        return self._panel.view.project(self._table_points()[row])
