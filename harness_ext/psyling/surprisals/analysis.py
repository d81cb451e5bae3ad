"""Surprisal on the user's own stimuli."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from psyling.display.frames import as_files, is_frame
from psyling.display.latex import latex_text
from psyling.lmeval.backend_view import BackendView
from psyling.lmeval.prompting import START_RULES
from psyling.lmeval.stock_repairs import is_transformers, scoring_exactly
from psyling.results.methods import adjustment_sentences
from psyling.runner.model import load_model
from psyling.scoring.citations import Methods, cite
from psyling.stats.significance import false_discovery_adjusted
from psyling.surprisals.contrasts import RegionTable, checked_formulas
from psyling.surprisals.figure_choice import FigureChoice
from psyling.surprisals.formulas import Formula
from psyling.surprisals.frequency import check_language, language_of
from psyling.surprisals.measure import ScoredText, windows_of, word_surprisals
from psyling.surprisals.reading import read_stimuli
from psyling.surprisals.sheet import Naming, names_in
from psyling.surprisals.stimuli import Stimuli, plain_stimuli
from psyling.surprisals.tables import MOST_SPILLOVER, Table, region_table, word_table
from psyling.surprisals.windows import Windows
from psyling_data import VERSION
from psyling_data.errors import PsylingError
from psyling_data.io.output import make_folder, write_folder
from psyling_data.readout import SURPRISAL, Readout

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

FORMAT_VERSION = 2
FILES = ("words.csv", "regions.csv", "contrasts.csv", "regions.svg", "regions.pdf", "signature.txt")
_STARTS = {"one": "after one start token", "none": "with no start token", "space": "after one start token and a space"}


@dataclass(frozen=True, repr=False)
class Surprisals:
    """From `psyling.surprisal`. Values are in bits. A masked model's column is `pseudo_surprisal`."""

    stimuli: Stimuli
    formulas: Sequence[Formula]
    scored: Sequence[ScoredText]
    provenance: dict[str, str]
    readout: Readout
    start: str
    precision: str
    windows: Windows | None  # a masked model has none
    language: str | None
    entropy: bool
    spillover: int

    @property
    def columns(self) -> dict[str, str]:
        """Which of the table's columns was taken for what."""
        return dict(self.stimuli.taken)

    @property
    def signature(self) -> str:
        """All that decides the values."""
        fields = {
            "format": FORMAT_VERSION,
            **self.provenance,
            "readout": "+".join(self.readout.adjustments) or "causal",
        }
        fields |= {"start": self.start, "precision": self.precision, "unit": "bits"}
        if self.windows:
            fields |= {"window": self.windows.size, "overlap": self.windows.overlap}
        if self.language:
            fields["frequency"] = f"wordfreq-{version('wordfreq')}-{self.language}"
        return "|".join(f"{name}:{value}" for name, value in fields.items())

    @property
    def _unit(self) -> str:
        return "pseudo_surprisal" if self.readout.masking else "surprisal"

    @cached_property
    def _by_region(self) -> RegionTable:
        return RegionTable(self.stimuli, self.scored)

    def word_table(self) -> Table:
        return word_table(self.stimuli, self.scored, self._unit, self.language, self.entropy, self.spillover)

    def region_table(self) -> Table:
        return region_table(self.stimuli, self.scored, self._unit)

    @cached_property
    def contrast_table(self) -> Table:
        found = self._by_region.contrasts(self.formulas) if self.formulas or self.stimuli.conditions[1:] else []
        tested = zip(found, false_discovery_adjusted([contrast.p for contrast in found]), strict=True)
        rows = [[*c[:4], *(c.interval or (None, None)), c.p, adjusted] for c, adjusted in tested]
        return Table(["contrast", "kind", "items", "value", "low", "high", "p", "p_fdr"], [], rows)

    @cached_property
    def words(self) -> "pd.DataFrame":
        """A row for each word, with the other columns of the stimuli."""
        return self.word_table().frame()

    @cached_property
    def regions(self) -> "pd.DataFrame":
        """A row for each region, a named part of a sentence, that is not empty."""
        return self.region_table().frame()

    @cached_property
    def contrasts(self) -> "pd.DataFrame":
        """A row for each formula, or without any, for each comparison that the layout calls for."""
        return self.contrast_table.frame()

    def plot(
        self,
        regions: str | Sequence[str] = (),
        labels: Mapping[str, str] | None = None,
        size: tuple[float, float] | None = None,
    ) -> "Figure":
        """Means by region and condition, with 95% within-item intervals.

        Args:
            regions: Those to show, in order. By default all.
            labels: What to call any region or condition. The key "surprisal" labels the vertical axis.
            size: The width and the height, in inches.
        """
        from psyling.surprisals.plot import draw_regions

        (choice := FigureChoice(names_in(regions), labels or {}, size)).check(self.stimuli)
        return draw_regions(self._by_region, self._unit.replace("_", "-").capitalize(), choice)

    def save(self, folder: str | os.PathLike[str], figure: "Figure | None" = None) -> None:
        """Writes what `psyling surprisal --out` does. `figure`, from `plot`, takes the default one's place."""
        tables = {"words.csv": self.word_table(), "regions.csv": self.region_table()}
        if self.contrast_table.rows:
            tables["contrasts.csv"] = self.contrast_table
        files = {name: table.csv().encode() for name, table in tables.items()}
        files["signature.txt"] = f"{self.signature}\n".encode()
        if figure or (self.stimuli.conditions[1:] and FigureChoice().fits(self.stimuli)):
            from psyling.display.figures import figure_files

            pictures = figure_files(lambda: figure or self.plot(), ("svg", "pdf"))
            files |= {f"regions.{kind}": picture for kind, picture in pictures.items()}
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
        if self.windows and any(len(text.tokens.ids) > self.windows.size for text in self.scored):
            sentences.append(
                f"Longer texts were read in windows of {self.windows.size} tokens that overlapped by "
                f"{self.windows.overlap}, and each token was scored in the first window that held it."
            )
        if self.entropy:
            sentences.append("Entropy is that of the model's distribution over tokens before a word's first.")
        if rows := list(self.contrast_table.rows):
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


def _stimuli(given: Any, naming: Naming) -> Stimuli:
    if isinstance(given, Stimuli):
        return given
    if isinstance(given, str | os.PathLike) or (is_frame(given) and given.ndim == 2):
        if isinstance(given, str) and " " in given and not os.path.exists(given):
            raise PsylingError(f"no file {given!r:.60}; for one sentence, put it in a list")
        with as_files(given) as [path]:
            return read_stimuli(path, naming)
    if naming != Naming():
        raise PsylingError("a list of sentences has no columns to name; give a DataFrame or a file")
    return plain_stimuli(list(given))


def check_options(stimuli: Stimuli, contrasts: Sequence[str], spillover: int, language: str | None) -> list[Formula]:
    """All that can be checked without a model."""
    if not (isinstance(spillover, int) and 0 <= spillover <= MOST_SPILLOVER):
        raise PsylingError(f"spillover is a number of words up to {MOST_SPILLOVER}, not {spillover!r}")
    check_language(language)
    return checked_formulas(stimuli, contrasts)


def surprisal(
    stimuli: "Sequence[str] | pd.DataFrame | os.PathLike[str] | str | Stimuli",
    model: Any,
    *,
    columns: Mapping[str, str] | None = None,
    regions: str | Sequence[str] = (),
    conditions: str | Sequence[str] = (),
    count_from: Literal[0, 1] | None = None,
    contrasts: str | Sequence[str] = (),
    start: Literal["one", "none", "space"] = "one",
    word_boundary: bool = False,
    overlap: int | None = None,
    entropy: bool = False,
    spillover: int = 0,
    language: str | None = None,
) -> Surprisals:
    """Each word's surprisal: minus the base-2 logarithm of its probability after the words before it.

    Args:
        stimuli: A list of sentences, a DataFrame, or a file that `psyling surprisal` reads.
        model: What `load_model` takes or gives.
        columns: Which column has which role, as in {"position": "zone"}. Columns without a role pass through.
        regions: The columns that make up a sentence, in order.
        conditions: The columns that each hold a whole sentence, or a target. The first should be the likeliest.
        count_from: Whether the first word is 0 or 1 in the column of the target's position. By default 1.
        contrasts: Formulas to test over the items, such as "(verb;%bare%) - (verb;%comma%)".
        start: What comes before each sentence: one start token, none, or one and a space.
        word_boundary: Charge each space to the word before it.
        overlap: How many tokens a long text's windows share. By default half the model's window.
        entropy: Also give the model's uncertainty before each word.
        spillover: Also give the values of so many previous words.
        language: For word frequencies, such as "de". English text needs none.

    Example:
        >>> found = psyling.surprisal(["The horse raced past the barn fell."], "distilbert/distilgpt2")
        >>> found.words.set_index("word")["surprisal"].idxmax()
        'fell.'
    """
    if start not in START_RULES:
        raise PsylingError(f"start must be one of {', '.join(START_RULES)}, not {start!r}")
    read = _stimuli(stimuli, Naming(dict(columns or {}), names_in(regions), names_in(conditions), count_from))
    formulas = check_options(read, [contrasts] if isinstance(contrasts, str) else contrasts, spillover, language)
    loaded = load_model(model)
    if not (is_transformers(loaded.lm) and hasattr(loaded.lm, "psyling_readout")):
        raise PsylingError(f"surprisal needs hf-trie or hf-masked, not {loaded.backend}")
    with loaded.in_use(), scoring_exactly(loaded.lm):
        scored = word_surprisals(read.sentences, loaded.lm, start, word_boundary, overlap, entropy)
    backend = BackendView(loaded.lm)
    readout = backend.adjusted(SURPRISAL)
    readout = replace(readout, word_boundary=word_boundary or readout.word_boundary)
    windows = None if backend.is_masked else windows_of(loaded.lm, overlap)
    language = language_of((part for sentence in read.sentences for part in sentence.parts), language)
    how = loaded.provenance, readout, start, backend.precision, windows
    return Surprisals(read, formulas, scored, *how, language, bool(entropy), spillover)
