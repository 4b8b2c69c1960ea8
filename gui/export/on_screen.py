"""The little that an export needs of the window."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from gui.files.saving import Saving
from gui.panels.grid import Board
from gui.state.session import Session


class OnScreen(NamedTuple):
    window: QWidget
    session: Session
    saving: Saving
    find_board: Callable[[], Board]  # a change of language or colours builds another

    @property
    def board(self) -> Board:
        return self.find_board()
