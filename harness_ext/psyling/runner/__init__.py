"""Runs many models or checkpoints through lm-eval."""
