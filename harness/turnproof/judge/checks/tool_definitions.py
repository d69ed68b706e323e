"""Whether a tool reached the model as it was defined: its description, type, schema and `strict`."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.conversation import Tool
from turnproof.jsonio import Json, as_object, is_rounded, quote, write
from turnproof.judge.alterations import NO_PARAMETERS, PART_MISSING
from turnproof.judge.carrying import Difference
from turnproof.judge.notices import has_debris
from turnproof.judge.schemas import is_title, lost_keywords
from turnproof.judge.views import ModelView
from turnproof.protocols.base import Breach, Protocol
from turnproof.protocols.excerpts import quote_both, value_lines
from turnproof.transcript.script import unmarked

# Keywords of JSON Schema that rule values out.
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
# Keywords that a translation may express with others, as `const: 1` with `enum: [1]`.
_REWRITABLE = ("$ref", "allOf", "anyOf", "oneOf", "const", "exclusiveMinimum", "exclusiveMaximum", "prefixItems")
_MOST_LINES = 8


def definition_breaches(sent: Tool, offered: Tool, view: ModelView) -> Iterator[Breach]:
    yield from _check_description(sent, offered)
    if not offered.is_plain:
        message = _was_offered(sent, f"as a tool of the type {quote(offered.kind)}")
        yield Breach("request.tool-altered", message, value_lines("type", sent.kind, offered.kind), "type")
    if sent.kind == "function":
        yield from _check_schema(sent, offered, view.upstream)
        yield from _check_strict(sent, offered, view)


def _was_offered(tool: Tool, how: str) -> str:
    return f"The model was offered `{tool.name}` {how}."


def _check_description(sent: Tool, offered: Tool) -> Iterator[Breach]:
    """A gateway may add to a description."""
    before, after = unmarked(sent.description), unmarked(offered.description)
    if before.strip() not in after or has_debris(offered.description, write([sent.description, sent.raw])):
        message = _was_offered(sent, "with another description")
        yield Breach("request.tool-altered", message, value_lines("description", before, after), "description")


def _check_strict(sent: Tool, offered: Tool, view: ModelView) -> Iterator[Breach]:
    kinds = view.upstream.kinds
    if not sent.strict or offered.strict or "strict" not in kinds.names("tool_fields"):
        return
    is_owed = view.same_protocol or "strict" not in kinds.names("only_some_models")
    rule = "request.tool-altered" if is_owed else "request.detail-dropped"
    evidence = value_lines("strict", sent.strict, offered.strict)
    yield Breach(rule, _was_offered(sent, "without `strict`"), evidence, "strict")


def _check_schema(sent: Tool, offered: Tool, upstream: Protocol) -> Iterator[Breach]:
    before: Json = sent.parameters
    after: Json = offered.parameters
    if subset := upstream.extensions.schema_subset:
        before, after = subset.evened(before), subset.evened(after)
    other_schema = _was_offered(sent, "with another schema")

    if added := tuple(_added_limits(before, after)):
        yield Breach("request.tool-altered", other_schema, added[:_MOST_LINES], "schema", change="with added limits")
        return

    lost = lost_keywords(before, after)
    if not lost:
        return
    if not offered.parameters and not _has_properties(sent):
        return  # a tool without parameters may go without a schema

    if all(map(is_title, lost)):
        message = _was_offered(sent, "without the titles in its schema")
        yield Breach("request.detail-dropped", message, _keyword_lines(lost), "title")
        return

    needlessly_lost = lost_within_subset(sent.parameters, offered.parameters, upstream)
    if not needlessly_lost:
        message = _was_offered(sent, "with only a part of its schema")
        yield Breach("request.schema-narrowed", message, _keyword_lines(lost))
    elif all(is_rounded(old, new) for _, old, new in needlessly_lost):
        message = _was_offered(sent, "with a large number rounded")
        yield Breach("value.number-rounded", message, _keyword_lines(needlessly_lost))
    else:
        change = PART_MISSING if _has_properties(offered) else NO_PARAMETERS
        yield Breach("request.tool-altered", other_schema, _keyword_lines(needlessly_lost), "schema", change=change)


def _has_properties(tool: Tool) -> bool:
    return bool(as_object(tool.parameters).get("properties"))


def _keyword_lines(lost: list[Difference]) -> tuple[str, ...]:
    lines = []
    for path, old, new in lost[:_MOST_LINES]:
        was, became = quote_both(old, new, 60)
        lines.append(f"{path}: {was} became {became}")
    if len(lost) > _MOST_LINES:
        lines.append(f"… and {len(lost) - _MOST_LINES} more")
    return tuple(lines)


def lost_within_subset(sent: Json, offered: Json, upstream: Protocol) -> list[Difference]:
    """The lost keywords that the upstream's subset of JSON Schema could have expressed, but for titles."""
    if subset := upstream.extensions.schema_subset:
        sent = subset.narrowed(subset.evened(sent))
        offered = subset.narrowed(subset.evened(offered))
    return [lost for lost in lost_keywords(sent, offered) if not is_title(lost)]


def _added_limits(sent: Json, offered: Json, path: str = "") -> Iterator[str]:
    """A line for each added keyword that rules values out, and each added property. No upstream demands either."""
    sent, offered = as_object(sent), as_object(offered)
    may_be_rewritten = any(keyword in sent for keyword in _REWRITABLE)

    if sent and not may_be_rewritten:
        for keyword in sorted(_LIMITS):
            if keyword not in sent and offered.get(keyword) is not None:
                yield f"{path}{keyword}: nothing became {quote(offered[keyword], 60)}"

    sent_properties = as_object(sent.get("properties"))
    for name, schema in as_object(offered.get("properties")).items():
        if name in sent_properties:
            yield from _added_limits(sent_properties[name], schema, f"{path}properties.{name}.")
        # Gemini refuses an object without properties, so a gateway may give such an object one.
        elif sent_properties and not may_be_rewritten:
            yield f"{path}properties.{name}: nothing became {quote(schema, 60)}"

    if "items" in sent:
        yield from _added_limits(sent["items"], offered.get("items"), f"{path}items.")
