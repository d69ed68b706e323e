"""A key may stand in a target's URL as a variable. It reaches the server, and no output."""

import shlex

import pytest

from report.reproducing import run_script
from safety.stub import PLAIN
from support import command

KEY, IN_URL = "k3y+with/odd&signs==", "k3y%2Bwith%2Fodd%26signs%3D%3D"
TENANT, TOKEN = "tenant-4f9a77c2", "t0ken-5d1e88b3"


@pytest.fixture
def seen(project):
    """The path and headers of each turn. The server refuses it, and quotes its path."""
    asked = []

    def answer(caller):
        asked.append((caller.path, caller.headers["x-pass"], caller.headers["authorization"]))
        caller.fail(400, f"No route {caller.path}")

    project.server.answer = answer
    project.env |= {"MY_KEY": KEY, "TENANT": TENANT, "TOKEN": TOKEN, "ADDRESS": project.url}
    return asked


def script_of(project):
    (case,) = project.cases()
    return case["findings"][0].get("script")


@pytest.mark.parametrize("where", ["file", "option"])
def test_variables_are_filled_in_and_kept_secret_and_the_script_sends_the_same(project, seen, where):
    url = "${ADDRESS}/${TENANT}/v1?version=2&code=${MY_KEY}&key=$TOKEN"
    headers = {"x-pass": "$TOKEN", "Authorization": "Token ${TENANT}"}
    project.target(url=url if where == "file" else "http://127.0.0.1:1", headers=headers)
    done = project.run("-k", PLAIN, "--cassette-mode=record", *([f"--target-url={url}"] if where == "option" else []))
    sent = (f"/{TENANT}/v1/chat/completions?version=2&code={IN_URL}&key={TOKEN}", TOKEN, f"Token {TENANT}")
    assert seen == [sent], done.stdout
    for text in (done.stdout, *project.files("out", "cassettes").values()):
        assert [secret for secret in (KEY, IN_URL, TENANT, TOKEN) if secret in text] == []

    script = script_of(project)
    assert "REDACTED" not in script
    assert run_script(script, {"BASE_URL": project.url, **project.env}).returncode == 1
    command(*shlex.split(project.cases()[0]["rerun"]), cwd=project.folder, env=project.env)
    assert seen == [sent] * 3


def test_a_key_that_is_spelt_out_becomes_a_variable_of_the_script(project, seen):
    project.target(url=f"{project.url}?key={TOKEN}", headers={"x-pass": TENANT}, body={"api_key": "b0dy-77aa01"})
    project.run("-k", PLAIN)
    script = script_of(project)
    assert "API_KEY=..." in script and "X_PASS=..." in script and "REDACTED" not in script


def test_an_unset_variable_is_named_and_nothing_is_sent_but_a_replay_needs_none(project):
    project.target(url=f"{project.url}?code=${{MY_KEY}}")
    done = project.run()
    assert "The environment variable MY_KEY is not set. The target's URL names it." in done.stdout
    assert (done.returncode, project.server.posts) == (1, [])
    project.env["MY_KEY"] = TOKEN
    project.run("--cassette-mode=record")
    del project.env["MY_KEY"]
    assert project.run("--cassette-mode=replay").returncode == 0


def test_a_signed_request_gets_no_script_that_could_not_sign_it(project, seen):
    pytest.importorskip("botocore")
    signing = {"region": "eu-west-1", "key_id_env": "TENANT", "secret_env": "TOKEN"}
    project.target(protocols=["bedrock"], signing=signing)
    message = {"role": "assistant", "content": [{"text": "OK."}]}
    reply = {"output": {"message": message}, "stopReason": "end_turn"}
    project.server.answer_probe = lambda caller: caller.send(200, reply)
    project.run("-k", "bedrock-plain")
    assert seen[0][2].startswith("AWS4-HMAC-SHA256") and not script_of(project)
    assert not any("def reproduce" in text for text in project.files("out").values())


def test_a_key_that_could_be_a_word_is_hidden_in_a_parameter_of_any_name(project, seen):
    project.target(url=f"{project.url}?code=$MY_KEY")
    project.env["MY_KEY"] = "swordfish"
    done = project.run("-k", PLAIN, "--cassette-mode=record")
    assert seen[0][0].endswith("?code=swordfish")
    assert not any("swordfish" in text for text in (done.stdout, *project.files("out", "cassettes").values()))
