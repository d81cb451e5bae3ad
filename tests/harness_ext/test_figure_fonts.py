import re

import pytest

from psyling.display import figures


def pdf_with(label):
    return figures.figure_files(lambda: figures.dot_plot({label: {"a": {"b": figures.Dot(1.0)}}}), ("pdf",))["pdf"]


def test_a_pdf_embeds_a_font_for_chinese(recwarn):
    if not figures._chinese_font():
        pytest.skip("needs a Chinese font, such as Noto Sans CJK")
    fonts = [set(re.findall(rb"/FontName /(?:\w+\+)?(\S+)", pdf_with(label))) for label in ("verb", "动词 verb")]
    assert fonts[0] < fonts[1]
    assert not [warning for warning in recwarn if "Glyph" in str(warning.message)]


def test_without_one_a_line_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setattr(figures, "_chinese_font", lambda: None)
    pdf_with("verb")
    assert not capsys.readouterr().err
    pdf_with("动词")
    assert "install a font such as Noto Sans CJK" in capsys.readouterr().err
