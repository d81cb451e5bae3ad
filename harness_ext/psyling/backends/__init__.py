"""`hf-trie` and `vllm-trie`, which compute shared prefixes once, and `hf-masked`."""
