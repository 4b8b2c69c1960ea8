"""The entry in a Linux desktop's menu, and the link from .descent files to it, for this user alone."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from core.text.messages import Message, Refusal, say
from gui.app.startup_checks import outside_environment
from resources import FOLDER

_FILES = {
    "applications/descent-lab.desktop": "bundle/descent-lab.desktop",
    "mime/packages/descent-lab.xml": "bundle/descent-lab.xml",
    "icons/hicolor/scalable/apps/descent-lab.svg": "icons/descent-lab.svg",
}


def _home() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")


def added() -> bool:
    return any((_home() / name).exists() for name in _FILES)


def _quoted(word: str) -> str:
    """The desktop entry standard escapes twice: once as an argument, and once as a value."""
    argument = re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%")
    return '"' + argument.replace("\\", "\\\\").replace("\n", "\\n") + '"'


def _command() -> str:
    script = [] if getattr(sys, "frozen", False) else [str(FOLDER.parent / "main.py")]
    return " ".join(map(_quoted, [sys.executable, *script]))


def set_added(add: bool) -> Message:
    if sys.platform != "linux":
        raise Refusal(say("Menu entries are for Linux. On this system, make a shortcut to the program."))
    try:
        for name, source in _FILES.items():
            path = _home() / name
            if add:
                path.parent.mkdir(parents=True, exist_ok=True)
                text = (FOLDER / source).read_text(encoding="utf-8").replace("${command}", _command())
                path.write_text(text, encoding="utf-8")
            else:
                path.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(say("The menu could not be changed: {error}", error=error)) from error
    for tool, folder in (("update-mime-database", "mime"), ("update-desktop-database", "applications")):
        if shutil.which(tool):
            subprocess.run([tool, _home() / folder], capture_output=True, env=outside_environment())
    if add:
        return say("Descent Lab is in the applications menu. If you move its folder, add it again.")
    return say("Descent Lab is no longer in the applications menu.")


def main(add: bool) -> int:
    try:
        print(set_added(add))
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    return 0
