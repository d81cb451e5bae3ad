"""Each of the Tree Transformer's equations, against a plain loop."""

import math

import pytest
import torch

from psyling.reference_models.constituent_attention import Layer, TreeTransformer, constituent_prior, neighbour_links
from psyling.reference_models.tree_transformer import MASKED, corrupted, induced_spans
from psyling.reference_models.words import sinusoids

pytestmark = pytest.mark.slow
WIDTH, HEADS = 8, 2


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)
    with torch.no_grad():
        yield


def dot(left, right):
    return sum(float(a) * float(b) for a, b in zip(left, right, strict=True))


def softmax(scores):
    return {at: math.exp(score) / sum(map(math.exp, scores.values())) for at, score in scores.items()}


def looped_links(query, key):
    """s(i, j) = q(i) k(j) / (d / 2); p(i) = softmax over i's neighbours; link = sqrt(p(i, i + 1) p(i + 1, i))."""
    words = range(len(query))
    p = [softmax({j: dot(query[i], key[j]) / (WIDTH / 2) for j in words if abs(i - j) == 1}) for i in words]
    return [math.sqrt(p[i][i + 1] * p[i + 1][i]) for i in words[:-1]]


def looped_prior(links, i, j):
    """C(i, j) = the product of the links from i to j."""
    return math.prod(links[min(i, j) : max(i, j)]) if i != j else 0


def looped_layer(layer, states, below):
    """a = below + (1 - below) link; E = C * softmax(Q K / sqrt(d / heads)), which is not normalised again."""
    normed, words, size = layer.norm(states), range(len(states)), WIDTH // HEADS
    own = looped_links(*layer.link(normed).split(WIDTH, dim=1))
    links = [old + (1 - old) * new for old, new in zip(below, own, strict=True)]
    query, key, value = layer.attend(normed).split(WIDTH, dim=1)
    attended = torch.zeros_like(states)
    for head in (slice(start, start + size) for start in range(0, WIDTH, size)):
        for i in words:
            weights = softmax({j: dot(query[i, head], key[j, head]) / math.sqrt(size) for j in words})
            for j in words:
                attended[i, head] += looped_prior(links, i, j) * weights[j] * value[j, head]
    states = states + layer.merge(attended)
    return states + layer.feed_forward(states), links


@pytest.mark.parametrize("length", [2, 3, 7])
def test_a_link_is_the_geometric_mean_of_two_softmaxes(length):
    queries, keys = torch.randn(2, 3, length, WIDTH)
    for links, query, key in zip(neighbour_links(queries, keys), queries, keys, strict=True):
        assert links.tolist() == pytest.approx(looped_links(query, key), abs=1e-5)


def test_the_prior_is_the_product_of_the_links_between():
    links = torch.rand(3, 6)
    for prior, own in zip(constituent_prior(links), links.tolist(), strict=True):
        assert prior.flatten().tolist() == pytest.approx(
            [looped_prior(own, i, j) for i in range(7) for j in range(7)], abs=1e-6
        )


def test_a_layer_adds_to_the_links_below_and_scales_its_attention_by_the_prior():
    layer, states, below = Layer(WIDTH, HEADS), torch.randn(3, 6, WIDTH), torch.rand(3, 5)
    for sentence, (found, links) in enumerate(zip(*layer(states, below), strict=True)):
        wanted, wanted_links = looped_layer(layer, states[sentence], below[sentence].tolist())
        assert links.tolist() == pytest.approx(wanted_links, abs=1e-5)
        torch.testing.assert_close(found, wanted)


def test_the_network_starts_from_no_links_and_reports_only_the_words():
    network, numbers = TreeTransformer(20, 3, WIDTH, HEADS), [4, 19, 4, 7]
    [found], [found_links] = network(torch.tensor([numbers]))
    states = torch.stack([network.edge, *(network.embedding.weight[n] * WIDTH**0.5 for n in numbers), network.edge])
    for at in range(len(states)):
        for pair in range(0, WIDTH, 2):
            angle = at / 10_000 ** (pair / WIDTH)
            states[at, pair : pair + 2] += torch.tensor([math.sin(angle), math.cos(angle)])
    links = [0] * 5
    for layer, own in zip(network.layers, found_links, strict=True):
        states, links = looped_layer(layer, states, links)
        assert own.tolist() == pytest.approx(links[1:-1], abs=1e-5)
    torch.testing.assert_close(found, network.norm(states[1:-1]))


def test_aimed_heads_attend_to_the_next_word_and_the_previous_in_turn():
    [layer] = TreeTransformer(20, 1, 64, 4, aimed=True).layers
    query, key, _ = layer.attend(layer.norm(sinusoids(30, 64))).unflatten(1, (3, 4, 16)).permute(1, 2, 0, 3)
    offsets = (query @ key.mT).argmax(dim=-1) - torch.arange(30)
    assert offsets.mode().values.tolist() == [1, -1, 1, -1]  # the weights' random part moves a few by one


def test_of_the_words_asked_for_most_are_masked_and_no_other_word_changes():
    numbers = torch.full((400, 100), 7)
    shown, asked = corrupted(numbers, mask=0, words=10_000)
    assert asked.sum() == MASKED * numbers.numel()
    assert (shown[~asked] == 7).all()
    assert [(shown[asked] == number).float().mean() for number in (0, 7)] == pytest.approx([0.8, 0.1], abs=0.015)
    assert corrupted(torch.tensor([[7, 7]]), mask=0, words=9)[1].any()


def looped_spans(links, lowest):
    spans, waiting = set(), [(len(links) - 1, 0, len(links[0]))]
    while waiting:
        layer, first, last = waiting.pop()
        spans.add((first, last + 1))
        if last - first < 2:
            continue
        while min(links[layer][first:last]) > 0.8 and layer > lowest:
            layer -= 1
        if (weakest := min(links[layer][first:last])) <= 0.8:
            at = links[layer].index(weakest, first, last)
            waiting += [(max(layer - 1, lowest), first, at), (max(layer - 1, lowest), at + 1, last)]
    return spans


def test_parsing_splits_at_the_weakest_link_a_layer_lower_each_time():
    bottom, top = [0.1, 0.3, 0.2, 0.5], [0.9, 0.4, 0.95, 0.7]
    assert induced_spans([bottom, top], 0) == {(0, 5), (0, 2), (2, 5), (2, 3), (3, 5)}
    assert induced_spans([[0.9, 0.9], [0.95, 0.95]], 0) == {(0, 3)}
    for number, links in enumerate((1 - torch.rand(200, 4, 9).sqrt().cumprod(dim=1)).tolist()):
        assert induced_spans(links, number % 4) == looped_spans(links, number % 4)
