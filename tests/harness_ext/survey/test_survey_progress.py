"""Every answer is its own participant's, was seen, and is kept."""

from functools import partial
from http.server import SimpleHTTPRequestHandler

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from support import serving
from survey_page import eventually


@pytest.fixture
def page(survey, tmp_path):
    """From a server, since a browser keeps no file's page for its Back button."""
    page = survey("adj_noun_contrast", "--trials", 12)
    with serving(partial(SimpleHTTPRequestHandler, directory=tmp_path / "page")) as address:
        page.address = f"{address}/index.html"
        yield page


def given(saved):
    return {row["participant"] for row in saved}, "".join(row["rating"] for row in saved)


def test_two_people_in_one_tab(page, browser, tmp_path):
    page.open().enter("A").answer("1", 6)
    browser.get(f"{page.address}?participant=B")
    page.enter("").answer("2", 3)
    browser.back()
    eventually(lambda: page.screen == "resume")
    page.press("2", Keys.ENTER, " ")
    assert page["so-far"].text.startswith("A has answered 6 of 12")
    page["someone-else"].click()
    page.enter("b ")
    assert page["so-far"].text.startswith("B has answered 3 of 12")
    page["go-on"].click()
    assert (page["participant"].text, page["count"].text) == ("B", "Question 4 of 12")
    page.answer("3")
    assert page["participant"].text == "B"
    assert given(page.save(tmp_path / "answers")) == ({"B"}, "222" + "3" * 9)
    page["not-me"].click()
    page["someone-else"].click()
    page.enter("A")
    assert given(page.save(tmp_path / "answers", "save-part")) == ({"A"}, "1" * 6)
    assert (tmp_path / "answers/adj_noun_contrast-A-unfinished.csv").exists()


@pytest.mark.parametrize("is_asleep", [False, True])
def test_an_older_tab_undoes_nothing(page, browser, tmp_path, is_asleep):
    page.open().enter("A").answer("1", 2)
    older = browser.current_window_handle
    if is_asleep:  # it does not notice the other tab's answers
        browser.execute_script("window.awake = window.askToResume; window.askToResume = () => {}")
    browser.switch_to.new_window("tab")
    page.open().enter("A")["go-on"].click()
    page.answer("2", 5)
    browser.close()
    browser.switch_to.window(older)
    eventually(lambda: browser.execute_script("return progressOf('A').answers.length") == 7)
    if is_asleep:
        browser.execute_script("window.askToResume = window.awake")
        assert page.screen == "trial"
        page.press("7")
    eventually(lambda: "A has answered 7 of 12" in page.text)
    page["go-on"].click()
    page.answer("3")
    assert given(page.save(tmp_path / "answers")) == ({"A"}, "112222233333")


def test_a_reload_keeps_the_answers_without_storage(page, browser, tmp_path):
    page.open().enter("A").answer("1", 2)
    browser.execute_script("Storage.prototype.setItem = () => { throw new Error() }; localStorage.clear()")
    page.answer("2", 1)
    assert "cannot keep your progress" in page.text
    pair = page["stimulus"].text
    browser.refresh()
    page.without_pauses()["go-on"].click()
    assert page["stimulus"].text == pair
    page.answer("3")
    saved = page.save(tmp_path / "answers")
    assert given(saved) == ({"A"}, "112" + "3" * 9)
    assert "".join(row["reloaded"] for row in saved) == "000100000000"


def test_no_trial_is_answered_unseen(page, browser, tmp_path):
    page.open().enter("A")
    # The test ends each pause itself, so that a slow machine cannot.
    browser.execute_script("window.setTimeout = (act, ms, ...values) => { window.endPause = () => act(...values) }")
    five, two = (browser.find_element(By.CSS_SELECTOR, f"[value='{rating}']") for rating in "52")
    double_click = ActionChains(browser).double_click(two).perform
    for act in (five.click, double_click, partial(page.press, "33"), partial(page.press, "6")):
        act()
        assert not page["stimulus"].is_displayed()
        browser.execute_script("endPause()")
        page.press(Keys.ENTER, " ")
        browser.execute_script("document.dispatchEvent(new KeyboardEvent('keydown', {key: '1', repeat: true}))")
    page["not-me"].click()
    assert given(page.save(tmp_path / "answers", "save-part")) == ({"A"}, "5236")


def test_no_link_skips_the_instructions(page, browser):
    for suffix in ("#participant=A", "?PROLIFIC_PID=A#top"):
        assert page.open(suffix).screen == "welcome"
    assert "Number of questions: 12" in page.text
    page.press(Keys.TAB, Keys.ENTER)
    eventually(page["stimulus"].is_displayed)
    assert page["participant"].text == "A"
    assert page.fits_a_phone()
