"""Rows that sum up the others, and so are not data."""

from collections.abc import Callable, Collection

import numpy as np

from core.arrays import Array, Mask
from core.data.reading.cells import SUMMARY_LABELS, Codes, Kind, among, rows_with

type Formula = Callable[[Array], np.floating]
_EDGE = 12  # the most summary rows looked for at either end
_FORMULAS: dict[int, tuple[Formula, ...]] = {
    Kind.TOTAL: (np.sum,),
    Kind.TOTAL_OR_NAME: (np.sum, np.mean),
    Kind.MEAN: (np.mean,),
    Kind.MEDIAN: (np.median,),
    Kind.MINIMUM: (np.min,),
    Kind.MAXIMUM: (np.max,),
    Kind.DEVIATION: (np.std, lambda values: np.std(values, ddof=1)),
}


@np.errstate(all="ignore")
def summary_rows(kinds: Codes, numeric: dict[int, Array]) -> Mask:
    """A label is not enough, since Max is a name and Average a grade: place or arithmetic must agree."""
    columns = numeric.values()
    labels = among(kinds, SUMMARY_LABELS)
    totals = (kinds == Kind.TOTAL.value) | (kinds == Kind.TOTAL_OR_NAME.value)
    labelled, total = rows_with(labels), rows_with(totals)
    plain = rows_with(kinds) & ~labelled
    rows, found = np.flatnonzero(plain), np.zeros(len(kinds), bool)
    if len(rows) < 2:
        return found
    if total.any():
        found[total] = _subtotals(total, columns)
    # A "Total" amid the rows that sums nothing is a category, such as a company's name.
    category = (total & ~found)[rows[0] : rows[-1]].any() or (total & ~found).sum() > 2
    # One to the right of x and y may belong to a sum worked out beside the data.
    left = slice(list(numeric)[1] if len(numeric) > 1 else None)
    marked = np.flatnonzero(labelled)
    for row in (*marked[marked < rows[0]][:_EDGE], *marked[marked > rows[-1]][-_EDGE:]):
        formulas = _FORMULAS[kinds[row][labels[row]][0]]
        by_label = totals[row, left].any() and not category
        if by_label and Kind.TOTAL not in kinds[row, left]:
            by_label = _adds_up(columns, plain, row) or _could_be_total(columns, plain, row)
        found[row] |= by_label or any(_gives(each, columns, plain, row, rounded=True) for each in formulas)
    # With no label: in "1,2 / 2,4 / 3,6 / 6,12" the sums are chance, so it takes more rows or an empty cell.
    last = [values[-1] for values in columns if not np.isnan(values[-1])]
    left_empty = ((kinds[-1] == Kind.EMPTY) & (kinds[rows[-2]] != Kind.EMPTY)).any()
    if plain[-1] and len(last) > 1 and all(last) and (left_empty or len(rows) > 5):
        plain[-1] = False
        found[-1] = _gives(np.sum, columns, plain, -1, rounded=False)
    return found


def _adds_up(columns: Collection[Array], others: Mask, row: int) -> bool:
    """Whether the row has one column's sum, or nearly that of two, whatever else it holds."""
    misses = []
    for values in columns:
        sample = values[others & ~np.isnan(values)]
        # Neither a lone 1 among zeros nor the ranks 1, 2, 3 are a sign of a sum.
        if np.count_nonzero(sample) > 1 and not (np.diff(np.append(sample, values[row])) == 1).all():
            misses.append(abs(values[row] / sample.sum() - 1))
    return any(miss < 1e-3 for miss in misses) or sum(miss < 0.02 for miss in misses) > 1


def _could_be_total(columns: Collection[Array], others: Mask, row: int) -> bool:
    """A row of totals has gaps, or a sum and otherwise only sums and averages. A company has neither."""
    sums, averages = [], []
    for values in columns:
        sample = values[others & ~np.isnan(values)]
        if np.isnan(values[row]) and 2 * len(sample) > others.sum():
            return True
        if len(sample) and not np.isnan(values[row]):
            # A long list may be the largest few of what the total covers.
            covers_more = len(sample) > 4 and values[row] > sample.sum() > sample.max()
            sums.append(covers_more or np.isclose(values[row], sample.sum(), rtol=0.02, atol=0))
            averages.append(sample.min() <= values[row] <= sample.max())
    return any(sums) and bool(np.logical_or(sums, averages).all())


def _subtotals(total: Mask, columns: Collection[Array]) -> Mask:
    """Whether each marked row is the sum of the rows since the last one."""
    rows = np.flatnonzero(total)
    starts = np.concatenate([[0], rows[:-1]])
    agree = rows - starts > 0
    for values in columns:
        sums = np.add.reduceat(np.where(total | np.isnan(values), 0, values)[: rows[-1] + 1], starts)
        agree &= np.isnan(values[rows]) | np.isclose(sums, values[rows], rtol=1e-3, atol=0)
    return np.asarray(agree)


def _gives(formula: Formula, columns: Collection[Array], others: Mask, row: int, rounded: bool) -> bool:
    """Whether the formula, over the other rows, gives every number in this one."""
    for values in columns:
        if np.isnan(values[row]):
            continue
        sample = values[others & ~np.isnan(values)]
        if len(sample) < 2:
            return False
        exact = float(formula(sample))
        candidates = [exact, *(round(exact, places) for places in range(9) if rounded)]
        if not np.isclose(values[row], candidates, rtol=1e-9, atol=0).any():
            return False
    return True
