"""Details: all that neutral items, tools and options do not hold. One path judges every kind, known or not."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Item, Message, Unknown
from turnproof.jsonio import Json, Object, as_object, as_text, objects, parse_or_none, quote
from turnproof.judge.carrying import broken_links, changes, not_arrived, repeated_parts
from turnproof.judge.checks.base import VALID, check
from turnproof.judge.checks.offers import tool_pairs
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import change_lines
from turnproof.judge.traces import Traces
from turnproof.judge.views import ModelView
from turnproof.protocols.base import Breach, Protocol
from turnproof.protocols.kinds import Detail, words_for
from turnproof.protocols.sse import Parser
from turnproof.transcript.script import unmarked
from turnproof.transcript.turns import ObservedTurn
from turnproof.wire import Exchange


@check(
    *("request.detail-lost", "request.detail-dropped", "history.item-lost", "history.item-duplicated"),
    "history.result-mispaired",
    needs=["model-requests", "history"],
    when=VALID,
)
def details_at_model(context: TurnContext) -> Iterator[Breach]:
    for view in context.views:
        yield from _history(view)
        yield from _tools(view)
        sent = _settings(context.turn.protocol, view.turn.attempt.hop.body, view.turn.exchange)
        own = {f"option:{name}" for name in context.transcript.facts.body} | view.stays_at_server
        if wanted := [detail for detail in sent if detail.feature.partition(".")[0] not in own]:
            arrived = [*_settings(view.upstream, view.asked.hop.body, view.asked.exchange), *view.arrived_details]
            yield from _judged(wanted, arrived, view, view.same_protocol)


def _settings(protocol: Protocol, body: Object, exchange: Exchange) -> list[Detail]:
    field = protocol.spellings and protocol.spellings.instructions_field
    parts = [Message("system", "", raw=raw) for raw in objects(body.get(field or ""))]
    kinds = protocol.kinds
    return [*kinds.of_options(body), *kinds.of_headers(exchange.request_headers), *kinds.of_items(parts)]


def _history(view: ModelView) -> Iterator[Breach]:
    details = view.history_details
    if not details:
        return
    # A system message may have become a part of the instructions.
    arrived = [*view.arrived_details, *_settings(view.upstream, view.asked.hop.body, view.asked.exchange)]
    native = [detail for detail in details if view.is_native(detail) and detail.sort != "item"]
    yield from _judged(native, arrived, view, as_it_is=True)
    yield from _judged([detail for detail in details if not view.is_native(detail)], arrived, view, as_it_is=False)
    for detail in repeated_parts(native, arrived):
        message = f"The model was shown {words_for(detail.feature)} more than once."
        yield Breach("history.item-duplicated", message, (_line(detail),), detail.name)
    counted = view.native_items
    expected = (entry.item for entry in view.expected if not entry.optional)
    for pair in broken_links([item for item in expected if _is_counted(item, counted)], view.shown.items):
        yield Breach(
            "history.result-mispaired", f"The items {pair} reached the model with no id in common.", subject="other"
        )


def _is_counted(item: Item, features: frozenset[str]) -> bool:
    return not isinstance(item, Unknown) or f"item:{item.type}" in features


def _tools(view: ModelView) -> Iterator[Breach]:
    client, upstream = view.turn.protocol.kinds, view.upstream.kinds
    holders = [tool for tool in view.turn.request.tools if tool.members]
    namespaces = ((own, next((t for t in view.shown.tools if t.name == own.name), None)) for own in holders)
    pairs = list(tool_pairs(view))
    for tool, other in (*pairs, *namespaces):
        sent = client.of_tool(tool)
        if _searches_itself(view):
            sent = [detail for detail in sent if detail.name != "defer_loading"]
        if sent and (other or any(paired for own, paired in pairs if own in tool.members)):
            is_same = view.same_protocol and other is not None and other.kind == tool.kind
            arrived = [replace(detail, holder=tool.name) for detail in upstream.of_tool(other)] if other else []
            found = _judged([replace(detail, holder=tool.name) for detail in sent], arrived, view, is_same)
            yield from (
                each if tool.is_plain else replace(each, subject=f"{tool.kind} tool", instance=each.subject)
                for each in found
            )


def _searches_itself(view: ModelView) -> bool:
    """Then the server, and not the model's, decides when a deferred tool is loaded."""
    searches = [own.kind for own in view.sent_tools if "tool_search" in own.kind]
    return bool(searches) and not any(other.kind in searches for other in view.shown.tools)


def _judged(sent: Sequence[Detail], arrived: Sequence[Detail], view: ModelView, as_it_is: bool) -> Iterator[Breach]:
    kinds = view.turn.protocol.kinds
    for detail, other in not_arrived(sent, arrived) if as_it_is else ():
        is_unlisted = detail.sort == "option" and detail.name.partition(".")[0] not in kinds.names("options")
        is_hint = is_unlisted or detail.name in kinds.names("hints")
        yield _lost("request.detail-dropped" if is_hint else "request.detail-lost", "the model", detail, other)
    if as_it_is or not sent:
        return
    traces = view.traces_of([*view.history_details, *sent])
    shared = view.upstream.kinds.names("shared")
    arrived_shared = [detail for detail in arrived if _last_name(detail) in shared]
    for detail in sent:
        if rule := _rule_in_translation(detail, arrived_shared, traces, view):
            breach = _lost(rule, "the model in any form", detail, None)
            is_content = detail.sort in ("item", "part")
            subject = (
                ("record" if rule != "history.item-lost" else f"other {detail.sort}") if is_content else breach.subject
            )
            yield replace(breach, subject=subject, instance=detail.name)


def _last_name(detail: Detail) -> str:
    return detail.name.rpartition(".")[2]


def _rule_in_translation(detail: Detail, arrived: Sequence[Detail], traces: Traces, view: ModelView) -> str | None:
    """The rule that a server broke which had to translate this detail."""
    kinds, name = view.turn.protocol.kinds, _last_name(detail)
    if name in view.upstream.kinds.names("shared"):
        is_there = any(_last_name(other) == name and not changes(detail.value, other.value) for other in arrived)
        return None if is_there else "request.detail-dropped"
    if detail.name in kinds.names("hints") or not traces.lack(detail):
        return None
    is_content = detail.sort in ("item", "part") and detail.name not in kinds.names("records")
    return "history.item-lost" if is_content else "request.detail-dropped"


def _lost(rule: str, receiver: str, detail: Detail, other: Detail | None) -> Breach:
    named = words_for(detail.feature)
    named = named[0].upper() + named[1:] + (f" of {quote(unmarked(detail.holder), 50)}" if detail.holder else "")
    subject = detail.name.partition(".")[0]  # the fields of one option go together
    if other is None:
        return Breach(rule, f"{named} did not reach {receiver}.", (f"- {_line(detail)}",), subject)
    lines = change_lines(changes(detail.value, other.value)) or (f"it is on {quote(unmarked(other.holder), 80)}",)
    return Breach(rule, f"{named} reached {receiver} in a changed form.", lines, subject)


def _line(detail: Detail) -> str:
    return f"{detail.name}  {unmarked(quote(detail.value, 240))}"


@check("reply.detail-lost", "reply.item-added", needs=["model-requests", "scripted-reply"], when=["answered"])
def details_at_client(context: TurnContext) -> Iterator[Breach]:
    """The mock gives details only in their own protocol, so they have to arrive as they are."""
    turn, asked = context.turn, context.last_model_request
    if not (turn.said and asked and asked.protocol is turn.protocol and context.asks_for_reply):
        return
    kinds, reading = turn.protocol.kinds, turn.attempt.reading
    spelt = [item for item in turn.said.items if item.spelt_in]
    said = kinds.of_items(spelt)
    views = {"the client": turn.reply.items, "the client's `output_item.done` events": reading.streamed}
    for receiver, items in ((receiver, items) for receiver, items in views.items() if said and items is not None):
        arrived = kinds.of_items(items)
        for detail, other in not_arrived(said, arrived):
            breach = _lost("reply.detail-lost", receiver, detail, other)
            yield replace(breach, subject="item") if detail.sort == "item" else breach
        for detail in repeated_parts(said, arrived):
            yield Breach(
                "reply.item-added", f"The client got {words_for(detail.feature)} twice.", (_line(detail),), detail.name
            )
        for pair in broken_links(spelt, items):
            yield Breach(
                "reply.detail-lost", f"The items {pair} reached {receiver} with no id in common.", subject="ids"
            )
    if found := changes(turn.said.extra, reading.document):
        message = f"The reply's `{found[0][0]}` did not reach the client as the model gave it."
        yield Breach("reply.detail-lost", message, change_lines(found), found[0][0])


@check("stream.event-lost", needs=["model-requests", "scripted-reply"], when=["answered"])
def events_at_client(context: TurnContext) -> Iterator[Breach]:
    turn, asked = context.turn, context.last_model_request
    if not (asked and asked.protocol is turn.protocol and turn.request.stream and _has_spelt_items(turn)):
        return
    sent, arrived = (progress_events(turn.protocol, exchange) for exchange in (asked.exchange, turn.exchange))
    for name, events in sent.items():
        if found := changes(events, arrived.get(name, [])):
            message = f"The model's `{name}` events did not reach the client as they were."
            yield Breach("stream.event-lost", message, change_lines(found), "progress", instance=name)
    if sent.keys() <= arrived.keys() and list(sent) != [name for name in arrived if name in sent]:
        lines = (f"model   {', '.join(sent)}", f"client  {', '.join(arrived)}")
        yield Breach("stream.event-lost", "The model's events reached the client in another order.", lines, "order")


def _has_spelt_items(turn: ObservedTurn) -> bool:
    return turn.said is not None and any(item.spelt_in for item in turn.said.items)


def progress_events(protocol: Protocol, exchange: Exchange) -> dict[str, list[Json]]:
    """By name, the events that tell how far an item is. An item's deltas are joined, as a server may cut them anew."""
    starts, by_name = tuple(protocol.kinds.names("events")), dict[str, list[Json]]()
    for data in _objects(exchange) if starts else ():
        if not (name := as_text(data.get("type"))).startswith(starts):
            continue
        events = by_name.setdefault(name, [])
        place = {"item_id": bool(as_text(data.get("item_id"))), "output_index": type(data.get("output_index")) is int}
        event = {**data, **place, "sequence_number": None}
        if events and isinstance(data.get("delta"), str) and isinstance(events[-1].get("delta"), str):
            events[-1]["delta"] += data["delta"]
        else:
            events.append(event)
    return by_name


def _objects(exchange: Exchange) -> Iterable[Object]:
    return (as_object(parse_or_none(event.data)) for event in Parser().feed(exchange.body))
