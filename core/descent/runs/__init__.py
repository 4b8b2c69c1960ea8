"""A run: the steps that one set of settings takes on one objective. The same settings give the same steps."""

from collections.abc import Callable
from functools import lru_cache, partial

from core.descent.runs.base import Run, Status, Track
from core.descent.runs.leaping import DirectRun, LeapingRun
from core.descent.runs.walking import WalkingRun
from core.descent.settings import MAX_RUNS, RunSettings
from core.model.objective import Objective

__all__ = ["Run", "Status", "Track", "new_run", "run_of"]


def run_of(objective: Objective, settings: RunSettings) -> Run:
    """Shared, so that steps once worked out are kept."""
    return _runs_on(objective)(settings)


@lru_cache(maxsize=4)  # each holds on to a table, and dragging a point makes one a frame
def _runs_on(objective: Objective) -> Callable[[RunSettings], Run]:
    return lru_cache(maxsize=2 * MAX_RUNS)(partial(new_run, objective))


def new_run(objective: Objective, settings: RunSettings) -> Run:
    if objective.bowl and not settings.optimizer.takes_steps:
        return DirectRun(objective.bowl, settings)
    if objective.bowl and settings.optimizer.leaps and not settings.decay:
        return LeapingRun(objective.bowl, settings)
    return WalkingRun(objective, settings)
