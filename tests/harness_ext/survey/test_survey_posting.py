"""The researcher's texts and addresses, against servers on this computer."""

import re
from functools import partial
from http.server import SimpleHTTPRequestHandler

import pytest
from selenium.webdriver.common.by import By
from support import ROOT, psyling, serving
from survey_page import eventually, rows_in

TASK = "pp_attachment"
MARKUP = """</p></script><img src=x onerror="document.title='run'"> {{ 7 * 7 }} {participant} &amp; 同意"""
TRY_TO_CONTACT = """
const [address, done] = arguments, image = new Image();
const loaded = new Promise((resolve) => (image.onload = image.onerror = resolve));
image.src = address;
Promise.allSettled([loaded, fetch(address, { method: "POST", body: "x" })]).then(() => done());
"""


@pytest.fixture
def receiver(tmp_path):
    """The manual's, which first commits the `faults`."""
    manual = {"__name__": "manual"}
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/survey.md").read_text(encoding="utf-8"), re.S)[1], manual)

    class Receiver(manual["Receiver"]):
        folder, faults, requests = tmp_path / "posted", [], []

        def do_GET(self):
            self.requests.append(self)
            self.reply(200)

        def do_POST(self):
            self.requests.append(self)
            if not self.faults:
                return super().do_POST()
            self.rfile.read(int(self.headers["Content-Length"]))
            return self.faults.pop(0)(self)

        def reply(self, status, allowed="*"):
            self.send_response(status)
            self.send_header("Access-Control-Allow-Origin", allowed)
            self.send_header("Location", "/login")
            self.end_headers()

    with serving(Receiver) as Receiver.address:
        yield Receiver


def posted(receiver):
    return [rows_in(path.read_text(encoding="utf-8")) for path in receiver.folder.glob("*.csv")]


def test_from_consent_to_the_completion_link(survey, browser, receiver, tmp_path):
    (tmp_path / "text.txt").write_bytes(f"{MARKUP}\r\n\r\n{'long' * 50}\r\n".encode("utf-8-sig"))
    texts = ["--consent", tmp_path / "text.txt", "--closing", tmp_path / "text.txt"]
    link = f"""{receiver.address}/done?id={{participant}}&x="><b>"""
    page = survey(TASK, "--trials", 3, *texts, "--completion-link", link, "--post-to", f"{receiver.address}/in?study=1")
    with serving(partial(SimpleHTTPRequestHandler, directory=tmp_path / "page")) as other_origin:
        page.address = other_origin
        page.open().enter("p1")
        assert (page.screen, browser.execute_script("return localStorage.length")) == ("welcome", 0)
        assert page["consent"].text == f"{MARKUP}\n\n{'long' * 50}"
        assert page.fits_a_phone()
        browser.find_element(By.NAME, "consent").click()
        page.enter("").answer("Noun")
        eventually(lambda: "have been sent" in page.text)
        browser.refresh()
        page["go-on"].click()
    assert page["closing"].text.startswith(MARKUP)
    assert posted(receiver) == [saved := page.save(tmp_path / "saved")]
    assert [(row["participant"], row["consented"]) for row in saved] == [("p1", "1")] * 3
    page["completion"].click()
    sent, completed = eventually(lambda: receiver.requests[1:] and receiver.requests[:2])
    assert (sent.path, sent.headers["Origin"]) == ("/in?study=1", other_origin)
    assert (completed.path, completed.headers["Referer"]) == ("/done?id=p1&x=%22%3E%3Cb%3E", None)
    assert psyling("score", TASK, receiver.folder).exit_code == 0


def test_a_failed_post_falls_back_to_the_download(survey, browser, receiver, tmp_path):
    receiver.faults += [
        lambda request: request.reply(500),
        lambda request: request.reply(302),
        lambda request: request.reply(200, allowed="none"),
        lambda request: None,  # it hangs up
    ]
    page = survey(TASK, "--trials", 2, "--post-to", receiver.address, "--completion-link", receiver.address)
    page.open().enter("p1").answer("Verb")
    while eventually(page["retry"].is_displayed) and receiver.faults:
        page["retry"].click()
    assert "may not have arrived" in page.text
    assert not page["completion"].is_displayed()
    saved = page.save(tmp_path / "saved")
    assert page["completion"].is_displayed()
    assert (len(saved), posted(receiver)) == (2, [])
    browser.refresh()
    page["go-on"].click()
    eventually(lambda: "have been sent" in page.text)
    assert posted(receiver) == [saved]
    assert {request.command for request in receiver.requests} == {"POST"}


def test_a_silent_server_is_given_up(survey, browser, receiver):
    receiver.faults.append(lambda request: request.rfile.read())
    page = survey(TASK, "--trials", 1, "--post-to", receiver.address).open().enter("p1")
    browser.execute_script("const own = AbortSignal.timeout; AbortSignal.timeout = (ms) => own.call(AbortSignal, 200)")
    page.answer("Verb")
    eventually(lambda: "may not have arrived" in page.text)


@pytest.mark.parametrize("posts", [False, True])
def test_the_browser_lets_the_page_contact_nothing_else(survey, browser, receiver, posts):
    with serving(receiver) as own:
        page = survey(TASK, "--trials", 1, "--completion-link", receiver.address, *(["--post-to", own] * posts))
        page.open().enter("p1").answer("Verb")
        eventually(lambda: ("have been sent" if posts else "Please save") in page.text)
        browser.execute_async_script(TRY_TO_CONTACT, f"{receiver.address}/tried")
        assert [f"http://{request.headers['Host']}" for request in receiver.requests] == [own] * posts
        browser.get(own)  # on a page without the policy, the same attempt gets through
        browser.execute_async_script(TRY_TO_CONTACT, f"{receiver.address}/tried")
    assert {request.command for request in receiver.requests if request.path == "/tried"} == {"GET", "POST"}
