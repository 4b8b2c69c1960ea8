"""The optimisers. To add one, write its rule and its row of `METHODS` here.

A rule takes θ and its own memory, and returns the change to θ. It works on one θ or on a stack of them.
"""

import numpy as np

from core.arrays import Array
from core.descent import alpha_limits
from core.descent.gradient_descent import Gradient, Memory, Move, Rates, downhill
from core.descent.method import Method
from core.text.messages import say

EPSILON = 1e-8
BETA_2 = 0.999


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


_SLOPE = r"\frac{\partial J}{\partial \theta_j}"
_PLAIN = rf"\theta_j := \theta_j - \alpha {_SLOPE}"
_DIVIDED = r"\theta_j := \theta_j - \frac{\alpha g}{\sqrt{s} + \epsilon}"
_DIVIDED_WORKING = "{θ} := {old} − {α} × {g} / (√{n0} + ε) = {new}"
_DIVIDED_NUMPY = "theta = theta - {alpha} * g / (np.sqrt(s) + 1e-8)"
_VELOCITY_WORKING = ("v{j} := {β} × {m0} − {α} × {g} = {new0}", "{θ} := {old} + {n0} = {new}")
_VELOCITY_LEAP = "N, b = np.block([[-A, kept], [-A, kept - one]]), np.tile(b, 2)"  # the state is (θ, v)

METHODS = {
    "batch": Method(
        say("Batch"),
        downhill,
        _PLAIN,
        say("Every slope comes from the old θ; then all change at once."),
        numpy_leap=("N = -A",),
        zones=alpha_limits.batch_zones,
    ),
    "sequential": Method(
        say("Sequential"),
        sequential,
        _PLAIN,
        say("Each slope is taken after the parameters above it have changed."),
        numpy=("for j in range(len(theta)):", "    theta[j] -= {alpha} * gradient(theta{rows})[j]"),
        numpy_leap=("earlier = np.linalg.inv(one + np.tril(A, -1))", "N, b = -earlier @ A, earlier @ b"),
        zones=alpha_limits.sequential_zones,
        one_at_a_time=True,
    ),
    "stochastic": Method(
        say("Stochastic"),
        downhill,
        r"\theta_j := \theta_j - \alpha \frac{\partial J^{(i)}}{\partial \theta_j}",
        say("The slopes are those of J on one row alone."),
        by_rows=True,
        batch_size=1,
    ),
    "minibatch": Method(
        say("Mini-batch"),
        downhill,
        r"\theta_j := \theta_j - \alpha \frac{\partial J^{(B)}}{\partial \theta_j}",
        say("The slopes are those of J on a batch B of rows."),
        boldness=3,
        by_rows=True,
    ),
    "momentum": Method(
        say("Momentum"),
        momentum,
        rf"v := \beta v - \alpha {_SLOPE}",
        say("The velocity v keeps a share β of the last step."),
        _VELOCITY_WORKING,
        numpy=("v = beta * v - {alpha} * gradient(theta{rows})", "theta = theta + v"),
        numpy_leap=("kept = beta * one", _VELOCITY_LEAP),
        memories=("v",),
        uses_beta=True,
        zones=alpha_limits.momentum_zones,
        boldness=0.3,
    ),
    "nesterov": Method(
        say("Nesterov"),
        nesterov,
        rf"v := \beta v - \alpha {_SLOPE}(\theta + \beta v)",
        say("The slopes are taken ahead, at θ + βv."),
        _VELOCITY_WORKING,
        numpy=("v = beta * v - {alpha} * gradient(theta + beta * v{rows})", "theta = theta + v"),
        numpy_leap=("kept = beta * (one - A)", _VELOCITY_LEAP),
        memories=("v",),
        uses_beta=True,
        zones=alpha_limits.nesterov_zones,
        boldness=0.3,
    ),
    "adagrad": Method(
        say("AdaGrad"),
        adagrad,
        _DIVIDED,
        say("s adds up the squares of the slope g; ε = 1e-8."),
        ("s{j} := {m0} + {g}² = {new0}", _DIVIDED_WORKING),
        numpy=("g = gradient(theta{rows})", "s = s + g**2", _DIVIDED_NUMPY),
        memories=("s",),
        boldness=10,
        adaptive=True,
    ),
    "rmsprop": Method(
        say("RMSProp"),
        rmsprop,
        _DIVIDED,
        say("s is a running mean of the square of the slope g; ε = 1e-8."),
        ("s{j} := {β} × {m0} + {1−β} × {g}² = {new0}", _DIVIDED_WORKING),
        numpy=("g = gradient(theta{rows})", "s = beta * s + (1 - beta) * g**2", _DIVIDED_NUMPY),
        memories=("s",),
        uses_beta=True,
        boldness=0.3,
        adaptive=True,
        never_rests=True,
    ),
    "adam": Method(
        say("Adam"),
        adam,
        r"\theta_j := \theta_j - \frac{\alpha \hat{v}}{\sqrt{\hat{s}} + \epsilon}",
        say("v and s are running means of the slope and its square, corrected for starting at 0."),
        (
            "v{j} := {β} × {m0} + {1−β} × {g} = {new0}",
            "s{j} := 0.999 × {m1} + 0.001 × {g}² = {new1}",
            "{θ} := {old} − {α} × {t0} / (√{t1} + ε) = {new}",
        ),
        numpy=(
            "g = gradient(theta{rows})",
            "v = beta * v + (1 - beta) * g",
            "s = 0.999 * s + (1 - 0.999) * g**2",
            "v_hat, s_hat = v / (1 - beta ** (k + 1)), s / (1 - 0.999 ** (k + 1))",
            "theta = theta - {alpha} * v_hat / (np.sqrt(s_hat) + 1e-8)",
        ),
        memories=("v", "s"),
        uses_beta=True,
        adaptive=True,
    ),
    "normal": Method(
        say("Normal equation"),
        downhill,
        r"X^T X \theta = X^T y",
        say("One calculation gives the answer: no α and no steps."),
        ("{θ} = {old}",),
        takes_steps=False,
    ),
}
