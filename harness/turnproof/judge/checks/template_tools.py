"""Whether the chat template shows the model its tools.

A template may write a schema in a notation of its own, such as TypeScript's. So this looks only for the words that any
notation has to keep: names, descriptions, and the strings that a parameter may be.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from turnproof.conversation import Call, Request, Tool, is_system, words_of
from turnproof.jsonio import Json, as_list, as_object, as_text, dig, quote
from turnproof.judge.checks.base import VALID_COURSES, check
from turnproof.judge.checks.template_input import RULES, template_input, with_fair_blame
from turnproof.judge.context import TurnContext
from turnproof.judge.in_prompt import end_of
from turnproof.protocols.base import Breach
from turnproof.protocols.excerpts import clip_around
from turnproof.transcript.script import unmarked
from turnproof.transcript.turns import ObservedTurn

_EXCERPT_LENGTH = 400
_LOST, _DROPPED = "template.item-lost", "template.schema-dropped"


@dataclass(frozen=True, slots=True)
class _Word:
    text: str
    subject: str  # the part of the tool that it is


@check(_LOST, _DROPPED, *RULES, needs=["engine"], when=VALID_COURSES)
def tools_in_rendering(context: TurnContext) -> Iterator[Breach]:
    request, given = context.turn.attempt.at_engine, template_input(context)
    if request and given:
        prompt = as_text(request.hop.body["prompt"])
        tools = [_as_named_in(prompt, tool) if request.is_prompt_only else tool for tool in given.tools]
        breaches = list(_check_tools(replace(given, tools=tuple(tools)), prompt, context.turn))
        for tool, shown in zip(given.tools, tools, strict=True):
            if shown.name != tool.name:
                breaches.append(_breach(_DROPPED, _Word(tool.name, "name"), tool, prompt))
        yield from with_fair_blame(breaches, context)


def _as_named_in(prompt: str, tool: Tool) -> Tool:
    """Its name may have other punctuation there. A server may do that, and map the names back."""
    any_punctuation = "[-_.]*".join(map(re.escape, re.split(r"[-_.]+", tool.name)))
    found = None if tool.name in prompt else re.search(any_punctuation, prompt)
    return replace(tool, name=found[0]) if found else tool


def _check_tools(given: Request, prompt: str, turn: ObservedTurn) -> Iterator[Breach]:
    rest = _without_messages(prompt, given)
    called = {item.name for item in given.items if isinstance(item, Call)}
    for tool in given.tools:
        lost = _first_missing(_essentials(tool), rest)
        if lost and tool.name in called:
            # A call has its tool's name and parameters, so it cannot be told which parts of the tool are left.
            if _was_shown_at_first(tool, turn):
                yield _breach(_LOST, _Word(lost.text, "tool"), tool, prompt)
        elif lost:
            yield _breach(_LOST, lost, tool, prompt)
        elif dropped := _first_missing(_details(tool.parameters, tool.parameters), rest):
            yield _breach(_DROPPED, dropped, tool, prompt)


def _was_shown_at_first(tool: Tool, turn: ObservedTurn) -> bool:
    """If it was not, the first turn that offered it has the finding."""
    for earlier in turn.ancestors():
        request = earlier.attempt.at_engine
        if request is None:
            continue
        given = earlier.request if request.is_prompt_only else request.shown
        if given and tool in given.tools:
            prompt = _without_messages(as_text(request.hop.body.get("prompt")), given)
            return _first_missing(_essentials(tool), prompt) is None
    return True


def _without_messages(prompt: str, request: Request) -> str:
    """A user may name a parameter, and that does not tell the model of it."""
    for item in request.items:
        text = words_of(item).strip()
        if " " in text and not is_system(item) and prompt.count(text) == 1:
            prompt = prompt.replace(text, "")
    return prompt


def _first_missing(words: Iterator[_Word], prompt: str) -> _Word | None:
    for word in words:
        # A template may indent each line, or make a comment of it.
        if any(end_of(line, prompt) is None for line in word.text.splitlines()):
            return word
    return None


def _essentials(tool: Tool) -> Iterator[_Word]:
    yield _Word(tool.name, "tool")
    for name in as_object(as_object(tool.parameters).get("properties")):
        yield _Word(name, "tool parameter")
    yield _Word(tool.description, "tool description")


def _details(schema: Json, root: Json, followed: tuple[str, ...] = ()) -> Iterator[_Word]:
    """`followed` has the references that lead to `schema`, since they may go round in a circle."""
    schema = as_object(schema)
    if schema is not root:
        yield _Word(as_text(schema.get("description")), "description")
    for value in as_list(schema.get("enum")):
        yield _Word(as_text(value), "enum")
    for name, inner in as_object(schema.get("properties")).items():
        yield _Word(name, "properties")
        yield from _details(inner, root, followed)
    if "items" in schema:
        yield from _details(schema["items"], root, followed)
    for keyword in ("anyOf", "oneOf", "allOf"):
        for inner in as_list(schema.get(keyword)):
            yield from (_Word(word.text, "anyOf") for word in _details(inner, root, followed))
    reference = as_text(schema.get("$ref"))
    if reference.startswith("#/") and reference not in followed:
        target = dig(root, reference.split("/")[1:])
        yield from (_Word(word.text, "$ref") for word in _details(target, root, (*followed, reference)))


def _breach(rule: str, missing: _Word, tool: Tool, prompt: str) -> Breach:
    prompt = unmarked(prompt)
    place = max(0, prompt.find(tool.name)) + _EXCERPT_LENGTH // 4
    excerpt = quote(clip_around(prompt, place, _EXCERPT_LENGTH), 2 * _EXCERPT_LENGTH)
    given = f"given   tool {tool.name} {quote(tool.parameters or {}, _EXCERPT_LENGTH)}"
    message = f"The chat template left {quote(unmarked(missing.text), 80)} out of the tools."
    subject = "in a namespace" if tool.namespace and rule == _LOST else missing.subject
    return Breach(rule, message, (given, f"prompt  {excerpt}"), subject)
