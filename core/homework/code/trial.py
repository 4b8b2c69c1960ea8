"""Tries all of a learner's functions on one task, with the arrays in one shape."""

import re
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from core.arrays import Array
from core.document.overlay import Overlay, Samples
from core.homework.code import formulas
from core.homework.code.caller import Caller, Misshapen, Raised
from core.homework.code.loop import Looped, judge_loop
from core.homework.code.shapes import Reading
from core.homework.findings import Finding, Grade
from core.homework.names import Role
from core.homework.slips import BROADCAST
from core.homework.steps import SINGLE_EPSILON
from core.model.least_squares import MACHINE_EPSILON
from core.model.problem import Convention
from core.text.messages import say
from core.text.number_format import short

_SINGLE = re.compile(r"float32|np\.single|['\"]f4?['\"]")


class Trial:
    def __init__(self, caller: Caller, rehearsal: Trial | None = None, axes: tuple[int, ...] = ()) -> None:
        """With no rehearsal to go by, it is one: it finds out how to read what each function returns."""
        self.caller, self.task, self._rehearsal, self._axes = caller, caller.task, rehearsal, axes
        self.findings: dict[Role, Finding] = {}
        self.readings: dict[Role, Reading | None] = dict(rehearsal.readings) if rehearsal else {}
        self._doubts: list[float] = []
        self._may_be_single = bool(_SINGLE.search(caller.outline.text))
        self._costs: Samples | None = None
        self._slopes: Samples | None = None
        self._looped: Looped | None = None
        tries = {Role.COST: self._cost, Role.GRADIENT: self._gradient, Role.LOOP: self._loop}
        for part, function in caller.outline.parts.items():
            self.findings[part] = (
                self._guarded(part, tries[part]) if function.written else Finding(Grade.UNWRITTEN)
            )
        self._weigh_the_gradient_against_the_loop()

    @property
    def is_right(self) -> bool:
        return all(each.correct or each.grade is Grade.UNWRITTEN for each in self.findings.values())

    @property
    def doubt(self) -> float:
        """The less sense the findings make, the likelier it is that the code was meant for other shapes."""
        return sum(self._doubts) + sum(map(_doubt, self.findings.values()))

    @property
    def convention(self) -> Convention | None:
        """That of the learner's cost."""
        epsilon = SINGLE_EPSILON if self._may_be_single else MACHINE_EPSILON
        return self._costs and formulas.convention_of(self.task, self._costs, epsilon)

    @property
    def overlay(self) -> Overlay:
        slopes = self._slopes and formulas.most_telling(self.task, self._slopes)
        return Overlay((), self._looped and self._looped.steps.as_run(self.task), self._costs, slopes)

    def _guarded(self, part: Role, attempt: Callable[[], Finding]) -> Finding:
        try:
            return attempt()
        except Raised as raised:
            self._doubts.append(float(raised.may_be_the_shape))
            return Finding(Grade.FAILS, (raised.message,), line=raised.line)
        except Misshapen as misshapen:
            self._doubts.append(1.5)
            return self._misshapen(part, [item.values for item in misshapen.items])

    def _misshapen(self, part: Role, returned: list[Array | None]) -> Finding:
        if not returned:
            return Finding(Grade.WRONG, (say("It returns nothing. End it with return."),))
        if (first := returned[0]) is None:
            return Finding(Grade.WRONG, (say("What it returns is not made of numbers."),))
        size, m = len(self.task.run.start), self.task.bowl.m
        shape = ", ".join(str(each.shape) if each is not None else "?" for each in returned[:4])
        if part is Role.COST:
            said = say(
                "It returns an array of shape {shape}. J is one number, a sum over all the rows.", shape=shape
            )
        else:
            said = say("It returns the shape {shape}, where θ has {size} numbers.", shape=shape, size=size)
        spread = (
            first.ndim == 2
            and min(first.shape) > 1
            and set(first.shape) <= {m, size}
            and part is not Role.COST
        )
        mistakes = (BROADCAST,) if (spread and m in first.shape) or first.shape == (m, m) else ()
        return Finding(
            Grade.WRONG, (said,), mistakes=mistakes, first_wrong_step=1 if part is Role.LOOP else None
        )

    def _cost(self) -> Finding:
        cuts = [formulas.along_the_cuts(self.task, self._axes)] if self._axes else []
        self._costs = formulas.costs_at(self.caller, np.vstack([formulas.probes(self.task), *cuts]))
        return formulas.judge_values(self.task, self._costs, self._may_be_single)

    def _gradient(self) -> Finding:
        ways = formulas.slopes_at(self.caller, formulas.probes(self.task), self.readings.get(Role.GRADIENT))
        found = [formulas.judge_values(self.task, slopes, self._may_be_single) for _, slopes in ways]
        best = min(range(len(ways)), key=lambda way: _doubt(found[way]))
        self.readings[Role.GRADIENT], self._slopes = ways[best]
        return found[best]

    def _loop(self) -> Finding:
        """With a wrong gradient to blame, the long search for two mistakes at once is spared."""
        gradient = self.findings.get(Role.GRADIENT)
        blamed = gradient and gradient.grade is Grade.WRONG and self.caller.outline.loop_uses_gradient
        self._looped = judge_loop(
            self.caller, self._may_be_single, self.readings.get(Role.LOOP), not self._rehearsal, not blamed
        )
        self.readings[Role.LOOP], self.task = self._looped.reading, self._looped.task
        return self._looped.finding

    def _weigh_the_gradient_against_the_loop(self) -> None:
        if not (self._slopes and self._looped) or self.findings[Role.GRADIENT].correct:
            return
        loop = self.findings[Role.LOOP]
        ratio = formulas.common_ratio(self._slopes.values, self.task.bowl.gradient(self._slopes.thetas))
        if loop.correct and ratio and self.caller.outline.loop_uses_gradient:
            sentence = say(
                "It returns {times} times the slopes, and your loop makes up for that.", times=short(ratio)
            )
            self.findings[Role.GRADIENT] = Finding(Grade.RIGHT, (sentence,))
        elif not loop.correct and self._follows_the_gradient(self._looped):
            said = say("But the loop only follows your gradient, and that is where the fault lies.")
            self.findings[Role.LOOP] = replace(
                loop, sentences=(*loop.sentences[:1], said), mistakes=(), inherited=True
            )

    def _follows_the_gradient(self, looped: Looped) -> bool:
        steps = looped.steps[:4]
        if (
            looped.steps.numbers[-1] != self.task.steps
            or (np.diff(steps.numbers) != 1).any()
            or len(steps.numbers) < 2
        ):
            return False
        try:
            ((_, slopes),) = formulas.slopes_at(self.caller, steps.thetas[:-1], self.readings[Role.GRADIENT])
        except Raised, Misshapen:
            return False
        due = slopes.thetas - self.task.settings.alpha * slopes.values
        return bool(
            np.allclose(steps.thetas[1:], due, 1e-5 if self._may_be_single else 1e-11, 0, equal_nan=True)
        )


def _doubt(finding: Finding) -> float:
    if finding.correct or finding.grade is Grade.UNWRITTEN:
        return 0
    if finding.mistakes:
        of_shapes = any(
            each.name in ("broadcast", "swapped-slopes", "intercept-last", "no-intercept")
            for each in finding.mistakes
        )
        return 2.5 if of_shapes or finding.mistakes[0].with_another_factor else 1
    if finding.grade is Grade.FAILS:
        return 5
    return 3 if (finding.first_wrong_step or 1) > 1 or len(finding.wrong_parameters) == 1 else 4
