"""Checks and times psyling on a GPU, with random weights, and prints a table. It needs about 40 GB there.

Without a GPU it runs on the CPU with tiny models. That tests the script, and its times say nothing.
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
import torch
from hf_trie import against_stock, product_seconds
from lm_eval.models.huggingface import HFLM
from timing import agreement, answer, timed
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer
from workloads import WORKLOADS

from psyling.backends.hf_trie import HFTrie
from psyling.lmeval.stock_repairs import repaired
from psyling.runner.devices import best_device
from psyling_data.studies.deletion.builder import grammar_pool

DEVICE = best_device()
ON_GPU = DEVICE != "cpu"
PARITY_TESTS = Path(__file__).parents[1] / "tests/harness_ext/backends/test_hf_trie_architectures.py"
LLAMA = {"model_type": "llama", "vocab_size": 128_256, "num_attention_heads": 32, "num_key_value_heads": 8}
SHAPES: dict[str, dict[str, Any]] = {
    "1B": LLAMA
    | {"hidden_size": 2048, "intermediate_size": 8192, "num_hidden_layers": 16, "tie_word_embeddings": True},
    "8B": LLAMA | {"hidden_size": 4096, "intermediate_size": 14_336, "num_hidden_layers": 32},
    "experts": LLAMA
    | {"model_type": "mixtral", "hidden_size": 2048, "intermediate_size": 4096, "num_hidden_layers": 16}
    | {"num_local_experts": 16, "num_experts_per_tok": 2},
}
TINY = {
    "hidden_size": 64,
    "intermediate_size": 64,
    "num_hidden_layers": 1,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
}
# The work's scale on a GPU, the batch sizes for `hf`, and how many times faster `hf-trie` should be at 8B.
WORK = {
    "choice": (20, [16, 64, 256], 10),
    "five_shot": (20, [16, 64, 256], 3),
    "generation": (7, [128, 672], 2),
    "nothing_shared": (10, [16, 64, 256], 1),
}
MOST_TIMES_THE_PRODUCTS = {"1B": 2, "8B": 1.4}
REPLY_TOKENS = 16  # random weights never stop by themselves


class Row(NamedTuple):
    check: str
    found: str
    goal: str = ""
    is_met: bool | None = None


def random_model(shape: str, tokenizer: Any) -> Any:
    torch.manual_seed(0)
    sizes = SHAPES[shape] | ({} if ON_GPU else TINY | {"vocab_size": len(tokenizer)})
    with torch.device(DEVICE):
        return AutoModelForCausalLM.from_config(AutoConfig.for_model(**sizes), dtype=torch.bfloat16).eval()


def requests_of(work: str, lm: Any) -> list[Any]:
    requests = WORKLOADS[work](lm, WORK[work][0] if ON_GPU else 1)
    for request in requests if work == "generation" else ():
        request.args[1]["max_gen_toks"] = REPLY_TOKENS
    return requests if ON_GPU else requests[:24]


def command(check: str, *arguments: object) -> Row:
    environment = os.environ | {"PSYLING_TEST_DEVICE": DEVICE}
    seconds, done = timed(
        lambda: subprocess.run(list(map(str, arguments)), capture_output=True, text=True, env=environment)
    )
    last_line = (done.stdout + done.stderr).strip().rpartition("\n")[2]
    return Row(check, last_line[:100] if done.returncode else f"{seconds:.0f} s", "exits with 0", not done.returncode)


def parity(_: Any) -> Iterator[Row]:
    yield command("the architectures' parity tests", sys.executable, "-m", "pytest", "-q", "-n0", PARITY_TESTS)


def commands(tokenizer: Any) -> Iterator[Row]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        model, text, trees, pairs, quadruples = (
            folder / file for file in ("model", "a.txt", "a.mrg", "a.csv", "b.txt")
        )
        for part in (random_model("1B", tokenizer), tokenizer):
            part.save_pretrained(model)
        text.write_text(sentence := "The old man who lives upstairs painted the gate")
        trees.write_text("\n".join(own.bracketed for own in grammar_pool("en", 7)[:400]))
        pairs.write_text("adjective,noun,count\nold,man,9\nold,gate,2\nred,gate,5\nred,man,1\n")
        quadruples.write_text("0 painted gate with brush V\n1 painted gate of garden N\n")
        few, training = ("--limit", 2), ("--treebank", trees, "--out")
        for check, *arguments in [
            ("run", model, "--no-chat", *few, "--out", folder / "scored"),
            (
                "run, generating",
                model,
                "--no-chat",
                *few,
                "--tasks",
                "pp_attachment_generate",
                "--out",
                folder / "said",
            ),
            ("surprisal", text, "--model", model, "--word-boundary"),
            ("sparsity", pairs, "--model", model, "--size", 2, "--out", folder / "sparsity"),
            ("tree", sentence, "--model", model, "--demonstrations", 2, "--out", folder / "tree.svg"),
            ("framings", "adj_noun_contrast", "--model", model, *few),
            ("sentences, with the real BERT", quadruples, "--out", folder / "sentences.csv"),
            (
                "train lstm",
                "--vectors=none",
                "--sizes=1,10",
                "--repeats=1",
                "--task=constituency_deletion_np_en",
                *training,
                folder / "lstm",
            ),
            ("train parser", "--vectors=none", "--epochs=1", *training, folder / "parser"),
            ("train tree-transformer", "--epochs=1", *training, folder / "induced"),
        ]:
            yield command(f"psyling {check}", "psyling", *str(check).partition(",")[0].split(), *arguments)


def precision(tokenizer: Any) -> Iterator[Row]:
    """The same 1B weights in both types. `hf` in float32 is the reference."""
    model, seconds, scores = random_model("1B", tokenizer), {}, {}
    for dtype in (torch.bfloat16, torch.float32):  # in this order, since a cast to bfloat16 would round its frequencies
        model = model if dtype == torch.bfloat16 else model.float()
        backends = {
            "hf-trie": HFTrie(model, tokenizer=tokenizer),
            "hf": HFLM(model, tokenizer=tokenizer, batch_size=32),
        }
        requests = requests_of("choice", backends["hf-trie"])
        for name, lm in backends.items():
            with repaired(lm):
                answer(lm, requests[:2])
                seconds[name, dtype], found = answer(lm, requests)
            scores[name, dtype] = np.array([value for value, _ in found])
    errors = {run: np.abs(found - scores["hf", torch.float32]) for run, found in scores.items()}
    exact, ours, stock = (
        errors["hf-trie", torch.float32],
        errors["hf-trie", torch.bfloat16],
        errors["hf", torch.bfloat16],
    )
    yield Row("1B float32: hf-trie's largest error", f"{exact.max():.0e} nats", "under 1e-2", exact.max() < 1e-2)
    found = f"{ours.mean():.4f} nats, and hf's {stock.mean():.4f}"
    yield Row("1B bfloat16: hf-trie's mean error", found, "under 1.5 times hf's", ours.mean() < 1.5 * stock.mean())
    yield Row(
        "1B float32: time",
        f"{seconds['hf-trie', torch.float32] / seconds['hf-trie', torch.bfloat16]:.1f} times bfloat16's",
    )


def speed_of(shape: str, tokenizer: Any) -> Iterator[Row]:
    lm = HFTrie(random_model(shape, tokenizer), tokenizer=tokenizer)
    yield Row(f"{shape}: packed", f"{lm.token_budget} tokens a pass", "takes the fast path", bool(lm.longest_packed))
    with repaired(lm):  # as for our tasks, and for both backends
        for work, (_, sizes, goal) in WORK.items():
            timing = against_stock(lm, requests := requests_of(work, lm), sizes)
            ratio = timing.stock_seconds / timing.seconds
            found = f"{timing.seconds:.2f} s, {ratio:.1f}x hf at batch size {timing.batch_size}"
            found += f"; {agreement(timing.answers, timing.stock_answers)}"
            yield Row(f"{shape} {work}", found, *((f"{goal}x", ratio >= goal) if shape == "8B" and ON_GPU else ()))
            if work == "choice" and (most := MOST_TIMES_THE_PRODUCTS.get(shape)):
                times = timing.seconds / product_seconds(lm, requests)
                yield Row(
                    f"{shape} choice",
                    f"{times:.2f} times the bare products",
                    *((f"{most}", times <= most) if ON_GPU else ()),
                )


def speed(tokenizer: Any) -> Iterator[Row]:
    return chain.from_iterable(speed_of(shape, tokenizer) for shape in SHAPES)


def main() -> None:
    parts = {part.__name__: part for part in (parity, commands, precision, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--tokenizer", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    options = parser.parse_args()
    tokenizer, missed = AutoTokenizer.from_pretrained(options.tokenizer), 0
    print(f"{torch.cuda.get_device_name() if torch.cuda.is_available() else DEVICE}, torch {torch.__version__}\n")
    print("| check | found | goal | |\n| --- | --- | --- | --- |")
    for row in chain.from_iterable(parts[name](tokenizer) for name in options.parts):
        verdict = "" if row.is_met is None else "met" if row.is_met else "MISSED"
        missed += verdict == "MISSED"
        print("|", " | ".join([*row[:3], verdict]), "|", flush=True)
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
