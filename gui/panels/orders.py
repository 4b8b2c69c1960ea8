"""The right and the wrong order of the four lines of an update, side by side with their numbers."""

from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.document.frame import Frame
from core.explain import availability, worked_step
from core.text.messages import say
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme, colour
from gui.drawing.text import write
from gui.panels.base import Panel
from gui.state.session import Session

type Program = tuple[str, list[list[str]]]  # its title; and each of its lines, with the numbers under it


class Programs(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.theme = theme
        self.programs: list[Program] = []

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, width = self.theme, self.width() / 2
        height = min(self.height() / 14, theme.size(27))
        with QPainter(self) as painter:
            painter.fillRect(round(width) - theme.size(6), 0, 1, round(14 * height), colour(theme.edge))
            for side, (title, lines) in enumerate(self.programs):
                box = QRectF(side * width + 2, 0, width - theme.size(12), height)
                write(painter, theme, box, title, theme.runs[side], 15)
                for code, *numbers in lines:
                    box.translate(0, 1.35 * height)
                    write(painter, theme, box, code, theme.ink, 14)
                    for text in numbers:
                        box.translate(0, 0.85 * height)
                        write(
                            painter, theme, box.adjusted(theme.size(10), 0, 0, 0), text, theme.runs[side], 13
                        )


class OrdersPanel(Panel):
    name, title = "orders", say("Two orders of one update")
    about = say(
        "Both programs make the first step from the start. "
        "The second changes θ₀ too early, and so takes its other slope of J at another place."
    )
    obstacle = staticmethod(availability.not_two_parameters)

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        self.board = Programs(theme)
        self.body.addWidget(self.board, 1)

    @property
    def shown(self) -> dict[str, Any]:
        return {title: [text for line in lines for text in line] for title, lines in self.board.programs}

    def show_frame(self, frame: Frame) -> None:
        titles = (tr("A: right"), tr("B: wrong")) if frame.shows_answers else ("A", "B")
        self.board.programs = [
            (title, [[*map(spell, line)] for line in worked_step.program(frame, simultaneous)])
            for title, simultaneous in zip(titles, (True, False), strict=True)
        ]
        self.board.update()
