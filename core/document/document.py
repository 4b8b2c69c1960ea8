"""Everything that the user chose, as one immutable value. Each part checks itself when it is made."""

import math
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

from core.arrays import Theta
from core.descent.settings import MAX_RUNS, RunSettings, check_numbers, check_step
from core.model.problem import Problem
from core.text.messages import Refusal, say

MAX_PINS, LONGEST_TEXT = 30, 3000
FIRST_PANELS = ("data", "contour", "bowl", "slice", "curve", "step")
CONTEST_PANELS = ("raw", "scaled")  # the scaling contest, which takes the place of all the others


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
    step_parts: bool = False  # the next step's arrow is split into its two parameters
    gradient_field: bool = False
    cut_across: bool = False  # the slice takes the contour's first parameter, not its second
    log_axes: bool = False
    by_rows: bool = False  # the timeline and J by step count rows read, not steps
    row_by_row: bool = False
    axes: tuple[int, int] = (0, 1)  # places in θ of the contour's two parameters
    hold_at_optimum: bool = True  # the parameters that the contour leaves out; else at their current values
    feature: int | None = None  # with several, the one that y is drawn against; None draws h against y
    predict: Theta = ()
    first_leads: bool = False  # the first panel takes the left half, and the others share the right
    look: float | None = None  # degrees from the contour's first axis: an arrow tells J's slope that way
    unshown: tuple[str, ...] = ()  # marks that a lesson has yet to explain; docs/teaching.md lists them

    @property
    def shows_the_contest(self) -> bool:
        return CONTEST_PANELS[0] in self.panels


@dataclass(frozen=True)
class Sight:
    """How one panel is looked at."""

    panel: str
    spans: tuple[tuple[float, float], ...] = ()  # of its axes
    camera: tuple[float, float, float] | None = None  # turn and tilt in degrees, and nearness
    scrolled: tuple[tuple[int, int], ...] = ()  # of its tables, across and down
    moved: bool = True  # by hand. If not, the view goes on to follow the run

    def __post_init__(self) -> None:
        if not all(-math.inf < low < high < math.inf for low, high in self.spans):
            raise Refusal(say("An axis must run from a lower number to a higher one."))
        turn, tilt, nearness = self.camera or (0, 0, 1)
        scrolls = all(0 <= by < 2**31 for pair in self.scrolled for by in pair)
        if not (math.isfinite(turn) and 0 <= tilt <= 90 and 0.1 <= nearness <= 10 and scrolls):
            raise Refusal(say("A scene's view is out of range."))


@dataclass(frozen=True)
class Code:
    """A learner's own Python. It is only text until they run it."""

    text: str = ""
    meanings: tuple[tuple[str, str], ...] = ()  # of names in it, as the learner has explained them
    typed: bool = False  # changed here, so no other file has this text


class Asks(Enum):
    CHOICE = "choice"
    NUMBER = "number"
    GOAL = "goal"  # to bring J down to the value


@dataclass(frozen=True)
class Question:
    kind: Asks
    ask: str = ""
    hint: str = ""
    explanation: str = ""  # shown once it is answered
    options: tuple[str, ...] = ()  # a blank one is left out
    right: int = 0  # its place among them
    reading: str = "cost"  # what the value was read from
    value: float | None = None
    solved: Document | None = None  # what was on screen when the answer was taken
    hides: bool = True  # the optimum and the path to come, until it is answered
    within: float = 0.01  # of the value, relatively

    def __post_init__(self) -> None:
        check_numbers((self.value or 0.0, self.within))


@dataclass(frozen=True)
class Scene:
    """A moment worth coming back to: a lecturer's slide, or a lesson's page."""

    caption: str
    document: Document
    sights: tuple[Sight, ...] = ()
    text: str = ""  # paragraphs, with formulas between dollar signs
    question: Question | None = None

    def __post_init__(self) -> None:
        if len(self.text) > LONGEST_TEXT:
            raise Refusal(say("A scene holds up to {most} characters. Split this one.", most=LONGEST_TEXT))


@dataclass(frozen=True)
class Document:
    problem: Problem
    runs: tuple[RunSettings, ...]
    active: int = 0
    step: int = 0  # the timeline's place, in the active run's steps
    pins: tuple[Theta, ...] = ()  # in the data's own units, so that a pin stays the same hypothesis
    display: Display = Display()
    scenes: tuple[Scene, ...] = ()
    code: Code = Code()

    def __post_init__(self) -> None:
        size, display = len(self.problem.parameters), self.display
        features = len(self.problem.dataset.x) if self.problem.dataset else 0
        if not 0 <= self.active < len(self.runs) <= MAX_RUNS:
            raise Refusal(say("From 1 to {most} runs can be compared.", most=MAX_RUNS))
        if len(self.pins) > MAX_PINS:
            raise Refusal(say("There is room for {most} pins.", most=MAX_PINS))
        for theta in (*self.pins, *(run.start for run in self.runs)):
            check_numbers(theta)
            if len(theta) != size:
                raise Refusal(
                    say("This model has {size} parameters, but θ has {given}.", size=size, given=len(theta))
                )
        if not features and any(run.optimizer.needs_data for run in self.runs):
            raise Refusal(say("This method works on rows of data, and a landscape has none."))
        if display.predict and len(display.predict) != features:
            raise Refusal(say("A prediction needs one input for each feature: {size} here.", size=features))
        axes = set(display.axes) & set(range(max(size, 2)))
        if len(axes) != 2 or (display.feature or 0) not in range(features or 1):
            raise Refusal(say("Choose two different parameters of this model."))
        check_numbers((*display.predict, display.look or 0))
        check_step(self.step)

    @property
    def run(self) -> RunSettings:
        return self.runs[self.active]

    @property
    def view(self) -> Document:
        """Without the scenes and the code, which belong to the file whatever is on screen."""
        return replace(self, scenes=(), code=Code())

    @property
    def in_sight(self) -> object:
        """What the panels' axes stand for. A sight holds only as long as this does."""
        shown = self.display
        return self.problem, shown.axes, shown.feature, shown.cut_across, shown.log_axes, shown.by_rows

    def with_run(self, **changes: Any) -> Document:
        runs = list(self.runs)
        runs[self.active] = replace(self.run, **changes)
        return replace(self, runs=tuple(runs))

    def with_display(self, **changes: Any) -> Document:
        return replace(self, display=replace(self.display, **changes))
