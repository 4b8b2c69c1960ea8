import numpy as np

from core.document.comparisons import COMPARISONS
from core.document.examples import example
from tests.gui.pixels import FEW, MOST, Picture

RATES = COMPARISONS["rates"].apply(example("three-points"))


def hops(alpha, steps):
    """From θ₁ = 0 on J = 14/6 (θ₁ − 1)²."""
    thetas = 1 - (1 - 14 / 3 * alpha) ** np.arange(steps + 1)
    return np.column_stack([thetas, 14 / 6 * (thetas - 1) ** 2])


def test_each_rate_has_its_own_plot_in_one_row(app, look):
    look("apart", RATES, 4)
    plots = app.widget("apart_panel").plots
    assert len({plot.y() for plot in plots}) == 1 and len({plot.x() for plot in plots}) == 3
    pictures, inks = [*map(Picture, plots)], app.window.theme.runs
    for picture, run, ink in zip(pictures, RATES.runs, inks, strict=False):
        assert picture.marks(ink, hops(run.alpha, 4)[-1]) or picture.line(ink, hops(run.alpha, 3)) > MOST
    assert pictures[2].line(inks[2], hops(RATES.runs[2].alpha, 4)) > MOST
    assert pictures[1].line(inks[2], hops(RATES.runs[2].alpha, 1)) < FEW


def test_a_click_in_one_plot_moves_every_start(app, look):
    look("apart", RATES)
    view = app.widget("apart_panel").plots[1].view
    app.drag_pixels(view, [view.project(np.array([2.0, 1.0]))])
    assert {round(run.start[0], 1) for run in app.frame.document.runs} == {2.0}


def test_each_plot_names_its_whole_alpha_and_its_status(app, look):
    look("apart", RATES, 4)
    first, _, last = map(Picture, app.widget("apart_panel").plots)
    assert first.find("α = 0.00167: descending") and last.find("α = 0.471: diverging")
