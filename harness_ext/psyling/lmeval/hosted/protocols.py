"""What OpenAI-compatible servers and Anthropic are sent, and send back. The providers' clients do the rest."""

import re
import ssl
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from psyling.scoring.outcomes import Outcome

# In place of lm-eval's defaults. A request that times out is paid for and sent again.
_LM_EVAL_RETRIES, RETRIES = 3, 8
_LM_EVAL_TIMEOUT, TIMEOUT = 300, 1800
_FILTERED = re.compile(
    r"content.?(filter|policy|management)|invalid_prompt|usage polic|moderation|data_inspection_failed", re.IGNORECASE
)
_LONGEST_CAUSE = 200


class Ending(NamedTuple):
    outcome: Outcome  # CUT_OFF wherever the limit was reached
    text: str


class RequestError(Exception):
    """Its message is one line without any key. `is_lasting`: other requests would fail too."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(" ".join(message.split())[:_LONGEST_CAUSE])
        self.is_filter = status in (200, 400, 403, 422) and bool(_FILTERED.search(message))
        self.is_lasting = status in (None, 401, 402, 403, 404) and not self.is_filter
        self.objection = message if status in (400, 422) else ""


class Protocol:
    """OpenAI's chat completions. Takes the address, the key and the options from lm-eval's backend."""

    limit_name, stop_name, takes_messages = "max_tokens", "stop", True

    def __init__(self, lm: Any) -> None:
        self.lm, self.library = lm, self.import_library()
        headers, address = lm._header or {}, urlsplit(lm.base_url)
        key = "" if headers else lm.api_key
        given = " ".join([key, *headers.values(), address.password or "", re.sub(r"[^&]*=", " ", address.query)])
        self._secrets = [word for word in re.split(r"[\s&]+", given) if len(word) > len("Bearer")]
        verify = ssl.create_default_context(cafile=lm.ca_cert_path) if lm.ca_cert_path else True
        self.client = self.library.Client(
            api_key=key.strip() or "none",
            base_url=f"{address.scheme}://{address.netloc}",
            default_headers=headers,
            max_retries=RETRIES if lm.max_retries == _LM_EVAL_RETRIES else lm.max_retries,
            timeout=TIMEOUT if lm.timeout == _LM_EVAL_TIMEOUT else lm.timeout,
            http_client=self.library.DefaultHttpxClient(verify=lm.verify_certificate and verify),
        )

    @staticmethod
    def import_library() -> Any:
        import openai

        return openai

    def _error(self, message: str, status: int | None) -> RequestError:
        for secret in self._secrets:
            message = message.replace(secret, "***")
        return RequestError(message, status)

    def post(self, body: Mapping[str, Any]) -> dict[str, Any]:
        """The client tries again where that may help, as late as Retry-After says."""
        try:
            response = self.client.post(self.lm.base_url, body=body, cast_to=object)
        except self.library.APIStatusError as error:
            raise self._error(f"HTTP {error.status_code}: {_cause(error.body)}", error.status_code) from None
        except self.library.APITimeoutError:
            raise self._error("the request timed out", 408) from None
        except self.library.APIConnectionError:
            raise self._error("no connection to base_url", None) from None
        except ValueError:
            raise self._error("HTTP 200, but no JSON", 200) from None
        if not isinstance(response, dict) or response.get("error"):
            raise self._error(f"HTTP 200, but {_cause(response)}", 200)
        return response

    def body(self, prompt: Any, settings: Mapping[str, Any]) -> dict[str, Any]:
        return {"messages": prompt, "seed": self.lm._seed, **settings}

    def ending(self, response: Mapping[str, Any]) -> Ending:
        choice = response["choices"][0]
        reason, message = choice.get("finish_reason"), choice.get("message") or {}
        text = _text(message.get("content") if self.takes_messages else choice["text"])
        if reason == "content_filter" or message.get("refusal"):
            return Ending(Outcome.REFUSED, _text(message.get("refusal")) or text)
        if reason in ("length", "model_length"):
            return Ending(Outcome.CUT_OFF, text)
        if reason in ("error", "abort", "insufficient_system_resource") or choice.get("error"):
            return Ending(Outcome.FAILED, f"the server broke off the reply: {reason}")
        return Ending(Outcome.ANSWER, text)


class OpenAIChat(Protocol):
    limit_name = "max_completion_tokens"


class Completions(Protocol):
    takes_messages = False

    def body(self, prompt: Any, settings: Mapping[str, Any]) -> dict[str, Any]:
        return {"prompt": prompt, "seed": self.lm._seed, **settings}


class AnthropicMessages(Protocol):
    stop_name = "stop_sequences"

    @staticmethod
    def import_library() -> Any:
        import anthropic

        return anthropic

    def body(self, prompt: Any, settings: Mapping[str, Any]) -> dict[str, Any]:
        body = {"messages": [message for message in prompt if message["role"] != "system"], **settings}
        if prompt[0]["role"] == "system":
            body["system"] = prompt[0]["content"]
        if effort := body.pop("reasoning_effort", None):
            body["output_config"] = {"effort": effort}
        return body

    def ending(self, response: Mapping[str, Any]) -> Ending:
        reason, text = response["stop_reason"], _text(response["content"])
        outcomes = {"end_turn": Outcome.ANSWER, "stop_sequence": Outcome.ANSWER, "refusal": Outcome.REFUSED}
        outcomes |= dict.fromkeys(["max_tokens", "model_context_window_exceeded"], Outcome.CUT_OFF)
        if reason not in outcomes:
            return Ending(Outcome.FAILED, f"the reply stopped for {reason}")
        return Ending(outcomes[reason], text)


def _text(content: Any) -> str:
    """Of a list of blocks, without those that hold thinking."""
    if isinstance(content, list):
        return "".join(block["text"] for block in content if block["type"] == "text")
    return str(content or "")


def _cause(body: Any) -> str:
    error = body.get("error", body) if isinstance(body, dict) else body
    if isinstance(error, dict) and error.get("message"):
        return " ".join(str(error[field]) for field in ("message", "code", "param") if error.get(field))
    return str(error)


# By lm-eval's class: the first of a backend's bases that is here decides.
PROTOCOLS: dict[str, type[Protocol] | None] = {
    "LiteLLMChatCompletion": None,  # it speaks to no address of its own
    "AnthropicChat": AnthropicMessages,
    "OpenAIChatCompletion": OpenAIChat,
    "LocalChatCompletion": Protocol,
    "SGLANGGENERATEAPI": None,
    "LocalCompletionsAPI": Completions,
}
