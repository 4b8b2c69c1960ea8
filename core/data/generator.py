"""Made-up data around a line."""

from dataclasses import dataclass

import numpy as np

from core.data.table import Column, Table
from core.text.messages import Refusal, say
from core.text.number_format import count

MAX_GENERATED = 1_000_000


@dataclass(frozen=True)
class Recipe:
    m: int = 50
    intercept: float = 1.0
    slope: float = 2.0
    noise: float = 1.0  # standard deviation
    outliers: int = 0  # how many rows are thrown far off the line
    x_low: float = 0.0
    x_high: float = 5.0
    seed: int = 0

    def __post_init__(self) -> None:
        if not 2 <= self.m <= MAX_GENERATED:
            raise Refusal(say("m must be from 2 to {most}.", most=count(MAX_GENERATED)))
        if self.noise < 0:
            raise Refusal(say("The noise must be 0 or more."))
        if not 0 <= self.outliers <= self.m:
            raise Refusal(say("The number of outliers must be from 0 to m."))
        if self.seed < 0:
            raise Refusal(say("The seed must be 0 or more."))
        if not self.x_low < self.x_high:
            raise Refusal(say("x must run from a lower number to a higher one."))


def generate(recipe: Recipe, name: str) -> Table:
    random = np.random.default_rng(recipe.seed)
    x = random.uniform(recipe.x_low, recipe.x_high, recipe.m)
    y = recipe.intercept + recipe.slope * x + recipe.noise * random.standard_normal(recipe.m)
    far = abs(recipe.slope) * (recipe.x_high - recipe.x_low) + 6 * recipe.noise or 1.0
    thrown = random.choice(recipe.m, recipe.outliers, replace=False)
    y[thrown] += far * random.choice([-1, 1], recipe.outliers) * random.uniform(0.6, 1.2, recipe.outliers)
    return Table(name, (Column("x", x), Column("y", y)))
