"""Where the run starts, and what the hypothesis predicts."""

from functools import partial

from core.document import edits
from core.document.document import Document
from core.document.frame import Frame
from core.document.table_edits import cell_text, parse_cell
from core.explain import availability, labels
from core.text.number_format import short, typeable
from core.text.number_parsing import parse_number
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.controls.section import Section, enable
from gui.state.session import Session
from gui.widgets.field import Field
from gui.widgets.parts import Caption, button, label

_FEW_INPUTS = 4


def pin_here(session: Session) -> None:
    session.edit(lambda document: edits.with_pin(document, session.frame.now.theta))


class StartSection(Section):
    name = "start"

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme, tr("Start"))
        self._names = [label(), label()]
        self._fields = [
            self.field(
                tr("Start"),
                tr("Type where this parameter starts, or click the contour"),
                partial(self._typed, which),
                f"start_field_{which}",
            )
            for which in range(2)
        ]
        self._zero = self.button(
            tr("At zero"),
            tr("Start with every parameter at 0, as the course does"),
            edits.with_zero_start,
            "zero_button",
        )
        self.add(self._names[0], self._fields[0], self._names[1], self._fields[1])
        tip = tr(
            "Keep the current θ in every panel, with its J (P). A right-click on a plot pins and unpins too"
        )
        self._pin = button(tr("Pin this θ"), tip, lambda: pin_here(session), name="pin_button")
        self._buttons = self.add(self._zero, self._pin)

    def applies(self, frame: Frame) -> bool:
        return not frame.is_direct

    def _typed(self, which: int, document: Document, text: str) -> Document:
        start = list(document.run.start)
        start[document.display.axes[which]] = parse_number(text)
        return edits.with_start(document, start)

    def show_settings(self, frame: Frame) -> None:
        problem, start = frame.document.problem, frame.document.run.start
        for place, name, field in zip(frame.display.axes, self._names, self._fields, strict=True):
            name.setVisible(place < len(start))
            field.setVisible(place < len(start))
            if place < len(start):
                name.setText(spell(labels.parameter(problem, place)))
                field.setAccessibleName(tr("Start of {name}", name=name.text()))
                field.show_value(typeable(start[place], 7))
        self._zero.setText(tr("At (0, 0)") if len(start) == 2 else tr("At zero"))
        self._zero.setVisible(frame.free is None)
        enable(self._pin, availability.no_cost(frame))
        self._buttons.setVisible(frame.may_change("pins"))
        self.heading.setVisible(frame.may_change("step"))  # else nothing starts: it is just θ
        self.set_title(tr("Start (scaled)") if problem.is_scaled else tr("Start"))


class PredictSection(Section):
    name = "predict"

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme, tr("Predict"))
        self.answer = Caption(theme, theme.desk)
        self._more = button(
            tr("All inputs"), tr("Show or hide the other inputs"), self._toggle_more, "link", "more_inputs"
        )
        self._all = False
        self.items.addWidget(self._more)
        self.items.addWidget(self.answer)
        self._lines: list[tuple[Field, Caption]] = []

    def _toggle_more(self) -> None:
        self._all = not self._all
        self.show_settings(self.session.frame)

    def applies(self, frame: Frame) -> bool:
        return availability.no_rows(frame) is None

    def _typed(self, which: int, document: Document, text: str) -> Document:
        """The inputs that have not been typed yet are taken at their means, which their fields then show."""
        bowl = self.session.frame.fit
        if not text.strip():
            return document.with_display(predict=())
        inputs = list(document.display.predict or (float(f"{mean:.4g}") for mean in bowl.means))
        dataset = bowl.problem.dataset
        inputs[which] = parse_cell(dataset.table.columns[dataset.x[which]], text)
        return document.with_display(predict=tuple(inputs))

    def show_settings(self, frame: Frame) -> None:
        dataset, inputs = edits.regression(frame.document).dataset, frame.display.predict
        many = len(dataset.x) > _FEW_INPUTS
        shown = 2 if many and not self._all else len(dataset.x)
        self._more.setVisible(many)
        self._more.setText(
            tr("Fewer inputs") if self._all else tr("All {number} inputs", number=len(dataset.x))
        )
        for which in range(len(self._lines), shown):
            field = self.field(
                tr("Input"),
                tr("Type x in the unit beside this field"),
                partial(self._typed, which),
                f"predict_field_{which}",
            )
            field.setFixedWidth(self.theme.size(84))
            field.setPlaceholderText("x")
            self._lines.append((field, name := Caption(self.theme, self.theme.desk, 12)))
            self.items.insertWidget(which, self.add(field, name))
        for which, (field, name) in enumerate(self._lines):
            self.items.itemAt(which).widget().setVisible(which < shown)  # type: ignore[union-attr]
            if which < shown:
                name.say(spell(dataset.label(dataset.x[which])))
                field.setAccessibleName(name.text)
                field.show_value(
                    cell_text(dataset.table.columns[dataset.x[which]], inputs[which]) if inputs else ""
                )
        self.answer.setVisible(bool(inputs))

    def show_instant(self, frame: Frame) -> None:
        if frame.prediction is not None:
            dataset = edits.regression(frame.document).dataset
            self.answer.say(f"→ {short(frame.prediction, 6)}  {spell(dataset.label(dataset.y))}")
