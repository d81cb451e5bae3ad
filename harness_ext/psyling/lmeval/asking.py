"""Sends our tasks' requests to the model. Other tasks get the backend as it is."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import partial
from typing import Any

from psyling.lmeval.backend_view import BackendView
from psyling.lmeval.hosted.server import server_of
from psyling.lmeval.reply_limits import ReplyLimit
from psyling.lmeval.routing import route
from psyling.lmeval.stock_repairs import refusing_nan, repaired
from psyling.scoring.outcomes import Outcome, marked
from psyling.scoring.thinking import THINKING_STARTS, starts_in_thinking


def likelihoods(lm: Any, requests: Sequence[Any]) -> list[Any]:
    backend = BackendView(lm)
    if server := server_of(backend):
        return server.likelihoods(requests)
    with repaired(backend.lm):
        return list(lm.loglikelihood(list(requests)))


def _within(request: Any, tokens: int) -> Any:
    shorter = copy(request)
    shorter.arguments = request.args[0], request.args[1] | {"max_gen_toks": tokens}
    return shorter


def _reach(backend: BackendView, replies: Sequence[str], tokens: int) -> list[bool]:
    """A backend returns only text, which lacks the special tokens and may not split into the tokens that made it."""
    if backend.tokenizer is None:
        return [False] * len(replies)
    return [count >= tokens - max(2, tokens // 20) for count in backend.count_tokens(replies)]


def _local_replies(lm: Any, requests: Sequence[Any], limit: ReplyLimit) -> list[str]:
    """Those that reach a step of the limit are asked for again with the next."""
    backend, replies, waiting = BackendView(lm), [""] * len(requests), list(range(len(requests)))
    prompts = [request.args[0] for request in requests]
    began = [isinstance(prompt, str) and starts_in_thinking(prompt) for prompt in prompts]
    removes_thinking = bool(getattr(backend.lm, "think_end_token", None))
    # Asking again would favour short samples, and a backend that removes thinking hides how long a reply was.
    is_sampled = any(requests[0].args[1].get(name) for name in ("do_sample", "temperature"))
    is_stepped = backend.is_local and not (is_sampled or removes_thinking or (any(began) and backend.can.is_engine))
    for tokens in limit.steps() if is_stepped else [limit.tokens]:
        texts = [text or "" for text in lm.generate_until([_within(requests[n], tokens) for n in waiting])]
        asked, waiting = waiting, []
        for number, text, reached in zip(asked, texts, _reach(backend, texts, tokens), strict=True):
            if reached and limit.wants_more(text):
                waiting.append(number)
            if began[number] and (reached or not removes_thinking):  # so that the text shows whether it ever ended
                text = THINKING_STARTS[0] + text
            if limit.is_chat and not (backend.is_local or text.strip()):  # lm-eval's word for any fault of a server
                replies[number] = marked(Outcome.FAILED, "the reply was empty")
            else:
                replies[number] = marked(limit.outcome(text, reached), text)
        if not waiting:
            break
    return replies


def replies(lm: Any, requests: Sequence[Any], limit: ReplyLimit) -> list[str]:
    """Each is marked if it is no answer."""
    backend = BackendView(lm)
    if server := server_of(backend):
        return server.replies(requests, limit)
    with repaired(backend.lm), refusing_nan(backend.lm):
        return _local_replies(lm, requests, limit)


class StandIn:
    """Takes the model's place in lm-eval's `evaluate`."""

    def __init__(self, lm: Any, our_tasks: Mapping[str, Any]) -> None:
        self._lm, self._our_tasks = lm, our_tasks

    def __getattr__(self, name: str) -> Any:
        return getattr(self._lm, name)

    def _route(self, requests: Sequence[Any], ours: Callable[[list[Any]], list[Any]], stock: Any) -> list[Any]:
        return route(requests, [request.task_name in self._our_tasks for request in requests], ours, stock)

    def loglikelihood(self, requests: Sequence[Any]) -> list[Any]:
        return self._route(requests, partial(likelihoods, self._lm), self._lm.loglikelihood)

    def generate_until(self, requests: Sequence[Any]) -> list[Any]:
        return self._route(requests, self._task_by_task, self._lm.generate_until)

    def _task_by_task(self, requests: list[Any]) -> list[str]:
        by_task = defaultdict(list)
        for request in requests:
            by_task[request.task_name].append(request)
        found = {name: iter(replies(self._lm, own, self._our_tasks[name].reply_limit)) for name, own in by_task.items()}
        return [next(found[request.task_name]) for request in requests]
