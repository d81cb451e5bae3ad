"""What would spoil our scores on lm-eval's `hf` backend, mended only while our own requests run."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from typing import Any

from psyling_data.errors import PsylingError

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


def is_transformers(lm: Any) -> bool:
    return hasattr(lm, "softmax_dtype")


def _head(lm: Any) -> Any:
    return getattr(lm.model, "get_output_embeddings", lambda: None)() if is_transformers(lm) else None


def narrow_head(lm: Any) -> Any:
    """The output layer, if it is a plain one that would round its logits to half precision."""
    if (head := _head(lm)) is None:
        return None
    import torch

    is_plain = type(head) is torch.nn.Linear and not head.weight.is_meta
    return head if is_plain and (head.weight.dtype.itemsize == 2 or lm.mixed_precision_dtype) else None


def refusing_nan(lm: Any) -> AbstractContextManager[Any]:
    """For generation alone, since it waits for the device at each pass. A likelihood shows its own NaN."""
    return head.register_forward_hook(_refuse_nan) if (head := _head(lm)) else nullcontext()


@contextmanager
def replaced(owner: Any, name: str, value: Any) -> Iterator[None]:
    is_method, earlier = callable(getattr(type(owner), name, None)) and name not in vars(owner), getattr(owner, name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        if is_method:
            delattr(owner, name)
        else:
            setattr(owner, name, earlier)


@contextmanager
def in_eval_mode(model: Any) -> Iterator[None]:
    """Without dropout, and then with each module as it was."""
    training = [module for module in model.modules() if module.training]
    if training:
        model.eval()
    try:
        yield
    finally:
        for module in training:
            module.training = True


def _in_float32(head: Any) -> Callable[[Any], Any]:
    import torch

    weight, bias = head.weight.detach(), None if head.bias is None else head.bias.detach().float()
    # A recent GPU sums half-precision products in float32 anyway, at many times float32's speed.
    sums_wide = (
        weight.is_cuda
        and weight.dtype.itemsize == 2
        and hasattr(torch.ops.aten.mm, "dtype")
        and torch.cuda.get_device_capability(weight.device)[0] >= 8
    )
    weight = weight if sums_wide else weight.float()

    def project(states: torch.Tensor) -> Any:
        flat = states.to(weight).flatten(0, -2)
        with torch.autocast(weight.device.type, enabled=False):
            logits = torch.mm(flat, weight.T, out_dtype=torch.float32) if sums_wide else torch.mm(flat, weight.T)
        return (logits if bias is None else logits.add_(bias)).unflatten(0, states.shape[:-1])

    return project


@contextmanager
def scoring_exactly(lm: Any) -> Iterator[None]:
    """In bfloat16 a logit near 100, as GPT-2's are, is rounded by up to a quarter of a nat, and so is a sum."""
    import torch

    with ExitStack() as stack:
        stack.enter_context(in_eval_mode(lm.model))
        if lm.softmax_dtype is None and getattr(lm.model, "dtype", None) in (torch.bfloat16, torch.float16):
            stack.enter_context(replaced(lm, "softmax_dtype", torch.float32))
        if head := narrow_head(lm):
            stack.enter_context(replaced(head, "forward", _in_float32(head)))
        yield


def _intact_weights(lm: Any) -> dict[str, Any]:
    """Those that lm-eval has overwritten, read again from the checkpoint, once."""
    import torch

    model = lm.model
    if not (lost := overwritten_weights(model)):
        return {}
    if not hasattr(lm, "intact_weights"):
        if not isinstance(lm.pretrained, str) or lm.peft or lm.delta:
            raise PsylingError(
                f"lm-eval has overwritten this model's {lost[0]}: pass a whole checkpoint by name or path"
            )
        intact = type(model).from_pretrained(lm.pretrained, revision=lm.revision, dtype=model.dtype)
        if not torch.equal(
            *(m.get_input_embeddings().weight[:64].cpu() for m in (intact, model))
        ):  # as with subfolder=
            raise PsylingError(f"lm-eval has overwritten this model's {lost[0]}: pass its own folder by path")
        lm.intact_weights = {
            name: torch.nn.Parameter(intact.get_parameter(name).to(model.get_parameter(name)), requires_grad=False)
            for name in lost
        }
    return dict(lm.intact_weights)


@contextmanager
def repaired(lm: Any) -> Iterator[None]:
    """Any other backend than `hf` and its kin is left as it is."""
    with ExitStack() as stack:
        if is_transformers(lm):
            # transformers takes these from the checkpoint, and a penalty on repeats punishes copying the sentence.
            stored = getattr(lm.model, "generation_config", None)
            for name in NOT_GREEDY:
                if getattr(stored, name, None) is not None:
                    stack.enter_context(replaced(stored, name, None))
            for name, weight in _intact_weights(lm).items():
                owner, _, attribute = name.rpartition(".")
                stack.enter_context(replaced(lm.model.get_submodule(owner), attribute, weight))
            stack.enter_context(scoring_exactly(lm))
        yield
