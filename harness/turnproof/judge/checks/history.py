"""Fidelity: the history that reached the model against the history that should have."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Tool, from_model, kind_of
from turnproof.judge.alterations import alteration
from turnproof.judge.checks.base import check
from turnproof.judge.checks.compaction import shown_since_compaction
from turnproof.judge.checks.system_text import system_breaches
from turnproof.judge.context import TurnContext
from turnproof.judge.diff import Change, Diff, Kind, compare, reasoning_copies, subject_of, untouched
from turnproof.judge.equivalence import ExpectedItem, Features, equivalent
from turnproof.judge.evidence import (
    change_in_lines,
    describe,
    diff_lines,
    item_line,
    item_lines,
    lines_with_ids,
    what_changed,
)
from turnproof.judge.mending import PAIRING_FLAWS, Mending, tells_calls_in_words
from turnproof.judge.moved_images import moved_images
from turnproof.judge.oddities import Oddity
from turnproof.judge.sorting import one_for_each_fault
from turnproof.judge.text_index import TextIndex
from turnproof.judge.views import ModelView
from turnproof.protocols.base import Breach, Protocol
from turnproof.protocols.common import pairing_faults
from turnproof.transcript.offers import counterpart

_WORDING: dict[Kind, tuple[str, str]] = {
    "added": ("history.item-added", "The model was shown %s that is not on the path to this turn."),
    "mispaired": ("history.result-mispaired", "The model was shown %s."),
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
    *("history.repeated-result-lost", "history.turn-regrouped", "history.place-changed", "value.number-rounded"),
    needs=["model-requests", "history"],
)
def history_at_model(context: TurnContext) -> Iterator[Breach]:
    is_mended = context.turn.flaw in PAIRING_FLAWS and context.turn.reply.finished
    if context.course == "invalid" and not is_mended:
        return
    for view in context.views:
        yield from _history_breaches(context, view)


def _history_breaches(context: TurnContext, view: ModelView) -> list[Breach]:
    items, breaches = system_breaches(context, view, shown_since_compaction(context, view.shown))
    splits = [] if context.course == "invalid" else _splits(items, view)
    if untouched(view.expected, items) and not any(tool.namespace for tool in view.sent_tools):
        return [*breaches, *splits]
    needs_tools = "tools-demanded" in view.upstream.features and not (view.sent_tools or view.shown.offered)
    if needs_tools and tells_calls_in_words([entry.item for entry in view.expected], items):
        message = "The request has no tools, so the earlier calls and results went as text."
        return [*breaches, Breach("history.turn-regrouped", message, tuple(item_lines(items))[-6:], "calls as text")]
    return [*breaches, *_Comparison(context, view, items).breaches(), *splits]


class _Comparison:
    def __init__(self, context: TurnContext, view: ModelView, items: list[Item]) -> None:
        self._context, self._view = context, view
        self._client, self._upstream = context.turn.protocol, view.upstream
        self._features = (self._client.features & self._upstream.features) | view.native_items
        if all(tool.kind != "custom" for tool in view.shown.offered):
            self._features -= {"custom-tools"}  # the gateway offers them as functions
        expected = [_as_offered(_forgiven(entry, self._upstream), view) for entry in view.expected]
        self._mending = Mending(expected) if context.course == "invalid" else None
        self._expected = self._mending.expected if self._mending else expected
        items = view.without_served_calls(items)
        if view.translation:
            own_tools = {entry.item.name for entry in expected if isinstance(entry.item, Call)}
            items = view.translation.without_its_calls(items, tuple(own_tools))
        self._moved_images = list(moved_images(self._expected, items)) if "result-images" in self._features else []
        if self._moved_images:
            self._features -= {"result-images"}  # the notice and the new place are then judged as on Chat Completions
        self._diff = compare(self._expected, items, self._features, reasoning_copies(self._client, self._upstream))

    def breaches(self) -> Iterator[Breach]:
        context = self._context
        changes = [change for change in self._diff.changes if not self._is_forgiven(change)]
        if self._view.translation:
            changes = self._view.translation.unexplained(changes, self._features)
        if self._mending:
            changes = self._mending.unexplained(changes)
        standing = set(map(id, changes))
        forgiven = [change for change in self._diff.changes if id(change) not in standing]
        oddity = Oddity(context.delivery, self._diff.expected) if context.delivery_is_odd else None
        for breach, change in one_for_each_fault(changes, self._classified, oddity):
            yield _in_words(breach, change, self._diff, forgiven)
        yield from self._moved_images

    def _is_forgiven(self, change: Change) -> bool:
        if change.kind == "unsigned" and not self._has_made_up_signature(change):
            # Where reasoning is taken unsigned, its text is enough. Without any text it shows as lost.
            return not self._needs_signatures
        if change.kind == "added" and isinstance(change.item, Message):
            return not self._images_out_of_results.isdisjoint(change.item.images)  # the result is the finding
        return False

    def _classified(self, change: Change) -> Breach:
        """The rule and the subject of a change. Only the few that are shown are put in words."""
        rule, subject = _WORDING[change.kind][0], subject_of(change.item)
        if change.kind == "lost" and isinstance(change.item, Reasoning) and not self._is_reasoning_needed(change):
            rule = "history.reasoning-dropped"
        elif change.kind == "wordless" and self._needs_signatures:
            rule = "history.item-altered"  # the signature is of the words
        elif change.kind == "lost" and isinstance(change.item, Result) and change.item.call_id in self._answered:
            rule = "history.repeated-result-lost"
        elif change.kind == "moved":
            rule, subject = self._move
        elif change.kind == "added":
            subject = kind_of(change.item)
        elif change.kind == "mispaired":
            subject = ""
        elif change.only_rounds:
            rule, subject = "value.number-rounded", ""
        script = self._context.script
        if script and script.case.scenario.by_reference:
            subject = "references"
        how = alteration(change.item, change.actual) if rule == "history.item-altered" else ""
        return Breach(rule, "", subject=subject, change=how)

    @property
    def _needs_signatures(self) -> bool:
        return self._client is self._upstream and "signed-reasoning" in self._upstream.features

    def _has_made_up_signature(self, change: Change) -> bool:
        """A gateway may have sealed the model's signature for the client, and opened it again."""
        came = change.actual.signature if isinstance(change.actual, Reasoning) else ""
        return bool(came) and not self._signatures_of_model.found_in(came)

    def _is_reasoning_needed(self, change: Change) -> bool:
        """Vendors themselves drop the reasoning of a finished tool loop, and Chat has no standard field for it."""
        has_signatures = self._client is self._upstream and "signatures" in self._client.features
        return has_signatures and change.turn >= self._last_turn_of_user

    @cached_property
    def _signatures_of_model(self) -> TextIndex:
        signatures = set()
        for turn in (*self._context.turn.ancestors(), self._context.turn):
            for asked in turn.attempt.model_requests:
                signatures |= {item.signature for item in asked.reply.items if isinstance(item, Reasoning)}
        return TextIndex(signatures)

    @cached_property
    def _last_turn_of_user(self) -> int:
        return max((entry.turn for entry in self._expected if kind_of(entry.item) == "user"), default=0)

    @cached_property
    def _images_out_of_results(self) -> set[str]:
        results = [change.item for change in self._diff.of("altered") if isinstance(change.item, Result)]
        return {url for result in results for url in result.images}

    @cached_property
    def _answered(self) -> Counter[str]:
        """The ids of the calls for which a result did arrive."""
        due = Counter(entry.item.call_id for entry in self._expected if isinstance(entry.item, Result))
        return due - Counter(each.item.call_id for each in self._diff.of("lost") if isinstance(each.item, Result))

    @cached_property
    def _move(self) -> tuple[str, str]:
        """The rule and the subject of all that moved."""
        if _calls_taken_apart(self._diff, self._features):
            return "history.turn-regrouped", "calls"
        return "history.reordered", _what_moved(self._diff)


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
    is_declared = any(tool.namespace == call.namespace for tool in view.sent_tools)
    if not is_declared and view.same_protocol:  # OpenAI puts the call of a deferred tool in a namespace of its name
        return entry
    declared = (tool for tool in view.sent_tools if (tool.name, tool.namespace) == (call.name, call.namespace))
    tool = counterpart(next(declared, Tool(call.name, namespace=call.namespace)), view.shown.offered)
    return replace(entry, item=replace(call, name=tool.name, namespace=tool.namespace)) if tool else entry


def _calls_taken_apart(diff: Diff, features: Features) -> bool:
    """Whether all that moved is that results now stand between the calls of one turn."""
    (expected, places), (actual, new_places) = _without_results(diff.expected), _without_results(diff.actual)
    if len(expected) != len(actual) or len(places) != len(new_places) or any(pairing_faults(diff.actual)):
        return False
    if not all(equivalent(first, second, features) for first, second in zip(expected, actual, strict=True)):
        return False
    # The last result of each turn still follows all that the model gave in it.
    return set(places) <= set(new_places) and all(new <= old for old, new in zip(places, new_places, strict=True))


def _without_results(items: Sequence[Item]) -> tuple[list[Item], list[int]]:
    """The other items, and for each result how many of them stand before it."""
    others: list[Item] = []
    places = []
    for item in items:
        if isinstance(item, Result):
            places.append(len(others))
        else:
            others.append(item)
    return others, places


def _swapped(diff: Diff) -> str:
    """The kinds of the first two items that stand in each other's place."""
    pairs = ({kind_of(first), kind_of(second)} for first, second in zip(diff.expected, diff.actual, strict=False))
    return " and ".join(sorted(next((kinds for kinds in pairs if len(kinds) > 1), set())))


def _what_moved(diff: Diff) -> str:
    """A text that moves within the model's turn is one fault, whichever of that turn's items it passes."""
    swapped = _swapped(diff)
    return "assistant text" if swapped in ("assistant and call", "assistant and reasoning") else swapped


def _in_words(breach: Breach, change: Change, diff: Diff, forgiven: Sequence[Change]) -> Breach:
    if breach.rule == "history.turn-regrouped":
        message = "Calls that the model made in one turn went back as several turns."
        return replace(breach, message=message, evidence=diff_lines(diff))
    subject = describe(change.item, change.turn)
    if change.kind == "added":
        kind = kind_of(change.item)
        subject = "an assistant item" if kind == "assistant" else f"a {kind} item"
    if change.kind == "mispaired":
        where = f"the id of `{item_line(change.actual)[10:]}`" if change.actual else "an id that no call has"
        subject, lines = f"{subject} under {where}", _with_ids(diff.actual)
    else:
        lines = change_in_lines(change, diff, forgiven)
    detail = what_changed(change) if change.kind == "altered" else ""
    message = f"{_WORDING[change.kind][1] % subject} {detail}".strip()
    return replace(breach, message=message, evidence=lines, origin=change.turn or None)


def _with_ids(items: Sequence[Item]) -> tuple[str, ...]:
    paired = [item for item in items if isinstance(item, Call | Result)]
    return tuple(f"  {line}" for line in lines_with_ids(paired)[-12:])


def _splits(items: Sequence[Item], view: ModelView) -> list[Breach]:
    upstream = view.upstream
    if "grouping" not in upstream.features or not (found := list(_split_places(items, upstream))):
        return []
    # The client may have split its own turns. A protocol without groups gives no item one.
    own = Counter(subject for *_, subject in _split_places(view.turn.request.items, view.turn.protocol))
    shown = Counter(subject for *_, subject in found)
    lines = [f"message {item.group}  {line}" for item, line in zip(items, item_lines(items), strict=True)]
    breaches: dict[tuple[str, str], Breach] = {}
    for place, rule, message, subject in found:
        if own[subject] < shown[subject] and (rule, subject) not in breaches:
            breaches[rule, subject] = Breach(rule, message, tuple(lines[max(0, place - 1) : place + 4]), subject)
    return list(breaches.values())


def _split_places(items: Sequence[Item], upstream: Protocol) -> Iterator[tuple[int, str, str, str]]:
    """Where results share a message, the vendor joins neighbouring messages again, so no split does harm."""
    rejoins = "result-groups" in upstream.features
    for place, (first, second) in enumerate(pairwise(items)):
        if first.group == second.group:
            continue
        if from_model(first) and from_model(second):
            subject = "calls" if isinstance(first, Call) and isinstance(second, Call) else "text"
            if isinstance(first, Call) and not rejoins:
                yield place, "history.turn-split", "A message stands between a call and its result.", subject
            else:
                yield place, "history.turn-regrouped", "One turn of the model went back as two messages.", subject
        elif isinstance(first, Result) and isinstance(second, Result) and rejoins:
            yield place, "history.turn-regrouped", "The results of one turn went as separate messages.", "results"
