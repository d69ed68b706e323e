"""Whether the details of the model's reply, and its progress events, reach the client.

`details.py` says what a detail is. The mock gives details only where a scenario spells an item out in the client's own
protocol, so they have to arrive as they are.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Item
from turnproof.jsonio import Json, Object, as_object, as_text, parse_or_none
from turnproof.judge.carrying import broken_links, changes, not_arrived, repeated_parts
from turnproof.judge.checks.base import check
from turnproof.judge.checks.details import detail_breach, detail_line
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import change_lines
from turnproof.protocols.base import Breach, Protocol
from turnproof.protocols.kinds import words_for
from turnproof.protocols.sse import Parser
from turnproof.transcript.turns import ObservedTurn
from turnproof.wire import Exchange


@check("reply.detail-lost", "reply.item-added", needs=["model-requests", "scripted-reply"], when=["answered"])
def details_at_client(context: TurnContext) -> Iterator[Breach]:
    turn, request = context.turn, context.last_model_request
    if not (turn.said and request and request.protocol is turn.protocol and context.asks_for_reply):
        return
    reading = turn.attempt.reading
    yield from _check_items(turn, turn.reply.items, "the client")
    if reading.streamed is not None:
        yield from _check_items(turn, reading.streamed, "the client's `output_item.done` events")

    if lost := changes(turn.said.extra, reading.document):
        field, _, _ = lost[0]
        message = f"The reply's `{field}` did not reach the client as the model gave it."
        yield Breach("reply.detail-lost", message, change_lines(lost), field)


def _spelt_out_items(turn: ObservedTurn) -> list[Item]:
    """The items of the model's reply that the scenario gives in a protocol's own JSON."""
    if turn.said is None:
        return []
    return [item for item in turn.said.items if item.raw_protocol]


def _check_items(turn: ObservedTurn, arrived_items: Sequence[Item], receiver: str) -> Iterator[Breach]:
    kinds = turn.protocol.kinds
    said_items = _spelt_out_items(turn)
    said = kinds.of_items(said_items)
    if not said:
        return
    arrived = kinds.of_items(arrived_items)
    for detail, instead in not_arrived(said, arrived):
        breach = detail_breach("reply.detail-lost", receiver, detail, instead)
        yield replace(breach, subject="item") if detail.sort == "item" else breach
    for detail in repeated_parts(said, arrived):
        message = f"The client got {words_for(detail.feature)} twice."
        yield Breach("reply.item-added", message, (detail_line(detail),), detail.name)
    for pair in broken_links(said_items, arrived_items):
        yield Breach("reply.detail-lost", f"The items {pair} reached {receiver} with no id in common.", subject="ids")


@check("stream.event-lost", needs=["model-requests", "scripted-reply"], when=["answered"])
def events_at_client(context: TurnContext) -> Iterator[Breach]:
    turn, request = context.turn, context.last_model_request
    if not (request and request.protocol is turn.protocol and turn.request.stream and _spelt_out_items(turn)):
        return
    sent = progress_events(turn.protocol, request.exchange)
    arrived = progress_events(turn.protocol, turn.exchange)
    for name, events in sent.items():
        if lost := changes(events, arrived.get(name, [])):
            message = f"The model's `{name}` events did not reach the client as they were."
            yield Breach("stream.event-lost", message, change_lines(lost), "progress", instance=name)

    order_of_arrival = [name for name in arrived if name in sent]
    if len(order_of_arrival) == len(sent) and order_of_arrival != list(sent):
        evidence = (f"model   {', '.join(sent)}", f"client  {', '.join(arrived)}")
        yield Breach("stream.event-lost", "The model's events reached the client in another order.", evidence, "order")


def progress_events(protocol: Protocol, exchange: Exchange) -> dict[str, list[Json]]:
    """The events that tell how far an item is, such as `response.web_search_call.searching`, by their names.

    Consecutive deltas are joined, since a server may cut them anew.
    """
    prefixes = tuple(protocol.kinds.names("events"))
    if not prefixes:
        return {}
    by_name: dict[str, list[Json]] = {}
    for sse_event in Parser().feed(exchange.body):
        event = as_object(parse_or_none(sse_event.data))
        name = as_text(event.get("type"))
        if not name.startswith(prefixes):
            continue
        earlier = by_name.setdefault(name, [])
        if earlier and _has_delta(earlier[-1]) and _has_delta(event):
            earlier[-1]["delta"] += event["delta"]
        else:
            earlier.append(_without_numbering(event))
    return by_name


def _has_delta(event: Object) -> bool:
    return isinstance(event.get("delta"), str)


def _without_numbering(event: Object) -> Object:
    """A server may give items other ids and indexes, so all that counts is whether an event has them."""
    return {
        **event,
        "item_id": bool(as_text(event.get("item_id"))),
        "output_index": type(event.get("output_index")) is int,
        "sequence_number": None,
    }
