"""Steps that act on a stored turn: what is fetched and listed agrees with what was sent and streamed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Failure, Item, Reasoning, Reply
from turnproof.jsonio import parse_or_none, quote
from turnproof.judge.checks.base import check
from turnproof.judge.checks.form import READING_RULES
from turnproof.judge.checks.refusals import status_of_stated_refusal
from turnproof.judge.context import StorageContext
from turnproof.judge.diff import Diff, compare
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
_GONE = {
    "unknown": ("state.unknown-id-accepted", "an id that the server never gave"),
    "unstored": ("state.store-ignored", "a response made with `store: false`"),
    "deleted": ("state.delete-ignored", "a response that was deleted"),
}
_BROKEN = {"deadline": "wire.deadline", "too-large": "wire.too-large"}


@check(
    *("wire.deadline", "wire.too-large", "wire.connection-broken", "error.wrong-status", "turn.failed"),
    *("state.not-stored", "state.paging-broken", "state.cancel-accepted", "error.refusal-as-outage"),
    needs=["script"],
)
def answer_to_request(context: StorageContext) -> Iterator[Breach]:
    plan, last = context.step.plan, context.step.exchanges[-1]
    if last.ending != "complete":
        message = f"{_VERBS[plan.action]} a response gave no whole reply."
        yield Breach(_BROKEN.get(last.ending, "wire.connection-broken"), message, (_asked(last), last.detail))
    elif not last.ok:
        yield from _failed(context, last)
    elif plan.action == "cancel" and not plan.gone:
        yield Breach("state.cancel-accepted", "Cancelling a finished response succeeded.", (_asked(last),))


def _failed(context: StorageContext, last: Exchange) -> Iterator[Breach]:
    step = context.step
    plan, verb, body = step.plan, _VERBS[step.plan.action], parse_or_none(last.body)
    failure = Failure(last.body.decode(errors="replace") if body is None else quote(body, 400), last.status)
    lines = (_asked(last), failure_line(failure))
    if says_unavailable(failure):
        return
    if gap := refused_step(step, context.observed):
        yield from status_of_stated_refusal(gap, failure)
    elif plan.gone or plan.action == "cancel":
        if not is_client_error(failure) and failure.status != 501:
            what = _GONE[plan.gone][1] if plan.gone else "a finished response"
            message = f"{verb} {what} is the client's error, and was answered with {failure.status}."
            yield Breach("error.wrong-status", message, lines, f"lookup as {failure.status}")
    elif len(step.exchanges) > 1:
        yield Breach("state.paging-broken", f"Page {len(step.exchanges)} of the list was refused.", lines, "refused")
    elif failure.status == 404:
        yield Breach("state.not-stored", f"{verb} the response of turn {plan.of} found nothing.", lines, "lookup")
    else:
        message = f"{verb} the response of turn {plan.of} failed."
        yield Breach("turn.failed", message, lines, plan.action, change=kind_of_failure(failure))


def _asked(exchange: Exchange) -> str:
    return f"{exchange.method} {exchange.path}"


def _succeeded(step: ObservedStorageStep) -> bool:
    return step.exchanges[-1].ok and step.exchanges[-1].ending == "complete"


@check("state.unknown-id-accepted", "state.store-ignored", "state.delete-ignored")
def gone_stays_gone(context: StorageContext) -> Iterator[Breach]:
    plan = context.step.plan
    if plan.gone == "deleted" and refuses_to_delete(context.observed):
        return
    if plan.gone and plan.action != "delete" and _succeeded(context.step):  # deleting what is not there may succeed
        rule, what = _GONE[plan.gone]
        yield Breach(rule, f"{_VERBS[plan.action]} {what} succeeded.", (_asked(context.step.exchanges[-1]),), "lookup")


@check("state.fetch-differs", "state.fetch-renamed", *READING_RULES)
def fetched_as_given(context: StorageContext) -> Iterator[Breach]:
    step, source = context.step, context.step.source
    if source and step.plan.action == "fetch" and not step.plan.gone and _succeeded(step):
        reading = read_exchange(source.protocol, replace(source.request, stream=False), step.exchanges[-1])
        yield from reading.breaches
        yield from _fetch_differences(source.reply, reading.reply, source.protocol)


@check("state.list-differs", "state.paging-broken", "wire.shape", "wire.field-missing", needs=["script"])
def listed_as_sent(context: StorageContext) -> Iterator[Breach]:
    step, source, last = context.step, context.step.source, context.step.exchanges[-1]
    if source is None or step.plan.gone or not _succeeded(step):
        return
    if step.plan.action == "remove" and last.method != "DELETE":
        message = f"The last message of turn {source.number} is not in its conversation's list, or has no id there."
        yield Breach("state.list-differs", message, (_asked(last),), "lost")
    elif step.plan.action == "list":
        pages = [source.storage.read_page(parse_or_none(exchange.body)) for exchange in step.exchanges]
        yield from (breach for page in pages for breach in page.breaches)
        yield from _paging(pages)
        yield from _listed(_lists_allowed(context, source), pages, source)


def _lists_allowed(context: StorageContext, source: ObservedTurn) -> list[list[ExpectedItem]]:
    step, histories = context.step.plan.number, context.histories
    if name := source.request.conversation:
        earlier = (turn for turn in context.observed.turns.values() if turn.number < step)
        *_, latest = (turn for turn in earlier if turn.request.conversation == name and turn.reply.finished)
        return [histories.through(latest, step)]
    output = [ExpectedItem(item) for item in source.reply.items] if source.storage.lists_output else []
    # The reference leaves open whether a chained turn lists its own input or the whole history.
    return [[*histories.of(source), *output], [*map(ExpectedItem, source.request.items), *output]]


def _fetch_differences(given: Reply, fetched: Reply, protocol: Protocol) -> Iterator[Breach]:
    diff = compare([ExpectedItem(item) for item in given.items], fetched.items, protocol.features)
    if _differs(diff):
        yield Breach("state.fetch-differs", "The fetched response has other output.", diff_lines(diff), "output")
    views = {
        "id": (given.id, fetched.id),
        "status": (given.stop, fetched.stop),
        "parent": (given.parent, fetched.parent),
        "call ids": tuple([call.call_id for call in reply.calls] for reply in (given, fetched)),
    }
    for name, (before, after) in views.items():
        if before != after and not (name in ("status", "call ids") and _differs(diff)):
            was, became = quote_both(before, after)
            lines = (f"given    {was}", f"fetched  {became}")
            rule = "state.fetch-renamed" if name in ("id", "parent") else "state.fetch-differs"
            yield Breach(rule, f"The fetched response differs in its {name}.", lines, name)


def _differs(diff: Diff) -> bool:
    # Encrypted reasoning comes back only on request, and OpenAI encrypts it anew each time.
    return any(
        change.kind not in ("unsigned", "wordless")
        and not change.only_rounds
        and not (isinstance(change.item, Reasoning) and not change.item.text)
        for change in diff.changes
    )


def _paging(pages: Sequence[Page]) -> Iterator[Breach]:
    ids = [item.id for page in pages for item in page.items if item.id]
    if pages[-1].more and not pages[-1].cursor:
        yield Breach("state.paging-broken", "The list has more items, and no id to go on from.", subject="no cursor")
    elif pages[-1].more or len(set(ids)) < len(ids):
        lines = tuple(f"page {n}  {quote([item.id for item in page.items])}" for n, page in enumerate(pages[:4], 1))
        yield Breach("state.paging-broken", "The pages of the list repeat items.", lines, "repeats")


def _listed(allowed: Sequence[Sequence[ExpectedItem]], pages: Sequence[Page], source: ObservedTurn) -> Iterator[Breach]:
    listed: list[Item] = [item for page in pages for item in page.items]
    diff = min(
        (compare(entries, listed, source.protocol.features) for entries in allowed), key=lambda d: len(d.changes)
    )
    if _differs(diff):
        kind = diff.changes[0].kind
        what = "results under other ids than their calls" if kind == "mispaired" else "other items than were sent"
        yield Breach("state.list-differs", f"The list of turn {source.number} has {what}.", diff_lines(diff), kind)
