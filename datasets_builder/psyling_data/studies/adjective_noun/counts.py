"""Counts adjective-noun pairs in CoNLL-U corpora, on all cores and a block at a time, or reads a table of counts."""

import lzma
import os
import re
import unicodedata
import zlib
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import chain, compress, islice
from pathlib import Path
from typing import NamedTuple

import fsspec
import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64_intdigest

from psyling_data.errors import PsylingError
from psyling_data.io.table import Columns, read_table
from psyling_data.text.decoding import text_stream

BLOCK = 4_000_000  # characters; no sentence may be longer
COMPRESSED = (".gz", ".bz2", ".xz")
COUNT_COLUMNS = Columns(
    {"adjective": ("adjective", "adj"), "noun": ("noun",), "count": ("count", "frequency", "freq", "n")}
)

Pairs = Counter[tuple[str, str]]
Identities = NDArray[np.uint64]

_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_SENTENCE_ID = re.compile(r"#[ \t]*sent_id[ \t=]++(.+)")
_WORD = re.compile(r"\n\d++\t([^\t\n]*+)")
_NO_ID = 0  # such a sentence is never taken for a repeat


class Corpus(NamedTuple):
    pairs: Pairs
    repeated_sentences: int  # left out, since an earlier one has the same ID and words


class _Block(NamedTuple):
    path: Path
    first_line: int
    text: str
    chosen: NDArray[np.bool_] | None = None  # of its sentences; by default all


def _blocks(path: Path) -> Iterator[_Block]:
    """Whole sentences."""
    line = 1
    try:
        with fsspec.filesystem("file").open(str(path), compression="infer") as raw, text_stream(raw) as file:
            while text := file.read(BLOCK):
                rest = [file.readline(BLOCK)]
                size = 0
                while (following := file.readline(BLOCK)).strip():
                    rest.append(following)
                    if (size := size + len(following)) > BLOCK:
                        raise PsylingError(
                            f"{path}, after row {line}: no empty line ends a sentence, so it is not CoNLL-U"
                        )
                yield _Block(path, line, text := "".join([text, *rest, following]))
                line += text.count("\n")
    except UnicodeDecodeError:
        raise PsylingError(f"{path}, after row {line}: not UTF-8 text") from None
    except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
        raise PsylingError(
            f"{path}: {getattr(error, 'strerror', None) or f'cut off or damaged after row {line}'}"
        ) from None


def _form(word: str) -> str:
    return unicodedata.normalize("NFKC", word).lower()


def _pairs(sentence: str, block: _Block) -> Iterator[tuple[str, str]]:
    """An ADJ that is the amod of a NOUN. Only the lines of such pairs are parsed, which is most of the speed."""
    text = f"\n{sentence}\n"
    for line in sentence.split("\n"):
        if "\tamod\t" not in line or line.startswith("#"):
            continue
        word = line.split("\t")
        start = text.find(f"\n{word[6]}\t") + 1 if len(word) == 10 else 0
        head = text[start : text.find("\n", start)].split("\t")
        if not start or len(head) != 10:
            row = block.first_line + block.text.count("\n", 0, block.text.index(sentence) + sentence.index(line))
            raise PsylingError(f"{block.path}, row {row}: this word, or its head, is not a CoNLL-U line of 10 fields")
        if (word[3], word[7], head[3]) == ("ADJ", "amod", "NOUN"):
            yield _form(word[1]), _form(head[1])


def _identity(sentence: str) -> int:
    """A hash of its ID and words."""
    name = _SENTENCE_ID.search(sentence)
    return xxh3_64_intdigest("\t".join([name[1].strip(), *_WORD.findall(sentence)]).encode()) if name else _NO_ID


def _count(block: _Block) -> tuple[Pairs, Identities]:
    sentences = _BLANK_LINE.split(block.text)
    if block.chosen is not None:
        sentences = list(compress(sentences, block.chosen))
    pairs = Counter(pair for sentence in sentences if "\tamod\t" in sentence for pair in _pairs(sentence, block))
    return pairs, np.fromiter(map(_identity, sentences if block.chosen is None else ()), np.uint64)


def _counted(blocks: Iterator[_Block]) -> Iterator[tuple[Pairs, Identities]]:
    """In the blocks' order."""
    yield from map(_count, islice(blocks, 6))  # a small corpus is done before processes could start
    with ProcessPoolExecutor(cores := os.cpu_count() or 1) as processes:
        running: deque[Future[tuple[Pairs, Identities]]] = deque()
        for block in blocks:
            running.append(processes.submit(_count, block))
            if len(running) > 2 * cores:  # `map` would read the whole corpus ahead
                yield running.popleft().result()
        yield from (future.result() for future in running)


def _repeats(by_block: Sequence[Identities]) -> list[NDArray[np.bool_]]:
    """For each block, which of its sentences stood somewhere before."""
    identities = np.concatenate(by_block)
    is_repeat = identities != _NO_ID
    is_repeat[np.unique(identities, return_index=True)[1]] = False
    return np.split(is_repeat, np.cumsum(list(map(len, by_block)))[:-1])


def count_corpus(paths: Sequence[Path]) -> Corpus:
    """Repeats are read again and subtracted, so that only a hash of each sentence has to be kept."""
    pairs: Pairs = Counter()
    identities = []
    for found, own in _counted(chain.from_iterable(map(_blocks, paths))):
        pairs.update(found)
        identities.append(own)
    repeats = _repeats(identities) if identities else []
    if left_out := sum(int(own.sum()) for own in repeats):
        again = zip(chain.from_iterable(map(_blocks, paths)), repeats, strict=True)
        for found, _ in _counted(block._replace(chosen=own) for block, own in again if own.any()):
            pairs.subtract(found)
    return Corpus(+pairs, left_out)


def read_counts(path: Path) -> Pairs:
    pairs: Pairs = Counter()
    for where, cells in read_table(path, COUNT_COLUMNS):
        # R writes 1e+05. Neither 1,234 nor 1.234 is taken, since it may be a thousand or about one.
        is_whole = re.fullmatch(r"\d{1,15}(\.0)?|\d(\.\d{1,14})?[eE]\+?(0?\d|1[0-4])", cells["count"], re.ASCII)
        if not (is_whole and float(cells["count"]).is_integer() and cells["adjective"] and cells["noun"]):
            raise PsylingError(f"{where}: it needs an adjective, a noun, and a count in plain digits")
        pairs[_form(cells["adjective"]), _form(cells["noun"])] += int(float(cells["count"]))
    return +pairs


def _is_conllu(path: Path) -> bool:
    name = path.with_suffix("") if path.suffix in COMPRESSED else path
    return name.suffix.lower() in (".conllu", ".conll")


def _corpus_files(folder: Path) -> list[Path]:
    """The topmost first: of a sentence's copies, the one that counts is a released split's and not its source's."""
    return sorted(filter(_is_conllu, folder.rglob("*")), key=lambda file: (len(file.parts), file))


def read_corpus(paths: Sequence[Path]) -> Corpus:
    """From CoNLL-U files, folders of them, and tables of counts."""
    files = [file for path in paths for file in (_corpus_files(path) if path.is_dir() else [path])]
    corpora: list[Path] = []
    pairs: Pairs = Counter()
    for file in dict.fromkeys(map(Path.resolve, files)):
        if _is_conllu(file) or file.suffix in COMPRESSED:
            corpora.append(file)
        else:
            pairs.update(read_counts(file))
    counted = count_corpus(corpora)
    pairs.update(counted.pairs)
    if not pairs:
        raise PsylingError(f"{paths[0]}: no adjective-noun pairs; a corpus must be CoNLL-U with ADJ, NOUN and amod")
    return counted._replace(pairs=pairs)
