import numpy as np
import pytest
from pytest import approx

from core.document.examples import example
from core.document.frame import Frame


@pytest.mark.parametrize("name", ["portland", "portland-ft2", "four-houses", "portland-bedrooms"])
@pytest.mark.parametrize("hold_at_optimum", [True, False])
def test_the_first_view_holds_the_start_and_closed_rings_of_equal_j(name, hold_at_optimum):
    frame = Frame(example(name).with_display(hold_at_optimum=hold_at_optimum))
    section = frame.section
    box = section.first_view(frame.now.theta[None])
    low, high = np.transpose(box)
    levels = frame.relief.levels[:2]
    rings = section.ellipses.rings(levels, box)
    points = np.vstack([*rings, section.project(frame.now.theta)])
    assert ((low < points) & (points < high)).all()
    assert frame.objective.cost(section.lift(rings)) == approx(
        np.repeat(levels[:, None], rings.shape[1], axis=1)
    )
