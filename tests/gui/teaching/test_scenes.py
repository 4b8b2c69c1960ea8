import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QListWidget

from core.document import table_edits

DOWN, UP = Qt.Key.Key_PageDown, Qt.Key.Key_PageUp


def add(app, caption):
    app.key(Qt.Key.Key_D, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClicks(app.window.focusWidget(), caption)
    app.key(Qt.Key.Key_Return)


def captions(app):
    return [scene.caption for scene in app.frame.document.scenes]


def caption(app):
    return app.widget("scene_caption").text() if app.showing("scene_caption") else ""


def click_line(app, line):
    scenes = app.widget("scene_list")
    QTest.mouseClick(
        scenes.viewport(), Qt.MouseButton.LeftButton, pos=scenes.visualItemRect(scenes.item(line)).center()
    )
    app.settle()


@pytest.fixture
def talk(app):
    add(app, "Start")
    app.type("alpha_field", "0.3")
    app.type("step_field", "12")
    add(app, "Bold")
    app.choose("example_choice", "three-points")
    add(app, "Small")
    return app


def test_page_keys_go_through_the_scenes_and_stop_at_the_ends(talk):
    seen = []
    for key in (UP, UP, UP, DOWN, DOWN, DOWN):
        talk.key(key)
        seen.append((caption(talk), talk.frame.bowl.m, talk.frame.document.run.alpha, talk.frame.now.step))
    start, bold, small = ("Start", 47, 0.1, 0), ("Bold", 47, 0.3, 12), ("Small", 3, 0.1, 0)
    assert seen == [bold, start, start, bold, small, small]
    assert captions(talk) == ["Start", "Bold", "Small"]


def test_scenes_can_be_moved_renamed_updated_and_deleted_and_all_of_it_undone(talk):
    click_line(talk, 1)
    talk.press("scene_up")
    assert captions(talk) == ["Bold", "Start", "Small"] and caption(talk) == "Bold"
    talk.type("scene_caption_field", "Bolder")
    talk.type("alpha_field", "0.35")
    talk.press("scene_update")
    first = talk.frame.document.scenes[0]
    assert (first.caption, first.document.run.alpha) == ("Bolder", 0.35)
    talk.press("scene_delete")
    assert captions(talk) == ["Start", "Small"] and not caption(talk)
    for _ in range(5):
        talk.trigger("undo_action")
    assert captions(talk) == ["Start", "Bold", "Small"] and caption(talk) == "Bold"


def test_a_click_on_the_current_scene_sets_it_up_again(talk):
    talk.type("alpha_field", "0.4")
    click_line(talk, 2)
    assert talk.frame.document.run.alpha == 0.1


def test_a_caption_stays_with_its_scene_when_another_is_added_while_typing(talk):
    field = talk.widget("scene_caption_field")
    field.setFocus()
    QTest.keyClicks(field, "er")
    talk.press("scene_add")
    assert captions(talk) == ["Start", "Bold", "Smaller", ""]


def test_edited_data_that_no_scene_has_is_kept_as_one(talk):
    talk.session.edit(lambda document: table_edits.with_point(document, 3, 4.0, 9.0))
    talk.key(UP)
    assert caption(talk) == "Bold" and "kept as the last scene" in talk.notice
    talk.key(DOWN)
    talk.key(DOWN)
    assert caption(talk) == "My data" and talk.frame.bowl.rows.y.tolist() == [1, 2, 3, 9]
    talk.key(UP)
    assert len(captions(talk)) == 4 and not talk.notice


def test_the_kept_scene_can_be_deleted_from_its_notice(talk):
    talk.session.edit(lambda document: table_edits.with_point(document, 3, 4.0, 9.0))
    talk.key(UP)
    talk.answer("Delete it")
    talk.key(UP)
    assert captions(talk) == ["Start", "Bold", "Small"] and caption(talk) == "Start"


def test_a_caption_goes_when_other_data_comes(talk):
    talk.choose("example_choice", "waves")
    assert not caption(talk) and len(captions(talk)) == 3


def test_a_saved_file_brings_its_scenes_back(talk, start_app, tmp_path):
    talk.window.files.saving.save_to(path := tmp_path / "talk.descent")
    other = start_app(path)
    assert caption(other) == "Small"
    other.key(UP)
    assert (caption(other), other.frame.now.step) == ("Bold", 12)


def test_a_caption_is_never_markup_a_template_or_another_notation(app):
    add(app, "")
    app.type("scene_caption_field", text := "<b>θ₀</b> & {h} Next")
    app.trigger("notation_weights_action")
    app.trigger("language_zh_CN_action")
    assert caption(app) == text and app.widget("scene_caption").textFormat() == Qt.TextFormat.PlainText


def test_a_lesson_leaves_the_scenes_alone(talk):
    talk.trigger("lesson_1_action")
    assert not caption(talk) and not talk.window.menus.findChild(QAction, "add_scene_action").isEnabled()
    talk.press("close_pane")
    assert caption(talk) == "Small" and len(captions(talk)) == 3


def test_every_control_is_named_and_takes_the_tab_key(talk):
    pane = talk.window.workspace.pane
    for control in [
        each for kind in (QAbstractButton, QLineEdit, QListWidget) for each in pane.findChildren(kind)
    ]:
        assert control.accessibleName() and control.toolTip()
        assert control.focusPolicy() & Qt.FocusPolicy.TabFocus


def test_tabbing_into_the_list_changes_nothing_and_the_arrows_choose(talk):
    talk.press("scene_delete")
    talk.widget("scene_add").setFocus()
    talk.key(Qt.Key.Key_Tab)
    assert talk.widget("scene_list").hasFocus() and talk.frame.bowl.m == 3
    talk.key(Qt.Key.Key_Down)
    assert caption(talk) == "Start"
