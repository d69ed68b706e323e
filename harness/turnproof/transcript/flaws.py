"""What the traffic alone proves to be wrong with a request that was answered. A script says so itself."""

from __future__ import annotations

import re

from turnproof.conversation import Call, Failure, Unknown, offered
from turnproof.jsonio import Object, as_object, as_text, objects
from turnproof.protocols.base import Refusal
from turnproof.protocols.common import PairingFault, pairing_faults
from turnproof.scenario.model import Flaw
from turnproof.transcript.turns import ObservedTurn

_CLIENT_TOOLS = ("function", "custom")
_LET_SERVER_EDIT_HISTORY = ("prompt", "context_management", "multi_agent", "thread")  # fields of a request
_STANDS_FOR_OTHERS = re.compile("reference|compact")  # in the type of an item


def proven_flaw(turn: ObservedTurn, *, parent_deleted: bool) -> Flaw | None:
    if not turn.settled:
        return None
    if turn.request.parent and turn.parent and turn.parent.settled:
        # A WebSocket keeps its last response for the next turn, stored or not.
        if turn.parent.request.options.store is False and not turn.exchange.over_socket:
            return "unstored-parent"
        if parent_deleted:
            return "deleted-parent"
    flaw = _pairing_flaw(turn) if shows_whole_history(turn) else None
    return None if flaw in turn.protocol.validation.overlooks else flaw


def own_refusal(turn: ObservedTurn) -> Failure | None:
    """Why the protocol's own checks refuse a turn's request, if they do."""
    request, protocol = turn.request, turn.protocol
    if malformed := turn.attempt.hop.malformed:
        return malformed
    try:
        if turn.whole:
            protocol.validation.check_tools(offered(request.tools, turn.history), request.options.tool_choice)
            protocol.validation.check_history(turn.history)
    except Refusal as refusal:
        return refusal.failure
    return None


def shows_whole_history(turn: ObservedTurn, *, at_gateway: bool = False) -> bool:
    """False also where the server may have added to the history or cut it, in ways that the traffic does not show.

    Claude Code asks for old reasoning to be cleared in each request. `at_gateway`, that does not count.
    """
    if not turn.whole:
        return False
    for earlier in turn.chain():
        body = earlier.attempt.hop.body
        edits = objects(as_object(body.get("context_management")).get("edits"))
        if at_gateway and edits and all(as_text(edit.get("type")).startswith("clear_thinking") for edit in edits):
            body = {**body, "context_management": None}
        if body.get("truncation") == "auto" or any(body.get(field) for field in _LET_SERVER_EDIT_HISTORY):
            return False
    return not any(isinstance(item, Unknown) and _STANDS_FOR_OTHERS.search(item.type) for item in turn.history)


def sure_pairing_faults(turn: ObservedTurn) -> list[PairingFault]:
    """The calls and results of a turn's history that do not pair, less those that may have a good reason."""
    faults = []
    for fault in pairing_faults(turn.history):
        if fault.kind == "unknown" and _names_other_call(turn, fault.call_id):
            continue
        if fault.kind == "missing" and not _is_owed(turn, fault.call_id):
            continue
        faults.append(fault)
    return faults


def _pairing_flaw(turn: ObservedTurn) -> Flaw | None:
    faults = [fault for fault in sure_pairing_faults(turn) if fault.call_id]
    unknown = [fault.call_id for fault in faults if fault.kind == "unknown"]
    missing = [fault.call_id for fault in faults if fault.kind == "missing"]
    if len(unknown) == len(missing) and _pairs_by_position(turn):
        return None
    # A stream may have had two ids for one call. Then the server has itself to blame for the one that it missed.
    renamed = [call_id for call_id in unknown if _is_in_earlier_reply(turn, call_id)]
    if len(unknown) > len(renamed):
        return "unknown-call"  # which also leaves its call unanswered
    if len(missing) > len(renamed):
        return "missing-result"
    return None


def _pairs_by_position(turn: ObservedTurn) -> bool:
    return turn.protocol.validation.only_counts_calls(f"{turn.exchange.url} {turn.request.model}")


def _names_other_call(turn: ObservedTurn, call_id: str) -> bool:
    """Whether an id is that of a call of a kind that turnproof has no item for."""
    others = (item.raw or {} for item in turn.history if isinstance(item, Unknown))
    return any(call_id in (raw.get("call_id"), raw.get("id")) for raw in others)


def _is_in_earlier_reply(turn: ObservedTurn, call_id: str) -> bool:
    spelled = f'"{call_id}"'.encode(errors="replace")
    return any(spelled in earlier.exchange.body for earlier in turn.chain() if earlier is not turn)


def _is_owed(turn: ObservedTurn, call_id: str) -> bool:
    """Whether the client had to answer a call before it went on."""
    is_the_call = [isinstance(item, Call) and item.call_id == call_id for item in turn.history]
    index = is_the_call.index(True)
    call = turn.history[index]
    assert isinstance(call, Call)
    if index >= len(turn.kept) and all(isinstance(item, Call) for item in turn.history[index:]):
        return False  # the start of a reply, for the model to go on with

    declared: list[Object] = []
    clients_tools: set[str] = set()
    for earlier in turn.chain():
        declared += objects(earlier.attempt.hop.body.get("tools"))
        clients_tools.update(tool.name for tool in earlier.request.tools if tool.is_plain)
    if any(tool.get("async") for tool in declared) or (call.raw or {}).get("async"):
        return False
    # Some servers show the tools that they run themselves as plain calls.
    has_servers_tools = any(as_text(tool.get("type")) not in ("", *_CLIENT_TOOLS) for tool in declared)
    return call.name in clients_tools or not has_servers_tools
