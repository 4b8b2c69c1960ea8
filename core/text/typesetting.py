"""LaTeX as a picture, and where a lecturer's text holds some."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from core.text.messages import Message, Refusal, say

SIZE = 100  # the font size that pictures are drawn at
_LONGEST, _WIDEST, _TALLEST = 500, 60 * SIZE, 12 * SIZE
# As in Pandoc, so that prices stay prices: no space inside either sign, and no digit after the second.
_FORMULA = re.compile(r"(?<!\\)(?:\$\$([^$]+)\$\$|\$(?!\s)((?:\\.|[^$\\\n])+)(?<!\s)\$(?!\d))")
_PARTIAL = "\\text{\N{MATHEMATICAL ITALIC PARTIAL DIFFERENTIAL}}"
_WORDS = re.compile("[\u2e80-\uffef]")  # the font for formulas has none of these


class Piece(NamedTuple):
    text: str
    is_formula: bool


def pieces_of(text: str) -> Iterator[Piece]:
    reached = 0
    for found in (*_FORMULA.finditer(text), None):
        if words := text[reached : found.start() if found else None]:
            yield Piece(words.replace("\\$", "$"), False)
        if found:
            reached = found.end()
            yield Piece(found[1] or found[2], True)


@lru_cache(maxsize=256)
def typeset(latex: str, inline: bool = False) -> str:
    """As SVG, with the baseline at y = 0."""
    import ziamath
    from latex2mathml.converter import convert

    ziamath.config.svg2 = False  # Qt draws nothing for SVG 2's <symbol>
    ziamath.config.precision = 2
    too_large = Refusal(say("It is too long. Split it into several."))
    if len(latex) > _LONGEST:
        raise too_large
    if word := _WORDS.search(latex):
        raise Refusal(say("Put “{letter}” outside the dollar signs.", letter=word[0]))
    bare = re.sub(r"\\.", "", latex)
    if bare.count("{") != bare.count("}"):
        raise Refusal(say("Its braces do not pair up."))
    tightened = latex.replace(":=", "≔").replace(r"\partial", _PARTIAL)  # else spaced as operators
    try:
        unknown = re.search(r">(\\[A-Za-z]+)<", convert(tightened))
        formula = ziamath.Latex(tightened, size=SIZE, inline=inline)
        (width, height), picture = formula.getsize(), str(formula.svg())
    except Exception as error:  # the libraries have a dozen kinds, with no base of their own
        raise Refusal(say("It is not complete LaTeX.")) from error
    if unknown:
        raise Refusal(say("There is no command {command}.", command=unknown[1]))
    if not (abs(width) <= _WIDEST and abs(height) <= _TALLEST):
        raise too_large
    return picture


def fault_in(text: str) -> Message | None:
    """Of the first formula that cannot be typeset."""
    for latex in (piece.text for piece in pieces_of(text) if piece.is_formula):
        try:
            typeset(latex, inline=True)
        except Refusal as refusal:
            return say("${formula}$ cannot be shown. {cause}", formula=latex[:60], cause=refusal.message)
    return None
