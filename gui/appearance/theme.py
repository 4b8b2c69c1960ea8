"""Colours and sizes. One colour means one thing everywhere; the runs' are safe for colour-blind readers."""

from dataclasses import dataclass
from functools import cache

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from core.descent.runs import Status
from resources import FOLDER

TEXT_SIZE = 13


@dataclass(frozen=True)
class Theme:
    desk: str
    card: str
    edge: str
    ink: str
    muted: str
    data: str
    best: str
    pin: str
    caution: str
    danger: str
    valley: str  # J at its lowest, and at its highest
    ridge: str
    surface: tuple[str, str]  # the same in 3-D
    runs: tuple[str, ...]
    scale: float = 1.0  # of type and lines
    vector: bool = False  # shapes and never cached pixels, so that the picture can be magnified
    interactive: bool = True  # with handles, buttons and hints for the pointer

    @property
    def accent(self) -> str:
        return self.runs[0]

    def size(self, pixels: float) -> int:
        return round(pixels * self.scale)

    def font(self, size: float = TEXT_SIZE, bold: bool = False) -> QFont:
        return font_of(self.size(size), bold, self.vector)

    def height_colour(self, share: float) -> QColor:
        low, high = QColor(self.valley).getRgbF(), QColor(self.ridge).getRgbF()
        return QColor.fromRgbF(*(a + (b - a) * share for a, b in zip(low, high, strict=True)))  # type: ignore[call-overload]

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
    best="#00835f",
    pin="#5b4a9e",
    caution="#a66a00",
    danger="#c0392b",
    valley="#f7fbfe",
    ridge="#74a9d3",
    surface=("#e4f0f9", "#4a90c8"),
    runs=("#d05a00", "#b0407f", "#20242b", "#b58900", "#332288", "#7a4a1e", "#e0668a", "#6b7a1f"),
)
DARK = Theme(
    desk="#15181d",
    card="#1e232a",
    edge="#38404c",
    ink="#e6eaf0",
    muted="#a0abba",
    data="#56b4e9",
    best="#2fd0a0",
    pin="#b9a8ff",
    caution="#f0b840",
    danger="#ff7b6e",
    valley="#1a2430",
    ridge="#3a6c97",
    surface=("#24405a", "#62a8dc"),
    runs=("#ff8a3d", "#f08cc4", "#f2f4f7", "#f0e442", "#9d9dff", "#d0a070", "#ff6680", "#b4c850"),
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
