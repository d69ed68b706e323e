"""Transcripts of scripted cases, written out hop by hop. Nothing here opens a socket."""

from pathlib import Path

from cassette.traffic import turn
from turnproof.judge.verdict import judge
from turnproof.scenario.cases import case_of_variant
from turnproof.scenario.loading import parse_scenario
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.model import Hop, Transcript
from turnproof.transcript.script import Script

CHAT, MESSAGES = "/v1/chat/completions", "/v1/messages"
TOOL_LOOP = """
tools:
  get_status: {description: The state of a job., parameters: {type: object}}
turns:
  - user: How is job 382?
    model: [{call: get_status, arguments: {job: 382}}]
  - results: {get_status: failed}
    model: [{say: It failed.}]
"""
_FUNCTION = {"name": "get_status", "description": "The state of a job.", "parameters": {"type": "object"}}

ASKED = {"role": "user", "content": "How is job 382?"}
ANSWERED = {"role": "tool", "tool_call_id": "call_0123456789", "content": "failed"}


def called(arguments='{"job": 382}'):
    function = {"name": "get_status", "arguments": arguments}
    return {"role": "assistant", "tool_calls": [{"id": "call_0123456789", "type": "function", "function": function}]}


def chat(messages, *items, tokens=20, **fields):
    body = {"messages": messages, "tools": [{"type": "function", "function": _FUNCTION}], **fields}
    return turn(body, *items, path=CHAT, tokens=tokens)


def responses(items, *output, reply_id="resp_1", tokens=20, **fields):
    body = {"input": items, "tools": [{"type": "function", **_FUNCTION}], **fields}
    return turn(body, *output, reply_id=reply_id, tokens=tokens)


def through_gateway(number, sent, *upstream):
    """The hops of one turn: the client's, and those that it caused at the mock model."""
    return [Hop(sent, "server", number), *(Hop(each, "model", number) for each in upstream)]


def verdict_on(*turns, scenario=TOOL_LOOP, variant="chat-plain-resent", mocked=True, **facts):
    case = case_of_variant(parse_scenario(scenario, Path("example.yaml"), "example"), variant)
    hops = tuple(hop for hops in turns for hop in hops)
    return judge(Transcript(hops, Script(case), TargetFacts("m", mocked, **facts)))


def roots(verdict):
    """Each root cause with the rules of its consequences."""
    return [(found.rule, found.turn, [each.rule for each in found.consequences]) for found in verdict.findings]
