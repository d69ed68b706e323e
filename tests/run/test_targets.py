"""Target files, starting a target, and targets that cannot be tested."""

import asyncio
import itertools
import re
import secrets
import socket
import sys
import time

import pytest
from aiohttp import web

from servers import case, chat_reply, model_server, serving, session_for
from support import is_running
from turnproof.errors import InputError
from turnproof.recordings.serving import handler_for
from turnproof.target.loading import Overrides, built_in_names, resolve_target
from turnproof.target.model import api_url
from turnproof.target.ports import free_port

HELLO = "turns: [{user: Say OK., model: [{say: OK.}]}]"
CRASH = "turns: [{user: Crash now.}]"
KEY = "secret-9f8e7d6c5b4a"


def halting_reason(target, variant="responses-plain-resent", **overrides):
    """The one error of a run: the first case tells it, and the second does not."""
    with session_for(target, **overrides) as session:
        first, second = (session.run(case(HELLO, variant)) for _ in range(2))
    assert (first.result.outcome, first.halted, second.halted) == ("error", "first", "again")
    return first.result.reason


@pytest.fixture
def target_file(tmp_path):
    def write(text):
        (tmp_path / "target.yaml").write_text(text)
        return tmp_path / "target.yaml"

    return write


@pytest.mark.parametrize(
    ("base", "url"),
    [
        ("http://host:1", "http://host:1/v1/responses"),
        ("http://host/v1/", "http://host/v1/responses"),
        ("http://host/openai", "http://host/openai/v1/responses"),
        ("http://host/v1beta/openai", "http://host/v1beta/openai/responses"),
        ("http://host/v1?api-version=2", "http://host/v1/responses?api-version=2"),
    ],
)
def test_a_base_url_works_with_or_without_v1(base, url):
    assert api_url(base, "/responses") == url


def test_every_built_in_target_loads():
    targets = {name: resolve_target(name) for name in built_in_names()}
    with_real_models = {"vllm", "llama-cpp", "openai", "anthropic", "mistral", "gemini", "bedrock", "ollama"}
    assert {name for name, target in targets.items() if not target.mocked} == with_real_models
    assert [route.name for route in targets["litellm"].routes] == [
        None,
        "bridge",
        "anthropic",
        "gemini",
        "bedrock",
        "ollama",
        "to-responses",
    ]
    assert targets["vllm"].url == "http://127.0.0.1:8000"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("url: http://127.0.0.1:1\nmodle: x", ":2: unknown key `modle`. Did you mean `model`?"),
        ("model: x", ":1: the target needs `url`, or `start`"),
        ("url: localhost:8000", ":1: `localhost:8000` is not a URL"),
        (
            "url: http://127.0.0.1:1\nunsupported: [chainig]",
            ":2: there is no feature `chainig`. Did you mean `chaining`?",
        ),
        ("url: http://127.0.0.1:1\nprotocols: chat", ":2: `protocols` has to be a list"),
        ("url: http://127.0.0.1:1\nkey_env: sk-123", ":2: `key_env` is the name of an environment variable"),
        ("start:\n  ready: /health", ":1: `start` needs `command`"),
        ("format: 7", ":1: this is format 7"),
    ],
)
def test_a_wrong_target_file_gives_its_line(target_file, text, message):
    with pytest.raises(InputError, match=re.escape(f"target.yaml{message}")):
        resolve_target(str(target_file(text)))


@pytest.mark.parametrize(
    ("given", "overrides", "message"),
    [
        ("vlm", {}, "Did you mean `vllm`?"),
        ("localhost:8000", {}, "Did you mean `http://localhost:8000`?"),
        ("absent.yaml", {}, "There is no target file"),
        ("vllm", {"protocols": ("chats",)}, "Did you mean `chat`?"),
        ("ogx", {"url": "http://127.0.0.1:1"}, "Add --upstream-port"),
    ],
)
def test_a_wrong_option_is_explained(given, overrides, message):
    with pytest.raises(InputError, match=re.escape(message)):
        resolve_target(given, Overrides(**overrides))


def test_a_failed_start_shows_the_log(target_file):
    reason = halting_reason(target_file('start: {command: "echo no database at $UPSTREAM_URL; exit 3"}'))
    assert re.search(r"ended with status 3 .*\nIts log ends:\n  \| no database at http://127.0.0.1:\d+", reason)


def test_a_server_that_is_not_installed_says_how_to_install_it(monkeypatch, tmp_path):
    monkeypatch.setenv("TURNPROOF_SERVERS", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "pip install ogx==" in halting_reason("ogx")


def test_a_server_that_never_gets_ready_is_stopped_with_its_children(target_file, tmp_path):
    child = f"{sys.executable} -c 'import os, time; print(os.getpid(), flush=True); time.sleep(60)' > pid"
    assert "not ready" in halting_reason(target_file(f"wait: 1.5\nstart:\n  command: |\n    {child} &\n    wait"))
    assert not is_running(tmp_path / "pid")


def test_a_target_that_is_down():
    assert "cannot be reached: connection refused" in halting_reason(f"http://127.0.0.1:{free_port()}")


def test_a_target_that_hangs():
    async def hang(*_):
        await asyncio.sleep(60)

    started = time.monotonic()
    with serving(hang) as url:
        assert "hangs" in halting_reason(url, timeout=0.3)
    assert time.monotonic() - started < 10


def test_a_refused_key_is_named_by_its_variable_and_never_shown(monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    refuse = model_server(lambda _, request: web.json_response({"error": request.headers["authorization"]}, status=401))
    with serving(refuse) as url:
        reason = halting_reason(url, key_env="MY_KEY")
    assert re.search("refused the key.*MY_KEY", reason)
    assert KEY not in reason


def test_a_gateway_that_never_calls_the_mock_is_told_where_it_is():
    port = free_port()
    with serving(model_server(lambda *_: chat_reply("OK."))) as url:
        reason = halting_reason(url, "chat-plain-resent", upstream_port=port)
    assert f"never called the mock model. Point its upstream at http://127.0.0.1:{port}" in reason


def test_the_port_of_a_server_that_is_still_starting_goes_to_no_other_run(monkeypatch):
    promised = free_port()
    proposals = itertools.count(promised)
    monkeypatch.setattr(secrets, "choice", lambda _: next(proposals))
    assert free_port() != promised
    socket.create_server(("127.0.0.1", promised)).close()  # the server itself can still take it


def test_a_port_that_is_taken():
    with serving(model_server(None)) as url:
        assert "cannot listen" in halting_reason(url, upstream_port=int(url.rpartition(":")[2]))


@pytest.mark.parametrize(
    ("name", "variant", "header", "value"),
    [
        ("openai", "responses-stream-resent", "authorization", "Bearer OPENAI-1234567"),
        ("anthropic", "messages-stream-resent", "x-api-key", "ANTHROPIC-1234567"),
        ("mistral", "chat-stream-resent", "authorization", "Bearer MISTRAL-1234567"),
        ("mistral", "mistral-conversations-plain-resent", "authorization", "Bearer MISTRAL-1234567"),
        ("vllm", "chat-plain-resent", "authorization", None),
    ],
)
def test_a_key_goes_only_to_the_target_that_names_it(monkeypatch, tmp_path, name, variant, header, value):
    for vendor in ("OPENAI", "ANTHROPIC", "MISTRAL"):
        monkeypatch.setenv(f"{vendor}_API_KEY", f"{vendor}-1234567")
    (tmp_path / "hello.yaml").write_text(HELLO.replace("}]}]", "}]}, {user: Say OK.}]"))
    mock, seen = handler_for([tmp_path / "hello.yaml"])[0], []

    async def watch(request, body, path):
        seen.append(request.headers)
        return await mock(request, body, path)

    with serving(watch) as url, session_for(name, url=url) as session:
        assert session.run(case(HELLO, variant)).result.outcome == "passed"
    assert {headers.get(header) for headers in seen} == {value}
    assert {sum("-1234567" in text for text in headers.values()) for headers in seen} == {int(bool(value))}


def test_headers_and_body_fields_of_a_target_file(monkeypatch, target_file):
    monkeypatch.setenv("TEAM", "blue")
    seen = []

    def answer(body, request):
        seen.append((request.headers["x-team"], body["model"], body["seed"], "max_completion_tokens" in body))
        return chat_reply("OK.")

    with serving(model_server(answer)) as url:
        text = f"url: {url}\nheaders: {{X-Team: $TEAM}}\nbody: {{seed: 7, max_completion_tokens: null}}"
        with session_for(target_file(text + "\nunsupported: [streaming]")) as session:
            outcomes = [session.run(case(HELLO, f"chat-{mode}-resent")).result.outcome for mode in ("plain", "stream")]
    assert outcomes == ["passed", "unsupported"]
    assert set(seen) == {("blue", "tiny", 7, False)}


@pytest.mark.parametrize(
    ("more", "request_block", "limits"),
    [
        ("", "{}", {"max_tokens": 1024}),
        ("", "{max_output_tokens: 77}", {"max_completion_tokens": 77}),
        ("max_completion_tokens: null", "{max_output_tokens: 77}", {"max_tokens": 77}),
    ],
)
def test_a_targets_body_gives_way_to_the_scenario(target_file, more, request_block, limits):
    seen = []
    with (
        serving(model_server(lambda body, _: seen.append(body) or chat_reply("OK."))) as url,
        session_for(target_file(f"url: {url}\nbody: {{max_tokens: 1024, seed: 7, {more}}}")) as session,
    ):
        session.run(case(f"request: {request_block}\n{HELLO}", "chat-plain-resent"))
    assert {name: value for name, value in seen[-1].items() if name.startswith("max_")} == limits
    assert seen[-1]["seed"] == 7


OWN_PORT = """
import http.server, json, sys, urllib.request

upstream = json.load(open(sys.argv[1]))["upstream"]


class Gateway(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        if b"Crash" in body:
            self.send_error(500)
            return print("\\x1b[31mKeyError: 'tools'\\x1b[0m", flush=True)
        assert self.headers["x-upstream"] == upstream
        reply = urllib.request.urlopen(upstream + self.path, body).read()
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(reply)

    def log_message(self, *_):
        pass


server = http.server.HTTPServer(("127.0.0.1", 0), Gateway)
print("listening on port", server.server_port, flush=True)
server.serve_forever()
"""


def test_a_server_with_a_template_and_a_port_of_its_own_whose_crash_shows_its_log(target_file, tmp_path):
    (tmp_path / "gateway.py").write_text(OWN_PORT)
    (tmp_path / "settings.json").write_text('{"upstream": "$UPSTREAM_URL"}')
    target = target_file(
        "model: m\nheaders: {x-upstream: $UPSTREAM_URL}\nstart:\n"
        f"  command: [{sys.executable}, gateway.py, $SCRATCH/settings.json]\n"
        "  templates: [settings.json]\n  port_in_log: port (\\d+)\n"
    )
    with session_for(target) as session:
        first, crashed = (session.run(case(text, "chat-plain-resent")).result for text in (HELLO, CRASH))
        session.loop_thread.run(session.services.restart())
        moved = session.run(case(HELLO, "chat-plain-resent")).result
    assert (first.outcome, moved.outcome) == ("passed", "passed")
    assert (crashed.findings[0].rule, crashed.findings[0].log) == ("turn.failed", ("  | KeyError: 'tools'",))


def test_a_targets_limit_leaves_room_for_the_thinking_that_a_case_needs(target_file):
    text = "turns: [{user: Say OK., model: [{think: Hm.}, {say: OK.}]}]"
    port = free_port()
    settings = f"url: http://127.0.0.1:{port}\nupstream_port: {port}\nupstream_vendor: anthropic\n"
    with session_for(target_file(settings + "body: {max_tokens: 1024}")) as session:
        assert session.run(case(text, "messages-plain-resent")).result.outcome == "passed"
