"""The menu entries for export. What they do is imported on first use."""

from functools import partial
from types import ModuleType

from PySide6.QtWidgets import QMenu

from core.document.frame import Frame
from core.explain import availability
from core.text.messages import Message, say
from gui.appearance.language import tr
from gui.export.on_screen import OnScreen
from gui.widgets.commands import Commands


def _no_steps(frame: Frame) -> Message | None:
    if all(run.limit == 0 for run in frame.runs):
        return say("This run takes no steps, so there is nothing to animate.")
    return availability.no_cost(frame)


def _ask(screen: OnScreen, panel: str = "", suffix: str = "") -> None:
    from gui.export.dialog import PictureDialog

    PictureDialog(screen, panel, suffix).open()


def ask_about_scenes(screen: OnScreen) -> None:
    from gui.export.dialog import ScenesDialog

    ScenesDialog(screen).open()


def _actions() -> ModuleType:
    from gui.export import actions

    return actions


def fill(commands: Commands, screen: OnScreen, menu: QMenu) -> None:
    add, no_cost = partial(commands.add, menu), availability.no_cost
    add(tr("Picture (PNG, SVG, PDF)…"), lambda: _ask(screen), "Ctrl+E", name="export_picture_action")
    add(
        tr("Animation (GIF)…"),
        lambda: _ask(screen, suffix=".gif"),
        name="export_gif_action",
        obstacle=_no_steps,
    )
    add(
        tr("Scenes (PDF slides, handout)…"),
        lambda: ask_about_scenes(screen),
        name="export_scenes_action",
        obstacle=availability.no_scenes,
    )
    add(
        tr("Steps (CSV)…"),
        lambda: _actions().save_steps(screen),
        name="export_steps_action",
        obstacle=no_cost,
    )
    add(
        tr("Data (CSV)…"),
        lambda: _actions().save_table(screen),
        name="export_data_action",
        obstacle=availability.no_table,
    )
    menu.addSeparator()
    add(
        tr("Copy picture"),
        lambda: _actions().copy_picture(screen, ()),
        "Ctrl+Shift+C",
        name="copy_picture_action",
    )
    add(
        tr("Copy as NumPy"), lambda: _actions().copy_numpy(screen), name="copy_numpy_action", obstacle=no_cost
    )


def add_panel_entries(screen: OnScreen, panel: str, commands: Commands, menu: QMenu) -> None:
    commands.add(
        menu, tr("Copy picture"), lambda: _actions().copy_picture(screen, (panel,)), name="copy_panel_action"
    )
    commands.add(menu, tr("Export…"), lambda: _ask(screen, panel), name="export_panel_action")
