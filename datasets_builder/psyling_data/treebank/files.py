"""Streams the trees of a treebank as it is shipped: a file, a folder or an archive. Nothing is unpacked to disk."""

import bz2
import codecs
import gzip
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import IO, Any

import fsspec
from tqdm import tqdm

from psyling_data.errors import PsylingError
from psyling_data.text.decoding import text_stream
from psyling_data.treebank.notes import without_notes
from psyling_data.treebank.reader import MAX_TREE, Malformed, TreeText, tree_texts

MAX_UNPACKED = 5_000_000_000  # of one archive or file: its bytes, and the characters that are read
MALFORMED_SHOWN = 20
_TAR_SUFFIXES = (".tar", ".tgz", ".tbz2", ".txz", ".tar.gz", ".tar.bz2", ".tar.xz")
_DECOMPRESSORS: dict[str, Callable[[IO[bytes]], Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_UNREADABLE = (
    OSError,
    EOFError,
    RuntimeError,
    UnicodeError,
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
)


def _is_hidden(name: str) -> bool:
    return any(part.startswith((".", "__MACOSX")) and part != ".." for part in PurePosixPath(name).parts)


def _within_limit(path: Path, size: int) -> int:
    if size > MAX_UNPACKED:
        raise PsylingError(f"{path}: unpacks to more than {MAX_UNPACKED // 10**9} GB")
    return size


def _member(path: Path, name: str, file: IO[bytes]) -> tuple[str, IO[bytes]]:
    if name.lower().endswith((".zip", *_TAR_SUFFIXES)):
        raise PsylingError(f"{path}: {name} is an archive inside an archive; unpack the outer one")
    decompress = _DECOMPRESSORS.get(PurePosixPath(name).suffix.lower())
    return f"{path}: {name}", decompress(file) if decompress else file


def _members(path: Path) -> Iterator[tuple[str, IO[bytes]]]:
    """The files in an archive, or else the file itself."""
    if path.suffix.lower() == ".zip":
        with zipfile.ZipFile(path) as zipped:
            _within_limit(path, sum(info.file_size for info in zipped.infolist()))
            for info in zipped.infolist():
                if not info.is_dir() and not _is_hidden(info.filename):
                    yield _member(path, info.filename, zipped.open(info))
    elif path.name.lower().endswith(_TAR_SUFFIXES):
        with tarfile.open(path) as tar:
            size = 0
            for member in tar:
                size = _within_limit(path, size + member.size)
                if member.isfile() and not _is_hidden(member.name) and (file := tar.extractfile(member)):
                    yield _member(path, member.name, file)
    else:
        with fsspec.filesystem("file").open(str(path), compression="infer") as file:
            yield str(path), file


class Treebank:
    """Iterating gives each tree's file and text. The faults are known afterwards."""

    def __init__(self, path: Path, encoding: str = "utf-8") -> None:
        if not path.exists():
            raise PsylingError(f"{path}: no such file or folder")
        try:
            encoding = codecs.lookup(encoding).name
        except LookupError:
            raise PsylingError(f"no encoding '{encoding}'") from None
        self.encoding = "utf-8" if encoding in ("utf-16", "utf-32") else encoding  # such files show what they are
        self.path = path
        self.trees = self.files = self.malformed = self._unpacked = 0
        self.first_faults: list[str] = []
        self.passed_over: list[str] = []  # files without trees, and links to folders

    def reject(self, name: str, fault: Malformed) -> None:
        self.malformed += 1
        if len(self.first_faults) < MALFORMED_SHOWN:
            self.first_faults.append(f"{name}, line {fault.line}: {fault.reason}")

    def _lines(self, name: str, file: IO[bytes]) -> Iterator[str]:
        with text_stream(file, self.encoding, errors="replace") as text:
            since_tree = 0
            for number, line in enumerate(iter(lambda: text.readline(MAX_TREE + 1), ""), 1):
                self._unpacked = _within_limit(self.path, self._unpacked + len(line))
                since_tree = len(line) + (0 if "(" in line else since_tree)
                if since_tree > MAX_TREE:
                    reason = f"over {MAX_TREE:,} characters without a tree on a line of its own; the rest is not read"
                    self.reject(name, Malformed(number, reason))
                    return
                yield line.removeprefix("\ufeff")  # joined files keep their byte-order marks

    def _files(self) -> list[Path]:
        if not self.path.is_dir():
            return [self.path]
        inside = [file for file in self.path.rglob("*") if not _is_hidden(file.relative_to(self.path).as_posix())]
        self.passed_over += sorted(str(link) for link in inside if link.is_symlink() and not link.is_file())
        return sorted(filter(Path.is_file, inside))

    def _trees_of(self, name: str, file: IO[bytes]) -> Iterator[tuple[str, TreeText]]:
        before = self.trees
        for found in tree_texts(self._lines(name, file)):
            self.trees += 1
            if isinstance(found, Malformed):
                self.reject(name, found)
            elif "\ufffd" in found.text:
                self.reject(name, Malformed(found.line, f"not {self.encoding} text; name its --encoding"))
            else:
                yield name, found._replace(text=without_notes(found.text))
        if self.trees > before:
            self.files += 1
        else:
            self.passed_over.append(name)

    def __iter__(self) -> Iterator[tuple[str, TreeText]]:
        with tqdm(desc="Reading", unit=" trees", disable=None, leave=False) as progress:
            for path in self._files():
                self._unpacked = 0
                try:
                    for name, file in _members(path):
                        for tree in self._trees_of(name, file):
                            progress.update()
                            yield tree
                except _UNREADABLE as error:
                    raise PsylingError(
                        f"{path}: {getattr(error, 'strerror', None) or 'damaged, or not what its name says'}"
                    ) from None
        if self.trees == 0:
            cause = self.first_faults[0] if self.first_faults else f"{self.path}: no bracketed trees in {self.encoding}"
            raise PsylingError(cause)
