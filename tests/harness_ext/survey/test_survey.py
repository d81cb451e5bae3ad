"""From `psyling survey` through a browser to `psyling score`."""

import json
import shutil
from collections import Counter

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from support import ROOT, psyling, refusal, rows_of

from psyling_data.io.output import as_csv
from psyling_data.studies.adjective_noun.rows import crossed_pairs
from psyling_data.text.language import load_language
from psyling_data.text.spans import delete

TASK = "constituency_deletion_en"
# The rating page meets both browsers in test_survey_progress.py, and only Chromium can mimic an input method.
chromium_only = pytest.mark.parametrize("browser", ["chromium"], indirect=True)


def without_a_constituent(row):
    language = load_language(row["language"])
    return language.join(delete(language.split(row["sentence"]), row["constituents"][-1]))


def score(*arguments):
    done = psyling("score", *arguments, "--json")
    assert done.exit_code == 0, done.exception
    return json.loads(done.stdout)


def test_deletion(survey, tmp_path):
    page = survey(TASK, "--trials", 8, "--framing", "robot", "--seed", -7)
    replies = {(row["sentence"], row["demonstration"]): f'="{without_a_constituent(row)}",' for row in rows_of(TASK)}
    files = []
    for participant in ("anna", "NA"):
        assert all("A robot" in text for text in page.open().enter(participant).answer(replies))
        files.append(page.save(tmp_path / "answers"))
    anna, other = files
    assert all(int(row["rt_ms"]) > 0 and row["reply"].startswith("'=") for row in anna)
    assert {(row["framing"], row["seed"], row["survey_format"]) for row in anna} == {("robot", "-7", "2")}
    assert {row["id"] for row in anna} != {row["id"] for row in other}
    assert Counter(rows_of(TASK)[int(row["id"])]["condition"] for row in anna) == {"analogy": 6, "dissociation": 2}
    found = score(TASK, tmp_path / "answers")
    assert (found["constituent_rate"], found["runs"], found["flagged"]) == (1, 2, [])
    assert found["replies_without_demonstration"] == 0
    shutil.copy(tmp_path / f"answers/{TASK}-anna.csv", tmp_path / "answers/saved again.csv")
    assert "trial too" in refusal(psyling("score", TASK, tmp_path / "answers"))


@chromium_only
def test_chinese_through_an_input_method(survey, browser, tmp_path):
    task = "constituency_deletion_np_zh"
    page = survey(task, "--trials", 3).open().enter("p1")
    enter = {"type": "keyDown", "key": "Enter", "windowsVirtualKeyCode": 229, "text": "\r"}
    for _ in range(3):
        text, instruction = page.text, page["lines"].text.splitlines()[-1]
        row = next(row for row in rows_of(task) if f"“{row['sentence']}”" in instruction)
        browser.execute_cdp_cmd("Input.imeSetComposition", {"text": "wo", "selectionStart": 2, "selectionEnd": 2})
        browser.execute_cdp_cmd("Input.dispatchKeyEvent", enter)
        assert page.text == text
        browser.execute_cdp_cmd("Input.insertText", {"text": without_a_constituent(row) + "。"})
        page.press(Keys.ENTER)
    saved = page.save(tmp_path / "answers")
    assert all(rows_of(task)[int(row["id"])]["sentence"] == row["sentence"] for row in saved)
    assert score(task, tmp_path / "answers")["constituent_rate"] == 1


def test_pp_attachment(survey, browser, tmp_path):
    page, rows = survey("pp_attachment", "--trials", 20), rows_of("pp_attachment")
    right = {(row["sentence"],): {"N": "Noun", "V": "Verb"}[row["label"]] for row in rows}
    for participant in ("a", "e"):
        page.open().enter(participant)
        buttons = [button.text for button in page["choices"].find_elements(By.TAG_NAME, "button")]
        assert page.fits_a_phone()
        page.answer(right)
        saved = page.save(tmp_path / "answers")
        own = [rows[int(row["id"])] for row in saved]
        assert [row["sentence"] for row in own] == [row["sentence"] for row in saved]
        assert len({row["unit"] for row in own}) == 20
        labels = {"Verb": f"the verb “{own[0]['verb']}”", "Noun": f"the noun “{own[0]['noun1']}”"}
        assert buttons == [labels[choice] for choice in saved[0]["buttons"].split()]
    firsts = browser.execute_script("return Array.from({length: 200}, (_, n) => drawFor(`p${n}`).choices[0])")
    assert 80 < firsts.count("Verb") < 120
    assert score("pp_attachment", tmp_path / "answers")["balanced_acc"] == 1


@pytest.mark.usefixtures("published_data")
def test_garden_path_questions_after_one_reading(survey, browser, tmp_path):
    task = "garden_path_questions_nps"
    page, rows = survey(task).open().enter("a"), rows_of(task)
    reading = page.text
    page.press(" ")
    browser.refresh()
    page.without_pauses()["go-on"].click()
    asking = page.text
    page.press("y")
    page.answer("Yes")
    saved = page.save(tmp_path / "answers")
    assert [saved[0][field] in text for text in (reading, asking) for field in ("sentence", "question")] == [1, 0, 0, 1]
    assert len({rows[int(row["id"])]["set_id"] for row in saved}) == len(saved) == 40
    assert all(int(row["reading_ms"]) > 0 for row in saved)
    found = score(task, tmp_path / "answers")
    assert (found["simple_acc"], found["trap_acc"]) == (1, 0)


@pytest.mark.usefixtures("published_data")
@chromium_only
def test_ratings(survey, tmp_path):
    task = "adj_noun_sensibility"
    page = survey(task, "--trials", 24)
    means = {(f"\n{row['adjective']} {row['noun']}\n",): str(round(row["rating"])) for row in rows_of(task)}
    for participant in ("a", "b", "lazy"):
        assert "offensive" in page.open().text
        page.enter(participant).answer("4" if participant == "lazy" else means)
        page.save(tmp_path / "answers")
    found = score(task, tmp_path / "answers")
    assert found["flagged"] == [{"participant": "lazy", "reason": "one answer throughout"}]
    assert (found["screening_items"], found["items"]) == (12, 36)
    assert found["spearman"] > 0.9
    assert score(task, tmp_path / f"answers/{task}-lazy.csv")["flagged"] == found["flagged"]
    shutil.copy(tmp_path / f"answers/{task}-a.csv", tmp_path / "answers/saved again.csv")
    assert "remove one file" in refusal(psyling("score", task, tmp_path / "answers"))


@chromium_only
def test_crossed_pairs(survey, tmp_path):
    """People who get only the first item's first noun the wrong way round."""
    task = "adj_noun_contrast"
    page, rows, ratings = survey(task, "--trials", 16), rows_of(task), {}
    for row in rows:
        for (adjective, noun), rating in zip(crossed_pairs(row), "6127" if row["id"] else "3427", strict=True):
            ratings[(f"\n{adjective} {noun}\n",)] = rating
    for participant in ("a", "b"):
        page.open().enter(participant).answer(ratings)
        saved = page.save(tmp_path / "answers")
        pairs = {(n, *pair) for n in {int(row["id"]) for row in saved} for pair in crossed_pairs(rows[n])}
        assert sorted((int(row["id"]), row["adjective"], row["noun"]) for row in saved) == sorted(pairs)
    found = score(task, tmp_path / "answers")
    assert (found["acc"], found["noun_acc"]) == pytest.approx((5 / 6, 11 / 12))  # two items are common to both


def test_a_file_of_format_1_is_scored():
    found = score(TASK, ROOT / "tests/data/survey_format_1")
    assert (found["constituent_rate"], found["runs"], found["replies_without_demonstration"]) == (1, 1, 0)


@pytest.mark.usefixtures("published_data")
def test_ratings_of_format_1_are_scored(tmp_path):
    task = "adj_noun_sensibility"
    header = ["participant", "task", "trial", "id", "adjective", "noun", "rating", "rt_ms", "reloaded"]
    table = [
        ["a", task, trial, row["id"], row["adjective"], row["noun"], round(row["rating"]), 900, 0]
        for trial, row in enumerate(rows_of(task)[:30], 1)
    ]
    (tmp_path / "a.csv").write_text(as_csv(header, table), encoding="utf-8-sig")
    found = score(task, tmp_path)
    assert found["items"] == 30
    assert found["spearman"] > 0.9


@pytest.mark.slow
def test_people_who_did_not_try_are_flagged(tmp_path):
    replies = {
        "good": without_a_constituent,
        "wrong": lambda row: " ".join(reversed(row["units"])),
        "chatty": lambda row: (
            f"I guess that this man would probably say '{without_a_constituent(row)}' or so, no idea why"
        ),
        "same": lambda row: "I don't know",
        "noise": lambda row: f"asdf{row['id']} jkl",
    }
    table = [[who, row["sentence"], reply(row)] for who, reply in replies.items() for row in rows_of(TASK)[:24]]
    (tmp_path / "all.csv").write_text(as_csv(["participant", "sentence", "reply"], table), encoding="utf-8")
    found = score(TASK, tmp_path / "all.csv")
    assert [tuple(flag.values()) for flag in found["flagged"]] == [
        ("same", "one answer throughout"),
        ("noise", "noise"),
    ]
    assert found["constituent_rate"] == pytest.approx(2 / 5)
    assert score(TASK, tmp_path / "all.csv", "--exclude-flagged")["constituent_rate"] == pytest.approx(2 / 3)
