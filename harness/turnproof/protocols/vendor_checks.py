"""Finding places in a request's body, and the vendors' checks that a schema of one place cannot express."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from itertools import chain, pairwise, zip_longest
from types import MappingProxyType
from typing import NamedTuple

from turnproof.jsonio import Json, Object, as_int, as_list, as_object, as_text


class RequestPart(NamedTuple):
    spelt: str  # such as `input[2].id`
    value: Json
    around: Mapping[str, Json] = MappingProxyType({})  # the object that holds it

    @property
    def fields(self) -> Object:
        return as_object(self.value)

    def child(self, name: str) -> RequestPart:
        return RequestPart(f"{self.spelt}.{name}".removeprefix("."), self.fields.get(name), self.fields)

    def entries(self) -> list[RequestPart]:
        return [RequestPart(f"{self.spelt}[{n}]", entry, self.around) for n, entry in enumerate(as_list(self.value))]


Finder = Callable[[Object], Iterator[RequestPart]]


def places(body: Object, path: str) -> list[RequestPart]:
    """Each place in the body that a path such as `messages[].content[]` leads to."""
    found = [RequestPart("", body)]
    for step in filter(None, path.split(".")):
        name = step.removesuffix("[]")
        found = [place.child(name) for place in found if name in place.fields]
        if step.endswith("[]"):
            found = list(chain.from_iterable(place.entries() for place in found))
    return found


def values_at(body: Object, path: str) -> list[Json]:
    """The values at the `places` of a path. This is quicker, and is enough to find that a body is sound."""
    found: list[Json] = [body]
    for step in filter(None, path.split(".")):
        name = step.removesuffix("[]")
        found = [value[name] for value in found if isinstance(value, dict) and name in value]
        if step.endswith("[]"):
            found = list(chain.from_iterable(map(as_list, found)))
    return found


def _repeated_item_ids(body: Object) -> Iterator[RequestPart]:
    seen: set[str] = set()
    for place in places(body, "input[].id"):
        if (item_id := as_text(place.value)) and item_id in seen:
            yield place
        seen.add(item_id)


def _stored_reasoning_alone(body: Object) -> Iterator[RequestPart]:
    """OpenAI looks stored reasoning up by its id, and wants the item that followed it, under that item's id."""
    if body.get("store") is False:
        return
    items = places(body, "input[]")
    for item, following in zip_longest(items, items[1:]):
        is_stored_reasoning = item.fields.get("type") == "reasoning" and item.fields.get("id")
        is_followed = following and following.fields.get("id") and following.fields.get("role") != "user"
        if is_stored_reasoning and not is_followed:
            yield item.child("id")


def _functions(body: Object) -> Iterator[RequestPart]:
    """On Responses a tool is its function, and on Chat it holds its function."""
    for tool in places(body, "tools[]"):
        yield tool.child("function") if "function" in tool.fields else tool


def _schemas(schema: Json) -> Iterator[Object]:
    """A schema and all those within it."""
    fields = as_object(schema)
    yield fields
    inner: list[Json] = []
    for key in ("properties", "$defs"):
        inner += as_object(fields.get(key)).values()
    for key in ("anyOf", "oneOf", "allOf"):
        inner += as_list(fields.get(key))
    if "items" in fields:
        inner.append(fields["items"])
    for each in inner:
        yield from _schemas(each)


def _functions_with(is_bad: Callable[[Object], bool], *, strict: bool) -> Finder:
    def find(body: Object) -> Iterator[RequestPart]:
        for function in _functions(body):
            is_due = function.fields.get("strict") is True or not strict
            if is_due and any(map(is_bad, _schemas(function.fields.get("parameters")))):
                yield RequestPart(function.child("parameters").spelt, function.fields.get("name"))

    return find


def _is_open_object(schema: Object) -> bool:
    return schema.get("type") == "object" and schema.get("additionalProperties") is not False


def _has_optional_field(schema: Object) -> bool:
    return any(name not in as_list(schema.get("required")) for name in as_object(schema.get("properties")))


def _is_array_without_items(schema: Object) -> bool:
    return schema.get("type") == "array" and "items" not in schema


def _deferred_without_search(body: Object) -> Iterator[RequestPart]:
    if "tool_search" not in values_at(body, "tools[].type"):
        yield from (flag for flag in places(body, "tools[].defer_loading") if flag.value is True)


def _system_message_first(body: Object) -> Iterator[RequestPart]:
    return (message for message in places(body, "messages[]")[:1] if message.fields.get("role") == "system")


def _system_message_before_user(body: Object) -> Iterator[RequestPart]:
    for message, following in pairwise(places(body, "messages[]")):
        if (message.fields.get("role"), following.fields.get("role")) == ("system", "user"):
            yield message


def _blank_text(body: Object) -> Iterator[RequestPart]:
    """Recorded traffic shows that Anthropic does take a blank text beside a tool call."""
    for content in places(body, "messages[].content"):
        blocks = content.entries()
        if all(block.fields.get("type") != "tool_use" for block in blocks):
            texts = [content, *(block.child("text") for block in blocks)]
            yield from (text for text in texts if as_text(text.value).isspace())


def _budget_beyond_limit(body: Object) -> Iterator[RequestPart]:
    limit = as_int(body.get("max_tokens"))
    if limit is None:
        return
    for budget in places(body, "thinking.budget_tokens"):
        if (as_int(budget.value) or 0) >= limit:
            yield budget


def _ends_with_assistant(body: Object) -> Iterator[RequestPart]:
    for entry in places(body, "inputs[]")[-1:]:
        if entry.fields.get("role") == "assistant" or entry.fields.get("type") == "message.output":
            yield entry


CHECKS: Mapping[str, Finder] = {
    "repeated-item-ids": _repeated_item_ids,
    "stored-reasoning-alone": _stored_reasoning_alone,
    "strict-open-object": _functions_with(_is_open_object, strict=True),
    "strict-optional-field": _functions_with(_has_optional_field, strict=True),
    "array-without-items": _functions_with(_is_array_without_items, strict=False),
    "deferred-without-search": _deferred_without_search,
    "system-message-first": _system_message_first,
    "system-message-before-user": _system_message_before_user,
    "blank-text": _blank_text,
    "budget-beyond-limit": _budget_beyond_limit,
    "ends-with-assistant": _ends_with_assistant,
}
