"""A slider that goes where it is clicked, over coloured bands."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QSlider

from gui.appearance.theme import Theme, colour

type Band = tuple[float, float, str]  # from, to, colour
_NOTCHES = 1000


class Slider(QSlider):
    """Places on it are shares from 0 to 1."""

    dragged = Signal(float)
    let_go = Signal()

    def __init__(self, theme: Theme, paper: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setMaximum(_NOTCHES)
        self.setSingleStep(20)
        self.setPageStep(100)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(theme.size(22))
        self.theme, self._paper = theme, paper
        self.bands: Sequence[Band] = ()
        self.mark: float | None = None
        self.actionTriggered.connect(lambda: self.dragged.emit(self.sliderPosition() / _NOTCHES))

    def show_share(self, share: float, bands: Sequence[Band], mark: float | None = None) -> None:
        self.setValue(round(_NOTCHES * min(max(share, 0), 1)))
        if (bands, mark) != (self.bands, self.mark):
            self.bands, self.mark = bands, mark
            self.update()

    def x_of(self, share: float) -> float:
        margin = self.theme.size(9)
        return margin + min(max(share, 0), 1) * (self.width() - 2 * margin)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, middle = self.theme, self.height() / 2
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour(self._paper))
            for low, high, name in ((0, 1, theme.edge), *self.bands):
                band = QRectF(
                    self.x_of(low), middle - theme.size(3), self.x_of(high) - self.x_of(low), theme.size(6)
                )
                painter.fillRect(band, colour(name if self.isEnabled() else theme.edge))
            if self.mark is not None:
                painter.fillRect(
                    QRectF(self.x_of(self.mark) - 1, middle - theme.size(7), 2, theme.size(14)),
                    colour(theme.ink),
                )
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour(theme.data), 2.5) if self.hasFocus() else QPen(colour(theme.ink), 1.2))
            painter.setBrush(colour(theme.card))
            painter.drawEllipse(
                QPointF(self.x_of(self.value() / _NOTCHES), middle), theme.size(7), theme.size(7)
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            share = (event.position().x() - self.x_of(0)) / (self.x_of(1) - self.x_of(0))
            self.dragged.emit(min(max(share, 0.0), 1.0))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.let_go.emit()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self.let_go.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
