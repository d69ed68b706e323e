"""Learning the ids that a server gave. A scenario has none, so its calls and other items carry stand-ins."""

from __future__ import annotations

from collections.abc import Sequence

from turnproof.conversation import Call, Unknown
from turnproof.jsonio import same_text
from turnproof.protocols.spelling import ids_in
from turnproof.transcript.turns import ObservedTurn


def ids_given_in(turn: ObservedTurn) -> dict[str, str]:
    """The server's id for each stand-in in a turn's output, as far as the reply has the item."""
    return _ids_of_calls(turn) | _ids_of_other_items(turn) | _ids_of_calls_to_approve(turn)


def _ids_of_calls(turn: ObservedTurn) -> dict[str, str]:
    """Calls pair by their names and arguments. Those that are left pair by their names and their order."""
    ids: dict[str, str] = {}
    spare = list(turn.reply.calls)
    for by_arguments in (True, False):
        for planned in turn.plan.calls:
            if planned.call_id in ids:
                continue
            if call := _first_like(planned, spare, by_arguments=by_arguments):
                spare.remove(call)
                ids[planned.call_id] = call.call_id
    return ids


def _first_like(planned: Call, calls: Sequence[Call], *, by_arguments: bool) -> Call | None:
    for call in calls:
        if call.name == planned.name and (not by_arguments or same_text(planned.arguments, call.arguments)):
            return call
    return None


def _ids_of_other_items(turn: ObservedTurn) -> dict[str, str]:
    """Items of other types pair by their types and their order, and their ids by the fields that hold them."""
    spare: dict[str, list[Unknown]] = {}
    for item in turn.reply.items:
        if isinstance(item, Unknown):
            spare.setdefault(item.type, []).append(item)
    ids = {}
    for planned in turn.plan.output or ():
        if not isinstance(planned, Unknown) or not spare.get(planned.type):
            continue
        given = dict(ids_in(spare[planned.type].pop(0).raw))
        for field, stand_in in ids_in(planned.raw):
            if field in given:
                ids[stand_in] = given[field]
    return ids


def _ids_of_calls_to_approve(turn: ObservedTurn) -> dict[str, str]:
    """The calls to a tool server that wait for the client's approval pair by their order."""
    tool_servers = turn.protocol.extensions.tool_servers
    if not (turn.plan.servers and tool_servers):
        return {}
    stand_ins = [run.call.call_id for run in turn.plan.runs if run.due == "awaits-approval"]
    given = [call.id for call in tool_servers.read_calls(turn.reply.items) if call.output is None and call.id]
    return dict(zip(stand_ins, given, strict=False))
