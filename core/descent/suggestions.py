"""Choices made for the learner: an α that works, and scaling where it is needed."""

from dataclasses import replace

import numpy as np

from core.arrays import Array
from core.descent.alpha_limits import Zones
from core.descent.gradient_descent import Rates, descend
from core.descent.runs.base import CRAWLING_ABOVE
from core.descent.runs.stepper import LONGEST_APPROACH
from core.descent.settings import RunSettings
from core.model.least_squares import CLOSE_WITHIN, THETA_WITHIN, LeastSquares
from core.model.linear_regression import residuals
from core.model.objective import Objective, least_squares_of
from core.model.problem import Regression, Scale
from core.model.terrain import Terrain
from core.text.messages import Refusal
from core.text.number_format import round_down

WATCHABLE_CONDITION = 60.0  # a batch run then converges within some 2,000 steps
_SAMPLED_CELLS = 65_536  # of X: enough to tell how the rows pull, in a few milliseconds


def zones_of(objective: Objective, settings: RunSettings) -> Zones | None:
    """None where no exact answer is known."""
    zones, bowl = settings.optimizer.zones, objective.bowl
    if zones is None or settings.decay or bowl is None or not bowl.rank:
        return None
    return zones(bowl, settings.beta)


def steady_above(bowl: LeastSquares, settings: RunSettings, zones: Zones) -> float:
    """The α below which descent is slow: far from overshooting, or crawling along the flattest direction."""
    kept = settings.beta if settings.optimizer.uses_beta else 0.0
    crawls_below = -np.log(THETA_WITHIN) * (1 - kept) / CRAWLING_ABOVE / max(bowl.flattest, 1e-300)
    return float(min(max(zones.overshoots_above / 10, crawls_below), zones.overshoots_above))


def suggested_scale(problem: Regression) -> Scale:
    """The plainest scaling that makes the bowl round enough; failing that, the roundest."""
    candidates = [Scale.NONE, Scale.STANDARD]
    if problem.degree > 1:
        candidates.append(Scale.STANDARD_FIRST)
    conditions = {}
    for scale in candidates:
        try:
            conditions[scale] = least_squares_of(replace(problem, scale=scale)).condition
        except Refusal:
            conditions[scale] = np.inf
        if conditions[scale] <= WATCHABLE_CONDITION:
            return scale
    return min(candidates, key=conditions.__getitem__)


def suggested_alpha(objective: Objective, settings: RunSettings) -> float:
    """A round number that ends close to the optimum without overshooting, in enough steps to watch."""
    method, bowl = settings.optimizer, objective.bowl
    if method.adaptive:
        usual = (objective.way_to_go(np.array(settings.start)) or 1.0) / 30
    elif bowl is None:
        assert objective.terrain
        usual = _largest_downhill_alpha(objective.terrain, np.array(settings.start)) / 2
    elif method.by_rows and bowl.m:
        usual = _row_alpha(bowl, settings)
    else:
        usual = (0.45 if bowl.condition < 10 else 0.95) / bowl.steepest
    alpha = min(usual * method.boldness, _calm_alpha(bowl, settings) if bowl and bowl.m else np.inf)
    return round_down(float(np.clip(alpha, 1e-300, 1e300)))


def suggested_decay(bowl: LeastSquares, settings: RunSettings) -> float:
    """α/(1 + Dk) still reaches the optimum at full speed while D is below α·λmin."""
    return round_down(max(settings.alpha * bowl.flattest / bowl.weight / 2, 1e-300))


@np.errstate(all="ignore")
def short_step(bowl: LeastSquares) -> float:
    """Each θⱼ can swing by this much, and h stays close to the best."""
    return round_down(float(np.clip(CLOSE_WITHIN * bowl.spread / bowl.column_sizes.sum(), 1e-300, 1e300)))


def too_far_to_end_close(bowl: LeastSquares, settings: RunSettings) -> bool:
    """Whether steps that stay α long, if short enough to end close, are too many to wait for."""
    if not settings.optimizer.never_rests:
        return False
    return not bowl.way_to_go(np.array(settings.start)) < LONGEST_APPROACH * short_step(bowl)


def wandering_alpha(bowl: LeastSquares, settings: RunSettings) -> float:
    """As bold as steps on single rows can be, and still overshoot on none of them."""
    longest = max(_row_lengths(bowl).max(), 1e-300)
    alpha = 1 / longest / bowl.problem.convention.weight(min(settings.rows_in_a_batch, bowl.m))
    return float(f"{np.clip(0.95 * alpha, 1e-300, 1e300):.2g}")


def _row_lengths(bowl: LeastSquares) -> Array:
    """‖x‖² for the first rows and the most extreme ones."""
    # Not argmin, which copies a read-only column.
    bounds = zip(bowl.rows.x, bowl.split.low, bowl.split.high, strict=False)
    extremes = [(x == bound).argmax() for x, *both in bounds for bound in both]
    rows = np.concatenate([np.arange(min(bowl.m, 2000)), extremes])
    return np.asarray((bowl.design(rows) ** 2).sum(axis=1))


def _row_alpha(bowl: LeastSquares, settings: RunSettings) -> float:
    """Small enough to jitter little, and not to overshoot on the most extreme row."""
    lengths = _row_lengths(bowl)
    size = min(settings.rows_in_a_batch, bowl.m)
    quiet = 0.1 / max(np.log10(bowl.m) - 1, 1) ** 2
    largest = max(lengths.mean() / quiet, lengths.max() * settings.optimizer.boldness, 1e-300)
    return float(1 / largest / bowl.problem.convention.weight(size))


@np.errstate(all="ignore")
def _calm_alpha(bowl: LeastSquares, settings: RunSettings) -> float:
    """The largest α with which a method that never comes to rest stays close to the best h."""
    room = CLOSE_WITHIN * bowl.spread
    if settings.optimizer.never_rests:
        return np.inf if too_far_to_end_close(bowl, settings) else short_step(bowl)
    if settings.optimizer.by_rows and bowl.lowest_cost:
        return _calm_row_alpha(bowl, settings, room)
    return np.inf


def _calm_row_alpha(bowl: LeastSquares, settings: RunSettings, room: float) -> float:
    """From the pull (h − y)x that each row still has at the optimum."""
    rows = np.arange(0, bowl.m, 1 + bowl.m * len(bowl.optimum) // _SAMPLED_CELLS)
    design = bowl.design(rows)
    pulls = design * (residuals(bowl.optimum, design, bowl.rows.y[rows]) / room)[:, None]
    size = min(settings.rows_in_a_batch, bowl.m)
    if size == bowl.m:
        return np.inf
    if settings.shuffled:
        # Random pulls keep h jittering with a mean square of α‖pull‖²/2 for each row of a batch.
        batches = -(-bowl.m // size)
        share = (batches - 1 + size / (bowl.m - (batches - 1) * size)) / batches / size  # the last is short
        wander = 3 * share * (pulls**2).sum(axis=1).mean()
    else:
        # In a fixed order they add up along the pass, most of all where the rows are sorted.
        drift = np.cumsum(pulls - pulls.mean(axis=0), axis=0) * bowl.m / len(rows) / size
        in_h = (drift - drift.mean(axis=0)) @ bowl.factor.T / bowl.weight**0.5
        wander = 1.5 * np.linalg.norm(in_h, axis=1).max()
    return float(1 / wander / bowl.problem.convention.weight(size))


@np.errstate(all="ignore")
def _largest_downhill_alpha(terrain: Terrain, start: Array) -> float:
    """Measured: plain descent is tried from the start with a ladder of rates, all at once."""
    alphas = np.geomspace(1e-8, 1e3, 45) * terrain.size**2 / terrain.usual_cost / 100
    if terrain.settled(start) or not np.isfinite(terrain.cost(start)):
        start = start + 0.137 * terrain.size
    starts = np.tile(start, (len(alphas), 1))
    steps = descend(starts, [terrain.gradient] * 30, Rates(alphas[:, None]))
    paths = np.array([starts, *(theta for theta, _ in steps)])
    costs, lengths = terrain.cost(paths), np.abs(np.diff(paths, axis=0)).max(axis=-1)
    steady = ((costs[1:] <= costs[:-1] + 1e-12 * np.abs(costs[:-1])) & (lengths < terrain.size / 4)).all(
        axis=0
    )
    return float(alphas[max(int(np.argmin(np.append(steady, False))) - 1, 0)])
