"""Whose fault a client's breach is: its own, or that of a server whose replies it could not cope with.

Where the client met one fault of the server, its breach goes under that fault. Where it met several, one transcript
cannot tell which did it. The breach then stands as `client.broken-by-server`, and `diagnosis/crashes.py` finds out.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from turnproof.judge.catalogue import Level, rules
from turnproof.judge.explain import Found, Roots
from turnproof.protocols.base import Breach
from turnproof.transcript.script import RealClient

BROKEN_BY_SERVER = "client.broken-by-server"
_MOST_LINES = 8
_NEVER_FROM_A_REPLY = ("client.cut-reply-accepted", "cache.prefix-broken")  # no fault of a server excuses these


def with_blame(roots: Roots, client: RealClient | None, level_of: Callable[[Breach], Level]) -> Roots:
    """Move each breach of a client that is not its own fault.

    `client` is None for a recording, which cannot be run again without its server.
    """
    blamed = {root: list(consequences) for root, consequences in roots.items()}
    for root, consequences in roots.items():
        if root.breach.party != "client" or _is_clients_own(root, client):
            continue
        if client and _is_minor(root, consequences):
            del blamed[root]  # it follows from some difference in the server's replies, and no one can say which
            continue
        if client:
            suspects = [fault for fault in _visible_faults(roots) if fault.turn <= root.turn]
        else:
            suspects = _suspects_in_recording(root, roots, level_of)
        if not suspects:
            continue
        del blamed[root]
        moved = [_charged_to_server(each) for each in (root, *consequences)]
        is_one_fault = len({suspect.breach.rule for suspect in suspects}) == 1
        if is_one_fault and level_of(suspects[0].breach) == "must":
            blamed[suspects[0]] += moved
        else:
            blamed[_broken_by(suspects, root)] = moved
    return blamed


def _is_clients_own(root: Found, client: RealClient | None) -> bool:
    """A real client's breach is its own, unless a second run without the server did not show it."""
    if client is None:
        return root.breach.rule in _NEVER_FROM_A_REPLY
    return client.alone is None or root.breach.rule in client.alone


def _is_minor(root: Found, consequences: Sequence[Found]) -> bool:
    rule = root.breach.rule
    if rules()[rule].level == "should":
        return True
    # A request may hold the server's own ids, which the vendor would refuse. That matters if the client then fails.
    return rule == "client.request-invalid" and not consequences


def _visible_faults(roots: Roots) -> list[Found]:
    """The server's faults that a client can notice, by themselves or by their consequences."""
    faults = []
    for root, consequences in roots.items():
        reaches_client = any(rules()[each.breach.rule].reaches_client for each in (root, *consequences))
        if root.breach.party == "server" and reaches_client:
            faults.append(root)
    return faults


def _suspects_in_recording(root: Found, roots: Roots, level_of: Callable[[Breach], Level]) -> list[Found]:
    """Nothing shows that this client works without the server, so it takes a grave fault in the very reply."""
    turn = root.breach.origin or root.turn
    return [fault for fault in _visible_faults(roots) if fault.turn == turn and level_of(fault.breach) == "must"]


def _charged_to_server(found: Found) -> Found:
    return replace(found, breach=replace(found.breach, party="server"))


def _broken_by(suspects: Sequence[Found], root: Found) -> Found:
    lines = dict.fromkeys(f"  {each.breach.rule}: {each.breach.message}" for each in suspects)
    message = "The client fails on the server's replies."
    evidence = ("the server's replies depart from the vendor's in this:", *list(lines)[:_MOST_LINES])
    return Found(Breach(BROKEN_BY_SERVER, message, evidence, subject=root.breach.rule), root.turn, root.line)
