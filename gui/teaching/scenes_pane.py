"""The list of scenes, to add to, write, reorder and go through."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu

from core.document.document import Scene
from core.lessons import Lesson, Page, course
from core.lessons.questions import question_of
from core.lessons.talk import scene_of
from gui.appearance import language
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.drawing.text import elided
from gui.teaching.deck import Deck
from gui.teaching.glossary import in_use
from gui.teaching.lesson_pane import lesson_title
from gui.teaching.scene_form import SceneForm
from gui.widgets.parts import button, described, label, row
from gui.widgets.side_pane import Pane

_THUMBNAIL = QSize(88, 50)


class ScenesPane(Pane):
    def __init__(
        self,
        deck: Deck,
        thumbnail: Callable[[Scene], QIcon],
        present: Callable[[], None],
        export: Callable[[], None],
        theme: Theme,
    ) -> None:
        super().__init__(deck.session, theme, tr("Scenes"))
        self.deck, self._thumbnail = deck, thumbnail
        add = button(
            tr("Add this view"), tr("Keep what is on screen as a new scene"), self.add, "main", "scene_add"
        )
        pages = button(
            tr("From a lesson"), tr("Add a lesson's page as a scene"), lambda: None, name="scene_page"
        )
        pages.setMenu(self._menu_of_pages())
        self.list = self._make_list()
        self._up = button("↑", tr("Move this scene up"), partial(self._move, -1), name="scene_up")
        self._down = button("↓", tr("Move this scene down"), partial(self._move, 1), name="scene_down")
        self._update = button(
            tr("Update"), tr("Replace this scene with what is on screen"), deck.update, name="scene_update"
        )
        self._delete = button(tr("Delete"), tr("Delete this scene"), deck.delete, name="scene_delete")
        self._about = label(
            tr("A scene is what is on screen, with your words. PageDown and PageUp turn. F5 presents."),
            "hint",
            wrap=True,
        )
        self._present = button(tr("Present"), tr("On the whole screen (F5)"), present, "fix", "scene_present")
        self._export = button(
            tr("Export…"), tr("Slides or a handout, as a PDF"), export, "fix", "scene_export"
        )
        self.header.insertLayout(1, row(self._present, self._export))
        self.form = SceneForm(deck, self.theme, self.setFocus)
        self.body.insertLayout(1, row(add, pages))
        self.body.insertWidget(2, self.list, 1)
        self.body.insertLayout(3, row(self._up, self._down, self._update, self._delete))
        self.body.setStretchFactor(self.scroller, 100)  # the list has the room that the form does not need
        self.items.addWidget(self._about)
        self.items.addWidget(self.form)
        deck.changed.connect(self.show_scenes)

    def showEvent(self, event: object) -> None:
        self.show_scenes()  # only now has the form the window's style, and so its true height

    def _make_list(self) -> QListWidget:
        made = described(
            QListWidget(), tr("Scenes"), tr("Choose a scene, or drag it to another place"), "scene_list"
        )
        made.setIconSize(_THUMBNAIL * self.theme.scale)
        made.setMinimumHeight(self.theme.size(110))
        made.setWordWrap(True)
        made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after a click, Space still means play
        made.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        made.itemSelectionChanged.connect(self._go, Qt.ConnectionType.QueuedConnection)
        made.itemClicked.connect(self._go_again)
        made.verticalScrollBar().rangeChanged.connect(lambda: made.scrollTo(made.currentIndex()))
        made.model().rowsMoved.connect(self._dropped)
        return made

    def _menu_of_pages(self) -> QMenu:
        def fill(menu: QMenu, lesson: Lesson) -> None:
            for number, page in enumerate(lesson.pages if menu.isEmpty() else (), 1):
                task = elided(self.theme, spell(page.say(page.ask)), 13, self.theme.size(420))
                menu.addAction(f"{number}. {task}", partial(self.add_page, lesson, page))

        lessons = QMenu(self)
        for lesson in course():
            menu = lessons.addMenu(lesson_title(lesson))
            menu.aboutToShow.connect(partial(fill, menu, lesson))
        return lessons

    def add(self) -> None:
        self.deck.add()
        self.form.caption.setFocus()

    def add_page(self, lesson: Lesson, page: Page) -> None:
        self.deck.insert(scene_of(page, in_use(lesson.title), spell, language.current.notation))

    def _move(self, by: int) -> None:
        if (place := self.deck.place) is not None:
            self.deck.move(place, place + by)

    def _dropped(self, _: QModelIndex, place: int, last: int, __: QModelIndex, before: int) -> None:
        """Later, since the list is still in the middle of moving its line."""
        QTimer.singleShot(0, self, partial(self.deck.move, place, before - (before > place)))

    def _go(self) -> None:
        for item in self.list.selectedItems():
            if self.list.row(item) != self.deck.place:
                self.deck.go_to(self.list.row(item))

    def _go_again(self, item: QListWidgetItem) -> None:
        if self.list.row(item) == self.deck.place:
            self.deck.go_to(self.list.row(item))

    def show_scenes(self) -> None:
        scenes, place = self.deck.scenes, self.deck.place
        with QSignalBlocker(self.list):
            while self.list.count() > len(scenes):
                self.list.takeItem(self.list.count() - 1)
            while self.list.count() < len(scenes):
                QListWidgetItem(self.list)  # one that Qt makes itself is never freed once it is taken out
            for line, scene in enumerate(scenes):
                item, asks = self.list.item(line), f"\n{tr('with a question')}" if question_of(scene) else ""
                item.setText(f"{line + 1}. {scene.caption or tr('(no caption)')}{asks}")
                item.setIcon(self._thumbnail(scene))
                item.setSizeHint(QSize(1, self.list.iconSize().height() + 4))
            self.list.setCurrentRow(-1 if place is None else place)
        self._about.setVisible(place is None)
        needed = (self._about if place is None else self.form).heightForWidth(self.theme.size(290))
        self.scroller.setMaximumHeight(max(needed, 0 if place is None else self.form.sizeHint().height()) + 4)
        for widget in (self._update, self._delete):
            widget.setEnabled(place is not None)
        for widget in (self._present, self._export):
            widget.setEnabled(bool(scenes))
        self._up.setEnabled(bool(place))
        self._down.setEnabled(place is not None and place + 1 < len(scenes))

    def leave(self) -> None:
        self.session.release()
        super().leave()
