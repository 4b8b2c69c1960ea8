"""The lessons in `resources/lessons`, one file each, in the order of their names."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from core.lessons.page import Mistake, Option, Page, latex_of, unwrapped
from resources import FOLDER


@dataclass(frozen=True, eq=False)
class Lesson:
    name: str
    title: str
    pages: tuple[Page, ...]


def read_lesson(path: Path) -> Lesson:
    content = tomllib.loads(path.read_text(encoding="utf-8"))

    def page(entry: dict[str, Any]) -> Page:
        own = entry.get("show", {})
        entry["show"] = {name: value for name, value in content["show"].items() if name not in own} | own
        entry["options"] = [Option(**option) for option in entry.pop("option", ())]
        entry["mistakes"] = [Mistake(**mistake) for mistake in entry.pop("mistake", ())]
        return Page(**entry)

    return Lesson(path.stem, content["title"], tuple(map(page, content["page"])))


@cache
def course() -> tuple[Lesson, ...]:
    return tuple(map(read_lesson, sorted((FOLDER / "lessons").glob("*.toml"))))


def templates() -> list[str]:
    """Everything in the lessons that is translated."""
    found = []
    for lesson in course():
        found += [lesson.title, *(unwrapped(text) for page in lesson.pages for text in page.wording)]
    return list(dict.fromkeys(found))


def formulas() -> list[str]:
    """Everything in them that is typeset."""
    pages = [page for lesson in course() for page in lesson.pages]
    return [latex for page in pages for paragraph in page.paragraphs if (latex := latex_of(paragraph))]
