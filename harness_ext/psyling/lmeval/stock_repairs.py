"""What would spoil our scores on lm-eval's `hf` backend, mended only while our own requests run."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from typing import Any

from psyling.lmeval.backend_view import BackendView
from psyling.lmeval.routing import route
from psyling_data.errors import PsylingError

REQUEST_TYPES = ("loglikelihood", "generate_until")
NOT_GREEDY = (
    "num_beams",
    "repetition_penalty",
    "no_repeat_ngram_size",
    "min_length",
    "min_new_tokens",
    "max_new_tokens",
)


def overwritten_weights(model: Any) -> list[str]:
    """lm-eval ties weights that the checkpoint holds apart. It replaces the output layer of Flan-T5, for one."""
    if not hasattr(model, "all_tied_weights_keys"):
        return []
    tied = model.get_expanded_tied_weights_keys(all_submodels=True)
    weight = model.get_parameter_or_buffer
    return [
        name
        for name, source in tied.items()
        if name not in model.all_tied_weights_keys and weight(name) is weight(source)
    ]


def _refuse_nan(head: Any, inputs: Any, logits: Any) -> None:
    """Greedy decoding would turn them into some token, and the reply would be scored as merely invalid."""
    if logits[..., 0].isnan().any():
        raise PsylingError("the model gave no finite log-likelihood; try dtype=float32")


class WithRepairs:
    """Stands in for the model in lm-eval's `evaluate`. Other tasks' requests get the backend as it is."""

    def __init__(self, lm: Any, our_tasks: Collection[str]) -> None:
        self._lm, self._our_tasks = lm, our_tasks
        self._backend = BackendView(lm).lm

    def __getattr__(self, name: str) -> Any:
        attribute = getattr(self._lm, name)
        return (
            partial(self._run, attribute)
            if name in REQUEST_TYPES and hasattr(self._backend, "softmax_dtype")
            else attribute
        )

    @cached_property
    def _repairs(self) -> list[tuple[Any, str, Any]]:
        """(object, attribute, right value)"""
        backend = self._backend
        import torch

        model = backend.model
        repairs: list[tuple[Any, str, Any]] = []
        # It sums log-probabilities in the weights' precision, which in bfloat16 is up to 0.25 nats off.
        if backend.softmax_dtype is None and getattr(model, "dtype", None) in (torch.bfloat16, torch.float16):
            repairs.append((backend, "softmax_dtype", torch.float32))
        # transformers takes these from the checkpoint, and a penalty on repeats punishes copying the sentence.
        stored = getattr(model, "generation_config", None)
        repairs += [(stored, name, None) for name in NOT_GREEDY if getattr(stored, name, None) is not None]
        if lost := overwritten_weights(model):
            if not isinstance(backend.pretrained, str) or backend.peft or backend.delta:
                raise PsylingError(
                    f"lm-eval has overwritten this model's {lost[0]}: pass a whole checkpoint by name or path"
                )
            intact = type(model).from_pretrained(backend.pretrained, revision=backend.revision, dtype=model.dtype)
            if not torch.equal(
                *(m.get_input_embeddings().weight[:64].cpu() for m in (intact, model))
            ):  # as with subfolder=
                raise PsylingError(f"lm-eval has overwritten this model's {lost[0]}: pass its own folder by path")
            for name in lost:
                owner, _, attribute = name.rpartition(".")
                weight = torch.nn.Parameter(
                    intact.get_parameter(name).to(model.get_parameter(name)), requires_grad=False
                )
                repairs.append((model.get_submodule(owner), attribute, weight))
        return repairs

    @contextmanager
    def _repaired(self) -> Iterator[None]:
        found = [(owner, name, getattr(owner, name)) for owner, name, _ in self._repairs]
        head = getattr(self._backend.model, "get_output_embeddings", lambda: None)()
        watch = head and head.register_forward_hook(_refuse_nan)
        try:
            for repair in self._repairs:
                setattr(*repair)
            yield
        finally:
            if watch:
                watch.remove()
            for original in found:
                setattr(*original)

    def _run(self, answer: Callable[[list[Any]], list[Any]], requests: Sequence[Any]) -> list[Any]:
        def repaired(ours: list[Any]) -> list[Any]:
            with self._repaired():
                return answer(ours)

        return route(requests, [request.task_name in self._our_tasks for request in requests], repaired, answer)
