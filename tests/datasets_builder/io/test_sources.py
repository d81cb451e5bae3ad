import hashlib
import io
import subprocess
import sys
import tarfile
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler
from types import SimpleNamespace
from urllib.parse import unquote

import pytest
from support import serving

from psyling_data.errors import PsylingError
from psyling_data.io import sources
from psyling_data.io.sources import Source

CONTENT = b"(S (NN tree))\n" * 10_000
NAME = "it's here.mrg"
TOKEN = "ghp_secret"
FILES = {NAME: CONTENT, "many/a.txt": b"a", "many/b.txt": b"b"}
HASHES = {name: hashlib.sha256(content).hexdigest() for name, content in FILES.items()}
SOURCE = Source(repository="o/r", commit="c0", folder="data", sha256=HASHES)
ARCHIVED = SOURCE.model_copy(update={"as_archive": True})
PATH, ARCHIVE = f"/o/r/c0/data/{NAME}", "/o/r/archive/c0.tar.gz"


def packed(files):
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w:gz") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(f"r-c0/data/{name}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


@contextmanager
def server():
    class Host(BaseHTTPRequestHandler):
        bodies = {f"/o/r/c0/data/{name}": content for name, content in FILES.items()} | {ARCHIVE: packed(FILES)}
        first_replies, paths, credentials = [], [], []
        cut, barrier = False, None

        def handle(self):
            with suppress(ConnectionError):  # the client does not read an error's body
                super().handle()

        def do_GET(self):
            self.paths.append(path := unquote(self.path))
            self.credentials.append(self.headers["Authorization"])
            status, headers = self.first_replies.pop(0) if self.first_replies else (200, {})
            body = self.bodies.get(path, b"")
            self.send_response(status if path in self.bodies else 404)
            for header in {"Content-Length": len(body), **headers}.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body[: len(body) // 2])
            if self.barrier:
                self.barrier.wait(60)
            if not self.cut:
                self.wfile.write(body[len(body) // 2 :])

    with serving(Host) as Host.url:
        yield Host


@pytest.fixture(autouse=True)
def github(tmp_path, monkeypatch):
    with server() as host:
        monkeypatch.setattr(sources, "DEFAULT_HOST", host.url)
        monkeypatch.setattr(sources, "ARCHIVE_HOST", host.url)
        monkeypatch.setattr(sources, "_failures", {})
        monkeypatch.delenv("PSYLING_SOURCES", raising=False)
        monkeypatch.setenv("PSYLING_CACHE", str(tmp_path))
        monkeypatch.setenv("GITHUB_TOKEN", TOKEN)
        yield host


@pytest.fixture
def mirror(github, monkeypatch):
    with server() as host:
        monkeypatch.setenv("PSYLING_SOURCES", host.url)
        yield host


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    seconds = []
    monkeypatch.setattr("urllib3.util.retry.time", SimpleNamespace(sleep=seconds.append))
    return seconds


def cached(tmp_path):
    return sorted(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


def failure(source=SOURCE, name=NAME):
    with pytest.raises(PsylingError) as error:
        source.fetch(name)
    assert "\n" not in str(error.value)
    assert "secret" not in str(error.value)
    return str(error.value)


def test_files_are_downloaded_once_with_progress(github, capsys):
    assert SOURCE.fetch(NAME).read_bytes() == CONTENT
    assert [path.read_bytes() for path in SOURCE.fetch_all()] == list(FILES.values())
    assert SOURCE.fetch_folder("many") == SOURCE.fetch_all()[1:]
    assert github.paths == [f"/o/r/c0/data/{name}" for name in FILES]
    assert "Downloading o/r: 100%" in capsys.readouterr().err


def test_a_damaged_cache_is_replaced():
    SOURCE.fetch(NAME).write_bytes(b"damaged")
    assert SOURCE.fetch(NAME).read_bytes() == CONTENT


def test_the_cache_serves_as_a_folder_of_sources(tmp_path, monkeypatch):
    paths = ARCHIVED.fetch_all()
    monkeypatch.setenv("PSYLING_SOURCES", str(tmp_path))
    assert ARCHIVED.fetch_all() == paths


def test_one_archive_brings_the_pinned_files_and_no_others(github, tmp_path):
    github.bodies[ARCHIVE] = packed({"other.txt": b"x", "../../../../up.txt": b"x", **FILES})
    assert [ARCHIVED.fetch(name).read_bytes() for name in FILES] == list(FILES.values())
    assert github.paths == [ARCHIVE]
    assert cached(tmp_path) == sorted(FILES.values())


def test_files_that_the_archive_lacks_or_alters_come_singly(github):
    github.bodies[ARCHIVE] = packed({NAME: CONTENT, "many/a.txt": b"altered"})
    assert [ARCHIVED.fetch(name).read_bytes() for name in FILES] == list(FILES.values())
    assert github.paths == [ARCHIVE, "/o/r/c0/data/many/a.txt", "/o/r/c0/data/many/b.txt"]


@pytest.mark.parametrize("body", [b"<html>", packed(FILES)[:200]], ids=["other", "cut"])
def test_a_damaged_archive_leaves_nothing(github, tmp_path, body):
    github.bodies[ARCHIVE] = body
    assert "o/r/c0 from 127.0.0.1 (a damaged archive)" in failure(ARCHIVED)
    assert cached(tmp_path) == []


def test_the_token_goes_to_github(github, tmp_path, capsys):
    SOURCE.fetch(NAME)
    ARCHIVED.fetch_all()
    assert github.credentials == [f"Bearer {TOKEN}"] * 2
    assert TOKEN not in "".join(capsys.readouterr())
    assert cached(tmp_path) == sorted(FILES.values())


def test_a_mirror_gets_no_token_and_is_asked_for_no_archive(github, mirror):
    ARCHIVED.fetch(NAME)
    assert (mirror.paths, mirror.credentials, github.paths) == ([PATH], [None], [])


def test_a_redirect_is_followed_without_the_token(github):
    with server() as other:
        github.first_replies.append((302, {"Location": other.url + ARCHIVE}))
        assert ARCHIVED.fetch(NAME).read_bytes() == CONTENT
    assert other.credentials == [None]


@pytest.mark.parametrize("token", ["secret\nx", "secret’"])
def test_a_token_that_cannot_be_sent_is_not_quoted(monkeypatch, token):
    monkeypatch.setenv("GITHUB_TOKEN", token)
    assert "check GITHUB_TOKEN" in failure()


def test_a_mirror_s_password_is_used_and_not_shown(mirror, monkeypatch, capsys):
    monkeypatch.setenv("PSYLING_SOURCES", mirror.url.replace("://", "://me:secret@"))
    del mirror.bodies[PATH]
    assert "HTTP 404" in failure()
    assert mirror.credentials == ["Basic bWU6c2VjcmV0"]
    assert "secret" not in "".join(capsys.readouterr())


@pytest.mark.parametrize("source", [SOURCE, ARCHIVED], ids=["file", "archive"])
@pytest.mark.parametrize("status", [403, 429])
def test_a_rate_limit_is_waited_out(github, waits, capsys, source, status):
    github.first_replies += [(status, {"Retry-After": 7})] * 3
    assert source.fetch(NAME).read_bytes() == CONTENT
    assert waits == [7] * 3
    assert f"(HTTP {status}). Waiting 7 s." in capsys.readouterr().err


def test_a_limit_of_unstated_length_is_given_an_hour(github, waits, monkeypatch):
    monkeypatch.delenv("GITHUB_TOKEN")
    github.first_replies += [(429, {})] * 7
    assert "(HTTP 429). Try again later, set GITHUB_TOKEN, " in failure()
    assert waits == [60, 120, 240, 480, 960, 1920]
    assert set(github.credentials) == {None}


def test_a_passing_server_error_is_retried(github):
    github.first_replies += [(502, {})] * 2
    assert SOURCE.fetch(NAME).read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda host: host.bodies.update({PATH: b"other"}), "wrong checksum"),
        (lambda host: host.bodies.pop(PATH), "HTTP 404"),
        (lambda host: host.first_replies.append((401, {})), "HTTP 401"),
        (lambda host: host.first_replies.extend([(500, {})] * 7), "HTTP 500"),
        (lambda host: setattr(host, "cut", True), "ChunkedEncodingError"),
    ],
)
def test_a_failure_names_its_cause_leaves_nothing_and_is_not_repeated(github, tmp_path, change, cause):
    change(github)
    message, asked = failure(), len(github.paths)
    assert all(part in message for part in (NAME, cause, "PSYLING_SOURCES", "PSYLING_DATA"))
    assert cached(tmp_path) == []
    assert (failure(), len(github.paths)) == (message, asked)


def test_a_missing_file_does_not_fail_the_source_s_others(github):
    del github.bodies[PATH]
    failure()
    assert len(SOURCE.fetch_folder("many")) == 2


def test_a_failed_source_still_gives_cached_files_and_can_come_from_a_mirror(github, monkeypatch):
    SOURCE.fetch(NAME)
    github.first_replies.append((403, {}))
    assert failure(name="many/a.txt") == failure(name="many/b.txt")
    assert len(github.paths) == 2
    assert SOURCE.fetch(NAME).read_bytes() == CONTENT
    monkeypatch.setenv("PSYLING_SOURCES", github.url)
    assert len(SOURCE.fetch_all()) == 3


def test_a_cache_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "o").touch()
    assert "set PSYLING_CACHE" in failure()


def test_two_processes_download_at_once(mirror, tmp_path):
    mirror.barrier = threading.Barrier(2)  # both are in mid-file at the same time
    code = f"from psyling_data.io.sources import Source; print(len({SOURCE!r}.fetch({NAME!r}).read_bytes()))"
    processes = [subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) for _ in range(2)]
    assert [int(process.communicate()[0]) for process in processes] == [len(CONTENT)] * 2
    assert cached(tmp_path) == [CONTENT]


def test_a_folder_is_verified_too(tmp_path, monkeypatch):
    monkeypatch.setenv("PSYLING_SOURCES", str(tmp_path))
    with pytest.raises(PsylingError, match="is missing from PSYLING_SOURCES"):
        SOURCE.fetch(NAME)
    path = tmp_path / "o/r/c0/data" / NAME
    path.parent.mkdir(parents=True)
    path.write_bytes(b"other")
    with pytest.raises(PsylingError, match="wrong checksum"):
        SOURCE.fetch(NAME)
    path.write_bytes(CONTENT)
    assert SOURCE.fetch(NAME) == path
