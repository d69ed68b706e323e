"""Whose fault a client's breach is: its own, or that of a server whose replies it could not cope with.

Where the client met one fault of the server, its breach goes under that fault. Where it met several, one transcript
cannot tell which did it. The breach then stands as `client.broken-by-server`, and `diagnosis/crashes.py` finds out.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from turnproof.judge.catalogue import Level, rules
from turnproof.judge.explain import Found
from turnproof.protocols.base import Breach
from turnproof.transcript.script import RealClient

Roots = dict[Found, list[Found]]

BROKEN_BY_SERVER = "client.broken-by-server"
_MOST_LINES = 8


def with_blame(roots: Roots, client: RealClient | None, level_of: Callable[[Breach], Level]) -> Roots:
    """`client` is None for a recording, which cannot be run again without its server."""
    blamed = {root: list(following) for root, following in roots.items()}
    for root in roots:
        if root.breach.party != "client" or _is_own(root, client):
            continue
        if client and _is_minor(root, roots[root]):
            del blamed[root]  # it follows from some difference in the server's replies, and no one can say which
            continue
        suspects = _suspects(root, roots, any_turn=client is not None)
        if client is None:  # nothing shows that the client works without the server, so it takes a grave fault
            suspects = [each for each in suspects if level_of(each.breach) == "must"]
        if not suspects:
            continue
        moved = [replace(each, breach=replace(each.breach, party="server")) for each in (root, *blamed.pop(root))]
        is_one_fault = len({each.breach.rule for each in suspects}) == 1
        if is_one_fault and level_of(suspects[0].breach) == "must":
            blamed[suspects[0]] += moved
        else:
            blamed[_broken_by(suspects, root)] = moved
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
    """The server's faults that the client has met by then."""
    reply = root.breach.origin or root.turn
    met = []
    for other, following in roots.items():
        is_in_time = other.turn <= root.turn if any_turn else other.turn == reply
        is_visible = any(rules()[each.breach.rule].reaches_client for each in (other, *following))
        if other.breach.party == "server" and is_in_time and is_visible:
            met.append(other)
    return met


def _broken_by(suspects: Sequence[Found], root: Found) -> Found:
    lines = dict.fromkeys(f"  {each.breach.rule}: {each.breach.message}" for each in suspects)
    message = "The client fails on the server's replies."
    evidence = ("the server's replies depart from the vendor's in this:", *list(lines)[:_MOST_LINES])
    return Found(Breach(BROKEN_BY_SERVER, message, evidence, root.breach.rule), root.turn, root.line)
