"""Sets of twins, and why no rule that sees only the outline can gain on them."""

import re
from collections import Counter, defaultdict
from random import Random

import pytest
from nltk import Tree
from support import deletion_tests, each_task, parse, rows_of, summarise

from psyling.studies.deletion.shortcuts import score_rules
from psyling_data.catalog import task_spec
from psyling_data.studies.deletion.builder import grammar_pool, rows_from_pool
from psyling_data.studies.deletion.twins import find_twins
from psyling_data.text.language import load_language
from psyling_data.text.spans import all_spans, delete

pytestmark = pytest.mark.slow

EN = "constituency_deletion_en"
SUBJECT, OBJECT = ("NP", "S"), ("NP", "VP")
built_in = each_task(design="any", sentences="grammar")


def sets_of(tests):
    analogies = [test for test in tests if test.right_span]
    return [analogies[start : start + 4] for start in range(0, len(analogies), 4)]


def twins_of(*trees):
    language = load_language("en")
    return find_twins(list(map(parse, trees)), {SUBJECT, OBJECT}, language, language.outline, 5, Random(0))


def test_an_outline_keeps_function_words_and_endings():
    english, chinese = load_language("en"), load_language("zh")
    outline = english.outline(english.units("My old teacher then walked slowly to the lakes"))
    assert " ".join(outline) == "my _ _er then _ed _ly to the _s"
    assert "".join(chinese.outline("那个护士买了一本书")) == "那个___了一__"


def test_the_worked_set_of_the_docs():
    dog = "(S (NP (DT the) (NN farm) (NN dog)) (VP (VBD drank) (NP (JJ warm) (NN milk))))"
    nurse = "(S (NP (DT the) (NN nurse)) (VP (VBD ate) (NP (JJ hot) (NN fish) (NN soup))))"
    [twins] = twins_of(dog, nurse)
    twin = [sentence.units[1] for sentence in twins.sentences].index("farm")
    assert twins.earnings(twin, twins.contrast.index(SUBJECT)) == {(0, 3): 1, (4, 6): -1, (0, 2): -1, (3, 6): 1}
    assert twins.earnings(1 - twin, twins.contrast.index(SUBJECT)) == {(0, 2): 1, (3, 6): -1, (0, 3): -1, (4, 6): 1}
    assert not twins_of(dog, dog.replace("dog", "cat"))  # the same tree
    assert not twins_of(dog, nurse.replace("the", "my"))  # another outline
    assert not twins_of(dog, nurse.replace("fish", "ate"))  # two deletions leave "the nurse ate"


@each_task(design="any")
def test_a_set_crosses_two_twins_with_two_demonstrations(task):
    sets = sets_of(deletion_tests(task))
    assert len({tests[0].cluster for tests in sets}) == len(sets) == 135
    for tests in sets:
        cells = {(t.row["sentence"], t.row["demonstration"], t.shown_type) for t in tests}
        assert len(cells) == 4
        assert [len(set(column)) for column in zip(*cells, strict=True)] == [2, 2, 2]
        assert len({tuple(test.right_span) for test in tests}) == 4
        assert len({(test.cluster, len(test.row["units"])) for test in tests}) == 1
        for test in tests:
            assert list(zip(test.row["labels"], test.row["parent_labels"], strict=True)).count(test.shown_type) == 1


@each_task(design="any")
@pytest.mark.parametrize("salt", range(3))
@pytest.mark.parametrize("sees", ["outline and demonstration", "sentence"])
def test_random_functions_score_exactly_nothing_on_every_set(task, salt, sees):
    """On a treebank they see the length in place of the outline. Half of their deletions have gaps."""
    is_built_in, earned = task_spec(task).sentences == "grammar", 0
    for tests in sets_of(deletion_tests(task)) + (sets_of(deletion_tests(task, 0)) if is_built_in else []):
        gains = []
        for test in tests:
            row, length = test.row, len(test.row["units"])
            look = test.language.outline(row["units"]) if is_built_in else length
            seen = row["sentence"] if sees == "sentence" else (look, row["demonstration"], row["demonstration_span"])
            random = Random(f"{salt} {seen}")
            kept = delete(range(length), random.choice(all_spans(length)))
            if random.random() < 0.5:
                kept = sorted(random.sample(range(length), len(kept)))
            gains.append(test.score(tuple(row["units"][place] for place in kept)).analogy_gain)
        assert sum(gains) == 0
        earned += any(gains)
    assert earned  # single tests do earn and lose


@built_in
def test_no_rule_gains_on_the_built_in_twins(task):
    gains = {name: summarise(own, task)["analogy_gain"] for name, own in score_rules(deletion_tests(task)).items()}
    assert "the cue rule" in gains
    assert set(gains.values()) == {(0, 0)}


def coarse_outline(test):
    """Only the class of each function word, so that "the" for "my", or a plural, does not count as variety."""
    language = test.language
    classes = dict.fromkeys(language.function_words, "other") | dict.fromkeys(language.phrase_openers, "preposition")
    classes |= dict.fromkeys([*language.articles, "my"], "determiner") | {"_ed": "_ed", "_ing": "_ing", "_ly": "_ly"}
    return tuple(classes.get(shape, "_") for shape in language.outline(test.row["units"]))


@built_in
@pytest.mark.parametrize("seed", [0, 1])
def test_the_twins_are_varied(task, seed):
    tests = deletion_tests(task, seed)
    sets = sets_of(tests)
    contrasts = Counter(frozenset(test.shown_type for test in own) for own in sets)
    assert len({coarse_outline(own[0]) for own in sets}) >= 60
    assert len(contrasts) >= 6
    assert max(contrasts.values()) <= len(sets) / 3
    for among in (tests, [test for own in sets for test in own]):
        sentences = [re.findall(r"([^ ()]+)\)", tree) for tree in {test.row["tree"] for test in among}]
        threes = Counter(three for words in sentences for three in set(zip(words, words[1:], words[2:], strict=False)))
        assert max(threes.values()) <= 0.05 * len(sentences)


def test_no_english_sentence_needs_a_comma():
    for row in rows_of(EN):
        assert not re.search(r"^(If|While|Although) | so ", f"{row['sentence']}\n{row['demonstration']}", re.MULTILINE)
        first, *rest = Tree.fromstring(row["tree"])
        assert len(first.leaves()) == 1 or (first.label(), rest[-1].label()) == ("NP", "VP")


@each_task(design="any")
def test_a_limit_takes_whole_sets_and_a_balanced_sample(task):
    tests = deletion_tests(task)
    shares = Counter(frozenset(test.shown_type for test in own) for own in sets_of(tests))
    for limit in range(4, len(tests), 4):
        sets = sets_of(tests[:limit])
        assert all(len(own) == 4 and len({test.cluster for test in own}) == 1 for own in sets)
        assert abs(4 * len(sets) - 0.75 * limit) <= 2
        counts = Counter(frozenset(test.shown_type for test in own) for own in sets)
        assert all(abs(counts[contrast] - count * len(sets) / 135) < 2 for contrast, count in shares.items())


def assert_no_run_repeats_a_sentence(rows):
    runs = defaultdict(list)
    for row in rows:
        runs[row["run"]].append(row)
    assert len(runs) == 30
    for own in runs.values():
        assert Counter(row["condition"] for row in own) == {"analogy": 18, "dissociation": 6}
        assert len({row[field] for row in own for field in ("sentence", "demonstration")}) == 48


@each_task(design="any")
def test_no_run_shows_a_sentence_twice(task):
    assert_no_run_repeats_a_sentence(rows_of(task))


def test_a_small_treebank_repeats_its_twins_as_one_unit():
    rows = rows_from_pool(grammar_pool("en", 0)[:200], "any", "en", 0, None)
    assert_no_run_repeats_a_sentence(rows)
    assert len({row["pair"] for row in rows if row["condition"] == "analogy"}) <= 50
    assert len({(row["sentence"], row["pair"]) for row in rows}) == len({row["sentence"] for row in rows})
