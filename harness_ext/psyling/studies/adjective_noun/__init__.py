"""Asks and scores the adjective-noun study (Sathe, Fedorenko and Zaslavsky 2024)."""
