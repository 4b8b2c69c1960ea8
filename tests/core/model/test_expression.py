import math

import numpy as np
import pytest
from pytest import approx

from core.model.expression import MAX_LENGTH, Typo, parse
from core.model.problem import Landscape
from core.model.terrain import Terrain
from core.text.messages import Refusal

A, B = 0.7, 1.3


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("sin(t0)*cos(t1) + 0.1*(t0^2 + t1^2)", math.sin(A) * math.cos(B) + 0.1 * (A * A + B * B)),
        ("θ₀² − 2×θ₁", A * A - 2 * B),
        ("（ｔ０＋1。5）÷w", (A + 1.5) / B),
        ("t0¹² + t1⁻¹", A**12 + 1 / B),
        ("-t0^2", -(A * A)),
        ("2^t0^2", 2 ** (A * A)),
        ("t0 - t1 - 1/t0/t1", A - B - 1 / A / B),
        ("  max(t0, t1) *\n ln(e) + pi", B + math.pi),
        ("+".join(["t0"] * 166), 166 * A),
        ("t1" + "-1" * 249, B - 249),
        ("(" * 60 + "t0" + ")" * 60, A),
    ],
)
def test_a_formula_means_what_it_does_on_paper(typed, value):
    assert Terrain(Landscape(typed)).cost(np.array([A, B])) == approx(value)


@pytest.mark.parametrize(
    ("typed", "place", "says"),
    [
        ("sinn(t0)", 0, "not known"),
        ("θ₀² + t2", 6, "not known"),
        ("t0^2 + t1 $ 3", 10, "no meaning"),
        ("t0 + * t1", 5, "missing"),
        ("t0 + sin(t1", 8, "missing"),
        ("t0(t1 + 1)", 0, r"\* sign"),
        ("1 + max(t0)", 4, "two numbers"),
        ("t0 + 1e999", 5, "no meaning"),
    ],
)
def test_a_typo_is_pointed_at(typed, place, says):
    with pytest.raises(Typo, match=says) as caught:
        parse(typed)
    assert caught.value.position == place


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("t0" + " " * MAX_LENGTH, "too long"),
        ("(" * 61 + "t0" + ")" * 61, "nested"),
        ("-" * 400 + "t0", "nested"),
        ("t0" + "^2" * 200, "nested"),
        ("1 + 2", "must use"),
        ("", "missing"),
    ],
)
def test_a_formula_past_the_limits_is_refused(typed, says):
    with pytest.raises(Refusal, match=says):
        parse(typed)


@pytest.mark.parametrize(
    "typed",
    ["t0 + open('made', 'w')", "__import__('os').mkdir('made')", "t0.real", "t0 if t1 else 1", "'a'*t0"],
)
def test_python_is_refused_and_never_run(typed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(Refusal):
        parse(typed)
    assert not list(tmp_path.iterdir())
