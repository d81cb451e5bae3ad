"""Hosted models through the real clients, the real `lm_eval` command and `psyling run`, against a loopback server."""

import json
import math
import os
import re
import signal
import subprocess
import sys
import threading
import time
from functools import cache

import pytest
import torch
from loopback_provider import KEY, chat, error, provider
from support import (
    DISTILGPT2,
    ScriptedLM,
    deletion_tests,
    evaluate,
    psyling,
    refusal,
    rows_of,
    scores,
    signature,
    summarise,
)

from psyling import PsylingError, load_model, load_results
from psyling import run as run_here
from psyling.results.finding import find_results
from psyling.scoring.thinking import is_still_thinking, without_thinking
from psyling_leaderboard.models import models_of
from psyling_leaderboard.rankings import rankings_of

pytestmark = pytest.mark.slow

PP, EN = "pp_attachment_generate", "constituency_deletion_np_en"
PATHS = {"anthropic-chat": "/v1/messages", "local-completions": "/v1/completions"}


@pytest.fixture(autouse=True)
def keys(monkeypatch):
    for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
        monkeypatch.setenv(name, KEY)
    monkeypatch.delenv("ANTHROPIC_AUTH_TOKEN", raising=False)


@cache
def labels():
    return {row["sentence"]: {"N": "Noun", "V": "Verb"}[row["label"]] for row in rows_of(PP)}


def right(body):
    """The right label for the prompt's last sentence."""
    question = body["messages"][-1]["content"]
    return labels()[max(labels(), key=question.rfind)]


def perfect(number, body):
    return chat(right(body))


def arguments(server, backend, more=""):
    return f"base_url={server.url}{PATHS.get(backend, '/v1/chat/completions')}{more and ','}{more}"


def command(server, out, *options, backend="local-chat-completions", tasks=PP, limit=50, model_args="", model="m"):
    given = ["--backend", backend, "--model-args", arguments(server, backend, model_args)]
    return ["run", model, *given, "--tasks", tasks, *(["--limit", limit] if limit else []), "--out", out, *options]


def run(*given, **options):
    return psyling(*command(*given, **options))


def values(out):
    [result] = find_results([out])
    return {metric: score.value for metric, score in result.header.scores.items()}


def lm_eval(server, out, tasks, more=""):
    given = ["--model", "local-chat-completions", "--model_args", f"model=m,{arguments(server, '', more)}"]
    given += ["--apply_chat_template", "--tasks", tasks, "--limit", "50", "--log_samples", "--output_path", out]
    return subprocess.run([sys.executable, "-m", "lm_eval", *given], capture_output=True, text=True)


@pytest.mark.parametrize("name", ["constituency_deletion_en", "constituency_deletion_zh"])
def test_a_chat_api_gets_the_instruction_and_its_replies_are_read(name):
    def respond(number, body):
        sentence = re.findall("['“]([^'“]*)['”]$", body["messages"][-1]["content"])[0]
        answer = " ".join(sentence.split()[:-2]) or sentence[:-2]
        return chat(f'<think>Is it "{sentence}"?</think>For "{sentence}", John would say:\n\n**{answer}.**')

    with provider(respond) as server:
        given = f"model=any,{arguments(server, '')}"
        results = evaluate("local-chat-completions", name, model_args=given, apply_chat_template=True, limit=24)
    expected = summarise([test.score(tuple(test.row["units"][:-2])) for test in deletion_tests(name)[:24]], name)
    assert scores(results, name)["structure_gain"] == pytest.approx(expected["structure_gain"].value)
    assert scores(results, name)["invalid_rate"] == 0
    assert (signature(results, name)["chat"], signature(results, name)["readout"]) == ("api", "generation-greedy")
    sent = {key: value for key, value in server.bodies[0].items() if key != "messages"}
    assert sent == {"model": "any", "max_tokens": 16384, "temperature": 0, "seed": 1234}


def reasoning(number, body):
    """As OpenAI's reasoning models: it thinks for 3,000 tokens, within the limit, and refuses old parameters."""
    if "max_tokens" in body:
        return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    if "temperature" in body:
        return error(400, "Unsupported value: 'temperature' does not support 0 with this model.")
    return perfect(number, body) if body["max_completion_tokens"] > 3000 else chat("", "length")


@pytest.mark.parametrize("backend", ["openai-chat-completions", "local-chat-completions"])
def test_a_reasoning_model_finishes_by_default_and_is_named_with_its_effort(tmp_path, backend):
    with provider(reasoning) as server:
        done = run(server, tmp_path, "--gen-kwargs", "reasoning_effort=high", backend=backend)
    assert "100 requests to send, of 100" in done.stderr, done.exception
    [result] = find_results([tmp_path])
    model = result.header.model
    assert (result.header.scores["balanced_acc"].value, server.bodies[-1]["reasoning_effort"]) == (1, "high")
    assert (model.label, model.served_as) == (f"m (effort high, server {model.server})", ["m-2026-01-01"])
    assert (str(result.header.signature.readout), list(result.departures)) == ("generation-provider", ["limit"])
    assert server.headers[0]["Authorization"] == f"Bearer {KEY}"
    stored = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert KEY.encode() not in stored
    assert b"127.0.0.1" not in stored


def test_cut_off_replies_give_no_score_and_only_they_are_asked_for_again(tmp_path):
    def respond(number, body):
        is_long = len(body["messages"][-1]["content"]) % 5 == 0
        return (
            chat("So is it a noun? Attachment: Noun", "length")
            if is_long and body["max_tokens"] < 999
            else perfect(number, body)
        )

    with provider(respond) as server:
        short = ("--gen-kwargs", "max_gen_toks=200")
        said = refusal(run(server, tmp_path, *short, model_args="num_concurrent=1"))
        assert re.search(r"no score, since 3 of \d+ replies were cut off. Raise the limit", said)
        assert not list(tmp_path.glob("*/*.parquet"))
        paid = len(server.bodies)
        assert refusal(run(server, tmp_path, *short)) == said
        assert len(server.bodies) == paid < 100
        assert run(server, tmp_path).exit_code == 0
    assert (len(server.bodies), values(tmp_path)["balanced_acc"]) == (103, 1)


FAULTS = {
    "an error under HTTP 200": ((200, {"error": {"message": "upstream is down"}}), "upstream is down"),
    "no choices": ((200, {"choices": []}), "no reply"),
    "no JSON": ((200, b"<html>"), "no JSON"),
    "null content": (chat(None), "empty"),
    "broken off": (chat("Noun", "error"), "broke off"),
    "a fault of the server": (error(500, f"no such key {KEY}"), "HTTP 500: no such key ***"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_failed_requests_give_no_score_and_a_rerun_sends_only_what_is_missing(tmp_path, fault):
    response, cause = FAULTS[fault]
    with provider(lambda number, body: response if number in (10, 20, 30) else perfect(number, body)) as server:
        said = refusal(run(server, tmp_path, model_args="max_retries=0,num_concurrent=1"))
        assert "no score, since 3 of 30 requests failed" in said
        assert cause in said
        assert "73 requests to send, of 100" in run(server, tmp_path).stderr
    assert (len(server.bodies), values(tmp_path)["balanced_acc"]) == (103, 1)


def test_a_few_missing_replies_are_no_wrong_answers_and_are_asked_for_again(tmp_path):
    with provider(lambda n, body: FAULTS["no choices"][0] if n == 7 else perfect(n, body)) as server:
        assert "1.0% failed" in run(server, tmp_path).stdout
        assert (values(tmp_path)["balanced_acc"], len(load_results(tmp_path).items)) == (1, 49)
        assert "1 requests to send" in run(server, tmp_path).stderr
        assert len(load_results(tmp_path).items) == 50
        assert "done already" in run(server, tmp_path).stderr


def test_a_wrong_key_stops_at_once(tmp_path):
    with provider(lambda *_: error(401, f"Incorrect API key provided: {KEY}")) as server:
        said = refusal(run(server, tmp_path, model_args="num_concurrent=1"))
    assert ("HTTP 401" in said, KEY in said, len(server.bodies)) == (True, False, 1)


def test_refusals_are_invalid_and_stand_beside_the_score_everywhere(tmp_path):
    refusals = [
        chat(None, refusal="No."),
        chat("Noun", "content_filter"),
        error(400, "Filtered.", code="content_filter"),
    ]
    requests, runs = 2 * len(rows_of(PP)), tmp_path / "runs"

    def respond(number, body):
        return (
            FAULTS["no choices"][0]
            if number == 7
            else refusals[number % 3]
            if number % 4 == 0
            else perfect(number, body)
        )

    with provider(respond) as server:
        done = run(server, runs, limit=None)
    found = values(runs)
    assert found["refusal_rate"] == (requests // 4) / requests
    assert found["acc"] == pytest.approx(0.75, abs=0.005) == 1 - found["invalid_rate"]
    assert (
        psyling("validate", runs).exit_code == psyling("leaderboard", runs, "--out", tmp_path / "site").exit_code == 0
    )
    pages = [tmp_path / "site/pp_attachment.html", *tmp_path.glob("site/models/*")]
    shown = [done.stdout, psyling("compare", runs, runs).stderr, psyling("score", PP, runs).stdout]
    shown += [repr(load_results(runs)), *(page.read_text(encoding="utf-8") for page in pages)]
    assert ["25.0% refused" in text for text in shown] == [True] * 6
    assert load_results(runs).items["refused"].any()


def test_rate_limits_are_waited_out(tmp_path):
    waits = {
        1: {"Retry-After": "1"},
        2: {"Retry-After-Ms": "10"},
        3: {"Retry-After-Ms": "10"},
        4: {"Retry-After-Ms": "10"},
    }
    with provider(lambda n, body: error(429, "Slow down", waits[n]) if n in waits else perfect(n, body)) as server:
        assert run(server, tmp_path, limit=4, model_args="num_concurrent=1").exit_code == 0
    assert server.times[1] - server.times[0] >= 1
    assert (len(server.bodies), values(tmp_path)["acc"]) == (12, 1)


@pytest.mark.parametrize(("stop", "most_lost"), [(signal.SIGINT, 0), (signal.SIGKILL, 8)])
def test_an_interrupted_run_keeps_what_was_paid_for(tmp_path, stop, most_lost):
    halfway = threading.Event()

    def respond(number, body):
        if number == 40:
            halfway.set()
        time.sleep(0.3 if 40 <= number < 50 else 0)
        return perfect(number, body)

    with provider(respond) as server:
        main = "import signal; signal.signal(2, signal.default_int_handler); from psyling.cli.app import main; main()"
        with subprocess.Popen([sys.executable, "-c", main, *map(str, command(server, tmp_path))]) as process:
            assert halfway.wait(120)
            process.send_signal(stop)
        assert process.returncode
        assert len(server.bodies) < 60
        assert run(server, tmp_path).exit_code == 0
    assert 100 <= len(server.bodies) <= 100 + most_lost


def test_another_address_is_another_model_and_a_limit_that_cut_nothing_splits_no_ranking(tmp_path):
    with provider(perfect) as first, provider(lambda *_: chat("Noun")) as second:
        run(first, tmp_path)
        run(second, tmp_path, "--gen-kwargs", "max_tokens=500")
        assert (len(second.bodies), second.bodies[0]["max_tokens"]) == (100, 500)
        run(first, tmp_path, "--gen-kwargs", "max_tokens=900")
        assert len(first.bodies) == 100
    [ranking] = rankings_of(models_of(find_results([tmp_path])))
    assert sorted(standing.score.value for standing in ranking.standings.values()) == [0.5, 1]


def test_the_default_limit_gives_way_to_a_small_model_s_and_the_user_s_does_not(tmp_path):
    def respond(number, body):
        too_large = error(400, "'max_tokens' or 'max_completion_tokens' is too large")
        return too_large if body["max_tokens"] > 4000 else perfect(number, body)

    with provider(respond) as server:
        assert "too large" in refusal(run(server, tmp_path, "--gen-kwargs", "max_tokens=5000"))
        assert run(server, tmp_path).exit_code == 0
    assert server.bodies[-1]["max_tokens"] == 2048


def test_anthropic_without_a_temperature_and_with_thinking_blocks(tmp_path):
    def respond(number, body):
        if "temperature" in body:
            return error(400, "`temperature` is deprecated for this model.")
        blocks = [{"type": "thinking", "thinking": "Attachment: Noun"}, {"type": "text", "text": right(body)}]
        reason = {30: "refusal", 40: "max_tokens"}.get(number, "end_turn")
        return 200, {"model": "claude-x-1", "content": blocks, "stop_reason": reason}

    with provider(respond) as server:
        done = run(server, tmp_path, backend="anthropic-chat", model_args="reasoning_effort=low")
    assert "1.0% refused, 1.0% cut off" in done.stdout, done.exception
    assert values(tmp_path)["acc"] == pytest.approx(1 - values(tmp_path)["invalid_rate"])
    sent = {key: value for key, value in server.bodies[-1].items() if key != "messages"}
    assert sent == {"model": "m", "max_tokens": 16384, "output_config": {"effort": "low"}}
    assert server.paths[0] == "/v1/messages"
    assert KEY in str(server.headers[0])
    assert server.headers[0]["anthropic-version"]


@pytest.mark.parametrize("reasoning", ["Let me think. I would rate it 3, or rather", "Hmm, maybe 4. " * 50])
def test_a_rating_is_not_read_from_reasoning_that_was_cut_off(tmp_path, published_data, reasoning):
    with provider(lambda *_: chat(reasoning, "length")) as server:
        assert "cut off" in refusal(run(server, tmp_path, tasks="adj_noun_sensibility_generate"))


@pytest.mark.parametrize(
    ("start", "end"),
    [("<|channel>thought\n", "<channel|>"), ("<seed:think>", "</seed:think>"), ("<mm:think>", "</mm:think>")],
)
def test_thinking_markers(start, end):
    assert (without_thinking(f"{start}Noun{end}Verb"), is_still_thinking(f"{start}Noun")) == ("Verb", True)


def test_plain_lm_eval_scores_what_was_answered_says_what_was_not_and_logs_no_key(tmp_path):
    def respond(number, body):
        if number < 4:
            return error(429, "Slow down", {"Retry-After-Ms": "10"})
        return perfect(number, body) if "ttachment" in body["messages"][-1]["content"] else chat("", "length")

    with provider(respond) as server:
        done = lm_eval(server, tmp_path, f"{PP},constituency_deletion", "num_concurrent=4,reasoning_effort=low")
    assert done.returncode == 1
    assert re.match(r"psyling: constituency_deletion_\w+: no score, since .* cut off", done.stderr.splitlines()[-1])
    assert KEY not in done.stdout + done.stderr + "".join(path.read_text() for path in tmp_path.glob("*/*"))
    stored = json.loads(next(tmp_path.glob("*/results_*")).read_text())["results"]
    assert math.isnan(stored["constituency_deletion"]["constituent_rate,none"])
    assert (stored[PP]["balanced_acc,none"], stored[PP]["refusal_rate,none"]) == (1, 0)
    [result] = find_results([tmp_path])
    assert re.fullmatch(r"m \(effort low, server \w{8}\)", result.header.model.label)
    assert (result.header.model.served_as, server.bodies[0]["reasoning_effort"]) == (["m-2026-01-01"], "low")
    assert "no score" in refusal(psyling("score", "constituency_deletion_en", tmp_path))


def test_a_choice_task_is_refused_in_one_line_before_anything_is_asked(tmp_path):
    with provider(perfect) as server:
        done = lm_eval(server, tmp_path, f"{EN},{EN}_choice")
    assert (done.returncode, server.bodies) == (1, [])
    assert "Traceback" not in done.stderr
    assert done.stderr.splitlines()[-1].startswith(f"psyling: {EN}_choice needs log-likelihoods")


def test_a_trial_in_memory_counts_toward_the_stored_run(tmp_path):

    with provider(perfect) as server:
        model = load_model("m", backend="local-chat-completions", base_url=f"{server.url}/v1/chat/completions")
        run_here(model, PP, limit=4)
        run_here(model, PP, limit=8, out=tmp_path)
        assert "0 requests to send, of 12" in run(server, tmp_path, limit=6).stderr
    assert len(server.bodies) == 16


def test_lm_eval_s_cache_keeps_each_answer(tmp_path):
    with provider(perfect) as server:
        options = {"model_args": f"model=m,{arguments(server, '')}", "use_cache": str(tmp_path / "c"), "limit": 4}
        runs = [evaluate("local-chat-completions", PP, apply_chat_template=True, **options) for _ in range(2)]
    assert (len(server.bodies), scores(runs[1], PP)["acc"]) == (8, 1)


@pytest.mark.parametrize("tokenizer", ["remote", "huggingface"])
def test_a_completions_server_gives_the_local_scores_or_none(tmp_path, tokenizer):

    local, tasks = load_model(DISTILGPT2, backend="hf"), "garden_path_nps,pp_attachment"
    words = local.lm.tokenizer

    def echo(number, body):
        choices = []
        for index, tokens in enumerate(body["prompt"]):
            with torch.no_grad():
                logprobs = local.lm.model(torch.tensor([tokens])).logits[0].log_softmax(-1)
            own = logprobs[range(len(tokens) - 1), tokens[1:]].tolist()
            choices.append({"index": index, "logprobs": {"token_logprobs": [None, *own, -1.0]}})
        return 200, {"model": os.fspath(tmp_path / "served"), "choices": choices}

    with provider(lambda *_: (200, {"choices": [{"index": 0, "logprobs": {"token_logprobs": [-1.0]}}]})) as server:
        server.routes = {
            "/tokenizer_info": lambda _: {"eos_token": words.eos_token, "bos_token": words.bos_token},
            "/tokenize": lambda body: {"tokens": words.encode(body["prompt"])},
            "/detokenize": lambda body: {"prompt": words.decode(body["tokens"])},
        }
        options = {"backend": "local-completions", "model": DISTILGPT2, "tasks": tasks, "limit": 2}
        assert "ignores echo" in refusal(run(server, tmp_path, model_args=f"tokenizer_backend={tokenizer}", **options))
        server.respond = echo
        done = run(server, tmp_path, model_args=f"tokenizer_backend={tokenizer},batch_size=3", **options)
    assert done.exit_code == 0, done.exception
    found, expected = load_results(tmp_path), run_here(local, tasks, limit=2)
    assert list(found.scores["value"]) == pytest.approx(list(expected.scores["value"]), abs=1e-3, nan_ok=True)
    assert found.runs[0].header.model.served_as == ["served"]


def test_a_likelihood_of_zero_from_any_backend_is_no_score():

    (lm := ScriptedLM(None)).loglikelihood = lambda requests: [(0, True)] * len(requests)
    with pytest.raises(PsylingError, match="gives none"):
        evaluate(lm, "adj_noun_contrast", limit=2)
