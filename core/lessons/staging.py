"""From the settings that a lesson's file lists to a document."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

import numpy as np

from core.arrays import Array, Theta
from core.data.dataset import Dataset
from core.data.table import Column, Table
from core.document import edits
from core.document.document import Display, Document, Residuals
from core.document.frame import finished
from core.model.objective import least_squares_of, objective_of
from core.model.problem import Scale

type Settings = Mapping[str, Any]


def staged(document: Document, settings: Settings) -> Document:
    """Settings are made in the order written, by the same edits as the window's controls."""
    for name, value in settings.items():
        document = _with_setting(document, name, tuple(value) if isinstance(value, list) else value)
    return document


def _with_setting(document: Document, name: str, value: Any) -> Document:
    match name:
        case "x":
            return edits.with_columns(document, value, edits.regression(document).dataset.y)
        case "points":
            return _with_points(document, np.array(value, dtype=float))
        case "look" if value == "steepest":
            across, up = -objective_of(document.problem).gradient(np.array(document.run.start))
            return document.with_display(look=float(np.degrees(np.arctan2(up, across)) % 360))
        case "degree":
            return edits.with_degree(document, value)
        case "scale":
            return edits.with_model(document, scale=Scale(value))
        case "test_fraction" | "test_seed":
            return edits.with_dataset(document, **{name: value})
        case "start" if value == "best":
            return edits.with_start(document, least_squares_of(edits.regression(document)).optimum)
        case "start":
            return edits.with_start(document, value)
        case "runs":
            return replace(document, runs=tuple(staged(document, run).run for run in value), active=0)
        case "step" if value == "end":
            return replace(document, step=finished(document).end)
        case "step" | "active":
            return replace(document, **{name: value})
        case "pins":
            return replace(document, pins=tuple(map(edits.as_theta, value)))
        case "ring":
            return replace(document, pins=_on_one_contour(document, value))
        case "residuals":
            return document.with_display(residuals=Residuals(value))
    if name in (field.name for field in fields(Display)):
        return document.with_display(**{name: value})
    return document.with_run(**{name: value})


def _with_points(document: Document, points: Array) -> Document:
    table = Table("x, y", (Column("x", points[:, 0]), Column("y", points[:, 1])))
    return replace(document, problem=replace(edits.regression(document), dataset=Dataset(table, (0,), 1)))


def _on_one_contour(document: Document, degrees: tuple[float, ...]) -> tuple[Theta, ...]:
    """The one through the start. J − J* = ½‖Rd‖², so a circle in Rd is a contour in d."""
    bowl, angles = least_squares_of(edits.regression(document)), np.radians(degrees)
    circle = np.sqrt(2 * bowl.excess(np.array(document.run.start))) * np.array(
        [np.cos(angles), np.sin(angles)]
    )
    thetas = bowl.optimum + np.linalg.solve(np.linalg.cholesky(bowl.hessian).T, circle).T
    return tuple(map(edits.as_theta, bowl.in_data_units(thetas)))
