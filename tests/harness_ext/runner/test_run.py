"""`psyling run`, and reading its results and plain lm-eval's."""

import csv
import json
import os
import shutil
import signal
import subprocess
import sys
import time

import pyarrow.parquet as pq
import pytest
import torch
from peft import LoraConfig, get_peft_model
from support import DISTILGPT2, SMOLLM, evaluate, psyling, refusal, rows_of, scores
from tiny_models import save_tiny
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, BertConfig, BertForMaskedLM, GPT2Config, GPT2LMHeadModel

from psyling import load_model
from psyling.results.finding import by_model, find_results
from psyling.results.model_info import file_name, public_name, training_step
from psyling.runner.loading import default_backend, is_instruction_tuned, loaded_parameters

pytestmark = pytest.mark.slow

PSYLING = [sys.executable, "-c", "from psyling.cli.app import main; main()"]
SECRET = "hf_notForAnyoneToSee"


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return save_tiny(tmp_path_factory.mktemp("models") / "tiny")


def stored(out):
    return {result.task.name: result for result in find_results([out])}


def values(result):
    return {metric: score.value for metric, score in result.header.scores.items()}


def test_scores_are_lm_eval_s_and_every_command_reads_them(tmp_path):
    done = psyling("run", DISTILGPT2, "--limit", 8, "--tasks", "psyling,constituency_deletion_en", "--out", tmp_path)
    assert done.exit_code == 0, done.exception
    plain = evaluate(
        "hf-trie", "psyling", "constituency_deletion_en", model_args={"pretrained": DISTILGPT2}, device="cpu", limit=8
    )
    assert len(stored(tmp_path)) == 8
    for task, result in stored(tmp_path).items():
        expected = scores(plain, task)
        assert values(result) == pytest.approx({metric: expected[metric] for metric in values(result)}, abs=1e-4)
        assert str(result.header.signature) == plain["configs"][task]["metadata"]["signature"]
    assert (result.header.model.parameters, len(result.header.model.sha)) == (81_912_576, 40)
    rescored = json.loads(psyling("score", "pp_attachment", tmp_path, "--json").stdout)
    assert rescored["balanced_acc"] == values(stored(tmp_path)["pp_attachment"])["balanced_acc"]
    psyling("export", tmp_path, "--out", tmp_path / "items.csv")
    items = list(csv.DictReader((tmp_path / "items.csv").read_text(encoding="utf-8").splitlines(keepends=True)))
    assert len(items) == 64
    asked = [item for item in items if item["task"] == "constituency_deletion_en"]
    assert [item["sentence"] for item in asked] == [row["sentence"] for row in rows_of("constituency_deletion_en")[:8]]
    assert [item["reply"] for item in asked] == [
        sample["filtered_resps"][0] for sample in plain["samples"]["constituency_deletion_en"]
    ]


def test_a_killed_run_resumes_without_redoing_a_task(tiny, tmp_path):
    arguments = ["run", tiny, "--limit", "60", "--out", tmp_path / "killed"]
    with subprocess.Popen([*PSYLING, *arguments], stderr=subprocess.DEVNULL) as process:
        while len(list(tmp_path.glob("killed/*/*.parquet"))) < 2 and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(signal.SIGKILL)
    (damaged, _), *finished = ((path, path.stat().st_mtime_ns) for path in tmp_path.glob("killed/*/*.parquet"))
    assert 0 < len(finished) < 6
    damaged.write_bytes(damaged.read_bytes()[:100])
    assert psyling(*arguments, "--model-args", "batch_size=2").exit_code == 0
    assert all(path.stat().st_mtime_ns == written for path, written in finished)
    assert len(stored(tmp_path / "killed")) == 7
    assert "7 of 7 tasks are done already" in psyling(*arguments).stderr


def test_checkpoints_run_in_order_and_a_broken_one_stops_no_other(tmp_path):
    run = tmp_path / "private-folder" / "my-run"
    for step in (20, 100):
        save_tiny(run / f"checkpoint-{step}", step, tokenizer=None)
    AutoTokenizer.from_pretrained(DISTILGPT2).save_pretrained(run)
    (run / "checkpoint-3").mkdir()
    (run / "checkpoint-3/config.json").write_text("{")
    done = psyling("run", run, "--tasks", "adj_noun_contrast", "--out", tmp_path / "out")
    assert refusal(done).startswith("failed: my-run/checkpoint-3 (cannot load")
    assert list(by_model(find_results([tmp_path / "out"]))) == ["my-run/checkpoint-20", "my-run/checkpoint-100"]
    assert not any(b"private-folder" in path.read_bytes() for path in tmp_path.glob("out/*/*"))
    psyling("leaderboard", tmp_path / "out", "--out", tmp_path / "site")
    assert "against training step" in (tmp_path / "site/adjective_noun.html").read_text(encoding="utf-8")
    save_tiny(run / "checkpoint-20", 7, tokenizer=None)
    assert "other weights" in refusal(
        psyling("run", run / "checkpoint-20", "--tasks", "adj_noun_contrast", "--out", tmp_path / "out")
    )


def test_an_adapter_runs_on_its_base_with_its_own_tokenizer(tiny, tmp_path):
    config = LoraConfig(target_modules=["c_attn"], fan_in_fan_out=True, init_lora_weights=False)
    get_peft_model(GPT2LMHeadModel.from_pretrained(tiny), config).save_pretrained(tmp_path / "tuned")
    AutoTokenizer.from_pretrained(
        tiny, chat_template="{% for m in messages %}{{ m.content }}<|endoftext|>{% endfor %}"
    ).save_pretrained(tmp_path / "tuned")
    for name, model in [("base", tiny), ("adapter", tmp_path / "tuned")]:
        assert (
            psyling("run", model, "--tasks", "garden_path_nps", "--limit", 3, "--out", tmp_path / name).exit_code == 0
        )
    base, tuned = (stored(tmp_path / name)["garden_path_nps"] for name in ("base", "adapter"))
    assert (base.header.model.kind, tuned.header.model.kind) == ("base", "instruction-tuned")
    assert values(base)["effect_bits"] != values(tuned)["effect_bits"]


def test_other_settings_replace_no_result(tiny, tmp_path):
    for arguments in ("", "max_length=500", "dtype=bfloat16", "dtype=float32"):
        psyling("run", tiny, "--tasks", "garden_path_nps", "--model-args", arguments, "--out", tmp_path)
    assert len(list(tmp_path.glob("*/*"))) == 3


def test_a_checkpoint_without_any_tokenizer_is_refused(tmp_path):
    done = psyling("run", save_tiny(tmp_path / "a/bare", tokenizer=None), "--limit", 2, "--out", tmp_path / "out")
    assert "tokenizer" in refusal(done)
    assert not list(tmp_path.glob("out/*/*"))


def test_a_model_that_gives_nan_stores_nothing(tmp_path):
    model = GPT2LMHeadModel.from_pretrained(folder := save_tiny(tmp_path / "nan"))
    model.transformer.ln_f.weight.data[0] = torch.nan
    model.save_pretrained(folder)
    done = psyling(
        "run", folder, "--limit", 2, "--tasks", "psyling,constituency_deletion_en", "--out", tmp_path / "out"
    )
    assert "finite" in refusal(done)
    assert not list(tmp_path.glob("out/*/*"))


@pytest.mark.skipif(sys.platform != "linux", reason="names Linux's loopback interface")
def test_two_processes_give_the_pooled_metrics_of_one(tiny, tmp_path):
    arguments = ["run", tiny, "--limit", "51", "--tasks", "pp_attachment,constituency_deletion_en_choice", "--out"]
    (tmp_path / "main.py").write_text(PSYLING[-1])
    launch = [
        sys.executable,
        "-m",
        "torch.distributed.run",
        "--nproc-per-node=2",
        "--rdzv-backend=c10d",
        "--rdzv-endpoint=127.0.0.1:0",
        "--local-addr=127.0.0.1",
    ]
    done = subprocess.run(
        [*launch, tmp_path / "main.py", *arguments, tmp_path / "two"],
        env=os.environ | {"ACCELERATE_USE_CPU": "1", "GLOO_SOCKET_IFNAME": "lo"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr[-2000:]
    assert "2 processes" in done.stderr
    psyling(*arguments, tmp_path / "one")
    for task, result in stored(tmp_path / "one").items():
        assert values(stored(tmp_path / "two")[task]) == pytest.approx(values(result), abs=1e-4)


def test_a_masked_model_is_told_what_it_cannot_do(tmp_path):
    tokenizer = AutoTokenizer.from_pretrained("google-bert/bert-base-uncased")
    BertForMaskedLM(
        BertConfig(hidden_size=8, num_hidden_layers=1, num_attention_heads=1, intermediate_size=8)
    ).save_pretrained(tmp_path / "m")
    tokenizer.save_pretrained(tmp_path / "m")
    done = psyling(
        "run",
        tmp_path / "m",
        "--limit",
        2,
        "--tasks",
        "garden_path_nps,pp_attachment_generate",
        "--out",
        tmp_path / "out",
    )
    assert done.exit_code == 0
    assert done.stderr.index("skipped: pp_attachment_generate") < done.stderr.index("Wrote")
    assert str(stored(tmp_path / "out")["garden_path_nps"].header.signature.readout) == "surprisal+masked-open"


def test_the_chat_template_is_for_tuned_models_alone(tmp_path):
    folder = save_tiny(tmp_path / "some", tokenizer=SMOLLM)
    psyling("run", folder, "--limit", 2, "--tasks", "pp_attachment", "--out", tmp_path / "out")
    assert stored(tmp_path / "out")["pp_attachment"].header.signature.chat != "none"
    lm = load_model(folder).lm
    lm.tokenizer.eos_token = "<|endoftext|>"  # as in a base model that ships a template
    assert not is_instruction_tuned(lm, "some", str(folder), {})


@pytest.mark.parametrize("argument", ["tensor_parallel_size", "data_parallel_size", "distributed_executor_backend"])
def test_parallel_arguments_choose_vllm(argument):
    assert (default_backend(GPT2Config(), {argument: 2}), default_backend(GPT2Config(), {})) == ("vllm-trie", "hf-trie")


@pytest.fixture(scope="module")
def plain(tiny, tmp_path_factory):
    """The real command's output, with a key and a local path in it."""
    out = tmp_path_factory.mktemp("plain")
    options = (
        f"--model hf-trie --model_args pretrained={tiny},token={SECRET} --device cpu --log_samples --output_path {out}"
    )
    subprocess.run(
        [sys.executable, "-m", "lm_eval", *options.split(), "--tasks", "adj_noun_contrast,garden_path_nps"],
        check=True,
        capture_output=True,
    )
    assert SECRET in next(out.glob("*/results_*.json")).read_text()
    return out


def test_plain_output_is_rescored_and_leaks_nothing(plain, tiny, tmp_path):
    shutil.copytree(plain, tmp_path / "edited")
    file = next(tmp_path.glob("edited/*/results_*.json"))
    content = json.loads(file.read_text())
    true = content["results"]["adj_noun_contrast"]["acc,none"]
    content["results"]["adj_noun_contrast"]["acc,none"] = 0.999
    file.write_text(json.dumps(content))
    assert values(stored(tmp_path / "edited")["adj_noun_contrast"])["acc"] == pytest.approx(true)
    for command, out in [
        ("collect", "kept"),
        ("leaderboard", "site"),
        ("export", "items.csv"),
        ("export", "items.parquet"),
    ]:
        assert psyling(command, tmp_path / "edited", "--out", tmp_path / out).exit_code == 0
    for path in [*tmp_path.glob("kept/*/*"), *tmp_path.glob("site/**/*.*"), tmp_path / "items.csv"]:
        assert not any(
            part in path.read_bytes() + bytes(path.relative_to(tmp_path))
            for part in (SECRET.encode(), tiny.parent.name.encode())
        )
    assert pq.read_table(tmp_path / "items.parquet").num_rows == 500
    assert psyling("validate", tmp_path / "kept").exit_code == 0
    assert "psyling collect" in refusal(psyling("validate", plain))
    same = json.loads(psyling("compare", plain, tmp_path / "kept", "--json").stdout)["comparisons"]
    assert [(row["difference"], row["p"]) for row in same] == [(0, 1), (0, 1)]
    assert "both hold" in refusal(psyling("leaderboard", plain, tmp_path / "kept", "--out", tmp_path / "twice"))


def test_plain_output_without_samples_is_ranked_but_not_exported(plain, tmp_path):
    shutil.copytree(plain, tmp_path / "bare", ignore=shutil.ignore_patterns("samples*"))
    assert psyling("leaderboard", tmp_path / "bare", "--out", tmp_path / "site").exit_code == 0
    assert "No items were stored" in (tmp_path / "site/models/tiny.html").read_text(encoding="utf-8")
    assert "--log_samples" in refusal(psyling("export", tmp_path / "bare", "--out", tmp_path / "items.csv"))


@pytest.mark.parametrize("pattern", ["results_*", "samples_adj*"])
@pytest.mark.parametrize(
    "damage",
    [lambda text: text[: len(text) // 2], lambda text: text[: text.rindex("\n", 0, -1) + 1], lambda text: "[]"],
)
def test_damaged_plain_output_is_named(plain, tmp_path, pattern, damage):
    shutil.copytree(plain, tmp_path / "copy")
    file = next(tmp_path.glob(f"copy/*/{pattern}"))
    file.write_text(damage(file.read_text()))
    assert str(file) in refusal(psyling("leaderboard", tmp_path / "copy", "--out", tmp_path / "site"))
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ("openai-community/gpt2", "openai-community/gpt2"),
        ("/scratch/alice/models/llama-ft/", "llama-ft"),
        ("/scratch/alice/run7/checkpoints/step_500", "run7/checkpoints/step_500"),
        ("/x/seeds/1/step9/hf", "seeds/1/step9/hf"),
        ("seeds/1/step9/hf", "seeds/1/step9/hf"),
        ("/home/alice/checkpoint-5", "checkpoint-5"),
        ("C:\\Users\\alice\\ft", "ft"),
        ("~/ft", "ft"),
        ("https://alice:key@example.org/v1/big?key=1", "big"),
        ("/x/hub/models--a-b--c/snapshots/0f", "a-b/c"),
    ],
)
def test_a_public_name_has_no_path(given, name):
    assert public_name(given) == name


def test_steps_and_file_names():
    assert training_step("EleutherAI/pythia-160m@step3000") == ("EleutherAI/pythia-160m", 3000)
    assert training_step("openai-community/gpt2") is None
    names = list(map(file_name, ["a/b", "a__b", "a b", "a_b", "..", "../x", "x" * 290, "模型", "语言"]))
    assert len(set(names)) == len(names)
    assert all(0 < len(name) < 120 and "/" not in name and not name.startswith(".") for name in names)


def test_another_limit_reruns_the_tasks_that_generate_and_replaces_what_it_ranks_with(tiny, tmp_path):
    command = ("run", tiny, "--tasks", "pp_attachment_generate,garden_path_nps", "--limit", 1, "--out", tmp_path)
    assert psyling(*command).exit_code == 0
    assert "1 of 2 tasks are done" in psyling(*command, "--gen-kwargs", "max_tokens=300").stderr
    assert "whole number" in refusal(psyling(*command, "--gen-kwargs", "max_gen_toks=0"))
    readouts = {str(result.header.signature.readout) for result in find_results([tmp_path])}
    assert readouts == {"surprisal", "generation-greedy-300"}
    assert "were cut off" in refusal(psyling(*command, "--gen-kwargs", "max_tokens=3"))


def test_a_model_s_size_counts_the_layer_that_lm_eval_overwrites():
    name = "google/flan-t5-small"
    assert loaded_parameters(load_model(name).lm, None) == AutoModelForSeq2SeqLM.from_pretrained(name).num_parameters()
