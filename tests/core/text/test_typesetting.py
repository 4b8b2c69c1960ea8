import pytest

from core.text.typesetting import fault_in, pieces_of


@pytest.mark.parametrize(
    ("text", "formulas"),
    [
        (r"$x$, $$\sum y$$ and 斜率$\theta_1$。", ["x", r"\sum y", r"\theta_1"]),
        ("from $300 to $400, or $300-$400", []),
        (r"\$5 is $x$ and $\$y$", ["x", r"\$y"]),
        ("$ x $ and $a\nb$", []),
    ],
)
def test_only_what_is_meant_as_a_formula_is_one(text, formulas):
    assert [piece.text for piece in pieces_of(text) if piece.is_formula] == formulas


@pytest.mark.parametrize(
    ("latex", "cause"),
    [
        (r"\frac{1}{2", "braces"),
        ("x^", "not complete"),
        ("{" * 240 + "x" + "}" * 240, "not complete"),
        (r"\thetaa", r"no command \thetaa"),
        (r"\text{误差}", "“误”"),
        (r"\hspace{9999em}x", "too long"),
        ("x+" * 300 + "x", "too long"),
    ],
)
def test_a_bad_formula_is_named_with_its_cause(latex, cause):
    assert cause in str(fault_in(f"Good: $x^2$. Bad: ${latex}$"))


@pytest.mark.parametrize("latex", [r"\{x\}", "a<b", r"\frac{\partial J}{\partial\theta_0}", r"X^\top X"])
def test_ordinary_formulas_pass(latex):
    assert fault_in(f"${latex}$") is None
