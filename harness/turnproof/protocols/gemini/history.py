"""Gemini's parts to neutral items and back, and the histories that Google refuses."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Literal

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Role, Unknown, from_model, is_system
from turnproof.jsonio import Json, Object, as_object, as_text, dig, objects, without_none, write
from turnproof.protocols.base import Refusal
from turnproof.protocols.common import arguments_text, with_images_joined
from turnproof.protocols.gemini.fields import in_one_spelling
from turnproof.protocols.gemini.pieces import whole_parts
from turnproof.protocols.gemini.signatures import in_one_alphabet
from turnproof.protocols.shapes import Shapes
from turnproof.protocols.values import arguments_object, data_url, inline_image, texts_within
from turnproof.protocols.vendor_checks import RequestPart, places
from turnproof.protocols.without_ids import in_order_of_calls, on_the_wire, paired

SHAPES = Shapes(Path(__file__).with_name("shapes.yaml"))

_WRAPPERS = ({"output"}, {"error"}, {"result"}, {"content"})  # the usual keys around a tool's output
_BESIDE_DATA = ("thought", "thoughtSignature", "mediaResolution", "partMetadata", "videoMetadata")


def read_contents(contents: Sequence[Object]) -> tuple[Item, ...]:
    items: list[Item] = []
    for group, raw in enumerate(contents):
        role: Role = "assistant" if _is_of_model(raw) else "user"
        parts = whole_parts(objects(raw.get("parts"))) if role == "assistant" else objects(raw.get("parts"))
        items += with_images_joined(read_part(part, role, group, raw) for part in parts)
    return tuple(paired(items, lambda result: as_text(dig(result.raw, ["functionResponse", "name"]))))


def read_part(raw: Object, role: Role = "assistant", group: int | None = None, content: Object | None = None) -> Item:
    place: Object = {"group": group, "raw": raw, "message": content}
    if "functionCall" in raw:
        call, signature = as_object(raw["functionCall"]), in_one_alphabet(as_text(raw.get("thoughtSignature")))
        arguments = arguments_text(call.get("args")) or "{}"
        return Call(as_text(call.get("id")), as_text(call.get("name")), arguments, signature=signature, **place)
    if "functionResponse" in raw:
        return _read_result(as_object(raw["functionResponse"]), place)
    if url := _image_url(raw):
        return Message(role, "", (url,), **place)
    kind = next((key for key in raw if key not in _BESIDE_DATA), "text")
    if "text" not in raw and kind != "text":
        return Unknown(kind, **place)
    text = as_text(raw.get("text"))
    return Reasoning(text, **place) if raw.get("thought") else Message(role, text, **place)


def _read_result(fields: Object, place: Object) -> Result:
    response = as_object(fields.get("response"))
    texts, keys = tuple(texts_within(response)), response.keys() - {"name"}
    return Result(
        as_text(fields.get("id")),
        texts[1] if keys in _WRAPPERS else write(response),
        error=keys == {"error"},
        images=tuple(filter(None, map(_image_url, objects(fields.get("parts"))))),
        other_outputs=texts if response else ("",),
        **place,
    )


def _image_url(part: Object) -> str:
    inline, stored = as_object(part.get("inlineData")), as_object(part.get("fileData"))
    media_type = as_text((inline or stored).get("mimeType", "image/"))
    if not (inline or stored) or not media_type.startswith("image/"):
        return ""
    return as_text(stored.get("fileUri")) or data_url(as_text(inline.get("data")), media_type)


def write_contents(items: Sequence[Item]) -> list[Object]:
    """The items of one reply share a content, and so do its results. Each user message has its own."""
    sent = [item for item in items if not is_system(item) and item != Message("assistant", "")]
    contents: list[Object] = []
    previous_author = None
    for item, tool_name in in_order_of_calls(sent):
        author = _author(item)
        if author == "user" or author != previous_author:
            contents.append({"role": "model" if author == "model" else "user", "parts": []})
        contents[-1]["parts"] += write_parts(item, tool_name)
        previous_author = author
    return contents


def _author(item: Item) -> Literal["model", "tool", "user"]:
    if from_model(item) or isinstance(item, Unknown):
        return "model"
    return "tool" if isinstance(item, Result) else "user"


def write_parts(item: Item, tool: str = "") -> list[Object]:
    """`tool` is the name that a result goes under. A signature goes back on the part that it came on."""
    signature = item.signature if isinstance(item, Call) else as_object(item.raw).get("thoughtSignature")
    signed = {"thoughtSignature": signature} if signature else {}
    match item:
        case Message():
            texts = [{"text": item.text, **signed}] if item.text or not item.images else []
            return [*texts, *map(_image, item.images)]
        case Reasoning():
            return [{"text": item.text, "thought": True, **signed}] if item.text or signed else []
        case Call():
            call = {"name": item.name, "args": arguments_object(item), "id": on_the_wire(item.call_id)}
            return [{"functionCall": without_none(call), **signed}]
        case Result():
            response = {"error" if item.error else "output": item.output}
            images = [_image(url) for url in item.images]
            result = {"name": tool, "response": response, "id": on_the_wire(item.call_id), "parts": images or None}
            return [{"functionResponse": without_none(result)}]
        case Unknown():
            return [dict(item.raw or {item.type: {}})]


def _image(url: str) -> Object:
    inline = inline_image(url)
    return {"inlineData": {"mimeType": inline[0], "data": inline[1]}} if inline else {"fileData": {"fileUri": url}}


def check_history(items: Sequence[Item]) -> None:
    """Google counts: the content after a turn with calls has as many results, and no other has any."""
    calls: list[Call] = []
    for place, turn in enumerate(_turns(items)):
        param = f"contents[{turn[0].group}]"
        results = [item for item in turn if isinstance(item, Result)]
        if results and not calls:
            message = "Please ensure that function response turn comes immediately after a function call turn."
            raise Refusal(message, param=param, kind="unknown-result")
        if len(results) != len(calls):
            raise _counts_differ("missing" if len(results) < len(calls) else "repeated", param)
        calls = [item for item in turn if isinstance(item, Call)]
        if calls and not place:
            message = "Please ensure that function call turn comes immediately after a user or function response turn."
            raise Refusal(message, param=param, kind="call-first")
    if calls:
        raise _counts_differ("missing", "contents")


def _turns(items: Sequence[Item]) -> list[list[Item]]:
    """The items of each content. Google takes neighbouring contents of the model as one turn."""
    turns: list[list[Item]] = []
    follows_model = False
    for _, run in groupby(items, lambda item: item.group):
        content = list(run)
        has_results = any(isinstance(item, Result) for item in content)
        is_of_model = _is_of_model(content[0].message or {}) and not has_results
        if is_of_model and follows_model:
            turns[-1] += content
        else:
            turns.append(content)
        follows_model = is_of_model
    return turns


def _counts_differ(kind: str, param: str) -> Refusal:
    message = "Please ensure that the number of function response parts is equal to the number of function call parts."
    return Refusal(message, param=param, kind=f"{kind}-result")


def _is_of_model(content: Mapping[str, Json]) -> bool:
    return as_text(content.get("role")).lower() in ("model", "assistant")


def model_turn_at_end(body: Object) -> Iterator[RequestPart]:
    for content in places(in_one_spelling(body), "contents[]")[-1:]:
        ends_with_result = any("functionResponse" in part for part in objects(content.fields.get("parts"))[-1:])
        if _is_of_model(content.fields) and not ends_with_result:
            yield content
