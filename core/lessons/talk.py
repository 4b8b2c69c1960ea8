"""A lecturer's scenes as a lesson, and a lesson's page as a scene."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from core.document.document import Asks, Document, Question, Scene
from core.document.frame import Frame
from core.document.locks import differences
from core.lessons import questions
from core.lessons.page import Option, Page, Paragraph, latex_of
from core.lessons.wording import paragraphs_of
from core.text.messages import Message, joined, say, verbatim
from core.text.notation import Notation

# They stand for sentences of ours, and no text that was typed is one of them.
_TASK, _DONE, _MISS, _WRONG = "\0task", "\0done", "\0miss", "\0wrong"


@dataclass(frozen=True, eq=False, kw_only=True)
class ScenePage(Page):
    """Its text is the lecturer's own: nothing in it is translated or filled in."""

    source: Scene

    @cached_property
    def scene(self) -> Scene:
        scene, question = questions.as_put(self.source), self.source.question
        if self.goal and question and question.solved and question.solved.step:  # so that Play stops in time
            return replace(scene, document=scene.document.with_run(steps=question.solved.step))
        return scene

    @cached_property
    def solved(self) -> Document:
        return questions.as_answered(self.source).document

    @property
    def paragraphs(self) -> list[Paragraph]:
        return [Paragraph(text, False) for text in paragraphs_of(self.source.text)]

    def afterwards(self, document: Document) -> Document:
        return document.with_display(hide_answers=False) if self.goal else self.solved

    def number(self, name: str, frame: Frame | None = None) -> Any:
        question = self.source.question
        return question.value if question and name == "answer" else super().number(name, frame)

    def say(self, text: str, frame: Frame | None = None) -> Message:
        question = self.source.question
        if not question or text not in (_TASK, _DONE, _MISS, _WRONG):
            return verbatim(text)
        if text == _TASK:
            return questions.task_of(question)
        if text == _WRONG:
            return say("Not yet. {hint}", hint=question.hint)
        where = (
            say(
                "J is {cost} at step {step}.",
                cost=self.quoted("cost", frame),
                step=self.quoted("step", frame),
            )
            if self.goal
            else questions.answer_of(question)
        )
        return joined([where, verbatim(question.explanation)], "\n") if text == _DONE else where


def _task(question: Question, scene: Scene) -> dict[str, Any]:
    if question.kind is Asks.NUMBER:
        return {"answer": "answer", "within": question.within}
    if question.kind is Asks.GOAL and question.solved:
        changed = differences(scene.document, question.solved) | ({"step"} if question.solved.step else set())
        goal = {"cost": {"most": question.value}, "step": {"most": question.solved.step}}
        return {"goal": goal, "miss": _MISS, "free": [each for each in questions.MOVES if each in changed]}
    options = questions.lettered(question).items()
    return {"options": [Option(text, "" if place == question.right else _WRONG) for place, text in options]}


def page_of(scene: Scene, place: int) -> ScenePage:
    """A page with no question is there to be explored."""
    if not (question := questions.question_of(scene)):
        return ScenePage(str(place), {}, scene.text, "", "", free=questions.MOVES, source=scene)
    hints = [question.hint] if question.hint.strip() else []
    return ScenePage(
        str(place), {}, scene.text, _TASK, _DONE, hints=hints, source=scene, **_task(question, scene)
    )


@dataclass(frozen=True, eq=False)
class Talk:
    title: str
    pages: tuple[ScenePage, ...]


def talk_of(title: str, scenes: tuple[Scene, ...]) -> Talk:
    return Talk(title, tuple(page_of(scene, place) for place, scene in enumerate(scenes)))


def asks_anything(document: Document) -> bool:
    return any(map(questions.question_of, document.scenes))


def scene_of(page: Page, caption: str, spell: Callable[[Message], str], notation: Notation) -> Scene:
    """A choice or a number stays a question. Any other task becomes the last paragraph."""

    def own(text: str) -> str:
        if latex := latex_of(text):
            return f"${notation.latex(latex)}$"
        words = spell(page.say(text)).replace("$", "\\$")
        return re.sub(r"`([^`]+)`|\*([^*\s][^*]*)\*", lambda marked: marked[1] or marked[2], words)

    paragraphs, question = [own(text) for text, _ in page.paragraphs], None
    if page.options or page.answer:
        question = Question(
            Asks.CHOICE if page.options else Asks.NUMBER,
            own(page.ask),
            own(page.hints[0]) if page.hints else "",
            own(page.done),
            tuple(own(option.text) for option in page.options),
            next((place for place, option in enumerate(page.options) if not option.hint), 0),
            reading="",
            value=float(page.number(page.answer)) if page.answer else None,
            solved=page.afterwards(page.scene.document),
            hides=False,
            within=page.within,
        )
    elif not (page.code or page.offer):  # those need controls that only the lesson has
        paragraphs.append(own(page.ask))
    return replace(page.scene, caption=caption, text="\n".join(paragraphs), question=question)
