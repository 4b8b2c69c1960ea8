"""All that the panels show at one instant."""

import math
from collections.abc import Generator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from core.arrays import Array, Mask
from core.data.dataset import Dataset
from core.descent.gradient_descent import Move
from core.descent.runs import Run, Status, Track, run_of
from core.descent.settings import MAX_STEPS
from core.document.document import Display, Document, Sight
from core.document.edits import regression
from core.document.overlay import Overlay
from core.model.least_squares import LeastSquares
from core.model.objective import Objective, least_squares_of, objective_of
from core.surface.cross_section import CrossSection, section_of
from core.surface.relief import Relief, relief_of


@dataclass(frozen=True, eq=False)
class Moment:
    """One run at one instant: at a step, or gliding from it to the next."""

    index: int
    run: Run
    step: int
    glide: float

    @cached_property
    def theta_at_step(self) -> Array:
        """θ at the step itself."""
        return self.run.theta(self.step)

    @cached_property
    def move(self) -> Move:
        move = self.run.move(self.step)
        if not self.run.settings.optimizer.is_plain:
            return move
        real = self._is_real(move.slope)
        return move._replace(change=np.where(real, move.change, 0.0), slope=np.where(real, move.slope, 0.0))

    @cached_property
    def gradient(self) -> Array:
        slopes = self.run.objective.gradient(self.theta)
        return np.where(self._is_real(slopes), slopes, 0.0)

    @np.errstate(all="ignore")
    def _is_real(self, slopes: Array) -> Mask:
        """At the bottom of one cut, what is left of its slope is rounding, and has no direction."""
        bowl = self.run.objective.bowl
        sizes = np.abs(slopes) / bowl.column_sizes if bowl else np.ones_like(slopes)
        return np.asarray(~(sizes < 1e-14 * sizes.max()))

    @cached_property
    def theta(self) -> Array:
        return self.theta_at_step + self.glide * self.move.change if self.glide else self.theta_at_step

    @cached_property
    def cost(self) -> float:
        return float(self.run.objective.cost(self.theta))

    @cached_property
    def following(self) -> Array | None:
        """θ after the next update, unless the run stops here."""
        return self.theta_at_step + self.move.change if self.step < self.run.last else None

    @cached_property
    def status(self) -> Status:
        return self.run.status(self.step)

    @cached_property
    def track(self) -> Track:
        return self.run.track

    @cached_property
    def passed(self) -> int:
        """How many of the track's samples are behind."""
        return int(self.track.steps.searchsorted(self.step, side="right"))

    @property
    def has_tail(self) -> bool:
        return bool(self.glide or self.track.steps[self.passed - 1] != self.step)

    @property
    def tail(self) -> Array:
        """From the track's last sample to where the run stands."""
        return np.array([self.track.thetas[self.passed - 1], self.theta_at_step, self.theta])

    @property
    def rows_per_step(self) -> float:
        bowl = self.run.objective.bowl
        return max(bowl.m, 1) / self.run.stepper.steps_per_pass if bowl else 1


@dataclass(frozen=True, eq=False)
class Frame:
    document: Document
    glide: float = 0.0  # the share of the way to the next step
    hover: Array | None = None  # the θ under the pointer
    lit_row: int | None = None  # the training row under the pointer
    dragging: bool = False  # views then hold still
    overlay: Overlay = Overlay()
    alone: bool = False  # only the active run is drawn
    free: frozenset[str] | None = None  # in a lesson, the only settings that may change
    sights: tuple[Sight, ...] = ()  # those of the scene or page that is on
    staging: int = 0  # changes whenever the panels are to take up the sights afresh

    def may_change(self, setting: str) -> bool:
        return self.free is None or setting in self.free

    @property
    def display(self) -> Display:
        return self.document.display

    @cached_property
    def objective(self) -> Objective:
        return objective_of(self.document.problem)

    @property
    def dataset(self) -> Dataset | None:
        return self.document.problem.dataset

    @cached_property
    def fit(self) -> LeastSquares:
        """The rows in use, and h on them, for what is only shown where there is a `dataset`."""
        return least_squares_of(regression(self.document))

    @property
    def bowl(self) -> LeastSquares | None:
        """J, if it is a quadratic."""
        return self.objective.bowl

    @property
    def shown_optimum(self) -> Array | None:
        """The best θ, if it is known and not hidden."""
        return self.objective.optimum if self.shows_answers else None

    @cached_property
    def runs(self) -> list[Run]:
        return [run_of(self.objective, settings) for settings in self.document.runs]

    @cached_property
    def paces(self) -> list[float]:
        """Each run's steps for one step of the timeline. Counted by rows, a batch step takes a whole pass."""
        if not self.display.by_rows:
            return [1] * len(self.runs)
        own = self.runs[self.document.active].stepper.steps_per_pass
        return [run.stepper.steps_per_pass / own for run in self.runs]

    @cached_property
    def wanted(self) -> list[int]:
        """The step that the timeline asks of each run."""
        asked = [int(self.document.step * pace + 1e-9) for pace in self.paces]
        return [min(step, run.last) for step, run in zip(asked, self.runs, strict=True)]

    @cached_property
    def moments(self) -> list[Moment]:
        found = []
        for index, (run, step) in enumerate(zip(self.runs, self.wanted, strict=True)):
            glides = self.paces[index] == 1 and step < min(run.last, run.reached)
            found.append(Moment(index, run, min(step, run.reached), self.glide if glides else 0.0))
        return found

    @property
    def now(self) -> Moment:
        return self.moments[self.document.active]

    @cached_property
    def yours(self) -> Moment | None:
        """The learner's own descent, which keeps pace with the right one."""
        if (run := self.overlay.run) is None:
            return None
        step = run.known(self.now.step)
        return Moment(
            len(self.runs), run, step, self.now.glide if step == self.now.step < run.known(step + 1) else 0.0
        )

    @cached_property
    def layered(self) -> list[Moment]:
        """In drawing order: the active run is on top."""
        others = [] if self.alone else [*self.moments, self.yours]
        return [moment for moment in others if moment and moment is not self.now] + [self.now]

    @cached_property
    def end(self) -> int:
        """Where playing stops: when the last run has."""
        return min(
            max(math.ceil(run.end / pace) for run, pace in zip(self.runs, self.paces, strict=True)), MAX_STEPS
        )

    @cached_property
    def last(self) -> int:
        return min(
            max(math.ceil(run.last / pace) for run, pace in zip(self.runs, self.paces, strict=True)),
            MAX_STEPS,
        )

    @property
    def unfinished(self) -> list[Run]:
        """Runs with steps still to be worked out, those that hold this frame up first."""
        behind = [
            (run.reached >= step, run.reached, i)
            for i, (run, step) in enumerate(zip(self.runs, self.wanted, strict=True))
            if run.has_work(step)
        ]
        return [self.runs[i] for *_, i in sorted(behind)]

    @property
    def waiting(self) -> bool:
        return any(
            run.reached < step and run.has_work(step)
            for run, step in zip(self.runs, self.wanted, strict=True)
        )

    @property
    def shows_answers(self) -> bool:
        return not self.display.hide_answers

    @property
    def is_direct(self) -> bool:
        return not self.document.run.optimizer.takes_steps

    @cached_property
    def pins(self) -> Array:
        """In the units that descent runs in."""
        pins = [self.objective.from_data_units(np.array(pin)) for pin in self.document.pins]
        return np.array(pins).reshape(len(pins), len(self.document.run.start))

    @cached_property
    @np.errstate(all="ignore")
    def pin_costs(self) -> Array:
        return self.objective.cost(self.pins)

    @cached_property
    def section(self) -> CrossSection:
        """The plane of the contour and the bowl. Needs two parameters or more."""
        optimum = self.objective.optimum
        held = optimum if optimum is not None and self.display.hold_at_optimum else self.now.theta
        return section_of(self.objective, self.display.axes, held)

    @cached_property
    def relief(self) -> Relief:
        return relief_of(self.section, tuple(run.start for run in self.document.runs))

    @property
    def slice_axis(self) -> int:
        return min(self.display.axes[0 if self.display.cut_across else 1], len(self.document.run.start) - 1)

    @property
    def facing(self) -> Array:
        """A step of length 1 the way that the display looks."""
        angle, step = math.radians(self.display.look or 0), np.zeros(len(self.now.theta))
        step[[*self.display.axes]] = math.cos(angle), math.sin(angle)
        return step

    @cached_property
    def prediction(self) -> float | None:
        if not self.display.predict:
            return None
        with np.errstate(all="ignore"):
            return float(self.fit.hypothesis(self.now.theta, np.array([self.display.predict]))[0])


def worked_out(document: Document, to_the_end: bool = True) -> Generator[float, None, Frame]:
    """In slices: a frame with all its runs worked out, to their ends or only as far as its own step."""
    frame = Frame(document)
    for run, step in zip(frame.runs, frame.wanted, strict=True):
        yield from run.working(step, MAX_STEPS if to_the_end else step)
    return Frame(document)


def finished(document: Document, to_the_end: bool = True) -> Frame:
    """The same, for those who can wait."""
    for _ in worked_out(document, to_the_end):
        pass
    return Frame(document)
