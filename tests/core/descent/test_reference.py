"""Values from the courses, each recomputed in double precision with plain loops."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from core.descent.runs import Status
from core.descent.suggestions import zones_of
from core.document.examples import example
from core.model.objective import objective_of
from core.model.problem import Convention, Landscape, Scale
from tests.core.oracles import HOUSE, LINE, SCATTER, ended, regression, run

THREE, TWO = example("three-points").problem, example("two-points").problem
PORTLAND, FEET, BEDROOMS = (
    example(name).problem for name in ("portland", "portland-ft2", "portland-bedrooms")
)


def cost(problem, *theta):
    return float(objective_of(problem).cost(np.array(theta, dtype=float)))


def predicted(problem, theta, *inputs):
    return objective_of(problem).hypothesis(theta, np.array([inputs], dtype=float))[0]


def test_costs_on_the_three_points():
    assert [cost(THREE, theta) for theta in (1, 0.5, 0)] == approx([0, 3.5 / 6, 14 / 6], abs=1e-14)


@pytest.mark.parametrize(
    ("alpha", "thetas", "status"),
    [
        (0.1, [0.466667, 0.715556, 0.848296, 0.919091], Status.DESCENDING),
        (3 / 14, [1, 1, 1, 1], Status.CONVERGED),
        (0.3, [1.4, 0.84, 1.064, 0.9744], Status.ZIGZAGGING),
        (3 / 7, [2, 0, 2, 0], Status.BOUNCING),
        (0.5, [7 / 3, -7 / 9, 91 / 27, -175 / 81], Status.DIVERGED),
    ],
)
def test_each_rate_on_the_three_points(alpha, thetas, status):
    descent = run(THREE, alpha)
    assert [descent.theta(step)[0] for step in (1, 2, 3, 4)] == approx(thetas, abs=1e-6)
    assert descent.status(1) is status


def test_at_the_limit_it_bounces_for_ever():
    assert [run(THREE, 3 / 7).theta(step)[0] for step in (10**6, 10**6 + 1)] == approx([0, 2], abs=1e-8)


@pytest.mark.parametrize(
    ("problem", "optimum", "lowest", "limit"),
    [
        (FEET, (71.270492448729, 0.13452528772024), 2058.1327404330, 4.328218e-7),
        (PORTLAND, (71.270492448729, 134.52528772024), 2058.1327404330, 0.3630666773),
        (regression(*LINE), (1, 2), 0, 0.360590),
        (regression(*HOUSE), (-7, 0.204), 22.5, 5.925924e-7),
        (TWO, (100, 200), 0, 0.583592),
    ],
)
def test_optimum_and_alpha_limit(problem, optimum, lowest, limit):
    bowl = objective_of(problem)
    assert bowl.optimum == approx(optimum, rel=1e-12)
    assert bowl.lowest_cost == approx(lowest, rel=1e-12, abs=0)
    assert zones_of(bowl, run(problem, 1).settings).limit == approx(limit, rel=2e-6)


def test_portland_costs_conditions_and_prediction():
    costs = [cost(FEET, *theta) for theta in ((50, 0.06), (800, -0.15), (360, 0), (0, 0))]
    assert costs == approx([18287.919155, 39795.519835, 7842.990660, 65591.548106], abs=1e-6)
    assert [objective_of(problem).condition for problem in (FEET, PORTLAND)] == approx(
        [3.454401e7, 49.092849]
    )
    assert predicted(FEET, objective_of(FEET).optimum, 1250) == approx(239.427102, abs=1e-6)


@pytest.mark.parametrize(
    ("problem", "alpha", "settings", "step", "theta", "within"),
    [
        (FEET, 1e-7, {}, 10**8, (52.5650581371, 0.142624165429), 1e-7),
        (FEET, 1e-7, {}, 10**9, (71.2703819152, 0.134525335578), 1e-7),
        (PORTLAND, 0.1, {}, 1, (34.041265957, 76.420912819), 1e-10),
        (PORTLAND, 0.1, {}, 100, (68.141440113, 135.913788230), 1e-10),
        (PORTLAND, 0.1, {"start": (800, -150)}, 1, (784.051478723, -164.320978883), 1e-10),
        (TWO, 0.01, {}, 10000, (100.011567727362, 199.992850751318), 1e-12),
        (TWO, 0.7, {"method": "sequential"}, 1000, (100, 200), 1e-12),
        (regression(*HOUSE), 1e-7, {}, 1000, (3.908026e-5, 0.200370350), 1e-6),
        (regression(*LINE), 0.1, {}, 1, (0.5, 1.133333), 1e-6),
        (regression(*LINE), 0.1, {"method": "sequential"}, 1, (0.5, 1.033333), 1e-6),
        (regression(*LINE), 0.15, {}, 1, (0.75, 1.7), 1e-12),
        (regression(*LINE, convention=Convention.MEAN), 0.15, {}, 1, (1.5, 3.4), 1e-12),
        (regression(*LINE, convention=Convention.HALF_SUM), 0.15, {}, 1, (2.25, 5.1), 1e-12),
        (regression(*LINE), 0.1, {}, 10, (0.910486402, 2.038628299), 1e-9),
        (regression(*LINE), 0.1, {}, 9, (0.909056987, 2.038324430), 1e-9),
    ],
)
def test_theta_after_so_many_steps(problem, alpha, settings, step, theta, within):
    assert run(problem, alpha, **settings).theta(step) == approx(theta, rel=within)


def test_costs_along_the_way():
    assert cost(PORTLAND, *run(PORTLAND, 0.1, (800, -150)).theta(1)) == approx(36259.037092, abs=1e-6)
    assert cost(TWO, *run(TWO, 0.8).theta(10)) == approx(5604224211.962118, rel=1e-12)


def test_only_the_sequential_update_converges_on_the_two_points():
    assert run(TWO, 0.7).ending.status is Status.DIVERGED
    assert run(TWO, 0.7, method="sequential").ending.status is Status.CONVERGED


def test_the_slope_of_bedrooms_flips_once_size_is_held_fixed():
    both = objective_of(BEDROOMS)
    alone = objective_of(replace(BEDROOMS, dataset=replace(BEDROOMS.dataset, x=(1,))))
    assert both.optimum_in_data_units == approx((89597.9095428, 139.210674018, -8738.01911233), rel=1e-11)
    assert predicted(BEDROOMS, both.optimum, 1650, 3) == approx(293081.464335, abs=1e-6)
    assert alone.optimum_in_data_units[1] == approx(72669.647764, abs=1e-6)


@pytest.mark.parametrize(
    ("scale", "theta", "price"),
    [
        (Scale.STANDARD_SAMPLE, (334302.063993, 100087.116006, 3673.548451), 289314.620338),
        (Scale.STANDARD, (334302.063993, 99411.449474, 3267.012854), 289221.547371),
    ],
)
def test_each_sigma_gives_its_own_course_answer(scale, theta, price):
    problem = replace(BEDROOMS, scale=scale)
    found = run(problem, 0.01).theta(400)
    assert [*found, predicted(problem, found, 1650, 3)] == approx([*theta, price], abs=1e-6)


def test_three_houses_leave_five_parameters_with_rank_three():
    bowl = objective_of(replace(example("three-houses").problem, scale=Scale.NONE))
    assert (len(bowl.optimum), bowl.rank, bowl.unique) == (5, 3, False)
    features = bowl.design(slice(None))[:, 1:]
    assert (features[1, 2], features[2, 3]) == approx((2, 30))


def test_on_the_houses_theta_0_crawls_or_the_cost_overflows():
    slow = run(regression(*HOUSE), 1e-7)
    assert slow.objective.cost(slow.theta(1000)) == approx(24.768544, abs=1e-6)
    assert slow.status(1000) is Status.CRAWLING
    assert 5e8 < slow.ending.step < 2e9
    wild = run(regression(*HOUSE), 0.01)
    assert wild.status(0) is Status.DIVERGED
    assert np.isfinite(wild.track.costs).all()


@pytest.mark.parametrize(("scale", "slope"), [(Scale.STANDARD, 114.0395), (Scale.STANDARD_SAMPLE, 131.6814)])
def test_scaled_theta_is_the_same_line(scale, slope):
    problem = regression(*HOUSE, scale=scale)
    theta = run(problem, 0.5).theta(1000)
    assert theta == approx((350, slope), abs=1e-4)
    assert objective_of(problem).in_data_units(theta) == approx((-7, 0.204))
    assert predicted(problem, theta, 1800) == approx(360.2)


def test_each_step_leaves_its_contour_at_a_right_angle():
    descent = run(regression(*LINE), 0.1)
    for step in range(5):
        theta, change = descent.theta(step), descent.move(step).change
        across = 1e-4 * np.array([change[1], -change[0]])
        assert descent.objective.cost(theta + across) == approx(
            descent.objective.cost(theta - across), rel=1e-10
        )


def test_stochastic_descent_ends_in_a_cycle():
    descent = ended(run(regression(*SCATTER), 0.1, method="stochastic"))
    path = np.array([descent.theta(step) for step in (1, 2, 3, 3001, 3002, 3003)])
    cycle = [(1.454545, 0.090909), (1.590909, 0.363636), (1.522727, 0.159091)]
    assert path == approx(np.array([(0.1, 0.1), (0.37, 0.64), (0.341, 0.553), *cycle]), abs=1e-6)
    assert descent.objective.optimum == approx((1, 0.5))
    assert descent.status(3000) is Status.HOVERING


def test_a_negative_slope_moves_theta_to_the_right():
    move = run(THREE, 0.1).move(0)
    assert move.slope[0] < 0 < move.change[0]


def test_a_larger_alpha_is_not_always_faster():
    steps = [run(PORTLAND, alpha, (300, -150)).ending.step for alpha in (0.1, 0.35, 0.362)]
    assert steps == approx([940, 270, 1580], rel=0.02)


def test_steps_grow_while_the_slope_steepens():
    descent = run(Landscape("cos(t1)", (1,)), 0.5, (0.1,))
    assert [descent.move(step).change[0] for step in range(3)] == approx([0.050, 0.075, 0.111], abs=5e-4)


def test_nearer_the_centre_need_not_fit_better():
    optimum = objective_of(PORTLAND).optimum
    costs = [cost(PORTLAND, *(optimum + offset)) for offset in ((0, 50), (200, -87))]
    assert costs == approx([7834, 4734], abs=0.5)
