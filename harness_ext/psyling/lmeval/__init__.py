"""All that touches lm-eval's insides: the hook, the task adapter, and what it asks of a backend."""
