"""What PyInstaller would ship and Descent Lab does not need."""

import re
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

from resources import FOLDER

type Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, the source, the kind

UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "_zstd", "sqlite3", "tkinter", "readline", "curses", "pydoc_data"),
    *("setuptools", "pkg_resources", "unittest", "pytest", "hypothesis", "mypy", "rich"),
    *("scipy", "matplotlib"),
    *("numpy.f2py", "numpy.testing", "pyqtgraph.opengl", "pyqtgraph.examples"),
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageQt"),
    *("PySide6.QtNetwork", "PySide6.QtTest", "PySide6.QtUiTools", "PySide6.QtDBus", "PySide6.QtQml"),
]

_PLUGINS = re.compile(
    r"/plugins/(platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)|(imageformats|iconengines)/(lib)?qsvg"
    r"|platformthemes/|platforminputcontexts/lib(compose|ibus)|wayland-(decoration|shell-integration/libxdg))"
)
_QT_LIBRARY = re.compile(r"(^|/)(lib)?Qt6?([A-Z]\w+)\.(so|dll|framework)|^Qt([A-Z]\w+)$")
_QT_KEPT = {"Core", "Gui", "Widgets", "Svg", "OpenGL", "OpenGLWidgets", "DBus", "XcbQpa", "WaylandClient"}
_QT_TRANSLATIONS = {f"qtbase_{file.name}" for file in (FOLDER / "translations").glob("*.qm")}
# Qt needs these, and many desktops come without them. A desktop has all the others, and its own copies
# must be the ones that load, since they go with its drivers, its fonts and its themes.
_OFTEN_MISSING = re.compile(
    r"libxkbcommon|libxcb-(cursor|icccm|image|keysyms|render|render-util|shape|util|xkb)\."
)
_EVERYWHERE = re.compile(r"lib(z|stdc\+\+|gcc_s)\.so")  # not Expat: a desktop's can be too old for Python


def from_system(entry: Entry) -> bool:
    name, source, kind = entry
    own = name.startswith("libpython") or Path(source).resolve().is_relative_to(Path(sys.prefix).resolve())
    return sys.platform == "linux" and kind == "BINARY" and not own


def _wanted(entry: Entry) -> bool:
    name = Path(entry[0]).as_posix()
    if "/plugins/" in name:
        return bool(_PLUGINS.search(name))
    if library := _QT_LIBRARY.search(name):
        return (library[3] or library[5]) in _QT_KEPT
    if re.match("PySide6/.*translations/", name):
        return Path(name).name in _QT_TRANSLATIONS
    return "opengl32sw" not in name  # Windows's software OpenGL; we draw with QPainter


def trimmed(entries: list[Entry]) -> list[Entry]:
    """Where Qt and Python link to different libraries of one name, Python's is shipped."""
    pythons = {
        Path(library).name: path
        for name, source, _ in entries
        if sys.platform == "linux" and ("lib-dynload" in name or name.startswith("libpython"))
        for library, path in get_imports(source)
        if not _EVERYWHERE.match(Path(library).name)
    }
    return [
        (name, pythons.get(name, source), kind)
        for name, source, kind in filter(_wanted, entries)
        if not from_system((name, source, kind)) or name in pythons or _OFTEN_MISSING.match(name)
    ]
