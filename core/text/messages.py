"""Sentences that stay translatable until they are shown."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Message:
    """An English template and its values. A value is never translated, unless it is a Message."""

    template: str
    values: Mapping[str, object]

    def render(self, translate: Callable[[str], str]) -> str:
        filled = {
            name: value.render(translate) if isinstance(value, Message) else value
            for name, value in self.values.items()
        }
        return translate(self.template).format_map(filled)

    def __str__(self) -> str:
        return self.render(str)


def say(template: str, /, **values: object) -> Message:
    """The template must be a literal: that is how it gets into the translators' catalogue."""
    return Message(template, values)


def verbatim(text: str) -> Message:
    """A user's own text, where a Message is expected."""
    return Message("{text}", {"text": text})


def built_in_text(text: str) -> Message:
    """Text from `resources/`, which is translated like a template."""
    return Message(text.replace("{", "{{").replace("}", "}}"), {})


def joined(parts: list[Message], between: str = ", ") -> Message:
    names = [f"p{index}" for index in range(len(parts))]
    return Message(between.join(f"{{{name}}}" for name in names), dict(zip(names, parts, strict=True)))


class Refusal(Exception):
    """Bad input, with the sentence that names the cause."""

    def __init__(self, message: Message) -> None:
        super().__init__(str(message))
        self.message = message
