"""Write it yourself: the editor, Run, and what the code did."""

from collections.abc import Callable
from functools import partial
from itertools import starmap

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMenu, QScrollArea, QSplitter, QToolButton, QWidget

from core.homework.code.outline import Broken, Outline, Unclear
from core.homework.code.protocol import Print
from core.homework.names import Role
from core.homework.review import Review
from core.text.messages import Refusal
from core.text.number_format import count, short
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.homework.report import Report, ink_of, is_unjudged, paragraph
from gui.homework.workbench import Workbench
from gui.widgets.editor import Editor, fixed_font
from gui.widgets.parts import Caption, Choice, button, column, described, holding, row
from gui.widgets.side_pane import Pane, scrolling

WIDTH = 470


def _at_line(line: int | None, text: str) -> str:
    return tr("Line {line}: {text}", line=line, text=text) if line else text


class Desk(QSplitter):
    """The editor above its verdict."""

    def __init__(self, bench: Workbench, theme: Theme, names_mistakes: bool = True) -> None:
        super().__init__(Qt.Orientation.Vertical, childrenCollapsible=False)
        self.bench, self.theme, self._names_mistakes = bench, theme, names_mistakes
        self.editor = described(Editor(theme), tr("Your code"), "", "code_editor")
        self._text = bench.file.text
        self.editor.setPlainText(self._text)
        self.editor.textChanged.connect(self._typed)
        self.editor.submitted.connect(bench.run)
        self.run = button(
            "",
            tr("Run your code, with your own rights on this computer (Ctrl+Enter)"),
            self._run_or_stop,
            "main",
            "run_code",
        )
        self.run.setAccessibleName(tr("Run"))
        self.settings = Caption(theme, theme.card, 12)
        self.tools = row(self.run, self.settings, spacing=8)
        self.report = Report(theme)
        self._scroller: QScrollArea = scrolling(column(self.report, None))
        self.addWidget(self.editor)
        self.addWidget(holding(column(self.tools, self._scroller, spacing=6)))
        self.setSizes([580, 420])
        bench.changed.connect(self._show_result)
        bench.session.framed.connect(self._show_frame)
        self._show_frame()
        self._show_result()

    def _run_or_stop(self) -> None:
        if self.bench.running:
            self.bench.stop()
        else:
            self.bench.run()

    def _typed(self) -> None:
        if self.editor.text != self._text:
            self._text = self.editor.text
            self.bench.file.type(self._text)
            self.editor.mark([])

    def _show_frame(self) -> None:
        if (text := self.bench.file.text) != self._text:
            self.editor.blockSignals(True)
            self.editor.replace_text(text)
            self.editor.blockSignals(False)
            self._text = text
            self.editor.mark([])
        run, result = self.bench.session.document.run, self.bench.result
        words = f"α = {short(run.alpha)}"
        if run.steps:
            words = tr("α = {alpha}, {steps} steps", alpha=short(run.alpha), steps=count(run.steps))
        if result and result.text != self._text:
            self.settings.say(tr("The code has changed since this run."), self.theme.caution)
        else:
            self.settings.say(words, self.theme.muted)

    def _show_result(self) -> None:
        result, report = self.bench.result, self.report
        self.run.setText(tr("Stop") if self.bench.running else tr("Run"))
        report.clear()
        self._scroller.verticalScrollBar().setValue(0)
        self.editor.mark([])
        if self.bench.running:
            report.say(tr("Running…"), "quiet")
        elif result is None:
            report.say(
                tr(
                    "Run tries each function on the data, the start and the α on screen, "
                    "and draws what it does on the right one."
                ),
                "quiet",
            )
        else:
            if result.refusal:
                self._refused(result.refusal)
            if result.review and result.outline:
                self._reviewed(result.review, result.outline)
            self._printed(result.prints)
        self._show_frame()

    def _error(self, line: int | None, text: str) -> None:
        self.report.say(_at_line(line, text))
        if line:
            self.editor.mark([*self.editor.marked, line])
            self.editor.go_to(self.editor.marked[0])

    def _refused(self, refusal: Refusal) -> None:
        if isinstance(refusal, Unclear):
            name, sentence, answers = refusal.question
            self.report.heading(spell(sentence), self.theme.ink)
            choice = Choice(
                spell(sentence), spell(sentence), partial(self.bench.explain, name), "meaning_choice"
            )
            choice.setPlaceholderText(tr("Choose…"))
            choice.offer([(spell(role.title), role) for role in answers], None)
            self.report.add(choice)
        elif isinstance(refusal, Broken):
            self.report.heading(tr("✗ Your code did not run to its end"), self.theme.danger)
            self._error(refusal.line, spell(refusal.message))
        else:
            self.report.say(spell(refusal.message))

    def _reviewed(self, review: Review, outline: Outline) -> None:
        for part, finding in review.findings.items():
            sign = "✓" if finding.correct else "○" if is_unjudged(finding) else "✗"
            words = tr("{function}: {verdict}", function=outline.parts[part].name, verdict=finding.verdict)
            self.report.heading(f"{sign} {words}", ink_of(finding, self.theme))
            if self._names_mistakes or finding.line:
                self._error(finding.line, paragraph(finding.sentences))
                self.report.say(paragraph(finding.hints))
            if len(names := outline.candidates[part]) > 1:
                self.report.add(self._other_function(part, names))
        self.report.numbers(review.overall)
        if not self.bench.session.borrowed:  # a lesson's own code needs no word on how it was read
            self.report.say("\n".join(map(spell, review.notes)), "hint")

    def _other_function(self, part: Role, names: list[str]) -> QWidget:
        tip = tr("The function that is tried as {part}", part=part.title)
        choice = Choice(tip, tip, lambda name: self.bench.explain(name, part), f"{part.value}_choice")
        choice.offer([(name, name) for name in names], names[0])
        return choice

    def _printed(self, prints: tuple[Print, ...]) -> None:
        if prints:
            self.report.heading(tr("It printed"), self.theme.ink)
            self.report.say("\n".join(starmap(_at_line, prints)), "code").setFont(fixed_font(self.theme, 12))


class CodePane(Pane):
    def __init__(self, bench: Workbench, other_language: Callable[[], object], theme: Theme) -> None:
        super().__init__(bench.session, theme, tr("Write it yourself"), WIDTH)
        self.bench, self.desk = bench, Desk(bench, self.theme)
        self.scroller.hide()
        self.body.addWidget(self.desk, 1)
        more = described(
            QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup), tr("More"), tr("More")
        )
        more.setText("⋯")
        more.setMenu(menu := QMenu(more))
        for text, run, name in (
            (tr("Save a copy of the code…"), bench.file.save_a_copy, "save_code_action"),
            (tr("Start again"), bench.file.start_again, "start_again_action"),
            (tr("Paste what a program printed…"), other_language, "other_language_action"),
        ):
            menu.addAction(text, run).setObjectName(name)
        self.desk.tools.addWidget(
            button(
                tr("Open…"),
                tr("Open your own .py or .ipynb. It is never written to."),
                bench.file.choose,
                name="open_code",
            )
        )
        self.desk.tools.addWidget(more)
        self.session.framed.connect(self._show_title)
        self._show_title()
        QTimer.singleShot(0, self, self.desk.editor.setFocus)

    def _show_title(self) -> None:
        path = self.bench.file.path
        self.heading.setText(path.name if path else tr("Write it yourself"))

    def put_away(self) -> None:
        self.bench.clear()
