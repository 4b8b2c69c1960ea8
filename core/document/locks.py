"""A lesson holds still all but the settings that its page names."""

from collections.abc import Collection
from dataclasses import fields

from core.document.document import Display, Document
from core.text.messages import Refusal, say

DISPLAYED = frozenset(field.name for field in fields(Display))
_ALWAYS_FREE = {"hide_answers"}
_BRINGS_ALONG = {"start": {"step"}, "degree": {"alpha", "scale", "start", "step"}}


def settings_of(document: Document) -> dict[str, object]:
    parts = filter(None, (document.run, document.problem, document.problem.dataset, document.display))
    found = {name: value for part in parts for name, value in vars(part).items() if name != "dataset"}
    others = [run for place, run in enumerate(document.runs) if place != document.active]
    return found | {"step": document.step, "pins": document.pins, "runs": (document.active, others)}


def differences(first: Document, second: Document) -> set[str]:
    one, other = settings_of(first), settings_of(second)
    return {name for name in one | other if one.get(name) != other.get(name)} - _ALWAYS_FREE


def require_free(before: Document, after: Document, free: Collection[str]) -> None:
    changed = differences(before, after)
    if changed.difference(free, *(_BRINGS_ALONG.get(name, ()) for name in changed.intersection(free))):
        raise Refusal(say("This page holds that still. Leave the lesson to change it."))
