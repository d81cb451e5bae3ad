"""The Tree Transformer's network. A link is the probability that two neighbouring words are in one phrase."""

import math

import torch
from torch import nn

from psyling.reference_models.words import sinusoids

WORD_SIZE = 0.25  # of a new embedding's numbers: below the positions', which attention must see from the start
AIM = 1.5  # how sharply a new head attends to its neighbour


def neighbour_links(query: torch.Tensor, key: torch.Tensor) -> torch.Tensor:
    """The geometric mean of two neighbours' attention to each other. An outer word has one neighbour to attend to."""
    # A softmax over two scores is the sigmoid of their difference.
    rightward = (query[:, 1:-1] * (key[:, 2:] - key[:, :-2])).sum(dim=-1, dtype=torch.float32) / (key.shape[-1] / 2)
    to_right = nn.functional.pad(rightward.sigmoid(), (1, 0), value=1)
    to_left = nn.functional.pad((-rightward).sigmoid(), (0, 1), value=1)
    return (to_right * to_left + 1e-9).sqrt()


def constituent_prior(links: torch.Tensor) -> torch.Tensor:
    """For each two different words, the product of the links between them. For a word and itself, 0."""
    sums = nn.functional.pad(links.log().cumsum(dim=1), (1, 0))
    return (-(sums[:, :, None] - sums[:, None]).abs()).exp() * (1 - torch.eye(sums.shape[1], device=sums.device))


class Layer(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads, self.norm = heads, nn.LayerNorm(width)
        self.link, self.attend, self.merge = (
            nn.Linear(width, 2 * width),
            nn.Linear(width, 3 * width),
            nn.Linear(width, width),
        )
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 4 * width), nn.ReLU(), nn.Linear(4 * width, width)
        )

    @torch.no_grad()
    def aim_heads_at_neighbours(self) -> None:
        """Even heads at the next word and odd ones at the previous, by turning the sinusoids one step."""
        width = self.attend.in_features
        queries, keys, _ = self.attend.weight.view(3, self.heads, -1, width)
        step = sinusoids(2, width)[1].tolist()
        for head, (query, key) in enumerate(zip(queries.unbind(), keys.unbind(), strict=True)):
            query *= 0.3
            key *= 0.3
            for at in range(0, len(query) - 1, 2):
                sin, cos, pair = (-1) ** head * step[at], step[at + 1], slice(at, at + 2)
                query[pair, pair] += AIM * torch.tensor([[cos, sin], [-sin, cos]])
                key[pair, pair] += AIM * torch.eye(2)

    def forward(self, states: torch.Tensor, below: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        normed = self.norm(states)
        links = below + (1 - below) * neighbour_links(*self.link(normed).chunk(2, dim=-1))
        projected = self.attend(normed).unflatten(-1, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        with torch.autocast(states.device.type, enabled=False):  # products this small gain nothing from bfloat16
            query, key, value = projected.contiguous().float()
            attention = (query @ key.mT / math.sqrt(key.shape[-1])).softmax(dim=-1) * constituent_prior(links)[:, None]
            attended = (attention @ value).transpose(1, 2).flatten(2)
        states = states + self.merge(attended)
        return states + self.feed_forward(states), links


class TreeTransformer(nn.Module):
    def __init__(self, words: int, layers: int, width: int, heads: int, aimed: bool = False) -> None:
        super().__init__()
        self.embedding = nn.Embedding(words, width)
        nn.init.normal_(self.embedding.weight, std=WORD_SIZE / math.sqrt(width))
        self.edge = nn.Parameter(torch.randn(width))
        stack = [Layer(width, heads) for _ in range(layers)]
        for layer in stack if aimed else []:
            layer.aim_heads_at_neighbours()
        self.layers = nn.ModuleList(stack)
        self.norm, self.logits = nn.LayerNorm(width), nn.Linear(width, words)
        nn.init.normal_(self.logits.weight, std=0.02)

    def forward(self, numbers: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """The last states, and the links by sentence, layer and pair."""
        width = self.embedding.embedding_dim
        # Without a mark at each end, an outer word would have one neighbour, and always form a phrase with it.
        edge = self.edge.expand(len(numbers), 1, width)
        states = torch.cat([edge, self.embedding(numbers) * math.sqrt(width), edge], dim=1)
        states = states + sinusoids(states.shape[1], width).to(numbers.device)
        links = [states.new_zeros(len(numbers), states.shape[1] - 1)]
        for layer in self.layers:
            states, own = layer(states, links[-1])
            links.append(own)
        return self.norm(states[:, 1:-1]), torch.stack(links[1:], dim=1)[..., 1:-1]
