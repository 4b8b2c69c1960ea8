"""The copied program is run, and must arrive where the app does."""

import ast
import itertools
import random
import sys
from dataclasses import replace

import numpy as np
import pytest

from core.descent.optimizers import METHODS
from core.descent.settings import RunSettings
from core.document import edits
from core.document.document import Document
from core.document.examples import catalogue, example
from core.document.frame import Frame
from core.export import script as scripts
from core.export.preparation import needs_a_file
from core.export.script import script
from core.export.tables import write_rows
from core.model.problem import Convention, Landscape, Regression, Scale
from core.text.messages import Refusal
from tests.core import oracles

LINEAR = [name for name, method in METHODS.items() if method.leaps]
WITHOUT_ROWS = [name for name, method in METHODS.items() if not method.needs_data]

AWKWARD = "it's rows.csv" if sys.platform == "win32" else 'it\'s "rows".csv'  # Windows allows no "


def at(document, step):
    frame = Frame(replace(document, step=step))
    frame.runs[document.active].theta(step)
    return Frame(frame.document)


def run(source):
    printed = {}
    names = {"print": printed.__setitem__}
    exec(compile(source.encode(), "copied.py", "exec"), names)
    return names["theta"], printed["theta ="], printed["J ="]


def assert_reproduced(frame, data_file=None, within=1e-8):
    source = script(frame, data_file)
    _, theta, cost = run(source)
    expected = frame.objective.in_data_units(frame.now.theta_at_step)
    assert theta == pytest.approx(expected, rel=within, abs=1e-4 * within * np.abs(expected).max()), source
    assert cost == pytest.approx(frame.now.cost, rel=within, abs=1e-15), source
    return source


def scattered(features, m=23, **options):
    chance = np.random.default_rng(features)
    x = chance.uniform(0.2, 2, (features, m))
    y = 1 + x.sum(axis=0) + chance.normal(size=m)
    y[4] = np.nan
    return oracles.dataset(x.T, y, **options)


def ready(problem, **settings):
    start = tuple(np.linspace(-0.7, 1.1, len(problem.parameters)).tolist())
    return edits.with_suggested_alpha(Document(problem, (RunSettings(start, 1.0, **settings),)))


def test_the_first_step_on_three_points_is_the_one_worked_by_hand():
    theta, _, cost = run(script(at(example("three-points"), 1)))
    assert theta == pytest.approx([0.1 * 14 / 3])
    assert cost == pytest.approx((1 - 1.4 / 3) ** 2 * 14 / 6)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("scale", Scale)
def test_every_model_and_setting_is_reproduced(method, scale):
    chance = random.Random(f"{method} {scale}")
    for intercept, degree, features in itertools.product((True, False), (1, 3), (1, 2)):
        dataset = scattered(features, test_fraction=chance.choice([0, 0.3]), test_seed=chance.randrange(99))
        document = ready(
            Regression(dataset, intercept, degree, scale, chance.choice(list(Convention))),
            method=method,
            decay=chance.choice([0, 0.05]),
            beta=chance.choice([0.9, 0.5]),
            batch_size=chance.choice([4, 5, 100]),
            shuffled=chance.random() < 0.5,
            seed=chance.randrange(2**40),
        )
        # Once RMSProp bounces it is chaotic: a difference of 1e-14 at step 30 can be 0.1 at step 55.
        assert_reproduced(at(document, 25 if method == "rmsprop" else 50))


@pytest.mark.parametrize("name", catalogue())
def test_every_example_is_reproduced_at_its_end(name, tmp_path):
    document, file = example(name), None
    if isinstance(document.problem, Regression) and needs_a_file(document.problem.dataset):
        list(write_rows(document.problem.dataset, file := tmp_path / AWKWARD))
    frame = at(document, Frame(document).end if Frame(document).bowl else 300)
    assert len(assert_reproduced(frame, file)) < 4000


@pytest.mark.parametrize("method", LINEAR)
@pytest.mark.parametrize("convention", Convention)
def test_a_billion_steps_are_leapt(method, convention):
    document = edits.with_model(example("portland-ft2"), convention=convention)
    frame = at(document.with_run(method=method, alpha=1e-9), 10**9)
    assert frame.now.step == 10**9
    assert "A plain loop over 1,000,000,000 steps" in assert_reproduced(frame, within=1e-6)


@pytest.mark.parametrize("method", LINEAR)
def test_a_leap_lands_where_the_loop_does(method, monkeypatch):
    frame = at(ready(Regression(scattered(2)), method=method), 13)
    looped = run(script(frame))[0]
    monkeypatch.setattr(scripts, "SLOW", 0)
    assert "range(steps)" not in script(frame)
    assert run(script(frame))[0] == pytest.approx(looped, rel=1e-11)


def test_a_million_rows_are_read_from_a_file_and_a_slow_loop_says_so(tmp_path):
    dataset = scattered(1, 1_200_000, test_fraction=0.1)
    assert needs_a_file(dataset)
    list(write_rows(dataset, file := tmp_path / "rows.csv"))
    document = ready(Regression(dataset, scale=Scale.STANDARD), method="adam")
    assert "slow" not in assert_reproduced(at(document, 5), file)
    assert "This loop is slow" in script(at(document, 5000), file)
    in_blocks = document.with_run(method="minibatch", batch_size=200_000, shuffled=True, seed=3)
    assert_reproduced(at(in_blocks, 8), file, within=1e-11)


@pytest.mark.parametrize("scale", Scale)
@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("method", ["batch", "normal"])
def test_constant_and_repeated_columns_are_reproduced(scale, intercept, method):
    x, y = [1, 2, 4, 7], [3, 1, 4, 9]
    for (*inputs, target), degree in itertools.product(
        ([[3] * 4, y], [x, [0.1] * 4, x, y], [[5], [2]]), (1, 2)
    ):
        problem = Regression(oracles.dataset(np.transpose(inputs), target), intercept, degree, scale)
        assert_reproduced(at(ready(problem, method=method), 4), within=1e-7)


def test_the_normal_equation_survives_large_powers():
    document = edits.with_model(example("portland-ft2"), degree=5).with_run(method="normal")
    assert_reproduced(at(document, 0), within=1e-7)


@pytest.mark.parametrize("method", WITHOUT_ROWS)
@pytest.mark.parametrize(
    "formula",
    [
        "sin(t0)*cos(t1) - tan(b/3) + sinh(w)/cosh(θ₀) + tanh(-t1)",
        "exp(-t0²) + ln(t1) + log10(t0 + t1) + sqrt(t1) - abs(t0 - 2*t1)",
        "asin(t0/2) + acos(t1/3) * atan(t0*t1) + min(t0, t1)^2 + max(t0 - t1, 0.1)",
        "t1^t0 + 2^-t0 + (t0^2)^1.5 + t1^2^0.5 - (-t0)^2 - -t1 + (-2)^2*t0 + pi/e/(t0/t1) - (t0 - (t1 - 1))",
        "t0",
        "max(t0, 0.6) + abs(t1 - 1.3)",
    ],
)
def test_landscapes_are_reproduced(method, formula):
    document = Document(Landscape(formula), (RunSettings((0.6, 1.3), 0.002, method),))
    assert_reproduced(at(document, 12))


def test_derivatives_read_as_in_a_textbook():
    assert "2 * t0,\n        -2 * t1 + 0.5 * t1**3," in script(at(example("saddle"), 1))


def test_the_longest_formula_is_reproduced_or_refused():
    for sign in "+*/":
        document = Document(Landscape(sign.join("bw" * 125)), (RunSettings((1.0, 1.001), 1e-9),))
        try:
            assert_reproduced(at(document, 2))
        except Refusal as refusal:
            assert sign != "+" and "too deeply" in str(refusal)


@pytest.mark.parametrize(
    "name", ["x\nraise SystemExit", "x\rboom()", '"""', "coding: utf-16", "a\\", "{0} 面积\0\u2028 " * 30]
)
def test_a_column_name_stays_in_its_comment(name):
    plain, named = (
        script(at(ready(Regression(oracles.dataset([1, 2, 4], [2, 3, 9], names=[text, text]))), 3))
        for text in ("a", name)
    )
    assert ast.dump(ast.parse(named.encode())) == ast.dump(ast.parse(plain))


def test_before_the_first_step_the_whole_run_is_copied():
    _, theta, _ = run(script(Frame(example("portland"))))
    assert theta == pytest.approx([71.270492448729, 134.52528772024], rel=2e-4)


@pytest.mark.parametrize("seed", range(60))
def test_in_any_unit_the_program_agrees_or_says_that_it_may_not(seed):
    chance = np.random.default_rng(seed)
    x = chance.uniform(0, 3, 9)
    columns = [
        (values + 10.0 ** chance.choice([0, 3, 6, 9, 12])) * 10.0 ** chance.choice([-60, -9, 0, 9])
        for values in (x, x + chance.normal(size=9))
    ]
    method = ["batch", "normal", "momentum", "stochastic"][seed % 4]
    document = edits.tuned(Document(oracles.regression(*columns), (RunSettings((0.0, 0.0), 1.0, method),)))
    frame = at(document, 0 if method == "normal" else int(chance.choice([5, 300])))
    source = script(frame)
    _, theta, cost = run(source)
    expected = [*frame.objective.in_data_units(frame.now.theta_at_step), frame.now.cost]
    assert [*theta, cost] == pytest.approx(expected, rel=1e-6, abs=0) or "digits may differ" in source


def test_ordinary_data_gets_no_warning_about_digits():
    assert "may differ" not in script(at(example("portland"), 50))
