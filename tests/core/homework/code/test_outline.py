import json
import re

import pytest

from core.homework.code.files import code_in, place_of
from core.homework.code.outline import Broken, Unclear, outline_of
from core.homework.code.starter import starter
from core.homework.findings import Grade
from core.homework.names import Role
from core.text.messages import Refusal
from core.text.notation import Notation
from tests.core.homework.code.programs import ONE_UPDATE, VECTORS, W_AND_B, planted


def test_the_top_level_is_skipped_and_nothing_runs(tmp_path, reviewed):
    mark = tmp_path / "ran"
    review = reviewed(f"open({str(mark)!r}, 'w')\n{W_AND_B}")
    assert review.overall.correct and not mark.exists()
    assert "top level was skipped" in " ".join(map(str, review.notes))


def test_an_unknown_argument_is_asked_about_and_the_answer_used(reviewed):
    text = VECTORS.replace("alpha", "xuexilv")
    with pytest.raises(Unclear, match="What is xuexilv in gradient_descent"):
        outline_of(text, {})
    assert reviewed(text, xuexilv=Role.ALPHA).overall.correct


def test_a_and_b_are_asked_about_since_either_may_be_the_slope(reviewed):
    text = ONE_UPDATE.replace("w", "a")
    with pytest.raises(Unclear):
        outline_of(text, {"a": Role.W})
    assert reviewed(text, a=Role.W, b=Role.B).overall.correct


def test_of_several_loops_the_batch_one_is_tried_unless_another_is_chosen():
    text = VECTORS + VECTORS[VECTORS.index("def gradient_descent") :].replace(
        "def gradient", "def stochastic_gradient"
    )
    assert outline_of(text, {}).parts[Role.LOOP].name == "gradient_descent"
    chosen = outline_of(text, {"stochastic_gradient_descent": Role.LOOP})
    assert chosen.candidates[Role.LOOP] == ["stochastic_gradient_descent", "gradient_descent"]


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("x = 1\ndef f(:\n", 2, "SyntaxError"),
        ("\n\nprint（1）", 3, "full-width"),
        ("x = 1\nreturn x", 2, "outside function"),
    ],
)
def test_what_is_not_python_is_refused_at_its_line(text, line, says):
    with pytest.raises(Broken, match=says) as raised:
        outline_of(text, {})
    assert raised.value.line == line


def test_a_script_with_no_function_is_told_what_to_do():
    with pytest.raises(Refusal, match="Put your loop in one"):
        outline_of("for i in range(9):\n    print(i)", {})


@pytest.mark.parametrize("notation", Notation)
def test_the_starter_is_unwritten_and_can_be_filled_in_a_function_at_a_time(reviewed, notation):
    text = starter(notation, 1, True, str)
    assert [each.grade for each in reviewed(text).findings.values()] == [Grade.UNWRITTEN] * 3
    h = "X @ theta" if notation is Notation.THETA else "w * x + b"
    review = reviewed(text.replace("...", f"return np.mean(({h} - y) ** 2) / 2", 1))
    assert review.findings[Role.COST].correct and not review.overall.correct


def test_the_untouched_starter_is_given_the_shapes_that_it_names(reviewed):
    notes = " ".join(map(str, reviewed(starter(Notation.THETA, 1, True, str)).notes))
    assert re.search(r"X \(\d+, 2\)", notes)


def test_the_starter_is_held_to_the_shapes_that_it_names(reviewed):
    for_a_matrix = "return np.square(X * theta - y).mean() / 2"
    text = starter(Notation.THETA, 1, True, str).replace("...", for_a_matrix, 1)
    assert reviewed(text).findings[Role.COST].grade is Grade.FAILS
    assert (
        reviewed(text[text.index("def") :].replace("np.square", "__import__('numpy').square"))
        .findings[Role.COST]
        .correct
    )


def test_a_notebook_is_its_code_cells_without_what_is_for_jupyter(tmp_path, reviewed):
    sources = [
        "%matplotlib inline\n!pip install x\nnp.sum?\nodd = (3\n    %len('ab'))",
        "%%bash\nls -l (",
        planted(VECTORS, "y) / m", "y) / rows"),
    ]
    cells = [
        {"cell_type": "markdown", "source": ["def"]},
        *({"cell_type": "code", "source": text.splitlines(True)} for text in sources),
    ]
    (path := tmp_path / "ex1.ipynb").write_text(json.dumps({"cells": cells}))
    text = code_in(path)
    assert str(place_of(reviewed(text).overall.line, text)) == "line 9 of code cell 3"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
def test_a_file_opens_however_it_was_saved(tmp_path, encoding):
    text = "# 梯度下降：计算代价函数，然后同时更新所有参数\n" + VECTORS
    (path := tmp_path / "作业.py").write_text(text, encoding, newline="\r\n")
    assert code_in(path) == text


@pytest.mark.parametrize(
    "content", ["{", "[]", '{"cells": [1]}', '{"cells": [{"cell_type": "code", "source": [1]}]}']
)
def test_a_damaged_notebook_is_refused(tmp_path, content):
    (path := tmp_path / "ex1.ipynb").write_text(content)
    with pytest.raises(Refusal, match="not a Jupyter notebook"):
        code_in(path)


@pytest.mark.parametrize("names", [("theta", "B"), ("theta", "mytheta"), ("alpha", "a")])
def test_other_usual_names_need_no_question(reviewed, names):
    assert reviewed(VECTORS.replace(*names)).overall.correct


def test_functions_that_are_no_part_are_listed_as_not_tried(reviewed):
    review = reviewed(ONE_UPDATE + "def mse_loss(y_true, y_pred): return 0\ndef normalise(X): return X\n")
    assert review.overall.correct and "Not tried: mse_loss, normalise." in map(str, review.notes)


def test_a_files_own_start_of_integers_is_wrong_only_if_the_loop_keeps_it(reviewed):
    text = VECTORS + "theta = np.array([0, 0])\n"
    assert reviewed(text).overall.correct
    found = reviewed(planted(text, "theta = theta - alpha", "theta[:] = theta - alpha")).overall
    assert [mistake.name for mistake in found.mistakes] == ["integer-theta"]


@pytest.mark.parametrize("value", ["f\"{'\u3000'.join('ab')}\"", "0x" + "f" * 5000], ids=["f-string", "long"])
def test_a_value_that_python_cannot_write_out_again_is_no_obstacle(value):
    assert outline_of(f"note = {value}\ndef cost(X, y, theta): return {value}", {}).parts[Role.COST].written


def test_a_sum_of_many_terms_runs_and_one_of_too_many_is_refused(reviewed):
    assert reviewed(f"{VECTORS}total = 1{'+1' * 90}").overall.correct
    with pytest.raises(Refusal, match="cannot be read as Python"):
        outline_of(f"{VECTORS}total = 1{'+1' * 400}", {})


def test_arguments_before_a_slash_are_given_too(reviewed):
    assert reviewed(planted(VECTORS, "alpha, num_iters)", "/, alpha, num_iters)")).overall.correct
