"""Whether items that belong in one message, such as parallel tool calls, reached the model in several."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from turnproof.conversation import Call, Item, Result, from_model
from turnproof.judge.evidence import item_lines
from turnproof.judge.views import ModelView
from turnproof.protocols.base import Breach, Protocol


@dataclass(frozen=True, slots=True)
class _Split:
    after: int  # the index of the last item before it
    rule: str
    message: str
    subject: str


def split_breaches(items: Sequence[Item], view: ModelView) -> Iterator[Breach]:
    if "grouping" not in view.upstream.features:
        return
    splits = list(_find_splits(items, view.upstream))
    if not splits:
        return
    # The server is not at fault for splits that the client's own request already has.
    by_client = Counter(split.subject for split in _find_splits(view.turn.request.items, view.turn.protocol))
    at_model = Counter(split.subject for split in splits)
    lines = [f"message {item.group}  {line}" for item, line in zip(items, item_lines(items), strict=True)]
    reported = set()
    for split in splits:
        if at_model[split.subject] <= by_client[split.subject] or (split.rule, split.subject) in reported:
            continue
        reported.add((split.rule, split.subject))
        nearby = lines[max(0, split.after - 1) : split.after + 4]
        yield Breach(split.rule, split.message, tuple(nearby), split.subject)


def _find_splits(items: Sequence[Item], protocol: Protocol) -> Iterator[_Split]:
    # A vendor whose results share one message joins neighbouring messages again, so a split does less harm there.
    vendor_rejoins = "result-groups" in protocol.features
    for index, (first, second) in enumerate(pairwise(items)):
        if first.group == second.group:
            continue
        if from_model(first) and from_model(second):
            subject = "calls" if isinstance(first, Call) and isinstance(second, Call) else "text"
            if isinstance(first, Call) and not vendor_rejoins:
                yield _Split(index, "history.turn-split", "A message stands between a call and its result.", subject)
            else:
                message = "One turn of the model went back as two messages."
                yield _Split(index, "history.turn-regrouped", message, subject)
        elif isinstance(first, Result) and isinstance(second, Result) and vendor_rejoins:
            message = "The results of one turn went as separate messages."
            yield _Split(index, "history.turn-regrouped", message, "results")
