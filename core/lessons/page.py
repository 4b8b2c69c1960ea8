"""A lesson's page: a scene, and one thing to do or to predict. docs/teaching.md describes the fields."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from string import Formatter
from typing import Any

from core.document.document import Document, Scene
from core.document.examples import example
from core.document.frame import Frame
from core.lessons.readings import READINGS, reached, written
from core.lessons.staging import Settings, staged
from core.text.messages import Message

Conditions = Mapping[str, Any]


def unwrapped(text: str) -> str:
    return " ".join(text.split())


def latex_of(paragraph: str) -> str:
    """Nothing, unless the paragraph is a formula between dollar signs."""
    return paragraph[1:-1] if paragraph[0] == paragraph[-1] == "$" else ""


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
    """The task is to pick one of `options`, to type the number named `answer`, or to meet `goal`."""

    show: Settings
    text: str
    ask: str
    done: str
    controls: Sequence[str] = ()
    numbers: Mapping[str, Settings] = field(default_factory=dict)
    options: Sequence[Option] = ()
    answer: str = ""
    within: float = 0.01  # of the answer, relatively
    goal: Conditions = field(default_factory=dict)
    solution: Settings = field(default_factory=dict)
    free: Sequence[str] = ()
    mistakes: Sequence[Misstep] = ()
    hint: str = ""
    then: Settings = field(default_factory=dict)

    @cached_property
    def scene(self) -> Scene:
        settings = dict(self.show)
        return Scene(self.text, staged(example(settings.pop("example")), settings))

    @cached_property
    def solved(self) -> Document:
        return staged(self.scene.document, self.solution)

    @property
    def paragraphs(self) -> list[str]:
        return [unwrapped(paragraph) for paragraph in self.text.split("\n\n")]

    @property
    def wording(self) -> list[str]:
        texts = [paragraph for paragraph in self.paragraphs if not latex_of(paragraph)] + [self.ask]
        texts += [text for option in self.options for text in (option.text, option.hint)]
        texts += [*(mistake.hint for mistake in self.mistakes), self.hint, self.done]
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
