"""Turns messages into text, in the language and notation in use."""

from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from core.text.messages import Message
from core.text.notation import Notation
from resources import FOLDER

CONTEXT = "DescentLab"
LANGUAGES = {"en": "English", "zh_CN": "简体中文"}


@dataclass
class _Choice:
    language: str = "en"
    notation: Notation = Notation.THETA
    translators: tuple[QTranslator, ...] = ()


current = _Choice()


def system_language() -> str:
    return "zh_CN" if QLocale.system().language() == QLocale.Language.Chinese else "en"


def use(language: str, notation: Notation) -> None:
    for translator in current.translators:
        QCoreApplication.removeTranslator(translator)
    current.language, current.notation = language, notation
    current.translators = QTranslator(), QTranslator()
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    files = (f"{qt_folder}/qtbase_{language}.qm", str(FOLDER / "translations" / f"{language}.qm"))
    for translator, file in zip(current.translators, files, strict=True):
        if translator.load(file):
            QCoreApplication.installTranslator(translator)
    _translate.cache_clear()


@cache
def _translate(template: str) -> str:
    return current.notation.text(QCoreApplication.translate(CONTEXT, template))


def spell(message: Message) -> str:
    return message.render(_translate)


def tr(template: str, /, **values: object) -> str:
    """`say` and `spell` in one. The template must be a literal."""
    return spell(Message(template, values))
