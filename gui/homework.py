"""Check my homework: the learner's numbers, the verdict, and both paths on the plots."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit

from core import edits
from core.assuming import Finding, finding
from core.document import Document
from core.frame import Frame, Trace
from core.numerals import listed, parse_count, parse_number, short, typeable
from core.words import Refusal
from gui.controls.parts import button, column, described, label, row
from gui.language import spell, tr
from gui.pane import Pane
from gui.worker import Worker

if TYPE_CHECKING:
    from gui.window import Window


class HomeworkPane(Pane):
    def __init__(self, window: Window) -> None:
        super().__init__(window, tr("Check my homework"))
        about = {
            "alpha": (tr("Your α"), tr("The learning rate in your code")),
            "steps": (tr("Your number of steps"), tr("How many updates your code makes")),
            "theta": (tr("θ that your code printed"), tr("With all its digits, the intercept first")),
            "cost": (tr("J that it printed (optional)"), tr("With all its digits")),
        }
        self._fields = {
            key: described(QLineEdit(), *words, f"homework_{key}") for key, words in about.items()
        }
        alpha, steps, theta, cost = (
            column(label(field.accessibleName(), "hint"), field, spacing=2) for field in self._fields.values()
        )
        for field in self._fields.values():
            field.returnPressed.connect(self._check)
        self.verdict, self.reasons = label(kind="heading", wrap=True), label(wrap=True)
        check = button(
            tr("Check"),
            tr("Compare with the right answer and with common mistakes"),
            self._check,
            "main",
            "homework_check",
        )
        opening = label(tr("Open your data, then type what your code used and what it printed."), wrap=True)
        self.items.addLayout(
            column(opening, row(alpha, steps), theta, cost, check, self.verdict, self.reasons, spacing=8)
        )

        run = self.session.document.run
        if run.steps is not None:
            self._fields["alpha"].setText(typeable(run.alpha))
            self._fields["steps"].setText(str(run.steps))
        self._fields["theta"].setPlaceholderText(tr("such as {numbers}", numbers="-3.6303, 1.1664"))
        self._worker = Worker(self)
        self._checked: Document | None = None
        self.session.framed.connect(self._show_frame)
        QTimer.singleShot(0, self, self._fields["alpha"].setFocus)

    def _check(self) -> None:
        alpha, steps, theta, cost = (field.text() for field in self._fields.values())
        self.session.trace(())
        self._checked = document = self.session.document
        self._say(tr("Working…"), self.theme.muted, [])
        self._worker.start(
            lambda _: finding(document, parse_number(alpha), parse_count(steps), theta, cost),
            self._show,
            self._refused,
            lambda _: None,
        )

    def _refused(self, refusal: Refusal) -> None:
        self._say(tr("Cannot check yet"), self.theme.danger, [spell(refusal.message)])

    def _show(self, found: Finding) -> None:
        judgement, self._checked = found.judgement, found.document
        self.session.edit(lambda now: edits.replaced_by(now, found.document))
        self.session.trace(tuple(Trace(mistake.title, mistake.path) for mistake in judgement.mistakes))
        paragraphs = [spell(sentence) for sentence in judgement.sentences]
        if not judgement.correct and not judgement.mistakes:
            steps = [
                tr(
                    "Step {step}: θ = {theta}, J = {cost}",
                    step=step,
                    theta=listed(theta, 7),
                    cost=short(cost, 7),
                )
                for step, theta, cost in judgement.first_steps
            ]
            paragraphs.append("\n".join(steps))
        if judgement.correct and not math.isfinite(judgement.expected.cost):
            verdict, ink = tr("α is too large for this data"), self.theme.caution
        elif judgement.correct:
            verdict, ink = tr("✓ It matches"), self.theme.best
        elif found.is_another_convention:
            verdict, ink = tr("It matches another definition of J"), self.theme.caution
        else:
            verdict, ink = tr("✗ It does not match"), self.theme.danger
        self._say(verdict, ink, [*paragraphs, spell(found.assumption)])

    def _say(self, verdict: str, ink: str, paragraphs: list[str]) -> None:
        self.verdict.setText(verdict)
        self.verdict.setStyleSheet(f"color: {ink}")
        self.reasons.setText("\n\n".join(paragraphs))

    def _show_frame(self, frame: Frame) -> None:
        """A verdict holds only for the settings that it was given on."""
        checked, document = self._checked, frame.document
        if checked and (checked.problem, checked.run) != (document.problem, document.run):
            self._checked = None
            self._worker.cancel()
            self._say("", self.theme.ink, [])

    def leave(self) -> None:
        self.session.trace(())
        super().leave()
