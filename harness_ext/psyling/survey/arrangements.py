"""The researcher's own texts and addresses, checked."""

import re
from pathlib import Path
from typing import NamedTuple

from psyling_data.errors import PsylingError
from psyling_data.io.table import read_text

MAX_CHARACTERS = 100_000
# No more than a Content-Security-Policy can name, and no password, which every participant could read.
_ADDRESS = re.compile(
    r"(?P<origin>(?P<scheme>https?)://(?P<host>[a-z0-9-]+(\.[a-z0-9-]+)*)(:(?P<port>\d{1,5}))?)([/?#]\S*)?",
    re.IGNORECASE | re.ASCII,
)
_THIS_COMPUTER = ("localhost", "127.0.0.1")


class Arrangements(NamedTuple):
    """Each is empty where it is not given."""

    consent: str
    closing: str
    completion_link: str
    post_to: str
    post_origin: str


def _text(path: Path) -> str:
    text = "\n".join(read_text(path).strip().splitlines())
    if not text:
        raise PsylingError(f"{path}: it is empty")
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        raise PsylingError(f"{path}: not plain text; save it as a .txt file")
    if len(text) > MAX_CHARACTERS:
        raise PsylingError(f"{path}: longer than {MAX_CHARACTERS:,} characters")
    return text


def _address(option: str, given: str) -> re.Match[str]:
    found = _ADDRESS.fullmatch(given.strip())
    if not found or int(found["port"] or 0) >= 2**16:
        raise PsylingError(
            f"{option} must be like https://example.org/path, with an ASCII host and no spaces or password"
        )
    return found


def arrangements(
    consent: Path | None, closing: Path | None, completion_link: str | None, post_to: str | None
) -> Arrangements:
    receiver = None if post_to is None else _address("--post-to", post_to)
    if receiver and receiver["scheme"].lower() == "http" and receiver["host"].lower() not in _THIS_COMPUTER:
        raise PsylingError("--post-to must start with https://, or others could read the answers on their way")
    return Arrangements(
        consent=_text(consent) if consent else "",
        closing=_text(closing) if closing else "",
        completion_link="" if completion_link is None else _address("--completion-link", completion_link)[0],
        post_to=receiver[0] if receiver else "",
        post_origin=receiver["origin"] if receiver else "",
    )
