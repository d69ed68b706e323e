"""What each fault of a server does to real clients, as `make harm` has measured it. The data is `harm.tsv`."""

from __future__ import annotations

import csv
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

TABLE = Path(__file__).with_name("harm.tsv")
# Each effect, the worst first, in words that follow the name of one client and those of several.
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
    of_rule = measures().get(rule, ())
    return in_words(measure for measure in of_rule if (measure.subject, measure.protocol, measure.mode) == kind)


def in_words(measured: Iterable[Measure]) -> str:
    """One sentence for each effect. A client is named once, with the worst that happened to it."""
    clients_by_effect = defaultdict(set)
    for measure in measured:
        clients_by_effect[measure.effect].add(measure.client)
    sentences = []
    already_named: set[str] = set()
    for effect, (singular, plural) in EFFECTS.items():
        names = sorted(clients_by_effect[effect] - already_named, key=str.lower)
        already_named.update(names)
        if len(names) == 1:
            sentences.append(f"{names[0]} {singular}.")
        elif names:
            sentences.append(f"{', '.join(names[:-1])} and {names[-1]} {plural}.")
    return " ".join(sentences)
