"""`descent-lab check`: is the θ that a learner's code printed right?"""

from argparse import Namespace
from collections.abc import Sequence

from core.cli.output import print_json, print_notes
from core.cli.parser import Parser
from core.cli.request import is_saved, requested
from core.document.edits import regression
from core.explain.status import rows_left_out
from core.homework.check import Judgement, Step, judge
from core.model.objective import least_squares_of
from core.text.messages import Refusal, say
from core.text.number_format import listed, short


def main(words: Sequence[str]) -> int:
    parser = Parser(
        "check", "Say whether the θ or J that your code printed is right, or which mistake gives it."
    )
    add = parser.add_argument_group("your answer").add_argument
    add("--answer", default="", metavar="T0,T1,…", help="θ with all its digits, in the same units as --start")
    add("--answer-cost", default="", metavar="J", help="J with all its digits")
    parser.add_json()
    return parser.run(words, _check)


def _check(options: Namespace) -> int:
    if options.steps == 0 and options.alpha is None and not is_saved(options):
        options.alpha = 1.0  # no step uses it; and as with any given α, x is then not scaled unasked
    document, notes = requested(options)
    left_out = rows_left_out(least_squares_of(regression(document)))
    steps = options.steps
    if steps is None and is_saved(options):
        steps = document.step
    known = steps is not None and (options.alpha is not None or is_saved(options))
    if not known and document.run.optimizer.takes_steps:
        raise Refusal(say("Give the --alpha and the --steps that your code used."))
    judgement = judge(document, steps or 0, options.answer, options.answer_cost, options.scale is not None)
    print_notes(notes + ([left_out] if left_out else []))
    if options.json:
        print_json(_for_programs(judgement))
    else:
        print(_for_people(judgement))
    return 0 if judgement.correct else 1


def _for_programs(judgement: Judgement) -> dict[str, object]:
    return {
        "correct": judgement.correct,
        "mistakes": [mistake.name for mistake in judgement.mistakes],
        "also_fits": [mistake.name for mistake in judgement.also_fits],
        "expected": judgement.expected.theta,
        "expected_cost": judgement.expected.cost,
        "expected_prediction": judgement.prediction,
        "message": " ".join(map(str, judgement.sentences)),
    }


def _for_people(judgement: Judgement) -> str:
    lines = [str(sentence) for sentence in judgement.sentences]
    lines += map(_line, judgement.first_steps)
    if judgement.prediction is not None:
        lines.append(f"The right θ predicts {short(judgement.prediction, 10)}.")
    return "\n".join(lines)


def _line(step: Step) -> str:
    return f"  step {step.step}: θ = {listed(step.theta, 10, len(step.theta))}, J = {short(step.cost, 10)}"
