"""The core with no window, and the plain NumPy loops that it is held against."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from core.data.reading import ReadOptions, read_file
from core.descent.runs import new_run
from core.document import edits
from core.document.examples import example
from core.model.least_squares import LeastSquares
from core.model.objective import objective_of
from core.model.problem import Regression
from core.surface.basins import HORIZON, BasinMap
from core.surface.cross_section import section_of
from tests.benchmarks.inputs import dataset
from tests.benchmarks.probe import median_time, memory, timed

SLOPES = {
    "waves": lambda a, b: (np.cos(a) * np.cos(b) + 0.2 * a, -np.sin(a) * np.sin(b) + 0.2 * b),
    "rosenbrock": lambda a, b: (-2 * (1 - a) - 400 * a * (b - a * a), 200 * (b - a * a)),
}


def _race(document, steps, plain_loop):
    """Both start from the rows, and must reach the same θ."""
    bowl = objective_of(document.problem)
    theirs, expected = timed(plain_loop, bowl.design(slice(None)), bowl.rows.y, document.run)
    data, times = document.problem.dataset, []
    for _ in range(3):
        unseen = replace(document.problem, dataset=replace(data, table=replace(data.table)))
        seconds, theta = timed(
            lambda problem: new_run(LeastSquares(problem), document.run).theta(steps), unseen
        )
        np.testing.assert_allclose(theta, expected, rtol=1e-6)
        times.append(seconds)
    return np.median(times), theirs


def far_step(steps):
    def plain_loop(x, y, run):
        theta, rate = np.array(run.start), run.alpha / len(y)
        for _ in range(steps):
            theta -= rate * (x.T @ (x @ theta - y))
        return theta

    return _race(example("portland-ft2"), steps, plain_loop)


def stochastic(m, shuffled, steps):
    def plain_loop(x, y, run):
        theta, alpha, random = np.array(run.start), run.alpha, np.random.default_rng
        for number, left in enumerate(range(steps, 0, -m)):
            order = random([run.seed, number]).permutation(m)[:left] if shuffled else slice(left)
            for row, target in zip(x[order], y[order], strict=True):
                theta -= alpha * (row @ theta - target) * row
        return theta

    document = edits.with_method(edits.opened(dataset(m)), "stochastic")
    return _race(document.with_run(shuffled=shuffled), steps, plain_loop)


def basin_map(name, sampled):
    """One by one, 40,000 starts could take an hour, so that time is scaled up from a sample."""
    document = example(name)
    terrain, alpha, slope = objective_of(document.problem), document.run.alpha, SLOPES[name]

    def together():
        basins = BasinMap(section_of(terrain, (0, 1), (0, 0)), document.run, document.problem.spans)
        while not basins.done:
            basins.work()

    @np.errstate(all="ignore")
    def one_by_one():
        for theta in np.random.default_rng(0).uniform(*terrain.spans.T, (sampled, 2)):
            for step in range(HORIZON):
                gradient = np.array(slope(*theta))
                if step % 16 == 0 and not np.abs(gradient).max() > terrain.flat_below:
                    break
                theta -= alpha * gradient

    return timed(together)[0], timed(one_by_one)[0] * 200**2 / sampled


def memory_over_steps(*marks):
    document = edits.with_method(edits.opened(dataset(47)), "stochastic")
    run, peaks = new_run(objective_of(document.problem), document.run), []
    for step in marks:
        run.theta(step)
        peaks.append(memory())
    return peaks


def read(path, count):
    return median_time(lambda path: read_file(path, ReadOptions()), [Path(path)] * count)


def normal_equation(m, features, count):
    problems = [Regression(dataset(m, features, seed)) for seed in range(count)]
    return median_time(LeastSquares, problems)
