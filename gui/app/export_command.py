"""`descent-lab export`: write a picture, an animation, the steps or a saved file, with no display."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from core.cli.output import print_notes, progress
from core.cli.parser import Parser, typed
from core.cli.request import final_step, is_saved, requested
from core.document import edits, storage
from core.document.document import Document, Scene
from core.document.frame import Frame, finished
from core.explain import availability
from core.explain.remarks import rows_left_out
from core.export import Job
from core.export.sizes import PICTURES, Size, parse_size, usual_size
from core.export.tables import write_steps, write_table
from core.text.messages import Message, Refusal, say
from core.text.notation import Notation
from core.text.number_format import count
from core.text.number_parsing import parse_number

if TYPE_CHECKING:
    from gui.appearance.theme import Theme

_FOR_SCENES = (".pdf", ".png", ".svg")
_ENDINGS = (*PICTURES, ".csv", storage.SUFFIX)
_FOR_PICTURES = ("panel", "size", "text_size", "theme", "language", "notation")
_WITH_SCENES = {"file", "out", "scenes", "handout", "answers", *_FOR_PICTURES} - {"panel"}


def main(words: Sequence[str]) -> int:
    parser = Parser("export", "Write a picture, an animation, the steps or a saved file.")
    parser.add_argument("--out", type=Path, required=True, help=f"ends in one of {', '.join(_ENDINGS)}")
    parser.add_argument("--data", action="store_true", help="write the table, not the steps, to a .csv")
    add = parser.add_argument_group("pictures and animations").add_argument
    add(
        "--panel",
        action="append",
        metavar="NAME",
        help="such as data, contour or bowl; repeatable (default: all)",
    )
    add("--size", metavar="WxH", help="in pixels, such as 1920x1080; a PDF has 96 to the inch")
    add(
        "--text-size",
        type=typed(parse_number),
        metavar="F",
        help="of type and lines, from 0.5 to 2 (default: 1)",
    )
    add("--theme", choices=["light", "dark"], help="default: light")
    add("--language", choices=["en", "zh_CN"], help="default: the system's")
    add("--notation", choices=[notation.value for notation in Notation], help="θ₀, θ₁, h or b, w, f")
    add = parser.add_argument_group("a saved file's scenes").add_argument
    add("--scenes", metavar="all|N", help="with their words: one PDF, or numbered .png or .svg files")
    add("--handout", action="store_true", help="on A4, with room for notes")
    add("--answers", action="store_true", help="with the answers to their questions")
    return parser.run(words, _export)


def _check(options: Namespace, suffix: str) -> None:
    if suffix not in _ENDINGS:
        raise Refusal(say("The file's name must end in {suffix}.", suffix=", ".join(_ENDINGS)))
    for name in _FOR_PICTURES if suffix not in PICTURES else ():
        if getattr(options, name) is not None:
            raise Refusal(say("--{option} is for pictures and animations.", option=name.replace("_", "-")))
    if options.text_size is not None and not 0.5 <= options.text_size <= 2:
        raise Refusal(say("--text-size must be from 0.5 to 2."))
    if options.data and suffix != ".csv":
        raise Refusal(say("The file's name must end in {suffix}.", suffix=".csv"))
    for name in ("handout", "answers") if options.scenes is None else ():
        if getattr(options, name):
            raise Refusal(say("--{option} goes with --scenes.", option=name))
    tables = (None if is_saved(options) else options.file, options.y_file, options.test_file)
    storage.spare_the_data(options.out, filter(None, tables))


def _export(options: Namespace) -> int:
    suffix = options.out.suffix.lower()
    _check(options, suffix)
    size = options.size if options.size is None else parse_size(options.size, suffix)
    document, notes = requested(options)
    if options.scenes is not None:
        _carry_out(_scenes(_chosen_scenes(document, options), size, options))
        return 0
    if options.data:
        remark = _carry_out(write_table(edits.regression(document).dataset, options.out))
        print_notes(filter(None, [*notes, remark]))
        return 0
    if suffix != storage.SUFFIX and (reason := availability.no_cost(Frame(document))):
        raise Refusal(reason)
    step = final_step(document, options)
    with progress("Descending"):
        frame = finished(replace(document, step=step))
        if options.steps is None and document.step:  # a longer run beside this one may be under way there
            frame = finished(document)
        elif frame.now.step < step:
            notes.append(say("The run diverges, so it stops at step {step}.", step=count(frame.now.step)))
            frame = Frame(replace(document, step=frame.now.step))
    remark = None
    if suffix == storage.SUFFIX:
        with progress("Writing"):
            storage.save(frame.document, options.out)
    elif suffix == ".csv":
        remark = _carry_out(write_steps(frame.document, options.out))
    else:
        _carry_out(_picture(frame, size, options))
    print_notes(filter(None, [*notes, rows_left_out(frame.fit) if frame.dataset else None, remark]))
    return 0


def _carry_out(job: Job) -> Message | None:
    try:
        with progress("Writing") as tell:
            while True:
                tell(next(job))
    except StopIteration as end:
        remark: Message | None = end.value
        return remark
    finally:
        job.close()


def _chosen_scenes(document: Document, options: Namespace) -> dict[int, Scene]:
    scenes = dict(enumerate(document.scenes, 1))
    if not scenes:
        raise Refusal(say("--scenes needs a saved file that has scenes."))
    if options.out.suffix.lower() not in _FOR_SCENES:
        raise Refusal(say("The file's name must end in {suffix}.", suffix=", ".join(_FOR_SCENES)))
    for name, value in vars(options).items():
        if name not in _WITH_SCENES and value is not None and (value is not False or name == "intercept"):
            option = "no-intercept" if name == "intercept" else name.replace("_", "-")
            raise Refusal(say("Scenes are exported as they were saved. Leave out --{option}.", option=option))
    if options.scenes == "all":
        return scenes
    if options.scenes not in map(str, scenes):
        raise Refusal(say("--scenes takes “all”, or a number from 1 to {most}.", most=len(scenes)))
    return {int(options.scenes): scenes[int(options.scenes)]}


def _set_up_qt(options: Namespace) -> Theme:
    if sys.platform == "linux":  # elsewhere Qt needs no display, and finds the fonts only on its own platform
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from gui.app import launch
    from gui.appearance import language, theme

    launch.application()
    language.use(options.language or language.system_language(), Notation(options.notation or "theta"))
    return theme.DARK if options.theme == "dark" else theme.LIGHT


def _scenes(scenes: dict[int, Scene], size: Size | None, options: Namespace) -> Job:
    colours = _set_up_qt(options)
    from gui.export import slides

    size = size or (slides.A4 if options.handout else slides.SLIDE)
    look = slides.Look(colours, size, options.handout, options.answers, options.text_size or 1.0)
    paths = slides.numbered(options.out, len(scenes)) if options.scenes == "all" else [options.out]
    return slides.write(scenes, look, paths)


def _picture(frame: Frame, size: Size | None, options: Namespace) -> Job:
    colours = _set_up_qt(options)
    from gui.export import pictures
    from gui.export.stage import Shot, drawable
    from gui.panels import PANELS

    panels = tuple(dict.fromkeys(options.panel or ()))
    for name in panels:
        if name not in PANELS:
            raise Refusal(say("There is no panel “{name}”. Try {known}.", name=name, known=", ".join(PANELS)))
    size = size or usual_size(options.out.suffix.lower(), len(panels or drawable(frame)) == 1)
    return pictures.write(Shot(frame, colours, size, panels, options.text_size or 1.0), options.out)
