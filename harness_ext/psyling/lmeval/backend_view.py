"""What a task must know about the backend, so that every backend scores the same tokens."""

import contextlib
import weakref
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from psyling_data.errors import PsylingError
from psyling_data.readout import SURPRISAL, Readout

# A token that crosses the join starts within this many characters of it.
JOIN_WINDOW = 32
REMEMBERED = 10_000
# A masked model takes a mask at the very end for the full stop, so this many masks and a stop follow an open text.
UNREAD_WORDS = 2
_CACHE_OWNER = "psyling: the model whose answers these are"


def is_masked_model(config: Any) -> bool:
    kinds = getattr(config, "architectures", None) or ()
    return any(kind.endswith(("ForMaskedLM", "ForPreTraining")) for kind in kinds) and not getattr(
        config, "is_decoder", False
    )


class BackendView:
    """Wraps an lm-eval model, or None where requests are built without one."""

    def __init__(self, lm: Any = None) -> None:
        self.cache = getattr(lm, "dbdict", None)
        self.lm = lm if self.cache is None else lm.lm
        tokenizer = getattr(self.lm, "tokenizer", None) if hasattr(self.lm, "tok_encode") else None
        self.tokenizer: Any = tokenizer if callable(tokenizer) and hasattr(tokenizer, "bos_token_id") else None
        self.is_seq2seq = getattr(self.lm, "backend", None) == "seq2seq"
        self.is_local = self.tokenizer is not None and not hasattr(self.lm, "base_url")
        self.name = type(self.lm).__name__
        self._readout_settings: dict[str, Any] = getattr(self.lm, "psyling_readout", {})
        self.is_masked = "masking" in self._readout_settings
        # A task's contexts, and some of its requests, come again and again.
        view = weakref.proxy(self)  # a cycle would keep the model in memory until a full garbage collection
        self._context_length = lru_cache(REMEMBERED)(lambda context: view.count_tokens([context])[0])
        self._cached_request = lru_cache(REMEMBERED)(lambda context, rest: view.likelihood_requests(context, [rest]))

    def adjusted(self, readout: Readout) -> Readout:
        """With what this backend does to likelihoods."""
        return replace(readout, **self._readout_settings)

    def require_fitting_model(self) -> None:
        if is_masked_model(getattr(self.lm, "_config", None)) and not self.is_masked:
            raise PsylingError(f"{self.name} would run this masked model as a causal one: use --model hf-masked")
        # From a folder without tokenizer files, transformers makes one that has only the special tokens.
        if self.is_local and len(self.tokenizer) <= len(self.tokenizer.all_special_ids):
            raise PsylingError("this model's tokenizer has no words: copy its files in, or pass tokenizer=NAME")

    @cached_property
    def window(self) -> int | None:
        """The most tokens that the backend takes without cutting the start off; vLLM keeps one for itself."""
        return int(self.lm.max_length) - 1 if self.tokenizer is not None else None

    @property
    def precision(self) -> str:
        model = getattr(self.lm, "model", None)
        engine = getattr(model, "llm_engine", None)
        arguments = getattr(self.lm, "model_args", {})
        dtype = getattr(engine.model_config if engine else model, "dtype", None) or arguments.get("dtype", "unknown")
        quantised = arguments.get("quantization") or getattr(
            getattr(self.lm, "_config", None), "quantization_config", None
        )
        parts = [dtype, getattr(self.lm, "mixed_precision_dtype", None), "quantised" if quantised else None]
        return "+".join(str(part).removeprefix("torch.") for part in parts if part)

    def count_tokens(self, texts: Sequence[str]) -> list[int]:
        """An upper bound: a tokenizer may add a start token to a text that lm-eval knows to have one."""
        return [len(ids) for ids in self.tokenizer(list(texts), return_attention_mask=False).input_ids]

    def _encode(self, texts: Sequence[str]) -> list[list[int]]:
        return list(self.tokenizer(list(texts), add_special_tokens=False, return_attention_mask=False).input_ids)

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
        unknown = self.tokenizer.unk_token_id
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

    def gives_likelihoods(self) -> bool:
        if self.lm is None or self.is_local:
            return not getattr(self.lm, "enable_thinking", False)
        # Only the refusal counts: a backend that gives likelihoods need not accept an empty list.
        with contextlib.suppress(IndexError, ValueError):
            try:
                self.lm.loglikelihood([])
            except (NotImplementedError, AssertionError):
                return False
        return True

    def temperature_sent(self, settings: dict[str, Any]) -> Any:
        """lm-eval raises it to 1 for any OpenAI model with a 5, o1, o3 or o4 in its name."""
        if not hasattr(self.lm, "_create_payload"):
            return settings.get("temperature", 0)
        messages = [{"role": "user", "content": "?"}]
        return self.lm._create_payload(messages, generate=True, gen_kwargs=deepcopy(settings)).get("temperature")

    @property
    def identity(self) -> str:
        model = getattr(self.lm, "model", None)
        arguments = getattr(self.lm, "model_args", {})
        names = [
            model if isinstance(model, str) else getattr(model, "name_or_path", None) or arguments.get("model"),
            getattr(self.lm, "revision", None) or arguments.get("revision"),
            getattr(self.lm, "peft", None) or getattr(getattr(self.lm, "lora_request", None), "lora_path", None),
            getattr(self.lm, "delta", None),
            self.precision,
            *self.adjusted(SURPRISAL).adjustments,
        ]
        return " ".join(str(name) for name in names if name)

    def claim_cache(self) -> None:
        """`--use_cache` is keyed by request alone, and would return one model's answers for another."""
        if self.cache is None:
            return
        identity = self.identity
        if (owner := self.cache.setdefault(_CACHE_OWNER, identity)) != identity:
            raise PsylingError(f"--use_cache holds the answers of '{owner}', not '{identity}': give each model its own")
