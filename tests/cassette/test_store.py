import subprocess
import sys
from dataclasses import replace

import httpx
import pytest
import vcr
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cassette.traffic import say, tool_loop, turn
from turnproof.cassette.model import Cassette
from turnproof.cassette.store import GrowingCassette, load, save
from turnproof.errors import InputError
from turnproof.transcript.model import Hop
from turnproof.transcript.script import marked, new_marker
from turnproof.wire import Exchange

ABOUT = {"server": "vllm 0.21", "recorded": "2026-12-25T10:00:00Z"}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "case.yaml"


def cassette(exchanges, **about):
    return Cassette(tuple(map(Hop, exchanges)), ABOUT | about)


def test_all_that_is_ours_survives(path):
    first, second = tool_loop(stream=True)
    about = ABOUT | {"no": "no", "day": "2026-01-01", "tiny": 1e-07, "list": [None, True, "012", {"1": ""}]}
    hops = (
        Hop(first, turn=2),
        Hop(replace(second, chunks=second.chunks[:3], ending="cut", detail="reset", incident="never-seen"), "model", 2),
        Hop(Exchange("GET", "/v1/models", ending="unreachable")),
        Hop(second, "model"),
    )
    for written in (Cassette(hops, about), Cassette(hops[1:], {"odd": "\ud800"})):
        save(path, written)
        assert load(path) == written


def test_an_empty_cassette_keeps_its_origin(path):
    save(path, Cassette((), ABOUT))
    assert load(path) == Cassette((), ABOUT)


PIECES = ["\n", "\r", " ", "\t", "\x85", "\u2028", "\ufeff", "😀", "é", "...", "---", "#", "a", "\0", ": "]
BODIES = st.binary(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=12).map(lambda p: "".join(p).encode())


@settings(max_examples=60, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(BODIES.filter(lambda body: not body.startswith(b"\x1f\x8b")), st.integers(1, 9))
def test_any_body_survives_byte_for_byte_however_it_is_split(path, body, size):
    path.unlink(missing_ok=True)
    chunks = tuple(body[start : start + size] for start in range(0, len(body), size))
    written = cassette([Exchange("POST", "/v1/x", body, 200, chunks)] * 2)
    save(path, written)
    assert load(path) == written


def test_the_file_is_readable_and_has_no_volatile_header(path):
    first, _ = tool_loop(stream=True)
    noisy = {
        "date": "today",
        "x-request-id": "req_1",
        "x-generation-id": "7",
        "openai-processing-ms": "3",
        "retry-after-ms": "5",
    }
    chunks = (*first.chunks, "data: 😀\n\n".encode())
    save(path, cassette([replace(first, chunks=chunks, headers={**first.headers, **noisy})]))
    text = path.read_text()
    assert "\n        event: response.created\n        data: {" in text
    assert "chunks: events" in text
    assert "data: 😀" in text
    assert list(load(path).hops[0].exchange.headers) == ["content-type", "retry-after-ms"]
    document = yaml.safe_load(text)
    assert set(document) == {"interactions", "version"}
    assert set(document["interactions"][0]["request"]) == {"method", "uri", "body", "headers"}


def test_vcrpy_plays_it(path):
    exchanges = tool_loop(stream=True)
    save(path, cassette(exchanges))
    match_on = ["method", "uri", "raw_body"]
    with vcr.use_cassette(str(path), record_mode="none", match_on=match_on), httpx.Client(trust_env=False) as client:
        for exchange in reversed(exchanges):
            reply = client.post(exchange.url, content=exchange.request_body)
            assert (reply.status_code, reply.content) == (200, exchange.body)
            assert reply.headers["content-type"] == "text/event-stream"


def test_loading_does_not_import_vcrpy(path):
    save(path, cassette(tool_loop()))
    code = (
        "import sys, pathlib; from turnproof.cassette.store import load;"
        "print(len(load(pathlib.Path(sys.argv[1])).hops), 'vcr' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code, path], text=True).split() == ["2", "False"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format: 1", "format: 2", "cassette format 2, and this turnproof reads up to 1"),
        ("turnproof:", "other:", "not a cassette that turnproof wrote"),
        ("code: 200", "code: soon", "interaction 1 is damaged"),
        ("uri:", "url:", "interaction 1 has no `uri`"),
        ("side: client", "side: [", "not valid YAML"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_by_its_cause(path, old, new, cause):
    save(path, cassette(tool_loop()))
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(InputError, match=cause):
        load(path)


def other_run(**options):
    """The same conversation with other ids, timestamps, port and chunk boundaries."""
    return [
        replace(
            exchange,
            url=exchange.url.replace("8000", "8123"),
            chunks=(exchange.body.replace(b'"created_at":1', b'"created_at":2'),),
        )
        for exchange in tool_loop("9876543210", stream=True, **options)
    ]


def test_recording_the_same_traffic_again_changes_nothing(path):
    save(path, cassette(tool_loop(stream=True)))
    before = path.read_bytes()
    save(path, cassette(other_run(), recorded="2027-01-01T00:00:00Z"))
    assert path.read_bytes() == before


def test_a_new_server_version_with_the_same_traffic_changes_only_the_heading(path):
    save(path, cassette(tool_loop(stream=True)))
    before = load(path)
    save(path, cassette(other_run(), server="vllm 0.22"))
    assert load(path) == Cassette(before.hops, ABOUT | {"server": "vllm 0.22"})
    assert yaml.safe_load(path.read_text())["interactions"][0]["response"]["turnproof"]["traffic_from"] == ABOUT


def test_other_traffic_replaces_the_file(path):
    changed_id = other_run()
    changed_id[0] = replace(changed_id[0], chunks=(changed_id[0].body.replace(b"call_98765", b"call_55555", 1),))
    for exchanges in (other_run(answer="It passed."), changed_id):
        path.unlink(missing_ok=True)
        save(path, cassette(tool_loop(stream=True)))
        save(path, cassette(exchanges))
        assert load(path) == cassette(exchanges)


def test_a_failed_save_leaves_the_old_file(path, monkeypatch):
    save(path, cassette(tool_loop()))
    before = path.read_bytes()

    def full(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(InputError, match="No space left"):
        save(path, cassette(tool_loop(answer="Other.")))
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_a_key_that_a_later_header_reveals_is_hidden_in_earlier_entries(path, tmp_path):
    login = Exchange("POST", "/login", status=200, chunks=(b'{"session":"f00dcafe-1234"}',))
    later = Exchange("GET", "/v1/models", status=200, request_headers={"x-api-key": "f00dcafe-1234"})
    save(path, cassette([login, later]))
    journal = GrowingCassette(tmp_path / "journal.yaml", ABOUT)
    journal.add(Hop(login))
    journal.add(Hop(later))
    assert "f00dcafe" not in path.read_text()
    assert (tmp_path / "journal.yaml").read_text() == path.read_text()


def test_a_marker_is_run_specific_too_but_stays_with_its_own_traffic(path):
    def marked_run(**about):
        marker = new_marker()
        return cassette([turn({"input": marked("Hi", marker)}, say())], marker=marker, **about)

    first, upgraded = marked_run(), marked_run(server="vllm 0.22")
    save(path, first)
    save(path, marked_run())
    assert load(path) == first
    save(path, upgraded)
    assert load(path) == upgraded
