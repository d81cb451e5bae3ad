"""A server that speaks OpenAI's and Anthropic's protocols, and misbehaves as it is told to."""

import json
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler

from support import serving

KEY = "sk-not-for-anyone-to-see"


def chat(content, finish_reason="stop", model="m-2026-01-01", **message):
    choice = {"index": 0, "finish_reason": finish_reason, "message": {"content": content, **message}}
    return 200, {"model": model, "choices": [choice]}


def error(status, message, headers=None, **fields):
    return status, {"error": {"message": message, **fields}}, headers or {}


class Provider:
    """`respond` takes a request's number, from 1, and its body, and gives a status, a body and any headers."""

    def __init__(self, respond):
        self.respond, self.routes = respond, {}
        self.bodies, self.headers, self.paths, self.times = [], [], [], []
        self.url = None


@contextmanager
def provider(respond):
    state, lock = Provider(respond), threading.Lock()

    class Handler(BaseHTTPRequestHandler):
        def answer(self, status, body, headers=None):
            content = body if isinstance(body, bytes) else json.dumps(body).encode()
            self.send_response(status)
            for name, value in {"Content-Type": "application/json", **(headers or {})}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

        def do_GET(self):
            self.answer(*((200, state.routes[self.path](None)) if self.path in state.routes else (404, {})))

        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if self.path in state.routes:
                return self.answer(200, state.routes[self.path](body))
            with lock:
                state.bodies.append(body)
                state.headers.append(self.headers)
                state.paths.append(self.path)
                state.times.append(time.monotonic())
                number = len(state.bodies)
            return self.answer(*state.respond(number, body))

        def log_message(self, *_):
            pass

    with serving(Handler) as state.url:
        yield state
