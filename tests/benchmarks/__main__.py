"""Times Descent Lab beside its peers, and ranks the figures by their distance from the targets."""

import argparse
import sys
import time
from pathlib import Path

from tests.benchmarks import report
from tests.benchmarks.lab import PEER_HOME, ROOT, opened_lab
from tests.benchmarks.targets import GROUPS, HEADLINES

parser = argparse.ArgumentParser(prog="./run benchmark", description=__doc__)
parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)}; by default, all")
parser.add_argument("--write", action="store_true", help="put the table in docs/performance.md")
parser.add_argument("--peer", type=Path, default=PEER_HOME, help="the peers' environment; made if missing")
options = parser.parse_args()
if unknown := set(options.groups) - set(GROUPS):
    parser.error(f"there is no group called {', '.join(sorted(unknown))}")
if options.write and options.groups:
    parser.error("--write needs all groups, so that the page holds one run")

rows, failed = [], False
with opened_lab(options.peer.resolve()) as lab:
    for name in options.groups or GROUPS:
        began = time.perf_counter()
        try:
            rows += GROUPS[name](lab)
        except ChildProcessError as error:
            failed = True
            print(f"{name} failed: {error}", file=sys.stderr)
        print(f"{name}: {time.perf_counter() - began:.0f} s", file=sys.stderr)
print(report.table(rows), end="")
if failed:
    sys.exit("A measurement failed, so the table is incomplete and nothing was written.")
if options.write:
    report.write(report.table(rows, HEADLINES), ROOT / "docs" / "performance.md")
