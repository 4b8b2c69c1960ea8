"""The lessons in `resources/lessons`, one file each, in the order of their names."""

import tomllib
from enum import Enum
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from core.lessons.glossary import glossary
from core.lessons.page import Misstep, Offer, Option, Page, latex_of, unwrapped
from core.text.messages import Message, say
from resources import FOLDER


class Stage(Enum):
    UNDERSTAND = "understand"
    WRITE = "write"
    FURTHER = "further"

    @property
    def title(self) -> Message:
        return {
            Stage.UNDERSTAND: say("First sitting: understand it"),
            Stage.WRITE: say("Second sitting: write it"),
            Stage.FURTHER: say("Going further"),
        }[self]


class Lesson:
    """Read when it is first looked at, so that starting the app reads none."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @cached_property
    def _content(self) -> dict[str, Any]:
        return tomllib.loads(self._path.read_text(encoding="utf-8"))

    @property
    def id(self) -> str:
        """Progress is kept under it, and under its pages', so none may ever change."""
        return str(self._content["id"])

    @property
    def title(self) -> str:
        return str(self._content["title"])

    @property
    def stage(self) -> Stage:
        return Stage(self._content["stage"])

    @property
    def learnt(self) -> list[str]:
        return list(self._content["learnt"])

    @cached_property
    def pages(self) -> tuple[Page, ...]:
        return tuple(map(self._page, self._content["page"]))

    def _page(self, entry: dict[str, Any]) -> Page:
        own, common = entry.get("show", {}), dict(self._content["show"])
        if "example" in own:
            common.pop("points", None)
        entry["show"] = {name: value for name, value in common.items() if name not in own} | own
        entry.setdefault("sights", self._content.get("sights", {}))
        entry["offer"] = Offer(**entry["offer"]) if "offer" in entry else None
        entry["options"] = [Option(**option) for option in entry.pop("option", ())]
        entry["mistakes"] = [Misstep(**mistake) for mistake in entry.pop("mistake", ())]
        return Page(**entry)


@cache
def course() -> tuple[Lesson, ...]:
    return tuple(map(Lesson, sorted((FOLDER / "lessons").glob("*.toml"))))


def templates() -> list[str]:
    """Everything in the lessons and their glossary that is translated."""
    found = []
    for lesson in course():
        variants = (variant for page in lesson.pages for variant in page.variants)
        found += [
            lesson.title,
            *(unwrapped(text) for page in variants for text in page.wording),
            *lesson.learnt,
        ]
    found += [text for entry in glossary() for text in (entry.term, entry.text)]
    return list(dict.fromkeys(found))


def formulas() -> list[str]:
    """Everything in them that is typeset."""
    pages = [page for lesson in course() for page in lesson.pages]
    return [latex for page in pages for text, _ in page.paragraphs if (latex := latex_of(text))]
