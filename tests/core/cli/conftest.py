import json
import shlex

import pytest

from core.cli import check, fit


def no_constant(name):
    raise AssertionError(f"{name} is not JSON")


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Runs a command line in a folder of small tables; gives its exit status, output and errors."""
    monkeypatch.chdir(tmp_path)
    tables = {
        "line.csv": "x,y\n1,3\n2,5\n3,7\n",
        "house.csv": "size,price\n1000,200\n1500,290\n1700,\n2000,410\n2500,500\n",
        "one.csv": "x,y\n1,2\n",
        "empty.csv": "",
    }
    for name, text in tables.items():
        (tmp_path / name).write_text(text)

    def run(line):
        name, *words = shlex.split(line)
        status = {"fit": fit, "check": check}[name].main(words)
        out, err = capsys.readouterr()
        return status, json.loads(out, parse_constant=no_constant) if out and "--json" in words else out, err

    return run
