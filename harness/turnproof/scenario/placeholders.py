"""The placeholders of `sent_as`, such as `$call1.call_id`. Each stands for a whole value of a neutral item or tool.

So a text is written once, under `user` or `model`, and ids and signatures are those that the server gives in each run.
With `?` at its end, an item's placeholder is `null` where there is no such value. A string that really begins with `$`
is written with `$$`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping

from turnproof.conversation import Call, Item, Message, Reasoning, Request, Result, Unknown
from turnproof.jsonio import Json, Object, is_blank, parse_or_none
from turnproof.protocols.values import inline_image

OTHER_ID = "$id."  # before the stand-in id of anything else, as in `$id.ws_1`


class NoSuchValue(LookupError):
    """A placeholder stands for something that the server did not give."""


def named_items(items: Iterable[Item]) -> dict[str, Item]:
    """Items by their kind and their number among that kind: `think1`, `say1`, `call1`, `call2`."""
    counts: Counter[str] = Counter()
    named: dict[str, Item] = {}
    for item in items:
        if kind := _kind_of(item):
            counts[kind] += 1
            named[f"{kind}{counts[kind]}"] = item
    return named


def _kind_of(item: Item) -> str | None:
    """None for an item that holds nothing to send back."""
    match item:
        case Message(role="assistant"):
            return "say" if item.text.strip() else None
        case Message():
            return item.role
        case Reasoning():
            return "think" if item.text.strip() or item.signature else None
        case Call():
            return "call"
        case Result():
            return "result"
        case Unknown():
            return None


def values_of_items(items: Iterable[Item]) -> Object:
    values: Object = {}
    for name, item in named_items(items).items():
        for field, value in _fields_of(item).items():
            if not is_blank(value):
                values[f"${name}.{field}"] = value
    return values


def _fields_of(item: Item) -> Object:
    fields: Object = {"id": item.id}
    if isinstance(item, Call):
        fields |= {"call_id": item.call_id, "signature": item.signature}
        fields |= {"arguments": item.arguments, "json": _object_in(item.arguments)}
    elif isinstance(item, Result):
        fields |= {"call_id": item.call_id, "text": item.output, "json": _object_in(item.output)}
    elif isinstance(item, Reasoning):
        fields |= {"text": item.text, "signature": item.signature}
    elif isinstance(item, Message):
        fields["text"] = item.text
    if isinstance(item, Message | Result):
        for number, url in enumerate(item.images, 1):
            fields[f"image{number}"] = url
            if inline := inline_image(url):
                fields[f"base64_{number}"] = inline[1]
    return fields


def _object_in(text: str) -> Object | None:
    parsed = parse_or_none(text) if text.startswith("{") else None
    return parsed if isinstance(parsed, dict) else None


def values_of_request(request: Request) -> Object:
    values: Object = {"$instructions": request.instructions, "$conversation": request.conversation}
    for tool in request.tools:
        if tool.raw_protocol:
            values[f"$tools.{tool.name}"] = tool.raw
        else:
            values[f"$tools.{tool.name}.description"] = tool.description
            values[f"$tools.{tool.name}.parameters"] = tool.parameters
    return {name: value for name, value in values.items() if not is_blank(value)}


def is_placeholder(value: Json) -> bool:
    return isinstance(value, str) and value.startswith("$") and not value.startswith("$$")


def placeholders_in(template: Json) -> Iterator[str]:
    if isinstance(template, dict):
        template = list(template.values())
    if isinstance(template, list):
        for part in template:
            yield from placeholders_in(part)
    elif is_placeholder(template):
        yield template


def filled(template: Json, values: Mapping[str, Json], real_id: Callable[[str], str]) -> Json:
    """Raises NoSuchValue."""
    if isinstance(template, dict):
        return {name: filled(part, values, real_id) for name, part in template.items()}
    if isinstance(template, list):
        return [filled(part, values, real_id) for part in template]
    if not isinstance(template, str):
        return template
    if not is_placeholder(template):
        return template.removeprefix("$")
    if template.startswith(OTHER_ID):
        return real_id(template.removeprefix(OTHER_ID))
    if template.endswith("?"):
        return values.get(template.removesuffix("?"))
    if template not in values:
        raise NoSuchValue(template)
    return values[template]
