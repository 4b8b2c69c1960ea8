"""The kinds of picture, and how large one may be."""

import re
import unicodedata

from core.text.messages import Refusal, say

type Size = tuple[int, int]

PICTURES = (".png", ".svg", ".pdf", ".gif")
_LEAST, _MOST, _MOST_ANIMATED = 200, 8000, 1920


def usual_size(suffix: str, one_panel: bool) -> Size:
    """A slide or half of one; for an animation, what suits a README."""
    if suffix == ".gif":
        return (640, 480) if one_panel else (1120, 630)
    return (1600, 1200) if one_panel else (1920, 1080)


def parse_size(typed: str, suffix: str) -> Size:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[x×*]\s*(\d{1,9})\s*", unicodedata.normalize("NFKC", typed).lower())
    if not found:
        raise Refusal(say("Give the size as width × height in pixels, such as 1920x1080."))
    size, most = (int(found[1]), int(found[2])), _MOST_ANIMATED if suffix == ".gif" else _MOST
    if min(size) < _LEAST or max(size) > most:
        raise Refusal(
            say("The width and the height must be from {least} to {most}.", least=_LEAST, most=most)
        )
    return size
