"""A lecturer's text as HTML. Only what stands between dollar signs is anything but plain text."""

import html
import math
from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QPainter

from core.lessons.wording import Line
from core.text.messages import Refusal
from core.text.typesetting import SIZE, pieces_of, typeset
from gui.appearance.language import spell
from gui.appearance.theme import Theme
from gui.drawing.formulas import renderer_of

_LARGER = 1.15  # the formulas' letters are small for their size
_MIDDLE = 0.14  # Qt hangs a picture by its middle, this share of the type size above the baseline
_FOR_PRINT = 4  # pixels to a pixel


@lru_cache(maxsize=128)
def _image(latex: str, inline: bool, ink: str, size: float, fineness: float, room: float) -> str:
    renderer = renderer_of(typeset(latex, inline), ink)
    box = renderer.viewBoxF()
    unit = min(_LARGER * size / SIZE, room / max(box.width(), 1))
    above, below = -box.top() * unit - _MIDDLE * size, box.bottom() * unit + _MIDDLE * size
    width, half = math.ceil(box.width() * unit) + 1, math.ceil(max(above, below, 1))
    image = QImage(round(width * fineness), round(2 * half * fineness), QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.scale(fineness, fineness)
        renderer.render(painter, QRectF(0, half - above, box.width() * unit, above + below))
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    source = f"data:image/png;base64,{bytes(buffer.data().toBase64().data()).decode()}"
    return f'<img src="{source}" width="{width}" height="{2 * half}" style="vertical-align: middle">'


def rich(text: str, theme: Theme, size: float, room: float, ink: str = "") -> str:
    """`size` is in pixels. A formula wider than the `room` shrinks, and a bad one shows as typed."""
    pieces = [*pieces_of(text)]
    fineness = _FOR_PRINT if theme.vector else QGuiApplication.primaryScreen().devicePixelRatio()
    parts = []
    for words, is_formula in pieces:
        try:
            parts.append(
                _image(words, len(pieces) > 1, ink or theme.ink, size, fineness, room)
                if is_formula
                else html.escape(words).replace("\n", "<br>")
            )
        except Refusal:
            parts.append(f'<span style="color: {theme.danger}">${html.escape(words)}$</span>')
    return "".join(parts)


def passage(lines: Iterable[Line], theme: Theme, size: int, room: float) -> str:
    blocks: list[str] = []
    for words, bold, is_answer in lines:
        ink = theme.best if is_answer else theme.ink
        style = f"font-size: {size}px; color: {ink}; font-weight: {'bold' if bold else 'normal'}"
        gap = (0.6 if bold else 0.3) * size if blocks else 0
        text = rich(spell(words), theme, size, room, ink)
        blocks.append(f'<div style="{style}; margin-top: {gap:.0f}px">{text}</div>')
    return "".join(blocks)
