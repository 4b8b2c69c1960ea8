"""`descent-lab check`: is a learner's code right, or what it printed?"""

import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from core.cli.output import print_json, print_notes, progress
from core.cli.parser import Parser, typed
from core.cli.request import is_saved, requested
from core.data.reading import numeric_columns
from core.data.reading.sources import decoded, whole_text
from core.document.document import Document
from core.document.edits import regression
from core.explain.remarks import rows_left_out
from core.homework.check import Step, judge
from core.homework.code.examination import examine
from core.homework.code.files import code_in, place_of
from core.homework.code.outline import Broken, Unclear, outline_of
from core.homework.code.process import SECONDS, Process
from core.homework.findings import Finding, Grade
from core.homework.names import Role
from core.homework.printout import MOST_CHARACTERS
from core.homework.task import Task
from core.homework.trace import review_trace
from core.model.objective import least_squares_of
from core.text.messages import Message, Refusal, joined, say, verbatim
from core.text.number_format import listed, short
from core.text.number_parsing import parse_number

type Checked = tuple[Finding, Task, list[str]]  # and the verdict, a sentence on each line


def main(words: Sequence[str]) -> int:
    parser = Parser(
        "check", "Say whether your code, or what it printed, is right, and else what the mistake is."
    )
    add = parser.add_argument_group("your work: an answer, a trace or code").add_argument
    add("--answer", default="", metavar="T0,T1,…", help="θ with all its digits, in the same units as --start")
    add("--answer-cost", default="", metavar="J", help="J with all its digits")
    add(
        "--trace", type=Path, metavar="FILE", help="what any program printed, a θ a line; - is standard input"
    )
    add("--code", type=Path, metavar="FILE", help="a .py or .ipynb, which is run with your own rights")
    add(
        "--meaning",
        action="append",
        type=typed(_meaning),
        metavar="NAME=ROLE",
        help="what a name in the code is",
    )
    add("--time-limit", type=typed(parse_number), default=SECONDS, metavar="S", help="seconds (default: 10)")
    add("--numbers", action="store_true", help="after the hint for code or a trace, give the right numbers")
    parser.add_json()
    return parser.run(words, _check)


def _meaning(text: str) -> tuple[str, Role]:
    name, _, role = text.partition("=")
    roles = [each.value for each in Role]
    if role not in roles:
        raise Refusal(say("Write NAME=ROLE, with one of these: {roles}.", roles=", ".join(roles)))
    return name, Role(role)


@np.errstate(all="ignore")
def _check(options: Namespace) -> int:
    if sum(map(bool, (options.answer or options.answer_cost, options.trace, options.code))) > 1:
        raise Refusal(say("Give only one of --answer, --trace and --code."))
    if options.steps == 0 and options.alpha is None and not is_saved(options):
        options.alpha = 1.0  # no step uses it; and as with any given α, x is then not scaled unasked
    document, notes = requested(options)
    with progress("Preparing"):
        left_out = rows_left_out(least_squares_of(regression(document)))
    steps = options.steps
    if steps is None and is_saved(options):
        steps = document.run.steps if options.code else document.step
    if options.trace and options.alpha is None and not is_saved(options):
        raise Refusal(say("Give the --alpha that your code used."))
    known = options.trace or (steps is not None and (options.alpha is not None or is_saved(options)))
    if not known and document.run.optimizer.takes_steps:
        raise Refusal(say("Give the --alpha and the --steps that your code used."))
    check = _code if options.code else _trace if options.trace else _answer
    finding, task, lines = check(document, steps or 0, options)
    dataset = regression(document).dataset
    if len(numeric_columns(dataset.table)) > len(dataset.x) + 1 and not (options.x or is_saved(options)):
        used = {"x": joined([*map(dataset.label, dataset.x)]), "y": dataset.label(dataset.y)}
        notes.append(
            say("This was checked with {x} as x and {y} as y. Give --x once for each feature.", **used)
        )
    print_notes(notes + ([left_out] if left_out else []))
    inputs = document.display.predict
    prediction = float(task.bowl.hypothesis(task.result.drawn, np.array([inputs]))[0]) if inputs else None
    if options.json:
        print_json(_for_programs(finding, task, lines) | {"expected_prediction": prediction})
    else:
        print(*lines, *(finding.numbers if options.numbers or check is _answer else ()), sep="\n")
        if finding.numbers and not (options.numbers or check is _answer):
            print("Add --numbers to see the right numbers.")
        if prediction is not None:
            print(f"The right θ predicts {short(prediction, 10)}.")
    return 0 if finding.correct else 1


def _answer(document: Document, steps: int, options: Namespace) -> Checked:
    with progress("Checking"):
        found = judge(document, steps, options.answer, options.answer_cost, options.scale is not None)
    numbers = tuple(verbatim(_line(step)) for step in found.first_steps)
    return replace(found, numbers=numbers), found.task, [*map(str, found.sentences)]


def _trace(document: Document, steps: int, options: Namespace) -> Checked:
    if options.trace == Path("-"):
        text = decoded(sys.stdin.buffer.read(MOST_CHARACTERS + 1), "standard input", MOST_CHARACTERS)
    else:
        text = whole_text(options.trace, MOST_CHARACTERS)
    with progress("Checking"):
        review = review_trace(document, text)
    return (
        review.overall,
        review.task,
        [*map(str, (*review.overall.sentences, *review.overall.hints, *review.notes))],
    )


def _code(document: Document, steps: int, options: Namespace) -> Checked:
    if not 0 < options.time_limit <= 86_400:
        raise Refusal(say("The time limit must be more than 0 seconds, and at most a day."))
    text = code_in(options.code)

    def at(line: int | None, sentence: Message) -> Refusal:
        place = joined(
            [verbatim(options.code.name), place_of(line, text)] if line else [verbatim(options.code.name)]
        )
        return Refusal(joined([place, sentence], ": "))

    try:
        outline = outline_of(text, dict(options.meaning or ()))
        with progress("Running your code"), Process(options.time_limit) as process:
            review, prints = examine(document, steps, outline, process)
    except Broken as broken:
        raise at(broken.line, broken.message) from broken
    except Unclear as unclear:
        name, sentence, answers = unclear.question
        how = say(
            "Add --meaning {name}=ROLE, with one of these: {roles}.",
            name=name,
            roles=", ".join(role.value for role in answers),
        )
        raise Refusal(joined([sentence, how], " ")) from unclear
    for line, printed in prints:
        print(f"{place_of(line, text)}: {printed}" if line else printed, file=sys.stderr)
    if failed := next((each for each in review.findings.values() if each.grade is Grade.FAILS), None):
        raise at(failed.line, failed.sentences[0])
    lines = []
    for part, finding in review.findings.items():
        lines += [
            f"{outline.parts[part].name}: {finding.verdict}",
            *(f"  {each}" for each in (*finding.sentences, *finding.hints)),
        ]
    return review.overall, review.task, [*lines, *map(str, review.notes)]


def _for_programs(finding: Finding, task: Task, lines: list[str]) -> dict[str, object]:
    return {
        "correct": finding.correct,
        "mistakes": [mistake.name for mistake in finding.mistakes],
        "also_fits": [mistake.name for mistake in finding.also_fits],
        "first_wrong_step": finding.first_wrong_step,
        "wrong_parameters": finding.wrong_parameters,
        "expected": task.result.theta,
        "expected_cost": task.result.cost,
        "message": " ".join(line.strip() for line in lines),
    }


def _line(step: Step) -> str:
    return f"  step {step.step}: θ = {listed(step.theta, 10, len(step.theta))}, J = {short(step.cost, 10)}"
