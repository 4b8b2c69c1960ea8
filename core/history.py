"""Undo and redo."""

from __future__ import annotations

from core.document import Document
from core.problem import Regression

MAX_EDITS = 1000
MAX_BYTES = 256 * 2**20  # of data that only the history holds on to


class History:
    """A chapter is a stretch of work on one thing. Undo and redo carry it along, and with it the file."""

    def __init__(self) -> None:
        self.past: list[Document] = []
        self.future: list[Document] = []
        self._chapters = [object()]  # of the past, the present and the future, in order

    @property
    def chapter(self) -> object:
        return self._chapters[len(self.past)]

    def record(self, before: Document, new_chapter: bool = False) -> None:
        self._chapters[len(self.past) + 1 :] = [object() if new_chapter else self.chapter]
        self.past.append(before)
        self.future.clear()
        seen: dict[int, int] = {}
        total = kept = 0
        for document in reversed(self.past[-MAX_EDITS:]):
            if isinstance(document.problem, Regression) and id(document.problem.dataset.table) not in seen:
                table = document.problem.dataset.table
                seen[id(table)] = 0
                for values in (column.values for column in table.columns):
                    if id(values) not in seen:
                        seen[id(values)] = values.nbytes
                        total += values.nbytes * bool(kept)
            if total > MAX_BYTES:
                break
            kept += 1
        del self.past[:-kept]
        del self._chapters[: -kept - 1]

    def undo(self, current: Document) -> Document:
        self.future.append(current)
        return self.past.pop()

    def redo(self, current: Document) -> Document:
        self.past.append(current)
        return self.future.pop()
