"""`descent-lab fit`: run a descent and print the result."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from core.arrays import Array
from core.cli.output import finite, print_json, print_notes, progress
from core.cli.parser import Parser
from core.cli.request import final_step, requested
from core.descent.runs import Status, rounding
from core.descent.suggestions import zones_of
from core.document.document import Document
from core.document.frame import Frame
from core.explain import labels
from core.explain.remarks import rows_left_out
from core.explain.status import report
from core.model.metrics import quality
from core.model.precision import MOST_LOST, centred, digits_for, digits_lost
from core.text.number_format import count, short

_DIGITS = 10
_COLUMNS = ("x", "y")
_ON_DATA = ("m", "skipped_rows", "scale", "theta_scaled", "optimum", "optimum_cost", "unique", "rmse", "r2")
_OPTIONAL = ("test_cost", "test_rmse", "test_r2", "prediction", "centre", "theta_centred")


def main(words: Sequence[str]) -> int:
    parser = Parser("fit", "Run gradient descent and print the result.")
    parser.add_json()
    return parser.run(words, _fit)


def _fit(options: Namespace) -> int:
    document, notes = requested(options)
    step = final_step(document, options)
    with progress("Summing up"):
        found = result(document, step)
        text = "" if options.json else _for_people(document, found)
    print_notes(notes)
    if options.json:
        print_json(found)
    else:
        print(text)
    return 0


def _is_rounding(frame: Frame, step: int) -> bool:
    run = frame.runs[frame.document.active]
    diverges = run.ending.status is Status.DIVERGED
    return diverges and frame.bowl is not None and rounding.decides(frame.bowl, run, step)


@np.errstate(all="ignore")
def result(document: Document, step: int) -> dict[str, Any]:
    frame = Frame(document)
    run, bowl = frame.runs[document.active], frame.bowl
    theta, zones = run.theta(step), zones_of(frame.objective, document.run)
    cost = frame.objective.cost(theta)
    if not np.isfinite(cost) or _is_rounding(frame, step):
        theta, cost = theta * np.nan, cost * np.nan
    found: dict[str, Any] = dict.fromkeys(_COLUMNS + _ON_DATA + _OPTIONAL) | {
        "alpha": None if frame.is_direct else document.run.alpha,
        "alpha_limit": zones and zones.limit,
        "steps": step,
        "status": run.status(step).value,
        "theta": frame.objective.in_data_units(theta),
        "cost": float(cost),
        "gradient": frame.objective.gradient(theta),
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
        found["centre"], found["theta_centred"] = centred(bowl, theta)
        if test:
            found |= {"test_cost": test.cost, "test_rmse": test.rmse, "test_r2": test.r2}
        if document.display.predict:
            found["prediction"] = float(bowl.hypothesis(theta, np.array([document.display.predict]))[0])
    return {name: finite(value) for name, value in found.items()}


def _for_people(document: Document, found: dict[str, Any]) -> str:
    problem, settings = document.problem, document.run
    frame = Frame(replace(document, step=found["steps"]).with_display(hide_answers=False, by_rows=False))

    bowl, run = frame.bowl, frame.runs[document.active]
    unknown = "decided by rounding errors" if _is_rounding(frame, found["steps"]) else "not finite"

    def named(values: list[float] | None, digits: int) -> str:
        pairs = enumerate(values or ())
        return (
            ", ".join(f"{labels.parameter(problem, j)} = {value:.{digits}g}" for j, value in pairs) or unknown
        )

    def in_data_units(key: str, theta: Array) -> str:
        """Where no float could hold the digits that θ needs, the curve itself."""
        if bowl and found[key] and digits_lost(bowl, theta) > MOST_LOST:
            return str(labels.hypothesis(bowl, theta, _DIGITS, most=len(theta)))
        return named(found[key], digits_for(bowl, theta, _DIGITS))

    def cost(prefix: str) -> str:
        figures = [
            (name, found[prefix + key]) for name, key in (("J", "cost"), ("RMSE", "rmse"), ("R²", "r2"))
        ]
        return ", ".join(f"{name} = {value:.10g}" for name, value in figures if value is not None) or unknown

    lines: dict[str, object] = {}
    if dataset := frame.dataset:
        lines["Data"] = (
            f"{dataset.title}: m = {count(found['m'])}; x: {', '.join(found['x'])}; y: {found['y']}"
        )
        lines["Left out"] = rows_left_out(frame.fit)
        lines["Scaling"] = f"{frame.fit.problem.scale.value} ({frame.fit.problem.scale.title})"
    lines["Method"] = settings.optimizer.title
    if found["alpha"]:
        limit = f" (diverges above {short(found['alpha_limit'], 6)})" if found["alpha_limit"] else ""
        lines["α"], lines["Steps"] = f"{settings.alpha:.12g}{limit}", f"{found['steps']:,}"
    outcome = report(frame)
    lines["Status"] = outcome.sentence
    lines["Try"] = outcome.fix and outcome.fix.label
    lines["θ"] = in_data_units("theta", run.theta(found["steps"]))
    if problem.is_scaled:
        lines["θ, scaled"] = named(found["theta_scaled"], _DIGITS)
    lines["Cost"] = cost("")
    slopes = ", ".join(f"{slope:.{_DIGITS}g}" for slope in found["gradient"] or ())
    lines["∇J, scaled" if problem.is_scaled else "∇J"] = f"({slopes})" if slopes else unknown
    if frame.bowl:
        lines["Test cost"] = frame.bowl.split.test and cost("test_")
        lines["Optimum"] = (
            f"{in_data_units('optimum', frame.bowl.optimum)}, with J = {found['optimum_cost']:.10g}"
        )
        lines["Prediction"] = found["prediction"] is not None and f"{found['prediction']:.10g}"
    return "\n".join(f"{name + ':':12}{text}" for name, text in lines.items() if text)
