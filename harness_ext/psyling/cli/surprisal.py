"""`psyling surprisal`"""

import re
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import psyling
from psyling.display.tables import interval_text, number_text, p_text, print_table
from psyling.surprisals.figure_choice import MOST_PLOTTED_CONDITIONS, FigureChoice
from psyling.surprisals.reading import read_stimuli
from psyling.surprisals.sheet import Naming, names_in
from psyling.surprisals.stimuli import Stimuli, Stimulus
from psyling_data.errors import PsylingError
from psyling_data.io.columns import listed, taken_text
from psyling_data.io.output import make_folder
from psyling_data.text.regions import join_regions

SHOWN_CHARACTERS = 300


def figure_choice(regions: str | None, labels: list[str], size: str | None) -> FigureChoice | None:
    if not (regions or labels or size):
        return None
    if odd := [label for label in labels if "=" not in label]:
        raise PsylingError(f"--plot-label takes NAME=LABEL, not {odd[0]!r:.60}")
    sides = re.fullmatch(r"(\d+\.?\d*) ?[x×,] ?(\d+\.?\d*)", size or "", re.IGNORECASE)
    if size and not sides:
        raise PsylingError(f"--plot-size takes a width and a height in inches, such as 3.3x2.5, not {size!r:.40}")
    named = {name.strip(): label for name, _, label in (option.partition("=") for option in labels)}
    return FigureChoice(names_in(regions or ()), named, (float(sides[1]), float(sides[2])) if sides else None)


def _shown(sentence: Stimulus) -> str:
    """With its context in braces, and its critical word in brackets."""
    marked = [f"[{word.text}]" if word.region == "target" else word.text for word in sentence.words]
    text, context = join_regions(marked or sentence.parts), join_regions([sentence.context])
    text = text if len(text) <= SHOWN_CHARACTERS else f"{text[:SHOWN_CHARACTERS]} ..."
    context = context if len(context) <= SHOWN_CHARACTERS else f"... {context[-SHOWN_CHARACTERS:]}"
    return f"{sentence.condition}: " * bool(sentence.condition) + f"{{{context}}} " * bool(context) + text


def _describe(stimuli: Stimuli) -> None:
    lines = [taken_text(stimuli.taken)] if stimuli.taken else []
    if stimuli.passed:
        lines.append(f"Passed through: {listed(stimuli.passed)}")
    lines.append(f"{len(stimuli.sentences)} sentences. The first of each condition reads:")
    for condition in stimuli.conditions[:MOST_PLOTTED_CONDITIONS]:
        lines.append(f"  {_shown(next(own for own in stimuli.sentences if own.condition == condition))}")
    print(*lines, sep="\n", file=sys.stderr)


def _print_contrasts(found: "psyling.Surprisals") -> None:
    if rows := found.contrast_table.rows:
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
    elif len(found.stimuli.conditions) > 1:
        print("No contrasts: they need an item column, and items whose conditions differ.", file=sys.stderr)


def show_surprisal(
    path: Path,
    naming: Naming,
    load: Callable[[], "psyling.Model"],
    out: Path | None,
    figure: FigureChoice | None,
    **options: Any,
) -> None:
    """`options` are those of `psyling.surprisal`."""
    stimuli = read_stimuli(path, naming)
    if figure:
        if not out:
            raise PsylingError("the options of the figure need --out")
        figure.check(stimuli)
    # Only now, since these import torch, and a refusal of the file need not wait for it.
    from psyling.surprisals.analysis import FILES, check_options

    check_options(stimuli, options["contrasts"], options["spillover"], options["language"])
    if out:
        make_folder(out, FILES, [path])
    _describe(stimuli)
    found = psyling.surprisal(stimuli, load(), **options)
    with redirect_stdout(sys.stdout if out else sys.stderr):
        _print_contrasts(found)
    if out:
        found.save(out, found.plot(*figure) if figure else None)
    else:
        sys.stdout.write(found.word_table().csv())
