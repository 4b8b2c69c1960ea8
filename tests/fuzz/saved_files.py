"""Checks that any .descent file, however changed, gives a document that can be shown, or a Refusal.

python -m tests.fuzz.saved_files SECONDS [FIRST_SEED]
"""

import json
import sys
import zipfile
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np

from core.document import storage
from core.document.examples import example
from core.text.messages import Refusal
from tests.core.documents import any_document, content
from tests.fuzz.harness import fuzz
from tests.fuzz.showing import show

NUMBERS = [0, 1, -1, 2, 12, 0.5, 1e-320, 1e-99, 1e99, 1e308, 10**15, float("inf"), float("nan")]
VALUES = [*NUMBERS, 10**400, None, True, "", "{x}", "\ud800", "normal", "t0", "9999-12-31", [], [0], [[]], {}]


def places(value):
    """Every (container, key) in a JSON value."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def changed_json(data, random):
    saved = json.loads(data)
    for _ in range(random.choice([0, 1, 1, 3])):
        (container, key), (other, other_key) = random.choices(list(places(saved)), k=2)
        container[key] = random.choice([*VALUES, json.loads(json.dumps(other[other_key]))])
        if random.random() < 0.1:
            del container[key]
    return json.dumps(saved)


def changed_column(data, random):
    values = np.frombuffer(data).copy()
    values[random.choice([slice(1), slice(None)])] = random.choice(NUMBERS)
    return random.choice([data, data, values.tobytes(), values.tobytes(), data[:-8], data[:-3]])


def make(path, seed):
    random = Random(seed)
    storage.save(any_document(random, scenes=random.choice([0, 0, 1])), path)
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            if name == "document.json":
                data = changed_json(data, random)
            elif random.random() < 0.15:
                data = changed_column(data, random)
            archive.writestr(name, data, zipfile.ZIP_DEFLATED)
    packed = bytearray(path.read_bytes())
    for _ in range(random.choice([0, 0, 0, 0, 1, 8])):
        packed[random.randrange(len(packed))] = random.randrange(256)
    path.write_bytes(packed)
    return path


def check(path):
    try:
        document = storage.load(path)
    except Refusal as refusal:
        assert str(refusal)
        return
    for each in (document, *(scene.document for scene in document.scenes)):
        show(each)
    storage.save(document, path)
    assert content(storage.load(path)) == content(document)


if __name__ == "__main__":
    show(example("waves"))  # imports the libraries once, for every child
    with TemporaryDirectory() as folder:
        sys.exit(fuzz(partial(make, Path(folder, "input.descent")), check, *map(int, sys.argv[1:])))
