"""A recorded request as a scenario has to send it again: without what a run must not repeat, and in stretches."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from turnproof.cassette.secrets import is_sensitive
from turnproof.clients.sent_as import history_field
from turnproof.conversation import Item, kind_of
from turnproof.jsonio import Json, Object, as_list, as_object, as_text
from turnproof.protocols.spelling import rewritten
from turnproof.transcript.refused import REFUSED
from turnproof.transcript.rounds import Round
from turnproof.transcript.turns import ObservedTurn

# With these, a run would have the server call a real host, or look up what only the recorded server had.
_NOT_FOR_A_RUN = {"mcp_servers", "prompt", "cachedContent", "cached_content", "api_base", "base_url"}
_REMOTE_TOOL = re.compile(r"mcp.*|connector")


@dataclass(frozen=True, slots=True)
class RecordedRequest:
    body: Object
    left_out: tuple[str, ...]  # in words


def tool_name(name: str, turn: ObservedTurn) -> str:
    """A name that every vendor takes, unless the turn was refused, perhaps for this very name."""
    if turn.exchange.status in REFUSED:
        return name
    return re.sub(r"[^a-zA-Z0-9_-]", "_", name)[:128] or "unnamed"


def is_for_a_run(option: str) -> bool:
    return option not in _NOT_FOR_A_RUN and not is_sensitive(option)


def recorded_request(turn: ObservedTurn) -> RecordedRequest:
    body = dict(turn.attempt.hop.body)
    left_out = _remove_options(body) + _remove_remote_tools(body)
    new_names = {}
    for tool in turn.request.offered:
        if tool.is_plain and tool_name(tool.name, turn) != tool.name:
            new_names[tool.name] = tool_name(tool.name, turn)
    if new_names:
        left_out += [f"the name `{name}`, which is now `{new}`" for name, new in new_names.items()]
        body = rewritten(body, lambda key, text: new_names.get(text, text) if key in ("name", "tool_name") else text)
    return RecordedRequest(body, tuple(left_out))


def _remove_options(body: Object) -> list[str]:
    """Remove those that are not for a run, and say in words which they were."""
    names = [name for name, value in body.items() if value and not is_for_a_run(name)]
    for name in names:
        del body[name]
    return [f"the option `{name}`" for name in names]


def _remove_remote_tools(body: Object) -> list[str]:
    """Remove them, with a `tool_choice` that needs them, and say in words what was removed."""
    remote = [tool for tool in as_list(body.get("tools")) if _remote_kind(tool)]
    if not remote:
        return []
    removed = [f"tools of the type `{_remote_kind(tool)}`" for tool in remote]
    body["tools"] = [tool for tool in body["tools"] if tool not in remote]
    if not body["tools"]:
        del body["tools"]
    if "tool_choice" in body and ("tools" not in body or _remote_kind(body["tool_choice"])):
        del body["tool_choice"]
        removed.append("the option `tool_choice`")
    return removed


def _remote_kind(tool: Json) -> str | None:
    for kind in (as_text(as_object(tool).get("type")), *as_object(tool)):
        if _REMOTE_TOOL.fullmatch(kind):
            return kind
    return None


def placed_items(turn: ObservedTurn) -> list[Item]:
    """The items that a request sends, each with its entry's place as its `group`."""
    entries = as_list(turn.attempt.hop.body.get(history_field(turn.protocol)))
    places = {id(entry): place for place, entry in enumerate(entries)}
    items = []
    for item in turn.request.items:
        place = places.get(id(item.raw), 0) if item.group is None else item.group
        items.append(replace(item, group=place))
    return items


def dereferenced(items: Sequence[Item], outputs: dict[str, Item]) -> list[Item]:
    """An item reference becomes the item that it names, if that is among the recorded `outputs`."""
    found = []
    for item in items:
        if kind_of(item) == "item_reference" and item.id in outputs:
            item = replace(outputs[item.id], group=item.group)
        found.append(item)
    return found


def split_history(history: Json, rounds: Sequence[Round]) -> tuple[list[Json], list[Json]]:
    """The preamble of a request's history, and its stretches: the first round's inputs, its reply, and so on."""
    if not isinstance(history, list):
        return [], [history]
    halves: list[Sequence[Item]] = []
    for each in rounds:
        halves += [each.inputs, each.output]
    halves = halves[:-1]  # the last reply is no part of the request
    starts = [len(history)]
    for half in reversed(halves):
        starts.append(min([starts[-1], *(item.group or 0 for item in half)]))
    starts.reverse()
    return history[: starts[0]], [history[start:end] for start, end in pairwise(starts)]
