"""What both backends do around the trie: sorting, tokenising, caching and progress."""

import gc
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import numpy as np
from tqdm import tqdm

from psyling.backends.tokenising import PairEncoder
from psyling.backends.tokens import Ints, Tokens, as_tokens, distinct, lengths
from psyling.backends.trie import Likelihood
from psyling_data.errors import PsylingError

EncodedRequest = tuple[tuple[str, str] | None, list[int], list[int]]
Progress = Callable[[float], object]  # takes the share of the work that is done

_COPY_COST = 1 / 16  # of a context that several requests have, for each of them


@contextmanager
def _old_objects_frozen() -> Iterator[None]:
    """Or each full garbage collection would walk every request and imported module again."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


def _batches(contexts: Sequence[str], continuations: Sequence[str], characters: float) -> list[Ints]:
    """Indices in the order of the text, which brings shared prefixes together."""
    places = distinct(contexts)[1]
    order = np.lexsort([distinct(continuations)[1], places])
    is_first = np.diff(places[order], prepend=-1) > 0
    sizes = lengths(contexts)[order] * np.where(is_first, 1, _COPY_COST) + lengths(continuations)[order] + 1
    return np.split(order, np.flatnonzero(np.diff(sizes.cumsum() // characters)) + 1) if contexts else []


def _require_tokens(pairs: Iterable[tuple[str, str]], contexts: list[Tokens], continuations: list[Tokens]) -> None:
    """Where a token lies across the join, `hf` crashes and `vllm` gives a log-likelihood of 0."""
    if all(contexts) and all(continuations):
        return
    for pair, context, continuation in zip(pairs, contexts, continuations, strict=True):
        if not context or (pair[1] and not continuation):
            raise PsylingError(f"the tokenizer leaves no token to the context or the continuation of {pair!r:.300}")


class BulkScoring:
    """Goes before a stock backend among the bases."""

    rank: int
    cache_hook: Any
    enable_thinking: bool | None
    tokenizer: Any
    prefix_token_id: int | None
    characters_at_once: float = 500_000  # so that memory does not follow the number of requests

    @abstractmethod
    def encode_many(self, texts: list[str], add_special_tokens: bool | None) -> list[list[int]]:
        """What `tok_encode` gives for each text."""

    @abstractmethod
    def score_batch(self, contexts: list[Tokens], continuations: list[Tokens], progress: Progress) -> list[Likelihood]:
        """Requests whose tokens are known."""

    def score_texts(self, contexts: list[Tokens], continuations: list[Tokens], progress: Progress) -> list[Likelihood]:
        """The same for requests that came as text, and are not the windows of a longer one."""
        return self.score_batch(contexts, continuations, progress)

    @cached_property
    def encode_pairs(self) -> PairEncoder:
        return PairEncoder(self.tokenizer, self.encode_many, self.prefix_token_id)

    @_old_objects_frozen()
    def loglikelihood(self, requests: list[Any], disable_tqdm: bool = False) -> list[Likelihood]:
        if self.enable_thinking:  # the stock backend says why it refuses
            return list(super().loglikelihood(requests, disable_tqdm))  # type: ignore[misc]
        pairs = [request.args for request in requests]
        contexts, continuations = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
        scores: list[Any] = [None] * len(pairs)
        hidden = disable_tqdm or self.rank != 0
        with tqdm(total=len(pairs), disable=hidden, desc="Running loglikelihood requests") as bar:
            for batch in _batches(contexts, continuations, self.characters_at_once):
                indices = batch.tolist()
                tokens = self.encode_pairs([contexts[i] for i in indices], [continuations[i] for i in indices])
                _require_tokens((pairs[index] for index in indices), *tokens)
                found = self.score_texts(*tokens, progress_through(bar, len(indices)))
                for index, score in zip(indices, found, strict=True):
                    scores[index] = score
                if self.cache_hook.dbdict is not None:
                    for index in indices:
                        self.cache_hook.add_partial("loglikelihood", pairs[index], scores[index])
        return scores

    def _loglikelihood_tokens(self, requests: list[EncodedRequest], **_: Any) -> list[Likelihood]:
        """lm-eval brings the windows of a rolling likelihood here."""
        contexts, continuations = [as_tokens(r[1]) for r in requests], [as_tokens(r[2]) for r in requests]
        return self.score_batch(contexts, continuations, lambda _: None)


def progress_through(bar: Any, count: int) -> Progress:
    """Moves the bar on by a share of its next `count` steps."""
    start = bar.n
    return lambda share: bar.update(start + int(share * count) - bar.n)
