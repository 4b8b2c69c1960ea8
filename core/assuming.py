"""Checks homework without asking how the code scales x or where it starts: each usual way is tried."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from core import edits
from core.document import Document
from core.homework import Judgement, judge
from core.numerals import listed
from core.problem import Scale
from core.words import Message, say

_CONVENTIONS = {"missing-half", "missing-mean", "missing-half-and-mean", "other-cost"}


class Finding(NamedTuple):
    document: Document  # with the settings that were assumed
    judgement: Judgement
    scaled_units: bool

    @property
    def assumption(self) -> Message:
        scale, start = edits.regression(self.document).scale, listed(self.document.run.start)
        if scale is Scale.NONE:
            return say("Checked with no scaling, from θ = {start}.", start=start)
        units = say("scaled") if self.scaled_units else say("in the data's units")
        return say(
            "Checked with x {scale}, from θ = {start}, taking your θ to be {units}.",
            scale=scale.title,
            start=start,
            units=units,
        )

    @property
    def is_another_convention(self) -> bool:
        mistakes = self.judgement.mistakes
        return bool(mistakes) and all(mistake.name in _CONVENTIONS for mistake in mistakes)


def _usual_settings(document: Document) -> Iterator[Document]:
    at_zero = edits.with_zero_start(document)
    scales = (Scale.NONE, Scale.STANDARD, Scale.STANDARD_SAMPLE, Scale.RANGE)
    plain, *scaled = (edits.with_model(at_zero, scale=scale) for scale in scales)
    yield from dict.fromkeys([plain, replace(document, step=0), *scaled])


def finding(document: Document, alpha: float, steps: int, answer: str, cost: str) -> Finding:
    """The first way that makes it right; else the first with a known mistake; else the first finite one."""
    found = []
    for settings in _usual_settings(document.with_run(alpha=alpha, steps=steps)):
        for scaled_units in (True, False)[: 1 + (edits.regression(settings).scale is not Scale.NONE)]:
            judgement = judge(settings, steps, answer, cost, scaled_units)
            found.append(Finding(replace(settings, step=steps), judgement, scaled_units))
            if judgement.correct:
                return found[-1]
    return max(found, key=lambda each: (bool(each.judgement.mistakes), each.judgement.expected.cost < 1e200))
