"""The window as a whole: reach by keyboard, layout, and keeping still."""

import itertools

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QSlider,
    QTabBar,
    QWidget,
)

from gui.panels import PANELS


def test_every_control_has_a_name_a_tooltip_and_a_place_in_the_tab_order(start_app):
    app = start_app(size=(2600, 1400))
    app.choose("example_choice", "portland-bedrooms")
    for fold in ("method", "features", "compare"):
        app.press(f"{fold}_fold")
    app.trigger("homework_action")
    app.session.edit(lambda document: document.with_display(panels=tuple(PANELS)))
    app.settle()
    kinds = (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QSlider, QTabBar)
    controls = [
        each
        for each in app.window.workspace.findChildren(QWidget)
        if isinstance(each, kinds)
        and each.isVisible()
        and not isinstance(each.parent(), QAbstractItemView)
        and not isinstance(each, QHeaderView)
    ]
    assert len(controls) > 60
    for control in controls:
        assert control.accessibleName() and control.toolTip(), control
        assert control.focusPolicy().value & Qt.FocusPolicy.TabFocus.value, control


def test_space_presses_a_button_that_was_reached_with_tab(app):
    app.widget("zero_button").setFocus(Qt.FocusReason.TabFocusReason)
    app.key(Qt.Key.Key_Space)
    assert app.frame.document.run.start == (0, 0) and app.frame.now.step == 0


@pytest.mark.parametrize("size", [(900, 560), (1280, 720), (1920, 1080)])
def test_panels_never_overlap_and_the_first_three_keep_their_places(start_app, size):
    app = start_app(size=size)
    board = app.window.workspace.board
    assert app.window.size().toTuple() == size
    assert {"data", "contour", "slice"} <= {panel.name for panel in board.visible}
    assert all(board.rect().contains(panel.geometry()) for panel in board.visible)
    assert not any(a.geometry().intersects(b.geometry()) for a, b in itertools.combinations(board.visible, 2))


def test_a_panel_fills_the_window_and_comes_back(app):
    app.key(Qt.Key.Key_3)
    assert app.widget("bowl_panel").size() == app.window.workspace.board.size()
    app.key(Qt.Key.Key_3)
    assert len(app.window.workspace.board.visible) == 6


def test_a_new_theme_or_notation_keeps_the_work(app):
    app.type("step_field", "7")
    app.trigger("theme_dark_action")
    app.trigger("notation_weights_action")
    assert app.widget("contour_panel").heading.text() == "Contours of J(b, w)"
    assert app.widget("data_panel").grab().toImage().pixelColor(200, 3).lightness() < 60
    app.key(Qt.Key.Key_Right)
    assert app.frame.now.step == 8


def test_an_idle_window_runs_no_timer(app):
    app.choose("example_choice", "hills")
    app.press("step_button")
    assert not [
        timer for timer in app.window.findChildren(QTimer) if timer.isActive() and not timer.isSingleShot()
    ]


def test_the_first_screen_is_ready_and_not_yet_descending(app):
    assert app.status.startswith("Ready")
    app.trigger("step_action")
    assert app.status.startswith("Descending")


def test_an_alpha_that_crawls_is_not_called_steady(app):
    section = app.widget("alpha_section")
    assert section.zone.text == "steady"
    app.choose("example_choice", "portland-ft2")
    (green, _, _), (amber, _, _), _ = section.slider.bands
    assert (section.zone.text, green) == ("crawling", pytest.approx(amber))


def test_with_no_points_there_is_no_step_to_take_or_count(app):
    app.trigger("new_action")
    assert not app.widget("alpha_section").steps.text
    assert not app.widget("step_button").isEnabled() and not app.widget("pin_button").isEnabled()
    app.click("data", (2, 3))
    app.click("data", (6, 5))
    assert app.widget("step_button").isEnabled() and app.widget("pin_button").isEnabled()


def test_the_guide_begins_with_the_panels_of_the_first_screen(app):
    app.trigger("guide_action")
    first = min(app.widget("look_up").findChildren(QLabel), key=lambda each: each.mapToGlobal(each.pos()).y())
    assert first.text() == "Data and hypothesis"
