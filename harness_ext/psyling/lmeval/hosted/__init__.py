"""Asks hosted models. lm-eval's own code for that loses why a reply ended, and what was paid for."""
