"""Wraps a Windows bundle in one setup.exe with NSIS, on any system: python -m resources.bundle.installer"""

import subprocess
import sys

from PIL import Image

from gui.app.version import VERSION
from resources import FOLDER
from resources.bundle.build import BUNDLE, DIST, FILES, ICON, megabytes

SETUP = DIST / f"descent-lab-{VERSION}-windows-amd64-setup.exe"
_MOST = 50  # MB


def main() -> None:
    Image.open(ICON).save(icon := ICON.with_suffix(".ico"))
    names = {"VERSION": VERSION, "BUNDLE": BUNDLE, "FILES": FILES, "ICON": icon, "OUT": SETUP}
    names["KILOBYTES"] = round(1000 * megabytes(BUNDLE))
    defined = [f"-D{name}={value}" for name, value in names.items()]
    recipe = FOLDER / "bundle" / "installer.nsi"
    subprocess.run(["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defined, recipe], check=True)
    print(f"{SETUP}: {megabytes(SETUP):.0f} MB")
    if megabytes(SETUP) > _MOST:
        sys.exit(f"The installer must stay under {_MOST} MB.")


if __name__ == "__main__":
    main()
