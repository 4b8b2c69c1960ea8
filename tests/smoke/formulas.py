"""Finds a typeset formula in a screenshot, by normalised cross-correlation with its outline."""

import json

import numpy as np
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from resources import FOLDER

_DRAWN_AT = 100
_SIZES = range(15, 21)  # of type, in pixels
_ALIKE = 0.95


def _ink(svg, size):
    renderer = QSvgRenderer(svg.encode())
    image = QImage((renderer.viewBoxF().size() * (size / _DRAWN_AT)).toSize(), QImage.Format.Format_RGB32)
    image.fill(0xFFFFFFFF)
    with QPainter(image) as painter:
        renderer.render(painter)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)[..., 1].astype(float)


def likeness(picture, latex):
    svg = json.loads((FOLDER / "formulas.json").read_text(encoding="utf-8"))[latex]
    grey = np.asarray(picture.convert("L"), dtype=float)
    plain, squared = np.fft.rfft2(grey), np.fft.rfft2(grey**2)

    def slid(spectrum, pattern):
        return np.fft.irfft2(spectrum * np.fft.rfft2(pattern, grey.shape).conj(), grey.shape)

    def best(ink):
        pattern, box = ink - ink.mean(), np.ones_like(ink)
        spread = slid(squared, box) - slid(plain, box) ** 2 / ink.size
        return (slid(plain, pattern) / np.sqrt(np.maximum(spread, ink.size) * (pattern**2).sum())).max()

    return max(best(_ink(svg, size)) for size in _SIZES)


def shows_formula(picture, latex):
    return bool(likeness(picture, latex) > _ALIKE)
