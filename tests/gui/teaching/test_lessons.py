import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit

from core.document import storage, table_edits
from core.document.examples import example
from core.lessons import course
from core.text.messages import say
from gui.app import welcome
from gui.state.notice import Notice

CHINESE = "[\u4e00-\u9fff]"


def pick(index):
    return lambda app: app.press(f"lesson_option_{index}")


def fill(name, text):
    return lambda app: app.type(name, text)


def answer(text):
    return fill("lesson_answer", text)


def press(name):
    return lambda app: app.press(name)


def choose(name, value):
    return lambda app: app.choose(name, value)


def click(panel, *point):
    return lambda app: app.click(panel, point)


def each(*moves):
    return lambda app: [move(app) for move in moves]


def pin(text):
    return each(fill("start_field_0", text), press("pin_button"))


def lay_line(height, tilt):
    def drag(app):
        for which in range(2):
            x, y = app.shown("data")["handles"][which]
            app.drag("data", (x, y), (x, height + tilt * x))

    return drag


def play(app):
    app.choose("pace_choice", 1e6)
    app.press("play_button")


def tick_bedrooms(app):
    features = app.widget("feature_list")
    spot = features.visualItemRect(features.item(1)).center()
    spot.setX(10)
    QTest.mouseClick(features.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    app.settle()


step = press("step_button")

# For each page, a wrong attempt and then a right one, as a learner would work them out.
SCRIPTS = [
    [
        (pick(0), pick(1)),
        (answer("2400"), answer("369")),
        (lay_line(300, 0.02), lay_line(75, 0.13)),
        (answer("220"), answer("239.4")),
    ],
    [
        (answer("1.5"), answer("-1.5")),
        (pick(1), pick(2)),
        (answer("14/6"), answer("0.58")),
        (pin("1"), each(pin("0.5"), pin("0"))),
        (pick(1), pick(0)),
    ],
    [
        (fill("start_field_0", "50"), fill("start_field_1", "0.06")),
        (click("contour", 700, 0.3), click("contour", 300, 0.02)),
        (pick(0), pick(2)),
        (click("contour", 300, 0.1), click("contour", 71, 0.1345)),
    ],
    [
        (click("slice", 1.5, 1), click("slice", 0.4, 1)),
        (answer("2.47"), answer("1.53")),
        (pick(0), pick(1)),
        (pick(0), pick(2)),
    ],
    [
        (fill("step_field", "4"), play),
        (pick(1), pick(0)),
        (fill("alpha_field", "0.5"), each(fill("alpha_field", "0.3"), fill("step_field", "2"), step)),
        (pick(0), pick(1)),
    ],
    [
        (answer("-65"), answer("65")),
        (pick(0), pick(1)),
        (choose("method_choice", "momentum"), each(choose("method_choice", "sequential"), step)),
    ],
    [
        (fill("step_field", "3"), play),
        (each(click("contour", 2, 2), play), each(click("contour", -1.5, 1), play)),
        (pick(0), pick(1)),
    ],
    [
        (answer("40"), answer("20")),
        (answer("20"), answer("-10")),
        (fill("step_field", "100"), play),
        (fill("predict_field_0", "1250"), fill("predict_field_0", "1.25")),
    ],
    [
        (answer("100000"), answer("2,000,000")),
        (pick(0), pick(2)),
        (fill("decay_field", "0.0001"), fill("decay_field", "0.1")),
    ],
    [
        (pick(2), pick(0)),
        (fill("alpha_field", "2e-7"), fill("alpha_field", "1e-6")),
        (answer("3.82"), answer("1.27")),
        (press("standardise_box"), each(fill("alpha_field", "0.5"), play)),
    ],
    [
        (tick_bedrooms, play),
        (pick(0), pick(1)),
        (choose("degree_choice", 2), each(press("lesson_again"), press("solve_button"))),
        (pick(1), pick(2)),
    ],
    [
        (choose("degree_choice", 5), choose("degree_choice", 2)),
        (pick(1), pick(0)),
        (choose("test_choice", 0.1), choose("test_choice", 0.3)),
        (click("degree", 9, 0), click("degree", 2, 0)),
    ],
]


def reply(app):
    return app.widget("lesson_reply").accessibleName() if app.showing("lesson_reply") else ""


def texts(app):
    labels = app.window.workspace.pane.findChildren(QLabel)
    return [label.accessibleName() or label.text() for label in labels if label.isVisible()]


def entry(app, number):
    action = app.window.menus.findChild(QAction, f"lesson_{number}_action")
    action.parent().aboutToShow.emit()
    return action.text()


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_every_lesson_can_be_played_to_its_end(app, language):
    app.trigger(f"language_{language}_action")
    own = app.frame.document
    app.trigger("lesson_1_action")
    for number, (lesson, script) in enumerate(zip(course(), SCRIPTS, strict=True), 1):
        for place, (page, (wrong, right)) in enumerate(zip(lesson.pages, script, strict=True), 1):
            where = f"lesson {number}, page {place}"
            assert app.frame.document == page.scene.document, where
            assert not reply(app) and not app.widget("lesson_next").isEnabled(), where
            wrong(app)
            assert reply(app) and "✓" not in reply(app), where
            assert not app.widget("lesson_next").isEnabled(), where
            seen = texts(app)
            right(app)
            assert reply(app).startswith("✓"), f"{where}: {reply(app)}"
            for text in seen + texts(app):
                if language == "zh_CN":
                    assert not re.search("[a-z]{2,} [a-z]{2,}", text), where
                else:
                    assert not re.search(CHINESE, text), where
            app.press("lesson_next")
        assert entry(app, number).endswith("✓")
    assert app.window.workspace.pane is None and app.frame.document == own


@pytest.mark.parametrize("way", ["close_pane", "leave_lesson_action"])
def test_leaving_restores_the_work_its_undo_and_the_controls(app, way):
    app.session.edit(lambda document: table_edits.with_point(document, 0, 1.0, 2.0))
    app.type("alpha_field", "0.05")
    app.type("step_field", "7")
    own = app.frame.document
    app.trigger("lesson_11_action")
    assert app.showing("feature_list") and not app.showing("alpha_field")
    tick_bedrooms(app)
    app.press(way) if way == "close_pane" else app.trigger(way)
    assert app.frame.document == own and app.window.workspace.pane is None
    assert app.showing("alpha_field") and app.showing("play_button") and not app.showing("feature_list")
    app.trigger("undo_action")
    assert app.frame.document.run.alpha == 0.1


def test_opening_a_file_ends_the_lesson(app, tmp_path):
    storage.save(example("waves"), path := tmp_path / "waves.descent")
    app.trigger("lesson_2_action")
    app.window.files.open(path)
    app.settle()
    assert app.frame.document == example("waves")
    assert app.window.workspace.pane is None and app.showing("play_button")


def test_progress_is_shown_in_the_menu_and_taken_up_at_the_next_start(start_app):
    first = start_app()
    first.trigger("lesson_2_action")
    answer("-1.5")(first)
    first.press("close_pane")
    second = start_app()
    assert entry(second, 2).endswith("\t1/5") and "\t" not in entry(second, 1)
    second.trigger("lesson_2_action")
    assert "Page 2 of 5" in texts(second)
    second.key(Qt.Key.Key_PageDown)
    assert "Page 2 of 5" in texts(second)
    second.key(Qt.Key.Key_PageUp)
    assert "Page 1 of 5" in texts(second) and second.widget("lesson_next").isEnabled()


def test_a_page_keeps_its_state_in_another_notation_and_language(app):
    app.trigger("lesson_8_action")
    answer("20")(app)
    app.trigger("notation_weights_action")
    assert "the update lowers b" in reply(app) and not re.search("θ", "".join(texts(app)))
    app.trigger("language_zh_CN_action")
    assert re.search(CHINESE, reply(app)) and app.widget("lesson_answer").text() == "20"
    assert not app.showing("alpha_field") and not app.showing("play_button")


def test_show_me_does_the_task_and_start_over_undoes_it(app):
    app.trigger("lesson_5_action")
    app.press("lesson_show")
    assert app.frame.now.theta_at_step[0] == pytest.approx(1, abs=1e-4) and "193 steps" in reply(app)
    app.press("lesson_again")
    assert app.frame.now.step == 0 and not reply(app)


def test_a_question_is_not_given_away_before_it_is_answered(app):
    app.window.preferences.keep(f"lessons/{course()[3].name}", "2")
    app.trigger("lesson_4_action")
    assert not {"arrow", "to come", "optimum"} & set(app.shown("slice"))
    assert "right" not in app.shown("slice")["slope"] and not app.showing("status")
    app.key(Qt.Key.Key_H)
    assert "right" in app.shown("slice")["slope"] and {"arrow", "optimum"} <= set(app.shown("slice"))


def test_typed_markup_is_quoted_as_text(app):
    app.trigger("lesson_2_action")
    answer("<b>*x*</b>")(app)
    assert "&lt;b&gt;*x*" in app.widget("lesson_reply").text()


@pytest.mark.parametrize("number", [1, 2])
def test_every_control_of_a_page_is_named_and_reached_with_tab(app, number):
    app.trigger(f"lesson_{number}_action")
    pane = app.window.workspace.pane
    controls = {*pane.findChildren(QAbstractButton), *pane.findChildren(QLineEdit)}
    assert all(control.accessibleName() and control.toolTip() for control in controls)
    reached = set()
    for _ in range(20):
        QTest.keyClick(app.window.focusWidget(), Qt.Key.Key_Tab)
        reached.add(app.window.focusWidget())
    assert {control for control in controls if control.isEnabled()} <= reached


def test_lesson_one_is_offered_once_and_never_over_another_notice(app):
    app.window.preferences.keep("lessons/offered", "")
    app.session.notify(Notice(say("Cancel")))
    welcome.offer(app.window)
    assert app.notice == "Cancel"
    app.session.notify(None)
    welcome.offer(app.window)
    app.answer("Start lesson 1")
    assert "1. Learning from examples" in texts(app)
    app.press("close_pane")
    welcome.offer(app.window)
    assert not app.notice
