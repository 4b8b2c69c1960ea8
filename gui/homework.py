"""Check my homework: the learner's numbers, the verdict, and both paths on the plots."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLineEdit

from core import edits
from core.document import Document
from core.frame import Frame, Trace
from core.homework import Judgement, judge
from core.numerals import listed, parse_count, parse_number, short, typeable
from core.problem import Scale
from core.words import Refusal
from gui.controls.parts import button, check_box, described, label
from gui.language import spell, tr
from gui.pane import Pane
from gui.worker import Worker

if TYPE_CHECKING:
    from gui.window import Window


class HomeworkPane(Pane):
    def __init__(self, window: Window) -> None:
        super().__init__(window, tr("Check my homework"))
        self._fields = {
            "alpha": described(
                QLineEdit(), tr("Your α"), tr("The learning rate in your code"), "homework_alpha"
            ),
            "steps": described(
                QLineEdit(),
                tr("Your number of steps"),
                tr("How many updates your code makes"),
                "homework_steps",
            ),
            "theta": described(
                QLineEdit(),
                tr("θ that your code printed"),
                tr("With all its digits, the intercept first"),
                "homework_theta",
            ),
            "cost": described(
                QLineEdit(), tr("J that it printed (optional)"), tr("With all its digits"), "homework_cost"
            ),
        }
        self._as_is = check_box(
            tr("Use the start and scaling at the left"),
            tr("Otherwise: no scaling and a start at zero, as in the course"),
            lambda _: None,
            "homework_as_is",
        )
        self.verdict, self.reasons = label(kind="heading", wrap=True), label(wrap=True)
        self.items.addWidget(
            label(tr("Open your data, then type what your code used and what it printed."), wrap=True)
        )
        for field in self._fields.values():
            field.returnPressed.connect(self._check)
            self.items.addWidget(label(field.accessibleName(), "hint"))
            self.items.addWidget(field)
        for widget in (
            self._as_is,
            button(
                tr("Check"),
                tr("Compare with the right answer and with common mistakes"),
                self._check,
                "main",
                "homework_check",
            ),
            self.verdict,
            self.reasons,
        ):
            self.items.addWidget(widget)
        run = self.session.document.run
        if run.steps is not None:
            self._fields["alpha"].setText(typeable(run.alpha))
            self._fields["steps"].setText(str(run.steps))
        self._fields["theta"].setPlaceholderText("-3.6303, 1.1664")
        self._worker = Worker(self)
        self._checked: Document | None = None
        self.session.framed.connect(self._show_frame)

    def _settings(self, document: Document) -> Document:
        typed = {key: field.text() for key, field in self._fields.items()}
        if not self._as_is.isChecked():
            document = edits.with_zero_start(edits.with_model(document, scale=Scale.NONE))
        steps = parse_count(typed["steps"])
        return replace(document.with_run(alpha=parse_number(typed["alpha"]), steps=steps), step=steps)

    def _check(self) -> None:
        self.session.trace(())
        theta, cost = self._fields["theta"].text(), self._fields["cost"].text()
        try:
            document = self._settings(self.session.document)
            self.session.attempt(lambda _: document)
        except Refusal as refusal:
            self._refused(refusal)
            return
        self._checked = self.session.document
        self._say(tr("Working…"), self.theme.muted, [])
        self._worker.start(
            lambda _: judge(document, document.step, theta, cost), self._judged, self._refused, lambda _: None
        )

    def _refused(self, refusal: Refusal) -> None:
        self._say(tr("Cannot check yet"), self.theme.danger, [spell(refusal.message)])

    def _judged(self, found: Judgement) -> None:
        paragraphs = [spell(sentence) for sentence in found.sentences]
        if not found.correct and not found.mistakes:
            paragraphs.append(
                "\n".join(
                    tr(
                        "Step {step}: θ = {theta}, J = {cost}",
                        step=step,
                        theta=listed(theta, 7),
                        cost=short(cost, 7),
                    )
                    for step, theta, cost in found.first_steps
                )
            )
        self._say(
            tr("✓ It matches") if found.correct else tr("✗ It does not match"),
            self.theme.best if found.correct else self.theme.danger,
            paragraphs,
        )
        self.session.trace(tuple(Trace(mistake.title, mistake.path) for mistake in found.mistakes))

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
