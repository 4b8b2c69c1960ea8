"""Which data or landscape, and which model."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QRadioButton

from core.document import edits, examples
from core.document.frame import Frame
from core.explain.remarks import rows_left_out
from core.model.problem import Scale
from core.text.messages import built_in_text
from core.text.number_format import count
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.controls.section import Section
from gui.files.opening import Files
from gui.state.session import Session
from gui.widgets.parts import Choice, button, clickable, label, note, tell

_OWN, _TYPED = "own", "typed"


class DataSection(Section):
    name = "data"

    def __init__(self, session: Session, theme: Theme, files: Files) -> None:
        super().__init__(session, theme, tr("Data"))
        self._files = files
        self._source = Choice(
            tr("Data"), tr("Choose an example, or a landscape with no data"), self._choose, "example_choice"
        )
        self._formula = self.field(
            tr("Formula for J"),
            tr("Type J in t0 and t1, with + − * / ^ and sin, cos, exp, log, sqrt, abs"),
            lambda document, text: edits.switched_to(document, edits.typed_landscape(text)),
            "formula_field",
        )
        self._edit = self.button(
            tr("Edit"),
            tr("Move, add and delete points, or type them in a table"),
            partial(edits.toggle_panel, name="table"),
            "edit_button",
        )
        self._edit.setCheckable(True)
        self._about = note("hint", "left_out")
        self.add(self._source)
        self._formula_line = self.add(label("J ="), self._formula)
        self.add(
            button(tr("Open…"), tr("Open a table or a saved file"), files.choose_file, name="open_button"),
            self._edit,
        )
        self.items.addWidget(self._about)

    def _choose(self, name: str) -> None:
        if name != _OWN:
            self._files.saving.switch_to(
                edits.typed_landscape(examples.FIRST_TYPED) if name == _TYPED else examples.example(name)
            )
        self.show_settings(self.session.frame)

    def show_settings(self, frame: Frame) -> None:
        problem, catalogue = frame.document.problem, examples.catalogue()
        current = examples.example_name(problem) or (_TYPED if problem.expression else _OWN)
        entries = (
            [(spell(problem.dataset.title), _OWN), ("", "")] if problem.dataset and current == _OWN else []
        )
        first, more = (
            [
                (spell(built_in_text(entry["title"])), name)
                for name, entry in catalogue.items()
                if entry.get("more", False) == later
            ]
            for later in (False, True)
        )
        self._source.offer([*entries, *first], current, [*more, (tr("Type your own J…"), _TYPED)])
        self._formula_line.setVisible(frame.dataset is None)
        self._formula.show_value(problem.expression)
        self._edit.setVisible(frame.dataset is not None)
        self._edit.setChecked("table" in frame.display.panels)
        self.set_title(tr("Data (m = {m})", m=count(frame.fit.m)) if frame.dataset else tr("Landscape"))
        tell(self._about, rows_left_out(frame.fit) if frame.dataset else None)


class ModelSection(Section):
    name = "model"

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme, tr("Model"))
        self._models = {True: QRadioButton(), False: QRadioButton()}
        tips = {True: tr("With an intercept θ₀"), False: tr("With no intercept: through the origin")}
        for intercept, radio in self._models.items():
            clickable(
                radio,
                tips[intercept],
                tips[intercept],
                partial(self._choose, intercept),
                f"intercept_{intercept}".lower(),
            )
            self.items.addWidget(radio)
        self._scaled = self.check_box(
            tr("Standardise x"),
            tr("Descend on (x − mean)/σ. θ and predictions are still given in the data's units too"),
            lambda document, ticked: edits.with_model(
                document, scale=Scale.STANDARD if ticked else Scale.NONE
            ),
            "standardise_box",
        )
        self.items.addWidget(self._scaled)

    def _choose(self, intercept: bool) -> None:
        self.ask(lambda document: replace(edits.with_model(document, intercept=intercept), step=0))

    def applies(self, frame: Frame) -> bool:
        return frame.dataset is not None

    def show_settings(self, frame: Frame) -> None:
        problem = edits.regression(frame.document)
        simple = problem.parameters[-1] == 1
        self._models[True].setText(tr("h(x) = θ₀ + θ₁x") if simple else tr("With an intercept θ₀"))
        self._models[False].setText(tr("h(x) = θ₁x") if simple else tr("Through the origin"))
        self._models[problem.intercept].setChecked(True)
        self._scaled.setChecked(problem.is_scaled)
        self._scaled.setText(
            tr("Scale x by its range") if problem.scale is Scale.RANGE else tr("Standardise x")
        )
