"""The list of scenes, to add to, rename, reorder and go through."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem

from gui.appearance.language import tr
from gui.appearance.theme import Theme
from gui.teaching.deck import Deck
from gui.widgets.parts import button, described, label, row
from gui.widgets.side_pane import Pane

_LONGEST_CAPTION = 200  # characters; more would crowd out the panels


class ScenesPane(Pane):
    def __init__(self, deck: Deck, theme: Theme) -> None:
        super().__init__(deck.session, theme, tr("Scenes"))
        self.deck = deck
        about = tr(
            "A scene keeps the data, the settings, the panels and the step. Save keeps them all in one file."
        )
        add = button(
            tr("Add this view"), tr("Keep what is on screen as a new scene"), self.add, "main", "scene_add"
        )
        self.list = described(QListWidget(), tr("Scenes"), tr("Choose a scene to go to it"), "scene_list")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after a click, Space still means play
        self.list.itemSelectionChanged.connect(self._go, Qt.ConnectionType.QueuedConnection)
        self.list.itemClicked.connect(self._go_again)
        self.caption = described(
            QLineEdit(maxLength=_LONGEST_CAPTION),
            tr("Caption"),
            tr("Shown above the panels"),
            "scene_caption_field",
        )
        self.caption.setPlaceholderText(tr("Caption"))
        self.caption.textEdited.connect(deck.rename)
        self.caption.editingFinished.connect(self.session.release)
        self.caption.returnPressed.connect(
            self.setFocus
        )  # so that Space and the arrows work the transport again
        self._up = button(tr("Earlier"), tr("Move this scene up"), partial(deck.move, -1), name="scene_up")
        self._down = button(tr("Later"), tr("Move this scene down"), partial(deck.move, 1), name="scene_down")
        self._update = button(
            tr("Update"), tr("Replace this scene with what is on screen"), deck.update, name="scene_update"
        )
        self._delete = button(tr("Delete"), tr("Delete this scene"), deck.delete, name="scene_delete")
        self.scroller.hide()  # the list scrolls by itself
        for widget in (label(about, wrap=True), add, self.list, self.caption):
            self.body.addWidget(widget)
        self.body.addLayout(row(self._up, self._down, self._update, self._delete))
        self.body.addWidget(label(tr("PageDown and PageUp go through them. F5 presents."), "hint", wrap=True))
        deck.changed.connect(self._show_scenes)
        self._show_scenes()

    def add(self) -> None:
        self.deck.add()
        self.caption.setFocus()

    def _go(self) -> None:
        for item in self.list.selectedItems():
            self.deck.go_to(self.list.row(item))

    def _go_again(self, item: QListWidgetItem) -> None:
        if self.list.row(item) == self.deck.place:
            self.deck.go_to(self.list.row(item))

    def _show_scenes(self) -> None:
        scenes, place = self.deck.scenes, self.deck.place
        with QSignalBlocker(self.list):
            while self.list.count() > len(scenes):
                self.list.takeItem(self.list.count() - 1)
            self.list.addItems([""] * (len(scenes) - self.list.count()))
            for line, scene in enumerate(scenes):
                self.list.item(line).setText(f"{line + 1}. {scene.caption or tr('(no caption)')}")
            self.list.setCurrentRow(-1 if place is None else place)
        caption = "" if place is None else scenes[place].caption
        if caption != self.caption.text():
            self.caption.setText(caption)
        for widget in (self.caption, self._update, self._delete):
            widget.setEnabled(place is not None)
        self._up.setEnabled(bool(place))
        self._down.setEnabled(place is not None and place + 1 < len(scenes))

    def leave(self) -> None:
        self.session.release()
        super().leave()
