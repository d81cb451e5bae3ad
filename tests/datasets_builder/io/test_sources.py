import hashlib
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler

import pytest
from support import serving

from psyling_data.errors import PsylingError
from psyling_data.io.sources import Source

CONTENT = b"(S (NN tree))\n" * 10_000
NAME = "it's here.mrg"
SOURCE = Source(repository="o/r", commit="c0", folder="data", sha256={NAME: hashlib.sha256(CONTENT).hexdigest()})


@pytest.fixture
def host(tmp_path, monkeypatch):
    class Host(BaseHTTPRequestHandler):
        body, status, cut, barrier = CONTENT, 200, False, None
        paths = []  # noqa: RUF012

        def do_GET(self):
            self.paths.append(self.path)
            self.send_response(self.status)
            self.send_header("Content-Length", str(len(self.body)))
            self.end_headers()
            self.wfile.write(self.body[:70_000])
            if self.barrier:
                self.barrier.wait(60)
            if not self.cut:
                self.wfile.write(self.body[70_000:])

    with serving(Host) as url:
        monkeypatch.setenv("PSYLING_SOURCES", url.replace("://", "://me:secret@"))
        monkeypatch.setenv("PSYLING_CACHE", str(tmp_path))
        yield Host


def cached(tmp_path):
    return [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]


def test_a_file_is_downloaded_once(host):
    assert SOURCE.fetch(NAME).read_bytes() == SOURCE.fetch(NAME).read_bytes() == CONTENT
    assert host.paths == ["/o/r/c0/data/it%27s%20here.mrg"]


def test_a_damaged_cache_is_replaced(host):
    SOURCE.fetch(NAME).write_bytes(b"damaged")
    assert SOURCE.fetch(NAME).read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("setting", "value", "message"),
    [("body", b"other", "wrong checksum"), ("cut", True, "cannot download"), ("status", 404, "set PSYLING_SOURCES")],
)
def test_a_failed_download_names_the_file_and_leaves_nothing(host, tmp_path, setting, value, message):
    good = getattr(host, setting)
    setattr(host, setting, value)
    with pytest.raises(PsylingError, match=message) as error:
        SOURCE.fetch(NAME)
    assert NAME in str(error.value)
    assert "secret" not in str(error.value)
    assert cached(tmp_path) == []
    setattr(host, setting, good)
    assert SOURCE.fetch(NAME).read_bytes() == CONTENT


def test_two_processes_download_at_once(host, tmp_path):
    host.barrier = threading.Barrier(2)  # both are in mid-file at the same time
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
