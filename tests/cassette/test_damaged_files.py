"""`check` on a folder tells a damaged recording from some other file."""

import gzip
import json

import pytest
import yaml

from cassette.traffic import RECORDINGS, tool_loop
from turnproof.cassette.model import Cassette
from turnproof.cassette.readers import open_recording
from turnproof.cassette.store import save
from turnproof.cli.judging import finish
from turnproof.recordings.check import check_paths
from turnproof.transcript.model import Hop

EXCHANGES = tool_loop()
ASKED = [{"method": "POST", "uri": each.url, "body": each.request_body.decode()} for each in EXCHANGES]
BODIES = [each.body.decode() for each in EXCHANGES]
PAIRS = list(zip(ASKED, BODIES, strict=True))
OK = {"code": 200, "message": "OK"}


def httprr():
    trace = "httprr trace v1\n"
    for asked, body in PAIRS:
        request, response = f"POST {asked['uri']} HTTP/1.1\r\n\r\n{asked['body']}", f"HTTP/1.1 200 OK\r\n\r\n{body}"
        trace += f"{len(request)} {len(response)}\n{request}{response}"
    return trace


VCRPY = [{"request": asked, "response": {"body": {"string": body}, "status": OK}} for asked, body in PAIRS]
HAR = [
    {
        "request": {"method": "POST", "url": asked["uri"], "postData": {"text": asked["body"]}},
        "response": {"status": 200, "content": {"text": body}},
    }
    for asked, body in PAIRS
]
MOCKS = [{"when": {"path": "/v1/responses", **asked}, "then": {"status": 200, "body": body}} for asked, body in PAIRS]
NOCK = [{"scope": "http://a.test", "path": "/v1/responses", **asked, "response": body} for asked, body in PAIRS]
TURNS = [{"request": asked, "response": {"body": body, "status_code": 200}} for asked, body in PAIRS]
RUBY = [
    {**each, "request": {**each["request"], "body": {"encoding": "UTF-8", "string": each["request"]["body"]}}}
    for each in VCRPY
]
MAPPING = {"request": {"urlPath": "/v1/responses", "method": "POST"}, "response": {"status": 200, "body": BODIES[0]}}
FILES = {
    "vcrpy.yaml": yaml.dump({"interactions": VCRPY, "version": 1}),
    "vcrpy.json": json.dumps({"version": 1, "interactions": VCRPY}, indent=1),
    "ruby.yml": yaml.dump({"http_interactions": RUBY, "recorded_with": "VCR"}, explicit_start=True, sort_keys=False),
    "browser.har": json.dumps({"log": {"entries": HAR}}),
    "httpmock.yaml": yaml.dump_all(MOCKS, sort_keys=False),
    "nock.json": json.dumps(NOCK, indent=1),
    "turns.yaml": yaml.dump({"turns": TURNS}),
    "wiremock.json": json.dumps({"id": "0a", "name": "responses", **MAPPING}, indent=1),
    "reply.json": BODIES[0],
    "trace.httprr": httprr(),
    "own.yaml": None,
}


@pytest.fixture
def folder(tmp_path):
    save(tmp_path / "sound.yaml", Cassette(tuple(map(Hop, EXCHANGES))))
    return tmp_path


def verdict(folder):
    run = check_paths([folder])
    return finish(run, None).exit_code, bool(run.incomplete)


def conflicted(data):
    lines = data.splitlines(keepends=True)
    before, after = b"".join(lines[: len(lines) // 2]), b"".join(lines[len(lines) // 2 :])
    return before + b"<<<<<<< HEAD\n" + after + b"\n=======\n" + after + b"\n>>>>>>> theirs\n"


DAMAGE = {
    "emptied": lambda data: b"",
    "blank": lambda data: b"\n",
    "zeroed": lambda data: bytes(len(data)),
    "a few bytes": lambda data: data[:7],
    "a tenth": lambda data: data[: len(data) // 10],
    "a conflict": conflicted,
    "a conflict at the top": lambda data: b"<<<<<<< HEAD\n" + data + b"\n=======\n>>>>>>> theirs\n",
}


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_recording_of_any_format_makes_the_check_incomplete(folder, name):
    whole = (FILES[name] or (folder / "sound.yaml").read_text()).encode()
    (folder / name).write_bytes(whole)
    assert verdict(folder) == (0, False)
    for kind, damage in DAMAGE.items():
        (folder / name).write_bytes(damage(whole))
        assert verdict(folder) == (2, True), kind
    for fifths in (2, 3, 4):
        (folder / name).write_bytes(whole[: len(whole) * fifths // 5])
        assert verdict(folder)[0] != 0, fifths
    (folder / name).unlink()
    (folder / f"{name}.gz").write_bytes(gzip.compress(whole)[:-30])
    assert verdict(folder) == (2, True)


def test_an_emptied_file_is_known_by_the_recordings_beside_it(folder):
    (folder / "second.txt").touch()
    assert verdict(folder) == (0, False)
    (folder / "first.txt").write_text(BODIES[0])
    assert verdict(folder) == (2, True)


def test_other_files_are_still_skipped(folder):
    others = {
        "README.md": "# Cassettes\n\nThey look like: this: \n\ninteractions:\n- request: ...\n<<<<<<< HEAD\n",
        "scenario.yaml": "turns:\n- request: {store: false}\n  user: Hi\n",
        "broken-scenario.yaml": "title: [\nturns:\n- user: Hi\n",
        "known-failures.yaml": "",
        "target.yaml": "# nothing yet\n",
        "uv.lock": 'version = 1\n[[package]]\nname = "a"\n',
        "package-lock.json": '{"requires": true, "packages": {}}',
        "tsconfig.json": '{\n  // a comment\n  "log": {"level": 1},\n}',
        "server.json": '{"log": {"version": "1.0"}, "request": {"method": "POST"}}',
        "compose.yaml": "log:\n  level: {{ .Values.level }}\nrequests:\n  cpu: 1\n",
        "nothing.json": "[]",
        "__init__.py": "",
        "sources.tar.gz": "\x1f",
    }
    for name, text in others.items():
        (folder / name).write_text(text)
    assert verdict(folder) == (0, False)
    assert len(check_paths([folder]).cases) == 1


def test_a_wiremock_body_is_judged_once_and_is_missed_when_it_is_emptied(tmp_path):
    mapping = {**MAPPING, "response": {"status": 200, "bodyFileName": "body.json"}}
    for name, text in {"mappings/one.json": json.dumps(mapping), "__files/body.json": BODIES[0]}.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
    assert [(case.id, case.outcome) for case in check_paths([tmp_path]).cases] == [
        (str(tmp_path / "mappings/one.json"), "passed")
    ]
    (tmp_path / "__files/body.json").write_text("")
    assert verdict(tmp_path) == (2, True)


def test_a_trace_with_only_its_heading_is_a_recording_without_exchanges(folder):
    (folder / "none.httprr").write_text("httprr trace v1\n")
    assert open_recording(folder / "none.httprr").hops == ()
    assert verdict(folder) == (0, False)


@pytest.mark.shared
def test_no_real_recording_is_taken_for_damaged():
    assert check_paths([RECORDINGS]).incomplete is None
