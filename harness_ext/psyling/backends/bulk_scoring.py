"""What both backends do around the trie: sorting, bulk tokenising, caching and progress."""

import gc
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from tqdm import tqdm

from psyling.backends.trie import Likelihood, TokenRequest, Trie
from psyling_data.errors import PsylingError

EncodedRequest = tuple[tuple[str, str] | None, list[int], list[int]]
Progress = Callable[[float], object]


@contextmanager
def _old_objects_frozen() -> Iterator[None]:
    """Or each full garbage collection would walk every request and imported module again."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


def _batches(requests: Sequence[Any], characters: float) -> Iterator[list[int]]:
    """Indices in the order of the text, which brings shared prefixes together."""
    batch: list[int] = []
    size = 0
    for index in sorted(range(len(requests)), key=lambda index: requests[index].args):
        context, continuation = requests[index].args
        if size > characters * (2 if batch and requests[batch[-1]].args[0] == context else 1):
            yield batch
            batch, size = [], 0
        batch.append(index)
        size += len(context) + len(continuation) + 1
    if batch:
        yield batch


def require_tokens(requests: Sequence[EncodedRequest]) -> None:
    """Where a token lies across the join, `hf` crashes and `vllm` gives a log-likelihood of 0."""
    for text, context, continuation in requests:
        if not context or (text and text[1] and not continuation):
            raise PsylingError(f"the tokenizer leaves no token to the context or the continuation of {text!r:.300}")


class BulkScoring:
    """Goes before a stock backend among the bases. The stock code still decides which tokens are scored."""

    rank: int
    cache_hook: Any
    characters_at_once: float = 500_000  # so that memory does not follow the number of requests
    _encoded: dict[tuple[str, bool | None], list[int]] | None = None
    _bar: Any = None

    @abstractmethod
    def encode_many(self, texts: list[str], add_special_tokens: bool | None) -> list[list[int]]:
        """What `tok_encode` gives for each text."""

    def tok_encode(self, string: Any, add_special_tokens: bool | None = None, *args: Any, **kwargs: Any) -> Any:
        if self._encoded and not args and not kwargs and (string, add_special_tokens) in self._encoded:
            return self._encoded[string, add_special_tokens]
        return super().tok_encode(string, add_special_tokens, *args, **kwargs)  # type: ignore[misc]

    def _encode_ahead(self, pairs: Sequence[tuple[str, str]]) -> None:
        self._encoded = None
        with_context = [text for context, rest in pairs if context for text in (context.rstrip(), context + rest)]
        encoded: dict[tuple[str, bool | None], list[int]] = {}
        for texts, special in [(with_context, None), ([rest for context, rest in pairs if not context], False)]:
            if distinct := [text for text in dict.fromkeys(texts) if text]:
                encoded |= {
                    (t, special): ids for t, ids in zip(distinct, self.encode_many(distinct, special), strict=True)
                }
        self._encoded = encoded

    @_old_objects_frozen()
    def loglikelihood(self, requests: list[Any], disable_tqdm: bool = False) -> list[Likelihood]:
        scores: list[Any] = [None] * len(requests)
        self._bar = tqdm(
            total=len(requests), disable=disable_tqdm or self.rank != 0, desc="Running loglikelihood requests"
        )
        try:
            for indices in _batches(requests, self.characters_at_once):
                batch = [requests[index] for index in indices]
                self._encode_ahead([request.args for request in batch])
                done = self._bar.n
                for index, score in zip(indices, super().loglikelihood(batch, disable_tqdm=True), strict=True):  # type: ignore[misc]
                    scores[index] = score
                self._bar.update(done + len(batch) - self._bar.n)
        finally:
            self._bar.close()
            self._bar = self._encoded = None
        return scores

    def progress_through(self, requests: int) -> Progress:
        """Moves the bar on by a share of the next requests."""
        start = self._bar.n if self._bar is not None else 0

        def progress(share: float) -> None:
            if self._bar is not None:
                self._bar.update(start + int(share * requests) - self._bar.n)

        return progress

    def score_by_trie(
        self,
        requests: Sequence[EncodedRequest],
        limit: int,
        score_edges: Callable[[Trie, Progress], dict[int, Likelihood]],
    ) -> list[Likelihood]:
        """`score_edges` reports its progress as a share of the trie."""
        require_tokens(requests)
        trie = Trie([TokenRequest.truncated(context, continuation, limit) for _, context, continuation in requests])
        scores = trie.totals(score_edges(trie, self.progress_through(len(requests))))
        for (text, _, _), score in zip(requests, scores, strict=True):
            if text is not None:
                self.cache_hook.add_partial("loglikelihood", text, score)
        return scores
