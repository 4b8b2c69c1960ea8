"""Plain loops from the published formulas, exact arithmetic, and small problems to try them on."""

import re
from dataclasses import replace
from fractions import Fraction

import numpy as np

from core.data.dataset import Dataset
from core.data.table import Column, Table
from core.descent.runs import new_run
from core.descent.settings import RunSettings
from core.document.document import Document
from core.document.frame import finished
from core.model.objective import objective_of
from core.model.problem import Regression

LINE = ([1, 2, 3], [3, 5, 7])
HOUSE = ([1000, 1500, 2000, 2500], [200, 290, 410, 500])
SCATTER = ([1, 2, 3], [1, 3, 2])
PARABOLA = ([-2, -1, 0, 1, 2], [4, 1, 0, 1, 4])
DESCENTS = (
    "batch",
    "sequential",
    "stochastic",
    "minibatch",
    "momentum",
    "nesterov",
    "adagrad",
    "rmsprop",
    "adam",
)


def dataset(x, y, names=None, **options):
    columns = [*np.array(x, dtype=float).reshape(len(y), -1).T, np.array(y, dtype=float)]
    names = names or [f"c{j}" for j in range(len(columns))]
    table = Table("table", tuple(Column(name, own.copy()) for name, own in zip(names, columns, strict=True)))
    return Dataset(table, tuple(range(len(columns) - 1)), len(columns) - 1, **options)


def regression(x, y, **model):
    return Regression(dataset(x, y), **model)


def document(problem, alpha, start=None, **settings):
    start = (0.0,) * len(problem.parameters) if start is None else tuple(map(float, start))
    return Document(problem, (RunSettings(start, alpha, **settings),))


def run(problem, alpha, start=None, **settings):
    return new_run(objective_of(problem), document(problem, alpha, start, **settings).run)


def ended(some_run):
    while some_run.has_work():
        some_run.work()
    return some_run


def at(some_document, step):
    return finished(replace(some_document, step=step))


def random_data(random, m=None, features=None):
    m, features = m or random.integers(6, 30), features or random.integers(1, 4)
    x = random.normal(random.uniform(-1, 1, features), random.uniform(0.5, 2, features), (m, features))
    return x, 2 + x @ random.normal(size=features) + random.normal(size=m)


def design(x, intercept=True, degree=1, scale="none"):
    x = np.array(x, dtype=float).reshape(len(x), -1)
    columns = np.stack([feature**k for feature in x.T for k in range(1, degree + 1)], axis=1)
    if scale != "none":
        divisors = {
            "standard": columns.std(0),
            "standard-sample": columns.std(0, ddof=1),
            "range": np.ptp(columns, 0),
        }
        columns = (columns - intercept * columns.mean(0)) / divisors[scale]
    return np.hstack([np.ones((len(x), int(intercept))), columns])


def before_sum(convention, m):
    return {"half-mean": 1 / (2 * m), "mean": 1 / m, "half-sum": 1 / 2, "sum": 1}[convention]


def cost(matrix, y, theta, convention="half-mean"):
    return before_sum(convention, len(y)) * ((matrix @ theta - y) ** 2).sum()


def batches(m, settings):
    size = {"stochastic": 1, "minibatch": settings.batch_size}.get(settings.method, m)
    for number in range(10**9):
        order = (
            np.random.default_rng([settings.seed, number]).permutation(m)
            if settings.shuffled
            else np.arange(m)
        )
        for first in range(0, m, size):
            yield order[first : first + size]


def descend(matrix, y, settings, steps, convention="half-mean"):
    """θ before the first update and after each one."""
    y, rows = np.array(y, dtype=float), batches(len(y), settings)

    def slopes():
        used = next(rows)
        factor = 2 * before_sum(convention, len(used))
        return lambda theta: factor * matrix[used].T @ (matrix[used] @ theta - y[used])

    return follow(slopes, settings, steps)


def follow(slopes, settings, steps):
    theta, beta = np.array(settings.start), settings.beta
    path, v, s = [theta], 0.0, 0.0
    for k in range(steps):
        alpha, gradient = settings.alpha / (1 + settings.decay * k), slopes()
        g = gradient(theta)
        match settings.method:
            case "sequential":
                theta = theta.copy()
                for j in range(len(theta)):
                    theta[j] -= alpha * gradient(theta)[j]
            case "momentum" | "nesterov":
                v = beta * v - alpha * (gradient(theta + beta * v) if settings.method == "nesterov" else g)
                theta = theta + v
            case "adagrad" | "rmsprop":
                s = s + g * g if settings.method == "adagrad" else beta * s + (1 - beta) * g * g
                theta = theta - alpha * g / (np.sqrt(s) + 1e-8)
            case "adam":
                v, s = beta * v + (1 - beta) * g, 0.999 * s + 0.001 * g * g
                theta = theta - alpha * v / (1 - beta ** (k + 1)) / (
                    np.sqrt(s / (1 - 0.999 ** (k + 1))) + 1e-8
                )
            case _:
                theta = theta - alpha * g
        path.append(theta)
    return np.array(path)


def exact_fit(x, y, intercept=True, degree=1):
    """The optimum's θ, its h at each row and its J, from the normal equations in rational numbers."""
    rows = [
        [Fraction(1)] * intercept + [Fraction(value) ** k for value in row for k in range(1, degree + 1)]
        for row in np.array(x, dtype=float).reshape(len(y), -1).tolist()
    ]
    matrix, targets = np.array(rows), np.array([Fraction(float(value)) for value in y])
    system = np.column_stack([matrix.T @ matrix, matrix.T @ targets])
    for i in range(len(system)):
        system[i] /= system[i, i]
        for other in set(range(len(system))) - {i}:
            system[other] -= system[other, i] * system[i]
    theta = system[:, -1]
    fitted = matrix @ theta
    return theta.astype(float), fitted.astype(float), float(((fitted - targets) ** 2).sum() / (2 * len(y)))


def value_of(formula, x):
    """Of a printed h(x), in exact arithmetic."""
    text = formula.partition("= ")[2].replace("−", "-").replace(",", "").replace("·", "")
    text = re.sub(r"(?<=[\dx])(?=[x(])", "*", text)
    text = re.sub(r"\d[\d.]*(?:e[-+]?\d+)?", lambda number: f"F('{number[0]}')", text)
    text = re.sub(
        "[²³⁴⁵⁶]", lambda power: f"**{int(power[0].translate(str.maketrans('²³⁴⁵⁶', '23456')))}", text
    )
    return float(eval(text, {"F": Fraction, "x": Fraction(x)}))
