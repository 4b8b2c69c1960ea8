"""How far rounding alone can move θ, so that two right programs print different numbers."""

from dataclasses import replace
from itertools import repeat

import numpy as np

from core.arrays import Array
from core.descent.runs import Run, new_run
from core.model.least_squares import MACHINE_EPSILON, LeastSquares
from core.model.problem import Scale

_ROUNDINGS = 256 * MACHINE_EPSILON  # all the errors of a run that does not magnify them
_MOST_SHIFT = 1e-9  # beyond this, allowing for a rounded mean would let wrong answers pass


def _plain_noise(bowl: LeastSquares, theta: Array) -> Array:
    """In each θⱼ, from sums as large as y and as this θ's h."""
    y_size = max(-bowl.split.low[-1], bowl.split.high[-1])
    sizes = bowl.column_sizes
    return np.asarray(_ROUNDINGS * (y_size + np.abs(theta) @ sizes) / np.where(sizes > 0, sizes, np.inf))


@np.errstate(all="ignore")
def noise(bowl: LeastSquares, run: Run, steps: int) -> Array:
    """In each θⱼ after these steps, in the units that descent runs in."""
    plain = _plain_noise(bowl, run.start)
    shifted = plain / _ROUNDINGS * _shift(bowl)
    if run.settings.optimizer.adaptive:
        slope_error = plain * bowl.weight * bowl.column_sizes**2 / 64
        return plain + shifted + 4 * _strayed(bowl, run, steps, slope_error)
    return np.maximum(plain + shifted, _carried(bowl, run, _nudged(run, plain), steps))


def _shift(bowl: LeastSquares) -> float:
    """How far off centre a rounded mean leaves scaled x. That share of y leaks into the slopes."""
    centred = bowl.problem.intercept and bowl.problem.scale is not Scale.NONE
    return min(2 * bowl.basis.resolution, _MOST_SHIFT) if centred else 0.0


@np.errstate(all="ignore")
def decides(bowl: LeastSquares, run: Run, steps: int) -> bool:
    """Whether a diverging run has magnified rounding until it hides the third digit of some θⱼ."""
    if run.settings.optimizer.adaptive or not run.settings.optimizer.takes_steps:
        return False
    plain = _plain_noise(bowl, run.start)
    other = _nudged(run, plain)
    while steps and not np.isfinite(run.theta(steps) - other.theta(steps)).all():
        steps //= 2
    magnified = _carried(bowl, run, other, steps)
    return bool(((magnified > 1e6 * plain) & (magnified > 1e-3 * np.abs(run.theta(steps)))).any())


@np.errstate(all="ignore")
def blurs(bowl: LeastSquares, theta: Array) -> bool:
    """Whether plain NumPy, which neither centres x nor y, may get the seventh digit of θ or J wrong."""
    sizes = bowl.column_sizes
    from_x = 4 * bowl.basis.resolution * (np.abs(theta) @ sizes) / np.where(sizes > 0, sizes, np.inf)
    error = _plain_noise(bowl, theta) + from_x
    in_theta = np.abs(bowl.scaling.to_data) @ error > 1e-7 * np.abs(bowl.in_data_units(theta))
    in_cost = error @ sizes > 1e-7 * np.sqrt(2 * bowl.cost(theta) / bowl.weight)
    return bool(in_theta.any() or in_cost)


def _nudged(run: Run, plain: Array) -> Run:
    """From a start that is off by the noise, enlarged so that the difference is not itself rounded."""
    shares = np.random.default_rng(0).uniform(0.5, 1, len(plain))
    start = np.clip(run.start + shares * plain / _ROUNDINGS, -1e100, 1e100)
    return new_run(run.objective, replace(run.settings, start=tuple(start.tolist())))


def _carried(bowl: LeastSquares, run: Run, nudged: Run, steps: int) -> Array:
    """These rules are linear in θ, so an error of any size grows or fades alike."""
    theta = run.theta(steps)
    return np.maximum(_ROUNDINGS * np.abs(nudged.theta(steps) - theta), _plain_noise(bowl, theta))


def _strayed(bowl: LeastSquares, run: Run, steps: int, slope_error: Array) -> Array:
    """How far runs with such errors in their slopes have strayed: dividing by √s can magnify them."""
    stepper, random = run.stepper, np.random.default_rng(0)

    def rounded(thetas: Array) -> Array:
        return bowl.gradient(thetas) + slope_error * random.standard_normal(thetas.shape)

    strayed = np.zeros(stepper.size)
    for step, states in enumerate(stepper.walk(np.tile(run.state(0), (16, 1)), 0, repeat(rounded, steps)), 1):
        if step > steps - 20:
            strayed = np.maximum(strayed, np.abs(states[:, : stepper.size] - run.theta(step)).max(axis=0))
    # Once rounding has put one θⱼ on the other side of its bounce, it could as well have put any.
    return np.full_like(strayed, strayed.max()) if strayed.max() > 0.1 * run.settings.alpha else strayed
