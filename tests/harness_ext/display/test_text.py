"""Numbers and LaTeX text."""

import math
import sys

import pytest
from tex import typeset

from psyling.display.latex import latex_text
from psyling.display.tables import number_text


def test_a_half_is_rounded_one_way_whatever_its_last_bits():
    for right in range(1, 400, 2):
        value, expected = right / 400, f"0.{(right * 25 + 5) // 10:03}"
        for near in (math.nextafter(value, 0), value, math.nextafter(value, 1)):
            assert (number_text(near), number_text(-near)) == (expected, f"-{expected}")
    assert [number_text(value) for value in (0.8874999, -0.0001, None)] == ["0.887", "0.000", "missing"]


def test_what_latex_cannot_set_keeps_its_code_point():
    assert latex_text("Zoë Ж") == r"Zoë (U+0416)\allowbreak{}"
    assert "{}模型\\else{}(U+6A21)" in latex_text("模型")


@pytest.mark.slow
def test_any_character_can_be_set(tmp_path):
    characters = map(chr, [*range(0x500), *range(0x2000, 0x2220), *range(0x3000, sys.maxunicode, 997)])
    assert "Missing character" not in typeset(latex_text(" ".join(characters)), tmp_path)
