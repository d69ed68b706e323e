"""The chat template's part in fidelity: the prompt against what the template was given.

What the template was given is judged as any request to a model is, and is the server's part.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from turnproof.conversation import (
    Call,
    Item,
    Message,
    Reasoning,
    Request,
    Result,
    from_model,
    is_system,
    kind_of,
    words_of,
)
from turnproof.jsonio import Object, as_object, as_text, parse_or_none, quote, texts_in
from turnproof.judge.checks.base import VALID, check
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import item_line, item_lines
from turnproof.judge.in_prompt import end_of, is_readable, misshown
from turnproof.protocols.base import Breach
from turnproof.protocols.excerpts import clip_around, quote_as_far_as_found
from turnproof.scenario.syntax import is_written
from turnproof.transcript.script import unmarked

_NOUNS = {"user": "a user message", "assistant": "the model's text", "call": "a call", "result": "a result"}
_SHOWN = 400  # characters of the prompt


@check("template.failed", needs=["engine"], when=["failed"])
def template_ran(context: TurnContext) -> Iterator[Breach]:
    failure = context.template_failure
    if failure and not failure.get("meant") and context.views:
        told = as_text(failure.get("message"))
        lines = (*(f"given  {line}" for line in item_lines(context.views[-1].shown.items)[-5:]), told)
        yield Breach("template.failed", "The chat template crashed on a valid history.", lines)


@check(
    *("template.item-lost", "template.text-dropped", "template.reordered", "template.call-altered"),
    needs=["engine"],
    when=VALID,
)
def history_in_rendering(context: TurnContext) -> Iterator[Breach]:
    asked = context.turn.attempt.at_engine
    if asked and asked.shown and (prompt := as_text(asked.hop.body.get("prompt"))):
        yield from _tools_and_system(asked.shown, prompt)
        yield from _conversation(asked.shown.items, prompt, context.transcript.facts.syntax or {})


def _tools_and_system(given: Request, prompt: str) -> Iterator[Breach]:
    """These may stand anywhere."""
    for tool in given.tools:
        names = [tool.name, *as_object(as_object(tool.parameters).get("properties"))]
        if missing := [name for name in names if end_of(name, prompt) is None]:
            lines = (f"given   tool {tool.name}", f"prompt  {quote(unmarked(prompt), _SHOWN)}")
            yield Breach(
                "template.item-lost", f"The chat template left `{missing[0]}` out of the tools.", lines, "tool"
            )
    for item in filter(is_system, given.items):
        if not _is_there(item, prompt):
            yield _breach("template.item-lost", "left out a system message", item, prompt, 0)


def _conversation(items: Sequence[Item], prompt: str, syntax: Object) -> Iterator[Breach]:
    """Neighbouring results, and the items of one turn of the model, may be in any order among themselves."""
    due = [item for item in items if not (is_system(item) or isinstance(item, Reasoning))]
    runs = [list(run) for _, run in groupby(due, lambda item: from_model(item) or kind_of(item))]
    start = 0
    for number, run in enumerate(runs):
        limit = _start_of_next(runs[number + 1 :], prompt, start)
        ends = [start]
        for item in run:
            if isinstance(item, Call):
                yield from _call(item, prompt, start, limit, syntax)
            elif (end := _end(item, prompt, start)) is not None:
                ends.append(end)
            elif _is_there(item, prompt):
                yield _breach("template.reordered", f"moved {_noun(item)}", item, prompt, start)
            elif from_model(item) and any(isinstance(other, Call) for other in run):
                yield _breach("template.text-dropped", "left out the text beside a call", item, prompt, start)
            else:
                yield _breach("template.item-lost", f"left out {_noun(item)}, or changed it", item, prompt, start)
        start = max(ends) if not from_model(run[0]) or not any(isinstance(item, Call) for item in run) else start


def _start_of_next(runs: Sequence[Sequence[Item]], prompt: str, start: int) -> int:
    """A place before which a turn of the model has to stand: the end of the next user message, or of the prompt."""
    users = (item for run in runs for item in run if kind_of(item) == "user")
    return next((end for item in users if (end := _end(item, prompt, start)) is not None and end > start), len(prompt))


def _call(call: Call, prompt: str, start: int, limit: int, syntax: Object) -> Iterator[Breach]:
    part = prompt[start:limit]
    if call.name not in part:
        yield _breach("template.item-lost", "left out a call", call, prompt, start)
        return
    has_known_form = is_written(syntax) and syntax.get("arguments", "json") in ("json", "python")
    problem = misshown(call, part)
    change = "with an argument missing or changed"
    if not problem and has_known_form and not is_readable(call, part):
        problem = "its arguments are not in the syntax that the model writes"
        change = "with arguments that are neither valid JSON nor valid Python"
    if problem:
        breach = _breach("template.call-altered", f"showed a call wrongly: {problem}", call, prompt, start)
        yield replace(breach, change=change)


def _end(item: Item, prompt: str, start: int) -> int | None:
    """A template may put its own between the parts of a text, and lay a JSON result out anew."""
    value = parse_or_none(item.output) if isinstance(item, Result) else None
    texts = list(texts_in(value)) if isinstance(value, dict | list) else item.parts or [words_of(item)]
    ends = [end_of(text, prompt, start) for text in texts]
    return end_of(words_of(item), prompt, start) if None in ends else max(filter(None, ends), default=start)


def _is_there(item: Item, prompt: str) -> bool:
    return _end(item, prompt, 0) is not None


def _noun(item: Item) -> str:
    return _NOUNS[kind_of(item)]


def _breach(rule: str, did: str, item: Item, prompt: str, start: int) -> Breach:
    given, shown = item_line(item, "of a call"), unmarked(prompt[start:])
    if isinstance(item, Call) and item.name in shown:
        shown = quote(clip_around(shown, shown.index(item.name) + _SHOWN // 6, _SHOWN), 2 * _SHOWN)
    elif both := quote_as_far_as_found(unmarked(words_of(item)), shown, _SHOWN):
        given, shown = f"{kind_of(item)} {both[0]}", both[1]
    else:
        shown = quote(shown[: 2 * _SHOWN], _SHOWN)
    lines = (f"given   {given}", f"prompt  {shown}")
    kind = "system" if isinstance(item, Message) and is_system(item) else kind_of(item)
    return Breach(rule, f"The chat template {did}.", lines, kind)
