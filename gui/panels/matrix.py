"""The normal equation's matrices, with the data's own numbers."""

from core.document.frame import Frame
from core.explain import availability, labels
from core.model.normal_equation import data_row, normal_equation
from core.text.messages import say
from core.text.number_format import short, subscript
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.drawing.sheet import Heading, Row
from gui.panels.tabular import SheetPanel
from gui.state.changes import Changes
from gui.state.session import Session


class MatrixPanel(SheetPanel):
    name, title, width_share = "matrix", say("Matrices"), 1.75
    about = say(
        "X holds the data, with one row for each example and one column for each parameter. "
        "The normal equation finds the best θ from X and y with no steps at all."
    )
    obstacle = staticmethod(availability.no_rows)

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        self.products = self.add_sheet()
        self.sheet.pointed.connect(self._point_at_data)
        self.products.pointed.connect(self._point_at_product)
        self._changes = Changes()

    def show_frame(self, frame: Frame) -> None:
        bowl, js = frame.fit, frame.fit.problem.parameters
        if not self._changes.seen(bowl, frame.shows_answers, frame.lit_row, frame.display.unshown):
            return
        self.products.setHidden("equation" in frame.display.unshown)
        if frame.lit_row is None:
            self._name("")
        equation = normal_equation(bowl)
        columns = [Heading(f"x{subscript(j)}", 62) for j in js]

        def data(row: int) -> Row:
            return Row(
                [f"i = {bowl.rows.place(row) + 1}", *(short(value, 7) for value in data_row(bowl, row))],
                self.theme.muted,
                row == frame.lit_row,
            )

        def product(place: int) -> Row:
            best = short(bowl.optimum_in_data_units[place], 6) if frame.shows_answers else "?"
            numbers = [short(value, 6) for value in (*equation.gram[place], equation.moments[place])]
            return Row([columns[place].text, *numbers, best], self.theme.muted)

        corner = 30 + 7 * len(str(bowl.m))
        self.sheet.fill(
            [Heading("X", corner, left=True), *columns, Heading("y", 62, ruled=True)],
            bowl.m,
            lambda rows: [*map(data, rows)],
        )
        last = [Heading("Xᵀy", 62, ruled=True), Heading(tr("θ"), 62, ruled=True)]
        self.products.fill(
            [Heading("XᵀX", corner, left=True), *columns, *last],
            len(js),
            lambda places: [*map(product, places)],
        )

    def _name(self, entry: str) -> None:
        usual = (
            (self.how_to(tr("XᵀXθ = Xᵀy; point at an entry")) or tr("XᵀXθ = Xᵀy"))
            if self.session.frame.fit.unique
            else tr("XᵀX has no inverse; the shortest θ is shown")
        )
        self.set_heading(tr("Matrices"), entry or ("" if self.products.isHidden() else usual))

    def _point_at_data(self, row: int, column: int) -> None:
        if self.session.frame.dataset is None:
            return
        bowl = self.session.frame.fit
        problem, dataset = bowl.problem, bowl.problem.dataset
        self.session.point_at(row=row if row >= 0 else None)
        if column < 1:
            self._name("")
        elif column > len(problem.parameters):
            self._name(tr("row {i} of y: {name}", i=bowl.rows.place(row) + 1, name=dataset.label(dataset.y)))
        else:
            j, name = problem.parameters[column - 1], labels.feature(problem, column - 1)
            self._name(tr("row {i}, feature {j}: {name}", i=bowl.rows.place(row) + 1, j=j, name=name))

    def _point_at_product(self, place: int, column: int) -> None:
        if self.session.frame.dataset is None:
            return
        problem = self.session.frame.fit.problem
        names = [f"x{subscript(j)}" for j in problem.parameters] + ["y"]
        if column > len(names):
            self._name(f"{spell(labels.parameter(problem, place))}: {spell(labels.feature(problem, place))}")
        else:
            self._name(
                tr("the sum over all rows of {one} × {other}", one=names[place], other=names[column - 1])
                if column > 0
                else ""
            )
