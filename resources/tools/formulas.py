"""Typesets every formula, in both notations, into formulas.json: python -m resources.tools.formulas"""

import json
import re

from core import lessons
from core.descent.optimizers import METHODS
from core.model.problem import Convention
from core.text.notation import Notation
from core.text.typesetting import typeset
from resources import FOLDER

_FINENESS = 4  # outlines are kept in whole quarters of a pixel


def formulas() -> list[str]:
    sources = [method.formula for method in METHODS.values()] + [choice.formula for choice in Convention]
    return sorted(
        {notation.latex(source) for source in sources + lessons.formulas() for notation in Notation}
    )


def _relative(outline: re.Match[str]) -> str:
    """The same outline in small whole numbers, each from the point before: well under half the size."""
    pen = start = (0, 0)
    parts = []
    for command, numbers in re.findall(r"([A-Z])([^A-Z]*)", outline[1]):
        values = [round(_FINENESS * float(number)) for number in numbers.split()]
        steps = " ".join(str(value - pen[place % 2]) for place, value in enumerate(values))
        parts.append(command.lower() + steps.replace(" -", "-"))
        pen = (values[-2], values[-1]) if values else start
        start = pen if command == "M" else start
    return f'<path transform="scale({1 / _FINENESS})" d="{"".join(parts)}"'


def picture(latex: str) -> str:
    return re.sub(r'<path d="([^"]*)"', _relative, typeset(latex))


def main() -> None:
    pictures = {latex: picture(latex) for latex in formulas()}
    (FOLDER / "formulas.json").write_text(json.dumps(pictures, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
