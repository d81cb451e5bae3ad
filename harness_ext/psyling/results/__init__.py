"""Stored results: our compact format, and plain lm-eval output read as the same thing."""
