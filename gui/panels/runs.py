"""The runs being compared. A click chooses the one that the settings change."""

from core.descent.runs import Status
from core.document import comparisons
from core.document.frame import Frame, Moment
from core.explain import labels
from core.text.messages import say
from core.text.number_format import count, listed, short
from gui.appearance.language import spell, tr
from gui.drawing.sheet import Heading, Row
from gui.panels.tabular import SheetPanel


def status_of(frame: Frame, moment: Moment) -> str:
    if not frame.shows_answers:
        return "?"
    if not moment.step and moment.status in (Status.DESCENDING, Status.ZIGZAGGING):
        return tr("ready")
    if moment.status is Status.DIVERGED and moment.step < moment.run.ending.step:
        return tr("diverging")
    return spell(moment.status.title)


class RunsPanel(SheetPanel):
    name, title, width_share = "runs", say("Runs"), 1.6
    about = say(
        "Each line is one run, in the colour that it has in every picture. "
        "Click a run to make it the one that the settings change."
    )

    @classmethod
    def lines_in(cls, frame: Frame) -> int:
        return len(frame.layered) + 1

    def show_frame(self, frame: Frame) -> None:
        self.set_heading(tr("Runs"), self.how_to(tr("click a run to change it")))
        headings = [
            Heading(tr("run"), 150, left=True),
            Heading(tr("status"), 76, left=True),
            Heading(tr("step"), 56),
        ]
        headings += [Heading(tr("θ"), 112), Heading("J", 76), Heading("", 18)]
        moments = sorted(frame.layered, key=lambda moment: moment.index)
        self.sheet.fill(
            headings, len(moments), lambda lines: [self._row(frame, moments[line]) for line in lines]
        )

    def _row(self, frame: Frame, moment: Moment) -> Row:
        status, step = status_of(frame, moment), moment.step
        if moment.status.arrived and frame.shows_answers:  # the step that it took to get there
            step = min(step, moment.run.ending.step)
        cells = [spell(labels.run_title(moment.index, moment.run.settings)), status, count(step)]
        if moment is frame.yours:
            cells[:2] = tr("yours"), ""
        cells += [
            listed(frame.objective.in_data_units(moment.theta), most=2),
            short(moment.cost),
            self.how_to("×") if len(frame.runs) > 1 else "",
        ]
        return Row(cells, self.theme.runs[moment.index], lit=moment is frame.now)

    def picked(self, line: int, column: int) -> None:
        if column == 5 and len(self.session.document.runs) > 1:
            self.session.edit(lambda document: comparisons.without_run(document, line))
        elif line < len(self.session.document.runs):
            self.session.edit(lambda document: comparisons.with_active(document, line))
