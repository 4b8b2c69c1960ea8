"""What a lesson can read off a frame, to quote in its text or to judge an attempt by."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from core.arrays import Array
from core.descent.runs import Run
from core.descent.suggestions import zones_of
from core.document.document import Document
from core.document.frame import Frame, finished
from core.explain import worked_step
from core.text.number_format import count, short


def _whole_run(frame: Frame) -> Run:
    return finished(frame.document).now.run


def _limit(frame: Frame) -> float:
    zones = zones_of(frame.objective, frame.document.run)
    assert zones, "this method has no exact limit"
    return zones.limit


def _of_row(column: str, frame: Frame, place: int = 0) -> float:
    """Of the row that is lit."""
    row = frame.lit_row or 0
    found = worked_step.row_by_row(frame.fit, frame.now.theta_at_step, slice(row, row + 1))
    return float(getattr(found, column).flat[place])


def _share_of_the_gradient(frame: Frame, direction: Array) -> float:
    slopes = frame.objective.gradient(frame.now.theta)
    return float(slopes @ direction / (np.linalg.norm(slopes) or 1.0))


def _of_parameter(vector: Callable[[Frame], Array], j: int, frame: Frame) -> float:
    return float(vector(frame)[frame.document.problem.parameters.index(j)])


_VECTORS: dict[str, Callable[[Frame], Array]] = {
    "theta": lambda frame: frame.objective.in_data_units(frame.now.theta_at_step),
    "scaled": lambda frame: frame.now.theta_at_step,
    "best": lambda frame: frame.fit.optimum_in_data_units,
    "slope": lambda frame: frame.now.move.slope,
    "change": lambda frame: frame.now.move.change,
    "uphill": lambda frame: frame.now.theta_at_step - frame.now.move.change,  # where a wrong sign leads
}

READINGS: dict[str, Callable[[Frame], Any]] = {
    "alpha": lambda frame: frame.document.run.alpha,
    "decay": lambda frame: frame.document.run.decay,
    "method": lambda frame: frame.document.run.method,
    "step": lambda frame: frame.now.step,
    "status": lambda frame: frame.now.status.value,
    "ending": lambda frame: status.value if (status := _whole_run(frame).ending.status) else "",
    "end": lambda frame: _whole_run(frame).end,
    "limit": _limit,
    "rows_read": lambda frame: round(frame.now.step * frame.now.rows_per_step),
    "cost": lambda frame: frame.now.cost,
    "lowest": lambda frame: frame.fit.lowest_cost,
    "times_lowest": lambda frame: frame.now.cost / frame.fit.lowest_cost,
    "test_cost": lambda frame: float(frame.fit.test_cost(frame.now.theta_at_step) or 0),
    "squares": lambda frame: worked_step.sum_of_squares(frame.fit, frame.now.theta_at_step),
    "row": lambda frame: (frame.lit_row or 0) + 1,
    "fall": lambda frame: float(-frame.objective.gradient(frame.now.theta) @ frame.facing),
    "steepness": lambda frame: -_share_of_the_gradient(frame, frame.facing),
    "share0": lambda frame: abs(_share_of_the_gradient(frame, np.array([1.0, 0.0]))),
    "apart": lambda frame: float(np.linalg.norm(frame.now.run.start - frame.runs[0].start)),
    **{f"x{place + 1}": partial(_of_row, "x", place=place) for place in range(3)},
    "pins": lambda frame: frame.document.pins,
    "pin_cost": lambda frame: float(frame.pin_costs[0]),
    "input": lambda frame: (frame.display.predict or (0.0,))[0],
    "prediction": lambda frame: frame.prediction,
    "m": lambda frame: frame.fit.m,
    "test_share": lambda frame: frame.fit.problem.dataset.test_fraction,
    "test_rows": lambda frame: test.m if (test := frame.fit.split.test) else 0,
    "features": lambda frame: len(frame.fit.rows.x),
    "parameters": lambda frame: len(frame.now.theta_at_step),
    "degree": lambda frame: frame.fit.problem.degree,
    "scale": lambda frame: frame.fit.problem.scale.value,
    "mean": lambda frame: float(frame.fit.means[0]),
    "sigma": lambda frame: float(frame.fit.rows.x[0].std()),
    "scaled_x": lambda frame: float(frame.fit.design(slice(frame.lit_row or 0, None))[0, -1]),
    **{column: partial(_of_row, column) for column in worked_step.RowByRow._fields},
    **{
        f"{name}{j}": partial(_of_parameter, vector, j) for name, vector in _VECTORS.items() for j in range(3)
    },
}


def reached(document: Document, row: int | None = None) -> Frame:
    """A frame worked out as far as its own step: finding how a stochastic run ends takes far longer."""
    return replace(finished(document, to_the_end=False), lit_row=row)


def written(value: float, digits: int = 4) -> str:
    """Without a comma below 10,000: a field would refuse 1,250, which can be read two ways."""
    text = count(value) if isinstance(value, int) else short(value, digits)
    return text.replace(",", "") if abs(value) < 10_000 else text
