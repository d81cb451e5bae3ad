"""Builds the PP attachment items (Zhou, Verberne and Wijnholds; Ratnaparkhi et al. 1994)."""
