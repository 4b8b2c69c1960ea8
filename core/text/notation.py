"""The newer course's b, w and f in place of θ₀, θ₁ and h. Applied to our templates, never to users' text."""

import re
from enum import Enum

_IN_TEXT = (
    (r"(?<!\{)theta0(?![\w}])", "b"),  # in code
    (r"(?<!\{)theta1(?![\w}])", "w"),
    (r"θ₀", "b"),
    (r"θ₁", "w"),
    (r"θ(?=[₂-₉ⱼ]|\{j\})", "w"),
    (r"\(θ\)", "(b, w)"),
    (r"(?<!\{)θ", "(b, w)"),
    (r"(?<![A-Za-z{'’])h(?![A-Za-z}])", "f"),
)
_IN_LATEX = (
    (r"h_\\theta", r"f_{w,b}"),
    (r"\\theta_0", " b"),
    (r"\\theta_1", " w"),
    (r"\\theta_", " w_"),
    (r"\\theta", r"\\vec{w}"),
    (r"(?<![A-Za-z\\])h(?![A-Za-z])", "f"),
)


class Notation(Enum):
    THETA = "theta"
    WEIGHTS = "weights"

    def text(self, template: str) -> str:
        return self._rewritten(template, _IN_TEXT)

    def latex(self, formula: str) -> str:
        return self._rewritten(formula, _IN_LATEX)

    def _rewritten(self, source: str, rules: tuple[tuple[str, str], ...]) -> str:
        for pattern, replacement in rules if self is Notation.WEIGHTS else ():
            source = re.sub(pattern, replacement, source)
        return source
