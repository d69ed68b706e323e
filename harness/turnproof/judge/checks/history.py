"""Whether the history that reached the model is the one that should have.

For each request to the model:

1. `system_text.py` judges the system texts and takes them out, since a gateway may merge and move them.
2. Both sides are adjusted for what this route may change. For example, reasoning becomes optional where the upstream
   has no place for it. Calls to tools that the server runs are taken out, and judged in `served_history.py`.
3. `judge/diff.py` compares the two lists, and gives the changes: lost, added, moved, altered and so on.
4. Changes that the route excuses are dropped. Each of the others gets a rule and a subject.
5. The first change of each fault is put in words. A damaged history may have thousands of changes.
6. `message_splits.py` looks at how the items are divided into messages, which the diff ignores.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Tool, kind_of
from turnproof.judge.alterations import alteration
from turnproof.judge.checks.base import check
from turnproof.judge.checks.compaction import shown_since_compaction
from turnproof.judge.checks.message_splits import split_breaches
from turnproof.judge.checks.reordering import only_interleaves_results, what_moved
from turnproof.judge.checks.system_text import system_breaches
from turnproof.judge.context import TurnContext
from turnproof.judge.diff import ChangeKind, Diff, ItemChange, compare, reasoning_copies, subject_of, untouched
from turnproof.judge.equivalence import ExpectedItem, Features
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
from turnproof.protocols.open_calls import results_of_open_calls
from turnproof.transcript.offers import counterpart

_USUAL_RULES: dict[ChangeKind, str] = {
    "added": "history.item-added",
    "mispaired": "history.result-mispaired",
    "lost": "history.item-lost",
    "duplicated": "history.item-duplicated",
    "moved": "history.reordered",
    "altered": "history.item-altered",
    "exposed": "history.reasoning-exposed",
    "unsigned": "history.signature-lost",
    "wordless": "history.reasoning-dropped",
}
_MESSAGES: dict[ChangeKind, str] = {
    "added": "The model was shown {item} that is not on the path to this turn.",
    "mispaired": "The model was shown {item}.",
    "lost": "The model was not shown {item}.",
    "duplicated": "The model was shown {item} more than once.",
    "moved": "The model was shown {item} in another place.",
    "altered": "The model was shown {item} in a changed form.",
    "exposed": "The model was shown {item} as visible text.",
    "unsigned": "The model was shown {item} without the signature.",
    "wordless": "The model was shown {item} with its signature, but not with its words.",
}
_LABEL_WIDTH = 10  # of the kind of item that `item_line` starts with


@check(
    "history.item-lost",
    "history.item-added",
    "history.item-duplicated",
    "history.reordered",
    "history.item-altered",
    "history.result-mispaired",
    "history.turn-split",
    "history.reasoning-dropped",
    "history.reasoning-exposed",
    "history.signature-lost",
    "history.instructions-carried",
    "history.repeated-result-lost",
    "history.turn-regrouped",
    "history.place-changed",
    "value.number-rounded",
    "call.malformed-replaced",
    needs=["model-requests", "history"],
)
def history_at_model(context: TurnContext) -> Iterator[Breach]:
    # An invalid history is compared only if the server repaired its calls and results, and answered.
    was_repaired = context.turn.flaw in PAIRING_FLAWS and context.turn.reply.finished
    if context.course == "invalid" and not was_repaired:
        return
    for view in context.views:
        yield from _check_request(context, view)


def _check_request(context: TurnContext, view: ModelView) -> Iterator[Breach]:
    items, of_system_texts = system_breaches(context, view, shown_since_compaction(context, view.shown))
    yield from of_system_texts

    has_namespaces = any(tool.namespace for tool in view.sent_tools)
    if has_namespaces or not untouched(view.expected, items):
        if _calls_had_to_go_as_text(view, items):
            message = "The request has no tools, so the earlier calls and results went as text."
            yield Breach("history.turn-regrouped", message, tuple(item_lines(items)[-6:]), "calls as text")
            return
        yield from _HistoryComparison(context, view, items).breaches()

    if context.course != "invalid":
        yield from split_breaches(items, view)


def _calls_had_to_go_as_text(view: ModelView, items: list[Item]) -> bool:
    """Some upstreams refuse a history with tool calls unless the request also offers tools."""
    if "tools-demanded" not in view.upstream.features or view.sent_tools or view.shown.offered:
        return False
    return tells_calls_in_words([entry.item for entry in view.expected], items)


class _HistoryComparison:
    """Steps 2 to 5, for one request to the model."""

    def __init__(self, context: TurnContext, view: ModelView, items: list[Item]) -> None:
        self._context = context
        self._view = view
        self._features = _features_of_route(view)

        expected = _expected_upstream(view)
        arrived = _without_servers_calls(items, expected, view)
        self._mending = Mending(expected) if context.course == "invalid" else None
        self._expected = self._mending.expected if self._mending else expected

        self._moved_images: list[Breach] = []
        if "result-images" in self._features:
            self._moved_images = list(moved_images(self._expected, arrived))
        if self._moved_images:
            # The move is reported once. The rest is judged as on Chat Completions, whose results hold no images.
            self._features -= {"result-images"}

        copies = reasoning_copies(view.turn.protocol, view.upstream)
        self._diff = compare(self._expected, arrived, self._features, copies)

    def breaches(self) -> Iterator[Breach]:
        changes = [change for change in self._diff.changes if not self._is_forgiven(change)]
        if self._view.translation:
            changes = self._view.translation.unexplained(changes, self._features)
        if self._mending:
            changes = self._mending.unexplained(changes)
        remaining = {id(change) for change in changes}
        forgiven = [change for change in self._diff.changes if id(change) not in remaining]

        oddity = None
        if self._context.delivery_is_odd:
            oddity = Oddity(self._context.odd_deliveries, self._diff.expected)
        for breach, change in one_for_each_fault(changes, self._classify, oddity):
            yield _with_message(breach, change, self._diff, forgiven)
        yield from self._moved_images

    def _is_forgiven(self, change: ItemChange) -> bool:
        if change.kind == "unsigned" and self._may_have_models_signature(change):
            return True
        if change.kind == "unsigned" and not self._has_made_up_signature(change):
            # The text alone is enough for an upstream that takes unsigned reasoning.
            return not self._needs_signatures
        if change.kind == "added" and isinstance(change.item, Reasoning):
            # A gateway may carry the model's own reasoning in a field of its own, or keep it, and put it back.
            return change.item.text in self._reasoning_of_model
        if change.kind == "added" and isinstance(change.item, Message):
            # An image that left a tool result is reported once, as a change to that result.
            return any(image in self._images_of_altered_results for image in change.item.images)
        return False

    def _classify(self, change: ItemChange) -> Breach:
        """A breach with its rule, subject and change, but no message yet."""
        rule, subject = self._rule_and_subject(change)
        script = self._context.script
        if script and script.case.scenario.by_reference:
            subject = "references"
        if rule == "history.item-altered":
            return Breach(rule, "", subject=subject, change=alteration(change.item, change.actual))
        return Breach(rule, "", subject=subject)

    def _rule_and_subject(self, change: ItemChange) -> tuple[str, str]:
        item = change.item
        if change.kind == "lost" and isinstance(item, Reasoning) and not self._is_reasoning_needed(change):
            return "history.reasoning-dropped", subject_of(item)
        if change.kind == "wordless" and self._needs_signatures:
            return "history.item-altered", subject_of(item)  # the signature is valid only with its text
        if change.kind == "lost" and isinstance(item, Result) and item.call_id in self._answered_call_ids:
            return "history.repeated-result-lost", subject_of(item)
        if change.kind == "moved":
            return self._rule_and_subject_of_moves
        if change.kind == "added":
            return "history.item-added", kind_of(item)
        if change.kind == "mispaired":
            return "history.result-mispaired", ""
        if change.only_rounds:
            return "value.number-rounded", ""
        if change.replaces_malformed_arguments and "text-arguments" not in self._view.upstream.features:
            return "call.malformed-replaced", ""
        return _USUAL_RULES[change.kind], subject_of(item)

    @cached_property
    def _rule_and_subject_of_moves(self) -> tuple[str, str]:
        """All moves in one history count as one fault."""
        if only_interleaves_results(self._diff, self._features):
            return "history.turn-regrouped", "calls"
        return "history.reordered", what_moved(self._diff)

    @property
    def _needs_signatures(self) -> bool:
        return self._view.same_protocol and "signed-reasoning" in self._view.upstream.features

    def _may_have_models_signature(self, change: ItemChange) -> bool:
        """A gateway may wrap a signature for its client, and a capture may lack the reply that had the model's own."""
        if not (self._context.is_captured and isinstance(change.actual, Reasoning) and change.actual.signature):
            return False
        return not any(turn.number == change.turn and turn.said for turn in self._context.turn.ancestors())

    def _has_made_up_signature(self, change: ItemChange) -> bool:
        """Whether reasoning arrived with a signature that holds none of those that the model gave."""
        if not isinstance(change.actual, Reasoning) or not change.actual.signature:
            return False
        return not self._signatures_of_model.found_in(change.actual.signature)

    def _is_reasoning_needed(self, change: ItemChange) -> bool:
        """Vendors themselves drop the reasoning of a finished tool loop, and Chat has no standard field for it."""
        has_signatures = self._view.same_protocol and "signatures" in self._view.upstream.features
        return has_signatures and change.turn >= self._last_turn_of_user

    @cached_property
    def _reasoning_of_model(self) -> set[str]:
        """The texts that it gave in earlier turns, and that the client did not send back as reasoning."""
        texts: set[str] = set()
        for turn in self._context.turn.ancestors():
            if turn.said:
                texts.update(item.text for item in turn.said.items if isinstance(item, Reasoning))
        return texts - {entry.item.text for entry in self._expected if isinstance(entry.item, Reasoning)}

    @cached_property
    def _signatures_of_model(self) -> TextIndex:
        signatures = set()
        for turn in (*self._context.turn.ancestors(), self._context.turn):
            for request in turn.attempt.model_requests:
                signatures |= {item.signature for item in request.reply.items if isinstance(item, Reasoning)}
        return TextIndex(signatures)

    @cached_property
    def _last_turn_of_user(self) -> int:
        turns = [entry.turn for entry in self._expected if kind_of(entry.item) == "user"]
        return max(turns, default=0)

    @cached_property
    def _images_of_altered_results(self) -> set[str]:
        images: set[str] = set()
        for change in self._diff.of("altered"):
            if isinstance(change.item, Result):
                images.update(change.item.images)
        return images

    @cached_property
    def _answered_call_ids(self) -> set[str]:
        """The calls for which at least one result arrived. Each result of a call that stays open is needed."""
        expected = Counter(entry.item.call_id for entry in self._expected if isinstance(entry.item, Result))
        lost = Counter(change.item.call_id for change in self._diff.of("lost") if isinstance(change.item, Result))
        of_open_calls = results_of_open_calls([entry.item for entry in self._expected])
        return set(expected - lost) - {result.call_id for result in of_open_calls}


def _features_of_route(view: ModelView) -> Features:
    """What both protocols can express, and so has to survive."""
    features = (view.turn.protocol.features & view.upstream.features) | view.native_items
    if not any(tool.kind == "custom" for tool in view.shown.offered):
        features -= {"custom-tools"}  # the gateway offers them as functions
    return features


def _expected_upstream(view: ModelView) -> list[ExpectedItem]:
    """The expected history, adjusted to what this upstream takes and to the names that it knows the tools by."""
    expected = []
    for entry in view.expected:
        if isinstance(entry.item, Reasoning) and not _takes_reasoning(view.upstream, entry.item):
            entry = replace(entry, optional=True)
        elif isinstance(entry.item, Call) and entry.item.namespace:
            entry = replace(entry, item=_under_offered_name(entry.item, view))
        expected.append(entry)
    return expected


def _takes_reasoning(upstream: Protocol, reasoning: Reasoning) -> bool:
    if "reasoning" not in upstream.features:
        return False
    if not reasoning.text and "signatures" not in upstream.features:
        return False
    return bool(reasoning.signature) or "signed-reasoning" not in upstream.features


def _under_offered_name(call: Call, view: ModelView) -> Call:
    """A gateway may rename a tool of a namespace. Earlier calls to that tool then need the new name too."""
    in_namespace = [tool for tool in view.sent_tools if tool.namespace == call.namespace]
    if not in_namespace and view.same_protocol:
        return call  # OpenAI gives the call of a deferred tool a namespace that the client never declared
    undeclared = Tool(call.name, namespace=call.namespace)
    declared = next((tool for tool in in_namespace if tool.name == call.name), undeclared)
    offered = counterpart(declared, view.shown.offered)
    if offered is None:
        return call
    return replace(call, name=offered.name, namespace=offered.namespace)


def _without_servers_calls(items: list[Item], expected: Sequence[ExpectedItem], view: ModelView) -> list[Item]:
    """Leave out the calls that the server ran, and those that it made up to translate another kind of item."""
    items = view.without_served_calls(items)
    if not view.translation:
        return items
    clients_tools = {entry.item.name for entry in expected if isinstance(entry.item, Call)}
    return view.translation.without_its_calls(items, tuple(clients_tools))


def _with_message(breach: Breach, change: ItemChange, diff: Diff, forgiven: Sequence[ItemChange]) -> Breach:
    if breach.rule == "history.turn-regrouped":
        message = "Calls that the model made in one turn went back as several turns."
        return replace(breach, message=message, evidence=diff_lines(diff))

    message = _MESSAGES[change.kind].format(item=_name_item(change))
    if change.kind == "altered":
        message = f"{message} {what_changed(change)}".strip()
    if change.kind == "mispaired":
        calls_and_results = [item for item in diff.actual if isinstance(item, Call | Result)]
        evidence = tuple(f"  {line}" for line in lines_with_ids(calls_and_results)[-12:])
    else:
        evidence = change_in_lines(change, diff, forgiven)
    return replace(breach, message=message, evidence=evidence, origin=change.turn or None)


def _name_item(change: ItemChange) -> str:
    if change.kind == "added":
        kind = kind_of(change.item)
        return "an assistant item" if kind == "assistant" else f"a {kind} item"
    name = describe(change.item, change.turn)
    if change.kind != "mispaired":
        return name
    if change.actual is None:
        return f"{name} under an id that no call has"
    return f"{name} under the id of `{item_line(change.actual)[_LABEL_WIDTH:]}`"
