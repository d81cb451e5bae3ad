"""One hosted model: sends what has not been answered yet, and keeps what comes back."""

import json
import re
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from copy import copy
from typing import Any, NamedTuple, TypeVar
from urllib.parse import urlsplit

from tqdm import tqdm

from psyling.lmeval.backend_view import BackendView
from psyling.lmeval.hosted.journal import Journal
from psyling.lmeval.hosted.protocols import PROTOCOLS, Ending, Protocol, RequestError
from psyling.lmeval.reply_limits import ReplyLimit
from psyling.scoring.outcomes import Outcome, marked, too_many
from psyling.scoring.signature import short_hash
from psyling_data.build import digest
from psyling_data.errors import PsylingError

_PROVIDERS = ("api.openai.com", "api.anthropic.com")  # where a name means one model
_LEAST_DEFAULT_LIMIT = 256
_UNSUPPORTED = re.compile(r"unsupported|not supported", re.IGNORECASE)
_TOO_LONG = re.compile(r"max_\w*tokens|context (length|window|size)", re.IGNORECASE)
Job = TypeVar("Job")


class Entry(NamedTuple):
    """What is kept of one response."""

    outcome: int
    answer: Any  # a text, or a log-likelihood
    version: str = ""  # the model's name as the server gave it
    limit: int = 0
    is_sampled: bool = False  # the server refused a temperature of 0


class Server:
    def __init__(self, protocol: Protocol, kept: Any) -> None:
        self.protocol, self.lm = protocol, protocol.lm
        self.kept = kept  # a journal, lm-eval's cache or a dictionary
        self.entries: dict[str, list[Entry]] = {}  # those that each task's latest run used
        address = urlsplit(self.lm.base_url)
        path = re.sub(r"(/chat)?/(completions|messages)/?$", "", address.path)
        self._address = [address.hostname, address.port, path]
        self.name = None if address.hostname in _PROVIDERS else short_hash(self._address)
        # What the server has objected to.
        self._refused: set[str] = set()
        self._limit_name, self._most_tokens = protocol.limit_name, sys.maxsize

    def keep_in(self, journal: Journal) -> None:
        """With what earlier runs in this process have kept in memory alone."""
        for key, entry in self.kept.items() if isinstance(self.kept, dict) else ():
            journal[key] = entry
        self.kept = journal

    def _key(self, request: Any) -> str:
        """Without the token limit, so that raising it asks again only for what was cut off."""
        prompt, rest = request.args
        asked = rest | {"max_gen_toks": None} if isinstance(rest, dict) else rest
        return digest([self._address, self.lm.model, self.lm._seed, prompt, asked])

    def _kept(self, request: Any) -> Entry | None:
        entry = Entry(*stored) if (stored := self.kept.get(self._key(request))) else None
        is_outgrown = entry and entry.outcome == Outcome.CUT_OFF and entry.limit < request.args[1]["max_gen_toks"]
        return None if is_outgrown else entry

    def unanswered(self, requests: Sequence[Any]) -> list[Any]:
        return list({self._key(request): request for request in requests if not self._kept(request)}.values())

    def _send_all(self, jobs: Sequence[Job], send: Callable[[Job], bool]) -> None:
        """`send` says whether to go on. Whatever stops them, the requests under way are waited for and kept."""
        stopped = threading.Event()

        def send_unless_stopped(job: Job) -> None:
            go_on = False
            try:
                go_on = stopped.is_set() or send(job)
            finally:
                if not go_on:
                    stopped.set()

        with ThreadPoolExecutor(self.lm._concurrent) as threads:
            try:
                sent = as_completed([threads.submit(send_unless_stopped, job) for job in jobs])
                for done in tqdm(sent, total=len(jobs), desc="Asking the server", disable=not jobs):
                    done.result()
            finally:
                stopped.set()

    def _body(self, prompt: Any, settings: Mapping[str, Any], limit: ReplyLimit) -> dict[str, Any]:
        if self.protocol.takes_messages == isinstance(prompt, str):
            raise PsylingError(
                "a chat backend needs the chat template: pass --apply_chat_template, or leave out --no-chat"
                if self.protocol.takes_messages
                else "this backend has no chat template of its own: use local-chat-completions"
            )
        sent = {name: value for name, value in settings.items() if name not in ("do_sample", "until", "max_gen_toks")}
        sent[self._limit_name] = min(limit.tokens, self._most_tokens) if limit.is_default else limit.tokens
        if settings["until"]:
            sent[self.protocol.stop_name] = settings["until"]
        messages = json.loads(prompt.prompt) if hasattr(prompt, "prompt") else prompt
        body = self.protocol.body(messages, sent) | {"model": self.lm.model}
        return {name: value for name, value in body.items() if name not in self._refused}

    def _give_way(self, objection: str, body: Mapping[str, Any], limit: ReplyLimit) -> bool:
        """Drops or lowers one of our defaults that the server names. Which models take which changes every month."""
        tokens = body.get("max_tokens") or body["max_completion_tokens"]
        if "temperature" in objection and body.get("temperature") == 0:
            self._refused.add("temperature")
        elif "seed" in objection and "seed" in body:
            self._refused.add("seed")
        elif "max_tokens" in body and "max_completion_tokens" in objection and _UNSUPPORTED.search(objection):
            self._limit_name = "max_completion_tokens"
        elif limit.is_default and tokens > _LEAST_DEFAULT_LIMIT and _TOO_LONG.search(objection):
            self._most_tokens = min(self._most_tokens, tokens // 2)
        else:
            return False
        return True

    def _ask(self, request: Any, limit: ReplyLimit) -> Entry:
        while True:
            body = self._body(*request.args, limit)  # type: ignore[call-arg]
            try:
                response = self.protocol.post(body)
                break
            except RequestError as error:
                if error.is_filter:
                    return Entry(Outcome.REFUSED, str(error))
                if not self._give_way(error.objection, body, limit):
                    raise
        try:
            ending = self.protocol.ending(response)
        except (AttributeError, LookupError, TypeError):
            ending = Ending(Outcome.FAILED, "HTTP 200, but no reply")
        if ending.outcome == Outcome.ANSWER and limit.is_chat and not ending.text.strip():
            ending = Ending(Outcome.FAILED, "the reply was empty")
        return Entry(*ending, str(response.get("model") or ""), limit.tokens, "temperature" not in body)

    def _reply(self, entry: Entry, limit: ReplyLimit) -> tuple[Outcome, str]:
        if entry.outcome not in (Outcome.ANSWER, Outcome.CUT_OFF):
            return Outcome(entry.outcome), entry.answer
        end = getattr(self.lm, "think_end_token", None)
        text = entry.answer.rpartition(end)[2] if end else entry.answer
        reached_limit = entry.outcome == Outcome.CUT_OFF
        if reached_limit and (limit.is_chat or not text.strip()):  # even a loop, which may be a model's thinking
            return Outcome.CUT_OFF, text
        return limit.outcome(text, reached_limit), text

    def replies(self, requests: Sequence[Any], limit: ReplyLimit) -> list[str]:
        """Of one task. Sending stops once it can get no score."""
        failed: dict[str, Entry] = {}
        missing = [entry for entry in map(self._kept, requests) if entry and self._reply(entry, limit)[0].is_missing]

        def send(request: Any) -> bool:
            is_lasting = False
            try:
                entry = self._ask(request, limit)
            except RequestError as error:
                entry, is_lasting = Entry(Outcome.FAILED, str(error)), error.is_lasting
            if entry.outcome == Outcome.FAILED:
                failed[self._key(request)] = entry
            else:
                self.kept[self._key(request)] = tuple(entry)
            if self._reply(entry, limit)[0].is_missing:
                missing.append(entry)
            return not (is_lasting or too_many(len(missing), len(requests)))

        self._send_all([] if too_many(len(missing), len(requests)) else self.unanswered(requests), send)
        entries = [self._kept(r) or failed.get(self._key(r), Entry(Outcome.NOT_SENT, "")) for r in requests]
        self.entries[requests[0].task_name] = entries
        return [marked(*self._reply(entry, limit)) for entry in entries]

    def _score(self, batch: Sequence[tuple[str, list[int], list[int]]]) -> bool:
        prompts = self.lm.create_message([context + rest for _, context, rest in batch])
        try:
            response = self.protocol.post(self.lm._create_payload(prompts, generate=False, seed=self.lm._seed))
            choices = sorted(response["choices"], key=lambda choice: choice["index"])
            for (key, context, rest), choice in zip(batch, choices, strict=True):
                logprobs = choice["logprobs"]["token_logprobs"]
                if len(logprobs) != len(context) + len(rest) + 1:
                    raise ValueError
                self.kept[key] = Outcome.ANSWER, sum(logprobs[len(context) : -1]), str(response.get("model") or "")
        except RequestError as error:
            raise PsylingError(f"no score, since a request failed ({error}). Mend that and run it again") from None
        except (LookupError, TypeError, ValueError):
            raise PsylingError(
                "no score, since the server gives no log-probability for each token of a prompt: it ignores echo, or "
                "has another tokenizer. Run the tasks that generate"
            ) from None
        return True

    def likelihoods(self, requests: Sequence[Any]) -> list[tuple[float, bool]]:
        """Any failure is an error. Nothing of ours asks whether a continuation is the greedy one."""
        tokenising = copy(self.lm)  # lm-eval still decides which tokens are scored
        tokenising._loglikelihood_tokens = lambda encoded, **_: encoded
        waiting, size = self.unanswered(requests), self.lm._batch_size
        tokens = tokenising.loglikelihood(waiting)
        encoded = [(self._key(r), context, rest) for r, (_, context, rest) in zip(waiting, tokens, strict=True)]
        self._send_all([encoded[start : start + size] for start in range(0, len(encoded), size)], self._score)
        entries = [Entry(*self.kept.get(self._key(request))) for request in requests]
        for task in {request.task_name for request in requests}:
            self.entries[task] = entries
        return [(entry.answer, False) for entry in entries]


def server_of(backend: BackendView) -> Server | None:
    """None for a local model, and for the APIs that only lm-eval speaks to."""
    lm = backend.lm
    if not (protocol := next((PROTOCOLS[b.__name__] for b in type(lm).__mro__ if b.__name__ in PROTOCOLS), None)):
        return None
    if not hasattr(lm, "psyling_server"):
        if urlsplit(lm.base_url or "").scheme not in ("http", "https"):
            raise PsylingError(
                "this backend needs its server's address: add base_url=https://... to the model's arguments"
            )
        try:
            lm.psyling_server = Server(protocol(lm), {} if backend.cache is None else backend.cache)
        except ValueError as error:  # lm-eval's, for a missing key
            raise PsylingError(str(error)) from None
    server: Server = lm.psyling_server
    return server
