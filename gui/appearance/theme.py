"""Colours and sizes. One colour means one thing everywhere; the runs' are safe for colour-blind readers."""

from dataclasses import dataclass, replace
from functools import cache

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from core.descent.runs import Status
from resources import FOLDER

TEXT_SIZE, TICK_SIZE = 13, 11


@dataclass(frozen=True)
class Theme:
    desk: str
    card: str
    edge: str
    ink: str
    muted: str
    data: str
    cut: str  # the curve of J along one parameter, wherever it is drawn
    best: str
    caution: str
    danger: str
    heights: tuple[str, ...]  # of J, from low to high
    pins: tuple[str, ...]
    runs: tuple[str, ...]
    scale: float = 1.0  # of type and lines
    vector: bool = False  # shapes and never cached pixels, so that the picture can be magnified
    interactive: bool = True  # with handles, buttons and hints for the pointer
    screen: int = 0  # its width, while presenting

    @property
    def presenting(self) -> bool:
        return self.screen > 0

    def within(self, share: float, width: float) -> Theme:
        """Scaled down until this width takes no more than its share of a presenter's screen."""
        return replace(self, scale=min(self.scale, share * self.screen / width)) if self.presenting else self

    def type_size(self, size: float) -> int:
        """An audience is shown nothing smaller than the numbers on an axis."""
        return self.size(max(size, TICK_SIZE) if self.presenting else size)

    @property
    def accent(self) -> str:
        return self.runs[0]

    @property
    def is_dark(self) -> bool:
        return colour(self.card).lightness() < 128

    def size(self, pixels: float) -> int:
        return round(pixels * self.scale)

    def font(self, size: float = TEXT_SIZE, bold: bool = False) -> QFont:
        return font_of(self.type_size(size), bold, self.vector)

    def pin(self, index: int) -> str:
        return self.pins[index % len(self.pins)]

    def status_colour(self, status: Status) -> str:
        if status is Status.DIVERGED:
            return self.danger
        return self.best if status.arrived or status is Status.DESCENDING else self.caution


LIGHT = Theme(
    desk="#f2f4f7",
    card="#ffffff",
    edge="#d8dde5",
    ink="#1f2733",
    muted="#5d6877",
    data="#0072b2",
    cut="#1c3f7c",
    best="#00835f",
    caution="#a66a00",
    danger="#c0392b",
    heights=("#2b5c9e", "#4f94c4", "#8fc7d6", "#d6ead9", "#f7ecb5", "#eec483", "#cf8f62"),
    pins=("#7a3fc0", "#b8246b", "#087f8c", "#857200", "#4a5563", "#8a4a1e"),
    runs=("#d05a00", "#8f2a72", "#2f3fbf", "#8a6d00", "#00707a", "#6e3b12", "#d6336c", "#55661a"),
)
DARK = Theme(
    desk="#15181d",
    card="#1e232a",
    edge="#38404c",
    ink="#e6eaf0",
    muted="#a0abba",
    data="#56b4e9",
    cut="#bfe0ff",
    best="#2fd0a0",
    caution="#f0b840",
    danger="#ff7b6e",
    heights=("#1b3a70", "#25608f", "#3b8496", "#67917f", "#948c5c", "#9c7247", "#8f5236"),
    pins=("#c9a8ff", "#ff8fbf", "#5fdde8", "#e6d560", "#c3ccd8", "#e0aa7c"),
    runs=("#ff9a4d", "#f5a0dc", "#aab4ff", "#f0e442", "#6fe6e6", "#e8c49c", "#ff8095", "#c4d860"),
)


@cache
def font_of(pixels: int, bold: bool = False, vector: bool = False) -> QFont:
    font = QApplication.font()
    font.setPixelSize(pixels)
    font.setBold(bold)
    if vector:  # hinted letters are spaced unevenly once magnified
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@cache
def colour(name: str, opacity: float = 1.0) -> QColor:
    found = QColor(name)
    found.setAlphaF(opacity)
    return found


def palette(theme: Theme) -> QPalette:
    roles = QPalette.ColorRole
    found = QPalette(colour(theme.card), colour(theme.desk))
    for name, its_roles in (
        (theme.ink, (roles.WindowText, roles.Text, roles.ButtonText, roles.ToolTipText)),
        (theme.card, (roles.Base, roles.ToolTipBase, roles.HighlightedText)),
        (theme.desk, (roles.AlternateBase,)),
        (theme.muted, (roles.PlaceholderText,)),
        (theme.data, (roles.Highlight, roles.Link, roles.Accent)),
    ):
        for role in its_roles:
            found.setColor(role, colour(name))
    for role in (roles.WindowText, roles.Text, roles.ButtonText):
        found.setColor(QPalette.ColorGroup.Disabled, role, colour(theme.muted, 0.6))
    return found


def style_sheet(theme: Theme) -> str:
    sheet = (FOLDER / "window.qss").read_text(encoding="utf-8")
    sizes = {"text": theme.size(TEXT_SIZE), "small": theme.size(TEXT_SIZE - 1)}
    for name, value in (
        vars(theme) | sizes | {"accent": theme.accent, "icons": (FOLDER / "icons").as_posix()}
    ).items():
        sheet = sheet.replace(f"${{{name}}}", str(value))
    return sheet
