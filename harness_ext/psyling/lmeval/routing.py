"""Answers some requests one way and the rest another."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

Request = TypeVar("Request")
Answer = TypeVar("Answer")


def route(
    requests: Sequence[Request],
    chosen: Sequence[bool],
    if_chosen: Callable[[list[Request]], Iterable[Answer]],
    otherwise: Callable[[list[Request]], Iterable[Answer]],
) -> list[Answer]:
    """The answers in the requests' order. Neither function is called with nothing to do."""
    answers = {}
    for side, answer in [(True, if_chosen), (False, otherwise)]:
        if batch := [request for request, is_chosen in zip(requests, chosen, strict=True) if is_chosen == side]:
            answers[side] = iter(answer(batch))
    return [next(answers[side]) for side in chosen]
