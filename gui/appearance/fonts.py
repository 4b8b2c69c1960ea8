"""Our own fonts, for the characters that the system's font lacks: Chinese, and the signs in formulas."""

import sys
from functools import cache

from PySide6.QtGui import QFontDatabase, QFontInfo
from PySide6.QtWidgets import QApplication

from resources import FOLDER

_SANS_SERIF = ("Segoe UI", "Tahoma", "Arial", "DejaVu Sans", "Liberation Sans")


@cache
def add_fallbacks() -> None:
    font = QApplication.font()
    if sys.platform == "win32":  # where its interface font is missing, Windows may substitute a serif
        font.setFamilies([*font.families(), *_SANS_SERIF])
    families = [QFontInfo(font).family()]  # an alias such as "Sans Serif" would lose to ours
    for file in ("symbols.ttf", "chinese.otf"):
        number = QFontDatabase.addApplicationFont(str(FOLDER / "fonts" / file))
        families += QFontDatabase.applicationFontFamilies(number)
    font.setFamilies(families)
    QApplication.setFont(font)  # for menus and tips too, to which a system may give fonts of their own
