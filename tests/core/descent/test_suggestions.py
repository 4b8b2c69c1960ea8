from dataclasses import replace

import numpy as np
import pytest

from core.descent.runs import Status, new_run
from core.descent.suggestions import suggested_decay, suggested_scale
from core.document import edits
from core.document.frame import Frame
from core.model.problem import Convention, Scale
from tests.core.oracles import DESCENTS, HOUSE, LINE, SCATTER, document, ended, random_data, regression, run


@pytest.mark.parametrize("method", DESCENTS)
@pytest.mark.parametrize("seed", range(6))
def test_the_suggested_settings_reach_the_bottom_in_any_unit(method, seed):
    random = np.random.default_rng(seed)
    x, y = random_data(random, 40)
    problem = regression(
        (x + seed) * 10.0 ** random.integers(-3, 5), y * 10.0**seed, convention=list(Convention)[seed % 3]
    )
    descent = ended(Frame(edits.tuned(document(problem, 1, method=method))).runs[0])
    # With α fixed these three cannot come to rest; they must end near the bottom.
    restless = {"stochastic": Status.HOVERING, "minibatch": Status.HOVERING, "rmsprop": Status.BOUNCING}
    assert descent.ending.status in (Status.CONVERGED, restless.get(method, Status.CONVERGED))
    assert descent.end > 10
    assert descent.objective.excess(descent.theta(descent.end)) < 0.02 * descent.objective.excess(
        descent.start
    )


@pytest.mark.parametrize(
    ("problem", "scale"),
    [
        (regression(*LINE), Scale.NONE),
        (regression(*HOUSE), Scale.STANDARD),
        (regression(np.arange(2000, 2020), np.arange(20) ** 2, degree=3), Scale.STANDARD_FIRST),
    ],
)
def test_the_plainest_scaling_that_works_is_suggested(problem, scale):
    assert suggested_scale(problem) is scale


def test_the_suggested_decay_ends_the_hovering():
    fixed = run(regression(*SCATTER), 0.1, method="stochastic")
    bowl = fixed.objective
    decaying = new_run(bowl, replace(fixed.settings, decay=suggested_decay(bowl, fixed.settings)))
    assert bowl.excess(decaying.theta(30_000)) < bowl.excess(fixed.theta(30_000)) / 100
