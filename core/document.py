"""Everything that the user chose, as one immutable value. Each part checks itself when it is made."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

from core.numerals import LARGEST, count
from core.optimizers import METHODS, Kind, Method
from core.problem import Landscape, Problem
from core.words import Refusal, say

Theta = tuple[float, ...]

MAX_RUNS = 8
MAX_PINS = 30
MAX_STEPS = 10**15  # whole numbers are still exact as floats
FIRST_PANELS = ("data", "contour", "bowl", "slice", "curve", "step")


def _check_numbers(numbers: Theta) -> None:
    if not all(abs(number) <= LARGEST for number in numbers):
        raise Refusal(say("Numbers must stay within ±1e100."))


def _check_step(step: int) -> None:
    if not 0 <= step <= MAX_STEPS:
        raise Refusal(say("The number of steps must be from 0 to {most}.", most=count(MAX_STEPS)))


@dataclass(frozen=True)
class RunSettings:
    start: Theta  # in the units that descent runs in
    alpha: float
    method: str = "batch"
    steps: int | None = None  # exactly this many updates; None runs until the status is final
    decay: float = 0.0
    beta: float = 0.9
    batch_size: int = 8
    shuffled: bool = False
    seed: int = 0

    def __post_init__(self) -> None:
        if not 0 < self.alpha < float("inf"):
            raise Refusal(say("The learning rate α must be greater than 0."))
        if self.method not in METHODS:
            raise Refusal(say("There is no method called “{name}”.", name=self.method))
        if not 0 <= self.decay <= LARGEST:
            raise Refusal(say("The decay must be 0 or more."))
        if not 0 <= self.beta < 1:
            raise Refusal(say("β must be at least 0 and less than 1."))
        if self.batch_size < 1:
            raise Refusal(say("The batch size must be at least 1."))
        if self.seed < 0:
            raise Refusal(say("The seed must be 0 or more."))
        _check_numbers(self.start)
        _check_step(self.steps or 0)

    @property
    def optimizer(self) -> Method:
        return METHODS[self.method]


class Residuals(Enum):
    HIDDEN = "hidden"
    LINES = "lines"
    SQUARES = "squares"


@dataclass(frozen=True)
class Display:
    """What is shown. None of it changes a run."""

    panels: tuple[str, ...] = FIRST_PANELS
    enlarged: str = ""  # the panel that fills the window
    hide_answers: bool = False
    hide_curve_too: bool = False
    residuals: Residuals = Residuals.LINES
    best_fit: bool = False
    earlier_lines: bool = True
    path_to_come: bool = True
    equal_axes: bool = False
    basins: bool = False
    log_axes: bool = False
    by_rows: bool = False  # the timeline and J by step count rows read, not steps
    row_by_row: bool = False
    axes: tuple[int, int] = (0, 1)  # places in θ of the contour's two parameters; the slice takes the second
    hold_at_optimum: bool = True  # the parameters that the contour leaves out; else at their current values
    feature: int | None = None  # with several, the one that y is drawn against; None draws h against y
    predict: Theta = ()


@dataclass(frozen=True)
class Scene:
    """A moment worth coming back to, with its caption: a lecturer's slide, or a lesson's page."""

    caption: str
    document: Document


@dataclass(frozen=True)
class Document:
    problem: Problem
    runs: tuple[RunSettings, ...]
    active: int = 0
    step: int = 0  # the timeline's place, in the active run's steps
    pins: tuple[Theta, ...] = ()  # in the data's own units, so that a pin stays the same hypothesis
    display: Display = Display()
    scenes: tuple[Scene, ...] = ()

    def __post_init__(self) -> None:
        size, display = len(self.problem.parameters), self.display
        features = 0 if isinstance(self.problem, Landscape) else len(self.problem.dataset.x)
        if not 0 <= self.active < len(self.runs) <= MAX_RUNS:
            raise Refusal(say("From 1 to {most} runs can be compared.", most=MAX_RUNS))
        if len(self.pins) > MAX_PINS:
            raise Refusal(say("There is room for {most} pins.", most=MAX_PINS))
        for theta in (*self.pins, *(run.start for run in self.runs)):
            _check_numbers(theta)
            if len(theta) != size:
                raise Refusal(
                    say("This model has {size} parameters, but θ has {given}.", size=size, given=len(theta))
                )
        if not features and any(run.optimizer.kind in (Kind.BY_ROWS, Kind.DIRECT) for run in self.runs):
            raise Refusal(say("This method works on rows of data, and a landscape has none."))
        if display.predict and len(display.predict) != features:
            raise Refusal(say("A prediction needs one input for each feature: {size} here.", size=features))
        if len(set(display.axes) & set(range(max(size, 2)))) != 2 or (display.feature or 0) not in range(
            features or 1
        ):
            raise Refusal(say("Choose two different parameters of this model."))
        _check_numbers(display.predict)
        _check_step(self.step)

    @property
    def run(self) -> RunSettings:
        return self.runs[self.active]

    def with_run(self, **changes: Any) -> Document:
        runs = list(self.runs)
        runs[self.active] = replace(self.run, **changes)
        return replace(self, runs=tuple(runs))

    def with_display(self, **changes: Any) -> Document:
        return replace(self, display=replace(self.display, **changes))
