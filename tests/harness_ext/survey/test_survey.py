"""From `psyling survey` through a browser to `psyling score`."""

import csv
import json
import shutil
import time
from collections import Counter

import pytest
from browser import emulate
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from support import psyling, refusal, rows_of

from psyling_data.io.output import as_csv
from psyling_data.text.language import load_language
from psyling_data.text.spans import delete

TASK = "constituency_deletion_en"


def open_survey(browser, folder, participant):
    browser.get("about:blank")
    browser.get((folder / "index.html").as_uri())
    browser.find_element(By.NAME, "participant").send_keys(participant, Keys.ENTER)


def saved(browser, folder):
    folder.mkdir(exist_ok=True)
    before = set(folder.glob("*.csv"))
    browser.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(folder)})
    browser.find_element(By.ID, "save").click()
    for _ in range(200):
        if new := set(folder.glob("*.csv")) - before:
            return list(csv.DictReader(new.pop().read_text(encoding="utf-8-sig").splitlines()))
        time.sleep(0.05)
    raise TimeoutError


def shown_row(browser, task):
    text = browser.find_element(By.ID, "trial").text
    fitting = (
        row
        for row in rows_of(task)
        if all(row[field] in text for field in ("sentence", "demonstration", "demonstration_result"))
    )
    return max(fitting, key=lambda row: len(row["sentence"]))


def without_a_constituent(row):
    language = load_language(row["language"])
    return language.join(delete(language.split(row["sentence"]), row["constituents"][-1]))


def score(*arguments):
    done = psyling("score", *arguments, "--json")
    assert done.exit_code == 0, done.exception
    return json.loads(done.stdout)


def test_deletion_round_trip_with_a_reload(browser, tmp_path):
    psyling("survey", TASK, "--out", tmp_path / "page", "--trials", 8)
    assert "constituents" not in (tmp_path / "page/index.html").read_text(encoding="utf-8")
    emulate(browser, 360, 700)
    files = {}
    for participant in ("anna", "NA"):
        open_survey(browser, tmp_path / "page", participant)
        for trial in range(8):
            row = shown_row(browser, TASK)
            if trial == 3:
                browser.execute_script("localStorage.clear()" if participant == "NA" else "")
                browser.refresh()
                assert shown_row(browser, TASK) == row
            assert browser.execute_script("return document.documentElement.scrollWidth") <= 360
            browser.find_element(By.NAME, "reply").send_keys(f'="{without_a_constituent(row)}",', Keys.ENTER)
        files[participant] = saved(browser, tmp_path / "answers")
    anna, other = files.values()
    assert [row["reloaded"] for row in anna] == list("00010000")
    assert all(int(row["rt_ms"]) > 0 and row["reply"].startswith("'=") for row in anna)
    assert {row["id"] for row in anna} != {row["id"] for row in other}
    assert Counter(rows_of(TASK)[int(row["id"])]["condition"] for row in anna) == {"analogy": 6, "dissociation": 2}
    found = score(TASK, tmp_path / "answers")
    assert (found["constituent_rate"], found["runs"], found["flagged"], found["replies_without_demonstration"]) == (
        1,
        2,
        [],
        0,
    )
    shutil.copy(tmp_path / f"answers/{TASK}-anna.csv", tmp_path / "answers/saved again.csv")
    assert "trial too" in refusal(psyling("score", TASK, tmp_path / "answers"))


def test_chinese_through_an_input_method(browser, tmp_path):
    task = "constituency_deletion_np_zh"
    psyling("survey", task, "--out", tmp_path / "page", "--trials", 3)
    open_survey(browser, tmp_path / "page", "p1")
    enter = {"type": "keyDown", "key": "Enter", "windowsVirtualKeyCode": 229, "text": "\r"}
    for _ in range(3):
        row = shown_row(browser, task)
        browser.execute_cdp_cmd("Input.imeSetComposition", {"text": "wo", "selectionStart": 2, "selectionEnd": 2})
        browser.execute_cdp_cmd("Input.dispatchKeyEvent", enter)
        assert shown_row(browser, task) == row
        browser.execute_cdp_cmd("Input.insertText", {"text": without_a_constituent(row) + "。"})
        ActionChains(browser).send_keys(Keys.ENTER).perform()
    saved(browser, tmp_path / "answers")
    assert score(task, tmp_path / "answers")["constituent_rate"] == 1


@pytest.mark.usefixtures("published_data")
def test_ratings_round_trip_by_keyboard(browser, tmp_path):
    task = "adj_noun_sensibility"
    psyling("survey", task, "--out", tmp_path / "page", "--trials", 24)
    means = {f"{row['adjective']} {row['noun']}": row["rating"] for row in rows_of(task)}
    for participant in ("a", "b", "lazy"):
        open_survey(browser, tmp_path / "page", participant)
        for _ in range(24):
            phrase = browser.execute_script("return stimulus.textContent")
            key = "4" if participant == "lazy" else str(round(means[phrase]))
            browser.execute_cdp_cmd("Input.dispatchKeyEvent", {"type": "keyDown", "key": key})
        saved(browser, tmp_path / "answers")
    found = score(task, tmp_path / "answers")
    assert found["flagged"] == [{"participant": "lazy", "reason": "one answer throughout"}]
    assert (found["screening_items"], found["items"]) == (12, 36)
    assert found["spearman"] > 0.9
    assert score(task, tmp_path / f"answers/{task}-lazy.csv")["flagged"] == found["flagged"]
    shutil.copy(tmp_path / f"answers/{task}-a.csv", tmp_path / "answers/saved again.csv")
    assert "remove one file" in refusal(psyling("score", task, tmp_path / "answers"))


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


def test_a_task_without_a_survey(tmp_path):
    assert "has no survey" in refusal(psyling("survey", "pp_attachment", "--out", tmp_path))
