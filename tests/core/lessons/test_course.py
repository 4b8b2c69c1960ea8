import csv
import re
import statistics
from dataclasses import replace

import numpy as np
import pytest

from core.document.frame import finished
from core.lessons import course, judging, templates
from core.lessons.staging import staged
from core.text.notation import Notation
from resources import FOLDER

PAGES = {
    f"{number}.{place}": page
    for number, lesson in enumerate(course(), 1)
    for place, page in enumerate(lesson.pages, 1)
}


def pages(kind):
    return pytest.mark.parametrize("name", [name for name, page in PAGES.items() if getattr(page, kind)])


def judged(name, **settings):
    return judging.judge_frame(PAGES[name], finished(staged(PAGES[name].scene.document, settings)))


def test_there_are_twelve_lessons_and_each_page_has_one_task():
    assert len(course()) >= 12
    for name, page in PAGES.items():
        assert bool(page.options) + bool(page.answer) + bool(page.goal) == 1, name
        assert [option.hint for option in page.options].count("") == 1 if page.options else page.hint, name


def test_no_result_is_typed_into_the_text():
    """0, 1 and 2 appear in definitions, such as 2m and x = 0."""
    assert {number for text in templates() for number in re.findall(r"\b\d+(?:\.\d+)?", text)} <= set("012")


@pages("text")
def test_every_sentence_gets_its_numbers_in_both_notations(name):
    page = PAGES[name]
    frame = finished(page.solved)
    for text in page.wording:
        for notation in Notation:
            assert not re.search("[{}—]|nan", page.say(text, frame).render(notation.text))


@pages("goal")
def test_a_goal_is_not_met_on_arrival_and_is_met_by_its_solution(name):
    page = PAGES[name]
    assert judged(name) is None
    assert not page.holds(page.goal, finished(page.scene.document))
    assert judged(name, **page.solution).passed


@pages("answer")
def test_each_foreseen_slip_gets_its_own_hint(name):
    page = PAGES[name]
    assert judging.judge_number(page, page.quoted(page.answer)).passed
    for mistake in page.mistakes:
        assert judging.judge_number(page, str(page.number(mistake.typed))) == (False, page.say(mistake.hint))
    assert judging.judge_number(page, "12345.6") == (False, page.say(page.hint))


@pytest.mark.parametrize(
    ("typed", "words"),
    [("", "Type a number"), ("half", "not a number"), ("inf", "too large"), ("1/0", "not a")],
)
def test_what_is_no_number_is_named_and_does_not_pass(typed, words):
    reply = judging.judge_number(PAGES["2.3"], typed)
    assert not reply.passed and words in str(reply.sentence)


@pytest.mark.parametrize("typed", ["0.58", "0,583", "3.5/6", "０。５８"])
def test_an_answer_may_be_spelt_in_any_usual_way(typed):
    assert judging.judge_number(PAGES["2.3"], typed).passed


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("1.4", "h(1250) = 239.4 "),
        ("2.3", "J = 3.5/6 = 0.5833"),
        ("2.4", "J(1) = 0, J(0.5) = 0.5833 and J(0) = 2.333"),
        ("3.3", "A costs 18,288, B 39,796 and C 7843"),
        ("5.2", "0.4667, 0.2489 and 0.1327"),
        ("5.3", "α = 0.2143 is fastest"),
        ("5.4", "above 0.4286"),
        ("6.3", "130 in A, but to 106 in B"),  # 0.2 × 650, and 0.2 × (650 − 1.5 × 80)
        ("7.3", "J = 2058"),
        ("8.4", "239.4 thousand"),
        ("10.2", "4.328e-7"),
    ],
)
def test_the_text_quotes_the_known_values(name, words):
    assert words in str(judging.shown(PAGES[name]).sentence)


def test_the_three_pins_cost_the_same_by_a_plain_sum():
    with (FOLDER / "examples" / "portland.csv").open() as file:
        houses = [(float(row[0]), float(row[2]) / 1000) for row in list(csv.reader(file))[1:]]
    pins = PAGES["3.2"].scene.document.pins
    costs = [statistics.mean((b + w * x - y) ** 2 for x, y in houses) / 2 for b, w in pins]
    assert len(set(pins)) == 3 and costs == pytest.approx([39795.519835] * 3)


@pytest.mark.parametrize(
    ("name", "settings", "words"),
    [
        ("1.3", {"start": [300, 0.02]}, "climb faster"),
        ("1.3", {"start": [-200, 0.3]}, "too steep"),
        ("1.3", {"start": [170, 0.135]}, "too high"),
        ("1.3", {"start": [-30, 0.135]}, "too low"),
        ("2.4", {"pins": [[1], [0.5], [0.1]]}, "One to go"),
        ("5.3", {"alpha": 3 / 14, "step": 3}, "never passes"),
        ("5.3", {"alpha": 3 / 7, "step": 3}, "no closer"),
        ("5.3", {"alpha": 0.3, "step": 2}, "three steps"),
        ("7.2", {"start": [2, 2], "step": "end"}, "no lower"),
        ("8.4", {"predict": [1250]}, "Divide by a thousand"),
        ("9.3", {"decay": 1e-4}, "larger D"),
        ("9.3", {"decay": 1}, "smaller D"),
        ("10.4", {"scale": "standard"}, "does not suit"),
        ("10.4", {"scale": "standard", "alpha": 3}, "does not suit"),
        ("12.4", {"degree": 3}, "Another triangle"),
    ],
)
def test_a_wrong_attempt_gets_the_hint_that_fits(name, settings, words):
    reply = judged(name, **settings)
    assert not reply.passed and words in str(reply.sentence)


def test_a_goal_reached_by_changing_something_else_does_not_pass():
    for reply in (
        judged("5.1", alpha=0.2, step="end"),
        judged("1.3", step=10**9),
        judged("12.4", test_seed=1, degree=2),
    ):
        assert not reply.passed and "Start over" in str(reply.sentence)


def test_the_last_page_asks_for_the_degree_with_the_lowest_test_cost():
    split = finished(PAGES["12.4"].scene.document).bowl.split
    fits = [np.polynomial.Polynomial.fit(split.train.x[0], split.train.y, degree) for degree in range(1, 13)]
    best = 1 + int(np.argmin([((fit(split.test.x[0]) - split.test.y) ** 2).sum() for fit in fits]))
    assert [degree for degree in range(1, 12) if judged("12.4", degree=degree).passed] == [best]


def test_the_answer_to_a_question_is_shown_on_the_scene_as_it_was_set():
    page = PAGES["4.3"]
    after = judging.afterwards(page, page.scene.document.with_run(alpha=9.0))
    assert after == replace(page.scene.document, step=1)
