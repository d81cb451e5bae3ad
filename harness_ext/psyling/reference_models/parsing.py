"""What the two parsers share: trees as spans, held-out F1, and PP attachment from their parses."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from itertools import accumulate
from random import Random
from typing import NamedTuple

import torch
from nltk import Tree

from psyling.display.tables import number_text, print_table
from psyling.reference_models.training import Training, batches_of_one_length
from psyling.reference_models.words import tokens
from psyling.stats.estimates import Estimate, Measure, Observation
from psyling.studies.pp_attachment.parses import classify
from psyling.studies.pp_attachment.scoring import CODES, PARSE_CLASSES
from psyling_data.catalog import studies
from psyling_data.errors import PsylingError
from psyling_data.text.language import letters
from psyling_data.text.spans import Span

PP_TASKS = ("pp_attachment_generate", "pp_attachment_ratnaparkhi_generate")
HELD_OUT = 10  # one sentence in so many
FEWEST_TREES = 100
TOKENS_AT_ONCE = 4096

Words = Sequence[str]
Parser = Callable[[list[Words]], Sequence[Collection[Span]]]  # for sentences of one length


class Bracketed(NamedTuple):
    words: tuple[str, ...]
    phrases: dict[Span, str]  # a unary chain is one phrase, with its labels from the top down

    @classmethod
    def of(cls, tree: Tree) -> "Bracketed":
        chains: dict[Span, list[str]] = defaultdict(list)

        def walk(node: Tree, start: int) -> int:
            if isinstance(node[0], str):
                return start + 1
            end = start
            for child in node:
                end = walk(child, end)
            chains[start, end].insert(0, node.label() or "TOP")
            return end

        walk(tree, 0)
        return cls(tuple(tree.leaves()), {span: "+".join(labels) for span, labels in chains.items()})


def split_treebank(training: Training) -> tuple[list[Bracketed], list[Bracketed]]:
    """By a hash of the words, so that every seed and system has the same held-out trees."""
    parts: tuple[list[Bracketed], list[Bracketed]] = [], []
    for tree in map(Bracketed.of, training.trees()):
        parts[zlib.crc32(letters("".join(tree.words)).encode()) % HELD_OUT == 0].append(tree)
    if sum(map(len, parts)) < FEWEST_TREES or not parts[1]:
        raise PsylingError(f"too few trees to train on: {sum(map(len, parts))}, where {FEWEST_TREES} are needed")
    training.report |= {"training_trees": len(parts[0]), "held_out_trees": len(parts[1])}
    return parts


def unlabelled_f1(words: Words, gold: Iterable[Span], found: Iterable[Span]) -> float | None:
    """Without punctuation, single words and the whole sentence. None where the gold tree has nothing else."""
    edges = [0, *accumulate(bool(letters(word)) for word in words)]
    wanted, got = (
        {(edges[a], edges[b]) for a, b in spans if 1 < edges[b] - edges[a] < edges[-1]} for spans in (gold, found)
    )
    return 2 * len(wanted & got) / (len(wanted) + len(got)) if wanted else None


@torch.no_grad()
def parse_all(parser: Parser, sentences: Sequence[Words]) -> list[Collection[Span]]:
    parses: dict[int, Collection[Span]] = {}
    for batch in batches_of_one_length(range(len(sentences)), lambda number: len(sentences[number]), TOKENS_AT_ONCE):
        parses |= zip(batch, parser([sentences[number] for number in batch]), strict=True)
    return [parses[number] for number in range(len(sentences))]


def _binary_tree(start: int, end: int, split: Callable[[int, int], int]) -> list[Span]:
    if end - start < 2:
        return []
    at = split(start, end)
    return [(start, end), *_binary_tree(start, at, split), *_binary_tree(at, end, split)]


def _between_phrases(phrases: Collection[Span], start: int, end: int) -> int:
    """The end of the span's first part: the longest phrase that opens it, or else its first word."""
    return max((b for a, b in phrases if a == start and b < end), default=start + 1)


def baseline_parses(trees: Sequence[Bracketed]) -> dict[str, list[list[Span]]]:
    """Binary trees that need no training. The last have every gold phrase, so no binary tree scores higher."""
    random = Random(0)
    splits: dict[str, Callable[[Collection[Span], int, int], int]] = {
        "right_branching": lambda _, start, end: start + 1,
        "left_branching": lambda _, start, end: end - 1,
        "random": lambda _, start, end: random.randrange(start + 1, end),
        "binary_ceiling": _between_phrases,
    }
    return {
        name: [_binary_tree(0, len(tree.words), partial(split, tree.phrases)) for tree in trees]
        for name, split in splits.items()
    }


def mean_f1(trees: Sequence[Bracketed], parses: Iterable[Iterable[Span]]) -> Estimate:
    scores = (unlabelled_f1(*tree, spans) for tree, spans in zip(trees, parses, strict=True))
    return Measure(map(Observation.of, scores, range(len(trees)))).estimate


def evaluate_parser(
    training: Training, network: torch.nn.Module, parser: Parser, held_out: list[Bracketed], paper_f1: float
) -> None:
    systems: dict[str, Sequence[Collection[Span]]] = {
        "f1": parse_all(parser, [tree.words for tree in held_out]),
        **{f"{name}_f1": parses for name, parses in baseline_parses(held_out).items()},
    }
    table: list[list[object]] = []
    for name, parses in systems.items():
        estimate = mean_f1(held_out, parses)
        training.report |= {name: estimate.value, f"{name}_stderr": estimate.stderr}
        table.append([name, estimate, f"{paper_f1}, on the Penn Treebank" if name == "f1" else ""])
    for task, rows in training.tests.items():
        if task.name in PP_TASKS:
            sentences, classes = [tokens(row["sentence"]) for row in rows], []
            for row, words, spans in zip(rows, sentences, parse_all(parser, sentences), strict=True):
                edges = [0, *accumulate(len(letters(word)) for word in words)]
                with_words = {*spans, *((at, at + 1) for at in range(len(words))), (0, len(words))}
                classes.append(classify({(edges[start], edges[end]) for start, end in with_words}, row))
            result = training.add_result(task, ([CODES.index(label)] for _, label in classes), "parse", network)
            training.report[task.name] = {
                name: [kind for kind, _ in classes].count(name) / len(rows) for name in PARSE_CLASSES
            }
            quoted = [
                q.value
                for q in studies()[task.study].quoted
                if q.who == training.name and task.name.startswith(q.items)
            ]
            accuracy = result.header.scores["acc"]
            table.append(
                [
                    f"acc on {task.name}",
                    f"{number_text(accuracy.value)} ± {number_text(accuracy.stderr)}",
                    next(iter(quoted), ""),
                ]
            )
    print_table(["", "here", "in the paper"], table)
