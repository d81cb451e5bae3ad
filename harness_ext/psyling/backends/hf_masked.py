"""`--model hf-masked`: pseudo-log-likelihoods from BERT-style models."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import torch
import transformers
from tqdm import tqdm

from psyling.backends.bulk_scoring import Progress, progress_through
from psyling.backends.packed_model import only_logits_at
from psyling.backends.trie import Likelihood
from psyling.backends.tuned_hf import TunedHF
from psyling.lmeval.arguments import switch
from psyling.lmeval.backend_view import UNREAD_WORDS
from psyling_data.errors import PsylingError

REQUESTS_AT_ONCE = 2000


class Query(NamedTuple):
    tokens: tuple[int, ...]
    position: int  # of the mask that is read


class ScoredToken(NamedTuple):
    start: int
    end: int
    logprob: float
    is_best: bool


class HFMasked(TunedHF):
    """A token is read at a mask that also hides the rest of its word (Kauf and Ivanova 2023).

    A text that stops at a word goes on with masks and a full stop, unless `open_end` is false.
    """

    AUTO_MODEL_CLASS = transformers.AutoModelForMaskedLM
    is_masked = True

    def __init__(self, *args: Any, open_end: bool = True, **kwargs: Any) -> None:
        self.psyling_readout = {"masking": "open" if switch("open_end", open_end) else "closed"}
        kwargs["backend"] = "causal"  # as opposed to an encoder-decoder
        super().__init__(*args, **kwargs)
        if self.tokenizer.mask_token_id is None:
            raise PsylingError("hf-masked needs a tokenizer with a mask token")
        stop = self.tokenizer.convert_tokens_to_ids(".")
        self.unread_end = [*[self.tokenizer.mask_token_id] * UNREAD_WORDS, stop] if open_end else []

    def _create_model(self, pretrained: str, **kwargs: Any) -> None:
        if type(self.config) not in transformers.MODEL_FOR_MASKED_LM_MAPPING:
            raise PsylingError(f"{pretrained} is no masked language model: use --model hf-trie")
        super()._create_model(pretrained, **kwargs)

    @property
    def max_length(self) -> int:
        return int(min(super().max_length, self.tokenizer.model_max_length))  # RoBERTa's config counts two more

    def read_masks(self, queries: Iterable[Query]) -> Iterator[tuple[list[Query], torch.Tensor]]:
        """Batches of distinct queries of one length, each with its log-probabilities at the mask."""
        by_length = defaultdict(list)
        for query in dict.fromkeys(queries):
            by_length[len(query.tokens)].append(query)
        with self.running():
            for length, same in by_length.items():
                size = max(self.token_budget // length, 1)
                for batch in (same[start : start + size] for start in range(0, len(same), size)):
                    masks = torch.tensor([row * length + query.position for row, query in enumerate(batch)])
                    with only_logits_at(self.model, masks):
                        logits = self.model(torch.tensor([query.tokens for query in batch], device=self.device)).logits
                    logits = logits.flatten(0, 1)
                    # Some heads multiply by the output weights without calling their layer, and so give every position.
                    yield batch, (logits if len(logits) == len(batch) else logits[masks]).float().log_softmax(dim=-1)

    def _queries(self, context: str, continuation: str) -> Iterator[tuple[Query, int, tuple[int, int]]]:
        """For each token of the continuation: its query, itself, and its characters."""
        encoding = self.tokenizer(context + continuation, return_offsets_mapping=True, verbose=False)
        tokens, words, offsets = encoding.input_ids, encoding.word_ids(), encoding.offset_mapping
        join = len(context.rstrip())
        scored = [index for index, word in enumerate(words) if word is not None and offsets[index][1] > join]
        if scored and continuation.rstrip()[-1].isalnum():
            tokens[scored[-1] + 1 : scored[-1] + 1] = self.unread_end
            words[scored[-1] + 1 : scored[-1] + 1] = [None] * len(self.unread_end)
        excess = max(len(tokens) - self.max_length, 0)
        if scored and offsets[scored[0]][0] < join:
            raise PsylingError(f"a token lies across the join of {context[-40:]!r} and {continuation[:40]!r}")
        if scored and excess and excess >= scored[0]:
            raise PsylingError(f"the continuation {continuation[:40]!r} is beyond the model's {self.max_length} tokens")
        for index in scored:
            hidden = [
                self.tokenizer.mask_token_id if at >= index and words[at] == words[index] else token
                for at, token in enumerate(tokens)
            ]
            del hidden[1 : 1 + excess]  # the context loses its start, after the start token
            yield Query(tuple(hidden), index - excess), tokens[index], offsets[index]

    def _read_wanted(self, wanted: dict[Query, set[int]], progress: Progress) -> dict[tuple[Query, int], Likelihood]:
        scores: dict[tuple[Query, int], Likelihood] = {}
        done = 0
        for batch, logprobs in self.read_masks(wanted):
            for query, row, best in zip(batch, logprobs.cpu(), logprobs.argmax(dim=1).tolist(), strict=True):
                scores |= {(query, token): (row[token].item(), token == best) for token in wanted[query]}
            done += len(batch)
            progress(done / len(wanted))
        return scores

    def score_tokens(
        self, pairs: Sequence[tuple[str, str]], hide_progress: bool = False
    ) -> Iterator[list[ScoredToken]]:
        with tqdm(total=len(pairs), disable=hide_progress or self.rank != 0, desc="Reading masks") as bar:
            for start in range(0, len(pairs), REQUESTS_AT_ONCE):
                asked = [list(self._queries(*pair)) for pair in pairs[start : start + REQUESTS_AT_ONCE]]
                wanted = defaultdict(set)
                for query, token, _ in (one for request in asked for one in request):
                    wanted[query].add(token)
                scores = self.within_memory(partial(self._read_wanted, wanted, progress_through(bar, len(asked))))
                for request in asked:
                    yield [ScoredToken(*characters, *scores[query, token]) for query, token, characters in request]

    def loglikelihood(self, requests: list[Any], disable_tqdm: bool = False) -> list[Likelihood]:
        scored = self.score_tokens([request.args for request in requests], disable_tqdm)
        return [(sum((t.logprob for t in tokens), 0.0), all(t.is_best for t in tokens)) for tokens in scored]

    def loglikelihood_rolling(self, requests: list[Any], disable_tqdm: bool = False) -> list[float]:
        raise PsylingError("a masked model gives no perplexity")

    def generate_until(self, requests: list[Any], disable_tqdm: bool = False) -> list[str]:
        raise PsylingError("a masked model generates no text")
