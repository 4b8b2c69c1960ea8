"""Typesets every formula, in both notations, into formulas.json: python -m resources.tools.formulas"""

from __future__ import annotations

import json

from core.notation import Notation
from core.optimizers import METHODS
from core.problem import Convention
from resources import FOLDER

SIZE = 100  # the font size that the pictures are drawn at


def formulas() -> list[str]:
    sources = [method.formula for method in METHODS.values()] + [choice.formula for choice in Convention]
    return sorted({notation.latex(source) for source in sources for notation in Notation})


def _tightened(latex: str) -> str:
    """ziamath would space := as two signs, and ∂ as an operator."""
    return latex.replace(":=", "≔").replace(r"\partial", r"\text{𝜕}")


def main() -> None:
    import ziamath

    ziamath.config.svg2 = False  # Qt draws nothing for SVG 2's <symbol>
    ziamath.config.precision = 1
    pictures = {latex: ziamath.Latex(_tightened(latex), size=SIZE).svg() for latex in formulas()}
    (FOLDER / "formulas.json").write_text(json.dumps(pictures, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
