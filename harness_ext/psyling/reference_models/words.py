"""Words as numbers: a vocabulary, and pretrained vectors."""

import re
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import torch

from psyling_data.errors import PsylingError

HUB_DIMENSIONS = 128
LEAST_COVERAGE = 0.1  # below it, the file is for another language
DEFAULT_VECTORS = {"en": "google-bert/bert-base-uncased"}
MULTILINGUAL_VECTORS = "google-bert/bert-base-multilingual-cased"
MASK = "<mask>"
_ENDINGS = ("ing", "ed", "ly", "s")
_TOKEN = re.compile(r"\w+(?=n't\b)|n't\b|'(?:s|re|ve|ll|d|m)\b|\w+|[^\w\s]")


def tokens(text: str) -> list[str]:
    """As English treebanks have them."""
    return _TOKEN.findall(text.replace("’", "'"))


class Vocabulary:
    """Case-folded. A word that it lacks goes by its ending."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = list(words)
        self.numbers = {word: number for number, word in enumerate(words)}

    @classmethod
    def of(cls, sentences: Iterable[Sequence[str]], least: int) -> "Vocabulary":
        counts = Counter(word.casefold() for sentence in sentences for word in sentence)
        classes = [MASK, *(f"<rare {ending}>" for ending in (*_ENDINGS, ""))]
        return cls(
            [*classes, *sorted(word for word, count in counts.items() if count >= least and word not in classes)]
        )

    def number(self, word: str) -> int:
        if (word := word.casefold()) not in self.numbers:
            word = f"<rare {next(filter(word.endswith, _ENDINGS), '')}>"
        return self.numbers[word]

    def encode(self, sentences: Iterable[Sequence[str]]) -> torch.Tensor:
        return torch.tensor([list(map(self.number, sentence)) for sentence in sentences])


def _from_file(path: Path, words: Sequence[str]) -> torch.Tensor:
    """GloVe's text format, with or without word2vec's first line. A word that it lacks gets zeros."""
    wanted, found, width = set(words), dict[str, np.ndarray](), 0
    with path.open(encoding="utf-8-sig", errors="replace") as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip() or (not width and re.fullmatch(r"\d+\s+\d+\s*", line)):
                continue
            word, *rest = line.split(maxsplit=1)
            if width and (word.casefold() not in wanted or (word not in wanted and word.casefold() in found)):
                continue
            cells = "".join(rest).split()
            if len(cells) > (width := width or len(cells)):
                continue  # an entry of several words
            try:
                vector = np.array(cells, dtype=np.float32)
            except ValueError:
                vector = np.array([])
            if not 0 < len(vector) == width or not np.isfinite(vector).all():
                cause = f"expected a word and {width or 'its'} numbers"
                is_binary = "\ufffd" in line or "\0" in line
                raise PsylingError(
                    f"{path}, row {number}: {'not UTF-8 text; unpack or convert it' if is_binary else cause}"
                )
            found[word.casefold()] = vector
    coverage = f"{path}: has vectors for {len(found)} of the {len(wanted)} words"
    if len(found) < LEAST_COVERAGE * len(wanted):
        raise PsylingError(f"{coverage}, which is too few")
    print(coverage, file=sys.stderr)
    return torch.tensor(np.array([found.get(word, np.zeros(width, np.float32)) for word in words]))


def _from_model(name: str, words: Sequence[str]) -> torch.Tensor:
    """The mean input embedding of each word's tokens, on the embeddings' main principal components."""
    from transformers import AutoModel, AutoTokenizer, logging

    from psyling.lmeval.weights import loading

    logging.set_verbosity_error()  # about the unused head
    with loading(name):
        tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name)
    table = model.get_input_embeddings().weight.detach().float()
    table = table - table.mean(dim=0)
    table = table @ torch.linalg.eigh(table.T @ table).eigenvectors[:, -HUB_DIMENSIONS:]
    pieces = tokenizer([f" {word}" for word in words], add_special_tokens=False).input_ids
    return torch.stack([table[own].sum(dim=0) / max(len(own), 1) for own in pieces])


def word_vectors(source: str | None, language: str, words: Sequence[str]) -> torch.Tensor:
    """For case-folded words. They are scaled to the power of a sinusoid, so that neither drowns the other."""
    if source == "none":
        return torch.zeros(len(words), HUB_DIMENSIONS)
    source = source or DEFAULT_VECTORS.get(language, MULTILINGUAL_VECTORS)
    vectors = _from_file(Path(source), words) if Path(source).is_file() else _from_model(source, words)
    return vectors / (2 * vectors.square().mean()).sqrt().clamp(min=1e-9)


def sinusoids(length: int, width: int) -> torch.Tensor:
    """Vaswani et al.'s (2017) positions."""
    angles = torch.arange(length)[:, None] / 10_000 ** (torch.arange(width) // 2 * 2 / width)
    return torch.where(torch.arange(width) % 2 == 0, angles.sin(), angles.cos())
