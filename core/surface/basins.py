"""Where descent ends from each start in a box: `descend` on all the starts at once."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from core.arrays import Array, Indices
from core.descent.runs import Status, run_of
from core.descent.runs.leaping import LeapingRun
from core.descent.runs.stepper import LANDSCAPE_HORIZON, Stepper
from core.descent.settings import MAX_STEPS, RunSettings
from core.surface.cross_section import Box, CrossSection

PENDING, NOWHERE = -2, -1
HORIZON = LANDSCAPE_HORIZON  # steps from each start, where they must be taken one by one
_MERGED_EVERY = 512  # steps
_SWINGS_UNTIL = 4096  # a start that still swings then counts only if it does so close around a known end
_MOST_BASINS = 200
_BAND = 80_000  # numbers worked on at once
_OVERHEAD = 1000  # a step of no starts at all costs as much as this many numbers


class BasinMap:
    """`labels` numbers each start's basin as `work` gets to it. Rows run up the second axis."""

    def __init__(self, section: CrossSection, settings: RunSettings, box: Box, size: int = 200) -> None:
        middles = [low + (np.arange(size) + 0.5) / size * (high - low) for low, high in box]
        self.section, self.box = section, box
        self._points = np.stack(np.meshgrid(*middles), axis=-1).reshape(-1, 2)
        self._labels = np.full(size * size, PENDING)
        self.labels = self._labels.reshape(size, size)
        self.ends: list[Array] = []
        self.done = False
        self._slices = self._fill(replace(settings, steps=None))

    @np.errstate(all="ignore")
    def work(self) -> None:
        self.done = next(self._slices, True) is True

    def _fill(self, settings: RunSettings) -> Iterator[object]:
        objective = self.section.objective
        run, band = run_of(objective, settings), max(_BAND // len(settings.start), 1)
        # On a bowl, a rule that is linear in the slopes draws all starts together, or none.
        if objective.bowl and not (run.leaps or settings.optimizer.adaptive):
            yield from run.working()
            if run.ending.status in (Status.CONVERGED, Status.HOVERING):
                self.ends.append(run.theta(run.end))
            self._labels[:] = 0 if self.ends else NOWHERE
            return
        for first in range(0, len(self._points), band):
            places = np.arange(first, min(first + band, len(self._points)))
            starts = self.section.lift(self._points[places])
            if isinstance(run, LeapingRun):
                ends = run.states(np.full(len(places), MAX_STEPS), starts)[:, : len(settings.start)]
                arrived = objective.settled(ends) & (run.ending.status is not Status.DIVERGED)
                self._label(places[arrived], ends[arrived])
                yield None
            else:
                yield from self._walk(Stepper(objective, settings), places, starts)
            self._labels[places[self._labels[places] == PENDING]] = NOWHERE

    def _walk(self, stepper: Stepper, places: Indices, starts: Array) -> Iterator[object]:
        # Column by column in memory, since a formula reads one parameter at a time.
        states, size, worked = np.asfortranarray(stepper.first_state(starts)), stepper.size, 0
        band, leaders = places, np.arange(len(self._labels))
        for step in range(1, HORIZON + 1):
            before, (states,) = states, stepper.walk(states, step - 1, stepper.gradients(step - 1, 1))
            if step % 16 == 0:
                thetas = states[:, :size]
                arrived = stepper.objective.settled(thetas)
                arrived[arrived] = stepper.objective.settled(before[arrived, :size])
                self._label(places[arrived], thetas[arrived])
                going = ~arrived & (np.abs(thetas).max(axis=1) < 1e100)
                if step % _SWINGS_UNTIL == 0:
                    swings = (stepper.move(states, step).change * (thetas - before[:, :size])).sum(
                        axis=1
                    ) <= 0
                    self._label(places[going & swings], thetas[going & swings], most=len(self.ends))
                    going &= ~swings
                places, states = places[going], np.asfortranarray(states[going])
            if step % _MERGED_EVERY == 0 and places.size and size == 2:
                # Starts that have run together, as on a valley's floor, go on as one.
                cells = np.round(states[:, :size] / np.ptp(self.box, axis=1) * 4000) @ [1, 1j]
                _, kept, merged = np.unique(cells, return_index=True, return_inverse=True)
                leaders[places] = places[kept][merged]
                leaders[band] = leaders[leaders[band]]
                places, states = places[kept], np.asfortranarray(states[kept])
            if not places.size:
                break
            if (worked := worked + states.size + _OVERHEAD) > _BAND // 2:
                worked = 0
                yield None
        self._labels[band] = self._labels[leaders[band]]

    def _label(self, places: Indices, thetas: Array, most: int = _MOST_BASINS) -> None:
        terrain = self.section.objective.terrain
        same_within = terrain.size / 200 if terrain else np.inf
        for label in range(most):
            if not places.size:
                return
            if label == len(self.ends):
                self.ends.append(thetas[0])
            near = np.abs(thetas - self.ends[label]).max(axis=1) <= same_within
            self._labels[places[near]] = label
            places, thetas = places[~near], thetas[~near]
