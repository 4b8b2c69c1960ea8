"""What every kind of run can tell."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

import numpy as np

from core.arrays import Array, Indices
from core.descent.gradient_descent import Move
from core.descent.runs.stepper import stepper_of
from core.descent.settings import MAX_STEPS, RunSettings
from core.model.objective import Objective
from core.text.messages import Message, say

CRAWLING_ABOVE = 100_000  # steps still to go
DIVERGED_AT = 1e6  # times the first J
DRAWABLE = 1e250
DENSE_STEPS = 512  # a track holds every one of these, and then 32 in each doubling


class Status(Enum):
    DESCENDING = "descending"
    CRAWLING = "crawling"
    ZIGZAGGING = "zigzagging"
    BOUNCING = "bouncing"
    HOVERING = "hovering"
    CONVERGED = "converged"
    STATIONARY = "stationary"
    DIVERGED = "diverged"

    @property
    def arrived(self) -> bool:
        return self in (Status.CONVERGED, Status.STATIONARY)

    @property
    def title(self) -> Message:
        return {
            Status.DESCENDING: say("descending"),
            Status.CRAWLING: say("crawling"),
            Status.ZIGZAGGING: say("zigzagging"),
            Status.BOUNCING: say("bouncing"),
            Status.HOVERING: say("hovering"),
            Status.CONVERGED: say("converged"),
            Status.STATIONARY: say("stationary"),
            Status.DIVERGED: say("diverged"),
        }[self]


class Track(NamedTuple):
    """A bounded sample of a run, for drawing. `low` and `high` bound J since the sample before."""

    steps: Indices
    thetas: Array
    costs: Array
    low: Array
    high: Array


class Ending(NamedTuple):
    """Where a run's status becomes final. A status of None means that it does not, up to `step`."""

    status: Status | None
    step: int


def spacing(steps: Indices) -> Indices:
    """The gap between a track's samples near these steps."""
    return np.where(steps < DENSE_STEPS, 1, 1 << np.maximum(np.frexp(steps)[1].astype(np.int64) - 6, 0))


class Run(ABC):
    leaps = False  # whether it reaches any step at once
    limit = MAX_STEPS  # no later step can be asked for
    reached = MAX_STEPS  # steps up to here are known

    def __init__(self, objective: Objective, settings: RunSettings) -> None:
        self.objective = objective
        self.settings = settings
        self.stepper = stepper_of(objective, settings)
        self.start: Array = np.array(settings.start, dtype=float)
        self._latest_move: tuple[int, Move] | None = None

    @property
    @abstractmethod
    def ending(self) -> Ending: ...

    @property
    @abstractmethod
    def track(self) -> Track: ...

    @abstractmethod
    def state(self, step: int) -> Array:
        """θ and then the rule's memory, after this many updates; not finite after an overflow."""

    def has_work(self, step: int = 0) -> bool:
        """Whether `work` must still be called to know this step and the ending."""
        return False

    def work(self) -> None:
        """Works out a few milliseconds' worth of further steps."""
        raise NotImplementedError

    def working(self, step: int = 0, no_further_than: int = MAX_STEPS) -> Iterator[float]:
        """Works until this step and the ending are known, and yields after each slice."""
        while self.has_work(min(step, self.last)) and self.reached < no_further_than:
            self.work()
            yield 0.0  # the share done: there is no knowing how long it will take

    def thetas_at(self, steps: Indices) -> Iterator[tuple[Indices, Array]]:
        """Rising steps from 1 with their θ, a slice at a time; a slice of a long walk may hold none."""
        state, stride, last = self.state(0), min(self.stepper.stride, 4096), int(steps.max(initial=0))
        for first in range(0, last, stride):
            with np.errstate(all="ignore"):
                states = self.stepper.advance(state, first, min(stride, last - first))
            state = states[-1]
            inside = steps[slice(*steps.searchsorted([first, first + stride], side="right"))]
            yield inside, states[inside - first - 1, : len(self.start)]

    def known(self, step: int) -> int:
        """The latest step that can be shown for this one."""
        return min(step, self.last)

    def theta(self, step: int) -> Array:
        return self.state(step)[: len(self.start)]

    @np.errstate(all="ignore")
    def move(self, step: int) -> Move:
        """The update that leaves this step."""
        if self._latest_move is None or self._latest_move[0] != step:
            self._latest_move = step, self.stepper.move(self.state(step), step)
        return self._latest_move[1]

    @property
    def last(self) -> int:
        """The latest step that can be shown: a diverged run stops at its last good picture."""
        last = self.limit if self.settings.steps is None else min(self.settings.steps, self.limit)
        return min(last, self.ending.step) if self.ending.status is Status.DIVERGED else last

    @property
    def end(self) -> int:
        """Where playing stops."""
        return min(self.ending.step, self.last) if self.settings.steps is None else self.last

    def status(self, step: int) -> Status:
        final, at = self.ending
        if final is Status.DIVERGED or (final and step >= at):
            return final
        return self._under_way(step)

    @np.errstate(all="ignore")
    def _under_way(self, step: int) -> Status:
        if self.ending.step - step > max(CRAWLING_ABOVE, 100 * self.stepper.steps_per_pass):
            return Status.CRAWLING
        if self.stepper.steps_per_pass == 1:
            change = self.move(step).change
            if self.objective.gradient(self.theta(step) + change) @ change > 0:  # lands on a rising slope
                return Status.ZIGZAGGING
        return Status.DESCENDING
