"""The menu entries for export. What they do is imported on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QMenu

from core import obstacles
from core.frame import Frame
from core.words import Message, say
from gui.commands import Commands
from gui.language import tr

if TYPE_CHECKING:
    from gui.menus import Menus
    from gui.panels.base import Panel
    from gui.window import Window


def _no_steps(frame: Frame) -> Message | None:
    if all(run.limit == 0 for run in frame.runs):
        return say("This run takes no steps, so there is nothing to animate.")
    return obstacles.no_cost(frame)


def _ask(window: Window, panel: str = "", suffix: str = "") -> None:
    from gui.export.dialog import PictureDialog

    PictureDialog(window, panel, suffix).open()


def _copy_picture(window: Window, *panels: str) -> None:
    from gui.export import actions

    actions.copy_picture(window, panels)


def _save_steps(window: Window) -> None:
    from gui.export import actions

    actions.save_steps(window)


def _save_table(window: Window) -> None:
    from gui.export import actions

    actions.save_table(window)


def _copy_numpy(window: Window) -> None:
    from gui.export import actions

    actions.copy_numpy(window)


def fill(menus: Menus, menu: QMenu) -> None:
    add, window, no_cost = menus.commands.add, menus.owner, obstacles.no_cost
    add(menu, tr("Picture (PNG, SVG, PDF)…"), lambda: _ask(window), "Ctrl+E", name="export_picture_action")
    add(
        menu,
        tr("Animation (GIF)…"),
        lambda: _ask(window, suffix=".gif"),
        name="export_gif_action",
        obstacle=_no_steps,
    )
    add(menu, tr("Steps (CSV)…"), lambda: _save_steps(window), name="export_steps_action", obstacle=no_cost)
    add(
        menu,
        tr("Data (CSV)…"),
        lambda: _save_table(window),
        name="export_data_action",
        obstacle=obstacles.no_table,
    )
    menu.addSeparator()
    add(menu, tr("Copy picture"), lambda: _copy_picture(window), "Ctrl+Shift+C", name="copy_picture_action")
    add(menu, tr("Copy as NumPy"), lambda: _copy_numpy(window), name="copy_numpy_action", obstacle=no_cost)


def add_panel_entries(commands: Commands, menu: QMenu, panel: Panel) -> None:
    window = cast("Window", panel.window())
    commands.add(
        menu, tr("Copy picture"), lambda: _copy_picture(window, panel.name), name="copy_panel_action"
    )
    commands.add(menu, tr("Export…"), lambda: _ask(window, panel.name), name="export_panel_action")
