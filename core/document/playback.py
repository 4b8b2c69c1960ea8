"""Where the timeline stands as time passes."""

import math
from dataclasses import dataclass, replace

PACES = (1.0, 2.0, 5.0, 20.0, 100.0, 1000.0, 1e6)  # steps a second; None is the automatic pace

_OPENING_STEPS, _OPENING_PACE = 3, 2.0
_SECONDS_AFTER_OPENING = 8.5
_GLIDE_PACE = 4.0
_TOO_FAST_TO_GLIDE = 0.5  # steps a frame


def automatic(position: float, seconds: float, end: int) -> float:
    """The first steps one by one; then a pace that grows in step with the distance, to end in about 10 s."""
    span = (end - _OPENING_STEPS) / _OPENING_PACE
    steady = min(max(_OPENING_STEPS - position, 0) / _OPENING_PACE, seconds)
    if span <= _SECONDS_AFTER_OPENING * 1.05 or steady == seconds:
        return position + _OPENING_PACE * seconds
    growth = 5.0
    for _ in range(30):  # solves (e^(growth·T) − 1)/growth = span
        growth = math.log1p(growth * span) / _SECONDS_AFTER_OPENING
    position += _OPENING_PACE * steady
    return position + (position - _OPENING_STEPS + _OPENING_PACE / growth) * math.expm1(
        growth * (seconds - steady)
    )


@dataclass(frozen=True)
class Playback:
    position: float = 0.0
    target: int = 0  # while not playing, the step that it glides to
    playing: bool = False
    pace: float | None = None
    hurried: bool = False

    @property
    def step(self) -> int:
        return int(self.position)

    @property
    def glide(self) -> float:
        return 0.0 if self.hurried else self.position - self.step

    @property
    def moving(self) -> bool:
        return self.playing or self.position != self.target

    def at(self, step: int) -> Playback:
        return Playback(float(step), step, pace=self.pace)

    def paused(self) -> Playback:
        if not self.playing:
            return self
        return (
            self.at(self.step)
            if self.hurried
            else replace(self, playing=False, target=math.ceil(self.position))
        )

    def nudged(self, steps: int, last: int) -> Playback:
        origin = self.step if self.playing else self.target
        return replace(self, target=min(max(origin + steps, 0), last), playing=False, hurried=False)

    def after(self, seconds: float, end: int, end_is_known: bool = True) -> Playback:
        if self.playing:
            ahead = (
                self.position + self.pace * seconds if self.pace else automatic(self.position, seconds, end)
            )
            if ahead >= end and end_is_known:
                return self.at(max(end, self.step))
            hurried = ahead - self.position > _TOO_FAST_TO_GLIDE
            return replace(self, position=max(min(ahead, float(end)), self.position), hurried=hurried)
        gap = self.target - self.position
        reach = _GLIDE_PACE * max(1.0, abs(gap) ** 2) * seconds
        if reach >= abs(gap):
            return self.at(self.target)
        return replace(self, position=self.position + math.copysign(reach, gap))
