"""The one kind of error that users are meant to read. Uncaught, it prints as one line, under `lm_eval` too."""

import sys
from types import TracebackType


class PsylingError(Exception):
    """A fault that the user can mend. The message is one line and names the cause."""


_earlier_excepthook = sys.excepthook


def _one_line_for_our_errors(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    if isinstance(error, PsylingError):
        print(f"psyling: {error}", file=sys.stderr)
    else:
        _earlier_excepthook(kind, error, trace)


sys.excepthook = _one_line_for_our_errors
