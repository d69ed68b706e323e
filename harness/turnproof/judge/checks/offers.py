"""Whether the model is offered the client's tools, and is bound by its choice among them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Result, Tool, ToolChoice, words_of
from turnproof.jsonio import Json, as_object, differences, is_rounded, quote, write
from turnproof.judge.alterations import NO_PARAMETERS, PART_MISSING
from turnproof.judge.checks.base import VALID, check
from turnproof.judge.context import TurnContext
from turnproof.judge.notices import has_debris
from turnproof.judge.views import ModelView
from turnproof.protocols.base import Breach, Protocol
from turnproof.protocols.excerpts import quote_both, value_lines
from turnproof.transcript.offers import counterpart
from turnproof.transcript.script import unmarked

AUTO = ToolChoice("auto")
_LIMITS = {
    "enum",
    "const",
    "pattern",
    "multipleOf",
    "minimum",
    "maximum",
    "minLength",
    "maxLength",
    "minItems",
    "maxItems",
}
# A translation may say these with other keywords.
_RESPELT = ("$ref", "allOf", "anyOf", "oneOf", "const", "exclusiveMinimum", "exclusiveMaximum", "prefixItems")


@check(
    *("request.tool-lost", "request.tool-altered", "request.tool-repeated", "request.option-lost"),
    *("request.option-added", "request.detail-dropped", "request.schema-narrowed", "value.number-rounded"),
    needs=["model-requests", "history"],
    when=VALID,
)
def tools_at_model(context: TurnContext) -> Iterator[Breach]:
    for view in context.views if context.turn.flaw != "request" else ():
        pairs = list(tool_pairs(view))
        yield from _tools(view, pairs)
        yield from _repeated(view)
        # A choice that demands a call holds for the first pass alone, or the model could never stop.
        yield from () if view.pass_number or "template" in view.upstream.features else _choice(view, pairs)


def tool_pairs(view: ModelView) -> Iterator[tuple[Tool, Tool | None]]:
    """Each of the client's tools, with that which stands for it. A tool of the vendor's may go as any other."""
    spare = list(view.shown.offered)
    unpaired = []
    for tool in _without_other_definitions(view):
        same_kind = (other for other in spare if other.kind == tool.kind)
        other = (
            counterpart(tool, view.shown.offered)
            if tool.is_plain
            else counterpart(tool, spare) or next(same_kind, None)
        )
        if other or tool.is_plain:
            spare = [each for each in spare if each is not other]
            yield tool, other
        else:
            unpaired.append(tool)
    for tool in unpaired:
        stem = tool.kind.split("_2")[0].removesuffix("_preview")
        other = next((other for other in spare if stem in f"{other.kind} {other.name}"), spare[0] if spare else None)
        spare = [each for each in spare if each is not other]
        yield tool, other


def _without_other_definitions(view: ModelView) -> list[Tool]:
    """A tool may be defined both in `tools` and in the result of a search. The model may be offered either."""
    definitions: dict[object, list[Tool]] = {}
    for tool in view.sent_tools:
        name = (tool.namespace, tool.name) if tool.is_plain else id(tool)
        definitions.setdefault(name, []).append(tool)
    chosen = []
    for alike in definitions.values():
        chosen.append(_definition_offered(alike, view) if len(alike) > 1 else alike[0])
    return chosen


def _definition_offered(definitions: Sequence[Tool], view: ModelView) -> Tool:
    other = counterpart(definitions[0], view.shown.offered)
    if other is None:
        return definitions[-1]  # what a search has found is owed, while the first may wait to be found
    for tool in definitions:
        if not any(altered(tool, other, view)):
            return tool
    return definitions[0]


def callable_names(choice: ToolChoice | None, tools: Sequence[Tool]) -> set[str]:
    """The tools that a request lets the model call."""
    choice = choice or AUTO
    return set() if choice.mode == "none" else set(choice.names or (tool.name for tool in tools))


def _tools(view: ModelView, pairs: Sequence[tuple[Tool, Tool | None]]) -> Iterator[Breach]:
    needed = callable_names(view.turn.request.options.tool_choice, view.sent_tools)
    hints = view.turn.protocol.kinds.names("hints")
    for tool, other in pairs:
        if other and tool.is_plain:
            yield from altered(tool, other, view)
        elif other or tool.name not in needed:  # leaving out what may not be called is one way to honour the choice
            continue
        elif not tool.is_plain and (view.same_protocol or tool.description or tool.kind not in hints):
            message = f"The `{tool.kind}` tool was dropped without an error."
            yield Breach("request.tool-lost", message, (offered_line(view),), "hosted", instance=tool.kind)
        elif tool.is_plain and not _waits_to_be_found(tool, view, pairs):
            yield Breach(
                "request.tool-lost",
                f"The model was not offered `{tool.name}`.",
                (offered_line(view),),
                _place(tool, view),
            )


def _place(tool: Tool, view: ModelView) -> str:
    """Where a tool was declared, if not in the usual place, and else its kind."""
    if any(tool is own for own in view.turn.request.tools):
        return tool.kind
    return "in a namespace" if any(tool in own.members for own in view.turn.request.tools) else "in the history"


def offered_line(view: ModelView) -> str:
    return f"offered  {', '.join(tool.name for tool in view.shown.offered) or 'no tools'}"


def _waits_to_be_found(tool: Tool, view: ModelView, pairs: Sequence[tuple[Tool, Tool | None]]) -> bool:
    """A server that searches tools itself may hold a deferred one back. In a prompt, a found one may stand anywhere."""
    if "template" in view.upstream.features and _place(tool, view) == "in the history":
        return any(tool.name in words_of(item) for item in view.shown.items if isinstance(item, Result))
    searches = any("tool_search" in own.kind and other and other.kind != own.kind for own, other in pairs)
    return searches and bool((tool.raw or {}).get("defer_loading")) and _place(tool, view) != "in the history"


def _repeated(view: ModelView) -> Iterator[Breach]:
    def identity(tool: Tool) -> tuple[object, str]:
        return tool.namespace if tool.is_plain else tool.raw, tool.name  # the vendor's tools of one type share a name

    sent, shown = (list(map(identity, tools)) for tools in (view.sent_tools, view.shown.offered))
    for _, name in (named for named in shown if named[1] and shown.count(named) > max(1, sent.count(named))):
        yield Breach("request.tool-repeated", f"The model was offered `{name}` more than once.", (offered_line(view),))


def altered(sent: Tool, shown: Tool, view: ModelView) -> Iterator[Breach]:
    subject = f"The model was offered `{sent.name}`"
    has_description = unmarked(sent.description).strip() in unmarked(shown.description)
    if not has_description or has_debris(shown.description, write([sent.description, sent.raw])):
        lines = value_lines("description", unmarked(sent.description), unmarked(shown.description))
        yield Breach("request.tool-altered", f"{subject} with another description.", lines, "description")
    if not shown.is_plain:
        message = f"{subject} as a tool of the type {quote(shown.kind)}."
        yield Breach("request.tool-altered", message, value_lines("type", sent.kind, shown.kind), "type")
    if sent.kind != "function":
        return
    subset, schemas = view.upstream.schema_subset, (sent.parameters, shown.parameters)
    wanted, offered = map(subset.evened, schemas) if subset else schemas
    lost = lost_keywords(wanted, offered)
    if added := tuple(_added_limits(wanted, offered)):
        yield Breach(
            "request.tool-altered", f"{subject} with another schema.", added[:8], "schema", change="with added limits"
        )
    elif lost and (shown.parameters or (sent.parameters or {}).get("properties")):
        needlessly = lost_within_subset(*schemas, view.upstream)
        lost = needlessly or lost
        evidence = tuple(_keyword_line(*each) for each in lost[:8])
        if not needlessly:
            yield Breach("request.schema-narrowed", f"{subject} with only a part of its schema.", evidence)
        elif all(is_rounded(before, after) for _, before, after in lost):
            yield Breach("value.number-rounded", f"{subject} with a large number rounded.", evidence)
        else:
            has_parameters = as_object(shown.parameters).get("properties")
            change = PART_MISSING if has_parameters else NO_PARAMETERS
            yield Breach("request.tool-altered", f"{subject} with another schema.", evidence, "schema", change=change)
    kinds = view.upstream.kinds
    if sent.strict and not shown.strict and "strict" in kinds.names("tool_fields"):
        is_owed = view.same_protocol or "strict" not in kinds.names("only_some_models")
        rule = "request.tool-altered" if is_owed else "request.detail-dropped"
        yield Breach(rule, f"{subject} without `strict`.", value_lines("strict", sent.strict, shown.strict), "strict")


def _keyword_line(place: str, sent: Json, shown: Json) -> str:
    was, became = quote_both(sent, shown, 60)
    return f"{place}: {was} became {became}"


def lost_keywords(sent: Json, shown: Json) -> list[tuple[str, Json, Json]]:
    """Added keywords are forgiven: some upstreams demand `additionalProperties` or `required`."""
    lost = (found for found in differences(sent or {}, shown or {}) if found[1] not in (..., {}, []))
    return [found for found in lost if found[0] != "$schema"]  # it names the dialect, and tells the model nothing


def _added_limits(sent: Json, shown: Json, path: str = "") -> Iterator[str]:
    """The added keywords that rule out values, and the added properties. No upstream demands either."""
    sent, shown = as_object(sent), as_object(shown)
    if sent and sent.keys().isdisjoint(_RESPELT):
        for keyword in sorted(_LIMITS & shown.keys() - sent.keys()):
            if shown[keyword] is not None:
                yield f"{path}{keyword}: nothing became {quote(shown[keyword], 60)}"
    own = as_object(sent.get("properties"))
    for name, schema in as_object(shown.get("properties")).items():
        if name in own:
            yield from _added_limits(own[name], schema, f"{path}properties.{name}.")
        elif own and sent.keys().isdisjoint(_RESPELT):  # Gemini refuses an object without any
            yield f"{path}properties.{name}: nothing became {quote(schema, 60)}"
    if "items" in sent:
        yield from _added_limits(sent["items"], shown.get("items"), f"{path}items.")


def lost_within_subset(sent: Json, shown: Json, upstream: Protocol) -> list[tuple[str, Json, Json]]:
    """Those that were lost although even the upstream's subset of JSON Schema can say them."""
    subset = upstream.schema_subset
    return lost_keywords(*(subset.narrowed(subset.evened(each)) if subset else each for each in (sent, shown)))


def _choice(view: ModelView, pairs: Sequence[tuple[Tool, Tool | None]]) -> Iterator[Breach]:
    asked, got = view.turn.request.options.tool_choice or AUTO, view.shown.options.tool_choice or AUTO
    lines = (f"- tool_choice  {_spelt(asked)}", f"+ tool_choice  {_spelt(got)}")
    if asked == AUTO:
        if got != AUTO and view.sent_tools:
            yield Breach(
                "request.option-added", "The model got a `tool_choice` that nobody gave.", lines, "tool_choice"
            )
        return
    if asked.mode not in view.upstream.choices:
        if callable_names(got, view.shown.offered) or asked.mode != "none":
            message = "The upstream has no place for the client's `tool_choice`, which was dropped without an error."
            yield Breach("request.detail-dropped", message, lines, "tool_choice")
        return
    chosen = [other for tool, other in pairs if other and tool.name in asked.names]
    if "hosted-tools" not in view.upstream.features and any(not tool.is_plain for tool in chosen):
        return  # the upstream takes such a tool as an option, which cannot be chosen
    served = [tool.name for tool in view.shown.offered if "mcp" in asked.names]
    renamed = replace(asked, names=asked.names and (*asked.names, *served, *(tool.name for tool in chosen)))
    offered = [*view.sent_tools, *view.shown.offered]
    may_call, can_call = callable_names(renamed, offered), callable_names(got, view.shown.offered)
    forced = asked.mode in ("required", "named"), got.mode in ("required", "named")
    inexpressible = asked.mode == "named" and "named-choice" not in view.upstream.features
    allowed = callable_names(asked, view.sent_tools)
    owed = {other.name for tool, other in pairs if other and tool.is_plain and tool.name in allowed}
    if forced[0] != forced[1] or not (owed <= can_call <= may_call or inexpressible):
        subject = "allowed tools" if asked.names and asked.mode != "named" else f"tool_choice {asked.mode}"
        message = f"The client's `tool_choice` was {_spelt(asked)}, and the model's was {_spelt(got)}."
        yield Breach("request.option-lost", message, lines, subject)


def _spelt(choice: ToolChoice) -> str:
    return f"{choice.mode} ({', '.join(choice.names)})" if choice.names else choice.mode
