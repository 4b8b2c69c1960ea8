"""A lecturer's scenes with their words: as one PDF, or as numbered pictures."""

from collections.abc import Generator, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QTextDocument

from core.document.document import Scene
from core.document.frame import Frame, worked_out
from core.document.storage import replacing
from core.export import Job
from core.export.sizes import Size
from core.lessons.questions import as_answered, as_put
from core.lessons.wording import BESIDE, Line, is_wordy, lines_of
from core.text.messages import verbatim
from gui.appearance.theme import Theme, colour
from gui.drawing.rich_text import passage
from gui.export.pictures import contents, encoded, new_buffer, pdf_writer
from gui.export.stage import Painted, Shot, Stage, drawable

SLIDE, A4 = (1920, 1080), (794, 1123)


@dataclass(frozen=True)
class Look:
    theme: Theme
    size: Size = SLIDE
    handout: bool = False
    answers: bool = False
    text_size: float = 1.0


class Slide(Painted):
    """Its words are set first, and the panels take the room that is left."""

    def __init__(self, scene: Scene, number: int, look: Look, frame: Frame, stages: ExitStack) -> None:
        self.size, self.theme, self._number = look.size, replace(look.theme, scale=1.0, vector=True), number
        page = QRect(0, 0, *look.size)
        margin = round(min(look.size) * (0.07 if look.handout else 0.035))
        self._inside = room = page.adjusted(margin, margin, -margin, -margin)
        self._type = max(round(look.text_size * min(look.size) * (0.019 if look.handout else 0.032)), 6)
        beside = is_wordy(scene) and page.width() > page.height()
        width = round(BESIDE * room.width()) if beside else room.width()
        self._words = self._set(scene, look.answers, QSize(width, room.height() // (1 if beside else 2)))
        if beside:
            self._place = room.adjusted(width + margin // 2, 0, 0, 0)
        else:
            self._place = room.adjusted(0, round(self._words.size().height()) + self._type // 2, 0, 0)
        if look.handout:  # the rest of the sheet is for notes
            self._place.setHeight(
                min(self._place.height(), round((0.62 if len(drawable(frame)) < 3 else 1) * room.width()))
            )
        size, sights = (self._place.width(), self._place.height()), scene.sights
        shot = Shot(frame, look.theme, size, text_size=look.text_size, sights=sights)
        self.stage = stages.enter_context(Stage(shot)) if drawable(frame) else None

    def _set(self, scene: Scene, answers: bool, room: QSize) -> QTextDocument:
        """In smaller type, if that is what it takes."""
        words = QTextDocument(documentMargin=0, useDesignMetrics=True)
        words.setDefaultFont(self.theme.font())
        words.setTextWidth(room.width())
        for size in range(self._type, 3, -1):
            caption = passage(
                [Line(verbatim(scene.caption), True)], self.theme, round(1.35 * size), room.width()
            )
            text = passage(lines_of(scene, answers), self.theme, size, room.width())
            words.setHtml(f'{caption}<div style="font-size: {size // 3}px">&nbsp;</div>{text}')
            if words.size().height() <= room.height():
                break
        return words

    def painting(self, painter: QPainter) -> Iterator[None]:
        painter.fillRect(0, 0, *self.size, colour(self.theme.card))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setFont(self.theme.font(0.6 * self._type))
        painter.setPen(colour(self.theme.muted))
        foot = QRect(self._inside.bottomLeft(), QPoint(self._inside.right(), self.size[1]))
        painter.drawText(foot, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, str(self._number))
        painter.translate(self._inside.topLeft())
        self._words.drawContents(painter)
        painter.translate(self._place.topLeft() - self._inside.topLeft())
        if self.stage:
            yield from self.stage.painting(painter)
        painter.restore()


def _slide(scene: Scene, number: int, look: Look, stages: ExitStack) -> Generator[float, None, Slide]:
    shown = as_answered(scene) if look.answers else as_put(scene)
    frame = yield from worked_out(shown.document)
    slide = Slide(shown, number, look, frame, stages)
    yield 0.0
    if slide.stage:
        yield from slide.stage.setting_up()
    return slide


def _at(share: float, job: Job) -> Job:
    try:
        yield from (share for _ in job)
    finally:
        job.close()
    return None


def numbered(path: Path, count: int) -> list[Path]:
    """The files that so many scenes are written to: one PDF, or a picture each."""
    if path.suffix.lower() == ".pdf":
        return [path]
    return [path.with_stem(f"{path.stem}-{number:0{len(str(count))}}") for number in range(1, count + 1)]


def write(scenes: Mapping[int, Scene], look: Look, paths: list[Path]) -> Job:
    """`scenes` are by number. No file is replaced until all are drawn."""
    with ExitStack() as drafts:
        files = [drafts.enter_context(replacing(path)) for path in paths]
        if paths[0].suffix.lower() == ".pdf":
            return (yield from _as_one_pdf(scenes, look, files[0]))
        for done, (file, (number, scene)) in enumerate(zip(files, scenes.items(), strict=True)):
            yield from _at(done / len(scenes), _as_a_picture(scene, number, look, file))
    return None


def _as_a_picture(scene: Scene, number: int, look: Look, file: Path) -> Job:
    with ExitStack() as stages:
        slide = yield from _slide(scene, number, look, stages)
        file.write_bytes((yield from encoded(slide, file.suffix.lower())))
    return None


def _as_a_page(scene: Scene, number: int, look: Look, painter: QPainter) -> Job:
    with ExitStack() as stages:
        slide = yield from _slide(scene, number, look, stages)
        yield from (0.0 for _ in slide.painting(painter))
    return None


def _as_one_pdf(scenes: Mapping[int, Scene], look: Look, file: Path) -> Job:
    writer = pdf_writer(buffer := new_buffer(), look.size)
    with QPainter(writer) as painter:
        for done, (number, scene) in enumerate(scenes.items()):
            if done:
                writer.newPage()
            yield from _at(done / len(scenes), _as_a_page(scene, number, look, painter))
    file.write_bytes(contents(buffer))
    return None
