"""A lecturer writes questions in the window, and a student answers them from the saved file."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from core.document.document import Asks, Question, Scene
from core.document.examples import example
from tests.gui.teaching.test_scenes import DOWN, add, caption, read

FIRST_STEP = 0.1 * (1 + 4 + 9) / 3  # θ₁ on the three points, from 0


def ask(app, title, kind, words=""):
    add(app, title)
    app.choose("question_kind", kind)
    app.type("question_ask", words)


@pytest.fixture
def exercise(app, tmp_path):
    app.choose("example_choice", "three-points")
    add(app, "Look")
    ask(app, "Number", Asks.NUMBER, "Next {cost} θ₁ *a* <b>?")
    app.choose("question_reading", "theta1")
    app.type("step_field", "1")
    app.press("question_take")
    app.type("question_hint", "Mind the {sign}")
    app.type("step_field", "0")
    ask(app, "Choice", Asks.CHOICE, "Which way?")
    app.type("question_option_0", "Left")
    app.type("question_option_2", "Right")
    app.press("question_right_2")
    app.type("question_explanation", "The slope is negative.")
    ask(app, "Goal", Asks.GOAL)
    app.type("alpha_field", "0.2")
    app.type("step_field", "2")
    app.press("question_take")
    app.window.files.saving.save_to(path := tmp_path / "exercise.descent")
    return path


def reply(app):
    return read(app.widget("lesson_reply")).strip()


def test_a_student_takes_the_file_as_a_lesson(exercise, start_app):
    app = start_app(exercise)
    assert not app.showing("scene_list") and not app.showing("lesson_show")
    app.press("lesson_next")
    assert not app.frame.shows_answers and not app.widget("lesson_next").isEnabled()
    app.type("lesson_answer", str(-FIRST_STEP))
    assert reply(app) == "Not yet. Mind the {sign}"
    app.type("lesson_answer", "0.1*14/3")
    assert reply(app) == "✓ Answer: 0.4667" and app.frame.now.step == 1

    app.press("lesson_next")
    app.press("lesson_option_0")
    assert reply(app) == "Not yet."
    app.press("lesson_option_1")
    assert reply(app).splitlines() == ["✓ Answer: B. Right", "The slope is negative."]

    app.press("lesson_next")
    app.key(Qt.Key.Key_End)
    assert reply(app) == f"J is {7 / 3 * (1 - FIRST_STEP) ** 4:.4g} at step 2."
    app.type("alpha_field", "0.21")
    app.key(Qt.Key.Key_End)
    assert reply(app).startswith("✓")
    app.press("lesson_next")
    app.press("lesson_next")
    assert not app.session.borrowed and not app.window.files.saving.at_risk


def test_the_lecturers_words_are_neither_translated_nor_filled_in_nor_marked_up(exercise, start_app):
    app = start_app(exercise)
    app.press("lesson_next")
    app.trigger("language_zh_CN_action")
    app.trigger("notation_weights_action")
    assert "Next {cost} θ₁ *a* <b>?" in map(read, app.window.workspace.pane.findChildren(QLabel))


def test_one_button_turns_to_editing_the_same_scene(exercise, start_app):
    app = start_app(exercise)
    app.press("lesson_next")
    app.press("edit_talk")
    assert caption(app) == "Number" and app.widget("question_state").text() == "Answer: 0.4667"
    assert not app.window.files.saving.at_risk


def test_a_presented_question_shows_its_answer_before_the_next_scene(exercise, start_app):
    app = start_app(exercise)
    app.key(Qt.Key.Key_F5)
    seen = []
    for _ in range(3):
        app.key(DOWN)
        seen.append((caption(app), "Answer" in read(app.widget("scene_text")), app.frame.shows_answers))
    assert seen == [("Number", False, False), ("Number", True, True), ("Choice", False, False)]


def test_an_answer_must_be_taken_again_once_its_scene_has_changed(app):
    ask(app, "", Asks.NUMBER, "J?")
    app.press("question_take")
    app.key(Qt.Key.Key_2)
    app.press("scene_update")
    assert app.widget("question_state").text() == "Answer: 85,053"
    app.type("start_field_0", "0")
    app.press("scene_update")
    assert "take it" in app.widget("question_state").text()


def test_a_goal_that_is_met_already_or_out_of_a_students_reach_is_refused(app):
    ask(app, "", Asks.GOAL)
    app.press("question_take")
    assert app.widget("question_fault").text().startswith("First bring J")
    app.session.edit(lambda document: document.with_run(method="momentum"))
    app.type("step_field", "30")
    app.press("question_take")
    assert app.widget("question_fault").text().startswith("For a goal, change only")
    assert app.frame.document.scenes[0].question.value is None


def test_showing_a_far_goal_does_not_wait_for_its_steps(app):
    scene = example("three-points").with_run(method="adam", alpha=1e-5)
    goal = Question(Asks.GOAL, value=1.0, solved=replace(scene.with_run(alpha=2e-5), step=50_000))
    app.session.edit(lambda document: replace(document, scenes=(Scene("", scene, question=goal),)))
    app.window.classroom.take_as_a_student()
    tutor = app.window.classroom.tutor
    tutor.show_answer()
    assert app.frame.waiting and not tutor.passed
    app.qtbot.waitUntil(lambda: tutor.passed, timeout=60_000)
    assert reply(app).endswith("at step 50,000.")
