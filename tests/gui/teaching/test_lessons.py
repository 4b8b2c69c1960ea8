import re

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit

from core.document import storage, table_edits
from core.document.examples import example
from core.lessons import course
from core.lessons.glossary import uses_in
from core.text.messages import say
from gui.app import welcome
from gui.drawing.plot import Plot
from gui.state.notice import Notice
from gui.teaching.prose import Prose
from gui.widgets.parts import Caption
from tests.core.lessons.test_course import introductions
from tests.gui.driver import LEFT, RIGHT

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


def offer(value):
    return choose("lesson_offer", value)


def cells(**columns):
    return each(
        *(
            fill(f"cell_{name}_{place}", text)
            for name, texts in columns.items()
            for place, text in enumerate(texts.split())
        )
    )


def run(*pairs):
    def edit_and_run(app):
        editor = app.widget("code_editor")
        for old, new in zip(pairs[::2], pairs[1::2], strict=True):
            assert old in editor.text
            editor.replace_text(editor.text.replace(old, new))
        app.press("run_code")
        app.qtbot.waitUntil(lambda: not app.window.classroom.bench.running, timeout=30_000)
        app.settle()

    return edit_and_run


step = press("step_button")
ERROR = "(theta0 + theta1 * x[i] - y[i])"
LOOP = """for _ in range(steps):
        a, c = gradient(x, y, theta0, theta1)
        theta0 += alpha * a; theta1 += alpha * c
    return theta0, theta1"""
ARRAYS = """def cost(x, y, theta0, theta1): return ((theta0 + theta1 * x - y) ** 2).mean() / 2
def gradient(x, y, theta0, theta1):
    e = theta0 + theta1 * x - y
    return e.mean(), (e * x).mean()
"""
STOP = "        if abs(d_theta0) + abs(d_theta1) < 50: break\n    return theta0, theta1"

# For each page, a wrong attempt and then a right one, as a learner would work them out.
SCRIPTS = [
    [
        (pick(0), pick(1)),
        (answer("2400"), answer("369")),
        (lay_line(300, 0.02), lay_line(75, 0.13)),
        (fill("predict_field_0", "2"), fill("predict_field_0", "1800")),
        (answer("220"), answer("71.27+0.1345*1250")),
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
        (click("contour", 0.6, -1), click("contour", 2.1, 0)),
        (click("contour", -2, 0), click("contour", -2, 5)),
        (answer("-3.7"), answer("1.7")),
        (pick(1), pick(0)),
    ],
    [
        (fill("step_field", "3"), play),
        (each(click("contour", 0.3, 1), play), each(click("contour", -0.7, 1.2), play)),
        (pick(0), pick(1)),
    ],
    [
        (answer("40"), answer("20")),
        (answer("40"), answer("-10")),
        (
            cells(h="3"),
            cells(
                h="2 3 4", error="1 -2 -2", product="1 -2*2 -6", sum="-3 -9", slope="-1 -9/3", theta="1.2 1.6"
            ),
        ),
        (fill("step_field", "100"), play),
        (fill("predict_field_0", "1250"), fill("predict_field_0", "1.25")),
    ],
    [
        (run("...", f"total += {ERROR}"), run("y[i])", "y[i]) ** 2")),
        (run("...", f"d_theta0 += {ERROR}; d_theta1 += 1 * {ERROR}"), run("+= 1 *", "+= x[i] *")),
        (run("...", LOOP), run("+= alpha", "-= alpha")),
        (run(), each(lambda app: app.widget("code_editor").replace_text(ARRAYS), run())),
        (run("    return theta0, theta1", STOP), run("< 50", "< 0.1")),
        (
            run(),
            run(
                "    errors =",
                "    for step in range(steps):\n        errors =",
                "y\n    for step in range(steps):",
                "y",
            ),
        ),
    ],
    [
        (answer("100000"), answer("2,000,000")),
        (answer("0.6"), answer("1.4")),
        (pick(0), pick(2)),
        (offer(5), each(offer(0.05), fill("step_field", "2000"))),
    ],
    [
        (pick(2), pick(0)),
        (fill("alpha_field", "2e-7"), each(fill("alpha_field", "1e-6"), fill("step_field", "3"))),
        (answer("3.82"), answer("1.27")),
        (offer("standard"), each(fill("alpha_field", "0.5"), play)),
    ],
    [
        (fill("step_field", "5"), play),
        (answer("3"), answer("2")),
        (pick(0), pick(1)),
        (press("lesson_hint_button"), offer("normal")),
        (pick(1), pick(2)),
    ],
    [
        (offer(6), offer(2)),
        (pick(1), pick(0)),
        (press("lesson_hint_button"), offer(0.3)),
        (click("degree", 9, 0), click("degree", 2, 0)),
    ],
]


def reply(app):
    notes = [name for name in ("lesson_reply", "lesson_hint") if app.showing(name)]
    return app.widget(notes[0]).accessibleName() if notes else ""


def texts(app):
    labels = app.window.workspace.pane.findChildren(QLabel)
    return [label.accessibleName() or label.text() for label in labels if label.isVisible()]


def around_the_pane(app):
    """The words in the panels and under them."""
    workspace = app.window.workspace
    parts = [
        each
        for part in (workspace.board, workspace.transport)
        for kind in (QLabel, Caption)
        for each in part.findChildren(kind)
    ]
    marks = [
        mark for panel in workspace.board.visible for mark in panel.shown.values() if isinstance(mark, str)
    ]
    return marks + [
        each.text if isinstance(each, Caption) else each.text() for each in parts if each.isVisible()
    ]


def entry(app, number):
    action = app.window.menus.findChild(QAction, f"lesson_{number}_action")
    action.parent().aboutToShow.emit()
    return action.text()


def begin(app, number, page=1):
    app.trigger(f"lesson_{number}_action")
    app.window.classroom.tutor.open(page - 1)
    app.settle()


@pytest.mark.parametrize(("language", "size"), [("en", (1280, 720)), ("zh_CN", (1366, 768))])
def test_every_lesson_can_be_played_to_its_end(start_app, language, size):
    app, explained, pages_seen = start_app(size=size), introductions(), 0
    app.trigger(f"language_{language}_action")
    own = app.frame.document
    app.trigger("lesson_1_action")
    for number, (lesson, script) in enumerate(zip(course(), SCRIPTS, strict=True), 1):
        places = set()
        for place, (page, (wrong, right)) in enumerate(zip(lesson.pages, script, strict=True), 1):
            where = f"lesson {number}, page {place}"
            assert app.frame.document.view == page.scene.document, where
            assert not reply(app) and not app.widget("lesson_next").isEnabled(), where
            assert not app.window.workspace.pane.scroller.verticalScrollBar().maximum(), where
            places.add(app.window.workspace.board.visible[0].geometry().getRect())
            wrong(app)
            assert reply(app) and "✓" not in reply(app), where
            assert not app.widget("lesson_next").isEnabled(), where
            seen, around = texts(app), around_the_pane(app)
            right(app)
            assert reply(app).startswith("✓"), f"{where}: {reply(app)}"
            for text in seen + texts(app):
                if language == "zh_CN":
                    assert page.code or not re.search("[a-z]{2,} [a-z]{2,}", text), where
                else:
                    assert not re.search(CHINESE, text), where
            for text in around + around_the_pane(app) if language == "en" else ():
                assert all(explained.get(entry, 99) <= pages_seen for _, _, entry in uses_in(text)), (
                    where,
                    text,
                )
            pages_seen += 1
            app.press("lesson_next")
        assert len(places) == 1 and sum("✓" in prose.text() for prose in app.window.findChildren(Prose)) == 3
        app.press("lesson_next")
        assert entry(app, number).endswith("(✓)")
    assert app.window.workspace.pane is None and app.frame.document == own


def meddle(app, random):
    keys = [*"0123zkpxgalebn+- ", Qt.Key.Key_Right, Qt.Key.Key_End, Qt.Key.Key_Delete]
    for _ in range(8):
        panels = app.window.workspace.board.visible
        panel = panels[random.integers(len(panels))]
        target = getattr(panel, "view", None) or getattr(panel, "table", None) or panel
        target = target.viewport() if hasattr(target, "viewport") else target
        spots = random.uniform(0.1, 0.9, (random.integers(1, 3), 2)) * target.size().toTuple()
        app.drag_pixels(target, spots, LEFT if random.random() < 0.7 else RIGHT)
        app.window.workspace.setFocus()
        QTest.keyClick(app.window, keys[random.integers(len(keys))])
        app.session.stop()
    app.key(Qt.Key.Key_F)


@pytest.mark.parametrize("number", range(1, 14))
def test_no_clicking_about_keeps_a_page_from_being_passed(app, number):
    random = np.random.default_rng(number)
    for place, (wrong, right) in enumerate(SCRIPTS[number - 1], 1):
        begin(app, number, place)
        meddle(app, random)
        if (
            app.showing("start_field_0") and number == 1
        ):  # the line may have left the plot, and its rings with it
            each(fill("start_field_0", "150"), fill("start_field_1", "0"))(app)
        for attempt in (wrong, right):
            if not reply(app).startswith("✓"):
                attempt(app)
        assert reply(app).startswith("✓"), f"page {place}: {reply(app)}"


def test_what_is_held_still_does_not_invite_a_click(app):
    begin(app, 8)
    assert "handles" not in app.shown("data") and "click" not in " ".join(around_the_pane(app)).lower()
    assert not app.widget("play_button").isEnabled()
    app.key(Qt.Key.Key_Escape)
    app.window.workspace.setFocus()
    app.key(Qt.Key.Key_Plus)
    assert "holds that still" in app.notice and app.frame.document == course()[7].pages[0].scene.document


def test_the_parabola_has_one_scale_all_through_a_lesson(app):
    boxes = set()
    for place in range(1, 5):
        begin(app, 4, place)
        app.click("slice", (2.5, 1))
        app.press("lesson_show")
        boxes.add(app.widget("slice_panel").findChild(Plot).box)
    assert len(boxes) == 1


@pytest.mark.parametrize("way", ["close_pane", "leave_lesson_action"])
def test_leaving_restores_the_work_its_undo_and_the_controls(app, way):
    app.session.edit(lambda document: table_edits.with_point(document, 0, 1.0, 2.0))
    app.type("alpha_field", "0.05")
    app.type("step_field", "7")
    own = app.frame.document
    begin(app, 3)
    assert app.showing("start_field_0") and not app.showing("alpha_field")
    app.type("start_field_0", "7")
    app.press(way) if way == "close_pane" else app.trigger(way)
    assert app.frame.document == own and app.window.workspace.pane is None
    assert app.showing("alpha_field") and app.showing("play_button")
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
    assert entry(second, 2).endswith("(1/5)") and "(" not in entry(second, 1)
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
    assert not app.showing("alpha_field") and not app.widget("play_button").isEnabled()


def test_show_me_does_the_task_and_start_over_undoes_it(app):
    app.trigger("lesson_5_action")
    app.press("lesson_show")
    assert app.frame.now.theta_at_step[0] == pytest.approx(1, abs=1e-4) and "193 steps" in reply(app)
    app.press("lesson_again")
    assert app.frame.now.step == 0 and not reply(app)


def test_after_show_me_the_task_comes_again_with_other_numbers(app):
    begin(app, 4, 2)
    app.press("lesson_show")
    app.press("lesson_other")
    answer("1.533")(app)
    assert "✓" not in reply(app)
    answer("1.6 - 0.05 * 2.8")(app)
    assert "✓" in reply(app)


def test_hints_come_one_at_a_time(app):
    begin(app, 4, 2)
    app.press("lesson_hint_button")
    assert "three parts" in reply(app) and not re.search(r"\d", reply(app))
    app.press("lesson_hint_button")
    assert "0.1 × 4.667" in reply(app) and not app.showing("lesson_hint_button")


@pytest.mark.parametrize(
    ("language", "word", "says"),
    [("en", "learning rate", "Too small is slow"), ("zh_CN", "学习率", "太小会很慢")],
)
def test_a_term_opens_its_entry_which_is_under_help_too(app, language, word, says):
    app.trigger(f"language_{language}_action")
    begin(app, 4, 2)
    links = (
        (prose, re.search(rf'href="(\d+)"[^>]*>{word}<', prose.text()))
        for prose in app.window.findChildren(Prose)
    )
    prose, link = next(pair for pair in links if pair[1])
    prose.linkActivated.emit(link[1])
    assert any(says in label.text() for label in app.widget("glossary_entry").findChildren(QLabel))
    QApplication.activePopupWidget().close()
    app.trigger("glossary_action")
    app.widget("look_up_search").setText(says)
    assert sum(label.isVisible() for label in app.widget("look_up").findChildren(QLabel)) == 2


def test_progress_of_the_first_release_is_kept_and_one_click_goes_on(app):
    for name, pages in {"01-regression": "4", "06-simultaneous": "3", "09-stochastic": "2"}.items():
        app.window.preferences.keep(f"lessons/{name}", pages)
    assert [entry(app, number).partition("   ")[2] for number in (1, 6, 10, 11)] == [
        "(4/5)",
        "(2/4)",
        "(2/4)",
        "",
    ]
    welcome.offer(app.window)
    app.answer("Go on")
    assert {"10. Batch and stochastic", "Page 2 of 4"} <= set(texts(app))


def test_a_lessons_code_is_kept_and_never_runs_by_itself(start_app):
    first = start_app()
    begin(first, 9)
    first.widget("code_editor").replace_text("def cost(x, y, theta0, theta1):\n    return 1, 2  # 我的\n")
    first.press("lesson_show")
    bench = first.window.classroom.bench
    assert not bench.running and bench.result is None and not first.window.files.saving.at_risk
    second = start_app()
    welcome.offer(second.window)
    second.answer("Go on")
    second.key(Qt.Key.Key_Escape)
    second.press("lesson_previous")
    assert second.widget("code_editor").text.endswith("return 1, 2  # 我的\n")


def test_the_code_pages_work_in_b_and_w(app):
    app.trigger("notation_weights_action")
    for place in range(1, 7):
        begin(app, 9, place)
        app.press("lesson_show")
        run()(app)
        assert reply(app).startswith("✓") and "theta" not in app.widget("code_editor").text + "".join(
            texts(app)
        )


def test_a_planted_bug_is_drawn_and_not_named(app):
    begin(app, 9, 6)
    run()(app)
    assert app.widget("report").text == "✗ descent: wrong." and app.frame.yours


def test_after_enter_digits_make_the_next_number_and_space_still_plays(app):
    app.type("alpha_field", "0.05")
    QTest.keyClicks(app.window.focusWidget(), "0.2\r")
    assert app.frame.document.run.alpha == 0.2 and not app.frame.display.enlarged
    QTest.keyClick(app.window.focusWidget(), Qt.Key.Key_Space)
    assert app.session.playback.playing


def test_a_question_is_not_given_away_before_it_is_answered(app):
    begin(app, 4, 3)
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
    assert {control for control in controls if control.isEnabled() and control.isVisible()} <= reached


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
    app.answer("Do not ask again")
    welcome.offer(app.window)
    assert not app.notice
