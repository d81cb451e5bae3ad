"""Counts adjective-noun pairs in CoNLL-U corpora, on all cores and a block at a time, or reads a table of counts."""

import lzma
import os
import re
import unicodedata
import zlib
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import fsspec

from psyling_data.errors import PsylingError
from psyling_data.io.table import Columns, read_table

BLOCK = 4_000_000  # characters; no sentence may be longer
COMPRESSED = (".gz", ".bz2", ".xz")
COUNT_COLUMNS = Columns(
    {"adjective": ("adjective", "adj"), "noun": ("noun",), "count": ("count", "frequency", "freq", "n")}
)

Pairs = Counter[tuple[str, str]]

_BLANK_LINE = re.compile(r"\n[ \t]*\n")


class _Block(NamedTuple):
    path: Path
    first_line: int
    text: str


def _blocks(path: Path) -> Iterator[_Block]:
    """Whole sentences."""
    line = 1
    try:
        with fsspec.filesystem("file").open(str(path), "rt", compression="infer", encoding="utf-8-sig") as file:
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


def _count(block: _Block) -> Pairs:
    """An ADJ that is the amod of a NOUN. Only the lines of such pairs are parsed, which is most of the speed."""
    pairs: Pairs = Counter()
    for sentence in _BLANK_LINE.split(block.text):
        if "\tamod\t" not in sentence:
            continue
        text = f"\n{sentence}\n"
        for line in sentence.split("\n"):
            if "\tamod\t" not in line or line.startswith("#"):
                continue
            word = line.split("\t")
            start = text.find(f"\n{word[6]}\t") + 1 if len(word) == 10 else 0
            head = text[start : text.find("\n", start)].split("\t")
            if not start or len(head) != 10:
                row = block.first_line + block.text.count("\n", 0, block.text.index(sentence) + sentence.index(line))
                raise PsylingError(
                    f"{block.path}, row {row}: this word, or its head, is not a CoNLL-U line of 10 fields"
                )
            if (word[3], word[7], head[3]) == ("ADJ", "amod", "NOUN"):
                pairs[_form(word[1]), _form(head[1])] += 1
    return pairs


def count_corpus(paths: Sequence[Path]) -> Pairs:
    pairs: Pairs = Counter()
    blocks, cores = chain.from_iterable(map(_blocks, paths)), os.cpu_count() or 1
    for block in islice(blocks, 6):  # a small corpus is done before processes could start
        pairs.update(_count(block))
    with ProcessPoolExecutor(cores) as processes:
        running: deque[Future[Pairs]] = deque()
        for block in blocks:
            running.append(processes.submit(_count, block))
            if len(running) > 2 * cores:  # `map` would read the whole corpus ahead
                pairs.update(running.popleft().result())
        for future in running:
            pairs.update(future.result())
    return pairs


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


def read_pairs(paths: Sequence[Path]) -> Pairs:
    """From CoNLL-U files, folders of them, and tables of counts."""
    files = [
        file for path in paths for file in (sorted(filter(_is_conllu, path.rglob("*"))) if path.is_dir() else [path])
    ]
    corpora: list[Path] = []
    pairs: Pairs = Counter()
    for file in dict.fromkeys(map(Path.resolve, files)):
        if _is_conllu(file) or file.suffix in COMPRESSED:
            corpora.append(file)
        else:
            pairs.update(read_counts(file))
    pairs.update(count_corpus(corpora))
    if not pairs:
        raise PsylingError(f"{paths[0]}: no adjective-noun pairs; a corpus must be CoNLL-U with ADJ, NOUN and amod")
    return pairs
