import numpy as np

from tests.gui.panels.textbook import INPUTS, TWO_FEATURES, Fit, Y
from tests.gui.pixels import FEW, MOST

THETA, FIT = (3, -0.5, 0.02), Fit(INPUTS, Y)
DOCUMENT = TWO_FEATURES.with_run(start=THETA)


def on_plane(theta, inputs):
    return np.column_stack([inputs, theta[0] + inputs @ theta[1:]])


def border(picture, theta, size=0.999):
    """The plane's edge over the floor, or that edge grown or shrunk about its middle."""
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)])
    floor = picture.spans[:2]
    return on_plane(theta, floor.mean(axis=1) + size * corners * np.ptp(floor, axis=1) / 2)


def test_each_row_is_a_point_in_the_room(look):
    picture = look("plane", DOCUMENT)
    assert picture.marks(picture.theme.data, np.column_stack([INPUTS, Y])).all()
    assert not picture.marks(picture.theme.data, np.column_stack([INPUTS, Y - 0.25])).any()


def test_the_plane_is_the_hypothesis(look):
    picture = look("plane", DOCUMENT)
    assert picture.line(picture.theme.accent, border(picture, THETA)) > MOST
    assert picture.line(picture.theme.accent, border(picture, FIT.optimum)) < FEW
    assert not picture.bare(picture.trace(border(picture, THETA, 0.8))).any()


def test_residuals_drop_from_each_point_to_the_plane(look):
    picture = look("plane", DOCUMENT)
    for point, foot in zip(np.column_stack([INPUTS, Y]), on_plane(THETA, INPUTS), strict=True):
        assert picture.line(picture.theme.accent, [point, foot]) > MOST
        beyond = picture.pixels(np.linspace(foot, 1.15 * foot - 0.15 * point, 50))
        assert picture.inked(picture.theme.accent, beyond).mean() < 0.5  # wires cross it


def test_the_best_fit_and_a_pin_are_planes_in_their_own_inks(look):
    pin = (7.0, 0.3, -0.02)
    picture = look("plane", DOCUMENT, pins=[pin], best_fit=True)
    assert picture.line(picture.theme.best, border(picture, FIT.optimum)) > MOST
    assert picture.line(picture.theme.pin(0), border(picture, pin)) > MOST
    assert picture.line(picture.theme.best, border(picture, pin)) < FEW
