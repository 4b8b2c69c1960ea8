import re
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from core.document.frame import Frame
from core.explain.labels import hypothesis
from core.explain.worked_step import cost_change, row_by_row, update_lines
from tests.core.oracles import DESCENTS, LINE, descend, design, document, regression


@pytest.mark.parametrize("method", DESCENTS)
def test_each_written_line_adds_up_and_the_last_gives_the_next_theta(method):
    frame = Frame(replace(document(regression(*LINE), 0.1, (3, -1), method=method, decay=0.1), step=2))
    frame.runs[0].theta(3)
    for line in [*update_lines(frame, 0), *update_lines(frame, 1)]:
        sum_ = (
            str(line)
            .split(":=")[1]
            .translate(str.maketrans({"−": "-", "×": "*", "²": "**2", "ε": "1e-8", ",": ""}))
        )
        left, right = re.sub(r"√([\d.]+)", r"\1**0.5", sum_).split("=")
        assert eval(left) == approx(eval(right), rel=2e-3, abs=1e-3), str(line)
    results = [str(update_lines(frame, j)[-1]).split("=")[-1].replace("−", "-") for j in (0, 1)]
    following = descend(design(LINE[0]), LINE[1], frame.document.run, 3)[-1]
    assert [*map(float, results)] == approx(following, rel=1e-3)


def test_the_first_step_on_the_line_can_be_checked_by_hand():
    frame = Frame(document(regression(*LINE), 0.1))
    assert str(update_lines(frame, 1)[0]) == "θ₁ := 0 − 0.1 × (−11.333) = 1.1333"
    assert str(cost_change(frame.now)) == "J falls from 13.8333 to 2.74426"
    assert row_by_row(frame.bowl, np.array([1.0, 1]), slice(None)).square == approx([1, 4, 9])
    assert str(hypothesis(frame.bowl, np.array([347.5, -24.99]))) == "h(x) = 347.5 − 24.99x"
