import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from core.document import storage
from core.document.examples import example
from tests.core.oracles import value_of


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("line.csv --alpha 0.1 --steps 10", {"theta": [0.910486402, 2.038628299], "scale": "none", "m": 3}),
        (
            "line.csv --alpha 0.1 --start -1,2 --steps 0",
            {"cost": 2, "alpha_limit": 0.36059, "test_cost": None},
        ),
        ("line.csv --alpha 0.1 --steps 10^9", {"steps": 10**9, "status": "converged", "theta": [1, 2]}),
        ("line.csv --x y --y x --method normal", {"theta": [-0.5, 0.5], "alpha": None, "steps": 0}),
        (
            "house.csv --steps 99 --predict 1800",
            {"scale": "standard", "skipped_rows": 1, "prediction": 360.2},
        ),
        ("house.csv --start 3,0.5 --steps 0", {"theta": [3, 0.5]}),
        ("house.csv --scale standard --start 350,0 --steps 0", {"theta_scaled": [350, 0], "theta": [350, 0]}),
        (
            "house.csv --alpha 0.01 --steps 1000",
            {"theta": None, "cost": None, "status": "diverged", "steps": 1000},
        ),
        ("house.csv --alpha 1 --steps 1000 --method stochastic", {"theta": None, "status": "diverged"}),
        ("house.csv --alpha 1e-7 --steps 1000", {"status": "crawling", "optimum": [-7, 0.204]}),
        ("house.csv --alpha 1e-30", {"status": "crawling"}),
        ("--example three-houses --method normal", {"unique": False, "cost": 0}),
        ("--function '(t0-1)^2+(t1+2)^2'", {"status": "stationary", "theta": [1, -2], "optimum": None}),
        ("--function -t1^2 --start 1 --alpha 0.1", {"status": "diverged"}),
    ],
)
def test_json_holds_the_result(command, line, expected):
    status, found, _ = command(f"fit {line} --json")
    assert status == 0
    for name, value in expected.items():
        assert found[name] == (value if isinstance(value, str | bool | None) else approx(value, rel=1e-5)), (
            name
        )


def test_a_saved_file_is_run_to_its_saved_step(command):
    storage.save(replace(example("portland").with_run(start=(0.0, 0.0)), step=100), Path("class.descent"))
    assert command("fit class.descent --json")[1]["theta"] == approx((68.141440113, 135.913788230))
    assert command("fit class.descent --steps 1 --json")[1]["theta"] == approx((34.041265957, 76.420912819))


@pytest.mark.parametrize(
    ("line", "said", "unsaid"),
    [
        ("house.csv", ["standard", "Converged", "Row 3", "θ₀ = -7, θ₁ = 0.204, with J = 22.5"], []),
        ("house.csv --alpha 0.01 --steps 1000", ["Diverged", "not finite", "1,000"], ["nan", "inf"]),
        ("house.csv --method normal", ["normal equation", "J = 22.5"], ["α:", "Steps"]),
        ("--example hills", ["local minimum"], ["Optimum", "Data", "diverges"]),
        ("--function 'sqrt(t1)' --start 1 --alpha 0.2 --steps 100", ["undefined"], ["nan"]),
    ],
)
def test_people_are_told_what_happened(command, line, said, unsaid):
    status, out, _ = command(f"fit {line}")
    assert status == 0
    assert [text for text in said + unsaid if text in out] == said


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("", "one of FILE"),
        ("missing.csv", "missing.csv"),
        ("empty.csv", "empty"),
        ("one.csv", "one row"),
        ("line.csv --alpha 0", "greater than 0"),
        ("line.csv --alpha fast", "not a number"),
        ("line.csv --start 1,2,3", "2 parameters"),
        ("line.csv --steps 1e16", "number of steps"),
        ("line.csv --steps 1e9 --method adam", "one by one"),
        ("line.csv --degree 13", "degree"),
        ("line.csv --x z", "z"),
        ("line.csv --method newton", "newton"),
        ("line.csv --predict 1,2", "one input"),
        ("line.csv --speed 3", "--speed"),
        ("--function 't0 +'", "character"),
        ("--function t0^2 --degree 2", "needs data"),
        ("--function t0^2 --method stochastic", "rows of data"),
    ],
)
def test_bad_input_exits_with_2_and_one_line_that_names_the_cause(command, line, says):
    status, out, err = command(f"fit {line}")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert says in err


@pytest.mark.parametrize(
    ("line", "status"), [("fit", 0), ("check --alpha 0.1 --steps 1 --answer 17.25,-4.5", 1)]
)
def test_the_program_runs_these_commands_without_qt(line, status):
    program = [sys.executable, "-X", "importtime", Path(__file__).parents[3] / "main.py"]
    done = subprocess.run([*program, *line.split(), "--example", "portland"], capture_output=True)
    assert done.returncode == status
    assert b"numpy" in done.stderr
    assert b"PySide6" not in done.stderr


@pytest.mark.parametrize("degree", [1, 2, 4])
def test_the_printed_theta_gives_the_printed_prediction(command, tmp_path, degree):
    rows = zip(range(2010, 2020), [3, 5, 4, 8, 9, 7, 12, 13, 11, 16], strict=True)
    (tmp_path / "years.csv").write_text("x,y\n" + "".join(f"{x},{y}\n" for x, y in rows))
    line = f"fit years.csv --degree {degree} --predict 2015"
    printed = dict(each.split(":", 1) for each in command(line)[1].splitlines())
    if "h(x)" in printed["θ"]:
        h = value_of(printed["θ"], 2015)
    else:
        h = sum(float(part.split("=")[1]) * 2015**k for k, part in enumerate(printed["θ"].split(",")))
    assert h == pytest.approx(float(printed["Prediction"]), rel=1e-8)
    found = command(f"{line} --json")[1]
    assert np.polyval(found["theta_centred"][::-1], 2015 - found["centre"][0]) == pytest.approx(h, rel=1e-8)


def test_a_theta_that_only_rounding_has_made_is_not_printed(command, tmp_path):
    (tmp_path / "even.csv").write_text("x,y\n-2,4\n-1,1\n0,0\n1,1\n2,4\n")
    assert "decided by rounding" in command("fit even.csv --alpha 1.2 --steps 400")[1]
    found = command("fit even.csv --alpha 1.2 --steps 400 --json")[1]
    assert (found["theta"], found["optimum"]) == (None, [pytest.approx(2), 0])


def test_the_gradient_is_printed_in_the_units_of_the_descent(command):
    line = "fit line.csv --alpha 0.1 --steps 0"
    assert command(f"{line} --json")[1]["gradient"] == pytest.approx([-5, -34 / 3])
    assert "∇J, scaled: (-5, -1.333333333)" in command(f"{line} --scale standard-sample")[1]
