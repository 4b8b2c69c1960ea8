"""Reset, back, play and step; the timeline; and one sentence of status."""

import math

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from core.document.document import Document
from core.document.frame import Frame
from core.document.playback import PACES
from core.explain.availability import no_cost
from core.explain.status import Fix, report
from core.text.messages import Message, Refusal, say
from core.text.number_format import count
from core.text.number_parsing import parse_count
from gui.appearance.language import spell, tr
from gui.appearance.theme import TEXT_SIZE, Theme
from gui.drawing.text import metrics_of
from gui.state.changes import Changes
from gui.state.session import Session
from gui.widgets.field import Field
from gui.widgets.parts import Caption, Choice, button, check_box, column, described, label, row
from gui.widgets.slider import Slider

_EVEN_UP_TO = 100  # a longer timeline is stretched at its beginning, where the most happens
_BEND = 8


def share_of(position: float, end: int) -> float:
    return (
        position / max(end, 1)
        if end <= _EVEN_UP_TO
        else math.log1p(position / _BEND) / math.log1p(end / _BEND)
    )


def step_at(share: float, end: int) -> int:
    even = end <= _EVEN_UP_TO or share == 1
    return round(share * end if even else _BEND * math.expm1(share * math.log1p(end / _BEND)))


class Transport(QWidget):
    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__()
        self.setObjectName("transport")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.session, self.theme = session, theme
        self._reset = button(
            tr("Reset"), tr("Back to step 0 (Home)"), lambda: session.go_to(0), name="reset_button"
        )
        self._back = button(
            tr("Back"), tr("One step back (←)"), lambda: session.nudge(-1), name="back_button"
        )
        self._play = button(
            tr("Play"), tr("Play or pause (Space)"), session.toggle_play, "main", "play_button"
        )
        self._step = button(tr("Step"), tr("One step (→)"), lambda: session.nudge(1), name="step_button")
        for each in (self._reset, self._back, self._step):
            each.setMinimumWidth(theme.size(62))
        self._play.setFixedWidth(theme.size(92))
        self.timeline = described(
            Slider(theme, theme.card), tr("Timeline"), tr("Drag to any step"), "timeline"
        )
        self.timeline.dragged.connect(self._scrub)
        self._at = Field(
            tr("Step number"),
            tr("Type a step to go straight to it"),
            self._go_to,
            self._complain,
            "step_field",
        )
        self._of = Field(
            tr("Number of steps"),
            tr("Type a number to take exactly that many steps; clear it to run until the end"),
            self._limit,
            self._complain,
            "steps_field",
        )
        for field in (self._at, self._of):
            field.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._pace = Choice(
            tr("Pace"),
            tr("The automatic pace starts slowly, and ends any run in about ten seconds"),
            session.set_pace,
            "pace_choice",
        )
        self._pace.setFixedWidth(theme.size(150))
        self._paces = [
            (tr("automatic pace"), None),
            *((tr("{pace} per second", pace=count(int(pace))), pace) for pace in PACES),
        ]

        self._dot, self.status = Caption(theme, theme.card), Caption(theme, theme.card)
        self._dot.setFixedWidth(theme.size(13))
        self.status.setObjectName("status")
        self._fix: Fix | None = None
        self._fix_button = button(tr("Fix"), tr("Make this change"), self._apply_fix, "fix", "fix_button")
        self._hide = check_box(
            tr("Hide answers"),
            tr("Hide the optimum, the best fit, the path to come and the steps still needed (H)"),
            lambda hidden: session.edit(lambda document: document.with_display(hide_answers=hidden)),
            "hide_box",
        )
        buttons = row(
            self._reset,
            self._back,
            self._play,
            self._step,
            self.timeline,
            label(tr("step")),
            self._at,
            label(tr("of")),
            self._of,
            self._pace,
        )
        words = row(self._dot, self.status, self._fix_button, self._hide, spacing=8)
        words.addStrut(self._fix_button.sizeHint().height())
        layout = column(buttons, words, spacing=4)
        layout.setContentsMargins(theme.size(12), theme.size(7), theme.size(12), theme.size(4))
        self.setLayout(layout)
        self._changes = Changes()

    def _length(self) -> int:
        """With the answers hidden, the timeline must not tell how long the run is."""
        frame, step = self.session.frame, self.session.document.step
        return max(frame.end, step) if frame.shows_answers else max(10 ** len(str(step)), _EVEN_UP_TO)

    def _scrub(self, share: float) -> None:
        length, now = self._length(), self.session.document.step
        step = step_at(share, length if self.session.frame.shows_answers else length - 1)
        if self.timeline.hasFocus() and step == now:  # an arrow key moves one step at least
            step = max(step + (1 if share > share_of(step, length) else -1), 0)
        self.session.scrub(step)

    def _go_to(self, text: str) -> None:
        step, last = parse_count(text), self.session.frame.last
        if step > last:
            raise Refusal(say("This run ends at step {step}.", step=f"{last:,}"))
        self.session.go_to(step)

    def _limit(self, text: str) -> None:
        def limited(document: Document) -> Document:
            steps, most = parse_count(text) if text.strip() else None, self.session.frame.now.run.limit
            if steps and steps > most:
                raise Refusal(say("This run ends at step {step}.", step=f"{most:,}"))
            return document.with_run(steps=steps)

        self.session.attempt(limited)

    def _complain(self, problem: Message | None) -> None:
        if problem:
            self.session.refuse(problem)
        elif self.session.notice and self.session.notice.problem:
            self.session.notify(None)

    def _apply_fix(self) -> None:
        if self._fix:
            self.session.slow_edits.ask(self._fix.edit)

    def show_frame(self, frame: Frame) -> None:
        playback, document = self.session.playback, frame.document
        share = share_of(document.step + frame.glide, self._length())
        self.timeline.show_share(share, [(0, round(share, 3), self.theme.runs[document.active])])
        runs = [(moment.step, moment.run.ending, moment.run.has_work()) for moment in frame.moments]
        if not self._changes.seen(document, runs, playback.playing, playback.pace, frame.free, frame.overlay):
            return
        self._play.setText("❚❚  " + tr("Pause") if playback.playing else "▶  " + tr("Play"))
        self.setEnabled(frame.may_change("step"))
        tells = self.isEnabled() and "status" not in frame.display.unshown
        self._of.setEnabled(frame.may_change("steps"))
        self._play.setEnabled(frame.end > 0 or bool(frame.unfinished))
        self._step.setEnabled(document.step < frame.last and not no_cost(frame))
        longest = f"{max(self._length(), document.run.steps or 0, 10**8):,}"
        for field in (self._at, self._of):
            field.setFixedWidth(
                int(metrics_of(self.theme, TEXT_SIZE).horizontalAdvance(longest)) + self.theme.size(18)
            )
        self._at.show_value(f"{document.step:,}")
        self._of.show_value("" if document.run.steps is None else f"{document.run.steps:,}")
        self._of.setPlaceholderText(
            "?" if not frame.shows_answers else "…" if frame.unfinished else count(self._length())
        )
        self._pace.offer(self._paces, playback.pace)
        self._hide.setChecked(not frame.shows_answers)

        found = report(frame)
        known = frame.shows_answers and not frame.waiting
        self._dot.say(
            "●" if tells else "", self.theme.status_colour(frame.now.status) if known else self.theme.muted
        )
        sentence = say("The right run: {status}", status=found.sentence) if frame.yours else found.sentence
        self.status.say(spell(sentence) if tells else "")
        self._fix = found.fix
        self._fix_button.setVisible(found.fix is not None and frame.free is None)
        self._hide.setVisible(frame.free is None)
        if found.fix:
            self._fix_button.setText(spell(found.fix.label))
            self._fix_button.setAccessibleName(self._fix_button.text())
