"""The leaderboard in a browser, from the project's own results."""

import csv
import json
import re
from dataclasses import replace

import pyarrow as pa
import pytest
from browser import emulate
from made_up_runs import first, write_run
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from support import GPT2, ROOT, SMOLLM, psyling, refusal, rows_of

from psyling.results.finding import by_model, find_results
from psyling.results.model_info import file_name
from psyling.results.result import read_result
from psyling_leaderboard.boards import boards_of
from psyling_leaderboard.rankings import Model, rankings_of

pytestmark = pytest.mark.slow

RESULTS = ROOT / "results"
GPT2_PAGE = "models/openai-community__gpt2.html"
HOSTILE = "=1+<img src=x onerror=alert(1)></script>&_$\\input{x}|[a](b)"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    done = psyling("leaderboard", RESULTS, "--out", out := tmp_path_factory.mktemp("site"))
    assert done.exit_code == 0, done.exception
    return out


def visit(browser, page, width=1280):
    emulate(browser, width, 800)
    browser.get(page.as_uri())


def shown(browser, selector="tbody th a"):
    return browser.execute_script(
        "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.textContent)",
        selector,
    )


@pytest.mark.parametrize(
    "page",
    [
        "index.html",
        "psyling_human-base.html",
        "psyling_published-base.html",
        "deletion.html",
        "pp_attachment.html",
        "garden_path.html",
        "adjective_noun.html",
        GPT2_PAGE,
    ],
)
def test_a_page_fits_a_phone_and_asks_for_nothing_outside(site, browser, page):
    is_chromium = browser.name == "chrome"  # only it logs what a file's page asks for
    for log in ("browser", "performance") * is_chromium:
        browser.get_log(log)
    visit(browser, site / page, 360)
    assert browser.execute_script("return document.documentElement.scrollWidth") <= 360
    assert browser.execute_script("return [...document.images].every(image => image.naturalWidth && image.alt)")
    if not is_chromium:
        assert browser.execute_script("return getComputedStyle(document.body).backgroundColor") == "rgb(20, 24, 29)"
        return
    assert browser.get_log("browser") == []
    events = [json.loads(entry["message"])["message"] for entry in browser.get_log("performance")]
    asked = [event["params"]["request"]["url"] for event in events if event["method"] == "Network.requestWillBeSent"]
    assert (site / page).as_uri() in asked
    assert all(url.startswith((site.as_uri(), "data:")) for url in asked)


def test_every_link_leads_somewhere(site):
    for page in site.rglob("*.html"):
        for target, anchor in re.findall(
            r'(?:href|src)="(?!data:)([^"#]*)#?([^"]*)"', page.read_text(encoding="utf-8")
        ):
            file = page.parent / target if target else page
            assert file.is_file()
            assert not anchor or f'id="{anchor}"' in file.read_text(encoding="utf-8")


def test_search_filters_and_sorting_by_keyboard(site, browser):
    visit(browser, site / "psyling-base.html")
    everyone = shown(browser)
    assert "nobody has done these items" in shown(browser, "tfoot")[0]
    for _ in range(40):
        if (
            browser.switch_to.active_element.text == "Garden paths"
            and browser.switch_to.active_element.tag_name == "button"
        ):
            break
        ActionChains(browser).send_keys(Keys.TAB).perform()
    ActionChains(browser).send_keys(Keys.ENTER).perform()
    column = list(map(float, shown(browser, "tbody td:nth-child(5) b")))
    assert column == sorted(column, reverse=True)
    assert shown(browser) != everyone
    for name, value, expected in [("language", "zh", [SMOLLM]), ("kind", "encoder-decoder", ["google/flan-t5-base"])]:
        (menu := Select(browser.find_element(By.NAME, name))).select_by_visible_text(value)
        assert shown(browser) == expected
        assert shown(browser, "tfoot th") == ["Chance", "Best shortcut", "People"]
        menu.select_by_index(0)
    browser.find_element(By.NAME, "search").send_keys("GPT2")
    assert set(shown(browser)) == {GPT2, "distilbert/distilgpt2"}


def test_the_mean_rank_is_of_the_four_studies_among_the_models_that_ran_them_all(site):
    rows = json.loads((site / "tables/psyling-base.json").read_text())["rows"]
    assert {row["mean_rank"] for row in rows if "flan" in row["model"]} == {None}
    assert not any(row["kind"] in ("masked", "reference system") for row in rows)
    complete = {row["model"]: row["mean_rank"] for row in rows if row["mean_rank"]}
    found = find_results([RESULTS / file_name(name) for name in complete])
    boards = boards_of(rankings_of({label: Model(label, own) for label, own in by_model(found).items()}))
    [board] = [board for board in boards if board.slug == "psyling-base"]
    assert {line.model.label: sum(sum(cell.rank) for cell in line.cells[:4]) / 8 for line in board.lines} == complete
    values = {row["task"]: round(row["value"], 4) for row in rows if row["model"] == GPT2}
    assert [values[task] for task in ("pp_attachment", "garden_path", "adj_noun_contrast")] == [0.753, 0.9075, 0.42]


def test_deleted_spans_are_shown_on_the_sentence(site, browser):
    visit(browser, site / GPT2_PAGE)
    browser.find_element(By.NAME, "next").click()
    task = "constituency_deletion_en_choice"
    item = read_result(RESULTS / f"openai-community__gpt2/{task}.psyling.parquet").items().to_pylist()[20]
    words = rows_of(task)[20]["sentence"].split()[int(item["deleted_start"]) : int(item["deleted_end"])]
    assert shown(browser, "#items td > del")[0] == " ".join(words)


@pytest.mark.usefixtures("published_data")
def test_no_restricted_text_reaches_the_site(site):
    text = "".join(file.read_text(encoding="utf-8") for file in site.rglob("*.*"))
    assert rows_of("constituency_deletion_ambiguity")[0]["sentence"].split()[1] in text
    for task in ("pp_attachment_ratnaparkhi", "constituency_deletion_parallel_en"):
        assert not (site / f"items/{task}.js").exists()
        assert not any(row["sentence"] in text for row in rows_of(task)[:50])


def test_names_and_replies_stay_text(browser, tmp_path):
    write_run(tmp_path / "runs", HOSTILE, first(200))
    result = read_result(RESULTS / "openai-community__gpt2/constituency_deletion_en.psyling.parquet")
    table = result.table().drop_columns("replies").append_column("replies", pa.array([[HOSTILE]] * 720))
    (tmp_path / "runs/replies.psyling.parquet").write_bytes(replace(result, source=table).as_bytes())
    psyling("leaderboard", tmp_path / "runs", "--out", site := tmp_path / "site")
    for page in [*site.glob("*.html"), *site.glob("models/*")]:
        visit(browser, page)
        assert not browser.find_elements(By.CSS_SELECTOR, "img[onerror]")
    for page, selector in [("psyling-base.html", "tbody th a"), (GPT2_PAGE, "#items td")]:
        visit(browser, site / page)
        assert HOSTILE in shown(browser, selector)
    tables = {
        suffix: (site / f"tables/psyling-base.{suffix}").read_text(encoding="utf-8") for suffix in ("csv", "md", "tex")
    }
    assert f"'{HOSTILE}" in [row[0] for row in csv.reader(tables["csv"].splitlines())]
    assert r"\textgreater{}\&\_\$\textbackslash{}input\{x\}" in tables["tex"]
    assert r"\<img" in tables["md"]
    assert r"\|\[a\]" in tables["md"]


def test_a_site_is_replaced_but_another_folder_is_not(tmp_path):
    old, new = (write_run(tmp_path / name, name, first(200)) for name in ("old", "new"))
    psyling("leaderboard", old, "--out", tmp_path / "site")
    (tmp_path / "site/CNAME").write_text("mine")
    psyling("leaderboard", new, "--out", tmp_path / "site")
    assert [page.name for page in tmp_path.glob("site/models/*")] == ["new.html"]
    assert (tmp_path / "site/CNAME").exists()
    assert "already holds" in refusal(psyling("leaderboard", new, "--out", tmp_path / "old"))
