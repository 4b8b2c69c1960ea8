"""The built-in data sets and landscapes, as documents."""

import tomllib
from functools import cache
from typing import Any

import numpy as np

from core.arrays import Array
from core.data.dataset import Dataset
from core.data.generator import Recipe, generate
from core.data.table import Column, Table
from core.descent.settings import RunSettings
from core.document.document import FIRST_PANELS, Display, Document
from core.model.expression import parse
from core.model.problem import Landscape, Problem, Regression, Scale
from core.text.messages import Refusal, say
from resources import FOLDER

FIRST_EXAMPLE = "portland"
FIRST_TYPED = "sin(t0) + cos(t1) + 0.1*t0*t1"  # for the user to type over


@cache
def catalogue() -> dict[str, dict[str, Any]]:
    return tomllib.loads((FOLDER / "examples" / "examples.toml").read_text(encoding="utf-8"))


@cache
def example(name: str) -> Document:
    entry = catalogue().get(name)
    if entry is None:
        raise Refusal(
            say("There is no example “{name}”. Try {known}.", name=name, known=", ".join(catalogue()))
        )
    run = RunSettings(tuple(map(float, entry["start"])), float(entry["alpha"]))
    predict = tuple(map(float, entry.get("predict", ())))
    display = Display(panels=(*FIRST_PANELS, *entry.get("more_panels", ())), predict=predict)
    return Document(_problem(entry), (run,), display=display)


def example_name(problem: Problem) -> str | None:
    """Which example this is, whatever the settings; edited data is no longer one."""
    for name, entry in catalogue().items():
        if problem.dataset is None:
            if entry.get("expression") == problem.expression:
                return name
        elif problem.dataset.built_in and entry["title"] == problem.dataset.table.name:
            return None if problem.dataset.edited else name
    return None


def _problem(entry: dict[str, Any]) -> Problem:
    if "expression" in entry:
        first, second = ((float(low), float(high)) for low, high in entry.get("spans", Landscape.spans))
        return Landscape(entry["expression"], parse(entry["expression"]).parameters, (first, second))
    columns = tuple(
        Column(about["name"], values) for about, values in zip(entry["columns"], _values(entry), strict=True)
    )
    dataset = Dataset(
        Table(entry["title"], columns), tuple(entry.get("x", [0])), len(columns) - 1, built_in=True
    )
    return Regression(
        dataset, entry.get("intercept", True), entry.get("degree", 1), Scale(entry.get("scale", "none"))
    )


def _values(entry: dict[str, Any]) -> list[Array]:
    if "generate" in entry:
        return [column.values for column in generate(Recipe(**entry["generate"]), "").columns]
    if "file" in entry:
        source = np.loadtxt(FOLDER / "examples" / entry["file"], delimiter=",", skiprows=1)
        return [source[:, about["source"]] / about.get("divisor", 1) for about in entry["columns"]]
    return [np.array(about["values"], dtype=float) for about in entry["columns"]]
