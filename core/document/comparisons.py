"""Several runs side by side, and the classic comparisons."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from core.arrays import Array
from core.descent.optimizers import METHODS
from core.descent.settings import MAX_RUNS, RunSettings
from core.descent.suggestions import suggested_alpha, wandering_alpha, zones_of
from core.document.document import CONTEST_PANELS, Document
from core.document.edits import regression, with_model, with_panels, with_start, with_usual_panels
from core.document.frame import Frame
from core.model.objective import least_squares_of, objective_of
from core.model.problem import Scale
from core.text.messages import Message, say

RUN_LETTERS = "ABCDEFGH"
_APART_PANELS = ("apart", "data", "curve")


def keep_run(document: Document) -> Document:
    """The run stays as it is, and further changes go to a copy."""
    return _with_runs(document, (*document.runs, document.run), active=len(document.runs))


def without_run(document: Document, index: int) -> Document:
    if index == document.active:
        document = with_active(document, index - 1 if index else 1)
    runs = document.runs[:index] + document.runs[index + 1 :]
    return _with_runs(document, runs, active=document.active - (index < document.active))


def with_active(document: Document, index: int) -> Document:
    """The timeline counts the active run's steps, so its place is restated in those of the new one."""
    return replace(document, active=index, step=int(document.step * Frame(document).paces[index]))


def with_next_active(document: Document) -> Document:
    return with_active(document, (document.active + 1) % len(document.runs))


def only_active(document: Document) -> Document:
    return _with_runs(document, (document.run,), active=0).with_display(by_rows=False)


def with_normal_equation(document: Document) -> Document:
    """The exact answer becomes a run of its own, beside the descent."""
    for index, run in enumerate(document.runs):
        if not run.optimizer.takes_steps:
            return replace(document, active=index)
    return keep_run(document).with_run(method="normal", steps=None)


def with_common_start(document: Document, theta: Array) -> Document:
    moved = with_start(document, theta)
    return replace(moved, runs=tuple(replace(run, start=moved.run.start) for run in moved.runs))


def _with_runs(document: Document, runs: tuple[RunSettings, ...], active: int) -> Document:
    if len(runs) == 1:
        document = _together(document)
    return with_panels(replace(document, runs=runs, active=active), "runs", shown=len(runs) > 1)


def _together(document: Document) -> Document:
    return with_usual_panels(document) if "apart" in document.display.panels else document


def _methods(document: Document, *names: str) -> list[RunSettings]:
    runs = [RunSettings(document.run.start, 1.0, name, shuffled=METHODS[name].by_rows) for name in names]
    return [replace(run, alpha=suggested_alpha(objective_of(document.problem), run)) for run in runs]


def _rates(document: Document) -> list[RunSettings]:
    (right,) = _methods(document, "batch")
    zones = zones_of(objective_of(document.problem), right)
    large = 1.1 * zones.limit if zones else 16 * right.alpha
    return [replace(right, alpha=float(f"{alpha:.3g}")) for alpha in (right.alpha / 30, right.alpha, large)]


def _orders(document: Document) -> list[RunSettings]:
    (together,) = _methods(document, "batch")
    return [together, replace(together, method="sequential")]


def _batches(document: Document) -> list[RunSettings]:
    """The suggested α is too calm to show how steps on few rows wander."""
    batch, *by_rows = _methods(document, "batch", "minibatch", "stochastic")
    bowl = objective_of(document.problem).bowl
    if bowl and bowl.m:
        by_rows = [replace(run, alpha=wandering_alpha(bowl, run)) for run in by_rows]
    return [batch, *by_rows]


def _optimizers(document: Document) -> list[RunSettings]:
    others = [name for name, method in METHODS.items() if method.is_accelerated]
    return _methods(document, "batch", *others[: MAX_RUNS - 1])


@dataclass(frozen=True)
class Comparison:
    title: Message
    runs: Callable[[Document], list[RunSettings]]
    by_rows: bool = False
    apart: bool = False  # each run gets a plot of its own

    def apply(self, document: Document) -> Document:
        runs = tuple(self.runs(document))
        document = (
            document.with_display(panels=_APART_PANELS, enlarged="") if self.apart else _together(document)
        )
        compared = replace(_with_runs(document, runs, active=len(runs) - 1 if self.by_rows else 0), step=0)
        return compared.with_display(by_rows=self.by_rows, log_axes=self.by_rows or document.display.log_axes)


COMPARISONS = {
    "rates": Comparison(say("α too small, right, too large"), _rates, apart=True),
    "orders": Comparison(say("Simultaneous and sequential"), _orders),
    "batches": Comparison(say("Batch, mini-batch, stochastic"), _batches, by_rows=True),
    "optimizers": Comparison(say("All the optimisers"), _optimizers),
}


def toggle_scaling_contest(document: Document) -> Document:
    if document.display.shows_the_contest:
        return with_usual_panels(document)
    return document.with_display(panels=CONTEST_PANELS, enlarged="")


def at_its_best(document: Document, scaled: bool) -> Document:
    """Batch descent from the same hypothesis, raw or scaled, with α at 0.9/λmax for a fair contest."""
    own = regression(document).scale
    scale = Scale.NONE if not scaled else Scale.STANDARD if own is Scale.NONE else own
    other = with_model(replace(document, runs=(document.run,), active=0), scale=scale)
    alpha = float(f"{0.9 / least_squares_of(regression(other)).steepest:.2g}")
    return replace(other, runs=(RunSettings(other.run.start, alpha),))
