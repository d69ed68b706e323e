"""A real model's tool call that no parser took out of its text, so that the client got the raw markup."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence

from turnproof.conversation import Message, Request, from_model, words_of
from turnproof.jsonio import quote
from turnproof.judge.call_markers import call_markers
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.protocols.base import Breach
from turnproof.transcript.turns import Attempt, ObservedTurn
from turnproof.wire import Party

_CODE_SPAN = re.compile(r"```(?!tool_code).*?```|(?<!`)`[^`\n]+`(?!`)", re.DOTALL)
_ASKS_TO_QUOTE = re.compile(
    r"\b(quot(e|ing)|verbatim|literal(ly)?|repeat|example|markup|syntax|format|raw|looks? like|write (out|down))\b",
    re.IGNORECASE,
)
_JSON_START = re.compile(r'\s*(\[\s*)?\{\s*"')


@check("reply.call-as-text", unless="model-requests")
def calls_left_in_text(context: TurnContext) -> Iterator[Breach]:
    """Discarded attempts count too. A forced reply is left to `replies.py`, which compares it word for word."""
    turn = context.turn
    for attempt in (*turn.discarded, turn.attempt):
        if attempt.control == "steered" and _could_have_called(attempt):
            yield from _check_text(attempt, turn)


def _could_have_called(attempt: Attempt) -> bool:
    """Servers parse no calls where there can be none, and half a call has no right reading."""
    options = attempt.request.options
    forbids_calls = options.tool_choice is not None and options.tool_choice.mode == "none"
    return attempt.reply.stop in ("end", "calls") and not forbids_calls and options.response_schema is None


def _check_text(attempt: Attempt, turn: ObservedTurn) -> Iterator[Breach]:
    text, tools = attempt.reply.text, _callable_tools(attempt.request)
    if not (text and tools):
        return
    for family, marker in _markers_outside_code(text):
        call = text[marker.end() :]
        if not _names_a_tool(call, tools) or _may_be_quoting(marker.re, attempt, turn):
            continue
        message = "A tool call came back as raw markup in the reply's text."
        markup = text[marker.start() :]
        lines = (f"+ assistant {quote(markup, 400)}", f"  That is a call in the syntax of {family}.")
        yield Breach("reply.call-as-text", message, lines, party=_party_at_fault(call))
        return


def _markers_outside_code(text: str) -> Iterator[tuple[str, re.Match[str]]]:
    """Each call marker that is not quoted as Markdown code, with the family of models that writes it."""
    code_spans = [span.span() for span in _CODE_SPAN.finditer(text)]
    for family, pattern in call_markers().items():
        for marker in pattern.finditer(text):
            if not any(start <= marker.start() < end for start, end in code_spans):
                yield family, marker


def _callable_tools(request: Request) -> Sequence[str]:
    choice = request.options.tool_choice
    if choice and choice.names:
        return choice.names
    return [tool.name for tool in request.offered if tool.is_plain]


def _names_a_tool(call: str, tools: Sequence[str]) -> bool:
    return any(re.search(rf"(?<![A-Za-z0-9_]){re.escape(name)}(?![A-Za-z0-9_])", call) for name in tools)


def _may_be_quoting(marker: re.Pattern[str], attempt: Attempt, turn: ObservedTurn) -> bool:
    """Whether the model was shown the marker, is meant to write it, or was asked to quote where it needs no call."""
    texts = [attempt.request.instructions or ""]
    texts += [tool.description for tool in attempt.request.offered]
    texts += [words_of(item) for item in turn.history if not from_model(item)]
    texts += [words_of(item) for item in turn.plan.output or ()]
    if any(marker.search(text) for text in texts):
        return True
    if turn.plan.calls or turn.plan.expect.calls:
        return False
    prompt = " ".join(item.text for item in turn.inputs if isinstance(item, Message))
    return bool(_ASKS_TO_QUOTE.search(prompt))


def _party_at_fault(call: str) -> Party:
    """A parser may give up on JSON that the model miswrote, and hand it on as text."""
    if _JSON_START.match(call):
        try:
            json.JSONDecoder(strict=False).raw_decode(call.lstrip())
        except (ValueError, RecursionError):
            return "model"
    return "server"
