"""From a command's options to a document."""

from argparse import Namespace
from dataclasses import fields, replace
from typing import Any

import numpy as np

from core.cli.output import progress
from core.data.dataset import Dataset
from core.data.reading import ReadOptions, choose_columns, read_file
from core.data.reading.options import Progress
from core.data.source import Source, settled
from core.descent.runs.base import CRAWLING_ABOVE
from core.descent.settings import MAX_STEPS
from core.descent.suggestions import suggested_scale
from core.document import edits, storage
from core.document.document import Document
from core.document.examples import example
from core.document.frame import Frame
from core.model.expression import parse
from core.model.objective import objective_of
from core.model.problem import Convention, Landscape, Problem, Regression, Scale
from core.text.messages import Message, Refusal, say

_AHEAD_ON_A_LANDSCAPE = 5000
_COLUMNS, _TEST_ROWS = ("x", "y", "y_file"), ("test_fraction", "test_file")
_NEED_DATA = (*_COLUMNS, "intercept", "degree", "scale", "cost", *_TEST_ROWS, "predict")


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def is_saved(options: Namespace) -> bool:
    return options.file is not None and options.file.suffix.lower() == storage.SUFFIX


def requested(options: Namespace) -> tuple[Document, list[Message]]:
    """The document, and what was left out in reading it. Options override a saved file's own settings."""
    if sum(source is not None for source in (options.file, options.example, options.function)) != 1:
        raise Refusal(say("Give one of FILE, --example and --function."))
    notes: list[Message] = []
    with progress("Reading") as tell:
        saved = is_saved(options)
        document = storage.load(options.file) if saved else edits.fresh(_problem(options, notes, tell))
    with progress("Preparing"):
        return _with_options(document, options, notes), notes


def _with_options(document: Document, options: Namespace, notes: list[Message]) -> Document:
    if document.problem.dataset:
        document = _with_model(document, options, notes)
    elif option := next((name for name in _NEED_DATA if getattr(options, name) is not None), None):
        name = "no-intercept" if option == "intercept" else option.replace("_", "-")
        raise Refusal(say("--{option} needs data, and a landscape has none.", option=name))

    settings = {
        name: getattr(options, name)
        for name in ("method", "alpha", "steps", "seed", "batch_size", "decay", "beta")
    }
    document = document.with_run(**_given(**settings, shuffled=options.order and options.order == "shuffled"))
    chooses = not is_saved(options) and options.alpha is None
    if chooses and options.scale is None and document.problem.dataset and document.run.optimizer.takes_steps:
        document = edits.with_model(document, scale=suggested_scale(edits.regression(document)))
    if options.start is not None:
        document = document.with_run(start=options.start)
        if options.scale is None:
            start = objective_of(document.problem).from_data_units(np.array(options.start))
            document = document.with_run(start=edits.as_theta(start))
    if chooses:
        document = edits.with_suggested_alpha(document)
    return document.with_display(**_given(predict=options.predict))


def _reading(options: Namespace) -> ReadOptions:
    return ReadOptions(**{field.name: getattr(options, field.name) for field in fields(ReadOptions)})


def _problem(options: Namespace, notes: list[Message], tell: Progress) -> Problem:
    if options.function is not None:
        used = parse(options.function).parameters
        return Landscape(options.function, used if len(options.start or ()) == len(used) else (0, 1))
    if options.example is not None:
        problem = example(options.example).problem
        return Regression(problem.dataset) if problem.dataset else problem
    paths = tuple(path for path in (options.file, options.y_file) if path)
    result = Source(options.file.name, paths, options=_reading(options)).read(tell)
    notes += result.notes
    dataset = settled(Dataset(result.table, *result.columns(options.x or (), options.y)))
    edits.require_rows(dataset)
    return Regression(dataset)


def _with_model(document: Document, options: Namespace, notes: list[Message]) -> Document:
    dataset = edits.regression(document).dataset
    if options.example is not None or is_saved(options):
        if options.y_file:
            raise Refusal(say("--y-file goes with a table in FILE."))
        if options.x or options.y:
            x, y = choose_columns(dataset.table, options.x or (), options.y or str(dataset.y + 1))
            dataset = replace(dataset, x=x, y=y)
    if options.test_file:
        reading = read_file(options.test_file, _reading(options))
        notes += reading.notes
        dataset = settled(replace(dataset, test_table=reading.table))
    changes = _given(
        dataset=replace(dataset, **_given(test_fraction=options.test_fraction, test_seed=options.seed)),
        intercept=options.intercept,
        degree=options.degree,
        scale=options.scale and Scale(options.scale),
        convention=options.cost and Convention(options.cost),
    )
    if is_saved(options):
        return edits.with_model(document, **changes)
    return edits.fresh(replace(edits.regression(document), **changes))


def final_step(document: Document, options: Namespace) -> int:
    """Where a command stops: at --steps, at a saved file's place, or where the status becomes final."""
    frame = Frame(document)
    run = frame.runs[document.active]
    if frame.is_direct:
        return 0
    step: int | None = (
        options.steps if options.steps is not None or not is_saved(options) else frame.wanted[document.active]
    )
    if step is not None and step > run.limit:
        raise Refusal(
            say("This run must take its steps one by one, so the limit is {most}.", most=f"{run.limit:,}")
        )
    ahead = _AHEAD_ON_A_LANDSCAPE if frame.objective.terrain else CRAWLING_ABOVE  # the status looks ahead
    with progress("Descending") as tell:
        for _ in run.working(step or 0, MAX_STEPS if step is None else step + max(ahead, step // 2) + 1):
            tell(f"step {run.reached:,}")
    if step is not None and options.steps is None:
        return min(step, run.last)
    return run.end if step is None else step
