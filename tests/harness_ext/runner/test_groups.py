"""The default tasks, the table that ends a run, and the board that hosted and local models share."""

import re
from dataclasses import replace
from random import Random

import pytest
from loopback_provider import KEY, chat, provider
from made_up_runs import first, write_run
from support import DISTILGPT2, ROOT, SMOLLM, psyling
from tiny_models import save_tiny

from psyling import load_model, load_results, run
from psyling.cli.score_table import print_scores
from psyling.results.finding import find_results
from psyling.results.result import make_result, read_result
from psyling.runner.checkpoints import Checkpoint
from psyling.runner.run import _default_tasks
from psyling.scoring.answers import read_answer
from psyling.scoring.outcomes import Outcome, marked
from psyling.scoring.study import scorer_for
from psyling_data.catalog import boards, named_tasks
from psyling_leaderboard.boards import boards_of, front_boards
from psyling_leaderboard.models import models_of
from psyling_leaderboard.rankings import rankings_of

IN_WORDS = "psyling_human_generate"


def cells(table, task):
    [line] = [line for line in table.splitlines() if f" {task} " in line]
    return re.split(r" {2,}", line.strip())


def test_the_two_groups_are_twins():
    by_likelihood, in_words = (named_tasks([name]) for name in ("psyling_human", IN_WORDS))
    assert [(task.study, task.sentences, task.size) for task in by_likelihood] == [
        (task.study, task.sentences, task.size) for task in in_words
    ]
    assert [{task.readout.generates for task in own} for own in (by_likelihood, in_words)] == [{False}, {True}]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("backend", "arguments", "group"),
    [
        (None, {}, "psyling"),
        (None, {"enable_thinking": True}, IN_WORDS),
        ("local-completions", {"base_url": "/v1/completions", "tokenizer": DISTILGPT2}, "psyling"),
        ("local-completions", {"base_url": "/v1/completions", "tokenizer_backend": None}, IN_WORDS),
        ("anthropic-chat", {"base_url": "/v1/messages"}, IN_WORDS),
    ],
)
def test_the_default_tasks_are_those_that_the_backend_can_do(monkeypatch, backend, arguments, group):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    with provider(None) as server:
        address = {"base_url": server.url + arguments["base_url"]} if backend else {}
        assert _default_tasks([Checkpoint("m", "m", arguments | address)], backend) == named_tasks([group])
    assert server.bodies == []


def test_the_table_has_chance_the_best_shortcut_and_the_ceiling(capsys):
    folder = ROOT / "results/openai-community__gpt2"
    results = [read_result(folder / f"garden_path_{name}.psyling.parquet") for name in ("sap", "nps")]
    print_scores(results)
    table = capsys.readouterr().out
    assert cells(table, "task")[5:] == ["chance", "best shortcut", "people"]
    chance, shortcut, people = cells(table, "garden_path_sap")[5:]
    assert (chance, round(float(shortcut), 2), people) == ("0.000", 0.25, "0.821 (other readers, as a ceiling)")
    assert cells(table, "garden_path_nps")[5:] == [f"{results[1].header.scores['chance_acc'].value:.3f}", "1.000"]


def whole_run(result, out, seed):
    """A real run's signature without its limit, over enough made-up replies for a score."""
    scorer, random = scorer_for(result.task), Random(seed)

    def reply(row):
        if "label" in row and row["id"] % 4 == 0:
            return marked(Outcome.REFUSED, "")
        if "units" in row:
            return " ".join(row["units"][: -random.randint(1, 2)])
        return random.choice(["Yes", "No"] if "question" in row else ["Noun", "Verb"] if "label" in row else "147")

    answers = [read_answer(scorer, row, [reply(row)], True) for row in list(scorer.rows.values())[:48]]
    signature = replace(result.header.signature, limit="none")
    whole = make_result(out, scorer, answers, model=result.header.model, signature=signature)
    (path := whole.place(out)).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(whole.as_bytes())


@pytest.mark.slow
@pytest.mark.usefixtures("published_data")
def test_a_hosted_and_a_local_model_stand_in_the_same_columns_with_a_mean_rank(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with provider(lambda number, body: chat("No")) as server:
        backend = ["--backend", "local-chat-completions", "--model-args", f"base_url={server.url}/v1/chat/completions"]
        done = psyling("run", "hosted", *backend, "--limit", 2, "--out", tmp_path / "hosted")
    assert f"so the tasks are {IN_WORDS}" in done.stderr, done.exception
    assert cells(done.stdout, "garden_path_questions_npz_generate")[-3:] == [
        "0.000",
        "0.631",
        "0.902 (other readers, as a ceiling)",
    ]
    local = load_model(save_tiny(tmp_path / "local", tokenizer=SMOLLM))
    monkeypatch.setattr(local.lm, "generate_until", lambda requests: ["No"] * len(requests))
    for seed, results in enumerate([load_results(tmp_path / "hosted"), run(local, IN_WORDS, limit=2, chat=True)]):
        assert {result.task for result in results.runs} == set(named_tasks([IN_WORDS]))
        for result in results.runs:
            whole_run(result, tmp_path / "runs", seed)
    write_run(tmp_path / "runs", "built-in-only", first(200))
    found = boards_of(rankings_of(models_of(find_results([tmp_path / "runs"]))))
    assert [board.slug for board in found] == [f"{IN_WORDS}-chat", "psyling-base"]
    board = found[0]
    assert board is front_boards(found[::-1])[IN_WORDS]
    assert [column.name for column in board.columns] == boards()[IN_WORDS]
    assert sorted(line.model.kind == "API" for line in board.lines) == [False, True]
    assert all(line.mean_rank and all(cell.rank for cell in line.cells) for line in board.lines)
    assert psyling("leaderboard", tmp_path / "runs", "--out", tmp_path / "site").exit_code == 0
    assert "25.0% refused" in (tmp_path / "site/index.html").read_text(encoding="utf-8")
