"""What the export entries do with the window as it stands."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from core import edits
from core.export import Job
from core.export.preparation import needs_a_file
from core.export.script import script
from core.export.sizes import usual_size
from core.export.tables import write_rows, write_steps, write_table
from core.frame import Frame
from core.numerals import count
from core.problem import Dataset
from core.words import Message, Refusal, say
from gui.export import pictures
from gui.export.stage import Shot, drawable, view_of
from gui.export.task import Task
from gui.language import spell, tr
from gui.notice import Notice

if TYPE_CHECKING:
    from gui.window import Window


def shot_of(window: Window, panels: tuple[str, ...]) -> Shot:
    """As the user sees it, less what merely follows the pointer."""
    frame = replace(window.session.frame, hover=None, lit_row=None, dragging=False)
    views = {panel.name: view_of(panel) for panel in window.workspace.board.visible}
    size = usual_size(".png", len(panels or drawable(frame)) == 1)
    return Shot(frame, window.theme, size, panels, views=views)


def copy_picture(window: Window, panels: tuple[str, ...]) -> None:
    job = pictures.copy(shot_of(window, panels))
    Task(window.session, job, say("Drawing the picture…"), say("The picture is on the clipboard."))


def save(window: Window, job: Job, path: Path, done: Message | None = None) -> None:
    title = say("Writing {file}…", file=path.name)
    Task(window.session, job, title, done or say("Saved {file}.", file=path))


def _ask_for_a_table(window: Window, title: str, part: str) -> Path | None:
    return window.files.saving.ask_where(title, "CSV (*.csv)", ".csv", part)


def save_steps(window: Window) -> None:
    if path := _ask_for_a_table(window, tr("Save the steps"), "steps"):
        save(window, write_steps(window.session.document, path), path)


def save_table(window: Window) -> None:
    dataset = edits.regression(window.session.document).dataset
    if path := _ask_for_a_table(window, tr("Save the data"), "data"):
        save(window, write_table(dataset, path), path)


def _copied(frame: Frame) -> Message:
    if not frame.now.step:
        return say("The NumPy code is on the clipboard.")
    return say(
        "The NumPy code for this run, up to step {step}, is on the clipboard.", step=count(frame.now.step)
    )


def copy_numpy(window: Window) -> None:
    session, frame = window.session, window.session.frame
    if (dataset := frame.dataset) and needs_a_file(dataset):
        sentence = say(
            "There are too many rows to write into the code. Save them, and it will read that file."
        )
        button = (say("Save the rows and copy…"), lambda: _copy_with_a_file(window, frame, dataset))
        session.notify(Notice(sentence, (button,)))
        return
    try:
        QGuiApplication.clipboard().setText(script(frame, spell=spell))
    except Refusal as refusal:
        session.refuse(refusal.message)
    else:
        session.notify(Notice(_copied(frame)))


def _copy_with_a_file(window: Window, frame: Frame, dataset: Dataset) -> None:
    def job(path: Path) -> Job:
        yield from write_rows(dataset, path)
        QGuiApplication.clipboard().setText(script(frame, path, spell))
        return say("It reads the rows from {file}.", file=path)

    if path := _ask_for_a_table(window, tr("Save the rows"), "rows"):
        save(window, job(path), path, _copied(frame))
