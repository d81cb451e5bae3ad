"""The Tree Transformer of Wang, Lee and Chen (2019): a masked language model whose attention induces trees."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from statistics import fmean

import torch
from torch import nn

from psyling.lmeval.backend_view import UNREAD_WORDS
from psyling.reference_models.constituent_attention import TreeTransformer
from psyling.reference_models.parsing import PP_TASKS, TOKENS_AT_ONCE, Words, evaluate_parser, split_treebank
from psyling.reference_models.training import DEVICE, Training, batches_of_one_length, fit
from psyling.reference_models.words import MASK, Vocabulary, tokens
from psyling.studies.garden_path.scoring import distinct_steps
from psyling_data.errors import PsylingError
from psyling_data.text.spans import Span

WEIGHTS_FORMAT = 2
MASKED, BATCH_TOKENS, LEAST_COUNT = 0.15, 1024, 3
RATE_BY_WIDTH = 0.2  # wider networks need a lower rate
# Heads that start at their neighbours give better trees on MASC (17 words a sentence), and worse on the grammar (10).
LONG_SENTENCES = 13
UNBREAKABLE = 0.8  # a span whose weakest link is stronger is split at a lower layer, or not at all
UNREAD_END = (*[MASK] * UNREAD_WORDS, ".")
PAPER_F1 = 0.497
# Only where the processor has instructions for it: elsewhere it is slower than float32.
TRAINS_IN_BFLOAT16 = DEVICE.type == "cpu" and torch.cpu._is_avx512_bf16_supported()


def induced_spans(links: Sequence[Sequence[float]], lowest: int, unbreakable: float = UNBREAKABLE) -> set[Span]:
    """Splits at the weakest link, a layer lower each time, from the top layer down to `lowest`."""

    def split(layer: int, start: int, end: int) -> Iterator[Span]:
        yield start, end
        if end - start > 2:
            weakest, below = min(range(start, end - 1), key=links[layer].__getitem__), max(layer - 1, lowest)
            if links[layer][weakest] <= unbreakable:
                yield from (*split(below, start, weakest + 1), *split(below, weakest + 1, end))
            elif layer > lowest:
                yield from split(below, start, end)

    return set(split(len(links) - 1, 0, len(links[0]) + 1))


@torch.no_grad()
def parse(
    network: TreeTransformer, vocabulary: Vocabulary, sentences: list[Words], unbreakable: float = UNBREAKABLE
) -> list[set[Span]]:
    lowest = len(network.layers) * 3 // 10  # Wang et al. stop at 3 of their 10
    links = network(vocabulary.encode(sentences).to(DEVICE))[1]
    return [induced_spans(own, lowest, unbreakable) for own in links.tolist()]


def corrupted(numbers: torch.Tensor, mask: int, words: int) -> tuple[torch.Tensor, torch.Tensor]:
    """What is shown, and where a word is asked for. As in BERT, 80% of those are masked, 10% replaced and 10% kept."""
    # A fixed number, so that even a tiny batch has one, and the kernels compiled for a shape are used again.
    asked = torch.randperm(numbers.numel(), device=DEVICE).view_as(numbers) < math.ceil(MASKED * numbers.numel())
    draws = torch.rand(numbers.shape, device=DEVICE)
    shown = torch.where(asked & (draws < 0.9), torch.randint_like(numbers, words), numbers)
    return shown.masked_fill(asked & (draws < 0.8), mask), asked


def masked_loss(network: TreeTransformer, mask: int, batch: list[torch.Tensor]) -> torch.Tensor:
    numbers = torch.stack(batch).to(DEVICE)
    shown, asked = corrupted(numbers, mask, network.embedding.num_embeddings)
    with torch.autocast("cpu", enabled=TRAINS_IN_BFLOAT16):
        return nn.functional.cross_entropy(network.logits(network(shown)[0][asked]), numbers[asked])


def fit_tree_transformer(
    sentences: Sequence[Words], layers: int, width: int, heads: int, epochs: int, random: Random
) -> tuple[TreeTransformer, Vocabulary, list[float]]:
    """It sees words and no tree. The last value is each epoch's loss."""
    vocabulary = Vocabulary.of(sentences, LEAST_COUNT)
    examples = [vocabulary.encode([words])[0] for words in sentences if len(words) > 1]
    aimed = fmean(map(len, sentences)) > LONG_SENTENCES
    network = TreeTransformer(len(vocabulary.words), layers, width, heads, aimed).to(DEVICE)
    counts = torch.cat(examples).bincount(minlength=len(vocabulary.words)) + 1
    with torch.no_grad():  # so that no layer is spent on learning how frequent the words are
        network.logits.bias.copy_((counts / counts.sum()).log())
    loss = partial(masked_loss, network, vocabulary.number(MASK))
    batches = partial(batches_of_one_length, length=torch.numel, tokens=BATCH_TOKENS)
    return network, vocabulary, fit(network, loss, batches, examples, epochs, RATE_BY_WIDTH / width, random)


@torch.no_grad()
def _at_a_mask(
    network: TreeTransformer, vocabulary: Vocabulary, steps: list[tuple[str, str]]
) -> dict[tuple[str, str], float]:
    """The log-probability of each continuation's words, each at a mask after all that comes before it."""
    asked = [
        (step, [*tokens(step[0]), *own[:at], MASK, *UNREAD_END], word)
        for step in steps
        for own in [tokens(step[1])]
        for at, word in enumerate(own)
    ]
    # Once for each distinct input, so that two conditions whose verbs are both unknown tie exactly.
    inputs = dict.fromkeys(tuple(map(vocabulary.number, words)) for _, words, _ in asked)
    predicted: dict[tuple[int, ...], torch.Tensor] = {}
    for batch in batches_of_one_length(inputs, len, TOKENS_AT_ONCE):
        states = network(torch.tensor(batch, device=DEVICE))[0][:, -1 - len(UNREAD_END)]
        predicted |= zip(batch, network.logits(states).log_softmax(dim=-1).cpu(), strict=True)
    found = dict.fromkeys(steps, 0.0)
    for step, words, word in asked:
        found[step] += float(predicted[tuple(map(vocabulary.number, words))][vocabulary.number(word)])
    return found


def train_tree_transformer(training: Training, layers: int, width: int, heads: int, epochs: int) -> None:
    if width % heads:
        raise PsylingError(f"--width must be a multiple of --heads, and {width} is not one of {heads}")
    training.test_on(*PP_TASKS, "garden_path", "garden_path_futrell")
    trees, held_out = split_treebank(training)
    network, vocabulary, training.report["losses"] = fit_tree_transformer(
        [tree.words for tree in trees], layers, width, heads, epochs, training.random
    )
    training.save(
        network, {"layers": layers, "width": width, "heads": heads, "words": vocabulary.words}, WEIGHTS_FORMAT
    )
    evaluate_parser(training, network, partial(parse, network, vocabulary), held_out, PAPER_F1)
    for task, rows in training.tests.items():
        if task.study == "garden_path":
            found = _at_a_mask(network, vocabulary, list(dict.fromkeys(s for row in rows for s in distinct_steps(row))))
            training.add_result(task, ([found[step] for step in distinct_steps(row)] for row in rows), "mask", network)
