"""Builds the adjective-noun items and counts (Sathe, Fedorenko and Zaslavsky 2024)."""
