"""All that was found out about a learner's code, or about the steps that it printed."""

from dataclasses import dataclass, replace

from core.document import comparisons
from core.document.document import Document
from core.document.overlay import Overlay
from core.homework.findings import Finding
from core.homework.names import Role
from core.homework.task import Task
from core.text.messages import Message


@dataclass(frozen=True)
class Review:
    task: Task  # with the α, start, steps and cost that the work itself has chosen, if it has
    findings: dict[Role, Finding]  # of the cost, the gradient and the loop, in that order
    notes: tuple[Message, ...]  # how the work was read
    overlay: Overlay

    @property
    def overall(self) -> Finding:
        found = list(self.findings.values())
        worst = max(found, key=lambda finding: finding.grade.value)
        loop = self.findings.get(Role.LOOP, worst)
        mistakes = {mistake.name: mistake for finding in found for mistake in finding.mistakes}
        return replace(
            worst,
            numbers=tuple(number for finding in found for number in finding.numbers),
            mistakes=tuple(mistakes.values()),
            first_wrong_step=loop.first_wrong_step,
            wrong_parameters=loop.wrong_parameters,
        )

    def shown_on(self, document: Document) -> Document:
        """With the right run alone, just before the learner's parts from it."""
        step = (self.overall.first_wrong_step or 1) - 1
        settings = replace(self.task.settings, steps=self.task.steps)
        return replace(
            comparisons.only_active(document), problem=self.task.bowl.problem, runs=(settings,), step=step
        )
