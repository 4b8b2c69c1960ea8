import numpy as np
import pytest

from core.descent.runs.shuffle import BLOCK, shuffled


@pytest.mark.parametrize("seed", [0, 7, 2**32 - 1, 2**32, 10**15])
def test_each_pass_is_numpys_permutation_for_the_seed_and_the_pass(seed):
    passes = np.concatenate([np.random.default_rng([seed, number]).permutation(47) for number in range(4)])
    assert shuffled(47, seed, 30, 150).tolist() == passes[30:150].tolist()


@pytest.mark.parametrize("m", [BLOCK + 1, 2 * BLOCK, 2_310_000])
def test_a_pass_too_long_to_shuffle_at_once_still_reads_each_row_once(m):
    first, second = shuffled(m, 3, 0, 2 * m).reshape(2, m)
    assert (np.bincount(first) == 1).all()
    assert (np.bincount(second) == 1).all()
    assert (first == second).mean() < 1e-4
    assert shuffled(m, 3, BLOCK - 2, BLOCK + 1).tolist() == first[BLOCK - 2 : BLOCK + 1].tolist()


def test_the_first_rows_of_a_long_pass_are_a_fair_sample_of_a_sorted_or_periodic_file():
    rows = shuffled(3_000_000, 0, 0, 100_000)
    for tenths in (rows // 300_000, rows % 10):
        assert np.bincount(tenths) == pytest.approx(np.full(10, 10_000), rel=0.04)
    assert abs(np.corrcoef(rows[:-1], rows[1:])[0, 1]) < 0.02
