"""Builds dist/descent-lab/ and its archive, and fails if either is too large."""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from gui.app.version import VERSION
from resources import FOLDER

BUILD, DIST = FOLDER.parent / "build", FOLDER.parent / "dist"
ICON, NOTICES = BUILD / "descent-lab.png", BUILD / "notices.txt"
ALL_NOTICES = BUILD / "THIRD-PARTY-NOTICES.txt"  # with those of the fonts
BUNDLE = DIST / "descent-lab"
FILES = "descent-lab-files"  # beside the program. The uninstaller deletes it whole, so the name is ours alone
_MOST_UNPACKED, _MOST_PACKED = 200, 75  # MB


def _draw_icon() -> None:
    """PyInstaller turns a PNG into the icon format of Windows or macOS."""
    from PySide6.QtCore import QSize
    from PySide6.QtGui import QGuiApplication, QIcon

    app = QGuiApplication(["", "-platform", "offscreen"])
    QIcon(str(FOLDER / "icons" / "descent-lab.svg")).pixmap(QSize(512, 512)).save(str(ICON))
    app.shutdown()


def _strip_python() -> None:
    """Some builds of Python carry 25 MB of debugging symbols. NumPy's libraries break if stripped."""
    files = [*BUNDLE.rglob("libpython*"), *BUNDLE.rglob("lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-debug", *files], check=True)


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def _pack() -> Path:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    stem = DIST / f"descent-lab-{VERSION}-{system}-{platform.machine().lower()}"
    for older in DIST.glob(f"descent-lab-*-{system}-*"):
        older.unlink()
    if system == "windows":
        return Path(shutil.make_archive(str(stem), "zip", DIST, BUNDLE.name))
    if system == "macos":  # only ditto keeps the links and the signature of an app
        subprocess.run(["ditto", "-ck", "--keepParent", DIST / "Descent Lab.app", f"{stem}.zip"], check=True)
        return Path(f"{stem}.zip")
    with tarfile.open(f"{stem}.tar.xz", "w:xz", preset=2) as archive:
        archive.add(BUNDLE, BUNDLE.name, filter=_anonymous)
    return Path(f"{stem}.tar.xz")


def megabytes(path: Path) -> float:
    return sum(file.lstat().st_size for file in (path, *path.rglob("*")) if not file.is_dir()) / 1e6


def main() -> None:
    BUILD.mkdir(exist_ok=True)
    _draw_icon()
    options = [
        "--noconfirm",
        "--clean",
        "--log-level=WARN",
        "--workpath",
        str(BUILD),
        "--distpath",
        str(DIST),
    ]
    recipe = FOLDER / "bundle" / "descent-lab.spec"
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, recipe], check=True, cwd=FOLDER.parent)
    if sys.platform == "linux":
        _strip_python()
    if sys.platform != "darwin":  # an app is sealed by now, and has them inside
        shutil.copy(ALL_NOTICES, BUNDLE)
    archive = _pack()
    unpacked, packed = megabytes(BUNDLE), megabytes(archive)
    print(f"{BUNDLE}: {unpacked:.0f} MB\n{archive}: {packed:.0f} MB")
    if unpacked >= _MOST_UNPACKED or packed >= _MOST_PACKED:
        sys.exit(f"The bundle must stay under {_MOST_UNPACKED} MB, and its archive under {_MOST_PACKED} MB.")


if __name__ == "__main__":
    main()
