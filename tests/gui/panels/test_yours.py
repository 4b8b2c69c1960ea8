"""A learner's own cost, gradient and loop on each panel. Their θ₁ moves half as far as it should."""

import numpy as np
import pytest

from core.homework.code.examination import examine
from core.homework.code.outline import outline_of
from core.homework.code.process import Process
from tests.core.homework.code.programs import VECTORS, planted
from tests.gui.panels.textbook import ALPHA, FIT, FIVE_POINTS, START
from tests.gui.pixels import FEW, MOST, Picture

THEIRS = [np.array(START)]
for _ in range(4):
    THEIRS.append(THEIRS[-1] - ALPHA * FIT.gradient(THEIRS[-1]) * (1, 0.5))


@pytest.fixture(scope="module")
def overlay():
    outline = outline_of(planted(VECTORS, "/ (2 * m)", "/ (3 * m)", "y) / m", "y) / m * [1, 0.5]"), {})
    with Process() as process:
        return examine(FIVE_POINTS, 8, outline, process).review.overlay


@pytest.fixture
def see(app, look, overlay):
    def see(name, step):
        look(name, FIVE_POINTS, step, path_to_come=False)
        app.session.lay_over(overlay)
        app.settle()
        picture = Picture(app.widget(f"{name}_panel"))
        return picture, picture.theme.runs[1]

    return see


def test_their_path_lies_on_the_contour(see):
    picture, ink = see("contour", 3)
    assert picture.line(ink, THEIRS[:4]) > MOST and picture.marks(ink, THEIRS[3])


def test_their_gradient_is_an_arrow_beside_the_true_one(see):
    picture, ink = see("contour", 0)
    true = -FIT.gradient(START)
    true *= 60 / np.linalg.norm(picture.pixels(START + true) - picture.pixels(START))
    theirs, rightly = ([START + 0.4 * arrow, START + 0.9 * arrow] for arrow in (true * (1, 0.5), true))
    assert picture.line(ink, theirs) > MOST and picture.line(picture.theme.ink, rightly) > MOST
    assert picture.line(ink, rightly) < FEW


def test_their_cost_is_dots_that_miss_the_parabola(see, overlay):
    picture, ink = see("slice", 0)
    thetas = overlay.costs.thetas[-9:]
    assert (thetas[:, 0] == START[0]).all()
    assert picture.marks(ink, np.column_stack([thetas[:, 1], FIT.cost(thetas) / 1.5])).all()
    assert not picture.marks(ink, np.column_stack([thetas[:, 1], FIT.cost(thetas)])).any()


def test_their_line_their_j_and_their_update_are_shown(see):
    picture, ink = see("data", 1)
    assert picture.line(ink, [(x, THEIRS[1] @ (1, x)) for x in (-1, 3)]) > MOST and picture.find("yours")
    picture, ink = see("curve", 1)
    assert picture.marks(ink, (1, FIT.cost(THEIRS[1])))
    picture, ink = see("step", 0)
    assert picture.find(f"Your loop: θ := ({THEIRS[1][0]:.5g}, {THEIRS[1][1]:.5g})", ink)
