import numpy as np
import pytest

from core.text import number_format, number_parsing
from core.text.messages import Refusal


@pytest.mark.parametrize(
    ("value", "spellings"),
    [
        (
            0.01,
            [
                "0.01",
                "0,01",
                "0。01",
                "０．０１",
                " .01\t",
                "1e-2",
                "1E−2",
                "1/100",
                "10^-2",
                "10⁻²",
                "1×10^-2",
            ],
        ),
        (-1000, ["−1000", "-1 000", "-10^3", "-1,000.0", "-1.000,0"]),
        (1234567, ["1,234,567", "1_234_567"]),
    ],
)
def test_numbers_are_read_as_keyboards_type_them(value, spellings):
    assert [number_parsing.parse_number(text) for text in spellings] == [value] * len(spellings)


@pytest.mark.parametrize(
    ("typed", "says"),
    [("1,234", "two ways"), ("1e300", "too large"), ("inf", "too large")]
    + [(text, "not a number") for text in ("", "abc", "nan", "1/0", "1.2.3", "2²", "--1")],
)
def test_what_is_no_usable_number_is_refused(typed, says):
    with pytest.raises(Refusal, match=says):
        number_parsing.parse_number(typed)


def test_counts_are_whole():
    assert [number_parsing.parse_count(text) for text in ("1,500", "10^9", "1e6", "０")] == [
        1500,
        10**9,
        10**6,
        0,
    ]
    for text in ("-1", "2.5"):
        with pytest.raises(Refusal, match="whole"):
            number_parsing.parse_count(text)


@pytest.mark.parametrize(
    ("typed", "unit"),
    [("1.1670", 1e-4), ("100.", 1), ("3.34e+05", 1000), ("−0,50", 0.01), ("1/3", 0), ("nan", 0)],
)
def test_a_printed_number_keeps_its_last_digit(typed, unit):
    assert number_parsing.parse_printed(typed).unit == unit


@pytest.mark.parametrize(
    "typed",
    [
        "1.5,-2",
        "[1.5 -2]",
        "（1.5，-2）",
        "[[1.5]\n [-2]]",
        "array([1.5, -2.])",
        "(np.float64(1.5), np.float64(-2))",
        "1,5; -2",
    ],
)
def test_lists_are_read_as_programs_print_them(typed):
    assert [number_parsing.parse_number(item) for item in number_parsing.parse_list(typed)] == [1.5, -2]


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (347.46, "347.5"),
        (10841.2, "10,841"),
        (3.908026e-5, "3.908e-5"),
        (-0.0, "0"),
        (-9.99996, "−10"),
        (np.nan, "—"),
    ],
)
def test_numbers_are_rounded_for_reading(value, text):
    assert number_format.short(value) == text


def test_a_field_reads_back_what_it_shows():
    random = np.random.default_rng(0)
    for value in random.normal(size=300) * 10.0 ** random.integers(-90, 90, 300):
        assert number_parsing.parse_number(number_format.typeable(value, 17)) == value
        assert (
            abs(value) / 2
            <= number_format.round_down(abs(value))
            <= abs(value)
            <= number_format.round_up(abs(value))
            <= abs(value) * 4 / 3
        )
