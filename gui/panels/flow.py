"""The lecture's diagram: the training set goes in at the top; an input flows through h to a prediction."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from core.document.frame import Frame
from core.explain import availability, labels
from core.text.messages import say
from core.text.number_format import count, listed, short
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme, colour
from gui.drawing.text import CENTRE, write
from gui.panels.base import Panel
from gui.state.session import Session

_FLOW_MS = 1200
# The middle and the width of each box, as shares of the diagram.
_PLACES = {
    "set": (0.5, 0.14, 0.5),
    "learn": (0.5, 0.42, 0.5),
    "h": (0.5, 0.7, 0.26),
    "x": (0.14, 0.7, 0.26),
    "y": (0.86, 0.7, 0.26),
}
_ARROWS = (("set", "learn"), ("learn", "h"), ("x", "h"), ("h", "y"))


class Diagram(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.theme, self.formula = theme, ""
        self.shown: dict[str, tuple[str, str]] = {}
        self.flow = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_FLOW_MS)
        self.flow.valueChanged.connect(self._repaint)
        self.flow.finished.connect(self._repaint)

    def _repaint(self) -> None:
        self.update()

    def _box(self, name: str) -> QRectF:
        x, y, width = _PLACES[name]
        box = QRectF(0, 0, width * self.width(), min(self.theme.size(62), self.height() / 5))
        box.moveCenter(QPointF(x * self.width(), y * self.height()))
        return box

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, flowing = self.theme, self.flow.state() is QVariantAnimation.State.Running
        inks = {"set": theme.data, "learn": theme.ink, "h": theme.accent, "x": theme.data, "y": theme.ink}
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for first, second in _ARROWS:
                self._arrow(painter, self._box(first), self._box(second))
            if flowing:
                left, right = self._box("x").center(), self._box("y").center()
                painter.setBrush(colour(theme.accent))
                painter.drawEllipse(
                    left + (right - left) * self.flow.currentValue(), theme.size(7), theme.size(7)
                )
            for name, (title, detail) in self.shown.items():
                box = self._box(name)
                painter.setPen(QPen(colour(inks[name]), theme.size(1.5)))
                painter.setBrush(colour(inks[name], 0.08))
                painter.drawRoundedRect(box, 7, 7)
                upper = box.adjusted(3, 4, -3, -box.height() / 2)
                write(painter, theme, upper, title, theme.ink, 14, CENTRE)
                detail = "…" if flowing and name == "y" else detail
                write(painter, theme, upper.translated(0, upper.height()), detail, inks[name], 13, CENTRE)
            below = QRectF(0, self._box("h").bottom() + theme.size(6), self.width(), theme.size(24))
            write(painter, theme, below, self.formula, theme.accent, 14, CENTRE)

    def _arrow(self, painter: QPainter, first: QRectF, second: QRectF) -> None:
        down = first.bottom() < second.top()
        along = QPointF(0, 1) if down else QPointF(1, 0)
        tail, tip = (
            box.center() + along * sign * (box.height() if down else box.width()) / 2
            for box, sign in ((first, 1), (second, -1))
        )
        painter.setPen(QPen(colour(self.theme.muted), self.theme.size(1.5), c=Qt.PenCapStyle.RoundCap))
        back, across = along * self.theme.size(8), along.transposed() * self.theme.size(4)
        for end in (tail, tip - back + across, tip - back - across):
            painter.drawLine(end, tip)


class FlowPanel(Panel):
    name, title = "flow", say("From examples to predictions")
    about = say(
        "The learning algorithm turns the training set into a hypothesis h. "
        "After that, h alone turns any input into a prediction."
    )
    obstacle = staticmethod(availability.no_rows)

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        self.diagram = Diagram(theme)
        self.body.addWidget(self.diagram, 1)
        self._inputs = session.document.display.predict

    @property
    def shown(self) -> dict[str, Any]:
        return {name: " ".join(texts) for name, texts in self.diagram.shown.items()}

    def show_frame(self, frame: Frame) -> None:
        inputs, prediction = frame.display.predict, frame.prediction
        self.diagram.shown = {
            "set": (tr("Training set"), tr("{m} examples", m=count(frame.fit.m))),
            "learn": (tr("Learning algorithm"), tr("chooses the parameters")),
            "h": (tr("Hypothesis"), tr("h(x)")),
            "x": (tr("Input x"), listed(inputs, 6) if inputs else "?"),
            "y": (tr("Predicted y"), "?" if prediction is None else short(prediction)),
        }
        self.diagram.formula = spell(labels.hypothesis(frame.fit, frame.now.theta))
        if inputs != self._inputs:
            self.diagram.flow.stop()
            if inputs and self.theme.interactive:
                self.diagram.flow.start()
        self._inputs = inputs
        self.diagram.update()
