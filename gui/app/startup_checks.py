"""Says what to do when the window cannot open. Qt may be what is broken, so this file loads without it."""

import contextlib
import os
import sys
from collections.abc import Iterator, Sequence
from typing import NoReturn

from core.text.messages import Message, say
from resources import FOLDER

_BOXES = (
    ("zenity", "--error", "--no-markup", "--title=Descent Lab", "--text"),
    ("kdialog", "--title", "Descent Lab", "--error"),
    ("notify-send", "Descent Lab"),
    ("xmessage", "-center"),
)


def refuse_options(words: Sequence[str]) -> None:
    """The window takes one file, or two that hold x and y."""
    if options := [word for word in words if word.startswith("-")]:
        sentence = say("{option} is not an option here: see descent-lab --help.", option=options[0])
    elif len(words) > 2:
        sentence = say("Name one file, or two that hold x and y: see descent-lab --help.")
    else:
        return
    print(sentence, file=sys.stderr)
    sys.exit(2)


@contextlib.contextmanager
def missing_libraries_explained() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        _give_up(
            _missing_libraries()
            or say("A part of Descent Lab could not be loaded ({error}). Install it again.", error=error)
        )


@contextlib.contextmanager
def abort_explained() -> Iterator[None]:
    """Qt ends the process when it cannot reach a screen; its last message is our only chance to speak."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    warnings: list[str] = []

    def heard(kind: QtMsgType, _: object, text: str) -> None:
        warnings.append(text)
        if kind == QtMsgType.QtFatalMsg:
            _give_up(_why_no_screen(warnings))

    before = qInstallMessageHandler(heard)
    try:
        yield
    finally:
        qInstallMessageHandler(before)
        for warning in warnings:
            print(warning, file=sys.stderr)


def _display() -> str:
    return os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY", "")


def _why_no_screen(warnings: list[str]) -> Message:
    if sys.platform == "linux" and not _display():
        return say(
            "There is no display to open a window on. Start Descent Lab from a desktop or with ssh -X, "
            "or use its commands fit, check and export, which need none."
        )
    if any("could not connect to display" in text for text in warnings):
        return say(
            "The display {name} does not answer. Start Descent Lab from a desktop or with ssh -X.",
            name=_display(),
        )
    return _missing_libraries() or say(
        "Qt could not start ({error}). Unset QT_QPA_PLATFORM, or install Descent Lab again.",
        error=warnings[0].splitlines()[0],
    )


def _missing_libraries() -> Message | None:
    import ctypes

    missing = {}
    for line in (FOLDER / "bundle" / "libraries.txt").read_text(encoding="utf-8").splitlines():
        library, package = line.split()
        try:
            ctypes.CDLL(library)
        except OSError as error:
            # One that is there may lack another of the list. PyInstaller wraps the loader's own error.
            if f"{library}:" in str(error.__cause__ or error):
                missing[library] = package
    if sys.platform != "linux" or not missing:
        return None
    return say(
        "Descent Lab needs system libraries that are missing: {libraries}. "
        "On Debian or Ubuntu, install them with: sudo apt install {packages}",
        libraries=", ".join(missing),
        packages=" ".join(missing.values()),
    )


def _spelled(sentence: Message) -> str:
    """With no application to install a translator in."""
    try:
        from PySide6.QtCore import QTranslator

        from gui.appearance.language import CONTEXT, system_language
    except ImportError:
        return str(sentence)
    translator = QTranslator()
    translator.load(str(FOLDER / "translations" / f"{system_language()}.qm"))
    return sentence.render(lambda template: translator.translate(CONTEXT, template) or template)


def outside_environment() -> dict[str, str]:
    """For the system's own programs, which must not load the bundle's libraries."""
    found = dict(os.environ)
    if getattr(sys, "frozen", False):
        found["LD_LIBRARY_PATH"] = found.get("LD_LIBRARY_PATH_ORIG", "")
    return found


def _show_without_qt(text: str) -> None:
    import ctypes
    import shutil
    import subprocess

    if sys.platform == "win32":
        if sys.stderr is None:
            ctypes.windll.user32.MessageBoxW(None, text, "Descent Lab", 0x10)
    elif _display() and (box := next((box for box in _BOXES if shutil.which(box[0])), None)):
        quiet = subprocess.DEVNULL
        subprocess.Popen([*box, text], stdout=quiet, stderr=quiet, env=outside_environment())


def _give_up(sentence: Message) -> NoReturn:
    text = _spelled(sentence)
    print(text, file=sys.stderr, flush=True)
    if not os.isatty(2):  # after a double-click, nobody reads standard error
        _show_without_qt(text)
    os._exit(2)
