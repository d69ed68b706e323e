"""A model's own markup in a scenario, such as `$model.call_close`, so that one scenario can test every parser.

Before its cases, a route of an engine is probed with `SAMPLE`. The raw text that the model writes for it is cut up:

    <tool_call><function=notify><parameter=text>a first draft</parameter></function></tool_call>
    |call_open|                                               |end of value||----- closers -----|
                                                                                      |call_close|

The pieces are facts of the route. They replace the placeholders in what the model says, as each turn is played or read.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace

from turnproof import jsonio
from turnproof.conversation import Call, Item, Message, Reasoning, Tool, words_of
from turnproof.scenario.model import Scenario, Turn
from turnproof.scenario.syntax import THINK_MARKERS, CallSyntax

DRAFT_TEXT = "a first draft"
DRAFT = Call("1.0", "notify", jsonio.write({"text": DRAFT_TEXT}))
_TOOL = Tool(DRAFT.name, "Send a note.", {"type": "object", "properties": {"text": {"type": "string"}}})
SAMPLE = Turn(number=1, inputs=(Message("user", "Send a note."),), output=(DRAFT,), tools=(_TOOL,))
THOUGHTFUL_SAMPLE = replace(SAMPLE, output=(Reasoning("Let me see."), Message("assistant", "To whom?")))

# Each placeholder's name, with what it stands for.
PIECES = {
    "call": "a whole call",
    "call_open": "a marker that opens a call",
    "call_close": "a marker that closes a call",
    "call_markers": "markers around a call",
    "unopened_call": "a marker that opens a call",
    "unclosed_call": "a marker that closes a call",
    "broken_call": "a marker that closes a call",
    "think_open": "a marker that opens reasoning",
    "think_close": "a marker that closes reasoning",
}
PLACEHOLDER = re.compile(rf"\$model\.({'|'.join(sorted(PIECES, key=len, reverse=True))})")
MARKER = re.compile(r"<[^<>\n]+>|\[/?[A-Z_]+\]")


def markup_of(syntax: CallSyntax, with_call: str, with_thought: str = "") -> dict[str, str]:
    """The pieces that a syntax has, from what the model wrote for `SAMPLE` and for `THOUGHTFUL_SAMPLE`."""
    markup: dict[str, str] = {}
    think_open, think_close = syntax.think or THINK_MARKERS
    if think_close.strip() in with_thought:
        markup |= {"think_open": think_open, "think_close": think_close}
    call = with_call.rpartition(think_close.strip())[2].strip()
    before, value, after = call.partition(DRAFT_TEXT)
    if not value:
        return markup
    markup["call"] = call

    markers = []
    if opener := MARKER.match(before):
        markup |= {"call_open": opener[0], "unopened_call": call[opener.end() :]}
        markers.append(opener[0])
    closers = list(MARKER.finditer(after))
    if closers and not after[: closers[0].start()].strip():
        del closers[0]  # it ends the value, so no value can hold it
    if closers:
        markup["call_close"] = closers[-1][0]
        markup["unclosed_call"] = (before + value + after[: closers[-1].start()]).rstrip()
        markup["broken_call"] = before + value + after[closers[0].start() :]
        markers += [closer[0] for closer in closers]
    if markers:
        markup["call_markers"] = " or ".join(markers)
    return markup


def first_lacking(scenario: Scenario, markup: Mapping[str, str]) -> str | None:
    """What the scenario needs and the model's syntax does not have, in words."""
    for turn in scenario.turns:
        for item in turn.output or ():
            for name in PLACEHOLDER.findall(words_of(item)):
                if name not in markup:
                    return PIECES[name]
    return None


def with_markup(turn: Turn, markup: Mapping[str, str]) -> Turn:
    if not (markup and turn.output):
        return turn
    return replace(turn, output=tuple(_filled(item, markup) for item in turn.output))


def _filled(item: Item, markup: Mapping[str, str]) -> Item:
    if isinstance(item, Message | Reasoning):
        return replace(item, text=PLACEHOLDER.sub(lambda found: markup[found[1]], item.text))
    if isinstance(item, Call):
        return replace(
            item, arguments=PLACEHOLDER.sub(lambda found: jsonio.write(markup[found[1]])[1:-1], item.arguments)
        )
    return item
