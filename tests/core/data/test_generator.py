import numpy as np
import pytest
from pytest import approx

from core.data.generator import Recipe, generate
from core.text.messages import Refusal


def made(**recipe):
    return np.array([column.values for column in generate(Recipe(**recipe), "").columns])


def test_the_data_has_the_line_and_the_noise_asked_for():
    x, y = made(m=20_000, intercept=-3, slope=0.5, noise=2, x_low=-5, x_high=10)
    assert [*np.polyfit(x, y, 1), (y - 0.5 * x).std(), x.min(), x.max()] == approx(
        [0.5, -3, 2, -5, 10], abs=0.05
    )


def test_outliers_move_only_their_own_rows_and_a_seed_repeats():
    assert (made(outliers=3) != made()).sum() == 3
    assert (made(seed=1) != made()).all()


@pytest.mark.parametrize(
    "recipe",
    [
        {"m": 1},
        {"m": 10**6 + 1},
        {"noise": -1},
        {"outliers": 51},
        {"outliers": -1},
        {"x_high": 0},
        {"seed": -1},
    ],
)
def test_an_impossible_recipe_is_refused(recipe):
    with pytest.raises(Refusal):
        Recipe(**recipe)
