"""Typeset formulas, from pictures made ahead of time by `resources/tools/formulas.py`."""

import json
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from core.text.typesetting import SIZE
from gui.appearance import language
from gui.appearance.theme import Theme
from resources import FOLDER


@cache
def _pictures() -> dict[str, str]:
    pictures: dict[str, str] = json.loads((FOLDER / "formulas.json").read_text(encoding="utf-8"))
    return pictures


def renderer_of(picture: str, ink: str) -> QSvgRenderer:
    inked = picture.replace('"black"', f'"{ink}"')
    # Qt's SVG and PDF engines would outline every glyph.
    return QSvgRenderer(inked.replace("<svg ", '<svg stroke="none" stroke-width="0" ', 1).encode())


@lru_cache(maxsize=64)
def _renderer(latex: str, ink: str) -> QSvgRenderer:
    return renderer_of(_pictures()[latex], ink)


@lru_cache(maxsize=64)
def _pixmap(latex: str, ink: str, size: float, ratio: float) -> QPixmap:
    renderer = _renderer(latex, ink)
    pixmap = QPixmap((renderer.viewBoxF().size() * (size * ratio / SIZE)).toSize())
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        renderer.render(painter)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


class Formula:
    """In the notation in use. `size` is the type size in pixels."""

    def __init__(self, latex: str, theme: Theme) -> None:
        self.latex, self.theme = language.current.notation.latex(latex), theme

    def extent(self, size: float) -> QSizeF:
        return _renderer(self.latex, self.theme.ink).viewBoxF().size() * (size / SIZE)

    def pixmap(self, size: float, ratio: float) -> QPixmap:
        return _pixmap(self.latex, self.theme.ink, size, ratio)

    def draw(self, painter: QPainter, left: float, middle: float, size: float) -> None:
        above_baseline = -_renderer(self.latex, self.theme.ink).viewBoxF().top() * size / SIZE
        corner = QPointF(round(left), round(middle + 0.25 * size - above_baseline))
        if self.theme.vector:
            _renderer(self.latex, self.theme.ink).render(painter, QRectF(corner, self.extent(size)))
        else:
            painter.drawPixmap(corner, self.pixmap(size, painter.device().devicePixelRatioF()))
