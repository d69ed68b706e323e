"""Padding: words that are put into one part of a request, to see whether the count of input tokens moves.

Each padding has a tag such as `padding_end_481516`. So the wire alone tells which part of a request was padded, and
in which way. The digits are new in each case, so that no prompt cache has seen what follows them.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

from turnproof import jsonio
from turnproof.conversation import Call, Item, Message, Reasoning, Request, Result, Tool, kind_of, words_of
from turnproof.jsonio import Object, as_object

Way = Literal[
    "end",  # after the part's text
    "long",  # there too, and three times as much
    "elsewhere",  # before its text, or as further arguments of a call or parameters of a tool
    "recall",  # at the end, and the model is asked to repeat the digits
]

_TAG = re.compile(rf"padding_({'|'.join(get_args(Way))})_(\d{{6}})")
# Common words, which are one token each in most vocabularies.
_WORDS = (
    "river stone garden window paper music table winter bridge market yellow forest letter island summer doctor "
    "animal coffee school travel silver family morning picture kitchen country evening village library weather "
    "teacher history mountain company holiday machine problem student station chicken journey project blanket "
    "diamond factory harvest orange pocket"
)
_QUESTION = (
    "Somewhere in this conversation, its instructions or your tools, six digits follow `padding_recall_`. "
    "Answer with those digits alone. If you cannot find them, call any of your tools."
)


@dataclass(frozen=True, slots=True)
class Part:
    """A part of a request that can be padded."""

    kind: str  # `instructions`, `tool`, or the kind of an item
    index: int = 0  # among the tools, or among the items

    @property
    def noun(self) -> str:
        if self.kind in ("instructions", "reasoning"):
            return f"the {self.kind}"
        return f"a {self.kind}" if self.kind in ("tool", "call", "result") else f"a message of the {self.kind}"


@dataclass(frozen=True, slots=True)
class Padding:
    way: Way
    digits: str  # six

    @property
    def tag(self) -> str:
        return f"padding_{self.way}_{self.digits}"

    def added_to(self, text: str) -> str:
        if self.way == "elsewhere":  # far more tokens than words of that length, so it shows also in a text that is cut
            return f"{'1 ' * 24}{self.tag} {text}"
        words = " ".join([_WORDS] * (3 if self.way == "long" else 1))
        return f"{text} {self.tag} {words}"

    @property
    def names(self) -> list[str]:
        return [self.tag, *_WORDS.split()]


def padded(request: Request, parts: Sequence[Part], padding: Padding) -> Request:
    instructions, tools, items = request.instructions, list(request.tools), list(request.items)
    for part in parts:
        if part.kind == "instructions":
            instructions = padding.added_to(instructions or "")
        elif part.kind == "tool":
            tools[part.index] = _padded_tool(tools[part.index], padding)
        else:
            items[part.index] = _padded_item(items[part.index], padding)
    if padding.way == "recall":
        items += [Message("assistant", "Done."), Message("user", _QUESTION)]
    return replace(request, instructions=instructions, tools=tuple(tools), items=tuple(items))


def _padded_tool(tool: Tool, padding: Padding) -> Tool:
    if padding.way != "elsewhere":
        return replace(tool, description=padding.added_to(tool.description))
    schema = {"type": "object", **(tool.parameters or {})}
    further = {name: {"type": "string"} for name in padding.names}
    return replace(
        tool, parameters={**schema, "properties": further | as_object(schema.get("properties"))}, strict=None
    )


def _padded_item(item: Item, padding: Padding) -> Item:
    if isinstance(item, Message | Reasoning):
        return replace(item, text=padding.added_to(item.text), parts=())
    if isinstance(item, Result):
        return replace(item, output=padding.added_to(item.output))
    assert isinstance(item, Call)
    if item.custom:
        return replace(item, arguments=padding.added_to(item.arguments))
    arguments = as_object(jsonio.parse_or_none(item.arguments))
    return replace(item, arguments=jsonio.write(_padded_arguments(arguments, padding)))


def _padded_arguments(arguments: Object, padding: Padding) -> Object:
    if padding.way == "elsewhere":
        return dict.fromkeys(padding.names, "x") | arguments
    texts = [name for name, value in arguments.items() if isinstance(value, str)]
    name = texts[-1] if texts else "padding"
    return {**arguments, name: padding.added_to(arguments[name] if texts else "")}


def paddings_in(request: Request) -> dict[Part, Padding]:
    found = {}
    for part, text in _texts_of(request):
        if tag := _TAG.search(text):
            way = next(way for way in get_args(Way) if way == tag[1])
            found[part] = Padding(way, tag[2])
    return found


def _texts_of(request: Request) -> Iterator[tuple[Part, str]]:
    yield Part("instructions"), request.instructions or ""
    for index, tool in enumerate(request.tools):
        yield Part("tool", index), jsonio.write([tool.description, tool.parameters])
    for index, item in enumerate(request.items):
        yield Part(kind_of(item), index), words_of(item)
