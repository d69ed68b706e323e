"""WebSocket, Conversations and compaction: the official SDK, cassettes, broken servers and bad scenarios."""

import asyncio
import itertools
import json
import time
from contextlib import suppress
from pathlib import Path

import openai
import pytest
from aiohttp import web

from servers import scenario, serving, session_for
from support import SHARED, cases, command, read_report
from turnproof.errors import InputError
from turnproof.mock.model import MockModel
from turnproof.mock.open_turns import OpenTurns
from turnproof.mock.sockets import wants_socket
from turnproof.mock.standalone import ScenarioMatcher
from turnproof.recordings.serving import handler_for
from turnproof.run.session import RunOptions, Session
from turnproof.scenario.cases import expand
from turnproof.target.model import Route, Target

WEATHER = """\
tools:
  get_weather:
    parameters: {type: object, properties: {city: {type: string}}}
turns:
  - user: Weather in Oslo?
    model:
      - {call: get_weather, arguments: {city: Oslo}}
  - results: {get_weather: mild}
    model:
      - say: It is mild.
"""
ASK = [{"role": "user", "content": "Weather in Oslo?"}]
TOOL = {"type": "function", "name": "get_weather", "parameters": {"type": "object"}, "strict": False}
COMMON = {"model": "mock-model", "tools": [TOOL]}


def sdk(url):
    return openai.OpenAI(base_url=f"{url}/v1", api_key="none", max_retries=0, _strict_response_validation=True)


@pytest.fixture(scope="module")
def client():
    with serving(MockModel(OpenTurns(), ScenarioMatcher([scenario(WEATHER)])).handle) as url, sdk(url) as made:
        yield made


def last_event(socket, **fields):
    socket.send({"type": "response.create", **fields})
    return next(event for event in socket if event.type in ("response.completed", "error"))


def results(response):
    return [{"type": "function_call_output", "call_id": call.call_id, "output": "mild"} for call in response.output]


def test_the_sdk_chains_unstored_turns_on_one_socket_and_not_on_the_next(client):
    common = {**COMMON, "store": False}
    with client.responses.connect() as socket:
        warm = last_event(socket, input=ASK, generate=False, **common).response
        first = last_event(socket, input=[], previous_response_id=warm.id, **common).response
        second = last_event(socket, input=results(first), previous_response_id=first.id, **common).response
    assert (warm.output, first.output[0].arguments, second.output_text) == ([], '{"city": "Oslo"}', "It is mild.")

    with client.responses.connect() as socket:
        refusal = last_event(socket, input="More.", previous_response_id=second.id, **common)
        assert (refusal.status, refusal.to_dict()["error"]["code"]) == (400, "previous_response_not_found")
        assert last_event(socket, input=ASK, **common).type == "response.completed"


def test_the_sdk_keeps_a_tool_loop_in_a_conversation(client):
    conversations = client.conversations
    name = conversations.create(items=ASK, metadata={"topic": "weather"}).id
    assert conversations.retrieve(name).metadata == {"topic": "weather"}
    first = client.responses.create(conversation=name, input=[], **COMMON)
    (added,) = conversations.items.create(name, items=results(first)).data
    assert conversations.update(name, metadata={"topic": "Oslo"}).metadata == {"topic": "Oslo"}
    assert client.responses.create(conversation=name, input=[], **COMMON).output_text == "It is mild."

    listed = list(conversations.items.list(name, limit=3, order="asc"))
    assert [item.type for item in listed] == ["message", "function_call", "function_call_output", "message"]
    assert conversations.items.retrieve(added.id, conversation_id=name).call_id == listed[1].call_id
    conversations.items.delete(listed[-1].id, conversation_id=name)
    assert [item.id for item in conversations.items.list(name)] == [item.id for item in listed[2::-1]]
    assert conversations.delete(name).deleted
    with pytest.raises(openai.NotFoundError):
        conversations.retrieve(name)


def test_the_sdk_compacts_a_chain(client):
    first = client.responses.create(input=ASK, **COMMON)
    second = client.responses.create(input=results(first), previous_response_id=first.id, **COMMON)
    with openai.OpenAI(base_url=client.base_url, api_key="none") as lenient:  # its types have no user message here
        window = lenient.responses.compact(model="mock-model", previous_response_id=second.id)
    assert window.object == "response.compaction"
    assert window.output[-1].type == "compaction"
    assert window.output[-1].encrypted_content


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    """A folder of cassettes, their cases, and the results of the run that made them."""
    folder = tmp_path_factory.mktemp("cassettes")
    patterns = ("socket/*", "faults/e*-chained-websocket]", "conversation/delete*", "compaction/after*-websocket]")
    chosen = [case for pattern in patterns for case in cases(only=pattern)]
    with session_for("reference", RunOptions("record", folder)) as session:
        return folder, chosen, [session.run(case).result for case in chosen]


def test_a_replay_gives_the_results_of_the_recording(recorded):
    folder, chosen, live = recorded
    with session_for("reference", RunOptions("replay", folder)) as session:
        again = [session.run(case).result for case in chosen]
    assert {result.outcome for result in live} == {"passed"}
    assert all(result.replayed for result in again)
    assert [(r.outcome, r.turns, r.findings) for r in again] == [(r.outcome, r.turns, r.findings) for r in live]


def test_a_served_cassette_answers_the_sdks_socket(recorded):
    from_disk = [recorded[0] / "socket" / "reconnect" / "responses-stream-chained-websocket.yaml"]
    (case,) = cases(only="socket/reconnect*")
    with session_for("reference", RunOptions("replay", recorded[0])) as session:
        attempts = [played.attempt for played in session.run(case).observed.turns.values()]
    bodies = [{k: v for k, v in json.loads(r.exchange.request_body).items() if k != "stream"} for r in attempts]

    with serving(handler_for(from_disk)[0]) as url, sdk(url) as client, client.responses.connect() as socket:
        first, refusal, third, fourth = (last_event(socket, **body) for body in bodies)
        miss = last_event(socket, model="mock-model", input="This was never recorded.")
    assert first.response.id == attempts[0].reply.id
    assert (third.response.output_text, fourth.response.output_text) == ("It has failed.", "Failed.")
    assert [event.to_dict()["error"]["code"] for event in (refusal, miss)] == [
        "previous_response_not_found",
        "cassette_miss",
    ]


HELLO = "transports: [websocket]\nturns:\n  - {user: Hello., model: [say: Hello there.]}\n"
CREATED = {"type": "response.created", "sequence_number": 0, "response": {"id": "resp_1", "output": []}}


async def no_frame(socket):
    await socket.receive()


async def endless_frames(socket):
    while True:
        await socket.send_json({"type": "keepalive"})
        await asyncio.sleep(0.01)


async def flood(socket):
    while True:
        await socket.send_json({"type": "keepalive", "padding": "x" * 10_000})
        await asyncio.sleep(0)


async def one_huge_frame(socket):
    await socket.send_json({"type": "keepalive", "padding": "x" * 200_000})
    await socket.receive()


async def garbage(socket):
    await socket.send_str("<html>\nBad gateway\n</html>")
    await socket.close()


async def binary(socket):
    await socket.send_bytes(b"\xff\xfe\x00")
    await socket.close()


async def closed_mid_turn(socket):
    await socket.send_json(CREATED)
    await socket.close()


def run_hello(upgrade, timeout=20):
    """Run a turn on a server that passes the probes, and then leaves upgrades to `upgrade`."""
    model = MockModel(OpenTurns(), ScenarioMatcher([scenario("turns:\n  - {user: Say OK., model: [say: OK.]}\n")]))
    upgrades = itertools.count()

    async def handle(request, body, path):
        broken = wants_socket(request) and next(upgrades)
        return await (upgrade(request) if broken else model.handle(request, body, path))

    (case,) = expand(scenario(HELLO), ["responses"])
    with serving(handle) as url:
        route = Route(model="mock-model", unsupported=frozenset({"chaining"}))
        with Session(Target("broken", "broken", url=url, routes=(route,), timeout=timeout)) as session:
            return session.run(case).result


@pytest.mark.parametrize(
    ("misbehave", "rule"),
    [
        (no_frame, "wire.deadline"),
        (endless_frames, "wire.deadline"),
        (flood, "wire.too-large"),
        (one_huge_frame, "wire.too-large"),
        (garbage, "wire.not-json"),
        (binary, "wire.not-utf8"),
        (closed_mid_turn, "wire.connection-broken"),
    ],
)
def test_a_broken_socket_gives_a_finding_in_time(misbehave, rule, monkeypatch):
    monkeypatch.setattr("turnproof.net.http.MAX_BYTES", 100_000)

    async def upgrade(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.receive()
        with suppress(ConnectionError):
            await misbehave(socket)
        return socket

    timeout, began = 1 if rule == "wire.deadline" else 20, time.monotonic()
    result = run_hello(upgrade, timeout)
    assert result.outcome == "failed"
    assert rule in {finding.rule for finding in result.findings}, result.findings
    assert time.monotonic() - began < 15


def test_a_redirect_of_the_upgrade_is_not_followed():
    reached = []

    async def elsewhere(request, body, path):
        reached.append(path)
        return web.Response()

    with serving(elsewhere) as url:

        async def upgrade(request):
            return web.Response(status=307, headers={"location": f"{url}/v1/responses"})

        (finding,) = run_hello(upgrade).findings
    assert (finding.rule, reached) == ("wire.connection-broken", [])
    assert "HTTP 307" in " ".join(finding.evidence)


def test_an_upgrade_that_is_never_answered_ends_at_the_deadline():
    (finding,) = run_hello(lambda request: asyncio.Event().wait(), timeout=1).findings
    assert finding.rule == "wire.deadline"
    assert "the upgrade to a WebSocket got no reply within 1 s" in finding.evidence


SOCKET, CONVERSATION, TURN = "transports: [websocket]\n", "history: [conversation]\n", "turns:\n- {id: a, user: Hi}\n"


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (f"{TURN}transports: [socket]\n", 3, "websocket"),
        (f"{SOCKET}modes: [plain]\n{TURN}", 2, "need `stream`"),
        (f"{TURN}- reconnect: true\ntransports: [http]\n", 4, "`reconnect` needs"),
        (f"{SOCKET}{TURN}- {{reconnect: true, user: Hi}}\n", 4, "cannot stand beside `reconnect`"),
        (f"{SOCKET}turns:\n- concurrently: 2\n  turns:\n  - reconnect: true\n", 5, "cannot stand inside"),
        (f"{TURN}- {{user: Hi, generate: false}}\ntransports: [http]\n", 4, "`generate: false` needs"),
        (f"{SOCKET}{TURN}- {{user: Hi, generate: false, model: [say: Hi]}}\n", 4, "has no `model`"),
        (f"{CONVERSATION}{TURN}- {{user: Hi, racing: metadata}}\n", 4, "generate"),
        (f"{CONVERSATION}{TURN}- {{user: Hi, generate: false, racing: items}}\n", 4, "metadata"),
        (f"{CONVERSATION}{TURN}- remove: b\n", 4, "no earlier turn has the id `b`"),
        (f"{TURN}- remove: a\nhistory: [chained]\n", 4, "need `history: [conversation]`"),
        (f"{CONVERSATION}{TURN}- user: One\n- {{after: a, user: Two}}\n", 1, "no branches"),
        (f"{CONVERSATION}{TURN}- compact: true\n", 1, "`compact`"),
        ("turns:\n- compact: true\n", 2, "sends nothing"),
        (f"{TURN}- compact: false\n", 3, "`compact` is wrong"),
    ],
)
def test_a_wrong_use_of_a_key_names_the_file_and_line(text, line, said):
    with pytest.raises(InputError) as caught:
        scenario(text)
    assert f"example.yaml:{line}:" in str(caught.value)
    assert said in str(caught.value)


@pytest.mark.shared
def test_check_reads_other_peoples_websocket_recordings(tmp_path):
    files = sorted((SHARED / "recordings" / "agentic-api" / "codex").glob("*websocket*"))
    done = command("turnproof", "check", *files, f"--report={tmp_path}")
    verdicts = {}
    for case in read_report(tmp_path)["cases"]:
        recording = Path(case["id"]).name.partition("-tool-")[0]
        verdicts[recording] = case["outcome"], case["turns"], [finding["rule"] for finding in case["findings"]]
    of_gateway = ("failed", 2, ["stream.delta-mismatch", "reply.blank-item"])
    assert verdicts == {
        "codex-gateway-websocket-function": of_gateway,
        "codex-gateway-websocket-namespace": of_gateway,
        "codex-openai-websocket-function": ("passed", 2, []),
        "codex-openai-websocket-namespace": ("passed", 2, []),
    }, done.stdout
