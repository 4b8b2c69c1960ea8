"""A Wine prefix with Windows Python in it, and stand-ins for four libraries that this Wine lacks.

The stand-ins lie in the prefix's system32, where a real Windows has the originals. None enters the bundle.
"""

import os
import re
import shutil
import subprocess
import sys
import threading
import tomllib
from pathlib import Path

from resources import FOLDER

ROOT = FOLDER.parent
HOME = ROOT / "build" / "wine"
PREFIX, PYTHON, ICU = HOME / "prefix", HOME / "python", HOME / "icu"
SYSTEM = PREFIX / "drive_c" / "windows" / "system32"
PACKAGES = PYTHON / "Lib" / "site-packages"
WINE, SERVER = "/usr/lib/wine/wine64", "/usr/lib/wine/wineserver"
ENVIRONMENT = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # With wbemprox, Python's `platform` reaches a function that this Wine lacks.
    "WINEDLLOVERRIDES": "ucrtbase,mscms=n,b;winedbg.exe,winemenubuilder.exe,mscoree,mshtml,wbemprox=d",
    "LC_ALL": "C.UTF-8",
}
CHINESE = {"LOCPATH": str(HOME), "LC_ALL": "zh_CN.UTF-8"}  # a Chinese Windows, with its code page
_VERSION = (ROOT / ".python-version").read_text().strip()
_FONTS = "/usr/share/fonts/truetype/dejavu"
_ON_WINDOWS_ONLY = ("pefile", "pywin32-ctypes", "colorama")  # pip judges markers by the system that it is on


def windows_path(path):
    return "Z:" + str(Path(path).absolute()).replace("/", "\\")


def _copy(pipe):
    while said := os.read(pipe, 65536):
        os.write(1, said)
    os.close(pipe)


def wine(*words, **environment):
    """Its output goes through a pipe: Windows Python cannot start with a Linux file as a standard stream."""
    with subprocess.Popen(
        [WINE, *map(str, words)],
        cwd=ROOT,
        env=os.environ | ENVIRONMENT | environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        process.stdin.close()
        # Wine's own services may keep the pipe open long after the program has ended.
        copier = threading.Thread(target=_copy, args=[os.dup(process.stdout.fileno())], daemon=True)
        copier.start()
    copier.join(5)
    if process.returncode:
        sys.exit(f"Under Wine, {' '.join(map(str, words))} ended with {process.returncode}.")


def python(*words, **environment):
    stop()  # a server that is on its way out can leave the next one's services hanging
    wine(PYTHON / "python.exe", *words, WINEPATH=windows_path(PYTHON / "Library" / "bin"), **environment)


def pytest(*words):
    """Off screen, Qt finds no font on Windows unless it is told where. Wine drops a bare QT_ variable."""
    python(
        "-m",
        "pytest",
        "-q",
        "-n",
        "auto",
        "-p",
        "no:cacheprovider",
        *words,
        WINEQT_QPA_FONTDIR=windows_path(_FONTS),
    )


def stop():
    """Ends all that runs in this prefix, and nothing else."""
    subprocess.run([SERVER, "-k"], env=os.environ | ENVIRONMENT)
    subprocess.run([SERVER, "-w"], env=os.environ | ENVIRONMENT)


def _from_conda(folder, package):
    options = ["-qy", "--platform", "win-64", "--override-channels", "-c", "conda-forge"]
    subprocess.run(["micromamba", "create", *options, "-p", folder, package], check=True)


def _install_wheels():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [name for extra in project["optional-dependencies"].values() for name in extra]
    pip = [sys.executable, "-m", "pip", "install", "-q", "--upgrade", "--no-compile", "--target", PACKAGES]
    windows = ["--platform", "win_amd64", "--python-version", _VERSION, "--only-binary", ":all:"]
    wanted = [*project["dependencies"], *extras, *_ON_WINDOWS_ONLY]
    subprocess.run([*pip, *windows, "-c", ROOT / "constraints.txt", *wanted], check=True)
    subprocess.run([*pip, "--no-deps", ROOT], check=True)
    for name in ("core", "gui", "resources"):  # only its metadata is wanted: the code is the checkout's
        shutil.rmtree(PACKAGES / name)
    (PACKAGES / "main.py").unlink()


def _imported(library, source):
    listing = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", library], text=True)
    block = re.search(rf"DLL Name: {source}\.dll\n.*?\n(.*?)\n\n", listing, re.S | re.I)[1]
    return [line.split()[-1] for line in block.splitlines()]


def _link(name, exports, code=""):
    (definition := HOME / f"{name}.def").write_text(
        "\n".join([f"LIBRARY {name}.dll", "EXPORTS", *exports, ""])
    )
    subprocess.run(["x86_64-w64-mingw32-as", "-o", HOME / "code.o"], input=code, text=True, check=True)
    command = ["x86_64-w64-mingw32-ld", "-shared", "-e", "0", "-o", SYSTEM / f"{name}.dll"]
    subprocess.run([*command, HOME / "code.o", definition], check=True)


def _add_stand_ins():
    # This Wine lacks CopyFile2, and shutil does without it. The app itself copies no file.
    (PACKAGES / "wine.pth").write_text("import _winapi; del _winapi.CopyFile2\n")
    shutil.copy(PYTHON / "ucrtbase.dll", SYSTEM)
    for library in (ICU / "Library" / "bin").glob("icu*[0-9].dll"):
        shutil.copy(library, SYSTEM)
    version = re.search(r"\d+", next(SYSTEM.glob("icuuc[0-9]*.dll")).stem)[0]
    names = _imported(PACKAGES / "PySide6" / "Qt6Core.dll", "icuuc")
    _link("icuuc", [f"{name} = icuuc{version}.{name}_{version}" for name in names])
    _link("bcryptprimitives", ["ProcessPrng = advapi32.SystemFunction036"])
    names = _imported(PACKAGES / "PySide6" / "plugins" / "platforms" / "qwindows.dll", "mscms")
    _link("mscms", [f"{name} = nothing" for name in names], ".globl nothing\nnothing: xor %eax, %eax\nret\n")


def _add_a_chinese_font():
    """For the installer's own dialogs, which use the system's. Ours has no Latin letters."""
    shutil.copy(FOLDER / "fonts" / "chinese.otf", SYSTEM.parent / "Fonts")
    links = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\FontLink\SystemLink"
    ours = "chinese.otf,Descent Lab Chinese"
    for face in ("DejaVu Sans", "DejaVu Sans Bold", "SimSun"):
        wine("reg", "add", links, "/v", face, "/t", "REG_MULTI_SZ", "/d", ours, "/f")
    wine("reg", "add", r"HKCU\Software\Wine\Fonts\Replacements", "/v", "SimSun", "/d", "DejaVu Sans", "/f")


def set_up():
    """Afresh whenever what it depends on has changed."""
    wanted = _VERSION + "".join(
        file.read_text("utf-8") for file in (Path(__file__), ROOT / "constraints.txt")
    )
    stamp = HOME / "made-from"
    if stamp.exists() and stamp.read_text("utf-8") == wanted:
        return
    if not shutil.which("micromamba"):
        sys.exit("Windows Python comes from conda-forge. Install micromamba, and try again.")
    shutil.rmtree(HOME, ignore_errors=True)
    HOME.mkdir(parents=True)
    _from_conda(PYTHON, f"python={_VERSION}")
    _from_conda(ICU, "icu")
    _install_wheels()
    subprocess.run(["localedef", "-i", "zh_CN", "-f", "UTF-8", HOME / CHINESE["LC_ALL"]], check=True)
    for words in (["wineboot", "-i"], ["winecfg", "-v", "win10"]):
        subprocess.run([WINE, *words], env=os.environ | ENVIRONMENT, check=True)
    stop()
    _add_stand_ins()
    _add_a_chinese_font()
    stop()
    stamp.write_text(wanted, "utf-8")
