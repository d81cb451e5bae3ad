"""The BiLSTM parser of Gómez-Rodríguez and Vilares (2018): parsing as sequence labelling."""

from collections.abc import Sequence
from functools import partial

import torch
from torch import nn

from psyling.reference_models.parsing import PP_TASKS, Words, evaluate_parser, split_treebank
from psyling.reference_models.sequence_labels import Tag, decode, encode
from psyling.reference_models.training import DEVICE, Training, batches_of_one_length, fit
from psyling.reference_models.words import Vocabulary, tokens, word_vectors
from psyling_data.text.spans import Span

RATE, DROPOUT, BATCH_TOKENS = 0.005, 0.25, 512
LEARNED, CHARACTERS, SPELLING = 64, 12, 48  # a learned vector's size; the letters read of a word; their features
PAPER_F1 = 0.758


class Tagger(nn.Module):
    """It reads a word's pretrained vector, a learned one and its spelling, and no part-of-speech tag."""

    vectors: torch.Tensor

    def __init__(self, vectors: torch.Tensor, words: int, classes: Sequence[int], layers: int, hidden: int) -> None:
        super().__init__()
        self.register_buffer("vectors", vectors)
        self.learned, self.characters = nn.Embedding(words, LEARNED), nn.Embedding(256, 16)
        nn.init.normal_(self.learned.weight, std=0.1)
        self.spelling, self.dropout, self.classes = (
            nn.Linear(CHARACTERS * 16, SPELLING),
            nn.Dropout(DROPOUT),
            list(classes),
        )
        width = vectors.shape[1] + LEARNED + SPELLING
        self.lstms = nn.ModuleList(
            nn.LSTM(2 * hidden if n else width, hidden, batch_first=True, bidirectional=True) for n in range(layers)
        )
        self.output = nn.Linear(2 * hidden, sum(classes))

    def forward(self, features: torch.Tensor) -> Sequence[torch.Tensor]:
        """The logits of each part of the tags."""
        spelling = self.spelling(self.characters(features[..., 2:]).flatten(-2)).tanh()
        states = torch.cat([self.vectors[features[..., 0]], self.learned(features[..., 1]), spelling], dim=-1)
        for lstm in self.lstms:
            states = lstm(self.dropout(states))[0]
        return list(self.output(self.dropout(states)).split(self.classes, dim=-1))


def word_features(words: Words, with_vectors: Vocabulary, learned: Vocabulary) -> torch.Tensor:
    """Two numbers for each word, then its first bytes and its last."""
    half = CHARACTERS // 2
    spellings = (word.encode()[:half].ljust(half) + word.encode()[-half:].rjust(half) for word in words)
    return torch.tensor(
        [[with_vectors.number(w), learned.number(w), *own] for w, own in zip(words, spellings, strict=True)],
        dtype=torch.int32,
    )


def train_bilstm_parser(training: Training, layers: int, hidden: int, epochs: int, vectors: str | None) -> None:
    training.test_on(*PP_TASKS)
    trees, held_out = split_treebank(training)
    tested = [tokens(row["sentence"]) for rows in training.tests.values() for row in rows]
    # The pretrained vectors are only looked up, so test words may have theirs.
    with_vectors = Vocabulary.of([*(tree.words for tree in [*trees, *held_out]), *tested], 1)
    learned = Vocabulary.of((tree.words for tree in trees), 3)
    features = partial(word_features, with_vectors=with_vectors, learned=learned)
    tagged = [encode(len(tree.words), tree.phrases) for tree in trees]
    classes = [sorted({tag[part] for tags in tagged for tag in tags}) for part in range(len(Tag._fields))]
    numbers = [{name: number for number, name in enumerate(own)} for own in classes]
    examples = [
        (features(tree.words), torch.tensor([list(map(dict.__getitem__, numbers, tag)) for tag in tags]))
        for tree, tags in zip(trees, tagged, strict=True)
    ]
    pretrained = word_vectors(vectors, training.language, with_vectors.words)
    network = Tagger(pretrained, len(learned.words), list(map(len, classes)), layers, hidden).to(DEVICE)

    def loss(batch: list[tuple[torch.Tensor, torch.Tensor]]) -> torch.Tensor:
        inputs, targets = (torch.stack(part).to(DEVICE) for part in zip(*batch, strict=True))
        parts = zip(network(inputs), targets.unbind(dim=-1), strict=True)
        return torch.stack(
            [nn.functional.cross_entropy(logits.flatten(0, 1), own.flatten()) for logits, own in parts]
        ).sum()

    def parse(sentences: list[Words]) -> list[dict[Span, str]]:
        logits = network(torch.stack(list(map(features, sentences))).to(DEVICE))
        best = torch.stack([part.argmax(dim=-1) for part in logits], dim=-1).tolist()
        return [decode([Tag(*map(list.__getitem__, classes, word)) for word in sentence]) for sentence in best]

    batches = partial(batches_of_one_length, length=lambda example: len(example[0]), tokens=BATCH_TOKENS)
    training.report["losses"] = fit(network, loss, batches, examples, epochs, RATE, training.random)
    training.save(
        network,
        {"layers": layers, "hidden": hidden, "classes": classes, "words": with_vectors.words, "learned": learned.words},
    )
    evaluate_parser(training, network, parse, held_out, PAPER_F1)
