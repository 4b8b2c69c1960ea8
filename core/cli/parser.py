"""The options that every command shares, and the way that bad input ends one."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from core.arrays import Theta
from core.descent.optimizers import METHODS
from core.model.problem import Convention, Scale
from core.text.messages import Refusal, verbatim
from core.text.number_parsing import parse_count, parse_list, parse_number


def typed[T](parse: Callable[[str], T]) -> Callable[[str], T]:
    def convert(text: str) -> T:
        try:
            return parse(text)
        except Refusal as refusal:
            raise argparse.ArgumentTypeError(str(refusal)) from refusal

    return convert


def _numbers(text: str) -> Theta:
    return tuple(map(parse_number, parse_list(text)))


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, description: str) -> None:
        super().__init__(prog=f"descent-lab {command}", description=description, allow_abbrev=False)
        number, whole, numbers = typed(parse_number), typed(parse_count), typed(_numbers)
        self.add_argument(
            "file", nargs="?", type=Path, metavar="FILE", help="a table, or a saved .descent file"
        )

        add = self.add_argument_group("the problem").add_argument
        add("--example", metavar="NAME", help="a built-in data set or landscape, such as portland or hills")
        add("--function", metavar="EXPR", help="descend this J in t0 and t1, with no data")
        add("--x", action="append", metavar="COL", help="a feature, by name or by number from 1; repeatable")
        add("--y", metavar="COL", help="the target (default: the column called y, else the last that suits)")
        add("--y-file", type=Path, metavar="FILE", help="take y from a second file, row for row")
        add("--no-intercept", action="store_false", dest="intercept", default=None, help="the model h = θ₁x")
        add("--degree", type=whole, metavar="D", help="polynomial terms up to D (default: 1)")
        add(
            "--scale",
            choices=[scale.value for scale in Scale],
            help="default: none with --alpha, else as needed",
        )
        add(
            "--cost", choices=[convention.value for convention in Convention], help="default: half-mean, 1/2m"
        )
        add("--test-fraction", type=number, metavar="F", help="share of rows held out, chosen by --seed")
        add("--test-file", type=Path, metavar="FILE", help="take test rows from a second file")
        add("--predict", type=numbers, metavar="X1,X2,…", help="give h at these inputs, in the data's units")

        add = self.add_argument_group("the run").add_argument
        add("--method", choices=list(METHODS), help="default: batch")
        add("--alpha", type=number, metavar="A", help="the learning rate (default: one that converges)")
        add(
            "--start",
            type=numbers,
            metavar="T0,T1,…",
            help="the first θ, scaled if --scale is given (default: zeros)",
        )
        add("--steps", type=whole, metavar="N", help="exactly N updates (default: until the status is final)")
        add("--order", choices=["file", "shuffled"], help="of the rows, for stochastic and minibatch")
        add("--seed", type=whole, metavar="N", help="default: 0")
        add("--batch-size", type=whole, metavar="N", help="default: 8")
        add("--decay", type=number, metavar="D", help="α at step k is α/(1 + Dk)")
        add("--beta", type=number, metavar="B", help="default: 0.9")

        add = self.add_argument_group("reading a table (default: worked out from the file)").add_argument
        add("--separator", metavar="C")
        add("--decimal", metavar="C")
        add("--encoding", metavar="E")
        add("--header-row", type=whole, metavar="N", help="counting from 1; 0 for none")
        add("--sheet", metavar="S")
        add("--day-first", action="store_true", default=None)
        add("--month-first", action="store_false", dest="day_first", default=None)
        add("--transpose", action=argparse.BooleanOptionalAction, help="read each row as a column, or do not")
        add("--skip-unusable", action="store_true", help="leave out rows in another unit or currency")

    def add_json(self) -> None:
        self.add_argument("--json", action="store_true", help="print one JSON object, at full precision")

    def error(self, message: str) -> NoReturn:
        raise Refusal(verbatim(message))

    def run(self, words: Sequence[str], command: Callable[[argparse.Namespace], int]) -> int:
        """The exit status: bad input gives 2, and one line on standard error."""
        try:
            return command(self.parse_args(self._with_values_attached(words)))
        except Refusal as refusal:
            print("descent-lab:", *str(refusal).splitlines(), file=sys.stderr)
            return 2

    def _with_values_attached(self, words: Sequence[str]) -> list[str]:
        """argparse would take the value in `--start -1,2` for an option."""
        takes_value = {
            name for action in self._actions if action.nargs is None for name in action.option_strings
        }
        attached: list[str] = []
        for word in words:
            if attached and attached[-1] in takes_value and not word.startswith("--"):
                attached[-1] += f"={word}"
            else:
                attached.append(word)
        return attached
