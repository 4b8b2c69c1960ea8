import csv
import re
import statistics
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from core.document.frame import Frame, finished
from core.lessons import course, judging, templates, worksheet
from core.lessons.course import Stage
from core.lessons.glossary import entries_in, glossary, uses_in
from core.lessons.page import latex_of, unwrapped
from core.lessons.staging import staged
from core.text.messages import Refusal
from core.text.notation import Notation
from resources import FOLDER

PAGES = {
    f"{number}.{place}": page
    for number, lesson in enumerate(course(), 1)
    for place, page in enumerate(lesson.pages, 1)
}
VARIANTS = {
    f"{name}/{place}": each for name, page in PAGES.items() for place, each in enumerate(page.variants)
}


def pages(kind):
    return pytest.mark.parametrize(
        "page", [pytest.param(page, id=name) for name, page in VARIANTS.items() if getattr(page, kind)]
    )


def judged(page, **settings):
    page = PAGES.get(page, page)
    return judging.judge_frame(page, finished(staged(page.scene.document, settings)))


def test_each_page_has_one_task_and_each_lesson_ends_in_three_lines():
    assert [len(lesson.learnt) for lesson in course()] == [3] * 13
    assert all(len({page.id for page in lesson.pages}) == len(lesson.pages) for lesson in course())
    for name, page in PAGES.items():
        assert sum(map(bool, (page.options, page.answer, page.goal, page.worksheet, page.code))) == 1, name
        assert (
            [option.hint for option in page.options].count("") == 1
            if page.options
            else page.hints or page.worksheet
        ), name
        assert bool(page.miss) is bool(page.goal), name


def test_the_two_sittings_are_short():
    words = dict.fromkeys(Stage, 0)
    for lesson in course():
        words[lesson.stage] += sum(
            len(" ".join([page.text, page.ask, page.done]).split()) for page in lesson.pages
        )
    assert words[Stage.UNDERSTAND] < 3000 and words[Stage.WRITE] < 1200


def test_no_result_is_typed_into_the_text():
    """0, 1 and 2 appear in definitions, such as 2m and x = 0."""
    assert {number for text in templates() for number in re.findall(r"\b\d+(?:\.\d+)?", text)} <= set("012")


def introductions():
    """For each entry of the glossary, the place among the pages of the first that sets it in bold."""
    found = {}
    for place, page in enumerate(PAGES.values()):
        for term in re.findall(r"\*([^*`]+)\*", re.sub("`.*?`", "", " ".join(page.wording))):
            for _, _, entry in uses_in(unwrapped(term)):
                found.setdefault(entry, place)
    return found


def test_no_term_or_symbol_is_used_before_the_page_that_explains_it():
    explained = introductions()
    assert {entry.term for entry in glossary() if entry not in explained} == {
        "Root mean squared error",
        "Share explained",
        "Norm",
    }
    for place, (name, page) in enumerate(PAGES.items()):
        sentences = [
            re.sub(r"`.*?`|\{\w+\}", "", unwrapped(text)) for each in page.variants for text in each.wording
        ]
        used = {entry for sentence in sentences for _, _, entry in uses_in(sentence)}
        used |= {entry for text, _ in page.paragraphs for entry in entries_in(latex_of(text))}
        assert [entry.term for entry in used if explained[entry] > place] == [], name


def test_a_panel_that_stays_keeps_its_place():
    for lesson in course():
        for before, after in pairwise(page.scene.document.display.panels for page in lesson.pages):
            assert before[0] not in after[1:] and after[0] not in before[1:], lesson.title


@pages("text")
def test_every_sentence_gets_its_numbers_in_both_notations(page):
    frame = finished(page.solved)
    for text in page.wording:
        for notation in Notation:
            assert not re.search(r"\{\w|—|\bnan", page.say(text, frame).render(notation.text))


@pages("goal")
def test_a_goal_is_not_met_on_arrival_and_is_met_by_its_solution(page):
    assert judged(page) is None
    assert not page.holds(page.goal, finished(page.scene.document))
    assert judged(page, **page.solution).passed


@pages("answer")
def test_the_first_hint_has_no_number_and_each_foreseen_slip_then_gets_its_own(page):
    assert judging.judge_number(page, judging.number_in(page.quoted(page.answer)), 0).passed
    assert len(page.hints) > 1 and not re.search(r"\d|\{", page.hints[0])
    for mistake in page.mistakes:
        first, second = (judging.judge_number(page, page.number(mistake.typed), given) for given in (0, 1))
        assert page.hints[0] in str(first.sentence) and second == (False, page.say(mistake.hint))


def test_trying_again_brings_other_numbers():
    for name, page in PAGES.items():
        if page.answer:
            assert len({each.quoted(page.answer) for each in page.variants}) > 2, name


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "Type a number"),
        ("half", "not a number"),
        ("1/(2-2)", "not a"),
        ("2*t0", "not a"),
        ("1+", "missing"),
    ],
)
def test_what_is_no_number_is_named(typed, words):
    with pytest.raises(Refusal, match=words):
        judging.number_in(typed)


@pytest.mark.parametrize(
    "typed",
    ["0.58", "0,583", "3.5/6", "０。５８", "(0.5^2 + 1 + 1.5²) ÷ (2×3)", "3.5/2/3", "5.83e-1", "1 − 0.417"],
)
def test_an_answer_may_be_spelt_in_any_usual_way_or_left_as_a_sum(typed):
    assert judging.judge_number(PAGES["2.3"], judging.number_in(typed), 0).passed


def test_the_step_by_hand_has_the_numbers_of_a_pencil():
    cells = worksheet.cells_of(Frame(PAGES["8.3"].scene.document))
    assert [*cells.values()] == pytest.approx([2, 3, 4, 1, -2, -2, 1, -4, -6, -3, -9, -1, -3, 1.2, 1.6])


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("1.5", "h(1250) = 239.4 "),
        ("2.3", "J = 3.5/6 = 0.5833"),
        ("2.4", "J(1) = 0, J(0.5) = 0.5833 and J(0) = 2.333"),
        ("3.3", "A costs 18,288, B 39,796 and C 7843"),
        ("5.2", "0.4667, 0.2489 and 0.1327"),
        ("5.3", "α = 0.2143 is fastest"),
        ("5.4", "above 0.4286"),
        ("6.4", "to 1.16, not 1.7"),  # −1 + 0.3 × 7.2, and −1 + 0.3 × 9
        ("7.3", "J = 2058"),
        ("8.5", "239.4 thousand"),
        ("11.2", "4.328e-7"),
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
        ("5.3", {"alpha": 3 / 7, "step": 3}, "little closer"),
        ("5.3", {"alpha": 0.215, "step": 3}, "too little to see"),
        ("6.1", {"look": 150}, "does not fall"),
        ("6.1", {"look": 0}, "Another way is steeper"),
        ("7.2", {"start": [-2, 0], "step": "end"}, "Come closer"),
        ("5.3", {"alpha": 0.3, "step": 2}, "three steps"),
        ("7.2", {"start": [0.3, 1], "step": "end"}, "no lower"),
        ("8.5", {"predict": [1250]}, "Divide by a thousand"),
        ("10.4", {"decay": 1e-3}, "larger D"),
        ("10.4", {"decay": 0.5}, "smaller D"),
        ("11.4", {"scale": "standard"}, "does not suit"),
        ("11.4", {"scale": "standard", "alpha": 3}, "does not suit"),
        ("13.4", {"degree": 3}, "Another triangle"),
    ],
)
def test_a_wrong_attempt_gets_the_hint_that_fits(name, settings, words):
    reply = judged(name, **settings)
    assert not reply.passed and words in str(reply.sentence)


def test_the_last_page_asks_for_the_degree_with_the_lowest_test_cost():
    split = finished(PAGES["13.4"].scene.document).bowl.split
    fits = [np.polynomial.Polynomial.fit(split.train.x[0], split.train.y, degree) for degree in range(1, 13)]
    best = 1 + int(np.argmin([((fit(split.test.x[0]) - split.test.y) ** 2).sum() for fit in fits]))
    assert [degree for degree in range(1, 12) if judged("13.4", degree=degree).passed] == [best]


def test_the_answer_to_a_question_is_shown_on_the_scene_as_it_was_set():
    page = PAGES["4.3"]
    after = page.afterwards(page.scene.document.with_run(alpha=9.0))
    assert after == replace(page.scene.document, step=1)
