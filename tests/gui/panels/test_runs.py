from dataclasses import replace

import pytest

from tests.gui.panels.textbook import (
    ALPHA,
    FIT,
    IN_DATA_UNITS,
    OTHER_ALPHA,
    OTHER_PATH,
    PATH,
    STANDARDISED,
    TWO_RUNS,
    written,
)

TITLES = (f"A  Batch, α = {ALPHA}", f"B  Batch, α = {OTHER_ALPHA}")


def test_each_run_has_a_row_with_its_step_theta_and_cost(look):
    picture = look("runs", TWO_RUNS, 3)
    for title, theta in zip(TITLES, (PATH[3], OTHER_PATH[3]), strict=True):
        listed = f"({written(theta[0], 4)}, {written(theta[1], 4)})"
        assert picture.row(title, "3", listed, written(FIT.cost(theta), 4))


def test_each_run_is_named_in_its_own_colour(look):
    picture = look("runs", TWO_RUNS)
    first, second = picture.theme.runs[:2]
    assert picture.find(TITLES[0], first) and picture.find(TITLES[1], second)
    assert not picture.find(TITLES[1], first)


@pytest.mark.parametrize("active", [0, 1])
def test_only_the_active_runs_row_is_lit(look, active):
    picture = look("runs", replace(TWO_RUNS, active=active))
    ends = [(picture.image.shape[1] - 20, picture.row(title)) for title in TITLES]
    assert (~picture.bare(ends)).tolist() == [active == 0, active == 1]


def test_theta_is_given_in_the_datas_units(look):
    assert look("runs", STANDARDISED).find(
        f"({written(IN_DATA_UNITS[0], 4)}, {written(IN_DATA_UNITS[1], 4)})"
    )
