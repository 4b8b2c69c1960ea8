"""Sentences about the data and the model, which hold wherever a run has got to."""

import numpy as np

from core.document import edits
from core.document.document import Document
from core.explain.labels import feature
from core.model.least_squares import LeastSquares
from core.model.problem import Scale
from core.text.messages import Message, joined, say, verbatim
from core.text.number_format import count, first_few, short


def why_not_unique(bowl: LeastSquares) -> Message:
    problem, size = bowl.problem, len(bowl.optimum)
    constant = np.flatnonzero(bowl.split.low[:-1] == bowl.split.high[:-1])
    if size > bowl.m:
        return say("there are more parameters ({size}) than rows ({m}).", size=size, m=bowl.m)
    if constant.size and (problem.intercept or not bowl.split.low[constant[0]]):
        name = problem.dataset.label(problem.dataset.x[constant[0]])
        return say("{name} is the same in every row, so J has a flat valley.", name=name)
    if problem.degree > 1:
        return say("these rows cannot tell all the powers of x apart.")
    tied = [place for place in np.flatnonzero(bowl.free_weights.any(axis=1)) if problem.parameters[place]]
    names = [feature(problem, int(place)) for place in tied[:4]]
    if len(tied) > 4:
        names.append(verbatim("…"))
    return say("some columns repeat what others say ({names}).", names=joined(names))


def why_the_limit_is_low(bowl: LeastSquares) -> list[Message]:
    largest = float(np.maximum(-bowl.split.low, bowl.split.high)[:-1].max())
    if bowl.problem.scale is not Scale.NONE or largest < 30 or not bowl.problem.intercept:
        return []
    return [
        say("The limit is so low because x reaches {size}; standardising x raises it.", size=short(largest))
    ]


def rows_left_out(bowl: LeastSquares) -> Message | None:
    skipped = bowl.split.skipped
    if not skipped.size:
        return None
    which = first_few([str(row + 1) for row in skipped[:9]], 8)
    if skipped.size == 1:
        return say("Row {which} has a missing value and is left out.", which=which)
    return say(
        "{number} rows have a missing value and are left out: {which}.",
        number=count(skipped.size),
        which=which,
    )


def what_was_chosen(document: Document) -> Message:
    """For a table that has just been opened or given other columns."""
    scale, alpha = edits.regression(document).scale, short(document.run.alpha)
    if scale is Scale.NONE:
        return say("The app chose α = {alpha}, with no scaling.", alpha=alpha)
    return say("The app standardised x and chose α = {alpha}.", alpha=alpha)
