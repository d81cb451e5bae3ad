"""The manual's relative links lead to files and headings that exist."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from support import ROOT

PAGES = sorted(
    page for pattern in ("README.md", "CHANGELOG.md", "docs/**/*.md", "benchmarks/*.md") for page in ROOT.glob(pattern)
)


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them: a heading that comes again gets a number."""
    headings = (text for before, text in pairwise(tokens(page)) if before.type == "heading_open")
    titles = ("".join(part.content for part in heading.children) for heading in headings)
    counts = Counter(re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles)
    return {f"{name}-{n}" if n else name for name, count in counts.items() for n in range(count)}


def broken_links(page):
    parts = (part for token in tokens(page) for part in token.children or ())
    for link in filter(None, (part.attrs.get("href") or part.attrs.get("src") for part in parts)):
        url = urlsplit(link)
        if url.scheme or url.netloc:
            continue
        target = page.parent / unquote(url.path) if url.path else page
        has_anchor = url.fragment and target.suffix == ".md"
        if not target.exists() or (has_anchor and unquote(url.fragment) not in anchors(target)):
            yield link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_resolve(page):
    assert list(broken_links(page)) == []


def test_broken_links_are_found_and_good_ones_are_not(tmp_path):
    (tmp_path / "other.md").write_text("# People's `a_b` (Exp 1a)\n## Again\n## Again\n```\n# Comment\n```\n")
    good = ["other.md", "other.md#peoples-a_b-exp-1a", "other.md#again-1", "#own", "https://example.org/none#none"]
    bad = ["none.md", "other.md#again-2", "other.md#comment", "#again"]
    cells = "".join(f"| [text]({link}) |\n" for link in good + bad)
    (page := tmp_path / "page.md").write_text(f"# Own\n\n| a |\n| --- |\n{cells}\n![](none.png) `[code](none.md)`\n")
    assert list(broken_links(page)) == [*bad, "none.png"]
