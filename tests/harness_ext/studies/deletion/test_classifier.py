"""The trained shortcut: what it may learn from, and that a run does not train it."""

import pytest
from support import each_task, rows_of

from psyling.scoring.study import scorer_for
from psyling.studies.deletion import classifier, scoring
from psyling.studies.deletion.items import DeletionTest
from psyling_data.catalog import task_spec
from psyling_data.standard import best_baseline, standards
from psyling_data.studies.deletion.builder import twin_pool

pytestmark = pytest.mark.slow

EN = "constituency_deletion_en"


def misled(row):
    return row | {"constituents": [[1, 3]] * len(row["labels"])}


def test_it_is_never_taught_the_set_that_it_answers():
    rows = rows_of(EN)[:160]
    is_held_out = [row["pair"] % classifier.FOLDS == 3 for row in rows]
    changed_rows = [misled(row) if held_out else row for row, held_out in zip(rows, is_held_out, strict=True)]
    answers = (classifier.taught_other_sets(list(map(DeletionTest, own))) for own in (rows, changed_rows))
    changed = {held_out for held_out, before, after in zip(is_held_out, *answers, strict=True) if before != after}
    assert changed == {False}


def test_it_is_never_taught_a_sentence_that_the_task_shows(monkeypatch):
    """Lessons on the task's own sentences and demonstrations change nothing, and as many on others do."""
    tests = list(map(DeletionTest, rows_of(EN)))
    shown = {test.row[field] for test in tests for field in ("sentence", "demonstration")}
    pool = twin_pool("en", 1)
    own, others = ([s for s in pool if (s.text in shown) == is_shown][:200] for is_shown in (True, False))

    def answers(sentences):
        monkeypatch.setattr(classifier, "twin_pool", lambda *_: others[:100])
        monkeypatch.setattr(classifier, "grammar_pool", lambda *_: sentences)
        return classifier.taught_the_grammar(tests)

    monkeypatch.setattr(classifier, "_taught_the_grammar", classifier._taught_the_grammar.__wrapped__)
    assert len(own) == 200
    assert answers(own) == answers([]) != answers(others)


@each_task(design="any", sentences="grammar")
def test_a_run_reports_its_pinned_score_without_training_it(task, monkeypatch):
    monkeypatch.delattr(scoring, "taught_the_grammar")
    scorer = scorer_for(task_spec(task), rows_of(task))
    measures = scorer.measures([test.score(None) for test in scorer.tests.values()])
    for metric in scorer.compared:
        best = best_baseline(standards()[task].baselines, "shortcut", metric)
        assert measures[f"shortcut_{metric}"].value == pytest.approx(best.value(metric), abs=5e-5)
    assert measures["shortcut_analogy_gain"].value > 0.98


def test_other_rows_do_not_get_the_pinned_answers():
    rows = rows_of(EN)
    assert scorer_for(task_spec(EN), rows).pinned_answers
    assert not scorer_for(task_spec(EN), rows[::-1]).pinned_answers
