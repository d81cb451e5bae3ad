"""Asks and scores the word deletion study (Liu, Xiang and Ding 2024)."""
