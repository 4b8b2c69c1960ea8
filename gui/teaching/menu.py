"""The menu entries for teaching."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

if TYPE_CHECKING:
    from gui.menus import Menus


def fill(menus: Menus, menu: QMenu) -> None:
    pass
