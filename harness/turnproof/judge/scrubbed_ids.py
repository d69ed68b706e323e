"""Ids that somebody replaced with a placeholder before publishing a recording. `excuses.py` excuses what follows."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from turnproof.conversation import Call, Result
from turnproof.judge.context import TurnContext

# A placeholder with a number, as in `call_REDACTED_2`, still tells ids apart, so it does not match.
_PLACEHOLDER = re.compile(
    r"(?:redacted|scrubbed|filtered|removed|placeholder|sanitized)(?![\w-]*\d)|\*{3}|x{6}|<[a-z_]+>", re.IGNORECASE
)


def scrubbed_call_ids(context: TurnContext) -> set[str]:
    items = (*context.turn.history, *context.turn.reply.items)
    return _scrubbed(context, (item.call_id for item in items if isinstance(item, Call | Result)))


def scrubbed_item_ids(context: TurnContext) -> set[str]:
    return _scrubbed(context, (item.id for item in context.turn.reply.items))


def scrubbed_reply_ids(context: TurnContext) -> set[str]:
    reply, parent = context.turn.reply, context.turn.request.parent
    return _scrubbed(context, [reply.id, reply.parent, parent.id if parent else None])


def calls_look_alike(context: TurnContext) -> bool:
    """Whether scrubbing gave several calls one id, so that nothing tells which of them a client sent back."""
    scrubbed = scrubbed_call_ids(context)
    if not scrubbed:
        return False
    uses = Counter[str]()
    for turn in context.observed.turns.values():
        uses.update(call.call_id for call in turn.reply.calls)
    return any(uses[call_id] > 1 for call_id in scrubbed)


def _scrubbed(context: TurnContext, ids: Iterable[str | None]) -> set[str]:
    if context.script:
        return set()  # turnproof recorded this itself
    return {each for each in ids if each and _PLACEHOLDER.search(each)}
