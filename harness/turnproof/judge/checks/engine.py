"""Checks of a model server whose engine is the mock: the constraint on the model's output, and the tool parser."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from turnproof.conversation import Call, Reply, words_of
from turnproof.jsonio import Object, as_object, as_text, parse_or_none, quote, same_text, texts_in
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import failure_line, item_line, pair_lines
from turnproof.judge.in_prompt import end_of
from turnproof.protocols.base import Breach
from turnproof.scenario.model import is_malformed
from turnproof.transcript.demands import Demand, demands_of
from turnproof.transcript.turns import ModelRequest, ObservedTurn

_LONG_VALUE = 400  # characters
_SAMPLE_LENGTH = 16  # characters by which a value's start or end is known

# What each demand forbids, in words that follow "lets the model".
_FORBIDDEN: dict[Demand, str] = {
    "call": "answer without a call, although `tool_choice` demands one",
    "names": "call a tool that `tool_choice` does not allow",
    "schema": "give a text that does not fit the request's schema",
    "strict": "give a strict tool arguments that do not fit its schema",
}


@check("request.option-ignored", "request.strict-unenforced", needs=["engine"], when=["answered"])
def demands_enforced(context: TurnContext) -> Iterator[Breach]:
    """The mock tries texts that break each demand on the constraint, and its reply lists those that were admitted."""
    turn, request = context.turn, context.turn.attempt.at_engine
    assert request
    if turn.flaw == "request":
        return
    constraint = _constraint(request)
    admitted = as_object(request.hop.reading.document.get("admitted"))
    for demand in demands_of(turn.plan):
        if constraint and admitted.get(demand):
            lines = (_constraint_line(constraint), f"admits      {quote(admitted[demand], 300)}")
            yield _unenforced(demand, turn, lines)
        elif not constraint and (demand != "names" or _offers_forbidden_tool(turn, request)):
            yield _unenforced(demand, turn, ("constraint  none", "admits      any text"), field="unbound")


def _constraint(request: ModelRequest) -> Object:
    return as_object(request.hop.body.get("constraint"))


def _constraint_line(constraint: Object) -> str:
    return f"constraint  {quote(constraint.get('rules'), 300)}"


def _offers_forbidden_tool(turn: ObservedTurn, request: ModelRequest) -> bool:
    """A server may also enforce the names of `tool_choice` by showing the model no other tool."""
    choice = turn.plan.options.tool_choice
    assert choice and request.shown
    tools = request.shown.tools
    if request.is_prompt_only:  # an earlier call has a tool's name too, but not its description
        prompt = as_text(request.hop.body.get("prompt"))
        tools = tuple(tool for tool in turn.request.tools if tool.description and end_of(tool.description, prompt))
    return any(not tool.name.endswith(choice.names) for tool in tools)


def _unenforced(demand: Demand, turn: ObservedTurn, lines: tuple[str, ...], field: str = "") -> Breach:
    choice = turn.plan.options.tool_choice
    rule = "request.strict-unenforced" if demand == "strict" else "request.option-ignored"
    subject = f"tool_choice {choice.mode}" if choice and demand in ("call", "names") else demand
    return Breach(rule, f"The engine lets the model {_FORBIDDEN[demand]}.", lines, subject, field=field)


@check("request.tool-lost", needs=["engine"], when=["answered"])
def calls_possible(context: TurnContext) -> Iterator[Breach]:
    """A schema for the reply is about its text. A constraint that is only that schema leaves no room for a call."""
    turn, request = context.turn, context.turn.attempt.at_engine
    assert request
    constraint = _constraint(request)
    is_only_json = constraint.get("kind") in ("json", "json_object") and "call" not in demands_of(turn.plan)
    if is_only_json and turn.plan.calls and turn.missed:
        message = "The model cannot call its tools, since the constraint admits only the JSON of the final answer."
        yield Breach("request.tool-lost", message, (_constraint_line(constraint),), "constraint")


@check("reply.cut-item-completed", needs=["engine"], when=["answered"])
def half_a_call(context: TurnContext) -> Iterator[Breach]:
    """A parser may hand on half a call's arguments, which no client runs. If it closes them, a client runs the call."""
    turn = context.turn
    upstream = turn.plan.upstream
    if not upstream.cuts or upstream.where != "arguments" or turn.missed:
        return
    for attempt in (turn.attempt, turn.plain_twin):
        if attempt is None or not attempt.reply.calls:
            continue
        last_call = attempt.reply.calls[-1]
        # The token limit tells a client that the call is cut, unless the call itself says otherwise.
        is_told = attempt.reply.stop == "limit" and (last_call.raw or {}).get("status") != "completed"
        if not is_told and _looks_whole(last_call, turn.plan.calls):
            message = "The model's output ended within a call, and the client got a finished call with other arguments."
            yield Breach("reply.cut-item-completed", message, pair_lines(turn.plan.calls[-1], last_call))


def _looks_whole(call: Call, scripted: Sequence[Call]) -> bool:
    """Whether a client would run it, although the model never finished it."""
    if any(same_text(each.arguments, call.arguments) for each in scripted):
        return False
    if (call.raw or {}).get("status") == "incomplete":
        return False
    if not call.arguments.strip():
        return True  # many clients take blank arguments for `{}`
    return not is_malformed(call)


@check("stream.arguments-held", needs=["engine", "scripted-reply"], when=["answered"])
def arguments_as_they_come(context: TurnContext) -> Iterator[Breach]:
    """The engine gave a long value token by token. So no delta should have both its ends."""
    turn = context.turn
    if not turn.request.stream or context.delivery.of_engine or "whole-calls" in turn.protocol.features:
        return
    for call in turn.plan.calls:
        value = max(texts_in(parse_or_none(call.arguments)), key=len, default="")
        if len(value) < _LONG_VALUE:
            continue
        ends = value[:_SAMPLE_LENGTH].encode(), value[-_SAMPLE_LENGTH:].encode()
        deltas = [line for line in turn.exchange.body.splitlines() if b"delta" in line]
        if any(all(end in line for end in ends) for line in deltas):
            message = (
                f"The model wrote an argument of {len(value):,} characters, and it came to the client in one delta."
            )
            yield Breach("stream.arguments-held", message)


@check("reply.modes-differ", "reply.modes-differ-at-limit", needs=["engine"], when=["answered", "failed"])
def modes_agree(context: TurnContext) -> Iterator[Breach]:
    """A parser has to read the same text in the same way, streamed or not."""
    turn = context.turn
    if turn.plain_twin is None or turn.missed:
        return
    streamed, plain = turn.reply, turn.plain_twin.reply
    if _replies_agree(streamed, plain):
        return
    is_plain_refused = plain.failure is not None and plain.failure.status != 500
    if is_plain_refused and streamed.calls and "text-arguments" not in turn.protocol.features:
        return  # a plain reply has no place for arguments that are no JSON
    rule = "reply.modes-differ-at-limit" if turn.plan.upstream.fault == "token-limit" else "reply.modes-differ"
    lines = (*_reply_lines("stream", streamed), *_reply_lines("plain ", plain))
    yield Breach(rule, "The model's text was read one way in a stream, and another in a plain reply.", lines)


def _replies_agree(streamed: Reply, plain: Reply) -> bool:
    """Arguments that are cut short are of no use in either mode, so only the names of calls count."""
    if streamed.failure or plain.failure:
        return bool(streamed.failure and plain.failure)
    if streamed.text.strip() != plain.text.strip():
        return False
    return [call.name for call in streamed.calls] == [call.name for call in plain.calls]


def _reply_lines(label: str, reply: Reply) -> list[str]:
    lines = [item_line(item) for item in reply.items if isinstance(item, Call) or words_of(item).strip()]
    if reply.failure:
        lines.append(failure_line(reply.failure))
    return [f"{label}  {line}" for line in lines or ["nothing"]]
