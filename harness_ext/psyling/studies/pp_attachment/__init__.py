"""Asks and scores the PP attachment study."""
