"""Deliveries: the ways in which a model server may cut one and the same reply into chunks and bytes.

A protocol's writer honours the fields that mean something on its wire, and ignores the rest.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from functools import cache
from itertools import zip_longest
from typing import Any, Literal, TypeVar

from turnproof.errors import InputError, suggest
from turnproof.registry import PROTOCOL_NAMES

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Delivery:
    name: str = "default"
    about: str = "Small deltas, one item after another, as OpenAI and Anthropic send them. An engine gives one token."
    # Legal, but no major vendor does it in these protocols. Failing to cope is a `should` finding.
    nonstandard_on: tuple[str, ...] = ()
    mixed_of: tuple[Delivery, ...] = ()  # the deliveries that hold at once, if it is a mix
    # Chunks.
    piece: int | None = 12  # characters in a delta; None for one delta
    opening_arguments: bool = False
    interleave: bool = False
    text_with_call: bool = False
    late_name: bool = False
    empty_calls: bool = False
    omit_index: bool = False
    plain_stop: bool = False
    promises_calls: bool = False
    omit_reason: bool = False
    split_choices: bool = False
    blank_arguments: bool = False
    usage: Literal["usual", "inline", "running", "absent"] = "usual"
    call_ids: Literal["usual", "nine", "repeated", "absent", "given"] = "usual"
    unknown_item: bool = False
    done_marker: bool = False
    calls_first: bool = False
    always_completed: bool = False
    reasoning_field: str = "reasoning_content"
    reasoning_in: Literal["both", "summary", "content"] = "both"
    later_fragments: Literal["short", "blank", "null", "repeated"] = "short"
    usage_in_halves: bool = False
    first_index: int = 0
    nulls: bool = False
    filter_chunk: bool = False
    no_argument_deltas: bool = False
    empty_final_output: bool = False
    spaced_arguments: bool = False
    blank_content: bool = False
    empty_last_fragment: bool = False
    finishes_twice: bool = False
    streams: bool | None = None  # whatever the request asks for
    # Bytes.
    newline: bytes = b"\n"
    comments: bool = False
    tight: bool = False
    padded_data: bool = False
    split_characters: bool = False
    # Steps of an engine.
    tokens: int | None = 1  # in each; None for all in one
    split_tokens: bool = False

    @property
    def of_engine(self) -> bool:
        return self.tokens != 1 or self.split_tokens

    @property
    def parts(self) -> tuple[Delivery, ...]:
        """The listed deliveries that it is made of. The default is made of none."""
        parts = self.mixed_of or (self,)
        return tuple(part for part in parts if part.name != DEFAULT.name)

    def odd_parts(self, protocol: str) -> list[Delivery]:
        return [part for part in self.parts if protocol in part.nonstandard_on]

    def pieces(self, text: str) -> list[str]:
        """The deltas that carry `text`. A very long text gets longer deltas rather than ever more of them."""
        most = 256 if len(text) <= 2_000 else 48
        size = max(self.piece, len(text) // most) if self.piece else len(text)
        return [text[start : start + size] for start in range(0, len(text), size or 1)]

    def stops_for_calls(self, *, has_calls: bool) -> bool:
        """Whether the finish reason of a whole reply says that there are calls."""
        return self.promises_calls or (has_calls and not self.plain_stop)

    def argument_pieces(self, arguments: str) -> list[str]:
        return [] if self.blank_arguments and arguments == "{}" else self.pieces(arguments)


DEFAULT = Delivery()
_CHAT = ("chat",)

DELIVERIES = {
    delivery.name: delivery
    for delivery in (
        DEFAULT,
        Delivery(
            "whole",
            "Each text and each call in one chunk, as Groq, xAI and Ollama send them.",
            piece=None,
            opening_arguments=True,
        ),
        Delivery(
            "mistral",
            "Whole calls with nine-character ids, in the chunk that has the finish reason and the usage.",
            piece=None,
            opening_arguments=True,
            text_with_call=True,
            usage="inline",
            call_ids="nine",
        ),
        Delivery("characters", "One character in each delta.", piece=1),
        Delivery(
            "opening",
            "The first piece of the arguments in the call's opening chunk, or on Messages in its first delta.",
            opening_arguments=True,
        ),
        Delivery(
            "spaced", "Arguments with line breaks and `\\u` escapes, as many models write them.", spaced_arguments=True
        ),
        Delivery(
            "nulls",
            "Each optional field as `null`, and the role in every chunk, as servers built on pydantic send them.",
            nulls=True,
            later_fragments="null",
        ),
        Delivery(
            "blank-ids",
            "On Chat, an empty id and name in each later fragment of a call, as Alibaba's server sends them.",
            later_fragments="blank",
        ),
        Delivery(
            "filter-chunk", "On Chat, first a chunk with no id and no choice, as Azure sends it.", filter_chunk=True
        ),
        Delivery("running-usage", "On Chat, the usage so far in every chunk, as vLLM can send it.", usage="running"),
        Delivery(
            "usage-in-halves",
            "On Messages, input tokens only at the start and output tokens only at the end.",
            usage_in_halves=True,
        ),
        Delivery(
            "summary-only", "On Responses, reasoning only as a summary, as OpenAI has it.", reasoning_in="summary"
        ),
        Delivery("content-only", "On Responses, reasoning without a summary, as vLLM has it.", reasoning_in="content"),
        Delivery("interleaved", "All calls open, then their argument deltas take turns.", piece=5, interleave=True),
        Delivery("shared-chunk", "The last of the text and the start of a call in one chunk.", text_with_call=True),
        Delivery("inline-usage", "Usage on the finishing chunk, as DeepSeek sends it.", usage="inline"),
        Delivery("unknown-item", "An item and an event of types that no client knows.", unknown_item=True),
        Delivery("done-marker", "`[DONE]` after a Responses stream, as OpenRouter sends it.", done_marker=True),
        Delivery(
            "reasoning-field",
            "On Chat, reasoning under `reasoning`, as vLLM and OpenRouter have it.",
            reasoning_field="reasoning",
        ),
        Delivery(
            "no-ids",
            "On Ollama and Gemini, calls without ids, as older releases and models send them.",
            call_ids="absent",
        ),
        Delivery("with-ids", "On Gemini, calls with ids, whatever the model.", call_ids="given"),
        Delivery(
            "blank-content",
            "On Chat, an empty `content` beside each piece of reasoning or of a call, as Ollama's cloud sends it.",
            blank_content=True,
        ),
        Delivery(
            "empty-fragment",
            "On Chat, a last fragment of each call with empty arguments, as OpenRouter sends it.",
            empty_last_fragment=True,
        ),
        Delivery(
            "finish-twice", "On Chat, the finish reason in two chunks, as OpenRouter sends it.", finishes_twice=True
        ),
        Delivery("padded-data", "Spaces before each event's last brace, as Anthropic sends them.", padded_data=True),
        Delivery("crlf", "Lines end in CRLF.", newline=b"\r\n"),
        Delivery("comments", "Comment lines between events, as OpenRouter sends them.", comments=True),
        Delivery("split-bytes", "Network writes that end inside a character.", split_characters=True),
        Delivery("tight", "No space after `data:`.", nonstandard_on=PROTOCOL_NAMES, tight=True),
        Delivery("no-usage", "No usage at all.", nonstandard_on=PROTOCOL_NAMES, usage="absent"),
        Delivery("late-name", "A call's name in its second chunk.", nonstandard_on=_CHAT, late_name=True),
        Delivery(
            "empty-calls", "An empty `tool_calls` list on every text chunk.", nonstandard_on=_CHAT, empty_calls=True
        ),
        Delivery(
            "no-index",
            "Whole calls in one chunk, without `index`, as Gemini's compatible layer sends them.",
            nonstandard_on=_CHAT,
            piece=None,
            opening_arguments=True,
            omit_index=True,
        ),
        Delivery(
            "plain-stop",
            "The finish reason is `stop` although there are calls.",
            nonstandard_on=("chat", "messages", "bedrock"),
            plain_stop=True,
        ),
        Delivery(
            "promised-calls",
            "The finish reason is `tool_calls` although there is no call. On Chat, the list of calls is empty.",
            nonstandard_on=("chat", "messages", "bedrock"),
            promises_calls=True,
            empty_calls=True,
        ),
        Delivery(
            "no-finish-reason",
            "A whole stream, with its last event, in which the finish reason stays `null`.",
            nonstandard_on=("chat", "messages"),
            omit_reason=True,
        ),
        Delivery(
            "blank-arguments",
            "Nothing at all where the arguments are `{}`.",
            nonstandard_on=("chat", "mistral-conversations"),
            blank_arguments=True,
        ),
        Delivery("calls-first", "On Chat, the text after the calls.", nonstandard_on=_CHAT, calls_first=True),
        Delivery(
            "split-choices",
            "A plain reply with its text in one choice and each call in another, as GitHub Copilot sends it.",
            nonstandard_on=_CHAT,
            split_choices=True,
        ),
        Delivery(
            "always-completed",
            "An incomplete response in a `response.completed` event.",
            nonstandard_on=("responses",),
            always_completed=True,
        ),
        Delivery(
            "id-in-each", "A call's id in each of its fragments.", nonstandard_on=_CHAT, later_fragments="repeated"
        ),
        Delivery("index-from-one", "The first call has the index 1.", nonstandard_on=_CHAT, first_index=1),
        Delivery(
            "no-deltas",
            "A call's arguments whole in the event that ends it, or on Messages in the one that starts it.",
            nonstandard_on=("responses", "messages"),
            no_argument_deltas=True,
        ),
        Delivery(
            "empty-final-output",
            "No items in `response.completed`, as the backend of ChatGPT's Codex sends it.",
            nonstandard_on=("responses",),
            empty_final_output=True,
        ),
        Delivery(
            "always-streams",
            "A stream, although a plain reply was asked for.",
            nonstandard_on=PROTOCOL_NAMES,
            streams=True,
        ),
        Delivery(
            "never-streams",
            "A plain reply, although a stream was asked for.",
            nonstandard_on=PROTOCOL_NAMES,
            streams=False,
        ),
        Delivery(
            "repeated-ids", "Call ids that start at `call_0` in every turn.", nonstandard_on=_CHAT, call_ids="repeated"
        ),
        Delivery("few-tokens", "From an engine, three tokens in each step, as in speculative decoding.", tokens=3),
        Delivery("all-tokens", "From an engine, all tokens in one step, as a busy server merges them.", tokens=None),
        Delivery(
            "split-markers",
            "From an engine, one character in each step. That cuts inside every marker that is not one token.",
            split_tokens=True,
        ),
    )
}


@cache
def delivery_named(name: str) -> Delivery:
    """Names that are joined by `+` give a mix, in which all of them hold at once."""
    parts = []
    for part in name.split("+"):
        if part not in DELIVERIES:
            raise InputError(f"There is no delivery `{part}`. {suggest(part, DELIVERIES)}")
        parts.append(DELIVERIES[part])
    if not can_be_mixed(parts):
        raise InputError(f"The deliveries in `{name}` contradict each other.")
    return mixed(parts)


def can_be_mixed(parts: Sequence[Delivery]) -> bool:
    departures = set().union(*map(_departures, parts))
    return len(dict(departures)) == len(departures)


def mixed(parts: Sequence[Delivery]) -> Delivery:
    if len(parts) < 2:
        return parts[0] if parts else DEFAULT
    settings = dict(set().union(*map(_departures, parts)))
    nonstandard_on = [name for name in PROTOCOL_NAMES if any(name in part.nonstandard_on for part in parts)]
    return replace(
        DEFAULT,
        name="+".join(part.name for part in parts),
        about=" ".join(part.about for part in parts),
        nonstandard_on=tuple(nonstandard_on),
        mixed_of=tuple(parts),
        **settings,
    )


@cache
def included_deliveries(whole: Delivery) -> list[Delivery]:
    """The other deliveries whose departures from the default are all among this one's."""
    own = _departures(whole)
    return [other for other in DELIVERIES.values() if set() < _departures(other) < own]


def _departures(delivery: Delivery) -> set[tuple[str, Any]]:
    departures = set()
    for setting in fields(Delivery):
        value = getattr(delivery, setting.name)
        if setting.name not in ("name", "about", "nonstandard_on", "mixed_of") and value != setting.default:
            departures.add((setting.name, value))
    return departures


def take_turns(runs: Sequence[Sequence[T]]) -> Iterator[T]:
    """The first entry of each run, then the second of each, and so on."""
    return (entry for row in zip_longest(*runs) for entry in row if entry is not None)
