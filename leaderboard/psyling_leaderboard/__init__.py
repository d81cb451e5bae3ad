"""Reads results, ranks them, and renders the static site. Imports no torch."""
