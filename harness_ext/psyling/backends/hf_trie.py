"""`--model hf-trie`"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from typing import Any

import numpy as np
from lm_eval.models.utils import handle_stop_sequences, has_bos_prefix, normalize_gen_kwargs, postprocess_generated_text
from tqdm import tqdm

from psyling.backends.attention import packed_attention
from psyling.backends.bulk_scoring import BulkScoring, Progress
from psyling.backends.eligibility import agrees_with_plain_forward, longest_packed, why_not_greedy, why_not_packed
from psyling.backends.packed_generation import Decoder, Job
from psyling.backends.packed_model import PackedModel
from psyling.backends.packed_scoring import packed_passes, plain_passes, score_edges
from psyling.backends.tokens import WORD_START, Ints, Tokens, as_list, lengths
from psyling.backends.trie import EdgeScores, Likelihood, Trie
from psyling.backends.tuned_hf import TunedHF, logger
from psyling.backends.word_boundary import Passage, token_scores
from psyling.lmeval.arguments import switch
from psyling.lmeval.routing import route
from psyling.lmeval.stock_repairs import overwritten_weights
from psyling_data.errors import PsylingError

# A step of up to this many tokens waits on loading the weights, so drafts that fill it cost next to nothing.
CPU_FREE_TOKENS, GPU_FREE_TOKENS = 64, 256


class HFTrie(BulkScoring, TunedHF):
    """`word_boundary` charges a word's leading space to the word before."""

    def __init__(self, *args: Any, word_boundary: bool = False, **kwargs: Any) -> None:
        switch("word_boundary", word_boundary)
        super().__init__(*args, **kwargs)
        self._said: set[str] = set()
        self.word_boundary = word_boundary
        if word_boundary:
            _ = self.word_starts  # a model without any is refused now
        self.psyling_readout = {"word_boundary": word_boundary}
        if lost := overwritten_weights(self.model):
            logger.warning("lm-eval has overwritten this model's %s: only psyling's tasks get it back.", lost[0])

    @cached_property
    def word_starts(self) -> frozenset[int]:
        """The tokens that begin a word, and the end of the text."""
        starts = [index for token, index in self.tokenizer.get_vocab().items() if token.startswith(("Ġ", "▁"))]
        if not starts or self.backend != "causal":
            raise PsylingError("word_boundary needs a causal model whose tokens mark the start of a word")
        return frozenset({*starts, self.eot_token_id})

    @contextmanager
    def _running(self) -> Iterator[PackedModel]:
        with self.running(), packed_attention():
            yield PackedModel(self.model, self.device, self.token_budget)

    def edge_scores(self, trie: Trie, progress: Progress, entropy: bool = False) -> EdgeScores:
        longest = int(trie.depths.max(initial=-1)) + 1
        # One short text that is read throughout gains nothing by packing, and so need not wait for the packed trial.
        is_one_text = longest == trie.node_count <= min(len(trie.edge_nodes), self.token_budget)
        passes = plain_passes if is_one_text or not self._fits(longest) else packed_passes
        starts = np.array(list(self.word_starts)) if WORD_START in trie.edge_tokens else None

        def score() -> EdgeScores:
            with self._running() as model:
                return score_edges(model, trie, passes(model, trie), starts, entropy, progress)

        return self.within_memory(score)

    def token_scores(self, passages: Sequence[Passage], progress: Progress, entropy: bool = False) -> list[EdgeScores]:
        scorer = partial(self.edge_scores, progress=progress, entropy=entropy)
        return list(token_scores(passages, self.max_length + 1, scorer))

    def _say_once(self, what: str, reason: str) -> None:
        if reason not in self._said:
            self._said.add(reason)
            logger.warning("hf-trie takes the stock path for %s: %s. --batch_size sets its speed.", what, reason)

    @cached_property
    def longest_packed(self) -> int:
        """The most tokens that the fast path takes in a sequence; 0 where it takes none."""
        if not (reason := why_not_packed(self.model)):
            with self._running():
                if agrees_with_plain_forward(self.model, self.device, longest := longest_packed(self.model)):
                    return longest
        self._say_once("this model", reason or "a packed trial differed from its plain forward pass")
        return 0

    def _fits(self, length: int) -> bool:
        if 0 < self.longest_packed < length:
            self._say_once("long requests", f"its sliding window or its scaling starts at {self.longest_packed} tokens")
        return 0 < length <= self.longest_packed

    def encode_many(self, texts: list[str], add_special_tokens: bool | None) -> list[list[int]]:
        start = self.tokenizer.decode(self.prefix_token_id)
        special = self.add_bos_token if add_special_tokens is None else add_special_tokens

        def encode(special: bool | None, batch: list[str]) -> list[list[int]]:
            options = {} if special is None else {"add_special_tokens": special}
            return list(self.tokenizer(batch, return_attention_mask=False, **options).input_ids)

        has_start = [add_special_tokens is None and has_bos_prefix(text, start) for text in texts]
        return route(texts, has_start, partial(encode, False), partial(encode, special))

    def loglikelihood(self, requests: list[Any], disable_tqdm: bool = False) -> list[Likelihood]:
        if not (self.longest_packed or self.word_boundary):
            return list(TunedHF.loglikelihood(self, requests, disable_tqdm))
        return super().loglikelihood(requests, disable_tqdm)

    def score_batch(self, contexts: list[Tokens], continuations: list[Tokens], progress: Progress) -> list[Likelihood]:
        def packed(contexts: list[Tokens], continuations: list[Tokens]) -> list[Likelihood]:
            trie = Trie(contexts, continuations, self.max_length + 1)
            return trie.likelihoods(self.edge_scores(trie, progress))

        def stock(indices: list[int]) -> Any:
            requests = [(None, as_list(contexts[index]), as_list(continuations[index])) for index in indices]
            return TunedHF._loglikelihood_tokens(self, requests, disable_tqdm=True)

        sizes = lengths(contexts) + lengths(continuations) - 1
        self._warn_if_cut(sizes)
        sizes = sizes.clip(1, self.max_length)
        if self._fits(int(sizes.max(initial=1))):
            return packed(contexts, continuations)
        scores = route(
            range(len(sizes)),
            (sizes <= self.longest_packed).tolist(),
            lambda indices: packed([contexts[i] for i in indices], [continuations[i] for i in indices]),
            stock,
        )
        progress(1)
        return scores

    def _warn_if_cut(self, sizes: Ints) -> None:
        if sizes.max(initial=0) > self.max_length:
            logger.warning("Some requests are beyond the model's %d tokens, and lose their start.", self.max_length)

    def score_texts(self, contexts: list[Tokens], continuations: list[Tokens], progress: Progress) -> list[Likelihood]:
        if not self.word_boundary:
            return self.score_batch(contexts, continuations, progress)
        self._warn_if_cut(lengths(contexts) + lengths(continuations) - 1)
        passages = []
        for context, rest in zip(map(as_list, contexts), map(as_list, continuations), strict=True):
            starts_a_word = rest and rest[0] in self.word_starts
            passages.append(Passage(context, rest, [0, len(rest)] if starts_a_word else [len(rest)]))
        return [(float(s.logprobs.sum()), bool(s.is_greedy.all())) for s in self.token_scores(passages, progress)]

    def generate_until(self, requests: list[Any], disable_tqdm: bool = False) -> list[str]:
        jobs = [self._job(*request.args) if self.longest_packed else None for request in requests]
        by_job = {job: request for job, request in zip(jobs, requests, strict=True) if job}

        replies: dict[Job, str] = {}
        free_tokens = CPU_FREE_TOKENS if self.device.type == "cpu" else GPU_FREE_TOKENS

        def finish(bar: Any) -> None:
            with self._running() as model:
                for job in Decoder(model, self.cache_tokens, free_tokens).run([j for j in by_job if j not in replies]):
                    replies[job] = self._reply(job.reply, by_job[job].args[1])
                    self.cache_hook.add_partial("generate_until", by_job[job].args, replies[job])
                    bar.update()

        def packed(_: list[Any]) -> list[str]:
            hidden = disable_tqdm or self.rank != 0
            with tqdm(total=len(by_job), disable=hidden, desc="Running generate_until requests") as bar:
                self.within_memory(partial(finish, bar))
            return [replies[job] for job in by_job]

        stock = partial(super().generate_until, disable_tqdm=disable_tqdm)
        return route(requests, [job is not None for job in jobs], packed, stock)

    def _stops(self, settings: dict[str, Any]) -> list[str]:
        until = normalize_gen_kwargs(settings, self.max_gen_toks).get("until")
        return list(handle_stop_sequences(until, eos=self.tok_decode(self.eot_token_id, skip_special_tokens=False)))

    def _job(self, context: str, settings: dict[str, Any]) -> Job | None:
        """None for a request that the stock path must take."""
        options = normalize_gen_kwargs(settings, self.max_gen_toks)
        options.pop("until", None)
        max_tokens = options.pop("max_gen_toks")
        if reason := why_not_greedy(self.model.generation_config, options):
            self._say_once("some requests", reason)
            return None
        if not 0 < max_tokens < self.max_length:
            return None
        [prompt] = self.tok_batch_encode([context], "left", self.max_length - max_tokens, self.truncation)[0].tolist()
        if not prompt or not self._fits(len(prompt) + max_tokens):
            return None
        end_tokens = options.get("eos_token_id", self.model.generation_config.eos_token_id)
        return Job(prompt, max_tokens, self._stop_test(self._stops(settings), end_tokens))

    def _stop_test(self, stops: list[str], end_tokens: int | list[int] | None) -> Callable[[list[int]], bool]:
        ends = end_tokens if isinstance(end_tokens, list) else [end_tokens]
        lookback = max((len(stop.encode()) for stop in stops), default=0) + 2  # no token is shorter than a byte

        def is_finished(reply: list[int]) -> bool:
            text = self.tokenizer.decode(reply[-lookback:])
            return reply[-1] in ends or any(stop in text for stop in stops)

        return is_finished

    def _reply(self, tokens: list[int], settings: dict[str, Any]) -> str:
        end = self.think_end_token
        if isinstance(end, int):
            start = max((index + 1 for index, token in enumerate(tokens) if token == end), default=0)
            text, end = self.tok_decode(tokens[start:]).lstrip(), None
        else:
            text = self.tok_decode(tokens)
        return str(postprocess_generated_text(text, self._stops(settings), end))
