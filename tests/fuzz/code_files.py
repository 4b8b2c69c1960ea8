"""Mutates a learner's .py or .ipynb, and checks that each gives an outline or a Refusal. None of it is run.

python -m tests.fuzz.code_files SECONDS [FIRST_SEED]
"""

import json
import pickle
import re
import sys
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from core.homework.code.files import code_in, place_of
from core.homework.code.outline import Broken, Unclear, outline_of
from core.homework.code.protocol import Load
from core.text.messages import Refusal
from tests.core.homework.code import programs
from tests.fuzz.harness import fuzz
from tests.fuzz.mutations import changed_json, mutate

PROGRAMS = [text for name, text in vars(programs).items() if name.isupper()]
NAMES = [
    *"abmnkwXyJθ_步",
    "my",
    "b_in",
    "theta0",
    "alpha",
    "steps",
    "cost",
    "gradient",
    "fit",
    "data",
    "print",
]
STATEMENTS = [
    *(
        "{} = lambda {}, *{}, {}=1: {}",
        "def {}({}, /, {}, *, {}, **{}): ...",
        "def {}({}, {}): return {}, {}",
    ),
    *("{}, {} = np.array([0, 0])", "{}: int", "{} += {}", "global {}", "del {}", "class {}: {} = 1", "@{}"),
    *("async def {}({}): pass", "if {}: import {}", "try: from {} import *\nexcept: pass", "return", "%{}"),
    *("{} = 1" + "+1" * size for size in (200, 400, 900, 5000)),
    *(
        "{} = [" + "-" * 400 + "1]",
        "{} = 0x" + "f" * 5000,
        "{} = '\\d'",
        "{} is 1",
        "{} = f'{{{}!r:{{{}}}}}'",
    ),
]
PIECES = [
    *"()[]:,=*#%!\\'\" \t\n\r\f\0（é\u2028\ud800",
    "# In[2]\n",
    "%%time\n",
    "%%bash\n",
    "lambda:",
    "not ",
]


def changed_program(random):
    lines = random.choice(PROGRAMS).split("\n")
    for _ in range(random.choice([0, 1, 1, 3])):
        at = random.randrange(len(lines))
        indent = re.match(" *", lines[at])[0]
        lines.insert(at, indent + random.choice(STATEMENTS).format(*random.sample(NAMES, 5)))
    text = "\n".join(lines)
    for name in random.sample(re.findall(r"\w+(?=[,()])", text), random.choice([0, 1, 3])):
        text = re.sub(rf"\b{name}\b", random.choice(NAMES), text)
    return mutate(text, PIECES, random) if random.random() < 0.25 else text


def make(folder, seed):
    random = Random(seed)
    text, path = changed_program(random), Path(folder, random.choice(["input.py", "input.ipynb"]))
    if path.suffix == ".ipynb":
        cells = [{"cell_type": "code", "source": cell.splitlines(True)} for cell in text.split("\n\n")]
        text = json.dumps({"cells": cells})
        text = changed_json(text, random) if random.random() < 0.3 else text
    data = text.encode(random.choice(["utf-8"] * 5 + ["utf-8-sig", "utf-16", "gb18030"]), "replace")
    path.write_bytes(
        mutate(data, [b"\xff\xfe", b"\0", b"[", b"\x81"], random) if random.random() < 0.1 else data
    )
    return path, seed


def check(made):
    path, random, meanings = made[0], Random(made[1]), {}
    while True:
        try:
            text = code_in(path)
            kept = outline_of(text, meanings).kept
        except Unclear as unclear:
            name, _, answers = unclear.question
            assert name not in meanings, "the answer settles nothing"
            meanings[name] = random.choice(answers)
        except Refusal as refusal:
            assert str(place_of(refusal.line or 1, text) if isinstance(refusal, Broken) else refusal).encode()
            return
        else:
            pickle.dumps(Load(kept.module, 1.0))  # as it is sent to be run
            return


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        check(make(folder, 0))  # loads the encoding detector once, for every child
        sys.exit(fuzz(partial(make, folder), check, *map(int, sys.argv[1:])))
