"""The items of a turn, from their YAML: what the model gives, and the texts around it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from turnproof import jsonio
from turnproof.conversation import Call, Item, Message, Reasoning, Tool, offered
from turnproof.documents import Node
from turnproof.errors import suggest
from turnproof.jsonio import Json, Object, as_object
from turnproof.protocols.shapes import argument_problem
from turnproof.scenario.model import SIGNED
from turnproof.scenario.spelt import protocol_of, spelt_output

PADDING = " 0000000 0000001"  # how the filler of `pad_to` begins
_LAST_DIGITS = ["", *(f"{number:03}" for number in range(1000))]


def text_of(node: Node, copy: int | None = None, pad_to: int | None = None) -> str:
    """A text. In a repeated or concurrent block it ends in the number of its copy, so that no two are alike."""
    text = node.text()
    if copy and isinstance(node.value, str):
        text += f" #{copy}"
    return padded(text, pad_to)


def padded(text: str, length: int | None) -> str:
    if not length or length <= len(text):
        return text
    # The filler counts: " 0000000 0000001 …". So every stretch is unique, and a dropped or repeated piece shows.
    # It is made a thousand numbers at a time, since every run loads megabytes of it.
    blocks = (length - len(text)) // 8000 + 1
    filler = "".join(f" {thousands:04}".join(_LAST_DIGITS) for thousands in range(blocks))
    return (text + filler)[:length]


def without_padding(text: str) -> str:
    """The text that `pad_to` would lengthen to this one."""
    short, is_padded, _ = text.partition(PADDING)
    return short if is_padded and padded(short, len(text)) == text else text


def read_output(node: Node, turn: int, tools: Sequence[Tool], copy: int | None) -> tuple[Item, ...]:
    return tuple(item for _, item in read_entries(node, str(turn), tools, copy))


def read_entries(node: Node, stem: str, tools: Sequence[Tool], copy: int | None) -> Iterator[tuple[Node, Item]]:
    """Each item of a reply, with the entry that gives it. The stand-in ids of its calls begin with `stem`."""
    if not node.value:
        raise node.error("the model's reply is empty. Add `- say: TEXT` or `- call: TOOL`.")
    for place, entry in enumerate(node):
        if protocol := protocol_of(entry):
            items = spelt_output(entry, protocol, copy)
            tools = [*tools, *offered((), items)]  # a search may find a tool that the same reply calls
            for item in items:
                yield entry, item
        else:
            yield entry, _read_item(entry, f"{stem}.{place}", tools, copy)


def _read_item(node: Node, call_id: str, tools: Sequence[Tool], copy: int | None) -> Item:
    kinds = [kind for kind in ("say", "call", "think") if kind in node]
    if len(kinds) != 1:
        raise node.error("an item of the model has one of `say`, `call` and `think`. Start each with its own `-`.")
    if "say" in node:
        return Message("assistant", text_of(node["say"], copy, node.get("pad_to")), phase=node.get("phase"))
    if "think" in node:
        return _read_reasoning(node, copy)
    return _read_call(node, call_id, tools, copy)


def _read_reasoning(node: Node, copy: int | None) -> Reasoning:
    if node.get("encrypted"):
        return Reasoning("", SIGNED)
    signature = SIGNED if node.get("signed", True) else ""
    return Reasoning(text_of(node["think"], copy, node.get("pad_to")), signature)


def _read_call(node: Node, call_id: str, tools: Sequence[Tool], copy: int | None) -> Call:
    name = node.get("call")
    tool = next((tool for tool in tools if name in (tool.name, f"{tool.namespace}.{tool.name}")), None)
    if tool is None and "undeclared" in node:
        tool = Tool(name)
    if tool is None:
        advice = suggest(name, [tool.name for tool in tools]) if tools else "Declare it under `tools`."
        raise node["call"].error(f"there is no tool `{name}`. {advice}")
    if "raw_arguments" in node:
        if "arguments" in node:
            raise node["arguments"].error("give `arguments` or `raw_arguments`, not both.")
        return Call(
            call_id, tool.name, node.get("raw_arguments"), custom=tool.kind == "custom", namespace=tool.namespace
        )
    if tool.kind == "custom":
        raise node.error(f"`{name}` is a custom tool, which takes text. Give it as `raw_arguments`.")
    return Call(call_id, tool.name, _arguments(node, tool, copy), namespace=tool.namespace)


def _arguments(node: Node, tool: Tool, copy: int | None) -> str:
    given = node.children.get("arguments", node)
    arguments = node.get("arguments", {})
    if problem := argument_problem(tool.parameters, arguments):
        raise given.error(
            f"the arguments do not fit the schema of `{tool.name}`: {problem}. Quote values that are text."
        )
    if not (copy or "pad_to" in node):
        return given.json() if arguments else "{}"
    name = _last_free_text(tool, arguments)
    if name is not None:
        return jsonio.write({**arguments, name: text_of(given[name], copy, node.get("pad_to"))})
    if "pad_to" in node:
        raise node["pad_to"].error("`pad_to` lengthens a text argument, and this call has none.")
    return jsonio.write(arguments)


def _last_free_text(tool: Tool, arguments: Object) -> str | None:
    """The name of the last argument that can be lengthened and still fit the tool's schema."""
    properties = as_object((tool.parameters or {}).get("properties"))
    for name, value in reversed(arguments.items()):
        if isinstance(value, str) and _is_free(properties.get(name)):
            return name
    return None


def _is_free(schema: Json) -> bool:
    """Whether a parameter takes any text."""
    return set(as_object(schema)) <= {"type", "description", "title"}
