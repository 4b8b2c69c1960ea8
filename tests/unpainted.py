"""Shows that the picture tests can fail: `pytest tests/gui/panels --unpainted lines` paints no lines.

Every panel that draws lines must then fail a test, and with `--unpainted text` every panel must.
"""

import pytest
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QTableView

CALLS = {
    "lines": ("drawLine", "drawLines", "drawPolyline", "drawPath", "strokePath"),
    "text": ("drawText",),
}


class BlankCells(QStyledItemDelegate):
    def displayText(self, value, locale):
        return ""


def pytest_addoption(parser):
    parser.addoption("--unpainted", choices=list(CALLS), help="turn these QPainter calls into no-ops")


def pytest_configure(config):
    kind, patch = config.getoption("unpainted"), pytest.MonkeyPatch()
    config.add_cleanup(patch.undo)
    for call in CALLS.get(kind, ()):
        patch.setattr(QPainter, call, lambda *_: None)
    # Qt writes a table's cells from C++, which never sees the patched call.
    if kind == "text":
        set_model = QTableView.setModel

        def set_model_without_text(table, model):
            set_model(table, model)
            table.setItemDelegate(BlankCells(table))

        patch.setattr(QTableView, "setModel", set_model_without_text)
