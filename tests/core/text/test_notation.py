import pytest

from core.text.messages import say
from core.text.notation import Notation


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("h(x) = θ₀ + θ₁x", "f(x) = b + wx"),
        ("the height of h, which {h} and {θ} are not", "the height of f, which {h} and {θ} are not"),
        ("J(θ) at this θ, θ{j}", "J(b, w) at this (b, w), w{j}"),
        ("假设函数h的值", "假设函数f的值"),
    ],
)
def test_the_newer_notation_rewrites_symbols_and_nothing_else(ours, theirs):
    assert (Notation.THETA.text(ours), Notation.WEIGHTS.text(ours)) == (ours, theirs)


def test_a_users_text_keeps_its_own_symbols():
    assert say("h of {name}", name="θ₁ h").render(Notation.WEIGHTS.text) == "f of θ₁ h"


def test_latex_commands_that_hold_an_h_are_left_alone():
    assert Notation.WEIGHTS.latex(r"\alpha h(x) \hat{v} \theta_j").split() == [
        r"\alpha",
        "f(x)",
        r"\hat{v}",
        "w_j",
    ]
