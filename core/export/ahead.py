"""Working the runs out to their ends, before they are written."""

from __future__ import annotations

from collections.abc import Generator

from core.document import Document
from core.frame import Frame


def worked_out(document: Document) -> Generator[float, None, Frame]:
    """`core.frame.finished` in slices. How long it will take is not known, so the share stays 0."""
    while runs := Frame(document).unfinished:
        runs[0].work()
        yield 0.0
    return Frame(document)
