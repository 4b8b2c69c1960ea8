import numpy as np
import pytest

from core.homework.code.examination import examine
from core.homework.code.outline import outline_of
from core.homework.code.process import Process
from tests.core.oracles import document, regression

RANDOM = np.random.default_rng(5)
X = RANDOM.uniform(1, 9, (13, 1))
Y = 4 + 2.5 * X[:, 0] + RANDOM.normal(0, 1, 13)


@pytest.fixture
def examined():
    def run(text, task=None, steps=40, seconds=20, **meanings):
        outline = outline_of(text, meanings)
        with Process(seconds) as process:
            return examine(task or document(regression(X, Y), 0.01), steps, outline, process)

    return run


@pytest.fixture
def reviewed(examined):
    return lambda *arguments, **options: examined(*arguments, **options).review
