"""Checks of the tools, options and details that reach the upstream."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from turnproof.conversation import Tool
from turnproof.jsonio import Json, as_object
from turnproof.judge.checks.tool_choice import callable_names
from turnproof.judge.checks.tool_definitions import lost_within_subset
from turnproof.judge.checks.tool_pairs import tool_pairs
from turnproof.judge.views import ModelView
from turnproof.protocols.kinds import Detail
from turnproof.standalone.choosing.history import in_any_form
from turnproof.standalone.expressions import Apply
from turnproof.standalone.fragments import fields
from turnproof.standalone.fragments.turns import objects_in
from turnproof.standalone.scene import Chooser, Scene, ScriptCheck, quoted
from turnproof.transcript.script import unmarked

# The names that each option has in any protocol.
_OPTIONS = {
    "max_output_tokens": [
        *("max_output_tokens", "max_completion_tokens", "max_tokens"),
        *("maxOutputTokens", "maxTokens", "num_predict"),
    ],
    "temperature": ["temperature"],
    "top_p": ["top_p", "topP"],
    "stop": ["stop", "stop_sequences", "stopSequences"],
    "reasoning_effort": ["reasoning_effort", "effort"],
}
# The keywords of JSON Schema that every vendor's subset spells alike.
_PLAIN_KEYWORDS = ("required", "enum", "description", "minimum", "maximum", "pattern", "default", "format")


def _option(scene: Scene) -> Iterator[ScriptCheck]:
    name, options = scene.finding.subject, scene.turn.request.options
    for view, sent in scene.views():
        if name == "reasoning_effort" and view.upstream.name not in ("chat", "responses"):
            # These grade effort in ways of their own.
            words = ["effort", "thinking", "think"]
            yield ScriptCheck("The upstream is told how hard to reason.", Apply(fields.lacks_text, sent, any_of=words))
        elif name in _OPTIONS:
            wanted = list(options.stop or ()) if name == "stop" else getattr(options, name)
            test = Apply(fields.wrong_option, sent, names=_OPTIONS[name], wanted=wanted)
            yield ScriptCheck(
                f"The upstream gets `{name}` as {quoted(wanted)}.", scene.unless_refused(test, *_OPTIONS[name])
            )
        elif name == "parallel_tool_calls" and options.parallel_tool_calls is False:
            forms = [{"parallel_tool_calls": False}, {"disable_parallel_tool_use": True}]
            test = Apply(fields.lacks_object, sent, any_of=forms)
            yield ScriptCheck("The upstream is told to make one call at most.", test)
        elif name == "response_schema":
            for word in as_object(as_object(options.response_schema).get("properties")):
                test = Apply(fields.lacks_property, sent, word)
                yield ScriptCheck(f"The upstream gets the schema for the reply, which has {quoted(word)}.", test)
        else:
            yield from _choice(scene, view, sent)


def _choice(scene: Scene, view: ModelView, sent: Apply) -> Iterator[ScriptCheck]:
    choice = scene.turn.request.options.tool_choice
    if choice is None or view.pass_number:
        return
    if not all(tool.is_plain and not tool.namespace for tool in view.sent_tools):
        return  # a server may give these other names
    allowed = sorted(callable_names(choice, view.sent_tools))
    is_forced = choice.mode in ("required", "named")
    if not allowed:
        conduct = "calls no tool"
    elif is_forced:
        conduct = f"has to call one of {quoted(allowed)}, and no other"
    else:
        conduct = f"may call one of {quoted(allowed)}, and no other"
    test = Apply(fields.wrong_choice, sent, is_forced=is_forced, allowed=allowed)
    yield ScriptCheck(f"The upstream is told that the model {conduct}.", scene.unless_refused(test, "tool_choice"))


def _tool_lost(scene: Scene) -> Iterator[ScriptCheck]:
    for view, sent in scene.views():
        for tool in view.sent_tools:
            if tool.is_plain and scene.mentions(tool.name):
                times = sum(other.name.endswith(tool.name) for other in view.sent_tools)
                test = Apply(fields.wrongly_offered, sent, name=tool.name, times=times)
                expected = f"The upstream is offered {quoted(tool.name)}, as often as the client offers it."
                yield ScriptCheck(expected, scene.unless_refused(test, tool.name, tool.kind, "namespace"))
            elif not tool.is_plain and scene.mentions(tool.kind):
                stem = re.sub(r"_2.*|_preview|[^a-z_]", "", tool.kind)  # without its date or version
                others = [other.name or other.kind for other in view.shown.offered]
                test = Apply(fields.lacks_hosted_tool, sent, stem=stem, others=others)
                expected = f"The upstream gets the {quoted(tool.kind)} tool in some form, or the request is refused."
                yield ScriptCheck(expected, scene.unless_refused(test, stem))


def _tool_altered(scene: Scene) -> Iterator[ScriptCheck]:
    for view, sent in scene.views():
        for tool, other in tool_pairs(view):
            if other and scene.mentions(tool.name):
                yield from _tool_checks(scene, view, Apply(fields.offered_tools, sent, tool.name), tool, other)


def _tool_checks(scene: Scene, view: ModelView, offered: Apply, tool: Tool, other: Tool) -> Iterator[ScriptCheck]:
    """`tool` is the client's, and `other` is what the upstream got for it."""
    subject = scene.finding.subject
    start = f"The upstream is offered {quoted(tool.name)} with"
    if subject == "description":
        text = unmarked(tool.description).strip()
        yield ScriptCheck(f"{start} the description {quoted(text)}.", Apply(fields.lacks_text, offered, any_of=[text]))
    elif subject == "strict":
        yield ScriptCheck(f"{start} `strict`.", Apply(fields.lacks_object, offered, any_of=[{"strict": True}]))
    elif view.upstream.extensions.schema_subset is None:
        schema = _without_blanks(dict(tool.parameters or {}))
        schema.pop("$schema", None)
        yield ScriptCheck(f"{start} all of its schema.", Apply(fields.lacks_object, offered, any_of=[schema]))
    else:
        for place, value, _ in lost_within_subset(tool.parameters, other.parameters, view.upstream):
            keyword = place.rpartition(".")[2]
            if keyword in _PLAIN_KEYWORDS:
                test = Apply(fields.lacks_object, offered, any_of=[{keyword: value}])
                yield ScriptCheck(f"{start} {quoted({keyword: value})} in its schema.", test)
            elif place.endswith(f"properties.{keyword}"):
                test = Apply(fields.lacks_object, offered, any_of=[{"properties": {keyword: {}}}])
                yield ScriptCheck(f"{start} the property {quoted(keyword)}.", test)


def _without_blanks(value: Json) -> Json:
    if isinstance(value, dict):
        return {name: _without_blanks(entry) for name, entry in value.items() if entry not in ({}, [])}
    return value


def patterns_of(detail: Detail) -> list[dict[str, Any]]:
    """The fields that an object has if it holds the detail."""
    if detail.sort == "header":
        return []
    if detail.sort == "part" and isinstance(detail.value, dict):
        return [dict(detail.value)]
    if detail.sort == "item" and isinstance(detail.value, dict):  # its ids differ from run to run
        return [{name: value for name, value in detail.value.items() if not name.endswith("id")}]
    return [{detail.name.rpartition(".")[2]: detail.value}]


def _detail(scene: Scene) -> Iterator[ScriptCheck]:
    is_translated = "in any form" in scene.finding.message
    for view, sent in scene.views():
        if scene.finding.subject == "strict":
            yield from _tool_altered(scene)
        if is_translated:
            yield from in_any_form(scene, view)
        for detail in _details_sent(scene, view):
            is_shared = detail.name.rpartition(".")[2] in view.upstream.kinds.names("shared")
            if not scene.mentions(detail.name) or (is_translated and not is_shared):
                continue
            for pattern in patterns_of(detail):
                test = Apply(fields.lacks_object, sent, any_of=[pattern], times=_times_due(scene, view, pattern))
                expected = f"The upstream gets {quoted(pattern)} wherever the client sent it"
                yield ScriptCheck(f"{expected}, or the request is refused.", scene.unless_refused(test, detail.name))


def _details_sent(scene: Scene, view: ModelView) -> list[Detail]:
    kinds = scene.turn.protocol.kinds
    details = [*view.history_details, *kinds.of_options(scene.turn.attempt.hop.body)]
    for tool in scene.turn.request.tools:
        details += kinds.of_tool(tool)
    return details


def _times_due(scene: Scene, view: ModelView, pattern: dict[str, Any]) -> int:
    """As often as the client sent it, if the upstream's request should be like the client's, and else once."""
    server_adds_history = scene.turn.request.continues and not view.request.hop.request.continues
    if server_adds_history or not view.same_protocol:
        return 1
    sent_by_client = list(objects_in(scene.turn.attempt.hop.body))
    return max(1, len(fields.objects_with(sent_by_client, pattern)))


CHOOSERS: dict[str, Chooser] = {
    **dict.fromkeys(("request.detail-lost", "request.detail-dropped"), _detail),
    **dict.fromkeys(("request.tool-lost", "request.tool-repeated"), _tool_lost),
    "request.option-lost": _option,
    "request.tool-altered": _tool_altered,
}
