"""The deletion paper's naive LSTM: what word vectors and positions alone learn from so many demonstrations."""

import sys
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from matplotlib.figure import Figure
from torch import nn
from tqdm import tqdm

from psyling.display.figures import COLOURS, add_legend, figure_files, new_figure
from psyling.display.tables import number_text, print_table
from psyling.reference_models.training import DEVICE, Training
from psyling.reference_models.words import sinusoids, word_vectors
from psyling.scoring.baselines import baselines
from psyling.scoring.scorer import mean_of
from psyling.scoring.study import scorer_for
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError
from psyling_data.io.output import as_csv
from psyling_data.loading import task_rows
from psyling_data.standard import best_baseline
from psyling_data.studies.deletion.design import NP_IN_VP, Demonstration, demonstrations_by_type
from psyling_data.text.language import load_language
from psyling_data.text.sentence import LENGTHS, sentence_from_tree
from psyling_data.text.spans import Span, delete
from psyling_data.treebank.pool import load_treebank_profile

RATE, BATCH = 0.002, 32
CURVES = ("constituent_rate", "structure_gain")
PADDING = 0


class PointerLSTM(nn.Module):
    """An encoder, and Wang and Jiang's (2017) boundary pointer for the first and the last deleted word."""

    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.encoder = nn.LSTM(width, hidden, batch_first=True, bidirectional=True)
        self.pointer = nn.LSTMCell(2 * hidden, hidden)
        self.key, self.query, self.score = (
            nn.Linear(2 * hidden, hidden),
            nn.Linear(hidden, hidden),
            nn.Linear(hidden, 1),
        )

    def forward(self, inputs: torch.Tensor, is_padding: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        states = self.encoder(inputs)[0]
        keys = self.key(states)

        def point(query: torch.Tensor) -> torch.Tensor:
            scores: torch.Tensor = self.score(torch.tanh(keys + query)).squeeze(-1)
            return scores.masked_fill(is_padding, -torch.inf).log_softmax(dim=-1)

        first = point(self.query.bias)
        return first, point(self.query(self.pointer((first.exp()[..., None] * states).sum(dim=1))[0])[:, None])


class Inputs:
    """Every sentence is padded to the same length, in training as in the test."""

    def __init__(self, sentences: Sequence[Sequence[str]], source: str | None, language: str) -> None:
        self.words = sorted({unit for sentence in sentences for unit in sentence})
        self.numbers = {word: number for number, word in enumerate(self.words, PADDING + 1)}
        vectors = word_vectors(source, language, self.words)
        self.vectors = torch.cat([torch.zeros_like(vectors[:1]), vectors])
        self.length = max(map(len, sentences))

    def __call__(self, sentences: Sequence[Sequence[str]]) -> tuple[torch.Tensor, torch.Tensor]:
        numbers = torch.tensor(
            [[*map(self.numbers.__getitem__, s), *[PADDING] * (self.length - len(s))] for s in sentences]
        )
        inputs = (self.vectors[numbers] + sinusoids(self.length, self.vectors.shape[1])) * (numbers != PADDING)[
            ..., None
        ]
        return inputs.to(DEVICE), (numbers == PADDING).to(DEVICE)


def trained(shown: Sequence[Demonstration], inputs: Inputs, hidden: int, steps: int) -> PointerLSTM:
    vectors, is_padding = inputs([one.sentence.units for one in shown])
    ends = torch.tensor([[one.deleted.start, one.deleted.end - 1] for one in shown], device=DEVICE)
    network = PointerLSTM(vectors.shape[-1], hidden).to(DEVICE)
    optimiser = torch.optim.Adamax(network.parameters(), RATE, foreach=True)
    for _ in range(steps):
        batch = torch.randperm(len(shown))[:BATCH]
        optimiser.zero_grad()
        nn.functional.nll_loss(
            torch.cat(network(vectors[batch], is_padding[batch])), ends[batch].T.flatten()
        ).backward()
        optimiser.step()
    return network


@torch.no_grad()
def deleted_spans(network: PointerLSTM, vectors: torch.Tensor, is_padding: torch.Tensor) -> list[Span]:
    """The likeliest span that is not the whole sentence."""
    first, last = network(vectors, is_padding)
    length = is_padding.shape[1]
    scores = (first[:, :, None] + last[:, None]).masked_fill(~is_padding.new_ones(length, length).triu(), -torch.inf)
    scores[range(len(scores)), 0, (~is_padding).sum(dim=1) - 1] = -torch.inf
    return [(best // length, best % length + 1) for best in scores.flatten(1).argmax(dim=1).tolist()]


def _demonstrations(training: Training, task: TaskSpec) -> list[Demonstration]:
    """From short sentences without their punctuation. Too few pass the tests' stricter filter."""
    language, roots = load_language(task.language), load_treebank_profile(task.language).root_labels
    trees = (
        tree
        for tree in training.trees()
        if tree.label() in roots and len(language.split(language.join(tree.leaves()))) in LENGTHS
    )
    by_type = demonstrations_by_type([sentence_from_tree(tree, language) for tree in trees], language)
    every = by_type.get(NP_IN_VP, []) if task.design == "np" else [one for own in by_type.values() for one in own]
    return [one for one in every if one.deleted.start < one.deleted.end <= len(one.sentence.units)]


def _draw(task: TaskSpec, rows: list[Any], curve: dict[int, np.ndarray]) -> Figure:
    figure, known = new_figure(3, 7), baselines(task, rows)
    for axes, (number, metric) in zip(figure.subplots(1, 2), enumerate(CURVES), strict=True):
        scores = np.array([repeats[:, number] for repeats in curve.values()])
        axes.errorbar(
            list(curve),
            scores.mean(axis=1),
            scores.std(axis=1),
            marker="o",
            markersize=3,
            color=COLOURS[0],
            label="the LSTM, with its SD over repeats",
        )
        for kind, label, dashes in [("chance", "chance", ":"), ("shortcut", "the best shortcut", "--")]:
            if baseline := best_baseline(known, kind, metric):
                axes.axhline(baseline.scores[metric][0], color="#555", linestyle=dashes, linewidth=1, label=label)
        axes.set(xscale="log", xlabel="demonstrations", ylabel=metric)
        axes.xaxis.set_major_formatter("{x:g}")
    add_legend(figure)
    return figure


def train_lstm(
    training: Training, task: TaskSpec, sizes: list[int], repeats: int, steps: int, hidden: int, vectors: str | None
) -> None:
    """Every repeat takes the whole task. For the leaderboard they share its runs out, as participants would."""
    if task.design not in ("np", "any") or not task.readout.generates or task.language != training.language:
        raise PsylingError(f"the LSTM takes a deletion task in '{training.language}', without _choice, not {task.name}")
    training.tests[task] = rows = task_rows(task)
    pool, scorer = _demonstrations(training, task), scorer_for(task, rows)
    if len(pool) < sizes[-1]:
        raise PsylingError(f"the treebank has only {len(pool)} demonstrations outside the tests: lower --sizes")
    drawn = [training.random.sample(pool, sizes[-1]) for _ in range(repeats)]
    sentences = [row["units"] for row in rows]
    inputs = Inputs([*sentences, *(one.sentence.units for own in drawn for one in own)], vectors, task.language)
    tests, curve = inputs(sentences), {}
    for size in tqdm(sizes, desc="Training", unit="size", file=sys.stderr):
        networks = nn.ModuleList(trained(own[:size], inputs, hidden, steps) for own in drawn)
        spans = [deleted_spans(network, *tests) for network in networks]  # type: ignore[arg-type]
        kept = [[delete(range(len(units)), span) for units, span in zip(sentences, own, strict=True)] for own in spans]
        records = [list(map(scorer.from_numbers, rows, own)) for own in kept]
        curve[size] = np.array([[mean_of(metric, own).value for metric in CURVES] for own in records])
        if size in (sizes[0], sizes[-1]):
            detail = f"{size} demonstrations" if size > 1 else "1 demonstration"
            if vectors == "none":
                detail += ", positions only"
            training.add_result(
                task, [kept[row["run"] % repeats][n] for n, row in enumerate(rows)], "pointer", networks[0], detail
            )
    networks.register_buffer("vectors", inputs.vectors)
    training.save(
        networks, {"hidden": hidden, "repeats": repeats, "length": inputs.length, "words": ["", *inputs.words]}
    )
    table = [[size, repeat, *scores] for size, own in curve.items() for repeat, scores in enumerate(own.tolist())]
    training.files["curve.csv"] = as_csv(["demonstrations", "repeat", *CURVES], table).encode()
    training.files |= {
        f"curve.{name}": content
        for name, content in figure_files(lambda: _draw(task, rows, curve), ("svg", "pdf")).items()
    }
    training.report |= {"task": task.name, "demonstrations_available": len(pool)}
    cells = {
        size: [f"{number_text(s.mean())} (SD {number_text(s.std())})" for s in own.T] for size, own in curve.items()
    }
    print_table(["demonstrations", *CURVES], ([size, *own] for size, own in cells.items()))
