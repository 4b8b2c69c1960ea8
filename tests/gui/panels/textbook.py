"""What the panels should show, in plain NumPy, for a problem small enough that no mark hides another."""

from dataclasses import replace

import numpy as np

from core.model.problem import Scale
from resources import FOLDER
from tests.core import oracles


class Fit:
    def __init__(self, x, y, **model):
        self.matrix, self.y = oracles.design(x, **model), np.array(y, dtype=float)
        self.optimum = np.linalg.lstsq(self.matrix, self.y)[0]

    def errors(self, thetas):
        return np.asarray(thetas) @ self.matrix.T - self.y

    def cost(self, thetas):
        return (self.errors(thetas) ** 2).mean(axis=-1) / 2

    def gradient(self, theta):
        return self.errors(theta) @ self.matrix / len(self.y)

    def descend(self, start, alpha, steps):
        path = [np.array(start, dtype=float)]
        for _ in range(steps):
            path.append(path[-1] - alpha * self.gradient(path[-1]))
        return np.array(path)

    def ring(self, cost):
        """The level curve of two parameters, from J's rise along each direction out of the optimum."""
        angles, lowest = np.linspace(0, 2 * np.pi, 361), self.cost(self.optimum)
        directions = np.column_stack([np.cos(angles), np.sin(angles)])
        rises = self.cost(self.optimum + directions) - lowest
        return self.optimum + directions * np.sqrt((cost - lowest) / rises)[:, None]


def waves(thetas):
    first, second = np.moveaxis(thetas, -1, 0)
    return np.sin(first) * np.cos(second) + 0.1 * (first**2 + second**2)


def written(value, digits):
    """Rounded as the panels write a number of ordinary size."""
    return f"{value:,.{digits}g}".replace("-", "−")


# This α overshoots, so the path zigzags and each step has a place of its own.
X, Y = np.array([-1.0, 0, 1, 2, 3]), np.array([3.0, 6, 5, 9, 8])
START, ALPHA, PIN = (-1.0, 0.0), 0.5, (7.0, -1.0)
FIT = Fit(X, Y)
PATH = FIT.descend(START, ALPHA, 8)
FIVE_POINTS = oracles.document(oracles.regression(X, Y), ALPHA, START)

OTHER_START, OTHER_ALPHA = (9.0, 2.0), 0.1
OTHER_PATH = FIT.descend(OTHER_START, OTHER_ALPHA, 8)
TWO_RUNS = replace(
    FIVE_POINTS, runs=(FIVE_POINTS.run, replace(FIVE_POINTS.run, start=OTHER_START, alpha=OTHER_ALPHA))
)

# θ = (5, 2) on standardised x, and the same hypothesis in the data's units.
STANDARDISED = oracles.document(oracles.regression(X, Y, scale=Scale.STANDARD), 0.1, (5, 2))
IN_DATA_UNITS = (5 - 2 * X.mean() / X.std(), 2 / X.std())

INPUTS = np.column_stack([X, [40.0, 10, 50, 20, 30]])
TWO_FEATURES = oracles.document(oracles.regression(INPUTS, Y), 1e-4, (2, -0.5, 0.03))

HOUSES = np.loadtxt(FOLDER / "examples" / "portland.csv", delimiter=",", skiprows=1)


PIN_LABEL = f"J({written(PIN[0], 4)}, {written(PIN[1], 4)}) = {written(FIT.cost(PIN), 3)}"
