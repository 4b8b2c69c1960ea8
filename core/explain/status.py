"""One true sentence about a run, with the edit that mends it where there is one."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from core.descent.runs import Run, Status, rounding
from core.descent.runs.base import DRAWABLE
from core.descent.settings import MAX_RUNS
from core.descent.suggestions import (
    WATCHABLE_CONDITION,
    short_step,
    suggested_alpha,
    suggested_decay,
    suggested_scale,
    too_far_to_end_close,
    zones_of,
)
from core.document import edits
from core.document.comparisons import RUN_LETTERS, with_normal_equation
from core.document.frame import Frame, Moment
from core.explain.remarks import why_not_unique, why_the_limit_is_low
from core.model.least_squares import LeastSquares
from core.model.precision import digits_for
from core.model.problem import Scale
from core.model.terrain import Spot
from core.text.messages import Message, joined, say
from core.text.number_format import count, listed, roughly, short


@dataclass(frozen=True)
class Fix:
    label: Message
    edit: edits.Edit


@dataclass(frozen=True)
class Report:
    sentence: Message
    fix: Fix | None = None


@np.errstate(all="ignore")  # a number that overflows is written as a dash
def report(frame: Frame) -> Report:
    now, bowl = frame.now, frame.bowl
    if bowl is not None and not bowl.m:
        return Report(say("There is no data yet. Click the plot to add points, or type them in the table."))
    if frame.waiting:
        return Report(
            say(
                "Working out the steps up to {step}: {percent}%. Reset cancels.",
                step=count(frame.document.step),
                percent=100 * sum(each.step for each in frame.moments) // sum(frame.wanted),
            )
        )
    if bowl is not None and frame.is_direct:
        return Report(_solved(frame, bowl))
    if not frame.shows_answers and now.step < now.run.end:
        return Report(say("The answers are hidden. Where will it go?"))
    match now.status:
        case Status.DIVERGED:
            return _diverged(frame)
        case Status.BOUNCING:
            return _bouncing(frame)
        case Status.HOVERING:
            return _hovering(frame)
        case Status.CRAWLING:
            return _crawling(frame)
        case Status.CONVERGED if bowl is not None and not bowl.unique:
            return Report(say("Converged, but there is no unique solution: {why}", why=why_not_unique(bowl)))
        case Status.CONVERGED:
            return Report(say("Converged: h can no longer be told from the best fit."))
        case Status.STATIONARY if frame.objective.terrain:
            return Report(_stationary(frame.objective.terrain.spot(now.theta_at_step)))
    return Report(_under_way(frame))


def _under_way(frame: Frame) -> Message:
    now, settings, bowl = frame.now, frame.document.run, frame.bowl
    if now.step == settings.steps:
        return say("Stopped at step {step}, as asked. It has not arrived yet.", step=count(now.step))
    if now.run.ending.status is None and now.step >= now.run.end and not now.run.has_work():
        return say(
            "It has not settled in {steps} steps, which is as far ahead as the app looks.",
            steps=count(now.run.end),
        )
    if bowl is not None and not bowl.unique:
        return say("No unique solution: {why}", why=why_not_unique(bowl))
    if not now.step:
        return say("Ready. Press Step or Play.")
    if now.status is Status.ZIGZAGGING:
        return say("Zigzagging: this step overshoots the lowest point in its direction.")
    if now.run.stepper.steps_per_pass > 1:
        if frame.objective.is_close(now.theta_at_step):
            return say("Close to the best fit. Each step follows only the rows that it reads, so J jitters.")
        return say("Descending. Each step follows only the rows that it reads, so J may rise now and then.")
    following = now.theta_at_step + now.move.change
    if frame.objective.cost(following) > frame.objective.cost(now.theta_at_step):
        return say("Under way. This step goes uphill, so J rises for now.")
    slopes = np.linalg.norm([now.move.slope, frame.objective.gradient(following)], axis=1)
    if settings.optimizer.is_plain and not settings.decay and slopes[1] < slopes[0]:
        return say("Descending. The slope is flattening, so the steps shrink although α stays the same.")
    if settings.optimizer.is_plain and not settings.decay and slopes[1] > slopes[0]:
        return say("Descending. The slope is steepening, so the steps grow although α stays the same.")
    return say("Descending.")


def _other_alpha(frame: Frame) -> Fix:
    settings = frame.document.run
    alpha = suggested_alpha(frame.objective, settings)
    if frame.now.status is not Status.CRAWLING and alpha >= settings.alpha:
        alpha = float(f"{settings.alpha / 5:.1g}") or settings.alpha
    return Fix(say("Use α = {alpha}", alpha=short(alpha)), lambda document: document.with_run(alpha=alpha))


def _diverged(frame: Frame) -> Report:
    run, objective = frame.now.run, frame.objective
    zones, stopped = zones_of(objective, run.settings), frame.now.step >= run.ending.step
    if zones and frame.bowl:
        limit = short(zones.limit, _digits_below(zones.limit, run.settings.alpha))
        if _grows_by_rounding(frame.bowl, run):
            sentence = say(
                "α is above the limit of {limit}. From this start, what grows is rounding error.",
                limit=limit,
            )
            return Report(sentence, _other_alpha(frame))
        sentence = (
            say("Diverged: α is above the limit of {limit}, so J grows without end.", limit=limit)
            if stopped
            else say("Diverging: α is above the limit of {limit}, so J will grow without end.", limit=limit)
        )
        return Report(joined([sentence, *why_the_limit_is_low(frame.bowl)], " "), _other_alpha(frame))
    if objective.terrain:
        thetas = run.start, run.theta(run.ending.step), run.theta(run.ending.step + 1)
        first, last, beyond = objective.cost(np.array(thetas))
        if not np.isfinite(first):
            return Report(say("J is undefined at the start. Choose another."))
        if not np.isfinite(beyond) and abs(last) < min(1e6 * max(abs(first), objective.usual_cost), DRAWABLE):
            return Report(
                say(
                    "The run stops at step {step}: J or its slope is undefined where it would go next.",
                    step=count(run.ending.step),
                )
            )
        if last < first:
            return Report(
                say(
                    "Diverging downhill: J falls past {cost} with no minimum on the way.", cost=short(last, 2)
                )
            )
    return Report(
        say("Diverging: J grows a million times or more, because α is too large."), _other_alpha(frame)
    )


@lru_cache(maxsize=2)
def _grows_by_rounding(bowl: LeastSquares, run: Run) -> bool:
    return rounding.decides(bowl, run, run.ending.step)


def _digits_below(limit: float, alpha: float) -> int:
    """Enough digits for the limit to read as less than α."""
    return next((digits for digits in range(3, 16) if float(f"{limit:.{digits}g}") < alpha), 16)


def _bouncing(frame: Frame) -> Report:
    if frame.objective.is_close(frame.now.theta_at_step):
        sentence = say("Bouncing close to the best fit: the steps keep overshooting, so it never settles.")
    elif frame.bowl and too_far_to_end_close(frame.bowl, frame.document.run):
        sentence = say(
            "Bouncing, and not close: each step stays about α long. An α small enough to end close, "
            "such as {alpha}, would take about a million steps or more from this start.",
            alpha=short(short_step(frame.bowl)),
        )
        batch = Fix(say("Use batch descent"), lambda document: edits.with_method(document, "batch"))
        return Report(sentence, batch)
    else:
        sentence = say("Bouncing: the steps keep overshooting, and it gets no closer.")
    return Report(sentence, _other_alpha(frame))


def _hovering(frame: Frame) -> Report:
    settings, stepper, bowl = frame.document.run, frame.now.run.stepper, frame.bowl
    short_batch = not settings.shuffled and stepper.has_a_short_batch
    if short_batch and not frame.objective.is_close(frame.now.theta_at_step):
        return Report(
            say(
                "Hovering: the same rows always make up the short last batch, "
                "so they count for too much, whatever α is."
            ),
            Fix(
                say("Shuffle the rows"),
                lambda document: edits.with_suggested_alpha(document.with_run(shuffled=True)),
            ),
        )
    if settings.decay or bowl is None:
        return Report(
            say("Hovering: the later passes came no closer than the earlier ones, although α is decaying.")
        )
    if frame.objective.is_close(frame.now.theta_at_step):
        sentence = say("Hovering close to the best fit: each row pulls its own way, so it never settles.")
    else:
        sentence = say("Hovering: each row pulls its own way, so with α fixed it gets no closer.")
    decay = suggested_decay(bowl, settings)
    return Report(sentence, Fix(say("Let α decay"), lambda document: document.with_run(decay=decay)))


def _crawling(frame: Frame) -> Report:
    bowl, settings = frame.bowl, frame.document.run
    to_go = steps_to_go(frame.now)
    plainly = say("Crawling, not converged: there are {steps} to go.", steps=to_go)
    if bowl is None:
        return Report(plainly, _other_alpha(frame))
    zones = zones_of(bowl, settings)
    if zones and zones.fastest and settings.alpha > max(zones.fastest, 0.9 * zones.limit):
        return Report(
            say(
                "Crawling, with {steps} to go: α is so near its limit that the zigzag hardly shrinks.",
                steps=to_go,
            ),
            _other_alpha(frame),
        )
    if bowl.condition > 30 * WATCHABLE_CONDITION:
        sentence = say(
            "Crawling, not converged: the bowl is a long, narrow valley, and there are {steps} to go.",
            steps=to_go,
        )
        if suggested_scale(bowl.problem) not in (bowl.problem.scale, Scale.NONE):
            return Report(sentence, Fix(say("Standardise"), edits.tuned))
        solve = Fix(say("Use the normal equation"), with_normal_equation)
        return Report(sentence, solve if len(frame.runs) < MAX_RUNS else None)
    if settings.alpha < suggested_alpha(bowl, settings):
        return Report(
            say("Crawling, not converged: α is very small, and there are {steps} to go.", steps=to_go),
            _other_alpha(frame),
        )
    return Report(plainly)


def steps_to_go(now: Moment) -> Message:
    status, at = now.run.ending
    if status is None:
        return say(
            "over {steps} steps", steps=roughly(int(0.95 * (at - now.step))) if at < 10**15 else "10¹⁴"
        )
    return say("about {steps} steps", steps=roughly(at - now.step))


def steps_needed(frame: Frame) -> Message:
    """What the chosen α leads to from this start."""
    run = frame.now.run
    status, at = run.ending
    if status is None:
        return (
            say("Counting the steps…")
            if run.has_work()
            else say("Not at rest within {steps} steps", steps=count(at))
        )
    if status.arrived and at < 2:
        return say("One step from this start") if at else say("No steps needed from this start")
    if status.arrived:
        return say("About {steps} steps from this start", steps=roughly(at))
    if status is Status.HOVERING:
        return say("Hovers from step {step} on", step=count(at))
    return say("Does not arrive from this start")


def _stationary(spot: Spot) -> Message:
    return {
        Spot.MINIMUM: say("Stationary at a local minimum: the slope is zero, and nothing nearby is lower."),
        Spot.SADDLE: say("Stationary at a saddle: the slope is zero, yet some directions lead further down."),
        Spot.PEAK: say("Stationary on a peak: the slope is zero, yet nothing nearby is higher."),
        Spot.FLAT: say("Stationary on flat ground: the slope is all but zero, so it hardly moves."),
    }[spot]


def _solved(frame: Frame, bowl: LeastSquares) -> Message:
    theta = listed(bowl.optimum_in_data_units, digits_for(bowl, bowl.optimum, 4))
    parts = [say("The normal equation gives θ = {theta} at once, with no α.", theta=theta)]
    if not bowl.unique:
        parts = [say("No unique solution: {why}", why=why_not_unique(bowl)), say("The shortest θ is shown.")]
    descents = [moment for moment in frame.moments if moment.run.settings.optimizer.takes_steps]
    if descents and descents[-1].status.arrived:
        parts.append(say("Run {run} has reached it too.", run=RUN_LETTERS[descents[-1].index]))
    elif descents:
        descent = descents[-1]
        distance = np.hypot.reduce(
            bowl.in_data_units(descent.theta_at_step)
            - bowl.in_data_units(bowl.nearest_optimum(descent.theta_at_step))
        )
        parts.append(
            say(
                "At step {step}, run {run} is still {distance} away in θ and {excess} higher in J.",
                run=RUN_LETTERS[descent.index],
                step=count(descent.step),
                distance=short(abs(float(distance)), 3),
                excess=short(float(bowl.excess(descent.theta_at_step)), 3),
            )
        )
    return joined(parts, " ")
