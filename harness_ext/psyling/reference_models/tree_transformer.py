"""The Tree Transformer of Wang, Lee and Chen (2019): a masked language model whose attention induces trees."""

from collections.abc import Iterator, Sequence
from functools import partial

import torch
from torch import nn

from psyling.lmeval.backend_view import UNREAD_WORDS
from psyling.reference_models.parsing import PP_TASKS, TOKENS_AT_ONCE, Words, evaluate_parser, split_treebank
from psyling.reference_models.training import DEVICE, Training, batches_of_one_length, fit
from psyling.reference_models.words import MASK, Vocabulary, sinusoids, tokens
from psyling.studies.garden_path.scoring import distinct_steps
from psyling_data.errors import PsylingError
from psyling_data.text.spans import Span

MASKED, DROPOUT, BATCH_TOKENS, LEAST_COUNT = 0.15, 0.1, 1024, 3
RATE_BY_WIDTH = 0.25  # wider networks need a lower rate
UNBREAKABLE = 0.8  # a span whose weakest link is stronger is split at a lower layer, or not at all
UNREAD_END = (*[MASK] * UNREAD_WORDS, ".")
PAPER_F1 = 0.497


def neighbour_links(to_right: torch.Tensor, to_left: torch.Tensor) -> torch.Tensor:
    """Takes each pair's scores: the left word's for the right one, and the reverse. An outer word has one neighbour."""
    nobody = to_right.new_full((len(to_right), 1), -torch.inf)
    choices = torch.stack([torch.cat([to_right, nobody], dim=1), torch.cat([nobody, to_left], dim=1)]).softmax(dim=0)
    return (choices[0, :, :-1] * choices[1, :, 1:] + 1e-9).sqrt()


def constituent_prior(links: torch.Tensor) -> torch.Tensor:
    """For each two words, the product of the links between them."""
    sums = nn.functional.pad(links.log().cumsum(dim=1), (1, 0))
    return (-(sums[:, :, None] - sums[:, None]).abs()).exp()


class Layer(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads, self.norm, self.dropout = heads, nn.LayerNorm(width), nn.Dropout(DROPOUT)
        self.link, self.attend, self.merge = (
            nn.Linear(width, 2 * width),
            nn.Linear(width, 3 * width),
            nn.Linear(width, width),
        )
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 4 * width), nn.ReLU(), nn.Linear(4 * width, width)
        )

    def forward(self, states: torch.Tensor, below: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        normed = self.norm(states)
        query, key = self.link(normed).chunk(2, dim=-1)
        to_right, to_left = (
            2 * (q * k).mean(dim=-1) for q, k in [(query[:, :-1], key[:, 1:]), (query[:, 1:], key[:, :-1])]
        )
        links = below + (1 - below) * neighbour_links(to_right, to_left)
        query, key, value = self.attend(normed).unflatten(-1, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        attention = (query @ key.mT / query.shape[-1] ** 0.5).softmax(dim=-1) * constituent_prior(links)[:, None]
        states = states + self.dropout(self.merge((attention @ value).transpose(1, 2).flatten(2)))
        return states + self.dropout(self.feed_forward(states)), links


class TreeTransformer(nn.Module):
    def __init__(self, words: int, layers: int, width: int, heads: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(words, width)
        nn.init.normal_(self.embedding.weight, std=width**-0.5)
        self.edge = nn.Parameter(torch.randn(width))
        self.layers = nn.ModuleList(Layer(width, heads) for _ in range(layers))
        self.norm, self.bias = nn.LayerNorm(width), nn.Parameter(torch.zeros(words))

    def forward(self, numbers: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """The last states, and the links by sentence, layer and pair."""
        width = self.embedding.embedding_dim
        # Without a mark at each end, an outer word would have one neighbour, and always form a phrase with it.
        edge = self.edge.expand(len(numbers), 1, width)
        states = torch.cat([edge, self.embedding(numbers) * width**0.5, edge], dim=1)
        states = states + sinusoids(states.shape[1], width).to(numbers.device)
        links = [states.new_zeros(len(numbers), states.shape[1] - 1)]
        for layer in self.layers:
            states, own = layer(states, links[-1])
            links.append(own)
        return self.norm(states[:, 1:-1]), torch.stack(links[1:], dim=1)[..., 1:-1]

    def logits(self, states: torch.Tensor) -> torch.Tensor:
        return nn.functional.linear(states, self.embedding.weight, self.bias)


def induced_spans(links: Sequence[Sequence[float]], lowest: int) -> set[Span]:
    """Splits at the weakest link, a layer lower each time, from the top layer down to `lowest`."""

    def split(layer: int, start: int, end: int) -> Iterator[Span]:
        yield start, end
        if end - start > 2:
            weakest, below = min(range(start, end - 1), key=links[layer].__getitem__), max(layer - 1, lowest)
            if links[layer][weakest] <= UNBREAKABLE:
                yield from (*split(below, start, weakest + 1), *split(below, weakest + 1, end))
            elif layer > lowest:
                yield from split(below, start, end)

    return set(split(len(links) - 1, 0, len(links[0]) + 1))


def masked_loss(network: TreeTransformer, mask: int, batch: list[torch.Tensor]) -> torch.Tensor:
    """BERT's: of the chosen words 80% are masked, 10% replaced and 10% kept."""
    numbers = torch.stack(batch).to(DEVICE)
    draws = torch.rand(numbers.shape, device=DEVICE)
    draws[draws == draws.min()] = 0  # so that even a tiny batch has one
    shown = torch.where(draws < 0.9 * MASKED, torch.randint_like(numbers, len(network.bias)), numbers)
    states = network(shown.masked_fill(draws < 0.8 * MASKED, mask))[0]
    return nn.functional.cross_entropy(network.logits(states[draws < MASKED]), numbers[draws < MASKED])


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
    vocabulary = Vocabulary.of((tree.words for tree in trees), LEAST_COUNT)
    examples = [vocabulary.encode([tree.words])[0] for tree in trees if len(tree.words) > 1]
    network = TreeTransformer(len(vocabulary.words), layers, width, heads).to(DEVICE)
    loss = partial(masked_loss, network, vocabulary.number(MASK))
    batches = partial(batches_of_one_length, length=torch.numel, tokens=BATCH_TOKENS)
    training.report["losses"] = fit(network, loss, batches, examples, epochs, RATE_BY_WIDTH / width, training.random)
    training.save(network, {"layers": layers, "width": width, "heads": heads, "words": vocabulary.words})

    def parse(sentences: list[Words]) -> list[set[Span]]:
        links = network(vocabulary.encode(sentences).to(DEVICE))[1]
        return [induced_spans(own, layers * 3 // 10) for own in links.tolist()]  # the paper stops at 3 of its 10

    evaluate_parser(training, network, parse, held_out, PAPER_F1)
    for task, rows in training.tests.items():
        if task.study == "garden_path":
            found = _at_a_mask(network, vocabulary, list(dict.fromkeys(s for row in rows for s in distinct_steps(row))))
            training.add_result(task, ([found[step] for step in distinct_steps(row)] for row in rows), "mask", network)
