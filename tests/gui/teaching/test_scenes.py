import weakref

import numpy as np
import pytest
from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QAction, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QListWidget, QMenu, QTabBar

from core.document import table_edits

DOWN, UP = Qt.Key.Key_PageDown, Qt.Key.Key_PageUp


def add(app, caption):
    app.key(Qt.Key.Key_D, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClicks(app.window.focusWidget(), caption)
    app.key(Qt.Key.Key_Return)


def captions(app):
    return [scene.caption for scene in app.frame.document.scenes]


def caption(app):
    return app.widget("scene_caption").accessibleName() if app.showing("scene_caption") else ""


def read(label):
    return QTextDocumentFragment.fromHtml(label.text()).toPlainText()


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
    assert read(app.widget("scene_caption")) == text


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
    talk.widget("scene_page").setFocus()
    talk.key(Qt.Key.Key_Tab)
    assert talk.widget("scene_list").hasFocus() and talk.frame.bowl.m == 3
    talk.key(Qt.Key.Key_Down)
    assert caption(talk) == "Start"


def pixels(app):
    app.settle()
    return app.window.workspace.board.grab().toImage()


def test_a_scene_reopens_to_the_same_pixels(app, start_app, tmp_path):
    app.trigger("scenes_action")
    app.session.has_chosen_a_start = True
    board = app.window.workspace.board
    for start in ((900.0, 400.0), (100.0, 100.0)):  # the first makes the plots larger, and they stay so
        app.session.edit(lambda document, start=start: document.with_run(start=start))
    board.findChild(QTabBar).setCurrentIndex(2)
    board.panels["bowl"].view.pull(np.array([90.0, 30.0]))
    board.panels["data"].view.zoom(0.5, np.array([150.0, 90.0]))
    add(app, "Composed")
    composed = pixels(app)
    app.choose("example_choice", "hills")
    board.findChild(QTabBar).setCurrentIndex(0)
    add(app, "Other")
    app.window.files.saving.save_to(path := tmp_path / "talk.descent")

    other = start_app(path)
    other.session.has_chosen_a_start = True
    other.trigger("scenes_action")
    click_line(other, 0)
    assert pixels(other) == composed
    other.trigger("fit_action")
    assert pixels(other) != composed


def test_a_view_that_was_not_moved_by_hand_goes_on_following_the_run(talk):
    click_line(talk, 0)
    talk.key(Qt.Key.Key_End)
    assert talk.window.workspace.board.panels["curve"].view.box[0][1] >= talk.frame.now.step > 900


def test_a_scenes_zoom_is_not_put_on_other_data(app):
    data = app.window.workspace.board.panels["data"]
    data.view.zoom(0.2, np.array([150.0, 90.0]))
    add(app, "Close")
    click_line(app, 0)
    app.choose("example_choice", "three-points")
    assert data.view.sees(np.array([[1.0, 1.0], [3.0, 3.0]]))


def test_dragging_a_line_of_the_list_moves_its_scene(talk):
    model = talk.widget("scene_list").model()
    for place, before, order in ((0, 3, ["Bold", "Small", "Start"]), (1, 0, ["Small", "Bold", "Start"])):
        model.moveRow(QModelIndex(), place, QModelIndex(), before)  # as the list does at a drop
        talk.qtbot.waitUntil(lambda order=order: captions(talk) == order)
        assert model.index(0).data() == f"1. {order[0]}"


def test_each_thumbnail_shows_its_own_scene(app):
    def blue(line):
        image = app.widget("scene_list").item(line).icon().pixmap(176, 100).toImage()
        colours = [image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height())]
        return sum(each.blue() > each.red() + 40 for each in colours) / len(colours)

    for key in (Qt.Key.Key_2, Qt.Key.Key_5):  # the contour has a blue valley, and J by step has none
        app.key(key)
        with app.qtbot.waitSignal(app.window.classroom.thumbnails.drawn):
            add(app, "")
    assert blue(0) > 0.02 and blue(1) < 0.002


def test_a_deleted_scenes_line_is_freed_with_all_that_it_holds(app):
    add(app, "")
    cargo = type("Cargo", (), {})()  # stands beside the thumbnail, whose pixels Python cannot watch
    app.widget("scene_list").item(0).setData(Qt.ItemDataRole.UserRole, cargo)
    held = weakref.ref(cargo)
    del cargo
    assert held() is not None
    app.widget("scene_delete").click()
    assert held() is None


def test_a_formula_is_typeset_a_price_is_not_and_a_bad_formula_is_named(app):
    add(app, "")
    app.widget("scene_text_field").setPlainText(r"From $300 to $400, $\theta_1$ or $\thet$")
    app.settle()
    assert read(app.widget("scene_text")) == "From $300 to $400, \ufffc or $\\thet$"
    assert app.widget("scene_fault").text() == r"$\thet$ cannot be shown. There is no command \thet."


def test_a_lessons_page_becomes_a_scene_in_the_language_in_use(app):
    app.trigger("language_zh_CN_action")
    app.trigger("scenes_action")
    pages = app.widget("scene_page").menu().findChildren(QMenu)[1]
    pages.aboutToShow.emit()
    pages.actions()[0].trigger()
    (scene,) = app.frame.document.scenes
    assert scene.question.value == -1.5 and "误差" in scene.text and caption(app) == scene.caption
    app.choose("example_choice", "portland")
    assert not app.frame.display.unshown


def test_the_ready_made_talk_opens_for_editing_and_leaving_it_asks_nothing(app):
    app.trigger("first_talk_action")
    assert caption(app) == "A hypothesis is a line" and app.widget("scene_list").count() == 8
    app.key(DOWN)
    assert not app.window.files.saving.at_risk
    app.type("scene_caption_field", "Mine")
    assert app.window.files.saving.at_risk


def test_the_list_of_scenes_leads_to_the_pdf_and_to_the_presentation(app, out):
    app.trigger("scenes_action")
    assert not app.widget("scene_export").isEnabled()
    add(app, "Start")
    app.press("scene_export")
    app.press("go_button")
    app.qtbot.waitUntil(lambda: "Saved" in app.notice, timeout=60_000)
    assert (out / "descent-slides.pdf").read_bytes().startswith(b"%PDF")
    app.press("scene_present")
    assert app.showing("presentation_alpha") and caption(app) == "Start"


def test_a_short_form_has_no_scroll_bar_after_presenting(app):
    add(app, "Start")
    app.trigger("present_action")
    app.trigger("present_action")
    assert not app.widget("side_pane").scroller.verticalScrollBar().isVisible()


def test_with_no_scene_chosen_the_list_has_the_room(app):
    app.trigger("scenes_action")
    assert app.widget("scene_list").height() > app.widget("side_pane").height() / 2
