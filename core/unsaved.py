"""What a document has that its saved copy lacks."""

from __future__ import annotations

from core.document import Document
from core.examples import FIRST_TYPED, example_name
from core.problem import Landscape
from core.scenes import is_held_nowhere_else, subject


def typed(document: Document) -> object:
    """The table or formula that the user typed or changed, if there is one."""
    problem = document.problem
    if isinstance(problem, Landscape):
        return None if example_name(problem) or problem.expression == FIRST_TYPED else subject(problem)
    return subject(problem) if problem.dataset.edited else None


def _with_scenes(document: Document) -> list[Document]:
    return [document, *(scene.document for scene in document.scenes)]


def _typed_since(document: Document, saved: Document | None) -> bool:
    return typed(document) not in (None, *map(typed, _with_scenes(saved) if saved else ()))


def has_typed_work(document: Document, saved: Document | None) -> bool:
    return _typed_since(document, saved) or document.scenes not in ((), saved and saved.scenes)


def would_lose_table(document: Document, saved: Document | None) -> bool:
    """By changing to other data, which keeps the scenes."""
    has_table = not isinstance(document.problem, Landscape)
    return has_table and _typed_since(document, saved) and is_held_nowhere_else(document)


def differs(document: Document, saved: Document) -> bool:
    """Playing, looking in another way and turning to a saved scene change nothing that needs saving."""
    contents = [(each.problem, each.runs, each.pins) for each in (document, *_with_scenes(saved))]
    return contents[0] not in contents[1:] or document.scenes != saved.scenes
