"""What became of a request for a reply."""

COMPLETION_TOKENS = 200
