"""Things that a user does once. Each reports how long it took, and how long it held the window at a time."""

import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.lessons import course
from tests.benchmarks.probe import memory
from tests.benchmarks.scenes import SCENES
from tests.benchmarks.window import Hands
from tests.core.homework.code.programs import VECTORS, planted


def _timed(hands, act, done=lambda: True):
    """`silent` is the wait for either the result or a Cancel button."""
    began, offered = time.perf_counter(), []

    def finished():
        if not offered and hands.offers_cancel():
            offered.append(time.perf_counter() - began)
        return not hands.files.worker.busy and done()

    turns = hands.until(finished, act)
    took = time.perf_counter() - began
    assert not (hands.session.notice and hands.session.notice.problem), hands.session.notice
    turns += hands.rest(0.1)
    hands.watch()
    return {"took": took, "held": max(turns), "silent": min([took, *offered])}


def _changing(hands, act):
    before = hands.session.document
    return _timed(hands, act, lambda: hands.session.document != before)


def with_a_table(path):
    hands, found, saved = Hands(), {}, Path(path).with_suffix(".descent")
    found["open"] = _changing(hands, partial(hands.drop, path))
    found["click the contour"] = _changing(hands, lambda: hands.click(hands.view("contour"), (0.3, 0.3)))
    found["click the bowl"] = _changing(hands, lambda: hands.click(hands.view("bowl"), (0.5, 0.45)))
    found["go to step 10⁹"] = _changing(hands, partial(hands.type, "step_field", "1000000000"))
    hands.window.workspace.setFocus()
    peak = memory()
    found["hold out test rows"] = _changing(hands, partial(hands.choose, "test_choice", 0.2))
    found["choose degree 12"] = _changing(hands, partial(hands.choose, "degree_choice", 12))
    found["undo"] = _changing(hands, partial(hands.key, "Ctrl+Z"))
    hands.files.saving.save_to(saved)
    saved.unlink()
    found["save"] = _timed(hands, partial(hands.key, "Ctrl+S"), saved.exists)
    found["load"] = _changing(hands, partial(hands.drop, saved))
    QApplication.clipboard().setText(Path(path).read_text().replace(",", "\t"))
    found["paste"] = _changing(hands, partial(hands.key, "Ctrl+V"))
    found["keep the spare copy"] = _timed(hands, hands.files.saving.recovery.keep_copy)
    return found, peak


def exports(scene, folder):
    """At the end of the run, with the usual sizes. Only the system's file dialog is passed over."""
    hands, found, clipboard = Hands(scene), {}, QApplication.clipboard()
    hands.key("End")
    hands.settle()
    for kind in ("png", "svg", "pdf", "gif", "csv"):
        path = Path(folder, f"{scene}.{kind}")
        hands.files.saving.ask_where = lambda *_, path=path: path
        act = partial(hands.trigger, "export_steps_action")
        if kind != "csv":
            opening = _timed(hands, partial(hands.trigger, "export_picture_action"))
            found.setdefault("open the export dialog", opening)
            dialog = QApplication.activeModalWidget()
            hands.choose("format_choice", f".{kind}", dialog)
            act = partial(QTest.keyClick, dialog, Qt.Key.Key_Return)
        found[f"export {kind.upper()}"] = _timed(hands, act, path.exists)
    copy = partial(hands.trigger, "copy_picture_action")
    found["copy the picture"] = _timed(hands, copy, lambda: clipboard.mimeData().hasImage())
    if hands.session.frame.bowl.m < 100:  # with many rows it asks to save them first
        copy = partial(hands.trigger, "copy_numpy_action")
        found["copy as NumPy"] = _timed(hands, copy, lambda: "numpy" in clipboard.text())
    return found


def lessons():
    """Every page of every lesson, each seen for the first time."""
    hands = Hands()
    tutor, pages = hands.window.classroom.tutor, []
    for number, lesson in enumerate(course(), 1):
        pages.append(hands.frame(partial(hands.trigger, f"lesson_{number}_action")))
        for place in range(1, len(lesson.pages)):
            hands.turn(tutor.show_answer)
            hands.rest(0.03)
            hands.watch()
            pages.append(hands.frame(partial(hands.key, "PgDown")))
            assert (tutor.lesson, tutor.place) == (lesson, place)
    return pages


def scenes(folder):
    """Adding one is done when its small picture is."""
    hands, found, path = Hands(), {}, Path(folder, "talk.pdf")
    room, drawn = hands.window.classroom, []
    room.thumbnails.drawn.connect(lambda: drawn.append(True))
    found["add a scene"] = _timed(hands, room.add_scene, lambda: drawn) | {"silent": 0}
    hands.files.saving.ask_where = lambda *_: path
    hands.turn(partial(hands.trigger, "export_scenes_action"))
    dialog = QApplication.activeModalWidget()
    found["export the scenes"] = _timed(
        hands, partial(QTest.keyClick, dialog, Qt.Key.Key_Return), path.exists
    )
    found["present"] = _timed(hands, partial(hands.trigger, "present_action"))
    return found


def filling_in(scene, seconds):
    """The longest turn while a run or a map is worked out."""
    hands, document = Hands(), SCENES[scene]()
    plain = document.with_run(method="batch", alpha=1e-9).with_display(basins=False)
    hands.show(plain)
    end = time.perf_counter() + seconds
    switch_on = partial(hands.session.edit, lambda _: document)
    return max(hands.until(lambda: hands.session.idle or time.perf_counter() > end, switch_on))


def own_code(path):
    """From Run to the verdict and the first picture of it, for right code and for code with a bug."""
    hands, found = Hands(), {}
    _changing(hands, partial(hands.drop, path))
    hands.type("steps_field", "1500")
    hands.trigger("write_action")
    bench = hands.window.classroom.bench
    for name, text in {
        "right": VECTORS,
        "with a bug": planted(VECTORS, "y) / m", "y) / m * [1, 0.7]"),
    }.items():
        bench.file.type(text)
        found[name] = _timed(hands, bench.run, lambda: hands.session.frame.yours)
    return found
