"""Tries a built program from outside, as a user would: `./run smoke PROGRAM`."""

import contextlib
import sys
from pathlib import Path

import openpyxl
import pytest

from tests.smoke.program import HOUSES, Program
from tests.smoke.screen import Screen, x_server


def pytest_addoption(parser):
    parser.addoption("--program", required=True, help="the descent-lab of a bundle, or of an installed wheel")


@pytest.fixture
def program(request, tmp_path):
    path = Path(request.config.getoption("--program"))
    found = Program(path.absolute().with_suffix(".exe" * (sys.platform == "win32")), tmp_path)
    yield found
    found.stop()


@pytest.fixture
def workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in (("面积", "价格"), *HOUSES.tolist()):
        book.active.append(row)
    book.save(path := tmp_path / "houses.xlsx")
    return path


@pytest.fixture
def screen(tmp_path):
    """On Linux, an X server of the test's own. Elsewhere, the desktop itself."""
    with x_server() if sys.platform == "linux" else contextlib.nullcontext() as display:
        yield (found := Screen(display))
        found.picture().save(tmp_path / "last-screen.png")
