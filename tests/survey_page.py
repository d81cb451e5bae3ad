"""A participant at a survey's page."""

import csv
import time

from browser import download_to
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from support import psyling

PHONE = 360, 640
# Many trials in one call, by the page's own controls. A reply is that of the longest key whose texts are all shown.
_ANSWER = """
const [count, replies] = arguments, seen = [], form = document.getElementById("trial");
while (!form.hidden && seen.length < count) {
  let text = form.innerText;
  if (!document.getElementById("read").hidden) {
    document.querySelector("#read button").click();
    text += form.innerText;
  }
  seen.push(text);
  const reply = replies.find(([texts]) => texts.every((one) => text.includes(one)))[1];
  if (form.elements.reply) form.elements.reply.value = reply;
  form.querySelector(form.elements.reply ? "#answering button" : `button[value="${reply}"]`).click();
}
return seen;
"""


def written(folder, task, *options):
    done = psyling("survey", task, "--out", folder, *options)
    assert done.exit_code == 0, (done.exception, done.output)
    return folder / "index.html"


def eventually(found):
    for _ in range(400):
        if value := found():
            return value
        time.sleep(0.05)
    raise TimeoutError


def rows_in(text):
    return list(csv.DictReader(text.removeprefix("\ufeff").splitlines()))


class Page:
    def __init__(self, browser, address):
        self.browser, self.address = browser, address

    def __getitem__(self, element_id):
        return self.browser.find_element(By.ID, element_id)

    @property
    def text(self):
        return self.browser.execute_script("return document.body.innerText")

    @property
    def screen(self):
        return self.browser.execute_script("return document.querySelector('.screen:not([hidden])').id")

    def fits_a_phone(self):
        return self.browser.execute_script("return document.documentElement.scrollWidth") <= PHONE[0]

    def open(self, suffix=""):
        self.browser.get("about:blank")
        self.browser.get(self.address + suffix)
        return self

    def without_pauses(self):
        self.browser.execute_script("window.setTimeout = (act, ms, ...values) => void act(...values)")
        return self

    def enter(self, participant):
        self.without_pauses().browser.find_element(By.NAME, "participant").send_keys(participant, Keys.ENTER)
        return self

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def answer(self, replies, count=1000):
        """Takes one reply for all trials, or a reply by the texts of each. Returns what was shown."""
        by_texts = {(): replies} if isinstance(replies, str) else replies
        longest_first = sorted(by_texts.items(), key=lambda item: -len("".join(item[0])))
        return self.browser.execute_script(_ANSWER, count, longest_first)

    def save(self, folder, button="save"):
        folder.mkdir(exist_ok=True)
        before = set(folder.glob("*.csv"))
        download_to(self.browser, folder)
        self[button].click()
        # Firefox makes the file before it fills it.
        new = eventually(lambda: [path for path in set(folder.glob("*.csv")) - before if path.stat().st_size])
        return rows_in(new[0].read_text(encoding="utf-8"))
