"""What loading from the Hub and publishing to it share."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from huggingface_hub import hf_hub_download
from huggingface_hub.errors import (
    HFValidationError,
    RemoteEntryNotFoundError,
    RepositoryNotFoundError,
    RevisionNotFoundError,
)
from huggingface_hub.utils import httpx

from psyling_data.errors import PsylingError
from psyling_data.hub.folder import INDEX, Index, read_index


class HubUnreachableError(PsylingError):
    pass


class NotOnHubError(PsylingError):
    pass


@contextmanager
def talking_to_hub(repository: str, then: str = "") -> Iterator[None]:
    """Turns the client's errors into one line. Its own text is left out, as it may hold a signed URL."""
    try:
        yield
    except HFValidationError:
        raise PsylingError(f"{repository!r} is no repository name of the form OWNER/NAME") from None
    except (RevisionNotFoundError, RemoteEntryNotFoundError):
        raise NotOnHubError(
            f"{repository}: the Hub has no such revision, or psyling did not publish it{then}"
        ) from None
    except RepositoryNotFoundError:
        raise PsylingError(f"{repository}: no such data set on the Hub, or your token may not see it{then}") from None
    except (httpx.HTTPError, OSError, RuntimeError, ValueError) as error:  # Xet and the card's check raise plain ones
        response = getattr(error, "response", getattr(error.__cause__, "response", None))
        if response is None or response.status_code >= 429:
            cause = (
                os.strerror(errno.ENOSPC)
                if getattr(error, "errno", 0) == errno.ENOSPC
                else "the connection to the Hub failed"
            )
            raise HubUnreachableError(f"{repository}: {cause}{then}") from None
        cause = {401: "the token", 403: "this token the right to do that"}.get(response.status_code, "the request")
        raise PsylingError(f"{repository}: the Hub refused {cause} (HTTP {response.status_code}){then}") from None


def download(repository: str, name: str, revision: str | None) -> Path:
    with talking_to_hub(repository + (f"@{revision}" if revision else "")):
        return Path(hf_hub_download(repository, name, repo_type="dataset", revision=revision))


def remote_index(repository: str, revision: str | None) -> tuple[Index, str]:
    """With the commit that it is from."""
    path = download(repository, INDEX, revision)
    return read_index(path, repository), path.parent.name
