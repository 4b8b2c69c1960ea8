"""`./run windows`: under Wine, runs the tests, builds the bundle and its installer, and tries that."""

import argparse
import shutil
import subprocess
import sys

from resources.bundle import installer
from resources.bundle.build import BUNDLE
from tests.wine import prefix

STAGES = ("test", "build", "try")
PICTURES = "tests/gui/panels"
parser = argparse.ArgumentParser("./run windows", description=__doc__)
parser.add_argument("stages", nargs="*", metavar="STAGE", help=f"some of {', '.join(STAGES)} (default: all)")
stages = parser.parse_args().stages or STAGES
if unknown := set(stages) - set(STAGES):
    parser.error(f"there is no stage called {', '.join(sorted(unknown))}")

prefix.set_up()
try:
    if "test" in stages:
        # In processes of their own: under Wine, labels have not always been found after the other tests.
        prefix.pytest(PICTURES)
        prefix.pytest(f"--ignore={PICTURES}")
    if "build" in stages:
        shutil.rmtree(BUNDLE, ignore_errors=True)  # a Linux one has links that Wine cannot delete
        prefix.python("-m", "resources.bundle.build")
        installer.main()
finally:
    prefix.stop()
if "try" in stages:
    sys.exit(
        subprocess.run([sys.executable, "-m", "pytest", "-q", "-x", "tests/wine"], cwd=prefix.ROOT).returncode
    )
