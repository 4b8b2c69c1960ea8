from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtWidgets import QApplication, QPushButton

from core.document import comparisons
from core.document.document import Scene
from core.document.examples import example
from gui.drawing.camera import OVERHEAD

Key = Qt.Key


def present(app, size=(1280, 720)):
    app.key(Key.Key_F5)
    app.window.resize(*size)  # the tests' screen has a size of its own
    app.settle()


def point(app, x, y):
    app.mouse(app.window.windowHandle(), QEvent.Type.MouseMove, (x, y))
    app.settle()


def with_scenes(app, *captions):
    scenes = tuple(map(Scene, captions, (example("portland"), example("three-points")), strict=False))
    app.session.edit(lambda document: replace(document, scenes=scenes))


@pytest.mark.parametrize("key", [Key.Key_Escape, Key.Key_F5])
def test_presenting_fills_the_screen_and_leaving_puts_everything_back(app, key):
    app.trigger("scenes_action")
    app.key(Key.Key_F5)
    assert app.window.isFullScreen()
    assert not (app.window.menus.isVisible() or app.showing("alpha_field") or app.showing("scene_list"))
    point(app, 300, 200)
    assert "Esc" in app.widget("presentation_keys").text()
    app.key(key)
    assert not app.window.isFullScreen() and app.window.theme.scale == 1
    assert app.window.menus.isVisible() and app.showing("alpha_field") and app.showing("scene_list")
    assert not app.showing("presentation_keys")


def test_the_keyboard_alone_gives_a_talk(app):
    with_scenes(app, "Houses", "Points")
    present(app)
    app.key(Key.Key_PageDown)
    assert app.widget("scene_caption").accessibleName() == "Points"
    app.key(Key.Key_Plus)
    app.key(Key.Key_Right)
    assert app.frame.now.theta_at_step[0] == pytest.approx(0.2 * 14 / 3)
    assert app.widget("presentation_alpha").text == "step 1 · α = 0.2"
    app.key(Key.Key_4)
    assert app.showing("slice_panel") and not app.showing("data_panel")
    app.key(Key.Key_PageUp)
    assert app.widget("scene_caption").accessibleName() == "Houses" and app.frame.bowl.m == 47


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (1920, 1080)])
def test_nothing_is_clipped(app, size, language):
    app.trigger(f"language_{language}_action")
    with_scenes(app, "A long caption, " * 12)
    present(app, size)
    workspace = app.window.workspace
    assert app.window.theme.font(1).pixelSize() >= 0.025 * size[1]
    assert workspace.minimumSizeHint().boundedTo(workspace.size()) == workspace.minimumSizeHint()
    point(app, 400, 300)
    labels = [app.widget("scene_caption"), app.widget("presentation_keys")]
    places = [
        QRect(each.mapTo(app.window, QPoint()), each.size()) for each in labels + workspace.board.visible
    ]
    assert all(app.window.rect().contains(place) for place in places)
    assert not any(one.intersects(other) for at, one in enumerate(places) for other in places[:at])
    assert all(label.heightForWidth(label.width()) <= label.height() for label in labels)
    point(app, 400, size[1] - 3)
    buttons = [each for each in workspace.transport.findChildren(QPushButton) if each.isVisible()]
    assert buttons and all(button.sizeHint().width() <= button.width() for button in buttons)


def test_a_presented_lesson_shows_each_answer_and_then_turns_the_page(app):
    app.trigger("lesson_2_action")
    present(app)
    app.key(Key.Key_PageDown)
    assert "−1.5" in app.widget("lesson_reply").accessibleName()
    app.key(Key.Key_PageDown)
    assert app.showing("lesson_option_0") and not app.showing("lesson_reply")
    app.key(Key.Key_Escape)
    assert app.showing("lesson_option_0") and not app.window.isFullScreen()


def test_hints_and_fields_come_with_the_pointer_and_move_no_plot(app):
    def helps():
        contour = app.widget("contour_panel")
        return contour.menu_button.isVisible(), contour.hint.text, app.showing("step_field")

    present(app)
    plot = app.widget("contour_panel").view.geometry()
    assert helps() == (False, "", False)
    point(app, 600, 20)
    assert helps() == (True, "click to start", False)
    with app.qtbot.waitSignal(app.window.classroom.presentation.stilled):
        point(app, 600, 715)
        assert helps()[2] and app.widget("contour_panel").view.geometry() == plot
    assert helps() == (False, "", False)


def test_two_keys_change_the_size_and_keep_the_camera(app):
    app.key(Key.Key_3)
    app.widget("bowl_panel").view.swing_to(OVERHEAD)
    app.qtbot.waitUntil(lambda: app.widget("bowl_panel").view.camera.tilt == 90)
    present(app)
    sizes = []
    for key in (Key.Key_BracketRight, Key.Key_BracketLeft, Key.Key_BracketLeft):
        app.key(key)
        sizes.append(app.window.theme.font(11).pixelSize())
    assert sizes == [20, 18, 16] and app.widget("bowl_panel").view.camera.tilt == 90


def test_a_short_table_takes_the_room_that_it_needs(app):
    app.session.edit(lambda document: comparisons.keep_run(document).with_display(panels=("contour", "runs")))
    present(app, (1024, 768))
    table, plot = app.widget("runs_panel"), app.widget("contour_panel")
    assert plot.width() == table.width() and plot.height() > 2.5 * table.height()
    assert len(app.shown("runs")["rows"]) >= 2 and not table.sheet.verticalScrollBar().maximum()


def test_the_pointer_is_a_red_spot_until_the_talk_ends(app):
    present(app)
    spot = QApplication.overrideCursor().pixmap().toImage()
    middle = spot.pixelColor(spot.rect().center())
    assert spot.height() >= 30 and middle.red() > 240 > 60 > middle.green()
    app.key(Key.Key_Escape)
    assert QApplication.overrideCursor() is None


def test_the_editor_fits_its_code_beside_two_roomy_pictures(app):
    present(app)
    app.trigger("write_action")
    app.settle()
    assert app.widget("code_editor").horizontalScrollBar().maximum() == 0
    assert [panel.name for panel in app.window.workspace.board.visible] == ["data", "contour"]
    assert app.widget("contour_panel").width() > 500


def test_the_marker_of_the_highest_j_is_whole(app):
    present(app)
    panel = app.widget("curve_panel")
    assert panel.view.project(panel.shown["now"])[1] - panel.view.area.top() >= app.window.theme.size(6.5)


def test_a_question_beside_a_pane_leaves_room_for_the_pictures(app, tmp_path):
    (path := tmp_path / "either.csv").write_text("x\ty\n1\t1,234\n2\t2,345\n")
    present(app, (1024, 768))
    app.trigger("write_action")
    app.window.files.open(path)
    app.settle()
    banner = app.window.workspace.banner
    assert len(banner.buttons) == 3 and banner.sentence.width() > banner.width() / 2
    assert app.window.workspace.board.height() > 768 / 2


def test_the_status_is_told_as_soon_as_presenting_begins(app):
    app.type("step_field", "3")
    app.key(Key.Key_F5)
    assert app.widget("presentation_status").text.startswith("Descending")
