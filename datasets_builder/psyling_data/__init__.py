"""Sources, trees, the stimulus grammar and the builders of task rows. Imports no torch."""

VERSION = "0.4.0"
