"""Whether the details of a request reach the model. `reply_details.py` does the same for the way back.

A detail is anything on the wire that neutral items, tools and options do not hold, such as `cache_control`, a header or
an item of the type `web_search_call`. Each protocol's `kinds.yaml` sorts them, and `protocols/kinds.py` explains its
lists. Known and unknown details are judged alike, in one of two ways:

- Where both sides speak one protocol, a detail has to arrive as it is.
- Where the server translates, it is enough that the detail's values can be traced anywhere in the request.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Item, Message, Tool, Unknown
from turnproof.jsonio import Object, objects, quote
from turnproof.judge.carrying import broken_links, changes, not_arrived, repeated_parts
from turnproof.judge.checks.base import VALID_COURSES, check
from turnproof.judge.checks.tool_pairs import ToolPair, tool_pairs
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import change_lines
from turnproof.judge.views import ModelView
from turnproof.protocols.base import Breach, Protocol
from turnproof.protocols.kinds import Detail, words_for
from turnproof.transcript.script import unmarked
from turnproof.wire import Exchange


@check(
    "request.detail-lost",
    "request.detail-dropped",
    "history.item-lost",
    "history.item-duplicated",
    "history.result-mispaired",
    needs=["model-requests", "history"],
    when=VALID_COURSES,
)
def details_at_model(context: TurnContext) -> Iterator[Breach]:
    for view in context.views:
        yield from _check_history(view)
        yield from _check_tools(view)
        yield from _check_settings(context, view)


def _check_history(view: ModelView) -> Iterator[Breach]:
    if not view.history_details:
        return
    # The settings count too, since a system message may have become a part of the instructions.
    arrived = [*view.arrived_details, *_arrived_settings(view)]
    native = []
    translated = []
    for detail in view.history_details:
        if not view.is_native(detail):
            translated.append(detail)
        elif detail.sort != "item":  # `history.py` compares whole items
            native.append(detail)

    yield from _check_unchanged(native, arrived, view)
    yield from _check_translated(translated, arrived, view)
    for detail in repeated_parts(native, arrived):
        message = f"The model was shown {words_for(detail.feature)} more than once."
        yield Breach("history.item-duplicated", message, (detail_line(detail),), detail.name)
    for pair in broken_links(_untranslated_items(view), view.shown.items):
        message = f"The items {pair} reached the model with no id in common."
        yield Breach("history.result-mispaired", message, subject="other")


def _untranslated_items(view: ModelView) -> list[Item]:
    """The items that have to arrive, other than those that the server may put in another form."""
    items = []
    for entry in view.expected:
        is_translated = isinstance(entry.item, Unknown) and f"item:{entry.item.type}" not in view.native_items
        if not entry.optional and not is_translated:
            items.append(entry.item)
    return items


def _check_tools(view: ModelView) -> Iterator[Breach]:
    """Only tools that arrived are looked at. `offers.py` reports the others."""
    pairs = tool_pairs(view)
    for tool, offered in (*pairs, *_namespace_pairs(view)):
        has_offered_member = any(pair.offered and pair.sent in tool.members for pair in pairs)
        if not (offered or has_offered_member):
            continue
        for breach in _check_tool(tool, offered, view):
            if tool.is_plain:
                yield breach
            else:
                yield replace(breach, subject=f"{tool.kind} tool", instance=breach.subject)


def _namespace_pairs(view: ModelView) -> Iterator[ToolPair]:
    for namespace in view.turn.request.tools:
        if namespace.members:
            same_name = (tool for tool in view.shown.tools if tool.name == namespace.name)
            yield ToolPair(namespace, next(same_name, None))


def _check_tool(tool: Tool, offered: Tool | None, view: ModelView) -> Iterator[Breach]:
    sent = [replace(detail, holder=tool.name) for detail in view.turn.protocol.kinds.of_tool(tool)]
    if _server_searches_tools(view):
        sent = [detail for detail in sent if detail.name != "defer_loading"]
    if not sent:
        return
    arrived = []
    if offered:
        arrived = [replace(detail, holder=tool.name) for detail in view.upstream.kinds.of_tool(offered)]
    if view.same_protocol and offered and offered.kind == tool.kind:
        yield from _check_unchanged(sent, arrived, view)
    else:
        yield from _check_translated(sent, arrived, view)


def _server_searches_tools(view: ModelView) -> bool:
    """Then the server, and not the upstream, decides when a deferred tool is loaded."""
    searches = {tool.kind for tool in view.sent_tools if "tool_search" in tool.kind}
    return bool(searches) and not any(tool.kind in searches for tool in view.shown.tools)


def _check_settings(context: TurnContext, view: ModelView) -> Iterator[Breach]:
    # The options that the target file adds to each request are meant for the server.
    for_server = {f"option:{name}" for name in context.transcript.facts.body} | view.stays_at_server
    sent = []
    for detail in _settings(view.turn.protocol, view.turn.attempt.hop.body, view.turn.exchange):
        if _first_name(detail.feature) not in for_server:
            sent.append(detail)
    if not sent:
        return
    arrived = [*_arrived_settings(view), *view.arrived_details]
    if view.same_protocol:
        yield from _check_unchanged(sent, arrived, view)
    else:
        yield from _check_translated(sent, arrived, view)


def _arrived_settings(view: ModelView) -> list[Detail]:
    return _settings(view.upstream, view.request.hop.body, view.request.exchange)


def _settings(protocol: Protocol, body: Object, exchange: Exchange) -> list[Detail]:
    """The details of a request outside its history and tools: in options, headers and the instructions' parts."""
    instructions_field = protocol.extensions.spellings.instructions_field if protocol.extensions.spellings else ""
    parts = [Message("system", "", raw=raw) for raw in objects(body.get(instructions_field or ""))]
    kinds = protocol.kinds
    return [*kinds.of_options(body), *kinds.of_headers(exchange.request_headers), *kinds.of_items(parts)]


def _check_unchanged(sent: Sequence[Detail], arrived: Sequence[Detail], view: ModelView) -> Iterator[Breach]:
    kinds = view.turn.protocol.kinds
    for detail, instead in not_arrived(sent, arrived):
        is_undocumented_option = detail.sort == "option" and _first_name(detail.name) not in kinds.names("options")
        is_harmless = is_undocumented_option or detail.name in kinds.names("hints")
        rule = "request.detail-dropped" if is_harmless else "request.detail-lost"
        yield detail_breach(rule, "the model", detail, instead)


def _check_translated(sent: Sequence[Detail], arrived: Sequence[Detail], view: ModelView) -> Iterator[Breach]:
    if not sent:
        return
    kinds = view.turn.protocol.kinds
    traces = view.traces_of([*view.history_details, *sent])
    shared_names = view.upstream.kinds.names("shared")  # fields that the upstream has under the same name
    arrived_shared = [detail for detail in arrived if _last_name(detail.name) in shared_names]
    for detail in sent:
        if _last_name(detail.name) in shared_names:
            if not any(_is_same_field(detail, other) for other in arrived_shared):
                yield _lost_in_translation("request.detail-dropped", detail)
        elif detail.name not in kinds.names("hints") and traces.lack(detail):
            is_needed_content = _is_content(detail) and detail.name not in kinds.names("records")
            yield _lost_in_translation("history.item-lost" if is_needed_content else "request.detail-dropped", detail)


def _is_same_field(sent: Detail, arrived: Detail) -> bool:
    return _last_name(sent.name) == _last_name(arrived.name) and not changes(sent.value, arrived.value)


def _is_content(detail: Detail) -> bool:
    return detail.sort in ("item", "part")


def _lost_in_translation(rule: str, detail: Detail) -> Breach:
    breach = detail_breach(rule, "the model in any form", detail, None)
    subject = breach.subject
    if rule == "history.item-lost":
        subject = f"other {detail.sort}"
    elif _is_content(detail):
        subject = "record"
    return replace(breach, subject=subject, instance=detail.name)


def _first_name(dotted: str) -> str:
    return dotted.partition(".")[0]


def _last_name(dotted: str) -> str:
    return dotted.rpartition(".")[2]


def detail_breach(rule: str, receiver: str, detail: Detail, instead: Detail | None) -> Breach:
    """For a detail that did not reach the receiver as it was. `instead` is what came in its place."""
    named = words_for(detail.feature)
    named = named[0].upper() + named[1:]
    if detail.holder:
        named += f" of {quote(unmarked(detail.holder), 50)}"
    subject = _first_name(detail.name)  # the fields of one option count as one fault
    if instead is None:
        message = f"{named} did not reach {receiver}."
        return Breach(rule, message, (f"- {detail_line(detail)}",), subject, field=detail.sort)
    evidence = change_lines(changes(detail.value, instead.value))
    if not evidence:
        evidence = (f"it is on {quote(unmarked(instead.holder), 80)}",)
    return Breach(rule, f"{named} reached {receiver} in a changed form.", evidence, subject, field=detail.sort)


def detail_line(detail: Detail) -> str:
    return f"{detail.name}  {unmarked(quote(detail.value, 240))}"
