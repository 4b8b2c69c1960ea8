"""The little that an export needs of the window."""

from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from gui.board import Board
from gui.saving import Saving
from gui.session import Session


class OnScreen(NamedTuple):
    window: QWidget
    session: Session
    saving: Saving
    board: Board
