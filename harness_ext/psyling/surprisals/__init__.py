"""Surprisal on a researcher's own stimuli."""
