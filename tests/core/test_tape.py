import numpy as np
import pytest
from autograd import make_vjp

from core.expression import parse
from core.tape import Tape

_SHAPES = (
    *("({} + {})", "({} - {})", "({} * {})", "({} / {})", "({})^({})", "min({}, {})", "max({}, {})"),
    *("(-{})", "abs({})", "sqrt({})", "exp({})", "sin({})", "log({})", "tanh({})", "({})^2"),
)


def formula(random, depth):
    if not depth or random.random() < 0.1:
        return random.choice(["t0", "t1", "t0", "t1", "1", "0", "2.5"])
    return random.choice(_SHAPES).format(formula(random, depth - 1), formula(random, depth - 1))


@pytest.mark.filterwarnings("ignore:Output seems independent")
@pytest.mark.parametrize("seed", range(60))
@np.errstate(all="ignore")
def test_a_tape_gives_what_autograd_gives_afresh_at_other_places(seed):
    random = np.random.default_rng(seed)
    text = f"{formula(random, 4)} + {random.choice(['t0', 't1'])}"
    evaluate = parse(text).evaluate
    tape = Tape(lambda theta: evaluate(*theta), 2)
    thetas = np.hstack([random.uniform(-2, 3, (2, 20)), [[0, 1, 1, 2.5], [0, 1, 0, 2.5]]])
    backwards, cost = make_vjp(lambda theta: evaluate(theta[0], theta[1]))(thetas)
    expected = np.array([cost, *backwards(np.ones_like(cost))])
    defined = np.isfinite(expected).all(axis=0)
    together = np.array(np.broadcast_arrays(*tape.cost_and_slopes(list(thetas))))
    singly = np.array([tape.cost_and_slopes(list(theta)) for theta in thetas.T]).T
    np.testing.assert_array_equal(tape.cost(list(thetas)), cost)
    for found in (together, singly):
        np.testing.assert_allclose(
            found[:, defined], expected[:, defined], rtol=1e-9, atol=1e-12, err_msg=text
        )
        assert not np.isfinite(found[:, ~defined]).all(axis=0).any()
