"""`psyling surprisal`"""

import math
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from psyling.display.tables import interval_text, number_text, p_text, print_table
from psyling.lmeval.backend_view import BackendView
from psyling.results.model_info import public_name
from psyling.stats.significance import false_discovery_adjusted
from psyling.surprisals.alignment import sentence_text
from psyling.surprisals.contrasts import Contrast, RegionTable, check_formula
from psyling.surprisals.formulas import Formula
from psyling.surprisals.measure import ScoredWord, word_surprisals
from psyling.surprisals.stimuli import Stimuli, read_stimuli
from psyling_data.errors import PsylingError
from psyling_data.io.output import as_csv, make_folder, write_whole
from psyling_data.readout import SURPRISAL
from psyling_data.text.regions import join_regions

FORMAT_VERSION = 1
FILES = ("words.csv", "regions.csv", "contrasts.csv", "regions.svg", "regions.pdf", "signature.txt")
MOST_PLOTTED_CONDITIONS = 24


def _rounded(bits: float) -> float | None:
    return None if math.isnan(bits) else round(bits, 6)


def _word_rows(stimuli: Stimuli, scored: Sequence[list[ScoredWord]]) -> Iterator[list[Any]]:
    for sentence, words in zip(stimuli.sentences, scored, strict=True):
        for position, word in enumerate(words, 1):
            yield [
                sentence.item,
                sentence.condition,
                word.region,
                position,
                word.text,
                len(word.token_bits),
                _rounded(word.bits),
            ]


def _region_rows(stimuli: Stimuli, scored: Sequence[list[ScoredWord]]) -> Iterator[list[Any]]:
    numbers = {region: number for number, region in enumerate(stimuli.regions, 1)}
    for sentence, words in zip(stimuli.sentences, scored, strict=True):
        for region, group in groupby(words, key=lambda word: word.region):
            own = list(group)
            counts = len(own), sum(len(word.token_bits) for word in own)
            text, bits = join_regions([sentence.regions[region]]), _rounded(sum(word.bits for word in own))
            yield [sentence.item, sentence.condition, region, numbers[region], text, *counts, bits]


def _report(contrasts: list[Contrast]) -> str:
    """Prints the contrasts, and gives them as CSV."""
    tested = list(zip(contrasts, false_discovery_adjusted([c.p for c in contrasts]), strict=True))
    print_table(
        ["contrast", "kind", "items", "value", "95% interval", "p", "p (FDR)"],
        ([*c[:3], number_text(c.value), interval_text(c.interval), p_text(c.p), p_text(fdr)] for c, fdr in tested),
    )
    rows = ([*c[:4], *(c.interval or (None, None)), c.p, fdr] for c, fdr in tested)
    return as_csv(["contrast", "kind", "items", "value", "low", "high", "p", "p_fdr"], rows)


def show_surprisal(path: Path, load: Callable[[], Any], start: str, contrasts: list[str], out: Path | None) -> None:
    stimuli = read_stimuli(path)
    formulas = [Formula(text) for text in [*stimuli.formulas, *contrasts]]
    for formula in formulas:
        check_formula(formula, stimuli)
    if contrasts and not out:
        raise PsylingError("--contrast needs --out")
    if out:
        make_folder(out, FILES, [path])
    print(f"{len(stimuli.sentences)} sentences. The first of each condition reads:", file=sys.stderr)
    for condition in stimuli.conditions[:MOST_PLOTTED_CONDITIONS]:
        first = next(sentence for sentence in stimuli.sentences if sentence.condition == condition)
        print(f"  {sentence_text(first)}", file=sys.stderr)
    lm = load()
    scored, backend = word_surprisals(stimuli.sentences, lm, start), BackendView(lm)
    unit = "pseudo_surprisal" if backend.is_masked else "surprisal"
    words = as_csv(["item", "condition", "region", "position", "word", "tokens", unit], _word_rows(stimuli, scored))
    if not out:
        sys.stdout.write(words)
        return
    table = RegionTable(stimuli, scored)
    model = public_name(lm.pretrained)
    readout = "+".join(backend.adjusted(SURPRISAL).adjustments) or "causal"
    signature = f"format:{FORMAT_VERSION}|model:{model}|revision:{lm.revision}|readout:{readout}"
    header = ["item", "condition", "region", "region_number", "text", "words", "tokens", unit]
    files = {
        "words.csv": words.encode(),
        "regions.csv": as_csv(header, _region_rows(stimuli, scored)).encode(),
        "signature.txt": f"{signature}|start:{start}|precision:{backend.precision}|unit:bits\n".encode(),
    }
    if found := table.contrasts(formulas):
        files["contrasts.csv"] = _report(found).encode()
    elif len(stimuli.conditions) > 1:
        print("No contrasts: they need an item column, and items whose conditions differ.", file=sys.stderr)
    if 1 < len(stimuli.conditions) <= MOST_PLOTTED_CONDITIONS:
        from psyling.surprisals.plot import draw_regions

        pictures = draw_regions(table, unit.replace("_", "-").capitalize(), ("svg", "pdf"))
        files |= {f"regions.{kind}": picture for kind, picture in pictures.items()}
    is_earlier_run = (out / "signature.txt").exists()
    for name in FILES:
        if name in files:
            write_whole(out / name, files[name])
        elif is_earlier_run:  # its contrasts or plot would pass for this run's
            (out / name).unlink(missing_ok=True)
