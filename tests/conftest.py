import os
import socket
from contextlib import ExitStack
from functools import cache
from urllib.parse import urlsplit

import pytest
from browser import PROGRAMS, is_installed, start
from hypothesis import settings

from psyling_data.catalog import catalog
from psyling_data.io.sources import DEFAULT_HOST

os.environ.setdefault("OMP_NUM_THREADS", "1")  # the tests run in two processes, and threads that wait for a core crawl
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    # The longest files go first, so that neither process is left alone with one at the end.
    items.sort(key=lambda item: item.path.name not in ("test_vllm.py", "test_install.py"))
    for item in items:
        task = catalog().get(item.callspec.params.get("task")) if hasattr(item, "callspec") else None
        if {"published_data", "browser"} & set(item.fixturenames) or (task and not task.material.is_built_in):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def published_data():
    if not os.environ.get("PSYLING_SOURCES"):
        try:
            socket.create_connection((urlsplit(DEFAULT_HOST).hostname, 443), timeout=5).close()
        except OSError:
            pytest.skip(f"needs published data: {DEFAULT_HOST} is out of reach and PSYLING_SOURCES is not set")


@pytest.fixture
def task(request):
    """A task's name, given by indirect parametrisation, once its data is known to be within reach."""
    if catalog()[request.param].material.tier == "published":
        request.getfixturevalue("published_data")
    return request.param


@pytest.fixture(scope="session")
def started_browsers():
    with ExitStack() as stack:
        yield cache(lambda name: stack.enter_context(start(name)))


@pytest.fixture(params=PROGRAMS)
def browser(request, started_browsers):
    """Each in turn. For one alone: `@pytest.mark.parametrize("browser", ["chromium"], indirect=True)`."""
    if not is_installed(request.param):
        pytest.skip(f"needs {' and '.join(PROGRAMS[request.param])} on the PATH")
    started = started_browsers(request.param)
    started.script_errors.clear()
    yield started
    assert started.script_errors == []
