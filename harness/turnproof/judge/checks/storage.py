"""Steps that fetch, list, delete or cancel a stored response. What is stored must agree with what the client saw."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Failure, Item, Reasoning, Reply
from turnproof.jsonio import Json, parse_or_none, quote
from turnproof.judge.catalogue import rules_of_readers
from turnproof.judge.checks.base import check
from turnproof.judge.checks.refusals import status_of_stated_refusal
from turnproof.judge.context import StorageContext
from turnproof.judge.diff import Diff, ItemChange, compare
from turnproof.judge.equivalence import ExpectedItem
from turnproof.judge.evidence import diff_lines, failure_line, kind_of_failure
from turnproof.judge.failures import is_client_error
from turnproof.judge.gaps import refused_step, refuses_to_delete
from turnproof.judge.outages import says_unavailable
from turnproof.protocols.base import Breach, Page, Protocol
from turnproof.protocols.excerpts import quote_both
from turnproof.protocols.reading import read_exchange
from turnproof.transcript.turns import ObservedStorageStep, ObservedTurn
from turnproof.wire import Exchange

_VERBS = {
    "fetch": "Fetching",
    "list": "Listing",
    "delete": "Deleting",
    "cancel": "Cancelling",
    "remove": "Deleting an item of",
}
# For each reason why a response is gone: the rule that a server breaks if it still finds it, and the words for it.
_GONE_RULES = {
    "unknown": "state.unknown-id-accepted",
    "unstored": "state.store-ignored",
    "deleted": "state.delete-ignored",
}
_GONE_NOUNS = {
    "unknown": "an id that the server never gave",
    "unstored": "a response made with `store: false`",
    "deleted": "a response that was deleted",
}
_RULES_BY_ENDING = {"deadline": "wire.deadline", "too-large": "wire.too-large"}
_NOT_IMPLEMENTED = 501


@check(
    "wire.deadline",
    "wire.too-large",
    "wire.connection-broken",
    "error.wrong-status",
    "error.refusal-as-outage",
    "turn.failed",
    "state.not-stored",
    "state.paging-broken",
    "state.cancel-accepted",
    needs=["script"],
)
def answer_to_request(context: StorageContext) -> Iterator[Breach]:
    plan, last = context.step.plan, context.step.exchanges[-1]
    if last.ending != "complete":
        rule = _RULES_BY_ENDING.get(last.ending, "wire.connection-broken")
        yield Breach(rule, f"{_VERBS[plan.action]} a response gave no whole reply.", (_request_line(last), last.detail))
    elif not last.ok:
        yield from _check_error(context, last)
    elif plan.action == "cancel" and not plan.gone:
        yield Breach("state.cancel-accepted", "Cancelling a finished response succeeded.", (_request_line(last),))


def _check_error(context: StorageContext, exchange: Exchange) -> Iterator[Breach]:
    step, plan = context.step, context.step.plan
    failure = _failure_of(exchange)
    if says_unavailable(failure):
        return
    verb, lines = _VERBS[plan.action], (_request_line(exchange), failure_line(failure))
    must_be_refused = plan.gone or plan.action == "cancel"
    if gap := refused_step(step, context.observed):
        yield from status_of_stated_refusal(gap, failure)
    elif must_be_refused:
        if not is_client_error(failure) and failure.status != _NOT_IMPLEMENTED:
            what = _GONE_NOUNS[plan.gone] if plan.gone else "a finished response"
            message = f"{verb} {what} is the client's error, and was answered with {failure.status}."
            yield Breach("error.wrong-status", message, lines, f"lookup as {failure.status}")
    elif len(step.exchanges) > 1:
        yield Breach("state.paging-broken", f"Page {len(step.exchanges)} of the list was refused.", lines, "refused")
    elif failure.status == 404:
        yield Breach("state.not-stored", f"{verb} the response of turn {plan.of} found nothing.", lines, "lookup")
    else:
        message = f"{verb} the response of turn {plan.of} failed."
        yield Breach("turn.failed", message, lines, plan.action, change=kind_of_failure(failure))


def _failure_of(exchange: Exchange) -> Failure:
    document = parse_or_none(exchange.body)
    if document is None:
        return Failure(exchange.body.decode(errors="replace"), exchange.status)
    return Failure(quote(document, 400), exchange.status)


def _request_line(exchange: Exchange) -> str:
    return f"{exchange.method} {exchange.path}"


def _succeeded(step: ObservedStorageStep) -> bool:
    return step.exchanges[-1].ok and step.exchanges[-1].ending == "complete"


@check(*_GONE_RULES.values())
def gone_stays_gone(context: StorageContext) -> Iterator[Breach]:
    step, plan = context.step, context.step.plan
    if not plan.gone or not _succeeded(step):
        return
    if plan.action == "delete":
        return  # deleting what is not there may succeed
    if plan.gone == "deleted" and refuses_to_delete(context.observed):
        return
    message = f"{_VERBS[plan.action]} {_GONE_NOUNS[plan.gone]} succeeded."
    yield Breach(_GONE_RULES[plan.gone], message, (_request_line(step.exchanges[-1]),), "lookup")


@check("state.fetch-differs", "state.fetch-renamed", *rules_of_readers())
def fetched_as_given(context: StorageContext) -> Iterator[Breach]:
    step, source = context.step, context.step.source
    if source and step.plan.action == "fetch" and not step.plan.gone and _succeeded(step):
        reading = read_exchange(source.protocol, replace(source.request, stream=False), step.exchanges[-1])
        yield from reading.breaches
        yield from _compare_fetched(source.reply, reading.reply, source.protocol)


def _compare_fetched(given: Reply, fetched: Reply, protocol: Protocol) -> Iterator[Breach]:
    diff = compare([ExpectedItem(item) for item in given.items], fetched.items, protocol.features)
    output_differs = _differs(diff)
    if output_differs:
        yield Breach("state.fetch-differs", "The fetched response has other output.", diff_lines(diff), "output")
    yield from _compare_field("state.fetch-renamed", "id", given.id, fetched.id)
    if not output_differs:
        yield from _compare_field("state.fetch-differs", "status", given.stop, fetched.stop)
    yield from _compare_field("state.fetch-renamed", "parent", given.parent, fetched.parent)
    if not output_differs:
        yield from _compare_field("state.fetch-differs", "call ids", _call_ids(given), _call_ids(fetched))


def _call_ids(reply: Reply) -> list[str]:
    return [call.call_id for call in reply.calls]


def _compare_field(rule: str, name: str, given: Json, fetched: Json) -> Iterator[Breach]:
    if given != fetched:
        before, after = quote_both(given, fetched)
        lines = (f"given    {before}", f"fetched  {after}")
        yield Breach(rule, f"The fetched response differs in its {name}.", lines, name)


def _differs(diff: Diff) -> bool:
    return not all(_is_harmless(change) for change in diff.changes)


def _is_harmless(change: ItemChange) -> bool:
    """Encrypted reasoning comes back only on request, and OpenAI encrypts it anew each time."""
    if change.kind in ("unsigned", "wordless") or change.only_rounds:
        return True
    return isinstance(change.item, Reasoning) and not change.item.text


@check("state.list-differs", "state.paging-broken", "wire.shape", "wire.field-missing", needs=["script"])
def listed_as_sent(context: StorageContext) -> Iterator[Breach]:
    step, source, last = context.step, context.step.source, context.step.exchanges[-1]
    if source is None or step.plan.gone or not _succeeded(step):
        return
    if step.plan.action == "remove" and last.method != "DELETE":
        # The client lists the items first, and sends no DELETE if it finds none to delete.
        message = f"The last message of turn {source.number} is not in its conversation's list, or has no id there."
        yield Breach("state.list-differs", message, (_request_line(last),), "lost")
    elif step.plan.action == "list":
        pages = [source.storage.read_page(parse_or_none(exchange.body)) for exchange in step.exchanges]
        listed: list[Item] = []
        for page in pages:
            yield from page.breaches
            listed += page.items
        yield from _check_paging(pages, listed)
        yield from _compare_list(listed, context, source)


def _check_paging(pages: Sequence[Page], listed: Sequence[Item]) -> Iterator[Breach]:
    last = pages[-1]
    ids = [item.id for item in listed if item.id]
    if last.more and not last.cursor:
        yield Breach("state.paging-broken", "The list has more items, and no id to go on from.", subject="no cursor")
    elif last.more or len(set(ids)) < len(ids):
        lines = []
        for number, page in enumerate(pages[:4], 1):
            lines.append(f"page {number}  {quote([item.id for item in page.items])}")
        yield Breach("state.paging-broken", "The pages of the list repeat items.", tuple(lines), "repeats")


def _compare_list(listed: Sequence[Item], context: StorageContext, source: ObservedTurn) -> Iterator[Breach]:
    right_lists, features = _right_lists(context, source), source.protocol.features
    diffs = [compare(expected, listed, features) for expected in right_lists]
    closest = min(diffs, key=lambda diff: len(diff.changes))
    if not _differs(closest):
        return
    kind = closest.changes[0].kind
    what = "results under other ids than their calls" if kind == "mispaired" else "other items than were sent"
    change = ""
    if not all(_differs(compare(expected, listed[::-1], features)) for expected in right_lists):
        what, change = "its items in reverse order", "reversed"
    message = f"The list of turn {source.number} has {what}."
    yield Breach("state.list-differs", message, diff_lines(closest), kind, change=change)


def _right_lists(context: StorageContext, source: ObservedTurn) -> list[list[ExpectedItem]]:
    """Each list of items that would be a right answer."""
    step, histories = context.step.plan.number, context.histories
    if conversation := source.request.conversation:
        turns = [turn for turn in context.observed.turns.values() if turn.request.conversation == conversation]
        finished_before = [turn for turn in turns if turn.number < step and turn.reply.finished]
        return [histories.through(finished_before[-1], step)]
    output = [ExpectedItem(item) for item in source.reply.items] if source.storage.lists_output else []
    own_input = [ExpectedItem(item) for item in source.request.items]
    # The API reference leaves open whether a chained turn lists the whole history or only its own input.
    return [[*histories.of(source), *output], [*own_input, *output]]
