"""Builds the garden-path items (Zhou, Verberne and Wijnholds; Futrell et al. 2019; Huang et al. 2024)."""
