"""Lines into cells."""

import csv
import re
from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from core.data.reading.cells import WORDS, kind_of
from core.data.reading.limits import HEAD_LINES, MAX_QUOTED_LINES
from core.text.messages import Refusal, say

type Spans = Sequence[tuple[int, int]]  # where the columns of aligned text lie
PHRASE = re.compile(r"[^\W\d]\.? [^\W\d]")
# Between white space, a cell is quoted text, a date with its time, or a word.
_TOKEN = re.compile(r'"([^"]*)"(?!\S)|\d{1,4}[-/.]\d\d?[-/.]\d{1,4} \d\d?:\d\d\S*(?: [AP]M)?|\S+')


def split(lines: Sequence[str], separator: str) -> list[list[str]]:
    """One row for each line: a row that spans several lines is followed by empty ones."""
    text = "".join(lines)
    if separator == " ":
        if '"' in text or ":" in text:
            return [[_text(token) for token in _TOKEN.finditer(line)] for line in lines]
        return [line.split() for line in lines]
    if '"' not in text:
        return [line.split(separator) for line in lines]
    try:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
        if len(rows) == len(lines):
            return rows
    except csv.Error:
        pass
    rows = []
    while len(rows) < len(lines):
        rows += _record(lines[len(rows) : len(rows) + HEAD_LINES], separator)
    return rows


def _record(lines: Sequence[str], separator: str) -> list[list[str]]:
    """A stray quote, such as a ditto mark, must not swallow the rows below it."""
    for strict, offered in ((True, lines), (False, lines[:1])):
        reader = csv.reader(
            (line + "\n" for line in offered), delimiter=separator, skipinitialspace=True, strict=strict
        )
        try:
            row = next(reader)
        except csv.Error:
            continue
        whole_rows = all(line.count(separator) == len(row) - 1 for line in islice(lines, reader.line_num))
        if not (row and row[-1].endswith("\n") and not strict) and not (reader.line_num > 1 and whole_rows):
            if reader.line_num > MAX_QUOTED_LINES:
                raise Refusal(
                    say(
                        "The quoted cell that starts in “{start}” spans {count} lines: the limit is {limit}.",
                        start=lines[0][:40],
                        count=reader.line_num,
                        limit=MAX_QUOTED_LINES,
                    )
                )
            return [row] + [[] for _ in range(reader.line_num - 1)]
    return [lines[0].split(separator)]


def _text(token: re.Match[str]) -> str:
    return token[0] if token[1] is None else token[1]


def aligned_spans(lines: Sequence[str]) -> Spans:
    """The columns between gutters that run down all the lines, or none if the lines are not aligned."""
    rows = [_phrase_spans(line) for line in lines]
    spans: list[tuple[int, int]] = []
    for start, stop in sorted({span for row in rows for span in row}):
        if spans and start <= spans[-1][1]:
            start, stop = spans[-1][0], max(stop, spans.pop()[1])
        spans.append((start, stop))
    starts = [start for start, _ in spans]
    distinct = all(len({bisect(starts, start) for start, _ in row}) == len(row) for row in rows)
    return spans if distinct and len(spans) == max(map(len, rows)) else ()


def phrases(line: str) -> list[str]:
    return [line[start:stop].strip('"') for start, stop in _phrase_spans(line)]


def _phrase_spans(line: str) -> Spans:
    """Words with one space between them are one cell."""
    spans: list[tuple[int, int]] = []
    word_end = None
    for token in _TOKEN.finditer(line):
        word = _is_word(token[0])
        spans.append(
            (spans.pop()[0] if word and word_end == token.start() - 1 else token.start(), token.end())
        )
        word_end = token.end() if word else None
    return spans


def fit(row: list[str], line: str, width: int, spans: Spans) -> list[str]:
    """White space cannot show an empty cell or a name of two words, but a cell's position can."""
    if not row or (len(row) == width and not (spans and PHRASE.search(line))):
        return row
    return _by_position(line, spans) if spans else phrases(line)


def fit_names(row: list[str], line: str, width: int, spans: Spans) -> list[str]:
    """As `fit`, for a header such as "# x y" or "Living area   Price ($)"."""
    bare = re.sub(r"^\s*(?:[#%]+|\S+:)", lambda prefix: " " * len(prefix[0]), line)
    if not row or (len(row) == width and row[0] not in "#%"):
        return row
    for gap in (r"\s+", r"\s\s+|\t", r"\s+(?![(\[])"):
        if len(names := re.split(gap, bare.strip())) == width:
            return names
    if spans and "  " in line:
        return _by_position(bare, spans)
    return row if len(row) < width else [line.strip()]


def _by_position(line: str, spans: Spans) -> list[str]:
    cells = [""] * len(spans)
    starts = [start for start, _ in spans]
    for token in _TOKEN.finditer(line):
        after = bisect(starts, token.start())
        near = range(max(0, after - 1), min(len(spans), after + 1))
        place = max(near, key=lambda at: min(token.end(), spans[at][1]) - max(token.start(), spans[at][0]))
        cells[place] = f"{cells[place]} {_text(token)}".lstrip()
    return cells


@lru_cache(maxsize=4096)
def _is_word(cell: str) -> bool:
    return kind_of(cell) in WORDS
