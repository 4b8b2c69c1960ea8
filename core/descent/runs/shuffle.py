"""The order in which shuffled rows are read. It depends only on the seed and the pass."""

import math
from functools import lru_cache
from itertools import count

import numpy as np

from core.arrays import Indices

BLOCK = 2**20  # the most rows that are shuffled at once: that takes about a frame
_GOLDEN = (5**0.5 - 1) / 2


def shuffled(m: int, seed: int, start: int, stop: int) -> Indices:
    """The rows at these places, counting on from one pass to the next."""
    parts = []
    while start < stop:
        number, place = divmod(start, m)
        block, within = divmod(place, BLOCK)
        parts.append(_block(m, seed, number, block)[within : within + stop - start])
        start += len(parts[-1])
    return np.concatenate(parts)


@lru_cache(maxsize=4)
def _block(m: int, seed: int, number: int, block: int) -> Indices:
    if m <= BLOCK:
        return _random(seed, number).permutation(m)
    places = block * BLOCK + _random(seed, number, block + 1).permutation(min(BLOCK, m - block * BLOCK))
    return (spreading_stride(m) * places + _random(seed, number).integers(m)) % m


def spreading_stride(m: int) -> int:
    """With no factor in common with m it meets each row once, and near 0.618m it spreads a block evenly."""
    return next(stride for stride in count(int(_GOLDEN * m)) if math.gcd(stride, m) == 1)


def _random(*key: int) -> np.random.Generator:
    """`default_rng(key)`. It is seeded sooner from an array, which counts when a pass has few rows."""
    return np.random.default_rng(np.array(key, dtype=np.uint32) if max(key) < 2**32 else key)
