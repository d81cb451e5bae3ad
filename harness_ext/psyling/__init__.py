"""The lm-eval plugin: its hook, tasks, scoring, backends and command."""
