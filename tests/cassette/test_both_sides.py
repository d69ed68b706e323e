"""A capture with both sides of a gateway is judged as a run is, and becomes a test."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import typer
import yaml
from typer.testing import CliRunner

from cassette.captures import HOSTS, Played, har, interleaved, json_lines, play, side
from cassette.from_captures import FORMS, checked, musts
from cassette.traffic import call, say, turn
from faults.bench import cases_of
from gateway.faults import PLANTINGS
from support import SHARED
from turnproof.cli.check import check
from turnproof.cli.importing import import_
from turnproof.conversation import Call
from turnproof.jsonio import encode
from turnproof.recordings.check import check_paths
from turnproof.run.session import Session
from turnproof.scenario.cases import expand
from turnproof.scenario.loading import load_scenario
from turnproof.target.loading import Overrides, resolve_target

CHAT = "/v1/chat/completions"
KEY = "f00d-cafe-1234-5678"
FAULTS = [
    "results-paired-by-position", "text-beside-call-lost", "zero-temperature-dropped", "rate-limit-becomes-500",
    "req-named-choice-unconverted", "user-message-before-results", "state-previous-id-ignored",
]  # fmt: skip


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_found_among_other_users_as_a_run_finds_it(fault):
    planting = next(each for each in PLANTINGS if each.fault == fault)
    case = cases_of(planting.client)[planting.case]
    (faulty,) = play(planting.upstream, [fault], [case], probed_as=planting.client)
    sound = play(planting.upstream, [], [case, case], probed_as=planting.client)
    for form in ("HAR", "two files, no times"):
        findings, _ = checked([faulty, *sound] if form == "HAR" else [faulty], form)
        assert musts(findings) == musts(faulty.findings) != set()
    for form in FORMS:
        assert musts(checked(sound, form)[0]) == set()


def at(callee, exchange, **changes):
    return replace(exchange, url=HOSTS[callee] + exchange.path, **changes)


def refused(exchange, status, message, **fields):
    error = {"message": message, "type": "invalid_request_error", "param": None, "code": None, **fields}
    return replace(exchange, status=status, chunks=(encode({"error": error}),))


def relayed(question="Q?", answer="A.", *, shown=None, name="1", tokens=20, **options):
    """The client's exchange, and the model's."""
    outer = turn({"messages": [{"role": "user", "content": question}]}, say(answer), path=CHAT, tokens=tokens)
    body = {"messages": [{"role": "user", "content": shown or question}], **options}
    inner = turn(body, say(answer), path=CHAT, reply_id=f"chatcmpl-upstream-{name}", tokens=tokens)
    return [at("server", outer), at("model", inner)]


@pytest.fixture
def judged(tmp_path):
    def judge(*users, write=har, gateway=None):
        timed = interleaved([Played("", turns, ()) for turns in users])
        paths = [tmp_path / "capture"]
        if write == "two files":
            paths.append(tmp_path / "other")
            for path, callee in zip(paths, ("server", "model"), strict=True):
                path.write_text(json_lines(side(timed, callee)))
        else:
            paths[0].write_text(write(timed))
        run = check_paths(paths, gateway)
        (case,) = run.cases
        return case, " ".join(run.notes)

    return judge


def test_two_users_whom_nothing_tells_apart_are_not_guessed(judged):
    users = [[relayed(question, shown="[object Object]", name=question)] for question in ("Why?", "How?")]
    case, notes = judged(*users, write="two files", gateway="10.0.0.1")
    assert (case.outcome, case.gap.code, case.findings) == ("inconclusive", "history-unseen", ())
    assert "Only the client's side was judged in turns 1, 2" in notes


def test_a_capture_that_does_not_show_its_front_asks_for_it(judged):
    user = [relayed("How is job 382 today?", temperature=2)]
    case, _ = judged(user, write=json_lines)
    assert case.outcome == "inconclusive" and "--gateway=10.0.0.1:4000" in case.reason
    case, _ = judged(user, write=json_lines, gateway="10.0.0.2:4000")
    assert musts(case.findings) == {("request.option-lost", "server")}
    assert judged(user, write=json_lines, gateway=HOSTS["server"])[0].outcome == "passed"


@pytest.mark.parametrize(("names", "outcome"), [((None, None), "inconclusive"), (("client", "upstream"), "failed")])
def test_a_log_without_hosts_needs_a_word_for_each_side(judged, names, outcome):
    outer, inner = relayed("How is job 382?", shown="How is job")
    lines = []
    for name, exchange in zip(names, (outer, inner), strict=True):
        lines.append(
            json.dumps({"side": name, "request": exchange.request_body.decode(), "response": inner.body.decode()})
        )
    case, _ = judged([], write=lambda _: "\n".join(lines))
    assert case.outcome == outcome


@pytest.mark.parametrize("write", [har, "two files"])
def test_replies_that_went_to_the_wrong_users_are_the_gateways_fault(judged, write):
    first, second = relayed("Why?", "Because.", name="one", tokens=21), relayed("How?", "Thus.", name="two", tokens=22)
    first[0], second[0] = replace(first[0], chunks=second[1].chunks), replace(second[0], chunks=first[1].chunks)
    case, _ = judged([first], [second], [relayed(name="three")], write=write)
    assert musts(case.findings) == {("reply.item-altered", "server")}


def test_two_captures_of_one_server_stay_two_cases(tmp_path):
    for name in "ab":
        _, exchange = relayed(name=name * 9)
        (tmp_path / name).write_text(json_lines([(exchange, 0, 0)]))
    assert [case.outcome for case in check_paths([tmp_path]).cases] == ["passed", "passed"]


def test_a_signature_that_the_gateway_wrapped_before_the_capture_began_is_no_loss(judged):
    def sent(signature):
        thought = {"type": "thinking", "thinking": "Hm.", "signature": signature}
        said = {"role": "assistant", "content": [thought, {"type": "text", "text": "Yes."}]}
        ask = {"role": "user", "content": "Is it?"}
        return turn({"max_tokens": 9, "messages": [ask, said, ask]}, say(), path="/v1/messages")

    case, _ = judged([[at("server", sent("d3JhcHBlZA==")), at("model", sent("b3du"))]])
    assert (case.upstream, musts(case.findings)) == ("messages", set())


def test_one_prompt_to_two_vendors_is_no_gateway(judged):
    (first, _), (_, second) = relayed(), relayed(answer="Something else.", tokens=33)
    case, _ = judged([[first], [second]])
    assert (case.outcome, case.turns, case.upstream) == ("passed", 2, None)


@pytest.mark.parametrize("write", [har, "two files"])
def test_retries_of_the_gateway_and_of_the_client_are_no_fault(judged, write):
    outer, inner = relayed()
    busy = refused(inner, 503, "The model is overloaded just now.")
    gave_up = [refused(outer, 503, "The model is overloaded just now."), busy, busy]
    case, notes = judged([gave_up, [outer, busy, inner]], write=write)
    assert (case.outcome, case.turns, case.findings) == ("passed", 2, ())
    assert "Both sides were judged in 2 of 2" in notes and "Not judged" not in notes


def test_an_answer_from_a_model_that_was_not_captured_is_no_hidden_error(judged):
    outer, inner = relayed("Again?", "Yes.", tokens=30)
    case, notes = judged([relayed(), [outer, refused(inner, 503, "The model is overloaded just now.")]])
    assert musts(case.findings) == set() and "Only the client's side was judged in turn 2" in notes


@pytest.mark.parametrize(
    ("added", "message", "found"),
    [
        ({"flavour": "mint"}, "Unknown parameter: 'flavour'.", {("upstream.request-invalid", "server")}),
        ({"tool_choice": "any"}, "Bad `tool_choice`.", {("upstream.request-invalid", "server")}),
        ({}, "This model's maximum context length is 8 tokens. Shorten the `messages`.", set()),
    ],
)
def test_a_refusal_of_the_model_is_the_gateways_fault_if_it_added_the_cause(judged, added, message, found):
    outer, inner = relayed(**added)
    case, _ = judged([[refused(outer, 400, message), refused(inner, 400, message)]])
    assert musts(case.findings) == found


def test_a_history_that_the_client_broke_is_the_clients_fault(judged):
    made = {"id": "call_1", "type": "function", "function": {"name": "f", "arguments": "{}"}}
    ask = {"role": "user", "content": "Go."}
    body = {"messages": [ask, {"role": "assistant", "tool_calls": [made]}, ask]}
    exchange = refused(turn(body, say(), path=CHAT), 400, "No tool message answers call_1.")
    case, _ = judged([[at("server", exchange), at("model", exchange)]])
    assert musts(case.findings) == {("client.request-invalid", "client")}


def test_arguments_that_the_model_miswrote_are_the_models_fault(judged):
    miswritten = Call(call().call_id, "f", '{"a": 1')
    exchange = turn({"messages": [{"role": "user", "content": "Go."}]}, miswritten, path=CHAT)
    case, _ = judged([[at("server", exchange), at("model", exchange)]])
    assert [(each.rule, each.party) for each in case.findings] == [("call.arguments-not-json", "model")]


@pytest.mark.parametrize(
    ("status", "message", "outcome"),
    [
        (500, "KeyError: 'content'", "failed"),
        (500, "Connection error.", "passed"),
        (400, "A guardrail blocked this request.", "passed"),
        (401, "No such key.", "passed"),
    ],
)
def test_an_error_of_the_gateway_alone_is_a_fault_unless_its_set_up_explains_it(judged, status, message, outcome):
    outer, _ = relayed("Something else?")
    case, _ = judged([relayed(), [refused(outer, status, message)]])
    assert case.outcome == outcome


@pytest.fixture
def turnproof(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for fault in ("stringifies", "passes-any", "sound"):
        start = f"{sys.executable} {Path(__file__).with_name('chat_gateway.py')} $PORT $UPSTREAM_URL/v1 {fault}"
        target = {"model": "m", "protocols": ["messages"], "start": {"command": start}}
        Path(f"{fault}.yaml").write_text(yaml.safe_dump(target))
    app = typer.Typer()
    app.command()(check)
    app.command("import")(import_)
    return lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def test_the_key_of_either_side_is_never_shown(turnproof):
    outer, inner = relayed(f"Is {KEY} right?", shown=f"Is {KEY} wrong?")
    inner = replace(inner, request_headers={"authorization": f"Bearer {KEY}"})
    Path("c.har").write_text(har(interleaved([Played("", [[outer, inner]], ())])))
    shown = turnproof("check", "c.har", "--report=out").output + turnproof("import", "c.har").output
    assert "REDACTED wrong" in shown
    assert KEY not in shown + "".join(path.read_text() for path in Path("out").rglob("*.*"))


def test_the_mock_says_what_the_model_said_and_not_what_the_client_got(turnproof):
    (outer, _), (_, inner) = relayed(answer="The job"), relayed(answer="The job has failed.")
    Path("c.har").write_text(har(interleaved([Played("", [[outer, inner]], ())])))
    assert [each["model"] for each in yaml.safe_load(turnproof("import", "c.har").stdout)["turns"]] == [
        [{"say": "The job has failed."}]
    ]


@pytest.mark.shared
def test_both_incidents_become_tests_that_fail_only_on_the_faulty_gateway(turnproof):
    incidents = [
        ("loop", "stringifies", "called `Read` 5 times", '"[object Object]"', 2),
        ("400", "passes-any", "was refused with HTTP 400", 'the gateway sent  tool_choice  "any"', 1),
    ]
    for name, fault, headline, evidence, turns in incidents:
        capture = SHARED / "incidents" / f"{name}-both.har"
        done = turnproof("check", capture)
        lead = done.output.partition("\n\n")[0]
        assert done.exit_code == 1 and headline in lead and evidence in lead and "client's fault" not in done.output
        assert turnproof("import", capture, f"--target={fault}.yaml", "-o", f"{name}.yaml").exit_code == 0
        assert len(load_scenario(Path(f"{name}.yaml")).turns) == turns

    with Session(resolve_target("sound.yaml", Overrides())) as session:
        for name in ("loop", "400"):
            (case,) = expand(load_scenario(Path(f"{name}.yaml")), ["messages"])
            assert session.run(case).result.outcome == "passed"


def test_a_fault_that_does_not_reproduce_is_said_to_be_no_test(turnproof):
    Path("c.har").write_text(har(interleaved([Played("", [relayed("Why is that?", shown="Why is")], ())])))
    done = turnproof("import", "c.har", "--target=reference", "-o", "s.yaml")
    assert done.exit_code == 1 and "does not reproduce on `reference`" in done.output
    assert json.dumps(yaml.safe_load(Path("s.yaml").read_text())).count("Why is that?") == 1
