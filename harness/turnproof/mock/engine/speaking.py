"""From the items of a reply to the raw text that a model would write for them.

1. The reply is split into its reasoning and its segments. A segment is a text with the tool calls that follow it.
2. `Speaker.gather` lists the sample conversations that the template has to render for them; see `template.py`.
3. `Speaker.say` takes a skeleton for each segment from the rendered samples, or from the route's `syntax` if that says
   how calls are written. The skeleton has placeholders for the text and for each call's JSON arguments.
4. The placeholders are filled in, so that texts and arguments come out exactly as the scenario has them. Where a syntax
   does not write arguments as JSON, the sample with the real arguments is the skeleton.

A reply that no parser could read back from the syntax is `Unsayable`, so that no parser is blamed for it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Literal

from turnproof.conversation import Call, Item, Message, Reasoning, Tool
from turnproof.jsonio import Json, Object, as_list, as_object, as_text, parse_or_none, texts_in, write
from turnproof.judge.in_prompt import misshown
from turnproof.mock.engine.template import (
    ID_START,
    MARKUP,
    TEXT,
    THOUGHT,
    VALUE,
    RenderedTemplate,
    basic_samples,
    sample,
    without_space,
)
from turnproof.protocols.shapes import argument_problem
from turnproof.scenario.model import is_malformed
from turnproof.scenario.syntax import THINK_MARKERS, CallSyntax

_PLACEHOLDER = re.compile(rf'{THOUGHT}|{TEXT}|\{{\s*"zqkey\d+":\s*"{VALUE}"\s*\}}')
_CONTROL_TOKEN = re.compile(r"(\[/?[A-Z_]+\])")  # Mistral's, which is one token only where the syntax has it
_HARMONY_MARKER = re.compile(r"<\|(start|channel|constrain|message|end|call|return)\|>")
_HARMONY_NEXT = "<|end|><|start|>assistant"  # between two messages of one turn

# Whether the calls of a sample have placeholders for their arguments, or the scenario's own values.
_Arguments = Literal["stand-ins", "values"]


class Unsayable(Exception):
    """The model's syntax has no way to say this."""


@dataclass(frozen=True, slots=True)
class Speech:
    """A raw text, in the parts that are tokenised one by one."""

    free: tuple[str, ...]  # the reasoning, which no constraint binds
    bound: tuple[str, ...]  # the rest, which the request's constraint has to admit
    ends: bool = True  # whether the token that ends a turn follows
    end: str | None = None  # that token, where it depends on the reply

    @property
    def text(self) -> str:
        return "".join(self.free + self.bound)

    def starting_with(self, space: str) -> Speech:
        """A constraint may demand other white space after the reasoning than the template has."""
        first, *rest = self.bound or ("",)
        return replace(self, bound=_not_empty([space, first.lstrip(), *rest]))

    def cut(self, length: int, *, ends: bool) -> Speech:
        free = _first_characters(self.free, length)
        bound = _first_characters(self.bound, length - len("".join(free)))
        return replace(self, free=free, bound=bound, ends=ends)


@dataclass(frozen=True, slots=True)
class _Segment:
    text: str
    calls: tuple[Call, ...] = ()


class _TextPlace(IntEnum):
    """Where a text may stand beside tool calls. A syntax that allows one place also allows the lower ones."""

    ALONE = 0
    BEFORE = 1
    AROUND = 2
    BETWEEN = 3


class Speaker:
    def __init__(self, syntax: CallSyntax, engine_request: Object, tools: Sequence[Tool]) -> None:
        """`gather` fills `wanted`. `say` needs an `engine_request` in which those conversations are rendered."""
        self.wanted: dict[str, list[Object]] = {}
        self._syntax = syntax
        self._tools = tools
        self._prompt = as_text(engine_request.get("prompt")).rstrip()
        self._end_token = as_text(engine_request.get("end"))
        self._template = RenderedTemplate(as_object(engine_request.get("rendered")))
        self._think_open, self._think_close = syntax.think or THINK_MARKERS

    def gather(self, name: str, items: Sequence[Item]) -> None:
        self.wanted |= basic_samples(with_reasoning=any(isinstance(item, Reasoning) for item in items))
        if self._syntax.has_calls:
            return
        for number, segment in enumerate(_segments(items)):
            if not segment.calls:
                continue
            # Some templates drop a text beside calls, so the calls are also rendered without it.
            texts = ["", TEXT] if segment.text else [""]
            segment_name = f"{name} {number}"
            for text in texts:
                self.wanted[_sample_name(segment_name, text, "stand-ins")] = sample(text, _stand_ins(segment.calls))
                if not any(is_malformed(call) for call in segment.calls):
                    self.wanted[_sample_name(segment_name, text, "values")] = sample(text, segment.calls)

    def say(self, name: str, items: Sequence[Item]) -> Speech:
        thoughts = [item for item in items if isinstance(item, Reasoning)]
        if list(items[: len(thoughts)]) != thoughts:
            raise Unsayable("A model reasons only at the start of its turn.")
        thought = "".join(item.text for item in thoughts)
        if self._syntax.harmony:
            return _in_harmony(thought, _segments(items), always_thinks=self._syntax.always_thinks)
        free = _filled(self._reasoning_skeleton(has_thought=bool(thought)), {THOUGHT: thought})

        bound: list[str] = []
        segments = _segments(items)
        for number, segment in enumerate(segments):
            if number > 0:
                bound.append("\n")
            elif not segment.calls:
                bound.append(self._text_opening())
            if segment.calls:
                bound += self._say_calls(f"{name} {number}", segment, _place_needed(segment, segments))
            else:
                bound += [*_CONTROL_TOKEN.split(segment.text), self._text_closing() or ""]

        speech = Speech(tuple(free), _not_empty(bound))
        if any(token in speech.text for token in self._end_tokens()):
            raise Unsayable("The reply holds the token that ends a turn.")
        return speech

    def _reasoning_skeleton(self, *, has_thought: bool) -> str:
        """What the model writes up to the end of its reasoning. Without a thought, that may be an empty block."""
        opener, closer = self._think_open.strip(), self._think_close.strip()
        if self._prompt.endswith(closer):
            if has_thought:
                raise Unsayable("The prompt has closed the model's reasoning.")
            return ""

        before_text = self._template.turn("thought" if has_thought else "text").partition(TEXT)[0]
        shows_empty_block = not has_thought and self._syntax.think is not None and closer in before_text
        # Whether a prompt opens the reasoning may depend on the history, so the sample may differ from this request.
        prompt_opens = self._prompt.endswith(opener)
        sample_opens = self._template.header.endswith(opener)
        if (THOUGHT in before_text or shows_empty_block) and prompt_opens == sample_opens:
            if closer in before_text:
                return before_text.rpartition(closer)[0] + closer
            return before_text.removesuffix(self._text_opening())

        if prompt_opens:
            return f"{THOUGHT}{self._think_close}"
        if has_thought or self._syntax.always_thinks:
            return f"{self._think_open}{THOUGHT}{self._think_close}"
        return ""

    def _text_opening(self) -> str:
        """The markup before a text, as in a syntax with channels. A label, such as `Assistant:`, is the template's."""
        before_text = self._template.turn("text").partition(TEXT)[0]
        opening = self._after_reasoning(before_text)
        is_markup = opening.rstrip().endswith((">", "]")) and without_space(opening) not in self._template.header
        is_space_after_reasoning = opening.isspace() and self._syntax.think is not None
        return opening if is_markup or is_space_after_reasoning else ""

    def _text_closing(self) -> str | None:
        """The markup after a text. None unless the route's `syntax` names the token that then ends the turn."""
        after_text = self._template.turn("text").partition(TEXT)[2]
        for token in self._syntax.ends:
            if token in after_text:
                return after_text.partition(token)[0]
        return None

    def _say_calls(self, name: str, segment: _Segment, needed: _TextPlace) -> list[str]:
        stand_ins = _stand_ins(segment.calls)
        real_arguments = {each.arguments: call.arguments for each, call in zip(stand_ins, segment.calls, strict=True)}
        skeleton = self._skeleton(name, segment.text, stand_ins, "stand-ins")
        placeholders = {without_space(found) for found in _PLACEHOLDER.findall(skeleton)}
        writes_json = placeholders.issuperset(real_arguments)
        if not writes_json:
            with_stand_ins = skeleton
            self._check_values(segment.calls, with_stand_ins)
            skeleton = self._skeleton(name, segment.text, segment.calls, "values")
            if not _has_quotes(with_stand_ins):
                self._check_types(segment.calls, skeleton)
            if not self._syntax.has_calls and any(misshown(call, skeleton) for call in segment.calls):
                raise Unsayable("The template shows this call wrongly, so the model's syntax cannot be taken from it.")
        if needed > self._place_allowed(skeleton):
            raise Unsayable("The model's syntax has no text in this place beside its calls.")
        # Some models write a call's id. It has to differ from those of earlier turns, whose prompts were shorter.
        skeleton = skeleton.replace(ID_START, f"c{len(self._prompt) % 10**5:05}")
        return _filled(skeleton, {TEXT: segment.text, **real_arguments})

    def _skeleton(self, name: str, text: str, calls: Sequence[Call], arguments: _Arguments) -> str:
        """The calls in the model's syntax, after a placeholder for the text if there is one."""
        if self._syntax.has_calls:
            placeholder = TEXT if text else ""
            return self._text_opening() + placeholder + self._syntax.write_calls(calls, self._next_call_number())
        if text:
            with_text = self._written_in(_sample_name(name, TEXT, arguments), calls[0].name)
            if TEXT in with_text and with_text.find(TEXT) < with_text.rfind(calls[-1].name):
                return with_text
        calls_alone = self._written_in(_sample_name(name, "", arguments), calls[0].name)
        if not all(call.name in calls_alone for call in calls):
            raise Unsayable("The template does not show these calls, so the model's syntax cannot be taken from it.")
        return f"{TEXT}\n{calls_alone.lstrip()}" if text else calls_alone

    def _next_call_number(self) -> int:
        """A model that numbers its calls counts on from those in its prompt."""
        numbers = re.findall(rf":(\d+){re.escape(self._syntax.before_arguments or '')}", self._prompt)
        return max(map(int, numbers), default=-1) + 1 if self._syntax.numbered else 0

    def _check_values(self, calls: Sequence[Call], with_stand_ins: str) -> None:
        """For a syntax whose arguments are not JSON: raise Unsayable if a parser could not read them back."""
        if any(is_malformed(call) for call in calls):
            raise Unsayable("The model's syntax has no malformed JSON.")
        value_end = MARKUP.match(_after_value(with_stand_ins))
        for call in calls:
            arguments = as_object(parse_or_none(call.arguments))
            names = [call.name, *arguments]
            if self._syntax.arguments == "python" and not all(name.isidentifier() for name in names):
                raise Unsayable("The model's syntax has only names that Python allows.")
            if value_end and any(value_end[0] in text for text in texts_in(arguments)):
                raise Unsayable("A value holds the marker that ends a value, and the syntax cannot escape it.")

    def _check_types(self, calls: Sequence[Call], written: str) -> None:
        """For a syntax without quotes: raise Unsayable if a tool's schema allows another reading of a value."""
        for call in calls:
            schema = next((tool.parameters for tool in self._tools if tool.name == call.name), None) or {}
            readings = _with_one_member_misread(as_object(parse_or_none(call.arguments)), written)
            if any(not argument_problem(schema, other) for other in readings):
                raise Unsayable("The syntax has no quotes, and the tool's schema does not tell a value's type.")

    def _place_allowed(self, skeleton: str) -> _TextPlace:
        if self._syntax.text:
            return _TextPlace[self._syntax.text.upper()]
        # Without markup at their start, nothing would tell calls from a text before them.
        starts_with_markup = MARKUP.match(skeleton.replace(TEXT, "").lstrip())
        return _TextPlace.BEFORE if starts_with_markup else _TextPlace.ALONE

    def _written_in(self, sample_name: str, first_tool: str) -> str:
        """What the model writes in a sample, after its reasoning and up to the token that ends its turn."""
        opening, name, rest = self._template.turn(sample_name).partition(first_tool)
        written = self._after_reasoning(opening) + name + rest  # a value may hold the marker that ends reasoning
        for token in self._end_tokens():
            written = written.partition(token)[0]
        return written.rstrip()

    def _after_reasoning(self, text: str) -> str:
        return text.rpartition(self._think_close.strip())[2]

    def _end_tokens(self) -> list[str]:
        tokens = [self._end_token]
        closing = self._template.closing_markup
        if closing and self._text_closing() is None:
            tokens.append(closing)
        return [*tokens, *self._syntax.ends]


def _in_harmony(thought: str, segments: Sequence[_Segment], *, always_thinks: bool) -> Speech:
    """A turn of gpt-oss is a row of messages, each in a channel. A call ends the turn."""
    segment, *later = segments
    if later or len(segment.calls) > 1:
        raise Unsayable("The model's turn ends with its first call.")
    if _HARMONY_MARKER.search(" ".join([thought, segment.text, *(call.arguments for call in segment.calls)])):
        raise Unsayable("The reply holds a token that only the model's syntax can have.")
    free = (f"<|channel|>analysis<|message|>{thought}{_HARMONY_NEXT}",) if thought or always_thinks else ()
    if not segment.calls:
        return Speech(free, (f"<|channel|>final<|message|>{segment.text}",), end="<|return|>")
    (call,) = segment.calls
    preamble = f"<|channel|>commentary<|message|>{segment.text}{_HARMONY_NEXT}" if segment.text else ""
    written = f"<|channel|>commentary to=functions.{call.name} <|constrain|>json<|message|>{call.arguments}"
    return Speech(free, (preamble + written,), end="<|call|>")


def _segments(items: Sequence[Item]) -> list[_Segment]:
    segments = [_Segment("")]
    for item in items:
        last = segments[-1]
        if isinstance(item, Call):
            segments[-1] = _Segment(last.text, (*last.calls, item))
        elif isinstance(item, Message) and last.calls:
            segments.append(_Segment(item.text))
        elif isinstance(item, Message):
            segments[-1] = _Segment(last.text + item.text)
    return segments


def _place_needed(segment: _Segment, segments: Sequence[_Segment]) -> _TextPlace:
    """What the syntax has to allow, for this segment's calls to stand where they do."""
    later = segments[segments.index(segment) + 1 :]
    if any(each.calls for each in later):
        return _TextPlace.BETWEEN
    if later:
        return _TextPlace.AROUND
    if segment.text:
        return _TextPlace.BEFORE
    return _TextPlace.ALONE


def _sample_name(segment_name: str, text: str, arguments: _Arguments) -> str:
    return f"{segment_name} {text} {arguments}"


def _stand_ins(calls: Sequence[Call]) -> list[Call]:
    """The calls with a placeholder of its own for each one's arguments."""
    return [replace(call, arguments=f'{{"zqkey{number}":"{VALUE}"}}') for number, call in enumerate(calls)]


def _after_value(with_stand_ins: str) -> str:
    return with_stand_ins.partition(VALUE)[2].lstrip()


def _has_quotes(with_stand_ins: str) -> bool:
    return _after_value(with_stand_ins).startswith(('"', "'", '<|"'))


def _other_readings(value: Json, written: str) -> Iterator[Json]:
    """How a parser might misread a value that has no quotes: as a string that it is not, or the other way round."""
    if isinstance(value, str):
        as_json = parse_or_none(value)
        if as_json is not None or value.strip() in ("null", "None", ""):
            yield as_json
        return
    yield write(value)
    # Most syntaxes write a list or an object as JSON. Some have markers, and no quotes, at each level.
    inner_texts = list(texts_in(value))
    if inner_texts and not any(f'"{text}"' in written or repr(text) in written for text in inner_texts):
        yield from _with_one_member_misread(value, written)


def _with_one_member_misread(value: Json, written: str) -> Iterator[Json]:
    for key, member in as_object(value).items():
        for other in _other_readings(member, written):
            yield {**value, key: other}
    for place, member in enumerate(as_list(value)):
        for other in _other_readings(member, written):
            yield [*value[:place], other, *value[place + 1 :]]


def _filled(skeleton: str, values: Mapping[str, str]) -> list[str]:
    """The skeleton with its placeholders filled in. Each control token outside the arguments is a part by itself."""

    def value_for(placeholder: re.Match[str]) -> str:
        return values.get(without_space(placeholder[0]), placeholder[0])

    for name in (THOUGHT, TEXT):
        skeleton = skeleton.replace(name, values.get(name, name))
    return [_PLACEHOLDER.sub(value_for, part) for part in _not_empty(_CONTROL_TOKEN.split(skeleton))]


def _first_characters(parts: Sequence[str], length: int) -> tuple[str, ...]:
    kept = []
    for part in parts:
        kept.append(part[: max(0, length)])
        length -= len(part)
    return _not_empty(kept)


def _not_empty(parts: Sequence[str]) -> tuple[str, ...]:
    return tuple(part for part in parts if part)
