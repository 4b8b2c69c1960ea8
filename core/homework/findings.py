"""What checking a learner's work can find."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from core.text.messages import Message, say


class Grade(Enum):
    """From the best to the worst."""

    RIGHT = auto()
    WITHIN_ROUNDING = auto()  # right code can print this, but could print much else
    OVERFLOWS = auto()  # and so does right code
    UNWRITTEN = auto()
    TOO_FEW_DIGITS = auto()
    OTHER_SETTINGS = auto()  # right for a course with another J or another scaling
    WRONG = auto()
    FAILS = auto()  # the code raises an error

    @property
    def passes(self) -> bool:
        return self in (Grade.RIGHT, Grade.WITHIN_ROUNDING, Grade.OVERFLOWS)


class Mistake(NamedTuple):
    name: str
    title: Message
    explanation: Message  # a hint, which gives no right numbers away
    right_elsewhere: bool = False  # in a course that defines things so
    with_another_factor: bool = False  # it gives the numbers only if J has one


@dataclass(frozen=True)
class Finding:
    grade: Grade
    sentences: tuple[Message, ...] = ()
    numbers: tuple[Message, ...] = ()  # the right ones, which are shown only on request
    mistakes: tuple[Mistake, ...] = ()
    also_fits: tuple[Mistake, ...] = ()  # those that would print the same digits as right code
    first_wrong_step: int | None = None
    wrong_parameters: tuple[int, ...] = ()  # the j of each θⱼ that is wrong there
    line: int | None = None  # of an error
    inherited: bool = False  # a right loop, led astray by a wrong gradient

    @property
    def correct(self) -> bool:
        return self.grade.passes

    @property
    def hints(self) -> list[Message]:
        if self.inherited or not (self.mistakes or self.numbers):
            return []
        return named(self.mistakes) or [say("No known mistake gives your numbers.")]

    @property
    def verdict(self) -> Message:
        """On one function."""
        if self.inherited:
            return say("led astray by the gradient.")
        return {
            Grade.UNWRITTEN: say("not written yet."),
            Grade.OTHER_SETTINGS: say("right for other settings than these."),
            Grade.FAILS: say("stops with an error."),
        }.get(self.grade, say("right.") if self.correct else say("wrong."))


def wrong_grade(mistakes: tuple[Mistake, ...]) -> Grade:
    elsewhere = all(mistake.right_elsewhere for mistake in mistakes) and bool(mistakes)
    return Grade.OTHER_SETTINGS if elsewhere else Grade.WRONG


def named(mistakes: tuple[Mistake, ...]) -> list[Message]:
    if len(mistakes) == 1:
        only = mistakes[0]
        return [say("A known mistake gives your numbers: {mistake}.", mistake=only.title), only.explanation]
    said = [say("Several known mistakes give your numbers.")] if mistakes else []
    for mistake in mistakes:
        said += [say("It could be {mistake}.", mistake=mistake.title), mistake.explanation]
    return said
