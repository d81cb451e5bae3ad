"""What a task must know about the backend, so that every backend scores the same tokens."""

import contextlib
import weakref
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from psyling.lmeval.capabilities import Capabilities, capabilities_of
from psyling.lmeval.stock_repairs import narrow_head
from psyling.lmeval.weights import loaded_id, missing_from_engine, require_whole, stored_id, tokenizer_id
from psyling_data.errors import PsylingError
from psyling_data.readout import SURPRISAL, Readout

# A token that crosses the join starts within this many characters of it.
JOIN_WINDOW = 32
REMEMBERED = 10_000
# A masked model takes a mask at the very end for the full stop, so this many masks and a stop follow an open text.
UNREAD_WORDS = 2
_CACHE_OWNER = "psyling: the model whose answers these are"


def is_masked_model(config: Any) -> bool:
    """Whatever head it was saved with: such a model sees the words that follow."""
    from transformers.models.auto.modeling_auto import MODEL_FOR_MASKED_LM_MAPPING_NAMES

    kinds = config.architectures or ()
    can_be = config.model_type in MODEL_FOR_MASKED_LM_MAPPING_NAMES or any(k.endswith("ForMaskedLM") for k in kinds)
    return can_be and not (getattr(config, "is_decoder", False) or getattr(config, "is_encoder_decoder", False))


class BackendView:
    """Wraps an lm-eval model, or None where requests are built without one."""

    def __init__(self, lm: Any = None) -> None:
        self.cache = getattr(lm, "dbdict", None)
        self.lm = lm if self.cache is None else lm.lm
        tokenizer = getattr(self.lm, "tokenizer", None) if hasattr(self.lm, "tok_encode") else None
        self._has_remote_tokenizer = getattr(self.lm, "tokenizer_backend", None) == "remote"
        is_usable = self._has_remote_tokenizer or (callable(tokenizer) and hasattr(tokenizer, "bos_token_id"))
        self.tokenizer: Any = tokenizer if is_usable else None
        self.is_seq2seq = getattr(self.lm, "backend", None) == "seq2seq"
        self._of_class = capabilities_of(type(self.lm))  # type: ignore[arg-type]
        self.is_local, self.is_masked = self._of_class.is_local, self._of_class.is_masked
        self.name = type(self.lm).__name__
        # A task's contexts, and some of its requests, come again and again.
        view = weakref.proxy(self)  # a cycle would keep the model in memory until a full garbage collection
        self._context_length = lru_cache(REMEMBERED)(lambda context: view.count_tokens([context])[0])
        self._cached_request = lru_cache(REMEMBERED)(lambda context, rest: view.likelihood_requests(context, [rest]))

    def adjusted(self, readout: Readout) -> Readout:
        """With what this backend does to likelihoods."""
        return replace(readout, **getattr(self.lm, "psyling_readout", {}))

    def require_fitting_model(self) -> None:
        config = getattr(self.lm, "_config", None)
        if config and is_masked_model(config) and not self.is_masked:
            raise PsylingError(f"{self.name} would run this masked model as a causal one: use --model hf-masked")
        if self._of_class.is_engine and not hasattr(self.lm, "missing_weights"):
            self.lm.missing_weights = missing_from_engine(self.lm)
        require_whole(self.lm)
        # From a folder without tokenizer files, transformers makes one that has only the special tokens.
        if self.is_local and len(self.tokenizer) <= len(self.tokenizer.all_special_ids):
            raise PsylingError("this model's tokenizer has no words: copy its files in, or pass tokenizer=NAME")

    @cached_property
    def window(self) -> int | None:
        """The most tokens that the backend takes without cutting the start off; vLLM keeps one for itself."""
        return int(self.lm.max_length) - 1 if self.tokenizer is not None else None

    def _engine_config(self) -> Any:
        if hasattr(self.lm, "model"):
            return self.lm.model.llm_engine.model_config
        if not hasattr(self.lm, "replica_config"):  # with data parallelism, the engines live only during a call
            from vllm import EngineArgs

            self.lm.replica_config = EngineArgs(**self.lm.model_args).create_model_config()
        return self.lm.replica_config

    @property
    def precision(self) -> str:
        model: Any = self._engine_config() if self._of_class.is_engine else getattr(self.lm, "model", None)
        arguments = getattr(self.lm, "model_args", {})
        dtype: Any = getattr(model, "dtype", None) or arguments.get("dtype", "unknown")
        quantised = arguments.get("quantization") or getattr(
            getattr(self.lm, "_config", None), "quantization_config", None
        )
        mixed = getattr(self.lm, "mixed_precision_dtype", None)
        has_wide_head = narrow_head(self.lm) or (
            self._of_class.is_engine and model.head_dtype.itemsize > dtype.itemsize
        )
        parts = [dtype, mixed, "quantised" if quantised else None, "head32" if has_wide_head else None]
        return "+".join(str(part).removeprefix("torch.") for part in parts if part)

    def count_tokens(self, texts: Sequence[str]) -> list[int]:
        """An upper bound: a tokenizer may add a start token to a text that lm-eval knows to have one."""
        return [len(ids) for ids in self._encode(texts, add_special_tokens=True)]

    def _encode(self, texts: Sequence[str], add_special_tokens: bool = False) -> list[list[int]]:
        if self._has_remote_tokenizer:
            return list(map(self.tokenizer.encode, texts))
        options = {"add_special_tokens": add_special_tokens, "return_attention_mask": False, "verbose": False}
        return list(self.tokenizer(list(texts), **options).input_ids)

    @cached_property
    def start(self) -> str | None:
        """What to put before a text so that exactly one start token precedes it; None if that is not up to us."""
        if self.tokenizer is None or self.is_seq2seq or self.is_masked or (token := self.lm.prefix_token_id) is None:
            return None
        for text in ("", self.tokenizer.decode([token])):
            ids = self.lm.tok_encode(text + "The")
            if ids[0] == token != ids[1]:
                return str(text)
        return None

    def likelihood_requests(self, prompt: str, answers: Sequence[str]) -> list[tuple[str, str]]:
        """(context, continuation) pairs. The join moves left until no token of any answer lies across it."""
        if self.tokenizer is None:
            return [(prompt, answer) for answer in answers]
        for join in range(len(prompt), max(len(prompt) - JOIN_WINDOW // 2, 0), -1):
            context, moved = prompt[:join], prompt[join:]
            if context[-1].isspace():  # lm-eval would move the space itself
                continue
            tail = "" if self.is_seq2seq else context[-JOIN_WINDOW:]
            before, *wholes = self._encode([tail, *(tail + moved + answer for answer in answers)])
            if all(whole[: len(before)] == before and len(whole) > len(before) for whole in wholes):
                self._check_scorable(context, answers, [whole[len(before) :] for whole in wholes])
                return [(context, moved + answer) for answer in answers]
        raise PsylingError(f"this tokenizer leaves no token boundary near the end of the prompt {prompt[-40:]!r}")

    def exact_request(self, context: str, continuation: str) -> tuple[str, str]:
        """For a score that moving the join would change."""
        [request] = self._cached_request(context, continuation) if context else [(context, continuation)]
        if request != (context, continuation):
            raise PsylingError(
                f"a token of this model lies across the start of {continuation!r} in {context + continuation!r}"
            )
        return request

    def _check_scorable(self, context: str, answers: Sequence[str], continuations: list[list[int]]) -> None:
        unknown = getattr(self.tokenizer, "unk_token_id", None)
        for answer, ids in zip(answers, continuations, strict=True):
            if unknown in ids:
                raise PsylingError(f"this model cannot score {answer!r}: its tokenizer lacks some of the characters")
        self.require_window(self._context_length(context) + (0 if self.is_seq2seq else max(map(len, continuations))))

    def require_window(self, tokens: int) -> None:
        if self.window is not None and tokens > self.window:
            raise PsylingError(
                f"a test needs {tokens + 1} tokens and the model takes {self.window + 1}, which would cut off the "
                "demonstration: raise max_length (hf) or max_model_len (vllm)"
            )

    @cached_property
    def can(self) -> Capabilities:
        return replace(self._of_class, likelihoods=self._gives_likelihoods())

    def _gives_likelihoods(self) -> bool:
        if self.lm is None or self.is_local:
            return not getattr(self.lm, "enable_thinking", False)
        # Only the refusal counts: a backend that gives likelihoods need not accept an empty list.
        with contextlib.suppress(IndexError, ValueError):
            try:
                self.lm.loglikelihood([])
            except (NotImplementedError, AssertionError):
                return False
        return True

    @property
    def identity(self) -> str:
        """A name, and a hash of all that decides a local model's answers."""
        model, arguments = getattr(self.lm, "model", None), getattr(self.lm, "model_args", {})
        name = model if isinstance(model, str) else getattr(model, "name_or_path", None) or arguments.get("model")
        hashes = []
        if hasattr(model, "state_dict"):
            hashes = [loaded_id(model, self.tokenizer)]
        elif self._of_class.is_engine:
            adapter = getattr(getattr(self.lm, "lora_request", None), "lora_path", None)
            files = stored_id(str(name), {"revision": arguments.get("revision"), "lora_local_path": adapter})
            hashes = [files, tokenizer_id(self.tokenizer)[:16]]
        return " ".join([str(name), *hashes, self.precision, *self.adjusted(SURPRISAL).adjustments])

    def claim_cache(self) -> None:
        """`--use_cache` is keyed by request alone, and would return one model's answers for another."""
        if self.cache is None:
            return
        identity = self.identity
        if (owner := self.cache.setdefault(_CACHE_OWNER, identity)) != identity:
            raise PsylingError(f"--use_cache holds the answers of '{owner}', not '{identity}': give each model its own")
