"""Each study's tasks and rows."""
