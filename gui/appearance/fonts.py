"""Our own fonts, for the characters that the system's font lacks: Chinese, and the signs in formulas."""

from functools import cache

from PySide6.QtGui import QFontDatabase, QFontInfo, QGuiApplication

from resources import FOLDER


@cache
def add_fallbacks() -> None:
    font = QGuiApplication.font()
    families = [QFontInfo(font).family()]  # an alias such as "Sans Serif" would lose to ours
    for file in ("symbols.ttf", "chinese.otf"):
        number = QFontDatabase.addApplicationFont(str(FOLDER / "fonts" / file))
        families += QFontDatabase.applicationFontFamilies(number)
    font.setFamilies(families)
    QGuiApplication.setFont(font)
