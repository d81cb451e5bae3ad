"""Each study's prompts and scoring."""
