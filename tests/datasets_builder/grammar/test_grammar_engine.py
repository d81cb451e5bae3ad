import re

import pytest
from support import ROOT

from psyling_data.errors import PsylingError
from psyling_data.grammar.generate import generate
from psyling_data.grammar.rules import read_grammar
from psyling_data.text.language import load_language

LEXICON, GRAMMAR = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/grammar.md").read_text("utf-8"), re.S)[:2]


def sentences(folder, grammar=GRAMMAR, lexicon=LEXICON, count=60, seed=0):
    (folder / "grammar.yaml").write_bytes(grammar.encode())
    (folder / "lexicon.yaml").write_bytes(lexicon.encode())
    return [sentence.text for sentence in generate(read_grammar(folder), load_language("en"), count, seed)]


def test_the_documented_grammar_keeps_its_selectional_classes(tmp_path):
    texts = sentences(tmp_path)
    assert len(set(texts)) == 60
    for text in texts:
        assert re.fullmatch(
            r"(They|The (teacher|nurse)s?) (baked the bread|peeled the (ripe |juicy )?(apple|pear)s?)", text
        )


def test_the_seed_decides_the_sentences(tmp_path):
    assert sentences(tmp_path, seed=1) == sentences(tmp_path, seed=1) != sentences(tmp_path, seed=2)


def test_files_saved_on_windows_give_the_same_sentences(tmp_path):
    grammar, lexicon = ("\ufeff" + text.replace("\n", "\r\n") for text in (GRAMMAR, LEXICON))
    assert sentences(tmp_path, grammar, lexicon) == sentences(tmp_path)


def test_sandhi_empty_rules_negation_and_words_that_yaml_would_convert(tmp_path):
    lexicon = "noun: {forms: {sg: NN}, groups: [{is: good, words: [owl, no, null]}, {is: bad, words: rat}]}"
    grammar = """
    constructions: {only: ["(S (NP (PRP I)) (VP (VBD saw) (NP (DT a) (ADJP <nothing>) <noun is!=bad>)))"]}
    rules: {nothing: [""]}
    sandhi: [{word: a, before: "[aeiou]", becomes: an}]
    """
    assert set(sentences(tmp_path, grammar, lexicon, count=3)) == {"I saw an owl", "I saw a no", "I saw a null"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("<np is=$s>", "<nq is=$s>", "transitive, template 1: there is no rule or category 'nq'"),
        ("<np is=$s>", "<np kin=$s>", "the rule 'np' does not use $kin"),
        ("form=past", "form=passed", "no verb has form=passed"),
        ("subj=$s", "subject=$s", "no verb has the feature 'subject'"),
        ("<np is=$o>))", "<np is=$o>)", "its brackets do not balance"),
        ("<np is=$s>", "<np is $s>", "cannot read the slot"),
        ("(PRP they)", "they all", "a word must stand alone"),
        ("rules:", "constructions:", "'constructions' is given twice"),
        ("rules:", "rulez:", "rulez"),
        ("<np is=$o>))", "<np is=$o>)) (X (Y z))", "must give one tree"),
        ("(DT the) <adjective", "(DT the) " + "(X " * 5000 + "(Y z)" + ")" * 5000 + " <adjective", "np, template 2"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_grammar_gets_one_line_that_names_the_place(tmp_path, old, new, message):
    with pytest.raises(PsylingError, match=re.escape(message)) as error:
        sentences(tmp_path, GRAMMAR.replace(old, new))
    assert "grammar.yaml" in str(error.value)
    assert "\n" not in str(error.value)


def test_a_word_with_a_form_missing_is_named(tmp_path):
    with pytest.raises(PsylingError, match="noun, group 2: write 'pear' as sg/pl"):
        sentences(tmp_path, lexicon=LEXICON.replace("pear/pears", "pear"))


@pytest.mark.parametrize("grammar", [GRAMMAR, "{constructions: {c: ['(S <a>)']}, rules: {a: ['(X <a> <a>)']}}"])
def test_a_grammar_that_runs_dry_or_never_ends_says_so(tmp_path, grammar):
    with pytest.raises(PsylingError, match="gave no new sentence"):
        sentences(tmp_path, grammar, count=1000)
