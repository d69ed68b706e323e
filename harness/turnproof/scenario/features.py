"""The features that a scenario uses. They decide which protocols can run it, and what a target may declare absent."""

from __future__ import annotations

from collections.abc import Iterator
from typing import get_args

from turnproof.conversation import Call, Item, Message, Reasoning, Result, offered, words_of
from turnproof.protocols.base import Action, Feature, Protocol
from turnproof.protocols.kinds import is_feature, words_for
from turnproof.scenario.client_spellings import client_spellings
from turnproof.scenario.model import Restart, Scenario, StorageStep, Turn, is_malformed

# What a target file may list under `unsupported`, beside the features of details, such as `tool:web_search`.
OPTIONAL = {
    "streaming": "streamed replies",
    "chaining": "continuing a stored reply",
    "store": "the `store` option",
    "fetch": "fetching a stored reply",
    "list": "listing a stored turn's items",
    "delete": "deleting a stored reply",
    "cancel": "cancelling a reply",
    "websocket": "turns over a WebSocket",
    "warm-up": "`generate: false`",
    "conversations": "the Conversations API",
    "remove": "deleting an item of a conversation",
    "compaction": "compacting a history",
    "restart": "keeping state across a restart",
    "parallel-calls": "several calls in one turn",
    "result-with-message": "a user message right after a result",
    "large-items": "items of over 100,000 characters",
    "reasoning": "reasoning",
    "images": "images in user messages",
    "result-images": "images in results",
    "custom-tools": "tools with free-text input",
    "hosted-tools": "tools that the server runs",
    "system-items": "system messages within the history",
    "developer": "developer messages",
    "phase": "the `phase` of assistant messages",
    "tool-choice": "`tool_choice` other than `auto`",
    "named-choice": "`tool_choice` that names a tool",
    "allowed-tools": "`tool_choice` with allowed tools",
    "parallel-flag": "the `parallel_tool_calls` option",
    "stop-sequences": "stop sequences",
    "response-schema": "a JSON Schema for the reply",
    "reasoning-effort": "the reasoning effort",
    "mcp": "tools on an MCP server",
    "mcp-approval": "approval of calls to an MCP server",
    "mcp-headers": "headers for an MCP server",
}
_LARGE = 100_000  # characters
PROTOCOL_FEATURES = frozenset(get_args(Feature))
ACTIONS = frozenset(get_args(Action))


def describe(feature: str) -> str:
    return words_for(feature) if is_feature(feature) else OPTIONAL[feature]


def detail_features(scenario: Scenario, turn: Turn, protocol: Protocol) -> set[str]:
    """The features of all that a turn sends beyond neutral items, tools and options."""
    kinds, raw = protocol.kinds, turn.raw.get(protocol.name, {})
    details = list(kinds.of_items(item for item in turn.inputs if item.raw_protocol))
    details += kinds.of_options(raw)
    details += kinds.of_headers(scenario.headers)
    features = set()
    for declared in turn.tools:
        for tool in (declared, *declared.members):
            if tool.is_plain:
                details += kinds.of_tool(tool)
            else:
                features.add(f"tool:{tool.kind}")
    if scenario.by_reference and turn.parent:
        features.add("item:item_reference")
    features.update(_kinds_of_spellings(scenario, turn, protocol))
    return features | {detail.feature for detail in details}


def _kinds_of_spellings(scenario: Scenario, turn: Turn, protocol: Protocol) -> Iterator[str]:
    has_results = any(isinstance(item, Result) for item in turn.inputs)
    for name in scenario.spellings:
        spelling = client_spellings()[name]
        if protocol.name in spelling.kinds:
            yield spelling.kinds[protocol.name]
        if has_results and protocol.name in spelling.kinds_in_results:
            yield spelling.kinds_in_results[protocol.name]


def scenario_features(scenario: Scenario) -> frozenset[str]:
    features: set[str] = set()
    if scenario.with_ids:
        features.add("item-ids")
    elif scenario.by_reference:
        features.add("item-references")
    for step in scenario.steps:
        if isinstance(step, Turn):
            features.update(turn_features(step))
        elif isinstance(step, StorageStep):
            features.add(step.action)
        elif isinstance(step, Restart):
            features.add("restart")
    return frozenset(features)


def turn_features(turn: Turn) -> Iterator[str]:
    for item in turn.items:
        yield from _item_features(item, turn)
    for tool in offered(turn.tools, turn.inputs):
        if tool.kind != "function":
            yield "custom-tools" if tool.kind == "custom" else "hosted-tools"
    choice = turn.options.tool_choice
    input_types = {type(item) for item in turn.inputs}
    used = {
        "compaction": turn.compact,
        "mcp": bool(turn.servers),
        "mcp-approval": any(server.approval for server in turn.servers),
        "mcp-headers": any(server.key_in_header for server in turn.servers),
        "parallel-calls": len(turn.calls) > 1,
        "result-with-message": input_types == {Result, Message},
        "store": turn.options.store is not None,
        "parallel-flag": turn.options.parallel_tool_calls is not None,
        "stop-sequences": turn.options.stop is not None,
        "response-schema": turn.options.response_schema is not None,
        "reasoning-effort": turn.options.reasoning_effort is not None,
        "tool-choice": choice is not None and choice.mode != "auto",
        "named-choice": choice is not None and choice.mode == "named",
        "allowed-tools": choice is not None and choice.mode != "named" and bool(choice.names),
        "stop-reasons": turn.upstream.fault == "token-limit",
    }
    yield from (name for name, is_used in used.items() if is_used)


def _item_features(item: Item, turn: Turn) -> Iterator[str]:
    if len(words_of(item)) > _LARGE:
        yield "large-items"
    if isinstance(item, Reasoning):
        yield "reasoning"
        if not item.text:
            yield "signatures"
    elif isinstance(item, Result) and item.images:
        yield "result-images"
    elif isinstance(item, Call) and is_malformed(item):
        yield "malformed-arguments"
    elif isinstance(item, Message):
        if item.images:
            yield "images"
        if item.phase:
            yield "phase"
        if item.role == "developer":
            yield "developer"
        if item.role == "system" and turn.parent is not None:
            yield "system-items"
