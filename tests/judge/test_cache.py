"""Which differences between two requests a prompt cache sees, and who is charged with them."""

import csv
import json
from dataclasses import replace

import pytest

from cassette.traffic import RECORDINGS, call, say, turn
from judge.scripted import ANSWERED, ASKED, CHAT, MESSAGES, called, chat, through_gateway, verdict_on
from turnproof.cassette.readers import open_recording
from turnproof.judge.prefixes import find_break
from turnproof.judge.prompts import Block, blocks_of
from turnproof.judge.verdict import judge
from turnproof.protocols import by_name
from turnproof.transcript.model import Hop, Recorder, Transcript

RULE = "cache.prefix-broken"
MARK = {"cache_control": {"type": "ephemeral"}}
LOOP = [ASKED, called(), ANSWERED]
NEXT = [{"role": "assistant", "content": "It failed."}, {"role": "user", "content": "Why?"}]
RENAMED = json.loads(json.dumps(LOOP).replace("call_0123456789", "call_other"))


def system(text):
    return {"role": "system", "content": text}


def tools(*names, **parameters):
    return [{"type": "function", "function": {"name": name, "parameters": parameters}} for name in names]


def of_the_cache(verdict):
    return [(each.party, each.subject) for each in verdict.findings if each.rule == RULE]


def recorded(*exchanges):
    return judge(Transcript(tuple(map(Hop, exchanges)), recorder=Recorder(faithful=False)))


def two_requests(first, second, **usage):
    earlier = turn({"messages": LOOP, **first}, say(), path=CHAT, tokens=2000)
    later = turn({"messages": LOOP + NEXT, **second}, say("Memory."), path=CHAT, tokens=2100)
    document = json.loads(later.body)
    document["usage"]["prompt_tokens_details"] = usage
    return recorded(earlier, replace(later, chunks=(json.dumps(document).encode(),)))


NEEDLESS = {
    "tool order": ({"tools": tools("a", "b")}, {"tools": tools("b", "a")}),
    "tool schema": ({"tools": tools("a", type="object", title="A")}, {"tools": tools("a", title="A", type="object")}),
    "arguments": ({}, {"messages": [ASKED, called('{"job":382}'), ANSWERED, *NEXT]}),
    "call id": ({}, {"messages": RENAMED + NEXT}),
    "time": (
        {"messages": [system("Now: 2026-03-01T09:41:07Z"), *LOOP]},
        {"messages": [system("Now: 2026-03-01T09:41:12Z"), *LOOP, *NEXT]},
    ),
    "system place": ({"messages": [system("Be brief."), *LOOP]}, {"messages": [*LOOP, system("Be brief."), *NEXT]}),
}
NO_FAULT = {
    "other tools": ({"tools": tools("a", "b")}, {"tools": tools("b", "c")}),
    "other schema": ({"tools": tools("a", title="A")}, {"tools": tools("a", title="B")}),
    "other model": ({"tools": tools("a", "b")}, {"tools": tools("b", "a"), "model": "other"}),
    "other instructions": ({"messages": [system("Plan."), *LOOP]}, {"messages": [system("Act."), *LOOP, *NEXT]}),
    "cleared result": ({}, {"messages": [ASKED, called(), {**ANSWERED, "content": "[cleared]"}, *NEXT]}),
    "note at the end": ({"messages": [*LOOP, system("Be brief.")]}, {"messages": [*LOOP, *NEXT, system("Be brief.")]}),
}


@pytest.mark.parametrize("subject", NEEDLESS)
def test_a_client_is_charged_with_a_needless_difference(subject):
    assert of_the_cache(two_requests(*NEEDLESS[subject])) == [("client", subject)]


@pytest.mark.parametrize("name", NO_FAULT)
def test_a_client_may_change_what_the_model_is_told(name):
    assert of_the_cache(two_requests(*NO_FAULT[name])) == []


@pytest.mark.parametrize(("cached", "expected"), [(1920, []), (1024, [("client", "arguments")])])
def test_the_vendors_count_of_cached_tokens_has_the_last_word(cached, expected):
    assert of_the_cache(two_requests(*NEEDLESS["arguments"], cached_tokens=cached)) == expected


def blocks(protocol, body, path):
    return blocks_of(by_name(protocol).model_side.read_request(path, body), by_name(protocol))


def test_a_cache_does_not_see_marks_parts_options_deferred_tools_or_reasoning():
    tool = {"name": "a", "input_schema": {"type": "object"}}
    text = {"type": "text", "text": "Hello."}
    thought = {"type": "thinking", "thinking": "Hm.", "signature": "c2ln"}
    plain = {
        "system": "Be brief.",
        "tools": [tool],
        "messages": [{"role": "user", "content": "Hello."}, {"role": "assistant", "content": "Hello."}],
    }
    dressed = {
        "system": [{"type": "text", "text": "x-anthropic-billing-header: 1"}, {"type": "text", "text": "Be brief."}],
        "tools": [{**MARK, **dict(reversed(tool.items()))}, {**tool, "name": "b", "defer_loading": True}],
        "messages": [{"role": "user", "content": [text | MARK]}, {"role": "assistant", "content": [thought, text]}],
        "temperature": 0.5,
    }
    first, second = (blocks("messages", {"model": "m", "max_tokens": 9, **b}, MESSAGES) for b in (plain, dressed))
    assert [block.kind for block in first] == ["tool", "system", "user", "assistant"]
    assert first == second


def test_ids_and_the_order_of_keys_do_not_count_on_gemini():
    def with_call(**fields):
        contents = [{"role": "model", "parts": [{"functionCall": {"name": "f", **fields}}]}]
        return blocks("gemini", {"contents": contents}, "/v1beta/models/m:generateContent")

    assert with_call(id="a", args={"x": 1, "y": 2}) == with_call(id="b", args={"y": 2, "x": 1})
    assert with_call(args={"x": 1}) != with_call(args={"x": 2})


def test_the_share_counts_from_the_first_character_that_differs():
    earlier = [Block("system", "s" * 50), Block("user", "u" * 50)]
    assert find_break(earlier, [earlier[0], Block("user", "u" * 25 + "v" * 25)]).share == 0.25


@pytest.mark.parametrize(("sent", "expected"), [({}, [("server", "system")]), ({"tool_choice": "none"}, [])])
def test_a_gateway_may_put_a_changed_option_into_the_prompt(sent, expected):
    first = chat([ASKED], call())
    upstream = chat([system("Call no tool."), *LOOP], say(), **sent)
    turns = through_gateway(1, first, first), through_gateway(2, chat(LOOP, say(), **sent), upstream)
    assert of_the_cache(verdict_on(*turns, system_prompt=True)) == expected


@pytest.mark.shared
def test_it_is_silent_on_real_traffic_without_the_help_of_its_usage(monkeypatch):
    monkeypatch.setattr("turnproof.judge.checks.cache._usage_shows_reuse", lambda *_: False)
    with (RECORDINGS / "INDEX.tsv").open() as index:
        files = [row["file"] for row in csv.DictReader(index, delimiter="\t")]
    hits = 0
    for file in files:
        verdict = judge(Transcript(open_recording(RECORDINGS / file).hops, recorder=Recorder(faithful=False)))
        hits += sum(bool(each.reply.usage and each.reply.usage.cached) for each in verdict.observed.turns.values())
        assert of_the_cache(verdict) == [], file
    assert hits >= 50
