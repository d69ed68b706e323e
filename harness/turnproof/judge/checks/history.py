"""Fidelity: the history that reached the model against the history that should have."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from turnproof.conversation import (
    Call,
    Item,
    Message,
    Reasoning,
    Result,
    Tool,
    Unknown,
    from_model,
    is_system,
    kind_of,
    words_of,
)
from turnproof.jsonio import letters
from turnproof.judge.checks.base import VALID, check
from turnproof.judge.checks.compaction import shown_since_compaction
from turnproof.judge.checks.system_text import system_breaches
from turnproof.judge.context import TurnContext
from turnproof.judge.diff import Change, Diff, Kind, cause_of, compare, reasoning_copies, untouched
from turnproof.judge.equivalence import ExpectedItem, holds_words
from turnproof.judge.evidence import describe, diff_lines, item_line, item_lines, lines_with_ids, what_changed
from turnproof.judge.views import ModelView
from turnproof.protocols.base import Breach, Protocol
from turnproof.protocols.common import pairing_faults
from turnproof.transcript.offers import counterpart

_WORDING: dict[Kind, tuple[str, str]] = {
    "lost": ("history.item-lost", "The model was not shown %s."),
    "duplicated": ("history.item-duplicated", "The model was shown %s more than once."),
    "moved": ("history.reordered", "The model was shown %s in another place."),
    "altered": ("history.item-altered", "The model was shown %s in a changed form."),
    "exposed": ("history.reasoning-exposed", "The model was shown %s as visible text."),
    "unsigned": ("history.signature-lost", "The model was shown %s without the signature."),
    "wordless": ("history.reasoning-dropped", "The model was shown %s with its signature, but not with its words."),
}


@check(
    *("history.item-lost", "history.item-added", "history.item-duplicated", "history.reordered"),
    *("history.item-altered", "history.result-mispaired", "history.turn-split", "history.reasoning-dropped"),
    *("history.reasoning-exposed", "history.signature-lost", "history.instructions-carried"),
    *("history.repeated-result-lost", "history.turn-regrouped", "value.number-rounded"),
    needs=["model-requests", "history"],
    when=VALID,
)
def history_at_model(context: TurnContext) -> Iterator[Breach]:
    for view in context.views:
        yield from _history_breaches(context, view)


def _history_breaches(context: TurnContext, view: ModelView) -> list[Breach]:
    client, upstream, shown = context.turn.protocol, view.upstream, shown_since_compaction(context, view.shown)
    items, breaches = system_breaches(context, view, shown)
    if untouched(view.expected, items) and not any(tool.namespace for tool in view.sent_tools):
        return [*breaches, *_splits(items, view)]
    if _tells_calls_in_words(view, items):
        message = "The request has no tools, so the earlier calls and results went as text."
        return [*breaches, Breach("history.turn-regrouped", message, tuple(item_lines(items))[-6:], "calls as text")]
    expected = [_as_offered(_forgiven(entry, upstream), view) for entry in view.expected]
    features = (client.features & upstream.features) | view.native_items
    if all(tool.kind != "custom" for tool in shown.offered):
        features -= {"custom-tools"}  # the gateway offers them as functions
    diff = compare(
        expected, _without_translated_calls(view, expected, items), features, reasoning_copies(client, upstream)
    )
    user_turns = [entry.turn for entry in expected if isinstance(entry.item, Message) and entry.item.role == "user"]
    by_rule: dict[str, Breach] = {}
    by_reference = context.script is not None and context.script.case.scenario.by_reference
    for change in diff.first_changes:
        # Where reasoning is taken unsigned, its text is enough. Without any text it shows as lost.
        if change.kind == "unsigned" and (client is not upstream or "signed-reasoning" not in upstream.features):
            continue
        if change.kind == "added" and _holds_moved_image(change.item, diff):
            continue  # the result that lost it is the finding
        if view.translates and _may_be_translation(change, diff):
            continue
        breach = replace(_word(change, diff), origin=change.turn or None)
        if change.kind == "lost" and isinstance(change.item, Reasoning):
            # Vendors themselves drop the reasoning of a finished tool loop, and Chat has no standard field for it.
            needed = (
                client is upstream and "signatures" in client.features and change.turn >= max(user_turns, default=0)
            )
            breach = breach if needed else replace(breach, rule="history.reasoning-dropped")
        elif change.kind == "wordless" and client is upstream and "signed-reasoning" in upstream.features:
            breach = replace(breach, rule="history.item-altered")  # the signature is of the words
        elif change.kind == "lost" and _is_spare_result(change.item, expected, diff):
            breach = replace(breach, rule="history.repeated-result-lost")
        elif change.kind == "moved" and _calls_taken_apart(diff):
            message = "Calls that the model made in one turn went back as several turns."
            breach = Breach("history.turn-regrouped", message, breach.evidence, "calls")
        elif change.only_rounds:
            breach = replace(breach, rule="value.number-rounded", cause="")
        by_rule.setdefault(breach.rule, replace(breach, cause="references") if by_reference else breach)
    return [*breaches, *by_rule.values(), *_splits(items, view)]


def _tells_calls_in_words(view: ModelView, items: Sequence[Item]) -> bool:
    """That is one way around an upstream that takes calls only beside tools, if every word is there and in order."""
    if "tools-demanded" not in view.upstream.features or view.sent_tools or view.shown.offered:
        return False
    expected = [
        entry.item for entry in view.expected if not (is_system(entry.item) or kind_of(entry.item) == "reasoning")
    ]
    rest = "".join(letters(words_of(item)) for item in items)
    for words in filter(None, (letters(words_of(item)) for item in expected)):
        if words not in rest:
            return False
        rest = rest.partition(words)[2]
    return any(isinstance(item, Call) for item in expected)


def _without_translated_calls(view: ModelView, expected: Sequence[ExpectedItem], items: list[Item]) -> list[Item]:
    """A call that stands for an item of another type is not to be taken for a lost call in a changed form."""
    names = tuple(entry.item.name for entry in expected if isinstance(entry.item, Call))
    calls = (item for item in items if isinstance(item, Call) and view.translates)
    ids = {call.call_id for call in calls if not call.name.endswith(names)}
    kept = view.without_served_calls(items)
    return [item for item in kept if not (isinstance(item, Call | Result) and item.call_id in ids)]


def _forgiven(entry: ExpectedItem, upstream: Protocol) -> ExpectedItem:
    """Reasoning that the upstream cannot take may be left out."""
    item = entry.item
    if not isinstance(item, Reasoning):
        return entry
    fits = "reasoning" in upstream.features and bool(item.text or "signatures" in upstream.features)
    takes = fits and bool(item.signature or "signed-reasoning" not in upstream.features)
    return entry if takes else replace(entry, optional=True)


def _as_offered(entry: ExpectedItem, view: ModelView) -> ExpectedItem:
    """A call goes back under the name that its tool is offered by."""
    call = entry.item
    if not (isinstance(call, Call) and call.namespace):
        return entry
    declared = (tool for tool in view.sent_tools if (tool.name, tool.namespace) == (call.name, call.namespace))
    tool = counterpart(next(declared, Tool(call.name, namespace=call.namespace)), view.shown.offered)
    return replace(entry, item=replace(call, name=tool.name, namespace=tool.namespace)) if tool else entry


def _may_be_translation(change: Change, diff: Diff) -> bool:
    """An item or a part that the upstream does not have may go as further items, or as further words."""
    item = change.item
    if isinstance(item, Message) and change.kind in ("lost", "altered") and not item.images:
        said = "".join(letters(words_of(each)) for each in diff.actual if kind_of(each) == item.role)
        return all(letters(part) in said for part in item.parts or [item.text])
    is_longer = change.kind == "altered" and change.actual is not None and holds_words(change.actual, item)
    return change.kind == "added" or (is_longer and not isinstance(item, Call | Unknown))


def _holds_moved_image(added: Item, diff: Diff) -> bool:
    results = [change.item for change in diff.of("altered") if isinstance(change.item, Result)]
    return isinstance(added, Message) and any(url in added.images for result in results for url in result.images)


def _calls_taken_apart(diff: Diff) -> bool:
    """Whether all that moved is that results now stand between the calls of one turn."""
    (expected, places), (actual, new_places) = _without_results(diff.expected), _without_results(diff.actual)
    if expected != actual or len(places) != len(new_places) or any(pairing_faults(diff.actual)):
        return False
    # The last result of each turn still follows all that the model gave in it.
    return set(places) <= set(new_places) and all(new <= old for old, new in zip(places, new_places, strict=True))


def _without_results(items: Sequence[Item]) -> tuple[list[tuple[str, str]], list[int]]:
    """The other items, and for each result how many of them stand before it."""
    others: list[tuple[str, str]] = []
    places = []
    for item in items:
        if isinstance(item, Result):
            places.append(len(others))
        else:
            others.append((kind_of(item), item.name if isinstance(item, Call) else ""))
    return others, places


def _swapped(diff: Diff) -> str:
    """The kinds of the first two items that stand in each other's place."""
    pairs = ({kind_of(first), kind_of(second)} for first, second in zip(diff.expected, diff.actual, strict=False))
    return " and ".join(sorted(next((kinds for kinds in pairs if len(kinds) > 1), set())))


def _what_moved(diff: Diff) -> str:
    """A text that moves within the model's turn is one fault, whichever of that turn's items it passes."""
    swapped = _swapped(diff)
    return "assistant text" if swapped in ("assistant and call", "assistant and reasoning") else swapped


def _is_spare_result(lost: Item, expected: Sequence[ExpectedItem], diff: Diff) -> bool:
    """Whether the call of a lost result had another, which did arrive."""

    def answers(item: Item) -> bool:
        return isinstance(item, Result) and isinstance(lost, Result) and item.call_id == lost.call_id

    return sum(answers(entry.item) for entry in expected) > sum(answers(change.item) for change in diff.of("lost"))


def _word(change: Change, diff: Diff) -> Breach:
    lines, kind = diff_lines(diff), kind_of(change.item)
    if change.kind == "added":
        message = (
            f"The model was shown a{'n' * (kind == 'assistant')} {kind} item that is not on the path to this turn."
        )
        return Breach("history.item-added", message, lines, kind)
    subject = describe(change.item, change.turn)
    if change.kind == "mispaired":
        where = f"the id of `{item_line(change.actual)[10:]}`" if change.actual else "an id that no call has"
        return Breach(
            "history.result-mispaired", f"The model was shown {subject} under {where}.", _with_ids(diff.actual)
        )
    rule, sentence = _WORDING[change.kind]
    if change.kind in ("exposed", "unsigned", "wordless") and change.actual:
        lines = (f"- {item_line(change.item)}", f"+ {item_line(change.actual)}")
    detail = what_changed(change) if change.kind == "altered" else ""
    cause = _what_moved(diff) if change.kind == "moved" else cause_of(change.item)
    return Breach(rule, f"{sentence % subject} {detail}".strip(), lines, cause)


def _with_ids(items: Sequence[Item]) -> tuple[str, ...]:
    paired = [item for item in items if isinstance(item, Call | Result)]
    return tuple(f"  {line}" for line in lines_with_ids(paired)[-12:])


def _splits(items: Sequence[Item], view: ModelView) -> list[Breach]:
    upstream = view.upstream
    if "grouping" not in upstream.features or not (found := list(_split_places(items, upstream))):
        return []
    # The client may have split its own turns. A protocol without groups gives no item one.
    own = Counter(cause for *_, cause in _split_places(view.turn.request.items, view.turn.protocol))
    found = [split for split in found if own[split[-1]] < sum(other[-1] == split[-1] for other in found)]
    lines = [f"message {item.group}  {line}" for item, line in zip(items, item_lines(items), strict=True)]
    return [
        Breach(rule, message, tuple(lines[max(0, place - 1) : place + 4]), cause)
        for place, rule, message, cause in found
    ]


def _split_places(items: Sequence[Item], upstream: Protocol) -> Iterator[tuple[int, str, str, str]]:
    """Where results share a message, the vendor joins neighbouring messages again, so no split does harm."""
    rejoins = "result-groups" in upstream.features
    for place, (first, second) in enumerate(pairwise(items)):
        if first.group == second.group:
            continue
        if from_model(first) and from_model(second):
            cause = "calls" if isinstance(first, Call) and isinstance(second, Call) else "text"
            if isinstance(first, Call) and not rejoins:
                yield place, "history.turn-split", "A message stands between a call and its result.", cause
            else:
                yield place, "history.turn-regrouped", "One turn of the model went back as two messages.", cause
        elif isinstance(first, Result) and isinstance(second, Result) and rejoins:
            yield place, "history.turn-regrouped", "The results of one turn went as separate messages.", "results"
