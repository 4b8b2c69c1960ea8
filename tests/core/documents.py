"""Arbitrary documents, and a way to compare two of them by content."""

from dataclasses import fields, is_dataclass
from datetime import date

import numpy as np

from core.data.dataset import Dataset
from core.data.table import Column, Table
from core.descent.optimizers import METHODS
from core.descent.settings import RunSettings
from core.document.document import FIRST_PANELS, Asks, Display, Document, Question, Residuals, Scene, Sight
from core.model.problem import Convention, Landscape, Regression, Scale

TEXTS = ["", "x", "面积 (m²)", "<b>x</b>", "=1+1", '{0} "\\\n', "😀"]


def content(value):
    if isinstance(value, np.ndarray):
        return value.tobytes()
    if is_dataclass(value):
        return type(value), {field.name: content(getattr(value, field.name)) for field in fields(value)}
    return tuple(map(content, value)) if isinstance(value, tuple) else (type(value), value)


def numbers(random, size):
    return tuple(random.gauss(0, 1) * 10 ** random.randint(-3, 3) for _ in range(size))


def any_table(random, names):
    rows = random.choice([0, 1, 5, 12])
    values = [[np.nan if random.random() < 0.1 else value for value in numbers(random, rows)] for _ in names]
    columns = [
        Column(name, np.array(own), random.choice([None, date(2020, 2, 29)]))
        for name, own in zip(names, values, strict=True)
    ]
    return Table(random.choice(TEXTS), tuple(columns))


def any_problem(random):
    if random.random() < 0.25:
        expression, parameters = random.choice([("θ₀² + sin(t1)", (0, 1)), ("log(t1)", (1,))])
        return Landscape(expression, parameters, (tuple(sorted(numbers(random, 2))), (-1.0, 2.5)))
    names = random.sample(TEXTS[1:], random.randint(2, 5))
    y, *x = random.sample(range(len(names)), random.randint(2, len(names)))
    dataset = Dataset(
        any_table(random, names),
        tuple(x),
        y,
        test_fraction=random.choice([0.0, 0.3]),
        test_seed=random.randrange(10**12),
        test_table=random.choice([None, any_table(random, names)]),
        built_in=random.random() < 0.5,
        edited=random.random() < 0.5,
    )
    return Regression(
        dataset,
        random.random() < 0.7,
        random.randint(1, 3),
        random.choice(list(Scale)),
        random.choice(list(Convention)),
    )


def any_scene(random):
    sight = Sight("bowl", ((-1e-9, 3e200),) * 3, (-400.5, 90.0, 0.5), ((0, 7),), random.random() < 0.5)
    words = random.choices(TEXTS, k=5)
    solved = random.choice([None, any_document(random, 0)])
    question = Question(random.choice([*Asks]), *words[:3], tuple(words), 1, "step", -1e-300, solved, False)
    return Scene(words[3], any_document(random, 0), (sight,), words[4], random.choice([None, question]))


def any_document(random, scenes=2):
    problem = any_problem(random)
    size, features = len(problem.parameters), len(problem.dataset.x) if isinstance(problem, Regression) else 0
    methods = [name for name, method in METHODS.items() if features or not method.needs_data]
    runs = tuple(
        RunSettings(
            numbers(random, size),
            10 ** random.uniform(-9, 1),
            random.choice(methods),
            steps=random.choice([None, 0, 40, 10**15]),
            decay=random.choice([0.0, random.random()]),
            beta=random.random(),
            batch_size=random.randint(1, 20),
            shuffled=random.random() < 0.5,
            seed=random.randrange(2**64),
        )
        for _ in range(random.randint(1, 8))
    )
    display = Display(
        panels=tuple(random.sample(FIRST_PANELS, 3)),
        enlarged=random.choice(["", "data"]),
        residuals=random.choice(list(Residuals)),
        axes=tuple(random.sample(range(max(size, 2)), 2)),
        feature=random.choice([None, *range(features)]),
        predict=numbers(random, random.choice([0, features])),
        **{field.name: random.random() < 0.5 for field in fields(Display) if isinstance(field.default, bool)},
    )
    return Document(
        problem,
        runs,
        random.randrange(len(runs)),
        random.choice([0, 7, 10**15]),
        tuple(numbers(random, size) for _ in range(random.randint(0, 3))),
        display,
        tuple(any_scene(random) for _ in range(random.randint(0, scenes))),
    )
