from dataclasses import replace

import numpy as np
import pytest

from core.document import storage
from core.document.document import Asks, Document, Question, Scene
from core.document.edits import typed_landscape
from core.document.examples import example
from core.document.frame import finished
from core.lessons import course, judging, questions
from core.lessons.first_talk import first_talk
from core.lessons.readings import reached
from core.lessons.staging import staged
from core.lessons.talk import page_of, scene_of
from core.text.notation import Notation
from core.text.typesetting import fault_in

PAGES = [page for lesson in course() for page in lesson.pages]


@pytest.mark.parametrize("notation", Notation)
def test_every_page_keeps_its_formulas_and_its_right_answer_as_a_scene(notation, tmp_path):
    scenes = tuple(scene_of(page, "", str, notation) for page in PAGES)
    storage.save(Document(scenes[0].document.problem, scenes[0].document.runs, scenes=scenes), tmp_path / "a")
    for page, scene in zip(PAGES, storage.load(tmp_path / "a").scenes, strict=True):
        own = page_of(scene, 0)
        assert fault_in(scene.text) is None and "`" not in scene.text
        assert [bool(each.hint) for each in own.options] == [bool(each.hint) for each in page.options]
        if page.answer:
            assert own.within == page.within
            assert judging.judge_number(own, page.number(page.answer), 0).passed
            assert not judging.judge_number(own, page.number(page.answer) * 1.1 or 1, 0).passed


def test_the_ready_made_talk_says_what_its_pictures_show():
    scenes = first_talk(str, Notation.THETA).scenes
    assert not any(fault_in(scene.text) for scene in scenes)
    assert scenes[2].question.value == pytest.approx(0.1 * (1 + 4 + 9) / 3)
    run = finished(scenes[3].document).now.run
    thetas = np.array([run.theta(step)[0] for step in range(8)]) - 1
    assert (thetas[1:] / thetas[:-1] < -1).all()  # over the bottom, and further from it
    assert str(questions.answer_of(scenes[3].question)) == "Answer: B. Grow at every step"
    left, right = (moment.theta[0] for moment in finished(scenes[7].document).moments)
    assert left < -1 < 1 < right


def taken(kind, y, step):
    x = np.arange(1.0, 7)
    document = staged(example("two-points"), {"points": np.column_stack([x, y(x)]).tolist(), "alpha": 0.05})
    scene, frame = Scene("", document), reached(replace(document, step=step))
    return replace(scene, question=questions.with_answer_from(Question(kind, "?"), scene, frame)), frame


def test_a_goal_of_a_perfect_fit_can_be_set_on_tiny_data():
    scene, frame = taken(Asks.GOAL, lambda x: 1e-12 * x, 5000)
    assert frame.now.cost < scene.question.value < 1e-30


def test_a_cost_that_has_all_but_gone_is_told_as_on_screen_and_zero_passes():
    scene, frame = taken(Asks.NUMBER, lambda x: 1e9 + x, 3000)
    assert scene.question.value == frame.now.cost > 0
    assert [judging.judge_number(page_of(scene, 0), typed, 0).passed for typed in (0, 1)] == [True, False]


def test_a_goal_can_be_set_where_j_is_about_to_underflow():
    document = typed_landscape("t0^2").with_run(alpha=0.1, start=(1.0,))
    frame = reached(replace(document, step=1664))
    goal = questions.with_answer_from(Question(Asks.GOAL), Scene("", document), frame)
    assert 0 < frame.now.cost <= goal.value < 1e-320
