"""The lessons in `resources/lessons`, one file each, in the order of their names."""

import tomllib
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from core.lessons.page import Misstep, Option, Page, latex_of, unwrapped
from resources import FOLDER


class Lesson:
    """Read when it is first looked at, so that starting the app reads none."""

    def __init__(self, path: Path) -> None:
        self.name, self._path = path.stem, path

    @cached_property
    def _content(self) -> dict[str, Any]:
        return tomllib.loads(self._path.read_text(encoding="utf-8"))

    @property
    def title(self) -> str:
        return str(self._content["title"])

    @cached_property
    def pages(self) -> tuple[Page, ...]:
        return tuple(map(self._page, self._content["page"]))

    def _page(self, entry: dict[str, Any]) -> Page:
        own = entry.get("show", {})
        entry["show"] = {
            name: value for name, value in self._content["show"].items() if name not in own
        } | own
        entry["options"] = [Option(**option) for option in entry.pop("option", ())]
        entry["mistakes"] = [Misstep(**mistake) for mistake in entry.pop("mistake", ())]
        return Page(**entry)


@cache
def course() -> tuple[Lesson, ...]:
    return tuple(map(Lesson, sorted((FOLDER / "lessons").glob("*.toml"))))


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
