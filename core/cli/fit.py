"""`descent-lab fit`: run a descent and print the result."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from core import naming
from core.advice import zones_of
from core.cli.output import finite, print_json, print_notes
from core.cli.parser import Parser
from core.cli.request import final_step, requested
from core.document import Document
from core.frame import Frame
from core.numerals import count, short
from core.problem import Regression, Scale
from core.quality import quality
from core.status import report, rows_left_out

_COLUMNS = ("x", "y")
_ON_DATA = ("m", "skipped_rows", "scale", "theta_scaled", "optimum", "optimum_cost", "unique", "rmse", "r2")
_OPTIONAL = ("test_cost", "test_rmse", "test_r2", "prediction")


def main(words: Sequence[str]) -> int:
    parser = Parser("fit", "Run gradient descent and print the result.")
    parser.add_json()
    return parser.run(words, _fit)


def _fit(options: Namespace) -> int:
    document, notes = requested(options)
    step = final_step(document, options)
    found = result(document, step)
    print_notes(notes)
    if options.json:
        print_json(found)
    else:
        print(_for_people(document, found))
    return 0


@np.errstate(all="ignore")
def result(document: Document, step: int) -> dict[str, Any]:
    frame = Frame(document)
    run, bowl = frame.runs[document.active], frame.bowl
    theta, zones = run.theta(step), zones_of(frame.objective, document.run)
    cost = frame.objective.cost(theta)
    if not np.isfinite(cost):
        theta, cost = theta * np.nan, cost * np.nan
    found: dict[str, Any] = dict.fromkeys(_COLUMNS + _ON_DATA + _OPTIONAL) | {
        "alpha": None if frame.is_direct else document.run.alpha,
        "alpha_limit": zones and zones.limit,
        "steps": step,
        "status": run.status(step).value,
        "theta": frame.objective.in_data_units(theta),
        "cost": float(cost),
    }
    if bowl is not None:
        train, test = quality(bowl, theta)
        dataset = bowl.problem.dataset
        found |= {
            "x": [str(dataset.label(column)) for column in dataset.x],
            "y": str(dataset.label(dataset.y)),
            "m": bowl.m,
            "skipped_rows": len(bowl.split.skipped),
            "scale": bowl.problem.scale.value,
            "theta_scaled": theta,
            "optimum": bowl.optimum_in_data_units,
            "optimum_cost": bowl.lowest_cost,
            "unique": bowl.unique,
            "rmse": train.rmse,
            "r2": train.r2,
        }
        if test:
            found |= {"test_cost": test.cost, "test_rmse": test.rmse, "test_r2": test.r2}
        if document.display.predict:
            found["prediction"] = float(bowl.hypothesis(theta, np.array([document.display.predict]))[0])
    return {name: finite(value) for name, value in found.items()}


def _for_people(document: Document, found: dict[str, Any]) -> str:
    problem, settings = document.problem, document.run
    frame = Frame(replace(document, step=found["steps"]).with_display(hide_answers=False, by_rows=False))

    def thetas(values: list[float] | None) -> str:
        named = [
            f"{naming.parameter(problem, place)} = {value:.10g}" for place, value in enumerate(values or ())
        ]
        return ", ".join(named) or "not finite"

    def cost(prefix: str) -> str:
        figures = [
            (name, found[prefix + key]) for name, key in (("J", "cost"), ("RMSE", "rmse"), ("R²", "r2"))
        ]
        return (
            ", ".join(f"{name} = {value:.10g}" for name, value in figures if value is not None)
            or "not finite"
        )

    lines: dict[str, object] = {}
    if isinstance(problem, Regression) and frame.bowl:
        dataset = problem.dataset
        features = ", ".join(str(dataset.label(column)) for column in dataset.x)
        lines["Data"] = (
            f"{dataset.title}: m = {count(found['m'])}; x: {features}; y: {dataset.label(dataset.y)}"
        )
        lines["Left out"] = rows_left_out(frame.bowl)
        lines["Scaling"] = f"{problem.scale.value} ({problem.scale.title})"
    lines["Method"] = settings.optimizer.title
    if found["alpha"]:
        limit = f" (diverges above {short(found['alpha_limit'], 6)})" if found["alpha_limit"] else ""
        lines["α"], lines["Steps"] = f"{settings.alpha:.12g}{limit}", f"{found['steps']:,}"
    outcome = report(frame)
    lines["Status"] = outcome.sentence
    lines["Try"] = outcome.fix and outcome.fix.label
    lines["θ"] = thetas(found["theta"])
    if isinstance(problem, Regression) and problem.scale is not Scale.NONE:
        lines["θ, scaled"] = thetas(found["theta_scaled"])
    lines["Cost"] = cost("")
    if frame.bowl:
        lines["Test cost"] = frame.bowl.split.test and cost("test_")
        lines["Optimum"] = f"{thetas(found['optimum'])}, with J = {found['optimum_cost']:.10g}"
        lines["Prediction"] = found["prediction"] is not None and f"{found['prediction']:.10g}"
    return "\n".join(f"{name + ':':12}{text}" for name, text in lines.items() if text)
