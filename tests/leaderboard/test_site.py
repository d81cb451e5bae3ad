"""The leaderboard in a browser, from the project's own results."""

import csv
import json
import re
from dataclasses import replace

import pyarrow as pa
import pytest
from browser import emulate
from made_up_runs import first, write_copy, write_run
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait
from support import GPT2, ROOT, SMOLLM, psyling, refusal, rows_of
from tex import typeset

from psyling.results.finding import find_results
from psyling.results.model_info import file_name
from psyling.results.result import read_result
from psyling_data.catalog import groups, named_tasks, studies, task_spec
from psyling_data.text.language import letters
from psyling_leaderboard.boards import boards_of
from psyling_leaderboard.model_pages import study_module
from psyling_leaderboard.models import models_of
from psyling_leaderboard.rankings import rankings_of

pytestmark = pytest.mark.slow

RESULTS = ROOT / "results"
GPT2_PAGE = "models/openai-community__gpt2.html"
HOSTILE = "=1+<img src=x onerror=alert(1)></script>&_$\\input{x}|[a](b)"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    done = psyling("leaderboard", RESULTS, "--out", out := tmp_path_factory.mktemp("site"))
    assert done.exit_code == 0, done.exception
    return out


@pytest.fixture(scope="module")
def long_site(tmp_path_factory):
    runs = tmp_path_factory.mktemp("long")
    for name in [*(f"model-{number}" for number in range(28)), "通义/千问", "o" * 60]:
        write_copy(runs, RESULTS / file_name(GPT2) / "adj_noun_contrast.psyling.parquet", name)
    psyling("leaderboard", runs, "--out", out := runs / "site")
    return out


def visit(browser, page, width=1280):
    emulate(browser, width, 800)
    browser.get(page.as_uri())


def shown(browser, selector=".models th a"):
    return browser.execute_script(
        "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.textContent)",
        selector,
    )


@pytest.mark.parametrize(
    "page",
    [
        "index.html",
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


def is_in_view(browser, element):
    """Wholly, and with nothing over it."""
    return browser.execute_script(
        """const [element] = arguments, {top, bottom, left} = element.getClientRects()[0];
        return [top + 1, bottom - 1].every(y => element.contains(document.elementFromPoint(left + 2, y)))""",
        element,
    )


def test_the_front_page_opens_on_people_with_all_its_models_in_view(site, browser):
    visit(browser, site / "index.html")
    assert shown(browser, "section h2") == ["Against people", "Against people, in words", "Built-in stimuli"]
    assert shown(browser, "#psyling_human .people b")[:2] == ["0.119", "0.852"]
    assert shown(browser, "#psyling thead th")[2:] == [study.title for study in studies().values()]
    models = browser.find_elements(By.CSS_SELECTOR, "#psyling_human .models th a")
    assert len(models) >= 5
    assert all(is_in_view(browser, model) for model in models[:6])
    assert not shown(browser, ".example")
    browser.find_elements(By.CSS_SELECTOR, "#psyling_human .meanings button")[2].click()
    assert "Did the chef stir the tomato sauce?" in shown(browser, ".example dd")
    assert shown(browser, ".example mark") == ["began"]


def test_the_focus_stays_in_view_on_a_long_board(browser, long_site):
    visit(browser, long_site / "psyling-base.html")
    browser.execute_script("document.querySelector('.models a').focus()")
    for is_back in [False] * 24 + [True] * 24:
        keys = ActionChains(browser)
        (keys.key_down(Keys.SHIFT) if is_back else keys).send_keys(Keys.TAB).key_up(Keys.SHIFT).perform()
        assert is_in_view(browser, browser.switch_to.active_element)
    assert browser.switch_to.active_element.text == "model-0"


def test_a_score_is_drawn_from_chance_to_the_ceiling_and_says_if_a_shortcut_beats_it(site, browser):
    visit(browser, site / "psyling-base.html")
    for cell in browser.find_elements(By.CSS_SELECTOR, ".models td:nth-child(4):has(.bar)"):  # PP attachment
        value = float(cell.get_attribute("data-v"))
        place = browser.execute_script("return arguments[0].querySelector('.bar').style.getPropertyValue('--at')", cell)
        assert float(place.strip("%")) == pytest.approx(100 * (value - 0.5) / 0.5, abs=0.1)
        assert ("below shortcut" in cell.text) == (value < 0.714)
    assert len(shown(browser, ".models td:nth-child(4) .below")) == 1


def test_filters_and_sorting_outlast_a_visit_to_a_model(site, browser):
    visit(browser, site / "psyling-base.html")
    everyone = shown(browser)
    browser.find_element(By.XPATH, "//th/button[.='Garden paths']").send_keys(Keys.ENTER)
    column = list(map(float, shown(browser, ".models td:nth-child(5) b")))
    assert column == sorted(column, reverse=True)
    assert shown(browser) != everyone
    Select(browser.find_element(By.NAME, "kind")).select_by_visible_text("base")
    browser.find_element(By.NAME, "search").send_keys("GPT2")
    browser.find_element(By.LINK_TEXT, GPT2).click()
    assert shown(browser, "h1") == [GPT2]
    for move in (browser.back, browser.refresh):
        move()
        assert shown(browser) == ["distilbert/distilgpt2", GPT2]
        assert browser.find_element(By.NAME, "search").get_property("value") == "GPT2"
    visit(browser, site / "deletion.html")
    Select(browser.find_element(By.NAME, "language")).select_by_visible_text("zh")
    assert shown(browser) == [SMOLLM]


def test_a_score_leads_to_its_own_command_which_can_be_copied(site, browser):
    visit(browser, site / "psyling-base.html")
    browser.find_element(By.LINK_TEXT, "0.908").click()
    assert shown(browser, ":target th a, :target b") == ["garden_path", "0.908"]
    (button := browser.find_element(By.CSS_SELECTOR, ":target .command button")).click()
    WebDriverWait(browser, 10, 0.05).until(lambda _: button.text == "Copied")
    (box := browser.find_element(By.NAME, "search")).send_keys(Keys.CONTROL, "v")
    tasks = ",".join(groups()["garden_path"])
    assert (
        box.get_property("value")
        == f"psyling run {GPT2} --model-args dtype=float32 --no-chat --tasks {tasks} --out runs"
    )


def test_a_group_s_score_is_among_all_scores_and_is_rounded_as_compare_rounds_it(site):
    rows = csv.DictReader((site / "tables/all-scores.csv").read_text(encoding="utf-8-sig").splitlines())
    own = {row["task"]: float(row["value"]) for row in rows if (row["model"], row["metric"]) == (SMOLLM, "acc")}
    assert own["garden_path"] == 0.8875 == pytest.approx(sum(own[task] for task in groups()["garden_path"]) / 4)
    compared = psyling("compare", RESULTS / file_name(SMOLLM), RESULTS / file_name(GPT2)).stdout
    assert re.search(r"garden_path +acc +0\.888 +0\.908", compared)
    table = (site / "tables/psyling-base.md").read_text(encoding="utf-8")
    assert "| 0.888 " in next(line for line in table.splitlines() if SMOLLM in line)


def test_the_tables_keep_the_columns_of_format_1(site):
    def header(name):
        return (site / "tables" / name).read_text(encoding="utf-8-sig").splitlines()[0]

    numbers = "task,metric,value,stderr,low95,high95"
    assert header("all-scores.csv") == f"model,kind,parameters,step,{numbers},signature"
    assert header("psyling-base.csv") == f"model,kind,{numbers},best_rank,worst_rank,mean_rank,replies"
    assert json.loads((site / "tables/psyling_published-base.json").read_text())["format"] == 1


def test_the_latex_tables_fit_an_article(site, long_site, tmp_path):
    tables = [*site.glob("tables/*.tex"), long_site / "tables/psyling-base.tex"]
    log = typeset("\n\n".join(table.read_text(encoding="utf-8") for table in tables), tmp_path)
    assert not re.findall("Overfull.*|Missing character.*", log)


def test_the_mean_rank_is_of_the_four_studies_among_the_models_that_ran_them_all(site):
    rows = json.loads((site / "tables/psyling-base.json").read_text())["rows"]
    assert {row["mean_rank"] for row in rows if "flan" in row["model"]} == {None}
    assert not any(row["kind"] in ("masked", "reference system") for row in rows)
    complete = {row["model"]: row["mean_rank"] for row in rows if row["mean_rank"]}
    found = find_results([RESULTS / file_name(name) for name in complete])
    boards = boards_of(rankings_of(models_of(found)))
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
    assert shown(browser, "#items dd:last-child del")[0] == " ".join(words)
    assert "struck out" in shown(browser, "#key dt")


def test_an_item_shows_its_critical_word_in_every_condition(site, browser):
    visit(browser, site / GPT2_PAGE)
    Select(browser.find_element(By.NAME, "run")).select_by_visible_text("garden_path_nps, read without a prompt")
    row = rows_of("garden_path_nps")[0]
    item = read_result(RESULTS / file_name(GPT2) / "garden_path_nps.psyling.parquet").items().to_pylist()[0]
    bits = [item[f"surprisal_{cue}"] for cue in row["conditions"]]
    expected = [f"{sentence} {own:.3f} bits" for sentence, own in zip(row["sentences"], bits, strict=True)]
    assert shown(browser, "#items tr:first-child dd") == expected
    assert shown(browser, "#items tr:first-child mark") == row["disambiguators"]
    assert shown(browser, "#key dt") == ["marked", *shown(browser, "#items th")[2:]]


@pytest.mark.parametrize(
    "task",
    [
        "garden_path_mvrr",
        "garden_path_sap",
        "garden_path_syntaxgym_npz_obj_mod",
        "garden_path_questions_nps",
        "pp_attachment",
        "pp_attachment_ewt",
    ],
    indirect=True,
)
def test_the_words_that_are_marked_are_the_critical_ones(task):
    rows = rows_of(task)
    for row, lines in zip(rows, study_module("items", task_spec(task).study).lines(rows), strict=True):
        if "prefixes" in row:
            assert [(line.before.strip(), line.marked) for line in lines] == [
                *zip(row["prefixes"], row["disambiguators"], strict=True)
            ]
        elif "phrase" in row:
            assert letters(lines[0].marked) == letters(row["phrase"])
        else:
            assert {line.caption.removeprefix("compare the ") for line in lines} >= {"garden path", "control"}


@pytest.mark.usefixtures("published_data")
def test_no_restricted_text_reaches_the_site(site):
    text = "".join(file.read_text(encoding="utf-8") for file in site.rglob("*.*"))
    assert rows_of("constituency_deletion_ambiguity")[0]["sentence"].split()[1] in text
    for task in ("pp_attachment_ratnaparkhi", "constituency_deletion_parallel_en"):
        assert not (site / f"items/{task}.js").exists()
        assert not any(row["sentence"] in text for row in rows_of(task)[:50])


@pytest.mark.usefixtures("published_data")
def test_no_example_is_a_published_item():
    for task in named_tasks(["psyling_human", "garden_path_futrell"]):
        shown = " ".join(studies()[task.study].example_of(task).values())
        for row in rows_of(task.name):
            for text in row.get("sentences") or [row.get("sentence") or f"{row['adjective']} {row['noun']}"]:
                assert letters(text) not in letters(shown)


def test_names_and_replies_stay_text(browser, tmp_path):
    write_run(tmp_path / "runs", HOSTILE, first(200))
    result = read_result(RESULTS / "openai-community__gpt2/constituency_deletion_en.psyling.parquet")
    table = result.table().drop_columns("replies").append_column("replies", pa.array([[HOSTILE]] * 720))
    (tmp_path / "runs/replies.psyling.parquet").write_bytes(replace(result, source=table).as_bytes())
    psyling("leaderboard", tmp_path / "runs", "--out", site := tmp_path / "site")
    for page in [*site.glob("*.html"), *site.glob("models/*")]:
        visit(browser, page)
        assert not browser.find_elements(By.CSS_SELECTOR, "img[onerror]")
    for page, selector in [("psyling-base.html", ".models th a"), (GPT2_PAGE, "#items td")]:
        visit(browser, site / page)
        assert HOSTILE in shown(browser, selector)
    tables = {
        suffix: (site / f"tables/psyling-base.{suffix}").read_text(encoding="utf-8") for suffix in ("csv", "md", "tex")
    }
    assert f"'{HOSTILE}" in [row[0] for row in csv.reader(tables["csv"].splitlines())]
    assert r"\textgreater{}\&\_\$\textbackslash{}input\{x\}" in tables["tex"].replace(r"\allowbreak{}", "")
    assert r"\<img" in tables["md"]
    assert r"\|\[a\]" in tables["md"]


def test_names_that_differ_only_in_case_have_a_page_each(tmp_path):
    runs = [write_run(tmp_path / str(number), name, first(200)) for number, name in enumerate(["Tiny", "tiny", "b"])]
    psyling("leaderboard", *runs, "--out", tmp_path / "site")
    pages = {page.name.lower() for page in tmp_path.glob("site/models/*")}
    assert len(pages) == 3
    assert "b.html" in pages


def test_a_site_is_replaced_but_another_folder_is_not(tmp_path):
    old, new = (write_run(tmp_path / name, name, first(200)) for name in ("old", "new"))
    psyling("leaderboard", old, "--out", tmp_path / "site")
    (tmp_path / "site/CNAME").write_text("mine")
    psyling("leaderboard", new, "--out", tmp_path / "site")
    assert [page.name for page in tmp_path.glob("site/models/*")] == ["new.html"]
    assert (tmp_path / "site/CNAME").exists()
    assert "already holds" in refusal(psyling("leaderboard", new, "--out", tmp_path / "old"))
