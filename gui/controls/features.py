"""Several features, curves, scaling, conventions, test data and the normal equation."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from core.data.dataset import Dataset
from core.data.reading import Columns, numeric_columns
from core.data.source import with_y
from core.document import comparisons, edits
from core.document.document import Document
from core.document.frame import Frame
from core.explain import availability, labels
from core.model.problem import MAX_DEGREE, Convention, Scale
from core.text.number_parsing import parse_count
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.controls.section import Section, enable
from gui.files.opening import Files
from gui.state.session import Session
from gui.widgets.parts import Choice, described

_FILE = "file"
_SHARES = (0.1, 0.2, 0.3, 0.4, 0.5)


class FeaturesSection(Section):
    name, folds = "features", True

    def __init__(self, session: Session, theme: Theme, files: Files) -> None:
        super().__init__(
            session, theme, tr("Features and scaling"), tr("More columns, curves, scaling and test data")
        )
        self._files = files
        self._listed: object = None
        self._columns = described(
            QListWidget(), tr("Features"), tr("Tick the columns to use as features"), "feature_list"
        )
        self._columns.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._columns.itemChanged.connect(self._ticked)
        self._target = Choice(
            tr("Target y"),
            tr("The column to predict"),
            lambda y: self._use(partial(with_y, y=y)),
            "target_choice",
        )
        self._degree = self.choice(
            tr("Degree"), tr("Use each feature's powers up to this one"), edits.with_degree, "degree_choice"
        )
        self._scale = self.choice(
            tr("Scaling"),
            tr("Courses differ: choose yours"),
            lambda document, scale: edits.with_model(document, scale=scale),
            "scale_choice",
        )
        self._convention = self.choice(
            tr("J has"),
            tr("The factor before the sum of squares"),
            lambda document, choice: edits.with_model(document, convention=choice),
            "convention_choice",
        )
        self._test = Choice(
            tr("Test rows"),
            tr("Rows kept out of training, to judge the fit by"),
            self._choose_test,
            "test_choice",
        )
        self._seed = self.field(
            tr("Test seed"),
            tr("The same seed holds out the same rows"),
            lambda document, text: edits.with_dataset(document, test_seed=parse_count(text)),
            "test_seed_field",
        )
        self._drawn = self.choice(
            tr("Plot y by"),
            tr("What the data panel shows"),
            lambda document, feature: document.with_display(feature=feature),
            "feature_choice",
        )
        across = tr("The parameter along the contour's width")
        up = tr("The parameter along the contour's height, and of the cut")
        self._axes = [
            self.choice(tr("Across"), across, partial(_with_axis, 0), "axis_choice_0"),
            self.choice(tr("Up"), up, partial(_with_axis, 1), "axis_choice_1"),
        ]
        self._held = self.choice(
            tr("Others at"),
            tr("Where the contour holds the other parameters"),
            lambda document, best: document.with_display(hold_at_optimum=best),
            "held_choice",
        )
        self._solve = self.button(
            tr("Solve: normal equation"),
            tr("Jump to the answer, with no α"),
            comparisons.with_normal_equation,
            "solve_button",
        )

        self.add(self._columns)
        for widget in (self._target, self._degree):
            self.add_named(widget)
        self.add(self._scale)
        for widget in (self._convention, self._test):
            self.add_named(widget)
        self._seed_line, self._drawn_line = self.add_named(self._seed), self.add_named(self._drawn)
        self._axis_lines = [self.add_named(widget) for widget in (*self._axes, self._held)]
        self.add(self._solve)
        views = {
            "scaling": (tr("Raw and scaled, side by side"), availability.no_scaling_contest),
            "parameters": (tr("Every θ, with RMSE and R²"), availability.no_rows),
            "matrix": (tr("The matrices X, XᵀX and Xᵀy"), availability.no_rows),
            "degree": (tr("J against the degree"), availability.no_rows),
            "plane": (tr("The fitted plane in 3-D"), availability.not_two_features),
        }
        tip = tr("Show or hide this view")
        self._views = [
            (self.button(text, tip, partial(_toggled, name), f"{name}_link", "link"), obstacle)
            for name, (text, obstacle) in views.items()
        ]
        for link, _ in self._views:
            self.items.addWidget(link)

    def applies(self, frame: Frame) -> bool:
        return frame.bowl is not None

    def _ticked(self, item: QListWidgetItem) -> None:
        column, ticked = item.data(Qt.ItemDataRole.UserRole), item.checkState() == Qt.CheckState.Checked
        self._use(partial(_with_feature, column=column, ticked=ticked))

    def _use(self, change: Callable[[Dataset], Columns]) -> None:
        def columns(document: Document) -> Columns:
            return change(edits.regression(document).dataset)

        x, y = columns(self.session.document)
        if x and self._files.asks_about((x, y)):
            self.show_settings(self.session.frame)
        else:
            self.ask(lambda document: edits.with_columns(document, *columns(document)))

    def _choose_test(self, choice: float | str) -> None:
        if choice == _FILE:
            self._files.choose_test_file()
            self.show_settings(self.session.frame)
        else:
            self.ask(partial(edits.with_dataset, test_fraction=choice, test_table=None))

    def _list_columns(self, dataset: Dataset) -> None:
        listed = (
            dataset.table.name,
            [column.name for column in dataset.table.columns],
            dataset.y,
            dataset.edited or dataset.table,
        )
        if listed != self._listed:
            self._listed = listed
            self._usable = sorted({*numeric_columns(dataset.table), *dataset.x, dataset.y})
            self._columns.clear()
            for column in self._usable:
                if column != dataset.y or column in dataset.x:
                    item = QListWidgetItem(spell(dataset.label(column)))
                    item.setData(Qt.ItemDataRole.UserRole, column)
                    self._columns.addItem(item)
        self._columns.blockSignals(True)
        for item in map(self._columns.item, range(self._columns.count())):
            used = item.data(Qt.ItemDataRole.UserRole) in dataset.x
            item.setCheckState(Qt.CheckState.Checked if used else Qt.CheckState.Unchecked)
        self._columns.blockSignals(False)
        self._columns.setFixedHeight(self._columns.sizeHintForRow(0) * min(self._columns.count(), 5) + 4)
        self._target.offer([(spell(dataset.label(column)), column) for column in self._usable], dataset.y)

    def show_settings(self, frame: Frame) -> None:
        problem, display = edits.regression(frame.document), frame.display
        dataset = problem.dataset
        self._list_columns(dataset)
        self._degree.offer([(str(degree), degree) for degree in range(1, MAX_DEGREE + 1)], problem.degree)
        scales = [
            scale
            for scale in Scale
            if scale is not Scale.STANDARD_FIRST or problem.degree > 1 or scale is problem.scale
        ]
        self._scale.offer([(spell(scale.title), scale) for scale in scales], problem.scale)
        self._convention.offer([(choice.fraction, choice) for choice in Convention], problem.convention)
        shares = [
            (f"{100 * share:g}%" if share else tr("none"), share)
            for share in sorted({0.0, *_SHARES, dataset.test_fraction})
        ]
        from_file = dataset.test_table.name if dataset.test_table else tr("from a file…")
        self._test.offer(
            [*shares, (from_file, _FILE)], _FILE if dataset.test_table else dataset.test_fraction
        )
        self._seed.show_value(str(dataset.test_seed))
        self._seed_line.setVisible(dataset.test_fraction > 0 and dataset.test_table is None)

        against = [(spell(dataset.label(column)), which) for which, column in enumerate(dataset.x)]
        self._drawn.offer([(tr("h(x)"), None), *against], display.feature)
        self._drawn_line.setVisible(len(dataset.x) > 1)
        places = range(len(problem.parameters))
        names = [
            (f"{spell(labels.parameter(problem, place))}  {spell(labels.feature(problem, place))}", place)
            for place in places
        ]
        for choice, place in zip(self._axes, display.axes, strict=True):
            choice.offer(names, place)
        self._held.offer([(tr("their best"), True), (tr("current θ"), False)], display.hold_at_optimum)
        for line in self._axis_lines:
            line.setVisible(len(places) > 2)
        solved = any(run.method == "normal" for run in frame.document.runs)
        enable(self._solve, availability.no_rows(frame) if solved else availability.no_room_for_a_run(frame))
        for link, obstacle in self._views:
            enable(link, obstacle(frame))


def _toggled(view: str, document: Document) -> Document:
    return (
        comparisons.toggle_scaling_contest(document)
        if view == "scaling"
        else edits.toggle_panel(document, view)
    )


def _with_feature(dataset: Dataset, column: int, ticked: bool) -> Columns:
    x = {*dataset.x, column} if ticked else {*dataset.x} - {column}
    return tuple(sorted(x)), dataset.y


def _with_axis(which: int, document: Document, place: int) -> Document:
    axes = list(document.display.axes)
    if axes[1 - which] == place:
        axes[1 - which] = axes[which]
    axes[which] = place
    return document.with_display(axes=tuple(axes))
