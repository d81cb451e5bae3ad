"""The oneDNN operator is private to torch. This needs only torch and transformers, to try a new release with."""

import platform

import pytest
import torch
import transformers

from psyling.backends.cpu_kernels import cpu_kernels

SIZES = {
    "vocab_size": 99,
    "hidden_size": 32,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "initializer_range": 0.3,
}


@pytest.mark.skipif(platform.machine().lower() not in ("x86_64", "amd64"), reason="the kernels are for x86")
@pytest.mark.parametrize("kind", ["gpt2", "llama"])  # transposed weights with a bias, and plain ones without
@pytest.mark.parametrize("shape", [(1, 1), (3, 17)])
def test_the_kernels_give_the_plain_logits_and_are_taken_out_again(kind, shape):
    torch.manual_seed(0)
    model = transformers.AutoModelForCausalLM.from_config(transformers.AutoConfig.for_model(kind, **SIZES)).eval()
    tokens = torch.randint(99, shape)
    with torch.no_grad():
        for name, weight in model.named_parameters():
            if name.endswith("bias"):
                weight.normal_()
        expected = model(tokens).logits
        with cpu_kernels(model):
            assert "forward" in vars(model.lm_head)
            torch.testing.assert_close(model(tokens).logits, expected, atol=1e-3, rtol=0)
    assert not any("forward" in vars(module) for module in model.modules())
