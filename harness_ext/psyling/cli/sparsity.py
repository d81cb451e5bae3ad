"""`psyling sparsity`"""

import io
import math
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import softmax
from tqdm import tqdm

from psyling.display.tables import number_text, print_table
from psyling.results.model_info import public_name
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
from psyling_data.io.output import as_csv, make_folder, write_whole
from psyling_data.io.sources import load_source
from psyling_data.studies.adjective_noun.counts import Pairs, read_pairs

FORMAT_VERSION = 1
_MEASURES = ["H(A)", "H(N)", "H(A,N)", "I(A;N)", "unique pairs", "R2 with the corpus"]


def _resumed_grid(lm: Any, grid: Grid, out: Path) -> Array:
    """Saved after each block, under a name that changes with the model, its weights' files and the words."""
    from psyling.lmeval.backend_view import BackendView
    from psyling.runner.models import weights_id
    from psyling.studies.adjective_noun.sparsity.grid import score_rows

    weights = weights_id(lm.pretrained, {"revision": lm.revision})
    path = out / f"grid_{short_hash([FORMAT_VERSION, LIKELY, BackendView(lm).identity, weights, *grid[:2]])}.npy"
    try:
        done: Array = np.load(path) if path.exists() else np.empty((0, len(grid.nouns)))
    except (ValueError, EOFError):
        raise PsylingError(f"{path}: damaged; delete it to score this model again") from None
    if remaining := grid.adjectives[len(done) :]:
        with tqdm(total=len(grid.adjectives), initial=len(done), desc="Scoring adjectives") as bar:
            for block in score_rows(lm, remaining, grid.nouns):
                done = np.vstack([done, block])
                np.save(saved := io.BytesIO(), done)
                write_whole(path, saved.getvalue(), quietly=True)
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


def _cell(value: Any) -> str:
    return "" if value is None else number_text(value) if isinstance(value, float) else str(value)


def show_sparsity(corpus: Sequence[Path], models: Mapping[str, Callable[[], Any]], size: int, out: Path) -> None:
    pairs = read_pairs(corpus or load_source("ewt").fetch_all())
    grid = most_frequent(pairs, size)
    if not grid.counts.any():
        raise PsylingError(f"no pair has both its words among the {size} most frequent: raise --size")
    make_folder(out, ["table1.csv", "table2.csv"], corpus)
    joints = {"MaxComb": with_corpus_adjectives(grid.counts.sum(axis=0).astype(float), grid.counts)}
    for number, (model, load) in enumerate(models.items(), 1):
        name = (
            public_name(model) if public_name(model) not in (*joints, "corpus") else f"{public_name(model)} ({number})"
        )
        joints[name] = with_corpus_adjectives(softmax(_resumed_grid(load(), grid, out), axis=1), grid.counts)
    second = _information_table(grid, joints)
    second = [[*row[:6], row[6] and round(row[6]), *row[7:]] for row in second]
    tables = {
        "table1.csv": (["source", "adjectives", "nouns", "pairs", "unique pairs", "SD"], _vocabulary_table(pairs)),
        "table2.csv": (["source", "pairs", *_MEASURES, "SD of I"], second),
    }
    titles = "Table 1: all words", f"Table 2: the most frequent {len(grid.adjectives)} x {len(grid.nouns)}, in bits"
    for title, (name, (header, rows)) in zip(titles, tables.items(), strict=True):
        print(f"\n{title}")
        print_table(header, (list(map(_cell, row)) for row in rows))
        write_whole(out / name, as_csv(header, rows).encode(), quietly=True)
    observed, bias = second[0][5], second[2][5]
    print(f"\nIndependent pairs give I = {bias:.3f} at this corpus's size.", end=" ")
    print(f"The corpus exceeds that by {observed - bias:z.3f}.")
    panels = {
        "corpus": grid.counts / grid.counts.sum(),
        "MaxComb at the corpus's size": next(samples(joints["MaxComb"], int(grid.counts.sum()))) / grid.counts.sum(),
    }
    for kind, picture in draw_heat_maps(panels | joints, ("png", "pdf")).items():
        write_whole(out / f"heat_maps.{kind}", picture)
