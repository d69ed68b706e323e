"""What is particular to the three protocols on the wire: signing, binary frames in cassettes, and other recorders."""

import base64
import gzip
import json
import re

import pytest
from aiohttp import web
from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials
from botocore.eventstream import EventStreamBuffer

import servers
from protocols.support import PLAIN, STREAMED, read_chunks, read_frames, sample_reply, to_bytes
from servers import serving, session_for
from support import cases, command
from turnproof.cassette.layout import steady
from turnproof.cassette.loading import Unreadable
from turnproof.cassette.readers import read_recording
from turnproof.cassette.redact import Redactor
from turnproof.cassette.sameness import same_traffic
from turnproof.conversation import Message, Reply, Usage
from turnproof.judge.schemas import lost_keywords
from turnproof.judge.traces import Traces
from turnproof.protocols import by_name
from turnproof.protocols.base import Frame
from turnproof.protocols.delivery import DEFAULT
from turnproof.protocols.gemini.schemas import as_json_schema
from turnproof.protocols.kinds import Detail
from turnproof.target.model import api_url
from turnproof.wire import Exchange

BEDROCK, GEMINI = by_name("bedrock"), by_name("gemini")
SIGNED = """
url: %s
model: anthropic.claude-v1:0
protocols: [bedrock]
signing: {region: eu-west-1, key_id_env: MY_ID, secret_env: MY_SECRET, token_env: MY_TOKEN}
"""


def stream_of(protocol, reply):
    return to_bytes(protocol.model_side.write_stream(reply, STREAMED, DEFAULT), protocol.framings[0])


@pytest.mark.parametrize(
    ("base", "root", "start"),
    [
        ("http://h", "/v1beta", "http://h/v1beta"),
        ("http://h/v1/", "/v1beta", "http://h/v1beta"),
        ("http://h/v1/projects/p/publishers/google", "/v1beta", "http://h/v1/projects/p/publishers/google"),
        ("http://h/v1", "", "http://h"),
        ("http://h/bedrock", "", "http://h/bedrock"),
    ],
)
def test_a_protocol_has_its_own_root(base, root, start):
    assert api_url(base, "/x", root) == f"{start}/x"


def test_each_request_is_signed_as_it_arrives_with_the_keys_that_the_target_names(tmp_path, monkeypatch):
    keys, valid = {"MY_ID": "made-up-id", "MY_SECRET": "made-up-secret", "MY_TOKEN": "made-up-token"}, []

    async def verify(request, body, _path):
        if request.method == "POST":
            names, signature = re.search(r"Headers=(\S+), Signature=(\w+)", request.headers["authorization"]).groups()
            headers = {name: request.headers[name] for name in names.split(";")}
            came = AWSRequest("POST", f"http://{request.host}{request.raw_path}", headers, body)
            came.context["timestamp"] = headers["x-amz-date"]
            signer = SigV4Auth(Credentials(*keys.values()), "bedrock", "eu-west-1")
            wanted = signer.signature(signer.string_to_sign(came, signer.canonical_request(came)), came)
            valid.append((signature, headers["x-amz-security-token"]) == (wanted, "made-up-token"))
        return web.json_response(
            BEDROCK.model_side.write_reply(Reply("", (Message("assistant", "OK."),), "end"), PLAIN, DEFAULT)
        )

    (case,) = cases(["bedrock"], "linear/two-rounds[bedrock-plain*")
    with serving(verify) as url:
        (tmp_path / "signed.yaml").write_text(SIGNED % url)
        with session_for(tmp_path / "signed.yaml") as session:
            assert "MY_ID is not set" in session.run(case).result.reason
        for name, value in keys.items():
            monkeypatch.setenv(name, value)
        with session_for(tmp_path / "signed.yaml") as session:
            played = session.run(case)
    assert len(valid) > 1
    assert all(valid)
    assert "made-up" not in repr(played.result)


@pytest.mark.parametrize("name", ["gemini", "bedrock", "ollama"])
def test_a_key_spelt_over_several_events_is_hidden_and_the_stream_stays_whole(name):
    protocol, secret = by_name(name), "made-up-secret-0123456789-abcdefghij"
    body = stream_of(protocol, Reply("", (Message("assistant", f"It is {secret}, I think."),), "end", Usage(1, 1)))
    chunks = Redactor([secret]).exchange(Exchange("POST", "/", status=200, chunks=(body,))).chunks
    reading = read_chunks(protocol, chunks)
    assert (reading.reply.text, reading.breaches) == ("It is REDACTED, I think.", ())


def test_botocore_reads_an_exception_in_the_stream():
    buffer = EventStreamBuffer()
    buffer.add_data(to_bytes([Frame({"message": "Down."}, "modelStreamErrorException")], BEDROCK.framings[0]))
    (message,) = buffer
    assert (message.headers[":message-type"], message.headers[":exception-type"]) == (
        "exception",
        "modelStreamErrorException",
    )


def test_a_stream_that_a_recorder_scrubbed_is_still_read():
    reply = sample_reply(BEDROCK)
    reading = read_chunks(BEDROCK, [stream_of(BEDROCK, reply).replace(b"aaaaaaaa1", b"ID")])
    assert [breach.rule for breach in reading.breaches] == ["stream.frame-damaged"]
    assert ([call.call_id for call in reading.reply.calls], reading.reply.text) == (["ID", "bbbbbbbb2"], reply.text)


def test_arguments_that_vertex_streams_are_added_up():
    pieces = [
        {"name": "plan", "willContinue": True},
        {"partialArgs": [{"jsonPath": "$.stops[0].city", "stringValue": "Os"}], "willContinue": True},
        {"partialArgs": [{"jsonPath": "$.stops[0].city", "stringValue": "lo"}], "willContinue": True},
        {"partialArgs": [{"jsonPath": "$.days", "numberValue": 3}], "willContinue": True},
        {},
    ]
    chunks = [{"candidates": [{"content": {"parts": [{"functionCall": piece}]}}]} for piece in pieces]
    reading = read_frames(GEMINI, map(Frame, [*chunks, {"candidates": [{"finishReason": "STOP"}]}]))
    assert [(call.name, call.arguments) for call in reading.reply.calls] == [
        ("plan", '{"stops":[{"city":"Oslo"}],"days":3}')
    ]
    assert (reading.reply.stop, reading.breaches) == ("calls", ())


PATH, SENT = "/model/m/converse-stream", json.dumps(BEDROCK.client_side.write_request(STREAMED).body)
BODY, MEDIA_TYPE = stream_of(BEDROCK, sample_reply(BEDROCK)), BEDROCK.framings[0].media_type
NOCK = {"scope": "https://example.invalid:443", "method": "POST", "path": PATH, "body": json.loads(SENT), "status": 200}
MAPPING = {"request": {"url": PATH, "method": "POST", "bodyPatterns": [{"equalToJson": SENT}]}}


def traced(response):
    request = f"POST https://example.invalid{PATH} HTTP/1.1\r\nHost: example.invalid\r\n\r\n{SENT}".encode()
    return b"httprr trace v1\n%d %d\n" % (len(request), len(response)) + request + response


FILES = {
    "nock": [NOCK | {"response": BODY.hex(), "responseIsBinary": True, "rawHeaders": ["Content-Type", MEDIA_TYPE]}],
    "nock-gzip": [NOCK | {"response": [gzip.compress(BODY).hex()], "rawHeaders": {"content-encoding": "gzip"}}],
    "httprr": traced(b"HTTP/2.0 200 OK\r\nContent-Length: 7\r\n\r\n" + BODY),
    "httprr-chunked": traced(
        b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\n%b\r\n0\r\n\r\n" % (len(BODY), BODY)
    ),
    "wiremock": MAPPING | {"response": {"status": 200, "base64Body": base64.b64encode(BODY).decode()}},
    "wiremock-list": {"mappings": [MAPPING | {"response": {"bodyFileName": "reply.bin"}}]},
}


def saved(folder, content):
    for name in ("mappings", "__files"):
        (folder / name).mkdir()
    (folder / "__files" / "reply.bin").write_bytes(BODY)
    path = folder / "mappings" / "recording.json"
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return path


@pytest.mark.parametrize("name", FILES)
def test_another_recorders_file_gives_the_same_exchange(tmp_path, name):
    (exchange,) = read_recording(saved(tmp_path, FILES[name]))
    assert (exchange.method, exchange.path, exchange.status, exchange.body) == ("POST", PATH, 200, BODY)
    assert json.loads(exchange.request_body) == json.loads(SENT)


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_a_trace_whose_line_ends_were_changed_gives_the_same_exchanges(tmp_path, line_end):
    once = traced(b'HTTP/2.0 200 OK\r\nContent-Type: application/json\r\n\r\n{\n  "a": 1\n}')
    twice = once + once.partition(b"\n")[2]
    exchanges = read_recording(saved(tmp_path, re.sub(rb"\r?\n", line_end, twice)))
    assert [(json.loads(each.request_body), json.loads(each.body)) for each in exchanges] == [
        (json.loads(SENT), {"a": 1})
    ] * 2


@pytest.mark.parametrize("name", ["gemini", "bedrock", "ollama"])
def test_a_case_that_is_run_again_has_the_same_traffic(name):
    (case,) = cases([name], f"mixed/reasoning-and-call[{name}-stream*")
    with session_for("reference") as session:
        first, second = ([turn.attempt.hop for turn in session.run(case).observed.turns.values()] for _ in range(2))
    assert first != second
    assert same_traffic(*(list(map(steady, hops)) for hops in (first, second)))


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (FILES["httprr"][:-9], "cut short or edited"),
        (MAPPING | {"response": {"bodyFileName": "gone.json"}}, "`__files/gone.json`, which cannot be read"),
        (MAPPING | {"response": {"bodyFileName": "../mappings/recording.json"}}, "not in a folder `__files`"),
    ],
)
def test_a_file_that_cannot_be_read_names_the_cause_and_fails_the_check(tmp_path, content, reason):
    path = saved(tmp_path, content)
    with pytest.raises(Unreadable, match=reason):
        read_recording(path)
    assert command("turnproof", "check", str(path)).returncode != 0


@pytest.mark.parametrize(("text", "is_lost"), [("137 is a kill for lack of memory.", False), ("Another text.", True)])
def test_a_text_document_may_arrive_as_bytes(text, is_lost):
    sent = Detail(
        "part",
        "document",
        {"type": "document", "source": {"type": "text", "data": "137 is a kill for lack of memory."}},
    )
    arrived = {"document": {"format": "txt", "source": {"bytes": base64.b64encode(text.encode()).decode()}}}
    assert Traces([sent], arrived).lack(sent) is is_lost


@pytest.mark.parametrize(
    ("sent", "in_subset", "lost"),
    [
        ({"type": ["string", "null"]}, {"type": "STRING", "nullable": True}, []),
        ({"type": ["string", "null"]}, {"anyOf": [{"type": "string", "nullable": True}]}, []),
        ({"anyOf": [{"type": "integer"}, {"type": "null"}]}, {"type": 3, "nullable": True}, []),
        ({"$ref": "#/$defs/a", "$defs": {"a": {"const": "x"}}}, {"enum": ["x"]}, []),
        ({"type": "array", "minItems": 1}, {"type": "ARRAY", "min_items": "1"}, []),
        ({"type": ["string", "null"]}, {"type": "STRING"}, ["nullable"]),
        ({"type": "object", "additionalProperties": False}, {"type": "OBJECT"}, ["additionalProperties"]),
    ],
)
def test_a_schema_that_is_only_respelt_for_gemini_loses_nothing(sent, in_subset, lost):
    evened = GEMINI.extensions.schema_subset.evened
    assert [place for place, *_ in lost_keywords(evened(sent), evened(as_json_schema(in_subset)))] == lost


@pytest.mark.parametrize(
    ("name", "variable", "path", "header"),
    [
        ("gemini", "GEMINI_API_KEY", "/v1beta/models/gemini-3.8-flash:generateContent", ("x-goog-api-key", "made-up")),
        (
            "bedrock",
            "AWS_BEARER_TOKEN_BEDROCK",
            "/model/us.anthropic.claude-haiku-4-5-20251001-v1%3A0/converse",
            ("authorization", "Bearer made-up"),
        ),
        ("ollama", "UNUSED", "/api/chat", ("authorization", None)),
    ],
)
def test_a_built_in_target_asks_a_server_on_loopback_as_its_vendor_wants(monkeypatch, name, variable, path, header):
    protocol, asked = by_name(name), set()

    async def answer(request, _body, _path):
        if request.method == "GET":
            return web.json_response({"data": [{"id": "listed"}], "version": "1"})
        asked.add((request.raw_path, request.headers.get(header[0])))
        return web.json_response(
            protocol.model_side.write_reply(
                Reply("r", (Message("assistant", "OK."),), "end", Usage(1, 1)), PLAIN, DEFAULT
            )
        )

    monkeypatch.setenv(variable, "made-up")
    with serving(answer) as url, session_for(name, url=url) as session:
        result = session.run(
            servers.case("turns: [{user: Say OK., model: [{say: OK.}]}]", f"{name}-plain-resent")
        ).result
    assert (result.outcome, result.findings, asked) == ("passed", (), {(path, header[1])})
