"""The reader of pictures must not be so tolerant that it takes one number or ink for another."""

import pytest
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from gui.appearance.theme import DARK, LIGHT
from tests.gui.pixels import Picture


class Card(QWidget):
    def __init__(self, theme, draw):
        super().__init__()
        self.theme, self.draw = theme, draw
        self.resize(120, 40)

    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self.theme.card))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)


@pytest.mark.parametrize("size", [11, 12, 20])
def test_a_number_is_not_taken_for_one_that_looks_like_it(qapp, size):
    def draw(painter):
        painter.setFont(LIGHT.font(size))
        painter.setPen(QColor(LIGHT.ink))
        painter.drawText(10, 28, "−80.35")

    picture = Picture(Card(LIGHT, draw))
    texts = ["−80.35", "80.35", "−80.3", "−80", "35", "−60.35", "−88.35", "−80.85", "−80.36", "−8035"]
    assert [text for text in texts if picture.find(text)] == ["−80.35"]


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_a_faint_line_is_taken_only_for_its_own_ink(qapp, theme):
    inks = [theme.data, theme.best, theme.pin(0), theme.ink, *theme.runs[:2]]
    for ink in inks:

        def draw(painter, ink=ink):
            painter.setOpacity(0.5)
            painter.setPen(QPen(QColor(ink), 1))
            painter.drawLine(0, 0, 120, 40)

        picture = Picture(Card(theme, draw))
        assert [each for each in inks if picture.inked(each, (60, 20))] == [ink]
        assert not picture.inked(ink, (60, 24))
