"""Whether the chat template renders the conversation that it was given. `history.py` judges what the server gave it.

The conversation is cut into groups of neighbours: user messages, tool results, or the items of one turn of the model.
The groups are looked for in the prompt one after the other, each from where the one before it ended.

- A text is found as it is, or escaped for JSON or Python. A JSON result may be laid out anew.
- A call's syntax is not known, so it is looked for in all that stands between the groups on either side of it.
- Within a group, the order is judged only of those items that can be told apart, and a text may follow its calls.
- System messages may stand anywhere, and reasoning need not be there.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from turnproof.conversation import Call, Item, Reasoning, Request, Result, from_model, is_system, kind_of, words_of
from turnproof.jsonio import as_text, letters, parse_or_none, quote
from turnproof.judge.checks.base import VALID_COURSES, check
from turnproof.judge.checks.template_input import RULES, template_input, with_fair_blame
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import item_line, item_lines
from turnproof.judge.in_prompt import UNREADABLE, end_of, forms_of, is_readable, misshown, stable_values
from turnproof.protocols.base import Breach
from turnproof.protocols.excerpts import clip_around, quote_as_far_as_found
from turnproof.scenario.markup import MARKER
from turnproof.scenario.syntax import CallSyntax
from turnproof.transcript.script import unmarked

_NOUNS = {
    "system": "a system message",
    "user": "a user message",
    "assistant": "the model's text",
    "call": "a call",
    "result": "a result",
}
_EXCERPT_LENGTH = 400
_DISTINCT_LENGTH = 12  # a shorter text may be in the prompt by chance, so its place proves nothing


@check("template.failed", needs=["engine"], when=["failed"])
def template_ran(context: TurnContext) -> Iterator[Breach]:
    failure = context.template_failure
    if not failure or not context.views:
        return
    if failure.get("meant"):
        return  # the template refused the history on purpose
    error = as_text(failure.get("message"))
    given = [f"given  {line}" for line in item_lines(context.views[-1].shown.items)[-5:]]
    message = f"The chat template crashed on a valid history: it raises {error}"
    yield Breach("template.failed", message, tuple(given), subject=error.partition(":")[0])  # such as `TypeError`


@check(
    "template.item-lost",
    "template.item-duplicated",
    "template.text-dropped",
    "template.reordered",
    "template.call-altered",
    *RULES,
    needs=["engine"],
    when=VALID_COURSES,
)
def history_in_rendering(context: TurnContext) -> Iterator[Breach]:
    request, given = context.turn.attempt.at_engine, template_input(context)
    if request and given:
        prompt = as_text(request.hop.body["prompt"])
        yield from with_fair_blame(_check_items(given, prompt, context.transcript.facts.syntax), context)


def _check_items(given: Request, prompt: str, syntax: CallSyntax) -> Iterator[Breach]:
    for item in given.items:
        if is_system(item) and not _is_anywhere(item, prompt):
            yield _lost(item, prompt)
    yield from _check_conversation(given.items, prompt, syntax)
    yield from _check_repeats(given, prompt)


def _check_conversation(items: Sequence[Item], prompt: str, syntax: CallSyntax) -> Iterator[Breach]:
    groups = _groups(items)
    start = 0
    for index, group in enumerate(groups):
        calls = [item for item in group if isinstance(item, Call)]
        limit = _start_of_later_groups(groups[index + 1 :], group, prompt, start)
        end_of_group = start
        for item in group:
            if isinstance(item, Call):
                yield from _check_call(item, calls, prompt[start:], limit - start, syntax)
            elif (end := _end_of_item(item, prompt, start)) is None:
                yield _not_in_its_place(item, prompt, start, is_beside_call=bool(calls))
            elif calls and end > limit + len(words_of(item)):
                yield replace(_moved(item, prompt), change="after its results")
            else:
                end_of_group = max(end_of_group, end)
        yield from _check_order_within(group, items, prompt[start:limit])
        # Where a call ends is not known, and a template may put the text of that turn before or after it.
        if not calls:
            start = end_of_group


def _groups(items: Sequence[Item]) -> list[list[Item]]:
    conversation = [item for item in items if not (is_system(item) or isinstance(item, Reasoning))]
    return [list(group) for _, group in groupby(conversation, _speaker)]


def _speaker(item: Item) -> str:
    return "assistant" if from_model(item) else kind_of(item)


def _start_of_later_groups(later: Sequence[Sequence[Item]], group: Sequence[Item], prompt: str, start: int) -> int:
    """Where `group` is surely over: at the next result or user message that can be told from it."""
    own_words = " ".join(map(words_of, group))
    for later_group in later:
        for item in later_group:
            anchor = _anchor(item)
            if from_model(item) or len(anchor) < _DISTINCT_LENGTH or end_of(anchor, own_words):
                continue
            if end := end_of(anchor, prompt, start):
                return max(start, end - len(anchor))
    return len(prompt)


def _not_in_its_place(item: Item, prompt: str, start: int, *, is_beside_call: bool) -> Breach:
    rest = prompt[start:]
    if _is_anywhere(item, prompt) and len(_anchor(item)) >= _DISTINCT_LENGTH:
        return _moved(item, prompt)
    if is_beside_call and not _has_trace(item, rest):
        return _breach("template.text-dropped", "left out the text beside a call", item, rest)
    return _lost(item, rest)


def _lost(item: Item, rest: str) -> Breach:
    if not _has_trace(item, rest):
        return _breach("template.item-lost", f"left out {_noun(item)}", item, rest)
    breach = _breach("template.item-lost", f"changed {_noun(item)}, or cut it short", item, rest)
    return replace(breach, change="altered")


def _moved(item: Item, prompt: str) -> Breach:
    """The evidence shows what the item now stands beside."""
    prompt = unmarked(prompt)
    place = end_of(unmarked(_anchor(item)), prompt) or len(prompt)
    excerpt = quote(clip_around(prompt, place, _EXCERPT_LENGTH), 2 * _EXCERPT_LENGTH)
    evidence = (f"given   {item_line(item, 'of a call')}", f"prompt  {excerpt}")
    return Breach("template.reordered", f"The chat template moved {_noun(item)}.", evidence, _subject(item))


def _check_call(call: Call, of_turn: Sequence[Call], rest: str, within: int, syntax: CallSyntax) -> Iterator[Breach]:
    """The call has to be `within` so many characters from the start of the `rest` of the prompt."""
    part = rest[:within]
    if call.name not in part or _is_left_out_of_several(call, of_turn, part):
        later = rest[within:]
        if call.name in later and len(_anchor(call)) >= _DISTINCT_LENGTH and end_of(_anchor(call), later):
            yield _moved(call, rest)
        else:
            yield _breach("template.item-lost", "left out a call", call, rest)
        return
    problem = misshown(call, part)
    has_known_syntax = syntax.has_calls and syntax.arguments in ("json", "python")
    if not problem and has_known_syntax and not is_readable(call, part):
        problem = UNREADABLE
    if problem:
        breach = _breach("template.call-altered", f"showed a call wrongly: {problem.detail}", call, rest)
        yield replace(breach, change=problem.change)


def _is_left_out_of_several(call: Call, of_turn: Sequence[Call], part: str) -> bool:
    """Its name may be there as that of another call, or of a result. But that call has its arguments."""
    anchor = _anchor(call)
    if not anchor or end_of(anchor, part):
        return False
    return any(other is not call and _anchor(other) and not misshown(other, part) for other in of_turn)


def _check_order_within(group: Sequence[Item], items: Sequence[Item], part: str) -> Iterator[Breach]:
    """A model tells by their order which result belongs to which call, so results may take the order of the calls."""
    if from_model(group[0]):
        group = [item for item in group if isinstance(item, Call)]
    moved = _first_out_of_order(group, part)
    if moved and isinstance(moved, Result):
        call_ids = [item.call_id for item in items if isinstance(item, Call)]
        results = {item.call_id: item for item in group if isinstance(item, Result)}
        moved = _first_out_of_order([results[each] for each in dict.fromkeys(call_ids) if each in results], part)
    if moved:
        yield _moved(moved, part)


def _first_out_of_order(items: Sequence[Item], part: str) -> Item | None:
    places = []
    for item in items:
        anchor = _anchor(item)
        if len(anchor) > 2 and _times_in(anchor, part) == 1:  # a shorter one may be a part of an id or an index
            places.append((end_of(anchor, part) or 0, item))
    for (earlier_place, _), (place, item) in pairwise(places):
        if place < earlier_place:
            return item
    return None


def _check_repeats(request: Request, prompt: str) -> Iterator[Breach]:
    given = [words_of(item) for item in request.items]
    given += [item.name for item in request.items if isinstance(item, Call)]  # a result may be the name of a tool
    given += [quote(tool.raw, len(prompt)) for tool in request.tools]
    all_given = "\n".join(given)
    for item in request.items:
        anchor = _anchor(item)
        own_words = MARKER.sub("", anchor).strip()  # the template itself writes a marker that has leaked into a text
        if len(own_words) < _DISTINCT_LENGTH or isinstance(item, Reasoning):
            continue
        times_given = sum(all_given.count(form) for form in forms_of(anchor))
        if _times_in(anchor, prompt) > times_given > 0:
            yield _breach("template.item-duplicated", f"showed {_noun(item)} more than once", item, prompt)


def _times_in(text: str, prompt: str) -> int:
    return max(prompt.count(form) for form in forms_of(text))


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
    """A template may put its own markup between the parts of a text, and lay JSON out anew."""
    if isinstance(item, Call | Result):
        document = parse_or_none(words_of(item))
        if isinstance(document, dict | list):
            return list(stable_values(document, with_names=isinstance(item, Result)))
    return item.parts or [words_of(item)]


def _anchor(item: Item) -> str:
    """The piece by which an item's place is best known."""
    return max(_pieces(item), key=len, default="").strip()


def _is_anywhere(item: Item, prompt: str) -> bool:
    return _end_of_item(item, prompt, 0) is not None


def _has_trace(item: Item, rest: str) -> bool:
    """Whether the letters of its start or of its end are there."""
    own, shown = letters(unmarked(_anchor(item))).lower(), letters(rest).lower()
    return len(own) >= _DISTINCT_LENGTH and (own[:_DISTINCT_LENGTH] in shown or own[-_DISTINCT_LENGTH:] in shown)


def _subject(item: Item) -> str:
    return "system" if is_system(item) else kind_of(item)


def _noun(item: Item) -> str:
    return _NOUNS.get(_subject(item), "an item")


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
    evidence = (f"given   {given}", f"prompt  {excerpt}")
    return Breach(rule, f"The chat template {what_it_did}.", evidence, _subject(item))
