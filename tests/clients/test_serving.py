"""The mock on its own judges whoever calls it: under `serve --report`, in a recording, and through the fixture."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

from clients.planted import CLIENT_FAULTS, LEGAL
from clients.playing import PROTOCOLS, SMALL_PROGRAM, case_for, client_suite, small
from servers import scenario, serving
from support import ROOT, command, read_report
from turnproof.clients.real.task import task_of
from turnproof.diagnosis.diagnosing import diagnosed
from turnproof.judge.verdict import judge
from turnproof.recordings.serving import handler_for, run_of
from turnproof.recordings.visitors import Visitors
from turnproof.report import markdown
from turnproof.transcript.model import Hop, Recorder, Transcript
from turnproof.transcript.script import Script

# Only the run of its process shows these.
NEEDS_PROCESS = ("hides-answer", "crashes", "takes-cut-reply")
NEEDS_SCENARIO = (
    "never-answers",
    "alters-result",
    "swaps-results",
    "repeats-user",
    "temperature-too-high",
    "null-role",
)
PLANTED = [(fault, rule, name, on[place % len(on)]) for place, (fault, rule, name, on) in enumerate(CLIENT_FAULTS)]


def call_with_small_client(url, folder, name, protocol, fault="", mode="stream"):
    task = task_of(Script(case_for(small(), name, protocol), marker="none"))
    (folder / "task.json").write_text(json.dumps(task))
    env = {"ROOT_URL": url, "TASK_FILE": str(folder / "task.json"), "MODEL": "m", "FAULT": fault}
    env |= {"PROTOCOL": protocol, "MODE": mode}
    return subprocess.run([sys.executable, "-S", SMALL_PROGRAM], env=env, capture_output=True, check=False, timeout=30)


def visited(folder, name, protocol, fault):
    visitors = Visitors([client_suite()[f"clients/{each}"] for each in ("two-rounds", "parallel-calls", "reasoning")])
    with serving(visitors.model.handle) as url:
        call_with_small_client(url, folder, name, protocol, fault)
    return visitors


def as_recording(visitors, **recorder):
    findings = judge(
        Transcript(tuple(Hop(visit.exchange) for visit in visitors.visits), recorder=Recorder(**recorder))
    ).findings
    return {(each.party, each.rule, each.level) for each in findings}


@pytest.mark.parametrize(
    ("fault", "rule", "name", "protocol"), [each for each in PLANTED if each[0] not in NEEDS_PROCESS]
)
def test_a_fault_is_found_by_the_mock_and_in_a_recording(tmp_path, fault, rule, name, protocol):
    visitors = visited(tmp_path, name, protocol, fault)
    (result,) = visitors.results()
    assert result.id == f"clients/{name}[{protocol}-stream-resent]"
    (finding,) = result.findings
    assert (finding.party, finding.rule) == ("client", rule)
    assert finding.level == "must" or all(visit.exchange.ok for visit in visitors.visits)
    if fault not in NEEDS_SCENARIO:
        assert as_recording(visitors) == {("client", rule, finding.level)}


@pytest.mark.parametrize(("variant", "protocol"), list(zip(LEGAL, PROTOCOLS * 3, strict=False)))
def test_what_real_clients_may_do_keeps_its_place(tmp_path, variant, protocol):
    visitors = visited(tmp_path, "two-rounds", protocol, variant)
    assert [(each.outcome, each.findings) for each in visitors.results()] == [("passed", ())]
    assert not any("two-rounds" in line for line in visitors.unreached())
    assert as_recording(visitors) == set()


@pytest.mark.parametrize(
    ("fault", "level"), [("alters-arguments", "must"), ("drops-text", "should"), ("drops-calls", "should")]
)
def test_what_a_test_may_have_meant_is_a_should_in_another_tools_recording(tmp_path, fault, level):
    assert [found[2] for found in as_recording(visited(tmp_path, "two-rounds", "chat", fault), faithful=False)] == [
        level
    ]


STORY = """
deliveries: [whole, characters]
turns:
  - {user: Tell a story., model: [{say: There once was a job that ran all night long.}], upstream: {fault: early-end}}
  - {user: Hello, model: [{say: Good day.}]}
  - {user: Hello, model: [{say: Good day again.}]}
"""


@contextmanager
def chatting(visitors):
    with serving(visitors.model.handle) as url, httpx.Client(base_url=f"{url}/v1", trust_env=False) as client:

        def chat(*texts, **more):
            roles = ("user", "assistant") * len(texts)
            messages = [{"role": role, "content": text} for role, text in zip(roles, texts, strict=False)]
            return client.post("/chat/completions", json={"model": "m", "messages": messages, **more})

        chat.client = client
        yield chat


def text_of(stream):
    chunks = [json.loads(line[6:]) for line in stream.text.splitlines() if line.startswith("data: {")]
    return [text for chunk in chunks for choice in chunk["choices"] if (text := choice["delta"].get("content"))]


def test_a_client_that_goes_on_from_a_broken_reply_is_caught_and_one_that_asks_again_is_not():
    for goes_on in (False, True):
        visitors = Visitors([scenario(STORY.replace("whole, characters", "default"))])
        with chatting(visitors) as chat:
            half = "".join(text_of(chat("Tell a story.", stream=True)))
            chat(*(["Tell a story.", half, "Hello"] if goes_on else ["Tell a story."]), stream=True)
        rules = [finding.rule for result in visitors.results() for finding in result.findings]
        assert rules == ["client.cut-reply-accepted"] * goes_on
        assert (("client", "client.cut-reply-accepted", "must") in as_recording(visitors)) == goes_on


def test_each_new_conversation_gets_the_next_delivery_and_equal_turns_are_told_apart():
    visitors = Visitors([scenario(STORY)])
    with chatting(visitors) as chat:
        assert text_of(chat("Hello", stream=True)) == ["Good day."]
        assert text_of(chat("Hello", stream=True)) == list("Good day.")
        assert "".join(text_of(chat("Hello", "Good day.", "Hello", stream=True))) == "Good day again."
    assert [each.id for each in visitors.results()] == [
        f"example[chat-stream-resent-{name}]" for name in ("whole", "characters")
    ]


def test_side_requests_are_answered_and_not_judged_and_a_stranger_is_told_what_was_nearest():
    visitors = Visitors([scenario(STORY)])
    with chatting(visitors) as chat:
        assert chat.client.post("/messages/count_tokens?beta=true", json={"messages": []}).json()["input_tokens"] > 0
        assert chat("Write a short title for the chat.").status_code == 200
        assert visitors.results() == []
        refused = chat("Good morning")
    assert refused.status_code == 400
    message = refused.json()["error"]["message"]
    assert "The nearest is turn" in message and '+ user      "Good morning"' in message
    assert [each.outcome for each in visitors.results()] == ["failed"]


def test_a_refused_turn_fails_a_client_whose_other_turns_were_right():
    visitors = Visitors([scenario(STORY)])
    with chatting(visitors) as chat:
        assert chat("Hello").status_code == 200
        assert chat("Hello", "Good day.", "undefined").status_code == 400
    report = markdown.summary(diagnosed(run_of(visitors, "turnproof serve")))
    assert "1 cause must be fixed" in report
    assert "client.request-unplaced" in report
    assert '+ user      "undefined"' in report


def test_without_a_report_a_wrong_history_is_refused(tmp_path):
    with serving(handler_for([ROOT / "scenarios/clients/two-rounds.yaml"])[0]) as url:
        assert call_with_small_client(url, tmp_path, "two-rounds", "chat", "wraps").returncode == 0
        done = call_with_small_client(url, tmp_path, "two-rounds", "chat", "alters-arguments")
    assert b"400" in done.stderr and b"+ call      get_status {}" in done.stderr


@pytest.mark.parametrize(
    ("fault", "stop", "status", "said"),
    [
        ("", signal.SIGINT, 0, "1 passed"),
        ("never-answers", signal.SIGTERM, 1, "No request came for turn 2 of clients/parallel-calls."),
        (None, signal.SIGTERM, 2, "Nothing was judged"),
    ],
)
def test_the_command_writes_its_report_when_it_is_stopped(tmp_path, fault, stop, status, said):
    serve = ["serve", ROOT / "scenarios/clients/parallel-calls.yaml", "--port=0", f"--report={tmp_path / 'out'}"]
    arguments = [sys.executable, "-m", "turnproof", *serve]
    with subprocess.Popen(
        arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, env=os.environ
    ) as server:
        url = server.stdout.readline().split(" at ")[1].partition("/v1")[0]
        if fault is not None:
            call_with_small_client(url, tmp_path, "parallel-calls", "messages", fault)
        server.send_signal(stop)
        printed = server.communicate(timeout=60)[0]
    assert (server.returncode, said in printed) == (status, True), printed
    parties = [finding["party"] for case in read_report(tmp_path / "out")["cases"] for finding in case["findings"]]
    assert parties == ["client"] * (status == 1)


APPLICATION = '''
import httpx

SCENARIO = """
turns:
  - {user: Hello, model: [{say: Good day.}]}
  - {user: Bye, model: [{say: Goodbye.}]}
"""

def converse(model, kept):
    def ask(*texts):
        messages = [{"role": role, "content": text} for role, text in zip(("user", "assistant", "user"), texts)]
        body = {"model": model.name, "messages": messages}
        reply = httpx.post(f"{model.url}/chat/completions", json=body, trust_env=False)
        return reply.json()["choices"][0]["message"]["content"]
    return ask("Hello", kept(ask("Hello")), "Bye")

def test_good(scripted_model):
    assert converse(scripted_model(SCENARIO), str) == "Goodbye."

def test_bad(scripted_model):
    assert converse(scripted_model(SCENARIO), lambda text: text * 2) == "Goodbye."

def test_raises(scripted_model):
    converse(scripted_model(SCENARIO.replace("user: Bye", "user: Farewell")), str)

def test_idle(scripted_model):
    scripted_model(SCENARIO)
'''


def test_the_fixture_fails_an_application_that_mishandles_the_history(tmp_path):
    (tmp_path / "test_app.py").write_text(APPLICATION)
    done = command("pytest", "-q", "-p", "no:cacheprovider", cwd=tmp_path)
    assert "3 failed, 1 passed" in done.stdout and "error" not in done.stdout.splitlines()[-1], done.stdout
    for said in (
        "client.item-altered",
        '+ assistant "Good day.Good day."',
        '- user      "Farewell"',
        "No request reached",
    ):
        assert said in done.stdout


def test_a_tool_is_called_in_the_namespace_that_the_client_has_it_in(tmp_path):
    (tmp_path / "run.yaml").write_text(
        "tools: {exec: {type: custom}}\n"
        "turns:\n"
        "  - {user: Go., model: [{call: exec, raw_arguments: echo hi}]}\n"
        "  - {results: {exec: hi}, model: [say: Done.]}"
    )
    tools = [
        {"type": "namespace", "name": "functions", "description": "All.", "tools": [{"type": "custom", "name": "exec"}]}
    ]
    history = [{"type": "additional_tools", "role": "developer", "tools": tools}, {"role": "user", "content": "Go."}]
    with serving(handler_for([tmp_path / "run.yaml"])[0]) as url, httpx.Client(base_url=url, trust_env=False) as client:
        (made,) = client.post("/v1/responses", json={"input": history}).json()["output"]
        assert (made["type"], made["namespace"], made["input"]) == ("custom_tool_call", "functions", "echo hi")
        history += [made, {"type": "custom_tool_call_output", "call_id": made["call_id"], "output": "Exit 0\nhi\n"}]
        assert "Done." in client.post("/v1/responses", json={"input": history}).text
