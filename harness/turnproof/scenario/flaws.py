"""What is wrong with a scripted turn. A turn is valid, or says that it is not and holds exactly one flaw."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from turnproof.conversation import Call, Item, offered
from turnproof.documents import Node
from turnproof.protocols.base import Refusal
from turnproof.protocols.common import check_tools, pairing_faults
from turnproof.protocols.open_calls import with_async_flags
from turnproof.scenario.model import Flaw, Turn, is_malformed

_PAIRING: dict[str, tuple[Flaw, str]] = {
    "unknown": ("unknown-call", "a result answers no call on the path to this turn"),
    "empty": ("empty-call", "a result has an empty id"),
    "missing": ("missing-result", "the call to `NAME` has no result"),
    "repeated": ("repeated-result", "the call to `NAME` is answered twice"),
    "late": ("late-result", "the result of `NAME` comes after a later message"),
}
_PARENTS: dict[Flaw, str] = {
    "unknown-parent": "its parent is unknown",
    "unstored-parent": "its parent was not stored",
    "deleted-parent": "its parent was deleted",
    "evicted-parent": "its parent was evicted by a failed continuation",
}


class _Found(NamedTuple):
    flaw: Flaw
    reason: str


def find_flaw(
    node: Node, turn: Turn, earlier: Sequence[Item], calls: Mapping[str, Call], parent_flaw: Flaw | None
) -> Flaw | None:
    """The flaw of `turn`, whose path holds the items `earlier`."""
    found = [*_pairing_flaws(turn, earlier, calls), *_tool_flaws(turn, earlier)]
    rejected = turn.expect.rejected
    # An unstored parent is no flaw in a valid turn: the client then resends the history.
    can_be_resent = parent_flaw in ("unstored-parent", "evicted-parent")
    is_only_reason_to_refuse = rejected and not found
    if parent_flaw and (is_only_reason_to_refuse or not can_be_resent):
        found.append(_Found(parent_flaw, _PARENTS[parent_flaw]))

    if found and not rejected:
        raise node.error(f"{found[0].reason}. Mend that, or add `expect: {{rejected: true}}` if it is meant.")
    if len(found) > 1:
        reasons = "; ".join(each.reason for each in found)
        raise node.error(f"a turn that is refused holds exactly one fault, and this has {len(found)}: {reasons}.")
    if found:
        return found[0].flaw
    broken_arguments = any(isinstance(item, Call) and is_malformed(item) for item in earlier)
    if rejected is True and not (turn.is_raw or broken_arguments):
        raise node["expect"].error("nothing is wrong with this turn, so no server should refuse it. Add one fault.")
    return "request" if rejected else None


def _pairing_flaws(turn: Turn, earlier: Sequence[Item], calls: Mapping[str, Call]) -> Iterator[_Found]:
    earlier = with_async_flags(earlier, offered(turn.tools, earlier))
    inherited = set(pairing_faults(earlier))
    for fault in pairing_faults([*earlier, *turn.inputs]):
        # The parent's calls lack their results in `earlier` too, and it is this turn that owes them.
        if fault.kind == "missing" or fault not in inherited:
            flaw, reason = _PAIRING[fault.kind]
            tool_name = calls[fault.call_id].name if fault.call_id in calls else ""
            yield _Found(flaw, reason.replace("NAME", tool_name))


def _tool_flaws(turn: Turn, earlier: Sequence[Item]) -> Iterator[_Found]:
    # Some protocols take a longer name than others, so such a name is a flaw only where one is meant.
    longest_name = 64 if turn.expect.rejected else 128
    try:
        check_tools(offered(turn.tools, [*earlier, *turn.inputs]), turn.options.tool_choice, longest_name)
    except Refusal as refusal:
        yield _Found("request", refusal.failure.message.rstrip("."))
