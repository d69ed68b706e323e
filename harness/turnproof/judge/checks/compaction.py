"""Compaction. How a history is shortened is the server's own affair, so little is asked of what comes before."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Item, Message, Request, Unknown, is_system, kind_of, words_of
from turnproof.jsonio import write
from turnproof.judge.checks.refusals import NO_ROUTE
from turnproof.judge.equivalence import ExpectedItem, equivalent
from turnproof.judge.evidence import describe, item_line, item_lines
from turnproof.protocols.base import Breach
from turnproof.protocols.common import pairing_faults
from turnproof.transcript.model import PlayedTurn, unmarked


def absence(status: int | None) -> str | None:
    """Why compaction cannot be tested, if this is what the request for one got."""
    return f"The target has no route for compacting a history ({status})." if status in NO_ROUTE else None


def _all_words(shown: Request) -> str:
    return "\n".join([shown.instructions or "", *map(words_of, shown.items)])


def _squashed(text: str) -> str:
    """Without white space, as a text may have been split into several messages."""
    return "".join(text.split())


def summarised_breaches(expected: Sequence[ExpectedItem], shown: Request) -> Iterator[Breach]:
    """A model that is asked for the summary has to see the messages and results, in whatever form."""
    words = _squashed(_all_words(shown))
    for entry in expected:
        text = words_of(entry.item).strip()
        needed = not entry.optional and kind_of(entry.item) in ("user", "assistant", "result")
        if needed and _squashed(text) not in words and _squashed(write(text)[1:-1]) not in words:
            message = f"The model was asked for a summary without {describe(entry.item, entry.turn)}."
            yield Breach("history.item-lost", message, (f"- {item_line(entry.item)}",), "summary")
            return


def window_breaches(window: Sequence[Item]) -> Iterator[Breach]:
    if any(fault.kind in ("unknown", "empty", "missing") for fault in pairing_faults(window)):
        yield Breach(
            "compaction.orphan", "The compacted history has a call or a result alone.", tuple(item_lines(window))
        )


def _opens_with(wanted: Item, item: Item) -> bool:
    """Whether `wanted` is this item, or a user's text that was merged into it behind a summary."""
    if isinstance(wanted, Message) and isinstance(item, Message) and wanted.role == item.role == "user":
        return bool(wanted.text.strip()) and wanted.text.strip() in item.text
    return equivalent(wanted, item, frozenset())


def _part(shown: Sequence[Item], newer: Sequence[Item]) -> tuple[Sequence[Item], Sequence[Item]]:
    """Cut the shown items where the first of the `newer` ones that arrived begins."""
    for wanted in newer:
        places = [n for n, item in enumerate(shown) if _opens_with(wanted, item)]
        # Counted from the end, as the window may hold the same words.
        for place in places[-sum(_opens_with(wanted, item) for item in newer) :][:1]:
            first = shown[place]
            if isinstance(first, Message) and isinstance(wanted, Message):
                first = replace(first, text=first.text[max(0, first.text.rfind(wanted.text.strip())) :])
            return shown[:place], (first, *shown[place + 1 :])
    return shown, ()


def after_compaction(
    compaction: PlayedTurn, expected: Sequence[ExpectedItem], shown: Request
) -> tuple[Request, list[Breach]]:
    """What the model was shown since the compaction, and the breaches of what it was shown before that."""
    before, since = _part(shown.items, [entry.item for entry in expected if not is_system(entry.item)])
    breaches = list(window_breaches(before))
    summary = compaction.script.text if compaction.script and compaction.attempt.model_requests else ""
    sealed = any(isinstance(item, Unknown) and item.type == "compaction" for item in shown.items)
    if not sealed and summary not in _all_words(shown):
        message = f"The model was not shown the summary that it made in turn {compaction.turn.number}."
        lines = (f"- summary   {unmarked(summary)}", *(f"  {line}" for line in item_lines(shown.items)[-8:]))
        breaches.append(Breach("compaction.summary-lost", message, lines))
    # The summary may travel as system text, so only the turn's own system text is left to be judged.
    own = [entry.item for entry in expected if is_system(entry.item)]
    kept = [item for item in since if not is_system(item) or item in own]
    instructions = shown.instructions.replace(summary, "") if shown.instructions and summary else shown.instructions
    return replace(shown, items=tuple(kept), instructions=instructions), breaches
