"""A shot as PNG, SVG, PDF or GIF, or on the clipboard."""

from collections.abc import Generator
from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtCore import QBuffer, QMarginsF, QRect, QSize, QSizeF
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QPageSize, QPainter, QPdfWriter, QPicture
from PySide6.QtSvg import QSvgGenerator

from core.document.frame import Frame, worked_out
from core.document.storage import replacing
from core.export import Job, aside
from core.export.animation import Gif, Pixels, instants, palette_of
from core.export.sizes import Size
from core.text.messages import Refusal, say
from gui.appearance import language
from gui.export.stage import Painted, Shot, Stage
from gui.export.svg import tidied

_DPI = 96


def _svg(recording: QPicture, size: Size) -> str:
    buffer = new_buffer()
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the default, SVG Tiny, cannot clip
    generator.setOutputDevice(buffer)
    generator.setResolution(_DPI)
    generator.setSize(QSize(*size))
    generator.setViewBox(QRect(0, 0, *size))
    generator.setTitle("Descent Lab")
    with QPainter(generator) as painter:
        painter.scale(recording.logicalDpiX() / _DPI, recording.logicalDpiY() / _DPI)
        recording.play(painter)
    return contents(buffer).decode()


def _png(image: QImage) -> bytes:
    QImageWriter(buffer := new_buffer(), b"png").write(image)
    return contents(buffer)


def pdf_writer(buffer: QBuffer, size: Size) -> QPdfWriter:
    writer = QPdfWriter(buffer)
    writer.setResolution(_DPI)
    inches = QSizeF(*size) / _DPI
    writer.setPageSize(QPageSize(inches, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    writer.setCreator("Descent Lab")
    return writer


def new_buffer() -> QBuffer:
    """Qt's own writers would not report a full disk."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    return buffer


def contents(buffer: QBuffer) -> bytes:
    return bytes(buffer.data().data())


def encoded(picture: Painted, suffix: str) -> Generator[float, None, bytes]:
    if suffix == ".png":
        image = yield from picture.image()
        return (yield from aside(lambda: _png(image)))
    # Painted straight onto an SVG, a widget's clip would stay where it is while the widget is moved.
    buffer, recording = new_buffer(), QPicture()
    paper = recording if suffix == ".svg" else pdf_writer(buffer, picture.size)
    with QPainter(paper) as painter:
        yield from (0.0 for _ in picture.painting(painter))
    if suffix == ".svg":
        svg = yield from aside(lambda: _svg(recording, picture.size))
        return tidied(svg, picture.theme)  # here, since it measures with the window's own fonts
    return contents(buffer)


def write(shot: Shot, path: Path) -> Job:
    """In the format that the name ends with."""
    suffix = path.suffix.lower()
    if suffix == ".gif":
        return (yield from _animate(shot, path))
    with replacing(path) as draft, Stage(shot) as stage:
        yield from stage.setting_up()
        draft.write_bytes((yield from encoded(stage, suffix)))
    return None


def copy(shot: Shot) -> Job:
    with Stage(shot) as stage:
        yield from stage.setting_up()
        QGuiApplication.clipboard().setImage((yield from stage.image()))
    return None


def _animate(shot: Shot, path: Path) -> Job:
    document, wording = shot.frame.document, (language.current.language, language.current.notation)

    def at(step: int, glide: float = 0.0) -> Frame:
        return Frame(replace(document, step=step), glide, overlay=shot.frame.overlay)

    def pixels(stage: Stage, step: int, glide: float, share: float = 0.0) -> Generator[float, None, Pixels]:
        if wording != (language.current.language, language.current.notation):
            raise Refusal(say("The animation was not saved, since the language or the notation changed."))
        stage.show(at(step, glide))
        image = yield from stage.image(share)
        return np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1) & np.uint32(0xFFFFFF)

    with replacing(path) as draft, draft.open("wb") as file:
        end = max((yield from worked_out(document)).end, min(document.step, Frame(document).last))
        if not end:
            raise Refusal(say("This run takes no steps, so there is nothing to animate."))
        timeline = instants(end)
        # A view that the user has not moved follows the run, as it does on screen.
        shot = replace(shot, frame=at(0), sights=tuple(sight for sight in shot.sights if sight.moved))
        samples = []
        with Stage(shot) as stage:
            yield from stage.setting_up()
            stage.keep_pixels()
            for step, glide, _ in (*timeline[:: len(timeline) // 3], timeline[-1]):
                samples.append(np.unique((yield from pixels(stage, step, glide)), return_counts=True))
            gif = Gif(file, (yield from aside(lambda: palette_of(samples))))
            yield from stage.beginning()
            for place, (step, glide, milliseconds) in enumerate(timeline):
                gif.add((yield from pixels(stage, step, glide, place / len(timeline))), milliseconds)
        gif.end()
    return None
