"""Where J leaps from one infinity to the other, samples on either side must not be joined."""

import numpy as np

from core.arrays import Array


@np.errstate(all="ignore")
def without_poles(costs: Array) -> Array:
    """With NaN beside each leap: one that runs against a slope which steepens towards it from both sides."""
    costs = costs.copy()
    for axis in range(costs.ndim):
        along = np.moveaxis(costs, axis, 0)
        rises = np.diff(along, axis=0)
        far_before, before, leap, after, far_after = (rises[at : len(rises) - 4 + at] for at in range(5))
        pole = (
            (before / leap < 0) & (after / leap < 0) & (before / far_before > 1.5) & (after / far_after > 1.5)
        )
        along[2:-3][pole] = along[3:-2][pole] = np.nan
    return costs
