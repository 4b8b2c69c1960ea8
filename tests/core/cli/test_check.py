import io
from pathlib import Path

import pytest

from tests.core.homework.code.programs import VECTORS, W_AND_B, planted


@pytest.mark.parametrize(
    ("line", "mistakes"),
    [
        ("line.csv --alpha 0.1 --steps 1 --answer 0.500,1.133333", []),
        ("line.csv --alpha 0.1 --steps 1 --answer 0.500,1.033333", ["sequential-update", "skipped-row"]),
        ("line.csv --alpha 0.15 --steps 1 --answer 1.50,3.40", ["missing-half"]),
        ("line.csv --alpha 0.15 --steps 1 --answer 1.50,3.40 --cost mean", []),
        ("line.csv --alpha 0.15 --steps 1 --answer 2.25,5.10", ["missing-mean", "broadcast"]),
        ("line.csv --alpha 0.1 --steps 1 --answer -0.500,-1.133", ["ascent"]),
        ("line.csv --alpha 0.1 --steps 0 --answer-cost 13.8333", []),
        ("house.csv --alpha 0.5 --steps 99 --scale standard --answer 350.00,131.6814", ["other-sigma"]),
        ("house.csv --alpha 0.5 --steps 99 --scale standard --answer -7.000,0.2040", ["wrong-units"]),
        ("house.csv --alpha 0.01 --steps 1000 --answer nan,nan", []),
        ("house.csv --method normal --answer -7.000,0.2040", []),
    ],
)
def test_the_exit_status_and_the_json_give_the_verdict(command, line, mistakes):
    status, found, _ = command(f"check {line} --json")
    assert (status, found["correct"], found["mistakes"]) == (int(bool(mistakes)), not mistakes, mistakes)


def test_an_unknown_mistake_prints_the_first_steps(command):
    status, out, _ = command("check line.csv --alpha 0.1 --steps 10 --answer 17.25,-4.5")
    assert status == 1
    assert "step 1: θ = (0.5, 1.133333333)" in out


@pytest.mark.parametrize(
    "line", ["--answer 1,2 --steps 1", "--answer 1,2 --alpha 0.1", "--alpha 0.1 --steps 1"]
)
def test_nothing_is_guessed_about_the_learners_run(command, line):
    status, out, err = command(f"check line.csv {line}")
    assert (status, out, err.count("\n")) == (2, "", 1)


def test_j_alone_needs_no_alpha(command):
    assert command("check house.csv --steps 0 --start 0,0.2 --answer-cost 'np.float64(25.0)'")[0] == 0


def test_a_prediction_is_given_for_the_right_theta(command):
    line = "check line.csv --alpha 0.1 --steps 1 --answer 0.500,1.133 --predict 3"
    assert command(f"{line} --json")[1]["expected_prediction"] == pytest.approx(0.5 + 3.4)
    assert "predicts 3.9." in command(line)[1]


CODE = "check line.csv --alpha 0.1 --steps 20 --code mine.py"


def test_code_gets_a_hint_and_the_right_numbers_only_on_request(command):
    Path("mine.py").write_text(planted(W_AND_B, "error * x[i]", "error"))
    status, out, err = command(CODE)
    assert status == 1 and "compute_cost: right." in out and "compute_gradient: wrong." in out
    assert "1.13333" not in out and "(0.5, 1.13333)" in command(f"{CODE} --numbers")[1]
    assert "line 35: Iteration    0" in err
    found = command(f"{CODE} --json")[1]
    assert (found["mistakes"], found["first_wrong_step"], found["wrong_parameters"]) == (
        ["missing-x"],
        1,
        [1],
    )


def test_an_error_in_the_code_ends_with_2_and_its_line(command):
    Path("mine.py").write_text(planted(VECTORS, "y) / m", "y) / rows"))
    status, out, err = command(CODE)
    assert (status, out) == (2, "") and "mine.py, line 9: NameError" in err


def test_a_name_can_be_explained(command):
    Path("mine.py").write_text(VECTORS.replace("num_iters", "cishu"))
    assert "--meaning cishu=ROLE" in command(CODE)[2]
    assert command(f"{CODE} --meaning cishu=steps")[0] == 0


def test_printed_steps_come_from_a_file_or_from_standard_input(command, monkeypatch):
    text = "第1次迭代 0.500000 1.133333\r\n第2次迭代 0.723333 1.637778\r\n"
    Path("out.txt").write_text(text, "utf-16")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    for source in ("out.txt", "-"):
        status, out, _ = command(f"check line.csv --alpha 0.1 --trace {source}")
        assert status == 0 and "Steps read: 1, 2." in out


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("--trace one.csv", "--alpha"),
        ("--alpha 0.1 --code mine.py", "--steps"),
        ("--alpha 0.1 --steps 1 --code mine.py", "no file mine.py"),
        ("--alpha 0.1 --trace one.csv --answer 1,2", "only one of"),
        ("--alpha 0.1 --trace one.csv --method adam", "batch descent"),
    ],
)
def test_code_and_traces_need_what_they_are_checked_against(command, line, says):
    status, _, err = command(f"check line.csv {line}")
    assert status == 2 and says in err
