"""The plots' answer to each number that a learner types while making a step by hand, right or wrong."""

import numpy as np

from core.document.frame import Frame
from core.document.overlay import Entry
from core.explain.labels import parameter
from core.text.number_format import short
from gui.appearance.language import spell, tr
from gui.appearance.theme import colour
from gui.drawing.canvas import DASHED, DOTTED, Canvas
from gui.drawing.looks import Shape


def _ink(canvas: Canvas, entry: Entry) -> str:
    return canvas.theme.best if entry.right else canvas.theme.danger


def draw_rows(canvas: Canvas, frame: Frame) -> None:
    """h as a point, an error as a stroke from y, and error × x as a rectangle x wide."""
    for entry in frame.overlay.entries:
        if entry.column not in ("h", "error", "product"):
            continue
        x, y = frame.fit.rows.x[0][entry.place], frame.fit.rows.y[entry.place]
        role, ink, value = f"{entry.column} {entry.place}", _ink(canvas, entry), short(entry.value)
        if entry.column == "h":
            canvas.marks(role, place := np.array([x, entry.value]), ink, 4.5, Shape.DIAMOND)
            words = tr("h = {value}", value=value)
        elif entry.column == "error":
            canvas.line(role, [(x, y), (x, y + entry.value)], ink, 3)
            place, words = np.array([x, y + entry.value / 2]), tr("error {value}", value=value)
        else:
            top = y + entry.value / x
            canvas.shown[role] = corners = np.array([(0, y), (x, y), (x, top), (0, top)])
            canvas.fill([canvas.pixels(corners)], colour(ink, 0.13), colour(ink, 0.5))
            place, words = corners.mean(axis=0), tr("area {value}", value=value)
        if entry is frame.overlay.entries[-1]:
            canvas.label(f"{role} label", place if canvas.sees(place) else (x, y), words, ink)


def draw_moves(canvas: Canvas, frame: Frame) -> None:
    """A sum or a slope as the move that it would ask for, and a new θⱼ as a line."""
    here, alpha, entries = frame.now.run.start, frame.document.run.alpha, frame.overlay.entries
    for entry in entries:
        role, ink, latest = f"{entry.column} {entry.place}", _ink(canvas, entry), entry is entries[-1]
        if entry.column == "slope" or (entry.column == "sum" and latest):
            canvas.shown[role] = tip = here - alpha * entry.value * np.eye(2)[entry.place]
            ends = np.clip(canvas.pixels([here, tip]), -1e4, 1e4)
            if (ends[0] != ends[1]).any():
                canvas.arrows(ends[:1], ends[1:], ink, 2.2, dash=DOTTED if entry.column == "sum" else None)
            words = tr("−α × sum") if entry.column == "sum" else tr("−α × slope")
        elif entry.column == "theta":
            tip = np.where(np.arange(2) == entry.place, entry.value, here)
            along = 100 * np.eye(2)[1 - entry.place]
            canvas.line(role, [tip - along, tip + along], ink, 1.5, dash=DASHED)
            words = f"{spell(parameter(frame.document.problem, entry.place))} = {short(entry.value)}"
        else:
            continue
        if latest:
            canvas.label(f"{role} label", tip if canvas.sees(tip) else here, words, ink)
