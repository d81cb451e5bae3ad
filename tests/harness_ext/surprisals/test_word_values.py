"""Windows, contexts and the columns of each word, against plain forward passes."""

import csv
import math
from functools import cache

import pandas as pd
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from support import BERT, DISTILGPT2, GPT2, refusal
from support import psyling as command
from tiny_models import save_tiny, tiny_model
from transformers import AutoTokenizer

import psyling
from psyling.surprisals.frequency import language_of, zipf_in
from psyling.surprisals.windows import Windows
from psyling_data.io.sources import load_source

# Each word is one token.
STORY = "the old man and the dog went down to the sea at night but no one was there to see them go in or come out"
WINDOW = 8


@cache
def model(window=WINDOW, adds_start=False):
    tokenizer = AutoTokenizer.from_pretrained(DISTILGPT2, add_bos_token=adds_start)
    return psyling.load_model(tiny_model(), tokenizer=tokenizer, max_length=window)


def ids_of(text):
    return [model().lm.prefix_token_id, *model().lm.tokenizer.encode(text)]


def bits_after(ids):
    with torch.no_grad():
        return model().module.eval()(torch.tensor([ids])).logits[0, -1].log_softmax(0) / -math.log(2)


@given(
    st.integers(2, 9).flatmap(lambda size: st.tuples(st.just(size), st.integers(1, size - 1))),
    st.integers(1, 40),
    st.integers(1, 40),
)
def test_windows_score_each_token_once_and_after_at_least_the_overlap(shape, length, first):
    size, overlap = shape
    windows = list(Windows(size, overlap).over(length, first))
    assert [at for _, scored, end in windows for at in range(scored, end)] == list(range(first, length))
    assert all(end - start <= size and (start == 0 or scored - start >= overlap) for start, scored, end in windows)


@pytest.mark.slow
@pytest.mark.parametrize(("overlap", "adds_start"), [(None, False), (7, False), (1, False), (None, True)])
def test_a_long_text_s_words_have_the_values_of_their_windows(overlap, adds_start):
    found = psyling.surprisal([STORY], model(adds_start=adds_start), overlap=overlap, entropy=True)
    ids, step = ids_of(STORY), WINDOW - (overlap or 4)
    assert f"window:8|overlap:{overlap or 4}" in found.signature
    assert len(found.words) == len(ids) - 1
    for at, word in enumerate(found.words.itertuples(), 1):
        start = max(math.ceil((at + 1 - WINDOW) / step), 0) * step
        bits = bits_after([ids[0 if adds_start else start], *ids[start + 1 : at]])
        assert word.context_tokens == at - start
        assert word.surprisal == pytest.approx(bits[ids[at]].item(), abs=1e-3)
        assert word.entropy == pytest.approx((bits * 2**-bits).sum().item(), abs=1e-2)


@pytest.mark.slow
def test_the_word_boundary_correction_holds_across_windows():
    words = psyling.surprisal([STORY], model(), word_boundary=True).words
    ids, starts = ids_of(STORY), sorted(model().lm.word_starts)

    def boundary(start, at):
        return -math.log2((2 ** -bits_after(ids[start:at])[starts]).sum())

    for at, start in [(7, 0), (8, 4), (11, 4), (12, 8)]:
        expected = bits_after(ids[start:at])[ids[at]].item() + boundary(start, at + 1) - boundary(start, at)
        assert words.surprisal[at - 1] == pytest.approx(expected, abs=1e-3)


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"start": "none"}, {"start": "space"}, {"word_boundary": True}])
def test_a_context_is_read_and_not_scored(options):
    context, _, target = STORY.partition(" but ")
    whole = psyling.surprisal([f"{context} {target}"], model(), **options).words[len(context.split()) :]
    words = psyling.surprisal(pd.DataFrame({"context": [context], "target": [target]}), model(), **options).words
    assert list(words.word) == target.split()
    assert list(words.surprisal) == pytest.approx(list(whole.surprisal), abs=1e-3)


@pytest.mark.slow
def test_a_masked_model_reads_a_context_too():
    bert = psyling.load_model(BERT)
    whole = psyling.surprisal(["Ann baked. She ate."], bert).words
    words = psyling.surprisal(pd.DataFrame({"context": ["Ann baked."], "sentence": ["She ate."]}), bert).words
    assert list(words.pseudo_surprisal) == pytest.approx(list(whole.pseudo_surprisal[2:]), abs=1e-3)


@pytest.mark.slow
def test_each_row_keeps_its_cells_and_gets_the_previous_words_of_its_own_text(tmp_path):
    rows = ["007,2,New York,-0.50,=1,b", "007,1,In,3,,a", "007,2,New York,NA,,c", "8,1,the,1,,d", "8,2,qzxv,2,,e"]
    (tmp_path / "a.csv").write_text("\n".join(["item,zone,word,rt,=note,surprisal", *rows]))
    found = psyling.surprisal(tmp_path / "a.csv", model(), columns={"position": "zone"}, spillover=1)
    found.save(tmp_path / "out")
    written = list(csv.DictReader((tmp_path / "out/words.csv").read_text().splitlines()))
    assert [[row[name] for name in ("item", "word", "rt", "'=note", "input_surprisal")] for row in written][2:] == [
        ["007", "In", "3", "", "a"],
        ["007", "New York", "-0.50", "'=1", "b"],
        ["007", "New York", "NA", "", "c"],
    ]
    words, none = found.words, pytest.approx(math.nan, nan_ok=True)
    assert list(words.surprisal_prev1) == [none, words.surprisal[0], none, words.surprisal[2], words.surprisal[2]]
    assert (list(words.length), list(words.frequency[:2])) == ([3, 4, 2, 8, 8], [7.73, none])
    assert (words.rt.sum(), found.columns["position"]) == (5.5, "zone")
    assert "rt" not in found.regions


@pytest.mark.slow
def test_minimal_pairs_get_an_accuracy_in_which_a_tie_is_wrong_and_a_difference():
    pairs = pd.DataFrame(
        {"good": ["we ate", "I ran", "he sat", "it is"], "bad": ["we eats", "I runs", "he sit", "it is"]}
    )
    found = psyling.surprisal(pairs, model(), conditions=["good", "bad"])
    totals = found.regions.pivot(index="item", columns="condition", values="surprisal")
    accuracy, difference = found.contrasts.itertuples()
    assert (accuracy.kind, accuracy.items, accuracy.value) == ("accuracy", 4, (totals.good < totals.bad).mean())
    assert accuracy.low < accuracy.high
    assert difference.value == pytest.approx((totals.bad - totals.good).mean(), abs=1e-4)


@pytest.mark.slow
def test_the_command_contrasts_at_the_critical_word_and_draws_the_chosen_figure(tmp_path, recwarn):
    rows = [
        f"{n},{c},{who} {verb} it fell down at dawn,4,{n}" for n, who in enumerate("AB") for c, verb in ["歧a", "bb"]
    ]
    (tmp_path / "a.csv").write_text("\n".join(["item,condition,text,at,rt", *rows]), encoding="utf-8")
    arguments = ["surprisal", tmp_path / "a.csv", "--model", save_tiny(tmp_path / "tiny"), "--out", tmp_path / "out"]
    arguments += ["--column", "sentence=text", "--column", "target_position=at"]
    assert "no region 'verb' to plot" in refusal(command(*arguments, "--plot-regions", "verb"))
    done = command(*arguments, "--plot-regions", "target,after", "--plot-label", "target=动词", "--plot-size", "3x2")
    assert "sentence=text, target_position=at" in done.stderr
    assert "A a it [fell] down" in done.stderr
    contrasts = pd.read_csv(tmp_path / "out/contrasts.csv").contrast
    assert [name.partition(";")[0] for name in contrasts] == ["(target", "(target+1", "(target+2"]
    assert list(pd.read_csv(tmp_path / "out/regions.csv").rt) == [0] * 10 + [1] * 10
    svg, pdf = (tmp_path / "out/regions.svg").read_text("utf-8"), (tmp_path / "out/regions.pdf").read_bytes()
    assert (">动词<" in svg, ">before<" in svg, 'width="216pt" height="144pt"' in svg) == (True, False, True)
    assert pdf.startswith(b"%PDF")
    assert not [warning for warning in recwarn if "Glyph" in str(warning.message)]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Dogs bark.", "en"),
        ("The wug gorped the blicket.", "en"),
        ("Der Hund war in dem Garten, als die Katze kam.", None),
        ("El perro de la casa no come.", None),
        ("小猫 睡着 了", None),
    ],
)
def test_english_frequencies_go_only_to_english(text, language):
    assert language_of([text], None) == language


def test_frequencies_in_a_named_language():
    assert zipf_in("de")("Hund,") > zipf_in("en")("Hund,") + 2
    assert zipf_in("zh")("的") > 7 > zipf_in("zh")("小猫。") > 2


@pytest.mark.usefixtures("published_data")
def test_natural_stories_with_gpt2():
    path = load_source("natural_stories").fetch("naturalstories_RTS/processed_wordinfo.tsv")
    words = psyling.surprisal(path, GPT2, columns={"position": "zone"}).words
    assert len(words) == 10_256
    assert words.surprisal.mean() == pytest.approx(5.405, abs=5e-4)
    assert words.surprisal.corr(words.meanItemRT) == pytest.approx(0.324, abs=5e-4)
