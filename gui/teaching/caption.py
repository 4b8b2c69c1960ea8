"""The current scene's caption, above the panels."""

from PySide6.QtWidgets import QWidget

from gui.appearance.theme import Theme
from gui.teaching.deck import Deck
from gui.widgets.parts import label, row

_SIZE, _SMALL_SIZE, _LONG = 18, 14, 90  # pixels, and the length from which a caption takes the smaller


class SceneCaption(QWidget):
    def __init__(self, deck: Deck, theme: Theme) -> None:
        super().__init__()
        self.deck, self.theme = deck, theme
        self.words, self.place = label(kind="heading", wrap=True), label(kind="hint")
        self.words.setObjectName("scene_caption")
        line = row(self.words, self.place, spacing=theme.size(12))
        line.setStretch(0, 1)
        line.setContentsMargins(theme.size(8), 0, theme.size(6), 0)
        self.setLayout(line)
        deck.changed.connect(self.show_scene)

    def show_scene(self) -> None:
        scene = self.deck.showing
        self.setVisible(scene is not None)
        if scene:
            caption = scene.caption
            self.words.setText(caption)
            self.words.setStyleSheet(
                f"font-size: {self.theme.size(_SMALL_SIZE if len(caption) > _LONG else _SIZE)}px"
            )
            self.place.setText(f"{(self.deck.place or 0) + 1} / {len(self.deck.scenes)}")
