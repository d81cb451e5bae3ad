"""Backends that give the answers of `hf` and `vllm`, and compute shared prefixes once."""
