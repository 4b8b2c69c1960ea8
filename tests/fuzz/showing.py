"""What the window asks of any document that it is given."""

from contextlib import suppress
from dataclasses import replace

from core.document.frame import Frame
from core.explain import worked_step
from core.explain.status import report, steps_needed
from core.surface.relief import relief_in_view, relief_of
from core.text.messages import Refusal

SLICES = 12


def show(document):
    for _ in range(SLICES):
        for run in Frame(document).unfinished[:1]:
            run.work()
    for step in (0, document.step, Frame(document).end):
        frame = Frame(replace(document, step=step))
        found = report(frame)
        assert str(found.sentence) and str(steps_needed(frame))
        assert all(len(moment.run.track.steps) and moment.status for moment in frame.moments)
        assert str(worked_step.cost_change(frame.now)) and worked_step.update_lines(frame, 0)
        assert len(frame.pins) == len(document.pins)
    if len(document.run.start) > 1:
        shared = relief_of(frame.section, (document.run.start,))
        relief = relief_in_view(shared, frame.section, frame.section.first_view(frame.runs[0].start[None]))
        assert relief.levels.ndim == 1
    if found.fix:
        with suppress(Refusal):
            found.fix.edit(document)
