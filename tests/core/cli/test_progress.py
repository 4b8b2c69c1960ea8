import re
import sys
import time

import pytest

from core.cli import output

LONG_WALK = "fit line.csv --method adam --alpha 0.001 --steps 20000"


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(output, "_QUIET_FOR", 0)
    monkeypatch.setattr(output, "_SHOWS_EVERY", 0.001)


@pytest.fixture
def on_a_terminal(command, monkeypatch):
    def run(line):
        monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
        return command(line)

    return run


def left_on_screen(written):
    lines = []
    for line in written.split("\n"):
        shown = ""
        for part in line.split("\r"):
            shown = part + shown[len(part) :]
        lines.append(shown.rstrip())
    return "\n".join(lines)


def test_a_long_walk_counts_its_steps_only_on_a_terminal_and_leaves_no_mark(hasty, command, on_a_terminal):
    status, out, err = on_a_terminal(LONG_WALK)
    assert re.search(r"Descending: step [\d,]+", err) and left_on_screen(err) == ""
    sys.stderr.isatty = lambda: False
    assert command(LONG_WALK.replace("0.001", "0.002"))[::2] == (status, "") and "Steps:" in out


def test_reading_shows_its_share_and_is_wiped_before_a_refusal(hasty, on_a_terminal, tmp_path):
    (tmp_path / "big.csv").write_text("x,y\n" + "1.5,2\n" * 400_000)
    _, _, err = on_a_terminal("fit big.csv --x z")
    assert re.search(r"Reading: \d+%", err)
    assert re.fullmatch(r"descent-lab: There is no column “z”[^%]*\n", left_on_screen(err))
    assert re.search(r"\r +\rdescent-lab", err)


def test_running_code_counts_seconds_and_is_wiped_before_what_it_printed(hasty, on_a_terminal, tmp_path):
    (tmp_path / "a.py").write_text("def cost(X, y, theta):\n    print()\n    return 1")
    _, _, err = on_a_terminal("check line.csv --code a.py --alpha 0.1 --steps 2")
    assert re.search(r"Running your code: \d+ s", err) and left_on_screen(err) == "line 2:\n"


def test_nothing_shows_before_the_command_has_taken_its_time(hasty, on_a_terminal, monkeypatch):
    monkeypatch.setattr(output, "_BEGAN", time.monotonic())
    monkeypatch.setattr(output, "_QUIET_FOR", 600)
    assert on_a_terminal(LONG_WALK.replace("0.001", "0.003"))[2] == ""
