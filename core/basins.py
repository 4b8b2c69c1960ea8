"""Where descent ends from each start in a box."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from core.document import MAX_STEPS, RunSettings
from core.least_squares import LeastSquares
from core.runs import Status, run_of
from core.runs.leaping import LeapingRun
from core.runs.stepper import Stepper
from core.section import Box, Section
from core.table import Array

PENDING, NOWHERE = -2, -1
HORIZON = 5000  # steps from each start, where they must be taken one by one
_MOST_BASINS = 200
_BAND = 16_000  # numbers worked on at once


class BasinMap:
    """`labels` numbers each start's basin as `work` gets to it. Rows run up the second axis."""

    def __init__(self, section: Section, settings: RunSettings, box: Box, size: int = 200) -> None:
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

    def _fill(self, settings: RunSettings) -> Iterator[None]:
        objective = self.section.objective
        run, band = run_of(objective, settings), max(_BAND // len(settings.start), 1)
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

    def _walk(self, stepper: Stepper, places: np.ndarray, starts: Array) -> Iterator[None]:
        states = stepper.first_state(starts)
        for step in range(HORIZON):
            before, states = states, stepper.next_state(states, step)
            if step % 16 == 15:
                thetas = states[:, : stepper.size]
                arrived = stepper.objective.settled(thetas)
                arrived[arrived] = stepper.objective.settled(before[arrived, : stepper.size])
                self._label(places[arrived], thetas[arrived])
                going = ~arrived & (np.abs(thetas).max(axis=1) < 1e100)
                places, states = places[going], states[going]
                if not places.size:
                    return
            yield None

    def _label(self, places: np.ndarray, thetas: Array) -> None:
        objective = self.section.objective
        same_within = np.inf if isinstance(objective, LeastSquares) else objective.size / 200
        for label in range(_MOST_BASINS):
            if not places.size:
                return
            if label == len(self.ends):
                self.ends.append(thetas[0])
            near = np.abs(thetas - self.ends[label]).max(axis=1) <= same_within
            self._labels[places[near]] = label
            places, thetas = places[~near], thetas[~near]
