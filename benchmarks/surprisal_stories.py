"""`psyling.surprisal` on Natural Stories against a plain transformers loop over the same windows, and its memory."""

import argparse
import math
import tempfile
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import pandas as pd
import torch
from timing import in_own_process, show, timed
from transformers import AutoModelForCausalLM, AutoTokenizer

import psyling
from psyling_data.io.sources import load_source


def corpus(stories: int) -> pd.DataFrame:
    path = load_source("natural_stories").fetch("naturalstories_RTS/processed_wordinfo.tsv")
    words = pd.read_csv(path, sep="\t", keep_default_na=False)
    return words[words["item"] <= stories].sort_values(["item", "zone"])


def with_loop(model: Any, tokenizer: Any, words: pd.DataFrame, window: int) -> list[float]:
    found: list[float] = []
    for _, story in words.groupby("item")["word"]:
        encoding = tokenizer(" ".join(story), add_special_tokens=False, return_offsets_mapping=True, verbose=False)
        ids, nats = torch.tensor([tokenizer.bos_token_id, *encoding.input_ids]), list[float]()
        for start in range(0, len(ids), window // 2):
            own = ids[start : start + window]
            with torch.inference_mode():
                logits = model(own[None], use_cache=False).logits[0, :-1]
            new = len(nats) - start
            nats += torch.nn.functional.cross_entropy(logits[new:], own[new + 1 :], reduction="none").tolist()
            if start + window >= len(ids):
                break
        owners = np.searchsorted((story.str.len() + 1).cumsum(), [end for _, end in encoding.offset_mapping], "right")
        found += (np.bincount(owners, nats) / math.log(2)).tolist()
    return found


def with_psyling(model: psyling.Model, words: pd.DataFrame) -> list[float]:
    return list(psyling.surprisal(words, model, columns={"position": "zone"}).words["surprisal"])


def write_copies(path: Path, stories: int, copies: int) -> None:
    """Each copy starts at another word, so that none shares any work with the others."""
    words, parts = corpus(stories), []
    for copy in range(copies):
        zones = (words["zone"] + 7 * copy - 1) % words.groupby("item")["zone"].transform("max") + 1
        parts.append(words.assign(item=words["item"] + stories * copy, zone=zones))
    pd.concat(parts).to_csv(path, index=False)


def show_memory(name: str, stories: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for copies in (1, 10):
            in_own_process(write_copies, path := Path(folder, "words.csv"), stories, copies)
            options = "--column", "position=zone", "--model", name, "--out", Path(folder, str(copies))
            show(f"{stories * copies} stories", "surprisal", path, *options)


def show_speed(name: str, stories: int, turns: int) -> None:
    model, words = psyling.load_model(name, device="cpu"), corpus(stories)
    plain = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32), AutoTokenizer.from_pretrained(name)
    works = partial(with_psyling, model, words), partial(with_loop, *plain, words, model.lm.max_length)
    ours, theirs = zip(*([timed(work) for work in works] for _ in range(turns)), strict=True)
    seconds, loop_seconds = (median(time for time, _ in own) for own in (ours, theirs))
    gap = np.abs(np.subtract(ours[0][1], theirs[0][1])).max()
    print(f"{len(words)} words: {seconds:.1f} s, the loop {loop_seconds:.1f} s,", end=" ")
    print(f"{loop_seconds / seconds:.2f}x, words within {gap:.0e} bits")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--stories", type=int, default=10)
    parser.add_argument("--turns", type=int, default=3)
    parser.add_argument("--memory", action="store_true", help="the command's peak, on the corpus and on ten times it")
    given = parser.parse_args()
    if given.memory:
        show_memory(given.model, given.stories)
    else:
        show_speed(given.model, given.stories, given.turns)


if __name__ == "__main__":
    main()
