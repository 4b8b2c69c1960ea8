"""Check my homework: the learner's numbers, the verdict, and both paths on the plots."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from core.data.reading.options import Progress
from core.document import edits
from core.document.document import Document
from core.document.frame import Frame
from core.document.overlay import Overlay, Trace
from core.homework.check import Judgement, judge
from core.homework.findings import Finding, Grade
from core.homework.review import Review
from core.homework.trace import review_trace
from core.model.problem import Scale
from core.text.messages import Refusal, say
from core.text.number_format import listed, short, typeable
from core.text.number_parsing import parse_count, parse_list, parse_number
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.homework.report import Report, ink_of, paragraph
from gui.state.session import Session
from gui.state.worker import Worker
from gui.widgets.editor import fixed_font
from gui.widgets.parts import Choice, button, column, described, holding, label, note, row, tell
from gui.widgets.side_pane import Pane


class HomeworkPane(Pane):
    def __init__(self, session: Session, theme: Theme, printed: bool = False) -> None:
        """`printed` opens it on a program's steps, and not on its final θ."""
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
        self._printout = described(
            QPlainTextEdit(lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap, tabChangesFocus=True),
            tr("What your program printed"),
            tr("In any language: one θ on each line, among any words"),
            "homework_printout",
        )
        self._printout.setFont(fixed_font(self.theme, 12))
        self._printout.setFixedHeight(self.theme.size(110))
        self._printout.setPlaceholderText("step 1: 0.22 1.46\nstep 2: …")
        self._kind = Choice(
            tr("What you have"), tr("The steps tell more than the end"), self._ask_for, "homework_kind"
        )
        alpha, steps, start, theta, cost, scale, printout = (
            holding(column(label(field.accessibleName(), "hint"), field, spacing=2))
            for field in (*self._fields.values(), self._scale, self._printout)
        )
        self._only_for = {False: (steps, theta, cost), True: (printout,)}
        self._changed = note("problem", "homework_changed")
        for field in self._fields.values():
            field.returnPressed.connect(self._check)
            field.textChanged.connect(self._outdate)
        for signal in (self._kind.currentIndexChanged, self._scale.currentIndexChanged):
            signal.connect(self._outdate)
        self._printout.textChanged.connect(self._outdate)
        self.report = Report(self.theme)
        check = button(
            tr("Check"),
            tr("Compare with the right answer and with common mistakes"),
            self._check,
            "main",
            "homework_check",
        )
        opening = label(tr("Open your data, then type what your code used and what it printed."), wrap=True)
        form = column(self._kind, row(alpha, steps), start, scale, theta, cost, printout, spacing=8)
        self.items.addLayout(column(opening, form, check, self._changed, self.report, spacing=8))

        run = self.session.document.run
        if run.steps is not None:
            self._fields["alpha"].setText(typeable(run.alpha))
            self._fields["steps"].setText(str(run.steps))
        self._fields["start"].setPlaceholderText(tr("all zeros"))
        self._fields["theta"].setPlaceholderText(tr("θ₀, θ₁"))
        self._ask_for(printed)
        self._worker = Worker(self)
        self._checked: Document | None = None
        self.session.framed.connect(self._show_frame)
        QTimer.singleShot(0, self, self._fields["alpha"].setFocus)

    def _ask_for(self, printed: bool) -> None:
        self._kind.offer([(tr("The final θ or J"), False), (tr("θ at each step, as printed"), True)], printed)
        for kind, widgets in self._only_for.items():
            for widget in widgets:
                widget.setHidden(kind != printed)

    def _outdate(self) -> None:
        """The verdict stays, since it may tell what to type."""
        tell(self._changed, say("You have changed something since this check.") if self.report.text else None)

    def _check(self) -> None:
        alpha, steps, start, theta, cost = (field.text() for field in self._fields.values())
        scale, printout = self._scale.value, self._printout.toPlainText() if self._kind.value else None
        self._changed.hide()
        self.session.lay_over(None)
        self._checked = document = self.session.document
        self._head(tr("Working…"), self.theme.muted)

        def job(_: Progress) -> tuple[Document, Judgement | Review]:
            count = parse_count(steps) if printout is None else 1
            rate = parse_number(alpha) if count or alpha.strip() else document.run.alpha
            first = tuple(map(parse_number, parse_list(start)))
            task = edits.as_homework(document, rate, count, scale, first)
            if printout is None:
                return task, judge(task, count, theta, cost)
            review = review_trace(task.with_run(method="batch", decay=0.0), printout)
            return review.shown_on(task), review

        self._worker.start(job, lambda found: self._show(*found), self._refused, lambda _: None)

    def _head(self, verdict: str, ink: str) -> None:
        self.report.clear()
        self.report.heading(verdict, ink)

    def _refused(self, refusal: Refusal) -> None:
        self._head(tr("Cannot check yet"), self.theme.danger)
        self.report.say(spell(refusal.message))

    def _show(self, task: Document, found: Judgement | Review) -> None:
        self._checked = task
        self.session.edit(lambda now: edits.replaced_by(now, task))
        if isinstance(found, Review):
            self.session.lay_over(found.overlay)
            self._verdict(found.overall)
            self.report.say(paragraph(found.overall.sentences))
            self.report.say(paragraph(found.overall.hints))
            self.report.numbers(found.overall)
            self.report.say("\n".join(map(spell, found.notes)), "hint")
            return
        titles = (mistake.title for mistake in found.mistakes)
        self.session.lay_over(Overlay(tuple(map(Trace, titles, found.paths, strict=True))))
        self._verdict(found)
        self.report.say("\n\n".join(map(spell, found.sentences)))
        steps = (
            tr("Step {step}: θ = {theta}, J = {cost}", step=step, theta=listed(theta, 7), cost=short(cost, 7))
            for step, theta, cost in found.first_steps
        )
        self.report.say("\n".join(steps))

    def _verdict(self, finding: Finding) -> None:
        verdicts = {
            Grade.RIGHT: tr("✓ It matches"),
            Grade.WITHIN_ROUNDING: tr("It may be right"),
            Grade.OVERFLOWS: tr("α is too large for this data"),
            Grade.TOO_FEW_DIGITS: tr("Too few digits to tell"),
            Grade.OTHER_SETTINGS: tr("It matches other settings than these"),
        }
        self._head(verdicts.get(finding.grade, tr("✗ It does not match")), ink_of(finding, self.theme))

    def _show_frame(self, frame: Frame) -> None:
        """A verdict holds only for the settings that it was given on."""
        checked, document = self._checked, frame.document
        if checked and (checked.problem, checked.run) != (document.problem, document.run):
            self._checked = None
            self._worker.cancel()
            self.report.clear()
            self._changed.hide()

    def put_away(self) -> None:
        self._worker.cancel()
        self.session.lay_over(None)
