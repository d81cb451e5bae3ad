"""What a page holds, and what the command refuses."""

import json
import re

import pytest
from support import psyling, refusal, rows_of
from survey_page import written


def items_in(page):
    data = re.search(r'id="survey">(.*?)</script>', page.read_text(encoding="utf-8"))[1]
    return [item for stratum in json.loads(data)["strata"] for item in stratum["items"]]


@pytest.mark.parametrize(
    ("task", "fields", "key"),
    [
        ("pp_attachment", ("sentence", "phrase", "verb", "noun1"), "label"),
        ("garden_path_questions_nps", ("sentence", "question"), "answer"),
    ],
    indirect=["task"],
)
def test_neither_place_nor_number_gives_the_answer(task, fields, key, tmp_path):
    answers = {tuple(row[field] for field in fields): row[key] for row in rows_of(task)}
    trials = [trial for item in items_in(written(tmp_path, task)) for trial in item["trials"]]
    assert [tuple(trial[:-1]) for trial in trials] == sorted(answers)
    first = rows_of(task)[0][key]
    for bit in (1, 2):
        agreeing = sum((answers[tuple(trial[:-1])] == first) == (not trial[-1] & bit) for trial in trials)
        assert 0.35 < agreeing / len(trials) < 0.65


def test_the_pairs_that_make_sense_have_no_place_of_their_own(tmp_path):
    items = items_in(written(tmp_path, "adj_noun_contrast"))
    pairs = [[trial[:-1] for trial in item["trials"]] for item in items]
    assert len(pairs) == 400
    assert all(len(own) == 4 and own == sorted(own) and {len(pair) for pair in own} == {2} for own in pairs)


def test_a_deletion_page_holds_no_tree(tmp_path):
    shown = {
        (r["demonstration"], r["demonstration_result"], r["sentence"]) for r in rows_of("constituency_deletion_en")
    }
    page = written(tmp_path, "constituency_deletion_en")
    assert {tuple(trial[:-1]) for item in items_in(page) for trial in item["trials"]} == shown
    assert "constituents" not in page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("garden_path_nps", "has no survey"),
        ("adj_noun_contrast --trials 10", "multiple of 4"),
        ("pp_attachment --trials 169", "there are 168"),
        ("pp_attachment --framing robot", "takes no --framing"),
        ("pp_attachment --completion-link javascript:alert(1)", "--completion-link must be like"),
        ("pp_attachment --completion-link=", "--completion-link must be like"),
        ("pp_attachment --post-to example.org/in", "--post-to must be like"),
        ("pp_attachment --post-to https://me:secret@example.org", "password"),
        ("pp_attachment --post-to https://example.org;img-src", "--post-to must be like"),
        ("pp_attachment --post-to https://*.example.org", "--post-to must be like"),
        ("pp_attachment --post-to https://example.org:70000", "--post-to must be like"),
        ("pp_attachment --post-to http://example.org", "must start with https://"),
    ],
)
def test_bad_options(arguments, message, tmp_path):
    assert message in refusal(psyling("survey", *arguments.split(), "--out", tmp_path / "page"))
    assert not (tmp_path / "page").exists()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b" \n", "empty"),
        (b"{\\rtf1 Hello}", "not plain text"),
        (b"caf\xe9 au", "not UTF-8"),
        (b"a" * 100_001, "longer"),
    ],
    ids=["empty", "rtf", "latin", "long"],
)
def test_bad_texts(content, message, tmp_path):
    (path := tmp_path / "consent.txt").write_bytes(content)
    found = refusal(psyling("survey", "pp_attachment", "--consent", path, "--out", tmp_path / "page"))
    assert found.startswith(str(path))
    assert message in found.removeprefix(str(path))
