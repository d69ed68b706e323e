"""Recording a run and replaying it."""

import pytest
from aiohttp import web

from servers import case, chat_reply, model_server, serving, session_for
from support import cases, command, rules_of
from turnproof.recordings.check import check_paths
from turnproof.run.case_results import suite_version
from turnproof.run.session import RunOptions
from turnproof.target.ports import free_port

HELLO = "turns: [{user: Say OK., model: [{say: OK.}]}, {user: Again., model: [{say: OK.}]}]"
VARIANT = "chat-plain-resent"
KEY = "secret-9f8e7d6c5b4a"


def run(target, mode, folder, text=HELLO, **overrides):
    with session_for(target, RunOptions(mode, folder), **overrides) as session:
        return session.run(case(text, VARIANT)).result


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def live():
    requests = []

    def answer(body, request):
        requests.append(body)
        reply = chat_reply(f"OK. You sent {request.headers.get('authorization')}.")
        reply.headers["set-cookie"] = "session=cookie-1a2b3c4d5e"
        return reply

    with serving(model_server(answer)) as url:
        yield url, requests


def test_a_replay_gives_the_results_of_the_run_with_both_sides_and_cut_streams(tmp_path):
    chosen = [each for only in ("faults/*", "invalid/*", "rehydration/*", "branch/*") for each in cases(only=only)]
    chosen = [each for each in chosen if each.stream and "sixteen" not in each.id]
    results = {}
    for mode in ("record", "replay"):
        with session_for("reference", RunOptions(mode, tmp_path)) as session:
            results[mode] = [session.run(each).result for each in chosen]
            assert (session.services.url is None) == (mode == "replay")
    views = {mode: [(r.id, r.outcome, r.turns, r.findings, r.reason) for r in found] for mode, found in results.items()}
    assert views["replay"] == views["record"]
    assert all(result.replayed for result in results["replay"])
    checked = [each for each in check_paths([tmp_path]).cases if "_probes" not in each.id]
    assert [(each.outcome, each.findings) for each in checked] == [("passed", ())] * len(chosen)


def test_check_needs_no_scenario_file_for_a_cassette_of_a_users_own(tmp_path):
    with serving(model_server(lambda *_: chat_reply("OK."))) as url:
        ran = run(
            url,
            "record",
            tmp_path,
            "turns: [{results: [{call: {unknown: true}, output: x}], expect: {rejected: true}}]",
        )
    (checked,) = check_paths([tmp_path / "example"]).cases
    assert rules_of([checked]) == rules_of([ran]) == {"error.not-refused"}


def test_a_replay_needs_no_server_and_no_key_and_holds_no_secret(tmp_path, live, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    assert run(live[0], "record", tmp_path, key_env="MY_KEY").outcome == "passed"
    monkeypatch.delenv("MY_KEY")
    assert run(f"http://127.0.0.1:{free_port()}", "replay", tmp_path, key_env="MY_KEY").outcome == "passed"
    assert not any(KEY.encode() in data or b"cookie-1a2b" in data for data in files(tmp_path).values())


def test_a_missing_or_stale_cassette_is_an_error_and_never_reaches_the_server(tmp_path, live):
    url, requests = live
    assert "There is no cassette" in run(url, "replay", tmp_path).reason
    run(url, "record", tmp_path)
    requests.clear()
    stale = run(url, "replay", tmp_path, HELLO.replace("Again.", "Once more."))
    assert (stale.outcome, requests) == ("error", [])
    assert all(part in stale.reason for part in ("is stale", "Again.", "Once more.", "--cassette-mode=missing"))
    assert "is stale" in run(url, "replay", tmp_path, HELLO.replace("say: OK.", "say: Fine.")).reason
    assert run(url, "replay", tmp_path, f"title: Renamed\n{HELLO}").outcome == "passed"


def test_mode_missing_records_only_what_is_absent_or_stale(tmp_path, live):
    url, requests = live
    assert not run(url, "missing", tmp_path).replayed
    requests.clear()
    assert (run(url, "missing", tmp_path).replayed, requests) == (True, [])
    changed = HELLO.replace("Again.", "Once more.")
    assert not run(url, "missing", tmp_path, changed).replayed
    assert run(url, "replay", tmp_path, changed).outcome == "passed"


def test_a_recording_that_fails_leaves_the_old_cassette(tmp_path, live):
    run(live[0], "record", tmp_path)
    before = files(tmp_path)[f"example/{VARIANT}.yaml"]

    def limited(body, _):
        busy = web.json_response({}, status=429, headers={"retry-after": "3600"})
        return busy if len(body["messages"]) > 1 else chat_reply("Fine.")

    with serving(model_server(limited)) as url:
        assert run(url, "record", tmp_path).outcome == "error"
    assert files(tmp_path)[f"example/{VARIANT}.yaml"] == before


def test_a_replay_imports_nothing_for_the_network(tmp_path):
    (tmp_path / "conftest.py").write_text(
        "import sys\ndef pytest_unconfigure():\n    print('imported:', {'aiohttp', 'httpx'} & sys.modules.keys())\n"
    )
    done = command("pytest", "--target=vllm", "--cassette-mode=replay", "-k", "three-turns", cwd=tmp_path)
    assert (done.returncode, "imported: set()" in done.stdout) == (0, True), done.stdout


def test_cassettes_of_an_earlier_suite_may_lack_a_scenario_and_those_of_this_one_may_not(tmp_path):
    recall, other = (next(iter(cases(only=only))) for only in ("linear/recall[*", "linear/three-turns[*"))
    with session_for("reference", RunOptions("record", tmp_path)) as session:
        session.run(recall)

    def replayed():
        with session_for("reference", RunOptions("replay", tmp_path)) as session:
            return session.run(other).result.outcome

    assert replayed() == "error"
    for probes in tmp_path.glob("_probes/*.yaml"):
        probes.write_text(probes.read_text().replace(suite_version(), "earlier"))
    assert replayed() == "inconclusive"
