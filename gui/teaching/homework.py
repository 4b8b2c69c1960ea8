"""Check my homework: the learner's numbers, the verdict, and both paths on the plots."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit

from core.data.reading.options import Progress
from core.document import edits
from core.document.document import Document
from core.document.frame import Frame, Trace
from core.homework.check import Grade, Judgement, judge
from core.model.problem import Scale
from core.text.messages import Refusal
from core.text.number_format import listed, short, typeable
from core.text.number_parsing import parse_count, parse_list, parse_number
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.state.session import Session
from gui.state.worker import Worker
from gui.widgets.parts import Choice, button, column, described, label, row
from gui.widgets.side_pane import Pane


class HomeworkPane(Pane):
    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme, tr("Check my homework"))
        about = {
            "alpha": (tr("Your α"), tr("The learning rate in your code")),
            "steps": (tr("Your number of steps"), tr("How many updates your code makes")),
            "start": (tr("Your first θ"), tr("Where your code starts, the intercept first")),
            "theta": (tr("θ that your code printed"), tr("With all its digits, the intercept first")),
            "cost": (tr("J that it printed (optional)"), tr("With all its digits")),
        }
        self._fields = {
            key: described(QLineEdit(), *words, f"homework_{key}") for key, words in about.items()
        }
        self._scale = Choice(
            tr("Your scaling of x"),
            tr("If your code scales x, type the scaled θ"),
            lambda _: None,
            "homework_scale",
        )
        self._scale.offer([(spell(scale.title), scale) for scale in Scale], Scale.NONE)
        alpha, steps, start, theta, cost, scale = (
            column(label(field.accessibleName(), "hint"), field, spacing=2)
            for field in (*self._fields.values(), self._scale)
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
            column(
                opening,
                row(alpha, steps),
                start,
                scale,
                theta,
                cost,
                check,
                self.verdict,
                self.reasons,
                spacing=8,
            )
        )

        run = self.session.document.run
        if run.steps is not None:
            self._fields["alpha"].setText(typeable(run.alpha))
            self._fields["steps"].setText(str(run.steps))
        self._fields["start"].setPlaceholderText(tr("all zeros"))
        self._fields["theta"].setPlaceholderText(tr("θ₀, θ₁"))
        self._worker = Worker(self)
        self._checked: Document | None = None
        self.session.framed.connect(self._show_frame)
        QTimer.singleShot(0, self, self._fields["alpha"].setFocus)

    def _check(self) -> None:
        alpha, steps, start, theta, cost = (field.text() for field in self._fields.values())
        scale = self._scale.entries[self._scale.currentIndex()][1]
        self.session.trace(())
        self._checked = document = self.session.document
        self._say(tr("Working…"), self.theme.muted, [])

        def job(_: Progress) -> tuple[Document, Judgement]:
            count = parse_count(steps)
            rate = parse_number(alpha) if count or alpha.strip() else document.run.alpha
            first = tuple(map(parse_number, parse_list(start)))
            task = edits.as_homework(document, rate, count, scale, first)
            return task, judge(task, count, theta, cost)

        self._worker.start(job, lambda found: self._show(*found), self._refused, lambda _: None)

    def _refused(self, refusal: Refusal) -> None:
        self._say(tr("Cannot check yet"), self.theme.danger, [spell(refusal.message)])

    def _show(self, task: Document, judgement: Judgement) -> None:
        self._checked, theme = task, self.theme
        self.session.edit(lambda now: edits.replaced_by(now, task))
        self.session.trace(tuple(Trace(mistake.title, mistake.path) for mistake in judgement.mistakes))
        paragraphs = [spell(sentence) for sentence in judgement.sentences]
        steps = [
            tr("Step {step}: θ = {theta}, J = {cost}", step=step, theta=listed(theta, 7), cost=short(cost, 7))
            for step, theta, cost in judgement.first_steps
        ]
        if steps:
            paragraphs.append("\n".join(steps))
        verdicts = {
            Grade.RIGHT: (tr("✓ It matches"), theme.best),
            Grade.WITHIN_ROUNDING: (tr("It may be right"), theme.caution),
            Grade.OVERFLOWS: (tr("α is too large for this data"), theme.caution),
            Grade.TOO_FEW_DIGITS: (tr("Too few digits to tell"), theme.caution),
            Grade.OTHER_SETTINGS: (tr("It matches other settings than these"), theme.caution),
            Grade.WRONG: (tr("✗ It does not match"), theme.danger),
        }
        self._say(*verdicts[judgement.grade], paragraphs)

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
