import numpy as np
import pytest

from tests.gui.panels.textbook import ALPHA, FIT, FIVE_POINTS, START, Fit, X, Y
from tests.gui.pixels import FEW, MOST

# The same first hypothesis on both sides. Standardised, λmax is 1, and the contest takes α = 0.9/λmax.
SIDES = {
    "raw": (FIT, START, ALPHA),
    "scaled": (Fit(X, Y, scale="standard"), (START[0] + START[1] * X.mean(), START[1] * X.std()), 0.9),
}
each_side = pytest.mark.parametrize("side", SIDES)


@each_side
def test_each_side_descends_in_its_own_units(look, side):
    fit, start, alpha = SIDES[side]
    picture, path = look(side, FIVE_POINTS, 1), fit.descend(start, alpha, 1)
    assert picture.line(picture.theme.accent, path) > MOST
    assert picture.marks(picture.theme.accent, path).all()
    assert picture.marks(picture.theme.best, fit.optimum)


@each_side
def test_the_ring_through_theta_is_a_circle_only_when_scaled(look, side):
    fit, start, _ = SIDES[side]
    picture = look(side, FIVE_POINTS)
    assert picture.line(picture.theme.accent, fit.ring(fit.cost(start)), dashed=True) > MOST
    middle, edge = picture.pixels([fit.optimum, start])
    angles = np.linspace(0, 2 * np.pi, 200)
    circle = middle + np.linalg.norm(edge - middle) * np.column_stack([np.cos(angles), np.sin(angles)])
    top, bottom = picture.pixels(picture.spans.T)[::-1, 1]
    share = picture.inked(
        picture.theme.accent, circle[(top < circle[:, 1]) & (circle[:, 1] < bottom)], 3
    ).mean()
    assert share > MOST if side == "scaled" else share < FEW


@each_side
def test_both_axes_have_the_same_scale(look, side):
    origin, unit = look(side, FIVE_POINTS).pixels([(0, 0), (1, 1)])
    assert unit[0] - origin[0] == pytest.approx(origin[1] - unit[1], rel=0.01)


@each_side
def test_the_condition_number_is_written(look, side):
    matrix = SIDES[side][0].matrix
    assert look(side, FIVE_POINTS).find(f"condition number {np.linalg.cond(matrix.T @ matrix):.3g}")
