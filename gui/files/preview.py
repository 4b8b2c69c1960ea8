"""How a file was read, and the means to read it another way."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QTableWidget, QTableWidgetItem, QWidget

from core.data.dataset import Dataset
from core.data.reading import Columns, numeric_columns
from core.data.reading.encodings import ENCODINGS
from core.data.source import Result, Source, doubt_about, with_x, with_y
from core.text.messages import Refusal, joined, say
from core.text.number_format import count
from gui.appearance.language import spell, tr
from gui.state.worker import Worker
from gui.widgets.form import Form
from gui.widgets.parts import Choice, check_box, column, described, label, row


class Preview(Form):
    def __init__(
        self,
        window: QWidget,
        source: Source,
        columns: Columns | None,
        use: Callable[[Source, Columns | None], object],
    ) -> None:
        super().__init__(
            window,
            tr("How {file} is read", file=source.name),
            tr("Use this"),
            lambda: use(self._source, self._columns),
        )
        self.setObjectName("preview")
        self._source = source
        self._worker = Worker(self)
        self.finished.connect(self._worker.cancel)
        self._result: Result | None = None
        self._columns = columns

        self._x = self.add(
            Choice(
                "x",
                tr("The feature; tick more under Features and scaling"),
                lambda x: self._choose(with_x(self._dataset, x)),
                "x_choice",
            )
        )
        self._y = self.add(
            Choice(
                "y", tr("The column to predict"), lambda y: self._choose(with_y(self._dataset, y)), "y_choice"
            )
        )
        names = {
            "sheet": tr("Sheet"),
            "header_row": tr("Header row"),
            "separator": tr("Separator"),
            "decimal": tr("Decimal mark"),
            "day_first": tr("Dates"),
            "encoding": tr("Encoding"),
        }
        tip = tr("Worked out from the file, unless you choose")
        self._options = {
            key: self.add(Choice(name, tip, partial(self._set, key), f"{key}_choice"))
            for key, name in names.items()
        }
        self._transpose = check_box(
            tr("Transpose: rows become columns"),
            tr("For a table whose values run along its rows"),
            partial(self._set, "transpose"),
            "transpose_box",
        )
        self._skip = check_box(
            tr("Leave out rows in another unit"),
            tr("Such as 500 g in a column of kg. Leaving them out can bias the fit"),
            partial(self._set, "skip_unusable"),
            "skip_unusable_box",
        )
        self.form.addRow(self._transpose)
        self.form.addRow(self._skip)
        for choice in (self._x, *self._options.values()):
            choice.setMinimumWidth(190)
        self.cells = described(
            QTableWidget(), tr("The file's first lines"), tr("The header is bold; grey cells are not used")
        )
        self.cells.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.cells.verticalHeader().setDefaultSectionSize(22)
        self.summary = label(wrap=True)
        self.body.removeItem(self.form)
        self.body.insertLayout(0, row(self.form, column(self.cells, self.summary), spacing=14), 1)
        self.resize(860, 460)
        self._read()

    def _set(self, key: str, value: Any) -> None:
        self._source = replace(self._source, options=replace(self._source.options, **{key: value}))
        if key in ("sheet", "separator", "transpose", "encoding"):
            self._columns = None
        self._read()

    @property
    def _dataset(self) -> Dataset:
        assert self._result and self._columns
        return Dataset(self._result.table, *self._columns)

    def _choose(self, columns: Columns) -> None:
        self._columns = columns
        self._show_columns()

    def _allow(self, allowed: bool) -> None:
        for control in (self._x, self._y, self.go):
            control.setEnabled(allowed)

    def _read(self) -> None:
        self._allow(False)
        self._offer_options()
        self._worker.start(
            self._source.read, self._show, self._refused, lambda share: self.summary.setText(f"{share:.0%}")
        )

    def _refused(self, refusal: Refusal) -> None:
        self.summary.clear()
        self.cells.setRowCount(0)
        self.complain(refusal.message)

    def _offer_options(self) -> None:
        reading = self._result.first if self._result else None
        lines = range(1, (reading.first_data_line if reading else 0) + 21)
        values: dict[str, dict[Any, str]] = {
            "sheet": {name: name for name in (reading.sheets if reading else ())},
            "header_row": {0: tr("none")} | {line: tr("line {number}", number=line) for line in lines},
            "separator": {
                ",": tr("comma"),
                ";": tr("semicolon"),
                "\t": tr("tab"),
                " ": tr("spaces"),
                "|": "|",
            },
            "decimal": {".": tr("point: 1.5"), ",": tr("comma: 1,5")},
            "day_first": {True: tr("day first"), False: tr("month first")},
            "encoding": {name: spell(title) for name, title in ENCODINGS.items()},
        }
        for key, choice in self._options.items():
            chosen = getattr(self._source.options, key)
            found = getattr(reading.options, key) if reading else None
            known = chosen is None and found is not None
            automatic = (
                tr("found: {value}", value=values[key].get(found, found)) if known else tr("automatic")
            )
            choice.offer([(automatic, None), *((text, value) for value, text in values[key].items())], chosen)
        self.form.setRowVisible(self._options["sheet"], bool(values["sheet"]))
        asked = self._source.options
        turned = reading.options.transpose if reading and asked.transpose is None else asked.transpose
        self._transpose.setChecked(bool(turned))
        self._skip.setChecked(asked.skip_unusable)

    def _show(self, result: Result) -> None:
        self._result = result
        self._offer_options()
        head = result.first.head
        self.cells.clear()
        self.cells.setRowCount(len(head))
        self.cells.setColumnCount(min(max(map(len, head), default=0), 250))
        for line, cells in enumerate(head):
            for place, text in enumerate(cells[: self.cells.columnCount()]):
                self.cells.setItem(line, place, QTableWidgetItem(text))
        notes = [say("Rows of data: {rows}.", rows=count(result.table.rows)), *result.notes]
        self.summary.setText(spell(joined(notes, " ")))
        try:
            if self._columns is None or not {*self._columns[0], self._columns[1]} <= {
                *numeric_columns(result.table)
            }:
                self._columns = result.columns()
        except Refusal as refusal:
            self.complain(refusal.message)
            return
        self._show_columns()

    def _show_columns(self) -> None:
        assert self._result
        dataset, reading = self._dataset, self._result.first
        entries = [(spell(dataset.label(place)), place) for place in numeric_columns(dataset.table)]
        self._x.offer(entries, dataset.x[0])
        self._y.offer(entries, dataset.y)
        roles = dict.fromkeys(dataset.x, "x") | {dataset.y: "y"}
        self.cells.setHorizontalHeaderLabels(
            [f"{place + 1}  {roles.get(place, '')}" for place in range(self.cells.columnCount())]
        )
        data = range(reading.first_data_line - 1, len(reading.head))
        for line in range(self.cells.rowCount()):
            for place in range(self.cells.columnCount()):
                if item := self.cells.item(line, place):
                    font, header = item.font(), line + 1 == reading.header_line
                    font.setBold(header)
                    item.setFont(font)
                    used = place in roles and (header or line in data)
                    item.setForeground(self.palette().text() if used else self.palette().placeholderText())
        doubt = doubt_about(dataset)
        self.complain(doubt.message if doubt else None)
        self._allow(True)
        self.go.setEnabled(doubt is None)
