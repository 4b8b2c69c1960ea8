from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QPushButton

from core.document.document import Scene
from core.document.examples import example

Key = Qt.Key


def present(app, size=(1280, 720)):
    app.key(Key.Key_F5)
    app.window.resize(*size)  # the tests' screen has a size of its own
    app.settle()


def with_scenes(app, *captions):
    scenes = tuple(map(Scene, captions, (example("portland"), example("three-points"))))
    app.session.edit(lambda document: replace(document, scenes=scenes))


@pytest.mark.parametrize("key", [Key.Key_Escape, Key.Key_F5])
def test_presenting_fills_the_screen_and_leaving_puts_everything_back(app, key):
    app.trigger("scenes_action")
    app.key(Key.Key_F5)
    assert app.window.isFullScreen()
    assert not (app.window.menus.isVisible() or app.showing("alpha_field") or app.showing("scene_list"))
    assert "Esc" in app.widget("presentation_keys").text()
    app.key(key)
    assert not app.window.isFullScreen() and app.window.theme.scale == 1
    assert app.window.menus.isVisible() and app.showing("alpha_field") and app.showing("scene_list")
    assert not app.showing("presentation_keys")


def test_the_keyboard_alone_gives_a_talk(app):
    with_scenes(app, "Houses", "Points")
    present(app)
    app.key(Key.Key_PageDown)
    assert app.widget("scene_caption").text() == "Points"
    app.key(Key.Key_Plus)
    app.key(Key.Key_Right)
    assert app.frame.now.theta_at_step[0] == pytest.approx(0.2 * 14 / 3)
    assert app.widget("presentation_alpha").text == "α = 0.2"
    app.key(Key.Key_4)
    assert app.showing("slice_panel") and not app.showing("data_panel")
    app.key(Key.Key_PageUp)
    assert app.widget("scene_caption").text() == "Houses" and app.frame.bowl.m == 47


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_nothing_is_clipped(app, size, language):
    app.trigger(f"language_{language}_action")
    with_scenes(app, "A long caption, " * 12)
    present(app, size)
    workspace = app.window.workspace
    assert app.window.theme.scale >= size[1] / 560
    assert workspace.minimumSizeHint().boundedTo(workspace.size()) == workspace.minimumSizeHint()
    labels = [app.widget("scene_caption"), app.widget("presentation_keys")]
    buttons = [each for each in workspace.transport.findChildren(QPushButton) if each.isVisible()]
    places = [
        QRect(each.mapTo(app.window, QPoint()), each.size())
        for each in labels + buttons + workspace.board.visible
    ]
    assert all(app.window.rect().contains(place) for place in places)
    assert not any(one.intersects(other) for at, one in enumerate(places) for other in places[:at])
    assert all(label.heightForWidth(label.width()) <= label.height() for label in labels)
    assert all(button.sizeHint().width() <= button.width() for button in buttons)


def test_a_presented_lesson_shows_each_answer_and_then_turns_the_page(app):
    app.trigger("lesson_2_action")
    present(app)
    app.key(Key.Key_PageDown)
    assert "−1.5" in app.widget("lesson_reply").accessibleName()
    app.key(Key.Key_PageDown)
    assert app.showing("lesson_option_0") and not app.showing("lesson_reply")
    app.key(Key.Key_Escape)
    assert app.showing("lesson_option_0") and not app.window.isFullScreen()
