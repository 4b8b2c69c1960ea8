import pytest


@pytest.mark.parametrize(
    ("line", "mistakes"),
    [
        ("line.csv --alpha 0.1 --steps 1 --answer 0.500,1.133333", []),
        ("line.csv --alpha 0.1 --steps 1 --answer 0.500,1.033333", ["sequential-update"]),
        ("line.csv --alpha 0.15 --steps 1 --answer 1.50,3.40", ["missing-half"]),
        ("line.csv --alpha 0.15 --steps 1 --answer 1.50,3.40 --cost mean", []),
        ("line.csv --alpha 0.15 --steps 1 --answer 2.25,5.10", ["missing-mean"]),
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
