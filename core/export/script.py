"""The run on screen as a short NumPy program, written the way that a learner would write it."""

import ast
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from core.descent.runs import rounding
from core.descent.runs.shuffle import BLOCK, spreading_stride
from core.document.frame import Frame
from core.export.preparation import Line, Remark, array, converted, prepared
from core.model.least_squares import LeastSquares
from core.model.problem import Convention
from core.model.terms import number, source
from core.model.terrain import Terrain
from core.text.messages import Message, Refusal, say
from core.text.number_format import count, short

SLOW = 10.0  # seconds

# What divides the sum of squares in J, and what stands around the sum in its gradient.
_FACTORS = {
    Convention.HALF_MEAN: ("(2 * len(y))", "{} / len(y)"),
    Convention.MEAN: ("len(y)", "2 * {} / len(y)"),
    Convention.HALF_SUM: ("2", "{}"),
    Convention.SUM: ("1", "2 * {}"),
}


def script(frame: Frame, data_file: Path | None = None, spell: Callable[[Message], str] = str) -> str:
    """Leaves the run's θ in `theta`. The rows are in the text, unless `write_rows` has put them in a file.

    It goes up to the step on screen; or, before the first step, to the end.
    """
    if not frame.now.step:
        frame = Frame(replace(frame.document, step=frame.now.run.end))
    lines = []
    for line in _program(frame, data_file):
        if isinstance(line, Remark):
            line = f"{line.code}  # {spell(line.sentence)}"
        elif isinstance(line, Message):
            line = textwrap.fill(spell(line), 100, initial_indent="# ", subsequent_indent="# ")
        lines.append(line)
    return "\n".join(lines) + "\n"


def _program(frame: Frame, data_file: Path | None) -> Iterator[Line]:
    bowl = frame.bowl
    # Users' text stays off the first two lines, where a comment can name the file's encoding.
    yield from ("import numpy as np", "")
    scaled = bowl is not None and bowl.problem.is_scaled and (bowl.unique or not frame.is_direct)
    if terrain := frame.objective.terrain:
        yield from _landscape(terrain)
    elif bowl:
        yield from prepared(bowl, scaled, data_file)
        below, around = _FACTORS[bowl.problem.convention]
        yield from ("", "def cost(theta, X, y):", f"    return np.sum((X @ theta - y) ** 2) / {below}", "")
        if not (frame.is_direct or _leaps(frame)):
            slopes = around.format("X.T @ (X @ theta - y)")
            yield from ("def gradient(theta, X, y):", f"    return {slopes}", "")
    yield from _solved(bowl) if bowl and frame.is_direct else _descent(frame)
    yield ""
    if bowl and scaled:
        yield from converted(bowl)
    yield from _printed(frame, "unscaled" if scaled else "theta")


def _landscape(terrain: Terrain) -> Iterator[Line]:
    try:
        cost, slopes = source(terrain.formula), [source(slope) for slope in terrain.slopes]
        ast.parse(f"np.array([{', '.join(slopes)}])")
    except (SyntaxError, RecursionError, MemoryError) as error:
        raise Refusal(say("The derivatives of this formula are nested too deeply for Python.")) from error
    unpacked = (
        "    t0, t1 = theta" if len(slopes) == 2 else f"    t{terrain.problem.parameters[0]} = theta[0]"
    )
    yield from ("def cost(theta):", unpacked, f"    return {cost}", "")
    yield from ("def gradient(theta):", unpacked, "    return np.array([")
    yield from (f"        {slope}," for slope in slopes)
    yield from ("    ])", "")


def _solved(bowl: LeastSquares) -> Iterator[Line]:
    if not bowl.unique:
        yield say("Many theta fit equally well. This gives the shortest, in the data's own units.")
        yield "theta = np.linalg.lstsq(X, y, rcond=None)[0]"
    elif bowl.condition < 1e8:
        yield Remark("theta = np.linalg.solve(X.T @ X, X.T @ y)", say("Normal equation"))
    else:
        yield say(
            "This solves the normal equation without forming X.T @ X, which would lose too many digits."
        )
        yield "length = np.linalg.norm(X, axis=0)"
        yield "theta = np.linalg.lstsq(X / length, y, rcond=1e-15)[0] / length"


def _seconds(frame: Frame) -> float:
    """What a plain loop takes, roughly: a cost for each call of NumPy, and one for each number."""
    now, settings = frame.now, frame.document.run
    size = len(settings.start)
    each = 5e-6 * (1 + len(settings.optimizer.memories)) + 3e-9 * now.rows_per_step * size
    return now.step * each * (size if settings.optimizer.one_at_a_time else 1)


def _leaps(frame: Frame) -> bool:
    return frame.now.run.leaps and _seconds(frame) > SLOW


def _descent(frame: Frame) -> Iterator[Line]:
    now, settings = frame.now, frame.document.run
    yield say("Method: {name}", name=settings.optimizer.title)
    yield f"alpha = {settings.alpha!r}"
    if settings.optimizer.uses_beta:
        yield f"beta = {settings.beta!r}"
    if settings.decay:
        yield f"decay = {settings.decay!r}"
    steps = f"steps = {now.step:_}" if now.step > 99_999 else f"steps = {now.step}"
    if frame.shows_answers and now.step < now.run.end and not now.run.has_work():
        yield Remark(steps, say("the step on screen; the run goes on to {end}", end=now.run.end))
    else:
        yield steps
    yield array("theta", [repr(float(value)) for value in settings.start])
    yield from _leap(frame) if _leaps(frame) else _loop(frame)


def _duration(seconds: float) -> Message:
    if seconds < 120:
        return say("{number} seconds", number=short(float(f"{seconds:.1g}")))
    if seconds < 7200:
        return say("{number} minutes", number=short(float(f"{seconds / 60:.1g}")))
    return say("{number} hours", number=short(float(f"{seconds / 3600:.1g}")))


def _shuffle(m: int, seed: int) -> list[str]:
    """The same order as `runs.shuffle` gives."""
    random = f"np.random.default_rng([{seed}, k // batches{{}}])".format
    if m <= BLOCK:
        return [f"order = {random('')}.permutation(m)"]
    return [
        f"blocks = enumerate(np.split(np.arange(m), range({BLOCK}, m, {BLOCK})), 1)",
        f"order = np.concatenate([{random(', b')}.permutation(part) for b, part in blocks])",
        f"order = ({spreading_stride(m)} * order + {random('')}.integers(m)) % m",
    ]


def _loop(frame: Frame) -> Iterator[Line]:
    settings, stepper = frame.document.run, frame.now.run.stepper
    yield from (f"{name} = np.zeros_like(theta)" for name in settings.optimizer.memories)
    rows, choosing = ", X, y" if frame.dataset else "", []
    if settings.optimizer.by_rows:
        batches, size = stepper.steps_per_pass, stepper.batch_size
        yield Remark(f"size, batches = {size}, {batches}", say("rows in a step, and steps in a pass"))
        rows, choosing = ", X[rows], y[rows]", ["first = k % batches * size"]
        if settings.shuffled:
            shuffle = (f"    {line}" for line in _shuffle(frame.fit.m, settings.seed))
            choosing += ["if first == 0:", *shuffle, "rows = order[first : first + size]"]
        else:
            choosing += ["rows = slice(first, first + size)"]
    if _seconds(frame) > SLOW:
        yield say("This loop is slow: expect very roughly {time}.", time=_duration(_seconds(frame)))
    alpha = "alpha / (1 + decay * k)" if settings.decay else "alpha"
    yield "for k in range(steps):"
    yield from (
        f"    {line.format(alpha=alpha, rows=rows)}" for line in (*choosing, *settings.optimizer.numpy)
    )


def _leap(frame: Frame) -> Iterator[Line]:
    settings, around = frame.document.run, _FACTORS[frame.fit.problem.convention][1]
    yield ""
    yield say(
        "A plain loop over {steps} steps would take very roughly {time}, so this leaps, as the app does. "
        "One update adds N @ state + b to the state, and squaring turns one update into 2, 4, 8 and so on.",
        steps=count(frame.now.step),
        time=_duration(_seconds(frame)),
    )
    yield Remark(
        f"A, b = alpha * {around.format('X.T @ X')}, alpha * {around.format('X.T @ y')}",
        say("alpha times the gradient is A @ theta - b"),
    )
    if not settings.optimizer.is_plain:
        yield "one = np.eye(len(theta))"
    yield from settings.optimizer.numpy_leap
    yield f"state = {'np.append(theta, np.zeros_like(theta))' if settings.optimizer.memories else 'theta'}"
    yield "for bit in reversed(f'{steps:b}'):"
    yield from ("    if bit == '1':", "        state = state + N @ state + b")
    yield from ("    N, b = 2 * N + N @ N, 2 * b + N @ b", "theta = state[: len(theta)]")


def _printed(frame: Frame, name: str) -> Iterator[Line]:
    now, bowl = frame.now, frame.bowl
    theta = ", ".join(
        number(float(f"{value:.8g}")) for value in frame.objective.in_data_units(now.theta_at_step)
    )
    cost = f"{float(frame.objective.cost(now.theta_at_step)):.8g}"
    for code, value in (
        (f'"theta =", {name}.tolist()', f"[{theta}]"),
        (f'"J =", cost(theta{", X, y" if bowl else ""})', cost),
    ):
        yield Remark(f"print({code})", say("the app has {value}", value=value))
    if bowl is None or now.run.settings.optimizer.adaptive:
        yield say("Where a run keeps bouncing, differences in rounding can grow until the two part ways.")
    elif bowl.condition > 1e10 or (not bowl.unique and (_leaps(frame) or frame.is_direct)):
        yield say("This problem magnifies rounding, which the app avoids, so the digits may differ.")
    elif rounding.blurs(bowl, now.theta_at_step) or rounding.decides(bowl, now.run, now.step):
        yield say("Here rounding errors are large beside θ or J, so the digits may differ from the app's.")
