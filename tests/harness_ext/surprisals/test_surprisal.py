import csv
import io
import json
import math
from functools import cache

import numpy as np
import pandas as pd
import pytest
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st
from minicons.scorer import IncrementalLMScorer
from scipy import stats
from statsmodels.formula.api import ols
from support import BERT, DISTILGPT2, GPT2, likelihood_requests, psyling

from psyling.backends.hf_trie import HFTrie
from psyling.stats.significance import within_item_margin
from psyling.surprisals.alignment import align, sentence_text
from psyling.surprisals.measure import word_surprisals
from psyling.surprisals.reading import read_stimuli
from psyling.surprisals.stimuli import Stimulus
from psyling_data.errors import PsylingError
from psyling_data.io.sources import load_source
from psyling_data.io.table import read_columns
from psyling_data.text.regions import join_regions

ITEMS = [
    ("While Ann read", "the note", "fell."),
    ("As we ate", "the soup", "cooled."),
    ("When I won", "the race", "ended."),
]
WIDE = [
    [str(n), name, start, comma, noun, verb]
    for n, (start, noun, verb) in enumerate(ITEMS, 1)
    for name, comma in (("bare", ""), ("comma", ","))
]
REGIONS = ["start", "comma", "noun", "verb"]


@cache
def model(**options):
    return HFTrie(DISTILGPT2, device="cpu", **options)


def stimulus(*regions):
    return Stimulus("here", "1", "", {str(number): text for number, text in enumerate(regions)})


def words_of(*regions, lm=None, start="one"):
    return list(word_surprisals([stimulus(*regions)], lm or model(), start)[0])


def table(path, header, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def read(path):
    return list(csv.DictReader(path.read_text("utf-8").splitlines()))


@pytest.mark.parametrize(
    ("regions", "text"),
    [
        (["As he shot", " ,", "", " the  man"], "As he shot, the man"),
        (["She", "did", "n't see Tom", "'s dog", "."], "She didn't see Tom's dog."),
        (["It cost", ".5 (", "or so", ")"], "It cost .5 (or so)"),
        (["小猫 睡着", "了", "，", "Tom 说"], "小猫睡着了，Tom说"),
        (["他 说", "：", "“", "我 买 了 3 本", "”", "——", "在 New York 买 的"], "他说：“我买了3本”——在New York买的"),
        (["我", "喜欢", "Dr. Smith", "的", "café latte", "吗"], "我喜欢Dr. Smith的café latte吗"),
        (["大韓民國은", "民主共和國이다"], "大韓民國은 民主共和國이다"),
        (["The word", "狗", "means dog"], "The word 狗 means dog"),
    ],
)
def test_regions_join_as_people_write(regions, text):
    assert join_regions(regions) == text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("regions", "words"),
    [
        (["Zoë's café  didn't", "open", ", éh? 🙂"], ["Zoë's", "café", "didn't", "open", ",", "éh?", "🙂"]),
        (["Cafe\u0301 <|endoftext|> NA"], ["Cafe\u0301", "<|endoftext|>", "NA"]),
        (["小猫 睡着 了 。"], ["小猫", "睡着", "了", "。"]),
        (["小猫", "看TV了"], ["小", "猫", "看", "TV", "了"]),
    ],
)
def test_words_and_their_sum(regions, words):
    found = words_of(*regions)
    ids = torch.tensor(
        [[model().prefix_token_id, *model().tokenizer.encode(join_regions(regions), split_special_tokens=True)]]
    )
    total = model().model(ids, labels=ids).loss.item() * (ids.numel() - 1) / math.log(2)
    assert [word.text for word in found] == words
    assert sum(word.bits for word in found) == pytest.approx(total, abs=1e-2)


@pytest.mark.slow
@given(
    st.lists(st.text("aé猫 ,'s.“", max_size=8), min_size=1, max_size=4).filter(lambda regions: "".join(regions).strip())
)
def test_each_word_gets_exactly_its_own_tokens_or_alignment_fails(regions):
    tokenizer, text = model().tokenizer, sentence_text(stimulus(*regions))
    encoding = tokenizer(text, return_offsets_mapping=True)
    try:
        words = align(stimulus(*regions), encoding.offset_mapping)
    except PsylingError as error:
        assert "covers both" in str(error)  # noqa: PT017
        return
    assert [token for word in words for token in word.tokens] == list(range(len(encoding.input_ids)))
    for word in words:
        spelt = tokenizer.decode(
            [encoding.input_ids[token] for token in word.tokens], clean_up_tokenization_spaces=False
        )
        assert spelt.strip() == text[word.start : word.end]


@pytest.mark.slow
def test_a_token_across_two_regions_is_an_error_and_across_unsegmented_characters_a_longer_word():
    with pytest.raises(PsylingError, match="here: one token of this model covers both"):
        words_of("Wait.", "..")
    assert [(word.start, word.end) for word in align(stimulus("小猫睡了"), [(0, 2), (2, 3), (3, 4)])] == [
        (0, 2),
        (2, 3),
        (3, 4),
    ]


@pytest.mark.slow
def test_without_a_start_token_the_first_word_is_missing():
    first, second = words_of("The dog", start="none")
    assert math.isnan(first.bits)
    assert second.bits > 0


@pytest.mark.slow
def test_values_agree_with_minicons():
    text = "The aardvark's cousin, unforgettably, slept."
    [theirs] = IncrementalLMScorer(DISTILGPT2, "cpu").token_score([text], surprisal=True, base_two=True, bos_token=True)
    assert [bits for word in words_of(text) for bits in word.token_bits] == pytest.approx(
        [bits for _, bits in theirs[1:]], abs=1e-3
    )


@pytest.mark.slow
@pytest.mark.parametrize("packed", [True, False])
def test_the_word_boundary_correction_by_its_definition(packed):
    lm = HFTrie(model().model, tokenizer=model().tokenizer, word_boundary=True)
    if not packed:
        lm.longest_packed = 0
    starts = [
        index
        for index in range(len(lm.tokenizer))
        if index == lm.eot_token_id or lm.tokenizer.decode([index]).startswith(" ")
    ]

    def log_mass(text):
        return (
            lm.model(torch.tensor([lm.tok_encode(f"<|endoftext|>{text}")]))
            .logits[0, -1]
            .softmax(0)[starts]
            .sum()
            .log()
            .item()
        )

    request = likelihood_requests([("<|endoftext|>The old", " aardvark")])
    expected = model().loglikelihood(request)[0][0] + log_mass("The old aardvark") - log_mass("The old")
    assert lm.loglikelihood(request)[0][0] == pytest.approx(expected, abs=1e-3)
    assert words_of("The old aardvark slept", lm=lm)[2].bits == pytest.approx(-expected / math.log(2), abs=1e-3)


@pytest.mark.slow
@pytest.mark.parametrize("start", ["one", "none", "space"])
def test_one_call_can_ask_for_the_word_boundary_correction(start):
    stimuli = [stimulus("The old aardvark", ",", "slept."), stimulus("The old man"), stimulus("The")]
    loaded_with_it = HFTrie(model().model, tokenizer=model().tokenizer, word_boundary=True)

    def bits(lm, **options):
        return [word.bits for words in word_surprisals(stimuli, lm, start, **options) for word in words]

    plain, corrected = bits(model()), bits(model(), word_boundary=True)
    assert corrected == pytest.approx(bits(loaded_with_it), nan_ok=True)
    assert corrected != pytest.approx(plain, nan_ok=True, abs=0.1)
    assert bits(model()) == pytest.approx(plain, nan_ok=True)


@pytest.mark.slow
def test_one_sentence_needs_no_packed_trial_and_has_its_values_among_others(monkeypatch):
    stimuli = [stimulus("The horse raced past the barn fell."), stimulus("The horse ran.")]
    together = word_surprisals(stimuli, model(), "one")[0]
    monkeypatch.delattr("psyling.backends.hf_trie.agrees_with_plain_forward")
    [alone] = word_surprisals(stimuli[:1], HFTrie(model().model, tokenizer=model().tokenizer), "one")
    assert [word.bits for word in alone] == pytest.approx([word.bits for word in together], abs=1e-3)


@pytest.mark.slow
def test_a_model_that_cannot_be_packed_gives_the_same_sum():
    config = transformers.BloomConfig(
        vocab_size=len(model().tokenizer), hidden_size=8, n_layer=1, n_head=2, initializer_range=0.3
    )
    lm = HFTrie(transformers.BloomForCausalLM(config), tokenizer=model().tokenizer)
    [(expected, _)] = lm.loglikelihood(likelihood_requests([("", "The old dog slept")]))
    assert sum(word.bits for word in words_of("The old dog slept", lm=lm)) == pytest.approx(
        -expected / math.log(2), abs=1e-3
    )


def test_wide_long_and_suite_forms_give_the_same_stimuli(tmp_path):
    long = [
        [item, name, region, text]
        for item, name, *texts in WIDE
        for region, text in zip(REGIONS, texts, strict=True)
        if text
    ]
    items = [
        {
            "item_number": n,
            "conditions": [
                {
                    "condition_name": name,
                    "regions": [{"region_number": r, "content": t} for r, t in enumerate(texts, 1)],
                }
                for item, name, *texts in WIDE
                if item == str(n)
            ],
        }
        for n in (1, 2, 3)
    ]
    (tmp_path / "suite.json").write_text(json.dumps({"region_meta": dict(enumerate(REGIONS, 1)), "items": items}))
    paths = [
        table(tmp_path / "wide.csv", ["Item", "Condition", *REGIONS], WIDE),
        table(tmp_path / "long.csv", ["item", "condition", "region", "text"], long),
        tmp_path / "suite.json",
    ]
    for stimuli in map(read_stimuli, paths):
        assert stimuli.regions == REGIONS
        assert [(s.item, s.condition, sentence_text(s)) for s in stimuli.sentences] == [
            (*row[:2], join_regions(row[2:])) for row in WIDE
        ]
    with_notes = table(
        tmp_path / "notes.csv",
        ["list", "item", "condition", "r1", "Region 2", "notes"],
        [["A", 1, "a", "We", "ate", "odd"]],
    )
    assert sentence_text(read_stimuli(with_notes).sentences[0]) == "We ate"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "item,condition,r1\n1,a,We\n1,a,They\n", "row 3: item 1 has the condition 'a' twice"),
        ("a.csv", "item,condition,r1\n1,a,We\n,b,They\n", "row 3: its item or its condition is empty"),
        ("a.csv", "item,condition,r1\n1,a,\n", "row 2: the sentence is empty"),
        ("a.csv", "one,two\nWe,ate\n", "found no header"),
        ("a.txt", "1\ta\tWe ate\n", "row 1: it has tabs"),
        ("a.txt", "\n", "no sentences"),
        ("a.json", '{"items": [{"item_number": 1}]}', "not a SyntaxGym suite: items.0.conditions"),
    ],
)
def test_bad_stimuli_get_one_line(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(PsylingError, match=message):
        read_stimuli(tmp_path / name)


@pytest.mark.slow
def test_the_command_writes_tidy_tables_contrasts_and_a_plot(tmp_path):
    path, out = table(tmp_path / "items.csv", ["item", "condition", *REGIONS], WIDE), tmp_path / "new/out"
    assert psyling("surprisal", path, "--model", DISTILGPT2, "--out", out).exit_code == 0
    words, regions = pd.read_csv(out / "words.csv"), pd.read_csv(out / "regions.csv")
    keys = ["item", "condition", "region"]
    assert words.groupby(keys).surprisal.sum().to_dict() == pytest.approx(
        regions.set_index(keys).surprisal.to_dict(), abs=1e-4
    )
    verbs = regions[regions.region == "verb"].groupby("condition").surprisal.mean()
    contrasts = {row["contrast"]: row for row in read(out / "contrasts.csv")}
    assert list(contrasts) == [f"({region};%bare%) - ({region};%comma%)" for region in ("noun", "verb")]
    found = contrasts["(verb;%bare%) - (verb;%comma%)"]
    assert float(found["low"]) < float(found["value"]) == pytest.approx(verbs["bare"] - verbs["comma"], abs=1e-4)
    assert ">comma<" in (out / "regions.svg").read_text("utf-8")
    assert (out / "regions.pdf").read_bytes().startswith(b"%PDF")
    assert "start:one" in (out / "signature.txt").read_text()
    assert "the regions are start" in str(
        psyling("surprisal", path, "--model", "unused", "--out", out, "--contrast", "(9;%bare%)").exception
    )


@pytest.mark.slow
def test_plain_sentences_print_words_that_stay_text_and_a_masked_model_is_labelled(tmp_path):
    (tmp_path / "plain.txt").write_text('\ufeffNA, said =SUM(A1)\r\n\r\n"Yes"\r\n', "utf-8")
    for name, column in [(DISTILGPT2, "surprisal"), (BERT, "pseudo_surprisal")]:
        rows = list(csv.DictReader(io.StringIO(psyling("surprisal", tmp_path / "plain.txt", "--model", name).stdout)))
        assert [(row["item"], row["word"]) for row in rows] == [
            ("1", "NA,"),
            ("1", "said"),
            ("1", "'=SUM(A1)"),
            ("2", '"Yes"'),
        ]
        assert all(float(row[column]) > 0 for row in rows)


def test_within_item_intervals_use_the_interaction_s_mean_square():
    values = np.random.default_rng(0).normal(size=(8, 3)) + 10 * np.arange(8)[:, None]
    long = pd.DataFrame(
        [(*index, value) for index, value in np.ndenumerate(values)], columns=["item", "condition", "bits"]
    )
    fit = ols("bits ~ C(item) + C(condition)", long).fit()
    assert within_item_margin(values) == pytest.approx(stats.t.ppf(0.975, fit.df_resid) * math.sqrt(fit.mse_resid / 8))


@pytest.mark.slow
@pytest.mark.usefixtures("published_data")
def test_all_of_sap_s_published_gpt2_word_surprisals(tmp_path):
    theirs = read_columns(
        load_source("sap").fetch("Surprisals/data/gpt2/items_ClassicGP.gpt2.csv"), "sentence", "word", "sum_surprisal"
    )
    sentences = [
        row["sentence"]
        for index, row in enumerate(theirs)
        if not index or row["sentence"] != theirs[index - 1]["sentence"]
    ]
    (tmp_path / "sap.txt").write_text("\n".join(sentences), "utf-8")
    ours = list(
        csv.DictReader(
            io.StringIO(psyling("surprisal", tmp_path / "sap.txt", "--model", GPT2, "--start", "space").stdout)
        )
    )
    assert len(ours) == len(theirs) == 1923
    assert [float(row["surprisal"]) * math.log(2) for row in ours] == pytest.approx(
        [float(row["sum_surprisal"]) for row in theirs], abs=1e-3
    )


@pytest.mark.slow
@pytest.mark.usefixtures("published_data")
def test_a_syntaxgym_suite_s_own_formula_and_brain_score_s_regions(tmp_path):
    suite = load_source("syntaxgym").fetch("test_suites/json/npz_ambig.json")
    psyling("surprisal", suite, "--model", DISTILGPT2, "--start", "none", "--out", tmp_path)
    [prediction] = read(tmp_path / "contrasts.csv")
    assert (prediction["kind"], float(prediction["value"])) == ("accuracy", 18 / 24)
    regions = [
        row["surprisal"]
        for row in read(tmp_path / "regions.csv")
        if (row["item"], row["condition"]) == ("1", "ambig_comma")
    ]
    assert regions[0] == ""
    assert list(map(float, regions[1:])) == pytest.approx(
        [18.147207, 4.558409, 8.555574, 9.404891, 18.525286], abs=1e-3
    )


def read_regions(tmp_path, text):
    (tmp_path / "a.csv").write_text(f"item,condition,{text}\n")
    return read_stimuli(tmp_path / "a.csv")


@pytest.mark.parametrize("text", ["a,b,Remarks\n1,x,We,ate,odd", "a,b,checked by\n1,x,We,ate.,Ann"])
def test_a_column_of_notes_does_not_join_the_sentence(tmp_path, text):
    with pytest.raises(PsylingError, match="part of the sentence"):
        read_regions(tmp_path, text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("start,object,end\n1,a,As we ate,NA,it fell\n2,a,As I read,NA,it fell", "row 3: is NA in 'object' a word"),
        ("region1,critical,region3\n1,a,The note,fell,down", "is the column 'critical' a region"),
        ("sentence,r1,r2,critical\n1,a,The note fell.,The,note,fell.", "row 2: its regions do not make up"),
    ],
)
def test_a_sentence_that_may_not_be_the_user_s_is_refused(tmp_path, text, message):
    with pytest.raises(PsylingError, match=message):
        read_regions(tmp_path, text)


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("sentence,region_of_interest\n1,a,The note fell.,fell", "The note fell."),
        ("start,word,end\n1,a,He typed,NA,twice\n1,b,He said,NA,twice", "He typed NA twice"),
        ("start,word,end\n1,a,He typed,NA,twice\n2,a,He said,NA,", "He typed NA twice"),
    ],
)
def test_a_whole_sentence_is_read_whole_and_na_may_be_a_word(tmp_path, text, sentence):
    assert sentence_text(read_regions(tmp_path, text).sentences[0]) == sentence


def test_invisible_differences_do_not_reach_the_model(tmp_path):
    (tmp_path / "a.txt").write_text("Zoe\u0308\u00a0ate.\n", encoding="utf-8")
    assert sentence_text(read_stimuli(tmp_path / "a.txt").sentences[0]) == "Zo\u00eb ate."
