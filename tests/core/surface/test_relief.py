import numpy as np
import pytest

from core.document.edits import typed_landscape
from core.document.examples import example
from core.document.frame import Frame
from core.surface.contours import Contours
from core.surface.cross_section import ordered_costs
from core.surface.poles import without_poles
from core.surface.relief import relief_in_view


@pytest.mark.parametrize("name", ["portland", "hills", "rosenbrock", "plateau"])
def test_higher_costs_get_higher_colours_and_the_first_view_shares_them(name):
    frame = Frame(example(name))
    box = frame.section.first_view(frame.now.theta[None])
    shares = frame.relief.share(ordered_costs(frame.section, box))
    assert (np.diff(shares) > -1e-12).all() and 0 <= shares[0] < 0.2 and 0.8 < shares[-1] <= 1
    assert relief_in_view(frame.relief, frame.section, box) is frame.relief


@pytest.mark.parametrize("half", [1e-4, 50])
def test_a_very_near_or_far_view_has_levels_all_over_it(half):
    frame = Frame(typed_landscape("t0^2 + t1^2"))
    levels = relief_in_view(frame.relief, frame.section, ((-half, half), (-half, half))).levels
    assert len(levels) >= 8 and levels[0] < 0.2 * half**2 and half**2 < levels[-1] < 2 * half**2


def test_a_click_changes_no_colours():
    portland = example("portland")
    assert Frame(portland).relief is Frame(portland.with_run(start=(-400.0, 300.0))).relief


def test_no_level_runs_along_a_pole():
    section = Frame(typed_landscape("1/(t0 - 0.01) + t1")).section
    (points,) = Contours(section, ((-3, 3), (-3, 3))).curves([0.5])
    first, second = points[np.isfinite(points[:, 0])].T
    assert 1 / (first - 0.01) + second == pytest.approx(0.5, abs=0.05)


def test_only_poles_are_taken_out():
    x = np.linspace(-3, 3, 200)
    assert x[np.isnan(without_poles(np.tan(x)))] == pytest.approx(
        np.repeat([-np.pi / 2, np.pi / 2], 2), abs=0.04
    )
    for whole in (np.sin(9 * x), np.abs(x), np.tanh(50 * x), x**3):
        assert (without_poles(whole) == whole).all()
