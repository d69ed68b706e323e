"""What only a model behind an engine shows: the constraint on its output, and how a parser reads half a text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from turnproof.conversation import Call, Reply, words_of
from turnproof.jsonio import as_object, quote, same_text
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.judge.drafts import ended_by_marker, lost_words
from turnproof.judge.evidence import failure_line, item_line, pair_lines
from turnproof.protocols.base import Breach
from turnproof.scenario.model import is_malformed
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


@check("reply.cut-item-completed", needs=["engine"], when=["answered"])
def half_a_call(context: TurnContext) -> Iterator[Breach]:
    """Arguments that are handed on as far as they came are no JSON, so no client runs them. Closed ones are run."""
    turn = context.turn
    if turn.plan.upstream.fault != "gives-up" or turn.missed or not turn.plan.calls:
        return
    for attempt in filter(None, (turn.attempt, turn.plain_twin)):
        calls = attempt.reply.calls
        if attempt.reply.stop == "calls" and calls and _looks_whole(calls[-1], turn.plan.calls):
            message = "The model broke off within a call, and the client got a finished call with other arguments."
            yield Breach("reply.cut-item-completed", message, pair_lines(turn.plan.calls[-1], calls[-1]))


def _looks_whole(call: Call, scripted: Sequence[Call]) -> bool:
    """Whether a client would run it, although the model never finished it. Many take blank arguments for `{}`."""
    if any(same_text(each.arguments, call.arguments) for each in scripted):
        return False
    if (call.raw or {}).get("status") == "incomplete":
        return False
    return not (is_malformed(call) and call.arguments.strip())


@check("reply.reasoning-dropped", needs=["engine", "scripted-reply"], when=["answered"])
def reasoning_after_a_marker(context: TurnContext) -> Iterator[Breach]:
    thought = ended_by_marker(context)
    if thought and (lost := lost_words(thought, context.turn.reply.items)):
        message = "A call marker ended the reasoning, and the words after it reached the client nowhere."
        lines = (f"- reasoning {quote(' '.join(lost), 200)}",)
        yield Breach("reply.reasoning-dropped", message, lines, "reasoning")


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
