from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from core.data.split import split_of
from core.data.table import Table
from core.model.least_squares import LeastSquares
from core.model.problem import Regression, Scale
from core.text.messages import Refusal
from tests.core.oracles import cost, dataset, design, random_data


def test_a_row_is_left_out_only_for_the_columns_in_use():
    both = dataset([[1, np.nan], [np.nan, 1], [3, 2], [4, 7]], [1, 2, np.nan, 4])
    assert split_of(both).skipped.tolist() == [0, 1, 2]
    first = split_of(replace(both, x=(0,)))
    assert (first.train.y.tolist(), first.train.place(1)) == ([1, 4], 3)


def test_the_seed_alone_decides_which_rows_are_held_out():
    first, again, other = (
        split_of(dataset(range(40), range(40), test_fraction=0.25, test_seed=seed)) for seed in (1, 1, 2)
    )
    assert (first.train.m, first.test.m) == (30, 10)
    assert sorted([*first.train.y, *first.test.y]) == list(range(40))
    assert first.test.y.tolist() == again.test.y.tolist() != other.test.y.tolist()


@pytest.mark.parametrize(("fraction", "held"), [(0.001, 1), (0.999, 4)])
def test_neither_part_is_ever_empty(fraction, held):
    assert split_of(dataset(range(5), range(5), test_fraction=fraction)).test.m == held


def test_scaling_and_fit_are_learnt_from_the_training_rows_alone():
    x, y = random_data(np.random.default_rng(0), 30, 1)
    bowl = LeastSquares(Regression(dataset(x, y, test_fraction=0.3), scale=Scale.STANDARD))
    train, test = bowl.split.train.places, bowl.split.test.places
    assert bowl.optimum == approx(np.linalg.lstsq(design(x[train], scale="standard"), y[train])[0])
    assert bowl.test_cost(bowl.optimum) == approx(cost(design(x[test]), y[test], bowl.optimum_in_data_units))


def test_a_test_file_is_matched_by_column_name():
    own, other = dataset([1, 2], [3, 4]), dataset([5, 6], [7, 8]).table
    assert split_of(replace(own, test_table=Table("t", other.columns[::-1]))).test.y.tolist() == [7, 8]
    with pytest.raises(Refusal, match="no column “c1”"):
        split_of(replace(own, test_table=Table("t", other.columns[:1])))
