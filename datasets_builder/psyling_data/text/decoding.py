"""Streams a corpus file as text."""

import io
import json
from typing import Any


def text_stream(file: Any, encoding: str = "utf-8", errors: str = "strict") -> io.TextIOWrapper:
    """A file that shows its own encoding, as UTF-16 does, is read in that: the files of one corpus may differ."""
    buffered = io.BufferedReader(file)
    shown = json.detect_encoding(buffered.peek(4)[:4])
    return io.TextIOWrapper(buffered, encoding if shown == "utf-8" else shown, errors)
