"""What the window shows while it is timed."""

from core.document import comparisons, edits
from core.document.examples import example
from tests.benchmarks.inputs import dataset


def _opened(m, features=1):
    return edits.opened(dataset(m, features))


def _shuffled(m, method, **settings):
    return edits.with_method(_opened(m).with_run(shuffled=True, **settings), method)


def _eight_runs():
    """Six optimisers, and two more."""
    document = comparisons.COMPARISONS["optimizers"].apply(example("portland"))
    for method in ("sequential", "stochastic"):
        document = edits.with_method(comparisons.keep_run(document), method)
    assert len(document.runs) == 8
    return document


SCENES = {
    "m = 47": lambda: example("portland"),
    "m = 1,000": lambda: _opened(1000),
    "m = 10⁶": lambda: _opened(10**6),
    "eight runs": _eight_runs,
    "hills": lambda: example("hills"),
    "basin map": lambda: example("himmelblau").with_display(basins=True),
    "basin map of the hills": lambda: example("hills").with_display(basins=True),
    "basin map of Rosenbrock": lambda: example("rosenbrock").with_display(basins=True),
    "50 features": lambda: _opened(1000, 50),
    "degree 12": lambda: edits.with_degree(_opened(1000), 12),
    "stochastic, m = 10⁶": lambda: _shuffled(10**6, "stochastic"),
    "stochastic, m = 10⁷": lambda: _shuffled(10**7, "stochastic"),
    "stochastic, 50 features": lambda: edits.with_method(_opened(10**5, 50), "stochastic"),
    "mini-batch, m = 10⁶": lambda: _shuffled(10**6, "minibatch"),
    "batches of 500,000": lambda: _shuffled(10**6, "minibatch", batch_size=500_000),
}
