"""No secret is in any output, and redaction changes no verdict."""

import base64
import json
import os
import random
import string
from urllib.parse import quote

import pytest

from safety.stub import GREETING, PLAIN, STREAM, Caller
from support import command

KEY = "Zq7Lm2Xw9Rt4Vb8Nc3Hd6Jf1Kg5Ps0Ya"
RECORD = "--cassette-mode=record"
_LONGEST_PIECE = 7


def leaks(project, done, *secrets):
    """The pieces of secrets in the terminal's text, the reports, the JUnit file and the cassettes."""
    outputs = {"terminal": done.stdout, **project.files("out", "cassettes")}
    size = _LONGEST_PIECE + 1
    pieces = {secret[start : start + size] for secret in secrets for start in range(len(secret) - size + 1)}
    return sorted({str(where) for where, text in outputs.items() if any(piece in text for piece in pieces)})


@pytest.fixture
def keyed(project):
    project.env["STUB_KEY"] = KEY
    project.target(key_env="STUB_KEY")
    return project


def test_a_cookie_that_is_not_ascii_goes_back_as_it_came(keyed):
    cookies = []

    def answer(caller):
        cookies.append(caller.headers["cookie"])
        caller.say(set_cookie="office=Łódź")

    keyed.server.answer = answer
    keyed.scenario("turns: [{user: Greet me., model: [{say: Hello.}]}, {user: Again., model: [{say: Hello.}]}]")
    done = keyed.run()
    assert (done.returncode, leaks(keyed, done, KEY)) == (0, [])
    assert cookies[-1].encode("latin-1").decode() == "office=Łódź"


@pytest.mark.parametrize("status", [400, 403])
def test_a_key_in_a_long_message_is_hidden_before_the_message_is_cut(keyed, status):
    keyed.server.answer = lambda caller: caller.fail(status, "No. " * 8 + f"Bad key {KEY}; " * 40)
    done = keyed.run(RECORD)
    assert "Bad key REDACTED" in done.stdout
    assert leaks(keyed, done, KEY) == []


def test_what_a_failing_command_logs_of_its_environment_is_hidden(project):
    project.env["VENDOR_TOKEN"] = inherited = KEY[::-1]
    project.target(url=None, start={"command": 'echo "got $LICENCE $VENDOR_TOKEN"; exit 3', "env": {"LICENCE": KEY}})
    done = project.run()
    assert "got REDACTED REDACTED" in done.stdout
    assert leaks(project, done, KEY, inherited) == []


def test_secrets_at_any_depth_of_a_targets_body_are_hidden(project):
    project.target(body={"api_key": KEY, "routing": {"vendors": [{"vendor_secret": KEY[::-1]}]}})
    project.server.answer = lambda caller: caller.fail(400, f"Cannot route {json.dumps(caller.body)}")
    done = project.run(RECORD)
    assert project.outcomes() == ["failed", "failed"]
    assert leaks(project, done, KEY, KEY[::-1]) == []


def test_a_password_that_is_echoed_in_base64_is_hidden(project):
    project.target(url=project.url.replace("//", f"//ann:{KEY}@"))
    project.server.answer = lambda caller: caller.fail(400, f"Who is {caller.headers['authorization'][6:]}?")
    done = project.run(RECORD)
    assert "Who is REDACTED" in done.stdout
    assert leaks(project, done, KEY, base64.b64encode(f"ann:{KEY}".encode()).decode()) == []


@pytest.mark.parametrize("url", [f"htp://ann:{KEY}@127.0.0.1:1", f"ann:{KEY}@127.0.0.1:1", f"http://ann:{KEY}@:x"])
def test_a_mistyped_url_is_shown_without_its_password(project, url):
    done = command("turnproof", "run", f"--target={url}", cwd=project.folder)
    assert "is not a URL" in done.stdout
    assert leaks(project, done, KEY) == []


def test_a_key_that_is_spelt_over_several_refusal_deltas_is_hidden(keyed):
    deltas = [{"refusal": piece} for piece in (KEY[:11], KEY[11:22], KEY[22:])]
    keyed.server.answer = lambda caller: caller.say(None, deltas=deltas)
    done = keyed.run(RECORD, "-k", STREAM)
    assert keyed.files("cassettes")
    assert leaks(keyed, done, KEY) == []


def test_a_result_with_a_password_in_it_replays_as_it_was_recorded(project):
    project.scenario(
        "tools: {find_queue: {description: Find a queue.}}\n"
        "turns:\n"
        "  - {user: Find the queue., model: [{call: find_queue, arguments: {}}]}\n"
        '  - {results: {find_queue: "amqp://worker:guest99@queue.invalid/jobs"}, model: [{say: Found it.}]}\n'
    )
    for mode in ("record", "replay"):
        done = project.run("--target=reference", "--target-protocol=chat", f"--cassette-mode={mode}")
        assert project.outcomes() == ["passed", "passed"], done.stdout


def test_a_question_that_holds_a_cookies_value_replays_as_it_was_recorded(project):
    project.scenario(GREETING.replace("Greet me.", "Greet ap-south-2."))
    project.server.answer = lambda caller: caller.say(set_cookie="zone=ap-south-2")
    for mode in ("record", "replay"):
        done = project.run(f"--cassette-mode={mode}")
        assert project.outcomes() == ["passed", "passed"], done.stdout


# For any secret, wherever it was given, however it is spelt, and wherever in a reply it comes back.

_SPELLINGS = [str, lambda secret: quote(secret, safe=""), lambda secret: json.dumps(secret)[1:-1]]


def _in_deltas(caller, text, chance):
    cuts = sorted(chance.sample(range(len(text)), 12))
    field = chance.choice(["content", "refusal", "reasoning_content"])
    caller.say("", deltas=[{field: text[a:b]} for a, b in zip([0, *cuts], [*cuts, None], strict=True)])


def _in_call(caller, text, _):
    call = {"index": 0, "id": text, "type": "function", "function": {"name": text, "arguments": text}}
    caller.say(None, calls=[call], finish="tool_calls")


_PLACES = [
    lambda caller, text, chance: caller.fail(chance.choice([400, 404, 422, 500]), text),
    lambda caller, text, _: caller.send(400, f"<html>{text}</html>".encode(), "text/html"),
    lambda caller, text, _: caller.send(200, text.encode(), "text/plain"),
    lambda caller, text, _: caller.send(200, f"data: {text}\n\n{text}\n\n".encode(), "text/event-stream"),
    lambda caller, text, _: caller.say(text, finish=text),
    lambda caller, text, _: caller.say(x_debug=text, finish=None),
    _in_deltas,
    _in_call,
]


@pytest.mark.parametrize("seed", range(int(os.environ.get("TURNPROOF_SEEDS", "2"))))
def test_no_output_holds_a_secret_wherever_a_server_puts_it(project, seed):
    chance = random.Random(seed)

    def secret(more=""):
        return "".join(chance.choices(string.ascii_letters + string.digits + more, k=chance.randint(16, 70)))

    key, header, in_body, in_query = secrets = secret("-_"), secret("+/"), secret("+/&"), secret()
    project.env |= {"STUB_KEY": key, "STUB_TEAM": header}
    settings = {"headers": {"x-team": "$STUB_TEAM"}, "body": {"extra": {"client_secret": in_body}}}
    project.target(url=f"{project.url}/v1?token={in_query}", key_env="STUB_KEY", **settings)
    for number in range(3 * len(_PLACES)):
        project.scenario(GREETING.replace("Greet me.", f"Greet {number} people."), f"greeting-{number}")

    def answer(caller: Caller):
        number = int(caller.body["messages"][0]["content"].split()[1])
        echoes = [f"{'so ' * chance.randrange(40)}{chance.choice(_SPELLINGS)(each)} " for each in secrets * 3]
        _PLACES[number % len(_PLACES)](caller, "".join(chance.sample(echoes, len(echoes))).strip(), chance)

    project.server.answer = answer
    done = project.run(RECORD, "-rA", "--showlocals")
    outputs = {"terminal": done.stdout, **project.files("out", "cassettes")}
    masked = {getattr(where, "name", where) for where, text in outputs.items() if "REDACTED" in text}
    assert masked >= {"terminal", "report.json", "report.md", "report.html", "junit.xml", f"{PLAIN}.yaml"}
    assert leaks(project, done, *secrets) == []
