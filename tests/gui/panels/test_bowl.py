from itertools import pairwise

import numpy as np
import pytest

from core.document.edits import typed_landscape
from core.document.examples import example
from gui.drawing.camera import Camera
from tests.gui.panels.textbook import FIT, FIVE_POINTS, PATH, PIN, PIN_LABEL, waves
from tests.gui.pixels import FEW, MOST, Picture


def lifted(thetas, cost=FIT.cost):
    return np.concatenate([thetas, cost(thetas)[..., None]], axis=-1)


def over_the_surface(thetas):
    return lifted(np.concatenate([np.linspace(first, last, 20) for first, last in pairwise(thetas)]))


def surface(picture, cost):
    """Points all over J, as far as the room holds it."""
    grid = np.stack(np.meshgrid(*(np.linspace(*span, 400) for span in picture.spans[:2])), axis=-1)
    points = lifted(grid.reshape(-1, 2), cost)
    return points[picture.sees(points)]


def outline(picture, points, upper):
    """The pixels along the upper or the lower edge of these points, as the camera sees them."""
    x, y = picture.pixels(points).T
    columns = np.linspace(x.min(), x.max(), 60)[3:-3]
    return np.array([(at, (np.min if upper else np.max)(y[np.abs(x - at) < 1])) for at in columns])


def assert_edge(picture, edge, outwards):
    assert picture.bare(edge - (0, outwards)).mean() < 0.05
    assert picture.bare(edge + np.array([0, outwards])).mean() > MOST


def test_the_bowl_has_the_outline_of_j(look):
    picture = look("bowl", FIVE_POINTS)
    points = surface(picture, FIT.cost)
    assert_edge(picture, outline(picture, points, upper=True), -7)
    assert_edge(picture, outline(picture, points, upper=False), 7)


def test_a_landscape_has_the_skyline_of_its_formula_from_every_side(app, look):
    first = look("bowl", example("waves"))
    app.drag_pixels(app.widget("bowl_panel").view, [(300, 300), (400, 290), (500, 280)])
    turned = Picture(app.widget("bowl_panel"))
    assert np.linalg.norm(turned.pixels((3, 3, 0)) - first.pixels((3, 3, 0))) > 50
    for picture in (first, turned):
        assert_edge(picture, outline(picture, surface(picture, waves), upper=True), -7)


def test_the_path_lies_on_the_surface_and_ends_at_theta(look):
    picture = look("bowl", FIVE_POINTS, 2, path_to_come=False)
    assert picture.line(picture.theme.accent, over_the_surface(PATH[:3])) > MOST
    assert picture.line(picture.theme.accent, over_the_surface(PATH[3:6])) < FEW
    assert picture.line(picture.theme.accent, lifted(PATH[:3]) * (1, 1, 0)) < FEW
    assert picture.marks(picture.theme.accent, lifted(PATH[[0, 2, 3]])).tolist() == [True, True, False]


def test_the_path_to_come_leads_on_down(look):
    picture = look("bowl", FIVE_POINTS)
    assert picture.line(picture.theme.accent, over_the_surface(PATH[:5]), dashed=True) > MOST


def test_the_optimum_is_marked_unless_answers_are_hidden(look):
    for hidden in (False, True):
        picture = look("bowl", FIVE_POINTS, hide_answers=hidden)
        assert picture.marks(picture.theme.best, lifted(FIT.optimum)) != hidden


def test_a_pin_stands_at_its_cost(look):
    picture = look("bowl", FIVE_POINTS, pins=[PIN])
    assert picture.marks(picture.theme.pin(0), [(*PIN, FIT.cost(PIN)), (*PIN, 0)]).tolist() == [True, False]
    assert picture.find(PIN_LABEL)


def test_the_rim_is_the_level_at_the_top_of_the_axis(look):
    picture = look("bowl", FIVE_POINTS)
    assert picture.any_line(lifted(FIT.ring(0.999 * picture.spans[2, 1]))) > MOST


def test_the_ring_through_theta_and_the_slices_cut_lie_on_the_bowl(look):
    picture = look("bowl", FIVE_POINTS, 1, panels=("bowl", "slice"))
    assert picture.line(picture.theme.accent, lifted(FIT.ring(FIT.cost(PATH[1]))), dashed=True) > MOST
    cut, across = (lifted(PATH[1] + np.linspace(-3, 3, 99)[:, None] * way) for way in ((0, 1), (1, 0)))
    assert picture.line(picture.theme.cut, cut) > MOST
    assert picture.line(picture.theme.cut, across) < FEW


def swing(app, qtbot):
    view = app.widget("bowl_panel").view
    if app.showing("overhead_button"):
        app.widget("overhead_button").click()
    else:
        (menu := app.widget("bowl_panel").menu_button.menu()).aboutToShow.emit()
        next(each for each in menu.actions() if each.text() == "From above").trigger()
    qtbot.waitUntil(lambda: view.in_motion)
    qtbot.waitUntil(lambda: not view.in_motion, timeout=20_000)
    return Picture(app.widget("bowl_panel"))


def test_from_above_the_surface_is_the_contour_and_the_button_swings_back(app, look, qtbot):
    hills = example("hills")
    places = np.array([(-2, -0.7), (2, 0.2), (-0.4, 1.7), (0.3, -1.8), (3, 3), (-3, 2.5)])
    contour = look("contour", hills, hide_answers=True)
    side = look("bowl", hills, hide_answers=True)
    above = swing(app, qtbot)
    origin, right, away, up = above.pixels(np.vstack([np.zeros(3), np.eye(3)]))
    assert np.sign(np.round([right - origin, away - origin, up - origin])).tolist() == [
        [1, 0],
        [0, -1],
        [0, 0],
    ]
    lit, flat = (
        above.fill(above.pixels(np.insert(places, 2, 0, axis=1))),
        contour.fill(contour.pixels(places)),
    )
    assert lit / lit.sum(axis=1, keepdims=True) == pytest.approx(
        flat / flat.sum(axis=1, keepdims=True), abs=0.02
    )
    assert swing(app, qtbot).pixels((1, 1, 1)) == pytest.approx(side.pixels((1, 1, 1)))


def test_the_first_camera_sees_both_valley_floors_of_the_hills(app, look):
    picture = look("bowl", example("hills"), hide_answers=True)
    floors = lifted(np.array([(-1.95, -0.59), (1.9, 0.2)]), app.frame.objective.cost)
    red, _, blue = picture.fill(picture.pixels(floors)).T
    assert (blue > red + 60).all()


def test_a_path_behind_a_hill_is_faint_and_on_its_near_side_solid(app, look):
    def strength(start):
        """Of a path down the hill, from near its top."""
        hill = typed_landscape("exp(-t0^2 - t1^2)").with_run(start=(0.0, start), alpha=0.2, steps=3)
        look("bowl", hill, 3, hide_answers=True)
        app.widget("bowl_panel").view.look_at(camera=Camera(turn=0, tilt=8))
        picture, ys = Picture(app.widget("bowl_panel")), start * np.linspace(1.05, 1.6, 30)
        pixels = picture.pixels(np.column_stack([0 * ys, ys, np.exp(-(ys**2))]))
        return picture.inked(picture.theme.accent, pixels, least=0.8).mean()

    assert strength(-0.5) > MOST
    assert strength(0.5) < FEW


def test_pointing_at_any_of_the_three_marks_the_same_theta_in_all(app, look):
    theta, names = np.array([PATH[0][0], 0.8]), ("contour", "bowl", "slice")
    places = dict(zip(names, (theta, lifted(theta), (theta[1], FIT.cost(theta))), strict=True))
    look("bowl", FIVE_POINTS, panels=names, enlarged="")
    for pointed in ("contour", "slice"):
        app.hover(pointed, places[pointed])
        for name, place in places.items():
            picture = Picture(app.widget(f"{name}_panel"))
            assert picture.marks(picture.theme.ink, place), (pointed, name)
    far_wall = FIT.optimum + 1
    app.hover("bowl", lifted(far_wall))
    picture = Picture(app.widget("contour_panel"))
    assert picture.marks(picture.theme.ink, far_wall)


def test_a_step_that_leaves_the_floor_follows_the_ground_as_far_as_that_goes(app, look):
    look("bowl", example("waves").with_run(start=(-2.0, 0.0), alpha=900.0, steps=1), 1)
    app.widget("bowl_panel").view.look_at(camera=Camera(turn=0, tilt=60))
    picture, across = Picture(app.widget("bowl_panel")), np.linspace(-2, 3.9, 80)
    assert picture.line(picture.theme.accent, lifted(np.column_stack([across, 0 * across]), waves)) > MOST


def test_a_fine_picture_follows_the_coarse_one_by_itself(app, look, qtbot):
    look("bowl", example("hills"))
    panel = app.widget("bowl_panel")
    panel.view.pull(np.zeros(2))
    coarse = panel.view.grab().toImage()
    qtbot.waitUntil(lambda: not panel.view.in_motion)
    rested = panel.view.grab().toImage()
    panel.view.come_to_rest()
    assert coarse != rested == panel.view.grab().toImage()
