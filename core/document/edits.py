"""Changes to a document. Each is a pure function, whether a click, a lesson or a command asks for it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from core.arrays import Array, Theta
from core.data.dataset import Dataset
from core.data.split import complete_rows
from core.descent.optimizers import METHODS
from core.descent.settings import RunSettings
from core.descent.suggestions import suggested_alpha, suggested_scale
from core.document.document import FIRST_PANELS, Display, Document, Scene, Sight
from core.model.expression import parse
from core.model.objective import objective_of
from core.model.problem import Landscape, Problem, Regression, Scale
from core.model.terrain import Terrain
from core.text.messages import Refusal, say
from core.text.number_format import round_down

type Edit = Callable[[Document], Document]

COURSE_ALPHA, COURSE_STEPS = 0.01, 1500


def as_theta(values: Iterable[float] | Array) -> Theta:
    return tuple(float(value) + 0.0 for value in values)


def regression(document: Document) -> Regression:
    if not isinstance(document.problem, Regression):
        raise Refusal(say("This needs data, and a landscape has none."))
    return document.problem


def with_start(document: Document, start: Iterable[float] | Array) -> Document:
    """The edit behind a click on the contour, a dragged line and a typed θ."""
    theta = as_theta(start)
    if not document.run.optimizer.takes_steps:
        document = with_method(document, "batch")
    moved = replace(document.with_run(start=theta), step=0)
    if document.problem.expression and not np.isfinite(objective_of(document.problem).cost(np.array(theta))):
        raise Refusal(say("J is undefined there."))
    return moved


def with_zero_start(document: Document) -> Document:
    return with_start(document, [0.0] * len(document.run.start))


def with_suggested_alpha(document: Document) -> Document:
    return document.with_run(alpha=suggested_alpha(objective_of(document.problem), document.run))


def with_next_alpha(document: Document, larger: bool) -> Document:
    """Along …, 0.01, 0.02, 0.03, 0.05, 0.1, …"""
    alpha = document.run.alpha
    tried = (round_down(alpha * times) for times in ((1.5, 1.7, 2, 2.5) if larger else (0.999,)))
    return document.with_run(alpha=next((other for other in tried if (other > alpha) == larger), alpha))


def with_method(document: Document, method: str) -> Document:
    """α is kept, unless it means something else to the new method."""
    changed = document.with_run(method=method)
    return (
        changed
        if METHODS[method].shares_alpha_with(document.run.optimizer)
        else with_suggested_alpha(changed)
    )


def tuned(document: Document) -> Document:
    """With scaling if the problem needs it, and an α for each run."""
    if document.problem.dataset:
        document = with_model(document, scale=suggested_scale(regression(document)))
    return _with_suggested_alphas(document)


def _with_suggested_alphas(document: Document) -> Document:
    objective = objective_of(document.problem)
    return replace(
        document, runs=tuple(replace(run, alpha=suggested_alpha(objective, run)) for run in document.runs)
    )


def fresh(problem: Problem) -> Document:
    """Starting from zero, with a placeholder for α."""
    return Document(problem, (RunSettings((0.0,) * len(problem.parameters), 1.0),))


def opened(dataset: Dataset) -> Document:
    """A table ready to play."""
    require_rows(dataset)
    return tuned(fresh(Regression(dataset)))


def require_rows(dataset: Dataset) -> None:
    rows = complete_rows(dataset).m
    if rows < 2:
        raise Refusal(
            say(
                "A line needs at least two rows with numbers for x and y, and {file} has {rows}.",
                file=dataset.title,
                rows=say("only one row") if rows else say("none"),
            )
        )


def typed_landscape(expression: str) -> Document:
    """Starts high up, so that there is a way down."""
    problem = Landscape(expression.strip(), parse(expression).parameters)
    terrain = Terrain(problem)
    spots = np.round(0.8 * terrain.survey, 2)
    costs = terrain.cost(spots)
    defined = np.flatnonzero((np.abs(costs) < 1e100) & np.isfinite(terrain.gradient(spots)).all(axis=-1))
    if not defined.size:
        raise Refusal(say("J is undefined or too large everywhere between −4 and 4."))
    high = defined[np.argsort(costs[defined])[len(defined) * 9 // 10]]
    return tuned(with_start(fresh(problem), spots[high]))


def as_in_the_course(document: Document) -> Document:
    """No scaling, start at zero, a fixed number of steps; an α that the user chose is kept."""
    run = document.run
    ours = run.alpha == suggested_alpha(objective_of(document.problem), run)
    plain = RunSettings(run.start, COURSE_ALPHA if ours else run.alpha, steps=run.steps or COURSE_STEPS)
    return with_zero_start(with_model(replace(document, runs=(plain,), active=0), scale=Scale.NONE))


def as_homework(document: Document, alpha: float, steps: int, scale: Scale, start: Theta) -> Document:
    """The run that a learner's code was meant to make. The start is in the units that it descends in."""
    scaled = with_model(with_zero_start(document), scale=scale)
    return replace(scaled.with_run(alpha=alpha, steps=steps, start=start or scaled.run.start), step=steps)


def with_model(document: Document, **changes: Any) -> Document:
    """Another intercept, degree, scaling or dataset. Starts and pins keep each term that both models have."""
    old = regression(document)
    new = replace(old, **changes)
    before, after = objective_of(old), objective_of(new)
    same_terms = _terms(old) == _terms(new)

    def carried(theta: Array) -> Array:
        known = dict(zip(_terms(old), theta, strict=True))
        return np.array([known.get(term, 0.0) for term in _terms(new)])

    def start(run: RunSettings) -> Theta:
        if same_terms and old.scale is new.scale:
            return run.start
        return as_theta(after.from_data_units(carried(before.in_data_units(np.array(run.start)))))

    display = document.display
    if not same_terms:
        kept = display.predict if old.dataset.x == new.dataset.x else ()
        display = replace(display, axes=Display.axes, feature=None, predict=kept)
    return replace(
        document,
        problem=new,
        runs=tuple(replace(run, start=start(run)) for run in document.runs),
        pins=tuple(as_theta(carried(np.array(pin))) for pin in document.pins),
        display=display,
    )


def _terms(problem: Regression) -> list[tuple[int, int]]:
    """(column, power) for each θⱼ."""
    powers = [(column, power) for column in problem.dataset.x for power in range(1, problem.degree + 1)]
    return [(-1, 0), *powers] if problem.intercept else powers


def with_dataset(document: Document, **changes: Any) -> Document:
    return with_model(document, dataset=replace(regression(document).dataset, **changes))


def with_columns(document: Document, x: tuple[int, ...], y: int) -> Document:
    """Other columns have other units, so the runs begin again from zero with settings that suit them."""
    require_rows(replace(regression(document).dataset, x=x, y=y))
    return _retuned(with_dataset(_from_zero(document), x=x, y=y), regression(document).scale)


def with_degree(document: Document, degree: int) -> Document:
    return _retuned(with_model(_from_zero(document), degree=degree), regression(document).scale)


def _from_zero(document: Document) -> Document:
    runs = tuple(replace(run, start=(0.0,) * len(run.start)) for run in document.runs)
    return replace(document, runs=runs, step=0, pins=())


def _retuned(document: Document, scale: Scale) -> Document:
    """A scaling that only a user would have chosen is theirs to keep."""
    return (
        _with_suggested_alphas(document) if scale in (Scale.STANDARD_SAMPLE, Scale.RANGE) else tuned(document)
    )


def with_pin(document: Document, theta: Array) -> Document:
    pin = as_theta(objective_of(document.problem).in_data_units(theta))
    return document if pin in document.pins else replace(document, pins=(*document.pins, pin))


def without_pin(document: Document, index: int) -> Document:
    return replace(document, pins=document.pins[:index] + document.pins[index + 1 :])


def with_panels(document: Document, *names: str, shown: bool = True) -> Document:
    others = tuple(name for name in document.display.panels if name not in names)
    return document.with_display(panels=others + names if shown else others, enlarged="")


def with_usual_panels(document: Document) -> Document:
    return with_panels(document.with_display(panels=FIRST_PANELS), "runs", shown=len(document.runs) > 1)


def toggle_panel(document: Document, name: str) -> Document:
    return with_panels(document, name, shown=name not in document.display.panels)


def with_scene(document: Document, caption: str, sights: tuple[Sight, ...] = ()) -> Document:
    return replace(document, scenes=(*document.scenes, Scene(caption, document.view, sights)))


def switched_to(document: Document, other: Document) -> Document:
    """Another problem, looked at in the way that the user has set up."""
    old, new = document.display, other.display
    panels = [name for name in FIRST_PANELS if name in old.panels or old.shows_the_contest] or [*FIRST_PANELS]
    panels += [name for name in new.panels if name not in FIRST_PANELS]
    own = {
        name: getattr(new, name) for name in ("enlarged", "basins", "by_rows", "axes", "feature", "predict")
    }
    own |= {"unshown": new.unshown, "look": new.look, "first_leads": new.first_leads}  # a lesson page's
    own["log_axes"] = old.log_axes and not old.by_rows  # counting rows brought them along
    return replaced_by(document, replace(other, display=replace(old, panels=tuple(panels), **own)))


def replaced_by(document: Document, other: Document) -> Document:
    """Other data or another scene; the scenes and the code belong to the file, and stay."""
    return replace(other, scenes=document.scenes, code=document.code)
