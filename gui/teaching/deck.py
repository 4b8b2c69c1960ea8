"""Which of the document's scenes is on, and the going from one to the next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from core.document import edits, scenes
from core.document.document import Document, Scene, Sight
from core.document.frame import Frame
from core.lessons import questions
from core.text.messages import say
from gui.appearance.language import tr
from gui.state.changes import Changes
from gui.state.notice import Notice
from gui.state.session import Session


class Deck(QObject):
    changed = Signal()

    def __init__(self, session: Session, sights: Callable[[], tuple[Sight, ...]]) -> None:
        super().__init__(session)
        self.session, self._sights = session, sights
        self.asking = False  # before an audience, a scene with a question comes with its answers hidden
        self.answered = False
        self._current: Document | None = None  # a scene's own, which stays the same as it is renamed or moved
        self._changes, self._views = Changes(), Changes()
        self._kept: Notice | None = None
        session.framed.connect(self._follow)

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return self.session.document.scenes

    @property
    def place(self) -> int | None:
        return next(
            (place for place, scene in enumerate(self.scenes) if scene.document is self._current), None
        )

    @property
    def showing(self) -> Scene | None:
        """None, once other data has taken the scene's place."""
        if self.place is None:
            return None
        scene = self.scenes[self.place]
        same = scene.document.problem.subject == self.session.document.problem.subject
        return scene if same else None

    def _follow(self, frame: Frame) -> None:
        """An undo or an opened file can land on a scene too."""
        document = frame.document
        if not self._changes.seen(replace(document, step=0)):
            return
        view = document.view
        other_settings = self._views.seen(replace(view, step=0))  # writing on a scene never leaves it
        if self.place is None or (other_settings and view != self._current and not self.asking):
            matching = (scene.document for scene in document.scenes if scene.document == view)
            self._current = next(matching, self._current)
        self.changed.emit()

    def _take(self, place: int) -> None:
        self._current, self.answered = self.scenes[place].document, False
        self.changed.emit()

    def go_to(self, place: int) -> None:
        self.session.release()
        self.session.stop()
        before = len(self.scenes)
        scene = questions.as_put(self.scenes[place]) if self.asking else self.scenes[place]
        if self.session.edit(lambda document: scenes.at_scene(document, scene, tr("My data"))):
            self._take(place)
            self.session.look(scene.sights)
            if len(self.scenes) > before:
                self._offer_to_delete(self.scenes[-1].document)
            elif self.session.notice is self._kept:
                self.session.notify(None)

    def _offer_to_delete(self, spare: Document) -> None:
        """Choosing it in the list would put its data on screen again, and so keep it once more."""

        def without_it(document: Document) -> Document:
            others = tuple(scene for scene in document.scenes if scene.document is not spare)
            return replace(document, scenes=others)

        sentence = say("No scene had the data that was on screen, so it was kept as the last scene.")
        self._kept = Notice(sentence, ((say("Delete it"), partial(self.session.edit, without_it)),))
        self.session.notify(self._kept)

    def look_as_composed(self) -> None:
        """For a file that opens on one of its scenes."""
        on = self.showing and self.showing.document == self.session.document.view
        self.session.look(self.showing.sights if on and self.showing else ())

    def turn(self, by: int) -> None:
        """Before an audience, the answer comes before the next scene."""
        scene = self.showing
        if self.asking and by > 0 and scene and questions.question_of(scene) and not self.answered:
            self.answered, solved = True, questions.as_answered(scene)
            self.session.stop()
            self.session.edit(lambda document: scenes.at_scene(document, solved, tr("My data")))
            self.session.look(solved.sights)
            self.changed.emit()
        elif (place := 0 if self.place is None else self.place + by) in range(len(self.scenes)):
            self.go_to(place)

    def add(self) -> None:
        self.session.edit(lambda document: edits.with_scene(document, "", self._sights()))
        self._take(-1)

    def insert(self, scene: Scene) -> None:
        """After the current one."""
        place = len(self.scenes) if self.place is None else self.place + 1
        own = replace(scene, document=scene.document.view)  # a copy, since a scene is known by its document
        self.session.edit(lambda document: scenes.with_inserted(document, place, own))
        self.go_to(place)

    def write(self, **changes: Any) -> None:
        """All that is typed at one go is undone as one."""
        if (place := self.place) is not None:
            self.session.drag(lambda document: scenes.with_changed(document, place, **changes))

    def update(self) -> None:
        if (place := self.place) is not None:
            self.session.edit(lambda document: scenes.with_scene_updated(document, place, self._sights()))
            self._take(place)

    def move(self, place: int, to: int) -> None:
        if to in range(len(self.scenes)):
            self.session.edit(lambda document: scenes.with_scene_moved(document, place, to))
        self.changed.emit()

    def delete(self) -> None:
        if (place := self.place) is not None:
            self.session.edit(lambda document: scenes.without_scene(document, place))
