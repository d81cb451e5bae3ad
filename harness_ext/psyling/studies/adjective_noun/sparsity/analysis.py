"""The paper's two tables and its heat maps, for a corpus and any models."""

import io
import math
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.special import softmax
from tqdm import tqdm

from psyling.lmeval.stock_repairs import scoring_exactly
from psyling.results.model_info import public_name, shareable
from psyling.scoring.signature import short_hash
from psyling.studies.adjective_noun.prompts import LIKELY
from psyling.studies.adjective_noun.sparsity.heat_maps import draw_heat_maps
from psyling.studies.adjective_noun.sparsity.information import (
    Grid,
    conditional_r_squared,
    information,
    marginals,
    maxcomb_unique_pairs,
    most_frequent,
    samples,
    with_corpus_adjectives,
)
from psyling_data.arrays import Array
from psyling_data.errors import PsylingError
from psyling_data.io.output import as_csv, make_folder, write_folder, write_own
from psyling_data.io.sources import load_source
from psyling_data.studies.adjective_noun.counts import Pairs, read_corpus

FORMAT_VERSION = 1
FILES = ("table1.csv", "table2.csv", "heat_maps.png", "heat_maps.pdf")
_MEASURES = ["H(A)", "H(N)", "H(A,N)", "I(A;N)", "unique pairs", "R2 with the corpus"]


def _resumed_grid(model: Any, grid: Grid, out: Path) -> Array:
    """Saved after each block, under a name that changes with the weights, their settings and the words."""
    from psyling.lmeval.backend_view import BackendView
    from psyling.studies.adjective_noun.sparsity.grid import score_rows

    backend = BackendView(lm := model.lm)
    settings = [FORMAT_VERSION, LIKELY, model.sha(), backend.precision, shareable(model.arguments), *grid[:2]]
    path = out / f"grid_{short_hash(settings)}.npy"
    try:
        done: Array = np.load(path) if path.exists() else np.empty((0, len(grid.nouns)))
    except (ValueError, EOFError):
        raise PsylingError(f"{path}: damaged; delete it to score this model again") from None
    if remaining := grid.adjectives[len(done) :]:
        with tqdm(total=len(grid.adjectives), initial=len(done), desc="Scoring adjectives") as bar, scoring_exactly(lm):
            for block in score_rows(lm, remaining, grid.nouns):
                done = np.vstack([done, block])
                np.save(saved := io.BytesIO(), done)
                write_own(path, saved.getvalue())
                bar.update(len(block))
    return done


def _vocabulary_table(pairs: Pairs) -> list[list[Any]]:
    adjectives, nouns = map(len, marginals(pairs))
    drawn = maxcomb_unique_pairs(pairs)
    return [
        ["possible", adjectives, nouns, None, adjectives * nouns, None],
        [
            "MaxComb",
            adjectives,
            nouns,
            pairs.total(),
            round(float(np.mean(drawn))),
            round(float(np.std(drawn, ddof=1)), 1),
        ],
        ["corpus", adjectives, nouns, pairs.total(), len(pairs), None],
    ]


def _information_table(grid: Grid, joints: Mapping[str, Array]) -> list[list[Any]]:
    """Each distribution as it is, and sampled at the corpus's size. Only the sampled rows compare with the corpus's."""
    size = int(grid.counts.sum())
    rows: list[list[Any]] = [["corpus", size, *information(grid.counts), None, None]]
    for name, joint in joints.items():
        rows.append([name, "exact", *information(joint)[:4], None, conditional_r_squared(grid.counts, joint), None])
        drawn = np.array([information(sample) for sample in samples(joint, size)])
        rows.append([name, size, *drawn.mean(axis=0).tolist(), None, float(drawn[:, 3].std(ddof=1))])
    return [[None if isinstance(cell, float) and math.isnan(cell) else cell for cell in row] for row in rows]


class Sparsity(NamedTuple):
    """Each table has a header and rows. `bias` is independent pairs' information, and `excess` the corpus's more."""

    grid: Grid
    vocabulary: tuple[list[str], list[list[Any]]]
    information: tuple[list[str], list[list[Any]]]
    bias: float
    excess: float
    repeated_sentences: int


def analyse(corpus: Sequence[Path], models: Mapping[str, Callable[[], Any]], size: int, out: Path) -> Sparsity:
    """Writes the tables and the heat maps too. Each model is loaded in its turn."""
    pairs, repeated_sentences = read_corpus(corpus or load_source("ewt").fetch_all())
    grid = most_frequent(pairs, size)
    if not grid.counts.any():
        raise PsylingError(f"no pair has both its words among the {size} most frequent: raise --size")
    make_folder(out, FILES, corpus)
    joints = {"MaxComb": with_corpus_adjectives(grid.counts.sum(axis=0).astype(float), grid.counts)}
    for number, (model, load) in enumerate(models.items(), 1):
        name = (
            public_name(model) if public_name(model) not in (*joints, "corpus") else f"{public_name(model)} ({number})"
        )
        joints[name] = with_corpus_adjectives(softmax(_resumed_grid(load(), grid, out), axis=1), grid.counts)
    second = _information_table(grid, joints)
    second = [[*row[:6], row[6] and round(row[6]), *row[7:]] for row in second]
    vocabulary = ["source", "adjectives", "nouns", "pairs", "unique pairs", "SD"], _vocabulary_table(pairs)
    measures = ["source", "pairs", *_MEASURES, "SD of I"], second
    panels = {
        "corpus": grid.counts / grid.counts.sum(),
        "MaxComb at the corpus's size": next(samples(joints["MaxComb"], int(grid.counts.sum()))) / grid.counts.sum(),
    }
    pictures = draw_heat_maps(panels | joints, ("png", "pdf")).values()
    contents = [as_csv(*vocabulary).encode(), as_csv(*measures).encode(), *pictures]
    write_folder(out, dict(zip(FILES, contents, strict=True)), [])
    observed, bias = second[0][5], second[2][5]
    return Sparsity(grid, vocabulary, measures, bias, observed - bias, repeated_sentences)
