import base64
import gzip
from dataclasses import replace

import pytest

from cassette.traffic import say, tool_loop, turn
from turnproof.cassette.redact import Redactor
from turnproof.protocols import by_name
from turnproof.protocols.reading import read_exchange
from turnproof.wire import Exchange

KEY = "tok/9f8e7d6c+5b4a3210"
SHAPED = "sk-proj-" + "Ab1" * 12


def test_a_key_is_gone_from_every_place():
    exchange = Exchange(
        "POST",
        "https://me:hunter22@example.test/v1/responses?api_key=tok%2F9f8e7d6c%2B5b4a3210&limit=2",
        gzip.compress(f'{{"input":"my key is {KEY}, in acme-corp-7"}}'.encode()),
        401,
        (gzip.compress(b'{"error":"bad key tok\\/9f8e7d6c+5b4a3210 for hunter22, cookie c00k1e-value"}'),),
        {"authorization": f"Bearer {KEY}", "content-encoding": "gzip", "x-note": f"key {KEY}"},
        {"set-cookie": "a=c00k1e-value; Domain=example.test", "openai-organization": "acme-corp-7"},
        detail=f"refused {KEY}",
    )
    assert Redactor().exchange(exchange) == Exchange(
        "POST",
        "https://example.test/v1/responses?api_key=REDACTED&limit=2",
        b'{"input":"my key is REDACTED, in REDACTED"}',
        401,
        (b'{"error":"bad key REDACTED for REDACTED, cookie REDACTED"}',),
        {"authorization": "REDACTED", "x-note": "key REDACTED"},
        {"set-cookie": "REDACTED", "openai-organization": "REDACTED"},
        detail="refused REDACTED",
    )


def test_a_key_split_anywhere_between_chunks_is_gone_and_other_boundaries_stay():
    body = f"é \xff {KEY} after".encode().replace(b"\xc3\xbf", b"\xff")
    for cut in range(2, len(body) - 3):
        chunks = (body[:1], body[1:cut], body[cut:-3], body[-3:])
        redacted = Redactor([KEY]).exchange(Exchange("GET", "/", status=200, chunks=chunks))
        assert redacted.body == b"\xc3\xa9 \xff REDACTED after"
        assert (redacted.chunks[0], redacted.chunks[-1]) == (b"\xc3", b"ter")


@pytest.mark.parametrize("key", [KEY, SHAPED])
def test_a_key_spelled_out_over_deltas_is_gone_and_the_stream_still_adds_up(key):
    exchange = Redactor([KEY]).exchange(turn({"input": "?", "stream": True}, say(f"The key is {key}, I think.")))
    protocol = by_name("responses")
    reading = read_exchange(protocol, protocol.model_side.read_request("", {"stream": True}), exchange)
    assert (reading.reply.text, reading.breaches) == ("The key is REDACTED, I think.", ())
    assert key[4:10].encode() not in exchange.body


@pytest.mark.parametrize(
    "secret",
    [
        SHAPED,
        "sk-ant-api03-" + "x9Y" * 20,
        "sk-proj-Ab****************wxyz",
        "org-" + "aB3" * 8,
        "proj_" + "aB3" * 8,
        "gsk_" + "aB3" * 17,
        "AIza" + "aB3-_" * 7,
        "eyJhbGciOiJIUzI1.eyJzdWIiOiIxMjM0.c2lnbmF0dXJl",
    ],
)
def test_well_known_shapes_are_gone_without_being_given(secret):
    assert Redactor().text(f'"a {secret}, b\\n{secret}"') == '"a REDACTED, b\\nREDACTED"'


@pytest.mark.parametrize(
    "text",
    [
        "the task-management-system-for-teams-2024 and sk-learn-is-a-library-for-models",
        "gAAAAB-sk-" + "aB3" * 12,
        "see https://example.test/page?key=value and mailto:me@example.test",
        '{"max_tokens":5,"api_key":{"type":"string"}} org_chart_of_the_whole_company_v2',
    ],
)
def test_ordinary_text_stays(text):
    assert Redactor([KEY]).text(text) == text


@pytest.mark.parametrize("key", ["dummy", "EMPTY", "x", "failed", "status", "382"])
def test_a_trivial_key_rewrites_no_conversation(key):
    for exchange in tool_loop(stream=True, answer="The dummy file is EMPTY, x failed."):
        redacted = Redactor([key]).exchange(replace(exchange, request_headers={"authorization": f"Bearer {key}"}))
        assert redacted == replace(exchange, request_headers={"authorization": "REDACTED"})


def test_a_short_key_is_gone_where_it_is_plainly_the_key():
    refusal = Exchange("GET", "/", status=401, chunks=(b'{"message":"Incorrect API key provided: swordfish."}',))
    assert b"swordfish" not in Redactor(["swordfish"]).exchange(refusal).body
    assert Redactor(["swordfish", "sk-1234"]).text("Bearer swordfish, sk-1234") == "Bearer REDACTED, REDACTED"


def test_the_password_inside_basic_authentication_is_a_secret():
    header = {"authorization": "Basic " + base64.b64encode(b"me:s3cret-word").decode()}
    assert (
        Redactor().exchange(Exchange("POST", "/", b"s3cret-word", request_headers=header)).request_body == b"REDACTED"
    )


def test_a_body_that_cannot_be_searched_is_left_out():
    exchange = Exchange("GET", "/", status=200, chunks=(b"\x1b\xff\x00\x93",), headers={"content-encoding": "lz"})
    redacted = Redactor().exchange(exchange)
    assert redacted.chunks == ()
    assert "compressed with `lz`" in redacted.detail


def test_a_header_that_only_sounds_like_a_key_hides_nothing():
    exchange = Exchange("POST", "/", b'{"model":"gpt-5-nano"}', 200, headers={"x-ratelimit-key": "gpt-5-nano"})
    assert Redactor().exchange(exchange) == exchange
