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
from turnproof.standalone.fragments.turns import nested
from turnproof.standalone.scene import Check, Chooser, Scene, shown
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


def _option(scene: Scene) -> Iterator[Check]:
    name, options = scene.finding.subject, scene.turn.request.options
    for view, sent in scene.views():
        if name == "reasoning_effort" and view.upstream.name not in ("chat", "responses"):
            # These grade effort in ways of their own.
            words = ["effort", "thinking", "think"]
            yield Check("The upstream is told how hard to reason.", Apply(fields.lacks_text, sent, any_of=words))
        elif name in _OPTIONS:
            wanted = list(options.stop or ()) if name == "stop" else getattr(options, name)
            test = Apply(fields.wrong_option, sent, names=_OPTIONS[name], wanted=wanted)
            yield Check(f"The upstream gets `{name}` as {shown(wanted)}.", scene.unless_refused(test, *_OPTIONS[name]))
        elif name == "parallel_tool_calls" and options.parallel_tool_calls is False:
            forms = [{"parallel_tool_calls": False}, {"disable_parallel_tool_use": True}]
            yield Check(
                "The upstream is told to make one call at most.", Apply(fields.lacks_object, sent, any_of=forms)
            )
        elif name == "response_schema":
            for word in as_object(as_object(options.response_schema).get("properties")):
                test = Apply(fields.lacks_property, sent, word)
                yield Check(f"The upstream gets the schema for the reply, which has {shown(word)}.", test)
        else:
            yield from _choice(scene, view, sent)


def _choice(scene: Scene, view: ModelView, sent: Apply) -> Iterator[Check]:
    choice = scene.turn.request.options.tool_choice
    if choice is None or view.pass_number:
        return
    if not all(tool.is_plain and not tool.namespace for tool in view.sent_tools):
        return  # a server may give these other names
    allowed, is_forced = sorted(callable_names(choice, view.sent_tools)), choice.mode in ("required", "named")
    test = Apply(fields.wrong_choice, sent, is_forced=is_forced, allowed=allowed)
    says = (
        f"{'has to' if is_forced else 'may'} call one of {shown(allowed)}, and no other" if allowed else "calls no tool"
    )
    yield Check(f"The upstream is told that the model {says}.", scene.unless_refused(test, "tool_choice"))


def _tool_lost(scene: Scene) -> Iterator[Check]:
    for view, sent in scene.views():
        for tool in view.sent_tools:
            if tool.is_plain and f"`{tool.name}`" in scene.finding.message:
                times = sum(other.name.endswith(tool.name) for other in view.sent_tools)
                test = Apply(fields.wrongly_offered, sent, name=tool.name, times=times)
                says = f"The upstream is offered {shown(tool.name)}, as often as the client offers it."
                yield Check(says, scene.unless_refused(test, tool.name, tool.kind, "namespace"))
            elif not tool.is_plain and f"`{tool.kind}`" in scene.finding.message:
                stem = re.sub(r"_2.*|_preview|[^a-z_]", "", tool.kind)
                others = [other.name or other.kind for other in view.shown.offered]
                test = Apply(fields.lacks_hosted_tool, sent, stem=stem, others=others)
                says = f"The upstream gets the {shown(tool.kind)} tool in some form, or the request is refused."
                yield Check(says, scene.unless_refused(test, stem))


def _tool_altered(scene: Scene) -> Iterator[Check]:
    for view, sent in scene.views():
        for tool, other in tool_pairs(view):
            if other and f"`{tool.name}`" in scene.finding.message:
                yield from _tool_checks(scene, view, Apply(fields.offered, sent, tool.name), tool, other)


def _tool_checks(scene: Scene, view: ModelView, offered: Apply, tool: Tool, other: Tool) -> Iterator[Check]:
    subject, start = scene.finding.subject, f"The upstream is offered {shown(tool.name)} with"
    if subject == "description":
        text = unmarked(tool.description).strip()
        yield Check(f"{start} the description {shown(text)}.", Apply(fields.lacks_text, offered, any_of=[text]))
    elif subject == "strict":
        yield Check(f"{start} `strict`.", Apply(fields.lacks_object, offered, any_of=[{"strict": True}]))
    elif view.upstream.schema_subset is None:
        schema = _without_blanks({name: value for name, value in (tool.parameters or {}).items() if name != "$schema"})
        yield Check(f"{start} all of its schema.", Apply(fields.lacks_object, offered, any_of=[schema]))
    else:
        for place, value, _ in lost_within_subset(tool.parameters, other.parameters, view.upstream):
            if (keyword := place.rpartition(".")[2]) in _PLAIN_KEYWORDS:
                test = Apply(fields.lacks_object, offered, any_of=[{keyword: value}])
                yield Check(f"{start} {shown({keyword: value})} in its schema.", test)
            elif place.endswith(f"properties.{keyword}"):
                test = Apply(fields.lacks_object, offered, any_of=[{"properties": {keyword: {}}}])
                yield Check(f"{start} the property {shown(keyword)}.", test)


def _without_blanks(value: Json) -> Json:
    if isinstance(value, dict):
        return {name: _without_blanks(entry) for name, entry in value.items() if entry not in ({}, [])}
    return value


def patterns_of(detail: Detail) -> list[dict[str, Any]]:
    """What an object that holds the detail includes."""
    if detail.sort in ("item", "part") and isinstance(detail.value, dict):
        return [
            {name: value for name, value in detail.value.items() if not name.endswith("id") or detail.sort == "part"}
        ]
    return [] if detail.sort == "header" else [{detail.name.rpartition(".")[2]: detail.value}]


def _detail(scene: Scene) -> Iterator[Check]:
    turn, kinds = scene.turn, scene.turn.protocol.kinds
    for view, sent in scene.views():
        if scene.finding.subject == "strict":
            yield from _tool_altered(scene)
        if is_translated := "in any form" in scene.finding.message:
            yield from in_any_form(scene, view)
        details = [*view.history_details, *kinds.of_options(turn.attempt.hop.body)]
        details += [detail for tool in turn.request.tools for detail in kinds.of_tool(tool)]
        for detail in details:
            is_shared = detail.name.rpartition(".")[2] in view.upstream.kinds.names("shared")
            if f"`{detail.name}`" not in scene.finding.message or (is_translated and not is_shared):
                continue
            for pattern in patterns_of(detail):
                # An upstream that stores the history is sent only what is new.
                due = turn.attempt.hop.body if not turn.request.continues or view.asked.hop.request.continues else None
                times = sum(fields.includes(each, pattern) for each in nested(due)) if view.same_protocol else 1
                test = Apply(fields.lacks_object, sent, any_of=[pattern], times=max(1, times))
                says = f"The upstream gets {shown(pattern)} wherever the client sent it, or the request is refused."
                yield Check(says, scene.unless_refused(test, detail.name))


CHOOSERS: dict[str, Chooser] = {
    **dict.fromkeys(("request.detail-lost", "request.detail-dropped"), _detail),
    **dict.fromkeys(("request.tool-lost", "request.tool-repeated"), _tool_lost),
    "request.option-lost": _option,
    "request.tool-altered": _tool_altered,
}
