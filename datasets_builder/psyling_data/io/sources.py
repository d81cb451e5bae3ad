"""Published data: pinned by commit and checksum, downloaded on first use, and cached."""

import hashlib
import os
import tarfile
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path, PurePosixPath
from urllib.parse import quote, urlsplit

from platformdirs import user_cache_path
from pydantic import BaseModel
from requests import Session
from tqdm import tqdm

from psyling_data.errors import PsylingError
from psyling_data.io.datafile import read_yaml
from psyling_data.io.download import DownloadError, client, get
from psyling_data.io.output import write_own

MANIFEST = Path(__file__).parent / "manifest"
DEFAULT_HOST = "https://raw.githubusercontent.com"
ARCHIVE_HOST = "https://github.com"


@dataclass(frozen=True)
class _Server:
    files: str = field(repr=False)  # a mirror's URL may hold a password
    archives: str = ""
    token: str = field(default="", repr=False)


# The message for each file, or whole source, that a server could not deliver. Asking again could take an hour.
_failures: dict[tuple[_Server, str], str] = {}
_unpacked: set[Path] = set()  # the folders that have had their archive


class Source(BaseModel, frozen=True, extra="forbid"):
    repository: str
    commit: str
    folder: str = ""
    as_archive: bool = False  # whether one request fetches the whole commit, in place of one for each file
    sha256: dict[str, str]

    def fetch(self, name: str) -> Path:
        """The verified local copy of one of the source's files."""
        return self._fetch([name])[0]

    def fetch_folder(self, folder: str) -> list[Path]:
        return self._fetch(name for name in self.sha256 if name.startswith(f"{folder}/"))

    def fetch_all(self) -> list[Path]:
        return self._fetch(self.sha256)

    @property
    def _root(self) -> str:
        return f"{self.repository}/{self.commit}"

    def _relative(self, name: str) -> str:
        return PurePosixPath(self._root, self.folder, name).as_posix()

    def _fetch(self, names: Iterable[str]) -> list[Path]:
        mirror = os.environ.get("PSYLING_SOURCES")
        if not mirror:
            server = _Server(DEFAULT_HOST, ARCHIVE_HOST, os.environ.get("GITHUB_TOKEN", "").strip())
        elif urlsplit(mirror).scheme in ("http", "https"):
            server = _Server(mirror.rstrip("/"))
        else:
            folder = Path(mirror.removeprefix("file://")).expanduser()
            return [_from_folder(folder / self._relative(name), self.sha256[name]) for name in names]
        paths = {name: self._cached(name) for name in names}
        if missing := self._missing(paths):
            self._download(server, missing)
        return list(paths.values())

    def _cached(self, name: str) -> Path:
        return Path(os.environ.get("PSYLING_CACHE") or user_cache_path("psyling")).expanduser() / self._relative(name)

    def _missing(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if not _is_whole(self._cached(name), self.sha256[name])]

    def _download(self, server: _Server, names: list[str]) -> None:
        for part in (self._root, *map(self._relative, names)):
            if (server, part) in _failures:
                raise PsylingError(_failures[server, part])
        wanted, host = self._root, server.archives or server.files
        try:
            with client(server.token) as session:
                if self.as_archive and server.archives and self._cached("") not in _unpacked:
                    self._unpack(session, f"{server.archives}/{self.repository}/archive/{self.commit}.tar.gz")
                    _unpacked.add(self._cached(""))
                    names = self._missing(names)  # a repository's attributes can leave a file out, or alter it
                host = server.files
                with tqdm(names, desc=f"Downloading {self.repository}", unit="file", disable=not names) as progress:
                    for name in progress:
                        wanted = self._relative(name)
                        with get(session, f"{host}/{quote(wanted)}") as response:
                            if not self._keep(name, response.content):
                                cause = f"wrong checksum: its SHA-256 must be {self.sha256[name]}"
                                raise DownloadError(cause, response.status_code)
        except DownloadError as error:
            message = f"cannot download {wanted} from {urlsplit(host).hostname} ({error}). {_advice(server, error)}"
            is_one_file = error.status in (200, 404)  # other tasks may need only other files
            _failures[server, wanted if is_one_file else self._root] = message
            raise PsylingError(message) from None

    def _unpack(self, session: Session, url: str) -> None:
        """Keeps the pinned files as the archive streams past. No path in it is written to."""
        names = {PurePosixPath(self.folder, name).as_posix(): name for name in self.sha256}
        try:
            with (
                get(session, url) as response,
                tqdm.wrapattr(response.raw, "read", desc=f"Downloading {self.repository}") as stream,
                tarfile.open(fileobj=stream, mode="r|gz") as archive,
            ):
                for member in archive:
                    name = names.pop(member.name.partition("/")[2], None)
                    if name and member.isfile() and (file := archive.extractfile(member)):
                        self._keep(name, file.read())
                    if not names:
                        break
        except tarfile.TarError:
            raise DownloadError("a damaged archive") from None

    def _keep(self, name: str, content: bytes) -> bool:
        """Caches the content if it is the pinned file's."""
        if hashlib.sha256(content).hexdigest() != self.sha256[name]:
            return False
        path = self._cached(name)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise PsylingError(f"{path.parent}: {error.strerror}; set PSYLING_CACHE to another folder") from None
        write_own(path, content)
        return True


@cache
def load_source(name: str) -> Source:
    return read_yaml(MANIFEST / f"{name}.yaml", Source)


def _is_whole(path: Path, sha256: str) -> bool:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest() == sha256
    except OSError:
        return False


def _from_folder(path: Path, sha256: str) -> Path:
    if not path.is_file():
        raise PsylingError(f"{path} is missing from PSYLING_SOURCES, which must mirror {DEFAULT_HOST}")
    if not _is_whole(path, sha256):
        raise PsylingError(f"{path} is unreadable or has the wrong checksum: its SHA-256 must be {sha256}")
    return path


def _advice(server: _Server, error: DownloadError) -> str:
    ways = ["try again later"] if error.status not in (200, 401, 404) else []
    if server.token and error.status in (None, 401, 403, 404):
        ways.append("check GITHUB_TOKEN")
    elif server.archives and not server.token and error.status in (403, 429):
        ways.append("set GITHUB_TOKEN")
    ways += ["set PSYLING_SOURCES to a folder or URL that has this path", "or set PSYLING_DATA to rows built elsewhere"]
    text = ", ".join(ways)
    return f"{text[0].upper()}{text[1:]}; see docs/data.md."
