"""Choices made for the learner: an α that works, and scaling where it is needed."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from core.document import RunSettings
from core.least_squares import CLOSE_WITHIN, THETA_WITHIN, LeastSquares
from core.numerals import round_down
from core.objective import Objective, least_squares_of
from core.optimizers import Kind, Rates, Zones
from core.problem import Regression, Scale
from core.runs.base import CRAWLING_ABOVE
from core.runs.stepper import LONGEST_APPROACH, stepper_of
from core.terrain import Terrain
from core.words import Refusal

WATCHABLE_CONDITION = 60.0  # a batch run then converges within some 2,000 steps
_SAMPLED_CELLS = 65_536  # of X: enough to tell how the rows pull, in a few milliseconds


def zones_of(objective: Objective, settings: RunSettings) -> Zones | None:
    """None where no exact answer is known."""
    zones = settings.optimizer.zones
    if zones is None or settings.decay or not isinstance(objective, LeastSquares) or not objective.rank:
        return None
    return zones(objective, settings.beta)


def steady_above(bowl: LeastSquares, settings: RunSettings, zones: Zones) -> float:
    """The α below which descent is slow: far from overshooting, or crawling along the flattest direction."""
    kept = settings.beta if settings.optimizer.uses_beta else 0.0
    crawls_below = -np.log(THETA_WITHIN) * (1 - kept) / CRAWLING_ABOVE / max(bowl.flattest, 1e-300)
    return float(min(max(zones.overshoots_above / 10, crawls_below), zones.overshoots_above))


def suggested_scale(problem: Regression) -> Scale:
    """The plainest scaling that makes the bowl round enough; failing that, the roundest."""
    candidates = [Scale.NONE, Scale.STANDARD] + [Scale.STANDARD_FIRST] * (problem.degree > 1)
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
    method = settings.optimizer
    if method.kind is Kind.ADAPTIVE:
        usual = _distance(objective, settings) / 30
    elif isinstance(objective, Terrain):
        usual = _largest_downhill_alpha(objective, settings) / 2
    elif method.kind is Kind.BY_ROWS and objective.m:
        usual = _row_alpha(objective, settings)
    else:
        usual = (0.45 if objective.condition < 10 else 0.95) / objective.steepest
    alpha = min(usual * method.boldness, _calm_alpha(objective, settings))
    return round_down(float(np.clip(alpha, 1e-300, 1e300)))


def suggested_decay(bowl: LeastSquares, settings: RunSettings) -> float:
    """α/(1 + Dk) still reaches the optimum at full speed while D is below α·λmin."""
    return round_down(max(settings.alpha * bowl.flattest / bowl.weight / 2, 1e-300))


def _distance(objective: Objective, settings: RunSettings) -> float:
    if isinstance(objective, Terrain):
        return objective.size / 3
    start = np.array(settings.start)
    return float(np.abs(objective.nearest_optimum(start) - start).max()) or 1.0


def _row_alpha(bowl: LeastSquares, settings: RunSettings) -> float:
    """Small enough to jitter little, and not to overshoot on the most extreme row."""
    # Not argmin, which copies a read-only column.
    bounds = zip(bowl.rows.x, bowl.split.low, bowl.split.high, strict=False)
    extremes = [(x == bound).argmax() for x, *both in bounds for bound in both]
    rows = np.concatenate([np.arange(min(bowl.m, 2000)), extremes])
    lengths = (bowl.design(rows) ** 2).sum(axis=1)
    size = min(settings.optimizer.batch_size or settings.batch_size, bowl.m)
    quiet = 0.1 / max(np.log10(bowl.m) - 1, 1) ** 2
    largest = max(lengths.mean() / quiet, lengths.max() * settings.optimizer.boldness, 1e-300)
    return float(1 / largest / bowl.problem.convention.weight(size))


@np.errstate(all="ignore")
def _calm_alpha(objective: Objective, settings: RunSettings) -> float:
    """The largest α with which a method that never comes to rest stays close to the best h."""
    if not isinstance(objective, LeastSquares) or not objective.m:
        return np.inf
    room = CLOSE_WITHIN * objective.spread
    if settings.optimizer.never_rests:
        calm = float(room / objective.column_sizes.sum())  # each θⱼ swings by up to α
        arrives = _distance(objective, settings) < LONGEST_APPROACH * round_down(
            min(max(calm, 1e-300), 1e300)
        )
        return calm if arrives else np.inf
    if settings.optimizer.kind is Kind.BY_ROWS and objective.lowest_cost:
        return _calm_row_alpha(objective, settings, room)
    return np.inf


def _calm_row_alpha(bowl: LeastSquares, settings: RunSettings, room: float) -> float:
    """From the pull (h − y)x that each row still has at the optimum."""
    rows = np.arange(0, bowl.m, 1 + bowl.m * len(bowl.optimum) // _SAMPLED_CELLS)
    design = bowl.design(rows)
    pulls = design * ((design @ bowl.optimum - bowl.rows.y[rows]) / room)[:, None]
    size = min(settings.optimizer.batch_size or settings.batch_size, bowl.m)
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
def _largest_downhill_alpha(terrain: Terrain, settings: RunSettings) -> float:
    """Measured: plain descent is tried from the start with a ladder of rates, all at once."""
    alphas = np.geomspace(1e-8, 1e3, 45) * terrain.size**2 / terrain.relief / 100
    plain = replace(settings, method="batch")
    theta = np.tile(stepper_of(terrain, plain).first_state(np.array(settings.start)), (len(alphas), 1))
    if terrain.settled(theta[0]) or not np.isfinite(terrain.cost(theta[0])):
        theta += 0.137 * terrain.size
    cost, steady = terrain.cost(theta), np.ones(len(alphas), dtype=bool)
    for _ in range(30):
        change = plain.optimizer.rule(theta, (), terrain.gradient, Rates(alphas[:, None], 0.0, 1)).change
        theta, before = theta + change, cost
        cost = terrain.cost(theta)
        steady &= (cost <= before + 1e-12 * np.abs(before)) & (np.abs(change).max(axis=1) < terrain.size / 4)
    return float(alphas[max(int(np.argmin(np.append(steady, False))) - 1, 0)])
