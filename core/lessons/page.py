"""A lesson's page: a scene, and one thing to do or to predict. docs/teaching.md describes the fields."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from string import Formatter
from typing import Any, NamedTuple

from core.document.document import Document, Scene, Sight
from core.document.examples import example
from core.document.frame import Frame
from core.lessons.readings import READINGS, reached, written
from core.lessons.staging import Settings, staged
from core.text.messages import Message

type Conditions = Mapping[str, Any]


def unwrapped(text: str) -> str:
    return " ".join(text.split())


def latex_of(paragraph: str) -> str:
    """Nothing, unless the paragraph is a formula between dollar signs."""
    return paragraph[1:-1] if paragraph[0] == paragraph[-1] == "$" else ""


def merged(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    return {**old} | {
        name: merged(old[name], value) if isinstance(value, dict) and name in old else value
        for name, value in new.items()
    }


class Paragraph(NamedTuple):
    text: str
    boxed: bool


@dataclass(frozen=True)
class Offer:
    """A list that changes one setting."""

    title: str
    setting: str
    values: Sequence[Any]
    labels: Sequence[str] = ()  # unless the values are numbers


@dataclass(frozen=True)
class Option:
    text: str
    hint: str = ""  # the right option has none


@dataclass(frozen=True)
class Misstep:
    hint: str
    typed: str = ""  # the name of the number that it gives
    when: Conditions = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Page:
    """The task is to pick an option, type the `answer`, meet the `goal`, fill in a table or write code."""

    id: str
    show: Settings
    text: str
    ask: str
    done: str
    sights: Mapping[str, Sequence[Sequence[float]]] = field(default_factory=dict)
    free: Sequence[str] = ()
    offer: Offer | None = None
    numbers: Mapping[str, Settings] = field(default_factory=dict)
    hints: Sequence[str] = ()
    mistakes: Sequence[Misstep] = ()
    again: Sequence[Mapping[str, Any]] = ()  # changes that make the same task with other numbers
    then: Settings = field(default_factory=dict)
    options: Sequence[Option] = ()
    answer: str = ""
    within: float = 0.01  # of the answer, relatively
    goal: Conditions = field(default_factory=dict)
    solution: Settings = field(default_factory=dict)
    miss: str = ""
    worksheet: bool = False
    code: str = ""
    worked: str = ""  # the code, finished
    needs: Sequence[str] = ()  # the functions that must be right
    demand: str = ""  # "arrays" or "stops"
    unnamed: bool = False  # its bug is for the learner to find

    @cached_property
    def scene(self) -> Scene:
        settings = {"first_leads": True, **self.show}
        document = staged(example(settings.pop("example")), settings)
        sights = (
            Sight(panel, tuple((low, high) for low, high in spans)) for panel, spans in self.sights.items()
        )
        return Scene("", document, tuple(sights))

    @cached_property
    def solved(self) -> Document:
        return staged(self.scene.document, self.solution)

    @cached_property
    def variants(self) -> tuple[Page, ...]:
        own = {each.name: getattr(self, each.name) for each in fields(self)}
        return (self, *(Page(**merged(own, changes)) for changes in self.again))

    @property
    def paragraphs(self) -> list[Paragraph]:
        texts = map(unwrapped, self.text.split("\n\n"))
        return [Paragraph(text.removeprefix("> "), text.startswith("> ")) for text in texts]

    @property
    def wording(self) -> list[str]:
        texts = [text for text, _ in self.paragraphs if not latex_of(text) and not text[0] == text[-1] == "`"]
        texts += [self.ask, *([self.offer.title, *self.offer.labels] if self.offer else [])]
        texts += [text for option in self.options for text in (option.text, option.hint)]
        texts += [*(mistake.hint for mistake in self.mistakes), self.miss, *self.hints, self.done]
        return [text for text in texts if text]

    def number(self, name: str, frame: Frame | None = None) -> Any:
        """One of the page's own numbers; else a reading of the frame, or of the scene if there is none."""
        if name not in self.numbers:
            return READINGS[name](frame or reached(self.scene.document))
        settings = dict(self.numbers[name])
        read, row, times = settings.pop("read"), settings.pop("row", 1), settings.pop("times", 1)
        settings.pop("digits", None)
        return times * READINGS[read](reached(staged(self.scene.document, settings), row - 1))

    def quoted(self, name: str, frame: Frame | None = None) -> str:
        return written(self.number(name, frame), self.numbers.get(name, {}).get("digits", 4))

    def afterwards(self, document: Document) -> Document:
        """What is on show once it is passed. The answer to a question is about the scene as it was set.

        A setting can be given as the name of one of the page's numbers.
        """
        then = {
            name: self.number(value) if str(value) in self.numbers else value
            for name, value in self.then.items()
        }
        if isinstance(then.get("predict"), float | int):
            then["predict"] = [then["predict"]]
        return staged(document if self.goal or self.code else self.scene.document, then)

    def say(self, text: str, frame: Frame | None = None) -> Message:
        names = [name for _, name, _, _ in Formatter().parse(text) if name]
        return Message(unwrapped(text), {name: self.quoted(name, frame) for name in names})

    def holds(self, conditions: Conditions, frame: Frame) -> bool:
        return all(self._fits(READINGS[name](frame), wanted) for name, wanted in conditions.items())

    def _fits(self, found: Any, wanted: Any) -> bool:
        def bound(name: str, default: float) -> Any:
            given = wanted.get(name, default)
            return self.number(given) if isinstance(given, str) else given

        if isinstance(wanted, dict):
            return bool(bound("least", -math.inf) <= found <= bound("most", math.inf))
        if isinstance(wanted, list):
            return all(tuple(pin) in found for pin in wanted)
        return bool(found == wanted)
