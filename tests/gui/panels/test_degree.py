import numpy as np

from core.model.problem import Regression
from tests.core import oracles
from tests.gui.pixels import FEW, MOST

X, HELD_X = np.linspace(-1, 1, 16), np.linspace(-0.95, 0.95, 9)
Y, HELD_Y = (np.sin(4 * x) + np.random.default_rng(1).normal(0, 0.3, len(x)) for x in (X, HELD_X))


def curve(x, y):
    """log₁₀ J on these rows, at each degree's best fit to the training rows."""
    errors = {degree: np.polyval(np.polyfit(X, Y, degree), x) - y for degree in range(1, 13)}
    return np.array([(degree, np.log10(np.mean(error**2) / 2)) for degree, error in errors.items()])


def document(degree, **options):
    problem = Regression(oracles.dataset(X, Y, **options), degree=degree)
    return oracles.document(problem, 0.1, steps=1)


def test_the_training_cost_is_drawn_for_each_degree(look):
    picture = look("degree", document(3))
    assert picture.marks(picture.theme.data, curve(X, Y)).all()
    assert picture.line(picture.theme.data, curve(X, Y)) > MOST
    assert picture.line(picture.theme.ink, curve(HELD_X, HELD_Y)) < FEW


def test_the_test_cost_has_a_curve_of_its_own(look):
    picture = look("degree", document(3, test_table=oracles.dataset(HELD_X, HELD_Y).table))
    assert picture.line(picture.theme.ink, curve(HELD_X, HELD_Y)) > MOST
    assert picture.line(picture.theme.data, curve(X, Y)[4:]) > MOST


def test_a_line_marks_the_degree_in_use(look):
    for degree, other in ((3, 4), (4, 3)):
        picture = look("degree", document(degree))
        heights = picture.spans[1]
        assert picture.line(picture.theme.accent, [(degree, end) for end in heights], dashed=True) > MOST
        assert picture.line(picture.theme.accent, [(other, end) for end in heights], dashed=True) < FEW
