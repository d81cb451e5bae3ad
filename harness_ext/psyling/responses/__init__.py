"""Answers that were collected elsewhere, from people or any system."""
