"""The lines of a NumPy program that turn the data into X and y, and scaled θ back into the data's units."""

import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from core.data.dataset import Dataset
from core.data.split import complete_rows
from core.model.least_squares import LeastSquares
from core.model.problem import Regression, Scale
from core.model.scaling import spreads
from core.model.terms import number
from core.text.messages import Message, say
from core.text.number_format import count

MOST_NUMBERS = 5000  # that are written into the program itself

_SPREADS = {Scale.RANGE: "np.ptp(x, axis=0)", Scale.STANDARD_SAMPLE: "x.std(axis=0, ddof=1)"}


class Remark(NamedTuple):
    code: str
    sentence: Message


type Line = str | Message | Remark  # code, a comment, or both


def needs_a_file(dataset: Dataset) -> bool:
    return complete_rows(dataset).m * (len(dataset.x) + 1) > MOST_NUMBERS


def array(name: str, numbers: Iterable[str], options: str = "") -> str:
    return textwrap.fill(
        f"{name} = np.array([{', '.join(numbers)}]{options})",
        100,
        subsequent_indent="    ",
        break_on_hyphens=False,
    )


def _about(dataset: Dataset, name: str, column: int) -> Message:
    """In quotes and with escapes, so that no name can end the comment."""
    found = dataset.table.columns[column]
    label = dataset.label(column) if dataset.built_in and found.name.isprintable() else repr(found.name)
    if found.first_date:
        return say("{name} is {label}, in days since {date}", name=name, label=label, date=found.first_date)
    return say("{name} is {label}", name=name, label=label if found.name else dataset.label(column))


def _data(dataset: Dataset, data_file: Path | None) -> Iterator[Line]:
    rows, several = complete_rows(dataset), len(dataset.x) > 1
    names = [f"x{place + 1}" if several else "x" for place in range(len(dataset.x))]
    if left_out := dataset.table.rows - rows.m:
        yield say("Rows left out for a missing value: {number}", number=count(left_out))
    for name, column, values in zip([*names, "y"], (*dataset.x, dataset.y), (*rows.x, rows.y), strict=True):
        if dataset.table.columns[column].name != name:
            yield _about(dataset, name, column)
        if not data_file:
            yield array(name, map(number, values), ", float")
    if data_file:
        yield f'data = np.loadtxt({str(data_file)!r}, delimiter=",", skiprows=1, ndmin=2, encoding="utf-8")'
        yield f"x, y = data[:, {':-1' if several else '0'}], data[:, -1]"
    elif several:
        yield f"x = np.column_stack([{', '.join(names)}])"


def _from_the_middle(problem: Regression) -> bool:
    return problem.scale is Scale.STANDARD_FIRST and problem.degree > 1


def _powers(problem: Regression, scaled: bool) -> Iterator[Line]:
    several, power = len(problem.dataset.x) > 1, "{x}**k"
    x, each = ("x[:, j]", "for j in range(x.shape[1]) ") if several else ("x", "")
    if scaled and _from_the_middle(problem):
        yield "middle = (x.min(axis=0) + x.max(axis=0)) / 2"
        power = "({x} - {middle}) ** k" if problem.intercept else "{x} * ({x} - {middle}) ** (k - 1)"
    power = power.format(x=x, middle="middle[j]" if several else "middle")
    yield f"x = np.column_stack([{power} {each}for k in range(1, {problem.degree + 1})])"


def _scaling(bowl: LeastSquares) -> Iterator[Line]:
    problem, skip = bowl.problem, int(bowl.problem.intercept)
    spread = _SPREADS.get(problem.scale, "x.std(axis=0)") if bowl.m > 1 else "x.std(axis=0)"
    line = f"mean, spread = x.mean(axis=0), {spread}" if skip else f"spread = {spread}"
    yield Remark(line, problem.scale.title)
    features = np.eye(bowl.basis.width) if problem.scale is Scale.STANDARD_FIRST else bowl.basis.from_powers()
    for place in np.flatnonzero(spreads(bowl.reduction, features)[skip:] == 0):
        name = "spread" if bowl.basis.width - skip == 1 else f"spread[{place}]"
        divisor = number(1 / bowl.scaling.to_data[place + skip, place + skip])
        yield Remark(f"{name} = {divisor}", say("a constant column has no spread"))
    yield "x = (x - mean) / spread" if skip else "x = x / spread"


def prepared(bowl: LeastSquares, scaled: bool, data_file: Path | None) -> Iterator[Line]:
    problem, dataset = bowl.problem, bowl.problem.dataset
    yield from _data(dataset, data_file)
    yield ""
    if held := complete_rows(dataset).m - bowl.m:
        yield say("Rows held out for testing: {number}", number=count(held))
        yield f"train = np.sort(np.random.default_rng({dataset.test_seed}).permutation(len(y))[{held}:])"
        yield "x, y = x[train], y[train]"
    yield "m = len(y)"
    if problem.degree > 1:
        yield from _powers(problem, scaled)
    if scaled:
        yield from _scaling(bowl)
    yield "X = np.column_stack([np.ones(m), x])" if problem.intercept else "X = x.reshape(m, -1)"


def converted(bowl: LeastSquares) -> Iterator[Line]:
    """Leaves θ, in the data's own units, in `unscaled`."""
    problem, degree = bowl.problem, bowl.problem.degree
    yield say("Back to the data's own units")
    if problem.intercept:
        yield "unscaled = np.append(theta[0] - np.sum(theta[1:] * mean / spread), theta[1:] / spread)"
    else:
        yield "unscaled = theta / spread"
    if _from_the_middle(problem):
        first = f"{degree} * j"
        own = (
            f"0, {first} + 1 : {first} + {degree + 1}"
            if problem.intercept
            else f"{first} : {first} + {degree}"
        )
        yield "for j, c in enumerate(np.atleast_1d(middle)):"
        yield f"    own = np.r_[{own}]"
        yield "    expanded = np.polynomial.Polynomial(unscaled[own])(np.polynomial.Polynomial([-c, 1])).coef"
        yield "    unscaled[own] = np.pad(expanded, (0, len(own) - len(expanded)))"
