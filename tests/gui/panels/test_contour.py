import numpy as np
import pytest

from core.document.edits import typed_landscape
from core.document.examples import example
from core.document.frame import Frame
from tests.gui.panels.textbook import (
    ALPHA,
    FIT,
    FIVE_POINTS,
    OTHER_PATH,
    PATH,
    PIN,
    PIN_LABEL,
    START,
    TWO_RUNS,
    waves,
    written,
)
from tests.gui.pixels import FEW, MOST, Picture, rgb


def levels(picture, cost, ray):
    """J wherever a ray crosses a painted line, so that the panel may choose its own levels."""
    points = np.linspace(*ray, 1500)
    points = points[picture.sees(points)]
    hits = np.flatnonzero(picture.ruled(picture.pixels(points), reach=0.71))
    return np.array(
        [cost(points[run]).mean() for run in np.split(hits, np.flatnonzero(np.diff(hits) > 9) + 1)]
    )


def test_level_curves_join_places_of_equal_cost(look):
    picture = look("contour", FIVE_POINTS.with_run(start=tuple(FIT.optimum)), hide_answers=True)
    found = levels(picture, FIT.cost, (FIT.optimum + 0.15, FIT.optimum + 1.5))
    assert len(found) >= 3
    for level, between in zip(found, (found[:-1] + found[1:]) / 2, strict=False):
        assert picture.any_line(FIT.ring(level)) > MOST
        assert picture.any_line(FIT.ring(between)) < FEW


def test_a_level_is_labelled_with_its_own_cost(look):
    ramp = typed_landscape("10*t1 + 0*t0").with_run(start=(0.0, -2.9), steps=1)
    picture = look("contour", ramp, hide_answers=True)
    found = np.rint(levels(picture, lambda thetas: 10 * thetas[:, 1], [(2, -2.5), (2, 2.5)]))
    labelled = [
        any(abs(y - picture.pixels((0, cost / 10))[1]) < 3 for _, y in picture.find(written(cost, 4)))
        for cost in found
    ]
    assert sum(labelled) >= 3, found


def test_the_ground_is_coloured_by_cost(look):
    picture = look("contour", FIVE_POINTS)
    lowest, highest = rgb(picture.theme.heights[0]), rgb(picture.theme.heights[-1])
    near, far = (np.median(picture.fill(picture.trace(FIT.ring(cost))), axis=0) for cost in (1, 40))
    assert np.linalg.norm(near - lowest) < np.linalg.norm(far - lowest)
    assert np.linalg.norm(far - highest) < np.linalg.norm(near - highest)


def test_a_landscapes_level_through_theta_follows_its_formula(look):
    picture = look("contour", example("waves").with_run(start=(2.2, 0.6)), hide_answers=True)
    grid = np.stack(np.meshgrid(*(np.linspace(*span, 400)[9:-9] for span in picture.spans)), axis=-1)
    above = waves(grid) > waves(np.array([2.2, 0.6]))
    level = grid[1:][above[1:] != above[:-1]]
    assert picture.inked(picture.theme.accent, picture.pixels(level), reach=3).mean() > MOST
    assert picture.inked(picture.theme.accent, picture.pixels(0.85 * level), reach=3).mean() < FEW


def test_the_ring_through_theta_moves_with_the_step(look):
    for step, other in ((1, 3), (3, 1)):
        picture = look("contour", FIVE_POINTS, step, path_to_come=False)
        assert picture.line(picture.theme.accent, FIT.ring(FIT.cost(PATH[step])), dashed=True) > MOST
        assert picture.line(picture.theme.accent, FIT.ring(FIT.cost(PATH[other])), dashed=True) < FEW


@pytest.mark.parametrize("colours", ["light", "dark"])
def test_the_start_theta_and_the_optimum_are_marked(app, look, colours):
    app.trigger(f"theme_{colours}_action")
    picture = look("contour", FIVE_POINTS, 2)
    assert picture.marks(picture.theme.accent, PATH[[0, 2, 3]]).tolist() == [True, True, False]
    assert picture.marks(picture.theme.best, FIT.optimum)


def test_the_path_grows_with_each_step_and_shrinks_on_going_back(look):
    for step in (1, 2, 3, 2):
        picture = look("contour", FIVE_POINTS, step, hide_answers=True)  # or the arrow covers the next step
        assert picture.line(picture.theme.accent, PATH[: step + 1]) > MOST
        assert picture.line(picture.theme.accent, PATH[step : step + 2]) < FEW


def test_the_path_to_come_is_dotted_ahead(look):
    picture = look("contour", FIVE_POINTS)
    assert picture.line(picture.theme.accent, PATH[1:6], dashed=True) > MOST
    assert picture.inked(picture.theme.accent, picture.trace(PATH[1:6]), reach=0.71).mean() < MOST


def test_hidden_answers_leave_out_the_optimum_the_arrow_and_the_path_to_come(look):
    picture = look("contour", FIVE_POINTS, hide_answers=True)
    assert picture.marks(picture.theme.accent, START)
    assert not picture.marks(picture.theme.best, FIT.optimum)
    assert picture.line(picture.theme.ink, PATH[:2]) < FEW
    assert picture.line(picture.theme.accent, PATH[1:6], dashed=True) < FEW


def test_the_arrow_is_the_next_step_with_its_head_in_front(look):
    picture = look("contour", FIVE_POINTS, 2, path_to_come=False)
    here, step, ink = PATH[2], -ALPHA * FIT.gradient(PATH[2]), picture.theme.ink
    assert picture.line(ink, [here, here + step]) > MOST
    assert picture.line(ink, [here, here - step / 2]) < FEW
    assert picture.line(ink, [here + step, here + 1.3 * step]) < FEW
    tail, tip = picture.pixels([here, here + step])
    x, y = (tip - tail) / np.linalg.norm(tip - tail)
    barbs = tip - 7 * np.array([x, y]) + 3.5 * np.array([(-y, x), (y, -x)])
    assert picture.inked(ink, barbs).all()


def test_sequential_updates_move_along_one_axis_and_then_the_other(look):
    picture = look("contour", FIVE_POINTS.with_run(method="sequential"), 1, path_to_come=False)
    corner = START - ALPHA * FIT.gradient(START) * (1, 0)
    end = corner - ALPHA * FIT.gradient(corner) * (0, 1)
    assert picture.line(picture.theme.accent, [START, corner, end]) > MOST
    assert picture.line(picture.theme.accent, [START, end]) < FEW


def test_a_pin_is_marked_with_its_cost(look):
    picture = look("contour", FIVE_POINTS, pins=[PIN])
    assert picture.marks(picture.theme.pin(0), PIN)
    labels = picture.find(PIN_LABEL)
    assert any(np.linalg.norm(label - picture.pixels(PIN)) < 90 for label in labels)


def test_each_run_has_its_own_path_and_colour(look):
    picture = look("contour", TWO_RUNS, 3)
    first, second = picture.theme.runs[:2]
    assert picture.line(first, PATH[:4]) > MOST
    assert picture.line(second, OTHER_PATH[:4]) > MOST
    assert picture.line(first, OTHER_PATH[:4]) < FEW


def test_the_slices_cut_is_drawn_at_the_current_theta_0(look):
    picture = look("contour", FIVE_POINTS, 2, panels=("contour", "slice"))
    (first, second), ink = PATH[2], picture.theme.cut
    assert picture.line(ink, [(first, -2), (first, 4)]) > MOST
    assert picture.line(ink, [(0, second), (8, second)]) < FEW


def test_a_click_puts_theta_under_the_pointer(app, look):
    look("contour", FIVE_POINTS)
    app.click("contour", PIN)
    picture = Picture(app.widget("contour_panel"))
    assert picture.marks(picture.theme.accent, [PIN, START]).tolist() == [True, False]


def test_the_basin_map_changes_colour_at_the_watershed(look):
    valleys = typed_landscape("((t1 - 1)^2 - 1)^2/20 + t0^2/4")  # at θ₁ = 0 and 2, parted at θ₁ = 1
    picture = look("contour", valleys.with_run(start=(-2.0, 2.5), alpha=0.15), basins=True)
    over, under, far_under = picture.fill(picture.pixels([(2, 1.2), (2, 0.8), (2, -1.5)]))
    assert np.linalg.norm(over - under) > 3 * np.linalg.norm(under - far_under) + 20


def test_the_step_splits_into_its_two_parts(look):
    picture = look("contour", FIVE_POINTS, 1, path_to_come=False, step_parts=True)
    here, step = PATH[1], -ALPHA * FIT.gradient(PATH[1])
    for side, (part, name) in enumerate(zip(np.diag(step), ("θ₀", "θ₁"), strict=True)):
        assert picture.line(picture.theme.pin(2 * side), [here + 0.3 * part, here + part]) > MOST
        assert picture.find(f"Δ{name} = {written(step[side], 3)}")


def test_an_enlarged_arrow_says_so_and_is_gone_near_the_minimum(look):
    def enlarged(start, alpha):
        picture = look("contour", FIVE_POINTS.with_run(start=tuple(start), alpha=alpha))
        return any(picture.find(f"step ×{times}") for times in (2, 5, 10))

    assert not enlarged(START, ALPHA)
    assert enlarged(START, ALPHA / 50)
    assert not any(enlarged(FIT.optimum + away, ALPHA) for away in (1e-6, 1e-3, 0.02, 0.04))


def test_the_field_of_arrows_points_downhill(app, look):
    picture = look("contour", FIVE_POINTS, gradient_field=True, hide_answers=True)
    points = app.shown("contour")["field"]
    middles = picture.pixels(points)
    ways = picture.pixels(points - 1e-3 * np.array([*map(FIT.gradient, points)])) - middles
    ways /= np.hypot(*ways.T)[:, None]
    across = ways[:, ::-1] * (1, -1)
    assert len(points) > 100
    assert picture.inked(picture.theme.ink, middles - 5 * ways, reach=1, least=0.3).mean() > MOST
    barb, none = (
        picture.inked(picture.theme.ink, middles + at * ways + 2.5 * across, 0.8, 0.3) for at in (3, -4)
    )
    assert barb.mean() > 0.7 and none.mean() < FEW


def test_the_invitation_stays_until_the_first_click(app, look):
    words = "Click anywhere to start there"
    assert look("contour", FIVE_POINTS).find(words)
    app.click("contour", PIN)
    assert not Picture(app.widget("contour_panel")).find(words)


def test_the_key_runs_from_blue_to_warm(look):
    picture = look("contour", FIVE_POINTS)
    (left, y), (right, _) = picture.find("low J")[0], picture.find("high")[0]
    low, high = picture.image[round(y), [round(left + 22), round(right - 20)]]
    assert low[2] > low[0] + 60 and high[0] > high[2] + 60


def test_another_problem_leaves_no_lines_of_the_last(app, look):
    first = look("contour", example("hills")).image
    look("contour", example("portland"), panels=("data", "contour"), enlarged="")
    assert (look("contour", example("hills")).image == first).all()


def test_no_level_is_labelled_where_the_cut_comes_to_rest(look):
    round_bowl = typed_landscape("t0^2 + t1^2").with_run(start=(-2.0, -1.0), alpha=0.3)
    picture = look("contour", round_bowl, hide_answers=True)
    texts = [f"{level:g}" for level in Frame(round_bowl).relief.levels]
    (left, bottom), (right, top) = picture.pixels(picture.spans.T)
    places = [x for text in texts for x, y in picture.find(text) if left < x < right and top < y < bottom]
    assert len(places) >= 3 and min(abs(x - picture.pixels((0, 0))[0]) for x in places) > 8
