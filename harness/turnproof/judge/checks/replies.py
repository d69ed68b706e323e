"""Whether the model's reply reaches the client: its items, its stop reason, and what the scenario expects of it.

Here `said` is the reply as the model gave it, and `got` is the reply as the client read it.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from turnproof.conversation import Call, Item, Message, Reasoning, Reply, kind_of, offered, words_of
from turnproof.jsonio import letters, parse_or_none, texts_in
from turnproof.judge.alterations import alteration
from turnproof.judge.checks.base import check
from turnproof.judge.checks.own_markup import says_own_markup
from turnproof.judge.context import TurnContext, carries_any_arguments
from turnproof.judge.diff import ChangeKind, Diff, ItemChange, compare, reasoning_copies, subject_of, untouched
from turnproof.judge.equivalence import ExpectedItem, Features
from turnproof.judge.evidence import change_in_lines, item_line, what_changed
from turnproof.judge.expected import items_said
from turnproof.judge.oddities import Oddity
from turnproof.judge.sorting import one_for_each_fault
from turnproof.protocols.base import Breach, Protocol
from turnproof.scenario.expectations import unmet
from turnproof.scenario.model import Turn, is_malformed
from turnproof.transcript.speech import NOTHING_LEFT

_NOUNS = {"call": "a call", "assistant": "text", "reasoning": "reasoning"}
_USUAL_RULES: dict[ChangeKind, str] = {
    "lost": "reply.item-lost",
    "added": "reply.item-added",
    "duplicated": "reply.item-added",
    "moved": "reply.reordered",
    "altered": "reply.item-altered",
    "exposed": "reply.reasoning-exposed",
    "unsigned": "reply.signature-lost",
    "wordless": "reply.reasoning-dropped",
}
_MESSAGES: dict[ChangeKind, str] = {
    "lost": "The model gave {item} that did not reach the client.",
    "added": "The client got {item} that the model did not give.",
    "duplicated": "The model gave {item} that reached the client more than once.",
    "moved": "The model gave {item} that reached the client in another place.",
    "altered": "The model gave {item} that reached the client in a changed form.",
    "exposed": "The model gave {item} that reached the client as visible text.",
    "unsigned": "The model gave {item} that reached the client without its signature.",
    "wordless": "The model gave {item} that reached the client without its words.",
}
# Each stop reason, in words that follow "the turn".
STOPS = {
    "end": "is complete",
    "calls": "needs tool output",
    "limit": "hit the token limit",
    "other": "ended for another reason",
}


@check(
    "reply.item-lost",
    "reply.item-added",
    "reply.item-altered",
    "reply.reordered",
    "reply.reasoning-dropped",
    "reply.reasoning-exposed",
    "reply.signature-lost",
    "value.number-rounded",
    "call.malformed-replaced",
    "reply.unknown-call-dropped",
    needs=["scripted-reply"],
    when=["answered"],
)
def items_at_client(context: TurnContext) -> Iterator[Breach]:
    said = _known_reply(context)
    if said is None:
        return
    plan = context.turn.plan
    got = context.turn.reply
    if plan.servers and NOTHING_LEFT.text not in said.text:
        got = _without_filler(got)

    as_delivered = _oddly_delivered_reply(context)
    if as_delivered and not _compare_replies(as_delivered, got, context):
        return
    has_engine = "engine" in context.evidence
    if has_engine and plan.upstream.cuts:
        return  # a parser may read half a reply in any way, and `engine.modes_agree` checks that it keeps to one
    if says_own_markup(context):
        return  # it has no one right reading, and `own_markup.py` checks what any reading has to keep
    if has_engine and _calls_only_unknown_tools(said, plan) and not got.calls:
        yield from _unknown_calls_dropped(said, got)
        return
    has_tool_parser = has_engine or context.last_model_request is None
    if has_tool_parser and plan.malformed and _is_fair_parse_of_malformed_calls(said, got):
        return
    yield from _compare_replies(said, got, context, _oddity(context, said))


def _known_reply(context: TurnContext) -> Reply | None:
    """What the model said, if that is known word for word."""
    said = context.turn.said
    if said is None or not context.asks_for_reply:
        return None
    if said.stop == "limit" and context.last_model_request is None:
        return None  # only the server's tokenizer knows where the limit cut it
    return said


def _without_filler(reply: Reply) -> Reply:
    """Leave out the text that the mock gives when a server asks it once more than the script has replies for."""
    items = tuple(item for item in reply.items if words_of(item) != NOTHING_LEFT.text)
    return replace(reply, items=items)


def _oddly_delivered_reply(context: TurnContext) -> Reply | None:
    """The mock's reply as a client would read it, if it had an odd delivery. A gateway may pass that on as it came."""
    request = context.last_model_request
    if request and context.delivery_is_odd and request.protocol is context.turn.protocol:
        return request.reply
    return None


def _oddity(context: TurnContext, said: Reply) -> Oddity | None:
    request = context.last_model_request
    if request and context.delivery_is_odd:
        return Oddity(context.odd_deliveries, said.items, request.exchange.body)
    return None


def _upstream(context: TurnContext) -> Protocol:
    request = context.last_model_request
    return request.protocol if request else context.turn.protocol


def _calls_only_unknown_tools(said: Reply, plan: Turn) -> bool:
    names = {tool.name for tool in offered(plan.tools, plan.inputs)}
    return bool(said.calls) and all(call.name not in names for call in said.calls)


def _unknown_calls_dropped(said: Reply, got: Reply) -> Iterator[Breach]:
    """A tool parser may take only the names of the offered tools for calls. It should give the others as text."""
    if dropped := [call for call in said.calls if call.name not in got.text]:
        message = "The model called a tool that was not offered, and the client got neither the call nor its text."
        yield Breach("reply.unknown-call-dropped", message, (f"- {item_line(dropped[0])}",), "call")


def _is_fair_parse_of_malformed_calls(said: Reply, got: Reply) -> bool:
    """A tool parser cannot tell where malformed arguments end. It may give text, or take in what follows them."""
    if not got.calls:
        return True
    if len(said.calls) != len(got.calls):
        return False
    for written, parsed in zip(said.calls, got.calls, strict=True):
        if written.name != parsed.name or not parsed.arguments.startswith(written.arguments):
            return False
        if not (is_malformed(written) and is_malformed(parsed)):
            return False
    return True


def _compare_replies(said: Reply, got: Reply, context: TurnContext, oddity: Oddity | None = None) -> list[Breach]:
    client, upstream = context.turn.protocol, _upstream(context)
    # The client is owed a custom call even where the upstream made it as a function call.
    shared = client.features & (upstream.features | {"custom-tools"})
    features = shared | items_said(said.items, client)
    said, got = _without_cut_call(said, got)
    if got.stop == "other" and not carries_any_arguments(client, streamed=context.turn.request.stream):
        said = _without_malformed_calls(said, got)
    expected = [ExpectedItem(item, optional=_may_be_left_out(item, features)) for item in said.items]
    if untouched(expected, got.items):
        return []

    diff = compare(expected, got.items, features, reasoning_copies(upstream, client))
    changes = [change for change in diff.changes if change.kind in _USUAL_RULES]
    # A client of another protocol is owed a signature only if its own reasoning always has one.
    is_owed_signatures = "signatures" in features and (client is upstream or "signed-reasoning" in client.features)
    if not is_owed_signatures:
        changes = [change for change in changes if change.kind != "unsigned"]

    faults = one_for_each_fault(changes, partial(_classify, context=context), oddity)
    breaches = [_with_message(breach, change, diff) for breach, change in faults]
    if "template" in upstream.features and any(breach.rule == "reply.item-lost" for breach in breaches):
        # A parser gives as text what it does not recognise, so the added text is the lost item.
        return [breach for breach in breaches if breach.rule != "reply.item-added"]
    return breaches


def _may_be_left_out(item: Item, features: Features) -> bool:
    """Whether an item is reasoning that the route has no place for."""
    if not isinstance(item, Reasoning):
        return False
    if "reasoning" not in features:
        return True
    return not item.text and "signatures" not in features


def _without_cut_call(said: Reply, got: Reply) -> tuple[Reply, Reply]:
    """Half a call is of no use, so it need not arrive. What counts is that the client is told of the token limit."""
    if said.stop != "limit" or not said.items:
        return said, got
    last = said.items[-1]
    if not (isinstance(last, Call) and is_malformed(last)):
        return said, got
    if len(got.calls) == len(said.calls) and _is_remnant_of(got.items[-1], last):
        got = replace(got, items=got.items[:-1])
    return replace(said, items=said.items[:-1]), got


def _without_malformed_calls(said: Reply, got: Reply) -> Reply:
    """A finish reason such as Gemini's `MALFORMED_FUNCTION_CALL` stands for the calls that a protocol cannot carry."""
    if len(got.calls) == len(said.calls):
        return said
    items = tuple(item for item in said.items if not (isinstance(item, Call) and is_malformed(item)))
    return replace(said, items=items)


def _is_remnant_of(item: Item, cut: Call) -> bool:
    """Whether an item is the call that was cut: as far as it came, shorter, closed again, or wrapped."""
    if not isinstance(item, Call) or item.name != cut.name:
        return False
    is_prefix = letters(cut.arguments).startswith(letters(item.arguments).removesuffix("null"))
    return is_prefix or cut.arguments in texts_in(parse_or_none(item.arguments))


def _classify(change: ItemChange, context: TurnContext) -> Breach:
    """A breach with its rule, subject and change, but no message yet."""
    client, subject = context.turn.protocol, _subject(change)
    if change.kind == "lost" and isinstance(change.item, Reasoning):
        # Such a thought is nothing but the signature that the next turn needs.
        is_signature = client is _upstream(context) and "opening-thought" in client.features and not change.item.text
        return Breach("reply.signature-lost" if is_signature else "reply.reasoning-dropped", "", subject=subject)
    if change.kind == "unsigned" and client is not _upstream(context):
        return Breach("reply.reasoning-dropped", "", subject=subject)
    if change.only_rounds:
        return Breach("value.number-rounded", "")
    if change.replaces_malformed_arguments and not carries_any_arguments(client, streamed=context.turn.request.stream):
        return Breach("call.malformed-replaced", "")
    if change.kind == "altered":
        return Breach("reply.item-altered", "", subject=subject, change=alteration(change.item, change.actual))
    return Breach(_USUAL_RULES[change.kind], "", subject=subject)


def _subject(change: ItemChange) -> str:
    before, after = change.item, change.actual
    if isinstance(before, Call) and isinstance(after, Call) and before.custom and not after.custom:
        return "custom call"
    if change.kind == "moved":
        return ""
    return subject_of(before)


def _with_message(breach: Breach, change: ItemChange, diff: Diff) -> Breach:
    kind = kind_of(change.item)
    message = _MESSAGES[change.kind].format(item=_NOUNS.get(kind, f"a `{kind}` item"))
    if change.kind == "altered":
        message = f"{message} {what_changed(change)}".strip()
    return replace(breach, message=message, evidence=change_in_lines(change, diff))


@check("reply.cut-item-completed", needs=["script"], when=["answered"])
def cut_item(context: TurnContext) -> Iterator[Breach]:
    scripted, got = context.turn.plan.upstream, context.turn.reply
    if scripted.fault != "token-limit" or got.stop != "limit" or not got.items:
        return
    last = got.items[-1]
    is_cut_call = isinstance(last, Call) and is_malformed(last)
    is_cut_text = isinstance(last, Message) and scripted.where == "text"
    if (is_cut_call or is_cut_text) and last.raw and last.raw.get("status") == "completed":
        message = "The token limit cut the reply's last item, and that item says `completed`."
        yield Breach("reply.cut-item-completed", message, (item_line(last),), kind_of(last))


@check("reply.stop-wrong", needs=["scripted-reply"], when=["answered"])
def stop_at_client(context: TurnContext) -> Iterator[Breach]:
    said, got = _known_reply(context), context.turn.reply
    if said is None or _is_stop_right(context, said, got):
        return
    message = f"The turn {STOPS[said.stop or 'other']}, and the client was told that it {STOPS[got.stop or 'other']}."
    subject = "false limit" if got.stop == "limit" else said.stop or ""
    yield Breach("reply.stop-wrong", message, tuple(map(item_line, got.items[-3:])), subject)


def _is_stop_right(context: TurnContext, said: Reply, got: Reply) -> bool:
    as_delivered = _oddly_delivered_reply(context)
    delivered_stop = as_delivered.stop if as_delivered else None
    if got.stop in (said.stop, delivered_stop):
        return True
    request = context.last_model_request
    if said.extra and request and got.stop == request.reply.stop:
        return True  # the scenario spells the stop reason out in the protocol's own field
    if said.stop == "limit":
        return "stop-reasons" not in context.turn.protocol.features & _upstream(context).features
    # Where the calls were lost or made up, that is the fault. The stop reason only follows the items.
    return bool(said.calls) != bool(got.calls)


@check("turn.unexpected", needs=["scripted-reply"], when=["answered"])
def expectations(context: TurnContext) -> Iterator[Breach]:
    if not context.asks_for_reply:
        return
    for problem in unmet(context.turn.plan.expect, context.turn.reply):
        yield Breach("turn.unexpected", problem)


@check("turn.unexpected", needs=["model-requests"])
def end_of_loop(context: TurnContext) -> Iterator[Breach]:
    if problem := context.unexpected_end_of_loop:
        yield Breach("turn.unexpected", problem)
