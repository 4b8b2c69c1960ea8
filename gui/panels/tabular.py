"""A panel that is a sheet of numbers."""

from typing import Any

from gui.appearance.language import spell
from gui.appearance.theme import Theme
from gui.drawing.sheet import Sheet
from gui.panels.base import Panel
from gui.state.session import Session
from gui.widgets.parts import described


class SheetPanel(Panel):
    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        self.sheet = self.add_sheet()
        self.sheet.picked.connect(self.picked)

    def add_sheet(self) -> Sheet:
        sheet = described(Sheet(self.theme), spell(self.title), spell(self.title))
        self.body.addWidget(sheet, 1)
        return sheet

    @property
    def shown(self) -> dict[str, Any]:
        return {"rows": self.sheet.shown}

    def picked(self, line: int, column: int) -> None:
        pass
