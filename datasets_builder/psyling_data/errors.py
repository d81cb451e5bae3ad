"""The one kind of error that users are meant to read."""


class PsylingError(Exception):
    """A fault that the user can mend. The message is one line and names the cause."""
