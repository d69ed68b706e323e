"""Compaction, in which a server replaces the history by a shorter one, often with a summary that the model writes.

How to shorten it is the server's own affair. It only has to give the model the whole history to sum up, to show the
model that summary later, and to keep each call together with its result.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Item, Message, Request, Unknown, is_system, kind_of, words_of
from turnproof.jsonio import as_text, write
from turnproof.judge.checks.base import VALID_COURSES, check
from turnproof.judge.context import TurnContext
from turnproof.judge.equivalence import ExpectedItem, equivalent
from turnproof.judge.evidence import describe, item_line, item_lines
from turnproof.protocols.base import Breach
from turnproof.protocols.common import has_orphan
from turnproof.transcript.script import unmarked
from turnproof.transcript.turns import ObservedTurn


@check("history.item-lost", needs=["model-requests", "history"], when=VALID_COURSES)
def history_to_sum_up(context: TurnContext) -> Iterator[Breach]:
    """A model that is asked for the summary has to see the messages and results, in whatever form."""
    if not context.turn.plan.compact:
        return
    for request in context.model_requests:
        if request.shown and (lost := _first_missing(context.expected, request.shown)):
            message = f"The model was asked for a summary without {describe(lost.item, lost.turn)}."
            yield Breach("history.item-lost", message, (f"- {item_line(lost.item)}",), "summary")


def _first_missing(expected: Sequence[ExpectedItem], shown: Request) -> ExpectedItem | None:
    """White space does not count, since a text may have been split into several messages."""
    shown_text = _without_spaces(_whole_text(shown))
    for entry in expected:
        if entry.optional or kind_of(entry.item) not in ("user", "assistant", "result"):
            continue
        text = words_of(entry.item).strip()
        json_escaped = write(text)[1:-1]
        if _without_spaces(text) not in shown_text and _without_spaces(json_escaped) not in shown_text:
            return entry
    return None


def _whole_text(shown: Request) -> str:
    return "\n".join([shown.instructions or "", *map(words_of, shown.items)])


def _without_spaces(text: str) -> str:
    return "".join(text.split())


@check("compaction.orphan", needs=["script"], when=["answered"])
def compacted_history(context: TurnContext) -> Iterator[Breach]:
    if context.turn.plan.compact:
        yield from _orphans(context.turn.reply.items)


def _orphans(compacted: Sequence[Item]) -> Iterator[Breach]:
    if has_orphan(compacted):
        message = "The compacted history has a call or a result alone."
        yield Breach("compaction.orphan", message, tuple(item_lines(compacted)))


@check("compaction.orphan", "compaction.summary-lost", needs=["model-requests", "history"], when=VALID_COURSES)
def history_after_compaction(context: TurnContext) -> Iterator[Breach]:
    """What the model is shown in place of the turns before the last compaction."""
    compaction = _last_compaction(context.turn)
    if compaction is None or not context.asks_for_reply:
        return
    summary = _summary(compaction)
    for request in context.model_requests:
        shown = request.shown
        if shown is None:
            continue
        compacted, _ = _split_at_compaction(shown.items, context.expected)
        yield from _orphans(compacted)
        if summary in _whole_text(shown) or any(_is_encrypted_by_model(item, compaction) for item in shown.items):
            continue
        message = f"The model was not shown the summary that it made in turn {compaction.number}."
        lines = [f"- summary   {unmarked(summary)}"]
        lines += [f"  {line}" for line in item_lines(shown.items)[-8:]]
        yield Breach("compaction.summary-lost", message, tuple(lines))


def _is_encrypted_by_model(item: Item, compaction: ObservedTurn) -> bool:
    """Whether it is a compaction item that the model made. The model can decrypt no other."""
    if not (isinstance(item, Unknown) and item.type == "compaction"):
        return False
    content = as_text((item.raw or {}).get("encrypted_content")).encode(errors="replace")
    return bool(content) and any(content in request.exchange.body for request in compaction.attempt.model_requests)


def shown_since_compaction(context: TurnContext, shown: Request) -> Request:
    """What the model was shown, without that which stands for the turns before the last compaction."""
    compaction = _last_compaction(context.turn)
    if compaction is None:
        return shown
    _, newer = _split_at_compaction(shown.items, context.expected)
    summary = _summary(compaction)
    if not summary:
        return replace(shown, items=tuple(newer))
    # The summary may travel as system text.
    kept = [item for item in newer if not (is_system(item) and summary in words_of(item))]
    instructions = shown.instructions and shown.instructions.replace(summary, "")
    return replace(shown, items=tuple(kept), instructions=instructions)


def _last_compaction(turn: ObservedTurn) -> ObservedTurn | None:
    for earlier in reversed(turn.ancestors()):
        if earlier.plan.compact:
            return earlier
    return None


def _summary(compaction: ObservedTurn) -> str:
    """The summary that the model wrote. It is empty if the server did not ask the model."""
    if compaction.said and compaction.attempt.model_requests:
        return compaction.said.text
    return ""


def _split_at_compaction(
    shown: Sequence[Item], expected: Sequence[ExpectedItem]
) -> tuple[Sequence[Item], Sequence[Item]]:
    """The shown items in two parts: the compacted history, and the items that are newer than the compaction.

    `expected` holds only newer items, so the second part begins at the first of them that arrived.
    """
    newer = [entry.item for entry in expected if not is_system(entry.item)]
    for wanted in newer:
        places = [place for place, item in enumerate(shown) if _holds(item, wanted)]
        if not places:
            continue
        # The compacted history may hold the same words, so only the last places count.
        times_expected = sum(_holds(item, wanted) for item in newer)
        start = places[-times_expected:][0]
        return shown[:start], (_without_text_before(shown[start], wanted), *shown[start + 1 :])
    return shown, ()


def _holds(item: Item, wanted: Item) -> bool:
    """Whether an item is the wanted one, or a user's message in which the wanted text follows a summary."""
    if isinstance(wanted, Message) and isinstance(item, Message) and wanted.role == item.role == "user":
        text = wanted.text.strip()
        return bool(text) and text in item.text
    return equivalent(wanted, item, frozenset())


def _without_text_before(item: Item, wanted: Item) -> Item:
    if not (isinstance(item, Message) and isinstance(wanted, Message)):
        return item
    start = max(0, item.text.rfind(wanted.text.strip()))
    return replace(item, text=item.text[start:])
