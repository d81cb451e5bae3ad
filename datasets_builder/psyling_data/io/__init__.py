"""Reads and writes files, and downloads published ones."""
