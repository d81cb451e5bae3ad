"""Checks the values in lm-eval's NAME=VALUE arguments."""

from psyling_data.errors import PsylingError


def positive(name: str, value: object) -> int:
    if type(value) is not int or value < 1:
        raise PsylingError(f"{name} must be a whole number above 0, not {value!r}")
    return value


def switch(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise PsylingError(f"{name} must be true or false, not {value!r}")
    return value
