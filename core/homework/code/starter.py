"""The three functions that a learner is given to fill in."""

from collections.abc import Callable

from core.text.messages import Message, say
from core.text.notation import Notation

# Code that still has one of these lines is given the shapes that it names, and no others.
THETA_SHAPES = "# X: (m, n + 1)   y: (m,)   theta: (n + 1,)"
ONE_X_SHAPES = "# x: (m,)   y: (m,)   w, b: numbers"
WEIGHT_SHAPES = "# X: (m, n)   y: (m,)   w: (n,)   b: a number"

_TEXT = """import numpy as np

{shapes}
{about}

def cost({given}):
    # {cost}
    ...


def gradient({given}):
    # {gradient}
    ...


def gradient_descent({given}, alpha, steps):
    # {loop}
    ...
"""


def starter(notation: Notation, features: int, intercept: bool, spell: Callable[[Message], str]) -> str:
    cost = spell(say("Return J, one number."))
    if notation is Notation.WEIGHTS and intercept:
        shapes, x = (ONE_X_SHAPES, "x") if features == 1 else (WEIGHT_SHAPES, "X")
        gradient, loop = say("Return dj_dw, dj_db."), say("Update w and b this many times. Return w, b.")
        return _TEXT.format(
            shapes=shapes,
            about="",
            given=f"{x}, y, w, b",
            cost=cost,
            gradient=spell(gradient),
            loop=spell(loop),
        )
    about = f"# {spell(say('Each row of X is a 1, and then x.'))}\n" if intercept else ""
    gradient, loop = (
        say("Return the slope of J for each theta[j]."),
        say("Update theta this many times. Return it."),
    )
    return _TEXT.format(
        shapes=THETA_SHAPES,
        about=about,
        given="X, y, theta",
        cost=cost,
        gradient=spell(gradient),
        loop=spell(loop),
    )
