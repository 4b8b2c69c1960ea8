"""During a drag pictures are rough and views hold still. After it, they are as if made afresh."""

import numpy as np
import pytest
from PySide6.QtCore import QEvent

from core.data.dataset import Dataset
from core.data.table import Column, Table
from core.document import edits, storage
from gui.drawing.view import View
from tests.gui.driver import LEFT, NONE
from tests.gui.pixels import Picture


def move(app, panel, *points):
    view = app.widget(f"{panel}_panel").view
    for place, pixel in enumerate(view.project(np.array(points, dtype=float))):
        kind = QEvent.Type.MouseMove if place else QEvent.Type.MouseButtonPress
        app.mouse(view.viewport(), kind, pixel, NONE if place else LEFT, LEFT)
        app.settle()
    return lambda: (app.mouse(view.viewport(), QEvent.Type.MouseButtonRelease, pixel, LEFT), app.settle())


@pytest.mark.parametrize("m", [30, 20_000])
def test_a_dragged_point_leaves_the_picture_that_its_table_gives(app, tmp_path, m):
    x, y = np.random.default_rng(m).uniform(size=(2, m))
    x[0], y[0], y[1] = 0.5, 2, 3
    table = Table("t", (Column("x", x), Column("y", y)))
    app.session.attempt(lambda _: edits.with_panels(edits.opened(Dataset(table, (0,), 1)), "table"))
    app.settle()
    let_go = move(app, "data", (0.5, 2), (0.6, 2.2), (0.3, 1.6), (0.8, 2.5))
    assert "levels" not in app.shown("contour")
    let_go()
    assert app.frame.fit.rows.y[0] == pytest.approx(2.5, abs=0.05) and app.shown("contour")["levels"]
    dragged = Picture(app.widget("data_panel")).image
    storage.save(app.session.document, tmp_path / "same.descent")
    app.session.attempt(lambda _: storage.load(tmp_path / "same.descent"))
    app.settle()
    assert np.abs(Picture(app.widget("data_panel")).image - dragged).max() < 9


def test_no_axis_changes_while_the_start_is_dragged_downhill(app):
    def aims():
        return [view.aim for view in app.window.findChildren(View)]

    let_go, before = move(app, "contour", (300, -150), (300, -140)), aims()
    app.session.drag(lambda document: edits.with_start(document, np.array([200.0, 50.0])))
    app.settle()
    assert aims() == before
    let_go()
    assert aims() != before


def test_opening_the_table_moves_no_other_panel(app):
    names = [f"{name}_panel" for name in ("data", "contour", "curve", "slice", "bowl")]
    before = [app.widget(name).geometry() for name in names]
    app.session.edit(lambda document: edits.with_panels(document, "table"))
    app.settle()
    assert [app.widget(name).geometry() for name in names] == before and app.showing("table_panel")
