"""What each fault of a server does to real clients, as `make harm` has measured it. The data is `harm.tsv`."""

from __future__ import annotations

import csv
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

TABLE = Path(__file__).with_name("harm.tsv")
# Each effect, in words that follow one client and several.
EFFECTS = {
    "raises": ("throws on this", "throw on this"),
    "hangs": ("never finishes", "never finish"),
    "wrong": ("silently goes wrong", "silently go wrong"),
    "copes": ("copes", "cope"),
}


@dataclass(frozen=True, slots=True)
class Measure:
    rule: str
    subject: str
    protocol: str
    mode: str
    fault: str  # the planted one that was played
    client: str  # as it is called in sentences
    version: str
    effect: str
    date: str


@cache
def measures() -> Mapping[str, Sequence[Measure]]:
    """By rule."""
    by_rule = defaultdict(list)
    with TABLE.open(encoding="utf-8", newline="") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            by_rule[row["rule"]].append(Measure(**row))
    return dict(by_rule)


def harm_of(rule: str, subject: str, protocol: str, *, stream: bool) -> str:
    """Only what was measured for this very kind of fault, since another under the same rule may do other harm."""
    kind = subject, protocol, "stream" if stream else "plain"
    return in_words(each for each in measures().get(rule, ()) if (each.subject, each.protocol, each.mode) == kind)


def in_words(measured: Iterable[Measure]) -> str:
    """A client counts with the worst that happened to it."""
    worst_last = sorted(measured, key=lambda each: -list(EFFECTS).index(each.effect))
    effects = {each.client: each.effect for each in worst_last}
    sentences = []
    for effect, (one, several) in EFFECTS.items():
        if names := sorted((client for client in effects if effects[client] == effect), key=str.lower):
            listed = " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
            sentences.append(f"{listed} {one if len(names) == 1 else several}.")
    return " ".join(sentences)
