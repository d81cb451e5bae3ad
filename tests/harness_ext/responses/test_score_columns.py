"""`psyling score --column`: what is taken by its heading, what is refused, and what is said."""

import json
import re

import pandas as pd
import pytest
from support import ROOT, psyling, refusal, rows_of

import psyling as api

PP = "pp_attachment_generate"


@pytest.fixture
def answers():
    """Two people who always say Verb, with the right labels beside them."""
    rows = rows_of(PP)[:20]
    table = [[who, row["sentence"], row["label"], "Verb"] for who in "ab" for row in rows]
    return pd.DataFrame(table, columns=["participant", "sentence", "label", "reply"])


@pytest.fixture
def command(tmp_path):
    def run(table, *options):
        table.to_csv(tmp_path / "a.csv", index=False)
        return psyling("score", PP, tmp_path / "a.csv", "--json", *options)

    return run


def values(done):
    assert done.exit_code == 0, done.exception
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    ("key", "given", "option"),
    [
        ("attachment", "choice", "--column reply=HEADING"),
        ("answer", "choice", "--column reply=choice"),
        ("response", "Model Output", "--column 'reply=Model Output'"),
        ("answer", "response", "--column reply=answer"),
        ("answer", "gpt", "it may be the key"),
    ],
)
def test_the_right_labels_are_never_scored_as_replies(answers, command, key, given, option):
    table = answers.rename(columns={"label": key, "reply": given})
    assert option in refusal(command(table))
    done = command(table, "--column", f"reply={given}")
    assert values(done)["balanced_acc"] == 0.5
    assert done.stderr == f"Columns: sentence=sentence, reply={given}, participant=participant. Not used: {key}.\n"


@pytest.mark.parametrize(
    "headings",
    [
        {"reply": "answer", "label": "correct_answer"},
        {"reply": "Response", "label": "response_time"},
        {"label": "choice"},
        {"participant": "PROLIFIC_PID", "label": "ResponseId"},
        {"participant": "subject"},
    ],
)
def test_documented_headings_need_no_option(answers, command, headings):
    found = values(command(answers.rename(columns=headings)))
    assert (found["balanced_acc"], found["runs"]) == (0.5, 2)


@pytest.mark.parametrize("heading", ["Participant Public ID", "ppt", "subject_nr"])
def test_a_column_that_may_tell_people_apart_is_neither_taken_nor_ignored(answers, command, heading):
    table = answers.rename(columns={"participant": heading})
    assert f"'{heading}' may tell participants apart" in refusal(command(table))
    assert values(command(table, "--column", f"participant={heading}"))["runs"] == 2
    assert values(command(table, "--column", "participant="))["runs"] == 1


@pytest.mark.parametrize("spelling", ["A", "a.", "\uff41"])
def test_one_id_in_two_spellings_does_not_become_two_people(answers, command, spelling):
    answers.loc[3, "participant"] = spelling
    assert f"row 5: '{spelling}' and 'a' (row 2) may be one participant" in refusal(command(answers))


def test_two_encodings_of_an_id_are_one_person(answers, command):
    assert values(command(answers.assign(participant=["zo\u00e9", "zoe\u0301"] * 20)))["runs"] == 1


def test_the_manual_s_example(tmp_path, monkeypatch):
    manual = (ROOT / "docs/scoring.md").read_text(encoding="utf-8")
    table, session = re.findall(r"```(?:csv|console)\n(.*?)```", manual, re.S)
    (tmp_path / "answers.csv").write_text(table)
    monkeypatch.chdir(tmp_path)
    typed, *shown = session.splitlines()
    printed = [line.rstrip() for line in psyling(*typed.split()[2:]).output.splitlines()]
    assert [line for line in shown if line not in printed] == ["...", "..."]


def test_two_recruiting_ids_leave_a_doubt(answers, command):
    table = answers.rename(columns={"participant": "WorkerId", "label": "subj"})
    assert "--column participant=WorkerId" in refusal(command(table))


@pytest.mark.parametrize(
    ("option", "message"),
    [("reply=chioce", "no column is headed 'chioce'"), ("colour=label", "no role 'colour'"), ("reply", "ROLE=HEADING")],
)
def test_a_mistaken_option(answers, command, option, message):
    assert message in refusal(command(answers, "--column", option))


def test_trees_beside_replies_leave_a_doubt(answers, command):
    table = answers.assign(Parse="(S " + answers["sentence"] + ")")
    assert "--column tree=Parse or --column reply=reply" in refusal(command(table))
    assert values(command(table, "--column", "reply=reply"))["noun_rate"] == 0
    assert values(command(table, "--column", "tree=Parse"))["pp_not_found"] == 1


def test_from_python_and_for_only_one_of_two_groups(answers):
    own = answers.set_axis(["who", "Text", "label", "said"], axis=1)
    columns = {"participant": "who", "sentence": "text", "reply": "said"}
    assert (report := api.score(PP, own, columns=columns)).values == api.score(PP, answers).values
    assert "Columns: sentence=Text, reply=said, participant=who" in repr(report)
    right = answers.assign(reply=answers["label"])
    report = api.score(PP, right, versus=own, columns=columns)
    assert report.values["balanced_acc_difference"] == 0.5
    assert report.columns[1].startswith("Versus: Columns: sentence=Text")
    with pytest.raises(api.PsylingError, match="no column is headed"):
        api.score(PP, right, versus=answers, columns=columns)


def test_each_layout_of_a_folder_is_said_once(answers, tmp_path):
    for name, heading in {"a": "reply", "b": "reply", "c": "response"}.items():
        answers[["sentence", "reply"]].rename(columns={"reply": heading}).to_csv(tmp_path / f"{name}.csv", index=False)
    assert psyling("score", PP, tmp_path).stderr.splitlines() == [
        "Columns: sentence=sentence, reply=reply (a.csv and 1 more).",
        "Columns: sentence=sentence, reply=response (c.csv).",
    ]
