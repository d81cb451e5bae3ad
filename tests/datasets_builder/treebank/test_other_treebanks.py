"""Treebanks with lemmas and metadata, in several encodings, and in scripts with combining marks."""

import gzip
import zipfile
from collections import Counter

import pytest
from hypothesis import given
from nltk import Tree
from support import psyling, read_trees
from tree_strategies import trees

from psyling_data.errors import PsylingError
from psyling_data.text.language import Language, letters, load_language
from psyling_data.treebank.files import Treebank
from psyling_data.treebank.notes import without_notes
from psyling_data.treebank.pool import TreebankProfile, passing_sentences
from psyling_data.treebank.reader import Malformed, parse_tree

PLAIN = "(S (NP (DT The) (NNS goats)) (VP (VBD ate) (NP (DT the) (NNS pears))) (. .))"


def read(path, **options):
    return [parse_tree(*text) for _, text in Treebank(path, **options)]


@pytest.mark.parametrize(
    "noted",
    [
        f"( (META (ID-CORPUS a1) (URL http://example.org/a) (COMMENT ))\n  {PLAIN})",
        f"(ROOT (METADATA (AUTHOR (NAME A B)) (META (ID 1))) {PLAIN})",
        f"( (CODE <P_1>) {PLAIN}\n  (ID story,1.2))",
        PLAIN.replace("(S ", "(S (META (ID 7)) "),
        PLAIN.replace("goats", "goats (lemma goat)").replace("ate", "ate\n  (LEMMA eat)"),
        PLAIN.replace("pears", "pears (gloss fruit) (lemma pear) (exp_seg pear-s)"),
    ],
)
def test_notes_are_no_part_of_the_sentence(tmp_path, noted):
    (tmp_path / "a.psd").write_text(f"{noted}\n\n{noted}\n")
    assert read(tmp_path / "a.psd") == [Tree.fromstring(PLAIN)] * 2


@given(trees)
def test_any_tree_reads_back_from_under_its_notes(tree):
    noted = tree.copy(deep=True)
    for word in list(noted.subtrees(lambda node: node.height() == 2)):
        word.append(Tree("lemma", ["a", "b"]))
    assert parse_tree(without_notes(f"( (META (ID 1)) {noted.pformat(margin=30)} (ID 1))")) == tree


def test_words_that_share_a_lemma_each_get_the_tag():
    assert without_notes("(NP (name Ada Byron (lemma Ada Byron)))") == "(NP (name Ada) (name Byron))"


@pytest.mark.parametrize(
    "text", ["(S (META (UH well)) (VP (VB go)))", "(TOP (META (UH well)))", "(S (ID a) (lemma b))"]
)
def test_real_words_are_never_taken_for_notes(text):
    assert without_notes(text) == text


def test_an_unknown_node_beside_a_word_is_still_malformed():
    assert isinstance(parse_tree(without_notes("( (ID 1) (np the (n goat)))")), Malformed)


@pytest.mark.parametrize("named", ["utf-8", "gb18030", "utf-16"])
def test_each_file_is_read_in_the_encoding_that_it_shows(tmp_path, named):
    text = PLAIN.replace("pears", "梨") + "\n"
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", named):
        (tmp_path / f"{len(list(tmp_path.iterdir()))}.mrg").write_bytes(text.encode(encoding))
    (tmp_path / "joined.mrg").write_bytes(text.encode("utf-8-sig") * 2)
    (tmp_path / "packed.mrg.gz").write_bytes(gzip.compress(text.encode("utf-16")))
    assert read(tmp_path, encoding=named) == [Tree.fromstring(text)] * 9


def test_nothing_in_an_archive_is_lost_in_silence(tmp_path):
    with zipfile.ZipFile(tmp_path / "bank.zip", "w") as archive:
        archive.writestr("a.mrg", PLAIN.encode("utf-16"))
        archive.writestr("b.mrg.gz", gzip.compress(PLAIN.encode()))
        archive.writestr("c.xml", "<sentence/>")
    done = psyling("build", "--treebank", tmp_path / "bank.zip", "--lang", "en", "--out", tmp_path / "out")
    assert "Read 2 trees in 2 file(s)" in done.stdout
    assert f"No trees were read from {tmp_path / 'bank.zip'}: c.xml" in done.stderr
    with zipfile.ZipFile(tmp_path / "bank.zip", "a") as archive:
        archive.writestr("more.tgz", b"")
    with pytest.raises(PsylingError, match="an archive inside an archive"):
        read(tmp_path / "bank.zip")


@pytest.mark.parametrize(
    "words",
    [
        "छोटी बकरी मीठे फल खाती",
        "சிறிய ஆடு இனிய பழம் தின்றது",
        "הָעֵז הַקְּטַנָּה אָכְלָה פְּרִי מָתוֹק",
        "بز کوچک میوه\u200cهای شیرین می\u200cخورد",
        "Ewúrẹ́ kékeré jẹ ọ̀gẹ̀dẹ̀ dídùn",
        "İki keçi İzmirde armut yedi",
        "Die Ziege fra\u0308ße su\u0308ße Birnen",
    ],
)
def test_a_word_keeps_its_marks(words):
    language = Language(name="any", unit="word", clause_labels={"S"})
    profile = TreebankProfile(final_punctuation={"।"}, root_labels={"S"}, phrase_labels=set())
    text = "(S (NP (A {}) (N {})) (VP (NP (A {}) (N {})) (V {})) (P ।))".format(*words.split())
    found = [("", tree) for tree in read_trees(f"{text}\n{text.replace('(V ', '(V 2')}")]
    [(_, sentence)] = passing_sentences(found, language, profile, dropped := Counter())
    assert dropped == {"a word that is not plain letters": 1}
    assert (sentence.text, len(sentence.units)) == (words, 5)
    assert [phrase.span for phrase in sentence.phrases] == [(0, 2), (2, 4), (2, 5)]


def test_marks_tell_words_apart_and_stay_with_their_character():
    assert letters("काम,") == "काम" != letters("कम")
    assert Language(name="Thai", unit="character", clause_labels=set()).units("กินข้าว") == ("กิ", "น", "ข้", "า", "ว")
    assert load_language("en").units("ok\ufe0f\u200d it's 1\ufe0f\u20e3") == ("ok", "it's", "1")
