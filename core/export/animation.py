"""The run as a GIF: the instants to show, and the file, written a picture at a time."""

from collections.abc import Iterable, Sequence
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from core.document.playback import Playback

type Pixels = NDArray[np.uint32]  # rows of 0xRRGGBB

FRAME_MS, _FIRST_MS, _LAST_MS = 60, 700, 2000
_UNCHANGED = 255  # the palette's transparent entry
_EXACT = 16  # the commonest colours are kept as they are, so that flat areas stay true


def instants(end: int) -> list[tuple[int, float, int]]:
    """Step, glide and milliseconds of each picture at the automatic pace, with a rest at both ends."""
    playback, found = Playback(playing=True), [(0, 0.0, _FIRST_MS)]
    while (playback := playback.after(FRAME_MS / 1000, end)).playing:
        found.append((playback.step, playback.glide, FRAME_MS))
    return [*found, (end, 0.0, _LAST_MS)]


def _channels(colours: Pixels) -> NDArray[np.uint8]:
    return (colours[..., None] >> np.array([16, 8, 0], dtype=np.uint32)).astype(np.uint8)


def palette_of(samples: Sequence[tuple[Pixels, Iterable[int]]]) -> NDArray[np.uint8]:
    """From the distinct colours of some pictures, with how often each occurs."""
    from PIL import Image

    colours, which = np.unique(np.concatenate([found for found, _ in samples]), return_inverse=True)
    counts = np.bincount(which, np.concatenate([np.asarray(often) for _, often in samples]))
    order = np.argsort(-counts)
    rest = np.repeat(colours, np.sqrt(counts).clip(max=12).astype(np.int64))
    reduced = Image.fromarray(_channels(rest)[None]).quantize(
        _UNCHANGED - _EXACT, Image.Quantize.MAXCOVERAGE, kmeans=3
    )
    others = np.array(reduced.getpalette(), dtype=np.uint8).reshape(-1, 3)
    return np.vstack([_channels(colours[order[:_EXACT]]), others])[:_UNCHANGED]


class Gif:
    """All pictures share one palette, with no dithering, and each holds only the pixels that changed."""

    def __init__(self, file: BinaryIO, palette: NDArray[np.uint8]) -> None:
        self._file, self._palette = file, palette
        self._last: Pixels | None = None
        self._entries = np.zeros(1 << 24, np.uint8)  # by colour, counted from 1; 0 for one not yet met

    def _nearest(self, pixels: Pixels) -> NDArray[np.uint8]:
        colours = np.unique(pixels[self._entries[pixels] == 0])
        palette = self._palette.astype(np.float32)
        distances = (palette**2).sum(axis=1) - 2 * _channels(colours).astype(np.float32) @ palette.T
        self._entries[colours] = distances.argmin(axis=1) + 1
        return self._entries[pixels] - np.uint8(1)

    def add(self, pixels: Pixels, milliseconds: int) -> None:
        from PIL import GifImagePlugin, Image

        changed = np.ones(pixels.shape, dtype=bool) if self._last is None else pixels != self._last
        changed[0, 0] |= not changed.any()  # a picture cannot be empty
        rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
        entries = np.full(pixels.shape, _UNCHANGED, dtype=np.uint8)
        entries[changed] = self._nearest(pixels[changed])
        image = Image.fromarray(entries[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1])
        image.putpalette(self._palette.tobytes().ljust(768, b"\0"))
        options = {"duration": milliseconds, "disposal": 1}
        if self._last is None:
            self._file.writelines(GifImagePlugin.getheader(image, info={"loop": 0, "optimize": False})[0])
        else:
            options["transparency"] = _UNCHANGED
        self._file.writelines(GifImagePlugin.getdata(image, (int(columns[0]), int(rows[0])), **options))
        self._last = pixels

    def end(self) -> None:
        self._file.write(b";")
