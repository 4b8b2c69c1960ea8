from tests.gui.panels.textbook import INPUTS, TWO_FEATURES, Fit, Y, written

FIT = Fit(INPUTS, Y)


def test_each_row_of_x_stands_beside_its_y(look):
    picture = look("matrix", TWO_FEATURES)
    for place, (row, y) in enumerate(zip(FIT.matrix, Y, strict=True)):
        assert picture.row(f"i = {place + 1}", *(written(value, 7) for value in (*row, y)))


def test_the_normal_equation_is_written_with_its_solution(look):
    picture, matrix = look("matrix", TWO_FEATURES), FIT.matrix
    for name, row, moment, best in zip(
        ("x₀", "x₁", "x₂"), matrix.T @ matrix, matrix.T @ Y, FIT.optimum, strict=True
    ):
        assert picture.row(name, *(written(value, 6) for value in (*row, moment, best)))


def test_hidden_answers_leave_out_the_solution(look):
    picture = look("matrix", TWO_FEATURES, hide_answers=True)
    assert picture.row("x₀", written(Y.sum(), 6), "?")
    assert not picture.find(written(FIT.optimum[0], 6))
