"""The X server, the peers' environment, and the processes that are measured."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
PEER_HOME = Path.home() / ".cache" / "descent-lab" / "peer"
PEER_PACKAGES = ("Orange3==3.41.0", "Orange3-Educational==0.8.1", "PyQt5", "PyQtWebEngine")


class Lab:
    def __init__(self, folder, display, peer_home):
        self.folder, self._display, self._peer_home = folder, display, peer_home

    def _run(self, command, folder=ROOT, **settings):
        """With no saved preferences, and each library left to choose its own kernels and threads."""
        own = tempfile.mkdtemp(dir=self.folder)
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith(("OPENBLAS_", "QT_"))
        }
        fixed = {"DISPLAY": self._display, "QT_QPA_PLATFORM": "xcb", "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
        folders = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), own)
        ended = subprocess.run(
            command,
            cwd=folder,
            env=inherited | fixed | folders | settings,
            capture_output=True,
            text=True,
            timeout=300,
        )
        if ended.returncode and (ended.stderr or ended.returncode != 1):  # `check` ends a wrong answer with 1
            raise ChildProcessError(
                f"{' '.join(map(str, command))} ended with {ended.returncode}\n{ended.stderr}"
            )
        return ended.stdout

    def _probe(self, python, package, folder, name, arguments, **settings):
        command = [python, "-m", f"{package}.probe", name, json.dumps(arguments)]
        return json.loads(self._run(command, folder, **settings).splitlines()[-1])

    def ours(self, name, *arguments, scale=1):
        settings = {"OPENBLAS_NUM_THREADS": "1", "QT_SCALE_FACTOR": str(scale)}
        return self._probe(sys.executable, "tests.benchmarks", ROOT, name, arguments, **settings)

    def theirs(self, name, *arguments):
        python = self._peer_home / "bin" / "python"
        if not (self._peer_home / "bin" / "orange-canvas").exists():
            print(f"Installing Orange into {self._peer_home} (once; 1.6 GB)", file=sys.stderr)
            subprocess.run([sys.executable, "-m", "venv", self._peer_home], check=True)
            subprocess.run([python, "-m", "pip", "install", "--quiet", *PEER_PACKAGES], check=True)
        # From inside tests/, since that environment has a package called `tests` of its own.
        return self._probe(python, "benchmarks", ROOT / "tests", name, arguments)

    def checkout(self, commit):
        subprocess.run(
            ["git", "archive", "-o", archive := self.folder / "old.zip", commit], cwd=ROOT, check=True
        )
        shutil.unpack_archive(archive, self.folder / commit)
        return self.folder / commit

    def command(self, *words, folder=ROOT):
        began = time.perf_counter()
        self._run([sys.executable, "main.py", *words], folder)
        return time.perf_counter() - began


@contextmanager
def opened_lab(peer_home):
    if not shutil.which("Xvfb"):
        sys.exit("The benchmark needs Xvfb: on Debian or Ubuntu, install the package xvfb.")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "3840x2160x24", "-dpi", "96", "-noreset"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen([*command, "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            if not (number := server.stdout.readline().strip()):
                sys.exit("Xvfb did not start.")
            yield Lab(Path(folder), f":{number}", peer_home)
        finally:
            server.terminate()
