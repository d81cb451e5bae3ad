"""`import psyling`, as in a notebook."""

import doctest
import json
import random
import re
import subprocess
import sys

import numpy as np
import pandas
import pytest
import torch
import transformers
from made_up_runs import first, write_run
from support import DISTILGPT2, FLAN_T5, ROOT, rows_of
from support import psyling as command
from tiny_models import tiny_model

import psyling
from psyling.scoring.citations import bibliography
from psyling_data.catalog import catalog, studies

TASK, SENTENCE = "garden_path_nps", "The horse raced past the barn fell."
IMPORT = """
import gc, logging, os, sys, warnings
def state():
    return sys.excepthook, *sys.meta_path, *warnings.filters, {**os.environ}, gc.get_threshold(), logging.root.level
before = state()
import psyling, psyling_data.errors
assert state() == before
assert not {"torch", "numpy", "pandas", "lm_eval"} & sys.modules.keys()
"""


@pytest.fixture(scope="module")
def tokenizer():
    return transformers.AutoTokenizer.from_pretrained(DISTILGPT2)


def test_importing_changes_nothing_and_loads_nothing():
    subprocess.run([sys.executable, "-c", IMPORT], check=True)


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["load_model", "run", "load_results", "compare", "score", "surprisal", "TrainerCallback"]
)
def test_each_example_runs(name, tmp_path, monkeypatch):
    (tmp_path / "results").symlink_to(ROOT / "results")
    monkeypatch.chdir(tmp_path)
    names = {"psyling": psyling, "pandas": pandas, "transformers": transformers}
    example = doctest.DocTestParser().get_doctest(getattr(psyling, name).__doc__, names, name, None, None)
    failed, tried = doctest.DocTestRunner().run(example)
    assert (failed, tried > 0) == (0, True)


@pytest.mark.slow
def test_a_model_in_memory_is_scored_without_dropout_and_handed_back_as_it_was(tokenizer):
    model = tiny_model().train()
    model.transformer.drop.eval()

    def state():
        weights = [(id(weight), weight.requires_grad, weight.sum().item()) for weight in model.parameters()]
        modules = [(module.training, sorted(vars(module)), len(module._forward_hooks)) for module in model.modules()]
        draws = torch.get_rng_state().tolist(), random.getstate(), np.random.get_state()[1].tolist()
        return weights, modules, draws, model.generation_config.to_dict(), tokenizer.pad_token, tokenizer.padding_side

    before, loaded = state(), psyling.load_model(model, tokenizer=tokenizer)
    runs = [psyling.run(loaded, [TASK, "pp_attachment_generate"], limit=2).items for _ in range(2)]
    words = psyling.surprisal([SENTENCE], loaded).words
    psyling.run(loaded, "pp_attachment_generate", limit=1, gen_kwargs={"do_sample": True, "temperature": 1.0})
    assert state() == before
    assert runs[0].equals(runs[1])
    tokens = torch.tensor([tokenizer.encode(tokenizer.bos_token + SENTENCE)])
    nats = model.eval()(tokens, labels=tokens).loss.item() * (tokens.numel() - 1)
    assert words["surprisal"].sum() == pytest.approx(nats / np.log(2), abs=1e-3)


@pytest.mark.slow
def test_weights_that_a_model_holds_apart_stay_apart():
    model = transformers.AutoModelForSeq2SeqLM.from_pretrained(FLAN_T5)
    head = model.lm_head.weight
    found, expected = (psyling.run(one, "pp_attachment", limit=1).items for one in (model, FLAN_T5))
    assert model.lm_head.weight is head is not model.shared.weight
    assert found["noun_log_odds"][0] == pytest.approx(expected["noun_log_odds"][0], abs=1e-3)


@pytest.mark.slow
def test_a_model_that_was_trained_further_is_not_done_already(tokenizer, tmp_path):
    loaded = psyling.load_model(model := tiny_model(), tokenizer=tokenizer)
    psyling.run(loaded, TASK, limit=2, out=tmp_path, name="mine")
    model.transformer.ln_f.bias.data[0] += 1
    with pytest.raises(psyling.RunError, match="other weights"):
        psyling.run(loaded, TASK, limit=2, out=tmp_path, name="mine")
    psyling.run(loaded, TASK, limit=2, out=tmp_path, name="mine", step=5)
    assert set(psyling.load_results(tmp_path).scores["model"]) == {"mine", "mine@step5"}


@pytest.mark.slow
@pytest.mark.parametrize("bf16", [False, True])
def test_the_callback_changes_no_loss_and_its_steps_become_a_curve(tokenizer, tmp_path, bf16):
    tokens = [tokenizer.encode(row["sentences"][0])[:6] for row in rows_of(TASK)[:12]]

    def train(*callbacks):
        settings = {"max_steps": 6, "save_steps": 2, "logging_steps": 1, "per_device_train_batch_size": 4, "bf16": bf16}
        trainer = transformers.Trainer(
            model := tiny_model(),
            transformers.TrainingArguments(tmp_path / "my-run", learning_rate=0.05, use_cpu=True, **settings),
            data_collator=transformers.default_data_collator,
            train_dataset=[{"input_ids": ids, "labels": ids} for ids in tokens],
            processing_class=tokenizer,
            callbacks=list(callbacks),
        )
        trainer.train()
        return [entry["loss"] for entry in trainer.state.log_history if "loss" in entry], model

    (plain, _), tracker = train(), psyling.TrainerCallback("adj_noun_contrast", out=tmp_path / "tracked")
    assert (train(tracker)[0], len(plain)) == (plain, 6)
    assert sorted(set(tracker.results.scores["step"])) == [2, 4, 6]
    saved = psyling.run(tmp_path / "my-run/checkpoint-4", "adj_noun_contrast").runs[0].table()["answers"].to_pylist()
    assert np.allclose(tracker.results.runs[1].table()["answers"].to_pylist(), saved, atol=1e-4)
    command("leaderboard", tmp_path / "tracked", "--out", tmp_path / "site")
    assert "against training step" in (tmp_path / "site/adjective_noun.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_only_the_tasks_without_their_data_fail(tokenizer, tmp_path, monkeypatch):
    def rows(task):
        if not task.material.is_built_in:
            raise psyling.PsylingError("HTTP 404")
        return rows_of(task.name)

    monkeypatch.setattr("psyling_data.loading.build_rows", rows)
    with pytest.raises(psyling.RunError, match=r"garden_path_sap \(HTTP 404\)") as failed:
        psyling.run(psyling.load_model(tiny_model(), tokenizer=tokenizer), ["garden_path_sap", TASK], limit=2)
    assert set(failed.value.results.scores["task"]) == {TASK}


def test_compare_and_score_give_the_commands_numbers(tmp_path, capsys):
    a, b = write_run(tmp_path, "a", first(300)), write_run(tmp_path, "<b>", first(200))
    rows = rows_of("pp_attachment")[:40]
    table = pandas.DataFrame(
        {"sentence": [row["sentence"] for row in rows], "reply": ["noun", "verb", None, "verb"] * 10}
    )
    table.to_csv(tmp_path / "answers.csv", index=False)
    capsys.readouterr()
    found, report = psyling.compare(psyling.load_results(a), b), psyling.score("pp_attachment", table, by="label")
    assert capsys.readouterr() == ("", "")
    assert json.loads(json.dumps(found.as_dict())) == json.loads(command("compare", a, b, "--json").stdout)
    assert found.differences[["a", "b", "difference"]].values.tolist() == [[0.75, 0.5, 0.25]]
    assert not any("<b>" in shown._repr_html_() for shown in (found, psyling.load_results(b)))
    printed = command("score", "pp_attachment", tmp_path / "answers.csv", "--json", "--by", "label").stdout
    assert json.loads(json.dumps(report.values)) == json.loads(printed)
    assert report.scores.set_index("metric").loc["invalid_rate", "value"] == 0.25
    assert set(report.breakdown["label"]) == {"N", "V"}
    with pytest.raises(psyling.PsylingError, match=r"^the DataFrame, row 2: pp_attachment has no sentence"):
        psyling.score("pp_attachment", table.assign(sentence="No such thing."))


@pytest.mark.slow
def test_surprisal_takes_a_table_and_says_what_it_did(tokenizer, tmp_path):
    model = psyling.load_model(tiny_model(), tokenizer=tokenizer)
    rows = [
        (n, c, f"As {who} ate", mark, "it cooled.")
        for n, who in enumerate(["we", "I", "he"])
        for c, mark in [("bare", None), ("comma", ",")]
    ]
    table = pandas.DataFrame(rows, columns=["item", "condition", "start", "comma", "end"])
    found = psyling.surprisal(table, model, contrasts="(end;%bare%) - (end;%comma%)", word_boundary=True)
    means = found.regions.query("region == 'end'").groupby("condition")["surprisal"].mean()
    assert found.contrasts["value"][0] == pytest.approx(means["bare"] - means["comma"], abs=1e-5)
    assert [label.get_text() for label in found.plot().axes[0].get_xticklabels()] == ["start", "comma", "end"]
    assert "readout:word-boundary" in found.signature
    assert cited(found.methods()) == {"psyling", "oh2024", "pimentel2024", "efron1994", "benjamini1995"}
    found.save(tmp_path)
    psyling.surprisal([SENTENCE], model).save(tmp_path)
    assert sorted(path.name for path in tmp_path.glob("[!.]*")) == ["regions.csv", "signature.txt", "words.csv"]
    with pytest.raises(psyling.PsylingError, match="put it in a list"):
        psyling.surprisal(SENTENCE, model)


def cited(methods):
    return set(re.findall(r"^@\w+\{(\w+),", methods.bibtex, re.MULTILINE))


def test_the_methods_cite_what_was_used_and_no_more():
    methods = psyling.load_results(ROOT / "results/google-bert__bert-base-uncased", "garden_path_futrell").methods()
    assert cited(methods) == {"psyling", "gao2024", "zhou", "futrell2019", "kauf2023", "efron1994"}
    assert r"garden\_path\_futrell\_mvrr (version 1)" in methods.text


def test_every_study_and_published_source_has_its_entries():
    for one in [*studies().values(), *(task.material for task in catalog().values() if not task.material.is_built_in)]:
        assert one.cites
        assert set(one.cites) <= bibliography().keys()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"tasks": "nope"}, "no task"),
        ({"limit": 0}, "whole number"),
        ({"metadata": {"frame": "alien"}}, "no option 'frame'"),
        ({"step": -1}, "whole number"),
        ({"backend": "nope"}, "the backend nope"),
    ],
)
def test_a_slip_is_named_before_any_model_loads(options, message):
    with pytest.raises(psyling.PsylingError, match=message):
        psyling.run("no/such-model", **options)
