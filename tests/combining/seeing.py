"""Which features a turn's traffic shows. It reads the wire, and knows the generator's features by their names alone."""

import json
import re
from dataclasses import dataclass
from functools import cached_property

from turnproof.conversation import Call, Message, Reasoning, Reply, Result, from_model
from turnproof.jsonio import parse_or_none
from turnproof.transcript.model import Hop

MARKER = re.compile(r" ?\(ref \w+\)")
CUSTOM, FUNCTION = "custom", "function"


def nested(value):
    """A JSON value, and each within it."""
    yield value
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    for each in inner:
        yield from nested(each)


def objects(value):
    return [each for each in nested(value) if isinstance(each, dict)]


@dataclass
class Seen:
    hop: Hop
    earlier: tuple = ()  # the history that the server has stored
    answered: bool = True

    @cached_property
    def features(self):
        return frozenset(name for name in SHOWS if self.shows_all([name]))

    def shows_all(self, names):
        try:
            return all(SHOWS[name](self) for name in names)
        except (LookupError, TypeError, AttributeError):  # a written scenario has some other form in that place
            return False

    @property
    def request(self):
        return self.hop.request

    @property
    def options(self):
        return self.hop.request.options

    @property
    def body(self):
        return self.hop.body

    @property
    def protocol(self):
        return self.hop.protocol.name

    @cached_property
    def reply(self):
        return self.hop.reading.reply if self.answered else Reply()

    @cached_property
    def history(self):
        return (*self.earlier, *self.request.items)

    @cached_property
    def items(self):
        return (*self.history, *self.reply.items)

    def of(self, kind):
        return [item for item in self.items if isinstance(item, kind)]

    def messages(self, role):
        return [item for item in self.of(Message) if item.role == role]

    @cached_property
    def letters(self):
        """The conversation with a letter for each item, and a bar where the speaker changes."""
        written = ""
        for before, item in zip((None, *self.items), self.items, strict=False):
            if before is not None and from_model(before) != from_model(item):
                written += "|"
            kind = item.role if isinstance(item, Message) else type(item).__name__
            written += {"Reasoning": "t", "Call": "c", "Result": "r", "Unknown": ""}.get(kind, kind[0])
        return written

    @cached_property
    def arguments(self):
        return [parse_or_none(call.arguments) or {} for call in self.of(Call) if not call.custom]

    @cached_property
    def values(self):
        return [value for arguments in self.arguments for value in list(nested(arguments))[1:]]

    @cached_property
    def schemas(self):
        return objects([tool.parameters for tool in self.request.tools])

    @cached_property
    def definitions(self):
        return {name: json.dumps(each) for schema in self.schemas for name, each in schema.get("$defs", {}).items()}

    @cached_property
    def entries(self):
        """The objects of the request's history."""
        return objects([self.body.get(key) for key in ("input", "messages")])

    @cached_property
    def result_parts(self):
        results = [each for each in self.entries if {"tool_call_id", "tool_use_id", "output"} & each.keys()]
        contents = [each.get("output", each.get("content")) for each in results]
        return [[part["type"] for part in content] for content in contents if isinstance(content, list)]

    @cached_property
    def tool_entries(self):
        return [each for each in objects([self.body.get("tools"), self.body.get("toolConfig")]) if "name" in each]

    @cached_property
    def texts(self):
        """By their place."""
        tools = self.request.tools
        system = [self.request.instructions or "", *(each.text for each in self.messages("system"))]
        strings = [value for value in self.values if isinstance(value, str)]
        results = self.of(Result)
        found = {
            "user": [each.text for each in self.messages("user")],
            "instructions": [part for part in (*system, *self.request.instruction_parts) if part],
            "description": [tool.description for tool in tools if tool.description],
            "parameter": [each["description"] for each in self.schemas if isinstance(each.get("description"), str)],
            "text": [each.text for each in self.messages("assistant") if each.text],
            "reasoning": [each.text for each in self.of(Reasoning) if each.text],
            "argument": strings + [call.arguments for call in self.of(Call) if call.custom],
            "result": [text for each in results for text in each.parts[:1] or [each.output]],
        }
        return {place: [MARKER.sub("", text) for text in texts] for place, texts in found.items()}

    # What the model's server sent.

    @property
    def raw(self):
        return self.hop.exchange.body if self.answered else b""

    @cached_property
    def events(self):
        found = map(parse_or_none, re.findall(rb"^data: ?(\{.*?)\r?$", self.raw, re.MULTILINE))
        return [each for each in found if each]

    @cached_property
    def sent(self):
        return objects(self.events or parse_or_none(self.raw))

    @cached_property
    def choices(self):
        return [choice for event in self.events for choice in event.get("choices") or ()]

    @cached_property
    def fragments(self):
        return [each for choice in self.choices for each in choice["delta"].get("tool_calls") or ()]

    @cached_property
    def openings(self):
        """The first fragment of each call on Chat."""
        return list({each["id"]: each for each in reversed(self.fragments) if each.get("id")}.values())

    @cached_property
    def later_fragments(self):
        return [each for each in self.fragments if all(each is not first for first in self.openings)]

    def events_of(self, kind):
        return [event for event in self.events if event.get("type") == kind]


def piece(fragment):
    inner = fragment.get(FUNCTION) or fragment.get(CUSTOM) or {}
    return inner.get("arguments") or inner.get("input") or ""


def shape(pattern):
    return lambda seen: re.search(pattern, seen.letters)


def keyword(*names):
    return lambda seen: any(all(name in schema for name in names) for schema in seen.schemas)


def argument(test):
    return lambda seen: any(map(test, seen.values))


def parameter_name(test):
    return lambda seen: any(test(name) for arguments in seen.arguments for name in arguments)


def tool(test):
    return lambda seen: any(map(test, seen.request.tools))


def choice(mode):
    return lambda seen: seen.options.tool_choice and seen.options.tool_choice.mode == mode


def entry(test):
    return lambda seen: any(map(test, seen.entries))


def tool_entry(test):
    return lambda seen: any(map(test, seen.tool_entries))


def out_of_order(seen):
    answered = [each.call_id for each in seen.of(Result)]
    return answered != [each.call_id for each in seen.of(Call) if each.call_id in answered]


def takes_turns(seen):
    order = [each.get("index") for each in seen.fragments]
    order += [
        event["output_index"]
        for event in seen.events
        if event.get("type", "").endswith(("arguments.delta", "input.delta"))
    ]
    return None not in order and order != sorted(order)


def calls_come_first(seen):
    deltas = [choice["delta"] for choice in seen.choices]
    kinds = "".join("c" if each.get("tool_calls") else "a" if each.get("content") else "" for each in deltas)
    return "ca" in kinds


def in_parts(seen):
    asked = [each["content"] for each in seen.entries if each.get("role") == "user"]
    return seen.protocol != "messages" and asked and all(isinstance(content, list) for content in asked)


def reasoning_has(*, summary, content):
    def shows(seen):
        whole = [each for each in seen.sent if each.get("type") == "reasoning"]
        return any((bool(each.get("summary")), bool(each.get("content"))) == (summary, content) for each in whole[-1:])

    return shows


SHOWS = {
    "streamed": lambda seen: seen.request.stream,
    "plain": lambda seen: not seen.request.stream,
    "resent": lambda seen: not seen.request.continues and any(map(from_model, seen.request.items)),
    "chained": lambda seen: seen.request.parent,
    "conversation": lambda seen: seen.request.conversation,
    "websocket": lambda seen: seen.hop.exchange.over_socket,
    "answer": shape(r"r[us]*\|t?a(\||$)"),
    "second-round": shape(r"r.*c.*r"),
    "parallel-calls": shape("ca?c"),
    "many-calls": shape("c{5}"),
    "repeated-call": lambda seen: (
        len({(each.name, each.arguments) for each in seen.reply.calls}) < len(seen.reply.calls)
    ),
    "json-list-result": lambda seen: any(isinstance(parse_or_none(text), list) for text in seen.texts["result"]),
    "results-out-of-order": out_of_order,
    "text-before-call": shape("ac"),
    "text-after-call": shape("ca"),
    "message-after-result": shape("rs?u"),
    "two-user-messages": lambda seen: (
        "uu" in seen.letters or any(len(each.parts) > 1 for each in seen.messages("user"))
    ),
    "instructions": lambda seen: any("batch jobs" in text for text in seen.texts["instructions"]),
    "system-message": lambda seen: any("machines" in text for text in seen.texts["instructions"]),
    "developer-message": shape("d"),
    "late-system-message": shape(r"\|.*s"),
    "tools-change": tool(lambda each: each.name == "restart_job"),
    "reasoning": shape("t"),
    "encrypted-reasoning": lambda seen: any(each.signature and not each.text for each in seen.of(Reasoning)),
    "phase": lambda seen: any(each.phase for each in seen.of(Message)),
    "error-result": lambda seen: any(each.error for each in seen.of(Result)),
    "image": lambda seen: any(each.images for each in seen.of(Message)),
    "image-result": lambda seen: any(each.images for each in seen.of(Result)),
    "spare-tools": lambda seen: (
        len({each.name for each in seen.request.tools} - {each.name for each in seen.of(Call)}) > 1
    ),
    "custom-tool": tool(lambda each: each.kind == CUSTOM),
    "hosted-tool": tool(lambda each: not each.is_plain),
    "strict-tool": tool(lambda each: each.strict),
    "long-name": tool(lambda each: len(each.name) == 64),
    "mcp-style-name": tool(lambda each: "__" in each.name and "-" in each.name),
    "odd-parameter-names": parameter_name(lambda name: not name.isidentifier()),
    "parameters-named-like-keys": parameter_name(lambda name: name == "arguments"),
    "parameters-named-like-keywords": parameter_name(lambda name: name == "type"),
    "no-arguments": lambda seen: {} in seen.arguments,
    "nested-arguments": argument(lambda value: isinstance(value, dict | list) and value),
    "empty-list-argument": argument(lambda value: value == []),
    "null-argument": argument(lambda value: value is None),
    "boolean-argument": argument(lambda value: isinstance(value, bool)),
    "fraction-argument": argument(lambda value: isinstance(value, float)),
    "zero-argument": argument(lambda value: value == 0 and value is not False),
    "large-number-argument": argument(lambda value: isinstance(value, int) and value > 2**64),
    "titles-and-defaults": lambda seen: any(
        isinstance(each.get("title"), str) and "default" in each for each in seen.schemas
    ),
    "optional-as-any-of": keyword("anyOf"),
    "optional-as-type-list": lambda seen: any(isinstance(each.get("type"), list) for each in seen.schemas),
    "enums": keyword("enum"),
    "tagged-union": keyword("oneOf"),
    "limits-and-formats": keyword("format", "pattern"),
    "draft-7-header": keyword("$schema"),
    "mapping-parameter": keyword("propertyNames"),
    "untyped-parameter": lambda seen: any({} in each.get("properties", {}).values() for each in seen.schemas),
    "tuple-parameter": keyword("prefixItems"),
    "shared-reference": lambda seen: any(
        seen.schemas.count(each) > 1 for each in seen.schemas if "$ref" in each and "Section" not in each["$ref"]
    ),
    "nested-reference": lambda seen: any(
        "$ref" in text and name not in text for name, text in seen.definitions.items()
    ),
    "circular-reference": lambda seen: any(f"/{name}" in text for name, text in seen.definitions.items()),
    "all-of-reference": keyword("allOf"),
    "token-limit": lambda seen: seen.options.max_output_tokens == 8192,
    "temperature": lambda seen: seen.options.temperature is not None,
    "top-p": lambda seen: seen.options.top_p is not None,
    "stop-sequences": lambda seen: seen.options.stop,
    "reasoning-effort": lambda seen: seen.options.reasoning_effort == "low",
    "response-schema": lambda seen: seen.options.response_schema,
    "store-off": lambda seen: seen.options.store is False,
    "parallel-flag-on": lambda seen: seen.options.parallel_tool_calls is True,
    "parallel-flag-off": lambda seen: seen.options.parallel_tool_calls is False,
    "auto-choice": choice("auto"),
    "required-choice": choice("required"),
    "named-choice": choice("named"),
    "none-choice": choice("none"),
    "user-id": lambda seen: seen.body.get("prompt_cache_key") or seen.body.get("metadata"),
    "usage-details": lambda seen: seen.reply.usage and seen.reply.usage.cached,
    "as-received": entry(lambda each: "id" in each and each.get("type") in ("function_call", "custom_tool_call")),
    "dumped": entry(
        lambda each: any(each.get(key, 0) is None for key in ("audio", "caller", "images", "toolset_name"))
    ),
    "without-nulls": entry(lambda each: "tool_calls" in each and "content" not in each),
    "empty-content": lambda seen: (
        seen.protocol == "chat" and any(each.get("content") == "" and "tool_calls" in each for each in seen.entries)
    ),
    "short-messages": lambda seen: (
        seen.protocol == "responses" and any("role" in each and "type" not in each for each in seen.entries)
    ),
    "messages-in-parts": in_parts,
    "result-in-one-part": lambda seen: any(sum("text" in kind for kind in parts) == 1 for parts in seen.result_parts),
    "result-in-two-parts": lambda seen: any(sum("text" in kind for kind in parts) == 2 for parts in seen.result_parts),
    "pdf-in-result": lambda seen: any({"input_file", "document"} & set(parts) for parts in seen.result_parts),
    "cache-marks": entry(lambda each: each.get("cache_control")),
    "without-reasoning": lambda seen: (
        seen.protocol in ("chat", "ollama") and re.search(r"\|a?c.*\|t[ac]*$", seen.letters)
    ),
    "no-description": tool_entry(lambda each: each["name"] == "notify" and "description" not in each),
    "empty-description": tool_entry(lambda each: each.get("description") == ""),
    "no-parameters": tool(lambda each: each.kind == FUNCTION and "properties" not in (each.parameters or {})),
    "defaults-written-out": tool_entry(
        lambda each: each.get("strict") is False or ("input_schema" in each and "type" in each)
    ),
    "null-options": lambda seen: None in seen.body.values(),
    "usage-not-asked-for": lambda seen: (
        seen.protocol == "chat" and seen.request.stream and not seen.request.wants_usage
    ),
    "whole": lambda seen: seen.openings and not seen.later_fragments and piece(seen.openings[0]),
    "mistral": lambda seen: any(each["finish_reason"] and each["delta"].get("tool_calls") for each in seen.choices),
    "characters": lambda seen: sum(len(piece(each)) == 1 for each in seen.fragments) > 1,
    "opening": lambda seen: seen.later_fragments and any(map(piece, seen.openings)),
    "interleaved": takes_turns,
    "shared-chunk": lambda seen: any(
        each["delta"].get("content") and each["delta"].get("tool_calls") for each in seen.choices
    ),
    "spaced": lambda seen: any(call.arguments.startswith("{\n") for call in seen.reply.calls),
    "nulls": lambda seen: any(
        each.get(key, 0) is None
        for each in seen.sent
        for key in ("tool_calls", "function_call", "citations", "container")
    ),
    "blank-ids": lambda seen: any(each.get("id") == "" for each in seen.fragments),
    "filter-chunk": lambda seen: seen.events and seen.events[0].get("choices") == [],
    "running-usage": lambda seen: sum(bool(event.get("choices") and event.get("usage")) for event in seen.events) > 1,
    "inline-usage": lambda seen: sum(bool(event.get("choices") and event.get("usage")) for event in seen.events) == 1,
    "usage-in-halves": lambda seen: any(
        event.get("usage") and not event["usage"].get("input_tokens") for event in seen.events_of("message_delta")
    ),
    "summary-only": reasoning_has(summary=True, content=False),
    "content-only": reasoning_has(summary=False, content=True),
    "reasoning-field": lambda seen: seen.protocol == "chat" and any(each.get("reasoning") for each in seen.sent),
    "unknown-item": lambda seen: b"turnproof" in seen.raw,
    "done-marker": lambda seen: seen.protocol == "responses" and seen.raw.rstrip().endswith(b"[DONE]"),
    "no-ids": lambda seen: seen.protocol == "ollama" and seen.reply.calls and b'"id"' not in seen.raw,
    "with-ids": lambda seen: (
        seen.protocol == "gemini" and any("id" in each.get("functionCall", ()) for each in seen.sent)
    ),
    "blank-content": lambda seen: any(
        each["delta"].get("content") == "" and (each["delta"].get("tool_calls") or each["finish_reason"])
        for each in seen.choices
    ),
    "empty-fragment": lambda seen: seen.later_fragments and not piece(seen.later_fragments[-1]),
    "finish-twice": lambda seen: sum(bool(each["finish_reason"]) for each in seen.choices) > 1,
    "padded-data": lambda seen: seen.events and b"    }" in seen.raw,
    "crlf": lambda seen: seen.protocol != "gemini" and seen.events and b"\r\n" in seen.raw,
    "comments": lambda seen: seen.raw.startswith(b":"),
    "tight": lambda seen: re.search(rb"^data:\{", seen.raw, re.MULTILINE),
    "no-usage": lambda seen: (
        seen.answered and seen.request.wants_usage and not (seen.reply.usage and seen.reply.usage.input)
    ),
    "late-name": lambda seen: any(not (each.get(FUNCTION) or each[CUSTOM])["name"] for each in seen.openings),
    "empty-calls": lambda seen: any(each["delta"].get("tool_calls") == [] for each in seen.choices),
    "no-index": lambda seen: any("index" not in each for each in seen.fragments),
    "plain-stop": lambda seen: (
        seen.reply.calls
        and any(each.get("finish_reason") == "stop" or each.get("stop_reason") == "end_turn" for each in seen.sent)
    ),
    "blank-arguments": lambda seen: (
        seen.protocol == "chat"
        and b"{}" not in seen.raw.replace(b":{}", b"")
        and any(call.arguments in ("", "{}") for call in seen.reply.calls)
    ),
    "calls-first": calls_come_first,
    "split-choices": lambda seen: any(len(each.get("choices", ())) > 1 for each in seen.sent),
    "id-in-each": lambda seen: any(each.get("id") for each in seen.later_fragments),
    "index-from-one": lambda seen: seen.fragments and seen.fragments[0].get("index") == 1,
    "no-deltas": lambda seen: (
        seen.protocol in ("responses", "messages")
        and seen.events
        and seen.reply.calls
        and not re.search(rb"arguments\.delta|input\.delta|input_json_delta", seen.raw)
    ),
    "empty-final-output": lambda seen: any(
        not event["response"]["output"] for event in seen.events_of("response.completed")
    ),
    "always-streams": lambda seen: seen.events and not seen.request.stream,
    "repeated-ids": lambda seen: any(call.call_id == "call_0" for call in seen.reply.calls),
}

VALUES = {
    "non-ascii": lambda text: "東" in text,
    "multiline": lambda text: "\n" in text.strip(),
    "quoted": lambda text: '"' in text and "\\" in text,
    "bracketed": lambda text: "<b>" in text,
    "call-markup": lambda text: "<tool_call>" in text,
    "end-marker": lambda text: "[DONE]" in text,
    "line-separator": lambda text: "\u2028" in text,
    "escape-code": lambda text: "\x1b" in text,
    "padded": lambda text: text.strip() and text[0].isspace() and text[-1].isspace(),
    "long": lambda text: len(text) > 2000,
    "json": lambda text: isinstance(parse_or_none(text), dict),
    "empty": lambda text: not text,
    "blank": lambda text: text.isspace(),
    "numeric": str.isdecimal,
}


def value_in(place, test):
    return lambda seen: any(map(test, seen.texts[place]))


for _value, _test in VALUES.items():
    for _place in ("user", "instructions", "description", "parameter", "text", "reasoning", "argument", "result"):
        SHOWS.setdefault(f"{_value}-{_place}", value_in(_place, _test))


def seen_in(ran):
    """For each turn of a case that has run."""
    found = []
    for turn in ran.observed.turns.values():
        if turn.attempt.hop.malformed or not turn.attempt.hop.protocol:
            continue
        stored = len(turn.history) - len(turn.request.items)
        found.append(Seen(turn.attempt.hop, earlier=tuple(turn.history[:stored])))
    return found
