"""Keeps text as text in LaTeX."""

import re

_LATEX = {c: f"\\{c}" for c in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "|": r"\textbar{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "–": "--",
    "−": "$-$",
    "[": "{[}",
    "]": "{]}",
    "*": "{*}",
}
# What pdflatex sets without a package.
_KNOWN = r"\t\n\r -~\xa0¡-ª¬-º¼-ÏÑ-Ýß-ïñ-ýÿ-ăĆ-ďĒ-ėĚ-ĥĨ-ĭİ-ķĹ-ľŁ-ňŌ-ťŨ-űŴ-žǍ-ǔȘ-ț‐-‖‘’“”†-•…€→−"
_UNKNOWN = re.compile(rf"(?P<chinese>[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]+)|[^{_KNOWN}]")


def _stand_in(found: re.Match[str]) -> str:
    """Code points, which any document can set. One with xeCJK or ctex gets the Chinese itself."""
    points = "".join(rf"(U+{ord(character):04X})\allowbreak{{}}" for character in found[0])
    return rf"\ifdefined\setCJKmainfont{{}}{found[0]}\else{{}}{points}\fi{{}}" if found["chinese"] else points


def latex_text(text: str) -> str:
    return _UNKNOWN.sub(_stand_in, text.translate(str.maketrans(_LATEX)))
