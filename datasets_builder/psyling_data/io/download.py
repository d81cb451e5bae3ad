"""HTTP requests that wait out a rate limit."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import requests
import urllib3
from requests.adapters import HTTPAdapter
from tqdm import tqdm

TIMEOUT = 30  # seconds
FIRST_WAIT = 60  # seconds, doubled each time: six waits outlast an hourly limit


class DownloadError(Exception):
    """Has none of the client's own words, which may quote a token or a URL's password."""

    def __init__(self, cause: str, status: int | None = None) -> None:
        super().__init__(cause)
        self.status = status


class _Patience(urllib3.Retry):
    RETRY_AFTER_STATUS_CODES = urllib3.Retry.RETRY_AFTER_STATUS_CODES | {403}  # GitHub's other status for a limit

    def get_retry_after(self, response: urllib3.BaseHTTPResponse) -> float | None:
        seconds = super().get_retry_after(response)
        if seconds is None and response.status == 429:
            seconds = FIRST_WAIT * 2 ** (len(self.history) - 1)
        if seconds:
            tqdm.write(f"The server asks for a pause (HTTP {response.status}). Waiting {seconds:.0f} s.", sys.stderr)
        return seconds


@contextmanager
def client(token: str) -> Iterator[requests.Session]:
    """Any failure of its requests is a DownloadError. A redirect to another host goes without the token."""
    patience = _Patience(
        total=6,
        connect=1,
        read=1,
        other=0,
        status_forcelist=(429, 500, 502, 503, 504),
        backoff_factor=0.25,
        raise_on_status=False,
    )
    try:
        with requests.Session() as session:
            for scheme in ("http://", "https://"):
                session.mount(scheme, HTTPAdapter(max_retries=patience))
            if token:
                session.headers["Authorization"] = f"Bearer {token}"
            yield session
    except (requests.RequestException, urllib3.exceptions.HTTPError, UnicodeError) as error:
        raise DownloadError(type(error).__name__) from None


@contextmanager
def get(session: requests.Session, url: str) -> Iterator[requests.Response]:
    """The body is still to be read."""
    with session.get(url, stream=True, timeout=TIMEOUT) as response:
        if not response.ok:
            raise DownloadError(f"HTTP {response.status_code}", response.status_code)
        yield response
