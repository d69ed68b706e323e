"""Every run ends, and hides nothing that went wrong on its way."""

import gzip
import json
import shlex
import time

import pytest

from safety.stub import PLAIN, Caller, chunk, completion
from support import command, read_report
from turnproof.target.ports import free_port


def test_a_request_that_was_dropped_and_sent_again_is_a_finding(project):
    answers = [Caller.say, Caller.hang_up]
    project.server.answer = lambda caller: answers.pop()(caller)
    done = project.run("-k", PLAIN)
    (case,) = project.cases()
    assert (case["outcome"], [finding["rule"] for finding in case["findings"]]) == ("passed", ["wire.request-dropped"])
    assert "sent again" in done.stdout


def endless(caller):
    if not caller.body.get("stream"):
        return caller.say()
    caller.send_response(200)
    caller.send_header("content-type", "text/event-stream")
    caller.end_headers()
    while True:
        caller.wfile.write(chunk({"delta": {"content": "and "}, "finish_reason": None}))
        time.sleep(0.02)


@pytest.mark.parametrize(
    ("answer", "why"),
    [(endless, "got no whole reply"), (lambda caller: caller.fail(429, "Slow down.", retry_after=0), "Slow down")],
    ids=["endless", "429"],
)
def test_a_run_stops_after_a_few_cases_that_get_nowhere(project, answer, why):
    for number in range(20):
        project.scenario(name=f"greeting-{number}")
    project.server.answer = answer
    done = project.run("--target-timeout=1")
    report = read_report(project.folder / "out")
    assert "cases in a row" in report["incomplete"]
    assert why in report["incomplete"]
    assert "The run was stopped" in done.stdout
    assert sum(case["turns"] for case in report["cases"]) < 15


def test_forked_is_refused_at_once(project):
    done = command("pytest", "--target=reference", "-k", "linear/recall", "--forked", cwd=project.folder, timeout=20)
    assert done.returncode == pytest.ExitCode.USAGE_ERROR
    assert "-n" in done.stdout.partition("--forked")[2]


def test_a_gzip_body_of_several_members_is_read_whole(project):
    body = json.dumps(completion({"role": "assistant", "content": "Hello."})).encode()
    members = b"".join(map(gzip.compress, (body[:40], body[40:90], body[90:])))
    project.server.answer = lambda caller: caller.send(200, members, content_encoding="gzip")
    assert project.run("-k", PLAIN).returncode == 0


@pytest.mark.parametrize("name", ["-v2.yaml", "@team.yaml"])
def test_the_rerun_line_works_for_a_file_that_is_named_like_an_option(project, name):
    (project.folder / name).write_text("turns: [{user: Greet me., model: [{say: Hello.}]}]")
    project.server.answer = lambda caller: caller.fail(400, "No.")
    command("turnproof", "run", "--target=stub.yaml", f"./{name}", "--conformance-report=out", cwd=project.folder)
    again = command(*shlex.split(project.cases()[0]["rerun"]), cwd=project.folder)
    assert " 1 failed, 1 deselected " in again.stdout


def test_a_scenario_that_expands_to_gigabytes_is_refused_by_name_within_seconds(project):
    project.scenario("turns:\n- {repeat: 900, turns: [{user: Hello., model: [{say: Hi., pad_to: 7000000}]}]}", "big")
    done = project.run(timeout=10)
    assert "big.yaml:2: the scenario expands to at least 6,300 MB" in done.stdout


def test_workers_share_the_token_cap(project):
    for number in range(6):
        project.scenario(json.dumps({"turns": [{"user": "word " * 6000}]}), f"long-{number}")

    def answer(caller):
        time.sleep(0.2)
        reply = completion({"role": "assistant", "content": "Hello."})
        caller.send(200, {**reply, "usage": None})

    project.server.answer = answer
    done = project.run("-k", PLAIN, "-n2", "--target-concurrency=3", "--target-max-tokens=25000")
    assert sum("word" in str(body) for body in project.server.posts) == 2
    assert "its cap is 25,000" in done.stdout


def test_missing_records_again_when_the_server_lists_another_model(project):
    def asked_models():
        project.server.posts.clear()
        assert project.run("--cassette-mode=missing").returncode == 0
        assert read_report(project.folder / "out")["target"]["models"] == [project.server.model]
        return {body["model"] for body in project.server.posts}

    project.target(model=None)
    assert [asked_models(), asked_models()] == [{"tiny"}, set()]
    project.server.model = "tiny-2"
    assert [asked_models(), asked_models()] == [{"tiny-2"}, set()]

    project.target(model=None, url=f"http://127.0.0.1:{free_port()}")
    assert asked_models() == set()


def test_an_option_that_applies_to_no_test_says_so(tmp_path):
    (tmp_path / "test_own.py").write_text("def test_own():\n    assert 1 + 1 == 2\n")
    done = command("pytest", "--cassette-mode=record", cwd=tmp_path)
    assert "--cassette-mode applied to no test, since there is no --target." in done.stdout
