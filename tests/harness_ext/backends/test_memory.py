import pytest
import torch
from transformers import AutoModelForCausalLM, LlamaConfig

from psyling.backends.memory import budget_within

GB = 10**9
CACHED = 2 * 32 * 8 * 128 * 2  # bytes of keys and values for a token
LOGITS = 128_256 * 4


@pytest.fixture(scope="module")
def llama_8b():
    config = LlamaConfig(vocab_size=128_256, intermediate_size=14_336, num_key_value_heads=8)
    with torch.device("meta"):
        return AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16)


@pytest.mark.parametrize("free", [4 * GB, 7 * GB, 24 * GB, 62 * GB])
def test_the_budgets_fit_in_the_free_memory_and_use_a_fair_part_of_it(llama_8b, free):
    step, cache = budget_within(free, llama_8b)
    assert free / 10 < step * (LOGITS + CACHED) + cache * CACHED < free - LOGITS * 4096


def test_the_budgets_have_ends(llama_8b):
    assert (budget_within(0, llama_8b), budget_within(1000 * GB, llama_8b)) == ((256, 2048), (8192, 262_144))
