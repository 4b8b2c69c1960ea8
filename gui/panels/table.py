"""The data as a table to type in. While it is open, points can be edited on the plot too."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHeaderView, QInputDialog, QTableView

from core.data.dataset import Dataset
from core.document import edits, table_edits
from core.document.frame import Frame
from core.document.table_edits import cell_text, parse_cell
from core.explain import availability
from core.text.messages import say
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.panels.base import Panel
from gui.state.session import Session
from gui.widgets.parts import described

type Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class Cells(QAbstractTableModel):
    """The columns in use, and one empty row at the end to type a new point in."""

    def __init__(self, session: Session, dataset: Dataset) -> None:
        super().__init__()
        self.session, self.dataset = session, dataset
        self.editable = True

    @property
    def used(self) -> tuple[int, ...]:
        return (*self.dataset.x, self.dataset.y)

    def follow(self, dataset: Dataset, editable: bool) -> None:
        old, new = self.dataset.table.rows, dataset.table.rows
        moved = dataset.table.moved is self.dataset.table.moved and dataset.table.moved
        if (
            (dataset.x, dataset.y) != (self.dataset.x, self.dataset.y)
            or new < old
            or editable != self.editable
        ):
            self.beginResetModel()
            self.dataset, self.editable = dataset, editable
            self.endResetModel()
        elif new > old:
            self.beginInsertRows(QModelIndex(), old + editable, new + editable - 1)
            self.dataset = dataset
            self.endInsertRows()
        elif moved:
            self.dataset = dataset
            self.dataChanged.emit(self.index(moved.row, 0), self.index(moved.row, len(self.used) - 1))
            return
        self.dataset = dataset
        self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, len(self.used) - 1))
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(self.used) - 1)

    def rowCount(self, parent: Index | None = None) -> int:
        return self.dataset.table.rows + self.editable

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.used)

    def flags(self, index: Index) -> Qt.ItemFlag:
        shown = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return shown | Qt.ItemFlag.ItemIsEditable if self.editable else shown

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role != Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return spell(self.dataset.label(self.used[section]))
        return str(section + 1) if section < self.dataset.table.rows else "+"

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        # The roles are display and edit; enums are slow here.
        if role not in (0, 2) or index.row() >= self.dataset.table.rows:
            return None
        column = self.dataset.table.columns[self.used[index.column()]]
        return cell_text(column, float(column.values[index.row()]))

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if value == (self.data(index) or ""):
            return False
        place = self.used[index.column()]
        cell, column = (index.row(), place), self.dataset.table.columns[place]
        self.session.slow_edits.ask(
            lambda document: table_edits.with_cells(document, {cell: parse_cell(column, value)})
        )
        return True


class TablePanel(Panel):
    name, title = "table", say("Table")
    about = say("These are the data's rows. Change a number, and every picture follows.")
    obstacle = staticmethod(availability.no_table)

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        self.cells = Cells(session, edits.regression(session.document).dataset)
        self.table = described(
            QTableView(), tr("Table"), tr("Type in a cell; double-click a heading to rename it"), "table_view"
        )
        self.table.setModel(self.cells)
        names, numbers = self.table.horizontalHeader(), self.table.verticalHeader()
        numbers.setDefaultSectionSize(theme.size(22))
        numbers.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        names.setMinimumSectionSize(theme.size(80))
        names.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        names.setDefaultAlignment(numbers.defaultAlignment())
        names.sectionDoubleClicked.connect(self._rename)
        for header in (names, numbers):
            header.setTextElideMode(Qt.TextElideMode.ElideRight)
            header.setHighlightSections(False)  # to know whether a column is selected, Qt asks every row
            header.setSectionsClickable(header is numbers)
        self.body.addWidget(self.table, 1)
        self._delete = self.add_tool(tr("Delete rows"), tr("Delete the selected rows"), self._delete_rows)
        delete = QAction(self.table, shortcutContext=Qt.ShortcutContext.WidgetShortcut)
        delete.setShortcuts([QKeySequence(key) for key in ("Del", "Backspace")])  # a Mac's key is the second
        delete.triggered.connect(self._delete_rows)
        self.table.addAction(delete)

    @classmethod
    def lines_in(cls, frame: Frame) -> int:
        return edits.regression(frame.document).dataset.table.rows + 2

    def show_frame(self, frame: Frame) -> None:
        dataset = edits.regression(frame.document).dataset
        editable = frame.may_change("table")
        if dataset is not self.cells.dataset or editable != self.cells.editable:
            self.cells.follow(dataset, editable)
            self._delete.setVisible(editable)
            self.table.setTabKeyNavigation(editable)

    def _delete_rows(self) -> None:
        selection = self.table.selectionModel().selection()
        chosen = np.zeros(self.cells.rowCount(), dtype=bool)
        for span in map(selection.at, range(selection.count())):
            chosen[span.top() : span.bottom() + 1] = True
        if (rows := np.flatnonzero(chosen[: self.cells.dataset.table.rows])).size:
            self.session.slow_edits.ask(lambda document: table_edits.without_rows(document, rows))

    def _rename(self, section: int) -> None:
        if not self.cells.editable:
            return
        column = self.cells.used[section]
        name, accepted = QInputDialog.getText(
            self, tr("Rename the column"), tr("Name and unit:"), text=spell(self.cells.dataset.label(column))
        )
        if accepted:
            self.session.edit(lambda document: table_edits.with_column_name(document, column, name))
