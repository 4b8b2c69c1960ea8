"""One line of plain text, measured, fitted and painted."""

import math
import re
from functools import cache, lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from gui.appearance.theme import Theme, colour, font_of

LABEL_SIZE = 12
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_NUMBER = re.compile(r"[−-]?\d+(?:[.,]\d+)*(?:e[−-]?\d+|[kM])?")


@cache
def _metrics(pixels: int, vector: bool) -> QFontMetricsF:
    return QFontMetricsF(font_of(pixels, vector=vector))


def metrics_of(theme: Theme, size: float) -> QFontMetricsF:
    return _metrics(theme.type_size(size), theme.vector)


def _cut(metrics: QFontMetricsF, text: str, room: float) -> str:
    """Never inside a number, since its first digits would read as another."""
    kept = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
    split = (found for found in _NUMBER.finditer(text) if found.start() < len(kept) - 1 < found.end())
    return next((f"{text[: found.start()]}…" for found in split if kept != text), kept)


@lru_cache(maxsize=512)
def _fitted(text: str, room: float, pixels: int, least: int, vector: bool) -> tuple[str, QFont, float, float]:
    """The text as it fits, its font, its width, and how far its baseline lies below its middle."""
    width = _metrics(pixels, vector).horizontalAdvance(text)
    if width > room:
        pixels = max(math.floor(pixels * room / width), min(pixels, least))
        text = _cut(_metrics(pixels, vector), text, room + 1)
        width = _metrics(pixels, vector).horizontalAdvance(text)
    metrics = _metrics(pixels, vector)
    return text, font_of(pixels, vector=vector), width, (metrics.ascent() - metrics.descent()) / 2


def write(
    painter: QPainter,
    theme: Theme,
    box: QRectF,
    text: str,
    name: str,
    size: float,
    align: float = LEFT,
) -> None:
    """One line of plain text, centred in the box's height. It shrinks a little to fit, then is cut."""
    left, top, room, height = box.x(), box.y(), box.width(), box.height()
    text, font, width, drop = _fitted(text, room, theme.type_size(size), theme.type_size(10), theme.vector)
    painter.setFont(font)
    painter.setPen(colour(name))
    painter.drawText(round(left + align * (room - width)), round(top + height / 2 + drop), text)


def elided(theme: Theme, text: str, size: float, room: float) -> str:
    """On one line, and no wider than this."""
    metrics, line = metrics_of(theme, size), " ".join(text.splitlines())
    return line if metrics.horizontalAdvance(line) <= room else _cut(metrics, line, room)
