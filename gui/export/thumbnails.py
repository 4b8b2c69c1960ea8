"""A small picture of each scene, drawn while the window has nothing else to do."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QPixmap

from core.document.document import Document, Scene, Sight
from core.document.frame import worked_out
from core.text.messages import Refusal
from gui.appearance.theme import Theme
from gui.export.stage import Shot, Stage
from gui.state.session import Session

_DRAWN, _KEPT_WIDTH = (880, 500), 176
_REST_MS = 150

type Key = tuple[Document, tuple[Sight, ...], str]


class Thumbnails(QObject):
    drawn = Signal()

    def __init__(self, session: Session, theme: Callable[[], Theme]) -> None:
        super().__init__(session)
        self._session, self._theme = session, theme
        self._icons: dict[Key, QIcon] = {}
        self._wanted: list[Key] = []
        self._job: Iterator[float] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)
        session.ended.connect(self._stop)

    def of(self, scene: Scene) -> QIcon:
        """Blank until `drawn` is emitted."""
        key = self._key(scene)
        if key not in self._icons:
            blank = QPixmap(_KEPT_WIDTH, _KEPT_WIDTH * _DRAWN[1] // _DRAWN[0])
            blank.fill(self._theme().desk)
            self._icons[key] = QIcon(blank)
            self._wanted.append(key)
            self._timer.start(_REST_MS)
        return self._icons[key]

    def _key(self, scene: Scene) -> Key:
        return scene.document, scene.sights, self._theme().card

    def _stop(self) -> None:
        self._timer.stop()
        self._job = None

    def _work(self) -> None:
        if not self._session.idle:
            self._timer.start(_REST_MS)
            return
        self._job = self._job or self._drawing()
        if next(self._job, None) is None:
            self._job = None
        else:
            self._timer.start(1)

    def _drawing(self) -> Iterator[float]:
        while True:
            kept = set(map(self._key, self._session.own_document.scenes))
            self._icons = {key: icon for key, icon in self._icons.items() if key in kept}
            self._wanted = [key for key in self._wanted if key in kept]
            if not self._wanted:
                return
            document, sights, _ = key = self._wanted.pop(0)
            frame = yield from worked_out(document)
            with suppress(Refusal), Stage(Shot(frame, self._theme(), _DRAWN, sights=sights)) as stage:
                yield from stage.setting_up()
                image = yield from stage.image()
                small = image.scaledToWidth(_KEPT_WIDTH, Qt.TransformationMode.SmoothTransformation)
                self._icons[key] = icon = QIcon(QPixmap.fromImage(small))
                icon.addPixmap(QPixmap.fromImage(small), QIcon.Mode.Selected)  # or it would be tinted
            self.drawn.emit()
