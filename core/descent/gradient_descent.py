"""Gradient descent, as on the blackboard: find the slope, take a step against it, and repeat.

`optimizers.py` has the other rules that can take the place of `downhill`.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from core.arrays import Array

type Gradient = Callable[[Array], Array]  # from θ to ∇J(θ)
type Memory = tuple[Array, ...]  # what a rule carries from step to step, such as a velocity


class Rates(NamedTuple):
    alpha: float | Array  # the learning rate α
    beta: float = 0.0  # the share of its memory that a rule keeps
    decay: float = 0.0
    t: int = 1  # which update this is

    def alpha_at(self, step: int | Array) -> float | Array:
        return self.alpha / (1 + self.decay * step)

    def at(self, step: int) -> Rates:
        return Rates(self.alpha_at(step), self.beta, t=step + 1)


class Move(NamedTuple):
    change: Array  # what is added to θ
    slope: Array  # the derivatives that the rule used
    memory: Memory = ()
    terms: Memory = ()  # further numbers, for the step panel


type Rule = Callable[[Array, Memory, Gradient, Rates], Move]


def downhill(theta: Array, memory: Memory, gradient: Gradient, rates: Rates) -> Move:
    """θ := θ − α∇J(θ). Every slope is taken at the old θ, and then all of θ changes at once."""
    slope = gradient(theta)
    return Move(-rates.alpha * slope, slope)


def descend(
    theta: Array,
    gradients: Iterable[Gradient],
    rates: Rates,
    rule: Rule = downhill,
    memory: Memory = (),
    first_step: int = 0,
) -> Iterator[tuple[Array, Memory]]:
    """The loop. It takes one step for each gradient, and yields where that leaves θ.

    In batch descent the gradient is that of J every time. In stochastic descent each is that of one row.
    """
    for step, gradient in enumerate(gradients, first_step):
        move = rule(theta, memory, gradient, rates.at(step))
        theta, memory = theta + move.change, move.memory
        yield theta, memory
