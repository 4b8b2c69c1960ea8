"""What the export entries do with the window as it stands."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from core.data.dataset import Dataset
from core.document import edits
from core.document.frame import Frame
from core.export import Job
from core.export.preparation import needs_a_file
from core.export.script import script
from core.export.sizes import usual_size
from core.export.tables import write_rows, write_steps, write_table
from core.text.messages import Message, Refusal, say
from core.text.number_format import count
from gui.appearance.language import spell, tr
from gui.export import pictures
from gui.export.on_screen import OnScreen
from gui.export.stage import Shot, drawable
from gui.export.task import Task
from gui.state.notice import Notice


def shot_of(screen: OnScreen, panels: tuple[str, ...]) -> Shot:
    """As the user sees it, less what merely follows the pointer."""
    frame = replace(screen.session.frame, hover=None, lit_row=None, dragging=False)
    size = usual_size(".png", len(panels or drawable(frame)) == 1)
    return Shot(frame, screen.board.theme, size, panels, sights=screen.board.sights())


def copy_picture(screen: OnScreen, panels: tuple[str, ...]) -> None:
    job = pictures.copy(shot_of(screen, panels))
    Task(screen.session, job, say("Drawing the picture…"), say("The picture is on the clipboard."))


def save(screen: OnScreen, job: Job, path: Path, done: Message | None = None) -> None:
    title = say("Writing {file}…", file=path.name)
    Task(screen.session, job, title, done or say("Saved {file}.", file=path))


def _ask_for_a_table(screen: OnScreen, title: str, part: str) -> Path | None:
    return screen.saving.ask_where(title, "CSV (*.csv)", ".csv", part)


def save_steps(screen: OnScreen) -> None:
    if path := _ask_for_a_table(screen, tr("Save the steps"), "steps"):
        save(screen, write_steps(screen.session.document, path), path)


def save_table(screen: OnScreen) -> None:
    dataset = edits.regression(screen.session.document).dataset
    if path := _ask_for_a_table(screen, tr("Save the data"), "data"):
        save(screen, write_table(dataset, path), path)


def _copied(frame: Frame) -> Message:
    if not frame.now.step:
        return say("The NumPy code is on the clipboard.")
    return say(
        "The NumPy code for this run, up to step {step}, is on the clipboard.", step=count(frame.now.step)
    )


def copy_numpy(screen: OnScreen) -> None:
    session, frame = screen.session, screen.session.frame
    if (dataset := frame.dataset) and needs_a_file(dataset):
        sentence = say(
            "There are too many rows to write into the code. Save them, and it will read that file."
        )
        button = (say("Save the rows and copy…"), lambda: _copy_with_a_file(screen, frame, dataset))
        session.notify(Notice(sentence, (button,)))
        return
    try:
        QGuiApplication.clipboard().setText(script(frame, spell=spell))
    except Refusal as refusal:
        session.refuse(refusal.message)
    else:
        session.notify(Notice(_copied(frame)))


def _copy_with_a_file(screen: OnScreen, frame: Frame, dataset: Dataset) -> None:
    def job(path: Path) -> Job:
        yield from write_rows(dataset, path)
        QGuiApplication.clipboard().setText(script(frame, path, spell))
        return say("It reads the rows from {file}.", file=path)

    if path := _ask_for_a_table(screen, tr("Save the rows"), "rows"):
        save(screen, job(path), path, _copied(frame))
