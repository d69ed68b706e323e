import base64
import csv
import gzip
import json
import zlib

import pytest
import yaml

from cassette.traffic import RECORDINGS, tool_loop
from turnproof.cassette.compression import Undecodable, decompress
from turnproof.cassette.model import Cassette
from turnproof.cassette.readers import open_recording, read_recording
from turnproof.cassette.store import save
from turnproof.errors import InputError
from turnproof.transcript.model import Hop

STREAM, PLAIN = tool_loop(stream=True, answer="Café 😀")[1], tool_loop(answer="Café 😀")[1]
URL, SENT, BODY = STREAM.url, STREAM.request_body.decode(), STREAM.body.decode()
LINES = [line + "\n" for line in BODY.split("\n") if line]
FRAMES = [line[6:-1] for line in LINES if line.startswith("data")]
B64 = base64.b64encode(STREAM.body).decode()


def vcrpy(stored, headers=None, **response):
    request = {"method": "POST", "uri": URL, "body": SENT, "headers": {}}
    response = response or {"status": {"code": 200}, "body": {"string": stored}}
    return {"interactions": [{"request": request, "response": {"headers": headers or {}, **response}}]}


def har(**content):
    request = {"method": "POST", "url": URL, "headers": [], "postData": {"text": SENT}}
    return {"log": {"entries": [{"request": request, "response": {"status": 200, "content": content}}]}}


def turns(**response):
    request = {"method": "POST", "path": "/v1/responses", "body": json.loads(SENT)}
    return {"turns": [{"request": request, "response": {"status_code": 200, **response}}]}


CREATE = json.dumps({"type": "response.create", **json.loads(SENT)})


def session(*texts):
    frames = [{"direction": "client" if text == CREATE else "server", "opcode": 1, "text": text} for text in texts]
    return {
        "format": "responses-websocket-v1",
        "sessions": [{"handshake": {"request": {"url": URL}}, "frames": frames}],
    }


PAIR = vcrpy(BODY)["interactions"][0]
SNAPSHOT = {"method": "POST", "url": URL, "body": json.loads(SENT)}
DOCUMENTS = {
    "vcrpy": vcrpy(BODY),
    "gzip": vcrpy(gzip.compress(STREAM.body), {"Content-Encoding": ["gzip"]}),
    "gzip without its header": vcrpy(gzip.compress(STREAM.body)),
    "header without its gzip": vcrpy(BODY, {"Content-Encoding": ["br"]}),
    "deflate": vcrpy(zlib.compress(STREAM.body), {"content-encoding": ["deflate"]}),
    "raw deflate": vcrpy(zlib.compress(STREAM.body, wbits=-15), {"content-encoding": "deflate"}),
    "old httpx": vcrpy(None, status_code=200, content=BODY),
    "cassetter": vcrpy(None, status=200, body={"type": "text", "content": BODY}),
    "cassetter binary": vcrpy(None, status=200, body={"type": "binary", "content": STREAM.body.hex()}),
    "websocket session": session(CREATE, *FRAMES),
    "lists": {"requests": [PAIR["request"]], "responses": [PAIR["response"]]},
    "ruby": {"http_interactions": vcrpy(None, status={"code": 200}, body={"base64_string": B64})["interactions"]},
    "lines": turns(sse=LINES),
    "data lines": turns(sse=[f"data: {frame}" for frame in FRAMES]),
    "whole events": turns(sse=[chunk.decode() for chunk in STREAM.chunks]),
    "websocket": turns(status_code=101, websocket=FRAMES, sse=["data: [DONE]\n"]),
    "httpmock": {
        "when": {"method": "POST", "path": "/v1/responses", "body": SENT},
        "then": {"status": 200, "body": BODY},
    },
    "test agent": {"request": SNAPSHOT, "response": {"status": {"code": 200}, "body": f"base64:{B64}"}},
    "snapshot": [{"request": SNAPSHOT, "response": {"status_code": 200, "body": BODY}}],
    "har": har(text=BODY),
    "har base64": har(text=B64, encoding="base64"),
}


@pytest.fixture
def file(tmp_path):
    def write(content, name="recording"):
        path = tmp_path / name
        content = content if isinstance(content, str | bytes) else yaml.safe_dump(content)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.mark.parametrize("name", DOCUMENTS)
def test_each_format_gives_the_exchange_as_it_crossed_the_wire(file, name):
    [found] = read_recording(file(DOCUMENTS[name]))
    assert (found.method, found.path, found.status, found.body) == ("POST", "/v1/responses", 200, STREAM.body)
    assert json.loads(found.request_body) == json.loads(SENT)


@pytest.mark.parametrize(
    "text", [yaml.safe_dump(vcrpy(BODY), allow_unicode=True), json.dumps(vcrpy(BODY), indent=1)], ids=["yaml", "json"]
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gzip"])
def test_a_file_is_read_however_it_was_saved(file, text, encoding):
    text = text.replace("\n", "\r\n")
    path = file(gzip.compress(text.encode()), "recording.gz") if encoding == "gzip" else file(text.encode(encoding))
    assert read_recording(path)[0].body == STREAM.body


def test_utf_16_needs_its_byte_order_mark_except_in_json(file):
    assert read_recording(file(BODY.encode("utf-16")))[0].body == STREAM.body
    assert read_recording(file(json.dumps(vcrpy(BODY)).encode("utf-16-le")))[0].body == STREAM.body
    with pytest.raises(InputError, match="line 1 is not UTF-8"):
        read_recording(file(yaml.safe_dump(vcrpy(BODY)).encode("utf-16-le"), "recording.yaml"))


def test_a_gzipped_file_that_is_cut_short_says_so(file):
    with pytest.raises(InputError, match="cut short"):
        read_recording(file(gzip.compress(b"interactions: []")[:-9], "recording.gz"))


def test_our_own_cassette_gives_its_client_side(tmp_path):
    save(tmp_path / "own.yaml", Cassette((Hop(PLAIN, "model"), Hop(STREAM))))
    assert read_recording(tmp_path / "own.yaml") == [STREAM]


def test_yaml_makes_nothing_of_a_parsed_body_that_json_did_not_hold(file):
    body = r'{day: 2026-01-01, at: 12:30, no: on, id: 12e45, zip: 012, 1: [2, 1.5, null, true, "\ud83d\ude00"]}'
    text = f"interactions:\n- response: {{status: {{code: 200}}, parsed_body: {body}}}"
    assert json.loads(read_recording(file(text))[0].body) == {
        "day": "2026-01-01",
        "at": "12:30",
        "no": "on",
        "id": "12e45",
        "zip": "012",
        "1": [2, 1.5, None, True, "😀"],
    }


def test_python_tags_are_read_as_data_and_run_nothing(file, tmp_path):
    text = f"""interactions:
- request:
    method: !!python/unicode POST
    uri: /x
    headers: !!python/object/apply:os.mkdir ["{tmp_path / "made"}"]
    body: !!python/object/new:_io.BytesIO {{state: !!python/tuple [!!binary aGk=, 0, null]}}
  response: {{status: {{code: 200}}, body: {{string: !binary aG8=}}}}
"""
    [found] = read_recording(file(text))
    assert (found.method, found.request_body, found.body) == ("POST", b"hi", b"ho")
    assert not (tmp_path / "made").exists()


HEAD = "HTTP/1.1 100 Continue\r\n\r\nHTTP/2 200 \r\nContent-Type: text/event-stream\r\n\r\n"


@pytest.mark.parametrize(
    "text",
    [
        BODY,
        HEAD + BODY,
        f"$ curl -N {URL}\n: hello\n\n{BODY}",
        "".join(LINES),
        *(BODY.replace("\n", end) for end in ("  \n", "\r", "\r\n")),
    ],
    ids=len,  # the texts hold the time, and all workers have to collect the same ids
)
def test_a_dump_has_its_route_and_no_request(file, text):
    [found] = read_recording(file(text))
    assert (found.path, found.request_body, found.body) == ("/v1/responses", b"", STREAM.body)
    assert found.media_type == ("text/event-stream" if text.startswith("HTTP") else "")


def test_dumps_may_be_plain_appended_or_cut(file):
    other = tool_loop(stream=True)[0].body
    assert json.loads(read_recording(file(PLAIN.body))[0].body) == json.loads(PLAIN.body)
    assert [found.body for found in read_recording(file(other + STREAM.body))] == [other, STREAM.body]
    assert [found.body for found in read_recording(file(2 * (HEAD + BODY)))] == [STREAM.body] * 2
    assert read_recording(file(BODY[:-40]))[0].ending == "left"


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "it is empty"),
        ("Copyright: someone: else\n  all rights", "not a recording"),
        ("data: 5\nevent: party", "not a recording"),
        ("title: A scenario\nturns: [{user: Hi}]", "not a recording"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a recording"),
        ("version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"),
        ("interactions:\n- request: {\n", "not valid YAML .* line 3"),
        (b"interactions:\n- caf\xe9", "line 2 is not UTF-8"),
        ('{"interactions": [{"request": ', "not valid JSON"),
        ("interactions: []\n" + BOMB, "aliases, it expands"),
        ("interactions: &a [*a]", "line 1, an alias holds itself"),
        ("interactions: " + "[" * 100_000, "nested more than|nesting depth"),
        ('{"interactions": ' + "[" * 100_000, "nested more than"),
        ("interactions:\n\t- request: {}", r"found character '\\t' .* line 2"),
        (vcrpy(b"\x1b\xff\x00", {"content-encoding": ["lz"]}), "compressed with `lz`"),
        (vcrpy(None, status=200, body={"blob": 7}), "a form that turnproof does not know"),
        (session(CREATE, FRAMES[0], CREATE, *FRAMES), "overlaps other messages"),
        (har(size=9), "without the reply's content"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_cannot_be_read_says_why(file, content, cause):
    with pytest.raises(InputError, match=cause):
        read_recording(file(content))


def test_one_bad_exchange_costs_no_other(file):
    damaged = vcrpy(gzip.compress(STREAM.body)[:50])["interactions"]
    recording = open_recording(file({"interactions": [*damaged, "what", PAIR]}))
    assert [found.body for found in recording.exchanges] == [STREAM.body]
    assert recording.skipped == (
        "exchange 1 has a body that has compression that is cut short",
        "exchange 2 has no reply",
    )


def test_decompression_stops_at_its_limit():
    with pytest.raises(Undecodable, match="larger than 1 MB"):
        decompress(gzip.compress(bytes(2 << 20)), limit=1 << 20)


@pytest.mark.shared
def test_every_format_of_the_shared_recordings_is_read_whole():
    with (RECORDINGS / "INDEX.tsv").open() as index:
        rows = {row["format"]: row for row in csv.DictReader(index, delimiter="\t")}
    for row in rows.values():
        assert len(read_recording(RECORDINGS / row["file"])) == int(row["interactions"]), row["file"]
