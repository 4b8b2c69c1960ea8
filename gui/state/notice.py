"""A sentence above the panels, with buttons and lists. It interrupts nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Signal

from core.text.messages import Message

type Buttons = tuple[tuple[Message, Callable[[], object]], ...]


@dataclass(frozen=True)
class Pick:
    """A list to choose from."""

    name: str  # of its widget
    title: Message
    tip: Message
    entries: tuple[tuple[Message, object], ...]
    current: object
    choose: Callable[[Any], object]


@dataclass(frozen=True)
class Notice:
    sentence: Message
    buttons: Buttons = ()
    problem: bool = False
    passing: bool = False  # it speaks of the data and model as they are, and goes when they change
    picks: tuple[Pick, ...] = ()


class Notices(QObject):
    """A place for one notice at a time."""

    noticed = Signal(object)  # a Notice, or None
    notice: Notice | None = None

    def notify(self, notice: Notice | None) -> None:
        self.notice = notice
        self.noticed.emit(notice)

    def refuse(self, sentence: Message) -> None:
        self.notify(Notice(sentence, problem=True))
