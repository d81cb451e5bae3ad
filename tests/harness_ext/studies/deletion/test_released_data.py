"""The authors' released responses, against the values that an independent scorer gave."""

from collections import Counter
from functools import cache
from statistics import fmean

import pytest
from nltk import Tree
from support import each_task, rows_of

from psyling.scoring.answer_tables import AnswerTables
from psyling.studies.deletion.chart import Chart
from psyling.studies.deletion.pieces import deleted_pieces
from psyling.studies.deletion.responses import from_tables
from psyling_data.catalog import task_spec
from psyling_data.io.sources import load_source
from psyling_data.studies.deletion.released import SOURCE, parsed_sentences, released_table
from psyling_data.text.language import load_language
from psyling_data.text.spans import delete

pytestmark = pytest.mark.usefixtures("published_data")


@cache
def responses(task, folder):
    return from_tables(task_spec(f"constituency_{task}"), AnswerTables(load_source(SOURCE).fetch_folder(folder)))


def values(task, folder):
    answers = responses(task, folder)
    return {name: measure.estimate.value for name, measure in answers.scorer.measures(answers.records).items()}


def to_three_places(expected):
    return pytest.approx(expected, abs=0.000501)


@pytest.mark.parametrize(
    ("task", "folder", "expected"),
    [
        ("parallel_en", "exp2/result/english/l2", [713 / 720, 0.137, 0.863, 0.136]),
        ("parallel_en", "exp2/result/english/chatgpt", [6718 / 7200, 0.084, 0.849, 0.136]),
        ("parallel_zh", "exp2/result/chinese/native", [0.971, 0.642, 0.346, 0.070]),
        ("meaningless_en", "exp5/result/english", [0.308, 0.246, 0.725]),
    ],
)
def test_rates_and_rules(task, folder, expected):
    found = values(f"deletion_{task}", folder)
    names = ["constituent_rate", "node_rule", "parent_rule", "chance_rate"][: len(expected)]
    assert [found[name] for name in names] == to_three_places(expected)


@pytest.mark.parametrize(("who", "constituents"), [("l2", 713), ("chatgpt", 6718)])
def test_exact_counts(who, constituents):
    assert (
        sum(r.constituent_rate for r in responses("deletion_parallel_en", f"exp2/result/english/{who}").records)
        == constituents
    )


@pytest.mark.parametrize(
    ("code", "folder", "explained", "balance"),
    [
        ("en", "english/chatgpt", 0.885, 2.59),
        ("en", "english/human", 0.758, 3.15),
        ("zh", "chinese/chatgpt", 0.871, 1.35),
    ],
)
def test_trees_with_leftmost_alignment_and_the_smallest_split(code, folder, explained, balance):
    answers = responses(f"trees_paper_{code}", f"exp4/result/{folder}")
    counts = {}
    for record in answers.records:
        counts.setdefault(tuple(answers.scorer.tests[record.test].row["units"]), Counter()).update(record.answers)
    ratios, balances = [], []
    for units, given in counts.items():
        pieces = deleted_pieces(given.items(), units, leftmost=True)
        nodes = (chart := Chart(pieces.weights)).smallest_split_tree()
        ratios.append(chart.total / pieces.total)
        balances.append(sum(2 * (e - k) - 1 for _, k, e in nodes) / sum(2 * (k - s) - 1 for s, k, _ in nodes))
    assert fmean(ratios) == to_three_places(explained)
    assert fmean(balances) == pytest.approx(balance, abs=0.00501)


@pytest.mark.parametrize(
    ("who", "rates"), [("chatgpt", [0.281, 0.313, 0.319, 0.469]), ("native", [0.598, 0.563, 0.816, 0.793])]
)
def test_ambiguity(who, rates):
    found = values("deletion_ambiguity", f"exp6/result/{who}")
    cells = [found[f"target_rate_{cell}"] for cell in ("adjunct_1", "adjunct_2", "pp_1", "pp_2")]
    assert cells == to_three_places(rates)
    assert found["plausibility_effect"] == pytest.approx((cells[0] - cells[1] + cells[2] - cells[3]) / 2)


def test_cutting_at_the_first_preposition_agrees_with_people():
    assert values("deletion_parallel_en", "exp2/result/english/l2")["shortcut_human_agreement"] == pytest.approx(
        0.85, abs=0.005
    )


def test_a_participant_s_agreement_is_with_the_others():
    answers = responses("deletion_parallel_en", "exp2/result/english/l2")
    sentence = {record.order: answers.scorer.tests[record.test].row["sentence"] for record in answers.records}
    for record in answers.records[:24]:
        others = [r for r in answers.records if r is not record and sentence[r.order] == sentence[record.order]]
        assert record.human_agreement == pytest.approx(
            fmean(r.answers == record.answers and not r.invalid_rate for r in others)
        )


def test_people_are_resampled_by_participant_and_a_model_by_sentence():
    assert responses("deletion_parallel_en", "exp2/result/english/l2").resampled == "participant"
    assert responses("deletion_parallel_en", "exp2/result/english/chatgpt").resampled == "sentence"
    assert responses("trees_paper_en", "exp4/result/english/human").resampled == "sentence"


@pytest.mark.parametrize(("code", "prefix", "faulty_line"), [("en", "en", 11), ("zh", "zh", 27)])
def test_parallel_demonstrations_are_the_released_ones_but_for_the_faulty_line(code, prefix, faulty_line):
    units = load_language(code).units
    name = {"en": "english", "zh": "chinese"}[code]
    released = [
        tuple(map(units, pair)) for pair in released_table("exp2/stimulus/demonstration.csv", name, f"{prefix}_label")
    ]
    ours = {
        (units(row["demonstration"]), units(row["demonstration_result"]))
        for row in rows_of(f"constituency_deletion_parallel_{code}")
    }
    assert [line for line, pair in enumerate(released, 2) if pair not in ours] == [faulty_line]
    assert [s.units for s in parsed_sentences("exp2", "demonstration", "tree", code)] == [text for text, _ in released]


@each_task(sentences="parallel meaningless")
def test_corrected_trees_have_a_pp_with_an_np(task):
    for row in rows_of(task):
        [pp] = [node for node in Tree.fromstring(row["tree"]).subtrees() if node.label() == "PP"]
        assert all(pp.leaves())
        assert ("NP", "PP") in zip(row["labels"], row["parent_labels"], strict=True)


def test_ambiguity_runs_are_balanced_and_never_have_both_members_of_a_pair():
    rows = rows_of("constituency_deletion_ambiguity")
    assert len({row["condition"] for row in rows[:4]}) == 4
    assert set(Counter((row["run"], row["condition"]) for row in rows).values()) == {6}
    assert len({(row["run"], row["pair"]) for row in rows}) == 720
    for row in rows:
        left = delete(row["units"], row["target"])
        assert row["demonstration"] != row["demonstration_result"]
        assert "scholarse" not in row["demonstration"]
        assert left[2] == "of" if row["condition"].startswith("adjunct") else len(left) == row["target"][0]
