import contextlib
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from psyling.surprisals.formulas import Formula
from psyling_data.errors import PsylingError

VALUES = {("1", "a"): 5.0, ("1", "no-obj"): 2.0, ("main verb", "a"): 1.0, ("*", "a"): 9.0, ("2", "a"): math.nan}


def value(text):
    return Formula(text).evaluate(VALUES.__getitem__)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(1;%a%) - (1;%no-obj%) - 1", 2),
        ("(1;%a%) - [(1;%no-obj%) - 1]", 4),
        ("-(main verb; %a%) + .5", -0.5),
        ("((*;%a%) > (1;%a%) + 3)", 1),
        ("(1;%a%) > (1;%a%)", 0),
        ("(1;%a%) = 5.0005", 1),
        ("(1;%a%) = 5.01", 0),
        ("[1 < 2 ] &  [2 < 1]", 0),
        ("1 < 2 | 2 < 1 & 2 < 1", 1),
        ("1" + " + 1" * 2000, 2001),
    ],
    ids=lambda text: str(text)[:30],
)
def test_values(text, expected):
    assert value(text) == expected


def test_a_missing_value_makes_no_prediction_true_or_false():
    assert math.isnan(value("(2;%a%) > 0 | 1 < 2"))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "1 +",
        "(1",
        "[1)",
        "1 2",
        "1 & 2",
        "1 < 2 < 3",
        "-[1 < 2]",
        "__import__('os')",
        "(" * 5000 + "1" + ")" * 5000,
        "-" * 5000 + "1",
    ],
    ids=lambda text: text[:20],
)
def test_anything_else_is_refused(text):
    with pytest.raises(PsylingError, match="the formula"):
        Formula(text)


@given(st.lists(st.sampled_from([*"()[]<>=&|+- 1", "(1;%a%)"])).map("".join))
def test_whatever_parses_evaluates(text):
    with contextlib.suppress(PsylingError):
        assert math.isfinite(value(text))


@given(
    st.recursive(
        st.integers(0, 9).map(lambda n: (str(n), n)),
        lambda parts: st.builds(
            lambda a, sign, b: (f"{a[0]} {'+' if sign > 0 else '-'} [{b[0]}]", a[1] + sign * b[1]),
            parts,
            st.sampled_from([1, -1]),
            parts,
        ),
    )
)
def test_sums_have_their_value(expression):
    assert value(expression[0]) == expression[1]
