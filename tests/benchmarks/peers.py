"""Orange's Gradient Descent widget and scikit-learn. This runs in the peers' own environment."""

import statistics
from functools import cache, partial

from .inputs import sample
from .probe import median_time, memory


def _table(m, seed=0):
    from Orange.data import ContinuousVariable, Domain, Table

    x, y = sample(m, 1, seed)
    return Table.from_numpy(Domain([ContinuousVariable("x")], ContinuousVariable("y")), x.T, y)


@cache  # so that the application outlives its widgets
def _widget():
    from orangecontrib.educational.widgets.owgradientdescent import OWGradientDescent
    from PyQt5.QtWidgets import QApplication

    from .clock import Clock

    # Given both names, Qt does not look for them in its arguments, where PyQt5 5.15.13 crashes.
    app = QApplication(["orange", "-name", "orange"])
    app.setApplicationName("Orange")
    widget = OWGradientDescent()
    widget.set_data(_table(47))
    return app, widget, Clock(widget, widget.graph)


def start():
    _app, _, clock = _widget()
    return {"picture": clock.pictures[0], "memory": memory()}


def step(count):
    from PyQt5.QtCore import Qt
    from PyQt5.QtTest import QTest

    _app, widget, clock = _widget()
    times = []
    for _ in range(count):
        clock.rest(0.016)
        times.append(clock.frame(partial(QTest.keyClick, widget, Qt.Key_Space)))
    assert widget.learner.step_no == count
    return statistics.median(times)


def new_data(m, count):
    _app, widget, clock = _widget()
    times = []
    for seed in range(1, count + 1):
        clock.rest(0.05)
        times.append(clock.frame(partial(widget.set_data, _table(m, seed))))
    return statistics.median(times)


def read(path, count):
    from Orange.data import Table

    return median_time(Table.from_file, [path] * count)


def normal_equation(m, features, count):
    from sklearn.linear_model import LinearRegression

    samples = [sample(m, features, seed) for seed in range(count)]
    return median_time(lambda each: LinearRegression().fit(*each), [(x.T, y) for x, y in samples])
