"""Compaction. How a history is shortened is the server's own affair, so little is asked of what comes before."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Item, Message, Request, Unknown, is_system, kind_of, words_of
from turnproof.jsonio import as_text, write
from turnproof.judge.checks.base import VALID, check
from turnproof.judge.context import TurnContext
from turnproof.judge.equivalence import ExpectedItem, equivalent
from turnproof.judge.evidence import describe, item_line, item_lines
from turnproof.protocols.base import Breach
from turnproof.protocols.common import has_orphan
from turnproof.transcript.script import unmarked
from turnproof.transcript.turns import ObservedTurn


def _all_words(shown: Request) -> str:
    return "\n".join([shown.instructions or "", *map(words_of, shown.items)])


def _squashed(text: str) -> str:
    """Without white space, as a text may have been split into several messages."""
    return "".join(text.split())


@check("history.item-lost", needs=["model-requests", "history"], when=VALID)
def history_to_sum_up(context: TurnContext) -> Iterator[Breach]:
    """A model that is asked for the summary has to see the messages and results, in whatever form."""
    for asked in context.model_requests if context.turn.plan.compact else ():
        if asked.shown and (lost := _first_absent(context.expected, _squashed(_all_words(asked.shown)))):
            message = f"The model was asked for a summary without {describe(lost.item, lost.turn)}."
            yield Breach("history.item-lost", message, (f"- {item_line(lost.item)}",), "summary")


def _first_absent(expected: Sequence[ExpectedItem], words: str) -> ExpectedItem | None:
    for entry in expected:
        text = words_of(entry.item).strip()
        needed = not entry.optional and kind_of(entry.item) in ("user", "assistant", "result")
        if needed and _squashed(text) not in words and _squashed(write(text)[1:-1]) not in words:
            return entry
    return None


@check("compaction.orphan", needs=["script"], when=["answered"])
def compacted_history(context: TurnContext) -> Iterator[Breach]:
    if context.turn.plan.compact:
        yield from _orphans(context.turn.reply.items)


def _orphans(window: Sequence[Item]) -> Iterator[Breach]:
    if has_orphan(window):
        message = "The compacted history has a call or a result alone."
        yield Breach("compaction.orphan", message, tuple(item_lines(window)))


@check("compaction.orphan", "compaction.summary-lost", needs=["model-requests", "history"], when=VALID)
def history_after_compaction(context: TurnContext) -> Iterator[Breach]:
    """What the model is shown in place of the turns before the last compaction."""
    compaction = _last_compaction(context.turn) if context.asks_for_reply else None
    for shown in (asked.shown for asked in context.model_requests if asked.shown):
        if compaction is None:
            return
        yield from _orphans(_part(shown.items, context.expected)[0])
        sealed = any(_is_sealed_by_model(item, compaction) for item in shown.items)
        if not sealed and (summary := _summary(compaction)) not in _all_words(shown):
            message = f"The model was not shown the summary that it made in turn {compaction.number}."
            lines = (f"- summary   {unmarked(summary)}", *(f"  {line}" for line in item_lines(shown.items)[-8:]))
            yield Breach("compaction.summary-lost", message, lines)


def _is_sealed_by_model(item: Item, compaction: ObservedTurn) -> bool:
    """The model can open only a compaction item of its own making."""
    if not (isinstance(item, Unknown) and item.type == "compaction"):
        return False
    content = as_text((item.raw or {}).get("encrypted_content")).encode(errors="replace")
    return bool(content) and any(content in asked.exchange.body for asked in compaction.attempt.model_requests)


def shown_since_compaction(context: TurnContext, shown: Request) -> Request:
    """What the model was shown, without that which stands for the turns before the last compaction."""
    compaction = _last_compaction(context.turn)
    if compaction is None:
        return shown
    # The summary may travel as system text.
    summary, newer = _summary(compaction), _part(shown.items, context.expected)[1]
    kept = [item for item in newer if not (is_system(item) and summary and summary in words_of(item))]
    instructions = shown.instructions and shown.instructions.replace(summary, "")
    return replace(shown, items=tuple(kept), instructions=instructions)


def _last_compaction(turn: ObservedTurn) -> ObservedTurn | None:
    return next((earlier for earlier in reversed(turn.ancestors()) if earlier.plan.compact), None)


def _summary(compaction: ObservedTurn) -> str:
    return compaction.said.text if compaction.said and compaction.attempt.model_requests else ""


def _opens_with(wanted: Item, item: Item) -> bool:
    """Whether `wanted` is this item, or a user's text that was merged into it behind a summary."""
    if isinstance(wanted, Message) and isinstance(item, Message) and wanted.role == item.role == "user":
        return bool(wanted.text.strip()) and wanted.text.strip() in item.text
    return equivalent(wanted, item, frozenset())


def _part(shown: Sequence[Item], expected: Sequence[ExpectedItem]) -> tuple[Sequence[Item], Sequence[Item]]:
    """Cut the shown items where the first of the expected ones that arrived begins."""
    newer = [entry.item for entry in expected if not is_system(entry.item)]
    for wanted in newer:
        places = [n for n, item in enumerate(shown) if _opens_with(wanted, item)]
        # Counted from the end, as the window may hold the same words.
        for place in places[-sum(_opens_with(wanted, item) for item in newer) :][:1]:
            first = shown[place]
            if isinstance(first, Message) and isinstance(wanted, Message):
                first = replace(first, text=first.text[max(0, first.text.rfind(wanted.text.strip())) :])
            return shown[:place], (first, *shown[place + 1 :])
    return shown, ()
