"""Surprisal on the user's own stimuli."""

import math
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from psyling.display.frames import as_files, frame, is_frame
from psyling.display.latex import latex_text
from psyling.lmeval.backend_view import BackendView
from psyling.lmeval.prompting import START_RULES
from psyling.lmeval.stock_repairs import is_transformers, scoring_exactly
from psyling.results.methods import adjustment_sentences
from psyling.runner.model import load_model
from psyling.scoring.citations import Methods, cite
from psyling.stats.significance import false_discovery_adjusted
from psyling.surprisals.contrasts import RegionTable, check_formula
from psyling.surprisals.formulas import Formula
from psyling.surprisals.measure import ScoredWord, word_surprisals
from psyling.surprisals.stimuli import Stimuli, plain_stimuli, read_stimuli
from psyling_data import VERSION
from psyling_data.errors import PsylingError
from psyling_data.io.output import as_csv, make_folder, write_folder
from psyling_data.readout import SURPRISAL, Readout
from psyling_data.text.regions import join_regions

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

FORMAT_VERSION = 1
FILES = ("words.csv", "regions.csv", "contrasts.csv", "regions.svg", "regions.pdf", "signature.txt")
MOST_PLOTTED_CONDITIONS = 24
_STARTS = {"one": "after one start token", "none": "with no start token", "space": "after one start token and a space"}
Table = tuple[list[str], list[list[Any]]]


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


@dataclass(frozen=True, repr=False)
class Surprisals:
    """From `psyling.surprisal`. Values are in bits. A masked model's column is `pseudo_surprisal`."""

    stimuli: Stimuli
    formulas: Sequence[Formula]
    scored: Sequence[list[ScoredWord]]
    provenance: dict[str, str]
    readout: Readout
    start: str
    precision: str

    @property
    def signature(self) -> str:
        """All that decides the values."""
        fields = {
            "format": FORMAT_VERSION,
            **self.provenance,
            "readout": "+".join(self.readout.adjustments) or "causal",
        }
        fields |= {"start": self.start, "precision": self.precision, "unit": "bits"}
        return "|".join(f"{name}:{value}" for name, value in fields.items())

    @property
    def _unit(self) -> str:
        return "pseudo_surprisal" if self.readout.masking else "surprisal"

    @cached_property
    def _by_region(self) -> RegionTable:
        return RegionTable(self.stimuli, self.scored)

    def word_table(self) -> Table:
        header = ["item", "condition", "region", "position", "word", "tokens", self._unit]
        return header, list(_word_rows(self.stimuli, self.scored))

    def region_table(self) -> Table:
        header = ["item", "condition", "region", "region_number", "text", "words", "tokens", self._unit]
        return header, list(_region_rows(self.stimuli, self.scored))

    @cached_property
    def contrast_table(self) -> Table:
        found = self._by_region.contrasts(self.formulas)
        tested = zip(found, false_discovery_adjusted([contrast.p for contrast in found]), strict=True)
        rows = [[*c[:4], *(c.interval or (None, None)), c.p, adjusted] for c, adjusted in tested]
        return ["contrast", "kind", "items", "value", "low", "high", "p", "p_fdr"], rows

    @cached_property
    def words(self) -> "pd.DataFrame":
        """A row for each word."""
        return frame(*self.word_table())

    @cached_property
    def regions(self) -> "pd.DataFrame":
        """A row for each region, a named part of a sentence, that is not empty."""
        return frame(*self.region_table())

    @cached_property
    def contrasts(self) -> "pd.DataFrame":
        """A row for each formula, or without any, for each pair of conditions in each region where they differ."""
        return frame(*self.contrast_table)

    def plot(self) -> "Figure":
        """Means by region and condition, with 95% within-item intervals."""
        from psyling.surprisals.plot import draw_regions

        if len(self.stimuli.conditions) > MOST_PLOTTED_CONDITIONS:
            raise PsylingError(f"a plot takes up to {MOST_PLOTTED_CONDITIONS} conditions")
        return draw_regions(self._by_region, self._unit.replace("_", "-").capitalize())

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Writes what `psyling surprisal --out` does."""
        tables = {
            "words.csv": self.word_table(),
            "regions.csv": self.region_table(),
            "contrasts.csv": self.contrast_table,
        }
        files = {name: as_csv(header, rows).encode() for name, (header, rows) in tables.items() if rows}
        files["signature.txt"] = f"{self.signature}\n".encode()
        if 1 < len(self.stimuli.conditions) <= MOST_PLOTTED_CONDITIONS:
            from psyling.display.figures import figure_files

            files |= {f"regions.{kind}": picture for kind, picture in figure_files(self.plot, ("svg", "pdf")).items()}
        make_folder(Path(folder), FILES)
        write_folder(Path(folder), files, FILES)  # an earlier run's contrasts or plot would pass for this one's

    def methods(self) -> Methods:
        """A paragraph for a paper's methods, with BibTeX for the corrections and tests that were used."""
        details = [f"{name} {value}" for name, value in self.provenance.items() if name != "model"]
        model = latex_text(f"{self.provenance['model']} ({', '.join([*details, self.precision.partition('+')[0]])})")
        how = (
            "given the rest of its sentence"
            if self.readout.masking
            else f"with each sentence read {_STARTS[self.start]}"
        )
        sentences = [
            f"We computed each word's {self._unit.replace('_', '-')} in bits under {model} with psyling "
            f"{VERSION}{cite('psyling')}, as the sum over its tokens, {how}.",
            *adjustment_sentences([self.readout]),
        ]
        if rows := self.contrast_table[1]:
            sentences.append(
                "Contrasts have 95\\% bias-corrected and accelerated bootstrap intervals"
                f"{cite('efron1994')} over items."
            )
        if any(row[-1] is not None for row in rows):
            sentences.append(
                "Their p-values are from paired bootstrap tests, are no less than a permutation test's, and were "
                f"corrected for the false discovery rate{cite('benjamini1995')}."
            )
        return Methods(" ".join(sentences))

    def __repr__(self) -> str:
        return repr(self.words)

    def _repr_html_(self) -> str:
        return self.words.to_html(max_rows=20)


def _stimuli(given: Any) -> Stimuli:
    if isinstance(given, Stimuli):
        return given
    if isinstance(given, str | os.PathLike) or (is_frame(given) and given.ndim == 2):
        if isinstance(given, str) and " " in given and not os.path.exists(given):
            raise PsylingError(f"no file {given!r:.60}; for one sentence, put it in a list")
        with as_files(given) as [path]:
            return read_stimuli(path)
    return plain_stimuli(list(given))


def checked_formulas(stimuli: Stimuli, contrasts: Sequence[str]) -> list[Formula]:
    formulas = [Formula(text) for text in [*stimuli.formulas, *contrasts]]
    for formula in formulas:
        check_formula(formula, stimuli)
    return formulas


def surprisal(
    stimuli: "Sequence[str] | pd.DataFrame | os.PathLike[str] | str | Stimuli",
    model: Any,
    *,
    contrasts: str | Sequence[str] = (),
    start: Literal["one", "none", "space"] = "one",
    word_boundary: bool = False,
) -> Surprisals:
    """Each word's surprisal: minus the base-2 logarithm of its probability after the words before it.

    Args:
        stimuli: A list of sentences, a table of items and regions, or a file that `psyling surprisal` reads.
        model: What `load_model` takes or gives.
        contrasts: Formulas to test over the items, such as "(verb;%bare%) - (verb;%comma%)".
        start: What comes before each sentence: one start token, none, or one and a space.
        word_boundary: Charge each space to the word before it.

    Example:
        >>> found = psyling.surprisal(["The horse raced past the barn fell."], "distilbert/distilgpt2")
        >>> found.words.set_index("word")["surprisal"].idxmax()
        'fell.'
    """
    if start not in START_RULES:
        raise PsylingError(f"start must be one of {', '.join(START_RULES)}, not {start!r}")
    read = _stimuli(stimuli)
    formulas = checked_formulas(read, [contrasts] if isinstance(contrasts, str) else contrasts)
    loaded = load_model(model)
    if not (is_transformers(loaded.lm) and hasattr(loaded.lm, "psyling_readout")):
        raise PsylingError(f"surprisal needs hf-trie or hf-masked, not {loaded.backend}")
    with loaded.in_use(), scoring_exactly(loaded.lm):
        scored = word_surprisals(read.sentences, loaded.lm, start, word_boundary)
    backend = BackendView(loaded.lm)
    readout = backend.adjusted(SURPRISAL)
    readout = replace(readout, word_boundary=word_boundary or readout.word_boundary)
    return Surprisals(read, formulas, scored, loaded.provenance, readout, start, backend.precision)
