"""`psyling surprisal`"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import psyling
from psyling.display.tables import interval_text, number_text, p_text, print_table
from psyling.surprisals.alignment import sentence_text
from psyling.surprisals.analysis import FILES, MOST_PLOTTED_CONDITIONS, checked_formulas
from psyling.surprisals.stimuli import read_stimuli
from psyling_data.errors import PsylingError
from psyling_data.io.output import as_csv, make_folder


def show_surprisal(
    path: Path,
    load: Callable[[], psyling.Model],
    start: Literal["one", "none", "space"],
    word_boundary: bool,
    contrasts: list[str],
    out: Path | None,
) -> None:
    checked_formulas(stimuli := read_stimuli(path), contrasts)
    if contrasts and not out:
        raise PsylingError("--contrast needs --out")
    if out:
        make_folder(out, FILES, [path])
    print(f"{len(stimuli.sentences)} sentences. The first of each condition reads:", file=sys.stderr)
    for condition in stimuli.conditions[:MOST_PLOTTED_CONDITIONS]:
        first = next(sentence for sentence in stimuli.sentences if sentence.condition == condition)
        print(f"  {sentence_text(first)}", file=sys.stderr)
    found = psyling.surprisal(stimuli, load(), contrasts=contrasts, start=start, word_boundary=word_boundary)
    if not out:
        sys.stdout.write(as_csv(*found.word_table()))
        return
    if rows := found.contrast_table[1]:
        print_table(
            ["contrast", "kind", "items", "value", "95% interval", "p", "p (FDR)"],
            (
                [
                    *named,
                    number_text(value),
                    interval_text(None if low is None else (low, high)),
                    p_text(p),
                    p_text(fdr),
                ]
                for *named, value, low, high, p, fdr in rows
            ),
        )
    elif len(stimuli.conditions) > 1:
        print("No contrasts: they need an item column, and items whose conditions differ.", file=sys.stderr)
    found.save(out)
