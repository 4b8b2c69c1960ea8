import numpy as np

from core.document.examples import example
from tests.gui.panels.textbook import FIT, FIVE_POINTS, PATH, PIN, written
from tests.gui.pixels import FEW, MOST, Picture


def lifted(thetas, cost=FIT.cost):
    return np.concatenate([thetas, cost(thetas)[..., None]], axis=-1)


def waves(thetas):
    first, second = thetas.T
    return np.sin(first) * np.cos(second) + 0.1 * (first**2 + second**2)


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
    assert picture.line(picture.theme.accent, lifted(PATH[:3])) > MOST
    assert picture.line(picture.theme.accent, lifted(PATH[3:6])) < FEW
    assert picture.line(picture.theme.accent, lifted(PATH[:3]) * (1, 1, 0)) < FEW
    assert picture.marks(picture.theme.accent, lifted(PATH[[0, 2, 3]])).tolist() == [True, True, False]


def test_the_path_to_come_leads_on_down(look):
    picture = look("bowl", FIVE_POINTS)
    assert picture.line(picture.theme.accent, lifted(PATH[:5]), dashed=True) > MOST


def test_the_optimum_is_marked_unless_answers_are_hidden(look):
    for hidden in (False, True):
        picture = look("bowl", FIVE_POINTS, hide_answers=hidden)
        assert picture.marks(picture.theme.best, lifted(FIT.optimum)) != hidden


def test_a_pin_stands_at_its_cost(look):
    picture = look("bowl", FIVE_POINTS, pins=[PIN])
    assert picture.marks(picture.theme.pin, [(*PIN, FIT.cost(PIN)), (*PIN, 0)]).tolist() == [True, False]
    assert picture.find(f"#1 J = {written(FIT.cost(PIN), 4)}")


def test_the_rims_level_curve_lies_on_the_floor(look):
    picture = look("bowl", FIVE_POINTS)
    floor, ceiling = picture.spans[2]
    rim, inside = (np.insert(FIT.ring(share * ceiling), 2, floor, axis=1) for share in (0.999, 0.85))
    assert picture.any_line(rim) > MOST
    assert picture.any_line(inside) < 0.5  # the floor's grid and the bowl's wires cross it
