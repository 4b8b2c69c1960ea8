"""Mutates the steps that a program printed, and checks that each text gives a review or a Refusal.

python -m tests.fuzz.printouts SECONDS [FIRST_SEED]
"""

import re
import sys
from random import Random

import numpy as np

from core.homework.trace import review_trace
from core.text.messages import Refusal
from tests.core.homework.test_trace import LINES, RIGHT, TASK, X, Y, printed, without_x
from tests.core.oracles import HOUSE, document, regression
from tests.fuzz.harness import fuzz
from tests.fuzz.mutations import mutate
from tests.fuzz.showing import show

TASKS = [
    *[TASK] * 6,
    TASK.with_run(alpha=1.0),
    TASK.with_run(start=(1e99, -2.0)),
    document(regression(X, Y, intercept=False), 0.02),
    document(regression(X, Y, degree=2), 0.001),
    document(regression(X, 0 * Y), 0.02),
    document(regression(*HOUSE), 0.01),
]
NUMBERS = [
    "0",
    "-1",
    "1",
    "7",
    "nan",
    "-inf",
    "1e308",
    "1e-320",
    "0e999",
    "1e-" + "9" * 30,
    "9" * 15,
    "9" * 400,
]
PIECES = [
    *" \n\r\t\0,.;:=*-+[]()/1eθxİı٣²第\x1c\ud800",
    *NUMBERS,
    *(
        "theta",
        "theta9",
        "w ",
        "b ",
        "step ",
        "grad ",
        "cost ",
        "theta =\n",
        " *\n",
        "\nk w b\n",
        "\n1e300 *\n",
    ),
    *("y = ", "[1]", "1,000 ", "\x1b[", "ınf", " of 9"),
]


def make(seed):
    random = Random(seed)
    thetas, first = random.choice([RIGHT, RIGHT, without_x(300)]), random.choice([0, 1, 1, 50])
    steps = range(first, 300, random.choice([1, 1, 1, 10]))[: random.choice([1, 2, 3, 8, 60])]
    text, share = printed(random.choice(LINES), thetas, steps), random.choice([0, 0.03, 0.3])
    text = re.sub(
        r"\d[\d.]*", lambda number: random.choice(NUMBERS) if random.random() < share else number[0], text
    )
    return random.randrange(len(TASKS)), mutate(text, PIECES, random) if random.random() < 0.7 else text


def check(made):
    task, text = TASKS[made[0]], made[1]
    try:
        review = review_trace(task, text)
    except Refusal as refusal:
        assert "\n" not in str(refusal)
        return
    found, run = review.overall, review.overlay.run
    assert all(map(str, (*found.sentences, *found.hints, *found.numbers, *review.notes)))
    assert np.isfinite(run.track.thetas).all() and (np.diff(run.track.steps) > 0).all()
    show(review.shown_on(task))


if __name__ == "__main__":
    check((0, printed(LINES[0], RIGHT, range(3))))  # imports the libraries once, for every child
    sys.exit(fuzz(make, check, *map(int, sys.argv[1:])))
