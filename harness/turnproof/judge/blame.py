"""Whose fault a client's breach is. A client that stumbles over a faulty reply is shown under the server's fault."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from turnproof.judge.catalogue import Level, rules
from turnproof.judge.explain import Found, is_among
from turnproof.judge.harm import harms_any
from turnproof.protocols.base import Breach
from turnproof.transcript.script import RealClient

Roots = dict[Found, list[Found]]

BROKEN_BY_SERVER = "client.broken-by-server"
# A client cannot tell that a server broke one of these.
_UNSEEN = ("history.", "request.", "upstream.vendor", "upstream.key", "upstream.request-unplaced", "reply.setting")


def with_blame(roots: Roots, client: RealClient | None, level_of: Callable[[Breach], Level]) -> Roots:
    """`client` is None for a recording, which cannot be run again without its server."""
    blamed = {root: list(following) for root, following in roots.items()}
    for root in (root for root in roots if root.breach.party == "client" and not _is_own(root, client)):
        suspects = _suspects(root, roots, any_turn=client is not None)
        cause = next((each for each in suspects if level_of(each.breach) == "must"), None)
        if client and _is_minor(root, roots[root]):
            del blamed[root]  # it follows from some difference in the server's replies, and no one can say which
        elif cause or (client and suspects):
            moved = [replace(each, breach=replace(each.breach, party="server")) for each in (root, *blamed.pop(root))]
            blamed.setdefault(cause or _broken_by(suspects, root), []).extend(moved)
    return blamed


def _is_minor(root: Found, following: Sequence[Found]) -> bool:
    """A request may hold the server's own ids, which the vendor would refuse. That matters if the client then fails."""
    rule = root.breach.rule
    return rules()[rule].level == "should" or (rule == "client.request-invalid" and not following)


def _is_own(root: Found, client: RealClient | None) -> bool:
    if client is None:
        return root.breach.rule == "client.cut-reply-accepted"
    return client.alone is None or root.breach.rule in client.alone


def _suspects(root: Found, roots: Roots, *, any_turn: bool) -> list[Found]:
    """The server's faults that the client has met by then, the likeliest first."""
    reply = root.breach.origin or root.turn
    met = [
        other
        for other, following in roots.items()
        if other.breach.party == "server" and (other.turn <= root.turn if any_turn else other.turn == reply)
        if not all(each.breach.rule.startswith(_UNSEEN) for each in (other, *following))
    ]

    def unlikeliness(other: Found) -> tuple[int, ...]:
        explains_it = is_among(root.breach, rules()[other.breach.rule].explains)
        return not explains_it, not harms_any(other.breach.rule), other.turn != reply, -other.turn

    return sorted(met, key=unlikeliness)


def _broken_by(suspects: Sequence[Found], root: Found) -> Found:
    lines = dict.fromkeys(f"  {each.breach.rule}: {each.breach.message}" for each in suspects)
    message = "The client passes this case without the server, and fails it with the server."
    evidence = ("the server's replies depart from the vendor's in this:", *list(lines)[:8])
    return Found(Breach(BROKEN_BY_SERVER, message, evidence, root.breach.rule), root.turn, root.line)
