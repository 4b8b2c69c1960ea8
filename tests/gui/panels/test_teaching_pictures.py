"""The lessons' own pictures: looking round, both cuts, a step by hand, the flow and the two orders."""

import numpy as np
import pytest

from core.document.overlay import Entry, Overlay
from tests.gui.panels.textbook import ALPHA, FIT, FIVE_POINTS, START, X, Y, written
from tests.gui.pixels import FEW, MOST, Picture


@pytest.mark.parametrize("degrees", [20, 200])
def test_the_compass_points_its_way_and_tells_the_slope_there(look, app, degrees):
    picture = look(
        "contour", FIVE_POINTS, look=degrees, equal_axes=True, hide_answers=True, unshown=("level",)
    )
    way = np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
    rise = (FIT.cost(START + 1e-6 * way) - FIT.cost(START)) / 1e-6
    arrow, opposite = ([START + sign * 0.4 * way, START + sign * 0.9 * way] for sign in (1, -1))
    assert (
        picture.line(picture.theme.accent, arrow) > MOST > FEW > picture.line(picture.theme.accent, opposite)
    )
    assert app.shown("contour")["facing label"] == f"slope {written(round(rise, 3), 4)}"


def test_the_second_cut_runs_along_the_other_parameter(look):
    picture = look("cross", FIVE_POINTS)
    values = np.linspace(2, 9, 30)
    assert (
        picture.line(
            picture.theme.cut, np.column_stack([values, FIT.cost([(each, START[1]) for each in values])])
        )
        > MOST
    )


def test_each_typed_cell_is_drawn_where_its_number_puts_it(look, app):
    def see(name, *entries):
        look(name, FIVE_POINTS.with_run(start=(6.0, 0.0)), hide_answers=True)
        app.session.lay_over(Overlay(entries=entries))
        app.settle()
        return Picture(app.widget(f"{name}_panel"))

    picture = see("data", Entry("h", 1, 4.0, False), Entry("error", 3, -3.0, True))
    assert (
        picture.marks(picture.theme.danger, (X[1], 4))
        and picture.line(picture.theme.best, [(X[3], Y[3]), (X[3], 6)]) > MOST
    )
    picture = see("contour", Entry("slope", 1, -3.0, True))
    assert picture.line(picture.theme.best, [(6, 0.5), (6, 3 * ALPHA)]) > MOST


def test_an_input_flows_through_the_diagram_to_its_prediction(look, app):
    look("flow", FIVE_POINTS.with_run(start=(3.0, 2.0)), predict=(7.5,))
    diagram = app.widget("flow_panel").diagram
    diagram.flow.stop()
    picture = Picture(app.widget("flow_panel"))
    assert (
        picture.row("7.5", "h(x)", "18")
        and picture.find("Training set")[0][1] < picture.find("Learning algorithm")[0][1]
    )


def test_the_two_orders_stand_side_by_side_with_their_numbers(look):
    picture, first = look("orders", FIVE_POINTS), FIT.gradient(START)
    late = FIT.gradient((START[0] - ALPHA * first[0], START[1]))[1]
    right, wrong = (
        picture.find(f"0 − 0.5 × ({written(slope, 4)}) = {written(-ALPHA * slope, 4)}")
        for slope in (first[1], late)
    )
    assert right[0][0] < picture.image.shape[1] / 2 < wrong[0][0]


def test_row_by_row_traces_both_slopes(look):
    picture, errors = look("step", FIVE_POINTS, row_by_row=True), FIT.errors(START)
    assert picture.row(*(written(value, 5) for value in (errors[3], errors[3] ** 2, errors[3] * X[3])))
    assert picture.row("Σ", *(written(value, 6) for value in (errors.sum(), errors @ errors, errors @ X)))
    assert picture.row("J's slope", *(written(value, 6) for value in FIT.gradient(START)))
