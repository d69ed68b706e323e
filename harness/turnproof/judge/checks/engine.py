"""What only a model behind an engine shows: the constraint on its output, and how a parser reads half a text."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.conversation import Call, Reply, words_of
from turnproof.jsonio import as_object, quote
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import failure_line, item_line
from turnproof.protocols.base import Breach
from turnproof.transcript.demands import Demand, demands_of

_FORBIDDEN: dict[Demand, str] = {
    "call": "answer without a call, although `tool_choice` demands one",
    "names": "call a tool that `tool_choice` does not allow",
    "schema": "give a text that does not fit the request's schema",
    "strict": "give a strict tool arguments that do not fit its schema",
}


@check("request.option-ignored", "request.strict-unenforced", needs=["engine"], when=["answered"])
def demands_enforced(context: TurnContext) -> Iterator[Breach]:
    turn, asked = context.turn, context.turn.attempt.at_engine
    assert asked and asked.shown
    choice, constraint = turn.plan.options.tool_choice, as_object(asked.hop.body.get("constraint"))
    admitted = as_object(asked.hop.reading.document.get("admitted"))
    for demand in demands_of(turn.plan) if turn.flaw != "request" else ():
        has_other_tool = choice and any(not tool.name.endswith(choice.names) for tool in asked.shown.tools)
        if constraint and admitted.get(demand):
            lines = (
                f"constraint  {quote(constraint.get('rules'), 300)}",
                f"admits      {quote(admitted[demand], 300)}",
            )
        elif not constraint and (demand != "names" or has_other_tool):
            lines = ("constraint  none", "admits      any text")
        else:
            continue
        rule = "request.strict-unenforced" if demand == "strict" else "request.option-ignored"
        subject = f"tool_choice {choice.mode}" if choice and demand in ("call", "names") else demand
        yield Breach(
            rule,
            f"The engine lets the model {_FORBIDDEN[demand]}.",
            lines,
            subject,
            field="" if constraint else "unbound",
        )


@check("request.tool-lost", needs=["engine"], when=["answered"])
def calls_possible(context: TurnContext) -> Iterator[Breach]:
    """A schema for the reply is about its text. A constraint that is only that schema leaves no room for a call."""
    turn, asked = context.turn, context.turn.attempt.at_engine
    assert asked
    constraint = as_object(asked.hop.body.get("constraint"))
    is_only_json = constraint.get("kind") in ("json", "json_object") and "call" not in demands_of(turn.plan)
    if is_only_json and turn.plan.calls and turn.missed:
        message = "The model cannot call its tools, since the constraint admits only the JSON of the final answer."
        yield Breach(
            "request.tool-lost", message, (f"constraint  {quote(constraint.get('rules'), 300)}",), "constraint"
        )


@check("reply.modes-differ", "reply.modes-differ-at-limit", needs=["engine"], when=["answered", "failed"])
def modes_agree(context: TurnContext) -> Iterator[Breach]:
    turn = context.turn
    if turn.plain_twin is None or turn.missed or _is_same(turn.reply, turn.plain_twin.reply):
        return
    refusal = turn.plain_twin.reply.failure
    if refusal and refusal.status != 500 and turn.reply.calls and "text-arguments" not in turn.protocol.features:
        return  # a plain reply has no place for arguments that are no JSON
    rule = "reply.modes-differ-at-limit" if turn.plan.upstream.fault == "token-limit" else "reply.modes-differ"
    lines = (*_lines("stream", turn.reply), *_lines("plain ", turn.plain_twin.reply))
    yield Breach(rule, "The model's text was read one way in a stream, and another in a plain reply.", lines)


def _is_same(streamed: Reply, plain: Reply) -> bool:
    """Arguments that are cut short are of no use in either mode, so only the names of calls count."""
    if streamed.failure or plain.failure:
        return bool(streamed.failure and plain.failure)
    names = [[call.name for call in reply.calls] for reply in (streamed, plain)]
    return streamed.text.strip() == plain.text.strip() and names[0] == names[1]


def _lines(mode: str, reply: Reply) -> list[str]:
    items = (item for item in reply.items if isinstance(item, Call) or words_of(item).strip())
    shown = [*map(item_line, items), *([failure_line(reply.failure)] if reply.failure else [])]
    return [f"{mode}  {line}" for line in shown or ["nothing"]]
