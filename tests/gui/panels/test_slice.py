import numpy as np
import pytest

from tests.core import oracles
from tests.gui.panels.textbook import ALPHA, FIT, FIVE_POINTS, PATH, Fit, written
from tests.gui.pixels import FEW, MOST

# The lecture's three points with h = θ₁x: J(1) = 0, J(0.5) = 3.5/6 and J(0) = 14/6.
THREE = Fit([1, 2, 3], [1, 2, 3], intercept=False)
THREE_POINTS = oracles.document(oracles.regression([1, 2, 3], [1, 2, 3], intercept=False), 0.35)
HOPS = np.array([(theta[0], THREE.cost(theta)) for theta in THREE.descend([0], 0.35, 4)])


def cut(first):
    seconds = np.linspace(-0.5, 4.5, 100)
    return np.column_stack([seconds, FIT.cost([(first, second) for second in seconds])])


def test_the_curve_is_j_at_the_current_theta_0(look):
    for step, other in ((0, 2), (2, 0)):
        picture = look("slice", FIVE_POINTS, step)
        assert picture.line(picture.theme.cut, cut(PATH[step, 0])) > MOST
        assert picture.line(picture.theme.cut, cut(PATH[other, 0])) < FEW
        assert picture.marks(picture.theme.accent, (PATH[step, 1], FIT.cost(PATH[step])))


@pytest.mark.parametrize("step", [0, 1])
def test_the_tangent_has_the_slope_of_j(look, step):
    picture = look("slice", FIVE_POINTS, step, hide_answers=True, hide_curve_too=True)
    here, slope = np.array([PATH[step, 1], FIT.cost(PATH[step])]), FIT.gradient(PATH[step])[1]

    def share(slope):
        middle, along = picture.pixels([here, here + np.array([1, slope])])
        reaches = np.r_[-30:-12, 12:30][:, None] / np.linalg.norm(along - middle)
        return picture.inked(picture.theme.ink, middle + reaches * (along - middle)).mean()

    assert share(slope) > MOST
    assert max(share(-slope), share(slope / 2)) < FEW


@pytest.mark.parametrize(("step", "way"), [(0, "right"), (1, "left")])
def test_the_arrow_and_the_words_go_against_the_slope(look, step, way):
    picture, slope = look("slice", FIVE_POINTS, step), FIT.gradient(PATH[step])[1]
    here, move = np.array([PATH[step, 1], FIT.cost(PATH[step])]), np.array([-ALPHA * slope, 0])
    assert picture.line(picture.theme.ink, [here, here + move]) > MOST
    assert picture.line(picture.theme.ink, [here, here - move / 3]) < FEW
    assert picture.line(picture.theme.ink, [here + move, here + 1.2 * move]) < FEW
    assert picture.find(f"slope {written(slope, 4)}: θ₁ moves {way}")


def test_one_parameter_gives_the_lectures_parabola_with_its_minimum(look):
    picture, thetas = look("slice", THREE_POINTS), np.linspace(0.2, 2, 50)
    assert picture.line(picture.theme.cut, np.column_stack([thetas, 14 / 6 * (thetas - 1) ** 2])) > MOST
    assert picture.line(picture.theme.cut, np.column_stack([thetas, 14 / 3 * (thetas - 1) ** 2])) < FEW
    assert picture.marks(picture.theme.best, (1, 0))


def test_hops_so_far_are_joined_and_those_to_come_are_dotted(look):
    picture = look("slice", THREE_POINTS, 1, path_to_come=False)
    assert picture.line(picture.theme.accent, HOPS[:2]) > MOST
    assert picture.line(picture.theme.accent, HOPS[1:], dashed=True) < FEW
    picture = look("slice", THREE_POINTS, 1)
    assert picture.line(picture.theme.accent, HOPS[2:], dashed=True) > MOST


def test_a_pin_is_marked_on_the_curve_with_its_cost(look):
    picture = look("slice", THREE_POINTS, pins=[(0.5,)])
    assert picture.marks(picture.theme.pin(0), (0.5, 3.5 / 6))
    assert picture.find("J(0.5) = 0.583", picture.theme.pin(0))


def test_the_curve_can_be_hidden_with_the_answers(look):
    picture = look("slice", FIVE_POINTS, hide_answers=True, hide_curve_too=True)
    assert picture.line(picture.theme.cut, cut(PATH[0, 0])) < FEW


def test_the_cut_can_run_along_the_other_parameter(look):
    picture = look("slice", FIVE_POINTS, 2, cut_across=True)
    thetas = PATH[2] + np.linspace(-2, 4, 80)[:, None] * (1, 0)
    assert picture.line(picture.theme.cut, np.column_stack([thetas[:, 0], FIT.cost(thetas)])) > 0.75
    _, bottom = picture.pixels(picture.spans[:, 0])
    assert any(y > bottom for _, y in picture.find("θ₀"))  # the heading has it too
