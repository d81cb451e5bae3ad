import csv
from functools import cache

import pytest
import torch
from minicons.scorer import MaskedLMScorer
from support import BERT, DISTILGPT2, evaluate, likelihood_requests, psyling, scores, signature

from psyling.backends.hf_masked import HFMasked
from psyling.studies.pp_attachment.sentences import why_unusable
from psyling_data.errors import PsylingError
from psyling_data.studies.pp_attachment.quadruples import Quadruple

pytestmark = pytest.mark.slow

SENTENCES = ["The traveler lost the souvenir.", "What they caught was the aardvark's unforgettable cousin."]


@cache
def masked(name=BERT):
    return HFMasked(name, device="cpu")


@pytest.mark.parametrize("name", [BERT, "FacebookAI/roberta-base"])
def test_pseudo_likelihoods_agree_with_minicons(name):
    lm = masked(name)
    theirs, options = (
        MaskedLMScorer(name, "cpu"),
        {"reduction": lambda x: x.sum().item(), "PLL_metric": "within_word_l2r"},
    )
    theirs.tokenizer.batch_encode_plus = theirs.tokenizer.__call__  # minicons calls it, and transformers 5 lacks it
    whole = [value for value, _ in lm.loglikelihood(likelihood_requests([("", sentence) for sentence in SENTENCES]))]
    assert whole == pytest.approx(theirs.sequence_score(SENTENCES, **options), abs=1e-3)
    [(rest, _)] = lm.loglikelihood(likelihood_requests([("The traveler lost", " the unforgettable souvenir.")]))
    assert [rest] == pytest.approx(
        theirs.conditional_score(["The traveler lost"], ["the unforgettable souvenir."], **options), abs=1e-3
    )


@pytest.mark.parametrize(
    ("open_end", "end", "readout"), [(True, " [MASK] [MASK].", "masked-open"), (False, "", "masked")]
)
def test_a_garden_path_is_read_at_a_mask_after_the_prefix_and_labelled_apart(open_end, end, readout):
    lm = masked() if open_end else HFMasked(BERT, device="cpu", open_end=False)
    results = evaluate(lm, "garden_path_nps", "pp_attachment", limit=1)
    [sample] = results["samples"]["garden_path_nps"]
    prefix, word = sample["arguments"][0]
    position = len(lm.tokenizer.encode(prefix)) - 1
    logits = lm.model(**lm.tokenizer(f"{prefix} [MASK]{end}", return_tensors="pt")).logits[0, position]
    [token] = lm.tokenizer.encode(word, add_special_tokens=False)
    assert sample["filtered_resps"][0][0] == pytest.approx(torch.log_softmax(logits, 0)[token].item(), abs=1e-3)
    assert lm.tokenizer.decode(logits.argmax()).isalpha() == open_end
    assert prefix == sample["doc"]["prefixes"][0]
    readouts = {signature(results, task)["readout"] for task in results["configs"]}
    assert readouts == {f"surprisal+{readout}", f"choice+{readout}"}
    assert scores(results, "pp_attachment")["acc"] in (0, 1)


def test_a_long_context_loses_its_start():
    long, short = (("the " * count + "old", " dog") for count in (600, 505))
    first, second = masked().loglikelihood(likelihood_requests([long, short]))
    assert first == second


def test_the_wrong_kind_of_model_or_task_is_refused():
    with pytest.raises(PsylingError, match="use --model hf-masked"):
        evaluate("hf", "garden_path_nps", model_args=f"pretrained={BERT}", device="cpu", limit=1)
    with pytest.raises(PsylingError, match="no masked language model"):
        HFMasked(DISTILGPT2, device="cpu")
    with pytest.raises(PsylingError, match=r"run pp_attachment$"):
        evaluate(masked(), "pp_attachment_generate", limit=1)


@pytest.mark.usefixtures("published_data")
def test_quadruples_become_sentences(tmp_path):
    quadruples = [
        "sliced bread with knife V",
        "raising prices by half V",
        "cut rates to 5 V",
        "reads books about history N",
    ]
    (tmp_path / "lines").write_text("".join(f"{number} {line}\n" for number, line in enumerate(quadruples)))
    (tmp_path / "table.csv").write_text("V,N1,P,N2,Label\n" + "\n".join(quadruples).replace(" ", ","))
    built = []
    for name in ("lines", "table.csv"):
        result = psyling("sentences", tmp_path / name, "--out", tmp_path / "out.csv")
        assert result.stderr.count("Left out 1 of 4") == 2
        built.append(list(csv.DictReader((tmp_path / "out.csv").read_text().splitlines())))
    assert built[0] == built[1]
    assert [row["label"] for row in built[0]] == ["V", "N"]
    for row in built[0]:
        subject, verb, _, noun1, preposition, _, noun2 = row["sentence"].removesuffix(".").split()
        assert subject in ("I", "He", "She", "They", "We", "You", "It")
        assert [verb, noun1, preposition, noun2] == [row[field] for field in Quadruple._fields]
    assert built[0][0]["sentence"].split()[5] in ("a", "his", "her", "my", "the")
    assert "replace the input" in str(
        psyling("sentences", tmp_path / "table.csv", "--out", tmp_path / "table.csv").exception
    )
    assert [bool(why_unusable(Quadruple(verb, "a", "b", "c"))) for verb in ("be", "given", "is", "gave")] == [
        True,
        True,
        False,
        False,
    ]
