"""Rows that sum up the others, and so are not data."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from core.reading.block import any_in_row
from core.reading.cells import Codes, Kind, Mask
from core.table import Array

_EDGE = 12  # the most summary rows looked for at either end
_STATISTICS: dict[int, tuple[Callable[[Array], float], ...]] = {
    Kind.MEAN: (np.mean,),
    Kind.MEDIAN: (np.median,),
    Kind.MINIMUM: (np.min,),
    Kind.MAXIMUM: (np.max,),
    Kind.DEVIATION: (np.std, lambda values: float(np.std(values, ddof=1))),
}


def summary_rows(kinds: Codes, columns: Sequence[Array]) -> Mask:
    """A label is not enough, since Max is a name and Average a grade: place or arithmetic must agree."""
    labels = (kinds >= Kind.TOTAL.value) & (kinds <= Kind.DEVIATION.value)
    labelled = any_in_row(labels)
    found = np.zeros(len(kinds), bool)
    plain = np.flatnonzero(~labelled)
    if len(plain) < 2:
        return found
    marked = np.flatnonzero(labelled)
    inner = marked[(marked > plain[0]) & (marked < plain[-1])]
    with np.errstate(all="ignore"):
        if len(inner):
            found[inner] = _subtotals(inner, labelled, columns) & any_in_row(kinds[inner] == Kind.TOTAL)
        category = (kinds[labelled & ~found] == Kind.TOTAL).sum() > 2 or (
            kinds[inner[~found[inner]]] == Kind.TOTAL
        ).any()
        for row in (*marked[marked < plain[0]][:_EDGE], *marked[marked > plain[-1]][-_EDGE:]):
            label = int(kinds[row][labels[row]][0])
            pairs = [(values[row], values[plain]) for values in columns if np.isfinite(values[row])]
            if label == Kind.TOTAL:
                found[row] = not category or _agree(pairs, np.sum, 1e-9)
            else:
                found[row] = any(_agree(pairs, formula, None) for formula in _STATISTICS[label])
        if not labelled[-1]:
            found[-1] = _unlabelled_total(kinds, columns, plain[:-1])
    return found


def _subtotals(rows: np.ndarray, labelled: Mask, columns: Sequence[Array]) -> Mask:
    """Whether each row is the sum of the rows since the last labelled one."""
    agree = np.ones(len(rows), bool)
    starts = np.concatenate([[0], rows[:-1]])
    for values in columns:
        counted = np.where(labelled | np.isnan(values), 0, values)[: rows[-1]]
        agree &= np.isnan(values[rows]) | np.isclose(np.add.reduceat(counted, starts), values[rows], 1e-3, 0)
    return agree


def _unlabelled_total(kinds: Codes, columns: Sequence[Array], rows: np.ndarray) -> bool:
    """In "1,2 / 2,4 / 3,6 / 6,12" the sums are chance, so it takes more rows or a cell left empty."""
    totals = [values for values in columns if np.isfinite(values[-1])]
    left_empty = ((kinds[-1] == Kind.EMPTY) & (kinds[rows[-1]] != Kind.EMPTY)).any()
    if not (len(rows) >= 2 if left_empty else len(rows) >= 5 and len(totals) > 1):
        return False
    return all(values[-1] for values in totals) and _agree(
        ((values[-1], values[rows]) for values in totals), np.sum, 1e-9
    )


def _agree(pairs, formula: Callable[[Array], float], tolerance: float | None) -> bool:  # type: ignore[no-untyped-def]
    """With no tolerance, a value may be the result rounded to any number of places."""
    for value, others in pairs:
        others = others[np.isfinite(others)]
        if len(others) < 2:
            return False
        exact = float(formula(others))
        rounded = tolerance is None and any(round(exact, places) == value for places in range(9))
        if not rounded and not np.isclose(value, exact, 1e-9, 0):
            return False
    return True
