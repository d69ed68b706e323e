"""A small Chat server that a test tells how to misbehave, and a project folder to run against it.

It shares no code with turnproof, and the tests use only the commands, so they can be run against any release.
"""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from support import command, read_report

PLAIN, STREAM = "chat-plain-resent", "chat-stream-resent"
GREETING = "turns: [{user: Greet me., model: [{say: Hello.}]}]"
_USAGE = {"prompt_tokens": 9, "completion_tokens": 2, "total_tokens": 11}


class Caller(BaseHTTPRequestHandler):
    """One request, with its JSON as `body`, and the ways to answer it."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self.send(200, {"data": [{"id": self.server.model}]})

    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.is_probe = "Say OK." in json.dumps(self.body)
        self.server.posts.append(self.body)
        with suppress(ConnectionError):
            (self.server.answer_probe if self.is_probe else self.server.answer)(self)

    def log_message(self, *_):
        pass

    def send(self, status, body, kind="application/json", **headers):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"content_type": kind, "content_length": len(data), **headers}.items():
            self.send_header(name.replace("_", "-"), str(value).encode().decode("latin-1"))
        self.end_headers()
        self.wfile.write(data)

    def fail(self, status, message, **headers):
        self.send(status, {"error": {"message": message, "type": "error", "param": None, "code": None}}, **headers)

    def say(self, text="Hello.", *, deltas=None, finish="stop", calls=None, **headers):
        message = {"role": "assistant", "content": text, **({"tool_calls": calls} if calls else {})}
        if not self.body.get("stream"):
            return self.send(200, completion(message, finish), **headers)
        choices = [{"delta": delta, "finish_reason": None} for delta in (message, *(deltas or ()))]
        events = [*map(chunk, choices), chunk({"delta": {}, "finish_reason": finish}, usage=_USAGE)]
        return self.send(200, b"".join([*events, b"data: [DONE]\n\n"]), "text/event-stream", **headers)

    def hang_up(self):
        self.close_connection = True


def completion(message, finish="stop"):
    choices = [{"index": 0, "message": message, "finish_reason": finish}]
    return {"id": "c1", "object": "chat.completion", "created": 1, "model": "tiny", "choices": choices, "usage": _USAGE}


def chunk(choice, **more):
    event = {"id": "c1", "object": "chat.completion.chunk", "created": 1, "model": "tiny", **more}
    return b"data: %s\n\n" % json.dumps({**event, "choices": [{"index": 0, **choice}]}).encode()


class Project:
    def __init__(self, folder, server):
        self.folder, self.server, self.env = folder, server, {}
        self.url = f"http://127.0.0.1:{server.server_port}"
        self.target()

    def target(self, **settings):
        fields = {"url": self.url, "model": "tiny", "protocols": ["chat"], **settings}
        (self.folder / "stub.yaml").write_text(json.dumps({name: value for name, value in fields.items() if value}))

    def scenario(self, text=GREETING, name="greeting"):
        (self.folder / "scenarios").mkdir(exist_ok=True)
        (self.folder / "scenarios" / f"{name}.yaml").write_text(text, encoding="utf-8")

    def run(self, *arguments, timeout=60):
        """The project's scenarios, with every kind of output switched on."""
        if not (self.folder / "scenarios").exists():
            self.scenario()
        outputs = ["--conformance-report=out", "--junitxml=out/junit.xml"]
        arguments = ["run", "--target=stub.yaml", "scenarios", *outputs, *arguments]
        return command("turnproof", *arguments, cwd=self.folder, env=self.env, timeout=timeout)

    def cases(self):
        return read_report(self.folder / "out")["cases"]

    def outcomes(self):
        return [case["outcome"] for case in self.cases()]

    def files(self, *folders):
        paths = (path for folder in folders for path in sorted((self.folder / folder).rglob("*")))
        return {path: path.read_text(encoding="utf-8") for path in paths if path.is_file()}


@contextmanager
def project_in(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), Caller) as server:
        server.answer = server.answer_probe = Caller.say
        server.posts, server.model = [], "tiny"
        server.handle_error = lambda *_: None  # a client that has left
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield Project(folder, server)
        finally:
            server.shutdown()
