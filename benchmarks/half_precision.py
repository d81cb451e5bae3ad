"""How far bfloat16 weights move the crossed pairs' log-likelihoods and score, against the same weights in float32."""

import argparse
from contextlib import nullcontext
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import numpy as np
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

import psyling


def answers(folder: str, backend: str, dtype: str) -> tuple[Any, float | None]:
    [result] = psyling.run(folder, "adj_noun_contrast", backend=backend, model_args={"dtype": dtype}).runs
    return np.array(result.table()["answers"].to_pylist()), result.header.scores["acc"].value


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    name = parser.parse_args().model
    with TemporaryDirectory() as folder:
        AutoModelForCausalLM.from_pretrained(name, dtype=torch.bfloat16).save_pretrained(folder)
        AutoTokenizer.from_pretrained(name).save_pretrained(folder)
        exact, accuracy = answers(folder, "hf", "float32")
        print(f"float32: acc {accuracy:.3f}")
        for backend, head in [("hf", "bfloat16"), ("hf", "float32"), ("hf-trie", "float32")]:
            as_stock = patch("psyling.lmeval.stock_repairs.narrow_head", return_value=None)
            with as_stock if head == "bfloat16" else nullcontext():
                found, accuracy = answers(folder, backend, "bfloat16")
            gaps = np.abs(found - exact)
            print(f"{backend}, projected in {head}: acc {accuracy:.3f}, nats {gaps.mean():.3f} (most {gaps.max():.2f})")


if __name__ == "__main__":
    main()
