"""Keeps each of a server's answers as it arrives, so that none is paid for twice."""

import json
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from psyling_data.errors import PsylingError

FOLDER, FILE = ".answers", "format-1.jsonl"
GITIGNORE = "*\n"  # replies repeat published text


class Journal:
    """A mapping that only grows, with a line for each entry."""

    def __init__(self, model_folder: Path) -> None:
        self.path, self._lock = model_folder / FOLDER / FILE, threading.Lock()
        self._entries: dict[str, Any] = {}
        for line in self.path.read_bytes().splitlines() if self.path.exists() else ():
            with suppress(ValueError):  # a line that a kill tore is asked for again
                key, entry = json.loads(line)
                self._entries[key] = entry

    def get(self, key: str) -> Any:
        return self._entries.get(key)

    def __setitem__(self, key: str, entry: Any) -> None:
        with self._lock:
            try:
                if not self._entries:
                    self.path.parent.mkdir(parents=True, exist_ok=True)
                    self.path.with_name(".gitignore").write_text(GITIGNORE, encoding="ascii")
                with self.path.open("a", encoding="ascii") as file:
                    file.write(f"\n{json.dumps([key, entry])}")
            except OSError as error:
                raise PsylingError(f"{self.path}: {error.strerror}") from None
            self._entries[key] = entry
