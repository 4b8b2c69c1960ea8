"""The update rules. Each takes θ and its own memory, and returns the change to θ.

A rule works on one θ or on a stack of them. To add one, write its function and its row in `METHODS`.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from core.least_squares import LeastSquares
from core.table import Array
from core.words import Message, say

EPSILON = 1e-8
BETA_2 = 0.999

Gradient = Callable[[Array], Array]
Memory = tuple[Array, ...]


class Rates(NamedTuple):
    alpha: float | Array
    beta: float
    t: int  # 1 in the first update


class Move(NamedTuple):
    change: Array
    slope: Array  # the derivatives that the rule used
    memory: Memory = ()
    terms: Memory = ()  # further numbers, for the step panel


def batch(theta: Array, memory: Memory, gradient: Gradient, rates: Rates) -> Move:
    """θ := θ − α∇J(θ)"""
    slope = gradient(theta)
    return Move(-rates.alpha * slope, slope)


def sequential(theta: Array, memory: Memory, gradient: Gradient, rates: Rates) -> Move:
    """θ₀ changes first; θ₁'s slope is then taken at the new θ₀."""
    change, slope = np.zeros_like(theta), np.zeros_like(theta)
    for j in range(theta.shape[-1]):
        slope[..., j] = gradient(theta + change)[..., j]
        change = -rates.alpha * slope
    return Move(change, slope)


def momentum(theta: Array, memory: Memory, gradient: Gradient, rates: Rates) -> Move:
    """v := βv − α∇J(θ);  θ := θ + v"""
    slope = gradient(theta)
    velocity = rates.beta * memory[0] - rates.alpha * slope
    return Move(velocity, slope, (velocity,))


def nesterov(theta: Array, memory: Memory, gradient: Gradient, rates: Rates) -> Move:
    """Momentum, with the slope taken where v is about to carry θ."""
    return momentum(theta + rates.beta * memory[0], memory, gradient, rates)


def adagrad(theta: Array, memory: Memory, gradient: Gradient, rates: Rates) -> Move:
    """s := s + g²;  θ := θ − αg/(√s + ε)"""
    slope = gradient(theta)
    squares = memory[0] + slope**2
    return Move(-rates.alpha * slope / (np.sqrt(squares) + EPSILON), slope, (squares,))


def rmsprop(theta: Array, memory: Memory, gradient: Gradient, rates: Rates) -> Move:
    """s := βs + (1 − β)g²;  θ := θ − αg/(√s + ε)"""
    slope = gradient(theta)
    squares = rates.beta * memory[0] + (1 - rates.beta) * slope**2
    return Move(-rates.alpha * slope / (np.sqrt(squares) + EPSILON), slope, (squares,))


def adam(theta: Array, memory: Memory, gradient: Gradient, rates: Rates) -> Move:
    """Running means of g and g², each corrected for having started at 0."""
    slope = gradient(theta)
    mean = rates.beta * memory[0] + (1 - rates.beta) * slope
    squares = BETA_2 * memory[1] + (1 - BETA_2) * slope**2
    mean_hat, squares_hat = mean / (1 - rates.beta**rates.t), squares / (1 - BETA_2**rates.t)
    change = -rates.alpha * mean_hat / (np.sqrt(squares_hat) + EPSILON)
    return Move(change, slope, (mean, squares), (mean_hat, squares_hat))


class Zones(NamedTuple):
    """Exact landmarks for α on a least-squares J."""

    overshoots_above: float
    limit: float
    fastest: float | None = None  # in the long run


def batch_zones(bowl: LeastSquares, beta: float) -> Zones:
    return Zones(1 / bowl.steepest, 2 / bowl.steepest, 2 / (bowl.steepest + bowl.flattest))


def sequential_zones(bowl: LeastSquares, beta: float) -> Zones:
    steepest = float(bowl.hessian.diagonal().max()) or 1.0  # along one axis
    return Zones(1 / steepest, _sequential_limit(bowl, 2 / steepest))


@lru_cache(maxsize=2)
def _sequential_limit(bowl: LeastSquares, safe: float) -> float:
    """No formula gives it, so search upwards from the α at which each single change still lowers J."""

    def grows(alpha: float) -> bool:
        earlier = np.eye(len(bowl.hessian)) + alpha * np.tril(bowl.hessian, -1)
        changes = np.linalg.eigvals(np.linalg.solve(earlier, -alpha * bowl.hessian))
        return bool(((np.abs(1 + changes) > 1) & (np.abs(changes) > 1e-6)).any())

    low, high = safe, 1.05 * safe
    while bowl.rank and not grows(high):
        low, high = high, 1.05 * high
    while high > low * (1 + 1e-12):
        middle = (low + high) / 2
        low, high = (low, middle) if grows(middle) else (middle, high)
    return low


def momentum_zones(bowl: LeastSquares, beta: float) -> Zones:
    swings = (1 - beta**0.5) ** 2
    fastest = min(swings / bowl.flattest, 2 * (1 + beta) / (bowl.steepest + bowl.flattest))
    return Zones(swings / bowl.steepest, 2 * (1 + beta) / bowl.steepest, fastest)


def nesterov_zones(bowl: LeastSquares, beta: float) -> Zones:
    swings = ((1 - beta) / (1 + beta)) ** 2
    return Zones(swings / bowl.steepest, 2 * (1 + beta) / (1 + 2 * beta) / bowl.steepest)


class Kind(Enum):
    LINEAR = auto()  # the change is linear in the slopes, so on a bowl any step can be reached at once
    BY_ROWS = auto()  # the slope comes from a few rows at a time
    ADAPTIVE = auto()  # α is a distance: the slope's own size is divided out
    DIRECT = auto()  # no steps at all


@dataclass(frozen=True)
class Method:
    title: Message
    rule: Callable[[Array, Memory, Gradient, Rates], Move]
    kind: Kind
    formula: str  # LaTeX
    remark: Message
    # Lines for each θⱼ. m0, m1 are the memory before; n0, n1 after (new0, new1 as results);
    # t0, t1 the Move's terms.
    working: tuple[str, ...] = ("{θ} := {old} − {α} × {g} = {new}",)
    memories: int = 0
    uses_beta: bool = False
    batch_size: int | None = None  # of a BY_ROWS method, unless the user chooses it
    zones: Callable[[LeastSquares, float], Zones] | None = None
    boldness: float = 1.0  # its usual α, against that of others of its kind
    never_rests: bool = False  # its steps stay about α long, even at the bottom


_SLOPE = r"\frac{\partial J}{\partial \theta_j}"
_PLAIN = rf"\theta_j := \theta_j - \alpha {_SLOPE}"
_DIVIDED = r"\theta_j := \theta_j - \frac{\alpha g}{\sqrt{s} + \epsilon}"
_WITH_VELOCITY = ("v{j} := {β} × {m0} − {α} × {g} = {new0}", "{θ} := {old} + {n0} = {new}")
_DIVIDED_WORKING = "{θ} := {old} − {α} × {g} / (√{n0} + ε) = {new}"

METHODS = {
    "batch": Method(
        say("Batch"),
        batch,
        Kind.LINEAR,
        _PLAIN,
        say("Every slope comes from the old θ; then all change at once."),
        zones=batch_zones,
    ),
    "sequential": Method(
        say("Sequential"),
        sequential,
        Kind.LINEAR,
        _PLAIN,
        say("Each slope is taken after the parameters above it have changed."),
        zones=sequential_zones,
    ),
    "stochastic": Method(
        say("Stochastic"),
        batch,
        Kind.BY_ROWS,
        r"\theta_j := \theta_j - \alpha \frac{\partial J^{(i)}}{\partial \theta_j}",
        say("The slopes are those of J on one row alone."),
        batch_size=1,
    ),
    "minibatch": Method(
        say("Mini-batch"),
        batch,
        Kind.BY_ROWS,
        r"\theta_j := \theta_j - \alpha \frac{\partial J^{(B)}}{\partial \theta_j}",
        say("The slopes are those of J on a batch B of rows."),
        boldness=3,
    ),
    "momentum": Method(
        say("Momentum"),
        momentum,
        Kind.LINEAR,
        rf"v := \beta v - \alpha {_SLOPE}",
        say("The velocity v keeps a share β of the last step."),
        _WITH_VELOCITY,
        memories=1,
        uses_beta=True,
        zones=momentum_zones,
        boldness=0.3,
    ),
    "nesterov": Method(
        say("Nesterov"),
        nesterov,
        Kind.LINEAR,
        rf"v := \beta v - \alpha {_SLOPE}(\theta + \beta v)",
        say("The slopes are taken ahead, at θ + βv."),
        _WITH_VELOCITY,
        memories=1,
        uses_beta=True,
        zones=nesterov_zones,
        boldness=0.3,
    ),
    "adagrad": Method(
        say("AdaGrad"),
        adagrad,
        Kind.ADAPTIVE,
        _DIVIDED,
        say("s adds up the squares of the slope g; ε = 1e-8."),
        ("s{j} := {m0} + {g}² = {new0}", _DIVIDED_WORKING),
        memories=1,
        boldness=10,
    ),
    "rmsprop": Method(
        say("RMSProp"),
        rmsprop,
        Kind.ADAPTIVE,
        _DIVIDED,
        say("s is a running mean of the square of the slope g; ε = 1e-8."),
        ("s{j} := {β} × {m0} + {1−β} × {g}² = {new0}", _DIVIDED_WORKING),
        memories=1,
        uses_beta=True,
        boldness=0.3,
        never_rests=True,
    ),
    "adam": Method(
        say("Adam"),
        adam,
        Kind.ADAPTIVE,
        r"\theta_j := \theta_j - \frac{\alpha \hat{v}}{\sqrt{\hat{s}} + \epsilon}",
        say("v and s are running means of the slope and its square, corrected for starting at 0."),
        (
            "v{j} := {β} × {m0} + {1−β} × {g} = {new0}",
            "s{j} := 0.999 × {m1} + 0.001 × {g}² = {new1}",
            "{θ} := {old} − {α} × {t0} / (√{t1} + ε) = {new}",
        ),
        memories=2,
        uses_beta=True,
    ),
    "normal": Method(
        say("Normal equation"),
        batch,
        Kind.DIRECT,
        r"X^T X \theta = X^T y",
        say("One calculation gives the answer: no α and no steps."),
        ("{θ} = {old}",),
    ),
}
