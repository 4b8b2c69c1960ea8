"""Wherever x and y lie, each sentence holds against NumPy's own fit, and a printed θ gives the printed h."""

from dataclasses import replace

import numpy as np
import pytest

from core.descent.runs import Status
from core.document import edits
from core.document.frame import Frame, finished
from core.explain import labels
from core.explain.status import report
from core.model.objective import objective_of
from core.model.problem import Scale
from tests.core.oracles import DESCENTS, design, document, exact_fit, regression, value_of

PRESSURES = ([1, 2, 3, 4, 5], [1013.2, 1013.3, 1013.5, 1013.4, 1013.6])


def moved_data(seed, farthest):
    """A noisy line, shifted by up to 10^farthest of its spread and put in any unit."""
    random = np.random.default_rng(seed)
    x = np.sort(random.uniform(0, 3, random.choice([5, 16, 40])))
    y = random.choice([-1, 1]) * x + random.choice([0, 0.05, 1]) * random.normal(size=len(x))
    return [
        (values + random.choice([-1, 1]) * 10 ** random.uniform(-1, farthest))
        * 10.0 ** random.integers(-6, 9)
        for values in (x, y)
    ]


def gap_to_best(frame, x, y):
    """The root mean square of h less the best h, in spreads of y."""
    matrix = design(x - x[0], scale="standard") if frame.bowl.problem.scale is Scale.STANDARD else design(x)
    return np.sqrt(np.mean((matrix @ frame.now.theta_at_step - exact_fit(x, y)[1]) ** 2)) / np.std(y)


@pytest.mark.parametrize("method", [*DESCENTS, "normal"])
@pytest.mark.parametrize("seed", range(12))
def test_what_is_said_of_the_fit_is_true_wherever_the_data_lies(method, seed):
    x, y = moved_data(seed, 2 if method == "rmsprop" else 8)
    task = edits.tuned(document(regression(x, y), 1, method=method, shuffled=seed % 2 == 1))
    end = finished(task).end
    for step in sorted({0, 1, end // 4, end // 2, end, min(end + 7, finished(task).last)}):
        frame = finished(replace(task, step=step))
        sentence, gap = str(report(frame).sentence), gap_to_best(frame, x, y)
        if sentence.startswith("Converged") or frame.now.status is Status.CONVERGED:
            assert gap <= 1.001e-3, sentence
        if "lose to the best fit" in sentence:
            assert gap <= 0.1001, sentence
        if step == end:
            assert gap <= 0.1, "the suggested α ends close"
        assert "Descending" not in sentence or step > 0


@pytest.mark.parametrize("method", [method for method in DESCENTS if method != "rmsprop"])
@pytest.mark.parametrize("level", [0, 4, 1e9])
def test_a_constant_y_converges(method, level):
    task = edits.tuned(document(regression([1, 2, 3], [level] * 3), 1, (1.0, 1.0), method=method))
    frame = finished(task)
    ended = frame.bowl.hypothesis(frame.now.run.theta(frame.end), np.array([[1.0], [3.0]]))
    assert frame.now.run.ending.status is Status.CONVERGED
    assert ended == pytest.approx(level, rel=1e-11, abs=1e-11)


def test_rmsprop_ends_close_where_y_is_far_from_zero():
    x, y = map(np.array, PRESSURES)
    task = edits.tuned(document(regression(x, y), 1, method="rmsprop"))
    assert gap_to_best(finished(replace(task, step=finished(task).end)), x, y) < 0.1


def test_the_shortest_theta_of_large_twin_columns_shares_the_slope():
    x, y = np.array([1e8, 2e8, 4e8]), [3, 5, 6]
    intercept, slope = exact_fit(x, y)[0]
    found = objective_of(regression(np.column_stack([x, x]), y)).optimum_in_data_units
    assert found == pytest.approx([intercept, slope / 2, slope / 2], rel=1e-9, abs=0)


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("degree", [1, 2, 4])
@pytest.mark.parametrize("seed", range(8))
def test_the_written_hypothesis_gives_the_drawn_one(seed, degree, intercept):
    x, y = moved_data(seed, 7)
    frame = Frame(document(regression(x, y, degree=degree, intercept=intercept), 1, method="normal"))
    formula = str(labels.hypothesis(frame.bowl, frame.now.theta_at_step, most=5))
    written = [value_of(formula, each) for each in x]
    assert written == pytest.approx(exact_fit(x, y, intercept, degree)[1], rel=0, abs=0.01 * np.std(y)), (
        formula
    )
