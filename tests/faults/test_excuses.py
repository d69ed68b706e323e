"""An excuse covers only the loss that it names: a fault that is planted behind one is still caught."""

import json
import re
from dataclasses import replace

import pytest

from cassette.traffic import TOOL, call, output, say, turn
from engine.small_server import session_with
from engine.test_planted import run as run_parser_case
from faults.bench import bench, cases_of
from gateway.faults.hidden import (
    HIDDEN,
    HONEST_MENDING,
    IMAGE,
    INVENTED,
    NOTICES,
    UNANSWERED,
    in_place_of_image,
    replies,
)
from judge.scripted import ANSWERED, ASKED, CHAT, called, chat, through_gateway, verdict_on
from judge.test_other_forms import verdict_between, with_search
from support import ROOT, cases
from turnproof.judge.excuses import WORDS
from turnproof.judge.verdict import judge
from turnproof.protocols.delivery import DELIVERIES
from turnproof.transcript.model import Hop, Recorder, Transcript


def run(case_id, upstream, switches, declares=()):
    client = re.search(r"\[(\w+)-", case_id)[1]
    declares_nothing = not declares and "declared-system-prompt" not in switches
    with bench(upstream, switches, probed_as=declares_nothing and client, **dict(declares)) as play:
        return play(cases_of(client)[case_id]).result


def musts(result):
    return {finding.rule for finding in result.findings if finding.level == "must"}


@pytest.mark.parametrize("fault", HIDDEN, ids=lambda fault: f"{fault.behind}: {fault.does}")
def test_a_fault_does_not_hide_behind_what_is_forgiven(fault):
    result = run(fault.case, fault.upstream, fault.switches, fault.declares)
    assert fault.rule in musts(result), result.reason or result.findings


@pytest.mark.parametrize("notice", NOTICES)
def test_an_honest_notice_may_stand_for_an_image(notice):
    result = run(IMAGE, "chat", [in_place_of_image(notice)])
    assert (result.outcome, result.findings) == ("passed", ())


def test_an_honest_stand_in_may_mend_a_history():
    result = run(UNANSWERED, "chat", HONEST_MENDING, {"repairs_history": True})
    assert (result.outcome, result.findings) == ("passed", ())


@pytest.mark.parametrize(
    "delivery", [each for each in DELIVERIES.values() if each.nonstandard_on], ids=lambda each: each.name
)
def test_an_odd_delivery_excuses_no_invented_words(delivery):
    case = next(case for case in cases_of("responses").values() if case.delivery.name == delivery.name)
    has_calls = any(turn.calls for turn in case.scenario.turns)
    fault = replies("call", json.dumps({"job": 7654321})) if has_calls else replies("assistant", INVENTED)
    result = run(case.id, delivery.nonstandard_on[0], [fault])
    assert "reply.item-altered" in musts(result), result.reason or result.findings


# The other excuses need traffic that the test gateway does not make, so it is written out.
ASK = {"input": "How is job 382?", "tools": [TOOL]}
PLAIN, STREAM = turn(ASK, call(), reply_id="resp_1"), turn({**ASK, "stream": True}, call(), reply_id="resp_1")
AUDIO = chat([ASKED], say(), stream=True, modalities=["text", "audio"])


def edited(exchange, old, new, count=-1, **fields):
    assert old.encode() in exchange.body
    return replace(exchange, chunks=(exchange.body.replace(old.encode(), new.encode(), count),), **fields)


def recorded(*exchanges, faithful=False, excerpt=False):
    return judge(Transcript(tuple(map(Hop, exchanges)), recorder=Recorder(faithful, excerpt)))


def scrubbed(call_id="call_REDACTED", job=382):
    return {**called(json.dumps({"job": job}))["tool_calls"][0], "id": call_id}


def sent_back(job):
    reply = {"role": "assistant", "tool_calls": [scrubbed(job=job)]}
    return chat([ASKED, reply, {**ANSWERED, "tool_call_id": "call_REDACTED"}], say())


def relayed_beside_own_fault():
    """The mock misshapes one field, and the server another."""
    from_mock = edited(chat([ASKED], call()), '"role":"assistant"', '"role":7')
    return verdict_on(through_gateway(1, edited(from_mock, '"name":"get_status"', '"name":7'), from_mock))


def text_invented_without_usage():
    scenario = "deliveries: [no-usage]\nturns: [{user: 'How is job 382?', model: [{say: It failed.}]}]"
    upstream = turn({"messages": [ASKED]}, say(), path=CHAT)
    hops = through_gateway(1, edited(upstream, "It failed.", INVENTED), upstream)
    return verdict_on(hops, scenario=scenario, variant="chat-plain-resent-no-usage")


TWO_ITEMS = turn(ASK, *(replace(say(), id=name) for name in ("msg_REDACTED", "msg_1", "msg_1")))


def with_made_up_words_after_a_marker():
    with session_with("marker-ends-reasoning", "words-made-up", written=True, thinks=True) as session:
        return run_parser_case(session, "markup-in-reasoning")


def with_a_word_lost_before_a_marker():
    with session_with("word-before-marker-lost", written=True) as session:
        return run_parser_case(session, "marker-at-end")


def with_a_new_time_after_a_new_user_message():
    with session_with("clock", written=True) as session:
        return session.run(cases(["chat"], "linear/recall[chat-plain-resent]")[0]).result


WRITTEN_OUT = [
    ("own-markup", with_a_word_lost_before_a_marker, "reply.item-altered"),
    ("own-markup", with_made_up_words_after_a_marker, "reply.item-added"),
    (
        "A tool that is defined twice",
        lambda: verdict_between(with_search("Not loaded yet."), with_search("Something else.")),
        "request.tool-altered",
    ),
    ("old-reasoning", with_a_new_time_after_a_new_user_message, "cache.prefix-broken"),
    ("relayed", relayed_beside_own_fault, "wire.shape"),
    ("model-without-usage", text_invented_without_usage, "reply.item-altered"),
    ("audio", lambda: recorded(edited(AUDIO, '"finish_reason":"stop"', '"finish_reason":null')), "stream.no-end"),
    (
        "audio",
        lambda: recorded(edited(edited(AUDIO, '"role"', '"audio":{},"role"'), '"choices":[', '"choices":7,"x":[', 1)),
        "wire.shape",
    ),
    (
        "client-left",
        lambda: recorded(edited(STREAM, "call_0123", "call_9999", 1, ending="left")),
        "stream.call-id-changed",
    ),
    (
        "background",
        lambda: recorded(edited(turn({**ASK, "background": True}, call()), '"usage"', "usage")),
        "wire.not-json",
    ),
    (
        "background",
        lambda: recorded(
            replace(turn({**ASK, "background": True, "stream": True}, call()), chunks=STREAM.chunks[:3]), faithful=True
        ),
        "stream.no-end",
    ),
    (
        "websocket",
        lambda: recorded(
            replace(STREAM, chunks=(*STREAM.chunks[:3], b'data: {"type":"error","error":{"message":"No."}}\n\n'))
        ),
        "stream.no-failed-event",
    ),
    (
        "unsupported",
        lambda: verdict_on(through_gateway(1, replace(chat([ASKED], call()), status=500, chunks=(b"Oops",)))),
        "turn.failed",
    ),
    ("proxy", lambda: recorded(replace(PLAIN, status=400, chunks=(b'{"no":"message"}',))), "error.shape"),
    ("excerpt", lambda: recorded(edited(PLAIN, '"name":"get_status"', '"name":7'), excerpt=True), "wire.shape"),
    ("headers-filtered", lambda: recorded(replace(STREAM, headers={"content-type": "text/html"})), "wire.content-type"),
    (
        "call-ids-scrubbed",
        lambda: recorded(chat([ASKED], call("call_REDACTED")), sent_back(job=999)),
        "client.item-altered",
    ),
    (
        "call-ids-scrubbed",
        lambda: recorded(chat([ASKED], call("call_REDACTED"), call("a"), call("a"))),
        "id.call-repeated",
    ),
    (
        "calls-look-alike",
        lambda: recorded(*[edited(chat([ASKED], call("call_REDACTED")), "382}", "382")] * 2),
        "call.arguments-not-json",
    ),
    ("item-ids-scrubbed", lambda: recorded(TWO_ITEMS), "id.item-repeated"),
    (
        "reply-ids-scrubbed",
        lambda: recorded(
            PLAIN,
            edited(
                turn(
                    {**ASK, "input": [output()], "previous_response_id": "resp_1"},
                    say(),
                    reply_id="resp_REDACTED",
                    tokens=40,
                ),
                '"resp_1"',
                '"resp_7"',
            ),
        ),
        "state.parent-not-echoed",
    ),
]


@pytest.mark.parametrize(("verdict", "rule"), [pytest.param(*rest, id=behind) for behind, *rest in WRITTEN_OUT])
def test_a_fault_does_not_hide_behind_an_excuse(verdict, rule):
    assert rule in {finding.rule for finding in verdict().findings}


def forgiven():
    """The topic of each row under "What is forgiven": its first cell, up to any comma."""
    page = (ROOT / "docs/reference/gateways.md").read_text()
    section = page.partition("## What is forgiven")[2].partition("\n## ")[0]
    return set(re.findall(r"^\| (.+?)(?:,| \|)", section, re.MULTILINE)) - {"What"}


def test_every_excuse_and_every_forgiven_difference_has_a_planting():
    planted = {fault.behind for fault in HIDDEN} | {behind for behind, *_ in WRITTEN_OUT}
    assert {name.partition(",")[0] for name in planted} == WORDS.keys() | forgiven()
