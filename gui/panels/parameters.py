"""Every θ, scaled and in the data's units, beside the optimum's; and how good the fit is."""

from core.document.frame import Frame
from core.explain import availability, labels
from core.model.metrics import Quality, quality
from core.model.precision import digits_for
from core.text.messages import say
from core.text.number_format import short
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.drawing.sheet import Heading, Row
from gui.panels.tabular import SheetPanel
from gui.state.session import Session
from gui.widgets.parts import Caption


def _figures(found: Quality) -> str:
    return f"J = {short(found.cost, 5)}, RMSE = {short(found.rmse)}, R² = {short(found.r2)}"


class ParametersPanel(SheetPanel):
    name, title, width_share = "parameters", say("Parameters"), 1.4
    about = say(
        "Each line is one parameter, as it stands at this step. "
        "Descent changes them all, though the contour can show only two."
    )
    obstacle = staticmethod(availability.no_rows)

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        self.train, self.test = Caption(theme, theme.card, 12), Caption(theme, theme.card, 12)
        self.body.addWidget(self.train)
        self.body.addWidget(self.test)

    @classmethod
    def lines_in(cls, frame: Frame) -> int:
        return len(frame.document.run.start) + 3

    def show_frame(self, frame: Frame) -> None:
        bowl, theta = frame.fit, frame.now.theta
        columns = {tr("now"): bowl.in_data_units(theta), tr("best"): bowl.optimum_in_data_units}
        if bowl.problem.is_scaled:
            columns |= {tr("now, scaled"): theta, tr("best, scaled"): bowl.optimum}
        hidden = [not frame.shows_answers and place % 2 for place in range(len(columns))]

        digits = digits_for(bowl, bowl.optimum, 6)

        def row(place: int) -> Row:
            names = [spell(name(bowl.problem, place)) for name in (labels.parameter, labels.feature)]
            values = zip(columns.values(), hidden, strict=True)
            return Row(names + ["?" if hide else short(column[place], digits) for column, hide in values])

        headings = [Heading("", 30, left=True), Heading(tr("feature"), 84, left=True)]
        headings += [Heading(name, 18 + 9 * digits, ruled=place == 2) for place, name in enumerate(columns)]
        self.sheet.fill(headings, len(theta), lambda places: [row(place) for place in places])
        self.set_heading(
            tr("Parameters"),
            tr("in the data's units")
            if bowl.unique or not frame.shows_answers
            else tr("the best is not unique; the shortest is shown"),
        )
        train, test = quality(bowl, theta)
        self.train.say(tr("Training: {figures}", figures=_figures(train)))
        self.train.setHidden("quality" in frame.display.unshown)
        self.test.setVisible(test is not None)
        self.test.say(tr("Test: {figures}", figures=_figures(test)) if test else "")
