"""Published data: pinned by commit and checksum, downloaded on first use, and cached."""

import os
from functools import cache
from pathlib import Path, PurePosixPath
from urllib.parse import quote, urlsplit

import pooch
from pydantic import BaseModel

from psyling_data.errors import PsylingError
from psyling_data.io.datafile import read_yaml

MANIFEST = Path(__file__).parent / "manifest"
DEFAULT_HOST = "https://raw.githubusercontent.com"


class Source(BaseModel, frozen=True, extra="forbid"):
    repository: str
    commit: str
    folder: str = ""
    sha256: dict[str, str]

    def fetch(self, name: str) -> Path:
        """The verified local copy of one of the source's files."""
        relative = PurePosixPath(self.repository, self.commit, self.folder, name).as_posix()
        origin = os.environ.get("PSYLING_SOURCES") or DEFAULT_HOST
        if urlsplit(origin).scheme in ("http", "https"):
            return _download(origin, relative, self.sha256[name])
        return _from_folder(Path(origin.removeprefix("file://")).expanduser() / relative, self.sha256[name])

    def fetch_folder(self, folder: str) -> list[Path]:
        return [self.fetch(name) for name in self.sha256 if name.startswith(f"{folder}/")]


@cache
def load_source(name: str) -> Source:
    return read_yaml(MANIFEST / f"{name}.yaml", Source)


def _from_folder(path: Path, sha256: str) -> Path:
    if not path.is_file():
        raise PsylingError(f"{path} is missing from PSYLING_SOURCES, which must mirror {DEFAULT_HOST}")
    if pooch.file_hash(path) != sha256:
        raise PsylingError(f"{path} has the wrong checksum: its SHA-256 must be {sha256}")
    return path


def _download(origin: str, relative: str, sha256: str) -> Path:
    target = Path(os.environ.get("PSYLING_CACHE") or pooch.os_cache("psyling")) / relative
    host = urlsplit(origin).hostname  # the whole URL may hold a password
    try:
        target.parent.mkdir(parents=True, exist_ok=True)  # pooch's own mkdir races with other processes
        url = f"{origin.rstrip('/')}/{quote(relative)}"
        files = pooch.Pooch(target.parent, "", {target.name: sha256}, {target.name: url}, retry_if_failed=1)
        return Path(files.fetch(target.name))
    except OSError as error:
        raise PsylingError(
            f"cannot download {relative} from {host} to {target.parent} ({error.strerror or type(error).__name__}). "
            "Try again, or set PSYLING_SOURCES to a folder or URL that has this path."
        ) from None
    except ValueError:
        raise PsylingError(f"{relative} from {host} has the wrong checksum: its SHA-256 must be {sha256}") from None
