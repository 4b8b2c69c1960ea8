"""Linear regression, as on the blackboard.

X has a row for each of the m examples, with a 1 in front for θ₀ to multiply, and y has their answers.
θ is one vector of parameters, or a stack of them.

The app reads the rows through these formulas wherever it reads rows. Descent does not, so that a step takes
no longer when m grows: `least_squares.py` gets the same J and ∇J from a summary of the data.
"""

import numpy as np

from core.arrays import Array


def hypothesis(theta: Array, X: Array) -> Array:
    """h(x) = θ₀ + θ₁x₁ + θ₂x₂ + …, for each example."""
    h: Array = theta @ X.T
    return h


def residuals(theta: Array, X: Array, y: Array) -> Array:
    """h(x) − y: by how much each prediction is too high."""
    return hypothesis(theta, X) - y


def cost(theta: Array, X: Array, y: Array) -> Array:
    """J(θ) = 1/2m · Σ (h(x) − y)²"""
    m = len(y)
    squares = residuals(theta, X, y) ** 2
    return np.asarray(squares.sum(axis=-1) / (2 * m))


def gradient(theta: Array, X: Array, y: Array) -> Array:
    """∂J/∂θⱼ = 1/m · Σ (h(x) − y)·xⱼ, for each j."""
    m = len(y)
    slopes: Array = residuals(theta, X, y) @ X / m
    return slopes
