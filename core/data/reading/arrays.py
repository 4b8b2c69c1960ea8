"""An array that `numpy.save` wrote."""

from dataclasses import replace
from pathlib import Path
from tokenize import TokenError
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.data.reading.limits import check_shape
from core.data.reading.options import PREVIEW_ROWS, Progress, Reading, ReadOptions
from core.data.table import Column, Table
from core.text.messages import Refusal, say


def read_array(path: Path, options: ReadOptions, progress: Progress) -> Reading:
    array = _load(path)
    names = array.dtype.names or ()
    if not names:
        array = array.reshape(len(array), -1)
        sideways = len(array) <= 2 and array.shape[1] > 3  # as numpy.save(file, [x, y]) leaves it
        if options.transpose is None and sideways:
            options = replace(options, transpose=True)
        array = array.T if options.transpose else array
    check_shape(len(array), len(names) or array.shape[1])
    columns = []
    for name, values in [(name, array[name]) for name in names] or [("", values) for values in array.T]:
        progress(0)
        columns.append(_column(name, values))
    if all(np.isnan(column.values).all() for column in columns):
        raise Refusal(say("{name} has no column of numbers.", name=path.name))
    rows = zip(*(column.values[:PREVIEW_ROWS] for column in columns), strict=True)
    head = tuple(tuple(f"{value:.10g}" for value in row) for row in rows)
    used = ReadOptions(transpose=None if names else options.transpose)
    return Reading(Table(path.name, tuple(columns)), used, (), head, None, 1, ())


def _load(path: Path) -> NDArray[Any]:
    """Mapped and not read, so that the shape is known before it costs memory."""
    try:
        array: NDArray[Any] = np.load(path, mmap_mode="r", allow_pickle=False)
    except ValueError, TypeError, EOFError, OverflowError, SyntaxError, TokenError:
        raise Refusal(
            say("{name} is damaged, or holds Python objects and not an array of numbers.", name=path.name)
        ) from None
    if array.ndim not in ((1,) if array.dtype.names else (1, 2)) or not array.size:
        raise Refusal(
            say(
                "{name} has the shape {shape}, and a table needs rows and columns.",
                name=path.name,
                shape=array.shape,
            )
        )
    return array


@np.errstate(all="ignore")
def _column(name: str, values: NDArray[Any]) -> Column:
    if values.dtype.kind not in "iuf" or values.ndim > 1:
        return Column(name, np.full(len(values), np.nan))
    numbers = np.array(values, float)
    numbers[np.isinf(numbers)] = np.nan
    return Column(name, numbers)
