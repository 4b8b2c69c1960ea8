"""Whether an attempt passes a page, and the hint that fits it if not."""

from typing import NamedTuple

from core.document.document import Document
from core.document.frame import Frame
from core.lessons.page import Page
from core.lessons.readings import reached
from core.lessons.staging import differences, staged
from core.text.messages import Message, Refusal, say
from core.text.number_parsing import parse_number


class Reply(NamedTuple):
    passed: bool
    sentence: Message


def judge_option(page: Page, index: int) -> Reply:
    hint = page.options[index].hint
    return Reply(not hint, page.say(hint or page.done))


def judge_number(page: Page, typed: str) -> Reply:
    try:
        value = parse_number(typed)
    except Refusal as refusal:
        return Reply(False, refusal.message if typed.strip() else say("Type a number first."))

    def is_near(name: str) -> bool:
        return bool(abs(value - page.number(name)) <= page.within * abs(page.number(name)))

    if is_near(page.answer):
        return Reply(True, page.say(page.done))
    return Reply(
        False, page.say(next((each.hint for each in page.mistakes if is_near(each.typed)), page.hint))
    )


def judge_frame(page: Page, frame: Frame) -> Reply | None:
    """None while there is nothing to say: the scene is untouched, or the task is a question."""
    scene = page.scene.document
    free = {*page.free, *page.controls, *differences(scene, page.solved)}
    if differences(scene, frame.document) - free - ({"step"} if "transport" in page.controls else set()):
        return Reply(
            False, say("The settings are no longer those of this page. “Start over” brings them back.")
        )
    if not page.goal or not _was_tried(scene, frame.document):
        return None
    if page.holds(page.goal, frame):
        return Reply(True, page.say(page.done, frame))
    hint = next((each.hint for each in page.mistakes if page.holds(each.when, frame)), page.hint)
    return Reply(False, page.say(hint, frame))


def _was_tried(scene: Document, document: Document) -> bool:
    marks = [(each.pins, each.display.predict) for each in (scene, document)]
    return bool(differences(scene, document)) or marks[0] != marks[1]


def shown(page: Page) -> Reply:
    """For a learner who asks to see the answer."""
    return Reply(True, page.say(page.done, reached(page.solved)))


def afterwards(page: Page, document: Document) -> Document:
    """What is on show once the page is passed. The answer to a question is about the scene as it was set."""
    return staged(document if page.goal else page.scene.document, page.then)
