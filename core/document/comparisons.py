"""Several runs side by side, and the classic comparisons."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from core.descent.optimizers import METHODS
from core.descent.settings import MAX_RUNS, RunSettings
from core.descent.suggestions import suggested_alpha, zones_of
from core.document.document import CONTEST_PANELS, Document
from core.document.edits import regression, with_model, with_panels, with_usual_panels
from core.document.frame import Frame
from core.model.objective import least_squares_of, objective_of
from core.model.problem import Scale
from core.text.messages import Message, say

RUN_LETTERS = "ABCDEFGH"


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


def _with_runs(document: Document, runs: tuple[RunSettings, ...], active: int) -> Document:
    return with_panels(replace(document, runs=runs, active=active), "runs", shown=len(runs) > 1)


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


def _optimizers(document: Document) -> list[RunSettings]:
    others = [name for name, method in METHODS.items() if method.is_accelerated]
    return _methods(document, "batch", *others[: MAX_RUNS - 1])


@dataclass(frozen=True)
class Comparison:
    title: Message
    runs: Callable[[Document], list[RunSettings]]
    by_rows: bool = False

    def apply(self, document: Document) -> Document:
        runs = tuple(self.runs(document))
        compared = replace(_with_runs(document, runs, active=len(runs) - 1 if self.by_rows else 0), step=0)
        return compared.with_display(by_rows=self.by_rows, log_axes=self.by_rows or document.display.log_axes)


COMPARISONS = {
    "rates": Comparison(say("α too small, right, too large"), _rates),
    "orders": Comparison(say("Simultaneous and sequential"), _orders),
    "batches": Comparison(
        say("Batch, mini-batch, stochastic"),
        lambda document: _methods(document, "batch", "minibatch", "stochastic"),
        by_rows=True,
    ),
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
