"""Reads a panel as a user does, from its pixels. Only `Picture.__init__` knows how a view is built.

Points are in the coordinates of the panel's axes, with log₁₀ of the value on a logarithmic one.
`test_axes.py` holds that mapping to the painted ticks.
"""

from functools import cache, cached_property
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QTextLayout

from gui.drawing.space import Space

# Shares of a line that is there, and of one that is not. Other marks may cover the one and cross the other.
MOST, FEW = 0.85, 0.25

_AROUND = 7  # pixels to each side of a place, from which its background is judged
_OFFSETS = np.stack(np.meshgrid(*[np.arange(-_AROUND, _AROUND + 1)] * 2), axis=-1).reshape(-1, 2)
# Sizes of type, and the eighths of a pixel at which a small, centred label may begin.
_TYPE = [(size, shift / 8) for size in range(9, 35) for shift in range(8 if size < 15 else 1)]


def rgb(ink):
    return np.array(QColor(ink).getRgb()[:3], dtype=float)


class Picture:
    def __init__(self, panel):
        for space in panel.findChildren(Space):
            space.come_to_rest()
        self.theme, self.image = panel.theme, _array(panel.grab().toImage())
        if view := getattr(panel, "view", None):
            self.spans = np.array(view.room.spans if hasattr(view, "room") else view.box)
            # Taken now, as the view may move before this picture is read. Every view is affine.
            low, sides = self.spans[:, 0], np.ptp(self.spans, axis=1)
            corner = view.project(low)
            stretch = (view.project(low + np.diag(sides)) - corner) / sides[:, None]
            corner = corner + view.mapTo(panel, QPoint()).toTuple()
            self.pixels = lambda points: (np.asarray(points, dtype=float) - low) @ stretch + corner

    def sees(self, points):
        low, high = self.spans.T
        return ((low <= points) & (points <= high)).all(axis=-1)

    def trace(self, line):
        """A pixel every so often along the part of a polyline that is in view."""
        line = np.asarray(line, dtype=float)
        lengths = [np.linalg.norm(last - first) for first, last in pairwise(self.pixels(line))]
        reached = np.cumsum([0, *lengths])
        stops = np.linspace(0, reached[-1], 150)
        points = np.column_stack([np.interp(stops, reached, values) for values in line.T])
        assert self.sees(points).sum() >= 10, "too little of this line is in view to judge it"
        return self.pixels(points[self.sees(points)])

    # Asked in the panel's coordinates

    def line(self, ink, line, dashed=False):
        """The share of a polyline that is drawn in this ink."""
        return self.inked(ink, self.trace(line), reach=3 if dashed else 1.5).mean()

    def any_line(self, line):
        """The same for a thin line of any colour. The border between two fills is not one."""
        return self.ruled(self.trace(line)).mean()

    def marks(self, ink, points):
        """Whether each point bears a dot, ring, star or the like: ink on every side, which no line gives."""
        assert self.sees(np.asarray(points)).all(), "a mark out of view cannot be judged"
        angles = (np.arange(8) + 0.5) * np.pi / 4  # off the upright, where a residual may lie over the mark
        rays = np.arange(2, 8)[:, None, None] * np.column_stack([np.cos(angles), np.sin(angles)])
        pixels = self.pixels(points)[..., None, None, :] + rays
        return self.inked(ink, pixels, reach=0.71, least=0.5).any(axis=-2).all(axis=-1)

    # Asked in pixels

    def inked(self, ink, pixels, reach=1.5, least=0.17):
        """Whether a pixel within reach is this ink, laid at least so thickly over what is around it."""
        patches, distances = self._patches(self.image, pixels)
        paper = np.median(patches, axis=-2, keepdims=True)
        found, full = patches - paper, rgb(ink) - paper
        thickness = (found * full).sum(axis=-1) / np.maximum((full**2).sum(axis=-1), 1)
        astray = np.linalg.norm(found - thickness[..., None] * full, axis=-1)
        blended = (least < thickness) & (thickness < 1.1) & (astray < 0.12 * np.linalg.norm(found, axis=-1))
        pure = np.abs(patches - rgb(ink)).max(axis=-1) < 12
        return ((blended | pure) & (distances <= reach)).any(axis=-1)

    def ruled(self, pixels, reach=1.5):
        ridges, distances = self._patches(self._ridges, pixels)
        return (ridges & (distances <= reach)).any(axis=-1)

    def fill(self, pixels):
        """The colour of the area at each pixel, whatever thin lines cross it."""
        patches, _ = self._patches(self.image, pixels)
        return np.median(patches[..., np.abs(_OFFSETS).max(axis=1) <= 3, :], axis=-2)

    def bare(self, pixels):
        return np.abs(self.fill(pixels) - rgb(self.theme.card)).max(axis=-1) < 6

    def _patches(self, layer, pixels):
        pixels = np.asarray(pixels, dtype=float)[..., None, :]
        assert ((pixels >= 0) & (pixels < layer.shape[1::-1])).all(), "this place is off the panel"
        cells = np.clip(np.floor(pixels).astype(int) + _OFFSETS, 0, np.subtract(layer.shape[1::-1], 1))
        return layer[cells[..., 1], cells[..., 0]], np.linalg.norm(cells + 0.5 - pixels, axis=-1)

    @cached_property
    def _grey(self):
        return sum(np.moveaxis(self.image, -1, 0)) / 3

    @cached_property
    def _ridges(self):
        """What is darker or lighter than both of its sides, across or down."""
        grey = self._grey
        found = np.zeros(grey.shape, dtype=bool)
        for axis in (0, 1):
            before, after = np.roll(grey, 2, axis), np.roll(grey, -2, axis)
            found |= (grey < np.minimum(before, after) - 6) | (grey > np.maximum(before, after) + 6)
        return found

    # Text

    def find(self, text, ink=None, turn=0):
        """The middle of each place where exactly these words stand, in the theme's font at any size.

        A place may be listed more than once. `turn` is 0, or −90 for words that run upwards.
        """
        return [
            middle
            for size, shift in _TYPE
            for middle in self._matches(_lettering(text, self.theme.font(size), shift, turn), ink)
        ]

    def row(self, *cells):
        """The height of a line that has these texts from left to right, or None."""
        first, *others = (sorted(map(tuple, self.find(cell))) for cell in cells)
        for x, y in first:
            for places in others:
                x = next((across for across, down in places if across > x and abs(down - y) < 3), np.inf)
            if x < np.inf:
                return y
        return None

    @cached_property
    def _writing(self):
        """How far each pixel is from the card's colour, and which stand out as a letter's strokes do."""
        contrast = np.abs(self._grey - rgb(self.theme.card).mean())
        beside = [np.roll(contrast, by, axis) for by in (-3, 3) for axis in (0, 1)]
        return contrast.ravel(), np.flatnonzero(contrast > np.minimum.reduce(beside) + 40)

    def _matches(self, lettering, ink):
        (letters, middle, probes), (contrast, strokes) = lettering, self._writing
        probes = probes @ (self.image.shape[1], 1)
        corners = strokes - probes[0, 0]
        for on, off in probes:  # a few pixels rule out nearly every place, before whole patches are compared
            darker = contrast.take(corners + on, mode="wrap") - contrast.take(corners + off, mode="wrap")
            corners = corners[darker > 40]
        for top, left in zip(*np.divmod(corners, self.image.shape[1]), strict=True):
            patch = self.image[top : top + letters.shape[0], left : left + letters.shape[1]]
            if patch.shape[:2] == letters.shape and _spells(patch, letters, ink):
                yield np.add(middle, (left, top))


def _spells(patch, letters, ink):
    paper = patch[letters == 0].mean(axis=0)
    found = np.linalg.norm(patch - paper, axis=-1)
    if np.abs(found / found.max() - letters / letters.max()).max() > 0.3:
        return False
    colour = paper + (patch.reshape(-1, 3)[letters.argmax()] - paper) / letters.max()
    return ink is None or np.abs(colour - rgb(ink)).max() < 30


def _array(image):
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3].astype(np.float32)


@cache
def _lettering(text, font, shift, turn):
    """The text's coverage from 0 to 1, the middle of its line, and pairs of an inked and a blank pixel."""
    metrics = QFontMetricsF(font)
    line = QRectF(0, 0, metrics.horizontalAdvance(text), metrics.height())
    length, height = int(line.width()) + 24, int(line.height()) + 24
    image = QImage(*((height, length) if turn else (length, height)), QImage.Format.Format_RGB32)
    image.fill("white")
    layout = QTextLayout(text, font)  # not drawText, which --unpainted takes away
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    with QPainter(image) as painter:
        painter.translate(12 + shift, length - 12 if turn else 12)
        painter.rotate(turn)
        layout.draw(painter, QPointF(0, round(metrics.ascent()) - layout.lineAt(0).ascent()))
        middle = painter.transform().map(line.center())
    letters = 1 - _array(image)[..., 1] / 255
    # Blank ends keep “5” from being found in “−5” or “5.2”.
    blank_end = max(font.pixelSize() // 4, 3)
    used, ends = np.argwhere(letters), (blank_end, 0) if turn else (0, blank_end)
    (top, left), (bottom, right) = used.min(axis=0) - ends, used.max(axis=0) + ends
    letters = letters[top : bottom + 1, left : right + 1]
    inked, blank = np.argwhere(letters > 0.7 * letters.max()), np.argwhere(letters == 0)
    probes = np.stack([some[np.linspace(0, len(some) - 1, 12, dtype=int)] for some in (inked, blank)], axis=1)
    return letters, (middle.x() - left, middle.y() - top), probes
