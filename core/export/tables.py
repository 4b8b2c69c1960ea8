"""A run's steps, the rows that it was fitted to, and the whole table, as CSV at full precision."""

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from core.arrays import Array, Indices
from core.data.dataset import Dataset
from core.data.reading import numeric_columns
from core.data.split import complete_rows
from core.data.table import Column
from core.document.comparisons import RUN_LETTERS
from core.document.document import Document
from core.document.frame import worked_out
from core.document.storage import replacing
from core.explain.labels import feature
from core.export import Job
from core.model.objective import Objective
from core.text.messages import joined, say
from core.text.number_format import count

MOST_STEPS = 100_000
_MOST_THETAS = 1_000_000  # numbers: a model with over ten parameters gets fewer steps
_SLICE = 4000  # numbers written at once


@contextmanager
def _table(path: Path, header: list[str]) -> Iterator[Any]:
    """No heading holds a separator or starts with a sign, so that a spreadsheet takes none for a formula."""
    # Excel needs the byte-order mark to read UTF-8.
    with (
        replacing(path) as draft,
        draft.open("w", encoding="utf-8-sig", errors="replace", newline="") as file,
    ):
        writer = csv.writer(file)
        plain = (re.sub(r"[\s;\0]+", " ", heading).strip() for heading in header)
        writer.writerow(re.sub(r"^(?=[-+=@＝＋－＠])", "'", heading) for heading in plain)
        yield writer


def chosen_steps(last: int, size: int) -> Indices:
    """Every step; or, of too many, the first tenth of the limit and as many again at ever wider gaps."""
    most = min(MOST_STEPS, _MOST_THETAS // size)
    if last <= most:
        return np.arange(last + 1)
    spread = np.geomspace(most // 10, last, most // 10)[:-1].astype(np.int64)
    return np.unique(np.concatenate([np.arange(most // 10 + 1), spread, [last]]))


def _slices(places: Indices, width: int) -> Iterator[Indices]:
    length = max(_SLICE // width, 1)
    return (places[first : first + length] for first in range(0, len(places), length))


@np.errstate(all="ignore")
def _columns(objective: Objective, thetas: Array) -> dict[str, Array]:
    js = objective.problem.parameters
    bowl = objective.bowl
    names = [
        f"theta{j} ({feature(bowl.problem, place)})" if bowl and j else f"theta{j}"
        for place, j in enumerate(js)
    ]
    columns = dict(zip(names, objective.in_data_units(thetas).T, strict=True))
    columns["cost"] = objective.cost(thetas)
    if (tested := objective.test_cost(thetas)) is not None:
        columns["test_cost"] = tested
    if objective.problem.is_scaled:
        columns |= {f"theta{j}_scaled": values for j, values in zip(js, thetas.T, strict=True)}
    return columns


def write_steps(document: Document, path: Path) -> Job:
    """Each run to its end, or to the timeline's place if that is later."""
    frame = yield from worked_out(document)
    size, several = len(document.run.start), len(frame.runs) > 1
    plans = [chosen_steps(max(now.run.end, now.step), size) for now in frame.moments]
    header = ["step", *_columns(frame.objective, frame.now.run.start[None])]
    if several:
        header.append("run")
    with _table(path, header) as writer:
        for index, (run, plan) in enumerate(zip(frame.runs, plans, strict=True)):
            for steps, thetas in chain([(plan[:1], run.start[None])], run.thetas_at(plan[1:])):
                if len(steps):
                    columns = [
                        values.tolist() for values in (steps, *_columns(run.objective, thetas).values())
                    ]
                    if several:
                        columns.append([RUN_LETTERS[index]] * len(steps))
                    writer.writerows(zip(*columns, strict=True))
                    share = (index + float(plan.searchsorted(steps[-1])) / len(plan)) / len(plans)
                yield share
    longest = max(plans, key=lambda plan: plan[-1])
    if len(longest) > longest[-1]:
        return None
    return say(
        "Of {steps} steps it holds a sample: each one up to step {dense}, then ever fewer, and the last.",
        steps=count(int(longest[-1])),
        dense=count(min(MOST_STEPS, _MOST_THETAS // size) // 10),
    )


def write_rows(dataset: Dataset, path: Path) -> Job:
    rows = complete_rows(dataset)
    header = [f"x{number} ({dataset.label(column)})" for number, column in enumerate(dataset.x, 1)]
    with _table(path, [*header, f"y ({dataset.label(dataset.y)})"]) as writer:
        for part in _slices(np.arange(rows.m), len(header) + 1):
            writer.writerows(np.column_stack([rows.inputs(part), rows.y[part]]).tolist())
            yield float(part[-1]) / rows.m
    return None


def write_table(dataset: Dataset, path: Path) -> Job:
    """Every column of numbers or dates, with the rows that lack a value, so that it opens as it was."""
    table = dataset.table
    doubts = {place: column.doubt for place, column in enumerate(table.columns) if column.doubt}
    places = sorted({*numeric_columns(table)} - {*doubts} | {*dataset.x, dataset.y})
    with _table(path, [str(dataset.label(place)) for place in places]) as writer:
        for part in _slices(np.arange(table.rows), len(places)):
            writer.writerows(zip(*(_cells(table.columns[place], part) for place in places), strict=True))
            yield float(part[-1]) / table.rows
    left_out = [
        say("Column “{column}” is left out. {why}", column=dataset.label(place), why=doubt.message)
        for place, doubt in doubts.items()
        if place not in places
    ]
    return joined(left_out, " ") if left_out else None


def _cells(column: Column, rows: Indices) -> list[object]:
    values = column.values[rows]
    missing = np.isnan(values)
    if column.first_date is None:
        return list(np.where(missing, "", values.astype(object)))
    milliseconds = np.round(np.where(missing, 0, values) * 86_400_000).astype("timedelta64[ms]")
    dates = np.datetime_as_string(np.datetime64(column.first_date, "ms") + milliseconds, unit="auto")
    return list(np.where(missing, "", dates))
