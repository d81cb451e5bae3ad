"""Which of a launcher's processes this is. Only the first speaks."""

import os
import sys


def is_first_process() -> bool:
    return os.environ.get("RANK", "0") == "0"


def has_other_processes() -> bool:
    return os.environ.get("WORLD_SIZE", "1") != "1"


def say(label: str, message: str) -> None:
    if is_first_process():
        print(f"{label}: {message}", file=sys.stderr)


def end_together() -> None:
    """One that exits with the group still open may abort, and the launcher then kills the first while it stores."""
    if has_other_processes():
        from torch import distributed

        if distributed.is_initialized():
            distributed.barrier()
            distributed.destroy_process_group()
