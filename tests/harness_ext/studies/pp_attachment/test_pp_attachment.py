import csv
import json
from collections import Counter, defaultdict
from operator import itemgetter
from random import Random
from statistics import fmean

import pytest
from support import DISTILGPT2, ScriptedLM, each_task, evaluate, psyling, rows_of, scores, signature

from psyling.scoring.baselines import baseline_measures
from psyling.scoring.study import scorer_for
from psyling.studies.pp_attachment.parses import classify, read_bracketing
from psyling.studies.pp_attachment.prompts import LABELS, PROMPTS
from psyling.studies.pp_attachment.replies import read_label
from psyling.studies.pp_attachment.shortcuts import shortcut_labels
from psyling_data.catalog import task_spec
from psyling_data.errors import PsylingError
from psyling_data.io.ewt import ewt_trees
from psyling_data.studies.pp_attachment.natural import cases_of
from psyling_data.studies.pp_attachment.quadruples import baselines, ratnaparkhi
from psyling_data.studies.pp_attachment.rows import Case, attachment_rows
from psyling_data.text.language import letters

PP = "pp_attachment"
published = pytest.mark.usefixtures("published_data")


class Attaches(ScriptedLM):
    """Prefers one attachment under every readout; None is a tie."""

    def generate_until(self, requests):
        return [f" {LABELS.get(self.answer(request.doc), '')}" for request in requests]

    def loglikelihood(self, requests):
        def label(request):
            return "N" if request.args[1] in (request.doc["noun_cleft"], " Noun") else "V"

        return [(-1.0 if label(request) == self.answer(request.doc) else -2.0, False) for request in requests]


def frame(row):
    return row["sentence"].removesuffix(f"{row['phrase']}.")


def test_each_frame_and_each_phrase_occurs_once_under_each_label_and_in_one_unit():
    rows = rows_of(PP)
    assert len({row["sentence"] for row in rows}) == len(rows) >= 600
    assert len(counts := Counter(row["preposition"] for row in rows)) >= 8
    assert min(counts.values()) >= 40
    for part in (frame, itemgetter("phrase")):
        found = defaultdict(list)
        for row in rows:
            found[part(row)].append((row["label"], row["unit"]))
        assert all(sorted(own) == [("N", own[0][1]), ("V", own[0][1])] for own in found.values())
    assert [(row["label"], row["unit"]) for row in rows] == [
        (label, row["unit"]) for row in rows[::4] for label in "NVNV"
    ]


def test_a_person_is_not_called_what():
    [row] = [row for row in rows_of(PP) if row["sentence"] == "The judge jailed the lawyer for contempt of court."]
    assert row["verb_cleft"] == "The person the judge jailed for contempt of court was the lawyer."


@pytest.mark.parametrize("part", [frame, itemgetter("phrase")])
@pytest.mark.parametrize("seed", range(3))
def test_any_function_of_the_frame_or_the_phrase_alone_scores_exactly_a_half(part, seed):
    scorer = scorer_for(task_spec(PP))
    margins = {row["id"]: Random(f"{seed}{part(row)}").gauss() for row in rows_of(PP)}
    found = scorer.measures([scorer.from_numbers(row, [margins[row["id"]], 0] * 3) for row in rows_of(PP)])
    assert [found[name].value for name in ("centred_balanced_acc", "balanced_acc")] == [0.5, 0.5]
    assert found["pair_acc"].value == (0 if part is frame else 0.5)


def test_rows_whose_unit_is_a_pair_are_scored_too():
    """As in a folder that release 0.3.0 built."""
    rows = [row | {"unit": row["id"] // 2} for row in rows_of(PP)[:8]]
    scorer = scorer_for(task_spec(PP), rows)
    margins = [5, 1, 6, 2, 7, 3, 4, 8]
    found = scorer.measures([scorer.from_numbers(row, [m, 0] * 3) for row, m in zip(rows, margins, strict=True)])
    assert [found[name].value for name in ("centred_balanced_acc", "pair_acc", "balanced_acc")] == [0.75, 0.75, 0.5]
    assert found["pair_acc"].clusters == [0, 1, 2, 3]


def shortcut_accuracy(name, rows):
    labels = shortcut_labels(task_spec(PP), rows)[name]
    return fmean(label == row["label"] for label, row in zip(labels, rows, strict=True))


def test_the_classifiers_find_what_there_is_to_find():
    rows = rows_of(PP)
    by_phrase = [row | {"label": "NV"[" the " in row["phrase"]]} for row in rows]
    assert shortcut_accuracy("surface classifier", by_phrase) > 0.95
    assert shortcut_accuracy("combination classifier", rows) == pytest.approx(0.714, abs=0.0005)


@pytest.mark.parametrize("name", ["surface classifier", "combination classifier"])
def test_a_classifier_learns_from_other_units_only(name):
    rows = rows_of(PP)
    swapped = [row | {"label": "NV"[(row["id"] + Random(row["unit"]).randrange(2)) % 2]} for row in rows]
    assert shortcut_accuracy(name, swapped) == pytest.approx(0.5, abs=0.06)


@each_task(study=PP)
def test_clefts_have_the_same_words_and_offsets_find_the_phrase(task):
    for row in rows_of(task):
        assert sorted(row["noun_cleft"][:-1].split()) == sorted(row["verb_cleft"][:-1].split())
        assert letters(row["sentence"])[row["offsets"]["preposition"] : row["offsets"]["after"]] == letters(
            row["phrase"]
        )
        assert "@" not in "".join(word[1:-1] for word in row["sentence"].split())


@pytest.mark.parametrize(
    ("answer", "expected"),
    [(lambda row: "N", 0.5), (lambda row: "V", 0.5), (lambda row: row["label"], 1), (lambda row: None, 0)],
)
@pytest.mark.parametrize("task", [PP, "pp_attachment_ratnaparkhi"], indirect=True)
def test_one_label_always_scores_a_half_and_a_tie_nothing(task, answer, expected):
    results = evaluate(Attaches(answer), task, f"{task}_generate", limit=60)
    found, generated = scores(results, task), scores(results, f"{task}_generate")
    assert [found["balanced_acc"], found["label_balanced_acc"], generated["balanced_acc"]] == pytest.approx(
        [expected] * 3
    )
    assert generated["invalid_rate"] == (expected == 0)
    assert found["noun_as_noun"] + found["verb_as_verb"] == pytest.approx(found["acc"])
    assert found["noun_as_noun"] + found["verb_as_noun"] == pytest.approx(found["noun_rate"])
    assert task != PP or found["pair_acc"] == (expected == 1)


def test_the_preposition_alone_scores_exactly_a_half():
    found = scores(evaluate(Attaches(lambda row: "NV"[row["preposition"] < "i"]), PP), PP)
    assert (found["acc"], found["balanced_acc"], found["shortcut_balanced_acc"]) == (0.5, 0.5, 0.5)


def test_a_liking_for_the_first_option_cancels_over_the_two_orders():
    lm = Attaches(None)
    lm.loglikelihood = lambda requests: [
        (-1.0 + 0.9 * (f"one word:{r.args[1]}" in r.args[0]) + 0.1 * (r.args[1] == f" {LABELS[r.doc['label']]}"), False)
        for r in requests
    ]
    assert scores(evaluate(lm, PP, limit=10), PP)["label_acc"] == 1


@pytest.mark.slow
def test_the_paper_s_prompt_is_an_option_and_a_real_model_runs_with_limit_one():
    options = {
        "model_args": f"pretrained={DISTILGPT2}",
        "device": "cpu",
        "limit": 1,
        "metadata": {"pp_prompt": "paper"},
    }
    results = evaluate("hf-trie", PP, f"{PP}_generate", **options)
    assert signature(results, PP)["prompt"].startswith("paper-completion")
    assert scores(results, PP)["balanced_acc"] is None
    assert scores(results, f"{PP}_generate")["invalid_rate"] == 0


@pytest.mark.parametrize(
    ("reply", "label"),
    [
        ("Noun", "N"),
        ("**Verb**.", "V"),
        ("v", "V"),
        ("Attachment: Verb", "V"),
        ("Verb, because the noun is not described by it.", "V"),
        ("The phrase modifies the noun, not the verb.", "N"),
        ("It does not modify the verb; it describes the noun 'loaf'.", "N"),
        ("Does it describe the verb or the noun? Here it attaches to the main verb 'sliced'.", "V"),
        ("Like the teapot (Attachment: Noun), or the bow (Attachment: Verb)?\n\n**Answer:** Noun", "N"),
        ("<think>Noun, surely. Answer: Noun</think>\nVerb", "V"),
        ("<think>The answer is Noun, unless", None),
        ("Noun or Verb", None),
        ("It modifies the noun, and it also modifies the verb.", None),
        ("The sentence has a subject and a verb, followed by several other words that", None),
        ("Noun attachment. The verb is not modified.", "N"),
        ('Verb\n\nThis is verb attachment. The noun "loaf" has no knife.', "V"),
        ("Verb attachment: the noun has nothing to do with it.", "V"),
        ("Noun\n\nIt is unlike the bow (Attachment: Verb).", "N"),
        ("Attachment: Noun\n\nTo answer, the verb must be set aside.", "N"),
        ("Noun, at first sight.\n\n### Answer\n**Verb**", "V"),
        ("Since the spoon is the tool that she used, the attachment is to the verb.", "V"),
        ("The spoon is the tool that she used, so this is a verb attachment. The noun has none.", "V"),
        ("Adverb", None),
        ("", None),
    ],
)
def test_reading_a_label(reply, label):
    assert read_label(reply, "She ate the soup with a spoon.") == label


@pytest.mark.parametrize("template", [*PROMPTS["balanced"], *PROMPTS["paper"]])
def test_repeating_the_prompt_s_examples_is_no_answer(template):
    sentence = "She ate the soup with a spoon."
    echo = template.format(sentence=sentence, phrase="with a spoon")
    assert read_label(echo, sentence) is None
    assert read_label(f"{echo}Attachment: Verb\n\nSentence: I saw a cat with fleas.\nAttachment: Noun", sentence) == "V"


@published
def test_baselines_on_ratnaparkhi_s_test_quadruples():
    test = ratnaparkhi("test")
    assert Counter(label for _, label in test) == {"N": 1826, "V": 1271}
    assert [
        round(100 * sum(guess(q) == label for q, label in test) / len(test), 1) for guess in baselines().values()
    ] == [59.0, 72.2, 84.1]


@published
def test_baselines_on_the_paper_s_sentences():
    rows = rows_of("pp_attachment_ratnaparkhi")
    assert Counter(row["label"] for row in rows) == {"N": 868, "V": 556}
    assert Counter(row["label"] for row in rows if row["preposition"] != "of") == {"N": 477, "V": 554}
    shortcuts = baseline_measures(task_spec("pp_attachment_ratnaparkhi"))
    found = [shortcuts[name].measures for name in ("majority", "per preposition", "backed-off")]
    assert all(measures["centred_balanced_acc"].value == measures["balanced_acc"].value for measures in found)
    assert [round(100 * measures["acc"].estimate.value, 1) for measures in found] == [61.0, 68.1, 80.5]
    assert [round(100 * measures["acc_without_of"].estimate.value, 1) for measures in found] == [46.3, 56.2, 73.4]


@published
def test_ewt_s_cases_and_none_from_e_mail():
    trees = list(ewt_trees())
    assert Counter(case.label for tree in trees for case in cases_of(tree, 0)) == {"N": 1419, "V": 1046}
    assert sum(tree.is_private for tree in trees) > 4000
    assert {row["sentence"] for row in rows_of("pp_attachment_ewt")} <= {
        tree.text for tree in trees if not tree.is_private
    }


@pytest.mark.parametrize(
    ("tree", "expected"),
    [
        ("(S (NP He) (VP sliced (NP (NP the loaf) (PP with (NP a sharp knife)))))", ("correct_parse", "N")),
        ("(S (NP He) (VP (VP sliced (NP the loaf)) (PP with (NP a sharp knife))))", ("correct_parse", "V")),
        (
            "( (S (NP (PRP He)) (VP (VBD sliced) (NP (DT the) (NN loaf)) (NP (-NONE- *T*))"
            " (PP (IN with) (NP a sharp knife))) (. .)) )",
            ("correct_parse", "V"),
        ),
        ("(He (sliced ((the loaf) (with (a (sharp knife))))))", ("correct_parse", "N")),
        ("(He (sliced (the (loaf (with (a (sharp knife)))))))", ("partial_parse", "N")),
        ("(((He sliced) (the loaf)) (with (a (sharp knife))))", ("partial_parse", "V")),
        ("(He (sliced ((the (loaf with)) (a (sharp knife)))))", ("pp_not_found", None)),
    ],
)
def test_parse_classes(tree, expected):
    case = Case("He", "sliced", "", "the loaf", "with", "a sharp knife", "", "V", 0, "knife", "What he sliced")
    [row] = attachment_rows([("He sliced the loaf with a sharp knife.", case)], with_baseline=False)
    [spans] = {
        frozenset(b.spans)
        for labelled in (True, False)
        if (b := read_bracketing(tree, labelled)).text == letters(row["sentence"])
    }
    assert classify(spans, row) == expected


def test_a_phrase_that_takes_only_what_stands_between_verb_and_object_is_another_error():
    row = {"offsets": {"verb": 0, "object": 4, "noun": 4, "preposition": 6, "complement": 8, "after": 10}}
    assert classify({(6, 10), (2, 10), (0, 10)}, row) == ("other_parse", None)


def flat_tree(row, label):
    subject, _, rest = row["sentence"][:-1].partition(f" {row['verb']} ")
    preposition, _, complement = row["phrase"].partition(" ")
    parts = f"(NP {rest.removesuffix(row['phrase'])}) (PP {preposition} (NP {complement}))"
    return f"(S (NP {subject})\n  (VP {row['verb']} {f'(NP {parts})' if label == 'N' else parts}))"


def test_score_takes_a_parser_s_trees_as_a_file_or_a_column(tmp_path):
    rows = rows_of(PP)[:40]
    trees = [flat_tree(row, row["label"] if row["id"] < 20 else "N") for row in rows]
    (tmp_path / "trees.txt").write_text("\n".join(trees))
    with (tmp_path / "trees.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["Tree"], *zip(trees)])
    found, again = (
        json.loads(psyling("score", PP, tmp_path / name, "--json", "--by", "preposition").stdout)
        for name in ("trees.txt", "trees.csv")
    )
    assert found == again
    assert (found["acc"], found["correct_parse"], found["verb_as_noun"], found["items_without_answer"]) == (
        0.75,
        1,
        0.25,
        632,
    )
    assert sum(level["replies"] for level in found["by_preposition"]) == 40
    for text, message in [
        ("(S (NP No) (VP such))", "no sentence"),
        ("(S (NP He", "not closed"),
        (flat_tree(rows[0], "V"), "second, different"),
    ]:
        (tmp_path / "bad.txt").write_text(f"{trees[0]}\n{text}\n")
        error = psyling("score", PP, tmp_path / "bad.txt").exception
        assert isinstance(error, PsylingError)
        assert "bad.txt, row 3" in str(error)
        assert message in str(error)


def test_score_takes_a_table_of_labels(tmp_path):
    lines = [
        f"{person};{row['sentence']};{row['label'] if person else 'noun'}"
        for person in (0, 1)
        for row in rows_of(PP)[:10]
    ]
    (tmp_path / "labels.csv").write_text("\n".join(["Participant;Sentence;Response", *lines]))
    found = json.loads(psyling("score", PP, tmp_path / "labels.csv", "--json").stdout)
    assert (found["balanced_acc"], found["resampled"]) == (0.75, "participant")
