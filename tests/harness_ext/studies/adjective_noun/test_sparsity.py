import bz2
import csv
import gzip
import lzma
from collections import Counter

import numpy as np
import pytest
from support import DISTILGPT2, likelihood_requests, psyling

from psyling.backends.hf_trie import HFTrie
from psyling.studies.adjective_noun.sparsity import grid
from psyling.studies.adjective_noun.sparsity.information import information, maxcomb_unique_pairs, most_frequent
from psyling_data.errors import PsylingError
from psyling_data.io.sources import load_source
from psyling_data.studies.adjective_noun import counts


def sentence(adjective, noun, noun_tag="NOUN"):
    words = [("1-2", "x", "_", "_", "_"), ("1", adjective, "ADJ", "2", "amod"), ("2", noun, noun_tag, "0", "root")]
    return (
        "# text =\tamod\t\n"
        + "".join(f"{i}\t{form}\t_\t{tag}\t_\t_\t{head}\t{relation}\t_\t_\n" for i, form, tag, head, relation in words)
        + "\n"
    )


CORPUS = (sentence("Old", "Café") + sentence("old", "Rome", "PROPN") + sentence("null", "NA")) * 50
EXPECTED = {("old", "café"): 50, ("null", "na"): 50}
FORMS = {
    "a.conllu": CORPUS.encode(),
    "windows.conllu": ("\ufeff" + CORPUS.rstrip().replace("\n", "\r\n")).encode(),
    "wide.conllu": CORPUS.encode("utf-16"),
    "a.conllu.gz": gzip.compress(CORPUS.encode()),
    "a.conllu.bz2": bz2.compress(CORPUS.encode()),
    "a.conllu.xz": lzma.compress(CORPUS.encode()),
    "counts.csv": "Adjective;Noun;Count\nOld;café;20\nold;café;3e+01\nnull;NA;50.0\nno;thing;0\n".encode(),
}


@pytest.mark.slow
@pytest.mark.parametrize("block", [101, 4_000_000])
@pytest.mark.parametrize("name", FORMS)
def test_every_form_and_block_size_gives_the_same_counts(tmp_path, monkeypatch, name, block):
    monkeypatch.setattr(counts, "BLOCK", block)
    (tmp_path / name).write_bytes(FORMS[name])
    assert counts.read_corpus([tmp_path / name]).pairs == EXPECTED


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.conllu", (CORPUS + "1\tbig\t_\tADJ\t_\t_\t9\tamod\t_\t_\n").encode(), "row 751: this word, or its head"),
        ("a.conllu", b"just some text\n", "no adjective-noun pairs"),
        ("a.conllu", CORPUS.encode("latin-1"), "not UTF-8"),
        ("a.conllu.gz", FORMS["a.conllu.gz"][:-20], "cut off or damaged"),
        ("a.csv", b"adjective,noun,count\nbig,dog,1.234\n", "row 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_corpora_get_one_line(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(PsylingError, match=message):
        counts.read_corpus([tmp_path / name])


def named(name, *words):
    return f"# sent_id = {name}\n{sentence(*words)}"


@pytest.mark.parametrize("block", [101, 4_000_000])
def test_a_sentence_counts_once_when_its_id_and_words_repeat(tmp_path, monkeypatch, block):
    monkeypatch.setattr(counts, "BLOCK", block)
    released = [named(number, "red", "goats") for number in range(9)] + [named("x", "old", "Rome", "PROPN")]
    others = [
        named(0, "old", "hens"),  # another corpus's numbers
        sentence("big", "pears") * 2,  # without an ID, nothing says that they are one
        named("x", "old", "Rome").replace(" = ", "="),  # the split has the corrected tag
    ]
    (tmp_path / "sources").mkdir()
    (tmp_path / "train.conllu").write_text("".join(released))
    (tmp_path / "sources/a.conllu").write_text("".join(others + released[3:7]), newline="\r\n")
    assert counts.read_corpus([tmp_path]) == ({("red", "goats"): 9, ("old", "hens"): 1, ("big", "pears"): 2}, 5)


def test_the_command_says_how_many_repeats_it_left_out(tmp_path):
    (tmp_path / "a.conllu").write_text((named(1, "red", "goats") + named(2, "old", "hens")) * 2)
    assert "Left out 2 sentence(s)" in psyling("sparsity", tmp_path / "a.conllu", "--out", tmp_path / "out").stdout
    assert second_table(tmp_path / "out")[0]["pairs"] == "2"


@pytest.mark.usefixtures("published_data")
def test_ewt_s_reference_values():
    pairs = counts.read_corpus(load_source("ewt").fetch_all()).pairs
    whole = most_frequent(pairs, 5000).counts
    assert (pairs.total(), len(pairs), *whole.shape) == (10_034, 7772, 1747, 3048)
    assert information(whole).mutual_information == pytest.approx(6.8505, abs=1e-4)


def test_information_by_hand():
    assert information(np.eye(4)) == pytest.approx((2, 2, 2, 2, 4))
    assert information(np.ones((2, 4))) == pytest.approx((1, 2, 3, 0, 8))


def test_maxcomb_s_unique_pairs_are_the_expected_number():
    pairs = Counter({(f"a{a}", f"n{a % 30}"): 200 // (a + 1) + 1 for a in range(60)})
    table = most_frequent(pairs, 99).counts
    expected = (1 - (1 - np.outer(table.sum(axis=1), table.sum(axis=0)) / table.sum() ** 2) ** table.sum()).sum()
    assert np.mean(maxcomb_unique_pairs(pairs)) == pytest.approx(expected, rel=0.015)


@pytest.mark.slow
def test_the_grid_has_the_backend_s_scores():
    lm, adjectives, nouns = (
        HFTrie(DISTILGPT2, device="cpu"),
        ["old", "unforgettable"],
        ["dog", "aardvark", "café", "dogs"],
    )
    requests = likelihood_requests(
        [(f"<|endoftext|>How likely is this: {a}", f" {n}") for a in adjectives for n in nouns]
    )
    [found] = grid.score_rows(lm, adjectives, nouns)
    assert found.ravel() == pytest.approx([value for value, _ in lm.loglikelihood(requests)], abs=1e-3)


def write_counts(path, pairs):
    path.write_text("adjective,noun,count\n" + "".join(f"{a},{n},{count}\n" for (a, n), count in pairs.items()))
    return path


def second_table(folder):
    return list(csv.DictReader((folder / "table2.csv").read_text().splitlines()))


def test_a_small_independent_corpus_shows_no_more_than_maxcomb_at_its_size(tmp_path):
    drawn = np.random.default_rng(0).integers(30, size=(2000, 2))
    path = write_counts(tmp_path / "counts.csv", Counter((f"a{a}", f"n{n}") for a, n in drawn))
    assert "The corpus exceeds that by" in psyling("sparsity", path, "--out", tmp_path).stdout
    corpus, exact, sampled = second_table(tmp_path)
    assert float(exact["I(A;N)"]) == pytest.approx(0, abs=1e-9)
    assert 0.3 < float(corpus["I(A;N)"]) == pytest.approx(float(sampled["I(A;N)"]), abs=3 * float(sampled["SD of I"]))
    assert (tmp_path / "heat_maps.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.slow
def test_an_interrupted_grid_resumes_where_it_stopped(tmp_path, monkeypatch):
    words = zip(["old", "red", "hot", "old"], ["dog", "car", "tea", "car"], strict=True)
    arguments = [
        "sparsity",
        write_counts(tmp_path / "counts.csv", dict.fromkeys(words, 3)),
        "--model",
        DISTILGPT2,
        "--out",
    ]
    psyling(*arguments, tmp_path / "whole")
    score_rows, asked = grid.score_rows, []

    def one_block(lm, adjectives, nouns):
        asked.append(len(adjectives))
        yield from score_rows(lm, adjectives[:2], nouns)
        if len(adjectives) > 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(grid, "score_rows", one_block)
    assert [psyling(*arguments, tmp_path / "cut").exit_code for _ in range(3)] == [130, 0, 0]
    assert asked == [3, 1]
    resumed, whole = (second_table(tmp_path / name)[3] for name in ("cut", "whole"))
    assert resumed["source"] == DISTILGPT2
    assert float(resumed["I(A;N)"]) == pytest.approx(float(whole["I(A;N)"]), abs=1e-4)


def test_two_encodings_of_an_accent_are_one_word(tmp_path):
    (tmp_path / "a.csv").write_text("adjective,noun,count\nold,caf\u00e9,2\nOld,cafe\u0301,3\n", encoding="utf-8")
    assert counts.read_corpus([tmp_path / "a.csv"]).pairs == {("old", "caf\u00e9"): 5}
