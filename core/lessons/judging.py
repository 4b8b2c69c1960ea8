"""Whether an attempt passes a page, and the hint that fits it if not."""

import ast
from typing import NamedTuple

from core.document.frame import Frame
from core.document.locks import differences
from core.homework.names import Role
from core.homework.review import Review
from core.lessons.page import Page
from core.lessons.readings import reached
from core.model.expression import worked_out
from core.text.messages import Message, Refusal, say


class Reply(NamedTuple):
    passed: bool
    sentence: Message


def hint(page: Page, given: int) -> Message:
    """The next, after so many."""
    return page.say(page.hints[min(given, len(page.hints) - 1)])


def judge_option(page: Page, index: int) -> Reply:
    hint = page.options[index].hint
    return Reply(not hint, page.say(hint or page.done))


def number_in(typed: str) -> float:
    if not typed.strip():
        raise Refusal(say("Type a number first."))
    return worked_out(typed)


def judge_number(page: Page, value: float, hints_given: int) -> Reply:
    """What exactly went wrong is told only after the first hint."""

    def is_near(name: str) -> bool:
        return bool(abs(value - page.number(name)) <= page.within * abs(page.number(name)))

    if is_near(page.answer):
        return Reply(True, page.say(page.done))
    if hints_given and (foreseen := [each.hint for each in page.mistakes if is_near(each.typed)]):
        return Reply(False, page.say(foreseen[0]))
    return Reply(False, say("Not yet. {hint}", hint=hint(page, hints_given) if page.hints else ""))


def judge_frame(page: Page, frame: Frame) -> Reply | None:
    """None while there is nothing to say: the scene is untouched, or the task is no goal."""
    if not page.goal or not differences(page.scene.document, frame.document):
        return None
    if page.holds(page.goal, frame):
        return Reply(True, page.say(page.done, frame))
    foreseen = (each.hint for each in page.mistakes if page.holds(each.when, frame))
    return Reply(False, page.say(next(foreseen, page.miss), frame))


def judge_code(page: Page, text: str, review: Review) -> Reply:
    findings = [review.findings.get(Role(part)) for part in page.needs]
    if not all(findings):
        return Reply(False, say("A function that this page needs is missing. “Start over” brings it back."))
    if not all(finding and finding.correct for finding in findings):
        return Reply(False, say("Not yet. Compare what is drawn for your code with the right one."))
    loops = (ast.For, ast.While, ast.comprehension)
    if page.demand == "arrays" and any(isinstance(node, loops) for node in ast.walk(ast.parse(text))):
        return Reply(False, say("The numbers are right, but there is still a loop."))
    if page.demand == "stops" and (run := review.overlay.run):
        if run.last == page.scene.document.run.steps:
            return Reply(False, say("Every update is right, but it never stops early."))
        if run.objective.cost(run.theta(run.last)) > 1.01 * review.task.bowl.lowest_cost:
            return Reply(False, say("It stops while J is still well above its lowest."))
    return Reply(True, page.say(page.done))


def shown(page: Page) -> Reply:
    """For a learner who asks to see the answer."""
    return Reply(True, page.say(page.done, reached(page.solved)))
