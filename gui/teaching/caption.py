"""The current scene's words: above the panels, or beside them if there are many."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QBoxLayout, QLabel, QWidget

from core.document.document import Scene
from core.lessons.wording import BESIDE, Line, is_wordy, lines_of
from core.text.messages import verbatim
from gui.appearance.theme import TICK_SIZE, Theme
from gui.drawing.rich_text import passage
from gui.state.changes import Changes
from gui.teaching.deck import Deck
from gui.widgets.parts import column, label, row
from gui.widgets.side_pane import scrolling

_SIZE, _SMALL_SIZE, _LONG = 18, 14, 90  # pixels, and the length from which a caption takes the smaller
_WIDEST = 16777215  # Qt's "no limit"


def _label(name: str) -> QLabel:
    made = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
    made.setObjectName(name)
    made.setMinimumWidth(1)
    return made


class SceneCaption(QWidget):
    def __init__(self, deck: Deck, theme: Theme, stage: QBoxLayout) -> None:
        """It takes the first place in the `stage`, ahead of the panels."""
        super().__init__()
        self.deck, self.theme, self._stage = deck, theme, stage
        self.words, self.text = _label("scene_caption"), _label("scene_text")
        self.place = label(kind="hint")
        line = row(self.words, self.place, spacing=theme.size(12))
        line.setStretch(0, 1)
        line.setAlignment(self.place, Qt.AlignmentFlag.AlignTop)
        self._scroller = scrolling(column(line, self.text, None, spacing=theme.size(4)))
        self.setLayout(inside := column(self._scroller))
        inside.setContentsMargins(theme.size(8), 0, theme.size(4), 0)
        self._changes = Changes()
        stage.insertWidget(0, self)
        self._scroller.installEventFilter(self)
        deck.changed.connect(self.show_scene)
        self.show_scene()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.show_scene()
        return False

    def show_scene(self) -> None:
        scene, deck = self.deck.showing, self.deck
        self.setVisible(scene is not None)
        if scene:
            self.place.setText(f"{(deck.place or 0) + 1} / {len(deck.scenes)}")
        if not scene or not self._changes.seen(
            scene, deck.answered, self._stage.geometry().size(), self.width()
        ):
            return
        beside, whole = is_wordy(scene), self._stage.geometry()
        self._stage.setDirection(
            QBoxLayout.Direction.LeftToRight if beside else QBoxLayout.Direction.TopToBottom
        )
        width = round(BESIDE * whole.width()) if beside else whole.width()
        room, most = max(width - self.theme.size(12) - 8, 100), whole.height() // (1 if beside else 2)
        for size in range(_SMALL_SIZE, TICK_SIZE - 1, -1):  # and below that it scrolls
            height = self._set(scene, size, room, beside, answered=True)  # so that the answer moves no plot
            if height <= most:
                break
        self._set(scene, size, room, beside, deck.answered)
        self.setMinimumSize(*((width, 0) if beside else (0, min(height, most))))
        self.setMaximumSize(*((width, _WIDEST) if beside else (_WIDEST, min(height, most))))

    def _set(self, scene: Scene, size: int, room: int, beside: bool, answered: bool) -> int:
        """Returns the height that it takes."""
        theme, small = self.theme, beside or len(scene.caption) > _LONG
        heading = [Line(verbatim(scene.caption), bold=True)]
        lines = lines_of(scene, answered and self.deck.asking)
        self.words.setAccessibleName(scene.caption)
        self.words.setText(passage(heading, theme, theme.size(size + 1 if small else _SIZE), room))
        self.text.setText(passage(lines, theme, theme.size(size), room))
        self.text.setVisible(bool(lines))
        height = self.words.heightForWidth(room - self.place.sizeHint().width() - theme.size(12))
        return height + (theme.size(4) + self.text.heightForWidth(room) if lines else 0)
