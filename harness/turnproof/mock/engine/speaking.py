"""From the items of a reply to the raw text that a model would write for them.

A template shows a model its own earlier turns as it wrote them. So a turn is rendered with and without the reply, and
the difference, up to the token that ends it, is the text. Texts and JSON arguments are rendered as placeholders and
filled in afterwards, so that they come out exactly as the scenario has them.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from turnproof.conversation import Call, Item, Message, Reasoning, Tool, words_of
from turnproof.jsonio import Object, as_object, as_text, parse_or_none, texts_in, write
from turnproof.judge.in_prompt import misshown
from turnproof.protocols.engine import write_call
from turnproof.protocols.shapes import argument_problem
from turnproof.scenario.model import is_malformed
from turnproof.scenario.syntax import is_written, written_calls

_ASKING = {"role": "user", "content": "Go on."}
_THOUGHT, _TEXT, _VALUE = "zqthoughtzq", "zqtextzq", "zqvaluezq"
_PLACEHOLDER = re.compile(rf'{_THOUGHT}|{_TEXT}|\{{\s*"zqkey\d+":\s*"{_VALUE}"\s*\}}')
_MARKER = re.compile(r"<[^<>\s]+>|\[/?[A-Z_]+\]")
_WORD = re.compile(rf"{_MARKER.pattern}|\w+|\S")
_INDENT = re.compile(r"(?<=>) {4,}(?=<|$)|^ {4,}")  # of the template's own source
_CONTROL = re.compile(r"(\[/?[A-Z_]+\])")  # Mistral's, which is one token only where the syntax has it
_PLACES = ("alone", "before", "around", "between")  # of a text, from the fewest to the most


class Unsayable(Exception):
    """The model's syntax has no way to say this."""


@dataclass(frozen=True, slots=True)
class Speech:
    """A raw text, in the parts that are tokenised one by one."""

    free: tuple[str, ...]  # the reasoning, which no constraint binds
    bound: tuple[str, ...]
    ends: bool = True  # with the token that ends a turn

    @property
    def text(self) -> str:
        return "".join((*self.free, *self.bound))

    def starting_with(self, space: str) -> Speech:
        """A constraint may demand other white space after the reasoning than the template has."""
        first, *rest = self.bound or ("",)
        return replace(self, bound=tuple(filter(None, (space, first.lstrip(), *rest))))

    def cut(self, length: int, *, ends: bool) -> Speech:
        free = _first(self.free, length)
        return Speech(free, _first(self.bound, length - sum(map(len, free))), ends)


@dataclass(frozen=True, slots=True)
class _Run:
    """Some text, and the calls that follow it."""

    text: str
    calls: tuple[Call, ...]


class Speaker:
    def __init__(self, syntax: Object, asked: Object, tools: Sequence[Tool]) -> None:
        """`asked` is the engine's request. `gather` fills `wanted`, and `say` needs those conversations rendered."""
        self.wanted: dict[str, list[Object]] = {}
        self._syntax, self._tools, self._prompt = syntax, tools, as_text(asked.get("prompt")).rstrip()
        self._end, self._rendered = as_text(asked.get("end")), as_object(asked.get("rendered"))
        self._think_open, self._think_close = syntax.get("think", ("<think>", "</think>"))

    def gather(self, name: str, items: Sequence[Item]) -> None:
        self.wanted |= {"prompt": [_ASKING], "text": [_ASKING, _turn(_TEXT, ())]}
        if any(isinstance(item, Reasoning) for item in items):
            self.wanted["thought"] = [_ASKING, _turn(_TEXT, (), _THOUGHT)]
        for number, run in enumerate(() if is_written(self._syntax) else _runs(items)):
            for text in {"", _TEXT if run.text else ""} if run.calls else ():
                self.wanted[f"{name} {number} {text} stand-ins"] = [_ASKING, _turn(text, _stand_ins(run.calls))]
                if not any(map(is_malformed, run.calls)):
                    self.wanted[f"{name} {number} {text} values"] = [_ASKING, _turn(text, run.calls)]

    def say(self, name: str, items: Sequence[Item]) -> Speech:
        thoughts = [item for item in items if isinstance(item, Reasoning)]
        if list(items[: len(thoughts)]) != thoughts:
            raise Unsayable("A model reasons only at the start of its turn.")
        thought, runs = "".join(map(words_of, thoughts)), _runs(items)
        free = self._reasoning(has_thought=bool(thought))
        bound: list[str] = []
        for number, run in enumerate(runs):
            if run.calls:
                bound += self._calls(f"{name} {number}", run, runs)
            else:
                bound += ["\n"] if number else [self._opening]
                bound.append(run.text)
        speech = Speech(tuple(_filled(free, {_THOUGHT: thought})), tuple(filter(None, bound)))
        if self._end in speech.text or any(end in speech.text for end in self._ends):
            raise Unsayable("The reply holds the token that ends a turn.")
        return speech

    def _reasoning(self, *, has_thought: bool) -> str:
        """What the model writes up to the end of its reasoning. Without a thought, that may be an empty block."""
        opener, closer = self._think_open.strip(), self._think_close.strip()
        shown = self._own("thought" if has_thought else "text").partition(_TEXT)[0]
        if self._prompt.endswith(closer):
            if has_thought:
                raise Unsayable("The prompt has closed the model's reasoning.")
            return ""
        is_open = self._prompt.endswith(opener)  # that may depend on the history, as after a result
        is_shown = _THOUGHT in shown or ("think" in self._syntax and closer in shown and not has_thought)
        if is_shown and is_open == self._header.endswith(opener):
            return "".join(shown.rpartition(closer)[:2]) or shown.removesuffix(self._opening)
        if has_thought or is_open or self._syntax.get("always_thinks"):
            return f"{self._think_open * (not is_open)}{_THOUGHT}{self._think_close}"
        return ""

    @property
    def _opening(self) -> str:
        """The markup before a text, as in a syntax with channels. A label, such as `Assistant:`, is the template's."""
        before = self._own("text").partition(_TEXT)[0].rpartition(self._think_close.strip())[2]
        is_markup = before.rstrip().endswith((">", "]")) and _tight(before) not in self._header
        return before if is_markup or (before.isspace() and "think" in self._syntax) else ""

    def _calls(self, name: str, run: _Run, runs: Sequence[_Run]) -> Iterator[str]:
        stand_ins = _stand_ins(run.calls)
        skeleton = self._skeleton(name, run, stand_ins, "stand-ins")
        values = {each.arguments: call.arguments for each, call in zip(stand_ins, run.calls, strict=True)}
        if not values.keys() <= {_tight(found) for found in _PLACEHOLDER.findall(skeleton)}:
            self._check_values(run.calls, skeleton)
            skeleton = self._skeleton(name, run, run.calls, "values")
            if not is_written(self._syntax) and any(misshown(call, skeleton) for call in run.calls):
                raise Unsayable("The template shows this call wrongly, so the model's syntax cannot be taken from it.")
        self._check_place(run, runs, skeleton)
        if run is not runs[0]:
            yield "\n"
        yield from _filled(skeleton, {_TEXT: run.text, **values})

    def _skeleton(self, name: str, run: _Run, calls: Sequence[Call], kind: str) -> str:
        """The run's calls, after a placeholder for its text."""
        if is_written(self._syntax):
            return self._opening + _TEXT * bool(run.text) + written_calls(calls, self._syntax)
        both = self._answer(f"{name} {_TEXT} {kind}") if run.text else ""
        if 0 <= both.find(_TEXT) < both.rfind(calls[-1].name):
            return both
        alone = self._answer(f"{name}  {kind}")
        if not all(call.name in alone for call in calls):
            raise Unsayable("The template does not show these calls, so the model's syntax cannot be taken from it.")
        return f"{_TEXT}\n{alone.lstrip()}" if run.text else alone

    def _check_values(self, calls: Sequence[Call], with_stand_ins: str) -> None:
        """For a syntax whose arguments are no JSON text."""
        if any(map(is_malformed, calls)):
            raise Unsayable("The model's syntax has no malformed JSON.")
        rest = with_stand_ins.partition(_VALUE)[2].lstrip()
        after_value, is_quoted = _MARKER.match(rest), rest.startswith(('"', "'", '<|"'))
        for call in calls:
            arguments = as_object(parse_or_none(call.arguments))
            if self._syntax.get("arguments") == "python" and not all(map(str.isidentifier, [call.name, *arguments])):
                raise Unsayable("The model's syntax has only names that Python allows.")
            if after_value and any(after_value[0] in text for text in texts_in(arguments)):
                raise Unsayable("A value holds the marker that ends a value, and the syntax cannot escape it.")
            schema = next((tool.parameters for tool in self._tools if tool.name == call.name), None) or {}
            if not is_quoted and any(not argument_problem(schema, other) for other in _other_readings(arguments)):
                raise Unsayable("The syntax has no quotes, and the tool's schema does not tell a value's type.")

    def _check_place(self, run: _Run, runs: Sequence[_Run], skeleton: str) -> None:
        has_marker = _MARKER.match(skeleton.replace(_TEXT, "").lstrip())
        allowed = self._syntax.get("text", "before" if has_marker else "alone")
        later = runs[runs.index(run) + 1 :]
        needed = "between" if any(each.calls for each in later) else "around" if later else "before" * bool(run.text)
        if _PLACES.index(needed or "alone") > _PLACES.index(allowed):
            raise Unsayable("The model's syntax has no text in this place beside its calls.")

    def _answer(self, name: str) -> str:
        """What the model writes in a rendered turn, after its reasoning and up to the token that ends it."""
        own = self._own(name).rpartition(self._think_close.strip())[2]
        for end in self._ends:
            own = own.partition(end)[0]
        return own.rstrip()

    @property
    def _ends(self) -> list[str]:
        closing = _MARKER.findall(self._own("text").partition(_TEXT)[2])[:1]
        return [self._end, *closing, *self._syntax.get("ends", ())]

    @property
    def _header(self) -> str:
        """What the prompt has after the user's words, without white space."""
        return _tight(self._text("prompt").rpartition(_ASKING["content"])[2])

    def _own(self, name: str) -> str:
        """A rendered turn after as much of the header as it repeats. Templates differ in their white space there."""
        rest = self._text(name).rpartition(_ASKING["content"])[2]
        header = self._text("prompt").rpartition(_ASKING["content"])[2]
        if rest.startswith(header):
            return _INDENT.sub("", rest.removeprefix(header))
        for word in _WORD.findall(header):
            if not rest.lstrip().startswith(word):
                break
            rest = rest.lstrip().removeprefix(word)
        return _INDENT.sub("", rest.lstrip())

    def _text(self, name: str) -> str:
        return as_text(self._rendered.get(name))


def _runs(items: Sequence[Item]) -> list[_Run]:
    runs = [_Run("", ())]
    for item in items:
        if isinstance(item, Call):
            runs[-1] = replace(runs[-1], calls=(*runs[-1].calls, item))
        elif isinstance(item, Message) and runs[-1].calls:
            runs.append(_Run(item.text, ()))
        elif isinstance(item, Message):
            runs[-1] = _Run(runs[-1].text + item.text, ())
    return runs


def _other_readings(arguments: Object) -> Iterator[Object]:
    """The arguments with one value that has no quotes read as a string, or one string as another type."""
    for key, value in arguments.items():
        if not isinstance(value, str):
            yield {**arguments, key: write(value)}
        elif (other := parse_or_none(value)) is not None or value.strip() in ("null", "None", ""):
            yield {**arguments, key: other}


def _stand_ins(calls: Sequence[Call]) -> list[Call]:
    return [replace(call, arguments=f'{{"zqkey{number}":"{_VALUE}"}}') for number, call in enumerate(calls)]


def _turn(text: str, calls: Sequence[Call], thought: str = "") -> Object:
    """Some templates want ids of nine characters."""
    written = [write_call(replace(call, call_id=f"call{number:05}")) for number, call in enumerate(calls)]
    more = {"tool_calls": written, "reasoning": thought}
    return {"role": "assistant", "content": text, **{key: value for key, value in more.items() if value}}


def _tight(text: str) -> str:
    return "".join(text.split())


def _filled(skeleton: str, values: Mapping[str, str]) -> Iterator[str]:
    for part in filter(None, _CONTROL.split(skeleton)):
        yield _PLACEHOLDER.sub(lambda found: values.get(_tight(found[0]), found[0]), part)


def _first(parts: Sequence[str], length: int) -> tuple[str, ...]:
    kept = []
    for part in parts:
        kept.append(part[: max(0, length)])
        length -= len(part)
    return tuple(filter(None, kept))
