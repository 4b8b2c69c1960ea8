import pytest

from tests.gui.panels.textbook import ALPHA, FIT, FIVE_POINTS, PATH, X, Y, written


def update(step, place, result=None):
    old, new = PATH[step : step + 2, place]
    slope = FIT.gradient(PATH[step])[place]
    factor = f"({written(slope, 5)})" if slope < 0 else written(slope, 5)
    return f"θ{'₀₁'[place]} := {written(old, 5)} − {ALPHA} × {factor} = {result or written(new, 5)}"


@pytest.mark.parametrize("colours", ["light", "dark"])
def test_each_update_is_written_with_this_steps_numbers(app, look, colours):
    app.trigger(f"theme_{colours}_action")
    for step, other in ((1, 2), (2, 1)):
        picture = look("step", FIVE_POINTS, step)
        assert picture.find(update(step, 0)) and picture.find(update(step, 1))
        assert not picture.find(update(other, 0))


def test_the_fall_in_j_is_written(look):
    before, after = (written(cost, 6) for cost in FIT.cost(PATH[1:3]))
    assert look("step", FIVE_POINTS, 1).find(f"J falls from {before} to {after}")


def test_a_lines_first_letter_is_whole(look):
    assert look("step", FIVE_POINTS, 1).find("J falls")


def test_hidden_answers_leave_the_result_to_the_student(look):
    picture = look("step", FIVE_POINTS, 1, hide_answers=True)
    assert picture.find(update(1, 0, result="?"))
    assert not picture.find(update(1, 0))


def test_row_by_row_works_out_each_error_and_sums_the_squares(look):
    picture, errors = look("step", FIVE_POINTS, 1, row_by_row=True), FIT.errors(PATH[1])
    for x, y, error in zip(X, Y, errors, strict=True):
        assert picture.row(*(written(value, 5) for value in (x, y, y + error, error, error**2)))
    assert picture.row("Σ", written(errors @ errors, 6))
    assert picture.row("× 1/2m", written(FIT.cost(PATH[1]), 6))
