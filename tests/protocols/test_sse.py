import pytest

from turnproof.protocols.sse import Event, Parser, write_event

STREAMS = {
    "lf": (b"event: a\ndata: 1\n\ndata: 2\n\n", [Event("1", "a"), Event("2")]),
    "crlf": (b"event: a\r\ndata: 1\r\n\r\ndata: 2\r\n\r\n", [Event("1", "a"), Event("2")]),
    "cr": (b"data: 1\rdata: 2\r\rdata: 3\r\r", [Event("1\n2"), Event("3")]),
    "mixed endings": (b"data: 1\r\n\ndata: 2\n\r\ndata: 3\r\r\n", [Event("1"), Event("2"), Event("3")]),
    "bom": (b"\xef\xbb\xbfdata: 1\n\n", [Event("1")]),
    "comments": (b": hello\n\ndata: 1\n: between\ndata: 2\n\n:\n\n", [Event("1\n2")]),
    "one space is dropped": (b"data:1\n\ndata:  2\n\n", [Event("1"), Event(" 2")]),
    "other fields": (b"id: 7\nretry: 10\ndata: 1\n\n", [Event("1")]),
    "a name without data": (b"event: a\n\ndata: 1\n\n", [Event("1")]),
    "wide characters": ("data: 東🙂\u2028\u0085é\n\n".encode(), [Event("東🙂\u2028\u0085é")]),
}


def parse(*chunks):
    parser = Parser()
    return [event for chunk in chunks for event in parser.feed(chunk)], parser


@pytest.mark.parametrize(("body", "events"), STREAMS.values(), ids=STREAMS)
def test_every_pair_of_split_points_gives_the_same_events(body, events):
    for first in range(len(body) + 1):
        for second in range(first, len(body) + 1):
            found, parser = parse(body[:first], body[first:second], body[second:])
            assert (found, parser.finish(), parser.bad_utf8, parser.stray_line) == (events, None, None, None)


def test_a_long_line_arrives_whole():
    body = write_event(b"x" * 2**20)
    assert parse(*(body[start : start + 100] for start in range(0, len(body), 100)))[0] == [Event("x" * 2**20)]


def test_faults_of_framing_are_kept_for_the_judge():
    found, parser = parse(b"Bad Gateway\ndata: \xff\n\ndata: last")
    assert found == [Event("\ufffd")]
    assert (parser.stray_line, parser.bad_utf8, parser.finish()) == (b"Bad Gateway", b"\xff", Event("last"))
