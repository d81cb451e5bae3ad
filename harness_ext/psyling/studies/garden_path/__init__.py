"""Asks and scores the garden-path study."""
