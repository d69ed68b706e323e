"""Conditions: the named features of a case, of which a trigger is made.

A condition is a kind, such as `streamed`, or a kind with a member, such as `tool_choice: none`. For each kind,
`conditions.yaml` has:

- `when`: its words in a title, with `{}` for the member;
- `words`: the words for some members. Any other stands in backticks;
- `implies`: the conditions that cannot be taken away without it;
- `absence_of`: it is that a case has none of these conditions, as `absences.py` describes;
- `includes`: for a member, another member that it implies;
- `holds`: the conditions that it has in another form, as an MCP call is a tool call with a result;
- `members_hold`: the same, for single members;
- `members`: whether two members are two bugs. By default they are not: a server that loses each item of an unknown
  type has one bug. With `apart unless lost` they are, except where the member itself is lost or ignored;
- `family`: a name that it shares with the kinds which mostly meet the same code;
- `adds_an_item`: it puts one more item into a reply, which is all that the frame of a stream sees of it;
- `opaque`: it may hold other conditions in a form that no cut can name;
- `spells`: it may hold only these kinds in such a form;
- `own_code`: a server has separate code for it, so even a narrow rule that is broken only there is a bug of its own;
- `quoted`: a title quotes the characters that the bug needs, where experiments have found them;
- `vague`: it stands for something that no condition names, so a title leaves it out beside a more telling one;
- `everyday`: any agent meets it within minutes;
- `broad`: it switches on so much of a server that unrelated bugs often have just this trigger.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal

from turnproof import documents
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Symptom
from turnproof.protocols.delivery import DELIVERIES, included_deliveries
from turnproof.scenario.client_spellings import client_spellings

Conditions = frozenset[str]

NOT_STREAMED, RESENT, NOW_AND_THEN, UNNAMED = "not streamed", "resent history", "now and then", "unnamed"
DEPTHS = frozenset({"earlier turn", "two earlier turns"})


@dataclass(frozen=True, slots=True)
class Kind:
    when: str
    words: Mapping[str, str] = field(default_factory=dict)
    implies: Sequence[str] = ()
    absence_of: Sequence[str] = ()
    includes: Mapping[str, str] = field(default_factory=dict)
    holds: Sequence[str] = ()
    members_hold: Mapping[str, Sequence[str]] = field(default_factory=dict)
    members: Literal["together", "apart", "apart unless lost"] = "together"
    family: str = ""
    adds_an_item: bool = False
    opaque: bool = False
    spells: Sequence[str] = ()
    own_code: bool = False
    quoted: bool = False
    vague: bool = False
    everyday: bool = False
    broad: bool = False


@cache
def kinds() -> Mapping[str, Kind]:
    listed = documents.load_bundled(Path(__file__).with_name("conditions.yaml"))
    listed["spelling"]["words"] = {name: spelling.about for name, spelling in client_spellings().items()}
    return {name: Kind(**fields) for name, fields in listed.items()}


def split(condition: str) -> tuple[str, str]:
    """Its kind and its member."""
    name, _, member = condition.partition(": ")
    return name, member


def is_delivery(condition: str) -> bool:
    return split(condition)[0] == "delivery"


def kind_of(condition: str) -> Kind:
    """A stored file may have a condition that this release does not know."""
    return kinds().get(split(condition)[0]) or Kind(condition)


@cache
def implied_by(condition: str) -> Conditions:
    name, member = split(condition)
    direct = list(kind_of(condition).implies)
    if included := kind_of(condition).includes.get(member):
        direct.append(f"{name}: {included}")
    if name == "delivery" and member in DELIVERIES:
        direct += [f"delivery: {each.name}" for each in included_deliveries(DELIVERIES[member])]
    return with_implied(direct)


def with_implied(conditions: Iterable[str]) -> Conditions:
    found: set[str] = set()
    for condition in conditions:
        found |= {condition, *implied_by(condition)}
    return frozenset(found)


def with_held(conditions: Conditions) -> Conditions:
    """With the conditions that these hold in another form."""
    found = set(conditions)
    for condition in conditions:
        kind = kind_of(condition)
        found |= with_implied([*kind.holds, *kind.members_hold.get(split(condition)[1], ())])
    return frozenset(found)


def leading(conditions: Iterable[str]) -> list[str]:
    """Those that no other implies, the most telling first."""
    given = set(conditions)
    implied = {each for condition in given for each in implied_by(condition)}
    return sorted(given - implied, key=lambda each: (kind_of(each).broad, kind_of(each).everyday, each))


def is_everyday(conditions: Iterable[str]) -> bool:
    return all(kind_of(condition).everyday for condition in conditions)


def families(conditions: Iterable[str], symptom: Symptom) -> Conditions:
    """The conditions as far as they tell one bug with this symptom from another."""
    rule = rules().get(symptom.rule)
    is_lost = symptom.change in ("lost", "ignored")
    found = set()
    for condition in conditions:
        kind = kind_of(condition)
        if kind.adds_an_item and rule and rule.stage == "stream":
            found.add("several items")
        elif kind.members == "apart" or (kind.members == "apart unless lost" and not is_lost):
            found.add(condition)
        else:
            found.add(kind.family or split(condition)[0])
    return frozenset(found)
