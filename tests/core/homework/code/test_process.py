import time
from pathlib import Path

import psutil
import pytest

from core.homework.code.outline import Broken
from core.homework.findings import Grade

LOOP = """import numpy as np

def gradient_descent(X, y, theta, alpha, steps):
    {}
    return theta
"""


def children():
    return set(psutil.Process().children(recursive=True))


@pytest.mark.parametrize(
    ("line", "says", "located"),
    [
        ("while True: pass", "did not finish within 1 seconds", True),
        ("while True: print('more' * 1000)", "did not finish", False),
        ("10 ** 10 ** 10", "did not finish", True),
        ("import faulthandler; faulthandler._sigsegv()", "crashed Python", True),
        ("import os; os._exit(0)", "crashed Python, or ended it", False),
        (
            "import faulthandler, time; faulthandler.cancel_dump_traceback_later(); time.sleep(99)",
            "did not finish",
            False,
        ),
    ],
)
def test_code_that_never_comes_back_is_ended_with_its_cause(examined, line, says, located):
    before, began = children(), time.monotonic()
    with pytest.raises(Broken, match=says) as raised:
        examined(LOOP.format(line), seconds=1)
    assert raised.value.line in ((4,) if located else (4, None))
    assert children() == before and time.monotonic() - began < 20


def test_memory_that_keeps_growing_is_cut_off(examined, monkeypatch):
    monkeypatch.setattr("core.homework.code.process.MOST_BYTES", 2 * 10**8)
    with pytest.raises(Broken, match="GB of memory"):
        examined(LOOP.format("kept = [np.ones(10**6) for _ in range(1000)]"))


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("input('α?')", "Nobody can answer input()"),
        ("np.ones(10**14)", "GB of memory"),
        ("raise SystemExit(3)", "SystemExit"),
    ],
)
def test_what_cannot_be_done_here_is_an_error_at_its_line(reviewed, line, says):
    found = reviewed(LOOP.format(line)).overall
    assert (found.grade, found.line) == (Grade.FAILS, 4) and says in str(found.sentences[0])


def test_a_flood_of_prints_is_cut_short_and_the_code_still_judged(examined):
    review, prints = examined(
        LOOP.format("[print('x' * 999) for _ in range(9999)]; __import__('os').write(1, b'raw')")
    )
    assert len(prints) == 201 and max(len(text) for _, text in prints) == 300
    assert [mistake.name for mistake in review.overall.mistakes] == ["never-updated"]


def test_nothing_that_the_code_started_or_wrote_is_left(examined):
    line = (
        "import os, subprocess, sys; open('notes.txt', 'w'); "
        "print(subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)']).pid, os.getcwd())"
    )
    pid, folder = examined(LOOP.format(line)).prints[0].text.split(" ", 1)
    assert not Path(folder).exists()
    gone = [psutil.Process(int(pid))] if psutil.pid_exists(int(pid)) else []
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in psutil.wait_procs(gone, timeout=2)[1])
