"""The built-in sentences."""

import re

import pytest
from support import deletion_tests, each_task, psyling, rows_of

from psyling.studies.deletion.shortcuts import POSITION_RULES
from psyling_data.catalog import task_spec
from psyling_data.grammar.rules import read_grammar
from psyling_data.studies.deletion.builder import grammar_pool
from psyling_data.text.language_files import LANGUAGES


@pytest.mark.slow
@pytest.mark.parametrize("code", ["en", "zh"])
def test_every_length_and_depth_occurs(code):
    pool = grammar_pool(code, 0)
    assert {len(sentence.units) for sentence in pool} == set(range(4, 16))
    assert {sentence.depth for sentence in pool} == set(range(3, 9))


@pytest.mark.slow
@each_task(sentences="grammar", design="any np")
def test_a_task_varies_in_sentences_words_and_constructions(task):
    rows = rows_of(task)
    lexicon = read_grammar(LANGUAGES / task_spec(task).language).lexicon
    words = {word for row in rows for word in re.findall(r"([^ ()]+)\)", row["tree"])}
    # Each of the 270 twins is tested twice, and no other sentence more than once.
    assert len({row["sentence"] for row in rows}) >= (720 - 270 if task_spec(task).design == "any" else 600)
    assert len({row["construction"] for row in rows}) >= 30
    assert len({e.lemma for entries in lexicon.values() for e in entries if e.content and e.word in words}) >= 400


@pytest.mark.slow
@each_task(sentences="grammar nonsense", design="any np")
@pytest.mark.parametrize("seed", [0, 1])
def test_position_gives_little_away(task, seed):
    tests = deletion_tests(task, seed)
    for name, rule in POSITION_RULES.items():
        assert sum(rule(test) in test.phrases for test in tests) <= 0.5 * len(tests), name


def test_english_articles_fit_the_next_word():
    texts = "\n".join(sentence.text.lower() for sentence in grammar_pool("en", 0))
    assert " an " in texts
    assert not re.findall(r"\ba (?!us[eu]|uni|one|eu)(?:[aeiou]|hour|honest)\w*|\ban (?!hour|honest)[^aeiou]\w*", texts)


@pytest.mark.slow
def test_the_grammar_command_shows_the_constructions_for_twins():
    lines = psyling("grammar", "zh", "--sample", 5, "--twins").output.splitlines()
    assert {line.split("\t")[1] for line in lines[:5]} <= read_grammar(LANGUAGES / "zh").twins.keys()
