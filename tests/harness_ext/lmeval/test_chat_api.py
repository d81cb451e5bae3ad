"""The real `lm_eval` command and its `local-chat-completions` backend, against a loopback server."""

import json
import re
import subprocess
import sys
from http.server import BaseHTTPRequestHandler

import pytest
from support import deletion_tests, evaluate, psyling, scores, serving, signature, summarise

from psyling.results.finding import find_results


@pytest.fixture
def api():
    bodies = []

    class Chat(BaseHTTPRequestHandler):
        def do_POST(self):
            bodies.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            question = bodies[-1]["messages"][-1]["content"]
            sentence = re.findall("['“]([^'“]*)['”]$", question)[0]
            answer = " ".join(sentence.split()[:-2]) or sentence[:-2]
            content = f'<think>Is it "{sentence}"?</think>For "{sentence}", John would say:\n\n**{answer}.**'
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"index": 0, "message": {"content": content}}]}).encode())

    with serving(Chat) as url:
        yield f"model=any,base_url={url}/v1/chat/completions", bodies


@pytest.mark.parametrize("name", ["constituency_deletion_en", "constituency_deletion_zh"])
def test_a_chat_api_gets_the_instruction_and_its_replies_are_read(api, name):
    arguments, bodies = api
    results = evaluate("local-chat-completions", name, model_args=arguments, apply_chat_template=True, limit=24)
    expected = summarise([test.score(tuple(test.row["units"][:-2])) for test in deletion_tests(name)[:24]], name)
    assert scores(results, name)["structure_gain"] == pytest.approx(expected["structure_gain"].value)
    assert scores(results, name)["invalid_rate"] == 0
    assert signature(results, name)["chat"] == "api"
    assert {key: value for key, value in bodies[0].items() if key != "messages"} == {
        "model": "any", "max_tokens": 200, "temperature": 0, "stop": [], "seed": 1234,
    }  # fmt: skip


def test_a_choice_task_is_refused_in_one_line_before_anything_is_asked(api, tmp_path):
    arguments, bodies = api
    command = [sys.executable, "-m", "lm_eval", "--model", "local-chat-completions", "--model_args", arguments]
    command += ["--apply_chat_template", "--tasks", "constituency_deletion_en,constituency_deletion_en_choice"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 1
    assert "Traceback" not in run.stderr
    assert run.stderr.splitlines()[-1].startswith("psyling: constituency_deletion_en_choice needs log-likelihoods")
    assert bodies == []


@pytest.mark.parametrize(
    ("model", "readout"), [("gpt-4o", "generation-greedy-200"), ("gpt-3.5-turbo", "generation-temperature1-200")]
)
def test_sampling_that_lm_eval_forces_is_in_the_signature_and_no_key_is_stored(
    api, tmp_path, monkeypatch, model, readout
):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    arguments, bodies = api
    options = [
        "--backend",
        "openai-chat-completions",
        "--model-args",
        arguments.removeprefix("model=any,") + ",tokenizer_backend=none",
    ]
    done = psyling(
        "run", model, *options, "--tasks", "constituency_deletion_en,pp_attachment", "--limit", 2, "--out", tmp_path
    )
    assert "skipped: pp_attachment" in done.stderr, done.exception
    [result] = find_results([tmp_path])
    assert (str(result.header.signature.readout), result.header.model.kind) == (readout, "API")
    assert bodies[0]["temperature"] == ("greedy" not in readout)
    assert not any(part in result.path.read_bytes() for part in (b"sk-secret", b"127.0.0.1"))
