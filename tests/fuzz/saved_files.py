"""Checks that any .descent file, however changed, gives a document that can be shown, or a Refusal.

python -m tests.fuzz.saved_files SECONDS [FIRST_SEED]
"""

import sys
import zipfile
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np

from core.document import storage
from core.document.document import LONGEST_TEXT, Asks, Code, Question
from core.document.examples import example
from core.homework.code.outline import outline_of
from core.lessons.judging import judge_frame, judge_number, judge_option, shown
from core.lessons.questions import with_answer_from
from core.lessons.readings import READINGS, reached
from core.lessons.talk import page_of
from core.lessons.wording import lines_of
from core.text.messages import Refusal
from core.text.typesetting import fault_in
from tests.core.documents import any_document, any_scene, content
from tests.core.homework.code.programs import VECTORS
from tests.fuzz.harness import fuzz
from tests.fuzz.mutations import NUMBERS, changed_json, mutate
from tests.fuzz.showing import show

WORDS = r"So $\theta_0 := \theta_0 - \alpha \frac{1}{m} \sum_{i=1}^m (h(x^{(i)}) - y)$ is \$5. $$\sqrt{J}$$"
PIECES = [*"${}^_&\\ \n\0<代\ud800", r"\left(", r"\frac", r"\text{", r"\begin{matrix}", r"\hspace{1e9em}"]
PARTS = ["question", "question", "sights", "code"]


def any_talk(random):
    """Scenes whose questions are about what they show, and a learner's code."""
    document = any_document(random, 0)
    solved = replace(document.with_run(alpha=0.01), step=random.choice([0, 7]))
    scene = replace(any_scene(random), document=document, text=mutate(WORDS, PIECES, random)[:LONGEST_TEXT])
    question = Question(random.choice([*Asks]), "?", options=("a", "", "b"), value=2.5, solved=solved)
    scene = replace(scene, question=replace(question, reading=random.choice([*READINGS, "step", "cost"])))
    return replace(document, scenes=(scene,), code=Code(VECTORS, (("m", "m"),), True))


def changed_column(data, random):
    values = np.frombuffer(data).copy()
    values[random.choice([slice(1), slice(None)])] = random.choice(NUMBERS)
    return random.choice([data, data, values.tobytes(), values.tobytes(), data[:-8], data[:-3]])


def make(path, seed):
    random = Random(seed)
    is_talk = random.random() < 0.5
    storage.save(any_talk(random) if is_talk else any_document(random, random.choice([0, 0, 1])), path)
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            if name == "document.json":
                data = changed_json(data, random, random.choice([None, *PARTS]) if is_talk else None)
            elif random.random() < 0.15:
                data = changed_column(data, random)
            archive.writestr(name, data, zipfile.ZIP_DEFLATED)
    packed = bytearray(path.read_bytes())
    for _ in range(random.choice([0, 0, 0, 0, 1, 8])):
        packed[random.randrange(len(packed))] = random.randrange(256)
    path.write_bytes(packed)
    return path


def put(scene):
    """What a slide and a student's page ask of a scene."""
    assert all(str(line.words) for line in lines_of(scene, answered=True))
    str(fault_in(scene.text))
    page = page_of(scene, 0)
    replies = [judge_option(page, place) for place in range(len(page.options))]
    replies += [judge_number(page, 1.0, 1)] if page.answer else []
    assert all(str(reply.sentence) for reply in replies)
    for each in (page.scene.document, page.solved):
        show(each)
    if scene.question and max(page.solved.step, scene.document.step) < 1000:  # these wait for every step
        frame = reached(page.solved)
        reply = judge_frame(page, frame)
        assert reply is None or str(reply.sentence)
        assert str(shown(page).sentence) or not page.ask
        with suppress(Refusal):
            with_answer_from(scene.question, scene, frame)


def check(path):
    try:
        document = storage.load(path)
    except Refusal as refusal:
        assert str(refusal)
        return
    show(document)
    for scene in document.scenes:
        put(scene)
    with suppress(Refusal):
        outline_of(document.code.text, {})
    storage.save(document, path)
    assert content(storage.load(path)) == content(document)


if __name__ == "__main__":
    show(example("waves"))  # imports the libraries once, for every child
    fault_in(WORDS)
    with TemporaryDirectory() as folder:
        sys.exit(fuzz(partial(make, Path(folder, "input.descent")), check, *map(int, sys.argv[1:])))
