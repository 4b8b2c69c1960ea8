"""A scene's words, in the order that a slide, a handout or the window sets them."""

from typing import NamedTuple
from unicodedata import east_asian_width

from core.document.document import Scene
from core.lessons.questions import answer_of, lettered, question_of, task_of
from core.text.messages import Message, verbatim

BESIDE = 0.36  # the share of the width that many words take
_FEW_LETTERS, _LINE = 300, 70


class Line(NamedTuple):
    words: Message
    bold: bool = False
    is_answer: bool = False


def paragraphs_of(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def lines_of(scene: Scene, answered: bool = False) -> list[Line]:
    """All but the caption."""
    lines = [Line(verbatim(paragraph)) for paragraph in paragraphs_of(scene.text)]
    if question := question_of(scene):
        lines.append(Line(task_of(question), bold=True))
        lines += [Line(verbatim(option)) for option in lettered(question).values()]
        if answered:
            lines.append(Line(answer_of(question), True, True))
            lines += [Line(verbatim(each), is_answer=True) for each in paragraphs_of(question.explanation)]
    return lines


def is_wordy(scene: Scene) -> bool:
    """Then the words stand beside the picture and not above it, whether or not the answer shows."""
    widths = (
        sum(1 + (east_asian_width(letter) in "WF") for letter in str(line.words))
        for line in lines_of(scene, answered=True)
    )
    return sum(max(width, _LINE) for width in widths) > _FEW_LETTERS
