"""Builds the tests of the word deletion study (Liu, Xiang and Ding 2024)."""
