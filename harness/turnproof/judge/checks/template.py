"""Whether the chat template renders all that it was given. `history.py` judges what the server gave it.

The conversation is cut into groups of neighbours: user messages, tool results, or the items of one turn of the model.
The items of a group may be in any order. The groups are looked for in the prompt one after the other, each from where
the one before it ended. Tools and system messages may stand anywhere, and reasoning need not be there.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from turnproof.conversation import Call, Item, Reasoning, Result, Tool, from_model, is_system, kind_of, words_of
from turnproof.jsonio import as_object, as_text, parse_or_none, quote, texts_in
from turnproof.judge.checks.base import VALID_COURSES, check
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import item_line, item_lines
from turnproof.judge.in_prompt import end_of, is_readable, misshown
from turnproof.protocols.base import Breach
from turnproof.protocols.excerpts import clip_around, quote_as_far_as_found
from turnproof.scenario.syntax import CallSyntax
from turnproof.transcript.script import unmarked

_NOUNS = {"user": "a user message", "assistant": "the model's text", "call": "a call", "result": "a result"}
_EXCERPT_LENGTH = 400


@check("template.failed", needs=["engine"], when=["failed"])
def template_ran(context: TurnContext) -> Iterator[Breach]:
    failure = context.template_failure
    if not failure or not context.views:
        return
    if failure.get("meant"):
        return  # the template refused the history on purpose
    given = [f"given  {line}" for line in item_lines(context.views[-1].shown.items)[-5:]]
    evidence = (*given, as_text(failure.get("message")))
    yield Breach("template.failed", "The chat template crashed on a valid history.", evidence)


@check(
    "template.item-lost",
    "template.text-dropped",
    "template.reordered",
    "template.call-altered",
    needs=["engine"],
    when=VALID_COURSES,
)
def history_in_rendering(context: TurnContext) -> Iterator[Breach]:
    request = context.turn.attempt.at_engine
    if request is None or request.shown is None:
        return
    prompt = as_text(request.hop.body.get("prompt"))
    if not prompt:
        return
    for tool in request.shown.tools:
        yield from _check_tool(tool, prompt)
    for item in request.shown.items:
        if is_system(item) and not _is_anywhere(item, prompt):
            yield _breach("template.item-lost", "left out a system message", item, prompt)
    yield from _check_conversation(request.shown.items, prompt, context.transcript.facts.syntax)


def _check_tool(tool: Tool, prompt: str) -> Iterator[Breach]:
    parameters = as_object(as_object(tool.parameters).get("properties"))
    for name in (tool.name, *parameters):
        if end_of(name, prompt) is None:
            evidence = (f"given   tool {tool.name}", f"prompt  {quote(unmarked(prompt), _EXCERPT_LENGTH)}")
            yield Breach("template.item-lost", f"The chat template left `{name}` out of the tools.", evidence, "tool")
            return


def _check_conversation(items: Sequence[Item], prompt: str, syntax: CallSyntax) -> Iterator[Breach]:
    groups = _groups(items)
    start = 0
    for index, group in enumerate(groups):
        has_calls = any(isinstance(item, Call) for item in group)
        limit = _end_of_next_user_message(groups[index + 1 :], prompt, start)
        end_of_group = start
        for item in group:
            if isinstance(item, Call):
                yield from _check_call(item, prompt[start:], limit - start, syntax)
            elif (end := _end_of_item(item, prompt, start)) is not None:
                end_of_group = max(end_of_group, end)
            else:
                yield _not_in_its_place(item, prompt, start, is_beside_call=has_calls)
        # Where a call ends is not known, and a template may put the text of that turn before or after it.
        if not has_calls:
            start = end_of_group


def _groups(items: Sequence[Item]) -> list[list[Item]]:
    conversation = [item for item in items if not (is_system(item) or isinstance(item, Reasoning))]
    return [list(group) for _, group in groupby(conversation, _speaker)]


def _speaker(item: Item) -> str:
    return "assistant" if from_model(item) else kind_of(item)


def _end_of_next_user_message(later_groups: Sequence[Sequence[Item]], prompt: str, start: int) -> int:
    """The end of the prompt, if none is found."""
    for group in later_groups:
        for item in group:
            if kind_of(item) != "user":
                continue
            end = _end_of_item(item, prompt, start)
            if end is not None and end > start:
                return end
    return len(prompt)


def _not_in_its_place(item: Item, prompt: str, start: int, *, is_beside_call: bool) -> Breach:
    rest = prompt[start:]
    if _is_anywhere(item, prompt):
        return _breach("template.reordered", f"moved {_NOUNS[kind_of(item)]}", item, rest)
    if is_beside_call:
        return _breach("template.text-dropped", "left out the text beside a call", item, rest)
    return _breach("template.item-lost", f"left out {_NOUNS[kind_of(item)]}, or changed it", item, rest)


def _check_call(call: Call, rest: str, within: int, syntax: CallSyntax) -> Iterator[Breach]:
    """The call has to be `within` so many characters from the start of the `rest` of the prompt."""
    part = rest[:within]
    if call.name not in part:
        yield _breach("template.item-lost", "left out a call", call, rest)
        return
    has_known_syntax = syntax.has_calls and syntax.arguments in ("json", "python")
    if problem := misshown(call, part):
        change = "with an argument missing or changed"
    elif has_known_syntax and not is_readable(call, part):
        problem = "its arguments are not in the syntax that the model writes"
        change = "with arguments that are neither valid JSON nor valid Python"
    else:
        return
    breach = _breach("template.call-altered", f"showed a call wrongly: {problem}", call, rest)
    yield replace(breach, change=change)


def _end_of_item(item: Item, prompt: str, start: int) -> int | None:
    """Where an item ends in the prompt, from `start` on: the last of its pieces, or else its text as a whole."""
    furthest = start
    for piece in _pieces(item):
        end = end_of(piece, prompt, start)
        if end is None:
            return end_of(words_of(item), prompt, start)
        furthest = max(furthest, end)
    return furthest


def _pieces(item: Item) -> Sequence[str]:
    """A template may put its own markup between the parts of a text, and lay a JSON result out anew."""
    if isinstance(item, Result):
        document = parse_or_none(item.output)
        if isinstance(document, dict | list):
            return list(texts_in(document))
    return item.parts or [words_of(item)]


def _is_anywhere(item: Item, prompt: str) -> bool:
    return _end_of_item(item, prompt, 0) is not None


def _breach(rule: str, what_it_did: str, item: Item, rest: str) -> Breach:
    """`rest` is the prompt from where the item was looked for."""
    rest = unmarked(rest)
    given = item_line(item, "of a call")
    if isinstance(item, Call) and item.name in rest:
        within_call = rest.index(item.name) + _EXCERPT_LENGTH // 6
        excerpt = quote(clip_around(rest, within_call, _EXCERPT_LENGTH), 2 * _EXCERPT_LENGTH)
    elif excerpts := quote_as_far_as_found(unmarked(words_of(item)), rest, _EXCERPT_LENGTH):
        words, excerpt = excerpts
        given = f"{kind_of(item)} {words}"
    else:
        excerpt = quote(rest[: 2 * _EXCERPT_LENGTH], _EXCERPT_LENGTH)
    subject = "system" if is_system(item) else kind_of(item)
    return Breach(rule, f"The chat template {what_it_did}.", (f"given   {given}", f"prompt  {excerpt}"), subject)
