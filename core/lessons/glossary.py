"""The terms and symbols of the lessons, and where a sentence uses them."""

import re
import tomllib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from resources import FOLDER

type Spell = Callable[[str], str]  # into the language and notation in use
_LETTER = "[A-Za-z]"


@dataclass(frozen=True, eq=False)
class Entry:
    term: str
    text: str
    also: str = ""
    signs: Sequence[str] = ()
    latex: str = ""

    def pattern(self, spell: Spell) -> re.Pattern[str]:
        return _pattern(spell(self.term), self.also, *map(spell, self.signs))


@cache
def _pattern(term: str, also: str, *signs: str) -> re.Pattern[str]:
    terms = [re.escape(each) + "s?" for each in term.split(" / ")]
    words = "|".join([*terms, also] if also else terms)
    return re.compile(f"(?<!{_LETTER})(?:{'|'.join([f'(?i:{words})', *map(re.escape, signs)])})(?!{_LETTER})")


@cache
def glossary() -> tuple[Entry, ...]:
    content = tomllib.loads((FOLDER / "glossary.toml").read_text(encoding="utf-8"))
    return tuple(Entry(**entry) for entry in content["entry"])


def uses_in(sentence: str, spell: Spell = str) -> Iterator[tuple[int, int, Entry]]:
    """From left to right. Of two that overlap, as in “gradient descent”, the longer counts."""
    found = [(*use.span(), entry) for entry in glossary() for use in entry.pattern(spell).finditer(sentence)]
    reached = 0
    for start, stop, entry in sorted(found, key=lambda use: (use[0], -use[1])):
        if start >= reached:
            reached = stop
            yield start, stop, entry


def entries_in(latex: str) -> list[Entry]:
    return [entry for entry in glossary() if entry.latex and entry.latex in latex]
