"""A board in LaTeX, as wide as the text around it and without any package."""

import re
from collections.abc import Sequence

from psyling.display.latex import latex_text

ROWS_ON_A_PAGE = 9  # a longer board becomes several tables, since one cannot go over a page's end
NAME_WIDTH, RANK_WIDTH = 0.24, 0.08  # shares of the line
Row = Sequence[Sequence[str]]  # each cell's lines


def _breakable(text: str) -> str:
    """A name has no spaces to break at."""
    return r"\allowbreak{}".join(map(latex_text, re.findall(r"[^/_@-]{1,12}[/_@-]?|.", text)))


def _cell(lines: Sequence[str]) -> str:
    first, *others = [latex_text(re.sub(r"(?<![\w-])-(?=\d)", "−", line)) for line in lines] or [""]
    return first + "".join(rf"\par\scriptsize {line}" for line in others)


def _row(cells: Sequence[str]) -> str:
    return " & ".join(rf"\raggedright {cell}" for cell in cells) + r" \tabularnewline"


def latex_table(titles: Sequence[str], models: Sequence[Row], baselines: Sequence[Row], note: str) -> str:
    def lines(rows: Sequence[Row]) -> list[str]:
        return [_row([_breakable(name), *map(_cell, cells)]) for [name], *cells in rows]

    def width(share: float) -> str:
        return rf"p{{\dimexpr{share:.4f}\linewidth-2\tabcolsep\relax}}"

    columns = "".join(
        map(width, [NAME_WIDTH, RANK_WIDTH, *[(0.999 - NAME_WIDTH - RANK_WIDTH) / len(titles)] * len(titles)])
    )
    header = _row([rf"\hspace{{0pt}}{latex_text(title)}" for title in ["Model", "Mean rank", *titles]])
    breakable_note = latex_text(note).replace(r"\_", r"\_\allowbreak{}")
    tables = (
        [
            r"\noindent{\footnotesize\setlength{\tabcolsep}{2pt}\renewcommand{\arraystretch}{1.25}%",
            *(rf"\begin{{tabular}}{{{columns}}}", r"\hline", header, r"\hline"),
            *(*lines(models[start : start + ROWS_ON_A_PAGE]), r"\hline", *lines(baselines), r"\hline"),
            rf"\multicolumn{{{len(titles) + 2}}}{{{width(0.99)}}}{{\raggedright\scriptsize {breakable_note}}}",
            r"\end{tabular}}%",
        ]
        for start in range(0, len(models), ROWS_ON_A_PAGE)
    )
    return "\n\\par\\medskip\n".join(map("\n".join, tables)) + "\n"
