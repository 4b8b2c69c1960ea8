"""Checks that any typed J gives a landscape that can be shown, or a Refusal.

python -m tests.fuzz.expressions SECONDS [FIRST_SEED]
"""

import sys
from random import Random

from core.document import edits
from core.model.expression import Typo
from core.text.messages import Refusal
from tests.fuzz.harness import fuzz
from tests.fuzz.showing import show

LEAVES = ["t0", "t1", "θ₀", "w"] * 4 + ["0", "1", "2", "0.5", "pi", "1e-300", "1e299", "1e99", "9" * 30]
FORMS = [
    *(f"({{}}{sign}{{}})" for sign in "++--**/^"),
    *(f"{name}({{}})" for name in ("sin", "tan", "exp", "log", "sqrt", "abs", "asin", "cosh", "tanh", "-")),
    *("max({},{})", "min({},{})", "{}²", "{}+{}"),
]
PIECES = [
    *"()+-*/^.,'\"_ \n\0\\e1jθ²⁻½٣é𝐭，。\ud800",
    "if",
    " not ",
    "lambda",
    "0x",
    "**",
    "...",
    "True",
    "f'",
    "await ",
]
METHODS = ["batch", "sequential", "momentum", "nesterov", "adagrad", "rmsprop", "adam"]


def formula(random, depth):
    if not depth or random.random() < 0.15:
        return random.choice(LEAVES)
    return random.choice(FORMS).format(formula(random, depth - 1), formula(random, depth - 1))


def make(seed):
    random = Random(seed)
    text = formula(random, random.randint(1, 6))
    for _ in range(random.choice([0, 0, 0, 1, 3])):
        at = random.randint(0, len(text))
        text = (
            text[:at]
            + random.choice(PIECES) * random.choice([1, 1, 1, 70, 400])
            + text[at + random.randint(0, 2) :]
        )
    return text, random.choice(METHODS), random.choice([1, 1, 100, 1e30])


def check(made):
    text, method, boldness = made
    try:
        document = edits.with_method(edits.typed_landscape(text), method)
    except Typo as typo:
        assert 0 <= typo.position <= len(text)
    except Refusal as refusal:
        assert str(refusal)
    else:
        show(document.with_run(alpha=min(document.run.alpha * boldness, 1e300)))


if __name__ == "__main__":
    check(("t0^2", "batch", 1))  # imports the libraries once, for every child
    sys.exit(fuzz(make, check, *map(int, sys.argv[1:])))
