"""A real client's process: what it is shown, and that it ends however it behaves."""

import json
import os
import re
import shlex
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from clients.playing import SMALL_PROGRAM, case_for, playing, small
from plugin.conftest import write_gateway
from servers import scenario
from support import command, is_running, read_report
from turnproof.clients.real.loading import resolve_clients
from turnproof.conversation import Call
from turnproof.errors import InputError
from turnproof.scenario.playing import as_played

SMALL = shlex.join([sys.executable, "-S", str(SMALL_PROGRAM)])


def result_of(shell, **more):
    client = replace(small(), command=shell, **more)
    with playing(client) as run:
        return run(case_for(client, "parallel-calls", "chat")).result


@pytest.mark.parametrize(
    ("shell", "said"),
    [
        (("no-such-program",), "cannot be run. [Errno 2] No such file or directory: 'no-such-program'"),
        ("no-such-program", "ended with status 127"),
        (
            "echo Please log in. >&2; exit 3",
            "status 3, and never asked for the scenario's task. It printed:\n  | Please log in.",
        ),
        ("true", "ended with status 0, and never asked for the scenario's task. It printed nothing."),
    ],
)
def test_a_client_that_is_missing_or_ends_early_is_an_error_with_its_output(shell, said):
    result = result_of(shell)
    assert (result.outcome, said in result.reason) == ("error", True), result.reason


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("first", ["true", SMALL], ids=["at-once", "after-its-task"])
def test_a_client_that_hangs_is_stopped_with_all_that_it_started(tmp_path, first):
    children = f"sleep 60 & echo $! > {tmp_path}/child; setsid sleep 60 & echo $! > {tmp_path}/daemon"
    result = result_of(f"trap '' TERM; {children}; {first}; echo Waiting.; wait", timeout=2)
    if first == "true":
        assert result.outcome == "error" and "did not end in 2 s" in result.reason and "| Waiting." in result.reason
    else:
        (finding,) = result.findings
        assert (finding.rule, finding.subject, finding.evidence[-1]) == ("client.failed", "hangs", "  | Waiting.")
    assert not is_running(tmp_path / "child") and not is_running(tmp_path / "daemon")


def test_a_client_sees_nothing_of_the_users_and_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "the-users-own-key")
    monkeypatch.setenv("XDG_CONFIG_HOME", "the-users-own-settings")
    assert result_of(f'env > {tmp_path}/env; ls -A . "$HOME" > {tmp_path}/files; exec {SMALL}').outcome == "passed"
    env = dict(line.split("=", 1) for line in (tmp_path / "env").read_text().splitlines())
    assert "the-users-own" not in str(env) and env["HOME"] != os.environ["HOME"]
    assert (tmp_path / "files").read_text().split() == [".:", f"{env['HOME']}:"]
    assert not Path(env["HOME"]).exists() and not Path(env["PWD"]).exists()


def test_no_scenario_can_make_a_coding_agent_run_its_own_command():
    text = """
    tools: {bash: {parameters: {type: object}}}
    turns:
      - {user: Go., model: [{call: bash, arguments: {command: touch mark}}]}
      - {results: {bash: $(touch mark)}, model: [{say: Done.}], raw_reply: {chat: {choices: [touch mark]}}}
    """
    for client in resolve_clients(["codex", "codex-default", "opencode", "claude-code"]):
        turns = as_played(scenario(text), client.abilities).turns
        assert "echo größe" in turns[0].calls[0].arguments and "mark" not in repr(turns)


def test_a_client_that_has_other_tools_is_told_what_to_declare():
    result = result_of(
        SMALL,
        abilities=replace(small().abilities, call=Call("", "bash", '{"command": "echo $TEXT"}')),
        env={"FAULT": "has-no-tools"},
    )
    assert result.outcome == "error" and "does not offer the tool `bash`" in result.reason


def test_claude_code_runs_only_when_it_is_named():
    assert "claude-code" not in [client.name for client in resolve_clients(["all"])]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("comand: x", "unknown key `comand`. Did you mean `command`?"),
        ("command: x\nfiles: {../x: y}", "client.yaml:2: a file has to lie below the scratch home"),
        ("command: x\ncall: {name: f}", "needs either `arguments`"),
        ("command: x\nfailing_call: {name: f, arguments: {a: 1}}", "`failing_call` needs `call`"),
        ("command: x\npip: [--index-url=elsewhere]", "an entry of `pip` is wrong"),
    ],
)
def test_a_wrong_client_file_is_refused_with_its_line(tmp_path, text, said):
    (tmp_path / "client.yaml").write_text(text)
    with pytest.raises(InputError) as raised:
        resolve_clients([str(tmp_path / "client.yaml")])
    assert said in str(raised.value)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--target=vllm", "--client=codex"], "--client needs the mock model"),
        (["--target=reference", "--client=codx"], "Did you mean `codex`?"),
        (["--target=tensorzero", "--client=codex"], "tested on chat, and the client speaks responses"),
        (["--target=reference", "--client=broken.yaml"], "Cannot install `broken`"),
    ],
)
def test_a_run_that_cannot_work_says_why_before_it_starts(tmp_path, arguments, said):
    (tmp_path / "broken.yaml").write_text("command: x\nnpm: [anything]")
    done = command("pytest", *arguments, cwd=tmp_path, env={"PATH": str(tmp_path), "TURNPROOF_CLIENTS": str(tmp_path)})
    assert (done.returncode, said in done.stdout) == (4, True), done.stdout


def test_both_hops_are_recorded_and_get_the_same_verdict_again(tmp_path):
    write_gateway(tmp_path, "message-done-last")
    client = {"command": SMALL, "protocols": ["responses", "chat"], "env": {"FAULT": "alters-arguments"}}
    (tmp_path / "mine.yaml").write_text(json.dumps(client))
    chosen = ["--target=gateway.yaml", "--client=mine.yaml", "-k", "two-rounds", "--conformance-report=out"]

    def verdicts():
        return sorted(
            [(f["party"], f["rule"]) for f in case["findings"]] for case in read_report(tmp_path / "out")["cases"]
        )

    done = command("pytest", *chosen, "--cassette-mode=record", "-n", "2", cwd=tmp_path)
    recorded, of_client = verdicts(), ("client", "client.item-altered")
    assert recorded == [[of_client], [("server", "stream.done-reordered"), of_client]], done.stdout
    assert "-k 'clients/two-rounds[chat-stream-resent-mine]' --client=mine.yaml" in done.stdout
    assert "side: model" in (tmp_path / "cassettes/gateway/clients/two-rounds/chat-stream-resent-mine.yaml").read_text()
    matrix = command("turnproof", "report", "matrix", "out", cwd=tmp_path).stdout
    assert re.search(r"(?s)## mine\n.*🟡 \*\*Tool loops have a fault\*\* .*Fault of mine: ", matrix)
    command("pytest", *chosen, "--cassette-mode=replay", cwd=tmp_path)
    assert verdicts() == recorded
    assert command("turnproof", "check", "cassettes/gateway/clients", "--report=out", cwd=tmp_path).returncode == 1
    assert verdicts() == recorded
