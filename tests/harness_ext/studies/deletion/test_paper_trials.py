"""The trials that the paper's native speakers took, and our trees of their sentences."""

import re
from collections import Counter

import pytest
from nltk import Tree
from support import each_task, psyling, refusal, rows_of

from psyling import score
from psyling_data.io.sources import load_source
from psyling_data.io.table import read_columns
from psyling_data.standard import standards
from psyling_data.studies.deletion.blank_trees import blank_trees, sentence_hash
from psyling_data.studies.deletion.released import RESPONSES, SOURCE, released_table
from psyling_data.studies.deletion.released_trials import treebank_phrases
from psyling_data.text.language import load_language

EN = "constituency_deletion_paper_en"
each_language = each_task(sentences="trials")


def files(code, who):
    return load_source(SOURCE).fetch_folder(RESPONSES["trials", code][who])


@pytest.mark.parametrize(("code", "count"), [("en", 438), ("zh", 381)])
def test_the_stored_trees_hold_no_text(code, count):
    assert len(blank_trees(code)) == count
    for key, bracketed in blank_trees(code).items():
        assert re.fullmatch("[0-9a-f]{12}", key)
        assert set("".join(Tree.fromstring(bracketed).leaves())) == {"_"}


@each_language
def test_a_run_is_a_participant_s_trials_in_order(task):
    rows, code = rows_of(task), task[-2:]
    for path in files(code, "native speakers"):
        taken = [(c["demonstration"], c["test_sentence"]) for c in read_columns(path, "demonstration", "test_sentence")]
        assert [(r["demonstration"], r["sentence"]) for r in rows if f"subj_{r['run']}" == path.stem] == taken
    assert {sentence_hash(row["units"]) for row in rows} == blank_trees(code).keys()


@each_language
def test_demonstrations_delete_what_the_authors_deleted(task):
    code = task[-2:]
    units, released = load_language(code).units, {}
    for name in ("train_data", "test_sentence"):
        released |= dict(released_table(f"gpt-2/data/exp1-{code}/{name}.csv", "demon", "d_deleted"))
    known = [row for row in rows_of(task) if row["demonstration"] in released]
    assert len(known) == {"en": 670, "zh": 672}[code]
    for row in known:
        assert units(row["demonstration"])[slice(*row["demonstration_span"])] == units(released[row["demonstration"]])


@each_language
def test_our_trees_have_every_known_treebank_phrase(task):
    rows = {tuple(row["units"]): row for row in rows_of(task)}
    known = {(sentence, phrase) for sentence, phrase in treebank_phrases(task[-2:]) if sentence in rows}
    assert len(known) == {"en": 294, "zh": 331}[task[-2:]]
    for sentence, phrase in known:
        assert phrase in [sentence[start:end] for start, end in rows[sentence]["constituents"]]


@pytest.mark.usefixtures("published_data")
def test_as_many_english_nps_are_no_child_of_their_vp_as_in_the_paper():
    conditions = Counter(row["condition"] for row in rows_of(EN))
    assert conditions.keys() == {"child", "descendant"}
    assert conditions["descendant"] / conditions.total() == pytest.approx(0.353, abs=0.01)


@pytest.mark.slow
@pytest.mark.usefixtures("published_data")
@pytest.mark.parametrize(
    ("code", "who", "replies", "others", "constituent_rate", "resampled"),
    [
        # By the paper's stated rule. Its own rates are higher: see docs/deletion-paper.md.
        ("en", "native speakers", 672, None, 0.525, "participant"),
        ("zh", "native speakers", 672, None, 0.577, "participant"),
        ("en", "second-language speakers", 407, 313, 0.661, "participant"),
        ("zh", "ChatGPT", 5056, 2144, 0.404, "sentence"),
    ],
)
def test_released_folders_are_scored_on_the_task_s_sentences(code, who, replies, others, constituent_rate, resampled):
    found = score(f"constituency_deletion_paper_{code}", files(code, who)[0].parent).values
    assert (found["replies"], found.get("replies_to_other_sentences")) == (replies, others)
    assert found["constituent_rate"] == pytest.approx(constituent_rate, abs=0.0005)
    assert found["resampled"] == resampled


@pytest.mark.usefixtures("published_data")
def test_only_the_authors_files_may_have_other_sentences(tmp_path):
    released = files("en", "ChatGPT")[0]
    assert "are to sentences that the task does not have" in psyling("score", EN, released).stdout
    (own := tmp_path / "own.csv").write_bytes(released.read_bytes() + b"\n")
    assert "has no sentence" in refusal(psyling("score", EN, own))


@pytest.mark.parametrize("code", ["en", "zh"])
def test_the_people_beside_a_score_are_those_who_took_the_trials(code):
    found = standards()[f"constituency_deletion_paper_{code}_choice"].baselines
    assert {b.who: b.kind for b in found if b.kind in ("people", "model")} == {
        "native speakers": "people",
        "ChatGPT": "model",
    }
