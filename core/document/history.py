"""Undo and redo."""

from core.document.document import Document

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
        seen: set[int] = set()
        total = kept = 0
        for document in reversed(self.past[-MAX_EDITS:]):
            dataset = document.problem.dataset
            if dataset and id(dataset.table) not in seen:
                sizes = {id(column.values): column.values.nbytes for column in dataset.table.columns}
                if kept:  # the latest table is on screen too, or nearly all of it
                    total += sum(size for key, size in sizes.items() if key not in seen)
                seen |= {id(dataset.table), *sizes}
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
