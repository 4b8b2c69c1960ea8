"""Every measurement and its target. A group is a function that yields rows."""

import time
from functools import cache

import numpy as np

from tests.benchmarks.inputs import csv_file
from tests.benchmarks.lab import ROOT
from tests.benchmarks.report import Row, duration, faster, megabytes, percent, within

THREE_FRAMES, A_THIRD = 3 / 60, 1 / 3
SIZES = {47: "47", 10**5: "10⁵", 10**6: "10⁶", 10**7: "10⁷"}
_RUNS = ("play", "hover", "drag the start", "drag α", "scrub")
_VIEWS = ("turn the bowl", "zoom the contour", "resize")
_ALL = (*_RUNS, *_VIEWS, "zoom the data", "drag a point")
RELEASED = "432f9e7"
GESTURES = {  # by scene and scale
    ("m = 47", 1): (*_ALL, "turn it, filling the window"),
    ("m = 47", 2): _ALL,
    ("m = 1,000", 1): ("play", "drag a point"),
    ("m = 10⁶", 1): _ALL,
    ("eight runs", 1): _RUNS + _VIEWS,
    ("hills", 1): (*_RUNS, *_VIEWS, "turn it, filling the window"),
    ("basin map", 1): ("drag the start", "drag α", "zoom the contour"),
    ("50 features", 1): _RUNS,
    ("degree 12", 1): _RUNS,
    ("stochastic, m = 10⁶", 1): _RUNS,
}
FILLING_IN = (
    "eight runs",
    "basin map of the hills",
    "basin map of Rosenbrock",
    "stochastic, m = 10⁷",
    "stochastic, 50 features",
    "mini-batch, m = 10⁶",
    "batches of 500,000",
)


def start(lab):
    def started(side, name):
        began = time.time()
        found = side(name)
        return found["picture"] - began, found["memory"]

    pairs = [(started(lab.ours, "entry.start"), started(lab.theirs, "peers.start")) for _ in range(3)]
    (ours, our_memory), (theirs, their_memory) = np.median(pairs, axis=0)
    yield faster("Start to the first picture", ours, theirs, "Orange", 4)
    yield within("Memory at the first picture", our_memory, their_memory, "Orange", 0.5, megabytes)
    yield Row("CPU of an idle window", lab.ours("window.idle", 3), 0.001, "none (under 0.1%)", unit=percent)


def step(lab):
    small, large = (lab.ours("window.step", scene, 15) for scene in ("m = 47", "m = 10⁶"))
    theirs = lab.theirs("peers.step", 15)
    yield within("A step, six panels, m = 47", small, theirs, "Orange, one panel,", 1)
    yield within("A step, six panels, m = 10⁶", large, theirs, "Orange, one panel, m = 47,", 1)


def data(lab):
    small, large = (lab.ours("window.new_data", m, 9) for m in (47, 10**5))
    yield faster("New data on screen, m = 47", small, lab.theirs("peers.new_data", 47, 9), "Orange", 5)
    yield within("New data on screen, m = 10⁵", large, small, "m = 47,", 1.25)
    read = {m: lab.ours("solver.read", csv_file(lab.folder, m), 3) for m in (10**5, 10**6, 10**7)}
    theirs = lab.theirs("peers.read", csv_file(lab.folder, 10**6), 3)
    yield faster("Read a CSV of 10⁶ × 3", read[10**6], theirs, "Orange", 5)
    for m in (10**6, 10**7):
        yield within(
            f"Read a CSV of {SIZES[m]} × 3, against a smaller",
            read[m],
            read[m // 10],
            "a tenth of the rows",
            12,
        )


def solver(lab):
    yield faster("Reach step 10⁶", *lab.ours("solver.far_step", 10**6), "NumPy loop", 1000)
    for m in (47, 10**6):
        for shuffled, order in ((False, "in order"), (True, "shuffled")):
            times = lab.ours("solver.stochastic", m, shuffled, 10**6)
            yield faster(f"10⁶ stochastic updates, m = {SIZES[m]}, {order}", *times, "NumPy loop", 5)
    for name, sampled in (("waves", 400), ("rosenbrock", 30)):
        times = lab.ours("solver.basin_map", name, sampled)
        yield faster(f"A 200 × 200 basin map: {name.title()}", *times, "one by one", 20)
    for m, features in ((10**6, 2), (10**5, 50)):
        ours = lab.ours("solver.normal_equation", m, features, 7)
        theirs = lab.theirs("peers.normal_equation", m, features, 7)
        yield faster(f"Normal equation, {SIZES[m]} × {features}", ours, theirs, "scikit-learn", 2)
    early, late = lab.ours("solver.memory_over_steps", 10**6, 10**7)
    yield within("Memory after 10⁷ steps", late, early, "after 10⁶", 1.05, megabytes)


@cache
def _frames(lab, scene, scale):
    return lab.ours("window.gestures", scene, GESTURES[scene, scale], scale=scale)


def frames(lab):
    for scene, scale in GESTURES:
        for name, found in _frames(lab, scene, scale).items():
            rate = 30 if name == "resize" else 60  # the system, not the pointer, paces a resize
            what = f"{name[0].upper()}{name[1:]}: {scene}" + ", at 200%" * (scale > 1)
            middle, slow = np.percentile(found["costs"], [50, 95])
            beside = f"median {duration(middle)}; {1 / found['gap']:.0f} frames a second"
            # A cheap frame is no use if it comes late, so the gap counts once it is past the allowance.
            late = found["gap"] if found["gap"] > 1 / rate else 0
            yield Row(what, max(slow, late), 1 / rate, f"{rate} frames a second", beside)
    for scene, plain, times in (("eight runs", "m = 47", 2), ("50 features", "m = 1,000", 1.5)):
        ours, theirs = (np.median(_frames(lab, each, 1)["play"]["costs"]) for each in (scene, plain))
        yield within(f"A frame of play: {scene}", ours, theirs, "one run, one feature,", times)


def _done_once(found, where):
    for name, times in found.items():
        what, beside = f"{name[0].upper()}{name[1:]}{where}", f"done in {duration(times['took'])}"
        yield Row(f"{what}: longest hold", times["held"], THREE_FRAMES, "three frames", beside)
        if times["took"] > A_THIRD:
            yield Row(f"{what}: wait for the result or Cancel", times["silent"], A_THIRD, "⅓ s", beside)


def actions(lab):
    for m in (47, 10**6):
        found, peak = lab.ours("actions.with_a_table", csv_file(lab.folder, m))
        yield from _done_once(found, f", m = {SIZES[m]}")
    yield Row("Memory with 10⁶ × 3 open", peak, 400e6, "400 MB", unit=megabytes)


def exports(lab):
    for scene in ("m = 47", "m = 10⁶"):
        yield from _done_once(lab.ours("actions.exports", scene, str(lab.folder)), f", {scene}")


def lessons(lab):
    pages = lab.ours("actions.lessons")
    beside = f"median {duration(np.median(pages))}, of {len(pages)} pages"
    yield Row("The slowest lesson page: longest hold", max(pages), THREE_FRAMES, "three frames", beside)


def scenes(lab):
    yield from _done_once(lab.ours("actions.scenes", str(lab.folder)), "")


def code(lab):
    for name, times in lab.ours("actions.own_code", csv_file(lab.folder, 97)).items():
        yield Row(f"Run to a drawn verdict, 1,500 steps on 97 rows: {name}", times["took"], 0.5, "0.5 s")
        yield Row(f"Running code, {name}: longest hold", times["held"], THREE_FRAMES, "three frames")


def holds(lab):
    for scene in FILLING_IN:
        held = lab.ours("actions.filling_in", scene, 3)
        yield Row(f"Working out {scene}: longest hold", held, THREE_FRAMES, "three frames")


def commands(lab):
    """Those that are long by nature have no target, but for the animation."""
    small = csv_file(lab.folder, 47)
    lines = {
        "`fit`, m = 47": ["fit", small],
        "`fit`, hills": ["fit", "--example", "hills"],
        "`check`, m = 47": [
            "check",
            small,
            "--x",
            "a",
            "--y",
            "y",
            "--alpha",
            "1e-5",
            "--steps",
            "1500",
            "--answer",
            "1,1",
        ],
        "`export` .csv, m = 47": ["export", small, "--out", lab.folder / "small.csv"],
    }
    for what, words in lines.items():
        yield Row(f"Command {what}", np.median([lab.command(*words) for _ in range(3)]), A_THIRD, "⅓ s")
    words = [
        "export",
        "--example",
        "portland",
        "--alpha",
        "0.1",
        "--start",
        "300,-150",
        "--out",
        lab.folder / "run.gif",
    ]
    folders = ROOT, lab.checkout(RELEASED)
    ours, released = np.median(
        [[lab.command(*words, folder=each) for each in folders] for _ in range(3)], axis=0
    )
    yield faster("Command `export` .gif, the first example", ours, released, "1.0.0", 3)


GROUPS = {
    group.__name__: group
    for group in (start, step, data, solver, frames, actions, exports, lessons, scenes, code, holds, commands)
}
HEADLINES = {
    "Start to the first picture",
    "Memory at the first picture",
    "A step, six panels, m = 47",
    "A step, six panels, m = 10⁶",
    "New data on screen, m = 47",
    "New data on screen, m = 10⁵",
    "Read a CSV of 10⁶ × 3",
    "Reach step 10⁶",
    "10⁶ stochastic updates, m = 47, shuffled",
    "A 200 × 200 basin map: Waves",
    "Normal equation, 10⁶ × 2",
    "Drag a point: m = 47",
    "Drag a point: m = 10⁶",
    "Drag the start: m = 47",
    "Drag the start: eight runs",
    "Drag the start: hills",
    "Play: m = 10⁶",
    "Play: eight runs",
    "Scrub: eight runs",
    "Turn the bowl: hills",
    "Open, m = 10⁶: longest hold",
    "Export PDF, m = 10⁶: longest hold",
    "Run to a drawn verdict, 1,500 steps on 97 rows: with a bug",
    "Command `fit`, m = 47",
    "Command `export` .gif, the first example",
}
