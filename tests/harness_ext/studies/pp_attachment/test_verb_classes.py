"""Precision, recall and F1 for functional and notional verbs."""

import csv
import json
from random import Random

import numpy as np
import pytest
from sklearn.metrics import precision_recall_fscore_support
from support import psyling, rows_of

from psyling.scoring.study import scorer_for
from psyling.studies.pp_attachment.scoring import CODES, NAMES
from psyling_data.catalog import task_spec

pytestmark = pytest.mark.usefixtures("published_data")
TASK = "pp_attachment_ratnaparkhi"


def by_sklearn(rows, labels):
    found = {}
    for kind in ("functional", "notional"):
        pairs = [
            (row["label"], said or "") for row, said in zip(rows, labels, strict=True) if row["verb_class"] == kind
        ]
        values = precision_recall_fscore_support(*zip(*pairs, strict=True), labels=list(NAMES))
        for name, own in zip(("precision", "recall", "f1"), values[:3], strict=True):
            found |= {
                f"{attachment}_{name}_{kind}": value for attachment, value in zip(NAMES.values(), own, strict=True)
            }
    return found


def noisy_labels(rows, seed):
    random = Random(seed)
    return [random.choice([row["label"], "N", "V", None]) for row in rows]


def test_both_likelihood_readouts_agree_with_sklearn():
    scorer, rows, margins = scorer_for(task_spec(TASK)), rows_of(TASK), {"N": [-1, -2], "V": [-2, -1], None: [-1, -1]}
    clefts, labels = noisy_labels(rows, 0), noisy_labels(rows, 1)
    found = scorer.measures(
        [scorer.from_numbers(row, margins[a] + margins[b]) for row, a, b in zip(rows, clefts, labels, strict=True)]
    )
    for prefix, said in {"": clefts, "label_": labels}.items():
        expected = by_sklearn(rows, said)
        assert {name: found[prefix + name].value for name in expected} == pytest.approx(expected)


def test_each_of_two_generated_labels_counts_half_and_the_error_is_the_bootstrap_s():
    scorer, rows = scorer_for(task_spec(f"{TASK}_generate")), rows_of(TASK)
    first, second = noisy_labels(rows, 0), noisy_labels(rows, 1)
    found = scorer.measures(
        [scorer.from_numbers(row, list(map(CODES.index, said))) for row, *said in zip(rows, first, second, strict=True)]
    )
    expected = by_sklearn(rows * 2, first + second)
    assert {name: found[name].value for name in expected} == pytest.approx(expected)
    own = np.array(
        [
            (r["label"] == "N", said.count("N") / 2)
            for r, *said in zip(rows, first, second, strict=True)
            if r["verb_class"][0] == "n"
        ]
    )
    gold, said = own[np.random.default_rng(0).integers(len(own), size=(1000, len(own)))].T
    resampled = 2 * (gold * said).sum(axis=0) / (gold + said).sum(axis=0)
    assert found["noun_f1_notional"].estimate.stderr == pytest.approx(resampled.std(), rel=0.1)


def test_an_attachment_that_is_never_given_has_no_precision():
    scorer = scorer_for(task_spec(f"{TASK}_generate"))
    found = scorer.measures([scorer.from_numbers(row, [CODES.index("N")]) for row in rows_of(TASK)])
    assert [found[f"verb_{name}_notional"].value for name in ("precision", "recall", "f1")] == [None, 0, 0]


def tree(row, label):
    subject, verb, *rest = row["sentence"].split()
    object_, preposition, complement = " ".join(rest[:2]), rest[2], " ".join(rest[3:])
    shapes = {"N": "(NP (NP {}) (PP {} (NP {})))", "V": "(NP {}) (PP {} (NP {}))", None: "(NP {} {}) (NP {})"}
    return f"(S (NP {subject}) (VP {verb} {shapes[label].format(object_, preposition, complement)}))"


@pytest.mark.parametrize("heading", ["tree", "reply"])
def test_score_gives_them_with_intervals_for_a_parser_and_for_labels(tmp_path, heading):
    sentences = [row["sentence"].lower() for row in rows_of(TASK)]
    rows = [row for row in rows_of(TASK)[:300] if sentences.count(row["sentence"].lower()) == 1]
    labels = noisy_labels(rows, 2)
    cells = map(tree, rows, labels) if heading == "tree" else (NAMES.get(label, "unsure") for label in labels)
    with (tmp_path / "answers.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["sentence", heading], *zip((row["sentence"] for row in rows), cells, strict=True)])
    found = json.loads(psyling("score", TASK, tmp_path / "answers.csv", "--json").stdout)
    for name, value in by_sklearn(rows, labels).items():
        assert found[name] == pytest.approx(value)
        assert found[f"{name}_ci95"][0] < value < found[f"{name}_ci95"][1]
