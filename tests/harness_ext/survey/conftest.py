import re

import pytest
from browser import emulate
from survey_page import PHONE, Page, written

# Firefox counts a blocked request as an error: those that the tests provoke, and its own for an icon after Back.
_EXPECTED = re.compile(r"Cross-Origin Request Blocked|Content-Security-Policy.*/(tried|favicon\.ico)")


@pytest.fixture
def survey(browser, tmp_path):
    """Writes a task's page, to be opened on a phone."""
    emulate(browser, *PHONE)
    yield lambda task, *options: Page(browser, written(tmp_path / "page", task, *options).as_uri())
    browser.script_errors[:] = [error for error in browser.script_errors if not _EXPECTED.search(error)]
