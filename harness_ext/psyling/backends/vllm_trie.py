"""`--model vllm-trie`"""

import importlib.util
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

from psyling.backends.bulk_scoring import BulkScoring, Progress
from psyling.backends.tokens import Tokens
from psyling.backends.trie import Branch, EdgeScores, Likelihood, Trie, Wanted
from psyling_data.errors import PsylingError

if not importlib.util.find_spec("vllm"):
    raise PsylingError("vllm-trie needs vLLM: install psyling with its vllm extra")

from lm_eval.models.vllm_causallms import VLLM
from vllm import SamplingParams
from vllm.platforms import current_platform

TOKENS_A_POSITION = 256  # the most that vLLM scores at one position of one request
CPU_BLOCK_SIZE = 32


def _portions(branch: Branch, width: int) -> Iterator[Wanted]:
    """One for each request: nearly always the whole branch."""
    for first in range(0, max(map(len, branch.wanted.values()), default=0), width):
        yield {
            at: dict(islice(edges.items(), first, first + width))
            for at, edges in branch.wanted.items()
            if len(edges) > first
        }


def _request(branch: Branch, wanted: Wanted) -> tuple[list[int], Any]:
    """The prompt ends at the last position that is read, and may come from the cache up to the first."""
    first, last = min(wanted), max(wanted)
    options: dict[str, Any] = {"logprob_token_ids": list(wanted[last]), "skip_reading_prefix_cache": False}
    if first < last:
        # This gives the prompt's own next token and the likeliest one. Only forks need more.
        options |= {"prompt_logprobs": 1, "prompt_logprob_start": first}
        forks = [[token for token in wanted.get(at, ()) if token != branch.tokens[at + 1]] for at in range(first, last)]
        if width := max(map(len, forks)):
            options["prompt_logprob_token_ids"] = np.array([row + [-1] * (width - len(row)) for row in forks])
    return branch.tokens[: last + 1], SamplingParams(temperature=0, max_tokens=1, detokenize=False, **options)


def _scores(output: Any, wanted: Wanted) -> Iterator[tuple[int, Likelihood]]:
    first, last = min(wanted), max(wanted)
    [sampled] = output.outputs
    for token, edge in wanted[last].items():
        yield edge, (sampled.logprobs[0][token].logprob, token == sampled.token_ids[0])
    for at in wanted.keys() - {last}:
        known = {token: entry.logprob for token, entry in output.prompt_logprobs[at + 1].items()}
        best = max(known, key=known.__getitem__)
        forks = [token for token in wanted[at] if token != output.prompt_token_ids[at + 1]]
        if forks:
            known |= zip(forks, output.prompt_token_id_logprobs[at - first].tolist(), strict=False)
        for token, edge in wanted[at].items():
            yield edge, (known[token], token == best)


class VLLMTrie(BulkScoring, VLLM):
    """Takes every argument of `vllm`. Generation is the engine's, which shares prefixes already."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        if not hasattr(SamplingParams, "prompt_logprob_start"):
            raise PsylingError("vllm-trie needs vLLM 0.36 or later")
        kwargs.setdefault("max_logprobs", TOKENS_A_POSITION)
        if (
            current_platform.is_cpu()
        ):  # the cache works in whole blocks, and the CPU's 128 would hold none of our prompts
            kwargs.setdefault("block_size", CPU_BLOCK_SIZE)
        self.width = min(kwargs["max_logprobs"], TOKENS_A_POSITION) if kwargs["max_logprobs"] > 0 else TOKENS_A_POSITION
        super().__init__(*args, **kwargs)
        if self.data_parallel_size > 1:  # each call starts the replicas anew, so there must be only one
            self.characters_at_once = float("inf")

    def encode_many(self, texts: list[str], add_special_tokens: bool | None) -> list[list[int]]:
        return list(self.tok_encode(texts, add_special_tokens))

    def score_batch(self, contexts: list[Tokens], continuations: list[Tokens], progress: Progress) -> list[Likelihood]:
        trie = Trie(contexts, continuations, self.max_length - 1)
        scores = EdgeScores(np.zeros(len(trie.edge_nodes)), np.zeros(len(trie.edge_nodes), bool))
        if portions := [(branch, wanted) for branch in trie.branches for wanted in _portions(branch, self.width)]:
            prompts, parameters = zip(*(_request(*portion) for portion in portions), strict=True)
            outputs = self._model_generate(list(prompts), generate=True, sampling_params=list(parameters))
            for output, (_, wanted) in zip(outputs, portions, strict=True):
                for edge, score in _scores(output, wanted):
                    scores.logprobs[edge], scores.is_greedy[edge] = score
        progress(1)
        return trie.likelihoods(scores)
