"""The small trained systems that the papers set beside language models."""
